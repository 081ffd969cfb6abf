//! The world's order of updates, spawning and dying, and the ready-made components.

use std::f32::consts::FRAC_PI_2;
use std::sync::Arc;

use proptest::prelude::*;
use tilebeat::actor::{
    Blueprint, Buttons, Command, Component, Cx, DrawContext, State, World, draw_order,
};
use tilebeat::base::{Color, Micros, PixelRect, Rect, Vec2, ivec2, vec2};
use tilebeat::components::{
    AnimSpriteComponent, BGSpriteComponent, CollisionComponent, Gait, InputComponent,
    MoveComponent, SpriteComponent,
};
use tilebeat::model::picture::{Picture, unpremultiply};
use tilebeat::model::sprites::{Clip, SpriteSheet};
use tilebeat::physics::{Surface, TerrainBuilder};
use tilebeat::render::{Camera, Frame, rasterise};

use crate::suite::support::seeded;

/// Adds its letter to the shared log when it updates.
#[derive(Clone)]
struct Log<const ORDER: i32>(char);

impl<const ORDER: i32> Component for Log<ORDER> {
    const ORDER: i32 = ORDER;

    fn update(&mut self, cx: &mut Cx<'_>) {
        cx.shared.downcast_mut::<String>().unwrap().push(self.0);
    }
}

/// An actor that logs its letter as a capital early in the tick, and as it is later.
fn logger(letter: char) -> Blueprint {
    let mut actor = Blueprint::at(Vec2::ZERO);
    actor.add(Log::<2>(letter));
    actor.add(Log::<1>(letter.to_ascii_uppercase()));
    actor
}

/// Runs a tick, and returns what was logged.
fn tick(world: &mut World) -> String {
    let mut log = String::new();
    world.update(Command::default(), &mut log);
    log
}

#[test]
fn a_component_moves_its_own_actor_though_one_has_two_and_the_next_has_none() {
    let mover = MoveComponent {
        velocity: vec2(60.0, 0.0),
        gravity: 0.0,
    };
    let mut world = World::default();
    let ids = [
        world.spawn(Blueprint::at(Vec2::ZERO).add(mover).add(mover)),
        world.spawn(&Blueprint::at(Vec2::ZERO)),
        world.spawn(Blueprint::at(Vec2::ZERO).add(mover)),
    ];
    tick(&mut world);
    let distances = ids.map(|id| world.actor(id).unwrap().position.x.round());
    assert_eq!(distances, [2.0, 0.0, 1.0]);
}

#[test]
fn columns_update_by_order_and_rows_as_spawned_even_after_deaths() {
    let mut world = World::default();
    let a = world.spawn(&logger('a'));
    let b = world.spawn(&logger('b'));
    let c = world.spawn(&logger('c'));
    assert_eq!(tick(&mut world), "ABCabc");

    world.actor_mut(a).unwrap().state = State::Dead;
    world.actor_mut(c).unwrap().state = State::Paused;
    assert_eq!(tick(&mut world), "Bb");

    world.spawn(&logger('d'));
    world.actor_mut(c).unwrap().state = State::Active;
    assert_eq!(tick(&mut world), "BCDbcd");
    assert!(world.actor(a).is_none());
    assert!(world.get::<Log<2>>(a).is_none());
    assert_eq!(world.get::<Log<2>>(b).unwrap().0, 'b');
}

#[test]
fn an_actor_may_spawn_and_die_while_it_updates() {
    #[derive(Clone)]
    struct Hatch(Arc<Blueprint>);

    impl Component for Hatch {
        const ORDER: i32 = 0;

        fn update(&mut self, cx: &mut Cx<'_>) {
            cx.spawn(&self.0, cx.actor.position);
            cx.actor.state = State::Dead;
        }
    }

    let mut egg = logger('e');
    egg.add(Hatch(Arc::new(logger('c'))));
    let mut world = World::default();
    world.spawn(&egg);
    assert_eq!(tick(&mut world), "");
    assert_eq!(tick(&mut world), "Cc");
    assert_eq!(world.stage().actor_count(), 1);
}

#[test]
fn input_steers_movement_and_collision_stops_it() {
    let mut terrain = TerrainBuilder::new(ivec2(16, 16));
    let thin_wall = PixelRect::new(40, -99, 1, 999);
    terrain.rect(thin_wall, Surface::SOLID);
    let mut world = World::new(terrain.build(), 16);
    let mut ship = Blueprint::at(Vec2::ZERO);
    ship.add(CollisionComponent::new(ivec2(8, 8), Gait::Glide));
    ship.add(MoveComponent::default());
    ship.add(InputComponent::steering(6000.0));
    let ship = world.spawn(&ship);

    let diagonal = Command::holding(Buttons::RIGHT | Buttons::DOWN, Buttons::empty());
    world.update(diagonal, &mut ());

    assert_eq!(world.actor(ship).unwrap().position, vec2(36.0, 71.0));
    let last_pixel = PixelRect::new(39, 70, 1, 1);
    assert!(world.stage().bodies.any(last_pixel, |_, id| id == ship));
}

const RED: Color = Color::hex(0xff0000);
const BLUE: Color = Color::hex(0x0000ff);

/// Four pixels in a row: red, blue, white, white.
fn strip() -> Arc<Picture> {
    let colors = [RED, BLUE, Color::WHITE, Color::WHITE];
    Arc::new(Picture::from_fn(ivec2(4, 1), |at| colors[at.x as usize]))
}

fn letter(color: Color) -> char {
    match color {
        RED => 'r',
        BLUE => 'b',
        Color::WHITE => 'w',
        _ => '.',
    }
}

