//! LDtk projects.

use std::path::Path;
use std::sync::Arc;

use serde_json::{Value as Json, json};
use tilebeat::base::{PixelRect, Vec2, vec2};
use tilebeat::formats::{MemoryFiles, level};
use tilebeat::game::plan::{LevelPlan, Overrides};
use tilebeat::import;
use tilebeat::model::map::{Map, Value};
use tilebeat::render::map::render_map;

use super::{files, png, read, try_read};
use crate::engine::physics::Surface;
use crate::suite::support::{Sandbox, arguments, assert_contains};

/// The characters of [`level`]'s rows, in the order of their IntGrid values.
const VALUES: &str = ".#~H";
const HALL: &[&str] = &["......", "......", "......", "######"];

fn project(levels: Vec<Json>) -> Json {
    let value = |value, name| json!({"value": value, "identifier": name, "color": "#804020"});
    json!({
        "jsonVersion": "1.5.3", "defaultGridSize": 16, "worldLayout": "Free", "levels": levels,
        "defs": {
            "layers": [
                {"uid": 1, "identifier": "Things", "__type": "Entities", "gridSize": 16},
                {"uid": 2, "identifier": "Collisions", "__type": "IntGrid", "gridSize": 16,
                 "intGridValues": [value(1, "Stone"), value(2, "water"), value(3, "ladder")]}
            ],
            "tilesets": [{"uid": 9, "identifier": "Sheet", "relPath": "sheet.png",
                          "pxWid": 64, "pxHei": 48, "tileGridSize": 16}]
        }
    })
}

fn level(name: &str, [x, y]: [i32; 2], rows: &[&str], entities: Vec<Json>) -> Json {
    let (columns, row_count) = (rows[0].len(), rows.len());
    let values: Vec<_> = rows.concat().chars().map(|c| VALUES.find(c)).collect();
    json!({
        "identifier": name, "worldX": x, "worldY": y, "pxWid": columns * 16, "pxHei": row_count * 16,
        "fieldInstances": [field("View", "String", json!("side"))],
        "layerInstances": [
            {"__identifier": "Things", "layerDefUid": 1, "__cWid": columns, "__cHei": row_count,
             "__gridSize": 16, "entityInstances": entities},
            {"__identifier": "Collisions", "layerDefUid": 2, "__cWid": columns, "__cHei": row_count,
             "__gridSize": 16, "intGridCsv": values, "__tilesetDefUid": 9}
        ]
    })
}

/// An entity that stands in a cell. Its `iid` is its identifier.
fn entity(identifier: &str, [column, row]: [i32; 2], fields: Vec<Json>) -> Json {
    json!({"__identifier": identifier, "iid": identifier, "px": [column * 16 + 8, row * 16 + 16],
           "__pivot": [0.5, 1], "width": 16, "height": 16, "fieldInstances": fields})
}

fn field(name: &str, kind: &str, value: Json) -> Json {
    json!({"__identifier": name, "__type": kind, "__value": value})
}

/// `West` and `East` touch, and `Far` is reached by a portal in `East`.
fn journey() -> Json {
    let portal = entity(
        "Portal",
        [4, 2],
        vec![field("Level", "String", json!("far"))],
    );
    project(vec![
        level(
            "West",
            [-96, 32],
            HALL,
            vec![entity("Player", [1, 2], vec![])],
        ),
        level(
            "East",
            [0, 32],
            HALL,
            vec![entity("Coin", [1, 2], vec![]), portal],
        ),
        level(
            "Far",
            [960, 0],
            HALL,
            vec![
                entity("Start", [0, 2], vec![]),
                entity("Goal", [4, 2], vec![]),
            ],
        ),
    ])
}

fn read_project(project: &Json) -> Map {
    read(files(), "a.ldtk", project.to_string())
}

fn plan(project: &Json) -> LevelPlan {
    import::plan(Arc::new(read_project(project)), &Overrides::default())
}

fn error_of(project: &Json) -> String {
    let text = serde_json::to_string_pretty(project).unwrap();
    try_read(files(), "a.ldtk", text).unwrap_err().to_string()
}

