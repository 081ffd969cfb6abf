//! Lays one pixel of a layer over what is behind it.

use aseprite_loader::binary::blend_mode::BlendMode;

use crate::base::Color;

/// `front` over `back`, both with straight alpha.
pub(super) fn blend(back: Color, front: Color, opacity: f32, mode: BlendMode) -> Color {
    let front_alpha = to_unit(front.a) * opacity;
    if front_alpha == 0.0 {
        return back;
    }
    if front_alpha == 1.0 && matches!(mode, BlendMode::Normal) {
        return front;
    }
    let back_alpha = to_unit(back.a);
    let alpha = front_alpha + back_alpha * (1.0 - front_alpha);
    // The mode counts only as far as there is something behind, by the curve that Aseprite uses.
    let mode_weight = back_alpha + (1.0 - back_alpha) * back_alpha * front_alpha;
    let channel = |back: u8, front: u8| {
        let back = to_unit(back);
        let front = to_unit(front);
        let mixed = front + (mix(back, front, mode) - front) * mode_weight;
        to_byte(back + (mixed - back) * front_alpha / alpha)
    };
    Color {
        r: channel(back.r, front.r),
        g: channel(back.g, front.g),
        b: channel(back.b, front.b),
        a: to_byte(alpha),
    }
}

/// One channel of two opaque colours. The modes that work on whole colours, such as hue, are drawn as normal.
fn mix(back: f32, front: f32, mode: BlendMode) -> f32 {
    let mixed = match mode {
        BlendMode::Multiply => back * front,
        BlendMode::Screen => back + front - back * front,
        BlendMode::Overlay => hard_light(front, back),
        BlendMode::HardLight => hard_light(back, front),
        BlendMode::SoftLight if front <= 0.5 => back - (1.0 - 2.0 * front) * back * (1.0 - back),
        BlendMode::SoftLight => back + (2.0 * front - 1.0) * (brightened(back) - back),
        BlendMode::Darken => back.min(front),
        BlendMode::Lighten => back.max(front),
        BlendMode::ColorDodge => divide(back, 1.0 - front),
        BlendMode::ColorBurn => 1.0 - divide(1.0 - back, front),
        BlendMode::Difference => (back - front).abs(),
        BlendMode::Exclusion => back + front - 2.0 * back * front,
        BlendMode::Addition => back + front,
        BlendMode::Subtract => back - front,
        BlendMode::Divide => divide(back, front),
        _ => front,
    };
    mixed.clamp(0.0, 1.0)
}

fn hard_light(back: f32, front: f32) -> f32 {
    if front <= 0.5 {
        2.0 * back * front
    } else {
        1.0 - 2.0 * (1.0 - back) * (1.0 - front)
    }
}

/// The curve of soft light: a square root, but less steep near black.
fn brightened(value: f32) -> f32 {
    if value <= 0.25 {
        ((16.0 * value - 12.0) * value + 4.0) * value
    } else {
        value.sqrt()
    }
}

fn divide(dividend: f32, divisor: f32) -> f32 {
    dividend / divisor.max(f32::EPSILON)
}

fn to_unit(byte: u8) -> f32 {
    f32::from(byte) / 255.0
}

fn to_byte(unit: f32) -> u8 {
    (unit * 255.0).round() as u8
}
