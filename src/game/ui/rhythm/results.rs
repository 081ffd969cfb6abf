//! The results of a song that has been played.

use super::backdrop::Backdrop;
use super::plots::TimingPlots;
use super::score_panel;
use crate::base::{Micros, Rect, Vec2, vec2};
use crate::content::model::chart::ScoreRecord;
use crate::content::model::input::Key;
use crate::engine::main_loop::Pace;
use crate::engine::render::text::{LINE_HEIGHT, TextStyle};
use crate::game::rhythm::{Judge, ScoreSheet, Timing};
use crate::game::ui::format::{Capitalised, SignedMillis, WithCommas};
use crate::game::ui::toolkit::{
    HINT_BAR_HEIGHT, KeyHint, Menu, MenuRow, PixelSize, RectParts, Ui, colors,
};

const MAX_SIZE: Vec2 = vec2(560.0, 296.0);
const HEADING_HEIGHT: f32 = 30.0;
/// The hero stops moving after this long, so that a screen that is left alone needs no new frames.
const CHEER_SECONDS: f64 = 6.0;
/// How many rows the menu has when no correction is on offer.
const ROWS_WITHOUT_CORRECTION: usize = 3;

/// What the player wants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SongResultsRequest {
    /// To move on.
    Continue,
    /// To play the chart again.
    Retry,
    /// To watch the play.
    Watch,
    /// To add this to the audio offset.
    CorrectAll(Micros),
    /// To add this to the song's own offset.
    CorrectSong(Micros),
}

/// What to tell the player if the replay of a saved `play` has another result when it is judged `today`.
pub(crate) fn replay_notice(play: &ScoreRecord, today: &ScoreSheet) -> Option<String> {
    let passed_today = !today.life_ran_out;
    let is_same = play.score == today.score()
        && play.max_combo == today.max_combo
        && play.passed == passed_today;
    if is_same {
        return None;
    }
    let outcome = if play.passed { "pass" } else { "fail" };
    let score = WithCommas(play.score);
    let combo = play.max_combo;
    Some(format!(
        "Today's rules judge this replay differently. \
         Its record stays: a {outcome} with {score} and a combo of {combo}."
    ))
}

/// The results screen.
pub(crate) struct SongResultsScreen {
    /// The correction of the offset that the menu offers.
    pub correction: Option<Micros>,
    /// A sentence or two to show above the menu.
    pub notice: Option<String>,
    remark: &'static str,
    timing: Option<Timing>,
    plots: TimingPlots,
    menu: Menu,
    /// When it was first shown, in [`Ui::seconds`].
    opened_at: Option<f64>,
}

impl SongResultsScreen {
    /// The results of a finished play. `remark` goes under the score, to say that it is a new best for example.
    pub(crate) fn new(judge: &Judge, remark: &'static str) -> Self {
        let offsets = judge.hits().map(|(_, offset)| offset);
        Self {
            correction: None,
            notice: None,
            remark,
            timing: Timing::from_offsets(offsets),
            plots: TimingPlots::new(judge),
            menu: Menu::default(),
            opened_at: None,
        }
    }