#[test]
fn ldtk_values_go_by_their_names() {
    let plan = plan(&project(vec![level(
        "A",
        [0, 0],
        &["....", "~H..", "####"],
        vec![],
    )]));
    let has = |x: i32, y: i32, surface| {
        let middle = PixelRect::new(x * 16 + 8, y * 16 + 8, 1, 1);
        plan.terrain.touches(middle, surface)
    };
    assert!(has(0, 2, Surface::SOLID));
    assert!(has(0, 1, Surface::WATER) && !has(0, 1, Surface::SOLID));
    assert!(has(1, 1, Surface::LADDER) && !has(1, 1, Surface::SOLID));
}

#[test]
fn ldtk_values_with_no_name_are_solid() {
    let mut project = project(vec![level("A", [0, 0], HALL, vec![])]);
    project["defs"]["layers"][1]["identifier"] = json!("IntGrid");
    // As version 0.8 saves them.
    project["defs"]["layers"][1]["intGridValues"] =
        json!([{"identifier": null, "color": "#000000"}]);
    project["jsonVersion"] = json!("0.8.1");
    assert_eq!(plan(&project).solid_cells(), 6);
}

#[test]
fn ldtk_fields_become_properties() {
    let fields = vec![
        field("MaxSpeed", "Float", json!(2.5)),
        field("Name", "String", json!("Ada")),
        field("Unset", "Int", Json::Null),
        field("Song", "FilePath", json!("music\\a.ogg")),
        field(
            "Opens",
            "Array<EntityRef>",
            json!([{"entityIid": "Door"}, null]),
        ),
    ];
    let entities = vec![
        entity("Big_switch", [1, 2], fields),
        entity("Door", [3, 2], vec![]),
    ];
    let map = read_project(&project(vec![level("A", [0, 0], HALL, entities)]));
    let switch = map.object_of_class("big_switch").unwrap();
    let door = map.object_of_class("door").unwrap();
    let get = |name| switch.properties.get(name);
    assert_eq!(switch.rect().min(), vec2(16.0, 32.0));
    assert_eq!(switch.name, "Ada");
    assert_eq!(get("max_speed"), Some(&Value::Float(2.5)));
    assert_eq!(get("unset"), None);
    assert_eq!(
        get("song"),
        Some(&Path::new("music/a.ogg").to_owned().into())
    );
    assert_eq!(get("opens"), Some(&Value::Object(door.id)));

    let alone = read_project(&project(vec![level(
        "A",
        [0, 0],
        HALL,
        vec![entity("Door", [0, 0], vec![])],
    )]));
    assert_eq!(alone.object_of_class("door").unwrap().id, door.id);
}

#[test]
fn ldtk_points_give_a_route() {
    let path = || vec![field("Path", "Array<Point>", json!([{"cx": 4, "cy": 2}]))];
    let entities = vec![
        entity("Enemy", [1, 2], path()),
        entity("Moving_platform", [1, 1], path()),
    ];
    let plan = plan(&project(vec![level("A", [0, 0], HALL, entities)]));
    let routes: Vec<Vec<Vec2>> = plan.spawns.iter().map(|spawn| plan.route(spawn)).collect();
    assert_eq!(routes[0], [vec2(24.0, 48.0), vec2(72.0, 48.0)]);
    assert_eq!(routes[1], [vec2(24.0, 16.0), vec2(72.0, 32.0)]);
}

#[test]
fn ldtk_tiles_keep_their_order_on_and_off_the_grid() {
    let mut project = project(vec![level("A", [0, 0], HALL, vec![])]);
    let layer = &mut project["levels"][0]["layerInstances"][1];
    layer["__pxTotalOffsetY"] = json!(2);
    layer["autoLayerTiles"] = json!([
        {"px": [0, 0], "src": [0, 0]},
        {"px": [8, 0], "src": [16, 0]},
        {"px": [16, 0], "src": [32, 16], "f": 1},
    ]);
    let picture = render_map(&read_project(&project)).unwrap();
    assert_eq!(picture.bounds(), PixelRect::new(0, 0, 96, 64));
    // Each pixel of the sheet has its own place as its red and green.
    let source_at = |x| picture.pixel(x, 2).to_be_bytes()[1..3].to_vec();
    assert_eq!(
        [source_at(7), source_at(8), source_at(16)],
        [[7, 0], [16, 0], [47, 16]]
    );
    assert_eq!(
        picture.pixel(8, 56),
        0,
        "values are hidden in a level with tiles"
    );
}

