//! Where the hero starts, and where the level ends or leads.

use super::*;

#[test]
fn a_class_of_portal_that_names_no_place_leaves_the_object_its_own() {
    let mut map = with_objects(
        foreign_course(2),
        vec![named("zork", 4, 14).with("to", "hero")],
    );
    map.sidecars = sidecars("[roles.objects]\nzork = 'hop'\n[classes.hop]\nbase = 'portal'");
    let plan = plan(map);
    assert!(plan.object(&plan.spawns[1]).properties.get("to").is_some());
}

#[test]
fn a_door_that_leads_nowhere_ends_a_side_view_unless_the_hero_starts_at_it() {
    let with_door = |x| {
        let map = foreign("ground", &course(2)).with("view", "side");
        classes(&plan(with_objects(
            map,
            vec![named("hero", 1, 14), named("Door", x, 14)],
        )))
    };
    assert_eq!(with_door(18), ["goal"]);
    assert!(with_door(2).is_empty());
}

#[test]
fn goal_at_puts_the_only_goal_in_a_cell() {
    let mut map = foreign_course(2);
    map.sidecars = sidecars("goal_at = [12, 14]");
    let plan = plan(map);
    assert_eq!(classes(&plan), ["goal"]);
    assert_eq!(plan.spawns[0].area.min(), Vec2::new(192.0, 224.0));
    assert_eq!(plan.hidden_cells().count(), 0);
}

#[test]
fn the_hero_starts_in_a_cave_and_not_in_the_black_around_it() {
    let drawing = "
        ..............
        .#####........
        .#ooo#........
        .#ooo#........
        .#####........
        ..............";
    let paint = |character| if character == '.' { 1 } else { 2 };
    let map = blank(drawing)
        .with("view", "top")
        .with_layer(numbered_layer("paint", drawing, paint))
        .with_layer(layer("solid", drawing, '#'));
    let (x, y) = start_cell(&plan(with_flat_tile(map, Color::BLACK)));
    assert!((2..=4).contains(&x) && (2..=3).contains(&y), "{x},{y}");
}

#[test]
fn of_many_starts_the_one_with_a_name_of_its_own_is_taken() {
    let mut objects = vec![named("spawn point", 2, 14); 40];
    objects.extend(vec![named("start", 4, 14); 2]);
    objects.push(named("hero", 6, 14));
    let map = foreign("ground", &course(2)).with("view", "side");
    assert_eq!(start_cell(&plan(with_objects(map, objects))), (6, 14));
}

#[test]
fn a_second_start_tile_is_the_end_unless_the_goal_is_stated() {
    let drawing = course(2);
    let number = |character| "@G".find(character).map_or(0, |index| index as u32 + 2);
    let mut map =
        foreign("ground", &drawing).with_layer(numbered_layer("player", &drawing, number));
    assert_eq!(classes(&plan(map.clone())), ["goal"]);
    map.sidecars = sidecars("goal = []");
    assert!(classes(&plan(map)).is_empty());
}

#[test]
fn the_hero_starts_on_an_island_and_not_in_the_sea_around_it() {
    let drawing = "
        ................
        .#######........
        .#ooooo#........
        .#ooooo#........
        .#ooooo#........
        .#######........
        ................";
    let map = blank(drawing)
        .with("view", "top")
        .with_layer(numbered_layer("water", drawing, |_| 2))
        .with_layer(layer("island", drawing, 'o'))
        .with_layer(layer("solid", drawing, '#'));
    assert_eq!(start_cell(&plan(map)), (4, 3));
}

#[test]
fn an_end_beyond_the_edge_of_the_map_reaches_into_it() {
    let map = foreign("ground", &course(2)).with("view", "side");
    let objects = vec![named("hero", 1, 14), named("finish", 21, 14)];
    let goal = plan(with_objects(map, objects)).spawns[0].area;
    assert_eq!((goal.x, goal.right()), (316.0, 352.0));
}

#[test]
fn the_surer_of_a_class_and_a_name_marks_the_start() {
    for (class, name) in [("Player", "Spawn"), ("entrance", "player_start")] {
        let objects = vec![
            object(class, 12, 14, 1, 1).named(name),
            named("entry", 4, 14),
        ];
        let map = foreign("ground", &course(2)).with("view", "side");
        assert_eq!(
            start_cell(&plan(with_objects(map, objects))),
            (12, 14),
            "{class}"
        );
    }
}

#[test]
fn an_end_in_a_wall_reaches_out_of_it() {
    let map = foreign("ground", &course(2)).with("view", "side");
    let objects = vec![named("hero", 1, 14), named("finish", 9, 14)];
    let goal = plan(with_objects(map, objects)).spawns[0].area;
    assert_eq!((goal.x, goal.right()), (140.0, 164.0));
}

#[test]
fn the_players_exit_or_a_change_of_level_is_the_end() {
    for name in ["player_exit", "LevelChange", "change-level"] {
        let map = foreign("walls", &course(2)).with("view", "top");
        let objects = vec![named("hero", 1, 14), named(name, 18, 14)];
        assert_eq!(
            classes(&plan(with_objects(map, objects))),
            ["goal"],
            "{name}"
        );
    }
}
