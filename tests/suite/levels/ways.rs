//! Whether a level of one room can be won.

use tilebeat::actor::{Blueprint, Component, Cx};
use tilebeat::base::{Diagnostic, IVec2, Result, vec2};
use tilebeat::game::Play;
use tilebeat::game::classes::{Class, Spawning, box_of};
use tilebeat::model::map::{DVec2, Map, Shape, Value};
use tilebeat::solver::Verdict;

use super::drawn::{level, mentions, object};
use super::verdicts::{FIRST, alone, assert_sealed, assert_won, check, check_level};

const CORRIDOR: &str = "
    ##############
    ..@..........G
    ##############";

const TWO_CELLS: &str = "
    ###########
    #....#....#
    #@...#...G#
    #....#....#
    ###########";

/// The goal is five tiles up, which no jump reaches.
const CLIFF: &str = "
    ........
    ........
    .......G
    ......##
    ......##
    ......##
    ......##
    @.....##
    ########";

#[track_caller]
fn assert_level_won(map: Map) {
    assert_won(&alone(map));
}

#[track_caller]
fn assert_level_sealed(map: Map, words: &[&str]) {
    assert_sealed(&alone(map), &[words, &["'goal'"]].concat());
}

/// Eight rows, with a wall of `height` tiles between the start and the goal.
fn wall(height: usize) -> String {
    let mut rows = vec![".........."; 7 - height];
    rows.extend(vec![".....#...."; height - 1]);
    rows.extend(["@....#...G", "##########"]);
    rows.join("\n")
}

/// Seven rows, with a pit of `width` tiles between the start and the goal.
fn gap(width: usize) -> String {
    let air = ".".repeat(width);
    let mut rows = vec![format!("....{air}...."); 5];
    rows.push(format!("@...{air}...G"));
    rows.push(format!("####{air}####"));
    rows.join("\n")
}

#[test]
fn the_limits_of_a_jump_decide() {
    assert_level_won(level("side", &wall(3), []));
    assert_level_sealed(level("side", &wall(4), []), &[]);
    assert_level_won(level("side", &gap(5), []));
    assert_level_sealed(level("side", &gap(8), []), &[]);
}

#[test]
fn coins_far_from_the_hero_do_not_use_up_the_budget() {
    let air = ".".repeat(300);
    let drawing = format!("{air}\n{air}\n@{}G\n{}", &air[2..], "#".repeat(300));
    let coins = (0..2000).map(|index| object("coin", 2 + index % 290, 0, 1, 1));
    let report = check(&alone(level("side", &drawing, coins)), 0.1);
    assert!(matches!(report.verdict, Verdict::Won { .. }), "{report:?}");
}

#[test]
fn a_bounce_off_an_enemy_gains_one_tile() {
    let enemy = object("enemy", 4, 6, 1, 1);
    let standing_enemy = enemy.clone().with("speed", 0);
    assert_level_won(level("side", &wall(4), [standing_enemy]));
    assert_level_sealed(level("side", &wall(5), [enemy]), &[]);
}

#[test]
fn an_enemy_that_turns_at_the_edge_does_not_bridge_a_pit() {
    let enemies = [object("enemy", 2, 5, 1, 1), object("chaser", 15, 5, 1, 1)];
    assert_level_sealed(level("side", &gap(10), enemies), &[]);
}

#[test]
fn an_enemy_that_walks_off_its_perch_toward_false_ground_can_be_bounced_off() {
    let drawing = "
        ..............
        ###...........
        ..............
        ..............
        ..............
        ..............
        ..............
        ..............
        ..............
        ..............
        ..............
        .............G
        .......#######
        .......#######
        .......#######
        @......#######
        ##############";
    let enemy = || object("enemy", 1, 0, 1, 1).with("direction", "right");
    assert_level_sealed(level("side", drawing, [enemy()]), &[]);
    for false_ground in [
        object("", 3, 0, 1, 3).with("role", "ladder"),
        object("", 3, 0, 1, 1).with("role", "one_way"),
        object("moving_platform", 3, -2, 1, 4).with("range", 0),
    ] {
        assert_level_won(level("side", drawing, [enemy(), false_ground]));
    }
}

#[test]
fn nothing_is_proved_of_a_hero_who_gets_far_above_the_map() {
    let tall_wall = || object("", 5, -20, 1, 27).with("role", "solid");
    let spring = object("spring", 3, 6, 1, 1).with("height", 560);
    let ladder = object("", 4, -22, 1, 29).with("role", "ladder");
    let portal = object("portal", 2, 5, 1, 1).with("to", "sky");
    let sky = object("", 10, -70, 1, 1).named("sky");
    assert_level_sealed(level("side", &wall(1), [tall_wall()]), &[]);
    for map in [
        level("side", &wall(1), [tall_wall(), spring]),
        level("side", &wall(1), [tall_wall(), ladder]),
        level("side", &gap(32), [portal, sky]),
    ] {
        assert_eq!(check(&alone(map), 0.0).verdict, Verdict::NotDecided);
    }
}

