//! How a play went.

use super::backdrop::Backdrop;
use super::look::{self, Capitalised, Offset, Percent, Points, Shout};
use super::plots::Plots;
use crate::base::{Color, Micros, Rect, Vec2, vec2};
use crate::content::model::chart::ScoreRecord;
use crate::content::model::input::Key;
use crate::engine::render::text::{LINE_HEIGHT, TextStyle};
use crate::game::rhythm::{Grade, Judge, Rank, ScoreSheet, Timing};
use crate::game::ui::toolkit::{Density, Menu, Pace, Row, Ui, colors};

const LARGEST: Vec2 = vec2(560.0, 296.0);
const HEAD: f32 = 30.0;
/// After this the screen is still, and costs nothing while it is left alone.
const CHEER_SECONDS: f64 = 6.0;

/// What the player wants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SongResultsRequest {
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

/// What to tell the player if the replay of a saved `play` ends otherwise `today`.
pub fn replay_notice(play: &ScoreRecord, today: &ScoreSheet) -> Option<String> {
    let passed_today = !today.life_ran_out;
    if play.score == today.score()
        && play.max_combo == today.max_combo
        && play.passed == passed_today
    {
        return None;
    }
    let outcome = if play.passed { "pass" } else { "fail" };
    Some(format!(
        "Today's rules judge this replay differently. Its record stays: a {outcome} with {} and a combo of {}.",
        Points(play.score),
        play.max_combo
    ))
}

/// The results screen.
pub struct SongResultsScreen {
    /// The correction on offer.
    pub correction: Option<Micros>,
    /// What to say under the score, such as that it is a new best.
    pub remark: &'static str,
    /// A sentence or two to show above the menu.
    pub notice: Option<String>,
    timing: Option<Timing>,
    plots: Plots,
    menu: Menu,
    /// When it was first shown, on the clock for animation.
    opened: Option<f64>,
}

impl SongResultsScreen {
    /// The results of a finished play.
    pub fn new(judge: &Judge, remark: &'static str) -> Self {
        let timing = Timing::from_offsets(judge.hits().map(|(_, offset)| offset));
        let plots = Plots::new(judge);
        Self {
            correction: None,
            remark,
            notice: None,
            timing,
            plots,
            menu: Menu::default(),
            opened: None,
        }
    }

