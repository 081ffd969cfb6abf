//! The picture that a tile shows at one moment, and how it is scaled and flipped into a box.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_3};
use std::sync::Arc;

use super::tile_animation::{ALWAYS, TimeSpan, animation_millis, current_frame};
use crate::base::{IVec2, Micros, PixelRect, Rect, Vec2};
use crate::content::model::map::{FillMode, Gid, Grid, Image, Map, Orientation, RenderSize, Tile};
use crate::content::model::picture::Picture;
use crate::engine::render::Quad;

/// How many frames of an animation count towards a tile's bounds. All frames are stretched to one box, so their bounds
/// differ only by how far the tileset's offset is scaled.
const MAX_MEASURED_FRAMES: usize = 16;

/// A tile's picture at one moment.
pub(crate) struct TileSprite<'a> {
    /// The number of the tile that shows, with the flips of the one that was placed.
    pub gid: Gid,
    /// The time during which the placed tile shows this picture.
    pub valid_during: TimeSpan,
    /// How many frames the placed tile's animation has.
    pub frame_count: usize,
    /// The placed tile's own size, or `None` if it takes the grid's.
    placed_size: Option<IVec2>,
    picture: &'a Arc<Picture>,
    source: PixelRect,
    shown_size: IVec2,
    offset: IVec2,
    keeps_aspect: bool,
}

impl<'a> TileSprite<'a> {
    /// What the tile `gid` shows at `millis`. A tile that no tileset has shows the placeholder.
    #[inline]
    pub(crate) fn at_time(map: &'a Map, gid: Gid, millis: u64) -> Self {
        let Some(placed) = map.tile(gid) else {
            return Self::placeholder(gid);
        };
        let Some(frame) = current_frame(placed.animation(), millis) else {
            return Self::new(gid, &placed, &placed);
        };
        Self {
            valid_during: frame.valid_during,
            frame_count: placed.animation().len(),
            ..Self::from_frame(gid, &placed, frame.tile)
        }
    }

    /// The bounding box of the tile `gid` and of its animation. `bounds_of` gives that of one sprite.
    pub(crate) fn animated_bounds(
        map: &'a Map,
        gid: Gid,
        bounds_of: impl Fn(&Self) -> Rect,
    ) -> Rect {
        let Some(placed) = map.tile(gid) else {
            return bounds_of(&Self::placeholder(gid));
        };
        let mut bounds = bounds_of(&Self::new(gid, &placed, &placed));
        for frame in placed.animation().iter().take(MAX_MEASURED_FRAMES) {
            let sprite = Self::from_frame(gid, &placed, frame.tile);
            bounds = bounds.union(bounds_of(&sprite));
        }
        bounds
    }

    /// The sprite of the tile `placed` while it shows the picture of the tile `shown`.
    #[inline]
    fn new(gid: Gid, placed: &Tile<'a>, shown: &Tile<'a>) -> Self {
        let tileset = placed.tileset;
        let placed_size = match tileset.render_size {
            RenderSize::Tile => Some(placed.size),
            RenderSize::Grid => None,
        };
        Self {
            gid,
            valid_during: ALWAYS,
            frame_count: 0,
            placed_size,
            picture: shown.picture,
            source: shown.source,
            shown_size: shown.size.max(IVec2::ONE),
            offset: tileset.tile_offset,
            keeps_aspect: tileset.fill_mode == FillMode::PreserveAspectFit,
        }
    }

    /// The sprite of the tile `placed` while its animation shows the tile `id` of the same tileset.
    fn from_frame(gid: Gid, placed: &Tile<'a>, id: u32) -> Self {
        let gid = gid.with_number(placed.tileset.first_gid.wrapping_add(id));
        match placed.tileset.tile(id) {
            Some(shown) => Self::new(gid, placed, &shown),
            None => Self {
                placed_size: Some(placed.size),
                ..Self::placeholder(gid)
            },
        }
    }

    /// The box with a red cross that stands for a missing tile.
    fn placeholder(gid: Gid) -> Self {
        let picture = Image::placeholder();
        Self {
            gid: gid.with_number(0),
            valid_during: ALWAYS,
            frame_count: 0,
            placed_size: None,
            picture,
            source: picture.bounds(),
            shown_size: picture.size(),
            offset: IVec2::ZERO,
            keeps_aspect: false,
        }
    }

    /// The quad that draws it in a cell, measured from the cell's anchor.
    #[inline]
    pub(crate) fn quad_in_cell(&self, grid: &Grid) -> Quad<&'a Arc<Picture>> {
        let size = self.placed_size.unwrap_or(grid.tile_size).as_vec2();
        let area = Rect::new(0.0, -size.y, size.x, size.y);
        self.quad_in_box(area, grid.orientation)
    }

    /// The quad that draws it in a box.
    #[inline]
    pub(crate) fn quad_in_box(
        &self,
        area: Rect,
        orientation: Orientation,
    ) -> Quad<&'a Arc<Picture>> {
        let mut size = area.size();
        let mut scale = size / self.shown_size.as_vec2();
        if self.keeps_aspect {
            scale = Vec2::splat(scale.min_element());
            size = self.shown_size.as_vec2() * scale;
        }
        let center = area.center() + self.offset.as_vec2() * scale;
        let mut quad = Quad::from_picture(self.picture, self.source, Rect::around(center, size));

        let flip_x = self.gid.has(Gid::FLIP_X);
        let flip_y = self.gid.has(Gid::FLIP_Y);
        if orientation == Orientation::Hexagonal {
            quad.flipped(flip_x, flip_y)
                .rotated(hexagon_rotation(self.gid))
        } else if self.gid.has(Gid::DIAGONAL) {
            // Swapping x and y is a mirror and a quarter turn. The box's bottom-left corner stays where it is.
            let shift = Vec2::splat((area.h - area.w) / 2.0);
            quad.destination = quad.destination.moved(shift);
            quad.flipped(flip_y, !flip_x).rotated(FRAC_PI_2)
        } else {
            quad.flipped(flip_x, flip_y)
        }
    }
}

/// On a hexagonal map the diagonal flag turns a tile by 60 degrees, and another flag by 120.
#[inline]
fn hexagon_rotation(gid: Gid) -> f32 {
    let mut sixths = 0.0;
    if gid.has(Gid::DIAGONAL) {
        sixths += 1.0;
    }
    if gid.has(Gid::TURN_120) {
        sixths += 2.0;
    }
    sixths * FRAC_PI_3
}

/// The quad that draws a tile in `area` at `time`, flipped and animated as a tile object is. An empty tile has none.
pub(crate) fn tile_quad(map: &Map, gid: Gid, area: Rect, time: Micros) -> Option<Quad> {
    if gid.is_empty() {
        return None;
    }
    let sprite = TileSprite::at_time(map, gid, animation_millis(time));
    let quad = sprite.quad_in_box(area, map.grid.orientation);
    Some(quad.with_picture(quad.picture.cloned()))
}
