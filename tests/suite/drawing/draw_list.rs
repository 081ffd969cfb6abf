//! The draw list's shapes, and its sorting by depth.

use proptest::prelude::*;
use tilebeat::base::{Color, IVec2, Rect, Vec2, ivec2};
use tilebeat::model::picture::Picture;
use tilebeat::render::{Canvas, DrawList};

use super::letters::{color, to_letters};
use crate::suite::support::seeded;

fn draw(size: IVec2, list: &DrawList) -> Vec<String> {
    let mut picture = Picture::new(size);
    Canvas::new(&mut picture).draw_list(list);
    to_letters(&picture)
}

#[test]
fn an_outline_lies_just_inside_its_box() {
    let mut list = DrawList::default();
    list.outline(Rect::new(0.0, 0.0, 4.0, 3.0), 1.0, color('a'));
    assert_eq!(draw(ivec2(4, 3), &list), ["aaaa", "a..a", "aaaa"]);
}

#[test]
fn a_line_can_be_diagonal() {
    let mut list = DrawList::default();
    list.line(Vec2::ZERO, Vec2::splat(3.0), 1.0, color('a'));
    assert_eq!(draw(ivec2(3, 3), &list), ["a..", ".a.", "..a"]);
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn sorting_by_depth_is_stable(
        depths in prop::collection::vec(0..6u8, 2..60),
        from in 0..3usize,
    ) {
        // Each quad carries its index in its blue channel.
        let mut list = DrawList::default();
        for (index, &depth) in (0..).zip(&depths) {
            list.set_depth(depth.into());
            list.fill(Rect::default(), Color::hex(index));
        }
        list.sort_by_depth(from);
        let sorted: Vec<u8> = list.quads().iter().map(|quad| quad.color.b).collect();

        let mut expected: Vec<u8> = (0..depths.len() as u8).collect();
        expected[from..].sort_by_key(|&index| depths[usize::from(index)]);
        prop_assert_eq!(sorted, expected);
    }
}
