//! Where cells go on each kind of grid, in which order they are drawn, and how large the picture is.

use tilebeat::base::{IVec2, ivec2};
use tilebeat::model::picture::Picture;

use super::letters::find_letter;
use super::tmx::{Tmx, layer, tileset};

/// A map of two by two cells, whose tiles are the single pixels `a` to `d`.
fn four_dots(grid: &str, tile_size: [i32; 2]) -> Picture {
    Tmx::new([2, 2], tile_size)
        .attributes(grid)
        .with(tileset("dots.png", [1, 1]))
        .with(layer(&[[1, 2], [3, 4]]))
        .render()
}

/// Checks the picture's size, and where its letters are, from `a` on.
#[track_caller]
fn assert_layout(picture: &Picture, size: IVec2, places: &[[i32; 2]]) {
    assert_eq!(picture.size(), size);
    for (letter, place) in ('a'..).zip(places) {
        assert_eq!(find_letter(picture, letter), *place, "{letter}");
    }
}

fn staggered(axis: char, index: &str) -> String {
    format!("orientation='staggered' staggeraxis='{axis}' staggerindex='{index}'")
}

fn hexagonal(axis: char, index: &str) -> String {
    format!("orientation='hexagonal' hexsidelength='2' staggeraxis='{axis}' staggerindex='{index}'")
}

#[test]
fn staggered_rows_lie_where_tiled_puts_them() {
    let odd = four_dots(&staggered('y', "odd"), [4, 2]);
    assert_layout(&odd, ivec2(10, 3), &[[0, 1], [4, 1], [2, 2], [6, 2]]);
    let even = four_dots(&staggered('y', "even"), [4, 2]);
    assert_layout(&even, ivec2(10, 3), &[[2, 1], [6, 1], [0, 2], [4, 2]]);
}

#[test]
fn staggered_columns_lie_where_tiled_puts_them() {
    let odd = four_dots(&staggered('x', "odd"), [4, 2]);
    assert_layout(&odd, ivec2(6, 5), &[[0, 1], [2, 2], [0, 3], [2, 4]]);
    let even = four_dots(&staggered('x', "even"), [4, 2]);
    assert_layout(&even, ivec2(6, 5), &[[0, 2], [2, 1], [0, 4], [2, 3]]);
}

#[test]
fn hexagonal_rows_lie_where_tiled_puts_them() {
    for tile_size in [[4, 4], [5, 5]] {
        let odd = four_dots(&hexagonal('y', "odd"), tile_size);
        assert_layout(&odd, ivec2(10, 7), &[[0, 3], [4, 3], [2, 6], [6, 6]]);
    }
    let even = four_dots(&hexagonal('y', "even"), [4, 4]);
    assert_layout(&even, ivec2(10, 7), &[[2, 3], [6, 3], [0, 6], [4, 6]]);
}

#[test]
fn hexagonal_columns_lie_where_tiled_puts_them() {
    let odd = four_dots(&hexagonal('x', "odd"), [4, 4]);
    assert_layout(&odd, ivec2(7, 10), &[[0, 3], [3, 5], [0, 7], [3, 9]]);
    let even = four_dots(&hexagonal('x', "even"), [4, 4]);
    assert_layout(&even, ivec2(7, 10), &[[0, 5], [3, 3], [0, 9], [3, 7]]);
}

#[test]
fn isometric_cells_lie_where_tiled_puts_them() {
    let even = four_dots("orientation='isometric'", [4, 2]);
    assert_layout(&even, ivec2(8, 4), &[[2, 1], [4, 2], [0, 2], [2, 3]]);
    let odd = four_dots("orientation='isometric'", [5, 2]);
    assert_layout(&odd, ivec2(10, 4), &[[3, 1], [5, 2], [0, 2], [3, 3]]);
}

#[test]
fn oblique_cells_lie_where_tiled_puts_them() {
    let one_way = four_dots("orientation='oblique' skewx='1'", [2, 2]);
    assert_layout(&one_way, ivec2(6, 4), &[[1, 1], [3, 1], [2, 3], [4, 3]]);
    let both_ways = four_dots("orientation='oblique' skewx='1' skewy='1'", [2, 2]);
    assert_layout(&both_ways, ivec2(6, 6), &[[1, 1], [3, 2], [2, 3], [4, 4]]);
}

#[test]
fn the_render_order_decides_what_is_in_front() {
    let cases = [
        ("right-down", ["cd", "cd"]),
        ("right-up", ["ab", "cd"]),
        ("left-down", ["cc", "cc"]),
        ("left-up", ["aa", "cc"]),
    ];
    for orientation in ["orthogonal", "oblique"] {
        for (order, expected) in cases {
            let map = Tmx::new([2, 2], [1, 1])
                .attributes(&format!(
                    "orientation='{orientation}' renderorder='{order}'"
                ))
                .with(tileset("blocks.png", [2, 2]))
                .with(layer(&[[1, 2], [3, 4]]));
            assert_eq!(map.letters(), expected, "{orientation} {order}");
        }
    }
}

#[test]
fn an_isometric_map_is_drawn_from_the_top_whatever_the_render_order() {
    let map = Tmx::new([2, 2], [2, 2])
        .attributes("orientation='isometric' renderorder='left-up'")
        .with(tileset("blocks.png", [2, 2]))
        .with(layer(&[[1, 2], [3, 4]]));
    assert_eq!(map.letters(), [".aa.", "ccbb", "cddb", ".dd."]);
}

#[test]
fn a_staggered_map_is_drawn_from_the_top_whatever_the_render_order() {
    let map = Tmx::new([3, 1], [2, 2])
        .attributes("orientation='staggered' staggeraxis='x' renderorder='left-up'")
        .with(tileset("blocks.png", [2, 2]))
        .with(layer(&[[1, 2, 3]]));
    assert_eq!(map.letters(), ["aacc", "abbc", ".bb."]);
}

/// An infinite map whose only tiles are `a` at (-1, -1) and `b` at (0, 0).
fn infinite(grid: &str, tile_size: [i32; 2]) -> Picture {
    let chunks = "<layer name='l' width='4' height='4'><data encoding='csv'>
        <chunk x='-1' y='-1' width='1' height='1'>1</chunk>
        <chunk x='0' y='0' width='1' height='1'>2</chunk>
        </data></layer>";
    Tmx::new([4, 4], tile_size)
        .attributes(&format!("{grid} infinite='1'"))
        .with(tileset("dots.png", [1, 1]))
        .with(chunks)
        .render()
}

#[test]
fn an_infinite_map_is_framed_by_whole_blocks_of_sixteen() {
    let orthogonal = infinite("", [1, 1]);
    assert_layout(&orthogonal, ivec2(32, 32), &[[15, 15], [16, 16]]);
    let isometric = infinite("orientation='isometric'", [4, 2]);
    assert_layout(&isometric, ivec2(128, 64), &[[62, 31], [62, 33]]);
    // Row -1 is odd, and so shifted.
    let hexagonal = infinite("orientation='hexagonal' hexsidelength='2'", [4, 4]);
    assert_layout(&hexagonal, ivec2(130, 97), &[[62, 48], [64, 51]]);
}
