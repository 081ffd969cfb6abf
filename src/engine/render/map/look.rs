//! How one tile looks at one moment: its animation frame, and its picture's place in a box.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_3};
use std::ops::Range;
use std::sync::Arc;

use crate::base::{IVec2, Micros, PixelRect, Rect, Vec2};
use crate::content::model::map::{
    AnimationFrame, FillMode, Gid, Grid, Image, Map, Orientation, RenderSize, Tile,
};
use crate::content::model::picture::Picture;
use crate::engine::render::Quad;

/// A span of milliseconds on the clock that animates tiles.
pub type Span = Range<u64>;
/// How long a still tile keeps its look.
pub const ALWAYS: Span = 0..u64::MAX;
/// Frames are stretched to one box, so they differ in reach only by their share of the tileset's offset.
const MEASURED_FRAMES: usize = 16;

/// A tile's picture at one moment.
pub struct Look<'a> {
    /// The number of the tile that shows, with the flips of the one that was placed.
    pub gid: Gid,
    /// When it looks like this.
    pub lasts: Span,
    /// How many frames had to be looked through to find it.
    pub frames: usize,
    /// The placed tile's own size; none if it takes the grid's.
    size: Option<IVec2>,
    picture: &'a Arc<Picture>,
    source: PixelRect,
    shown_size: IVec2,
    offset: IVec2,
    keeps_aspect: bool,
}

impl<'a> Look<'a> {
    /// A tile that no tileset has looks like the placeholder.
    #[inline]
    pub fn of(map: &'a Map, gid: Gid, millis: u64) -> Self {
        let Some(placed) = map.tile(gid) else {
            return Self::placeholder(gid);
        };
        match frame_at(placed.animation(), millis) {
            None => Self::showing(gid, &placed, &placed),
            Some((id, lasts)) => Self {
                lasts,
                frames: placed.animation().len(),
                ..Self::of_frame(gid, &placed, id)
            },
        }
    }

    /// The looks that decide how much room a tile needs: its own, and those of the start of its animation.
    pub fn all_of(map: &'a Map, gid: Gid) -> impl Iterator<Item = Self> {
        let placed = map.tile(gid);
        let own = placed.map_or_else(
            || Self::placeholder(gid),
            |placed| Self::showing(gid, &placed, &placed),
        );
        let frames = placed.into_iter().flat_map(move |placed| {
            placed
                .animation()
                .iter()
                .take(MEASURED_FRAMES)
                .map(move |frame| Self::of_frame(gid, &placed, frame.tile))
        });
        [own].into_iter().chain(frames)
    }

    /// The placed tile while it shows the tile `id` of its tileset.
    fn of_frame(gid: Gid, placed: &Tile<'a>, id: u32) -> Self {
        let gid = gid.with_number(placed.tileset.first_gid.wrapping_add(id));
        match placed.tileset.tile(id) {
            Some(shown) => Self::showing(gid, placed, &shown),
            None => Self {
                size: Some(placed.size),
                ..Self::placeholder(gid)
            },
        }
    }

    #[inline]
    fn showing(gid: Gid, placed: &Tile<'a>, shown: &Tile<'a>) -> Self {
        let tileset = placed.tileset;
        Self {
            gid,
            lasts: ALWAYS,
            frames: 0,
            size: (tileset.render_size == RenderSize::Tile).then_some(placed.size),
            picture: shown.picture,
            source: shown.source,
            shown_size: shown.size.max(IVec2::ONE),
            offset: tileset.tile_offset,
            keeps_aspect: tileset.fill_mode == FillMode::PreserveAspectFit,
        }
    }

    /// The box with a red cross that stands for a tile that is not there.
    fn placeholder(gid: Gid) -> Self {
        let picture = Image::placeholder();
        Self {
            gid: gid.with_number(0),
            lasts: ALWAYS,
            frames: 0,
            size: None,
            picture,
            source: picture.bounds(),
            shown_size: picture.size(),
            offset: IVec2::ZERO,
            keeps_aspect: false,
        }
    }

    /// The quad that draws it in a cell, measured from the cell's anchor.
    #[inline]
    pub fn in_cell(&self, grid: &Grid) -> Quad<&'a Arc<Picture>> {
        let size = self.size.unwrap_or(grid.tile_size).as_vec2();
        self.in_box(Rect::new(0.0, -size.y, size.x, size.y), grid.orientation)
    }

    /// The quad that draws it in a box.
    #[inline]
    pub fn in_box(&self, area: Rect, orientation: Orientation) -> Quad<&'a Arc<Picture>> {
        let (mut size, mut scale) = (area.size(), area.size() / self.shown_size.as_vec2());
        if self.keeps_aspect {
            scale = Vec2::splat(scale.min_element());
            size = self.shown_size.as_vec2() * scale;
        }
        let destination = Rect::around(area.center() + self.offset.as_vec2() * scale, size);
        let quad = Quad::from_picture(self.picture, self.source, destination);
        let has = |flag| self.gid.has(flag);
        let (flip_x, flip_y) = (has(Gid::FLIP_X), has(Gid::FLIP_Y));
        if orientation == Orientation::Hexagonal {
            let sixths = u8::from(has(Gid::DIAGONAL)) + 2 * u8::from(has(Gid::TURN_120));
            quad.flipped(flip_x, flip_y)
                .rotated(f32::from(sixths) * FRAC_PI_3)
        } else if has(Gid::DIAGONAL) {
            // Swapping x and y is a mirror and a quarter turn. The box's bottom-left corner stays where it is.
            let destination = destination.moved(Vec2::splat((area.h - area.w) / 2.0));
            Quad {
                destination,
                ..quad
            }
            .flipped(flip_y, !flip_x)
            .rotated(FRAC_PI_2)
        } else {
            quad.flipped(flip_x, flip_y)
        }
    }
}

/// The quad that draws a tile in `area` at `time`, flipped and animated as a tile object is. None for an empty one.
pub fn tile_quad(map: &Map, gid: Gid, area: Rect, time: Micros) -> Option<Quad> {
    (!gid.is_empty()).then(|| {
        let quad = Look::of(map, gid, millis_of(time)).in_box(area, map.grid.orientation);
        quad.with_picture(quad.picture.cloned())
    })
}

/// A time on the clock that animates tiles.
pub fn millis_of(time: Micros) -> u64 {
    time.0.max(0) as u64 / 1000
}

/// The id of the tile that an animation shows, and for how long; none if there is no animation.
fn frame_at(frames: &[AnimationFrame], millis: u64) -> Option<(u32, Span)> {
    let period: u64 = frames.iter().map(|frame| u64::from(frame.millis)).sum();
    // Tiled moves on only once a frame's duration is exceeded, and stops for good at a frame that has none.
    let stops = frames.iter().any(|frame| frame.millis == 0);
    let mut start = if stops {
        0
    } else {
        millis.saturating_sub(1).checked_div(period)? * period
    };
    frames.iter().find_map(|frame| {
        let end = if frame.millis == 0 {
            u64::MAX - 1
        } else {
            start + u64::from(frame.millis)
        };
        let lasts = start + u64::from(start > 0)..end + 1;
        start = end;
        (millis <= end).then_some((frame.tile, lasts))
    })
}
