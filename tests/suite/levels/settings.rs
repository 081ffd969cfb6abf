//! What a designer says wins over every guess.

use std::sync::Arc;

use tilebeat::formats::{MemoryFiles, level};
use tilebeat::game::View;
use tilebeat::game::plan::{LevelPlan, Overrides};
use tilebeat::import;
use tilebeat::physics::Surface;

use super::drawn::{assert_mentions, classes, start_cell, surface};

/// Every place in which a level's settings can be made.
#[derive(Default)]
struct Setup<'a> {
    command_line_view: Option<View>,
    sidecar: &'a str,
    folder_sidecar: &'a str,
    /// As TMX.
    map_properties: &'a str,
}

impl Setup<'_> {
    /// Plans a map with a floor in `walls`, two tiles in `rubble` and one object.
    fn plan(&self) -> LevelPlan {
        let properties = self.map_properties;
        let tmx = format!(
            r#"<map orientation="orthogonal" width="4" height="3" tilewidth="16" tileheight="16">
                <properties>{properties}</properties>
                <tileset firstgid="1" name="art" tilewidth="16" tileheight="16">
                    <tile id="0"/><tile id="1"/><tile id="2"/>
                </tileset>
                <layer name="walls" width="4" height="3"><data encoding="csv">
                    0,0,0,0,
                    0,0,0,0,
                    1,1,1,1
                </data></layer>
                <layer name="rubble" width="4" height="3"><data encoding="csv">
                    2,3,0,0,
                    0,0,0,0,
                    0,0,0,0
                </data></layer>
                <objectgroup name="things">
                    <object id="1" name="gate" type="acorn" x="48" y="16" width="16" height="16"/>
                </objectgroup>
            </map>"#
        );
        let files = MemoryFiles::default()
            .with("maps/a.tmx", tmx)
            .with("maps/a.tmx.toml", self.sidecar)
            .with("maps/tilebeat.toml", self.folder_sidecar);
        let map = level::read(&files, "maps/a.tmx".as_ref()).unwrap();
        let overrides = Overrides {
            view: self.command_line_view,
            ..Overrides::default()
        };
        import::plan(Arc::new(map), &overrides)
    }
}

pub fn plan_with_sidecar(sidecar: &str) -> LevelPlan {
    let setup = Setup {
        sidecar,
        ..Setup::default()
    };
    setup.plan()
}

fn plan_with_properties(map_properties: &str) -> LevelPlan {
    let setup = Setup {
        map_properties,
        ..Setup::default()
    };
    setup.plan()
}

#[test]
fn the_command_line_wins_and_then_the_sidecar_the_folder_and_the_map() {
    let mut setup = Setup {
        map_properties: r#"<property name="view" value="side"/>"#,
        ..Setup::default()
    };
    assert_eq!(setup.plan().view, View::Side);
    setup.folder_sidecar = "view = 'top'";
    assert_eq!(setup.plan().view, View::Top);
    setup.sidecar = "view = 'side'";
    assert_eq!(setup.plan().view, View::Side);
    setup.folder_sidecar = "";
    setup.command_line_view = Some(View::Top);
    assert_eq!(setup.plan().view, View::Top);
}

#[test]
fn a_list_replaces_the_guesses_for_its_role() {
    let cases = [
        ("", 4),
        ("solid = ['Rubble']", 2),
        ("solid = ['rubble', 'walls']", 6),
        ("solid = []", 0),
        ("ignore = 'walls'", 0),
        ("solid = ['acorn']", 1),
    ];
    for (line, solid_cells) in cases {
        let plan = plan_with_sidecar(&format!("view = 'top'\n{line}"));
        assert_eq!(plan.solid_cells(), solid_cells, "{line}");
    }
}

#[test]
fn a_list_in_a_map_property_is_text_with_commas() {
    let setup = Setup {
        sidecar: "view = 'top'",
        map_properties: r#"<property name="solid" value="rubble, walls"/>"#,
        ..Setup::default()
    };
    assert_eq!(setup.plan().solid_cells(), 6);
}

#[test]
fn lists_take_tile_ids_and_classes() {
    let plan = plan_with_sidecar(
        "view = 'side'
         ladder = [1]
         hazard = ['art:2-9']
         coin = ['acorn']",
    );
    assert_eq!(surface(&plan, 0, 0), Surface::LADDER);
    assert_eq!(surface(&plan, 1, 0), Surface::HAZARD);
    assert_eq!(classes(&plan), ["coin"]);
    assert_eq!(plan.diagnostics, []);
}

#[test]
fn exit_is_another_key_for_goal() {
    assert_eq!(classes(&plan_with_sidecar("exit = ['gate']")), ["goal"]);
}

#[test]
fn the_start_is_a_cell_or_an_objects_name() {
    assert_eq!(start_cell(&plan_with_sidecar("start = [2, 1]")), (2, 1));
    assert_eq!(start_cell(&plan_with_sidecar("start = '2,1'")), (2, 1));
    assert_eq!(start_cell(&plan_with_sidecar("start = 'gate'")), (3, 1));
}

#[test]
fn the_line_that_a_guess_offers_does_change_it() {
    let guesses = plan_with_sidecar("").guesses;
    assert_eq!(guesses.len(), 3);
    for guess in &guesses {
        let changed = plan_with_sidecar(&guess.change);
        assert_eq!(changed.diagnostics, [], "{guess}");
        assert!(!changed.guesses.contains(guess), "{guess}");
    }
}

#[test]
fn a_folders_sidecar_may_name_what_this_map_lacks() {
    let setup = Setup {
        sidecar: "view = 'top'",
        folder_sidecar: "solid = ['Collision']\nstart = 'door'",
        ..Setup::default()
    };
    let plan = setup.plan();
    assert_eq!(plan.solid_cells(), 4);
    assert_eq!(plan.diagnostics, []);
}

#[test]
fn other_games_map_properties_are_left_alone() {
    let plan = plan_with_properties(
        r#"<property name="music" value="town_theme"/>
           <property name="background" value="night"/>
           <property name="author" value="x"/>"#,
    );
    assert_eq!(plan.diagnostics, []);
}

#[test]
fn a_misspelt_map_property_is_reported() {
    let plan = plan_with_properties(r#"<property name="veiw" value="side"/>"#);
    let words = ["map property 'veiw'", "did you mean 'view'"];
    assert_mentions(&plan.diagnostics, &words);
}

#[test]
fn a_sidecar_reads_the_same_however_it_was_saved() {
    let clean = plan_with_sidecar("view = \"top\"\nsolid = [\"rubble\"]\n");
    let from_windows = "\u{feff}view = \"top\"\r\nsolid = [\"rubble\",]\r\n";
    let loosely_typed = "\n# mine\nView = 'Top-Down'\n\nSOLID = ' rubble '";
    for sidecar in [from_windows, loosely_typed] {
        let plan = plan_with_sidecar(sidecar);
        assert_eq!(plan.view, clean.view, "{sidecar:?}");
        assert_eq!(plan.solid_cells(), 2, "{sidecar:?}");
        assert_eq!(plan.diagnostics, clean.diagnostics, "{sidecar:?}");
    }
}
