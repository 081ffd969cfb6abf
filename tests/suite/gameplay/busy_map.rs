//! A level with a bit of everything in it, and random commands to play it with.

use proptest::prelude::{Strategy, prop};
use tilebeat::base::{IVec2, Rect, vec2};
use tilebeat::game::{Buttons, Command};
use tilebeat::model::map::MapObject;

use super::test_map::{TestMap, line, solid_polygon};

/// A cramped level with every surface, and every class that moves or blocks the hero.
pub fn busy_map(view: &str, tile: i32) -> TestMap {
    let drawing = r"
        ##############
        #....H..#....#
        #.--.H....-#.#
        #....H.#.....#
        #.#..H...##..#
        #..@.H./\..^.#
        #~~#####.#####
        #~~~~........#
        ######.#######";
    let at = |x: f32, y: f32| vec2(x, y) * tile as f32;
    let object =
        |class: &str, x: f32, y: f32| MapObject::new(class, Rect::at(at(x, y), at(1.0, 1.0)));
    let platform_route = [at(2.0, 5.5), at(9.0, 0.5), at(14.0, 4.0)];
    let objects = [
        line("moving_platform", &platform_route).with("speed", 150),
        line("", &[at(9.0, 3.0), at(11.3, 1.2)]).with("role", "solid"),
        solid_polygon(&[at(1.0, 1.0), at(2.7, 1.0), at(1.0, 3.3)]),
        object("beat_block", 4.0, 5.0)
            .with("on_beats", 1)
            .with("off_beats", 1),
        object("spring", 6.0, 5.0),
        object("obstacle", 10.0, 5.0).with("breakable", true),
        object("checkpoint", 9.0, 7.0),
        object("portal", 12.0, 5.0).with("to", "buried"),
        object("", 2.0, 4.0).named("buried"),
        object("key", 3.0, 3.0),
        object("door", 7.0, 7.0),
        object("chaser", 9.0, 5.0),
        object("hopper", 11.0, 7.0),
        object("flyer", 7.0, 2.0),
        object("coin", 2.0, 5.0),
        object("sign", 3.0, 5.0).with("text", "{move} moves and {jump} jumps."),
        object("lamp", 1.0, 5.0),
        object("spawner", 3.0, 1.0).with("every", 0.1),
    ];
    TestMap::new(view, IVec2::splat(tile), drawing).with_all(objects)
}

/// Fifty spans of ticks, each with a random set of buttons held.
pub fn random_commands() -> impl Strategy<Value = Vec<Command>> {
    let span = (0..=Buttons::all().bits(), 1..25);
    prop::collection::vec(span, 50).prop_map(|spans| {
        let mut commands = Vec::new();
        let mut before = Buttons::empty();
        for (bits, ticks) in spans {
            let held = Buttons::from_bits_truncate(bits);
            for _ in 0..ticks {
                commands.push(Command::holding(held, before));
                before = held;
            }
        }
        commands
    })
}
