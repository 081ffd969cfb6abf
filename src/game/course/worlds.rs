//! Which tiles each world's part of a course is made of.

use crate::base::PixelRect;

/// The map that holds the worlds' tilesets and backdrops, in the order of [`WORLDS`].
pub(crate) const KIT: &str = "assets/worlds/run.tmx";
/// How many image layers of the kit each world has.
pub(super) const BACKDROP_LAYERS: usize = 3;
/// How many tiles are in a row of a tileset.
pub(super) const SHEET_COLUMNS: i32 = 32;

/// A block of a tileset's tiles that is one picture, such as a tree.
pub(super) type Stamp = PixelRect;

const fn stamp(column: i32, row: i32, width: i32, height: i32) -> Stamp {
    PixelRect::new(column, row, width, height)
}

/// The look of one world.
pub(crate) struct CourseWorld {
    pub name: &'static str,
    /// The sprite sheet of its foes.
    pub foe: &'static str,
    /// The world whose tileset has its ground.
    pub(super) ground_world: usize,
    /// The first tile of that ground's terrain set.
    pub(super) ground: u32,
    /// What stands at the back.
    pub(super) large: &'static [Stamp],
    /// What stands before that. None of it may look like an obstacle.
    pub(super) small: &'static [Stamp],
    /// What lies in the ground.
    pub(super) buried: &'static [Stamp],
}

/// The four worlds.
#[rustfmt::skip]
pub(crate) const WORLDS: [CourseWorld; 4] = [
    CourseWorld {
        name: "meadow",
        foe: "beetle",
        ground_world: 0,
        ground: 0,
        large: &[
            stamp(0, 15, 6, 7), stamp(6, 16, 5, 5), stamp(27, 14, 4, 5), stamp(24, 17, 3, 6), stamp(6, 31, 6, 5),
            stamp(5, 11, 3, 3), stamp(2, 11, 3, 2), stamp(8, 11, 2, 2),
        ],
        small: &[
            stamp(0, 10, 1, 1), stamp(4, 10, 1, 1), stamp(8, 10, 1, 1), stamp(12, 10, 1, 1), stamp(14, 10, 1, 1),
            stamp(16, 10, 1, 1), stamp(18, 10, 1, 1), stamp(24, 10, 3, 1), stamp(0, 11, 2, 1), stamp(31, 10, 1, 2),
        ],
        buried: &[
            stamp(13, 11, 2, 1), stamp(21, 11, 2, 1), stamp(23, 11, 1, 1), stamp(20, 12, 3, 2), stamp(24, 11, 2, 2),
        ],
    },
    CourseWorld {
        name: "market",
        foe: "guard",
        ground_world: 0,
        ground: 76,
        large: &[
            stamp(0, 14, 5, 6), stamp(5, 14, 4, 6), stamp(9, 14, 6, 6), stamp(15, 14, 5, 6), stamp(20, 14, 4, 6),
            stamp(24, 14, 6, 6), stamp(9, 20, 3, 3), stamp(12, 20, 3, 3), stamp(18, 20, 3, 3), stamp(31, 14, 1, 3),
        ],
        small: &[stamp(30, 16, 1, 1), stamp(5, 26, 1, 1), stamp(4, 26, 1, 1), stamp(31, 14, 1, 3)],
        buried: &[],
    },
    CourseWorld {
        name: "cistern",
        foe: "frog",
        ground_world: 2,
        ground: 0,
        large: &[
            stamp(10, 15, 3, 5), stamp(14, 11, 3, 4), stamp(9, 10, 5, 5), stamp(12, 6, 3, 2), stamp(17, 7, 1, 2),
        ],
        small: &[stamp(16, 7, 1, 1), stamp(26, 8, 2, 1), stamp(17, 7, 1, 2), stamp(30, 6, 2, 2), stamp(10, 8, 2, 2)],
        buried: &[stamp(15, 6, 4, 1), stamp(22, 6, 2, 2), stamp(10, 6, 2, 2), stamp(20, 6, 2, 1)],
    },
    CourseWorld {
        name: "belfry",
        foe: "hound",
        ground_world: 3,
        ground: 0,
        large: &[
            stamp(30, 27, 2, 3), stamp(16, 15, 6, 6), stamp(15, 9, 3, 3), stamp(9, 26, 3, 5), stamp(21, 30, 3, 3),
        ],
        small: &[stamp(12, 16, 2, 1), stamp(15, 17, 1, 1)],
        buried: &[stamp(30, 30, 2, 2), stamp(30, 32, 2, 2), stamp(9, 31, 2, 2)],
    },
];
