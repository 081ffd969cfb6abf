//! The screen on which the player taps along, first with a sound and then with a picture.

use super::skin;
use crate::base::{Color, Micros, Rect, Vec2, vec2};
use crate::content::model::input::Key;
use crate::engine::main_loop::Pace;
use crate::engine::render::text::TextStyle;
use crate::game::rhythm::{Calibration, Timing};
use crate::game::ui::format::SignedMillis;
use crate::game::ui::toolkit::{KeyHint, Menu, MenuRow, RectParts, Ui, colors};

/// The offset at each end of the plot of the taps.
const MAX_PLOTTED_OFFSET: Micros = Micros::from_millis(250);
const MENU_WIDTH: f32 = 120.0;
const TAP_DOT_SPACING: f32 = 9.0;

/// Which offset is being measured.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CalibrationStep {
    /// The player taps to clicks, with nothing to watch.
    Audio,
    /// The player taps to notes, with nothing to hear.
    Visual,
}

/// What the player wants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CalibrationRequest {
    /// To keep this offset and go on.
    Keep(Micros),
    /// To tap again.
    Again,
    /// To go on and keep the old offset.
    Skip,
    /// To leave.
    Back,
}

/// Shows the `taps` so far, or their result when there are enough. `time` counts from the first beat.
pub(crate) fn show(
    ui: &mut Ui,
    menu: &mut Menu,
    step: CalibrationStep,
    taps: &Calibration,
    time: Micros,
) -> Option<CalibrationRequest> {
    ui.dimmed_background(0.7);
    ui.hints(&[
        KeyHint::new(Key::TAB, Key::PAD_BACK, "Skip"),
        KeyHint::new(Key::ESCAPE, Key::PAD_START, "Back"),
    ]);
    let title = match step {
        CalibrationStep::Audio => "Calibrate 1/2: sound",
        CalibrationStep::Visual => "Calibrate 2/2: picture",
    };
    let content = ui.dialog(title, vec2(270.0, 128.0));
    if taps.is_complete() {
        draw_result(ui, taps, content);
        if let Some(request) = show_menu(ui, menu, taps.result(), content) {
            return Some(request);
        }
    } else {
        ui.animate(Pace::Smooth);
        draw_prompt(ui, step, time, content);
        draw_tap_count(ui, taps, content);
    }

    if ui.pressed(Key::TAB) {
        return Some(CalibrationRequest::Skip);
    }
    ui.back().then_some(CalibrationRequest::Back)
}

fn draw_prompt(ui: &mut Ui, step: CalibrationStep, time: Micros, content: Rect) {
    let text_at = vec2(content.center().x, content.y + 6.0);
    let picture_area = content.row(content.y + 32.0, 48.0);
    match step {
        CalibrationStep::Audio => {
            let advice = "Tap any key in time with the clicks.";
            ui.text_centered(advice, text_at, colors::TEXT);
            let bell_feet = picture_area.center() + vec2(0.0, 16.0);
            ui.sprite("bell", "idle", 0.0, bell_feet.floor());
        }
        CalibrationStep::Visual => {
            let advice = "Tap any key as each note meets the ring.";
            ui.text_centered(advice, text_at, colors::TEXT);
            draw_meeting_notes(ui, time, picture_area);
        }
    }
}

/// Draws two notes that fade in at the sides, and meet in a flashing receptor on each beat.
fn draw_meeting_notes(ui: &mut Ui, time: Micros, area: Rect) {
    ui.fill_rounded(area, colors::INK);
    let since_beat = time.0.rem_euclid(Calibration::PERIOD.0);
    let phase = since_beat as f32 / Calibration::PERIOD.0 as f32;
    let lane = skin::lane(0);
    let center = area.center();
    let scale = ui.scale();

    let receptor_color = lane.color.mixed(Color::WHITE, 1.0 - 6.0 * phase);
    skin::draw_sprite(ui, lane.receptor, center * scale, scale, receptor_color);
    let note_color = lane.color.faded(8.0 * phase);
    let to_side = vec2((1.0 - phase) * (area.w / 2.0 - 18.0), 0.0);
    for note_center in [center - to_side, center + to_side] {
        skin::draw_sprite(ui, lane.note, note_center * scale, scale, note_color);
    }
}

/// Draws a row of dots, of which one lights up with each tap.
fn draw_tap_count(ui: &mut Ui, taps: &Calibration, content: Rect) {
    let row_width = Calibration::TAPS as f32 * TAP_DOT_SPACING;
    let left = content.center().x - row_width / 2.0 + 1.0;
    for tap in 0..Calibration::TAPS {
        let at = vec2(left + tap as f32 * TAP_DOT_SPACING, content.bottom() - 22.0);
        let is_done = tap < taps.offsets().len();
        let color = if is_done { colors::ACCENT } else { colors::INK };
        ui.fill_rounded(Rect::at(at, Vec2::splat(7.0)), color);
    }
}

fn draw_result(ui: &mut Ui, taps: &Calibration, content: Rect) {
    draw_tap_plot(ui, taps, content.row(content.y + 58.0, 14.0).grown(-1.0));
    let top = vec2(content.center().x, content.y);
    let Some(timing) = taps.result() else {
        let message = "The taps were too uneven to measure.";
        ui.text_centered(message, top + vec2(0.0, 20.0), colors::BAD);
        return;
    };
    let style = TextStyle::new(2.0, colors::GOOD).centered().shadowed();
    ui.text_styled(SignedMillis(timing.mean), top + vec2(0.0, 6.0), style);
    let spread = format_args!("Your taps spread by {:.0} ms.", timing.spread.millis());
    ui.text_centered(spread, top + vec2(0.0, 34.0), colors::DIM);
}

/// Plots how early or late each tap was. This waits for the last tap, since a player who could see it
/// would steer towards the middle, and so hide the offset.
fn draw_tap_plot(ui: &mut Ui, taps: &Calibration, area: Rect) {
    ui.fill_rounded(area, colors::INK);
    ui.fill(Rect::around(area.center(), vec2(1.0, area.h)), colors::DUSK);
    let labels_y = area.bottom() + 1.0;
    ui.text("early", vec2(area.x, labels_y), skin::EARLY);
    ui.text_right("late", vec2(area.right(), labels_y), skin::LATE);
    for offset in taps.offsets().iter().skip(Calibration::WARM_UP) {
        let fraction = (offset.seconds() / MAX_PLOTTED_OFFSET.seconds()).clamp(-1.0, 1.0);
        let x = fraction as f32 * (area.w / 2.0 - 2.0);
        let tick = Rect::around(area.center() + vec2(x, 0.0), vec2(1.0, area.h - 4.0));
        ui.fill(tick, colors::ACCENT.faded(0.6));
    }
}

fn show_menu(
    ui: &mut Ui,
    menu: &mut Menu,
    result: Option<Timing>,
    content: Rect,
) -> Option<CalibrationRequest> {
    let again = MenuRow::button(CalibrationRequest::Again, "Tap again");
    let rows = match result {
        Some(timing) => [
            MenuRow::button(CalibrationRequest::Keep(timing.mean), "Keep it"),
            again,
        ],
        None => [again, MenuRow::button(CalibrationRequest::Skip, "Skip")],
    };
    let column = content.column(content.center().x - MENU_WIDTH / 2.0, MENU_WIDTH);
    let event = menu.show(ui, column.bottom_part(Menu::height(&rows)), &rows)?;
    Some(event.id)
}
