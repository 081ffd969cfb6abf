//! Several layers flattened into one picture that wraps around as the view scrolls.
//!
//! The picture is cut into blocks. A block of the map always lands in the same slot, so scrolling repaints only
//! the blocks that come into view, and an animated tile only the block that it is in.

use std::sync::Arc;

use glam::{DVec2, I64Vec2, i64vec2};

use super::look::Span;
use super::pass::{Output, Pass, Region};
use crate::base::{Color, IVec2, PixelRect, Rect, ivec2};
use crate::content::model::map::BlendMode;
use crate::content::model::picture::{Picture, Pixel};
use crate::engine::render::{Canvas, DrawList, Quad};

const BLOCK: i32 = 64;

/// What the cache is asked to show.
#[derive(Clone, Copy)]
pub struct Request {
    pub view: Region,
    pub millis: u64,
    /// What the layers are painted on.
    pub backing: Color,
    /// How the flattened picture mixes with what is behind it.
    pub blend: BlendMode,
}

pub struct ScrollCache {
    picture: Arc<Picture>,
    /// Row by row, as the blocks lie in the picture.
    slots: Vec<Slot>,
    /// The scale and backing that the slots were painted with.
    painted_with: (f64, Color),
}

#[derive(Clone, Default)]
struct Slot {
    /// The block of the map that it holds.
    block: I64Vec2,
    /// When that block looks like this; never, at first.
    lasts: Span,
    coverage: Coverage,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Coverage {
    #[default]
    Clear,
    Partial,
    Opaque,
}

impl ScrollCache {
    /// A cache with room for a view of `size`.
    pub fn new(size: IVec2) -> Self {
        let blocks = blocks_for(size);
        let slots = vec![Slot::default(); blocks.element_product() as usize];
        Self {
            picture: Arc::new(Picture::new(blocks * BLOCK)),
            slots,
            painted_with: (0.0, Color::CLEAR),
        }
    }

    /// Adds the quads that show the view, once `paint` has redone the blocks that are out of date.
    pub fn draw(&mut self, request: Request, list: &mut DrawList, paint: impl Fn(&mut Pass)) {
        let view = request.view;
        if blocks_for(view.size).cmpgt(self.blocks()).any() {
            *self = Self::new(view.size);
        }
        if self.painted_with != (view.scale, request.backing) {
            self.painted_with = (view.scale, request.backing);
            self.slots.fill(Slot::default());
        }
        let corner = view
            .corner
            .clamp(DVec2::splat(-1e15), DVec2::splat(1e15))
            .as_i64vec2();
        let block_of = |pixel: I64Vec2| pixel.div_euclid(I64Vec2::splat(BLOCK.into()));
        let (first, last) = (
            block_of(corner),
            block_of(corner + view.size.as_i64vec2() - 1),
        );
        for y in first.y..=last.y {
            for x in first.x..=last.x {
                self.refresh(i64vec2(x, y), request, &paint);
            }
        }
        for y in first.y..=last.y {
            let mut x = first.x;
            while x <= last.x {
                let (place, index) = self.slot_of(i64vec2(x, y));
                let coverage = self.slots[index].coverage;
                let most = (last.x - x + 1).min((self.blocks().x - place.x).into()) as usize;
                let run = self.slots[index..][..most]
                    .iter()
                    .take_while(|slot| slot.coverage == coverage)
                    .count();
                if coverage != Coverage::Clear {
                    let source = PixelRect::at(place * BLOCK, ivec2(run as i32, 1) * BLOCK);
                    let at = (i64vec2(x, y) * i64::from(BLOCK) - corner).as_vec2();
                    let quad =
                        Quad::new(&self.picture, source, Rect::at(at, source.size().as_vec2()));
                    list.push(
                        Quad {
                            opaque: coverage == Coverage::Opaque,
                            ..quad
                        }
                        .blended(request.blend),
                    );
                }
                x += run as i64;
            }
        }
    }

    fn refresh(&mut self, block: I64Vec2, request: Request, paint: impl Fn(&mut Pass)) {
        let (place, index) = self.slot_of(block);
        if self.slots[index].block == block && self.slots[index].lasts.contains(&request.millis) {
            return;
        }
        // This copies the picture only if an earlier frame still shows it.
        let picture = Arc::make_mut(&mut self.picture);
        let (stride, size) = (picture.size().x as usize, IVec2::splat(BLOCK));
        let pixels = &mut picture.pixels_mut()
            [(place.y * BLOCK) as usize * stride + (place.x * BLOCK) as usize..];
        let mut canvas = Canvas::from_pixels(pixels, stride, size);
        canvas.clear(request.backing);
        let region = Region {
            corner: (block * i64::from(BLOCK)).as_dvec2(),
            size,
            scale: request.view.scale,
        };
        let mut pass = Pass::new(region, request.millis, Output::Canvas(&mut canvas));
        paint(&mut pass);
        let lasts = pass.lasts;
        let coverage = if request.backing.a == 255 {
            Coverage::Opaque
        } else {
            coverage_of(pixels, stride)
        };
        self.slots[index] = Slot {
            block,
            lasts,
            coverage,
        };
    }

    fn blocks(&self) -> IVec2 {
        self.picture.size() / BLOCK
    }

    /// Where in the picture a block of the map goes, in blocks and as an index.
    fn slot_of(&self, block: I64Vec2) -> (IVec2, usize) {
        let place = block.rem_euclid(self.blocks().as_i64vec2()).as_ivec2();
        (place, (place.y * self.blocks().x + place.x) as usize)
    }
}

/// The most blocks that a view of `size` can touch.
fn blocks_for(size: IVec2) -> IVec2 {
    (size.max(IVec2::ONE) + (BLOCK - 2)) / BLOCK + 1
}

fn coverage_of(pixels: &[Pixel], stride: usize) -> Coverage {
    let rows = pixels
        .chunks(stride)
        .take(BLOCK as usize)
        .map(|row| &row[..BLOCK as usize]);
    let (all, any) = rows.flatten().fold((Pixel::MAX, 0), |(all, any), pixel| {
        (all & pixel, any | pixel)
    });
    match (all >> 24, any) {
        (255, _) => Coverage::Opaque,
        (_, 0) => Coverage::Clear,
        _ => Coverage::Partial,
    }
}
