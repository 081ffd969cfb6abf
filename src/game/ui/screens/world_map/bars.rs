//! The lines of text above and below the world map.

use crate::base::{Color, Rect, vec2};
use crate::content::model::progress::{Progress, Standing};
use crate::content::model::story::{Stop, StopAccess, Story};
use crate::game::ui::format::Stopwatch;
use crate::game::ui::screens::record::{draw_standing, draw_with_icon};
use crate::game::ui::toolkit::{HINT_BAR_HEIGHT, RectParts, Ui, colors};

const TOP_BAR_HEIGHT: f32 = 18.0;
const STRIP_HEIGHT: f32 = 15.0;
const VOICE_ICON_WIDTH: f32 = 14.0;
const MARGIN: f32 = 6.0;

/// What the world map shows.
#[derive(Clone, Copy)]
pub(crate) struct MapView<'a> {
    /// A story that has stops.
    pub story: &'a Story,
    /// What the player has achieved.
    pub progress: &'a Progress,
    /// One for each stop.
    pub access: &'a [StopAccess],
    /// One for each stop, or none while they are being looked up.
    pub standings: &'a [Standing],
}

/// Draws a stop's name, the pages of its world, the purse, and an icon for each voice, which is dark until it is won.
pub(super) fn draw_top_bar(ui: &mut Ui, view: MapView, stop: &Stop) {
    let MapView {
        story, progress, ..
    } = view;
    let bar = ui.area().top_part(TOP_BAR_HEIGHT);
    ui.fill(bar, colors::INK);
    let top = ui.text_top(bar);
    let mut right = vec2(bar.w - 4.0, top);
    for stop in story.stops.iter().rev() {
        let Some(voice) = &stop.voice else {
            continue;
        };
        let color = if stop.is_cleared(progress) {
            Color::WHITE
        } else {
            colors::DUSK
        };
        right.x -= VOICE_ICON_WIDTH;
        let icon = ui.sprite_quad("icons", voice.name(), 0.0, right);
        ui.frame.overlay.push(icon.colored(color));
    }
    right.x -= MARGIN;
    if !story.shop.is_empty() {
        right.x -= draw_with_icon(ui, "coin", story.purse(progress), right, colors::TEXT) + MARGIN;
    }
    let pages = story.pages_in(&stop.world, progress);
    if pages > 0 {
        right.x -= draw_with_icon(ui, "page", pages, right, colors::TEXT) + MARGIN;
    }

    let world_width = ui.text(&stop.world, vec2(MARGIN, top), colors::DIM);
    let title_at = vec2(world_width + 2.0 * MARGIN, top);
    ui.text_fitted(&stop.title, title_at, right.x - title_at.x, colors::ACCENT);
}

/// Draws what the player has earned at the stop with this index and what is left, or why it is shut.
pub(super) fn draw_details(ui: &mut Ui, view: MapView, index: usize) {
    if view.access[index] == StopAccess::Shut {
        let hint = &view.story.stops[index].hint;
        let text = if hint.is_empty() {
            "Not open yet."
        } else {
            hint
        };
        draw_message(ui, "lock", text);
        return;
    }
    let Some(standing) = view.standings.get(index) else {
        return;
    };
    if standing.record.is_none() && standing.pages.count() == 0 {
        return;
    }
    let strip = draw_strip(ui, STRIP_HEIGHT);
    let top = ui.text_top(strip);
    draw_standing(ui, standing, vec2(strip.right() - MARGIN, top));
    if standing.record.is_some()
        && let Some(medals) = standing.medals
        && let Some(next) = medals.next(standing.best_time())
    {
        let target = Stopwatch(medals.time_for(next));
        ui.text(
            format_args!("Win in {target} for {}", next.name()),
            vec2(MARGIN, top),
            colors::DIM,
        );
    }
}

/// Draws an icon and a text above the hints.
pub(super) fn draw_message(ui: &mut Ui, icon: &str, text: &str) {
    let width = ui.area().w - 16.0 - 2.0 * MARGIN;
    let strip = draw_strip(ui, ui.wrapped_size(text, width).y + 3.0);
    let at = strip.min() + vec2(MARGIN, 2.0);
    ui.icon(icon, at);
    ui.text_wrapped(text, at + vec2(16.0, 0.0), width, colors::TEXT);
}

fn draw_strip(ui: &mut Ui, height: f32) -> Rect {
    let window = ui.area();
    let strip = window.row(window.h - HINT_BAR_HEIGHT - height, height);
    ui.fill(strip, colors::INK.faded(0.85));
    strip
}
