//! Each rule of how the hero moves from the side.

use tilebeat::base::{Rect, ivec2, vec2};
use tilebeat::game::{Outcome, Stance};
use tilebeat::model::input::Key;

use super::player::Player;
use super::test_map::{TestMap, hall, line, object, solid_box, solid_polygon};

#[test]
fn a_run_builds_up_to_110_and_brakes_in_a_few_pixels() {
    let run = hall([]).hold(Key::D, 0..90).trace(110);
    assert!(run[2].x - 24.0 < 3.0, "it starts gently");
    assert_eq!(run[79].x - run[19].x, 110.0);
    assert!((2.0..=5.0).contains(&(run[109].x - run[89].x)));
}

#[test]
fn a_longer_press_jumps_higher() {
    for (ticks, height) in [(1, 20.0), (8, 39.0), (40, 54.0)] {
        let peak = hall([]).hold(Key::SPACE, 0..ticks).peak(60);
        assert_eq!(128.0 - peak, height, "{ticks} ticks");
    }
}

#[test]
fn a_full_jump_climbs_three_tiles_and_not_four_on_tiles_of_any_size() {
    let three_high = "
        ......
        ......
        ...###
        ...###
        .@.###
        ######";
    let four_high = "
        ......
        ...###
        ...###
        ...###
        .@.###
        ######";
    for tile in [
        ivec2(8, 8),
        ivec2(16, 16),
        ivec2(21, 21),
        ivec2(32, 16),
        ivec2(16, 24),
        ivec2(70, 70),
        ivec2(256, 256),
    ] {
        for (drawing, landing_row) in [(three_high, 2), (four_high, 5)] {
            let mut player = TestMap::new("side", tile, drawing).play();
            player.hold(Key::D, 0..70).hold(Key::SPACE, 5..45).wait(80);
            let expected = (tile.y * landing_row) as f32;
            assert_eq!(player.feet().y, expected, "{tile} {drawing}");
        }
    }
}

#[test]
fn a_running_jump_clears_four_tiles() {
    let drawing = "
        ............
        @...........
        ###....#####";
    let mut player = TestMap::side(drawing).play();
    player.hold(Key::D, 0..90).hold(Key::SPACE, 20..60);
    player.wait(100);
    assert!(player.feet().x > 112.0);
    assert_eq!(player.level.tally().deaths, 0);
}

#[test]
fn a_jump_still_works_six_ticks_past_an_edge() {
    let drawing = "
        ........
        @.......
        ##......
        ........
        ........
        ........
        ########";
    for (tick_in_air, jumps) in [(2, true), (6, true), (7, false)] {
        let mut player = TestMap::side(drawing).play();
        player.hold(Key::D, 0..90);
        player.until(|level| level.hero().stance == Stance::Air);
        player.wait(tick_in_air - 2).hold(Key::SPACE, 0..30).wait(1);
        let is_rising = player.level.hero().velocity.y < 0.0;
        assert_eq!(is_rising, jumps, "tick {tick_in_air}");
    }
}

#[test]
fn a_jump_pressed_nine_ticks_before_landing_is_kept_and_used_once() {
    let mut in_the_air = hall([]);
    in_the_air.hold(Key::SPACE, 0..20).wait(20);
    let mut landed = in_the_air.clone();
    landed.until(|level| level.hero().stance == Stance::Ground);
    let ticks_to_landing = landed.level.ticks() - in_the_air.level.ticks();

    for (ticks_early, jumps) in [(1, true), (9, true), (11, false)] {
        let mut player = in_the_air.clone();
        player.hold(Key::SPACE, ticks_to_landing - ticks_early..200);
        player.wait(ticks_to_landing + 3);
        assert_eq!(player.feet().y < 128.0, jumps, "{ticks_early} early");
        player.wait(60);
        assert_eq!(player.peak(60), 128.0, "holding the key jumps no more");
    }
}

#[test]
fn a_head_slips_round_a_corner_that_it_clips_by_four_pixels() {
    for (overlap, peak) in [(4.0, 74.0), (5.0, 110.0)] {
        let roof = solid_box(Rect::new(29.0 - overlap, 80.0, 32.0, 16.0));
        assert_eq!(hall([roof]).hold(Key::SPACE, 0..40).peak(40), peak);
    }
}