#[test]
fn ldtk_backgrounds_are_cropped_or_repeated() {
    let mut project = project(vec![level("A", [0, 0], HALL, vec![])]);
    project["levels"][0]["bgRelPath"] = json!("sheet.png");
    project["levels"][0]["__bgPos"] =
        json!({"topLeftPx": [4, 0], "scale": [2, 2], "cropRect": [10, 5, 20, 20]});
    let source_at = |project: &Json, x| {
        let picture = render_map(&read_project(project)).unwrap();
        picture.pixel(x, 0).to_be_bytes()[1..3].to_vec()
    };
    assert_eq!(source_at(&project, 8), [12, 5]);
    project["levels"][0]["bgPos"] = json!("Repeat");
    assert_eq!(source_at(&project, 70), [6, 0]);
}

#[test]
fn ldtk_levels_that_touch_are_joined() {
    let files = files().with("a.ldtk", journey().to_string());
    let bounds = |path| level::read(&files, Path::new(path)).unwrap().pixel_bounds();
    assert_eq!(bounds("a.ldtk"), PixelRect::new(-96, 32, 192, 64));
    assert_eq!(bounds("a.ldtk#east"), PixelRect::new(0, 0, 96, 64));
    assert_eq!(bounds("a.ldtk#East+"), bounds("a.ldtk"));

    let mut linear = journey();
    linear["worldLayout"] = json!("LinearVertical");
    assert_eq!(
        read_project(&linear).pixel_bounds(),
        PixelRect::new(0, 0, 96, 192)
    );
}

#[test]
fn ldtk_portals_arrive_at_the_named_entity_of_their_own_level() {
    let text = |name, value| field(name, "String", json!(value));
    let gate = |class| entity(class, [0, 2], vec![text("Name", "gate")]);
    let portal = entity(
        "Portal",
        [4, 2],
        vec![text("Level", " EAST "), text("To", "gate")],
    );
    let coin = entity("Coin", [2, 2], vec![text("Level", "hard")]);
    let map = read_project(&project(vec![
        level("West", [0, 0], HALL, vec![gate("Sign"), portal, coin]),
        level("East", [96, 0], HALL, vec![gate("Door")]),
    ]));
    let object = |class| map.object_of_class(class).unwrap();
    let arrival = Value::Object(object("door").id);
    assert_eq!(object("portal").properties.get("to"), Some(&arrival));
    assert_eq!(object("coin").properties.get("level"), Some(&"hard".into()));
}

#[test]
fn ldtk_worlds_are_kept_apart() {
    let mut project = project(vec![]);
    let world =
        |name, rows| json!({"identifier": name, "levels": [level("A", [0, 0], rows, vec![])]});
    project["worlds"] = json!([world("One", HALL), world("Two", &["##"])]);
    let files = files().with("a.ldtk", project.to_string());
    let width = |path| level::read(&files, Path::new(path)).unwrap().grid.size.x;
    assert_eq!([width("a.ldtk"), width("a.ldtk#Two.A")], [6, 2]);
}

#[test]
fn ldtk_external_levels_are_watched_and_named_in_errors() {
    let mut project = journey();
    let east = project["levels"][1].clone();
    project["levels"][1]["layerInstances"] = Json::Null;
    project["levels"][1]["externalRelPath"] = json!("a\\East.ldtkl");
    let with_east = |text: String| -> MemoryFiles { files().with("a/East.ldtkl", text) };

    let map = read(
        with_east(format!("\u{feff}{east}\r\n")),
        "a.ldtk",
        project.to_string(),
    );
    assert_eq!(map.objects_of_class("coin").count(), 1);
    assert!(map.dependencies.contains(&"a/East.ldtkl".into()));

    let broken = with_east("{\n\"pxWid\": -1}".into()).with("a.ldtk", project.to_string());
    let error = level::read(&broken, Path::new("a.ldtk")).unwrap_err();
    assert_eq!(
        error.to_string(),
        "a/East.ldtkl: line 2, column 12: a size cannot be -1"
    );
    assert!(level::read(&broken, Path::new("a.ldtk#Far")).is_ok());
}

