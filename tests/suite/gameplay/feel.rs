//! Each rule of how the hero moves from the side.

use tilebeat::base::{Rect, ivec2, vec2};
use tilebeat::game::{Outcome, Stance};
use tilebeat::model::input::Key;
use tilebeat::model::map::MapObject;

use super::yard::{HALL, Player, Yard, line, peak, polygon, thing};

fn solid(area: Rect) -> MapObject {
    MapObject::new("", area).with("role", "solid")
}

#[test]
fn a_run_builds_up_to_110_and_brakes_in_a_few_pixels() {
    let mut player = Yard::side(HALL).play();
    let run = player.hold(Key::D, 0..90).trace(110);
    assert!(run[2].x - 24.0 < 3.0, "it starts gently");
    assert_eq!(run[79].x - run[19].x, 110.0);
    assert!((2.0..=5.0).contains(&(run[109].x - run[89].x)));
}

#[test]
fn a_longer_press_jumps_higher() {
    let height =
        |ticks| 128.0 - peak(&Yard::side(HALL).play().hold(Key::SPACE, 0..ticks).trace(60));
    assert_eq!([1, 8, 40].map(height), [20.0, 39.0, 54.0]);
}

#[test]
fn a_full_jump_climbs_three_tiles_and_not_four_on_tiles_of_any_size() {
    for tile in [
        ivec2(8, 8),
        ivec2(16, 16),
        ivec2(21, 21),
        ivec2(32, 16),
        ivec2(16, 24),
        ivec2(70, 70),
        ivec2(256, 256),
    ] {
        for (top_row, climbs) in [("......", true), ("...###", false)] {
            let mut player = Yard::new(
                "side",
                tile,
                &format!("...... {top_row} ...### ...### .@.### ######"),
            )
            .play();
            player.hold(Key::D, 0..70).hold(Key::SPACE, 5..45).wait(80);
            assert_eq!(
                player.feet().y,
                tile.y as f32 * if climbs { 2.0 } else { 5.0 },
                "{tile} {top_row}"
            );
        }
    }
}

#[test]
fn a_running_jump_clears_four_tiles() {
    let mut player = Yard::side("............ @........... ###....#####").play();
    player
        .hold(Key::D, 0..90)
        .hold(Key::SPACE, 20..60)
        .wait(100);
    assert!(player.feet().x > 112.0 && player.level.tally().deaths == 0);
}

#[test]
fn a_jump_still_works_six_ticks_past_an_edge() {
    let jumps_on = |tick_in_air: u64| {
        let mut player =
            Yard::side("........ @....... ##...... ........ ........ ........ ########").play();
        player
            .hold(Key::D, 0..90)
            .until(|level| level.hero().stance == Stance::Air);
        player
            .wait(tick_in_air - 2)
            .hold(Key::SPACE, 0..30)
            .wait(1)
            .level
            .hero()
            .velocity
            .y
            < 0.0
    };
    assert_eq!([2, 6, 7].map(jumps_on), [true, true, false]);
}

#[test]
fn a_jump_pressed_nine_ticks_before_landing_is_kept_and_used_once() {
    let mut first = Yard::side(HALL).play();
    first.hold(Key::SPACE, 0..20).wait(20);
    let landing = first
        .clone()
        .until(|level| level.hero().stance == Stance::Ground)
        .level
        .ticks()
        - 20;
    let jumps_again = |early: u64| {
        let mut player = first.clone();
        let jumps = player
            .hold(Key::SPACE, landing - early..200)
            .wait(landing + 3)
            .feet()
            .y
            < 128.0;
        assert_eq!(
            peak(&player.wait(60).trace(60)),
            128.0,
            "holding the key jumps no more"
        );
        jumps
    };
    assert_eq!([1, 9, 11].map(jumps_again), [true, true, false]);
}

