//! Paints a course with tiles.

use oorandom::Rand32;

use super::layout::{Course, Plateau, ROWS, TILE};
use super::worlds::{BACKDROP_LAYERS, SHEET_COLUMNS, Stamp, WORLDS};
use crate::base::{Color, IVec2, Result, ivec2};
use crate::content::model::map::{Cells, Gid, Grid, Layer, Map};

/// The scenery at the back is darker, so that the obstacles stand out.
const FAR_TINT: Color = Color::hex(0xb4_acc8);
/// What lies in the ground is at least this many rows down, clear of the keys that are shown there.
const BURIED_ROWS: i32 = 2;

// The places of tiles in a terrain set, for a piece of ground that is alone, at the left, inside and at the right.
const TOP_TILES: [&[u32]; 4] = [&[6], &[8], &[14, 15, 16], &[10]];
const BODY_TILES: [&[u32]; 4] = [&[28], &[32, 33, 34], &[56, 57, 58, 59], &[38, 39, 40]];

/// The tiles and the backdrops of a course.
pub(crate) struct Landscape {
    /// It has tile layers only.
    pub map: Map,
    /// The image layers of each world, back to front.
    pub backdrops: Vec<Vec<Layer>>,
}

impl Landscape {
    /// Paints into `map`, which is the [kit](super::KIT). The same course always gives the same landscape.
    pub(crate) fn new(course: &Course, mut map: Map) -> Result<Self> {
        if let Some(error) = map.first_error() {
            return Err(error.clone());
        }
        if map.tilesets.len() != WORLDS.len() || map.layers.len() != WORLDS.len() * BACKDROP_LAYERS
        {
            return Err(
                map.error("it needs a tileset and three image layers for each of four worlds")
            );
        }
        let mut painter = LandscapePainter {
            first_gids: map
                .tilesets
                .iter()
                .map(|tileset| tileset.first_gid)
                .collect(),
            random: Rand32::new(course.steps.len() as u64),
        };
        let [mut far, mut near, mut ground, mut buried] = std::array::from_fn(|_| Cells::default());
        for plateau in &course.plateaus {
            let world = &WORLDS[plateau.world];
            painter.paint_ground(&mut ground, plateau);
            painter.scatter(&mut far, plateau, world.large, 4, false);
            painter.scatter(&mut near, plateau, world.small, 3, false);
            painter.scatter(&mut buried, plateau, world.buried, 6, true);
        }

        let scenery =
            |name: &str, cells: Cells| Layer::tiles(name, cells).with("role", "background");
        let mut far = scenery("far scenery", far);
        far.tint = FAR_TINT;
        let backdrops = map.layers.chunks(BACKDROP_LAYERS).map(<[Layer]>::to_vec);
        let backdrops = backdrops.collect();
        map.layers = vec![
            far,
            scenery("near scenery", near),
            Layer::tiles("ground", ground),
            scenery("in the ground", buried),
        ];
        let columns = course.plateaus.last().map_or(1, |last| last.columns.end);
        map.grid = Grid::orthogonal(ivec2(columns, ROWS), IVec2::splat(TILE as i32));
        Ok(Self { map, backdrops })
    }
}

struct LandscapePainter {
    /// Of each world's tileset.
    first_gids: Vec<u32>,
    random: Rand32,
}

impl LandscapePainter {
    fn below(&mut self, limit: i32) -> i32 {
        self.random.rand_range(0..limit as u32) as i32
    }

    fn choose<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len() as i32) as usize]
    }

    fn paint_ground(&mut self, cells: &mut Cells, plateau: &Plateau) {
        let world = &WORLDS[plateau.world];
        let first_gid = self.first_gids[world.ground_world] + world.ground;
        for column in plateau.columns.clone() {
            let is_left = column == plateau.columns.start;
            let is_right = column == plateau.columns.end - 1;
            let place = match (is_left, is_right) {
                (true, true) => 0,
                (true, false) => 1,
                (false, false) => 2,
                (false, true) => 3,
            };
            for row in plateau.row..ROWS {
                let tiles = if row == plateau.row {
                    TOP_TILES
                } else {
                    BODY_TILES
                };
                let tile = self.choose(tiles[place]);
                cells.set(ivec2(column, row), Gid(first_gid + tile));
            }
        }
    }

    /// Sets stamps side by side on or in a plateau, with less than `spacing` columns between them.
    fn scatter(
        &mut self,
        cells: &mut Cells,
        plateau: &Plateau,
        stamps: &[Stamp],
        spacing: i32,
        is_buried: bool,
    ) {
        // What is buried keeps clear of the cliffs.
        let margin = i32::from(is_buried);
        let end = plateau.columns.end - margin;
        let mut column = plateau.columns.start + margin + self.below(2);
        let mut previous = None;
        while column < end {
            let mut fitting = stamps.to_vec();
            fitting.retain(|&stamp| column + stamp.w <= end && Some(stamp) != previous);
            if fitting.is_empty() {
                return;
            }
            let stamp = self.choose(&fitting);
            let row = if is_buried {
                plateau.row + BURIED_ROWS + self.below(2)
            } else {
                plateau.row - stamp.h
            };
            for tile in stamp.points() {
                let id = (tile.y * SHEET_COLUMNS + tile.x) as u32;
                let cell = ivec2(column, row) + tile - stamp.min();
                cells.set(cell, Gid(self.first_gids[plateau.world] + id));
            }
            column += stamp.w + self.below(spacing);
            previous = Some(stamp);
        }
    }
}
