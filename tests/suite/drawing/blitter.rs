//! The blitter against plain floating-point arithmetic, and the draw list.

use std::sync::Arc;

use proptest::prelude::*;
use tilebeat::base::{Color, IVec2, PixelRect, Rect, Vec2, ivec2, vec2};
use tilebeat::model::picture::{Picture, Pixel, premultiply, unpremultiply};
use tilebeat::render::{Canvas, DrawList, Frame, Quad, rasterise};

use super::letters::*;
use crate::support::seeded;

fn any_color() -> impl Strategy<Value = Color> {
    (any::<u32>(), prop_oneof![Just(0), Just(255), any::<u8>()])
        .prop_map(|(rgb, alpha)| Color::hex(rgb).with_alpha(alpha))
}

fn drawn_on(size: IVec2, fill: impl FnOnce(&mut DrawList)) -> String {
    let (mut picture, mut list) = (Picture::new(size), DrawList::default());
    fill(&mut list);
    Canvas::new(&mut picture).draw_list(&list);
    spelling(&picture)
}

fn exact_over(behind: Pixel, front: Pixel, color: Color) -> Pixel {
    let channels = |pixel: Pixel| {
        pixel
            .to_le_bytes()
            .map(|channel| f32::from(channel) / 255.0)
    };
    let (behind, front, factor) = (
        channels(behind),
        channels(front),
        channels(premultiply(color)),
    );
    let mixed =
        [0, 1, 2, 3].map(|at| front[at] * factor[at] + behind[at] * (1.0 - front[3] * factor[3]));
    Pixel::from_le_bytes(mixed.map(|channel| (channel * 255.0).round() as u8))
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn rows_of_any_length_blend_exactly(
        runs in prop::collection::vec((any_color(), 1..40usize), 1..8), behind in any_color(), color in prop::option::of(any_color()),
    ) {
        let row: Vec<Pixel> = runs.iter().flat_map(|(color, count)| vec![premultiply(*color); *count]).collect();
        let source = Arc::new(Picture::from_pixels(ivec2(row.len() as i32, 1), row));
        let (mut target, color) = (Picture::from_fn(source.size(), |_| behind), color.unwrap_or(Color::WHITE));
        Canvas::new(&mut target).draw(&Quad::new(&source, source.bounds(), source.bounds().to_rect()).colored(color));
        for (seen, front) in target.pixels().iter().zip(source.pixels()) {
            prop_assert!(difference(*seen, exact_over(premultiply(behind), *front, color)) <= 1);
        }
    }

    #[test]
    fn each_pixel_shows_the_texel_under_its_centre(
        corner in (-8.0..20f32, -8.0..20f32), size in (1.0..30f32, 1.0..30f32), flips: (bool, bool),
        rotation in prop_oneof![Just(0f32), (-4..4).prop_map(|quarters| quarters as f32 * std::f32::consts::FRAC_PI_2), -7.0..7f32],
    ) {
        let source = Arc::new(spelt("xxxxx xabcx xdefx xxxxx"));
        let area = Rect::at(corner.into(), size.into());
        let mut target = Picture::new(ivec2(24, 24));
        Canvas::new(&mut target).draw(&Quad::new(&source, PixelRect::new(1, 1, 3, 2), area).flipped(flips.0, flips.1).rotated(rotation));
        for at in target.bounds().points() {
            let share = Vec2::from_angle(-rotation).rotate(at.as_vec2() + 0.5 - area.center()) / area.size();
            let mirror = vec2(if flips.0 { -1.0 } else { 1.0 }, if flips.1 { -1.0 } else { 1.0 });
            let texel = (share * mirror + 0.5) * vec2(3.0, 2.0);
            if (texel - texel.round()).abs().min_element() > 1e-3 {
                let texel = texel.floor().as_ivec2();
                let wanted = if PixelRect::new(0, 0, 3, 2).contains(texel) { source.pixel(texel.x + 1, texel.y + 1) } else { 0 };
                prop_assert_eq!(target.pixel(at.x, at.y), wanted, "at {}", at);
            }
        }
    }

    #[test]
    fn no_numbers_make_it_panic(
        numbers in prop::array::uniform5(prop_oneof![prop::num::f32::ANY, -9.0..9f32, Just(0f32), Just(3e9f32), Just(-3e9f32)]),
        source in prop::array::uniform4(prop_oneof![any::<i32>(), -3..4, Just(i32::MAX)]),
    ) {
        let (picture, mut target) = (Arc::new(spelt("aa aa")), Picture::new(ivec2(8, 8)));
        let [x, y, w, h, rotation] = numbers;
        let source = PixelRect::new(source[0], source[1], source[2], source[3]);
        for quad in [Quad::new(&picture, source, Rect::new(x, y, w, h)), Quad::new(&picture, picture.bounds(), Rect::new(x, y, 2.0, 2.0))] {
            Canvas::new(&mut target).draw(&quad);
            Canvas::new(&mut target).draw(&quad.rotated(rotation));
        }
        prop_assert!(!spelling(&target).contains('?'));
    }

    #[test]
    fn sorting_by_depth_is_stable(depths in prop::collection::vec(0..6u8, 2..60), from in 0..3usize) {
        let mut list = DrawList::default();
        for (index, depth) in depths.iter().enumerate() {
            list.set_depth((*depth).into());
            list.fill(Rect::default(), Color::hex(index as u32));
        }
        list.sort_by_depth(from);
        let mut wanted: Vec<u8> = (0..depths.len() as u8).collect();
        wanted[from..].sort_by_key(|index| depths[usize::from(*index)]);
        prop_assert_eq!(list.quads().iter().map(|quad| quad.color.b).collect::<Vec<_>>(), wanted);
    }
}

