//! The results of a level that has been won.

use std::fmt::Display;

use super::pause::LevelRequest;
use super::record::draw_pages;
use crate::base::{Color, Micros, Rect, vec2};
use crate::content::model::medals::MedalTimes;
use crate::content::model::pages::PageSet;
use crate::engine::main_loop::Pace;
use crate::engine::render::text::LINE_HEIGHT;
use crate::game::ui::format::{Capitalised, Counted, Stopwatch};
use crate::game::ui::toolkit::{KeyHint, Menu, MenuRow, RectParts, Ui, colors};

/// From the top of one line of figures to the top of the next.
const LINE_SPACING: f32 = 15.0;

/// The results screen.
pub(crate) struct LevelResultsScreen {
    /// How long the win took.
    pub time: Micros,
    /// The best time before this win.
    pub previous_best: Option<Micros>,
    /// Whether the time counts as a record: no assist was on, and the play began at the level's start.
    pub time_counts: bool,
    /// The times that earn the level's medals.
    pub medals: Option<MedalTimes>,
    /// The pages that the level has.
    pub pages: PageSet,
    /// Those that the player has.
    pub pages_found: PageSet,
    /// The coins taken.
    pub coins: u32,
    /// The coins that there were.
    pub coins_in_level: u32,
    /// How often the hero died.
    pub deaths: u32,
    /// The menu below the figures.
    pub menu: Menu,
}

impl LevelResultsScreen {
    /// Shows the screen.
    pub(crate) fn show(&mut self, ui: &mut Ui) -> Option<LevelRequest> {
        ui.dim_world(0.45);
        ui.hints(&[KeyHint::accept("Choose")]);
        let has_pages = self.pages.count() > 0;
        let line_count = 3 + u8::from(self.medals.is_some()) + u8::from(has_pages);
        let height = f32::from(line_count) * LINE_SPACING + 39.0;
        let content = ui.dialog("Level clear!", vec2(236.0, height));
        ui.animate(Pace::Ambient);
        let hero_feet = content.min() + vec2(20.0, 36.0);
        ui.sprite("hero", "cheer", ui.seconds(), hero_feet);

        let mut line = Rect::new(
            content.x + 46.0,
            content.y + 2.0,
            content.w - 50.0,
            LINE_HEIGHT,
        );
        self.draw_time(ui, line);
        line.y += LINE_SPACING;
        if let Some(medals) = self.medals {
            self.draw_medal(ui, line, medals);
            line.y += LINE_SPACING;
        }
        if has_pages {
            self.draw_pages(ui, line);
            line.y += LINE_SPACING;
        }
        self.draw_coins(ui, line);
        line.y += LINE_SPACING;
        self.draw_deaths(ui, line);

        let rows = [
            MenuRow::button(LevelRequest::Leave, "Continue"),
            MenuRow::button(LevelRequest::Restart, "Play again"),
        ];
        let menu_area = content.bottom_part(Menu::height(&rows));
        match self.menu.show(ui, menu_area, &rows) {
            Some(event) => Some(event.id),
            None => ui.back().then_some(LevelRequest::Leave),
        }
    }

    fn draw_time(&self, ui: &mut Ui, line: Rect) {
        draw_figure(ui, line, "clock", Stopwatch(self.time));
        if !self.time_counts {
            draw_remark(ui, line, "not counted", colors::DIM);
        } else if let Some(best) = self.previous_best
            && best <= self.time
        {
            let remark = format_args!("best {}", Stopwatch(best));
            draw_remark(ui, line, remark, colors::DIM);
        } else {
            draw_remark(ui, line, "New best!", colors::GOOD);
        }
    }

    /// Shows the medal that the player has now, and the time for the next one.
    fn draw_medal(&self, ui: &mut Ui, line: Rect, medals: MedalTimes) {
        let time = self.time_counts.then_some(self.time);
        let best = time.into_iter().chain(self.previous_best).min();
        match medals.earned(best) {
            Some(medal) => draw_figure(ui, line, medal.name(), Capitalised(medal.name())),
            None => draw_figure(ui, line, "lock", "No medal"),
        }
        match medals.next(best) {
            Some(next) => {
                let target = Stopwatch(medals.time_for(next));
                let remark = format_args!("{} at {target}", next.name());
                draw_remark(ui, line, remark, colors::DIM);
            }
            None => draw_remark(ui, line, "The best there is!", colors::GOOD),
        }
    }

    fn draw_pages(&self, ui: &mut Ui, line: Rect) {
        draw_pages(ui, self.pages, self.pages_found, line.min());
        let missing = self.pages.union(self.pages_found).count() - self.pages_found.count();
        if missing == 0 {
            draw_remark(ui, line, "Every page!", colors::GOOD);
        } else {
            let remark = format_args!("{} to find", Counted(missing as usize, "page"));
            draw_remark(ui, line, remark, colors::DIM);
        }
    }

    fn draw_coins(&self, ui: &mut Ui, line: Rect) {
        let coins = format_args!("{}/{}", self.coins, self.coins_in_level);
        draw_figure(ui, line, "coin", coins);
        if self.coins > 0 && self.coins >= self.coins_in_level {
            draw_remark(ui, line, "Every one!", colors::GOOD);
        }
    }

    fn draw_deaths(&self, ui: &mut Ui, line: Rect) {
        draw_figure(ui, line, "heart", Counted(self.deaths as usize, "tumble"));
        if self.deaths == 0 {
            draw_remark(ui, line, "Flawless!", colors::GOOD);
        }
    }
}

fn draw_figure(ui: &mut Ui, line: Rect, icon: &str, value: impl Display) {
    ui.icon(icon, line.min());
    ui.text(value, line.min() + vec2(16.0, 0.0), colors::TEXT);
}

fn draw_remark(ui: &mut Ui, line: Rect, remark: impl Display, color: Color) {
    ui.text_right(remark, vec2(line.right(), line.y), color);
}
