//! Where cells and objects lie, and how cells are stored.

use std::collections::BTreeMap;
use std::fmt::Debug;

use proptest::collection::vec;
use proptest::prelude::Strategy;
use proptest::sample::select;
use proptest::{prop_assert, prop_assert_eq, proptest};
use tilebeat::base::{IVec2, PixelRect, Rect, ivec2, vec2};
use tilebeat::model::map::{Cells, Gid, Grid, Keyword, Orientation, StaggerAxis, StaggerIndex};

use super::{SHEET, files, read, read_tmx, tmx};
use crate::suite::support::seeded;

/// Any value of a keyword enum.
pub fn keyword<K: Keyword + Debug>() -> impl Strategy<Value = K> {
    select(K::WORDS).prop_map(|(value, _)| value)
}

/// A grid of 5x4 cells of 32x20 pixels.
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
        orientation in keyword(),
        stagger_axis in keyword(),
        stagger_index in keyword(),
        x in -40..40,
        y in -40..40,
    ) {
        let grid = grid(orientation, stagger_axis, stagger_index);
        let cell = ivec2(x, y);
        for corner in grid.cell_outline(cell) {
            let inside = grid.cell_center(cell).lerp(corner, 0.95);
            prop_assert_eq!(grid.cell_at(inside), cell);
            let one_pixel = Rect::around(inside, vec2(1.0, 1.0));
            prop_assert!(grid.cells_touching(one_pixel).contains(cell));
            let there_and_back = grid.project(grid.unproject(inside));
            prop_assert!(there_and_back.abs_diff_eq(inside, 0.01));
        }
    }

    #[test]
    fn cells_hold_what_was_set_wherever_that_is(
        changes in vec((-40..40, -40..40, 0..3_u32), 0..60),
    ) {
        let mut cells = Cells::from_fn(ivec2(20, 20), |_| Gid::EMPTY);
        let mut expected = BTreeMap::new();
        for (x, y, number) in changes {
            cells.set(ivec2(x, y), Gid(number));
            expected.insert((x, y), Gid(number));
        }
        expected.retain(|_, gid| !gid.is_empty());
        cells.compact();

        let listed: BTreeMap<_, _> = cells.iter().map(|(cell, gid)| (cell.into(), gid)).collect();
        prop_assert_eq!(&listed, &expected);
        for ((x, y), gid) in expected {
            prop_assert_eq!(cells.get(ivec2(x, y)), gid);
        }
    }
}

#[test]
fn each_orientation_has_tileds_anchor_and_box() {
    use Orientation::{Hexagonal, Isometric, Oblique, Orthogonal, Staggered};
    use StaggerAxis::{X, Y};
    use StaggerIndex::{Even, Odd};

    // The grid, the anchor of cell (1, 1), and the box around all cells.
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
        let expected_box = PixelRect::new(x, y, w, h);
        assert_eq!(grid.pixel_box(grid.cells()), expected_box, "{grid:?}");
    }
}

#[test]
fn the_export_grows_for_image_layers_and_then_for_offsets() {
    let map = read_tmx(
        r#"<imagelayer offsetx="-0.5" offsety="0" repeaty="1"><image source="sheet.png"/></imagelayer>
           <group offsetx="2" offsety="-3"><layer visible="0" offsetx="1.5"/></group>"#,
    );
    assert_eq!(map.export_bounds(), PixelRect::new(-1, -3, 69, 35));
}

#[test]
fn an_infinite_map_is_measured_in_chunks_and_far_ones_cost_nothing() {
    let layer = r#"<layer><data encoding="csv">
        <chunk x="-18" y="-1" width="2" height="1">0,5</chunk>
        <chunk x="900000" y="900000" width="2" height="1">0,5</chunk>
    </data></layer>"#;
    let text = tmx(r#"infinite="1""#, &format!("{SHEET}{layer}"));
    let map = read(files(), "a.tmx", text);
    let cells = map.layers[0].cells().unwrap();

    let tiles: Vec<_> = cells.iter().collect();
    let expected_tiles = [(ivec2(-17, -1), Gid(5)), (ivec2(900_001, 900_000), Gid(5))];
    assert_eq!(tiles, expected_tiles);
    let stored_cells: u64 = cells.patches().map(PixelRect::area).sum();
    assert_eq!(stored_cells, 2 * 16 * 16);
    let expected_range = PixelRect::between(ivec2(-32, -16), ivec2(900_016, 900_016));
    assert_eq!(map.cell_range(), expected_range);
}
