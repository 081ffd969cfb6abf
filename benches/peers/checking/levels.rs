//! Seeded levels, as TMX.

use std::fmt;
use std::ops::Range;

use tilebeat::base::Random;

use crate::tmx::{
    BASIC_TILESET, EMPTY, GROUND, LEDGE, SPIKE, below, map, object, object_layer, tile_layer,
};

const HEIGHT: usize = 30;
/// The columns at the end of a course that hold the key, the door and the goal.
const FINISH_WIDTH: usize = 36;

/// The same picture with no roles, as another game's tileset would be.
const PLAIN_TILESET: &str = r#"<tileset firstgid="1" name="sheet" tilewidth="16" tileheight="16">
    <image source="../assets/basic.png"/>
</tileset>"#;

/// What stands before the goal.
#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Open,
    Walled,
    /// It cannot be crossed, but only a search that uses up its budget would know.
    LowRoofedGap,
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Open => "gaps, spikes, enemies and a locked door",
            Self::Walled => "a wall before the goal",
            Self::LowRoofedGap => "a gap under a low roof",
        })
    }
}

/// A side view while it is being drawn. In its methods, `left` is the first column of a stretch of ground, and `top` is
/// its first row.
struct Course {
    width: usize,
    cells: Vec<u32>,
    objects: String,
}

impl Course {
    fn fill(&mut self, columns: Range<usize>, rows: Range<usize>, tile: u32) {
        for row in rows {
            let first = row * self.width;
            self.cells[first + columns.start..first + columns.end].fill(tile);
        }
    }

    fn place(&mut self, class: &str, column: usize, row: usize) {
        self.objects += &object(class, column, row);
    }

    /// Ground with a ledge of coins above it, and either spikes or an enemy.
    fn add_stretch(&mut self, left: usize, top: usize, length: usize, random: &mut Random) {
        self.fill(left..left + length, top..HEIGHT, GROUND);
        self.fill(left + 2..left + 6, top - 3..top - 2, LEDGE);
        for column in left + 2..left + 6 {
            self.place("coin", column, top - 4);
        }
        if below(random, 3) == 0 {
            self.fill(left + 4..left + 6, top - 1..top, SPIKE);
        } else {
            self.place("enemy", left + 6, top - 1);
        }
    }

    /// A key on a ledge, and then a low tunnel with a door at its mouth and the goal behind it.
    fn add_finish(&mut self, left: usize, top: usize, ending: Ending) {
        let right = self.width;
        self.fill(left..right, top..HEIGHT, GROUND);
        self.fill(left + 2..left + 5, top - 3..top - 2, LEDGE);
        self.fill(right - 11..right - 2, 0..top - 1, GROUND);
        self.place("key", left + 3, top - 4);
        self.place("door", right - 11, top - 1);
        self.place("goal", right - 1, top - 1);
        match ending {
            Ending::Open => {}
            Ending::Walled => self.fill(right - 4..right - 3, 0..top, GROUND),
            Ending::LowRoofedGap => self.fill(right - 8..right - 4, top..HEIGHT, EMPTY),
        }
    }
}

/// A side view of stretches of ground at changing heights, with gaps between them.
pub fn course(width: usize, ending: Ending, random: &mut Random) -> String {
    let mut course = Course {
        width,
        cells: vec![EMPTY; width * HEIGHT],
        objects: String::new(),
    };
    let mut left = 0;
    let mut top = 22;
    course.place("player", 1, top - 1);
    while left < width - FINISH_WIDTH {
        let length = 8 + below(random, 6);
        course.add_stretch(left, top, length, random);
        let gap = 1 + below(random, 3);
        left += length + gap;
        top = (top + below(random, 5) - 2).clamp(12, 26);
    }
    course.add_finish(left, top, ending);

    let tiles = tile_layer("tiles", width, &course.cells);
    let objects = object_layer(&course.objects);
    map(width, HEIGHT, &format!("{BASIC_TILESET}{tiles}{objects}"))
}

/// Another game's large map: four layers, and no word of its view or start.
pub fn field(side: usize, random: &mut Random) -> String {
    let layers = [
        ("ground", 100),
        ("details", 20),
        ("collision", 15),
        ("foreground", 5),
    ];
    let mut body = PLAIN_TILESET.to_owned();
    for (name, percent_filled) in layers {
        let mut cells = vec![EMPTY; side * side];
        for cell in &mut cells {
            if below(random, 100) < percent_filled {
                *cell = random.rand_range(1..33);
            }
        }
        body += &tile_layer(name, side, &cells);
    }
    map(side, side, &body)
}

/// Another game's crowded map, with an object in about one cell of twenty.
pub fn crowd(count: usize, random: &mut Random) -> String {
    let classes = ["coin", "enemy", "gem", "bush", "wall"];
    let side = (count * 20).isqrt();
    let mut objects = String::new();
    for _ in 0..count {
        let class = classes[below(random, classes.len())];
        let column = below(random, side);
        let row = below(random, side);
        objects += &object(class, column, row);
    }
    let layer = object_layer(&objects);
    map(side, side, &format!("{PLAIN_TILESET}{layer}"))
}
