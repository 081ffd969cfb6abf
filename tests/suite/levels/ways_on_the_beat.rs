//! Levels that need the beat, a voice's move or an answer, and what a playtest says of a level.

use std::path::Path;
use std::sync::Arc;

use tilebeat::model::map::{Map, MapObject};
use tilebeat::solver::{CheckOptions, Checker};

use super::drawn::{level, object};
use super::verdicts::{FIRST, alone, assert_sealed, assert_won};
use crate::suite::support::rooms::Rooms;

const LEDGE: &str = "
    ............
    ..........G.
    ........####
    ........####
    ........####
    .@......####
    ############";

const CORRIDOR: &str = "
    ####################
    ....................
    .@................G.
    ####################";

const CELLAR: &str = "
    ..........
    .@........
    ####..####
    ..........
    ........G.
    ##########";

const CHASM: &str = "
    ........................
    .@....................G.
    ###..................###";

const STREET: &str = "
    ######################
    #....................#
    #....................#
    #@..................G#
    #....................#
    #....................#
    ######################";

#[track_caller]
fn assert_needs(map: Map, setting: &str) {
    assert_sealed(&alone(map.clone()), &[]);
    assert_won(&alone(map.with(setting, true)));
}

fn corridor(objects: impl IntoIterator<Item = MapObject>) -> Map {
    level("side", CORRIDOR, objects).with("hero.beat_moves", true)
}

fn playtest(map: Map) -> String {
    playtest_rooms(&alone(map))
}

fn playtest_rooms(rooms: &Arc<Rooms>) -> String {
    let options = CheckOptions {
        playtests: true,
        budget: 0.1,
        ..CheckOptions::default()
    };
    let checker = Checker::new(rooms.loader(&[]));
    let report = checker.check(Path::new(FIRST), &options).unwrap();
    format!("{:?}", report.diagnostics)
}

#[test]
fn a_jump_on_the_beat_gets_onto_a_high_ledge() {
    assert_needs(level("side", LEDGE, []), "hero.beat_moves");
}

#[test]
fn a_slab_needs_a_ground_pound() {
    let slab = object("cracked_slab", 4, 2, 2, 1);
    assert_needs(level("side", CELLAR, [slab]), "hero.ground_pound");
}

#[test]
fn ghost_blocks_need_a_chord() {
    let ghost =
        |x, is_inverted: bool| object("ghost_block", x, 2, 2, 1).with("inverted", is_inverted);
    let stones = [ghost(6, false), ghost(11, true), ghost(16, false)];
    assert_needs(level("side", CHASM, stones), "hero.hold_chord");
    let wall = object("ghost_block", 9, 1, 1, 2).with("inverted", true);
    assert_needs(corridor([wall]), "hero.hold_chord");
}

#[test]
fn a_move_that_waits_for_a_flag_counts_once_that_is_set() {
    let with_melody = |objects: Vec<MapObject>| {
        level("side", CHASM, objects)
            .with("hero.glide", "when melody")
            .with("hero.air_jumps", 2)
    };
    assert_sealed(&alone(with_melody(Vec::new())), &[]);
    let pickup = object("power_up", 2, 1, 1, 1).with("sets", "melody");
    assert_won(&alone(with_melody(vec![pickup])));
}

#[test]
fn the_search_learns_a_phrase_and_answers_a_mimic() {
    let tutor = object("phrase_tutor", 4, 2, 1, 1).with("sets", "taught");
    let mimic = object("mimic", 12, 1, 2, 2)
        .with("phrase", "4 - jump 7")
        .with("needs", "taught");
    assert_won(&alone(corridor([tutor, mimic])));
}

#[test]
fn the_search_wins_a_duel() {
    let keeper = object("bell_keeper", 10, 1, 2, 2)
        .with("phrase", "punch - 4; 5 6 jump; 9 8")
        .with("sets", "beaten");
    let door = object("door", 15, 1, 1, 2).with("when", "beaten");
    assert_won(&alone(corridor([keeper, door])));
}

#[test]
fn the_search_sneaks_past_guards() {
    let guard = |x| {
        object("watchman", x, 3, 1, 1)
            .with("sweep", "up, down")
            .with("sweep_beats", 4)
            .with("hearing", 96)
    };
    assert_won(&alone(
        level("top", STREET, [guard(8), guard(14)]).with("hero.beat_moves", true),
    ));
}

#[test]
fn a_playtest_tells_what_needs_the_beat_and_what_needs_no_looking() {
    let of_ledge = playtest(level("side", LEDGE, []).with("hero.beat_moves", true));
    assert!(
        of_ledge.contains("no way to win off the beat"),
        "{of_ledge}"
    );
    let of_corridor = playtest(corridor([]));
    assert!(
        of_corridor.contains("is won by holding right"),
        "{of_corridor}"
    );
    assert!(of_corridor.contains("200 ms or more"), "{of_corridor}");
}

#[test]
fn blind_play_goes_on_through_rooms_that_look_alike() {
    // The rooms take half a minute to cross, and the hero has the same positions in each.
    let rooms = Rooms::new([("12", corridor([]))]);
    for number in 1..=12 {
        let name = if number == 1 {
            FIRST.to_owned()
        } else {
            (number - 1).to_string()
        };
        let portal = object("portal", 17, 1, 1, 2).with("map", number.to_string().as_str());
        let drawing = CORRIDOR.replace('G', ".");
        rooms.save(&name, level("side", &drawing, [portal]));
    }
    let report = playtest_rooms(&rooms);
    assert!(report.contains("is won by holding right"), "{report}");
}

#[test]
fn a_playtest_measures_the_tightest_jump() {
    let across = |tiles: usize| {
        let gap = ".".repeat(tiles);
        playtest(level(
            "side",
            &format!("......{gap}... .@....{gap}.G. ######{gap}###"),
            [],
        ))
    };
    let easy = across(4);
    assert!(easy.contains("200 ms or more"), "{easy}");
    let tight = across(6);
    assert!(
        tight.contains("the best way that was found leaves"),
        "{tight}"
    );
}
