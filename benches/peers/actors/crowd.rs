//! A real level full of enemies that collide with walls and with each other.

use std::sync::Arc;

use tilebeat::base::{Color, IVec2, Random, Rect, Vec2, ivec2, uvec2};
use tilebeat::game::plan::Overrides;
use tilebeat::game::{Command, DrawOptions, Level, LevelOptions};
use tilebeat::import;
use tilebeat::internals::Canvas;
use tilebeat::library::{GameFiles, read_art};
use tilebeat::model::map::{Cells, Gid, Grid, Image, Layer, Map, MapObject, Tileset};
use tilebeat::model::picture::Picture;
use tilebeat::render::Frame;

use crate::harness::{Bench, median_ms};

const WINDOW: IVec2 = ivec2(1280, 720);
const TILE: IVec2 = ivec2(16, 16);
/// The map is sized so that about this many enemies are in the window.
const ENEMIES_IN_VIEW: f32 = 2000.0;
const WARM_UP_TICKS: usize = 30;
const FRAMES: usize = 31;

/// A floor on every third row, with a pillar here and there.
fn walls(size: IVec2) -> Cells {
    Cells::from_fn(size, |cell| {
        let is_floor = cell.y % 3 == 2;
        let is_pillar = cell.x % 16 == cell.y / 3 % 16;
        Gid(u32::from(is_floor || is_pillar))
    })
}

/// An enemy in a random free cell that has a floor below it.
fn enemy(walls: &Cells, size: IVec2, random: &mut Random) -> MapObject {
    loop {
        let x = random.rand_range(0..size.x as u32);
        let y = random.rand_range(0..size.y as u32 - 3);
        let cell = uvec2(x, y).as_ivec2();
        if walls.get(cell).is_empty() {
            let area = Rect::at((cell * TILE).as_vec2(), TILE.as_vec2());
            return MapObject::new("enemy", area).with("speed", 20 + cell.x % 40);
        }
    }
}

fn map(view: &str, count: usize, random: &mut Random) -> Map {
    let windows_across = (count as f32 / ENEMIES_IN_VIEW).sqrt();
    let size = ((WINDOW / TILE).as_vec2() * windows_across).as_ivec2();
    let walls = walls(size);

    let mut objects = Vec::new();
    for _ in 0..count {
        objects.push(enemy(&walls, size, random));
    }
    let middle = (size * TILE / 2).as_vec2();
    objects.push(MapObject::new("player", Rect::at(middle, Vec2::ZERO)));

    let stone = Image::new(Picture::from_fn(TILE, |_| Color::hex(0x4f5573)));
    Map::new(Grid::orthogonal(size, TILE))
        .with("view", view)
        .with_tileset(Tileset::sheet("stone", stone, TILE))
        .with_layer(Layer::tiles("solid", walls))
        .with_layer(Layer::objects("crowd", objects))
}

fn level(map: Map) -> Level {
    let art = read_art(&GameFiles::default()).expect("the built-in art");
    let plan = Arc::new(import::plan(Arc::new(map), &Overrides::default()));
    let options = LevelOptions {
        invulnerable: true,
        ..LevelOptions::default()
    };
    Level::new(plan, Arc::new(art), options)
}

pub fn run(bench: &Bench, count: usize) {
    for view in ["side", "top"] {
        measure(bench, view, count);
    }
}

fn measure(bench: &Bench, view: &str, count: usize) {
    let mut level = level(map(view, count, &mut bench.random()));
    for _ in 0..WARM_UP_TICKS {
        level.tick(Command::default());
    }

    let options = DrawOptions {
        zoom: Some(1.0),
        ..DrawOptions::default()
    };
    let mut frame = Frame::new(WINDOW);
    let mut screen = Picture::new(WINDOW);
    let mut seen = Rect::default();
    let time = median_ms(FRAMES, || {
        level.tick(Command::default());
        frame.reset(WINDOW);
        let camera = level.draw(&mut frame, &options);
        seen = camera.view();
        Canvas::new(&mut screen).draw_list(&frame.world);
    });

    let actors_in_view = level.actors().filter(|actor| seen.contains(actor.feet));
    let in_view = actors_in_view.count();
    let work = format!(
        "tick, draw and rasterise {count} colliding actors, {in_view} in view, {view} view"
    );
    bench.alone(work, time, "ms");
}
