//! Each object class that is not an enemy, played with timed keys.

use std::path::Path;

use tilebeat::actor::{Blueprint, Component, Cx};
use tilebeat::base::{Rect, Result, vec2};
use tilebeat::game::classes::{Class, Property, Spawning};
use tilebeat::game::{Event, LevelOptions, Outcome};
use tilebeat::model::input::Key;
use tilebeat::model::map::MapObject;
use tilebeat::model::sound::Effect;

use super::yard::{HALL, Player, Yard, line, peak, thing};

fn hall(objects: impl IntoIterator<Item = MapObject>) -> Player {
    objects
        .into_iter()
        .fold(Yard::side(HALL), Yard::with)
        .play()
}

fn run_right(player: &mut Player, ticks: u64) -> f32 {
    player.hold(Key::D, 0..ticks).wait(ticks + 10).feet().x
}

#[test]
fn coins_count_by_their_worth() {
    let mut player = hall([
        thing("coin", 3, 7),
        thing("coin", 5, 7).with("worth", 5),
        thing("coin", 5, 1),
    ]);
    run_right(&mut player, 60);
    assert_eq!(
        (
            player.level.tally().coins,
            player.level.tally().total_coins,
            player.all("coin").len()
        ),
        (6, 7, 1)
    );
    assert_eq!(
        player
            .events
            .iter()
            .filter(|event| **event == Event::Sound(Effect::Coin))
            .count(),
        2
    );
}

#[test]
fn the_goal_wins_stops_the_clock_and_gives_a_moment_to_cheer() {
    let mut player = hall([thing("goal", 4, 7)]);
    let ticks = player
        .hold(Key::D, 0..600)
        .until(|level| level.outcome() == Outcome::Won)
        .level
        .ticks();
    assert!(!player.wait(30).level.is_over());
    assert_eq!(player.level.hero_animation().0, "cheer");
    assert!(
        player.wait(60).level.is_over()
            && player.level.tally().ticks == ticks
            && player.feet().x < 70.0
    );
}

#[test]
fn a_death_returns_to_the_last_checkpoint_with_the_coins_kept() {
    let yard = Yard::side("........... @.......... ########...");
    let mut player = yard
        .with(thing("checkpoint", 2, 1))
        .with(thing("checkpoint", 5, 1))
        .with(thing("coin", 6, 1))
        .play();
    player
        .hold(Key::D, 0..80)
        .until(|level| level.outcome() == Outcome::Dead)
        .wait(50);
    assert_eq!(
        (player.feet(), player.level.tally().coins),
        (vec2(88.0, 32.0), 1)
    );
}

#[test]
fn an_obstacle_blocks_carries_and_may_break() {
    let mut player = hall([
        thing("obstacle", 3, 7).with("breakable", true),
        thing("obstacle", 6, 7),
    ]);
    assert_eq!(run_right(&mut player, 40), 43.0);
    assert_eq!(run_right(player.tap(Key::J), 60), 91.0);
    assert_eq!(run_right(player.tap(Key::J), 20), 91.0);
    assert_eq!(
        player
            .hold(Key::SPACE, 0..6)
            .hold(Key::D, 0..12)
            .wait(60)
            .feet()
            .y,
        112.0
    );
}

#[test]
fn hazards_hurt_as_tiles_and_as_objects() {
    for mut player in [
        hall([thing("hazard", 3, 7)]),
        Yard::side("..... @..^. #####").play(),
    ] {
        run_right(&mut player, 35);
        assert_eq!(player.health(), 2);
    }
}

#[test]
fn a_hazard_on_the_beat_hurts_only_while_it_is_on() {
    let mut player = hall([thing("hazard", 1, 7)
        .with("on_beats", 1)
        .with("off_beats", 3)
        .with("phase", 2)]);
    assert_eq!(
        player
            .tap(Key::S)
            .until(|level| level.tally().health == 2)
            .level
            .ticks(),
        60
    );
}

