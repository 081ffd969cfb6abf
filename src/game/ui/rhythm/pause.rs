//! The menu over a paused song, and the controls of practice.

use std::ops::Range;

use crate::base::{Micros, vec2};
use crate::content::model::chart::Rate;
use crate::content::model::input::Key;
use crate::engine::render::text::TextStyle;
use crate::game::ui::format::MinutesSeconds;
use crate::game::ui::toolkit::{KeyHint, Menu, MenuRow, PixelSize, Ui, colors};

/// What the player wants of a play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SongPauseRequest {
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
    /// To loop the whole song.
    NoLoop,
    /// To see the options.
    Options,
    /// To leave the song.
    Leave,
}

/// What the menu shows of practice.
#[derive(Clone, Debug)]
pub(crate) struct PracticeView {
    /// Where in the song the player is.
    pub position: Micros,
    /// How fast the song plays.
    pub rate: Rate,
    /// Where the loop starts and ends.
    pub looped: Range<Micros>,
}

/// Shows the pause menu, which has more rows during practice.
pub(crate) fn show(
    ui: &mut Ui,
    menu: &mut Menu,
    practice: Option<PracticeView>,
) -> Option<SongPauseRequest> {
    ui.fill(ui.area(), colors::INK.faded(0.55));
    ui.set_pixel_size(PixelSize::Large);
    ui.hints(&[KeyHint::accept("Choose"), KeyHint::back("Resume")]);
    let request = match practice {
        Some(practice) => show_practice_menu(ui, menu, &practice),
        None => show_plain_menu(ui, menu),
    };
    if ui.back() {
        return Some(SongPauseRequest::Resume);
    }
    request
}

fn show_plain_menu(ui: &mut Ui, menu: &mut Menu) -> Option<SongPauseRequest> {
    let rows = [
        MenuRow::button(SongPauseRequest::Resume, "Resume"),
        MenuRow::button(SongPauseRequest::Retry, "Retry"),
        MenuRow::button(SongPauseRequest::Practise, "Practise from here"),
        MenuRow::button(SongPauseRequest::Options, "Options"),
        MenuRow::button(SongPauseRequest::Leave, "Leave"),
    ];
    let event = menu.show_dialog(ui, "Paused", 130.0, &rows)?;
    Some(event.id)
}

fn show_practice_menu(
    ui: &mut Ui,
    menu: &mut Menu,
    practice: &PracticeView,
) -> Option<SongPauseRequest> {
    let position = MinutesSeconds(practice.position);
    let from = MinutesSeconds(practice.looped.start);
    let to = MinutesSeconds(practice.looped.end);
    let rows = [
        MenuRow::button(SongPauseRequest::Resume, "Resume"),
        MenuRow::choice(SongPauseRequest::Seek(0), "Position", &position),
        MenuRow::choice(SongPauseRequest::Rate(0), "Rate", &practice.rate),
        MenuRow::value(SongPauseRequest::LoopFrom, "Start the loop here", &from),
        MenuRow::value(SongPauseRequest::LoopTo, "End the loop here", &to),
        MenuRow::value(SongPauseRequest::NoLoop, "Loop the whole song", &""),
        MenuRow::button(SongPauseRequest::Retry, "Retry"),
        MenuRow::button(SongPauseRequest::Options, "Options"),
        MenuRow::button(SongPauseRequest::Leave, "Leave"),
    ];
    let event = menu.show_dialog(ui, "Practice", 170.0, &rows)?;
    match event.id {
        SongPauseRequest::Seek(_) => Some(SongPauseRequest::Seek(event.steps)),
        SongPauseRequest::Rate(_) => Some(SongPauseRequest::Rate(event.steps)),
        request => Some(request),
    }
}

/// What `key` asks for during practice.
pub(crate) fn practice_request(key: Key) -> Option<SongPauseRequest> {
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

/// Lists the keys of practice below the song's panel, unless the player uses a gamepad.
pub(crate) fn draw_practice_keys(ui: &mut Ui) {
    if ui.theme.device.is_gamepad() {
        return;
    }
    let labels = &ui.theme.labels;
    let brackets = [Key::LEFT_BRACKET, Key::RIGHT_BRACKET].map(|key| labels.label(key));
    draw_key_pair(ui, ["←", "→"], "Seek", 85.0);
    draw_key_pair(ui, ["↓", "↑"], "Rate", 100.0);
    draw_key_pair(ui, brackets, "Loop", 115.0);
}

fn draw_key_pair(ui: &mut Ui, labels: [&str; 2], meaning: &str, y: f32) {
    let mut at = vec2(8.0, y);
    for label in labels {
        let cap_width = ui.key_cap(label, at);
        at.x += cap_width + 2.0;
    }
    let style = TextStyle::new(1.0, colors::TEXT).outlined();
    ui.text_styled(meaning, at + vec2(3.0, 0.0), style);
}
