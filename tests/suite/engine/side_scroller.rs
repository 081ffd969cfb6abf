//! `examples/side_scroller.rs`, played with and without a window, and its tutorial.

#[expect(dead_code, reason = "the tests do not call its `main`")]
#[path = "../../../examples/side_scroller.rs"]
mod example;

use std::{env, thread};

use tilebeat::prelude::*;

use super::player::Player;
use crate::suite::support::display::Display;

const EXAMPLE: &str = include_str!("../../../examples/side_scroller.rs");
const TUTORIAL: &str = include_str!("../../../docs/tutorial.md");
const FILES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/side_scroller");
const START: Vec2 = vec2(190.0, 140.0);

fn player() -> Player {
    Player::new(example::new_game().unwrap())
}

fn sprite(player: &Player) -> &AnimSpriteComponent {
    let ship = player.game.camera.target.unwrap();
    player.game.world.get(ship).unwrap()
}

/// The frames that the ship shows in two seconds after a key is pressed, without repeats in a row.
fn frames_after(player: &mut Player, key: Key) -> Vec<u32> {
    player.hold(key, 0.0);
    player.wait(0.02);
    let mut frames = Vec::new();
    for _ in 0..200 {
        frames.push(sprite(player).frame());
        player.wait(0.01);
    }
    frames.dedup();
    frames
}

/// Whether every opaque pixel in the part `source` of `picture` is on `screen`, with its corner at `corner`.
fn shows(screen: &Picture, corner: IVec2, picture: &Picture, source: PixelRect) -> bool {
    let mut matches = 0;
    for point in source.points() {
        let pixel = picture.pixel(point.x, point.y);
        let is_opaque = pixel >> 24 == 0xff;
        if !is_opaque {
            continue;
        }
        let on_screen = corner + point - source.min();
        if screen.pixel(on_screen.x, on_screen.y) != pixel {
            return false;
        }
        matches += 1;
    }
    matches > 0
}

/// Where a point of the map is in a screenshot.
fn to_screen(player: &Player, point: Vec2) -> IVec2 {
    let camera = player.game.camera.for_window(ivec2(384, 216));
    camera.to_window(point).as_ivec2()
}

#[test]
fn the_keys_fly_the_ship() {
    let mut player = player();
    player.hold(Key::RIGHT, 0.4);
    assert_eq!(player.position(), START + vec2(60.0, 0.0));
    player.hold(Key::W, 0.2);
    player.wait(1.0);
    assert_eq!(player.position(), START + vec2(60.0, -30.0));
}

#[test]
fn the_floor_and_the_edge_of_the_map_stop_the_ship() {
    let mut player = player();
    player.hold(Key::LEFT, 3.0);
    assert_eq!(player.position(), vec2(15.0, START.y));
    player.hold(Key::RIGHT, 0.7);
    player.hold(Key::DOWN, 3.0);
    assert_eq!(player.position(), vec2(120.0, 13.0 * 16.0));
}

#[test]
fn keys_1_and_2_choose_clips_that_loop() {
    let mut player = player();
    assert_eq!(
        frames_after(&mut player, Key::DIGIT_2)[..6],
        [4, 5, 6, 7, 4, 5]
    );
    assert_eq!(
        frames_after(&mut player, Key::DIGIT_1)[..6],
        [0, 1, 2, 3, 0, 1]
    );
}

#[test]
fn keys_3_and_4_choose_clips_that_play_once_for_each_press() {
    let mut player = player();
    let roll: Vec<u32> = (8..=23).collect();
    let cloak: Vec<u32> = (24..=31).collect();
    assert_eq!(frames_after(&mut player, Key::DIGIT_3), roll);
    assert_eq!(frames_after(&mut player, Key::DIGIT_3), roll);
    assert_eq!(frames_after(&mut player, Key::KEYPAD_4), cloak);
    assert!(sprite(&player).has_ended());
}

#[test]
fn the_ship_is_drawn_in_its_current_frame() {
    let mut player = player();
    player.hold(Key::RIGHT, 0.4);
    player.hold(Key::DIGIT_3, 0.2);
    let screen = player.screenshot();

    let sprite = sprite(&player);
    let sheet = sprite.sheet();
    let corner = to_screen(&player, player.position() - sheet.anchor);
    assert!(shows(
        &screen,
        corner,
        &sheet.picture,
        sheet.frame(sprite.frame())
    ));
    assert!(!shows(&screen, corner, &sheet.picture, sheet.frame(0)));
}

