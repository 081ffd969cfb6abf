//! Makes a course an ordinary level, which the player walks through.

use super::landscape::Landscape;
use super::layout::{Course, CourseStep, TILE, VALLEY_ROW};
use super::moves::RunMove;
use super::worlds::WORLDS;
use crate::base::{Micros, Rect, Vec2, ivec2, vec2};
use crate::content::model::map::{Cells, Gid, Layer, Map, MapObject};

/// The plank in the meadow's tileset.
const PLANK: u32 = 269;
const LEAD_IN: Micros = Micros::from_millis(1500);

/// The level of a course, with an object for each obstacle and a bridge for each rope and rail.
pub(crate) fn to_level(course: &Course, landscape: Landscape) -> Map {
    let Landscape {
        mut map,
        mut backdrops,
    } = landscape;
    let tile_layers = std::mem::take(&mut map.layers);
    map.layers = backdrops.swap_remove(course.plateaus[0].world);
    map.layers.extend(tile_layers);
    map.layers.push(bridges(course, map.tilesets[0].first_gid));
    map.layers.push(Layer::objects("things", objects(course)));
    for (id, layer) in (1..).zip(&mut map.layers) {
        layer.id = id;
    }
    map.parallax_origin.y = f64::from(VALLEY_ROW as f32 * TILE) - 76.0;
    map.sidecars.clear();
    map.with("view", "side")
}

fn bridges(course: &Course, first_gid: u32) -> Layer {
    let mut cells = Cells::default();
    for step in course.steps.iter().filter(|step| step.note.kind.is_long()) {
        for column in step.gap.clone() {
            let row = (step.from_y / TILE) as i32;
            cells.set(ivec2(column, row), Gid(first_gid + PLANK));
        }
    }
    Layer::tiles("bridges", cells)
}

fn objects(course: &Course) -> Vec<MapObject> {
    let on_ground =
        |class: &str, time: Micros| standing(class, vec2(course.x_at(time), course.ground_y(time)));
    let first_time = course.steps.first().map(|step| step.note.time);
    let mut objects = vec![on_ground(
        "player",
        first_time.unwrap_or_default() - LEAD_IN,
    )];
    objects.push(on_ground("goal", course.goal_time));
    for pair in course.plateaus.windows(2) {
        if pair[0].world != pair[1].world {
            let cell = vec2(pair[1].columns.start as f32 + 0.5, pair[1].row as f32);
            objects.push(standing("checkpoint", cell * TILE));
        }
    }
    objects.extend(
        course
            .steps
            .iter()
            .filter_map(|step| obstacle(course, step)),
    );
    for (id, object) in (1..).zip(&mut objects) {
        object.id = id;
    }
    objects
}

/// An ordinary hero neither slides nor rings, so a beam becomes a lamp and a bell a coin.
///
/// None for a step whose obstacle is its gap.
fn obstacle(course: &Course, step: &CourseStep) -> Option<MapObject> {
    if !step.gap.is_empty() {
        return None;
    }
    let feet = vec2(course.x_at(step.note.time) + CourseStep::REACH, step.from_y);
    let object = match step.kind {
        RunMove::Punch => standing("enemy", feet)
            .with("speed", 0)
            .with("sprite", WORLDS[step.world].foe),
        RunMove::Ring => standing("coin", feet - vec2(0.0, TILE / 2.0)),
        RunMove::Jump | RunMove::Slide => standing("lamp", feet),
    };
    Some(object)
}

fn standing(class: &str, feet: Vec2) -> MapObject {
    let corner = (feet - vec2(TILE / 2.0, TILE)).round();
    MapObject::new(class, Rect::at(corner, Vec2::splat(TILE)))
}
