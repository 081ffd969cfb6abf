//! Both verdicts, on random games of two rooms with every class, tile and move in them.

use std::collections::HashSet;
use std::sync::Arc;

use proptest::{prop_assert, proptest};
use tilebeat::base::{IVec2, PixelRect, Random};
use tilebeat::game::classes::{self, ObjectClass, PropertyValue};
use tilebeat::game::playthrough::Playthrough;
use tilebeat::game::{Buttons, Command, Outcome};
use tilebeat::model::map::{DVec2, MapObject, Shape, Value};
use tilebeat::solver::Verdict;

use super::drawn::{level, mentions, object};
use super::verdicts::{FIRST, check, check_level};
use crate::suite::support::rooms::Rooms;
use crate::suite::support::seeded;

const NAMES: [&str; 2] = [FIRST, "other.tmx"];
const COLUMNS: u32 = 18;
const ROWS: u32 = 12;
const OBJECTS_PER_ROOM: usize = 12;
const TRIES: usize = 200;
const TICKS_PER_TRY: usize = 60;
/// Places in one square of this many pixels count as the same.
const PLACE_SIZE: i32 = 6;

const CONDITIONS: [&str; 8] = [
    "x",
    "y",
    "not x",
    "x >= 2 or y",
    "x < 0",
    "all y",
    "no enemies",
    "all coins",
];
const SETTINGS: [&str; 12] = [
    "",
    "x",
    "x",
    "y",
    "x - 1",
    "air_jumps",
    "jump_height + 30",
    "dash, glide",
    "wall_jump, ground_pound",
    "gravity - 700",
    "gravity + 3000",
    "run_speed - 60, jump_height - 40",
];
/// Each of the hero's numbers and moves, with values that a room may give it.
const HERO_STATS: [(&str, &[i64]); 8] = [
    ("run_speed", &[10, 60, 160, 600]),
    ("jump_height", &[0, 5, 20, 35, 80]),
    ("gravity", &[100, 400, 2000, 5000]),
    ("air_jumps", &[1, 1, 2]),
    ("wall_jump", &[1]),
    ("dash", &[1]),
    ("ground_pound", &[1]),
    ("glide", &[1]),
];
const HIT_BOXES: [&str; 4] = ["4x4", "6x13", "10x20", "15x15"];
const TILE_MIXES: [&str; 5] = [
    "####",
    "##IB<>",
    "########==H~^",
    "######==H~^IIB<>",
    "################==H~^",
];

/// A room without a goal.
#[derive(Debug)]
struct RandomRoom {
    view: &'static str,
    /// Its map's properties that change the hero.
    hero: Vec<(String, Value)>,
    drawing: String,
    objects: Vec<MapObject>,
}

fn choose<T: Copy>(choices: &[T], random: &mut Random) -> T {
    choices[random.rand_range(0..choices.len() as u32) as usize]
}

fn one_in(count: u32, random: &mut Random) -> bool {
    random.rand_range(0..count) == 0
}

/// The start is on a short floor at the bottom left.
fn random_drawing(random: &mut Random) -> String {
    // Each character takes one cell in 60, and the rest are empty.
    let tiles = choose(&TILE_MIXES, random);
    let mut drawing = String::new();
    for y in 0..ROWS {
        for x in 0..COLUMNS {
            let roll = random.rand_range(0..60) as usize;
            let character = match (x, y) {
                (2, 10) => '@',
                (0..=6, 11) => '#',
                _ => tiles.chars().nth(roll).unwrap_or('.'),
            };
            drawing.push(character);
        }
        drawing.push('\n');
    }
    drawing
}

fn random_room(random: &mut Random) -> RandomRoom {
    let drawing = random_drawing(random);
    let mut classes: Vec<&ObjectClass> = classes::all().collect();
    classes.retain(|class| !["player", "goal"].contains(&class.name));
    let mut objects = Vec::new();
    // With few objects, less is unpredictable and more is proved.
    for _ in 0..choose(&[0, 3, OBJECTS_PER_ROOM], random) {
        let class = choose(&classes, random);
        objects.push(random_object(class, random));
    }
    let view = choose(&["side", "side", "side", "top"], random);
    RandomRoom {
        view,
        hero: random_hero(random),
        drawing,
        objects,
    }
}

fn random_hero(random: &mut Random) -> Vec<(String, Value)> {
    let mut properties = Vec::new();
    for (name, values) in HERO_STATS {
        if one_in(5, random) {
            properties.push((format!("hero.{name}"), choose(values, random).into()));
        }
    }
    if one_in(6, random) {
        properties.push(("hero.hit_box".into(), choose(&HIT_BOXES, random).into()));
    }
    properties
}