/// The rows of a 4x4 view of the map's corner.
fn draw(world: &mut World, seconds: f64, by_depth: bool) -> Vec<String> {
    let mut frame = Frame::new(ivec2(4, 4));
    let camera = Camera::new(vec2(2.0, 2.0), 1.0, frame.size);
    world.draw(&mut DrawContext {
        frame: &mut frame,
        camera,
        time: Micros::from_seconds(seconds),
        progress: 1.0,
        by_depth,
    });
    let mut rows = Vec::new();
    for pixels in rasterise(&frame).pixels().chunks(4) {
        let letters = pixels.iter().map(|pixel| letter(unpremultiply(*pixel)));
        rows.push(letters.collect());
    }
    rows
}

/// A red and a blue pixel, drawn at twice their size.
fn draw_sprite(rotation: f32, flip_x: bool) -> Vec<String> {
    let mut sprite = SpriteComponent::new(&strip(), PixelRect::new(0, 0, 2, 1));
    sprite.look.flip_x = flip_x;
    let mut blueprint = Blueprint::at(vec2(2.0, 2.0));
    blueprint.actor.scale = Vec2::splat(2.0);
    blueprint.actor.rotation = rotation;
    blueprint.add(sprite);
    let mut world = World::default();
    world.spawn(&blueprint);
    draw(&mut world, 0.0, false)
}

#[test]
fn a_sprite_shows_its_source_scaled_flipped_and_turned() {
    assert_eq!(draw_sprite(0.0, false), ["....", "rrbb", "rrbb", "...."]);
    assert_eq!(draw_sprite(0.0, true), ["....", "bbrr", "bbrr", "...."]);
    assert_eq!(
        draw_sprite(FRAC_PI_2, false),
        [".rr.", ".rr.", ".bb.", ".bb."]
    );
}

/// One pixel of the strip, stretched over the whole view.
fn flat_color(pixel: i32, draw_order: i32) -> SpriteComponent {
    let mut sprite = SpriteComponent::new(&strip(), PixelRect::new(pixel, 0, 1, 1));
    sprite.area = Rect::new(-9.0, -9.0, 20.0, 20.0);
    sprite.look.draw_order = draw_order;
    sprite
}

/// Which of two sprites is in front. The red one is older, and lower on the map.
fn front_color(red_order: i32, by_depth: bool) -> char {
    let mut world = World::default();
    world.spawn(Blueprint::at(vec2(0.0, 3.0)).add(flat_color(0, red_order)));
    world.spawn(Blueprint::at(vec2(0.0, 2.0)).add(flat_color(1, draw_order::ACTOR)));
    let rows = draw(&mut world, 0.0, by_depth);
    rows[0].chars().next().unwrap()
}

#[test]
fn sprites_are_drawn_by_order_and_then_by_age() {
    assert_eq!(front_color(draw_order::ACTOR, false), 'b');
    assert_eq!(front_color(draw_order::ACTOR + 1, false), 'r');
}

#[test]
fn from_above_sprites_are_drawn_by_order_and_then_by_depth() {
    assert_eq!(front_color(draw_order::ACTOR, true), 'r');
    assert_eq!(front_color(draw_order::ACTOR - 1, true), 'b');
}

#[test]
fn a_background_wraps_with_no_seam_however_long_it_runs() {
    let mut world = World::default();
    world.spawn(Blueprint::at(Vec2::ZERO).add(BGSpriteComponent::new([strip()], -1.0)));
    assert_eq!(draw(&mut world, 0.0, false)[..2], ["rbww", "...."]);
    assert_eq!(draw(&mut world, 1.0, false)[..2], ["bwwr", "...."]);
    assert_eq!(draw(&mut world, 86_403.0, false)[..2], ["wrbw", "...."]);
}

fn animation(clip: Clip) -> AnimSpriteComponent {
    let picture = Arc::new(Picture::new(ivec2(32, 1)));
    let sheet = Arc::new(SpriteSheet::cut(picture, ivec2(1, 1)));
    AnimSpriteComponent::new(&sheet, clip)
}

#[test]
fn a_switch_restarts_a_range_at_24_fps_and_one_that_does_not_loop_holds() {
    let walk = Clip::looping(4, 9);
    let punch = Clip::once(19, 21);
    let mut sprite = animation(walk);
    let mut frame_after = |clip: Clip, frames: f64| {
        sprite.play(clip);
        sprite.advance(frames / 24.0);
        sprite.frame()
    };
    assert_eq!(frame_after(walk, 5.5), 9);
    assert_eq!(frame_after(walk, 1.0), 4);
    assert_eq!(frame_after(punch, 0.0), 19);
    assert_eq!(frame_after(punch, 50.0), 21);
    assert_eq!(frame_after(walk, 1.5), 5);
}

/// The first frame of a clip, how many follow it, whether it loops, and for how many seconds it plays.
fn any_step() -> impl Strategy<Value = (u32, u32, bool, f64)> {
    let seconds = prop_oneof![0.0..0.2, prop::num::f64::ANY];
    (0..4_u32, 0..3_u32, any::<bool>(), seconds)
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn no_frame_outside_the_range_ever_shows(
        steps in prop::collection::vec(any_step(), 30),
        fps in prop_oneof![Just(24.0), prop::num::f32::ANY],
    ) {
        let mut sprite = animation(Clip::looping(0, 0));
        for (first, more, loops, seconds) in steps {
            let last = first + more;
            sprite.play(Clip { first, last, loops, fps });
            sprite.advance(seconds);
            prop_assert!((first..=last).contains(&sprite.frame()));
        }
    }
}
