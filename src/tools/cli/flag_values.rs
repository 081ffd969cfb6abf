//! Parsers for the numbers that flags take. Each error is the text that clap shows after the flag's name.

use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::base::{IVec2, Micros, Vec2, ivec2, limits, vec2};
use crate::content::model::chart::Rate;

/// A length of time, for `--seconds`.
pub(crate) fn parse_seconds(text: &str) -> Result<Micros, String> {
    let max = limits::SONG_SECONDS.max as f64;
    match parse_in_range(text, 0.0..=max) {
        Some(seconds) => Ok(Micros::from_seconds(seconds)),
        None => Err(format!("expected seconds from 0 to {max}")),
    }
}

/// A window's size such as `1280x720`, for `--size`.
pub(crate) fn parse_size(text: &str) -> Result<IVec2, &'static str> {
    const SIDES: RangeInclusive<i32> = 16..=8192;
    if let Some((width, height)) = text.split_once(['x', 'X', '×'])
        && let Some(width) = parse_in_range(width.trim(), SIDES)
        && let Some(height) = parse_in_range(height.trim(), SIDES)
    {
        return Ok(ivec2(width, height));
    }
    Err("expected a size such as 1280x720, each side from 16 to 8192")
}

/// A position such as `40,136`, for `--at` and `--to`.
pub(crate) fn parse_position(text: &str) -> Result<Vec2, &'static str> {
    const PIXELS: RangeInclusive<f32> = -1e9..=1e9;
    if let Some((x, y)) = text.split_once(',')
        && let Some(x) = parse_in_range(x.trim(), PIXELS)
        && let Some(y) = parse_in_range(y.trim(), PIXELS)
    {
        return Ok(vec2(x, y));
    }
    Err("expected map pixels such as 40,136, each within a billion of 0")
}

/// A scale, for `--zoom`.
pub(crate) fn parse_zoom(text: &str) -> Result<f32, &'static str> {
    parse_in_range(text, 0.001..=64.0).ok_or("expected a number from 0.001 to 64")
}

/// A song's rate such as `1.2` or `1.2x`, for `--rate`.
pub(crate) fn parse_rate(text: &str) -> Result<Rate, &'static str> {
    let factor = text.trim_end_matches(['x', 'X', '×']).parse().ok();
    let rate = factor.and_then(Rate::from_factor);
    rate.ok_or("expected a number from 0.5 to 2 in steps of 0.05, such as 1.15")
}

/// A multiple of the usual search, for `--budget`.
pub(crate) fn parse_budget(text: &str) -> Result<f64, &'static str> {
    parse_in_range(text, 0.0..=1e6).ok_or("expected a number from 0 to 1000000")
}

fn parse_in_range<T: FromStr + PartialOrd>(text: &str, range: RangeInclusive<T>) -> Option<T> {
    let number = text.parse().ok()?;
    range.contains(&number).then_some(number)
}
