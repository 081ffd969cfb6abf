//! Levels that are sealed off to the usual hero, and won with a move or a tile.

use tilebeat::model::map::Map;

use super::drawn::{level, object};
use super::verdicts::{alone, assert_sealed, assert_won};

const HIGH_LEDGE: &str = "
    ............
    ..........G.
    ........####
    ........####
    ........####
    ........####
    ........####
    .@......####
    ############";

const TOWER: &str = "
    ..........G.
    ........####
    ........####
    ........####
    ........####
    ........####
    ........####
    ........####
    ........####
    ........####
    ........####
    .@......####
    ############";

/// Too wide for a jump.
const GAP: &str = "
    ................
    .@............G.
    ####........####";

const CHASM: &str = "
    ......................
    .@....................
    ####..................
    ....................G.
    ..................####";

fn side(drawing: &str) -> Map {
    level("side", drawing, [])
}

#[track_caller]
fn assert_needs(drawing: &str, settings: &[(&str, i64)]) {
    assert_sealed(&alone(side(drawing)), &[]);
    let mut map = side(drawing);
    for &(name, value) in settings {
        map = map.with(&format!("hero.{name}"), value);
    }
    assert_won(&alone(map));
}

#[test]
fn a_higher_jump_gets_onto_a_ledge() {
    assert_needs(HIGH_LEDGE, &[("jump_height", 100)]);
    assert_needs(TOWER, &[("jump_height", 180), ("gravity", 200)]);
}

#[test]
fn air_jumps_go_higher_and_further() {
    assert_needs(HIGH_LEDGE, &[("air_jumps", 1)]);
    assert_needs(GAP, &[("air_jumps", 1)]);
    assert_needs(TOWER, &[("air_jumps", 3)]);
    assert_sealed(&alone(side(TOWER).with("hero.air_jumps", 1)), &[]);
}

#[test]
fn an_air_jump_gets_round_an_overhang() {
    let drawing = "
        ##########
        .....#....
        .@...#...G
        ###.....##
        ..........
        ..........
        ..........";
    assert_needs(drawing, &[("air_jumps", 1)]);
}

#[test]
fn a_pickup_grants_the_jump_that_is_needed() {
    let boots = object("power_up", 4, 7, 1, 1).with("sets", "air_jumps");
    assert_won(&alone(level("side", HIGH_LEDGE, [boots])));
}

#[test]
fn speed_weak_gravity_or_a_dash_crosses_a_gap() {
    assert_needs(GAP, &[("run_speed", 200)]);
    assert_needs(GAP, &[("gravity", 300)]);
    assert_needs(GAP, &[("dash", 1)]);
}

#[test]
fn a_glide_or_several_moves_cross_a_chasm() {
    assert_needs(CHASM, &[("glide", 1)]);
    assert_needs(CHASM, &[("dash", 1), ("air_jumps", 1)]);
}

#[test]
fn wall_jumps_climb_a_tower_unless_it_is_ice() {
    assert_needs(TOWER, &[("wall_jump", 1)]);
    let icy = side(&TOWER.replace('#', "I")).with("hero.wall_jump", true);
    assert_sealed(&alone(icy), &[]);
}

#[test]
fn a_bouncy_tile_gets_onto_a_ledge() {
    let drawing = "
        ..........G.
        ........####
        ........####
        ........####
        ........####
        .@......####
        ######B#####";
    assert_sealed(&alone(side(&drawing.replace('B', "#"))), &[]);
    assert_won(&alone(side(drawing)));
}

#[test]
fn ice_and_conveyors_are_crossed() {
    let drawing = "
        ..........................
        .@......................G.
        IIII...II...<<<...>>>...II";
    assert_won(&alone(side(drawing)));
    assert_won(&alone(level("top", "@II<<<IIG ##B######", [])));
}

#[test]
fn from_above_a_slow_hero_dashes_against_a_conveyor() {
    let map = level("top", "@.<<..G", []).with("hero.run_speed", 40);
    assert_won(&alone(map.with("hero.dash", true)));
}
