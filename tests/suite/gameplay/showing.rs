//! The camera, what frames show, and that steady play takes no memory.

use tilebeat::base::{Color, IVec2, Micros, Rect, Vec2, ivec2, vec2};
use tilebeat::game::{Bindings, Buttons, Command, DrawOptions, Level, LevelOptions};
use tilebeat::model::input::{Key, KeyEvent};
use tilebeat::model::map::{Gid, Image, Layer, MapObject};
use tilebeat::model::picture::{Picture, unpremultiply};
use tilebeat::render::{Camera, Frame, rasterise};

use super::walls::busy_yard;
use super::yard::{ART, HALL, TILE_COLOR, Yard, thing};

const HOME: IVec2 = ivec2(384, 216);

fn frame_of(level: &mut Level, size: IVec2, options: DrawOptions<'_>) -> (Frame, Camera) {
    let mut frame = Frame::new(size);
    let camera = level.draw(&mut frame, &options);
    (frame, camera)
}

fn color_at(level: &mut Level, point: Vec2) -> Color {
    let (frame, camera) = frame_of(level, HOME, DrawOptions::default());
    let at = camera.to_window(point).as_ivec2();
    unpremultiply(rasterise(&frame).pixel(at.x, at.y))
}

fn plain() -> Yard {
    let row = |mark: &str| mark.repeat(90) + " ";
    Yard::side(&(row(".").repeat(20) + "@" + &row(".")[1..] + &row("#").repeat(2)))
}

#[test]
fn the_zoom_suits_the_tiles() {
    let zoom = |tile: i32, window: IVec2| {
        let mut level = Yard::new("side", IVec2::splat(tile), HALL).level(LevelOptions::default());
        frame_of(&mut level, window, DrawOptions::default()).1.zoom
    };
    assert_eq!(
        [8, 16, 32, 64, 128, 256].map(|tile| zoom(tile, ivec2(1280, 720))),
        [6.0, 3.0, 2.0, 1.0, 0.5, 0.25]
    );
    assert_eq!(
        [HOME, ivec2(1920, 1080), ivec2(100, 100)].map(|window| zoom(16, window)),
        [1.0, 5.0, 0.25]
    );
}

#[test]
fn the_camera_looks_ahead_stays_inside_and_fits() {
    let mut player = plain().play();
    let view = |level: &mut Level, fit| {
        frame_of(
            level,
            HOME,
            DrawOptions {
                fit,
                ..Default::default()
            },
        )
        .1
        .view()
    };
    assert_eq!(
        view(&mut player.level, false),
        Rect::new(0.0, 152.0, 384.0, 216.0)
    );
    player.hold(Key::D, 0..300).wait(320);
    assert_eq!(
        view(&mut player.level, false).center().x - player.feet().x,
        36.0
    );
    player.hold(Key::D, 0..600).wait(600);
    assert_eq!(view(&mut player.level, false).right(), 1440.0);
    assert!((view(&mut player.level, true).w - 1440.0).abs() < 1.0);
}

#[test]
fn at_any_refresh_rate_the_hero_holds_still_on_screen_while_the_map_glides() {
    for hertz in [50, 60, 144] {
        let mut level = plain().level(LevelOptions::default());
        level.key(
            KeyEvent {
                time: Micros::ZERO,
                key: Key::D,
                down: true,
            },
            &Bindings::default(),
        );
        let mut look = |frame: i64| {
            level.advance_to(Micros(3_000_000 + frame * 1_000_000 / hertz));
            let (frame, camera) = frame_of(&mut level, HOME, DrawOptions::default());
            let is_hero = |picture: &std::sync::Arc<Picture>| {
                picture.revision() == ART.sheet("hero").picture.revision()
            };
            let hero = frame
                .world
                .quads()
                .iter()
                .find(|quad| quad.picture.as_ref().is_some_and(is_hero));
            (hero.unwrap().destination.x, camera.view().x)
        };
        let looks: Vec<_> = (0..40).map(&mut look).collect();
        for pair in looks.windows(2) {
            assert_eq!(pair[0].0, pair[1].0, "{hertz} Hz");
            assert!(
                (pair[1].1 - pair[0].1 - 110.0 / hertz as f32).abs() < 1.3,
                "{hertz} Hz: {pair:?}"
            );
        }
    }
}

#[test]
fn the_camera_ignores_a_jump_and_looks_down_in_a_long_fall() {
    let mut player =
        Yard::side(&("... ".repeat(12) + "@.. #.. " + &"... ".repeat(40) + "###")).play();
    let middle = |level: &mut Level| {
        frame_of(level, HOME, DrawOptions::default())
            .1
            .view()
            .center()
            .y
    };
    let standing = middle(&mut player.wait(30).level);
    assert_eq!(
        middle(&mut player.hold(Key::SPACE, 0..40).wait(25).level),
        standing
    );
    player.wait(40).hold(Key::D, 0..20).wait(90);
    assert!(standing < 208.0 - 20.0 && middle(&mut player.level) > player.feet().y);
}

