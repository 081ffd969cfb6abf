//! Each object class that is not an enemy, played with timed keys.

use std::path::Path;

use tilebeat::base::{Rect, vec2};
use tilebeat::game::{Destination, Event, Outcome};
use tilebeat::model::input::Key;
use tilebeat::model::map::{MapObject, Value};
use tilebeat::model::sound::Effect;

use super::test_map::{TestMap, hall, line, object};

#[test]
fn coins_count_by_their_worth() {
    let mut player = hall([
        object("coin", 3, 7),
        object("coin", 5, 7).with("worth", 5),
        object("coin", 5, 1),
    ]);
    player.run_right(60);
    assert_eq!(player.level.tally().coins, 6);
    assert_eq!(player.level.tally().total_coins, 7);
    assert_eq!(player.all("coin").len(), 1);
    player
        .events
        .retain(|event| *event == Event::Sound(Effect::Coin));
    assert_eq!(player.events.len(), 2);
}

#[test]
fn the_goal_wins_stops_the_clock_and_gives_a_moment_to_cheer() {
    let mut player = hall([object("goal", 4, 7)]);
    player.hold(Key::D, 0..600);
    player.until(|level| level.outcome() == Outcome::Won);
    let winning_tick = player.level.ticks();

    player.wait(30);
    assert!(!player.level.is_over());
    assert_eq!(player.level.hero_animation().0, "cheer");

    player.wait(60);
    assert!(player.level.is_over());
    assert_eq!(player.level.tally().ticks, winning_tick);
    assert!(player.feet().x < 70.0, "the held key no longer counts");
}

#[test]
fn a_death_returns_to_the_last_checkpoint_with_the_coins_kept() {
    let drawing = "
        ...........
        @..........
        ########...";
    let objects = [
        object("checkpoint", 2, 1),
        object("checkpoint", 5, 1),
        object("coin", 6, 1),
    ];
    let mut player = TestMap::side(drawing).with_all(objects).play();
    player.hold(Key::D, 0..80);
    player.until(|level| level.outcome() == Outcome::Dead);
    player.wait(50);
    assert_eq!(player.feet(), vec2(88.0, 32.0));
    assert_eq!(player.level.tally().coins, 1);
}

#[test]
fn an_obstacle_blocks_carries_and_may_break() {
    let mut player = hall([
        object("obstacle", 3, 7).with("breakable", true),
        object("obstacle", 6, 7),
    ]);
    assert_eq!(player.run_right(40), 43.0);
    assert_eq!(player.tap(Key::J).run_right(60), 91.0);
    assert_eq!(player.tap(Key::J).run_right(20), 91.0);
    player.hold(Key::SPACE, 0..6).hold(Key::D, 0..12).wait(60);
    assert_eq!(player.feet().y, 112.0);
}

#[test]
fn hazards_hurt_as_tiles_and_as_objects() {
    let drawing = "
        .....
        @..^.
        #####";
    for mut player in [
        hall([object("hazard", 3, 7)]),
        TestMap::side(drawing).play(),
    ] {
        player.run_right(35);
        assert_eq!(player.health(), 2);
    }
}

#[test]
fn a_hazard_on_the_beat_hurts_only_while_it_is_on() {
    let hazard = object("hazard", 1, 7)
        .with("on_beats", 1)
        .with("off_beats", 3)
        .with("phase", 2);
    let mut player = hall([hazard]);
    player.tap(Key::S).until(|level| level.tally().health == 2);
    assert_eq!(player.level.ticks(), 60);
}

#[test]
fn a_saw_and_a_platform_make_a_trip_in_their_beats() {
    let route = [vec2(100.0, 40.0), vec2(200.0, 40.0)];
    for class in ["hazard", "moving_platform"] {
        let mut player = hall([line(class, &route).with("beats", 4)]);
        // The feet of both are 8 px under the line.
        assert_eq!(player.wait(60).all(class), [vec2(150.0, 48.0)], "{class}");
        assert_eq!(player.wait(60).all(class), [vec2(200.0, 48.0)], "{class}");
        assert_eq!(player.wait(120).all(class), [vec2(100.0, 48.0)], "{class}");
    }
}

#[test]
fn a_spawner_keeps_to_its_box_and_its_number_and_repeats() {
    let spawner = MapObject::new("spawner", Rect::new(200.0, 16.0, 96.0, 64.0))
        .with("spawns", "coin")
        .with("every", 0.5)
        .with("max", 4);
    let coins = hall([spawner.clone()]).wait(600).all("coin");
    assert_eq!(coins.len(), 4);
    assert_ne!(coins[0], coins[1]);
    for &feet in &coins {
        assert!(Rect::new(200.0, 16.0, 96.0, 65.0).contains(feet), "{feet}");
    }
    assert_eq!(hall([spawner]).wait(600).all("coin"), coins);
}

#[test]
fn a_spring_throws_as_high_as_it_says_whatever_is_held() {
    for height in [48, 96, 200] {
        let mut player = hall([object("spring", 1, 7).with("height", height)]);
        let thrown = 128.0 - player.peak(50);
        let excess = thrown - height as f32;
        assert!((0.0..10.0).contains(&excess), "{height}: {thrown}");
    }
}

fn red_door(column: i32) -> MapObject {
    object("door", column, 7).with("color", "red")
}

