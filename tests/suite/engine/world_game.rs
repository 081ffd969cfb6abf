//! The ready-made game: its fixed time step, its camera, and loading its files.

use tilebeat::physics::Surface;
use tilebeat::prelude::*;

use super::player::Player;
use crate::suite::support::Sandbox;

/// A game with one actor, which the keys move 10 pixels a tick and the camera follows.
fn player() -> Player {
    let mut actor = Blueprint::at(Vec2::ZERO);
    actor.add(InputComponent::steering(600.0));
    actor.add(MoveComponent::default());
    let mut game = WorldGame::new(World::default());
    game.camera.target = Some(game.world.spawn(&actor));
    Player::new(game)
}

#[test]
fn the_same_keys_give_the_same_game_at_any_frame_rate() {
    for frame_millis in [1, 7, 33, 400] {
        let mut player = player();
        player.frame_period = Micros::from_millis(frame_millis);
        player.wait(0.105);
        player.hold(Key::RIGHT, 0.5);
        player.wait(1.0);
        assert_eq!(
            player.position().round(),
            vec2(300.0, 0.0),
            "{frame_millis} ms"
        );
    }
}

#[test]
fn a_press_that_is_shorter_than_a_tick_counts_for_one() {
    let mut player = player();
    player.hold(Key::S, 0.001);
    player.wait(1.0);
    assert_eq!(player.position().round(), vec2(0.0, 10.0));
}

#[test]
fn a_long_stall_is_skipped() {
    let mut player = player();
    player
        .game
        .update(player.now + Micros::from_seconds(3600.0));
    assert_eq!(player.game.world.stage().tick, 30);
}

#[test]
fn the_camera_follows_between_ticks() {
    let mut player = player();
    player.key(Key::RIGHT, true);
    let two_and_a_half_ticks = Micros::from_ticks(5).scaled(0.5);
    player.game.update(player.now + two_and_a_half_ticks);
    assert_eq!(player.position().round(), vec2(20.0, 0.0));
    assert_eq!(player.game.camera.center.round(), vec2(15.0, 0.0));
}

#[test]
fn the_camera_zooms_by_whole_numbers_and_stays_within_its_bounds() {
    let mut camera = player().game.camera;
    camera.center = Vec2::ZERO;
    camera.bounds = Some(Rect::new(0.0, 0.0, 1000.0, 1000.0));
    let view = camera.for_window(ivec2(1200, 720)).view();
    assert_eq!(view, Rect::new(0.0, 0.0, 400.0, 240.0));
}

#[test]
fn escape_or_closing_the_window_ends_it() {
    let mut escaped = player();
    assert!(!escaped.game.is_over());
    escaped.key(Key::ESCAPE, true);
    assert!(escaped.game.is_over());

    let mut closed = player();
    closed.game.handle(InputEvent::Quit);
    assert!(closed.game.is_over());
}

#[test]
fn a_maps_tiles_and_its_outside_are_solid() {
    let sandbox = Sandbox::new();
    let rows = ["-1,-1,-1", "-1,0,-1"];
    let map = TileMapComponent::load(sandbox.write("level.csv", rows.join("\n"))).unwrap();
    assert_eq!(map.bounds(), Rect::new(0.0, 0.0, 48.0, 32.0));

    let terrain = map.to_terrain();
    let is_solid = |x, y| terrain.touches(PixelRect::new(x, y, 1, 1), Surface::SOLID);
    assert!(is_solid(16, 16));
    assert!(!is_solid(15, 16));
    assert!(!is_solid(16, 15));
    assert!(!is_solid(47, 0));
    assert!(is_solid(48, 0));
}

#[test]
fn a_file_that_cannot_be_loaded_is_named() {
    let sandbox = Sandbox::new();
    let picture = sandbox.write("ship.png", "not a picture");
    assert_eq!(load_picture(&picture).err().unwrap().file, picture);

    let missing = sandbox.path("missing.csv");
    assert_eq!(
        TileMapComponent::load(&missing).err().unwrap().file,
        missing
    );

    let level = sandbox.write("level.csv", "0,0\n0,0\n");
    sandbox.write("level.csv.toml", "tileset = \"gone.png\"");
    let error = TileMapComponent::load(level).err().unwrap();
    assert!(error.to_string().contains("gone.png"), "{error}");
}
