//! Etterna's Wife3 curve, which gives a hit its points by how far off it was.

use crate::base::Micros;

const MAX_POINTS: f64 = 2.0;
const MISS_POINTS: f64 = -5.5;

// These are for judge 4.
const MAX_POINTS_MS: f64 = 5.0;
const ZERO_POINTS_MS: f64 = 65.0;
const MISS_POINTS_MS: f64 = 180.0;
const CURVE_WIDTH_MS: f64 = 22.7;

/// The middle of the curve narrows less than the windows do: by their scale to this power.
const CURVE_EXPONENT: f64 = 0.75;

/// The points for a hit, in millionths, under the judge that multiplies the windows by `scale`.
pub(super) fn points(offset: Micros, scale: f64) -> i64 {
    let curve_scale = libm::pow(scale, CURVE_EXPONENT);
    let zero_points_ms = ZERO_POINTS_MS * curve_scale;
    let miss_points_ms = MISS_POINTS_MS * scale;

    let error = offset.abs().millis();
    let points = if error <= MAX_POINTS_MS * scale {
        MAX_POINTS
    } else if error <= zero_points_ms {
        MAX_POINTS * libm::erf((zero_points_ms - error) / (CURVE_WIDTH_MS * curve_scale))
    } else if error <= miss_points_ms {
        MISS_POINTS * (error - zero_points_ms) / (miss_points_ms - zero_points_ms)
    } else {
        MISS_POINTS
    };
    (points * 1e6).round() as i64
}