#[test]
fn ledges_lead_up_and_down() {
    let up = "
        ..G..
        =====
        .....
        .....
        =====
        .....
        @....
        #####";
    assert_level_won(level("side", up, []));
    let down = "
        @....
        ##==#
        .....
        G....
        #####";
    assert_level_won(level("side", down, []));
}

#[test]
fn ladders_and_water_lead_up_and_down() {
    let ladder = "
        ......G
        ...H###
        ...H...
        ...H...
        ...H...
        ...H...
        @..H...
        #######";
    assert_level_won(level("side", ladder, []));
    let pool = "
        ....#....
        @...#...G
        ##~~#~~##
        ##~~#~~##
        ##~~~~~##
        #########";
    assert_level_won(level("side", pool, [object("obstacle", 4, -9, 1, 9)]));
}

#[test]
fn a_spring_throws_higher_than_a_jump() {
    assert_level_won(level("side", CLIFF, [object("spring", 4, 7, 1, 1)]));
    assert_level_sealed(level("side", CLIFF, []), &[]);
}

#[test]
fn a_spring_throws_higher_through_water() {
    let mut well = vec!["G"];
    well.extend(["."; 15]);
    well.extend(["~"; 10]);
    well.extend(["@", "#"]);
    let spring = object("spring", 0, 26, 1, 1).with("height", 360);
    assert_level_won(level("side", &well.join("\n"), [spring]));
}

#[test]
fn what_a_spawner_makes_can_be_bounced_off() {
    for class in ["flyer", "enemy"] {
        let spawner = object("spawner", 3, 3, 2, 3)
            .with("spawns", class)
            .with("every", 0.2)
            .with("max", 20);
        assert_level_won(level("side", CLIFF, [spawner]));
    }
    let coin_spawner = object("spawner", 3, 3, 2, 3).with("spawns", "coin");
    assert_level_sealed(level("side", CLIFF, [coin_spawner]), &[]);
}

#[test]
fn a_door_needs_its_own_key_or_its_bell() {
    let door = || {
        object("door", 8, 1, 1, 1)
            .named("gate")
            .with("color", "red")
    };
    let key = |x, color| object("key", x, 1, 1, 1).with("color", color);
    for view in ["side", "top"] {
        assert_level_won(level(view, CORRIDOR, [door(), key(0, "red")]));
        let bell = object("bell", 0, 1, 1, 1).with("opens", "gate");
        assert_level_won(level(view, CORRIDOR, [door(), bell]));
        let wrong_key = level(view, CORRIDOR, [door(), key(0, "blue")]);
        assert_level_sealed(wrong_key, &["door", "'gate'"]);
        assert_level_sealed(level(view, CORRIDOR, [door(), key(10, "red")]), &["'gate'"]);
    }
}

#[test]
fn a_bell_that_can_be_punched_through_its_door_is_not_sealed_off() {
    let door = object("door", 8, 1, 1, 1).named("gate");
    let bell = object("bell", 9, 1, 1, 1).with("opens", "gate");
    let report = check(&alone(level("side", CORRIDOR, [door, bell])), 0.0);
    assert_ne!(report.verdict, Verdict::SealedOff);
}

#[test]
fn a_block_that_the_hero_starts_in_lets_it_go() {
    assert_level_won(level("side", CORRIDOR, [object("door", 1, 1, 3, 1)]));
}

#[test]
fn a_key_is_not_wasted_on_the_wrong_door() {
    let drawing = "
        #################
        ..k.@...........G
        #################";
    let doors = [object("door", 1, 1, 1, 1), object("door", 12, 1, 1, 1)];
    assert_level_won(level("top", drawing, doors));
}

#[test]
fn a_mimic_door_is_danced_open() {
    let mimic = object("mimic", 8, 1, 1, 1).with("dance", 7);
    assert_level_won(level("side", CORRIDOR, [mimic]));
}

#[test]
fn an_obstacle_is_broken_if_it_can_be() {
    let obstacle = object("obstacle", 8, 1, 1, 1);
    let breakable = obstacle.clone().with("breakable", true);
    assert_level_won(level("side", CORRIDOR, [breakable]));
    assert_level_sealed(level("side", CORRIDOR, [obstacle]), &[]);
}

