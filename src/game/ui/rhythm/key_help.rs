//! Shows which keys do something during a song, besides playing its lanes.

use super::field::PlayView;
use crate::base::{Rect, Vec2, vec2};
use crate::content::model::input::Key;
use crate::engine::render::text::TextStyle;
use crate::game::ui::toolkit::{Ui, colors};

const ROW_HEIGHT: f32 = 15.0;
/// Each of these skips an intro, unless it plays a lane.
pub(crate) const SKIP_KEYS: [Key; 3] = [Key::SPACE, Key::RETURN, Key::PAD_Y];

/// Some keys, and what they do.
pub(crate) type KeyHelp = (&'static [Key], &'static str);

const SIDEWAYS: &[Key] = &[Key::LEFT, Key::RIGHT];
const DOWN_AND_UP: &[Key] = &[Key::DOWN, Key::UP];
const BRACKETS: &[Key] = &[Key::LEFT_BRACKET, Key::RIGHT_BRACKET];

/// The keys of practice.
pub(crate) const PRACTICE: &[KeyHelp] = &[
    (SIDEWAYS, "Seek"),
    (DOWN_AND_UP, "Rate"),
    (BRACKETS, "Loop"),
    (&[Key::R], "Record"),
];
/// The keys of a drill.
pub(crate) const DRILL: &[KeyHelp] = &[(SIDEWAYS, "Passage"), (DOWN_AND_UP, "Rate")];
/// The keys of a replay and of autoplay.
pub(crate) const PLAYBACK: &[KeyHelp] = &[(SIDEWAYS, "Seek"), (DOWN_AND_UP, "Speed")];

/// Lists the `rows` whose keys the player can use. If that is not all, it points to the pause menu, which has them all.
pub(crate) fn draw_rows(ui: &mut Ui, play: &PlayView, rows: &[KeyHelp], mut at: Vec2) {
    let mut has_left_out = false;
    for &(keys, meaning) in rows {
        if keys.iter().all(|key| is_usable(ui, play, *key)) {
            draw_row(ui, keys, meaning, at);
            at.y += ROW_HEIGHT;
        } else {
            has_left_out = true;
        }
    }
    if has_left_out {
        let pause = ui.theme.device.pick(Key::ESCAPE, Key::PAD_START);
        draw_row(ui, &[pause], "Controls", at);
    }
}

/// Offers to skip the intro, in the middle of the window.
pub(crate) fn draw_skip_offer(ui: &mut Ui, play: &PlayView) {
    const MEANING: &str = "Skip the intro";
    let Some(key) = SKIP_KEYS.into_iter().find(|key| is_usable(ui, play, *key)) else {
        return;
    };
    let size = ui.key_cap_size(ui.theme.cap_label(key)) + vec2(ui.text_width(MEANING) + 5.0, 0.0);
    let area = Rect::at(ui.centered(size).min(), size);
    ui.fill_rounded(area.grown(4.0), colors::NIGHT);
    draw_row(ui, &[key], MEANING, area.min());
}

/// Whether `key` is on the device in the player's hands, and plays no lane.
fn is_usable(ui: &Ui, play: &PlayView, key: Key) -> bool {
    ui.theme.device.has(key) && play.preferences.lane_of(play.lanes(), key).is_none()
}

fn draw_row(ui: &mut Ui, keys: &[Key], meaning: &str, mut at: Vec2) {
    for key in keys {
        let cap_width = ui.key_cap(ui.theme.cap_label(*key), at);
        at.x += cap_width + 2.0;
    }
    let style = TextStyle::new(1.0, colors::TEXT).outlined();
    ui.text_styled(meaning, at + vec2(3.0, 0.0), style);
}
