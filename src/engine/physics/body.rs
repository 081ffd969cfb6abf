//! The pixel mover. A body only ever steps onto free pixels, so it cannot tunnel or end up in a wall.

use glam::BVec2;

use super::{Surface, Surroundings};
use crate::base::{IVec2, PixelRect, Vec2, ivec2};

const GROUND: Surface = Surface::SOLID
    .union(Surface::ONE_WAY)
    .union(Surface::LADDER);
/// Bounds the work of one move, whatever speed a file asks for.
const LONGEST_MOVE: f32 = 4096.0;
/// The steepest slope that can be walked, in pixels up for each pixel along.
const STEEPEST: i32 = 2;

/// A box on whole pixels that carries the fraction of each move over to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Body {
    /// Where it is.
    pub area: PixelRect,
    /// Movement still owed, under a pixel each way.
    pub remainder: Vec2,
}

impl Body {
    /// A body of `size` with the middle of its bottom edge at `feet`.
    pub fn standing(feet: Vec2, size: IVec2) -> Self {
        let corner = (feet - size.as_vec2() * Vec2::new(0.5, 1.0)).round();
        let corner = corner
            .as_ivec2()
            .clamp(IVec2::splat(-(1 << 27)), IVec2::splat(1 << 27));
        Self {
            area: PixelRect::at(corner, size),
            remainder: Vec2::ZERO,
        }
    }

    /// The middle of its bottom edge.
    pub fn feet(&self) -> Vec2 {
        self.area.to_rect().feet()
    }

    fn whole_pixels(&mut self, axis: usize, distance: f32) -> i32 {
        let owed = self.remainder[axis]
            + if distance.is_nan() {
                0.0
            } else {
                distance.clamp(-LONGEST_MOVE, LONGEST_MOVE)
            };
        let pixels = (owed + 0.5_f32.copysign(owed)) as i32;
        self.remainder[axis] = owed - pixels as f32;
        pixels
    }

    fn step(&mut self, around: &Surroundings<'_>, by: IVec2) -> bool {
        let free = around.is_free(self.area.moved(by));
        if free {
            self.area = self.area.moved(by);
        }
        free
    }

    /// Goes all the way at once if none of `obstacles` lies anywhere on the way.
    fn leap(&mut self, around: &Surroundings<'_>, by: IVec2, obstacles: Surface) -> bool {
        let clear =
            by == IVec2::ZERO || !around.touches(self.area.union(self.area.moved(by)), obstacles);
        if clear {
            self.area = self.area.moved(by);
        }
        clear
    }

    /// Moves sideways, over bumps of up to `stride` pixels and up slopes; if `grounded`, down them too.
    /// Returns whether a wall stopped it.
    pub fn walk(
        &mut self,
        around: &Surroundings<'_>,
        distance: f32,
        stride: i32,
        grounded: bool,
    ) -> bool {
        let pixels = self.whole_pixels(0, distance);
        let (start, way) = (self.area, pixels.signum());
        if self.leap(around, ivec2(pixels, 0), Surface::SOLID | Surface::ONE_WAY) {
            if pixels == 0 || !grounded || around.has_footing(self.area) {
                return false;
            }
            self.area = start;
        }
        for _ in 0..pixels.abs() {
            if !self.step(around, ivec2(way, 0)) && !self.step_up(around, way, stride) {
                self.remainder.x = 0.0;
                return true;
            }
            if grounded {
                self.follow_ground(around, stride);
            }
        }
        false
    }

    fn step_up(&mut self, around: &Surroundings<'_>, way: i32, stride: i32) -> bool {
        let free =
            |along: i32, rise: i32| around.is_free(self.area.moved(ivec2(along * way, -rise)));
        if !free(1, stride) && !(1..=STEEPEST).any(|rise| free(1, rise)) {
            return false;
        }
        let rise = (1..=stride.max(STEEPEST))
            .take_while(|rise| free(0, *rise))
            .find(|rise| free(1, *rise));
        // A bump has a flat top; a cliff that only leans a little has none.
        let rise = rise.filter(|rise| *rise <= STEEPEST || free(1 + rise / STEEPEST, rise + 1));
        rise.is_some_and(|rise| self.step(around, ivec2(way, -rise)))
    }

