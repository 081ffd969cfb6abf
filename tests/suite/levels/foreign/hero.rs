//! The jumps and the size that the hero is given.

use super::*;

#[test]
fn the_jump_is_the_least_that_gets_to_the_end() {
    for (wall_height, height) in [(2, USUAL_JUMP), (3, USUAL_JUMP), (5, 86), (9, 166)] {
        assert_eq!(jump(&plan(foreign_course(wall_height))), height);
    }
    let guesses = plan(foreign_course(5)).guesses;
    assert_mentions(&guesses, &["jump_height is 86", "hero.jump_height = 54"]);
}

#[test]
fn extra_jumps_are_given_only_if_they_alone_get_to_the_end() {
    let has_extra_jumps = |map: Map| {
        let stats = plan(map).metrics.stats;
        stats.wall_jump && stats.air_jumps == 1
    };
    assert!(has_extra_jumps(foreign_course(14)));
    assert_eq!(jump(&plan(foreign_course(14))), USUAL_JUMP);
    assert!(!has_extra_jumps(foreign_course(9)));
    assert!(!has_extra_jumps(
        foreign_course(14).with("hero.jump_height", 54)
    ));
}

#[test]
fn a_door_within_the_map_is_no_way_out() {
    let mut map = foreign_course(14);
    map.sidecars =
        sidecars("[roles.cells]\n'4,14' = 'hop'\n[classes.hop]\nbase = 'portal'\nto = '2,14'");
    let plan = plan(map);
    assert_eq!(classes(&plan), ["goal", "hop"]);
    assert!(plan.metrics.stats.wall_jump);
}

#[test]
fn an_end_that_nothing_gets_to_changes_nothing() {
    let map = foreign("ground", "....... ...###. ...#.#. #######").with("view", "side");
    let objects = vec![named("hero", 1, 2), named("finish", 4, 2)];
    let plan = plan(with_objects(map, objects));
    assert_eq!(plan.metrics.stats, HeroStats::DEFAULT);
}

#[test]
fn the_jump_is_not_fitted_to_our_own_levels_or_against_a_setting() {
    assert_eq!(jump(&plan(level("side", &course(5), []))), USUAL_JUMP);

    let objects = vec![object("player", 1, 14, 1, 1), object("goal", 18, 14, 1, 1)];
    let with_our_classes = with_objects(foreign("ground", &course(5)), objects);
    assert_eq!(jump(&plan(with_our_classes)), USUAL_JUMP);

    let mut in_a_game = foreign_course(5);
    in_a_game.sidecars = sidecars("");
    in_a_game.sidecars[0].path = "game.toml".into();
    assert_eq!(jump(&plan(in_a_game)), USUAL_JUMP);

    assert_eq!(
        jump(&plan(foreign_course(5).with("hero.jump_height", 40))),
        40
    );
}

#[test]
fn a_jump_pad_throws_the_hero_and_spares_a_higher_jump() {
    let plan = plan(with_objects(
        foreign_course(8),
        vec![named("BouncyPad", 7, 14)],
    ));
    assert_eq!(classes(&plan), ["goal", "spring"]);
    assert_eq!(jump(&plan), USUAL_JUMP);
}

#[test]
fn a_tall_start_shows_a_large_hero() {
    let hero = object("", 1, 9, 3, 6).named("hero");
    let map = foreign("ground", &course(8)).with("view", "side");
    let plan = plan(with_objects(map, vec![hero, named("finish", 18, 14)]));
    assert_eq!(plan.metrics.scale, 4.0);
    assert_eq!(jump(&plan), USUAL_JUMP);
}

#[test]
fn a_flat_level_that_is_too_long_to_try_twice_keeps_the_usual_jump() {
    let width = 7500;
    let mut rows = vec![".".repeat(width); 15];
    rows.push("#".repeat(width));
    let map = foreign("ground", &rows.join(" ")).with("view", "side");
    let objects = vec![named("hero", 1, 14), named("finish", 7498, 14)];
    assert_eq!(jump(&plan(with_objects(map, objects))), USUAL_JUMP);
}