#[test]
fn a_row_of_enemies_is_fought_through() {
    let enemies = (5..12).map(|x| object("enemy", x, 1, 1, 1));
    assert_level_won(level("side", CORRIDOR, enemies));
}

#[test]
fn a_portal_joins_two_parts_of_a_level() {
    let portal = |x, name, to| object("portal", x, 3, 1, 1).named(name).with("to", to);
    for view in ["side", "top"] {
        let portals = [portal(4, "west", "east"), portal(6, "east", "west")];
        assert_level_won(level(view, TWO_CELLS, portals));
        assert_level_sealed(level(view, TWO_CELLS, []), &[]);
    }
}

#[test]
fn a_portal_may_name_its_end_with_the_object_picker() {
    // The start and the goal have the ids 1 and 2. An object that is named like an id is no rival.
    let portal = |id| {
        object("portal", 4, 3, 1, 1)
            .named("4")
            .with("to", Value::Object(id))
    };
    let far_end = object("", 7, 3, 1, 1);
    assert_level_won(level("side", TWO_CELLS, [portal(4), far_end]));
    let report = check(&alone(level("side", TWO_CELLS, [portal(9)])), 0.0);
    let words = ["leads nowhere", "no object has the id 9"];
    assert!(mentions(&report.diagnostics, &words), "{report:?}");
}

#[test]
fn a_platform_is_waited_for() {
    let mut platform = object("moving_platform", 6, 6, 0, 0);
    platform.shape = Shape::Polyline([DVec2::ZERO, DVec2::new(160.0, 0.0)].into());
    assert_level_won(level("side", &gap(14), [platform]));
}

#[test]
fn beat_blocks_are_waited_for() {
    let block = |x, phase| {
        object("beat_block", x, 6, 2, 1)
            .with("on_beats", 3)
            .with("off_beats", 1)
            .with("phase", phase)
    };
    let blocks = [block(6, 0), block(10, 2), block(14, 0)];
    assert_level_won(level("side", &gap(14), blocks));
}

#[test]
fn coins_out_of_reach_are_warnings_with_their_place() {
    let drawing = "
        .....o..
        ........
        ........
        ........
        ........
        ..o.....
        ........
        @......G
        ########";
    let report = check(&alone(level("side", drawing, [])), 1.0);
    let diagnostics: Vec<String> = report.diagnostics.iter().map(ToString::to_string).collect();
    assert_eq!(
        diagnostics,
        ["level.tmx: layer 'things', object 1 'coin': this coin is out of reach"]
    );
    assert!(!report.diagnostics[0].is_error());
}

#[test]
fn no_budget_and_no_goal_are_only_notes() {
    for (drawing, verdict) in [
        (wall(3), Verdict::NotDecided),
        (wall(3).replace('G', "."), Verdict::NoGoal),
    ] {
        let report = check(&alone(level("side", &drawing, [])), 0.0);
        assert!(mentions(&report.diagnostics, &[verdict.word()]));
        assert!(!report.diagnostics.iter().any(Diagnostic::is_error));
        assert_eq!(report.verdict, verdict);
    }
}

/// Throws the hero upward, and declares nothing.
const GEYSER: Class = Class {
    name: "geyser",
    doc: "",
    properties: &[],
    spawn: spawn_geyser,
};

#[derive(Clone)]
struct Geyser {
    size: IVec2,
}

fn spawn_geyser(spawning: &mut Spawning<'_>, actor: &mut Blueprint) -> Result<()> {
    let size = spawning.size_or(actor, vec2(16.0, 16.0));
    actor.add(Geyser { size });
    Ok(())
}

impl Component for Geyser {
    fn update(&mut self, cx: &mut Cx<'_>) {
        let play = Play::of(cx.shared);
        if play.hero_touches(box_of(cx.actor, self.size)) {
            play.hero.motion.launch(120.0);
        }
    }
}

#[test]
fn a_class_from_outside_is_played_and_rules_out_a_proof() {
    let rooms = alone(level("side", CLIFF, [object("geyser", 4, 7, 1, 1)]));
    let report = check_level(&rooms, FIRST, &[GEYSER], 1.0);
    assert!(matches!(report.verdict, Verdict::Won { .. }), "{report:?}");
    assert_eq!(report.diagnostics, []);

    let walled = alone(level("side", TWO_CELLS, [object("geyser", 3, 3, 1, 1)]));
    let report = check_level(&walled, FIRST, &[GEYSER], 0.02);
    assert_eq!(report.verdict, Verdict::NotDecided);
    assert!(
        mentions(&report.diagnostics, &["'geyser'", "is not known"]),
        "{report:?}"
    );
    assert_sealed(&walled, &[]);
}
