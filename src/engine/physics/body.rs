//! Moves a box through the level, pixel by pixel. It only steps onto free pixels, so it cannot tunnel through a wall.

use glam::BVec2;

use super::{Block, KnownStretch, Surface, Surroundings};
use crate::base::{IVec2, PixelRect, TICK_SECONDS, Vec2, ivec2, vec2};

const X_AXIS: usize = 0;
const Y_AXIS: usize = 1;
/// All that a body can land on.
const GROUND: Surface = Surface::SOLID
    .union(Surface::ONE_WAY)
    .union(Surface::LADDER);
/// Limits the work of one move, whatever speed a file asks for.
const MAX_MOVE: f32 = 4096.0;
/// The steepest slope that can be walked, in pixels up for each pixel along.
const MAX_SLOPE: i32 = 2;
/// A body starts no further from the origin than this, so that its coordinates cannot overflow.
const MAX_POSITION: IVec2 = IVec2::splat(1 << 27);

/// A box on whole pixels that carries the fraction of each move over to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Body {
    /// Where it is.
    pub area: PixelRect,
    /// The part of past moves that has not been made yet: less than a pixel on each axis.
    pub remainder: Vec2,
}

impl Body {
    /// A body of `size` with the middle of its bottom edge at `feet`.
    #[inline]
    pub fn standing(feet: Vec2, size: IVec2) -> Self {
        let corner = feet - size.as_vec2() * vec2(0.5, 1.0);
        let corner = round(corner).clamp(-MAX_POSITION, MAX_POSITION);
        Self {
            area: PixelRect::at(corner, size),
            remainder: Vec2::ZERO,
        }
    }

    /// The middle of its bottom edge.
    pub fn feet(&self) -> Vec2 {
        self.area.to_rect().feet()
    }

    /// The row of pixels right under it.
    pub fn soles(&self) -> PixelRect {
        PixelRect::new(self.area.x, self.area.bottom(), self.area.w, 1)
    }

    /// The pixel in its middle.
    pub fn middle(&self) -> PixelRect {
        PixelRect::at(self.area.min() + self.area.size() / 2, IVec2::ONE)
    }

    /// Moves sideways, up slopes and over bumps of up to `step_height` pixels. If `grounded`, it follows the
    /// ground down them too. Returns whether a wall stopped it.
    pub fn walk(
        &mut self,
        around: &Surroundings<'_>,
        distance: f32,
        step_height: i32,
        grounded: bool,
    ) -> bool {
        let pixels = self.take_whole_pixels(X_AXIS, distance);
        let offset = ivec2(pixels, 0);
        if self.is_path_clear(around, offset, Surface::SOLID | Surface::ONE_WAY) {
            let end = self.area.moved(offset);
            let leaves_ground = pixels != 0 && grounded && !around.has_footing(end);
            if !leaves_ground {
                self.area = end;
                return false;
            }
        }

        let direction = pixels.signum();
        for _ in 0..pixels.abs() {
            let Some(step) = self.walking_step(around, direction, step_height) else {
                self.remainder.x = 0.0;
                return true;
            };
            self.area = self.area.moved(step);
            if grounded {
                self.snap_to_ground(around, step_height);
            }
        }
        false
    }

    /// A quicker [`Self::walk`] for a step along open, level ground with no blocks near, which ends on that ground.
    /// For any other step it does nothing, and returns false. `floor` remembers where the ground is like that.
    #[inline]
    pub(crate) fn walk_on_open_floor(
        &mut self,
        around: &Surroundings<'_>,
        distance: f32,
        floor: &mut KnownStretch,
    ) -> bool {
        let mut after = *self;
        let pixels = after.take_whole_pixels(X_AXIS, distance);
        after.area.x = after.area.x.saturating_add(pixels);
        // A longer step could pass over something that neither of its ends touches.
        if pixels.abs() > self.area.w || !around.blocks.is_empty() {
            return false;
        }
        for area in [self.area, after.area] {
            let is_open_floor = || {
                !around.touches(area, Surface::SOLID | Surface::ONE_WAY) && around.has_footing(area)
            };
            if !floor.holds(area, is_open_floor) {
                return false;
            }
        }
        *self = after;
        true
    }

    /// The step that goes one pixel along, level or uphill. `None` at a wall.
    fn walking_step(
        &self,
        around: &Surroundings<'_>,
        direction: i32,
        step_height: i32,
    ) -> Option<IVec2> {
        let offset = |along: i32, rise: i32| ivec2(along * direction, -rise);
        let fits = |along: i32, rise: i32| self.fits_at(around, offset(along, rise));
        if fits(1, 0) {
            return Some(offset(1, 0));
        }
        let is_wall = !fits(1, step_height) && !(1..=MAX_SLOPE).any(|rise| fits(1, rise));
        if is_wall {
            return None;
        }
        for rise in 1..=step_height.max(MAX_SLOPE) {
            let has_headroom = fits(0, rise);
            if !has_headroom {
                return None;
            }
            if fits(1, rise) {
                // A bump has a flat top. A cliff that only leans a little has none, and must not be climbed.
                let is_walkable = rise <= MAX_SLOPE || fits(1 + rise / MAX_SLOPE, rise + 1);
                return is_walkable.then_some(offset(1, rise));
            }
        }
        None
    }