#[test]
fn a_centre_between_two_texels_takes_the_lower_also_when_mirrored() {
    let source = Arc::new(spelt("abcd"));
    let halved = |flip| {
        Quad::new(&source, source.bounds(), Rect::new(0.0, 0.0, 2.0, 1.0)).flipped(flip, false)
    };
    assert_eq!(
        [false, true].map(|flip| drawn_on(ivec2(2, 1), |list| list.push(halved(flip)))),
        ["ac", "ca"]
    );
}

#[test]
fn outlines_and_lines() {
    assert_eq!(
        drawn_on(ivec2(4, 3), |list| list.outline(
            Rect::new(0.0, 0.0, 4.0, 3.0),
            1.0,
            color('a')
        )),
        "aaaa a..a aaaa"
    );
    assert_eq!(
        drawn_on(ivec2(3, 3), |list| list.line(
            Vec2::ZERO,
            Vec2::splat(3.0),
            1.0,
            color('a')
        )),
        "a.. .a. ..a"
    );
}

#[test]
fn a_row_longer_than_the_sampling_buffer_is_drawn_whole() {
    let source = Arc::new(spelt("ab"));
    let row = drawn_on(ivec2(8192, 2), |list| {
        list.push(Quad::new(
            &source,
            source.bounds(),
            Rect::new(0.0, 0.0, 8192.0, 2.0),
        ))
    });
    assert_eq!(
        row,
        [(); 2]
            .map(|()| "a".repeat(4096) + &"b".repeat(4096))
            .join(" ")
    );
}

#[test]
fn the_world_is_enlarged_under_the_overlay() {
    let mut frame = Frame::new(ivec2(5, 3));
    (frame.background, frame.world_scale) = (color('x'), 2.0);
    frame.world.fill(Rect::new(1.0, 0.0, 2.0, 1.0), color('a'));
    frame
        .overlay
        .fill(Rect::new(3.0, 1.0, 1.0, 2.0), color('b'));
    let picture = rasterise(&frame);
    assert_eq!(spelling(&picture), "xxaaa xxaba xxxbx");
    assert_eq!(unpremultiply(picture.pixel(0, 0)), frame.background);
}