fn random_object(class: &ObjectClass, random: &mut Random) -> MapObject {
    let x = random.rand_range(0..COLUMNS) as i32;
    let y = random.rand_range(2..ROWS - 1) as i32;
    let width = choose(&[1, 1, 1, 3], random);
    let height = choose(&[1, 1, 1, 3], random);
    let name = choose(&["a", "b"], random);
    let mut made = object(class.name, x, y, width, height).named(name);
    if one_in(5, random) {
        let across = f64::from(random.rand_range(0..200)) - 100.0;
        let down = f64::from(random.rand_range(0..200)) - 100.0;
        made.shape = Shape::Polyline([DVec2::ZERO, DVec2::new(across, down)].into());
    }
    if one_in(3, random) {
        made = made.with("when", choose(&CONDITIONS, random));
    }
    for property in class.properties().iter().map(|own| own.property) {
        let value: Value = match (property.name, property.default) {
            ("map", _) => choose(&["", NAMES[0], NAMES[1]], random).into(),
            ("to" | "opens", _) => choose(&["a", "b"], random).into(),
            ("sets", _) => choose(&SETTINGS, random).into(),
            ("text", _) => "[when x] [sets y] Hello.".into(),
            ("color", _) => choose(&["red", "blue"], random).into(),
            ("spawns", _) => choose(&["enemy", "chaser", "flyer", "hopper", "coin"], random).into(),
            ("direction", _) => choose(&["left", "right", "up", "down"], random).into(),
            (_, PropertyValue::Number(usual)) => {
                (usual.max(1.0) * choose(&[0.0, 0.3, 1.0, 1.0, 3.0], random)).into()
            }
            (_, PropertyValue::Flag(_)) => choose(&[false, true], random).into(),
            _ => continue,
        };
        made = made.with(property.name, value);
    }
    made
}

/// The rooms with a goal or a coin of one pixel at each of `places`.
fn build(rooms: &[RandomRoom; 2], class: &str, places: &[TouchedPixel]) -> Arc<Rooms> {
    let game = Rooms::new([]);
    for (name, room) in NAMES.into_iter().zip(rooms) {
        let mut objects = room.objects.clone();
        for place in places.iter().filter(|place| place.room == name) {
            let area = PixelRect::at(place.pixel, IVec2::ONE).to_rect();
            objects.push(MapObject::new(class, area).named("touched"));
        }
        let mut map = level(room.view, &room.drawing, objects);
        for (name, value) in &room.hero {
            map = map.with(name, value.clone());
        }
        game.save(name, map);
    }
    game
}

/// A pixel that the hero has touched.
#[derive(Clone, Copy, Debug)]
struct TouchedPixel {
    room: &'static str,
    pixel: IVec2,
}

fn room_name(playthrough: &Playthrough) -> &'static str {
    let identity = playthrough.room().identity.as_os_str();
    NAMES.into_iter().find(|name| identity == *name).unwrap()
}

/// Plays random keys, each time from a state that first got somewhere. The places come in the order of finding.
fn explore(rooms: &[RandomRoom; 2], random: &mut Random) -> Vec<TouchedPixel> {
    let mut states = vec![build(rooms, "", &[]).play(FIRST, &[])];
    let mut seen = HashSet::new();
    let mut places = Vec::new();
    for _ in 0..TRIES {
        let choice = random.rand_range(0..states.len() as u32);
        let mut playthrough = states[choice as usize].clone();
        let mut held = Buttons::empty();
        for tick in 0..TICKS_PER_TRY {
            if tick == 0 || one_in(14, random) {
                held = Buttons::from_bits_truncate(random.rand_range(0..256) as u8);
            }
            let mut command = Command::holding(held, playthrough.held_buttons());
            if one_in(200, random) {
                command.digit = Some(4);
            }
            playthrough.play_command(command);

            let level = playthrough.level();
            let body = level.hero().body.area;
            if level.outcome() != Outcome::Playing || body.y >= level.plan().bounds.bottom() {
                continue;
            }
            let room = room_name(&playthrough);
            let is_new = seen.insert((room, body.min() / PLACE_SIZE));
            if is_new {
                for pixel in [body.min(), body.max() - 1] {
                    places.push(TouchedPixel { room, pixel });
                }
                states.push(playthrough.clone());
            }
        }
    }
    places
}

fn waits_for_coins(room: &RandomRoom) -> bool {
    let all_coins = Value::from("all coins");
    let waits = |object: &MapObject| object.properties.get("when") == Some(&all_coins);
    room.objects.iter().any(waits)
}

/// Puts a goal at the last of `places`, and fails if the check rules it out or claims a win that does not win.
fn check_goal_at_last(rooms: &[RandomRoom; 2], places: &[TouchedPixel], budget: f64) {
    let goal = *places.last().unwrap();
    let verdict = check(&build(rooms, "goal", &[goal]), budget).verdict;
    let is_right = matches!(verdict, Verdict::Won { .. } | Verdict::NotDecided);
    assert!(is_right, "{verdict} at {goal:?}");
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn what_play_reaches_is_never_called_out_of_reach(seed: u64) {
        let mut random = Random::new(seed);
        let rooms = [random_room(&mut random), random_room(&mut random)];
        let places = explore(&rooms, &mut random);

        let with_coins = build(&rooms, "coin", &places);
        // These coins were not there in play, and would shut a door that waits for all coins.
        let names: &[&str] = if rooms.iter().any(waits_for_coins) { &[] } else { &NAMES };
        for name in names {
            let diagnostics = check_level(&with_coins, name, &[], 0.0).diagnostics;
            let is_wrong = mentions(&diagnostics, &["'touched'", "out of reach"]);
            prop_assert!(!is_wrong, "{diagnostics:?}\n{}{:?}", rooms[0].drawing, rooms[0].hero);
        }
        check_goal_at_last(&rooms, &places, 0.0);
    }

    #[test]
    fn every_claimed_win_wins_in_play(seed: u64) {
        let mut random = Random::new(seed);
        let rooms = [random_room(&mut random), random_room(&mut random)];
        let places = explore(&rooms, &mut random);
        check_goal_at_last(&rooms, &places, 0.03);
    }
}
