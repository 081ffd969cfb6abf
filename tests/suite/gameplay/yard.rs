//! Small levels drawn in text, and a player who presses keys on given ticks.

use std::ops::Range;
use std::path::Path;
use std::sync::{Arc, LazyLock};

use tilebeat::base::{Color, IVec2, Micros, PixelRect, Rect, Vec2, ivec2, vec2};
use tilebeat::game::plan::Overrides;
use tilebeat::game::{Bindings, Event, Level, LevelOptions};
use tilebeat::import;
use tilebeat::model::input::{Key, KeyEvent};
use tilebeat::model::map::{Cells, Gid, Grid, Image, Layer, Map, MapObject, Shape, Tileset};
use tilebeat::model::picture::Picture;
use tilebeat::model::sprites::Art;
use tilebeat::render::text::Font;

pub static ART: LazyLock<Arc<Art>> = LazyLock::new(|| {
    Arc::new(
        tilebeat::formats::sprites::read(
            tilebeat::library::built_in(),
            Path::new("assets/sprites.toml"),
        )
        .unwrap(),
    )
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

/// `#` solid, `-` ledge, `H` ladder, `~` water, `^` hazard, `/` and `\` slopes, `@` start.
pub struct Yard {
    pub map: Map,
    objects: Vec<MapObject>,
}

impl Yard {
    pub fn side(drawing: &str) -> Self {
        Self::new("side", ivec2(16, 16), drawing)
    }

    pub fn top(drawing: &str) -> Self {
        Self::new("top", ivec2(16, 16), drawing)
    }

    pub fn new(view: &str, tile: IVec2, drawing: &str) -> Self {
        let rows: Vec<_> = drawing.split_whitespace().map(str::as_bytes).collect();
        let size = ivec2(rows[0].len() as i32, rows.len() as i32);
        let at = |cell: IVec2| rows[cell.y as usize][cell.x as usize];
        let sheet = Tileset::sheet(
            "plain",
            Image::new(Picture::from_fn(tile, |_| TILE_COLOR)),
            tile,
        );
        let mut map = Map::new(Grid::orthogonal(size, tile))
            .with_tileset(sheet)
            .with("view", view)
            .with("bpm", 120);
        for (mark, role) in [
            (b'#', "solid"),
            (b'-', "one_way"),
            (b'H', "ladder"),
            (b'~', "water"),
            (b'^', "hazard"),
        ] {
            map = map.with_layer(
                Layer::tiles(
                    role,
                    Cells::from_fn(size, |cell| Gid(u32::from(at(cell) == mark))),
                )
                .with("role", role),
            );
        }
        let object = |cell: IVec2| {
            let area = PixelRect::at(cell * tile, tile).to_rect();
            let slope = |peak: Vec2| {
                polygon(&[
                    area.min() + peak,
                    area.max(),
                    area.min() + vec2(0.0, area.h),
                ])
            };
            match at(cell) {
                b'@' => Some(MapObject::new("player", area)),
                b'/' => Some(slope(vec2(area.w, 0.0))),
                b'\\' => Some(slope(Vec2::ZERO)),
                _ => None,
            }
        };
        Self {
            map,
            objects: PixelRect::at(IVec2::ZERO, size)
                .points()
                .filter_map(object)
                .collect(),
        }
    }

    pub fn with(mut self, object: MapObject) -> Self {
        self.objects.push(MapObject {
            id: self.objects.len() as u32 + 1,
            ..object
        });
        self
    }

    pub fn level(self, options: LevelOptions) -> Level {
        let map = Map {
            path: "maps/yard.tmx".into(),
            ..self.map.with_layer(Layer::objects("things", self.objects))
        };
        let options = LevelOptions {
            font: Some(Font::new(ART.sheet("font"))),
            ..options
        };
        Level::new(
            Arc::new(import::plan(Arc::new(map), &Overrides::default())),
            ART.clone(),
            options,
        )
    }

    pub fn play(self) -> Player {
        Player {
            level: self.level(LevelOptions::default()),
            keys: Vec::new(),
            events: Vec::new(),
        }
    }
}

/// A 16 px object in a cell.
pub fn thing(class: &str, column: i32, row: i32) -> MapObject {
    MapObject::new(
        class,
        Rect::new(column as f32 * 16.0, row as f32 * 16.0, 16.0, 16.0),
    )
}

pub fn line(class: &str, points: &[Vec2]) -> MapObject {
    let shape = Shape::Polyline(points.iter().map(|point| point.as_dvec2()).collect());
    MapObject {
        shape,
        ..MapObject::new(class, Rect::default())
    }
}

pub fn polygon(points: &[Vec2]) -> MapObject {
    let shape = Shape::Polygon(points.iter().map(|point| point.as_dvec2()).collect());
    MapObject {
        shape,
        ..MapObject::default()
    }
    .with("role", "solid")
}

#[derive(Clone)]
pub struct Player {
    pub level: Level,
    pub events: Vec<Event>,
    keys: Vec<KeyEvent>,
}

impl Player {
    /// Holds a key through these ticks, counted from now.
    pub fn hold(&mut self, key: Key, ticks: Range<u64>) -> &mut Self {
        let event = |tick: u64, down| KeyEvent {
            time: Micros::from_ticks(self.level.ticks() + tick),
            key,
            down,
        };
        let events = [event(ticks.start, true), event(ticks.end, false)];
        self.keys.extend(events);
        self.keys.sort_by_key(|event| event.time);
        self
    }

    pub fn tap(&mut self, key: Key) -> &mut Self {
        self.hold(key, 0..1)
    }

    /// Plays on, and returns the hero's feet after each tick.
    pub fn trace(&mut self, ticks: u64) -> Vec<Vec2> {
        let bindings = Bindings::default();
        let mut tick = || {
            let end = Micros::from_ticks(self.level.ticks() + 1);
            for event in self.keys.extract_if(.., |event| event.time < end) {
                self.level.key(event, &bindings);
            }
            self.level.advance_to(end);
            self.events.extend(self.level.events());
            self.level.hero().feet()
        };
        (0..ticks).map(|_| tick()).collect()
    }

    pub fn wait(&mut self, ticks: u64) -> &mut Self {
        self.trace(ticks);
        self
    }

    /// Plays on until `holds`, which must be within ten seconds.
    #[track_caller]
    pub fn until(&mut self, holds: impl Fn(&Level) -> bool) -> &mut Self {
        let happened = (0..600).any(|_| holds(&self.wait(1).level));
        assert!(
            happened,
            "it never happened; the hero is at {}",
            self.feet()
        );
        self
    }

    pub fn feet(&self) -> Vec2 {
        self.level.hero().feet()
    }

    pub fn health(&self) -> u8 {
        self.level.tally().health
    }

    /// The feet of every actor of a class.
    pub fn all(&self, class: &str) -> Vec<Vec2> {
        self.level
            .actors()
            .filter(|actor| actor.class == class)
            .map(|actor| actor.feet)
            .collect()
    }

    /// The box around all the places where the first actor of a class stands in the coming ticks.
    pub fn roaming(&mut self, class: &str, ticks: u64) -> Rect {
        (0..ticks)
            .map(|_| Rect::at(self.wait(1).all(class)[0], Vec2::ZERO))
            .reduce(Rect::union)
            .unwrap()
    }
}

/// The y of the highest point.
pub fn peak(trace: &[Vec2]) -> f32 {
    trace.iter().map(|feet| feet.y).fold(f32::MAX, f32::min)
}
