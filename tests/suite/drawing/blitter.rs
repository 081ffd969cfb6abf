//! The blitter, compared with plain floating-point arithmetic.

use std::f32::consts::FRAC_PI_2;
use std::sync::Arc;

use proptest::prelude::*;
use tilebeat::base::{Color, IVec2, PixelRect, Rect, Vec2, ivec2, vec2};
use tilebeat::model::picture::{Picture, Pixel, premultiply, unpremultiply};
use tilebeat::render::{Canvas, Frame, Quad, rasterise};

use super::letters::{color, difference, from_letters, to_letters};
use crate::suite::support::seeded;

/// The letters of a clear picture of `size` after `quad` is drawn on it.
fn draw(size: IVec2, quad: &Quad) -> Vec<String> {
    let mut picture = Picture::new(size);
    Canvas::new(&mut picture).draw(quad);
    to_letters(&picture)
}

/// A quad that stretches all of `picture` over `destination`.
fn stretch(picture: &Arc<Picture>, destination: Rect) -> Quad {
    Quad::new(picture, picture.bounds(), destination)
}

fn any_color() -> impl Strategy<Value = Color> {
    let alpha = prop_oneof![Just(0), Just(255), any::<u8>()];
    (any::<u32>(), alpha).prop_map(|(rgb, alpha)| Color::hex(rgb).with_alpha(alpha))
}

/// A picture of one row, made of runs of one colour.
fn any_row() -> impl Strategy<Value = Arc<Picture>> {
    let runs = prop::collection::vec((any_color(), 1..40usize), 1..8);
    runs.prop_map(|runs| {
        let mut row = Vec::new();
        for (color, length) in runs {
            row.resize(row.len() + length, premultiply(color));
        }
        Arc::new(Picture::from_pixels(ivec2(row.len() as i32, 1), row))
    })
}

fn any_rotation() -> impl Strategy<Value = f32> {
    let quarter_turns = (-4..4).prop_map(|quarters| quarters as f32 * FRAC_PI_2);
    prop_oneof![Just(0f32), quarter_turns, -7.0..7f32]
}

fn extreme_float() -> impl Strategy<Value = f32> {
    prop_oneof![
        prop::num::f32::ANY,
        -9.0..9f32,
        Just(0f32),
        Just(3e9f32),
        Just(-3e9f32)
    ]
}

fn extreme_integer() -> impl Strategy<Value = i32> {
    prop_oneof![any::<i32>(), -3..4, Just(i32::MAX)]
}

/// `front`, multiplied by `color`, over `behind`.
fn exact_blend(behind: Pixel, front: Pixel, color: Color) -> Pixel {
    let channels = |pixel: Pixel| {
        pixel
            .to_le_bytes()
            .map(|channel| f32::from(channel) / 255.0)
    };
    let behind = channels(behind);
    let front = channels(front);
    let factor = channels(premultiply(color));
    let alpha = front[3] * factor[3];
    let blended = std::array::from_fn(|index| {
        let channel = front[index] * factor[index] + behind[index] * (1.0 - alpha);
        (channel * 255.0).round() as u8
    });
    Pixel::from_le_bytes(blended)
}

