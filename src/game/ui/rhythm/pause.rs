//! The menu over a paused song, which in practice also has its controls.

use std::ops::Range;

use super::look::Clock;
use crate::base::{Micros, vec2};
use crate::content::model::input::Key;
use crate::engine::render::text::TextStyle;
use crate::game::ui::toolkit::{Density, Menu, Row, Ui, colors};

/// What the player wants of a play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SongPauseRequest {
    /// To play on, after a count-in.
    Resume,
    /// To start again.
    Retry,
    /// To practise from here.
    Practise,
    /// To move back or ahead by some steps.
    Seek(i32),
    /// To play slower or faster by some steps.
    Rate(i32),
    /// To start the loop here.
    LoopFrom,
    /// To end the loop here.
    LoopTo,
    /// To stop looping.
    NoLoop,
    /// To see the options.
    Options,
    /// To leave the song.
    Leave,
}

/// What `key` asks for during practice.
pub fn practice_request(key: Key) -> Option<SongPauseRequest> {
    match key {
        Key::LEFT => Some(SongPauseRequest::Seek(-1)),
        Key::RIGHT => Some(SongPauseRequest::Seek(1)),
        Key::DOWN => Some(SongPauseRequest::Rate(-1)),
        Key::UP => Some(SongPauseRequest::Rate(1)),
        Key::LEFT_BRACKET => Some(SongPauseRequest::LoopFrom),
        Key::RIGHT_BRACKET => Some(SongPauseRequest::LoopTo),
        Key::BACKSPACE => Some(SongPauseRequest::NoLoop),
        _ => None,
    }
}

/// How practice is set.
#[derive(Clone, Debug)]
pub struct PracticeView {
    /// Where in the song it is.
    pub position: Micros,
    /// The speed in percent.
    pub rate: i32,
    /// Where the loop starts and ends.
    pub looped: Range<Micros>,
}

/// Shows the menu.
pub fn show(
    ui: &mut Ui,
    menu: &mut Menu,
    practice: Option<PracticeView>,
) -> Option<SongPauseRequest> {
    ui.fill(ui.area(), colors::INK.faded(0.55));
    ui.set_density(Density::Large);
    ui.hints(&[
        (Key::RETURN, Key::PAD_A, "Choose"),
        (Key::ESCAPE, Key::PAD_B, "Resume"),
    ]);
    let (resume, retry) = (
        Row::button(SongPauseRequest::Resume, "Resume"),
        Row::button(SongPauseRequest::Retry, "Retry"),
    );
    let (options, leave) = (
        Row::button(SongPauseRequest::Options, "Options"),
        Row::button(SongPauseRequest::Leave, "Leave"),
    );
    let chosen = match practice {
        None => {
            let rows = [
                resume,
                retry,
                Row::button(SongPauseRequest::Practise, "Practise from here"),
                options,
                leave,
            ];
            menu.dialog(ui, "Paused", 130.0, &rows)
        }
        Some(PracticeView {
            position,
            rate,
            looped,
        }) => {
            let (position, from, to, rate) = (
                Clock(position),
                Clock(looped.start),
                Clock(looped.end),
                format_args!("{rate}%"),
            );
            let rows = [
                resume,
                Row::choice(SongPauseRequest::Seek(0), "Position", &position),
                Row::choice(SongPauseRequest::Rate(0), "Speed", &rate),
                Row::value(SongPauseRequest::LoopFrom, "Start the loop here", &from),
                Row::value(SongPauseRequest::LoopTo, "End the loop here", &to),
                Row::value(SongPauseRequest::NoLoop, "Loop the whole song", &""),
                retry,
                options,
                leave,
            ];
            menu.dialog(ui, "Practice", 170.0, &rows)
        }
    };
    match chosen {
        Some((SongPauseRequest::Seek(_), steps)) => Some(SongPauseRequest::Seek(steps)),
        Some((SongPauseRequest::Rate(_), steps)) => Some(SongPauseRequest::Rate(steps)),
        Some((request, _)) => Some(request),
        None => ui.back().then_some(SongPauseRequest::Resume),
    }
}

/// Lists the keys of practice in the corner of the window.
pub fn draw_practice_keys(ui: &mut Ui) {
    let lines = [
        ("Seek", [Key::LEFT, Key::RIGHT]),
        ("Speed", [Key::DOWN, Key::UP]),
        ("Loop", [Key::LEFT_BRACKET, Key::RIGHT_BRACKET]),
    ];
    let style = TextStyle::new(1.0, colors::TEXT).outlined();
    for (line, (meaning, keys)) in lines.into_iter().enumerate().filter(|_| !ui.theme.gamepad) {
        let mut at = vec2(8.0, 85.0 + 15.0 * line as f32);
        for key in keys {
            let arrows = [
                (Key::LEFT, "←"),
                (Key::RIGHT, "→"),
                (Key::UP, "↑"),
                (Key::DOWN, "↓"),
            ];
            let label = arrows
                .iter()
                .find(|(arrow, _)| *arrow == key)
                .map_or(ui.theme.labels.label(key), |arrow| arrow.1);
            at.x += ui.key_cap(label, at) + 2.0;
        }
        ui.styled(meaning, at + vec2(3.0, 0.0), style);
    }
}
