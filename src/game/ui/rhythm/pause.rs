//! The menu over a paused song, which in practice also has its controls.

use super::look::Clock;
use crate::base::{Micros, vec2};
use crate::content::model::input::Key;
use crate::engine::render::text::TextStyle;
use crate::game::ui::toolkit::{Density, Menu, Row, Ui, colors};

/// What the player wants of a play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    /// To play on, after a count-in.
    Resume,
    /// To start again.
    Retry,
    /// To practise from here.
    Practise,
    /// To move back or ahead.
    Seek,
    /// To play slower or faster.
    Rate,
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

/// The keys of practice, with the request and the steps that each stands for.
pub const PRACTICE_KEYS: [(Key, Request, i32); 7] = [
    (Key::LEFT, Request::Seek, -1),
    (Key::RIGHT, Request::Seek, 1),
    (Key::DOWN, Request::Rate, -1),
    (Key::UP, Request::Rate, 1),
    (Key::LEFT_BRACKET, Request::LoopFrom, 1),
    (Key::RIGHT_BRACKET, Request::LoopTo, 1),
    (Key::BACKSPACE, Request::NoLoop, 1),
];

/// How practice is set.
#[derive(Clone, Copy, Debug)]
pub struct Practice {
    /// Where in the song it is.
    pub position: Micros,
    /// The speed in percent.
    pub rate: i32,
    /// Where the loop starts and ends.
    pub part: (Micros, Micros),
}

/// Shows the menu. Returns a request, and the steps by which its value should move.
pub fn show(ui: &mut Ui, menu: &mut Menu, practice: Option<Practice>) -> Option<(Request, i32)> {
    ui.fill(ui.area(), colors::INK.faded(0.55));
    ui.set_density(Density::Large);
    ui.hints(&[
        (Key::RETURN, Key::PAD_A, "Choose"),
        (Key::ESCAPE, Key::PAD_B, "Resume"),
    ]);
    let (resume, retry) = (
        Row::button(Request::Resume, "Resume"),
        Row::button(Request::Retry, "Retry"),
    );
    let (options, leave) = (
        Row::button(Request::Options, "Options"),
        Row::button(Request::Leave, "Leave"),
    );
    let chosen = match practice {
        None => {
            let rows = [
                resume,
                retry,
                Row::button(Request::Practise, "Practise from here"),
                options,
                leave,
            ];
            menu.dialog(ui, "Paused", 130.0, &rows)
        }
        Some(Practice {
            position,
            rate,
            part,
        }) => {
            let (position, from, to, rate) = (
                Clock(position),
                Clock(part.0),
                Clock(part.1),
                format_args!("{rate}%"),
            );
            let rows = [
                resume,
                Row::choice(Request::Seek, "Position", &position),
                Row::choice(Request::Rate, "Speed", &rate),
                Row::value(Request::LoopFrom, "Start the loop here", &from),
                Row::value(Request::LoopTo, "End the loop here", &to),
                Row::value(Request::NoLoop, "Loop the whole song", &""),
                retry,
                options,
                leave,
            ];
            menu.dialog(ui, "Practice", 170.0, &rows)
        }
    };
    chosen.or_else(|| ui.back().then_some((Request::Resume, 1)))
}

/// Lists the keys of practice in the corner of the window.
pub fn draw_practice_keys(ui: &mut Ui) {
    let lines = [
        ("Seek", &PRACTICE_KEYS[..2]),
        ("Speed", &PRACTICE_KEYS[2..4]),
        ("Loop", &PRACTICE_KEYS[4..6]),
    ];
    let style = TextStyle::new(1.0, colors::TEXT).outlined();
    for (line, (meaning, keys)) in lines.into_iter().enumerate().filter(|_| !ui.theme.gamepad) {
        let mut at = vec2(8.0, 85.0 + 15.0 * line as f32);
        for &(key, ..) in keys {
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
