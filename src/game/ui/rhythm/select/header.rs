//! The line above the song list: the search box, the order and the rate.

use super::{SongSelectRequest, SongSelectView};
use crate::base::{Rect, Vec2, vec2};
use crate::content::model::chart::{Modifiers, Rate};
use crate::content::model::input::Key;
use crate::engine::main_loop::Pace;
use crate::game::ui::rhythm::song_list::ArrangedSongs;
use crate::game::ui::toolkit::{KeyHint, Ui, colors};

/// The key that opens the menu of orders and filters.
pub(super) const FILTER_KEY: Key = Key::F2;
const SLOWER_KEY: Key = Key::F6;
const FASTER_KEY: Key = Key::F7;

pub(super) fn draw_search_box(
    ui: &mut Ui,
    area: Rect,
    query: &str,
    songs: &ArrangedSongs,
    is_scanning: bool,
) {
    ui.fill_rounded(area, colors::DUSK);
    ui.fill_rounded(area.grown(-1.0), colors::INK);
    ui.set_text_area(area);
    let left = vec2(area.x + 5.0, ui.text_top(area));
    let right = vec2(area.right() - 5.0, left.y);

    let mut ellipsis = "";
    let mut color = colors::DIM;
    if is_scanning {
        ui.animate(Pace::Ambient);
        ellipsis = "…";
        color = colors::COOL;
    }
    let listed = songs.song_count;
    let total = songs.total_count();
    let count_width = if listed == total {
        ui.text_right(format_args!("{total}{ellipsis}"), right, color)
    } else {
        ui.text_right(format_args!("{listed}/{total}{ellipsis}"), right, color)
    };

    let width = area.w - count_width - 14.0;
    if query.is_empty() {
        ui.text_fitted("Type to search", left, width, colors::DIM);
    } else {
        ui.text_fitted(format_args!("{query}_"), left, width, colors::TEXT);
    }
}

/// Shows the order at the left of `area`. A click on it counts as a press of [`FILTER_KEY`].
pub(super) fn show_order(ui: &mut Ui, area: Rect, view: SongSelectView) {
    let arrangement = view.library.arrangement;
    let mut at = vec2(area.x, ui.text_top(area));
    at.x += ui.hint(KeyHint::new(FILTER_KEY, Key::PAD_BACK, "By"), at) + 4.0;
    at.x += ui.text(arrangement.order.name(), at, colors::ACCENT);
    if arrangement.filter.is_active() {
        ui.text(", filtered", at, colors::COOL);
    }
}

/// Shows the rate at the right of `area`, between the keys that change it. A gamepad changes it in the menu.
pub(super) fn show_rate(
    ui: &mut Ui,
    area: Rect,
    modifiers: Modifiers,
) -> Option<SongSelectRequest> {
    let has_keys = !ui.theme.device.is_gamepad();
    let mut right = vec2(area.right(), ui.text_top(area));
    let mut steps = 0;
    if (has_keys && show_key_from_right(ui, FASTER_KEY, &mut right)) || ui.pressed(FASTER_KEY) {
        steps = 1;
    }
    let rate = modifiers.rate;
    let mirror = if modifiers.mirror { " mirror" } else { "" };
    let is_changed = rate != Rate::NORMAL || modifiers.mirror;
    let color = if is_changed {
        colors::COOL
    } else {
        colors::TEXT
    };
    right.x -= ui.text_right(format_args!("{rate}{mirror}"), right, color) + 4.0;
    if (has_keys && show_key_from_right(ui, SLOWER_KEY, &mut right)) || ui.pressed(SLOWER_KEY) {
        steps = -1;
    }
    let rate = rate.stepped(steps);
    (steps != 0).then_some(SongSelectRequest::Modify(Modifiers { rate, ..modifiers }))
}

/// Draws a key's cap that ends at `right`, and moves `right` past it. Returns whether it was clicked.
fn show_key_from_right(ui: &mut Ui, key: Key, right: &mut Vec2) -> bool {
    let label = ui.theme.short_label(key);
    let size = ui.key_cap_size(label);
    let cap = Rect::at(*right - vec2(size.x, 0.0), size);
    ui.key_cap(label, cap.min());
    right.x = cap.x - 4.0;
    ui.clicked(cap)
}
