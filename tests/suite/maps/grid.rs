//! Where cells and objects lie, and how cells are stored.

use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::sample::select;
use tilebeat::base::{IVec2, PixelRect, Rect, ivec2, vec2};
use tilebeat::model::map::{Cells, Gid, Grid, Keyword, Orientation, StaggerAxis, StaggerIndex};

use super::{SHEET, files, read, read_tmx, tmx};
use crate::support::seeded;

pub fn keyword<K: Keyword + std::fmt::Debug>() -> impl Strategy<Value = K> {
    select(K::WORDS).prop_map(|(value, _)| value)
}

fn grid(orientation: Orientation, stagger_axis: StaggerAxis, stagger_index: StaggerIndex) -> Grid {
    let plain = Grid::orthogonal(ivec2(5, 4), ivec2(32, 20));
    Grid {
        orientation,
        stagger_axis,
        stagger_index,
        hex_side: 8,
        skew: ivec2(6, -3),
        ..plain
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_point_inside_a_cell_finds_it(
        (orientation, axis, index) in (keyword(), keyword(), keyword()), x in -40..40, y in -40..40,
    ) {
        let (grid, cell) = (grid(orientation, axis, index), ivec2(x, y));
        for corner in grid.cell_outline(cell) {
            let inside = grid.cell_center(cell).lerp(corner, 0.95);
            prop_assert_eq!(grid.cell_at(inside), cell);
            prop_assert!(grid.cells_touching(Rect::around(inside, vec2(1.0, 1.0))).contains(cell));
            prop_assert!(grid.project(grid.unproject(inside)).abs_diff_eq(inside, 0.01));
        }
    }

    #[test]
    fn cells_hold_what_was_set_wherever_that_is(sets in prop::collection::vec((-40..40, -40..40, 0..3_u32), 0..60)) {
        let mut cells = Cells::from_fn(ivec2(20, 20), |_| Gid::EMPTY);
        let mut expected = BTreeMap::new();
        for (x, y, number) in sets {
            cells.set(ivec2(x, y), Gid(number));
            expected.insert((x, y), Gid(number));
        }
        expected.retain(|_, gid| !gid.is_empty());
        cells.compact();
        prop_assert_eq!(&cells.iter().map(|(cell, gid)| (cell.into(), gid)).collect::<BTreeMap<_, _>>(), &expected);
        prop_assert!(expected.iter().all(|(cell, gid)| cells.get(IVec2::from(*cell)) == *gid));
    }
}

#[test]
fn each_orientation_has_tileds_anchor_and_box() {
    use {Orientation::*, StaggerAxis::*, StaggerIndex::*};
    let cases = [
        (grid(Orthogonal, Y, Odd), (32.0, 40.0), (0, 0, 160, 80)),
        (grid(Isometric, Y, Odd), (48.0, 40.0), (0, 0, 144, 90)),
        (grid(Oblique, Y, Odd), (44.0, 37.0), (0, -15, 184, 95)),
        (grid(Staggered, Y, Odd), (48.0, 30.0), (0, 0, 176, 50)),
        (grid(Staggered, X, Even), (16.0, 40.0), (0, 0, 96, 90)),
        (grid(Hexagonal, Y, Even), (32.0, 34.0), (0, 0, 176, 62)),
        (grid(Hexagonal, X, Odd), (20.0, 50.0), (0, 0, 112, 90)),
    ];
    for (grid, anchor, (x, y, w, h)) in cases {
        assert_eq!(grid.anchor(IVec2::ONE), anchor.into(), "{grid:?}");
        assert_eq!(
            grid.pixel_box(grid.cells()),
            PixelRect::new(x, y, w, h),
            "{grid:?}"
        );
    }
}

#[test]
fn the_frame_grows_for_image_layers_and_then_for_offsets() {
    let map = read_tmx(
        r#"<imagelayer offsetx="-0.5" offsety="0" repeaty="1"><image source="sheet.png"/></imagelayer>
           <group offsetx="2" offsety="-3"><layer visible="0" offsetx="1.5"/></group>"#,
    );
    assert_eq!(map.export_bounds(), PixelRect::new(-1, -3, 69, 35));
}

#[test]
fn an_infinite_map_is_measured_in_blocks_and_far_chunks_cost_nothing() {
    let chunk = |x, y| format!(r#"<chunk x="{x}" y="{y}" width="2" height="1">0,5</chunk>"#);
    let body = format!(
        r#"{SHEET}<layer><data encoding="csv">{}{}</data></layer>"#,
        chunk(-18, -1),
        chunk(900_000, 900_000)
    );
    let map = read(files(), "a.tmx", tmx(r#"infinite="1""#, &body));
    let cells = map.layers[0].cells().unwrap();
    assert_eq!(
        cells.iter().collect::<Vec<_>>(),
        [(ivec2(-17, -1), Gid(5)), (ivec2(900_001, 900_000), Gid(5))]
    );
    assert_eq!(cells.patches().map(PixelRect::area).sum::<u64>(), 512);
    assert_eq!(
        map.cell_range(),
        PixelRect::between(ivec2(-32, -16), ivec2(900_016, 900_016))
    );
}