#[test]
fn a_saw_and_a_platform_make_a_trip_in_their_beats() {
    for (class, to_feet) in [("hazard", 8.0), ("moving_platform", 8.0)] {
        let mut player =
            hall([line(class, &[vec2(100.0, 40.0), vec2(200.0, 40.0)]).with("beats", 4)]);
        let places =
            [60, 60, 120].map(|ticks| player.wait(ticks).all(class)[0] - vec2(0.0, to_feet));
        assert_eq!(
            places,
            [vec2(150.0, 40.0), vec2(200.0, 40.0), vec2(100.0, 40.0)],
            "{class}"
        );
    }
}

#[test]
fn a_spawner_keeps_to_its_box_and_its_number_and_repeats() {
    let spawner = MapObject::new("spawner", Rect::new(200.0, 16.0, 96.0, 64.0))
        .with("spawns", "coin")
        .with("every", 0.5);
    let [coins, again] =
        [(); 2].map(|()| hall([spawner.clone().with("max", 4)]).wait(600).all("coin"));
    assert!(coins.len() == 4 && coins == again && coins[0] != coins[1]);
    assert!(
        coins
            .iter()
            .all(|feet| Rect::new(200.0, 16.0, 96.0, 65.0).contains(*feet))
    );
}

#[test]
fn a_spring_throws_as_high_as_it_says_whatever_is_held() {
    for height in [48, 96, 200] {
        let thrown = 128.0 - peak(&hall([thing("spring", 1, 7).with("height", height)]).trace(50));
        assert!(
            (0.0..10.0).contains(&(thrown - height as f32)),
            "{height}: {thrown}"
        );
    }
}

#[test]
fn a_key_opens_one_door_of_its_colour() {
    let door = |column, color: &str| thing("door", column, 7).with("color", color);
    assert_eq!(
        run_right(
            &mut hall([thing("key", 3, 7).with("color", "blue"), door(5, "red")]),
            90
        ),
        75.0
    );
    let mut player = hall([
        thing("key", 3, 7).with("color", "Red"),
        door(5, "red"),
        door(8, "red"),
    ]);
    assert_eq!(
        (run_right(&mut player, 90), player.level.tally().keys),
        (123.0, 0)
    );
}

#[test]
fn a_portal_fires_on_entry_and_not_on_arrival() {
    let portal =
        |column, name: &str, to: &str| thing("portal", column, 7).named(name).with("to", to);
    let mut player = hall([portal(3, "here", "there"), portal(20, "there", "here")]);
    player
        .hold(Key::D, 0..14)
        .until(|level| level.hero().feet().x > 300.0);
    assert!(player.wait(120).feet().x > 320.0);
    player.hold(Key::D, 0..20).hold(Key::A, 20..40).wait(60);
    assert!(player.feet().x < 64.0, "coming in again goes back");
}

#[test]
fn a_portal_to_another_level_asks_once_and_one_to_nowhere_says_so() {
    let away = thing("portal", 3, 7)
        .with("map", r"caves\deep.tmx")
        .with("to", "mouth");
    let mut player = hall([away, thing("portal", 6, 7).with("to", "nowhere")]);
    run_right(&mut player, 70);
    player
        .events
        .retain(|event| !matches!(event, Event::Sound(_)));
    assert_eq!(
        player.events[0],
        Event::Travel {
            map: Path::new("maps/caves/deep.tmx").into(),
            to: "mouth".into()
        }
    );
    assert!(matches!(&player.events[1..], [Event::Message(text)] if text.contains("nowhere")));

    player.level.arrive_at("absent");
    assert_eq!(player.feet(), vec2(24.0, 128.0));
}

