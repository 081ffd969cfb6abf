//! Maps and sprites made from a seed.

use std::ops::Range;
use std::path::PathBuf;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tilebeat::base::{Color, IVec2, PixelRect, Random, Rect, Vec2, ivec2, vec2};
use tilebeat::formats::picture::encode_png;
use tilebeat::model::map::{
    AnimationFrame, Cells, Gid, Grid, Image, Layer, Map, MapObject, Orientation, Tileset,
};
use tilebeat::model::picture::Picture;

use crate::harness::Bench;
use crate::tmx::tile_layer;

pub const WINDOW: IVec2 = ivec2(1280, 720);
pub const TILE: i32 = 16;
/// The sheet has this many columns and rows. Its first quarter is ground, and the rest have clear parts.
const SHEET_SIDE: i32 = 16;
const GROUND_TILES: u32 = 64;
const TILES: u32 = 256;
const PALETTE_COLORS: u32 = 32;
/// How full each layer is.
const LAYER_DENSITIES: [f32; 4] = [1.0, 0.5, 0.25, 0.1];

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum MapKind {
    Orthogonal,
    Isometric,
    Hexagonal,
    /// Orthogonal, kept in the blocks of an infinite map.
    Infinite,
    /// Orthogonal, with a quarter of the ground animated.
    Animated,
    /// Orthogonal, with this many tile objects.
    Objects(u32),
}

/// A map of four layers, `side` cells square.
pub fn map(kind: MapKind, side: i32, random: &mut Random) -> Map {
    let grid = grid(kind, side);
    let mut tileset = Tileset::sheet("sheet", Image::new(sheet(&grid, random)), grid.tile_size);
    if kind == MapKind::Animated {
        animate_ground(&mut tileset);
    }
    let mut map = Map::new(grid).with_tileset(tileset);
    for (index, density) in LAYER_DENSITIES.into_iter().enumerate() {
        let ids = if index == 0 {
            0..GROUND_TILES
        } else {
            GROUND_TILES..TILES
        };
        let mut cells = random_cells(grid.size, ids, density, random);
        if kind == MapKind::Infinite {
            cells.set(IVec2::splat(-50_000), Gid(1));
        }
        map = map.with_layer(Layer::tiles(&format!("layer {index}"), cells));
    }
    if let MapKind::Objects(count) = kind {
        let objects = (0..count).map(|_| random_object(side, random)).collect();
        map = map.with_layer(Layer::objects("objects", objects));
    }
    map
}

fn grid(kind: MapKind, side: i32) -> Grid {
    let mut grid = Grid::orthogonal(IVec2::splat(side), IVec2::splat(TILE));
    grid.hex_side = TILE / 2;
    match kind {
        MapKind::Isometric => {
            grid.orientation = Orientation::Isometric;
            grid.tile_size.x *= 2;
        }
        MapKind::Hexagonal => grid.orientation = Orientation::Hexagonal,
        MapKind::Infinite => grid.infinite = true,
        _ => {}
    }
    grid
}

/// Gives a quarter of the ground tiles an animation of four frames.
fn animate_ground(tileset: &mut Tileset) {
    for id in 0..GROUND_TILES / 4 {
        let frames = (id..id + 4).map(|tile| AnimationFrame { tile, millis: 100 });
        tileset.tiles.entry(id).or_default().animation = frames.collect();
    }
}

/// Cells of which the fraction `density` hold one of the tiles `ids`.
fn random_cells(size: IVec2, ids: Range<u32>, density: f32, random: &mut Random) -> Cells {
    Cells::from_fn(size, |_| {
        if random.rand_float() < density {
            Gid(1 + random.rand_range(ids.clone()))
        } else {
            Gid::EMPTY
        }
    })
}

fn random_object(map_side: i32, random: &mut Random) -> MapObject {
    let gid = Gid(1 + random.rand_range(GROUND_TILES..TILES));
    let position = point_in(IVec2::splat(map_side * TILE).as_vec2(), random);
    let area = Rect::at(position.floor(), Vec2::splat(TILE as f32));
    MapObject {
        gid,
        ..MapObject::new("", area)
    }
}

/// Speckled tiles in a few colours each, as pixel art is. Ground tiles fill their cells, and the others are discs.
fn sheet(grid: &Grid, random: &mut Random) -> Picture {
    let palette: Vec<Color> = (0..PALETTE_COLORS)
        .map(|_| Color::hex(random.rand_u32()))
        .collect();
    let cell_corner = grid.cell_box(IVec2::ZERO).min();
    Picture::from_fn(grid.tile_size * SHEET_SIDE, |point| {
        let tile = point / grid.tile_size;
        let id = (tile.y * SHEET_SIDE + tile.x) as u32;
        let in_tile = (point % grid.tile_size).as_vec2() + 0.5;
        let is_covered = if id < GROUND_TILES {
            grid.cell_at(cell_corner + in_tile) == IVec2::ZERO
        } else {
            let radius = 0.25 + (id % 4) as f32 * 0.08;
            (in_tile / grid.tile_size.as_vec2() - 0.5).length() < radius
        };
        if !is_covered {
            return Color::CLEAR;
        }
        let index = (id + random.rand_range(0..3)) % PALETTE_COLORS;
        palette[index as usize]
    })
}

/// Writes an orthogonal map's tile layers and its sheet, in the plainest form of TMX, which every peer reads.
pub fn save(bench: &Bench, map: &Map) -> PathBuf {
    let (sheet, _) = sprite(map);
    let png = encode_png(sheet).expect("the sheet is a picture");
    bench.write("sheet.png", png);

    let side = map.grid.size.x;
    let sheet_side = sheet.size().x;
    let size = format!(r#"width="{side}" height="{side}""#);
    let tile_size = format!(r#"tilewidth="{TILE}" tileheight="{TILE}""#);
    let mut xml = format!(r#"<map version="1.8" orientation="orthogonal" {size} {tile_size}>"#);
    xml += &format!(r#"<tileset firstgid="1" name="sheet" {tile_size}>"#);
    xml += &format!(r#"<image source="sheet.png" width="{sheet_side}" height="{sheet_side}"/>"#);
    xml += "</tileset>";
    for layer in &map.layers {
        let cells = layer.cells().expect("a tile layer");
        let gids: Vec<u32> = cells.slices().flatten().map(|gid| gid.0).collect();
        xml += &tile_layer(&layer.name, side as usize, &gids);
    }
    xml += "</map>";
    bench.write(format!("{side}.tmx"), xml)
}

/// The picture of a map's sheet, and the part of it that sprites show.
pub fn sprite(map: &Map) -> (&Arc<Picture>, PixelRect) {
    let tile = map.tile(Gid(TILES)).expect("the sheet has that many tiles");
    (tile.picture, tile.source)
}

pub fn point_in(size: Vec2, random: &mut Random) -> Vec2 {
    vec2(random.rand_float(), random.rand_float()) * size
}

/// Where the view is centred at a frame: on a circle round the middle of the map.
pub fn view_center(map: &Map, frame: u32) -> Vec2 {
    const RADIUS: f32 = 350.0;
    const PIXELS_PER_FRAME: f32 = 5.0;
    let middle = map.grid.cell_center(map.grid.size / 2);
    let angle = frame as f32 / (RADIUS / PIXELS_PER_FRAME);
    (middle + Vec2::from_angle(angle) * RADIUS).floor()
}
