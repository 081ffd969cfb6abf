//! What a run through rooms keeps: across portals, edits, flips of the view and restarts.

use std::sync::Arc;

use tilebeat::base::Micros;
use tilebeat::game::playthrough::{Caveats, Playthrough};
use tilebeat::model::input::Key;
use tilebeat::model::map::{Content, Map, MapObject};

use super::drawn::{level, object};
use crate::suite::support::rooms::Rooms;

/// The objects have the ids 2, 3 and so on.
fn corridor(objects: impl IntoIterator<Item = MapObject>) -> Map {
    let drawing = "
        ####################
        ..@.................
        ####################";
    level("side", drawing, objects)
}

fn at(class: &str, x: i32) -> MapObject {
    object(class, x, 1, 1, 1)
}

fn hero_x(playthrough: &Playthrough) -> f32 {
    playthrough.level().hero().feet().x
}

/// Holds `key` until `has_arrived`, which must be within a minute.
#[track_caller]
fn walk(playthrough: &mut Playthrough, key: Key, has_arrived: impl Fn(&Playthrough) -> bool) {
    playthrough.key(key, true);
    while !has_arrived(playthrough) {
        let is_in_time = playthrough.time() < Micros::from_seconds(60.0);
        assert!(is_in_time, "stuck at x {}", hero_x(playthrough));
        playthrough.advance_to(playthrough.next_tick());
    }
    playthrough.key(key, false);
}

#[track_caller]
fn walk_right_to(playthrough: &mut Playthrough, column: i32) {
    let cell_middle = column as f32 * 16.0 + 8.0;
    walk(playthrough, Key::D, |playthrough| {
        hero_x(playthrough) > cell_middle
    });
}

#[track_caller]
fn walk_into(playthrough: &mut Playthrough, key: Key, room: &str) {
    walk(playthrough, key, |playthrough| {
        playthrough.room().identity.as_os_str() == room
    });
}

fn classes(playthrough: &Playthrough) -> Vec<&'static str> {
    let actors = playthrough.level().actors();
    actors.map(|actor| actor.class).collect()
}

fn save_and_reload(rooms: &Arc<Rooms>, playthrough: &mut Playthrough, map: Map) {
    rooms.save("a", map);
    let room = playthrough.loader().refresh(playthrough.room()).unwrap();
    playthrough.reload(room);
}

#[test]
fn every_room_is_remembered_however_many_there_are() {
    let rooms = Rooms::new([]);
    for number in 0..30 {
        let onward = at("portal", 10).with("map", ((number + 1) % 30).to_string());
        let room = corridor([at("coin", 4), at("key", 5), at("door", 7), onward]);
        rooms.save(&number.to_string(), room);
    }
    let mut playthrough = rooms.play("0", &[]);
    walk_into(&mut playthrough, Key::D, "29");
    walk_into(&mut playthrough, Key::D, "0");
    assert_eq!(classes(&playthrough), ["door", "portal"]);
    walk_into(&mut playthrough, Key::D, "2");
    let totals = playthrough.totals();
    assert_eq!(totals.coins, 30);
    assert_eq!(totals.total_coins, 30);
    assert_eq!(playthrough.level().keys_held(), []);
    assert_eq!(playthrough.caveats(), Caveats::empty());
}

/// One of everything that the hero can take or open, and a second key.
fn treasures() -> Vec<MapObject> {
    vec![
        at("coin", 4).with("worth", 5),
        at("key", 5),
        at("key", 6).with("color", "red"),
        at("door", 7),
        at("bell", 8).with("opens", "gate"),
        at("door", 9).named("gate"),
        at("obstacle", 11).with("breakable", true),
        at("enemy", 12).with("speed", 0),
        at("mimic", 15),
    ]
}

fn take_everything(playthrough: &mut Playthrough) {
    for (column, key) in [(10, Key::J), (11, Key::J), (13, Key::DIGIT_4)] {
        walk_right_to(playthrough, column);
        playthrough.key(key, true);
        playthrough.key(key, false);
        playthrough.advance_to(playthrough.time() + Micros::from_millis(200));
    }
    walk_right_to(playthrough, 17);
}

#[track_caller]
fn assert_all_is_still_taken(playthrough: &mut Playthrough) {
    walk(playthrough, Key::A, |playthrough| {
        hero_x(playthrough) < 40.0
    });
    assert_eq!(classes(playthrough)[..4], ["door", "bell", "door", "mimic"]);
    assert_eq!(playthrough.totals().coins, 5);
    assert_eq!(playthrough.level().keys_held().len(), 1);
}

#[test]
fn an_edit_keeps_what_was_taken_and_opened() {
    let rooms = Rooms::new([("a", corridor(treasures()))]);
    let mut playthrough = rooms.play("a", &[]);
    take_everything(&mut playthrough);

    // The objects keep their ids, though the coin moves and a new object comes before them all.
    let mut edited = corridor(treasures());
    let Content::Objects(layer) = &mut edited.layers[1].content else {
        unreachable!()
    };
    layer.objects[1].position.x += 160.0;
    let with_id = |id, object| MapObject { id, ..object };
    layer.objects.insert(0, with_id(99, at("", 0)));
    layer.objects.push(with_id(100, at("coin", 19)));
    save_and_reload(&rooms, &mut playthrough, edited);
    assert_all_is_still_taken(&mut playthrough);
    assert_eq!(playthrough.totals().total_coins, 6);
    assert_eq!(playthrough.caveats(), Caveats::EDITED);
}

