//! What a designer says wins over every guess.

use std::sync::Arc;

use tilebeat::formats::{MemoryFiles, level};
use tilebeat::game::View;
use tilebeat::game::plan::{LevelPlan, Overrides};
use tilebeat::import;
use tilebeat::model::map::Map;
use tilebeat::physics::Surface;

use super::drawn::{classes, mentions, plan, start_cell, surface};

/// A floor in `walls`, tiles 2 and 3 in `rocks`, and an object.
pub fn read(
    properties: &str,
    sidecar: impl Into<Vec<u8>>,
    shared: &str,
) -> tilebeat::base::Result<Map> {
    let tmx = format!(
        r#"<map orientation="orthogonal" width="4" height="3" tilewidth="16" tileheight="16">
            <properties>{properties}</properties>
            <tileset firstgid="1" name="art" tilewidth="16" tileheight="16"><tile id="0"/><tile id="1"/><tile id="2"/></tileset>
            <layer name="walls" width="4" height="3"><data encoding="csv">0,0,0,0, 0,0,0,0, 1,1,1,1</data></layer>
            <layer name="rubble" width="4" height="3"><data encoding="csv">2,3,0,0, 0,0,0,0, 0,0,0,0</data></layer>
            <objectgroup name="things"><object id="1" name="gate" type="acorn" x="48" y="16" width="16" height="16"/></objectgroup>
        </map>"#
    );
    let files = MemoryFiles::default()
        .with("maps/a.tmx", tmx)
        .with("maps/a.tmx.toml", sidecar)
        .with("maps/tilebeat.toml", shared);
    level::read(&files, "maps/a.tmx".as_ref())
}

fn with_sidecar(sidecar: &str) -> LevelPlan {
    plan(read("", sidecar, "").unwrap())
}

#[test]
fn command_line_then_sidecar_then_folder_then_map_property() {
    let side = r#"<property name="view" value="side"/>"#;
    let view = |sidecar: &str, shared, asked| {
        import::plan(
            Arc::new(read(side, sidecar, shared).unwrap()),
            &Overrides {
                view: asked,
                start: None,
            },
        )
        .view
    };
    assert_eq!(view("", "", None), View::Side);
    assert_eq!(view("", "view = 'top'", None), View::Top);
    assert_eq!(view("view = 'side'", "view = 'top'", None), View::Side);
    assert_eq!(view("view = 'side'", "", Some(View::Top)), View::Top);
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
    for (sidecar, solid_cells) in cases {
        assert_eq!(
            with_sidecar(&format!("view = 'top'\n{sidecar}")).solid_cells(),
            solid_cells,
            "{sidecar}"
        );
    }
    let as_property = read(
        r#"<property name="solid" value="rubble, walls"/>"#,
        "view = 'top'",
        "",
    )
    .unwrap();
    assert_eq!(plan(as_property).solid_cells(), 6);
}

#[test]
fn lists_take_tile_ids_and_classes() {
    let plan = with_sidecar("view = 'side'\nladder = [1]\nhazard = ['art:2-9']\ncoin = ['acorn']");
    assert_eq!(
        (surface(&plan, 0, 0), surface(&plan, 1, 0), classes(&plan)),
        (Surface::LADDER, Surface::HAZARD, vec!["coin"])
    );
    assert_eq!(
        (
            classes(&with_sidecar("exit = ['gate']")),
            &plan.diagnostics[..]
        ),
        (vec!["goal"], &[][..])
    );
}

#[test]
fn the_start_is_a_cell_or_an_objects_name() {
    assert_eq!(
        ["start = [2, 1]", "start = '2,1'", "start = 'gate'"]
            .map(|sidecar| start_cell(&with_sidecar(sidecar))),
        [(2, 1), (2, 1), (3, 1)]
    );
}

#[test]
fn the_line_that_a_guess_offers_does_change_it() {
    let guessed = with_sidecar("");
    for guess in guessed
        .guesses
        .iter()
        .filter(|guess| !guess.change.is_empty())
    {
        let changed = with_sidecar(&guess.change);
        assert!(
            changed.diagnostics.is_empty() && !changed.guesses.contains(guess),
            "{guess}: {:?}",
            changed.diagnostics
        );
    }
    assert_eq!(guessed.guesses.len(), 3);
}

#[test]
fn a_folders_sidecar_may_name_what_this_map_lacks() {
    let plan = plan(read("", "view = 'top'", "solid = ['Collision']\nstart = 'door'").unwrap());
    assert_eq!((plan.solid_cells(), &plan.diagnostics[..]), (4, &[][..]));
}

#[test]
fn other_games_properties_are_left_alone_but_a_slip_is_not() {
    let theirs = r#"<property name="music" value="town_theme"/><property name="background" value="night"/><property name="author" value="x"/>"#;
    assert_eq!(plan(read(theirs, "", "").unwrap()).diagnostics, []);
    let slip = plan(read(r#"<property name="veiw" value="side"/>"#, "", "").unwrap());
    assert!(mentions(
        &slip.diagnostics,
        &["map property 'veiw'", "did you mean 'view'"]
    ));
}

#[test]
fn a_sidecar_reads_the_same_however_it_was_saved() {
    let clean = with_sidecar("view = \"top\"\nsolid = [\"rubble\"]\n");
    for saved in [
        "\u{feff}view = \"top\"\r\nsolid = [\"rubble\",]\r\n",
        "\n# mine\nView = 'Top-Down'\n\nSOLID = ' rubble '",
    ] {
        let plan = with_sidecar(saved);
        assert_eq!(
            (plan.view, plan.solid_cells(), &plan.diagnostics),
            (clean.view, 2, &clean.diagnostics),
            "{saved:?}"
        );
    }
}
