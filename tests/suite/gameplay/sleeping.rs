//! Actors that only wait cost nothing, and nobody can tell that they slept.

use std::any::Any;

use tilebeat::actor::{Actor, ActorId, Blueprint, Command, Component, Cx, State, World};
use tilebeat::base::{PixelRect, Vec2, ivec2, vec2};
use tilebeat::components::AnimSpriteComponent;
use tilebeat::game::{DrawOptions, Event, Level};
use tilebeat::model::input::Key;
use tilebeat::model::map::MapObject;
use tilebeat::model::sound::Effect;
use tilebeat::render::Frame;

use super::test_map::{TestMap, hall, object};

/// Long enough for whatever was woken to sleep again.
const LULL: u64 = 20;

#[derive(Default)]
struct Onlooker {
    focus: PixelRect,
    updates: u32,
}

fn focus(shared: &dyn Any) -> PixelRect {
    shared.downcast_ref::<Onlooker>().unwrap().focus
}

fn pixel_at(position: Vec2) -> PixelRect {
    PixelRect::at(position.as_ivec2(), ivec2(1, 1))
}

/// Counts its age in ticks, awake or asleep.
#[derive(Clone, Default)]
struct Age<const ORDER: i32>(u64);

impl<const ORDER: i32> Component for Age<ORDER> {
    const ORDER: i32 = ORDER;

    fn update(&mut self, cx: &mut Cx<'_>) {
        self.0 += 1;
        cx.shared.downcast_mut::<Onlooker>().unwrap().updates += 1;
    }

    fn idle_area(&self, actor: &Actor) -> Option<PixelRect> {
        Some(pixel_at(actor.position))
    }

    fn catch_up(&mut self, ticks: u64) {
        self.0 += ticks;
    }
}

/// A world of sleepers that stand ten pixels apart, from x 100 on.
fn row_of_sleepers(count: usize) -> (World, Vec<ActorId>) {
    let mut world = World::default();
    let mut ids = Vec::new();
    for index in 0..count {
        let mut sleeper = Blueprint::at(vec2(100.0 + 10.0 * index as f32, 0.0));
        sleeper.add(Age::<1>::default()).add(Age::<3>::default());
        ids.push(world.spawn(&sleeper));
    }
    world.let_idle_actors_sleep(focus);
    (world, ids)
}

/// Runs ticks with the focus on one pixel, and returns how many updates that took.
fn run(world: &mut World, x: f32, ticks: u64) -> u32 {
    let mut onlooker = Onlooker {
        focus: pixel_at(vec2(x, 0.0)),
        updates: 0,
    };
    for _ in 0..ticks {
        world.update(Command::default(), &mut onlooker);
    }
    onlooker.updates
}

fn ages(world: &mut World, id: ActorId) -> [u64; 2] {
    let early = world.get_mut::<Age<1>>(id).unwrap().0;
    let late = world.get_mut::<Age<3>>(id).unwrap().0;
    [early, late]
}

#[test]
fn only_the_sleeper_at_the_focus_is_updated() {
    let (mut world, ids) = row_of_sleepers(5000);
    assert_eq!(run(&mut world, 0.0, 50), 0);
    assert_eq!(run(&mut world, 130.0, 50), 2 * 50);
    run(&mut world, 0.0, LULL);
    assert_eq!(run(&mut world, 0.0, 30), 0);
    for id in [ids[3], ids[4999]] {
        assert_eq!(ages(&mut world, id), [130 + LULL; 2]);
    }
}

#[test]
fn a_focus_that_moves_within_a_tick_wakes_for_the_rest_of_that_tick() {
    #[derive(Clone)]
    struct Teleporter;

    impl Component for Teleporter {
        const ORDER: i32 = 2;

        fn update(&mut self, cx: &mut Cx<'_>) {
            cx.shared.downcast_mut::<Onlooker>().unwrap().focus = pixel_at(vec2(100.0, 0.0));
        }
    }

    let (mut world, ids) = row_of_sleepers(1);
    run(&mut world, 0.0, 9);
    world.spawn(Blueprint::at(Vec2::ZERO).add(Teleporter));
    assert_eq!(run(&mut world, 0.0, 1), 1);
    assert_eq!(ages(&mut world, ids[0]), [10, 10]);
}