    /// Goes up onto a one-way slope, or else down to ground that is within a step.
    fn snap_to_ground(&mut self, around: &Surroundings<'_>, step_height: i32) {
        for offset in -MAX_SLOPE..0 {
            let raised = self.area.moved(ivec2(0, offset));
            if around.has_ledge_under(raised) && around.is_free(raised) {
                self.area = raised;
                return;
            }
        }
        for offset in 0..=step_height.max(MAX_SLOPE) {
            let lowered = self.area.moved(ivec2(0, offset));
            if around.has_footing(lowered) {
                self.area = lowered;
                return;
            }
        }
    }

    /// Moves down until it stands on something or, for a negative `distance`, up until it hits a ceiling.
    /// Returns whether it was stopped.
    ///
    /// A body that only clips a ceiling's corner is moved aside by up to `corner_correction` pixels.
    pub fn fall(
        &mut self,
        around: &Surroundings<'_>,
        distance: f32,
        corner_correction: i32,
    ) -> bool {
        let pixels = self.take_whole_pixels(Y_AXIS, distance);
        let offset = ivec2(0, pixels);
        let obstacles = if pixels > 0 { GROUND } else { Surface::SOLID };
        if self.is_path_clear(around, offset, obstacles) {
            self.area = self.area.moved(offset);
            return false;
        }

        for _ in 0..pixels.abs() {
            let step = if pixels > 0 {
                self.falling_step(around)
            } else {
                self.rising_step(around, corner_correction)
            };
            let Some(step) = step else {
                self.remainder.y = 0.0;
                return true;
            };
            self.area = self.area.moved(step);
        }
        false
    }

    /// The step that goes one pixel down. `None` on the ground.
    fn falling_step(&self, around: &Surroundings<'_>) -> Option<IVec2> {
        if around.has_footing(self.area) {
            return None;
        }
        Some(IVec2::Y)
    }

    /// The step that goes one pixel up, straight or round a corner. `None` under a ceiling.
    fn rising_step(&self, around: &Surroundings<'_>, corner_correction: i32) -> Option<IVec2> {
        let up = IVec2::NEG_Y;
        if self.fits_at(around, up) {
            return Some(up);
        }
        let sidestep = self.find_sidestep(around, up, corner_correction)?;
        Some(sidestep + up)
    }

    /// Moves in any direction, as in flight or in a view from above. Only solids stop it, and it slides along them
    /// and round corners that it clips by up to `corner_correction` pixels. Returns the axes on which it was stopped.
    pub fn glide(
        &mut self,
        around: &Surroundings<'_>,
        motion: Vec2,
        corner_correction: i32,
    ) -> BVec2 {
        let pixels_x = self.take_whole_pixels(X_AXIS, motion.x);
        let pixels_y = self.take_whole_pixels(Y_AXIS, motion.y);
        let pixels = ivec2(pixels_x, pixels_y);
        let mut stopped = BVec2::FALSE;
        if self.is_path_clear(around, pixels, Surface::SOLID) {
            self.area = self.area.moved(pixels);
            return stopped;
        }

        // The axes take turns, so that a diagonal move follows a diagonal corridor.
        for turn in 0..pixels.abs().max_element() {
            for axis in [X_AXIS, Y_AXIS] {
                if turn >= pixels[axis].abs() {
                    continue;
                }
                let ahead = IVec2::AXES[axis] * pixels[axis].signum();
                match self.gliding_step(around, ahead, motion, corner_correction) {
                    Some(step) => self.area = self.area.moved(step),
                    None => stopped.set(axis, true),
                }
            }
        }
        stopped
    }

    /// The step that goes `ahead`, or else along the wall that is in the way. `None` if neither helps `motion`.
    fn gliding_step(
        &self,
        around: &Surroundings<'_>,
        ahead: IVec2,
        motion: Vec2,
        corner_correction: i32,
    ) -> Option<IVec2> {
        if self.fits_at(around, ahead) {
            return Some(ahead);
        }
        let sidestep = self.find_sidestep(around, ahead, corner_correction)?;
        let side = sidestep.signum();
        let is_one_pixel = sidestep == side;
        let opposes_motion = side.as_vec2().dot(motion) < 0.0;
        if opposes_motion {
            // Going backwards pays only along a slanted wall, where the body gains more than it gives up.
            let along_wall = ahead * MAX_SLOPE + side;
            let gains = along_wall.as_vec2().dot(motion) > 0.0;
            (is_one_pixel && gains && self.fits_at(around, along_wall)).then_some(along_wall)
        } else if is_one_pixel {
            Some(side + ahead)
        } else {
            Some(side)
        }
    }