#[test]
fn a_key_opens_no_door_of_another_colour() {
    let mut player = hall([object("key", 3, 7).with("color", "blue"), red_door(5)]);
    assert_eq!(player.run_right(90), 75.0);
}

#[test]
fn a_key_opens_one_door_of_its_colour() {
    let key = object("key", 3, 7).with("color", "Red");
    let mut player = hall([key, red_door(5), red_door(8)]);
    assert_eq!(player.run_right(90), 123.0);
    assert_eq!(player.level.tally().keys, 0);
}

#[test]
fn a_portal_fires_on_entry_and_not_on_arrival() {
    let mut player = hall([
        object("portal", 3, 7).named("here").with("to", "there"),
        object("portal", 20, 7).named("there").with("to", "here"),
    ]);
    player.hold(Key::D, 0..14);
    player.until(|level| level.hero().feet().x > 300.0);
    assert!(player.wait(120).feet().x > 320.0);
    player.hold(Key::D, 0..20).hold(Key::A, 20..40).wait(60);
    assert!(player.feet().x < 64.0, "coming in again goes back");
}

#[test]
fn a_portal_to_another_level_asks_once_and_one_to_nowhere_says_so() {
    let away = object("portal", 3, 7)
        .with("map", r"caves\deep.tmx")
        .with("to", "mouth");
    let mut player = hall([away, object("portal", 6, 7).with("to", "nowhere")]);
    player.run_right(70);
    let mut events = player.events;
    events.retain(|event| !matches!(event, Event::Sound(_)));
    let travel = Event::Travel(Destination {
        map: Path::new("maps/caves/deep.tmx").into(),
        to: "mouth".into(),
    });
    assert_eq!(events[0], travel);
    assert!(matches!(&events[1..], [Event::Message(text)] if text.contains("nowhere")));
}

#[test]
fn an_arrival_at_a_name_that_nothing_has_is_at_the_start() {
    let mut player = hall([]);
    player.run_right(70);
    player.level.arrive_at("absent");
    assert_eq!(player.feet(), vec2(24.0, 128.0));
}

#[test]
fn the_last_of_very_many_portals_still_leads_to_its_object() {
    let mut objects = Vec::new();
    for number in 0..100 {
        objects.push(object("portal", 25, 0).with("to", format!("place {number}")));
    }
    objects.push(object("portal", 3, 7).with("to", "far"));
    objects.push(object("", 20, 7).named("far"));
    assert!(hall(objects).run_right(20) > 320.0);
}

#[test]
fn a_beat_block_holds_for_its_beats_and_waits_for_a_hero_inside_it() {
    let drawing = "
        .@.
        ...
        ...
        ###";
    let blocks = [object("beat_block", 1, 1), object("beat_block", 1, 2)];
    let mut player = TestMap::side(drawing).with_all(blocks).play();
    assert_eq!(player.wait(59).feet().y, 16.0);
    assert_eq!(player.wait(30).feet().y, 48.0);

    // The lower block is due again. The hero walks out of it, and cannot walk back in.
    player.wait(35);
    player.hold(Key::D, 0..15).hold(Key::A, 15..40).wait(40);
    assert_eq!(player.feet().x, 37.0);
}

#[test]
fn a_mimic_opens_for_its_own_dance_from_near_by() {
    let mut player = hall([object("mimic", 10, 7).with("dance", 7)]);
    player.tap(Key::DIGIT_7).wait(30);
    assert_eq!(player.run_right(100), 155.0, "it saw nothing from afar");
    player.tap(Key::DIGIT_6).wait(30);
    assert_eq!(player.run_right(20), 155.0);
    player.tap(Key::KEYPAD_7).wait(30);
    assert!(player.run_right(20) > 176.0);
}

#[test]
fn a_bell_asks_for_its_chart_and_opens_its_door_unless_taken_back() {
    let door = object("door", 9, 7).named("gate");
    let bell = object("bell", 4, 7)
        .with("chart", "song.tja")
        .with("opens", "gate");
    let mut player = hall([object("key", 2, 7), door, bell]);
    player.run_right(45);
    let chart = Path::new("maps/song.tja").into();
    assert!(player.events.contains(&Event::Bell { chart }));
    assert!(player.clone().run_right(60) > 160.0);

    player.level.take_back_bell();
    assert_eq!(player.run_right(60), 139.0, "no key opens it");
    player.hold(Key::A, 0..45).wait(50);
    assert!(player.run_right(80) > 160.0, "it can be rung again");
}

#[test]
fn a_bell_may_name_a_later_door_by_its_id() {
    // The start is the first object and the bell the second.
    let bell = object("bell", 4, 7).with("opens", Value::Object(3));
    let mut player = hall([bell, object("door", 6, 7), object("door", 9, 7)]);
    assert_eq!(player.level.diagnostics().count(), 0);
    assert_eq!(player.run_right(100), 139.0, "only that door opens");
}

#[test]
fn one_bell_may_name_a_door_and_another_give_its_id() {
    let door = object("door", 6, 7).named("gate");
    let by_id = object("bell", 4, 7).with("opens", Value::Object(2));
    let by_name = object("bell", 20, 7).with("opens", "gate");
    assert!(hall([door, by_id, by_name]).run_right(100) > 160.0);
}