#[test]
fn flipping_the_view_keeps_what_was_taken_and_opened() {
    let mut playthrough = Rooms::new([("a", corridor(treasures()))]).play("a", &[]);
    take_everything(&mut playthrough);
    for _ in 0..2 {
        playthrough.key(Key::F2, true);
        assert_all_is_still_taken(&mut playthrough);
    }
    assert_eq!(playthrough.caveats(), Caveats::SHORTCUT);
    playthrough.key(Key::R, true);
    assert_eq!(playthrough.caveats(), Caveats::empty());
    assert_eq!(classes(&playthrough).len(), treasures().len());
}

#[test]
fn a_key_in_hand_follows_the_edits_to_it() {
    let with_color = |color: &str| {
        corridor([
            at("key", 4).with("color", color),
            at("door", 9).with("color", color),
        ])
    };
    let rooms = Rooms::new([("a", with_color("red"))]);
    let mut playthrough = rooms.play("a", &[]);
    walk_right_to(&mut playthrough, 6);

    save_and_reload(&rooms, &mut playthrough, corridor([]));
    assert_eq!(playthrough.level().keys_held(), []);
    save_and_reload(&rooms, &mut playthrough, with_color("blue"));
    assert_eq!(playthrough.level().keys_held().len(), 1);
    walk_right_to(&mut playthrough, 11);
    assert_eq!(playthrough.level().keys_held(), []);
}

#[test]
fn a_spent_key_stays_spent_while_it_and_its_door_are_recoloured_in_turn() {
    let with_colors = |key: &str, door: &str| {
        corridor([
            at("key", 4).with("color", key),
            at("door", 6).with("color", door),
        ])
    };
    let rooms = Rooms::new([("a", with_colors("red", "red"))]);
    let mut playthrough = rooms.play("a", &[]);
    walk_right_to(&mut playthrough, 8);
    save_and_reload(&rooms, &mut playthrough, with_colors("blue", "red"));
    save_and_reload(&rooms, &mut playthrough, with_colors("blue", "blue"));
    assert_eq!(playthrough.level().keys_held(), []);
}

#[test]
fn a_key_spent_in_another_room_is_not_doubled_by_deleting_it_and_undoing_that() {
    let onward = at("portal", 6).with("map", "b");
    let with_key = corridor([at("key", 4), onward.clone()]);
    let locked_door = at("door", 4).with("color", "gold");
    let beyond = corridor([locked_door, at("portal", 6).with("map", "a")]);
    let rooms = Rooms::new([("a", with_key.clone()), ("b", beyond)]);
    let mut playthrough = rooms.play("a", &[]);
    walk_into(&mut playthrough, Key::D, "b");
    walk_into(&mut playthrough, Key::D, "a");
    save_and_reload(&rooms, &mut playthrough, corridor([onward]));
    save_and_reload(&rooms, &mut playthrough, with_key);
    assert_eq!(playthrough.level().keys_held(), []);
}

#[test]
fn objects_without_lasting_ids_are_known_by_their_place() {
    let counted = |objects: Vec<MapObject>| Map {
        has_generated_ids: true,
        ..corridor(objects)
    };
    let rooms = Rooms::new([("a", counted(vec![at("coin", 4)]))]);
    let mut playthrough = rooms.play("a", &[]);
    walk_right_to(&mut playthrough, 6);
    let edited = counted(vec![at("coin", 0), at("coin", 4)]);
    save_and_reload(&rooms, &mut playthrough, edited);
    let coins = playthrough.level().actors();
    let places: Vec<f32> = coins.map(|coin| coin.feet.x).collect();
    assert_eq!(places, [8.0]);
}

#[test]
fn an_enemy_that_fell_out_of_the_map_returns_with_an_edit() {
    let rooms = Rooms::new([("a", corridor([object("enemy", 9, 3, 1, 1)]))]);
    let mut playthrough = rooms.play("a", &[]);
    playthrough.advance_to(Micros::from_seconds(2.0));
    assert!(classes(&playthrough).is_empty());
    save_and_reload(&rooms, &mut playthrough, corridor([at("enemy", 9)]));
    assert_eq!(classes(&playthrough), ["enemy"]);
}

#[test]
fn an_edit_to_a_room_that_was_left_shows_on_return_and_on_a_restart() {
    let first = |more: &[MapObject]| {
        let mut objects = vec![at("coin", 4), at("portal", 6).with("map", "b")];
        objects.extend_from_slice(more);
        corridor(objects)
    };
    let rooms = Rooms::new([
        ("a", first(&[])),
        ("b", corridor([at("portal", 6).with("map", "a")])),
    ]);
    let mut playthrough = rooms.play("a", &[]);
    walk_into(&mut playthrough, Key::D, "b");
    rooms.save("a", first(&[at("sign", 9)]));
    walk_into(&mut playthrough, Key::D, "a");
    assert_eq!(classes(&playthrough), ["portal", "sign"]);
    assert!(playthrough.was_edited());

    walk_into(&mut playthrough, Key::D, "b");
    rooms.save("a", first(&[at("lamp", 9)]));
    playthrough.key(Key::R, true);
    assert_eq!(classes(&playthrough), ["coin", "portal", "lamp"]);
}
