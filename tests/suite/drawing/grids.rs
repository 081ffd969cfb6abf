//! Where cells go on each kind of grid, in which order, and how large the picture is.

use super::letters::*;

#[test]
fn cells_lie_where_tiled_puts_them() {
    let staggered = |axis, index| {
        format!("orientation='staggered' staggeraxis='{axis}' staggerindex='{index}'")
    };
    let hexagonal = |axis, index| {
        staggered(axis, index).replace("'staggered'", "'hexagonal' hexsidelength='2'")
    };
    let cases = [
        (
            staggered('y', "odd"),
            [4, 2],
            [10, 3],
            [[0, 1], [4, 1], [2, 2], [6, 2]],
        ),
        (
            staggered('y', "even"),
            [4, 2],
            [10, 3],
            [[2, 1], [6, 1], [0, 2], [4, 2]],
        ),
        (
            staggered('x', "odd"),
            [4, 2],
            [6, 5],
            [[0, 1], [2, 2], [0, 3], [2, 4]],
        ),
        (
            staggered('x', "even"),
            [4, 2],
            [6, 5],
            [[0, 2], [2, 1], [0, 4], [2, 3]],
        ),
        (
            hexagonal('y', "odd"),
            [4, 4],
            [10, 7],
            [[0, 3], [4, 3], [2, 6], [6, 6]],
        ),
        (
            hexagonal('y', "odd"),
            [5, 5],
            [10, 7],
            [[0, 3], [4, 3], [2, 6], [6, 6]],
        ),
        (
            hexagonal('y', "even"),
            [4, 4],
            [10, 7],
            [[2, 3], [6, 3], [0, 6], [4, 6]],
        ),
        (
            hexagonal('x', "odd"),
            [4, 4],
            [7, 10],
            [[0, 3], [3, 5], [0, 7], [3, 9]],
        ),
        (
            hexagonal('x', "even"),
            [4, 4],
            [7, 10],
            [[0, 5], [3, 3], [0, 9], [3, 7]],
        ),
        (
            "orientation='isometric'".into(),
            [4, 2],
            [8, 4],
            [[2, 1], [4, 2], [0, 2], [2, 3]],
        ),
        (
            "orientation='isometric'".into(),
            [5, 2],
            [10, 4],
            [[3, 1], [5, 2], [0, 2], [3, 3]],
        ),
        (
            "orientation='oblique' skewx='1'".into(),
            [2, 2],
            [6, 4],
            [[1, 1], [3, 1], [2, 3], [4, 3]],
        ),
        (
            "orientation='oblique' skewx='1' skewy='1'".into(),
            [2, 2],
            [6, 6],
            [[1, 1], [3, 2], [2, 3], [4, 4]],
        ),
    ];
    for (grid, tile, size, corners) in cases {
        let picture = exported(&tmx(
            [2, 2],
            tile,
            &grid,
            &[&sheet("dots", [1, 1], "", ""), &layer(2, &[1, 2, 3, 4], "")],
        ));
        assert_eq!(
            (picture.size().to_array(), places(&picture, "abcd")),
            (size, corners.into()),
            "{grid} {tile:?}"
        );
    }
}

#[test]
fn the_render_order_decides_what_is_in_front() {
    for orientation in ["orthogonal", "oblique"] {
        let front = ["right-down", "right-up", "left-down", "left-up"].map(|order| {
            let parts = [
                &*sheet("blocks", [2, 2], "", ""),
                &layer(2, &[1, 2, 3, 4], ""),
            ];
            drawn(&tmx(
                [2, 2],
                [1, 1],
                &format!("orientation='{orientation}' renderorder='{order}'"),
                &parts,
            ))
        });
        assert_eq!(front, ["cd cd", "ab cd", "cc cc", "aa cc"]);
    }
}

#[test]
fn other_grids_are_drawn_from_the_top_whatever_the_render_order() {
    let drawn_on = |grid: &str, cells: [i32; 2], gids: &[u32]| {
        let parts = [
            &*sheet("blocks", [2, 2], "", ""),
            &layer(cells[0] as usize, gids, ""),
        ];
        drawn(&tmx(
            cells,
            [2, 2],
            &format!("{grid} renderorder='left-up'"),
            &parts,
        ))
    };
    assert_eq!(
        drawn_on("orientation='isometric'", [2, 2], &[1, 2, 3, 4]),
        ".aa. ccbb cddb .dd."
    );
    assert_eq!(
        drawn_on(
            "orientation='staggered' staggeraxis='x'",
            [3, 1],
            &[1, 2, 3]
        ),
        "aacc abbc .bb."
    );
}

/// A map whose only tiles are `a` at (-1, -1) and `b` at (0, 0), in chunks of one cell.
fn infinite(grid: &str, tile: [i32; 2]) -> ([i32; 2], Vec<[i32; 2]>) {
    let chunk = |at, gid| format!("<chunk x='{at}' y='{at}' width='1' height='1'>{gid}</chunk>");
    let layer = format!(
        "<layer name='l' width='4' height='4'><data encoding='csv'>{}{}</data></layer>",
        chunk(-1, 1),
        chunk(0, 2)
    );
    let picture = exported(&tmx(
        [4, 4],
        tile,
        &format!("{grid} infinite='1'"),
        &[&sheet("dots", [1, 1], "", ""), &layer],
    ));
    (picture.size().to_array(), places(&picture, "ab"))
}

#[test]
fn an_infinite_map_is_framed_by_whole_blocks_of_sixteen() {
    assert_eq!(infinite("", [1, 1]), ([32, 32], vec![[15, 15], [16, 16]]));
    assert_eq!(
        infinite("orientation='isometric'", [4, 2]),
        ([128, 64], vec![[62, 31], [62, 33]])
    );
    // Row -1 is odd, and so shifted.
    assert_eq!(
        infinite("orientation='hexagonal' hexsidelength='2'", [4, 4]),
        ([130, 97], vec![[62, 48], [64, 51]])
    );
}
