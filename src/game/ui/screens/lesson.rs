//! What the lesson before a first song says, over that song's picture.

use std::fmt::Display;

use crate::base::{Rect, vec2};
use crate::content::model::chart::{DrumNote, DrumSound, Note};
use crate::content::model::input::Key;
use crate::engine::render::text::LINE_HEIGHT;
use crate::game::course::RunMove;
use crate::game::ui::rhythm::field::PlayView;
use crate::game::ui::toolkit::{KeyHint, PixelSize, Ui, colors};

const PANEL_WIDTH: f32 = 320.0;
const PANEL_TOP: f32 = 26.0;

/// What the player wants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LessonRequest {
    /// To go on to the song.
    StartSong,
    /// To leave.
    Back,
}

/// How far the lesson has come.
#[derive(Clone, Copy)]
pub(crate) struct LessonStep {
    /// The note that is being taught. None once all have been.
    pub note: Option<Note>,
    /// What that note asks of a drummer, if the song is played on a drum.
    pub drum_note: Option<DrumNote>,
    /// Whether it is the first.
    pub is_first: bool,
    /// Whether the song is a run.
    pub is_run: bool,
}

/// Shows what to do next.
pub(crate) fn show(ui: &mut Ui, play: &PlayView, step: LessonStep) -> Option<LessonRequest> {
    ui.set_pixel_size(PixelSize::Large);
    let Some(note) = step.note else {
        ui.hints(&[KeyHint::accept("Start the song"), KeyHint::back("Back")]);
        draw_panel(
            ui,
            "That is all of it!",
            "The song will not wait, so press on the beat.",
        );
        if ui.pressed(Key::RETURN) {
            return Some(LessonRequest::StartSong);
        }
        return ui.back().then_some(LessonRequest::Back);
    };

    ui.hints(&[
        KeyHint::new(Key::TAB, Key::PAD_BACK, "Skip the lesson"),
        KeyHint::back("Back"),
    ]);
    match step.drum_note {
        Some(drum_note) => draw_drum_advice(ui, play, drum_note),
        None => draw_lane_advice(ui, play, note, step),
    }
    if ui.pressed(Key::TAB) {
        return Some(LessonRequest::StartSong);
    }
    ui.back().then_some(LessonRequest::Back)
}

fn draw_lane_advice(ui: &mut Ui, play: &PlayView, note: Note, step: LessonStep) {
    let theme = ui.theme;
    let key = theme.short_label(play.lane_key(note.lane.into(), theme.device));
    let advice = match (step.is_first, step.is_run) {
        (true, true) => "A song has its own keys, and the hero runs by itself.",
        (true, false) => "A song has its own keys, one for each lane.",
        (false, _) if note.kind.is_long() => "Keep the key down to the end of its tail.",
        (false, true) => "Press as the key passes through the frame.",
        (false, false) => "Press as the note meets its outline.",
    };
    let verb = if note.kind.is_long() { "Hold" } else { "Press" };
    draw_panel(
        ui,
        format_args!("{verb} {key}{}", purpose(note, step.is_run)),
        advice,
    );
}

fn draw_drum_advice(ui: &mut Ui, play: &PlayView, note: DrumNote) {
    let Some(sound) = note.sound() else {
        draw_panel(
            ui,
            "Press any of the four keys, fast",
            "A yellow roll counts every strike until it ends.",
        );
        return;
    };
    let theme = ui.theme;
    let label = |lane: u8| theme.short_label(play.lane_key(lane.into(), theme.device));
    let [left, right] = sound.keys().map(label);
    if note.is_big() {
        let heading = format_args!("Press {left} and {right} together");
        draw_panel(ui, heading, "A big note gives a bonus for both hands.");
        return;
    }
    let advice = match sound {
        DrumSound::Don => "A red note is a strike on the drum's head.",
        DrumSound::Ka => "A blue note is a strike on the drum's rim.",
    };
    draw_panel(ui, format_args!("Press {left} or {right}"), advice);
}

fn purpose(note: Note, is_run: bool) -> &'static str {
    match RunMove::in_lane(note.lane.into()) {
        _ if !is_run => "",
        _ if note.kind.is_long() => " to ride the rope",
        RunMove::Jump => " to jump the gap",
        RunMove::Slide => " to slide under the beam",
        RunMove::Punch => " to punch the foe",
        RunMove::Ring => " to ring the bell",
    }
}

fn draw_panel(ui: &mut Ui, heading: impl Display, advice: &str) {
    let middle = ui.area().center().x.floor();
    let panel = Rect::new(
        middle - PANEL_WIDTH / 2.0,
        PANEL_TOP,
        PANEL_WIDTH,
        2.0 * LINE_HEIGHT + 18.0,
    );
    ui.panel(panel);
    ui.text_centered(heading, vec2(middle, panel.y + 8.0), colors::ACCENT);
    ui.text_centered(
        advice,
        vec2(middle, panel.y + 10.0 + LINE_HEIGHT),
        colors::TEXT,
    );
}
