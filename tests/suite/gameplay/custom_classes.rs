//! Classes from outside the crate.

use tilebeat::actor::{Blueprint, Component, Cx};
use tilebeat::base::{Result, vec2};
use tilebeat::game::LevelOptions;
use tilebeat::game::classes::{Class, Property, Spawning};
use tilebeat::model::map::MapObject;

use super::player::Player;
use super::test_map::{HALL, TestMap, object};

const STEP: Property = Property::number("step", 1.0, (0.0, 5.0), "pixels a tick");

/// Without this class, an object called `saw` is read as a hazard.
const SAW: Class = Class {
    name: "saw",
    doc: "Slides.",
    properties: &[STEP],
    spawn,
};

fn spawn(spawning: &mut Spawning<'_>, actor: &mut Blueprint) -> Result<()> {
    let step = spawning.number(STEP);
    actor.add(Slide { step });
    Ok(())
}

#[derive(Clone)]
struct Slide {
    step: f32,
}

impl Component for Slide {
    fn update(&mut self, cx: &mut Cx<'_>) {
        cx.actor.position.x += self.step;
    }
}

fn hall_with_saws(object: MapObject) -> Player {
    let options = LevelOptions {
        classes: vec![SAW],
        ..LevelOptions::default()
    };
    Player::new(TestMap::side(HALL).with(object).level_with(options))
}

#[test]
fn a_class_from_outside_replaces_the_built_in_reading_of_its_name() {
    let mut player = hall_with_saws(object("Saw", 5, 2).with("step", 2));
    player.wait(10);
    assert_eq!(player.level.actors().count(), 1);
    assert_eq!(player.all("saw"), [vec2(108.0, 48.0)]);
}

#[test]
fn a_spawner_can_make_a_class_from_outside() {
    let spawner = object("spawner", 20, 2)
        .with("spawns", "saw")
        .with("every", 0.5);
    let mut player = hall_with_saws(spawner);
    assert_eq!(player.level.diagnostics().count(), 0);
    assert_eq!(player.wait(200).all("saw").len(), 3);
}
