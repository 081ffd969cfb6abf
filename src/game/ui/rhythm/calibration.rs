//! The screen on which the player taps along, first with a sound and then with a picture.

use super::look::{self, Offset, note_sprite};
use crate::base::{Color, Micros, Rect, Vec2, vec2};
use crate::content::model::input::Key;
use crate::engine::render::text::TextStyle;
use crate::game::rhythm::Calibration;
use crate::game::ui::toolkit::{Menu, Pace, Row, Ui, colors};

/// The offset at the ends of the scale.
const REACH: Micros = Micros::from_millis(250);

/// What is being measured.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CalibrationStep {
    /// Tapping to clicks, with nothing to watch.
    Audio,
    /// Tapping to notes, with nothing to hear.
    Visual,
}

/// What the player wants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CalibrationRequest {
    /// To keep this offset and go on.
    Keep(Micros),
    /// To tap again.
    Again,
    /// To go on and keep the old offset.
    Skip,
    /// To leave.
    Back,
}

/// Shows the `taps` so far. `time` counts from the first beat.
pub fn show(
    ui: &mut Ui,
    menu: &mut Menu,
    sense: CalibrationStep,
    taps: &Calibration,
    time: Micros,
) -> Option<CalibrationRequest> {
    ui.backdrop(0.7);
    ui.hints(&[
        (Key::TAB, Key::PAD_BACK, "Skip"),
        (Key::ESCAPE, Key::PAD_START, "Back"),
    ]);
    let (title, advice) = match sense {
        CalibrationStep::Audio => (
            "Calibrate 1/2: sound",
            "Tap any key in time with the clicks.",
        ),
        CalibrationStep::Visual => (
            "Calibrate 2/2: picture",
            "Tap any key as each note meets the ring.",
        ),
    };
    let inside = ui.dialog(title, vec2(270.0, 128.0));
    let top = vec2(inside.center().x, inside.y);
    let mut chosen = None;
    if taps.is_complete() {
        draw_scale(
            ui,
            taps,
            Rect {
                y: inside.y + 58.0,
                h: 14.0,
                ..inside
            }
            .grown(-1.0),
        );
        let result = taps.result();
        match result {
            Some(timing) => {
                ui.styled(
                    Offset(timing.mean),
                    top + Vec2::Y * 6.0,
                    TextStyle::new(2.0, colors::GOOD).centered().shadowed(),
                );
                let spread = format_args!("Your taps spread by {:.0} ms.", timing.spread.millis());
                ui.text_centered(spread, top + Vec2::Y * 34.0, colors::DIM);
            }
            None => ui.text_centered(
                "The taps were too uneven to measure.",
                top + Vec2::Y * 20.0,
                colors::BAD,
            ),
        }
        let again = Row::button(CalibrationRequest::Again, "Tap again");
        let rows = match result {
            Some(timing) => [
                Row::button(CalibrationRequest::Keep(timing.mean), "Keep it"),
                again,
            ],
            None => [again, Row::button(CalibrationRequest::Skip, "Skip")],
        };
        let area = Rect::new(
            top.x - 60.0,
            inside.bottom() - 2.0 * Menu::ROW_HEIGHT,
            120.0,
            2.0 * Menu::ROW_HEIGHT,
        );
        chosen = menu.show(ui, area, &rows).map(|(request, _)| request);
    } else {
        ui.animate(Pace::Smooth);
        ui.text_centered(advice, top + Vec2::Y * 6.0, colors::TEXT);
        draw_beat(
            ui,
            sense,
            time,
            Rect {
                y: inside.y + 32.0,
                h: 48.0,
                ..inside
            },
        );
        for tap in 0..Calibration::TAPS {
            let pip = Rect::new(
                top.x + (tap as f32 - Calibration::TAPS as f32 / 2.0) * 9.0 + 1.0,
                inside.bottom() - 22.0,
                7.0,
                7.0,
            );
            ui.plate(
                pip,
                if tap < taps.offsets().len() {
                    colors::ACCENT
                } else {
                    colors::INK
                },
            );
        }
    }
    chosen
        .or_else(|| ui.pressed(Key::TAB).then_some(CalibrationRequest::Skip))
        .or_else(|| ui.back().then_some(CalibrationRequest::Back))
}

fn draw_beat(ui: &mut Ui, sense: CalibrationStep, time: Micros, area: Rect) {
    let (middle, scale, look) = (area.center(), ui.scale(), look::lane(0));
    if sense == CalibrationStep::Audio {
        return ui.sprite(
            "bell",
            "idle",
            0.0,
            (middle + Vec2::Y * 16.0).floor(),
            Color::WHITE,
        );
    }
    ui.plate(area, colors::INK);
    let passed = (time.0.rem_euclid(Calibration::PERIOD.0) as f32) / Calibration::PERIOD.0 as f32;
    note_sprite(
        ui,
        look.receptor,
        0.0,
        middle * scale,
        scale,
        look.color.mixed(Color::WHITE, 1.0 - 6.0 * passed),
    );
    for way in [-1.0, 1.0] {
        let at = middle + Vec2::X * way * (1.0 - passed) * (area.w / 2.0 - 18.0);
        note_sprite(
            ui,
            look.note,
            0.0,
            at * scale,
            scale,
            look.color.faded(8.0 * passed),
        );
    }
}

/// Shown while tapping, it would pull the player towards the middle and hide the offset.
fn draw_scale(ui: &mut Ui, taps: &Calibration, area: Rect) {
    ui.plate(area, colors::INK);
    ui.fill(Rect::around(area.center(), vec2(1.0, area.h)), colors::DUSK);
    ui.text("early", vec2(area.x, area.bottom() + 1.0), look::EARLY);
    ui.text_right("late", area.max() + Vec2::Y, look::LATE);
    for offset in taps.offsets().iter().skip(Calibration::WARM_UP) {
        let side = (offset.seconds() / REACH.seconds()).clamp(-1.0, 1.0) as f32;
        let at = area.center() + Vec2::X * side * (area.w / 2.0 - 2.0);
        ui.fill(
            Rect::around(at, vec2(1.0, area.h - 4.0)),
            colors::ACCENT.faded(0.6),
        );
    }
}
