//! The world's order of updates, births and deaths, and the general components.

use std::sync::Arc;

use proptest::prelude::*;
use tilebeat::actor::{Blueprint, Buttons, Command, Component, Cx, DrawContext, State, World};
use tilebeat::base::{Color, Micros, PixelRect, Rect, Vec2, ivec2, vec2};
use tilebeat::components::*;
use tilebeat::model::picture::{Picture, unpremultiply};
use tilebeat::model::sprites::Clip;
use tilebeat::physics::{Surface, TerrainBuilder};
use tilebeat::render::{Camera, Frame, rasterise};

use super::yard::ART;
use crate::support::seeded;

#[derive(Clone)]
struct Say<const AT: i32>(char);

impl<const AT: i32> Component for Say<AT> {
    const ORDER: i32 = AT;

    fn update(&mut self, cx: &mut Cx<'_>) {
        cx.shared.downcast_mut::<String>().unwrap().push(self.0);
    }
}

fn heard(world: &mut World) -> String {
    let mut said = String::new();
    world.update(Command::default(), &mut said);
    said
}

fn speaker(letter: char) -> Blueprint {
    let mut actor = Blueprint::at(Vec2::ZERO);
    actor
        .add(Say::<2>(letter))
        .add(Say::<1>(letter.to_ascii_uppercase()));
    actor
}

#[test]
fn columns_update_by_order_and_rows_as_spawned_even_after_deaths() {
    let mut world = World::default();
    let [a, b, c] = ['a', 'b', 'c'].map(|letter| world.spawn(&speaker(letter)));
    assert_eq!(heard(&mut world), "ABCabc");
    world.actor_mut(a).unwrap().state = State::Dead;
    world.actor_mut(c).unwrap().state = State::Paused;
    assert_eq!(heard(&mut world), "Bb");
    world.spawn(&speaker('d'));
    world.actor_mut(c).unwrap().state = State::Active;
    assert_eq!(heard(&mut world), "BCDbcd");
    assert!(world.actor(a).is_none() && world.get::<Say<2>>(a).is_none());
    assert_eq!(world.get::<Say<2>>(b).unwrap().0, 'b');
}

#[test]
fn an_actor_may_spawn_and_die_while_it_updates() {
    #[derive(Clone)]
    struct Hatch(Arc<Blueprint>);
    impl Component for Hatch {
        const ORDER: i32 = 0;
        fn update(&mut self, cx: &mut Cx<'_>) {
            cx.stage.spawn(&self.0, cx.actor.position);
            cx.actor.state = State::Dead;
        }
    }
    let mut world = World::default();
    world.spawn(speaker('e').add(Hatch(Arc::new(speaker('c')))));
    assert_eq!([(); 2].map(|()| heard(&mut world)), ["", "Cc"]);
    assert_eq!(world.stage().actor_count(), 1);
}

#[test]
fn input_steers_movement_and_collision_stops_it() {
    let mut terrain = TerrainBuilder::new(ivec2(16, 16));
    terrain.rect(PixelRect::new(40, -99, 1, 999), Surface::SOLID);
    let mut world = World::new(Arc::new(terrain.build()), 16);
    let mut ship = Blueprint::at(Vec2::ZERO);
    ship.add(CollisionComponent::new(ivec2(8, 8), Gait::Glide))
        .add(MoveComponent::default());
    let ship = world.spawn(ship.add(InputComponent::steering(6000.0)));
    world.update(
        Command::holding(Buttons::RIGHT | Buttons::DOWN, Buttons::empty()),
        &mut (),
    );
    assert_eq!(world.actor(ship).unwrap().position, vec2(36.0, 71.0));
    assert!(
        world
            .stage()
            .bodies
            .any(PixelRect::new(39, 70, 1, 1), |_, id| id == ship)
    );
}

const RED: Color = Color::hex(0xff0000);
const BLUE: Color = Color::hex(0x0000ff);

/// Four pixels in a row: red, blue, white, white.
fn strip() -> Arc<Picture> {
    Arc::new(Picture::from_fn(ivec2(4, 1), |at| {
        [RED, BLUE, Color::WHITE, Color::WHITE][at.x as usize]
    }))
}

