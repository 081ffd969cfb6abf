//! Both verdicts, on random games of two rooms with every class in them.

use std::collections::HashSet;
use std::sync::Arc;

use proptest::prelude::*;
use tilebeat::base::{IVec2, PixelRect, Random};
use tilebeat::game::classes::{self, Class, PropertyValue};
use tilebeat::game::{Buttons, Command, Outcome};
use tilebeat::model::map::{DVec2, MapObject, Shape, Value};
use tilebeat::solver::Verdict;

use super::drawn::{level, mentions, object};
use super::verdicts::{FIRST, check, check_level};
use crate::support::rooms::Rooms;
use crate::support::seeded;

const NAMES: [&str; 2] = [FIRST, "other.tmx"];
const COLUMNS: u32 = 18;
const ROWS: u32 = 12;
const OBJECTS_A_ROOM: usize = 12;
const TRIES: usize = 200;
const TICKS_A_TRY: usize = 60;

/// A room without a goal.
#[derive(Debug)]
struct RandomRoom {
    view: &'static str,
    drawing: String,
    objects: Vec<MapObject>,
}

fn choose<T: Copy>(choices: &[T], random: &mut Random) -> T {
    choices[random.rand_range(0..choices.len() as u32) as usize]
}

fn random_room(random: &mut Random) -> RandomRoom {
    let tiles = choose(&["####", "########==H~^", "################==H~^"], random);
    let mut drawing = String::new();
    for y in 0..ROWS {
        for x in 0..COLUMNS {
            let tile = tiles
                .chars()
                .nth(random.rand_range(0..60) as usize)
                .unwrap_or('.');
            drawing.push(match (x, y) {
                (2, 10) => '@',
                (0..=6, 11) => '#',
                _ => tile,
            });
        }
        drawing.push('\n');
    }
    let others: Vec<Class> = classes::ALL
        .iter()
        .copied()
        .filter(|class| !["player", "goal"].contains(&class.name))
        .collect();
    let objects = (0..OBJECTS_A_ROOM)
        .map(|_| random_object(choose(&others, random), random))
        .collect();
    RandomRoom {
        view: choose(&["side", "side", "side", "top"], random),
        drawing,
        objects,
    }
}

fn random_object(class: Class, random: &mut Random) -> MapObject {
    let x = random.rand_range(0..COLUMNS) as i32;
    let y = random.rand_range(2..ROWS - 1) as i32;
    let mut made = object(
        class.name,
        x,
        y,
        choose(&[1, 1, 1, 3], random),
        choose(&[1, 1, 1, 3], random),
    );
    made = made.named(choose(&["a", "b"], random));
    if random.rand_range(0..5) == 0 {
        let end = DVec2::new(
            f64::from(random.rand_range(0..200)) - 100.0,
            f64::from(random.rand_range(0..200)) - 100.0,
        );
        made.shape = Shape::Polyline([DVec2::ZERO, end].into());
    }
    for property in class.properties {
        let value: Value = match (property.name, property.default) {
            ("map", _) => choose(&["", NAMES[0], NAMES[1]], random).into(),
            ("to" | "opens", _) => choose(&["a", "b"], random).into(),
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
fn build(rooms: &[RandomRoom; 2], class: &str, places: &[Place]) -> Arc<Rooms> {
    let maps = NAMES.into_iter().zip(rooms).map(|(name, room)| {
        let mut objects = room.objects.clone();
        for place in places.iter().filter(|place| place.room == name) {
            objects.push(
                MapObject::new(class, PixelRect::at(place.pixel, IVec2::ONE).to_rect())
                    .named("touched"),
            );
        }
        (name, level(room.view, &room.drawing, objects))
    });
    Rooms::new(maps)
}

/// A pixel that the hero has touched.
#[derive(Clone, Copy, Debug)]
struct Place {
    room: &'static str,
    pixel: IVec2,
}

/// Plays random keys, each time from a state that first got somewhere. The places come in the order of finding.
fn explore(rooms: &Arc<Rooms>, random: &mut Random) -> Vec<Place> {
    let mut states = vec![rooms.play(FIRST, &[])];
    let mut seen = HashSet::new();
    let mut places = Vec::new();
    for _ in 0..TRIES {
        let mut playthrough = states[random.rand_range(0..states.len() as u32) as usize].clone();
        let mut held = Buttons::empty();
        for tick in 0..TICKS_A_TRY {
            if tick == 0 || random.rand_range(0..14) == 0 {
                held = Buttons::from_bits_truncate(random.rand_range(0..64) as u8);
            }
            let digit = (random.rand_range(0..200) == 0).then_some(4);
            playthrough.play_command(Command {
                digit,
                ..Command::holding(held, playthrough.held_buttons())
            });
            let level = playthrough.level();
            let body = level.hero().body.area;
            if level.outcome() != Outcome::Playing || body.y >= level.plan().bounds.bottom() {
                continue;
            }
            let room = if playthrough.room().identity.as_os_str() == FIRST {
                FIRST
            } else {
                NAMES[1]
            };
            if seen.insert((room, body.min() / 6)) {
                places.push(Place {
                    room,
                    pixel: body.min(),
                });
                places.push(Place {
                    room,
                    pixel: body.max() - 1,
                });
                states.push(playthrough.clone());
            }
        }
    }
    places
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn what_play_reaches_is_never_called_out_of_reach(seed: u64) {
        let mut random = Random::new(seed);
        let rooms = [random_room(&mut random), random_room(&mut random)];
        let places = explore(&build(&rooms, "", &[]), &mut random);

        let with_coins = build(&rooms, "coin", &places);
        for name in NAMES {
            let diagnostics = check_level(&with_coins, name, &[], 0.0).diagnostics;
            prop_assert!(!mentions(&diagnostics, &["'touched'", "out of reach"]), "{diagnostics:?}\n{}", rooms[0].drawing);
        }
        let goal = &places[places.len() - 1..];
        let verdict = check(&build(&rooms, "goal", goal), 0.0).verdict;
        prop_assert!(matches!(verdict, Verdict::Won { .. } | Verdict::NotDecided), "{verdict} at {goal:?}");
    }

    /// `check` plays each claimed win, and fails if it does not win.
    #[test]
    fn every_claimed_win_wins_in_play(seed: u64) {
        let mut random = Random::new(seed);
        let rooms = [random_room(&mut random), random_room(&mut random)];
        let places = explore(&build(&rooms, "", &[]), &mut random);
        let goal = &places[places.len() - 1..];
        let verdict = check(&build(&rooms, "goal", goal), 0.03).verdict;
        prop_assert!(matches!(verdict, Verdict::Won { .. } | Verdict::NotDecided), "{verdict} at {goal:?}");
    }
}
