//! Small maps that are drawn in text.

use std::path::Path;
use std::sync::{Arc, LazyLock};

use tilebeat::base::{Color, IVec2, PixelRect, Rect, Vec2, ivec2, vec2};
use tilebeat::formats::sprites;
use tilebeat::game::plan::Overrides;
use tilebeat::game::{Level, LevelOptions};
use tilebeat::model::map::{Cells, Gid, Grid, Image, Layer, Map, MapObject, Shape, Tileset, Value};
use tilebeat::model::picture::Picture;
use tilebeat::model::sprites::Art;
use tilebeat::render::text::Font;
use tilebeat::{import, library};

use super::player::Player;

pub static ART: LazyLock<Arc<Art>> = LazyLock::new(|| {
    let list = Path::new("assets/sprites.toml");
    Arc::new(sprites::read(library::built_in(), list).unwrap())
});

pub const TILE_COLOR: Color = Color::hex(0x336699);

/// The hero stands at x 24 on a floor at y 128.
pub const HALL: &str = "
    ..............................
    ..............................
    ..............................
    ..............................
    ..............................
    ..............................
    ..............................
    .@............................
    ##############################";

/// The characters that are tiles. Beside these, `@` is the start, and `/` and `\` are slopes.
const TILE_ROLES: [(u8, &str); 10] = [
    (b'#', "solid"),
    (b'-', "one_way"),
    (b'H', "ladder"),
    (b'~', "water"),
    (b'^', "hazard"),
    (b'I', "ice"),
    (b'B', "bounce"),
    (b'<', "conveyor_left"),
    (b'>', "conveyor_right"),
    (b'V', "conveyor_down"),
];

/// A map that objects can still be added to.
pub struct TestMap {
    pub map: Map,
    objects: Vec<MapObject>,
}

impl TestMap {
    pub fn side(drawing: &str) -> Self {
        Self::new("side", ivec2(16, 16), drawing)
    }

    pub fn top(drawing: &str) -> Self {
        Self::new("top", ivec2(16, 16), drawing)
    }

    pub fn new(view: &str, tile: IVec2, drawing: &str) -> Self {
        let rows: Vec<&[u8]> = drawing.split_whitespace().map(str::as_bytes).collect();
        let size = ivec2(rows[0].len() as i32, rows.len() as i32);
        let character_at = |cell: IVec2| rows[cell.y as usize][cell.x as usize];

        let picture = Picture::from_fn(tile, |_| TILE_COLOR);
        let mut map = Map::new(Grid::orthogonal(size, tile))
            .with_tileset(Tileset::sheet("plain", Image::new(picture), tile))
            .with("view", view)
            .with("bpm", 120);
        for (character, role) in TILE_ROLES {
            let cells = Cells::from_fn(size, |cell| {
                if character_at(cell) == character {
                    Gid(1)
                } else {
                    Gid::EMPTY
                }
            });
            map = map.with_layer(Layer::tiles(role, cells).with("role", role));
        }

        let mut objects = Vec::new();
        for cell in PixelRect::at(IVec2::ZERO, size).points() {
            let area = PixelRect::at(cell * tile, tile).to_rect();
            let top_right = vec2(area.right(), area.y);
            let bottom_left = vec2(area.x, area.bottom());
            match character_at(cell) {
                b'@' => objects.push(MapObject::new("player", area)),
                b'/' => objects.push(solid_polygon(&[top_right, area.max(), bottom_left])),
                b'\\' => objects.push(solid_polygon(&[area.min(), area.max(), bottom_left])),
                _ => {}
            }
        }
        Self { map, objects }
    }

    pub fn with(mut self, mut object: MapObject) -> Self {
        object.id = self.objects.len() as u32 + 1;
        self.objects.push(object);
        self
    }

    /// Sets one of the hero's settings, such as `air_jumps`.
    pub fn with_hero(mut self, name: &str, value: impl Into<Value>) -> Self {
        self.map = self.map.with(&format!("hero.{name}"), value);
        self
    }

    pub fn with_all(mut self, objects: impl IntoIterator<Item = MapObject>) -> Self {
        for object in objects {
            self = self.with(object);
        }
        self
    }

    pub fn level(self) -> Level {
        self.level_with(LevelOptions::default())
    }

    pub fn headless_level(self) -> Level {
        self.level_with(LevelOptions {
            headless: true,
            ..LevelOptions::default()
        })
    }

    pub fn level_with(self, mut options: LevelOptions) -> Level {
        let mut map = self.map.with_layer(Layer::objects("things", self.objects));
        map.path = "maps/test.tmx".into();
        let plan = import::plan(Arc::new(map), &Overrides::default());
        options.font = Some(Font::new(ART.sheet("font")));
        Level::new(Arc::new(plan), ART.clone(), options)
    }

    pub fn play(self) -> Player {
        Player::new(self.level())
    }
}

/// A player in [`HALL`], seen from the side.
pub fn hall(objects: impl IntoIterator<Item = MapObject>) -> Player {
    TestMap::side(HALL).with_all(objects).play()
}

/// A 16 px object in a cell.
pub fn object(class: &str, column: i32, row: i32) -> MapObject {
    let area = PixelRect::new(column * 16, row * 16, 16, 16);
    MapObject::new(class, area.to_rect())
}

pub fn line(class: &str, points: &[Vec2]) -> MapObject {
    let mut line = MapObject::new(class, Rect::default());
    line.shape = Shape::Polyline(points.iter().map(|point| point.as_dvec2()).collect());
    line
}

pub fn solid_box(area: Rect) -> MapObject {
    MapObject::new("", area).with("role", "solid")
}

pub fn solid_polygon(points: &[Vec2]) -> MapObject {
    let mut polygon = MapObject::default().with("role", "solid");
    polygon.shape = Shape::Polygon(points.iter().map(|point| point.as_dvec2()).collect());
    polygon
}