    /// The shortest move to either side, of up to `max_distance` pixels, after which the step `ahead` is free.
    fn find_sidestep(
        &self,
        around: &Surroundings<'_>,
        ahead: IVec2,
        max_distance: i32,
    ) -> Option<IVec2> {
        let sides = [ahead.perp(), -ahead.perp()];
        let mut is_blocked = [false, false];
        for distance in 1..=max_distance {
            for (index, side) in sides.into_iter().enumerate() {
                let sidestep = side * distance;
                if is_blocked[index] || !self.fits_at(around, sidestep) {
                    is_blocked[index] = true;
                } else if self.fits_at(around, sidestep + ahead) {
                    return Some(sidestep);
                }
            }
        }
        None
    }

    /// Goes along with the moving block that it stands on, as far as walls allow.
    pub fn ride(&mut self, around: &Surroundings<'_>) {
        let below_feet = self.soles();
        let Some(carrier) = around
            .blocks
            .iter()
            .find(|block| carries(block, below_feet))
        else {
            return;
        };
        // Being carried must not use up or reset the body's own fraction of a pixel.
        let remainder = std::mem::take(&mut self.remainder);
        let drop = (carrier.area.y - below_feet.y) as f32;
        // Up first and down last, so that the carrier is never in the way of the sideways move.
        self.fall(around, drop.min(0.0), 0);
        self.walk(around, carrier.moved.x as f32, 0, false);
        self.fall(around, drop.max(0.0), 0);
        self.remainder = remainder;
    }

    /// Goes along for a tick with the conveyor that it stands on, seen from the side. Returns whether there is one.
    #[inline]
    pub fn ride_conveyor(&mut self, around: &Surroundings<'_>, step_height: i32) -> bool {
        let speed = around.terrain.conveyor_velocity(self.soles()).x;
        if speed != 0.0 {
            self.walk(around, speed * TICK_SECONDS, step_height, true);
        }
        speed != 0.0
    }

    /// Goes along for a tick with the conveyor under its middle, seen from above.
    #[inline]
    pub fn ride_conveyor_from_above(&mut self, around: &Surroundings<'_>) {
        let velocity = around.terrain.conveyor_velocity(self.middle());
        if velocity != Vec2::ZERO {
            self.glide(around, velocity * TICK_SECONDS, 0);
        }
    }

    /// Adds `distance` to the remainder on an axis, and takes the nearest whole number of pixels out of that.
    fn take_whole_pixels(&mut self, axis: usize, distance: f32) -> i32 {
        let distance = if distance.is_nan() {
            0.0
        } else {
            distance.clamp(-MAX_MOVE, MAX_MOVE)
        };
        let total = self.remainder[axis] + distance;
        // This rounds without `f32::round`, which is a library call on many processors.
        let pixels = (total + 0.5_f32.copysign(total)) as i32;
        self.remainder[axis] = total - pixels as f32;
        pixels
    }

    fn fits_at(&self, around: &Surroundings<'_>, offset: IVec2) -> bool {
        around.is_free(self.area.moved(offset))
    }

    /// Whether the box that a move sweeps is free of `obstacles`, so that the move needs no single steps.
    fn is_path_clear(&self, around: &Surroundings<'_>, offset: IVec2, obstacles: Surface) -> bool {
        if offset == IVec2::ZERO {
            return true;
        }
        let swept = self.area.union(self.area.moved(offset));
        !around.touches(swept, obstacles)
    }
}

/// The same as [`Vec2::round`], which is a library call on many processors.
#[inline]
fn round(point: Vec2) -> IVec2 {
    // With a full half, the number just below 0.5 would round up.
    let almost_half = Vec2::splat(0.5_f32.next_down());
    (point + almost_half.copysign(point)).as_ivec2()
}

/// Whether a moving block's top was at the row `below_feet` before this tick, or has risen through it since.
fn carries(block: &Block, below_feet: PixelRect) -> bool {
    if block.moved == IVec2::ZERO {
        return false;
    }
    let before = block.area.moved(-block.moved);
    let highest = before.y.min(block.area.y);
    let swept_by_top = PixelRect::new(before.x, highest, before.w, before.y - highest + 1);
    swept_by_top.overlaps(below_feet)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rounding_agrees_with_the_library_around_every_half() {
        let large = [(1 << 22) - 1, (1 << 23) - 1, (1 << 23) + 1, 1 << 24];
        for whole in (0..5000).chain(large) {
            let half = whole as f32 + 0.5;
            for value in [whole as f32, half.next_down(), half, half.next_up()] {
                let point = vec2(value, -value);
                assert_eq!(round(point), point.round().as_ivec2());
            }
        }
    }
}