#[test]
fn slopes_are_walked_up_and_down_with_no_hop() {
    let drawing = r"
        ............
        ..../##\....
        @../####\...
        ############";
    let mut player = TestMap::side(drawing).play();
    player.hold(Key::D, 0..100);
    let mut highest = f32::MAX;
    for _ in 0..100 {
        let feet = player.wait(1).feet();
        highest = highest.min(feet.y);
        assert_eq!(player.level.hero().stance, Stance::Ground, "at {feet}");
    }
    assert_eq!(highest, 16.0);
    assert_eq!(player.feet().y, 48.0);
    assert!(player.feet().x > 170.0);
}

#[test]
fn a_thin_ramp_carries() {
    let points = [vec2(48.0, 128.0), vec2(112.0, 96.0), vec2(300.0, 96.0)];
    for role in ["solid", "one_way"] {
        let mut player = hall([line("", &points).with("role", role)]);
        player.hold(Key::D, 0..80).wait(80);
        assert_eq!(player.feet().y, 96.0, "{role}");
    }
}

#[test]
fn a_leaning_cliff_is_not_walked_up() {
    let cliff = solid_polygon(&[vec2(64.0, 128.0), vec2(96.0, 32.0), vec2(96.0, 128.0)]);
    assert!(hall([cliff]).hold(Key::D, 0..120).peak(120) > 124.0);
}

#[test]
fn a_bump_of_three_pixels_is_stepped_over() {
    for (height, passes) in [(3.0, true), (4.0, false)] {
        let mut player = hall([solid_box(Rect::new(64.0, 128.0 - height, 16.0, height))]);
        player.hold(Key::D, 0..60).wait(60);
        assert_eq!(player.feet().x > 80.0, passes, "{height} px");
    }
}

/// A player on a ledge at y 32, over a floor at y 64.
fn on_a_ledge() -> Player {
    let drawing = "
        ....
        ....
        ----
        .@..
        ####";
    let mut player = TestMap::side(drawing).play();
    player.hold(Key::SPACE, 0..40).wait(60);
    assert_eq!(player.feet().y, 32.0, "it jumps up through the ledge");
    player
}

#[test]
fn down_with_jump_drops_through_a_ledge() {
    let mut player = on_a_ledge();
    player.hold(Key::S, 0..4).hold(Key::SPACE, 2..4).wait(40);
    assert_eq!(player.feet().y, 64.0);
}

#[test]
fn down_held_for_long_enough_drops_through_a_ledge() {
    assert_eq!(on_a_ledge().hold(Key::S, 0..13).wait(40).feet().y, 64.0);
    assert_eq!(on_a_ledge().hold(Key::S, 0..6).wait(40).feet().y, 32.0);
}

const SHAFT: &str = "
    .....
    .....
    ##H##
    ..H..
    ..H..
    ..H..
    .@H..
    #####";

#[test]
fn a_ladder_is_climbed_held_stood_on_and_climbed_down() {
    let mut player = TestMap::side(SHAFT).play();
    player.hold(Key::D, 0..6).hold(Key::W, 12..40).wait(42);
    let hanging = player.feet();
    assert!(hanging.y < 90.0);
    assert_eq!(player.wait(30).feet(), hanging);

    assert_eq!(player.hold(Key::W, 0..90).peak(90), 32.0);
    assert_eq!(player.feet().y, 32.0);
    assert_eq!(player.level.hero().stance, Stance::Ground);

    player.hold(Key::S, 0..90).wait(90);
    assert_eq!(player.feet().y, 112.0);
    assert_eq!(player.level.hero().stance, Stance::Ground);
}

#[test]
fn a_jump_leaves_a_ladder() {
    let mut player = TestMap::side(SHAFT).play();
    player.hold(Key::D, 0..8).hold(Key::W, 12..30);
    player.hold(Key::D, 34..60).hold(Key::SPACE, 34..40);
    player.wait(90);
    assert_eq!(player.feet(), vec2(75.0, 112.0));
}