#[test]
fn the_tiles_scroll_with_the_camera() {
    let tiles = load_picture(format!("{FILES}/tiles.png")).unwrap();
    let crate_tile = PixelRect::new(32, 32, 16, 16);
    let mut player = player();
    assert!(shows(
        &player.screenshot(),
        ivec2(160, 160),
        &tiles,
        crate_tile
    ));
    player.hold(Key::RIGHT, 0.4);
    player.wait(0.1);
    assert!(shows(
        &player.screenshot(),
        ivec2(102, 160),
        &tiles,
        crate_tile
    ));
}

/// How far the picture of the near stars has scrolled left, found by looking for a patch of it.
fn near_stars_offset(screen: &Picture) -> Option<i32> {
    let stars = load_picture("assets/examples/stars-near.png").unwrap();
    let source = PixelRect::new(190, 174, 60, 48);
    // No tile covers the patch in this part of the screen.
    let mut corners = PixelRect::new(250, 0, 70, 8).points();
    let corner = corners.find(|corner| shows(screen, *corner, &stars, source))?;
    Some(source.x - corner.x)
}

#[test]
fn the_stars_drift_by_themselves_and_scroll_more_slowly_than_the_tiles() {
    let mut still = player();
    let at_first = near_stars_offset(&still.screenshot()).unwrap();
    still.wait(0.5);
    let drifted = near_stars_offset(&still.screenshot()).unwrap();
    assert_eq!(drifted - at_first, 9);

    // The camera moves 58 pixels, and the stars 0.4 times as far.
    let mut flying = player();
    flying.hold(Key::RIGHT, 0.4);
    flying.wait(0.1);
    let scrolled = near_stars_offset(&flying.screenshot()).unwrap();
    assert_eq!(scrolled - drifted, 23);
}

#[test]
fn the_sky_fills_the_window() {
    let mut player = player();
    player.game.background = Color::hex(0xff_00ff);
    let on_magenta = player.screenshot();
    player.game.background = Color::BLACK;
    assert!(player.screenshot().pixels() == on_magenta.pixels());
}

#[test]
fn steady_play_allocates_nothing() {
    let mut player = player();
    let mut frame = Frame::new(ivec2(384, 216));
    let mut fly = |key: Key| {
        for _ in 0..20 {
            player.hold(key, 0.05);
            frame.reset(frame.size);
            player.game.draw(&mut frame);
        }
    };
    fly(Key::RIGHT);
    let allocations = allocation_counter::measure(|| fly(Key::LEFT));
    assert_eq!(allocations.count_total, 0);
}

/// SDL is set up once in a process, so this test starts the test program again to be the game.
#[test]
fn it_runs_in_a_window_from_any_folder() {
    const IS_GAME: &str = "TILEBEAT_TEST_SIDE_SCROLLER";
    if env::var_os(IS_GAME).is_some() {
        let mut game = example::new_game().unwrap();
        run_in_window("tilebeat", &mut game).unwrap();
        assert_eq!(sprite(&Player::new(game)).clip(), Clip::once(24, 31));
        return;
    }

    let mut command = std::process::Command::new(env::current_exe().unwrap());
    command.args([thread::current().name().unwrap(), "--exact", "--nocapture"]);
    command.env(IS_GAME, "yes");
    command.current_dir(env::temp_dir());
    let display = Display::start();
    let game = display.launch(command);

    // The window is zoomed 3 times. The last frame of the cloak is the only one with this outline.
    let outline = Picture::from_fn(IVec2::ONE, |_| Color::hex(0x45_bfb0)).pixel(0, 0);
    let ship_area = PixelRect::new(500, 290, 150, 40);
    let is_cloaked = |window: &Picture| {
        let mut points = ship_area.points();
        points.any(|at| window.pixel(at.x, at.y) == outline)
    };
    assert!(!is_cloaked(&game.screenshot()));
    game.press("4");
    game.wait_for_picture("the cloaked ship", is_cloaked);

    game.press("Escape");
    let output = game.finish();
    assert!(output.status.success(), "{output:?}");
}

#[test]
fn the_example_is_short() {
    assert!(EXAMPLE.lines().count() <= 100);
}

#[test]
fn the_tutorials_code_is_the_whole_example_in_order() {
    let mut in_tutorial = Vec::new();
    for after_fence in TUTORIAL.split("```rust").skip(1) {
        let (block, _) = after_fence.split_once("```").unwrap();
        in_tutorial.extend(block.lines().filter(|line| !line.is_empty()));
    }
    let is_code = |line: &&str| !line.is_empty() && !line.starts_with("//!");
    let in_example: Vec<&str> = EXAMPLE.lines().filter(is_code).collect();
    assert_eq!(in_tutorial, in_example);
}
