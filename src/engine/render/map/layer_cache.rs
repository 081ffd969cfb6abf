//! Several layers flattened into one picture that wraps around as the view scrolls.
//!
//! The picture is cut into square blocks. A block of the map always lands in the same slot, so scrolling repaints only
//! the blocks that come into view, and an animated tile only the block that it is in.

use std::sync::Arc;

use glam::{DVec2, I64Vec2, i64vec2};

use super::pass::{PaintResult, PassTarget, RenderPass};
use super::tile_animation::TimeSpan;
use super::viewport::Viewport;
use crate::base::{Color, IVec2, PixelRect, Rect, ivec2};
use crate::content::model::map::BlendMode;
use crate::content::model::picture::{Picture, Pixel};
use crate::engine::render::{Canvas, DrawList, Quad};

/// The side of a block in pixels.
const BLOCK_SIDE: i32 = 64;
/// A view is kept this near to the map's origin, so that its pixels can be counted without overflow.
const MAX_COORDINATE: f64 = 1e15;

/// What the cache is asked to show.
#[derive(Clone, Copy)]
pub(crate) struct CacheRequest {
    pub viewport: Viewport,
    /// The time of the tiles' animations.
    pub millis: u64,
    /// The colour that the layers are painted on.
    pub background: Color,
}

/// The flattened picture, and what each of its blocks holds.
pub(crate) struct LayerCache {
    picture: Arc<Picture>,
    /// Row by row, as the blocks lie in the picture.
    slots: Vec<CacheSlot>,
    /// The scale that the slots were painted at.
    scale: f64,
    /// The background that they were painted on.
    background: Color,
}

#[derive(Clone, Default)]
struct CacheSlot {
    /// The block of the map that it holds.
    block: I64Vec2,
    /// The time during which its pixels are right. It is empty for a slot that has not been painted.
    valid_during: TimeSpan,
    coverage: BlockCoverage,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum BlockCoverage {
    #[default]
    Clear,
    Partial,
    Opaque,
}

/// The blocks of the map that a viewport touches.
struct VisibleBlocks {
    /// The viewport's top left, in whole pixels.
    corner: I64Vec2,
    first: I64Vec2,
    last: I64Vec2,
}

impl VisibleBlocks {
    fn new(viewport: &Viewport) -> Self {
        let limit = DVec2::splat(MAX_COORDINATE);
        let corner = viewport.corner.clamp(-limit, limit).as_i64vec2();
        let last_pixel = corner + viewport.size.as_i64vec2() - 1;
        let block_size = I64Vec2::splat(BLOCK_SIDE.into());
        Self {
            corner,
            first: corner.div_euclid(block_size),
            last: last_pixel.div_euclid(block_size),
        }
    }
}

impl LayerCache {
    /// An empty cache that is large enough for a viewport of `size`.
    pub(crate) fn new(size: IVec2) -> Self {
        let blocks = blocks_needed(size);
        Self {
            picture: Arc::new(Picture::new(blocks * BLOCK_SIDE)),
            slots: vec![CacheSlot::default(); blocks.element_product() as usize],
            scale: 0.0,
            background: Color::CLEAR,
        }
    }

    /// Calls `paint` for each block in the viewport that is out of date.
    pub(crate) fn update(
        &mut self,
        request: CacheRequest,
        paint: impl Fn(&mut RenderPass) -> PaintResult,
    ) {
        let viewport = request.viewport;
        let is_too_small = blocks_needed(viewport.size)
            .cmpgt(self.size_in_blocks())
            .any();
        if is_too_small {
            *self = Self::new(viewport.size);
        }
        if self.scale != viewport.scale || self.background != request.background {
            self.scale = viewport.scale;
            self.background = request.background;
            self.slots.fill(CacheSlot::default());
        }
        let visible = VisibleBlocks::new(&viewport);
        for y in visible.first.y..=visible.last.y {
            for x in visible.first.x..=visible.last.x {
                self.update_block(i64vec2(x, y), request.millis, &paint);
            }
        }
    }