    fn follow_ground(&mut self, around: &Surroundings<'_>, stride: i32) {
        let area = self.area;
        let shifted = |down: i32| area.moved(ivec2(0, down));
        let up_a_ledge = (-STEEPEST..0)
            .find(|up| around.has_ledge_under(shifted(*up)) && around.is_free(shifted(*up)));
        let ground = up_a_ledge
            .or_else(|| (0..=stride.max(STEEPEST)).find(|down| around.has_footing(shifted(*down))));
        self.area = shifted(ground.unwrap_or(0));
    }

    /// Moves down until it has footing, or up until a ceiling, whose corner it slips round if that is
    /// within `slip` pixels. Returns whether it was stopped.
    pub fn fall(&mut self, around: &Surroundings<'_>, distance: f32, slip: i32) -> bool {
        let pixels = self.whole_pixels(1, distance);
        let stopped = !self.leap(
            around,
            ivec2(0, pixels),
            if pixels > 0 { GROUND } else { Surface::SOLID },
        ) && !(0..pixels.abs()).all(|_| match pixels > 0 {
            true => !around.has_footing(self.area) && self.step(around, IVec2::Y),
            false => {
                self.step(around, IVec2::NEG_Y)
                    || self
                        .way_round(around, IVec2::NEG_Y, slip)
                        .is_some_and(|by| self.step(around, by - IVec2::Y))
            }
        });
        if stopped {
            self.remainder.y = 0.0;
        }
        stopped
    }

    /// The shortest sidestep, of up to `slip` pixels, after which the step `ahead` is free.
    fn way_round(&self, around: &Surroundings<'_>, ahead: IVec2, slip: i32) -> Option<IVec2> {
        let mut sides = [Some(ahead.perp()), Some(-ahead.perp())];
        for reach in 1..=slip {
            for side in &mut sides {
                *side = side.filter(|side| around.is_free(self.area.moved(*side * reach)));
                if let Some(side) =
                    side.filter(|side| around.is_free(self.area.moved(*side * reach + ahead)))
                {
                    return Some(side * reach);
                }
            }
        }
        None
    }

    /// Moves with no regard for ledges, along walls, and round corners within `slip` pixels.
    pub fn glide(&mut self, around: &Surroundings<'_>, by: Vec2, slip: i32) -> BVec2 {
        let pixels = ivec2(self.whole_pixels(0, by.x), self.whole_pixels(1, by.y));
        let mut stopped = BVec2::FALSE;
        if self.leap(around, pixels, Surface::SOLID) {
            return stopped;
        }
        // The axes take turns, so that a diagonal move follows a diagonal corridor.
        let turns = pixels.abs().max_element();
        for turn in 0..turns {
            for axis in (0..2).filter(|axis| turn < pixels[*axis].abs()) {
                let ahead = IVec2::AXES[axis] * pixels[axis].signum();
                if !self.step(around, ahead) && (slip == 0 || !self.slide(around, ahead, by, slip))
                {
                    stopped.set(axis, true);
                }
            }
        }
        stopped
    }

    fn slide(&mut self, around: &Surroundings<'_>, ahead: IVec2, wish: Vec2, slip: i32) -> bool {
        let Some(sidestep) = self.way_round(around, ahead, slip) else {
            return false;
        };
        let side = sidestep.signum();
        if side.as_vec2().dot(wish) < 0.0 {
            // Against the wish: worth it only along a slanted wall that gains more than it gives up.
            let along = ahead * STEEPEST + side;
            return sidestep == side && along.as_vec2().dot(wish) > 0.0 && self.step(around, along);
        }
        self.step(around, if sidestep == side { side + ahead } else { side })
    }

    /// Goes along with the block that it stands on, or that has risen through its feet, as far as walls allow.
    pub fn ride(&mut self, around: &Surroundings<'_>) {
        let soles = PixelRect::new(self.area.x, self.area.bottom(), self.area.w, 1);
        let carrier = around
            .blocks
            .iter()
            .filter(|block| block.moved != IVec2::ZERO)
            .find(|block| {
                let before = block.area.moved(-block.moved);
                let top = before.y.min(block.area.y);
                PixelRect::new(before.x, top, before.w, before.y - top + 1).overlaps(soles)
            });
        let Some(carrier) = carrier else { return };
        let owed = std::mem::take(&mut self.remainder);
        let lift = (carrier.area.y - soles.y) as f32;
        self.fall(around, lift.min(0.0), 0);
        self.walk(around, carrier.moved.x as f32, 0, false);
        self.fall(around, lift.max(0.0), 0);
        self.remainder = owed;
    }
}
