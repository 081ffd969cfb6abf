//! The camera, what frames show, and that steady play takes no memory.

use tilebeat::base::{Color, IVec2, Micros, Random, Rect, Vec2, ivec2, vec2};
use tilebeat::game::{Bindings, Buttons, Command, DrawOptions, Level};
use tilebeat::model::input::{Key, KeyEvent};
use tilebeat::model::map::{Gid, Image, Layer};
use tilebeat::model::picture::{Picture, unpremultiply};
use tilebeat::render::{Camera, Frame, rasterise};

use super::busy_map::busy_map;
use super::test_map::{ART, HALL, TILE_COLOR, TestMap, hall, object};

/// The window in which a map of 16 px tiles has a zoom of 1.
const WINDOW: IVec2 = ivec2(384, 216);

fn draw_with(level: &mut Level, options: &DrawOptions<'_>) -> (Frame, Camera) {
    let mut frame = Frame::new(WINDOW);
    let camera = level.draw(&mut frame, options);
    (frame, camera)
}

fn draw(level: &mut Level) -> (Frame, Camera) {
    draw_with(level, &DrawOptions::default())
}

/// The part of the map that is seen.
fn view(level: &mut Level) -> Rect {
    let (_, camera) = draw(level);
    camera.view()
}

fn color_at(level: &mut Level, point: Vec2) -> Color {
    let (frame, camera) = draw(level);
    let at = camera.to_window(point).as_ivec2();
    unpremultiply(rasterise(&frame).pixel(at.x, at.y))
}

/// A floor 90 tiles long under 21 rows of air, with the hero at its left end.
fn long_field() -> TestMap {
    let mut rows = vec![".".repeat(90); 20];
    rows.push(format!("@{}", ".".repeat(89)));
    rows.push("#".repeat(90));
    rows.push("#".repeat(90));
    TestMap::side(&rows.join("\n"))
}

fn zoom(tile: i32, window: IVec2) -> f32 {
    let mut level = TestMap::new("side", IVec2::splat(tile), HALL).level();
    let camera = level.draw(&mut Frame::new(window), &DrawOptions::default());
    camera.zoom
}

#[test]
fn the_zoom_suits_the_tiles() {
    for (tile, expected) in [
        (8, 6.0),
        (16, 3.0),
        (32, 2.0),
        (64, 1.0),
        (128, 0.5),
        (256, 0.25),
    ] {
        assert_eq!(zoom(tile, ivec2(1280, 720)), expected, "{tile} px");
    }
}

#[test]
fn the_zoom_suits_the_window() {
    assert_eq!(zoom(16, WINDOW), 1.0);
    assert_eq!(zoom(16, ivec2(1920, 1080)), 5.0);
    assert_eq!(zoom(16, ivec2(100, 100)), 0.25);
}

#[test]
fn the_camera_looks_ahead_and_stays_inside_the_map() {
    let mut player = long_field().play();
    assert_eq!(view(&mut player.level), Rect::new(0.0, 152.0, 384.0, 216.0));
    player.hold(Key::D, 0..300).wait(320);
    assert_eq!(view(&mut player.level).center().x - player.feet().x, 36.0);
    player.hold(Key::D, 0..600).wait(600);
    assert_eq!(view(&mut player.level).right(), 1440.0);
}

#[test]
fn the_camera_shows_the_spikes_at_the_bottom_of_a_drop() {
    let mut rows = vec!["........"; 10];
    rows.push("@.......");
    rows.extend(["###....."; 6]);
    rows.push("###^^^^^");
    rows.extend(["########"; 10]);
    let mut player = TestMap::side(&rows.join("\n")).play();
    player.hold(Key::D, 0..12).wait(90);
    let seen = view(&mut player.level);
    assert!(seen.bottom() >= 18.0 * 16.0, "{seen:?}");
    assert!(seen.y < player.feet().y - 80.0, "{seen:?}");
}