#[test]
fn ldtk_mistakes_have_a_place_and_a_cause() {
    let layer = "/levels/0/layerInstances/1";
    for (pointer, value, expected) in [
        (
            "/jsonVersion".to_owned(),
            json!("0.7.2"),
            "line 2, column 24: LDtk 0.7.2 is too old",
        ),
        ("/levels".to_owned(), json!([]), "no levels"),
        (
            "/defs/layers/0/identifier".to_owned(),
            json!("a".repeat(1025)),
            "too many bytes in a name",
        ),
        (
            "/defs/layers".to_owned(),
            json!(vec![journey()["defs"]["layers"][0].clone(); 4097]),
            "too many layers",
        ),
        (
            "/levels/0/pxWid".to_owned(),
            json!(0),
            "level 'West': it needs a width",
        ),
        (
            "/levels/0/worldX".to_owned(),
            json!(i32::MIN),
            "too many pixels",
        ),
        (
            "/defs/layers/1/gridSize".to_owned(),
            json!(0),
            "tiles are 0x0",
        ),
        (
            format!("{layer}/intGridCsv"),
            json!([1]),
            "layer 'Collisions': it has 1 values, but 6x4 cells",
        ),
        (
            format!("{layer}/intGridCsv/7"),
            json!(99),
            "cell 1,1 has the value 99",
        ),
        (
            format!("{layer}/layerDefUid"),
            json!(99),
            "does not define this layer",
        ),
        (
            "/levels/0/fieldInstances/0/__type".to_owned(),
            json!("Int"),
            "field 'View': it must be a whole number",
        ),
    ] {
        let mut project = journey();
        *project.pointer_mut(&pointer).unwrap() = value;
        assert_contains(&error_of(&project), expected);
    }
}

#[test]
fn ldtk_extreme_numbers_never_panic() {
    fn number_pointers(json: &Json, pointer: String, found: &mut Vec<String>) {
        match json {
            Json::Number(_) => found.push(pointer),
            Json::Array(items) => {
                for (index, item) in items.iter().enumerate().take(2) {
                    number_pointers(item, format!("{pointer}/{index}"), found);
                }
            }
            Json::Object(members) => {
                for (key, member) in members {
                    number_pointers(member, format!("{pointer}/{key}"), found);
                }
            }
            _ => {}
        }
    }
    let mut project = journey();
    project["levels"][0]["layerInstances"][1]["gridTiles"] =
        json!([{"px": [3, 0], "src": [0, 0], "a": 1}]);
    let mut pointers = Vec::new();
    number_pointers(&project, String::new(), &mut pointers);
    let mut refused = 0;
    for pointer in pointers {
        for number in [0, -(1 << 24), 1 << 24, i32::MAX] {
            let mut changed = project.clone();
            *changed.pointer_mut(&pointer).unwrap() = json!(number);
            match try_read(files(), "a.ldtk", changed.to_string()) {
                Ok(map) => _ = import::plan(Arc::new(map), &Overrides::default()),
                Err(_) => refused += 1,
            }
        }
    }
    assert!(refused > 0);
}

#[test]
fn ldtk_projects_work_with_every_command() {
    let sandbox = Sandbox::new();
    sandbox.write("a.ldtk", journey().to_string());
    sandbox.write("sheet.png", png(64, 48));
    sandbox.write("right.keys", "0 down D\n5 up D");

    // Across the border, over the coin, through the portal and on to the goal.
    let end = sandbox.json(&arguments(
        "play a.ldtk --headless --json --input right.keys",
    ));
    assert_eq!((&end["outcome"], &end["coins"]), (&json!("won"), &json!(1)));
    let checked = sandbox.json(&arguments("check a.ldtk --json"));
    assert_eq!(checked["files"][0]["verdict"], "won");

    let west = sandbox.json(&arguments("inspect a.ldtk --level West --json"));
    assert_eq!(
        (&west["width"], &west["start"]["x"]),
        (&json!(6), &json!(24))
    );
    sandbox.succeeds(&arguments("convert a.ldtk west.tmx --level West"));
    let converted = sandbox.json(&arguments("inspect west.tmx --json"));
    for key in ["start", "solid_cells", "objects"] {
        assert_eq!(converted[key], west[key]);
    }

    assert_contains(
        &sandbox.fails(&arguments("a.ldtk --level Wesst --headless")),
        "did you mean 'West'",
    );
    assert_contains(
        &sandbox.fails(&arguments("inspect west.tmx --level West")),
        "no LDtk project",
    );
}
