//! The ground of the world map, and where each stop is on it.

use crate::base::{Rect, Vec2, vec2};
use crate::content::model::sprites::SpriteSheet;
use crate::content::model::story::{StopAccess, Story};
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
    /// Where the map's picture is.
    pub area: Rect,
    /// UI pixels for each pixel of that picture.
    zoom: f32,
    /// The top left of a screen of [`SCREEN_SIZE`] in the middle of the window.
    screen_origin: Vec2,
}

impl<'a> MapLayout<'a> {
    /// Draws the map's picture.
    pub(super) fn draw(ui: &mut Ui, story: &'a Story) -> Self {
        let screen = ui.centered(SCREEN_SIZE);
        let mut layout = Self {
            story,
            area: screen,
            zoom: 1.0,
            screen_origin: screen.min(),
        };
        if let Some(sheet) = layout.sheet() {
            let frame = sheet.frame(sheet.clip("idle").frame_at(ui.seconds()));
            layout.area = ui.centered_background(&sheet.picture, frame);
            layout.zoom = layout.area.w / frame.w.max(1) as f32;
        } else {
            ui.dimmed_background(0.45);
        }
        layout
    }

    /// The map's picture, if it has one.
    pub(super) fn sheet(&self) -> Option<&'a SpriteSheet> {
        self.story.world_map.as_ref()?.sheet.as_deref()
    }

    /// Draws a dotted path to each side stop within reach. The main road gets one too, unless the picture has it.
    pub(super) fn draw_paths(&self, ui: &mut Ui, access: &[StopAccess]) {
        let stops = &self.story.stops;
        let has_road = self.sheet().is_some() && stops.iter().all(|stop| stop.position.is_some());
        for (index, stop) in stops.iter().enumerate().skip(1) {
            let needs_path = if stop.is_side() {
                access[index] != StopAccess::OutOfReach
            } else {
                !has_road
            };
            if needs_path {
                let from = self.position(self.story.junction_of(index - 1));
                draw_dots(ui, from, self.position(index));
            }
        }
    }

    /// Where the stop with this index is, in UI pixels.
    pub(super) fn position(&self, index: usize) -> Vec2 {
        let position = match self.story.stops[index].position {
            Some(position) => self.area.min() + position * self.zoom,
            None => self.screen_origin + winding_position(index, self.story.stops.len()),
        };
        position.round()
    }
}

fn draw_dots(ui: &mut Ui, from: Vec2, to: Vec2) {
    let steps = (from.distance(to).min(SCREEN_SIZE.x) / DOT_SPACING) as u32;
    for step in 1..steps {
        let center = from.lerp(to, step as f32 / steps as f32).round();
        let dot = Rect::around(center, Vec2::splat(2.0));
        ui.fill_rounded(dot.grown(1.0), colors::INK);
        ui.fill(dot, colors::TEXT);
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
