//! Maps and sprites made from a seed.

use std::path::PathBuf;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tilebeat::base::{Color, IVec2, PixelRect, Random, Rect, Vec2, ivec2, vec2};
use tilebeat::formats::picture::encode_png;
use tilebeat::model::map::{
    AnimationFrame, Cells, Gid, Grid, Image, Layer, Map, MapObject, Orientation, TileData, Tileset,
};
use tilebeat::model::picture::Picture;

use crate::harness::Bench;

pub const WINDOW: IVec2 = ivec2(1280, 720);
pub const TILE: i32 = 16;
/// The sheet has this many columns and rows. Its first quarter is ground, and the rest have clear parts.
const SHEET_SIDE: i32 = 16;
const GROUND_TILES: u32 = 64;
const TILES: u32 = 256;
/// How full each layer is.
const LAYER_SHARES: [f32; 4] = [1.0, 0.5, 0.25, 0.1];

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Kind {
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
pub fn map(kind: Kind, side: i32, random: &mut Random) -> Map {
    let (orientation, tile_size) = match kind {
        Kind::Isometric => (Orientation::Isometric, ivec2(2 * TILE, TILE)),
        Kind::Hexagonal => (Orientation::Hexagonal, IVec2::splat(TILE)),
        _ => (Orientation::Orthogonal, IVec2::splat(TILE)),
    };
    let size = IVec2::splat(side);
    let grid = Grid {
        orientation,
        hex_side: TILE / 2,
        infinite: kind == Kind::Infinite,
        ..Grid::orthogonal(size, tile_size)
    };
    let mut tileset = Tileset::sheet("sheet", Image::new(sheet(&grid, random)), tile_size);
    if kind == Kind::Animated {
        for id in 0..GROUND_TILES / 4 {
            let animation = (0..4)
                .map(|step| AnimationFrame {
                    tile: id + step,
                    millis: 100,
                })
                .collect();
            tileset.tiles.insert(
                id,
                TileData {
                    animation,
                    ..TileData::default()
                },
            );
        }
    }
    let mut map = Map::new(grid).with_tileset(tileset);
    for (index, share) in LAYER_SHARES.into_iter().enumerate() {
        let ids = if index == 0 {
            0..GROUND_TILES
        } else {
            GROUND_TILES..TILES
        };
        let mut cells = Cells::from_fn(size, |_| {
            Gid(if random.rand_float() < share {
                1 + random.rand_range(ids.clone())
            } else {
                0
            })
        });
        if kind == Kind::Infinite {
            cells.set(IVec2::splat(-50_000), Gid(1));
        }
        map = map.with_layer(Layer::tiles(&format!("layer {index}"), cells));
    }
    if let Kind::Objects(count) = kind {
        let objects = (0..count).map(|_| MapObject {
            gid: Gid(1 + random.rand_range(GROUND_TILES..TILES)),
            ..MapObject::new(
                "",
                Rect::at(
                    point_in((size * TILE).as_vec2(), random).floor(),
                    Vec2::splat(TILE as f32),
                ),
            )
        });
        map = map.with_layer(Layer::objects("objects", objects.collect()));
    }
    map
}

/// Speckled tiles in a few colours each, as pixel art is.
fn sheet(grid: &Grid, random: &mut Random) -> Picture {
    let colors: Vec<Color> = (0..32).map(|_| Color::hex(random.rand_u32())).collect();
    let corner = grid.cell_box(IVec2::ZERO).min();
    Picture::from_fn(grid.tile_size * SHEET_SIDE, |point| {
        let (tile, inside) = (
            point / grid.tile_size,
            (point % grid.tile_size).as_vec2() + 0.5,
        );
        let id = (tile.y * SHEET_SIDE + tile.x) as u32;
        let shows = match id < GROUND_TILES {
            true => grid.cell_at(corner + inside) == IVec2::ZERO,
            false => {
                (inside / grid.tile_size.as_vec2() - 0.5).length() < 0.25 + (id % 4) as f32 * 0.08
            }
        };
        if shows {
            colors[((id + random.rand_range(0..3)) % 32) as usize]
        } else {
            Color::CLEAR
        }
    })
}

/// Writes an orthogonal map's tile layers and its sheet, in the plainest form of TMX, which every peer reads.
pub fn saved(bench: &Bench, map: &Map) -> PathBuf {
    let (side, sheet) = (map.grid.size.x, sprite(map).0);
    bench.write(
        "sheet.png",
        encode_png(sheet).expect("the sheet is a picture"),
    );
    let (size, tile) = (
        format!(r#"width="{side}" height="{side}""#),
        format!(r#"tilewidth="{TILE}" tileheight="{TILE}""#),
    );
    let layers = map.layers.iter().map(|layer| {
        let gids: Vec<String> = layer
            .cells()
            .into_iter()
            .flat_map(Cells::slices)
            .flatten()
            .map(|gid| gid.0.to_string())
            .collect();
        format!(
            r#"<layer name="{}" {size}><data encoding="csv">{}</data></layer>"#,
            layer.name,
            gids.join(",")
        )
    });
    let image = format!(
        r#"<image source="sheet.png" width="{0}" height="{0}"/>"#,
        sheet.size().x
    );
    let tileset = format!(r#"<tileset firstgid="1" name="sheet" {tile}>{image}</tileset>"#);
    let text = format!(
        r#"<map version="1.8" orientation="orthogonal" {size} {tile}>{tileset}{}</map>"#,
        layers.collect::<String>()
    );
    bench.write(format!("{side}.tmx"), text)
}

/// The picture of a map's sheet, and the part of it that sprites show.
pub fn sprite(map: &Map) -> (&Arc<Picture>, PixelRect) {
    let tile = map.tile(Gid(TILES)).expect("the sheet has that many tiles");
    (tile.picture, tile.source)
}

pub fn point_in(size: Vec2, random: &mut Random) -> Vec2 {
    vec2(random.rand_float(), random.rand_float()) * size
}

/// Where the view is centred at a frame: on a circle round the middle of the map, at 5 pixels a frame.
pub fn view_center(map: &Map, frame: u32) -> Vec2 {
    (map.grid.cell_center(map.grid.size / 2) + Vec2::from_angle(frame as f32 / 70.0) * 350.0)
        .floor()
}