#[test]
fn shake_can_be_turned_off() {
    let mut player = plain().with(thing("hazard", 30, 20)).play();
    player
        .hold(Key::D, 0..600)
        .until(|level| level.tally().health == 2);
    let [calm, shaken] = [false, true].map(|shake| {
        frame_of(
            &mut player.level,
            HOME,
            DrawOptions {
                shake,
                ..Default::default()
            },
        )
        .1
    });
    assert!((1.0..5.0).contains(&calm.center.distance(shaken.center)));
}

#[test]
fn a_tile_object_shows_its_own_tile_whatever_its_class() {
    for class in ["coin", "enemy", "door", "no_such_class"] {
        let object = MapObject {
            gid: Gid(1),
            ..thing(class, 10, 8)
        }
        .with("speed", 0);
        let mut player = Yard::side(HALL).with(object).play();
        for corner in [vec2(160.0, 112.0), vec2(175.0, 127.0)] {
            assert_eq!(
                color_at(&mut player.wait(2).level, corner),
                TILE_COLOR,
                "{class}"
            );
        }
    }
}

#[test]
fn a_sign_speaks_only_when_near_and_names_the_players_key() {
    let bubble = |text: &str, ticks: u64| {
        let mut player = Yard::side(HALL)
            .with(thing("sign", 8, 7).with("text", text))
            .play();
        let (mut frame, _) = frame_of(
            &mut player.hold(Key::D, 0..ticks).wait(ticks + 20).level,
            HOME,
            DrawOptions::default(),
        );
        frame.world.clear();
        (frame.overlay.len(), rasterise(&frame))
    };
    assert_eq!(bubble("Hello", 5).0, 0);
    assert!(
        bubble("{jump} {or} J", 55) == bubble("Space {or} {attack}", 55)
            && bubble("Space", 55).0 > 0
    );
}

#[test]
fn a_lamp_is_brightest_on_the_beat() {
    let mut player = Yard::side(HALL).with(thing("lamp", 10, 7)).play();
    let [on_the_beat, between] =
        [30, 20].map(|ticks| color_at(&mut player.wait(ticks).level, vec2(178.0, 104.0)).r);
    assert!(on_the_beat > between && between > color_at(&mut player.level, vec2(260.0, 104.0)).r);
}

#[test]
fn a_beat_block_blinks_before_it_goes() {
    let mut player = Yard::side(HALL).with(thing("beat_block", 10, 4)).play();
    let mut brightness = |ticks| color_at(&mut player.wait(ticks).level, vec2(168.0, 72.0)).g;
    let [resting, blinking, between_blinks] = [23, 23, 4].map(&mut brightness);
    assert!(
        blinking < resting && blinking < between_blinks,
        "{resting} {blinking} {between_blinks}"
    );
}

#[test]
fn a_backdrop_scrolls_its_layer_without_end() {
    let stripes = Picture::from_fn(ivec2(2, 16), |at| [Color::WHITE, TILE_COLOR][at.x as usize]);
    let mut yard = Yard::side(HALL).with(
        thing("backdrop", 0, 0)
            .with("layer", "stars")
            .with("speed", -1),
    );
    yard.map
        .layers
        .insert(0, Layer::image("stars", Image::new(stripes)));
    let mut player = yard.play();
    assert_eq!(
        [60, 60].map(|ticks| color_at(&mut player.wait(ticks).level, vec2(300.0, 4.0))),
        [TILE_COLOR, Color::WHITE]
    );
}

#[test]
fn the_debug_view_outlines_solids() {
    let (frame, camera) = frame_of(
        &mut Yard::side(HALL).play().level,
        HOME,
        DrawOptions {
            debug: true,
            ..Default::default()
        },
    );
    let cell = Rect::at(camera.to_window(vec2(160.0, 128.0)), vec2(16.0, 16.0));
    assert!(
        frame
            .overlay
            .quads()
            .iter()
            .any(|quad| quad.destination == cell)
    );
}

#[test]
fn steady_ticks_and_frames_allocate_nothing() {
    for view in ["side", "top"] {
        let mut yard = busy_yard(view, 16);
        yard.map = yard.map.with("ambience", "pollen");
        let mut level = yard.level(LevelOptions::default()).clone();
        let mut frame = Frame::new(HOME);
        let (mut random, mut held) = (tilebeat::base::Random::new(5), Buttons::empty());
        let mut play = |ticks: u32| {
            for tick in 0..ticks {
                let before = held;
                held = if tick % 12 == 0 {
                    Buttons::from_bits_truncate(random.rand_u32() as u8)
                } else {
                    held
                };
                level.tick(Command::holding(held, before));
                level.events().for_each(drop);
                frame.reset(HOME);
                level.draw(&mut frame, &DrawOptions::default());
            }
        };
        play(2);
        assert_eq!(
            allocation_counter::measure(|| play(900)).count_total,
            0,
            "{view}"
        );
    }
}