    /// Shows them.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        stage: &Backdrop,
        title: &str,
        judge: &Judge,
    ) -> Option<SongResultsRequest> {
        stage.draw_backdrop(ui, 0.0);
        ui.dim_world(0.5);
        ui.set_density(Density::Fine);
        let retry = (Key::GRAVE, Key::PAD_BACK, "Retry");
        ui.hints(&[
            (Key::RETURN, Key::PAD_A, "Choose"),
            retry,
            (Key::ESCAPE, Key::PAD_B, "Continue"),
        ]);
        let size = (ui.area().size() - vec2(12.0, Ui::HINTS_HEIGHT + 6.0)).min(LARGEST);
        let whole = ui.centered(size).moved(Vec2::Y * -Ui::HINTS_HEIGHT / 2.0);
        let style = TextStyle::new(1.0, colors::TEXT).right().outlined();
        let about = format_args!(
            "{} • {} rules",
            Capitalised(&judge.chart().name),
            judge.rules().preset.name()
        );
        let taken = ui.styled(about, vec2(whole.right() - 2.0, whole.y + 11.0), style);
        look::heading(ui, title, whole.min() + 2.0, whole.w - taken - 14.0);

        let body = Rect::between(whole.min() + Vec2::Y * HEAD, whole.max());
        let left = Rect {
            w: (body.w * 0.42).floor(),
            ..body
        };
        let right = Rect::between(vec2(left.right() + 6.0, body.y), body.max());
        ui.panel(left);
        ui.panel(right);
        self.draw_totals(ui, left.grown(-10.0), judge);
        let request = self.show_timing(ui, right.grown(-9.0));
        let keys = [
            (Key::GRAVE, SongResultsRequest::Retry),
            (Key::ESCAPE, SongResultsRequest::Continue),
        ];
        request.or_else(|| {
            keys.into_iter()
                .find(|(key, _)| ui.pressed(*key))
                .map(|(_, request)| request)
        })
    }

    fn draw_totals(&mut self, ui: &mut Ui, area: Rect, judge: &Judge) {
        let (tally, rank) = (
            judge.score_sheet(),
            Rank::from_score(judge.score_sheet().score()),
        );
        let (letter, color) = if judge.has_failed() {
            ("F", colors::BAD)
        } else {
            (rank.letter(), look::rank_color(rank))
        };
        let medal = Rect::new(area.x, area.y, 62.0, 58.0);
        ui.plate(medal, color.mixed(colors::INK, 0.45));
        ui.plate(medal.grown(-2.0), colors::INK);
        let size = if letter.len() > 1 { 4.0 } else { 5.0 };
        ui.styled(
            letter,
            medal.center() - Vec2::Y * 5.5 * size,
            TextStyle::new(size, color).centered(),
        );
        let corner = vec2(area.right(), area.y);
        ui.styled(
            Points(tally.score()),
            corner - Vec2::Y,
            TextStyle::new(2.0, colors::TEXT).right().shadowed(),
        );
        ui.text_right(
            Percent(tally.accuracy().unwrap_or(0.0)),
            corner + Vec2::Y * 22.0,
            colors::ACCENT,
        );
        let verdict = if judge.has_failed() {
            ("Failed", colors::BAD)
        } else if tally.life_ran_out {
            ("Finished", colors::DIM)
        } else if tally.is_full_combo() {
            ("Full combo!", look::ICE)
        } else {
            ("Cleared", colors::GOOD)
        };
        ui.text_right(verdict.0, corner + Vec2::Y * 35.0, verdict.1);
        ui.text_right(self.remark, corner + Vec2::Y * 47.0, colors::COOL);

        let step = ((area.h - 66.0) / 10.0).floor().clamp(10.0, 18.0);
        let line = |index: usize| Rect {
            y: area.y + 66.0 + index as f32 * step,
            ..area
        };
        let most = tally.counts.iter().sum::<u32>().max(1) as f32;
        for (grade, (name, count)) in judge
            .rules()
            .names
            .into_iter()
            .zip(tally.counts)
            .enumerate()
        {
            let (line, color) = (line(grade), look::grade_color(Grade(grade)));
            look::labelled(ui, line, Shout(name), count, color);
            look::meter(
                ui,
                Rect::new(line.x + 66.0, line.y + 3.0, line.w - 98.0, 5.0),
                count as f32 / most,
                color,
            );
        }
        let rest = Rect {
            w: area.w - 44.0,
            ..line(6)
        }
        .moved(Vec2::Y * 4.0);
        let extras: [(&str, &dyn std::fmt::Display); 4] = [
            ("Longest combo", &tally.max_combo),
            (
                "Long notes kept",
                &format_args!("{}/{}", tally.held, tally.held + tally.dropped),
            ),
            ("Mines hit", &tally.mines_hit),
            ("Stray presses", &tally.strays),
        ];
        for (index, (label, value)) in extras.into_iter().enumerate() {
            look::labelled(
                ui,
                rest.moved(Vec2::Y * index as f32 * step),
                label,
                value,
                colors::DIM,
            );
        }
        let now = ui.animate(Pace::Still);
        let seconds = (now - *self.opened.get_or_insert(now)).min(CHEER_SECONDS);
        ui.animate(if seconds < CHEER_SECONDS {
            Pace::Ambient
        } else {
            Pace::Still
        });
        let pose = if judge.has_failed() { "idle" } else { "cheer" };
        ui.sprite(
            "hero",
            pose,
            seconds,
            vec2(area.right() - 16.0, rest.y + 3.0 * step + LINE_HEIGHT),
            Color::WHITE,
        );
    }

    fn show_timing(&mut self, ui: &mut Ui, area: Rect) -> Option<SongResultsRequest> {
        match self.timing {
            Some(Timing { mean, spread, .. }) => {
                let side = if mean < Micros::ZERO { "early" } else { "late" };
                ui.text(
                    format_args!("Mean {:.1} ms {side}", mean.abs().millis()),
                    area.min(),
                    colors::TEXT,
                );
                ui.text_right(
                    format_args!("Spread {:.1} ms", spread.millis()),
                    vec2(area.right(), area.y),
                    colors::TEXT,
                );
            }
            None => drop(ui.text("No note was hit", area.min(), colors::DIM)),
        }
        let by = self.correction.unwrap_or_default();
        let amount = Offset(by);
        let rows = [
            Row::button(SongResultsRequest::Continue, "Continue"),
            Row::button(SongResultsRequest::Retry, "Retry"),
            Row::button(SongResultsRequest::Watch, "Watch the replay"),
            Row::value(
                SongResultsRequest::CorrectAll(by),
                "Correct the offset of all songs",
                &amount,
            ),
            Row::value(
                SongResultsRequest::CorrectSong(by),
                "Correct the offset of this song",
                &amount,
            ),
        ];
        let rows = &rows[..if self.correction.is_some() { 5 } else { 3 }];
        let height = rows.len() as f32 * Menu::ROW_HEIGHT;
        let mut notice_height = 0.0;
        if let Some(notice) = &self.notice {
            notice_height = ui.wrapped_size(notice, area.w).y + 4.0;
            ui.text_wrapped(
                notice,
                vec2(area.x, area.bottom() - height - notice_height),
                area.w,
                colors::ACCENT,
            );
        }
        let each = ((area.h - height - notice_height - LINE_HEIGHT - 6.0) / 2.0)
            .floor()
            .max(LINE_HEIGHT + 10.0);
        let first = Rect {
            y: area.y + LINE_HEIGHT + 2.0,
            h: each - 1.0,
            ..area
        };
        self.plots
            .draw_histogram(ui, first, self.timing.map(|timing| timing.mean));
        self.plots
            .draw_course(ui, first.moved(Vec2::Y * (each + 1.0)));
        self.menu
            .show(
                ui,
                Rect {
                    y: area.bottom() - height,
                    h: height,
                    ..area
                },
                rows,
            )
            .map(|(request, _)| request)
    }
}
