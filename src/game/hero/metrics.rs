//! The hero's size and pace, fitted to a map's tiles.

use super::HeroStats;
use crate::base::{IVec2, PixelRect, Vec2, vec2};
use crate::engine::physics::Body;
use crate::game::rules::View;

/// The tile side that the art and every length in the rules are made for.
const REFERENCE_TILE: f32 = 16.0;
const SIDE_BODY: Vec2 = vec2(10.0, 14.0);
/// From above only the footprint collides, so the head may overlap the wall behind it.
const TOP_BODY: Vec2 = vec2(10.0, 8.0);

const SHIP_BODY: Vec2 = vec2(22.0, 26.0);
const MIN_STRETCH: Vec2 = Vec2::splat(0.25);
const MAX_STRETCH: Vec2 = Vec2::splat(64.0);
/// From the side, one axis is stretched at most this many times as much as the other.
const MAX_ASPECT: f32 = 2.0;
/// How much of an isometric corridor's width the hero's box fills.
const CORRIDOR_SHARE: f32 = 0.85;

/// How large and how quick the hero is in one map.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HeroMetrics {
    /// Whether it falls.
    pub view: View,
    /// The size of sprites, relative to 16 px tiles.
    pub scale: f32,
    /// What lengths and speeds along each axis are multiplied by; unequal on tiles that are not square.
    pub stretch: Vec2,
    /// The box that collides.
    pub body: IVec2,
    /// The unit vector that down and right together move along.
    pub diagonal: Vec2,
    /// Free flight: quicker, drifting, and shown as the ship.
    pub flight: bool,
    /// Its pace, its hearts and its moves.
    pub stats: HeroStats,
}

impl HeroMetrics {
    /// For rectangular or hexagonal tiles of `tile` pixels.
    pub fn new(view: View, tile: Vec2) -> Self {
        let tile_stretch = (tile / REFERENCE_TILE).max(MIN_STRETCH).min(MAX_STRETCH);
        let scale = tile_stretch.min_element();
        let stretch = match view {
            View::Side => tile_stretch.min(Vec2::splat(scale * MAX_ASPECT)),
            View::Top => Vec2::splat(scale),
        };
        let body = match view {
            View::Side => SIDE_BODY,
            View::Top => TOP_BODY,
        };
        Self {
            view,
            scale,
            stretch,
            body: (body * scale).as_ivec2(),
            diagonal: Vec2::ONE.normalize(),
            flight: false,
            stats: HeroStats::DEFAULT,
        }
    }

    /// For diamonds of `tile` pixels: it fits a corridor one cell wide, and diagonals follow the grid.
    pub fn isometric(view: View, tile: Vec2) -> Self {
        let fitting_tile = CORRIDOR_SHARE * REFERENCE_TILE / (TOP_BODY / tile).element_sum();
        let diagonal = tile.normalize_or(Vec2::ONE.normalize());
        Self {
            diagonal,
            ..Self::new(view, Vec2::splat(fitting_tile.min(tile.min_element())))
        }
    }

    /// The same hero in free flight, with the ship's box.
    pub fn flying(self) -> Self {
        Self {
            flight: true,
            body: (SHIP_BODY * self.scale).as_ivec2(),
            ..self
        }
    }

    /// The same hero with a box of `size` pixels on 16 px tiles.
    pub(crate) fn with_hit_box(self, size: IVec2) -> Self {
        let scaled = (size.as_vec2() * self.scale).round().as_ivec2();
        Self {
            body: scaled.max(IVec2::ONE),
            ..self
        }
    }

    /// The hero's box with its feet at `feet`.
    pub fn body_at(&self, feet: Vec2) -> PixelRect {
        Body::standing(feet, self.body).area
    }

    /// A length that is `length` pixels on 16 px tiles, in this map's whole pixels; at least 1.
    pub fn pixels(&self, length: f32) -> i32 {
        ((length * self.scale).round() as i32).max(1)
    }
}