#[test]
fn a_sign_is_as_clear_from_the_north_as_from_the_south() {
    for row in [6, 8] {
        let mut rows = vec![".............."; 14];
        rows[row] = ".......@......";
        let sign = object("sign", 7, 7).with("text", "Mind the guards.");
        let mut player = TestMap::top(&rows.join("\n")).with(sign).play();
        let (frame, _) = draw(&mut player.wait(30).level);
        let quads = frame.overlay.quads();
        assert!(!quads.is_empty());
        assert!(quads.iter().all(|quad| quad.color.a == 255), "row {row}");
    }
}

#[test]
fn the_camera_can_fit_the_whole_map() {
    let options = DrawOptions {
        fit: true,
        ..DrawOptions::default()
    };
    let (_, camera) = draw_with(&mut long_field().level(), &options);
    assert!((camera.view().w - 1440.0).abs() < 1.0);
}

fn hero_x_on_screen(frame: &Frame) -> f32 {
    let hero_picture = ART.sheet("hero").picture.revision();
    for quad in frame.world.quads() {
        if let Some(picture) = &quad.picture
            && picture.revision() == hero_picture
        {
            return quad.destination.x;
        }
    }
    panic!("the hero is not drawn");
}

#[test]
fn at_any_refresh_rate_the_hero_holds_still_on_screen_while_the_map_glides() {
    for hertz in [50, 60, 144] {
        let mut level = long_field().level();
        let run = KeyEvent {
            time: Micros::ZERO,
            key: Key::D,
            down: true,
        };
        level.key(run, Bindings::standard());
        level.advance_to(Micros(3_000_000));
        let (first_frame, mut last_camera) = draw(&mut level);

        for number in 1..40 {
            level.advance_to(Micros(3_000_000 + number * 1_000_000 / hertz));
            let (frame, camera) = draw(&mut level);
            assert_eq!(
                hero_x_on_screen(&frame),
                hero_x_on_screen(&first_frame),
                "{hertz} Hz"
            );
            let scrolled = camera.view().x - last_camera.view().x;
            let expected = 110.0 / hertz as f32;
            assert!((scrolled - expected).abs() < 1.3, "{hertz} Hz: {scrolled}");
            last_camera = camera;
        }
    }
}

#[test]
fn the_camera_ignores_a_jump_and_looks_down_in_a_long_fall() {
    let mut rows = vec!["..."; 12];
    rows.extend(["@..", "#.."]);
    rows.extend(["..."; 40]);
    rows.push("###");
    let mut player = TestMap::side(&rows.join("\n")).play();
    player.wait(30);
    let standing = view(&mut player.level).center().y;
    assert!(standing < player.feet().y - 20.0);

    player.hold(Key::SPACE, 0..40).wait(25);
    assert_eq!(view(&mut player.level).center().y, standing);

    player.wait(40).hold(Key::D, 0..20).wait(90);
    assert!(view(&mut player.level).center().y > player.feet().y);
}

#[test]
fn shake_can_be_turned_off() {
    let mut player = long_field().with(object("hazard", 30, 20)).play();
    player.hold(Key::D, 0..600);
    player.until(|level| level.tally().health == 2);
    let with_shake = DrawOptions {
        shake: true,
        ..DrawOptions::default()
    };
    let (_, shaken) = draw_with(&mut player.level, &with_shake);
    let (_, calm) = draw(&mut player.level);
    assert!((1.0..5.0).contains(&calm.center.distance(shaken.center)));
}

#[test]
fn a_tile_object_shows_its_own_tile_whatever_its_class() {
    for class in ["coin", "enemy", "door", "no_such_class"] {
        let mut tile_object = object(class, 10, 8).with("speed", 0);
        tile_object.gid = Gid(1);
        let mut player = hall([tile_object]);
        for corner in [vec2(160.0, 112.0), vec2(175.0, 127.0)] {
            player.wait(2);
            assert_eq!(color_at(&mut player.level, corner), TILE_COLOR, "{class}");
        }
    }
}