#[test]
fn a_head_slips_round_a_corner_that_it_clips_by_four_pixels() {
    let peak_under = |overlap: f32| {
        let roof = solid(Rect::new(29.0 - overlap, 80.0, 32.0, 16.0));
        peak(
            &Yard::side(HALL)
                .with(roof)
                .play()
                .hold(Key::SPACE, 0..40)
                .trace(40),
        )
    };
    assert_eq!([4.0, 5.0].map(peak_under), [74.0, 110.0]);
}

#[test]
fn slopes_are_walked_up_and_down_with_no_hop() {
    let mut player = Yard::side(r"............ ..../##\.... @../####\... ############").play();
    player.hold(Key::D, 0..100);
    let mut highest = f32::MAX;
    for _ in 0..100 {
        highest = highest.min(player.wait(1).feet().y);
        assert_eq!(
            player.level.hero().stance,
            Stance::Ground,
            "at {}",
            player.feet()
        );
    }
    assert_eq!((highest, player.feet().y), (16.0, 48.0));
    assert!(player.feet().x > 170.0);
}

#[test]
fn thin_ramps_carry_and_a_leaning_cliff_stops() {
    for role in ["solid", "one_way"] {
        let ramp = line(
            "",
            &[vec2(48.0, 128.0), vec2(112.0, 96.0), vec2(300.0, 96.0)],
        )
        .with("role", role);
        assert_eq!(
            Yard::side(HALL)
                .with(ramp)
                .play()
                .hold(Key::D, 0..80)
                .wait(80)
                .feet()
                .y,
            96.0,
            "{role}"
        );
    }
    let cliff = polygon(&[vec2(64.0, 128.0), vec2(96.0, 32.0), vec2(96.0, 128.0)]);
    assert!(
        peak(
            &Yard::side(HALL)
                .with(cliff)
                .play()
                .hold(Key::D, 0..120)
                .trace(120)
        ) > 124.0
    );
}

#[test]
fn a_bump_of_three_pixels_is_stepped_over() {
    let passes = |height: f32| {
        let bump = solid(Rect::new(64.0, 128.0 - height, 16.0, height));
        Yard::side(HALL)
            .with(bump)
            .play()
            .hold(Key::D, 0..60)
            .wait(60)
            .feet()
            .x
            > 80.0
    };
    assert_eq!([3.0, 4.0].map(passes), [true, false]);
}

fn on_a_ledge() -> Player {
    let mut player = Yard::side(".... .... ---- .@.. ####").play();
    assert_eq!(
        player.hold(Key::SPACE, 0..40).wait(60).feet().y,
        32.0,
        "it jumps up through the ledge"
    );
    player
}

#[test]
fn down_with_jump_or_held_drops_through_a_ledge() {
    assert_eq!(
        on_a_ledge()
            .hold(Key::S, 0..4)
            .hold(Key::SPACE, 2..4)
            .wait(40)
            .feet()
            .y,
        64.0
    );
    assert_eq!(on_a_ledge().hold(Key::S, 0..13).wait(40).feet().y, 64.0);
    assert_eq!(on_a_ledge().hold(Key::S, 0..6).wait(40).feet().y, 32.0);
}

const SHAFT: &str = "..... ..... ##H## ..H.. ..H.. ..H.. .@H.. #####";

#[test]
fn a_ladder_is_climbed_held_stood_on_and_climbed_down() {
    let mut player = Yard::side(SHAFT).play();
    let hanging = player
        .hold(Key::D, 0..6)
        .hold(Key::W, 12..40)
        .wait(42)
        .feet();
    assert!(hanging.y < 90.0);
    assert_eq!(player.wait(30).feet(), hanging);
    let climb = player.hold(Key::W, 0..90).trace(90);
    assert_eq!(
        (peak(&climb), player.feet().y, player.level.hero().stance),
        (32.0, 32.0, Stance::Ground)
    );
    assert_eq!(player.hold(Key::S, 0..90).wait(90).feet().y, 112.0);
    assert_eq!(player.level.hero().stance, Stance::Ground);
}