    /// Adds the quads that show `viewport`, for which the cache has been updated.
    pub(crate) fn draw(&self, viewport: &Viewport, blend: BlendMode, list: &mut DrawList) {
        let visible = VisibleBlocks::new(viewport);
        for y in visible.first.y..=visible.last.y {
            let mut x = visible.first.x;
            while x <= visible.last.x {
                let block = i64vec2(x, y);
                let slot = self.slot_position(block);
                let coverage = self.slots[self.slot_index(slot)].coverage;
                let run_length = self.run_length(slot, visible.last.x - x + 1);
                if coverage != BlockCoverage::Clear {
                    let source =
                        PixelRect::at(slot * BLOCK_SIDE, ivec2(run_length, 1) * BLOCK_SIDE);
                    let corner = block * i64::from(BLOCK_SIDE) - visible.corner;
                    let destination = Rect::at(corner.as_vec2(), source.size().as_vec2());
                    let mut quad = Quad::new(&self.picture, source, destination).blended(blend);
                    quad.opaque = coverage == BlockCoverage::Opaque;
                    list.push(quad);
                }
                x += i64::from(run_length);
            }
        }
    }

    /// How many slots from `start` rightwards have the same coverage, and so can share one quad.
    fn run_length(&self, start: IVec2, max_length: i64) -> i32 {
        let slots_until_wrap = self.size_in_blocks().x - start.x;
        let max_length = max_length.min(slots_until_wrap.into()) as usize;
        let slots = &self.slots[self.slot_index(start)..][..max_length];
        let coverage = slots[0].coverage;
        let run = slots.iter().take_while(|slot| slot.coverage == coverage);
        run.count() as i32
    }

    fn update_block(
        &mut self,
        block: I64Vec2,
        millis: u64,
        paint: impl Fn(&mut RenderPass) -> PaintResult,
    ) {
        let position = self.slot_position(block);
        let index = self.slot_index(position);
        let slot = &mut self.slots[index];
        if slot.block == block && slot.valid_during.contains(&millis) {
            return;
        }
        // This copies the picture only if an earlier frame still shows it.
        let picture = Arc::make_mut(&mut self.picture);
        let stride = picture.size().x as usize;
        let corner = position * BLOCK_SIDE;
        let first_pixel = corner.y as usize * stride + corner.x as usize;
        let pixels = &mut picture.pixels_mut()[first_pixel..];

        let viewport = Viewport {
            corner: (block * i64::from(BLOCK_SIDE)).as_dvec2(),
            size: IVec2::splat(BLOCK_SIDE),
            scale: self.scale,
        };
        let mut canvas = Canvas::from_pixels(pixels, stride, viewport.size);
        canvas.clear(self.background);
        let mut pass = RenderPass::new(viewport, millis, PassTarget::Canvas(&mut canvas));
        // A block that is too much work shows as much as was painted.
        _ = paint(&mut pass);

        slot.block = block;
        slot.valid_during = pass.valid_during;
        slot.coverage = if self.background.a == 255 {
            BlockCoverage::Opaque
        } else {
            measure_coverage(pixels, stride)
        };
    }

    fn size_in_blocks(&self) -> IVec2 {
        self.picture.size() / BLOCK_SIDE
    }

    /// The column and row of the slot that holds a block of the map.
    fn slot_position(&self, block: I64Vec2) -> IVec2 {
        block
            .rem_euclid(self.size_in_blocks().as_i64vec2())
            .as_ivec2()
    }

    fn slot_index(&self, position: IVec2) -> usize {
        (position.y * self.size_in_blocks().x + position.x) as usize
    }
}

/// The most blocks that a viewport of `size` can touch.
fn blocks_needed(size: IVec2) -> IVec2 {
    (size.max(IVec2::ONE) + (BLOCK_SIDE - 2)) / BLOCK_SIDE + 1
}

/// The coverage of the block at the start of `pixels`.
fn measure_coverage(pixels: &[Pixel], stride: usize) -> BlockCoverage {
    let mut bits_in_all = Pixel::MAX;
    let mut bits_in_any = 0;
    for row in pixels.chunks(stride).take(BLOCK_SIDE as usize) {
        for pixel in &row[..BLOCK_SIDE as usize] {
            bits_in_all &= pixel;
            bits_in_any |= pixel;
        }
    }
    if bits_in_all >> 24 == 255 {
        BlockCoverage::Opaque
    } else if bits_in_any == 0 {
        BlockCoverage::Clear
    } else {
        BlockCoverage::Partial
    }
}
