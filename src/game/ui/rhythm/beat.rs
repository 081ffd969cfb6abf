//! What is shown of a recording's beat: the wait for it, the tempo that was found, and the dialog that corrects it.

use crate::base::{Rect, vec2};
use crate::content::model::input::Key;
use crate::game::ui::screens::loading;
use crate::game::ui::toolkit::{KeyHint, Menu, MenuRow, Ui, colors};

/// This many taps give a tempo.
const TAPS: usize = 8;
/// A pause of this many seconds starts the count of taps again.
const MAX_TAP_GAP: f64 = 2.0;

/// What the player wants done about the beat.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum BeatRequest {
    /// To use about this tempo.
    Tempo(f64),
    /// To swap the beat and the off-beat.
    Shift,
    /// To go back to what the game has heard.
    Reset,
    /// To close the dialog.
    Close,
}

/// Shows the `share` of a recording that has been heard. Returns whether the player has given up waiting.
pub(crate) fn show_progress(ui: &mut Ui, share: f32) -> bool {
    let is_cancelled = loading::show(ui);
    let corner = ui.area().center().floor() + vec2(-60.0, 22.0);
    ui.progress_bar(Rect::at(corner, vec2(120.0, 6.0)), share, colors::ACCENT);
    is_cancelled
}

/// Shows the tempo at the top of the screen. Returns whether the player wants to correct it.
pub(crate) fn show_tempo(ui: &mut Ui, bpm: f64, is_unsure: bool) -> bool {
    let key = ui.theme.device.pick(Key::T, Key::PAD_L2);
    let label = ui.theme.short_label(key).to_owned();
    let (doubt, color) = if is_unsure {
        (", unsure", colors::BAD)
    } else {
        ("", colors::TEXT)
    };
    let text = format!("Correct the beat ({bpm:.1} bpm{doubt})");
    let cap_size = ui.key_cap_size(&label);
    let width = cap_size.x + ui.text_width(&text) + 12.0;
    let area = Rect::new(2.0, 2.0, width, cap_size.y + 4.0);
    ui.fill_rounded(area, colors::INK.faded(0.8));
    ui.key_cap(&label, area.min() + 2.0);
    ui.text(&text, vec2(cap_size.x + 9.0, ui.text_top(area)), color);
    ui.pressed(Key::T) || ui.pressed(Key::PAD_L2) || ui.clicked(area)
}

/// The dialog in which the player taps, halves or doubles the tempo.
#[derive(Default)]
pub(crate) struct BeatDialog {
    menu: Menu,
    /// When the player has tapped so far, in seconds.
    taps: Vec<f64>,
}

impl BeatDialog {
    /// Shows it for a song that is now charted at `bpm`.
    pub(crate) fn show(&mut self, ui: &mut Ui, bpm: f64) -> Option<BeatRequest> {
        ui.dimmed_background(0.7);
        ui.hints(&[KeyHint::accept("Choose"), KeyHint::back("Back")]);
        let count = format!("{}/{TAPS}", self.taps.len());
        let rows = [
            MenuRow::value(None, "Tap in time with the music", &count),
            MenuRow::button(Some(BeatRequest::Tempo(bpm / 2.0)), "Halve the tempo"),
            MenuRow::button(Some(BeatRequest::Tempo(bpm * 2.0)), "Double the tempo"),
            MenuRow::button(Some(BeatRequest::Shift), "Move by half a beat"),
            MenuRow::button(Some(BeatRequest::Reset), "Undo all corrections"),
        ];
        let title = format!("{bpm:.1} bpm");
        match self.menu.show_dialog(ui, &title, 220.0, &rows) {
            Some(event) => event.id.or_else(|| self.tap(ui.seconds())),
            None => ui.back().then_some(BeatRequest::Close),
        }
    }

    fn tap(&mut self, now: f64) -> Option<BeatRequest> {
        if self
            .taps
            .last()
            .is_some_and(|last| now - last > MAX_TAP_GAP)
        {
            self.taps.clear();
        }
        self.taps.push(now);
        if self.taps.len() < TAPS {
            return None;
        }
        let period = (now - self.taps[0]) / (TAPS - 1) as f64;
        self.taps.clear();
        Some(BeatRequest::Tempo(60.0 / period))
    }
}
