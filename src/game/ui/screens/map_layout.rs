//! The ground of the world map, and where each stop is on it.

use crate::base::{Rect, Vec2, vec2};
use crate::content::model::story::Story;
use crate::game::ui::toolkit::{SCREEN_SIZE, Ui, colors};

/// The part of the screen that stops are spread over, if the game does not place them.
const STOP_AREA: Rect = Rect::new(16.0, 44.0, 352.0, 144.0);
const MIN_STOPS_PER_ROW: usize = 6;
/// How far every other stop is moved up or down, as a share of a row's height.
const ZIGZAG: f32 = 0.1;
const DOT_SPACING: f32 = 7.0;

/// Where the stops of a story are in the window.
pub(super) struct MapLayout<'a> {
    story: &'a Story,
    /// The top left of the map's picture.
    origin: Vec2,
    /// UI pixels for each pixel of that picture.
    zoom: f32,
    /// The top left of a screen of [`SCREEN_SIZE`] in the middle of the window.
    screen_origin: Vec2,
}

impl<'a> MapLayout<'a> {
    /// Draws the map's picture. A map that has none, or that leaves out a stop's place, gets a dotted path.
    pub(super) fn draw(ui: &mut Ui, story: &'a Story) -> Self {
        let screen_origin = ui.centered(SCREEN_SIZE).min();
        let mut layout = Self {
            story,
            origin: screen_origin,
            zoom: 1.0,
            screen_origin,
        };
        let picture = story
            .world_map
            .as_ref()
            .and_then(|map| map.picture.as_ref());
        if let Some(picture) = picture {
            let area = ui.centered_background(picture);
            layout.origin = area.min();
            layout.zoom = area.w / picture.size().x.max(1) as f32;
        } else {
            ui.dimmed_background(0.45);
        }
        if picture.is_none() || story.stops.iter().any(|stop| stop.position.is_none()) {
            layout.draw_path(ui);
        }
        layout
    }

    /// Where the stop with this index is, in UI pixels.
    pub(super) fn position(&self, index: usize) -> Vec2 {
        let position = match self.story.stops[index].position {
            Some(position) => self.origin + position * self.zoom,
            None => self.screen_origin + winding_position(index, self.story.stops.len()),
        };
        position.round()
    }

    fn draw_path(&self, ui: &mut Ui) {
        for index in 1..self.story.stops.len() {
            let from = self.position(index - 1);
            let to = self.position(index);
            let steps = (from.distance(to).min(SCREEN_SIZE.x) / DOT_SPACING) as u32;
            for step in 1..steps {
                let center = from.lerp(to, step as f32 / steps as f32).round();
                let dot = Rect::around(center, Vec2::splat(2.0));
                ui.fill_rounded(dot.grown(1.0), colors::INK);
                ui.fill(dot, colors::TEXT);
            }
        }
    }
}

/// A place on a path that runs to the right, back to the left one row lower, and so on.
fn winding_position(index: usize, count: usize) -> Vec2 {
    let per_row = (count * 3).isqrt().max(MIN_STOPS_PER_ROW).min(count);
    let rows = count.div_ceil(per_row);
    let row = index / per_row;
    let mut column = index % per_row;
    if row % 2 == 1 {
        column = per_row - 1 - column;
    }
    let zigzag = if column.is_multiple_of(2) {
        ZIGZAG
    } else {
        -ZIGZAG
    };
    let cell = vec2(column as f32 + 0.5, row as f32 + 0.5 + zigzag);
    let cell_size = STOP_AREA.size() / vec2(per_row as f32, rows as f32);
    STOP_AREA.min() + cell * cell_size
}