    /// Shows the screen.
    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        backdrop: &Backdrop,
        title: &str,
        judge: &Judge,
    ) -> Option<SongResultsRequest> {
        backdrop.draw(ui, 0.0);
        ui.dim_world(0.5);
        ui.set_pixel_size(PixelSize::Small);
        ui.hints(&[
            KeyHint::accept("Choose"),
            KeyHint::new(Key::GRAVE, Key::PAD_BACK, "Retry"),
            KeyHint::back("Continue"),
        ]);
        let size = (ui.area().size() - vec2(12.0, HINT_BAR_HEIGHT + 6.0)).min(MAX_SIZE);
        let area = ui.centered(size).moved(vec2(0.0, -HINT_BAR_HEIGHT / 2.0));
        draw_heading(ui, area, title, judge);
        let [left, right] = ui.two_panels(area.bottom_part(area.h - HEADING_HEIGHT), 0.42);

        let opened_at = *self.opened_at.get_or_insert(ui.seconds());
        let hero_seconds = (ui.seconds() - opened_at).min(CHEER_SECONDS);
        if hero_seconds < CHEER_SECONDS {
            ui.animate(Pace::Ambient);
        }
        score_panel::draw(ui, left.grown(-10.0), judge, self.remark, hero_seconds);
        let request = self.show_timing_and_menu(ui, right.grown(-9.0));

        if ui.pressed(Key::GRAVE) {
            Some(SongResultsRequest::Retry)
        } else if ui.pressed(Key::ESCAPE) {
            Some(SongResultsRequest::Continue)
        } else {
            request
        }
    }

    fn show_timing_and_menu(&mut self, ui: &mut Ui, area: Rect) -> Option<SongResultsRequest> {
        use SongResultsRequest::{Continue, CorrectAll, CorrectSong, Retry, Watch};

        let offset = self.correction.unwrap_or_default();
        let amount = SignedMillis(offset);
        let all_rows = [
            MenuRow::button(Continue, "Continue"),
            MenuRow::button(Retry, "Retry"),
            MenuRow::button(Watch, "Watch the replay"),
            MenuRow::value(
                CorrectAll(offset),
                "Correct the offset of all songs",
                &amount,
            ),
            MenuRow::value(
                CorrectSong(offset),
                "Correct the offset of this song",
                &amount,
            ),
        ];
        let rows = match self.correction {
            Some(_) => &all_rows[..],
            None => &all_rows[..ROWS_WITHOUT_CORRECTION],
        };
        let menu_area = area.bottom_part(Menu::height(rows));

        self.draw_mean_and_spread(ui, area);
        let mut plots_bottom = menu_area.y;
        if let Some(notice) = &self.notice {
            let above_menu = area.top_part(area.h - menu_area.h - 4.0);
            plots_bottom = ui.text_at_bottom(notice, above_menu, colors::ACCENT);
        }
        let plots_top = area.y + LINE_HEIGHT + 2.0;
        self.draw_plots(ui, area.row(plots_top, plots_bottom - plots_top - 4.0));
        let event = self.menu.show(ui, menu_area, rows)?;
        Some(event.id)
    }

    fn draw_mean_and_spread(&self, ui: &mut Ui, area: Rect) {
        let Some(timing) = self.timing else {
            ui.text("No note was hit", area.min(), colors::DIM);
            return;
        };
        let side = if timing.mean < Micros::ZERO {
            "early"
        } else {
            "late"
        };
        let mean = format_args!("Mean {:.1} ms {side}", timing.mean.abs().millis());
        let spread = format_args!("Spread {:.1} ms", timing.spread.millis());
        ui.text(mean, area.min(), colors::TEXT);
        ui.text_right(spread, vec2(area.right(), area.y), colors::TEXT);
    }

    fn draw_plots(&self, ui: &mut Ui, area: Rect) {
        let half_height = (area.h / 2.0).floor().max(LINE_HEIGHT + 10.0);
        let upper = area.top_part(half_height - 1.0);
        let lower = upper.moved(vec2(0.0, half_height + 1.0));
        let mean = self.timing.map(|timing| timing.mean);
        self.plots.draw_histogram(ui, upper, mean);
        self.plots.draw_scatter_plot(ui, lower);
    }
}

/// Draws the song's title on the left, and the difficulty and the rules on the right.
fn draw_heading(ui: &mut Ui, area: Rect, title: &str, judge: &Judge) {
    let difficulty = Capitalised(&judge.chart().name);
    let rules = judge.rules().preset.name();
    let subtitle = format_args!("{difficulty} • {rules} rules");
    let style = TextStyle::new(1.0, colors::TEXT).right().outlined();
    let subtitle_width = ui.text_styled(subtitle, vec2(area.right() - 2.0, area.y + 11.0), style);
    ui.heading(title, area.min() + 2.0, area.w - subtitle_width - 14.0);
}
