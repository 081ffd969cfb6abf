//! The menu over a paused song, and the controls of practice.

use std::ops::Range;

use crate::base::Micros;
use crate::content::model::chart::Rate;
use crate::content::model::input::Key;
use crate::game::rhythm::Drill;
use crate::game::ui::format::MinutesSeconds;
use crate::game::ui::toolkit::{KeyHint, Menu, MenuEvent, MenuRow, PixelSize, Ui, colors};

/// What the player wants of a play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SongPauseRequest {
    /// To play on, after a count-in.
    Resume,
    /// To start again.
    Retry,
    /// To end a drill, and play for a score.
    PlayWholeSong,
    /// To practise from here.
    Practise,
    /// To move back or ahead by some steps, which in a drill are passages.
    Seek(i32),
    /// To play slower or faster by some steps.
    Rate(i32),
    /// To start the loop here.
    LoopFrom,
    /// To end the loop here.
    LoopTo,
    /// To loop the whole song.
    NoLoop,
    /// To start recording taps as a new chart, or to stop.
    Record,
    /// To snap taps to a coarser or finer grid, by some steps.
    Snap(i32),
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
    /// Whether taps are being recorded.
    pub is_recording: bool,
    /// How many parts of a beat they are snapped to.
    pub snap: u8,
}

/// The kind of play that is paused, with what its menu shows.
pub(crate) enum PauseView<'a> {
    /// A play for a score.
    Live,
    /// Practice.
    Practice(PracticeView),
    /// A drill.
    Drill(&'a Drill),
    /// A replay or autoplay, with its position and its speed.
    Playback(Micros, Rate),
}

/// Shows the pause menu.
pub(crate) fn show(ui: &mut Ui, menu: &mut Menu, view: &PauseView) -> Option<SongPauseRequest> {
    ui.fill(ui.area(), colors::INK.faded(0.55));
    ui.set_pixel_size(PixelSize::Large);
    ui.hints(&[KeyHint::accept("Choose"), KeyHint::back("Resume")]);
    let event = match view {
        PauseView::Live => show_plain_menu(ui, menu),
        PauseView::Practice(practice) => show_practice_menu(ui, menu, practice),
        PauseView::Drill(drill) => show_drill_menu(ui, menu, drill),
        PauseView::Playback(position, speed) => show_playback_menu(ui, menu, *position, *speed),
    };
    if ui.back() {
        return Some(SongPauseRequest::Resume);
    }
    let MenuEvent { id, steps } = event?;
    match id {
        SongPauseRequest::Seek(_) => Some(SongPauseRequest::Seek(steps)),
        SongPauseRequest::Rate(_) => Some(SongPauseRequest::Rate(steps)),
        SongPauseRequest::Snap(_) => Some(SongPauseRequest::Snap(steps)),
        request => Some(request),
    }
}

type PauseEvent = MenuEvent<SongPauseRequest>;

fn show_plain_menu(ui: &mut Ui, menu: &mut Menu) -> Option<PauseEvent> {
    let rows = [
        MenuRow::button(SongPauseRequest::Resume, "Resume"),
        MenuRow::button(SongPauseRequest::Retry, "Retry"),
        MenuRow::button(SongPauseRequest::Practise, "Practise from here"),
        MenuRow::button(SongPauseRequest::Options, "Options"),
        MenuRow::button(SongPauseRequest::Leave, "Leave"),
    ];
    menu.show_dialog(ui, "Paused", 130.0, &rows)
}

fn show_playback_menu(
    ui: &mut Ui,
    menu: &mut Menu,
    position: Micros,
    speed: Rate,
) -> Option<PauseEvent> {
    let position = MinutesSeconds(position);
    let rows = [
        MenuRow::button(SongPauseRequest::Resume, "Resume"),
        MenuRow::button(SongPauseRequest::Retry, "Watch from the start"),
        MenuRow::button(SongPauseRequest::Practise, "Practise from here"),
        MenuRow::choice(SongPauseRequest::Seek(0), "Position", &position),
        MenuRow::choice(SongPauseRequest::Rate(0), "Speed", &speed),
        MenuRow::button(SongPauseRequest::Options, "Options"),
        MenuRow::button(SongPauseRequest::Leave, "Leave"),
    ];
    menu.show_dialog(ui, "Paused", 150.0, &rows)
}

fn show_drill_menu(ui: &mut Ui, menu: &mut Menu, drill: &Drill) -> Option<PauseEvent> {
    let passage = format_args!("{}/{}", drill.index() + 1, drill.passages().len());
    let rows = [
        MenuRow::button(SongPauseRequest::Resume, "Resume"),
        MenuRow::choice(SongPauseRequest::Seek(0), "Passage", &passage),
        MenuRow::choice(SongPauseRequest::Rate(0), "Rate", &drill.current().rate),
        MenuRow::button(SongPauseRequest::PlayWholeSong, "Play the whole song"),
        MenuRow::button(SongPauseRequest::Options, "Options"),
        MenuRow::button(SongPauseRequest::Leave, "Leave"),
    ];
    menu.show_dialog(ui, "Drill", 150.0, &rows)
}

fn show_practice_menu(ui: &mut Ui, menu: &mut Menu, practice: &PracticeView) -> Option<PauseEvent> {
    let position = MinutesSeconds(practice.position);
    let from = MinutesSeconds(practice.looped.start);
    let to = MinutesSeconds(practice.looped.end);
    let recording = if practice.is_recording { "On" } else { "Off" };
    let snap = format_args!("1/{}", 4 * practice.snap);
    let rows = [
        MenuRow::button(SongPauseRequest::Resume, "Resume"),
        MenuRow::choice(SongPauseRequest::Seek(0), "Position", &position),
        MenuRow::choice(SongPauseRequest::Rate(0), "Rate", &practice.rate),
        MenuRow::value(SongPauseRequest::LoopFrom, "Start the loop here", &from),
        MenuRow::value(SongPauseRequest::LoopTo, "End the loop here", &to),
        MenuRow::value(SongPauseRequest::NoLoop, "Loop the whole song", &""),
        MenuRow::value(SongPauseRequest::Record, "Record my taps", &recording),
        MenuRow::choice(SongPauseRequest::Snap(0), "Snap them to", &snap),
        MenuRow::button(SongPauseRequest::Retry, "Retry"),
        MenuRow::button(SongPauseRequest::Options, "Options"),
        MenuRow::button(SongPauseRequest::Leave, "Leave"),
    ];
    menu.show_dialog(ui, "Practice", 170.0, &rows)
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
        Key::R => Some(SongPauseRequest::Record),
        _ => None,
    }
}