#[test]
fn a_jump_leaves_a_ladder() {
    let mut player = Yard::side(SHAFT).play();
    player
        .hold(Key::D, 0..8)
        .hold(Key::W, 12..30)
        .hold(Key::D, 34..60)
        .hold(Key::SPACE, 34..40)
        .wait(90);
    assert_eq!(player.feet(), vec2(75.0, 112.0));
}

#[test]
fn water_slows_a_fall_and_is_swum_up_and_jumped_out_of() {
    let mut player =
        Yard::side("........ @....... #~~~#### #~~~#### #~~~#### #~~~#### ########").play();
    player
        .hold(Key::D, 0..20)
        .until(|level| level.hero().stance == Stance::Swim)
        .wait(20);
    assert!(player.level.hero().velocity.y < 30.0);
    assert_eq!(player.wait(150).feet().y, 96.0);
    let floating = player.hold(Key::W, 0..100).wait(100).feet().y;
    assert!((36.0..46.0).contains(&floating), "{floating}");
    player.hold(Key::SPACE, 0..30).hold(Key::D, 0..60).wait(70);
    assert_eq!(player.feet().y, 32.0);
}

const PIT: &str = "..........#... ..........#... ..........#... .@........#... ..........#... ..........#... ##############";

#[test]
fn a_platform_carries_in_every_direction() {
    for end in [
        vec2(120.0, 64.0),
        vec2(24.0, 20.0),
        vec2(90.0, 90.0),
        vec2(70.0, 17.0),
    ] {
        let mut player = Yard::side(PIT)
            .with(line("moving_platform", &[vec2(24.0, 64.0), end]).with("speed", 90))
            .play();
        let offset = |player: &mut Player| player.wait(1).feet() - player.all("moving_platform")[0];
        let first = offset(player.wait(5));
        assert!((0..300).all(|_| offset(&mut player) == first), "to {end}");
    }
}

#[test]
fn a_platform_leaves_the_hero_at_a_wall_or_under_a_roof() {
    let through_wall = line("moving_platform", &[vec2(24.0, 64.0), vec2(220.0, 64.0)]);
    let ride = Yard::side(PIT).with(through_wall).play().trace(280);
    assert_eq!(ride[279], vec2(155.0, 96.0));

    let through_roof = line("moving_platform", &[vec2(24.0, 64.0), vec2(24.0, 0.0)]);
    let mut player = Yard::side(PIT)
        .with(through_roof)
        .with(solid(Rect::new(0.0, 16.0, 64.0, 8.0)))
        .play();
    assert_eq!((peak(&player.trace(90)), player.feet().y), (38.0, 96.0));
}

#[test]
fn nothing_tunnels_through_a_line_at_any_speed() {
    let lid = line("", &[vec2(0.0, 40.0), vec2(200.0, 40.0)]).with("role", "solid");
    let mut player = Yard::side(HALL)
        .with(lid)
        .with(thing("spring", 1, 7).with("height", 4096))
        .play();
    assert_eq!(peak(&player.trace(120)), 55.0);
}

#[test]
fn falling_off_returns_to_the_start_within_a_second() {
    let mut player = Yard::side("..... @.... ##...").play();
    player
        .hold(Key::D, 0..30)
        .until(|level| level.outcome() == Outcome::Dead)
        .wait(45);
    assert_eq!(
        (
            player.level.outcome(),
            player.feet(),
            player.level.tally().deaths
        ),
        (Outcome::Playing, vec2(8.0, 32.0), 1)
    );
}

#[test]
fn a_player_who_presses_nothing_is_unhurt_after_three_seconds() {
    let beset = Yard::side(HALL)
        .with(thing("chaser", 2, 7))
        .with(thing("hazard", 1, 7));
    for yard in [
        beset,
        Yard::side(".@.. .... ...#"),
        Yard::side(".@.. .... ...."),
    ] {
        let mut player = yard.play();
        let after_two = player.wait(120).feet();
        assert_eq!(
            (
                player.wait(60).feet(),
                player.health(),
                player.level.tally().deaths
            ),
            (after_two, 3, 0)
        );
    }
}
