//! Other games' maps among their neighbours: doors, ends, and what the maps of a game share.

use std::path::Path;
use std::sync::Arc;

use tilebeat::base::vec2;
use tilebeat::formats::{MemoryFiles, level};
use tilebeat::game::View;
use tilebeat::game::plan::{LevelPlan, Overrides};
use tilebeat::import;
use tilebeat::physics::Surface;

use super::drawn::{classes, mentions, surface};

const ROOM: &str = "
    ############
    #..........#
    #..........#
    #..........#
    #..........#
    #..........#
    ############";
const MEADOW: &str = "
    ................
    ................
    ................
    ................
    ................
    ................
    ################";

/// A map of one layer, in which `#` is the first tile and `o` the second.
fn tmx(layer: &str, drawing: &str, objects: &str) -> String {
    let rows: Vec<&str> = drawing.split_whitespace().collect();
    let number = |character| match character {
        '#' => "1",
        'o' => "2",
        _ => "0",
    };
    let cells: Vec<&str> = rows.concat().chars().map(number).collect();
    let size = format!(r#"width="{}" height="{}""#, rows[0].len(), rows.len());
    format!(
        r#"<map orientation="orthogonal" {size} tilewidth="16" tileheight="16">
        <tileset firstgid="1" name="art" tilewidth="16" tileheight="16">
          <image source="art.png" width="32" height="16"/>
        </tileset>
        <layer name="{layer}" {size}><data encoding="csv">{}</data></layer>
        <objectgroup name="things">{objects}</objectgroup></map>"#,
        cells.join(",")
    )
}

fn room(objects: &str) -> String {
    tmx("collision", ROOM, objects)
}

/// An object that fills a cell.
fn thing(name: &str, x: i32, y: i32) -> String {
    thing_with(name, x, y, "", "")
}

fn thing_with(name: &str, x: i32, y: i32, key: &str, value: &str) -> String {
    let mut properties = String::new();
    if !key.is_empty() {
        properties =
            format!(r#"<properties><property name="{key}" value="{value}"/></properties>"#);
    }
    let place = format!(r#"x="{}" y="{}" width="16" height="16""#, x * 16, y * 16);
    format!(r#"<object name="{name}" {place}>{properties}</object>"#)
}

/// The plan of the first of `maps`.
fn plan_first(maps: &[(&str, String)]) -> LevelPlan {
    let mut files = MemoryFiles::default();
    for (name, text) in maps {
        files.insert(format!("game/{name}"), text.clone().into_bytes());
    }
    let map = level::read(&files, &Path::new("game").join(maps[0].0)).unwrap();
    import::plan_among(&files, Arc::new(map), &Overrides::default())
}

/// The `map` and `to` of each portal, the map as its file's name.
fn portals(plan: &LevelPlan) -> Vec<(String, String)> {
    let mut portals = Vec::new();
    for spawn in plan.spawns.iter().filter(|spawn| spawn.class == "portal") {
        let object = plan.object(spawn);
        let text = |key| object.properties.get(key).unwrap().to_text().into_owned();
        let map = text("map").rsplit(['/', '\\']).next().unwrap().to_owned();
        portals.push((map, text("to")));
    }
    portals
}

#[test]
fn text_that_names_a_neighbour_is_a_door_to_it() {
    for door in [
        thing("old_mill", 5, 3),
        thing("GotoOldMill", 5, 3),
        thing("Exit to old mill", 5, 3),
        thing_with("", 5, 3, "room", r"maps\Old_Mill.tmx"),
        thing_with("door", 5, 3, "wohin", "oldMillMap"),
    ] {
        let plan = plan_first(&[
            ("town.tmx", room(&door)),
            ("old_mill.tmx", room("")),
            ("mill.tmx", room("")),
        ]);
        assert_eq!(classes(&plan), ["portal"], "{door}");
        assert_eq!(portals(&plan)[0].0, "old_mill.tmx", "{door}");
    }
}

#[test]
fn a_tune_a_number_or_a_part_of_a_name_is_no_door() {
    for object in [
        thing_with("radio", 5, 3, "music", "cave"),
        thing_with("chest", 5, 3, "gold", "2"),
        thing("cave painting", 5, 3),
        thing("enter_cave_3", 5, 3),
        thing("town", 5, 3),
    ] {
        let neighbours = [("cave.tmx", room("")), ("2.tmx", room(""))];
        let plan = plan_first(&[&[("town.tmx", room(&object))], &neighbours[..]].concat());
        assert_eq!(portals(&plan), [], "{object}");
    }
}

#[test]
fn the_hero_arrives_at_the_way_back_or_at_a_point_that_is_marked_for_it() {
    let town = room(&(thing("to_shop", 2, 1) + &thing("to_shop", 9, 1)));
    let doors = thing("exit_to_town", 3, 5) + &thing("exit_to_town", 8, 5);
    let from_town = portals(&plan_first(&[
        ("town.tmx", town.clone()),
        ("shop.tmx", room(&doors)),
    ]));
    let arrivals = |objects: &str| {
        let shop = plan_first(&[("shop.tmx", room(objects)), ("town.tmx", town.clone())]);
        [0, 1].map(|door| shop.arrival(&from_town[door].1).unwrap())
    };
    assert_eq!(arrivals(&doors), [vec2(56.0, 96.0), vec2(136.0, 96.0)]);
    let point = r#"<object name="from town" x="100" y="60"><point/></object>"#;
    assert_eq!(arrivals(&(doors + point)), [vec2(100.0, 60.0); 2]);
    assert_eq!(arrivals(&thing("hero", 5, 3)), [vec2(88.0, 64.0); 2]);
}

#[test]
fn an_exit_leads_to_the_map_that_has_a_door_to_here() {
    let plan = plan_first(&[
        ("house2.tmx", room(&thing("exit_house", 5, 5))),
        ("house.tmx", room(&thing("exit_house", 5, 5))),
        ("world.tmx", room(&thing("enter_house2", 5, 1))),
    ]);
    assert_eq!(classes(&plan), ["portal"]);
    assert_eq!(portals(&plan)[0].0, "world.tmx");
}

#[test]
fn a_door_to_the_next_level_ends_this_one_unless_there_is_a_way_back() {
    let with_next = |objects: &str| {
        let first = room(&thing_with("door", 9, 3, "level", "2"));
        classes(&plan_first(&[
            ("level1.tmx", first),
            ("level2.tmx", room(objects)),
        ]))
    };
    assert_eq!(with_next(""), ["goal"]);
    assert_eq!(with_next(&thing("level1", 2, 3)), ["portal"]);
}

#[test]
fn one_of_numbered_levels_ends_at_its_one_far_thing_or_else_at_its_open_edge() {
    let end_of = |objects: &str, neighbour: &str| {
        let map = tmx("ground", MEADOW, &(thing("hero", 1, 5) + objects));
        let plan = plan_first(&[("level1.tmx", map.clone()), (neighbour, map)]);
        let goal = plan.spawns.iter().find(|spawn| spawn.class == "goal");
        goal.map(|goal| goal.area.x / 16.0)
    };
    assert_eq!(end_of(&thing("teapot", 13, 5), "level2.tmx"), Some(13.0));
    assert_eq!(end_of(&thing("teapot", 3, 5), "level2.tmx"), Some(15.0));
    assert_eq!(end_of(&thing("teapot", 13, 5), "other.tmx"), None);
}

#[test]
fn a_map_with_no_clue_has_the_view_of_its_neighbours() {
    let own = ("a.tmx", room(""));
    assert_eq!(plan_first(std::slice::from_ref(&own)).view, View::Top);
    let neighbour = ("b.tmx", tmx("platforms", MEADOW, ""));
    assert_eq!(plan_first(&[own, neighbour]).view, View::Side);
}

#[test]
fn a_tile_that_is_a_wall_in_a_neighbour_is_one_here() {
    let yard = "oooooooo ooo#oooo oooooooo oooooooo oooooooo oooooooo";
    let own = ("a.tmx", tmx("paint", yard, ""));
    let alone = plan_first(std::slice::from_ref(&own));
    assert_eq!(surface(&alone, 3, 1), Surface::empty());
    let plan = plan_first(&[own, ("b.tmx", tmx("walls", ROOM, ""))]);
    assert_eq!(surface(&plan, 3, 1), Surface::SOLID);
    assert_eq!(surface(&plan, 4, 1), Surface::empty());
}

#[test]
fn the_hero_jumps_as_high_as_all_the_neighbours_need() {
    let objects = thing("hero", 1, 5) + &thing("finish", 14, 5);
    let walled = format!(
        "................ {} ################",
        "........#....... ".repeat(5)
    );
    let easy = tmx("platforms", MEADOW, &objects);
    let hard = tmx("platforms", &walled, &objects);
    let jump = |maps: &[(&str, String)]| plan_first(maps).metrics.stats.jump_height;
    let own = ("a.tmx", easy.clone());
    assert_eq!(jump(&[own.clone(), ("b.tmx", hard.clone())]), 86);
    assert_eq!(jump(&[own, ("b.tmx", hard), ("c.tmx", easy)]), 54);
}

#[test]
fn doors_that_name_no_map_are_paired_by_their_own_names() {
    let outside = ("carte.tmx", room(&thing("enter_bakery", 5, 1)));
    let inside = ("int_2.tmx", room(&thing("exit_bakery", 5, 5)));
    let other = ("cellar.tmx", room(&thing("exit_cellar", 5, 5)));
    let way_in = plan_first(&[outside.clone(), other.clone(), inside.clone()]);
    assert_eq!(portals(&way_in)[0].0, "int_2.tmx");
    assert_eq!(
        portals(&plan_first(&[inside, outside.clone()]))[0].0,
        "carte.tmx"
    );
    assert!(classes(&plan_first(&[other, outside])).is_empty());
}

#[test]
fn a_paired_door_leads_to_the_map_that_no_other_door_names() {
    let doors = thing("shop-entrance", 2, 1) + &thing("door-entrance", 8, 1);
    let inside = room(&thing("door-exit", 5, 5));
    let plan = plan_first(&[
        ("world.tmx", room(&doors)),
        ("shop.tmx", inside.clone()),
        ("house.tmx", inside),
    ]);
    assert_eq!(portals(&plan)[0].0, "shop.tmx");
    assert_eq!(portals(&plan)[1].0, "house.tmx");
    assert!(mentions(&plan.guesses, &["house", "matching door"]));
}

#[test]
fn the_settings_win_over_what_a_door_seems_to_be() {
    let classes_with = |door: &str, settings: &str| {
        classes(&plan_first(&[
            ("level1.tmx", room(door)),
            ("level2.tmx", room("")),
            ("level1.tmx.toml", settings.to_owned()),
        ]))
    };
    let door = thing("to_level2", 9, 3);
    assert_eq!(classes_with(&door, "goal = []"), ["portal"]);
    assert_eq!(classes_with(&door, r#"goal = ["to_level2"]"#), ["goal"]);
    let warp = thing_with("warp", 9, 3, "map", "level2");
    assert_eq!(classes_with(&warp, "roles.objects.warp = 'goal'"), ["goal"]);
    let chest = thing_with("chest", 9, 3, "level", "level2");
    let own_class = "[classes.chest]\nbase = 'coin'";
    assert_eq!(classes_with(&chest, own_class), ["chest"]);
}

#[test]
fn in_our_own_game_a_warp_to_the_next_level_stays_a_portal() {
    let plan = plan_first(&[
        (
            "level1.tmx",
            room(&thing_with("warp", 9, 3, "map", "level2")),
        ),
        ("level2.tmx", room("")),
        (
            "game.toml",
            "title = 'Ours'\nstart = 'level1.tmx'".to_owned(),
        ),
    ]);
    assert_eq!(classes(&plan), ["portal"]);
}

#[test]
fn thousands_of_doors_each_get_their_own_way_back() {
    let doors = |name| room(&thing(name, 5, 3).repeat(6000));
    let plan = plan_first(&[
        ("level1.tmx", doors("level2")),
        ("level2.tmx", doors("level1")),
    ]);
    let portals = portals(&plan);
    assert_eq!(portals.len(), 6000);
    assert_eq!(portals[5999].1, "from:level1/5999");
}

#[test]
fn of_two_lone_things_equally_far_the_last_by_name_is_the_end() {
    for [first, second] in [["teapot", "anvil"], ["urn", "bell_jar"], ["zither", "oar"]] {
        let objects = thing("hero", 1, 5) + &thing(first, 13, 5) + &thing(second, 13, 5);
        let map = tmx("ground", MEADOW, &objects);
        let plan = plan_first(&[("level1.tmx", map.clone()), ("level2.tmx", map)]);
        assert_eq!(plan.object(&plan.spawns[0]).name, first);
    }
}

#[test]
fn a_door_finds_a_map_that_has_a_folder_of_its_own() {
    let door = thing_with("", 5, 3, "level", "cellar");
    let plan = plan_first(&[
        ("town/level.tmx", room(&door)),
        ("cellar/level.tmx", room("")),
    ]);
    assert_eq!(portals(&plan), [("level.tmx".into(), "from:town/0".into())]);
    assert_eq!(plan.entrances[0].origin, "cellar");
}

#[test]
fn a_start_that_names_the_map_it_comes_from_is_no_door() {
    let start = thing_with("player", 8, 2, "pos", "shop");
    let plan = plan_first(&[("town.tmx", room(&start)), ("shop.tmx", room(""))]);
    assert!(plan.spawns.is_empty());
    assert_eq!(plan.start, vec2(136.0, 48.0));
}

#[test]
fn a_taught_door_is_where_the_hero_comes_back_in() {
    let taught = "
        roles.objects.mat = 'to_town'
        classes.to_town = { base = 'portal', map = 'town.tmx' }";
    let shop = plan_first(&[
        (
            "shop.tmx",
            room(&(thing("hero", 2, 2) + &thing("mat", 8, 5))),
        ),
        ("shop.tmx.toml", taught.to_owned()),
        ("town.tmx", room("")),
    ]);
    assert_eq!(shop.arrival("from:town/0"), Some(vec2(136.0, 96.0)));
    assert_eq!(shop.arrival("from:mill/0"), Some(shop.start));
}

#[test]
fn a_path_into_another_folder_wins_over_a_neighbour_of_that_name() {
    for path in ["../east/cave.tmx", r"east\cave.tmx", "east/cave"] {
        let plan = plan_first(&[
            ("west/town.tmx", room(&thing_with("", 5, 3, "map", path))),
            ("west/cave.tmx", room("")),
            ("east/cave.tmx", room("")),
        ]);
        let door = plan.object(&plan.spawns[0]);
        let map = door.properties.get("map").unwrap().to_text().into_owned();
        assert_eq!(Path::new(&map), Path::new("game/east/cave.tmx"), "{path}");
    }
}

#[test]
fn an_exit_may_name_a_map_whose_name_begins_like_that_of_its_own() {
    for (own, door, other) in [
        ("level10.tmx", "exit_level1", "level1.tmx"),
        ("cavern.tmx", "exit_cave", "cave.tmx"),
        ("cave2.tmx", "exit_to_cave", "cave.tmx"),
    ] {
        let way_back = thing(&own.replace(".tmx", ""), 5, 3);
        let maps = [(own, room(&thing(door, 5, 3))), (other, room(&way_back))];
        assert!(
            mentions(&plan_first(&maps).guesses, &["which it names"]),
            "{door}"
        );
    }
}

#[test]
fn a_door_to_a_namesake_in_another_folder_is_no_way_back() {
    let to_the_east = thing_with("door", 5, 3, "map", "../east/shop.tmx");
    let plan = plan_first(&[
        ("west/shop.tmx", room(&thing("warp", 5, 3))),
        ("west/town.tmx", room(&to_the_east)),
        ("east/shop.tmx", room("")),
    ]);
    assert!(!mentions(&plan.guesses, &["leads to town"]));
}

#[test]
fn a_door_with_a_next_level_ends_a_side_view_and_is_a_door_from_above() {
    let door = thing_with("door", 14, 5, "nextMap", "hills");
    let classes_in = |view: &str, in_the_hills: &str| {
        classes(&plan_first(&[
            ("field.tmx", tmx("collision", MEADOW, &door)),
            ("field.tmx.toml", format!("view = '{view}'")),
            ("hills.tmx", room(in_the_hills)),
        ]))
    };
    assert_eq!(classes_in("side", ""), ["goal"]);
    assert_eq!(classes_in("side", &thing("to_field", 2, 5)), ["portal"]);
    assert_eq!(classes_in("top", ""), ["portal"]);
}

#[test]
fn the_first_of_a_kind_may_have_no_number() {
    let town = room(&thing("enter_house1", 5, 3));
    let plan = plan_first(&[("town.tmx", town), ("house.tmx", room(""))]);
    assert_eq!(portals(&plan)[0].0, "house.tmx");
}