#[test]
fn a_beat_block_holds_for_its_beats_and_waits_for_a_hero_inside_it() {
    let mut player = Yard::side(".@. ... ... ###")
        .with(thing("beat_block", 1, 1))
        .with(thing("beat_block", 1, 2))
        .play();
    assert_eq!(player.wait(59).feet().y, 16.0);
    assert_eq!(player.wait(30).feet().y, 48.0);
    assert_eq!(
        player
            .wait(35)
            .hold(Key::D, 0..15)
            .hold(Key::A, 15..40)
            .wait(40)
            .feet()
            .x,
        37.0
    );
}

#[test]
fn a_mimic_opens_for_its_own_dance_from_near_by() {
    let mut player = hall([thing("mimic", 10, 7).with("dance", 7)]);
    assert_eq!(
        run_right(player.tap(Key::DIGIT_7).wait(30), 100),
        155.0,
        "it saw nothing from afar"
    );
    assert_eq!(run_right(player.tap(Key::DIGIT_6).wait(30), 20), 155.0);
    assert!(run_right(player.tap(Key::KEYPAD_7).wait(30), 20) > 176.0);
}

#[test]
fn a_bell_asks_for_its_chart_and_opens_its_door_unless_taken_back() {
    let bell = thing("bell", 4, 7)
        .with("chart", "song.tja")
        .with("opens", "gate");
    let mut player = hall([thing("key", 2, 7), thing("door", 9, 7).named("gate"), bell]);
    run_right(&mut player, 45);
    assert!(player.events.contains(&Event::Bell {
        chart: Path::new("maps/song.tja").into()
    }));
    assert!(run_right(&mut player.clone(), 60) > 160.0);
    player.level.take_back_bell();
    assert_eq!(run_right(&mut player, 60), 139.0, "no key opens it");
    assert!(
        run_right(player.hold(Key::A, 0..45).wait(50), 80) > 160.0,
        "it can be rung again"
    );
}

#[test]
fn a_reload_keeps_the_time_the_held_key_and_the_nearest_free_place() {
    let mut old = hall([]);
    let feet = old.hold(Key::D, 0..600).wait(40).feet();
    let mut new = hall([]);
    new.level.carry_over(&old.level);
    assert_eq!((new.feet(), new.level.ticks()), (feet, 40));
    assert_eq!(new.wait(10).feet(), old.clone().wait(10).feet());

    let mut walled =
        hall([MapObject::new("", Rect::around(feet, vec2(20.0, 40.0))).with("role", "solid")]);
    walled.level.carry_over(&old.level);
    assert!((10.0..24.0).contains(&walled.feet().distance(feet)));
}

#[test]
fn a_class_from_outside_replaces_our_reading_of_its_name() {
    #[derive(Clone)]
    struct Slide(f32);
    impl Component for Slide {
        fn update(&mut self, cx: &mut Cx<'_>) {
            cx.actor.position.x += self.0;
        }
    }
    const STEP: Property = Property::number("step", 1.0, (0.0, 5.0), "pixels a tick");
    fn spawn(spawning: &mut Spawning<'_>, actor: &mut Blueprint) -> Result<()> {
        actor.add(Slide(spawning.number(STEP)));
        Ok(())
    }
    let classes = vec![Class {
        name: "saw",
        doc: "Slides.",
        properties: &[STEP],
        spawn,
    }];
    let mut level = Yard::side(HALL)
        .with(thing("Saw", 5, 2).with("step", 2))
        .level(LevelOptions {
            classes,
            ..Default::default()
        });
    (0..10).for_each(|_| level.tick(Default::default()));
    assert_eq!(
        level
            .actors()
            .map(|actor| (actor.class, actor.feet.x))
            .collect::<Vec<_>>(),
        [("saw", 108.0)]
    );
}

#[test]
fn the_last_of_very_many_portals_still_leads_to_its_object() {
    let others =
        (0..100).map(|number| thing("portal", 25, 0).with("to", format!("place {number}")));
    let mut player = hall(others.chain([
        thing("portal", 3, 7).with("to", "far"),
        thing("", 20, 7).named("far"),
    ]));
    assert!(run_right(&mut player, 20) > 320.0);
}
