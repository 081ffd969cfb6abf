//! The results of a song that has been played.

use super::backdrop::Backdrop;
use super::lane_table::LaneTable;
use super::plots::TimingPlots;
use super::score_panel;
use crate::base::{Micros, Rect, Vec2, vec2};
use crate::content::model::chart::{Fingerprint, Modifiers, ScoreRecord, Scores};
use crate::content::model::input::Key;
use crate::engine::main_loop::Pace;
use crate::engine::render::text::{LINE_HEIGHT, TextStyle};
use crate::game::rhythm::{Judge, Passage, ScoreSheet, Timing, worst_passages};
use crate::game::ui::format::{Capitalised, SignedMillis, WithCommas};
use crate::game::ui::toolkit::{
    HINT_BAR_HEIGHT, KeyHint, Menu, MenuRow, PixelSize, RectParts, Ui, colors,
};

const MAX_SIZE: Vec2 = vec2(600.0, 336.0);
const HEADING_HEIGHT: f32 = 30.0;
/// The hero stops moving after this long, so that a screen that is left alone needs no new frames.
const CHEER_SECONDS: f64 = 6.0;
/// With less height than this for both, the plots are put side by side.
const MIN_STACKED_PLOTS_HEIGHT: f32 = 96.0;
/// With less height than this, they are left out.
const MIN_PLOTS_HEIGHT: f32 = 26.0;
const DRILL_LABEL: &str = "Drill my misses";

/// What the player wants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SongResultsRequest {
    /// To move on.
    Continue,
    /// To play the chart again.
    Retry,
    /// To play it again, to its end even if the life bar runs out.
    RetryWithNoFail,
    /// To drill the passages that went worst.
    Drill,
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

/// How `play`, which is not among the `scores` yet, stands to the best at its rate. `None` if it is the first.
pub(crate) fn standing(scores: &Scores, chart: Fingerprint, play: &ScoreRecord) -> Option<String> {
    if scores.is_new_best(chart, play) {
        return Some("New best!".to_owned());
    }
    let best = scores.best(chart, play.preset, play.modifiers.rate)?;
    Some(format!("Best {}", WithCommas(best.score)))
}

/// The results screen.
pub(crate) struct SongResultsScreen {
    /// The correction of the offset that the menu offers.
    pub correction: Option<Micros>,
    /// A sentence or two to show above the menu.
    pub notice: Option<String>,
    /// The errors of each lane, if the chart has lanes.
    pub lanes: Option<LaneTable>,
    remark: String,
    modifiers: Modifiers,
    has_failed: bool,
    /// What a drill would go through.
    passages: Vec<Passage>,
    timing: Option<Timing>,
    plots: TimingPlots,
    menu: Menu,
    /// When it was first shown, in [`Ui::seconds`].
    opened_at: Option<f64>,
}

impl SongResultsScreen {
    /// The results of a finished play. `remark` goes under the score, to say that it is a new best for example.
    pub(crate) fn new(judge: &Judge, modifiers: Modifiers, remark: String) -> Self {
        let offsets = judge.hits().map(|(_, offset)| offset);
        Self {
            correction: None,
            notice: None,
            lanes: None,
            remark,
            modifiers,
            has_failed: judge.has_failed(),
            passages: worst_passages(judge),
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
        let hints = [
            KeyHint::accept("Choose"),
            KeyHint::new(Key::GRAVE, Key::PAD_BACK, "Retry"),
            KeyHint::back(self.continue_label()),
            KeyHint::new(Key::M, Key::PAD_Y, DRILL_LABEL),
        ];
        let can_drill = !self.passages.is_empty();
        ui.hints(if can_drill { &hints } else { &hints[..3] });
        let size = (ui.area().size() - vec2(12.0, HINT_BAR_HEIGHT + 6.0)).min(MAX_SIZE);
        let area = ui.centered(size).moved(vec2(0.0, -HINT_BAR_HEIGHT / 2.0));
        draw_heading(ui, area, title, judge, self.modifiers);
        let [left, right] = ui.two_panels(area.bottom_part(area.h - HEADING_HEIGHT), 0.42);

        let opened_at = *self.opened_at.get_or_insert(ui.seconds());
        let hero_seconds = (ui.seconds() - opened_at).min(CHEER_SECONDS);
        if hero_seconds < CHEER_SECONDS {
            ui.animate(Pace::Ambient);
        }
        score_panel::draw(ui, left.grown(-10.0), judge, &self.remark, hero_seconds);
        let request = self.show_timing_and_menu(ui, right.grown(-9.0));

        if ui.pressed(Key::GRAVE) {
            Some(SongResultsRequest::Retry)
        } else if can_drill && ui.pressed(Key::M) {
            Some(SongResultsRequest::Drill)
        } else if ui.pressed(Key::ESCAPE) {
            Some(SongResultsRequest::Continue)
        } else {
            request
        }
    }

    fn continue_label(&self) -> &'static str {
        if self.has_failed { "Leave" } else { "Continue" }
    }