/// What a 4x4 view of the map's corner shows, row by row.
fn seen(world: &mut World, seconds: f64, by_depth: bool) -> String {
    let mut frame = Frame::new(ivec2(4, 4));
    let (camera, time) = (
        Camera::new(vec2(2.0, 2.0), 1.0, frame.size),
        Micros::from_seconds(seconds),
    );
    world.draw(&mut DrawContext {
        frame: &mut frame,
        camera,
        time,
        progress: 1.0,
        by_depth,
    });
    let letter = |pixel: &u32| {
        [(RED, 'r'), (BLUE, 'b'), (Color::WHITE, 'w')]
            .iter()
            .find(|known| known.0 == unpremultiply(*pixel))
            .map_or('.', |known| known.1)
    };
    rasterise(&frame)
        .pixels()
        .chunks(4)
        .map(|row| row.iter().map(letter).collect::<String>())
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn a_sprite_shows_its_source_scaled_flipped_and_turned() {
    let shown = |rotation: f32, flip_x: bool| {
        let (mut world, mut actor) = (World::default(), Blueprint::at(vec2(2.0, 2.0)));
        (actor.actor.scale, actor.actor.rotation) = (Vec2::splat(2.0), rotation);
        let sprite = SpriteComponent::new(&strip(), PixelRect::new(0, 0, 2, 1));
        world.spawn(actor.add(SpriteComponent {
            look: Look {
                flip_x,
                ..sprite.look
            },
            ..sprite
        }));
        seen(&mut world, 0.0, false)
    };
    assert_eq!(shown(0.0, false), ".... rrbb rrbb ....");
    assert_eq!(shown(0.0, true), ".... bbrr bbrr ....");
    assert_eq!(
        shown(std::f32::consts::FRAC_PI_2, false),
        ".rr. .rr. .bb. .bb."
    );
}

#[test]
fn sprites_are_drawn_by_order_and_from_above_by_depth() {
    let front = |red_order: i32, by_depth: bool| {
        let mut world = World::default();
        for (x, y, order) in [(0, 3.0, red_order), (1, 2.0, 100)] {
            let sprite = SpriteComponent::new(&strip(), PixelRect::new(x, 0, 1, 1));
            let area = Rect::new(-9.0, -9.0, 20.0, 20.0);
            world.spawn(Blueprint::at(vec2(0.0, y)).add(SpriteComponent {
                area,
                look: Look::at_order(order),
                ..sprite
            }));
        }
        seen(&mut world, 0.0, by_depth).remove(0)
    };
    assert_eq!(
        [
            front(100, false),
            front(101, false),
            front(100, true),
            front(99, true)
        ],
        ['b', 'r', 'r', 'b']
    );
}

#[test]
fn a_background_wraps_with_no_seam_however_long_it_runs() {
    let mut world = World::default();
    world.spawn(Blueprint::at(Vec2::ZERO).add(BGSpriteComponent::new([strip()], -1.0)));
    let rows = [0.0, 1.0, 86_403.0].map(|seconds| seen(&mut world, seconds, false)[..9].to_owned());
    assert_eq!(rows, ["rbww ....", "bwwr ....", "wrbw ...."]);
}

#[test]
fn a_switch_restarts_a_range_at_24_fps_and_one_that_does_not_loop_holds() {
    let mut sprite = AnimSpriteComponent::new(ART.sheet("hero"), Clip::looping(4, 9));
    let mut after = |clip: Clip, frames: f64| {
        sprite.play(clip);
        sprite.advance(frames / 24.0);
        sprite.frame()
    };
    let (walk, punch) = (Clip::looping(4, 9), Clip::once(19, 21));
    assert_eq!(
        [
            after(walk, 5.5),
            after(walk, 1.0),
            after(punch, 0.0),
            after(punch, 50.0),
            after(walk, 1.5)
        ],
        [9, 4, 19, 21, 5]
    );
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn no_frame_outside_the_range_ever_shows(
        steps in prop::collection::vec((0..4_u32, 0..3_u32, any::<bool>(), prop_oneof![0.0..0.2, prop::num::f64::ANY]), 30),
        fps in prop_oneof![Just(24.0), prop::num::f32::ANY],
    ) {
        let mut sprite = AnimSpriteComponent::new(ART.sheet("hero"), Clip::looping(0, 0));
        for (first, more, loops, seconds) in steps {
            sprite.play(Clip { first, last: first + more, loops, fps });
            sprite.advance(seconds);
            prop_assert!((first..=first + more).contains(&sprite.frame()));
        }
    }
}