#[test]
fn water_slows_a_fall_and_is_swum_up_and_jumped_out_of() {
    let drawing = "
        ........
        @.......
        #~~~####
        #~~~####
        #~~~####
        #~~~####
        ########";
    let mut player = TestMap::side(drawing).play();
    player.hold(Key::D, 0..20);
    player.until(|level| level.hero().stance == Stance::Swim);
    player.wait(20);
    assert!(player.level.hero().velocity.y < 30.0);
    assert_eq!(player.wait(150).feet().y, 96.0);

    let floating = player.hold(Key::W, 0..100).wait(100).feet().y;
    assert!((36.0..46.0).contains(&floating), "{floating}");

    player.hold(Key::SPACE, 0..30).hold(Key::D, 0..60).wait(70);
    assert_eq!(player.feet().y, 32.0);
}

/// The hero starts in the air at (24, 64), where a test puts a platform.
const PIT: &str = "
    ..........#...
    ..........#...
    ..........#...
    .@........#...
    ..........#...
    ..........#...
    ##############";

#[test]
fn a_platform_carries_in_every_direction() {
    for end in [
        vec2(120.0, 64.0),
        vec2(24.0, 20.0),
        vec2(90.0, 90.0),
        vec2(70.0, 17.0),
    ] {
        let platform = line("moving_platform", &[vec2(24.0, 64.0), end]).with("speed", 90);
        let mut player = TestMap::side(PIT).with(platform).play();
        let place_on_platform = |player: &Player| player.feet() - player.all("moving_platform")[0];
        player.wait(6);
        let first = place_on_platform(&player);
        for _ in 0..300 {
            player.wait(1);
            assert_eq!(place_on_platform(&player), first, "to {end}");
        }
    }
}

#[test]
fn a_platform_leaves_the_hero_at_a_wall() {
    let through_wall = line("moving_platform", &[vec2(24.0, 64.0), vec2(220.0, 64.0)]);
    let mut player = TestMap::side(PIT).with(through_wall).play();
    assert_eq!(player.wait(280).feet(), vec2(155.0, 96.0));
}

#[test]
fn a_platform_leaves_the_hero_under_a_roof() {
    let through_roof = line("moving_platform", &[vec2(24.0, 64.0), vec2(24.0, 0.0)]);
    let roof = solid_box(Rect::new(0.0, 16.0, 64.0, 8.0));
    let mut player = TestMap::side(PIT).with(through_roof).with(roof).play();
    assert_eq!(player.peak(90), 38.0);
    assert_eq!(player.feet().y, 96.0);
}

#[test]
fn nothing_tunnels_through_a_line_at_any_speed() {
    let lid = line("", &[vec2(0.0, 40.0), vec2(200.0, 40.0)]).with("role", "solid");
    let spring = object("spring", 1, 7).with("height", 4096);
    assert_eq!(hall([lid, spring]).peak(120), 55.0);
}

#[test]
fn falling_off_returns_to_the_start_within_a_second() {
    let drawing = "
        .....
        @....
        ##...";
    let mut player = TestMap::side(drawing).play();
    player.hold(Key::D, 0..30);
    player.until(|level| level.outcome() == Outcome::Dead);
    player.wait(45);
    assert_eq!(player.level.outcome(), Outcome::Playing);
    assert_eq!(player.feet(), vec2(8.0, 32.0));
    assert_eq!(player.level.tally().deaths, 1);
}

#[test]
fn a_player_who_presses_nothing_is_unhurt_after_three_seconds() {
    let beside_the_ground = "
        .@..
        ....
        ...#";
    let with_no_ground = "
        .@..
        ....
        ....";
    for mut player in [
        hall([object("chaser", 2, 7), object("hazard", 1, 7)]),
        TestMap::side(beside_the_ground).play(),
        TestMap::side(with_no_ground).play(),
    ] {
        let after_two_seconds = player.wait(120).feet();
        player.wait(60);
        assert_eq!(player.feet(), after_two_seconds);
        assert_eq!(player.health(), 3);
        assert_eq!(player.level.tally().deaths, 0);
    }
}