#[test]
fn a_sleeper_does_not_age_while_hidden_and_stays_awake_once_moved() {
    let (mut world, ids) = row_of_sleepers(2);
    run(&mut world, 0.0, 5);
    world.actor_mut(ids[0]).unwrap().state = State::Hidden;
    world.actor_mut(ids[1]).unwrap().position.x = 900.0;
    assert_eq!(run(&mut world, 0.0, LULL), 2 * LULL as u32);
    assert_eq!(world.awake_count(), 1);
    assert_eq!(ages(&mut world, ids[0]), [5, 5]);
}

#[test]
fn sleepers_outlive_the_removal_of_the_dead_and_a_copy() {
    let (mut world, ids) = row_of_sleepers(300);
    for &id in &ids[..200] {
        world.actor_mut(id).unwrap().state = State::Dead;
    }
    assert_eq!(run(&mut world, 100.0, 10), 0);
    let mut copy = world.clone();
    assert_eq!(run(&mut copy, 2600.0, 10), 2 * 10);
    assert_eq!(ages(&mut copy, ids[250]), [20, 20]);
    assert_eq!(ages(&mut world, ids[250]), [10, 10]);
}

/// A floor of 200 tiles, with the hero at its left end.
fn long_hall(objects: impl IntoIterator<Item = MapObject>) -> TestMap {
    let air = format!("{}\n", ".".repeat(200)).repeat(7);
    let drawing = format!("{air}.@{}\n{}", ".".repeat(198), "#".repeat(200));
    TestMap::side(&drawing).with_all(objects)
}

#[test]
fn whatever_only_waits_for_the_hero_sleeps() {
    let classes = "coin key sign goal portal spring checkpoint hazard page power_up switch lever trigger talker";
    let objects = (100..).zip(classes.split(' '));
    let objects = objects.map(|(column, class)| object(class, column, 7));
    let mut full = long_hall(objects).play();
    let mut empty = long_hall([]).play();
    assert_eq!(full.wait(1).level.actors().count(), 14);
    assert_eq!(
        full.level.world().awake_count(),
        empty.wait(1).level.world().awake_count()
    );
}

#[test]
fn a_coin_where_a_portal_leads_is_taken_on_arrival() {
    let objects = [
        object("portal", 4, 7).with("to", "far"),
        object("coin", 150, 7).named("far"),
    ];
    let mut player = long_hall(objects).play();
    player.hold(Key::D, 0..60);
    player.until(|level| level.hero().feet().x > 1000.0);
    assert_eq!(player.level.tally().coins, 1);
}

#[test]
fn a_coin_comes_into_view_in_step_with_one_that_was_always_seen() {
    let frames = |level: &Level| -> Vec<u32> {
        let sprites = level.world().all::<AnimSpriteComponent>();
        sprites
            .take(2)
            .map(|(_, _, sprite)| sprite.frame())
            .collect()
    };
    let mut player = long_hall([object("coin", 3, 3), object("coin", 190, 3)]).play();
    let mut frame = Frame::new(ivec2(384, 216));
    for _ in 0..15 {
        player
            .wait(1)
            .level
            .draw(&mut frame, &DrawOptions::default());
    }
    let before = frames(&player.level);
    assert_ne!(before[0], before[1], "the far one has slept");

    let whole_map = DrawOptions {
        fit: true,
        ..DrawOptions::default()
    };
    player.level.draw(&mut frame, &whole_map);
    assert_eq!(frames(&player.level), [before[0], before[0]]);
}

#[test]
fn a_checkpoint_that_was_left_behind_can_be_lit_again() {
    let mut player = hall([object("checkpoint", 3, 7), object("checkpoint", 25, 7)]);
    player.run_right(240);
    player.hold(Key::A, 0..240).wait(240);
    let is_lighting = |event: &&Event| **event == Event::Sound(Effect::Checkpoint);
    assert_eq!(player.events.iter().filter(is_lighting).count(), 3);
}