    /// The rows of the menu. The first is the default, which after a failure is to retry.
    fn menu_rows<'a>(&self, amount: &'a SignedMillis) -> Vec<MenuRow<'a, SongResultsRequest>> {
        use SongResultsRequest as Request;

        let leave = MenuRow::button(Request::Continue, self.continue_label());
        let retry = MenuRow::button(Request::Retry, "Retry");
        let no_fail = MenuRow::button(Request::RetryWithNoFail, "Retry with no fail");
        let mut rows = if self.has_failed {
            vec![retry, no_fail]
        } else {
            vec![leave, retry]
        };
        rows.push(MenuRow::button(Request::Watch, "Watch the replay"));
        if !self.passages.is_empty() {
            rows.push(MenuRow::button(Request::Drill, DRILL_LABEL));
        }
        if self.has_failed {
            rows.push(leave);
        }
        if let Some(offset) = self.correction {
            let all = "Correct the offset of all songs";
            let song = "Correct the offset of this song";
            rows.push(MenuRow::value(Request::CorrectAll(offset), all, amount));
            rows.push(MenuRow::value(Request::CorrectSong(offset), song, amount));
        }
        rows
    }

    /// Lays the panel out from the bottom up. The plots get the room that is left.
    fn show_timing_and_menu(&mut self, ui: &mut Ui, area: Rect) -> Option<SongResultsRequest> {
        let amount = SignedMillis(self.correction.unwrap_or_default());
        let rows = self.menu_rows(&amount);
        let menu_area = area.bottom_part(Menu::height(&rows));
        let mut bottom = menu_area.y - 4.0;
        if let Some(notice) = &self.notice {
            let above_menu = area.top_part(bottom - area.y);
            bottom = ui.text_at_bottom(notice, above_menu, colors::ACCENT) - 4.0;
        }
        let top = area.y + LINE_HEIGHT + 2.0;
        if let Some(lanes) = &self.lanes
            && bottom - top >= LaneTable::HEIGHT
        {
            bottom -= LaneTable::HEIGHT;
            lanes.draw(ui, area.row(bottom, LaneTable::HEIGHT));
            bottom -= 3.0;
        }
        self.draw_mean_and_spread(ui, area);
        self.draw_plots(ui, area.row(top, bottom - top));
        let event = self.menu.show(ui, menu_area, &rows)?;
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
        let (first, second) = if area.h >= MIN_STACKED_PLOTS_HEIGHT {
            let height = (area.h / 2.0).floor() - 1.0;
            (area.top_part(height), area.bottom_part(height))
        } else if area.h >= MIN_PLOTS_HEIGHT {
            let width = (area.w / 2.0).floor() - 3.0;
            (area.left_part(width), area.right_part(width))
        } else {
            return;
        };
        let mean = self.timing.map(|timing| timing.mean);
        self.plots.draw_histogram(ui, first, mean);
        self.plots.draw_scatter_plot(ui, second, &self.passages);
    }
}

/// Draws the song's title on the left, and the difficulty, the rate and the rules on the right.
fn draw_heading(ui: &mut Ui, area: Rect, title: &str, judge: &Judge, modifiers: Modifiers) {
    let difficulty = Capitalised(&judge.chart().name);
    let rules = judge.rules().preset.name();
    let dot = if modifiers.is_plain() { "" } else { " • " };
    let subtitle = format_args!("{difficulty}{dot}{modifiers} • {rules} rules");
    let style = TextStyle::new(1.0, colors::TEXT).right().outlined();
    let subtitle_width = ui.text_styled(subtitle, vec2(area.right() - 2.0, area.y + 11.0), style);
    ui.heading(title, area.min() + 2.0, area.w - subtitle_width - 14.0);
}