/// The texel of `quad` under the centre of a pixel. `None` if the centre is too near to an edge to tell.
fn exact_texel(quad: &Quad, pixel: IVec2) -> Option<Pixel> {
    let from_center = pixel.as_vec2() + 0.5 - quad.destination.center();
    let unrotated = Vec2::from_angle(-quad.rotation).rotate(from_center);
    let sign = |is_flipped| if is_flipped { -1.0 } else { 1.0 };
    let mirror = vec2(sign(quad.flip_x), sign(quad.flip_y));
    let fraction = unrotated / quad.destination.size() * mirror + 0.5;
    let position = fraction * quad.source.size().as_vec2();
    if (position - position.round()).abs().min_element() <= 1e-3 {
        return None;
    }
    let texel = quad.source.min() + position.floor().as_ivec2();
    if !quad.source.contains(texel) {
        return Some(0);
    }
    Some(quad.picture.as_ref().unwrap().pixel(texel.x, texel.y))
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn rows_of_any_length_blend_exactly(
        row in any_row(),
        behind in any_color(),
        color in prop_oneof![Just(Color::WHITE), any_color()],
    ) {
        let mut target = Picture::from_fn(row.size(), |_| behind);
        let quad = stretch(&row, row.bounds().to_rect()).colored(color);
        Canvas::new(&mut target).draw(&quad);
        for (&drawn, &front) in target.pixels().iter().zip(row.pixels()) {
            let expected = exact_blend(premultiply(behind), front, color);
            prop_assert!(difference(drawn, expected) <= 1);
        }
    }

    #[test]
    fn each_pixel_shows_the_texel_under_its_centre(
        corner in (-8.0..20f32, -8.0..20f32),
        size in (1.0..30f32, 1.0..30f32),
        flip_x: bool,
        flip_y: bool,
        rotation in any_rotation(),
    ) {
        let picture = Arc::new(from_letters(&["xxxxx", "xabcx", "xdefx", "xxxxx"]));
        let destination = Rect::at(corner.into(), size.into());
        let quad = Quad::new(&picture, PixelRect::new(1, 1, 3, 2), destination)
            .flipped(flip_x, flip_y)
            .rotated(rotation);
        let mut target = Picture::new(ivec2(24, 24));
        Canvas::new(&mut target).draw(&quad);
        for point in target.bounds().points() {
            if let Some(expected) = exact_texel(&quad, point) {
                prop_assert_eq!(target.pixel(point.x, point.y), expected, "at {}", point);
            }
        }
    }

    #[test]
    fn no_numbers_make_it_panic(
        [x, y, width, height, rotation] in prop::array::uniform5(extreme_float()),
        source in prop::array::uniform4(extreme_integer()),
    ) {
        let picture = Arc::new(from_letters(&["aa", "aa"]));
        let source = PixelRect::new(source[0], source[1], source[2], source[3]);
        let stretched = Quad::new(&picture, source, Rect::new(x, y, width, height));
        let copied = stretch(&picture, Rect::new(x, y, 2.0, 2.0));
        let mut target = Picture::new(ivec2(8, 8));
        for quad in [stretched, copied] {
            Canvas::new(&mut target).draw(&quad);
            Canvas::new(&mut target).draw(&quad.rotated(rotation));
        }
        prop_assert!(!to_letters(&target).concat().contains('?'));
    }
}

#[test]
fn a_centre_between_two_texels_takes_the_lower_also_when_mirrored() {
    let picture = Arc::new(from_letters(&["abcd"]));
    let halved = stretch(&picture, Rect::new(0.0, 0.0, 2.0, 1.0));
    assert_eq!(draw(ivec2(2, 1), &halved), ["ac"]);
    assert_eq!(draw(ivec2(2, 1), &halved.flipped(true, false)), ["ca"]);
}

#[test]
fn a_row_longer_than_the_sampling_buffer_is_drawn_whole() {
    let picture = Arc::new(from_letters(&["ab"]));
    let quad = stretch(&picture, Rect::new(0.0, 0.0, 8192.0, 2.0));
    let row = "a".repeat(4096) + &"b".repeat(4096);
    assert_eq!(draw(ivec2(8192, 2), &quad), [row.as_str(); 2]);
}

#[test]
fn the_world_is_enlarged_under_the_overlay() {
    let mut frame = Frame::new(ivec2(5, 3));
    frame.background = color('x');
    frame.world_scale = 2.0;
    frame.world.fill(Rect::new(1.0, 0.0, 2.0, 1.0), color('a'));
    frame
        .overlay
        .fill(Rect::new(3.0, 1.0, 1.0, 2.0), color('b'));
    let picture = rasterise(&frame);
    assert_eq!(to_letters(&picture), ["xxaaa", "xxaba", "xxxbx"]);
    assert_eq!(unpremultiply(picture.pixel(0, 0)), frame.background);
}
