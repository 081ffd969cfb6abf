//! A real level full of enemies that collide with walls and with each other.

use std::path::Path;
use std::sync::Arc;

use tilebeat::base::{Color, IVec2, Rect, Vec2, ivec2};
use tilebeat::game::plan::Overrides;
use tilebeat::game::{Command, DrawOptions, Level, LevelOptions};
use tilebeat::import;
use tilebeat::model::map::{Cells, Gid, Grid, Image, Layer, Map, MapObject, Tileset};
use tilebeat::model::picture::Picture;
use tilebeat::render::{Canvas, Frame};

use crate::harness::{Bench, median_ms};

const WINDOW: IVec2 = ivec2(1280, 720);
const TILE: IVec2 = ivec2(16, 16);
/// As dense as this many in the window.
const IN_VIEW: f32 = 2000.0;
const FRAMES: usize = 31;

/// Floors every third row, with a pillar here and there.
fn level(bench: &Bench, view: &str, count: usize) -> Level {
    let mut random = bench.random();
    let size = ((WINDOW / TILE).as_vec2() * (count as f32 / IN_VIEW).sqrt()).as_ivec2();
    let walls = Cells::from_fn(size, |cell| {
        Gid(u32::from(cell.y % 3 == 2 || cell.x % 16 == cell.y / 3 % 16))
    });
    let mut enemy = |_| loop {
        let cell = ivec2(
            random.rand_range(0..size.x as u32) as i32,
            random.rand_range(0..size.y as u32 - 3) as i32,
        );
        if walls.get(cell).is_empty() {
            break MapObject::new("enemy", Rect::at((cell * TILE).as_vec2(), TILE.as_vec2()))
                .with("speed", 20 + cell.x % 40);
        }
    };
    let mut objects: Vec<_> = (0..count).map(&mut enemy).collect();
    objects.push(MapObject::new(
        "player",
        Rect::at((size * TILE / 2).as_vec2(), Vec2::ZERO),
    ));
    let map = Map::new(Grid::orthogonal(size, TILE))
        .with("view", view)
        .with_tileset(Tileset::sheet(
            "stone",
            Image::new(Picture::from_fn(TILE, |_| Color::hex(0x4f5573))),
            TILE,
        ))
        .with_layer(Layer::tiles("solid", walls))
        .with_layer(Layer::objects("crowd", objects));
    let art = tilebeat::formats::sprites::read(
        tilebeat::library::built_in(),
        Path::new("assets/sprites.toml"),
    );
    let plan = Arc::new(import::plan(Arc::new(map), &Overrides::default()));
    Level::new(
        plan,
        Arc::new(art.expect("the built-in art")),
        LevelOptions {
            invulnerable: true,
            ..Default::default()
        },
    )
}

pub fn run(bench: &Bench, count: usize) {
    for view in ["side", "top"] {
        let mut level = level(bench, view, count);
        let (mut frame, mut screen) = (Frame::new(WINDOW), Picture::new(WINDOW));
        (0..30).for_each(|_| level.tick(Command::default()));
        let mut seen = Rect::default();
        let whole = median_ms(FRAMES, || {
            level.tick(Command::default());
            frame.reset(WINDOW);
            seen = level
                .draw(
                    &mut frame,
                    &DrawOptions {
                        zoom: Some(1.0),
                        ..Default::default()
                    },
                )
                .view();
            Canvas::new(&mut screen).draw_list(&frame.world);
        });
        let in_view = level
            .actors()
            .filter(|actor| seen.contains(actor.feet))
            .count();
        bench.alone(
            format!(
                "tick, draw and rasterise {count} colliding actors, {in_view} in view, {view} view"
            ),
            whole,
            "ms",
        );
    }
}
