//! One run of the painter: which viewport it paints, at what time, and where the quads go.
//!
//! A pass also counts its work and gives up past a limit, because a few huge tiles on a fine grid could take hours.

use std::sync::Arc;

use glam::DVec2;

use super::tile_animation::{ALWAYS, TimeSpan};
use super::viewport::Viewport;
use crate::base::{Color, Rect, Vec2};
use crate::content::model::map::BlendMode;
use crate::content::model::picture::Picture;
use crate::engine::render::raster::Shading;
use crate::engine::render::{Canvas, DrawList, Quad};

/// How many times a pass may cover its own area.
pub(crate) const MAX_OVERDRAW: u64 = 1024;
/// A smaller viewport is allowed as much work as one of this many pixels.
const MIN_BUDGET_PIXELS: u64 = 64 * 64;
/// A draw list takes no more quads from a map once it has this many.
const MAX_QUADS: usize = 1 << 18;

/// The cost of looking at one frame of an animation. The unit of cost is one copied pixel.
pub(crate) const ANIMATION_FRAME_COST: u64 = 2;
/// The cost of looking at one cell.
pub(crate) const CELL_COST: u64 = 8;
/// The cost of placing one quad.
const QUAD_COST: u64 = 64;
/// The cost of a pixel that is tinted, rotated or in a blend mode.
const SHADED_PIXEL_COST: u64 = 8;

/// The pass has done all the work that it may, and has stopped before the end.
pub(crate) struct TooMuchOverdraw;

pub(crate) type PaintResult = Result<(), TooMuchOverdraw>;

/// Where a pass's quads go.
pub(crate) enum PassTarget<'a, 'pixels> {
    /// They are drawn at once.
    Canvas(&'a mut Canvas<'pixels>),
    /// They are added to a list, each with its depth.
    List(&'a mut DrawList),
}

/// The state of one run of the painter.
pub(crate) struct RenderPass<'a, 'pixels> {
    pub viewport: Viewport,
    /// The time of the tiles' animations.
    pub millis: u64,
    pub target: PassTarget<'a, 'pixels>,
    /// The opacity, tint and blend mode of what is being painted.
    pub shading: Shading,
    /// The time during which no tile that has been painted changes its animation frame.
    pub valid_during: TimeSpan,
    layer_opacity: f32,
    budget: u64,
}

impl<'a, 'pixels> RenderPass<'a, 'pixels> {
    pub(crate) fn new(viewport: Viewport, millis: u64, target: PassTarget<'a, 'pixels>) -> Self {
        let pixels = viewport.bounds().area().max(MIN_BUDGET_PIXELS);
        Self {
            viewport,
            millis,
            target,
            shading: Shading::PLAIN,
            valid_during: ALWAYS,
            layer_opacity: 1.0,
            budget: pixels.saturating_mul(MAX_OVERDRAW),
        }
    }

    /// Sets how the quads of the next layer are shaded.
    pub(crate) fn begin_layer(&mut self, opacity: f32, tint: Color, blend: BlendMode) {
        self.layer_opacity = opacity;
        self.shading.tint = tint;
        self.shading.blend = blend;
        self.set_object_opacity(1.0);
    }

    /// Sets the opacity of what is drawn from now on. It is multiplied by the layer's.
    pub(crate) fn set_object_opacity(&mut self, opacity: f32) {
        // Tiled's painter rounds down twice, which adds up to a visible difference where faint tiles overlap.
        let out_of_256 = (self.layer_opacity * opacity * 256.0) as u32;
        let out_of_255 = out_of_256.min(256) * 255 / 256;
        self.shading.color.a = out_of_255 as u8;
    }

    /// Takes `cost` from the budget.
    pub(crate) fn spend(&mut self, cost: u64) -> PaintResult {
        self.budget = self.budget.checked_sub(cost).ok_or(TooMuchOverdraw)?;
        Ok(())
    }

    /// Draws a quad whose destination is in map pixels from `origin`.
    ///
    /// The quad stays the same for the time `valid_during`. Its `depth` is the map y at which it stands.
    #[inline]
    pub(crate) fn draw(
        &mut self,
        mut quad: Quad<&Arc<Picture>>,
        origin: DVec2,
        valid_during: &TimeSpan,
        depth: f32,
    ) -> PaintResult {
        let map_min = origin + quad.destination.min().as_dvec2();
        let map_max = map_min + quad.destination.size().as_dvec2();
        let min = self.viewport.project(map_min);
        let max = self.viewport.project(map_max);
        quad.destination = Rect::at(min.as_vec2(), (max - min).as_vec2());

        let bounds = quad.bounds();
        let clipped_min = bounds.min().max(Vec2::ZERO);
        let clipped_max = bounds.max().min(self.viewport.size.as_vec2());
        let clipped_size = clipped_max - clipped_min;
        let is_visible = clipped_size.cmpgt(Vec2::ZERO).all();
        if !is_visible {
            return self.spend(QUAD_COST);
        }

        quad.tint = self.shading.tint;
        quad.blend = self.shading.blend;
        if self.shading.color.a != 255 {
            quad.color = quad.color.multiplied(self.shading.color);
        }
        self.valid_during.start = self.valid_during.start.max(valid_during.start);
        self.valid_during.end = self.valid_during.end.min(valid_during.end);
        let pixels = clipped_size.element_product() as u64;
        self.spend(QUAD_COST + pixels * cost_per_pixel(&quad))?;

        match &mut self.target {
            PassTarget::Canvas(canvas) => {
                let borrowed = quad.with_picture(quad.picture.map(Arc::as_ref));
                canvas.draw(&borrowed);
            }
            PassTarget::List(list) => {
                if list.len() >= MAX_QUADS {
                    return Err(TooMuchOverdraw);
                }
                list.set_depth(depth);
                list.push(quad.with_picture(quad.picture.cloned()));
            }
        }
        Ok(())
    }
}

fn cost_per_pixel<P>(quad: &Quad<P>) -> u64 {
    let is_plain =
        quad.blend == BlendMode::Normal && quad.tint == Color::WHITE && quad.rotation == 0.0;
    if is_plain { 1 } else { SHADED_PIXEL_COST }
}
