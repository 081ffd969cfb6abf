//! What the story's stops grant, and the pages that are hidden in levels: in play, in recordings and in `check`.

use serde_json::json;
use tilebeat::game::app::PlayOptions;
use tilebeat::model::input::Key;

use super::carried_flags::{check, door, open_level, verdicts, wins_level};
use super::{goal, object, write_corridor};
use crate::suite::support::{Sandbox, assert_contains};

const GAME: &str = "
title = 'Trip'
id = 'trip'
levels = [
    { path = 'maps/1.tmx', world = 'Old Town' },
    { path = 'maps/2.tmx', world = 'Old Town', voice = 'bass', grants = 'lantern' },
    { path = 'maps/3.tmx', when = 'old_town_pages >= 2' },
    'maps/4.tmx',
]";

fn page(x: u32, properties: &[(&str, &str)]) -> String {
    object("page", "", x, properties)
}

/// The second page of level 1 is there only with the lantern that level 2 grants. Level 4 needs that level's voice.
pub(super) fn game_with_pages(more_keys: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    let pages = [page(80, &[]), page(120, &[("when", "lantern")]), goal(224)];
    write_corridor(&sandbox, "trip/maps/1.tmx", &pages);
    write_corridor(
        &sandbox,
        "trip/maps/2.tmx",
        &[super::coin(96), super::coin(112), goal(224)],
    );
    write_corridor(&sandbox, "trip/maps/3.tmx", &[goal(224)]);
    write_corridor(&sandbox, "trip/maps/4.tmx", &[door("bass"), goal(224)]);
    sandbox.write("trip/game.toml", format!("{GAME}\n{more_keys}"));
    sandbox
}

fn saved_pages(sandbox: &Sandbox) -> Vec<u8> {
    let rig = open_level(sandbox, 1, PlayOptions::default());
    rig.app.services.progress.pages_of("maps/1.tmx").into()
}

#[test]
fn a_page_is_kept_without_a_win_and_a_later_grant_brings_another() {
    let sandbox = game_with_pages("");
    let mut rig = open_level(&sandbox, 1, PlayOptions::default());
    rig.hold(Key::D, 1.2);
    assert_eq!(rig.state()["outcome"], "playing");
    drop(rig);
    assert_eq!(saved_pages(&sandbox), [1]);

    assert!(wins_level(&sandbox, 2));
    let mut rig = open_level(&sandbox, 1, PlayOptions::default());
    rig.hold(Key::D, 1.2);
    drop(rig);
    assert_eq!(saved_pages(&sandbox), [1, 2]);
}

#[test]
fn a_play_with_given_flags_saves_nothing() {
    let sandbox = game_with_pages("");
    let options = PlayOptions {
        flags: Some("all".parse().unwrap()),
        ..PlayOptions::default()
    };
    let mut rig = open_level(&sandbox, 1, options);
    rig.hold(Key::D, 5.0);
    assert_eq!(rig.state()["pages"], json!([1, 2]));
    assert_eq!(*rig.app.services.progress, Default::default());
}

#[test]
fn a_level_has_what_the_stops_before_it_grant_whatever_is_saved() {
    assert!(wins_level(&game_with_pages(""), 4));
}

#[test]
fn check_wins_each_level_and_reaches_each_page() {
    let sandbox = game_with_pages("");
    let report = check(&sandbox, "trip");
    assert_eq!(verdicts(&report), ["won"; 4]);
    assert_eq!(report["findings"], json!([]));
    assert_contains(&report.to_string(), r#""pages_reached":[1,2]"#);

    let level = "trip/maps/1.tmx";
    sandbox.succeeds(&["check", level, "--page", "2", "--solution", "page.keys"]);
    assert!(sandbox.read_text("page.keys").starts_with("flags all"));
    let state = sandbox.json(&[level, "--input", "page.keys", "--headless", "--json"]);
    assert!(state["pages"].as_array().unwrap().contains(&json!(2)));
}

#[test]
fn check_names_a_page_that_it_cannot_reach() {
    let sandbox = game_with_pages("");
    let in_the_sky = page(120, &[]).replace(r#"y="160""#, r#"y="0""#);
    write_corridor(&sandbox, "trip/maps/3.tmx", &[in_the_sky, goal(224)]);
    let report = check(&sandbox, "trip/maps/3.tmx");
    assert_contains(&report["findings"].to_string(), "no way to page 1");
}

#[test]
fn mistakes_in_stops_and_in_the_shop_are_named() {
    for (right, wrong, message) in [
        ("old_town_pages", "old_twn_pages", "old_town_pages"),
        (">= 2", ">=", "'when' cannot be read"),
        ("'lantern'", "'lantern +'", "'grants' cannot be read"),
        ("voice = 'bass'", "run = true", "only a song"),
        (
            "world = 'Old Town' }",
            "when = 'bass' }",
            "cannot begin with",
        ),
        (
            "id = 'trip'",
            "shop = [{ title = 'Hat' }]",
            "world_map = true",
        ),
        (
            "id = 'trip'",
            "world_map = true\nshop = [{ title = 'Hat' }]",
            "needs a title, a price",
        ),
    ] {
        let sandbox = game_with_pages("");
        sandbox.write("trip/game.toml", GAME.replace(right, wrong));
        assert_contains(&check(&sandbox, "trip")["findings"].to_string(), message);
    }
}