/// A frame with nothing but the sign's bubble in it, after a run toward the sign.
fn bubble_after_run(text: &str, ticks: u64) -> Frame {
    let mut player = hall([object("sign", 8, 7).with("text", text)]);
    player.hold(Key::D, 0..ticks).wait(ticks + 20);
    let (mut frame, _) = draw(&mut player.level);
    frame.world.clear();
    frame
}

#[test]
fn a_sign_speaks_only_when_near() {
    assert!(bubble_after_run("Hello", 5).overlay.is_empty());
    assert!(!bubble_after_run("Hello", 55).overlay.is_empty());
}

#[test]
fn a_sign_names_the_players_keys() {
    let names_jump = bubble_after_run("{jump} {or} J", 55);
    let names_attack = bubble_after_run("Space {or} {attack}", 55);
    assert_eq!(names_jump.overlay.len(), names_attack.overlay.len());
    assert!(rasterise(&names_jump) == rasterise(&names_attack));
}

#[test]
fn a_lamp_is_brightest_on_the_beat() {
    let near_the_flame = vec2(178.0, 104.0);
    let mut player = hall([object("lamp", 10, 7)]);
    let on_the_beat = color_at(&mut player.wait(30).level, near_the_flame);
    let between_beats = color_at(&mut player.wait(20).level, near_the_flame);
    let unlit = color_at(&mut player.level, vec2(260.0, 104.0));
    assert!(on_the_beat.r > between_beats.r);
    assert!(between_beats.r > unlit.r);
}

#[test]
fn a_beat_block_blinks_before_it_goes() {
    let middle = vec2(168.0, 72.0);
    let mut player = hall([object("beat_block", 10, 4)]);
    let resting = color_at(&mut player.wait(23).level, middle);
    let blinking = color_at(&mut player.wait(23).level, middle);
    let between_blinks = color_at(&mut player.wait(4).level, middle);
    assert!(blinking.g < resting.g);
    assert!(blinking.g < between_blinks.g);
}

#[test]
fn a_backdrop_scrolls_its_layer_without_end() {
    let stripes = Picture::from_fn(ivec2(2, 16), |at| {
        if at.x == 0 { Color::WHITE } else { TILE_COLOR }
    });
    let backdrop = object("backdrop", 0, 0)
        .with("layer", "stars")
        .with("speed", -1);
    let mut test_map = TestMap::side(HALL).with(backdrop);
    let stars = Layer::image("stars", Image::new(stripes));
    test_map.map.layers.insert(0, stars);
    let mut player = test_map.play();
    for expected in [TILE_COLOR, Color::WHITE] {
        player.wait(60);
        assert_eq!(color_at(&mut player.level, vec2(300.0, 4.0)), expected);
    }
}

#[test]
fn the_debug_view_outlines_solids() {
    let options = DrawOptions {
        debug: true,
        ..DrawOptions::default()
    };
    let (frame, camera) = draw_with(&mut hall([]).level, &options);
    let floor_cell = Rect::at(camera.to_window(vec2(160.0, 128.0)), vec2(16.0, 16.0));
    let quads = frame.overlay.quads();
    assert!(quads.iter().any(|quad| quad.destination == floor_cell));
}

#[test]
fn steady_ticks_and_frames_allocate_nothing() {
    for view in ["side", "top"] {
        let mut test_map = busy_map(view, 16);
        test_map.map.properties.set("ambience", "pollen");
        // A copy must have the same room to spare as the original.
        let mut level = test_map.level().clone();
        let mut frame = Frame::new(WINDOW);
        let mut random = Random::new(5);
        let mut held = Buttons::empty();
        let mut play = |ticks: u32| {
            for tick in 0..ticks {
                let before = held;
                if tick % 12 == 0 {
                    held = Buttons::from_bits_truncate(random.rand_u32() as u8);
                }
                level.tick(Command::holding(held, before));
                drop(level.events());
                frame.reset(WINDOW);
                level.draw(&mut frame, &DrawOptions::default());
            }
        };
        play(2);
        let allocations = allocation_counter::measure(|| play(900));
        assert_eq!(allocations.count_total, 0, "{view}");
    }
}
