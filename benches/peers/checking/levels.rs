//! Seeded levels, as TMX.

use std::fmt;

use tilebeat::base::Random;

const HEIGHT: usize = 30;
/// Numbers of the built-in sheet's tiles.
const GROUND: u32 = 1;
const LEDGE: u32 = 2;
const SPIKE: u32 = 4;
const BASIC: &str = r#"<tileset firstgid="1" source="../assets/basic.tsx"/>"#;
/// The same picture with no roles, as another game's sheet would be.
const PLAIN: &str = r#"<tileset firstgid="1" name="sheet" tilewidth="16" tileheight="16"><image source="../assets/basic.png"/></tileset>"#;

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

fn map(width: usize, height: usize, body: &str) -> String {
    format!(
        r#"<map orientation="orthogonal" width="{width}" height="{height}" tilewidth="16" tileheight="16">{body}</map>"#
    )
}

fn layer(name: &str, width: usize, cells: &[u32]) -> String {
    let (height, numbers) = (
        cells.len() / width,
        cells
            .iter()
            .map(u32::to_string)
            .collect::<Vec<_>>()
            .join(","),
    );
    format!(
        r#"<layer name="{name}" width="{width}" height="{height}"><data encoding="csv">{numbers}</data></layer>"#
    )
}

fn object(class: &str, x: usize, y: usize) -> String {
    format!(
        r#"<object type="{class}" x="{}" y="{}" width="16" height="16"/>"#,
        x * 16,
        y * 16
    )
}

/// A side view of stretches of ground at changing heights, with gaps between them.
pub fn course(width: usize, ending: Ending, random: &mut Random) -> String {
    let mut pick = |count: u32| random.rand_range(0..count) as usize;
    let (mut cells, mut objects) = (vec![0; width * HEIGHT], object("player", 1, 21));
    let mut fill = |xs: std::ops::Range<usize>, ys: std::ops::Range<usize>, tile| {
        ys.for_each(|y| cells[y * width..][xs.clone()].fill(tile));
    };
    let (mut x, mut top) = (0, 22);
    while x < width - 36 {
        let length = 8 + pick(6);
        fill(x..x + length, top..HEIGHT, GROUND);
        fill(x + 2..x + 6, top - 3..top - 2, LEDGE);
        objects.extend((2..6).map(|step| object("coin", x + step, top - 4)));
        match pick(3) {
            0 => fill(x + 4..x + 6, top - 1..top, SPIKE),
            _ => objects += &object("enemy", x + 6, top - 1),
        }
        (x, top) = (x + length + 1 + pick(3), (top + pick(5) - 2).clamp(12, 26));
    }
    fill(x..width, top..HEIGHT, GROUND);
    fill(x + 2..x + 5, top - 3..top - 2, LEDGE);
    fill(width - 11..width - 2, 0..top - 1, GROUND);
    objects.extend([
        object("key", x + 3, top - 4),
        object("door", width - 11, top - 1),
        object("goal", width - 1, top - 1),
    ]);
    match ending {
        Ending::Open => {}
        Ending::Walled => fill(width - 4..width - 3, 0..top, GROUND),
        Ending::LowRoofedGap => fill(width - 8..width - 4, top..HEIGHT, 0),
    }
    map(
        width,
        HEIGHT,
        &format!(
            "{BASIC}{}<objectgroup name=\"things\">{objects}</objectgroup>",
            layer("tiles", width, &cells)
        ),
    )
}

/// Another game's large map: four layers, and no word of its view or start.
pub fn field(side: usize, random: &mut Random) -> String {
    let layers = [
        ("ground", 100),
        ("details", 20),
        ("collision", 15),
        ("foreground", 5),
    ]
    .map(|(name, percent)| {
        let cell = |_| {
            if random.rand_range(0..100) < percent {
                random.rand_range(1..33)
            } else {
                0
            }
        };
        layer(name, side, &(0..side * side).map(cell).collect::<Vec<_>>())
    });
    map(side, side, &format!("{PLAIN}{}", layers.concat()))
}

/// Another game's crowded map.
pub fn crowd(count: usize, random: &mut Random) -> String {
    let side = (count * 20).isqrt();
    let mut pick = |count: usize| random.rand_range(0..count as u32) as usize;
    let objects: String = (0..count)
        .map(|_| {
            object(
                ["coin", "enemy", "gem", "bush", "wall"][pick(5)],
                pick(side),
                pick(side),
            )
        })
        .collect();
    map(
        side,
        side,
        &format!("{PLAIN}<objectgroup name=\"things\">{objects}</objectgroup>"),
    )
}
