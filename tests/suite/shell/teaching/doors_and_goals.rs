//! Making doors and goals, and taking them away.

use super::*;

#[test]
fn an_object_becomes_a_door_to_the_map_that_is_chosen() {
    let sandbox = yard();
    write_corridor(&sandbox, "maps/Next Room.tmx", &[]);
    let mut rig = teach(&sandbox);
    rig.press(&[Key::T]);
    click(&mut rig, THING);
    rig.press(&[Key::RETURN]);
    rig.press(&SAVE_FOR_MAP);
    assert_contains(&sandbox.read_text(SIDECAR), "\"#2\" = \"to_next_room\"");
    assert_contains(&sandbox.read_text(SIDECAR), "to = \"from:yard/0\"");
    rig.hold(Key::D, 2.5);
    assert_contains(rig.state()["level"].as_str().unwrap(), "Next Room.tmx");
}

#[test]
fn a_goal_can_be_put_where_the_map_has_nothing() {
    let sandbox = yard();
    let mut rig = teach(&sandbox);
    rig.press(&[Key::E]);
    click(&mut rig, OPEN_FLOOR);
    rig.press(&SAVE_FOR_FOLDER);
    assert_eq!(sandbox.read_text(SIDECAR), "goal_at = [12, 10]\n");
    assert_contains(&sandbox.succeeds(&["check", LEVEL]), "can be won");
}

#[test]
fn a_door_leads_to_a_place_in_its_map_whatever_its_own_game_says() {
    let warp = r#"<objectgroup id="8"><object id="2" name="zork" x="96" y="160" width="16" height="16">
        <properties><property name="to" value="21"/></properties></object></objectgroup>"#;
    let sandbox = foreign_yard(&[&floor("ground"), warp]);
    sandbox.write(SIDECAR, "view = 'side'\n");
    let mut rig = teach(&sandbox);
    rig.press(&[Key::T]);
    click(&mut rig, FIRST_POST);
    rig.type_text("a place");
    rig.press(&[Key::RETURN]);
    // The floor is refused, and the question stands.
    click(&mut rig, middle_of(17, 11));
    click(&mut rig, middle_of(17, 10));
    rig.press(&SAVE_FOR_MAP);
    assert_contains(&sandbox.read_text(SIDECAR), "to = \"17,10\"");
    rig.hold(Key::D, 0.7);
    assert!(hero_x(&rig) >= 280.0);
}

#[test]
fn a_wrong_goal_can_be_taken_away_from_the_results_of_its_win() {
    let sandbox = foreign_yard(&[&floor("ground"), FINISH]);
    sandbox.write(SIDECAR, "view = 'side'\n");
    let mut rig = play_level(&sandbox, LEVEL);
    rig.hold(Key::D, 3.0);
    rig.wait(3.0);
    assert_eq!(rig.state()["outcome"], "won");
    rig.press(&[Key::F5, Key::DIGIT_2]);
    click(&mut rig, middle_of(18, 10));
    rig.press(&SAVE_FOR_MAP);
    rig.hold(Key::D, 3.0);
    assert_eq!(rig.state()["outcome"], "playing");
    assert!(hero_x(&rig) > 288.0);
}

#[test]
fn after_a_win_the_map_that_is_taught_is_the_one_with_the_goal() {
    let sandbox = foreign_yard(&[&floor("ground"), FINISH]);
    fs::copy(sandbox.path(LEVEL), sandbox.path("maps/far.tmx")).unwrap();
    let door = "[roles.cells]\n'4,10' = 'on'\n[classes.on]\nbase = 'portal'\nmap = 'far.tmx'\n";
    sandbox.write(SIDECAR, door);
    sandbox.write(FOLDER_SIDECAR, "view = 'side'\n");
    let mut rig = play_level(&sandbox, LEVEL);
    rig.hold(Key::D, 5.0);
    rig.wait(3.0);
    assert_eq!(rig.state()["outcome"], "won");
    rig.press(&[Key::F5, Key::P]);
    rig.press(&SAVE_FOR_MAP);
    assert_eq!(
        sandbox.read_text("maps/far.tmx.toml"),
        "pixel_collision = true\n"
    );
    assert_eq!(rig.state()["outcome"], "playing");
}

#[test]
fn only_art_takes_away_a_goal_that_was_guessed_or_placed() {
    let sandbox = foreign_yard(&[&floor("ground")]);
    let first = "maps/level1.tmx";
    sandbox.write(first, sandbox.read_text(LEVEL));
    sandbox.write("maps/level2.tmx", sandbox.read_text(LEVEL));
    let has_goal = || sandbox.succeeds(&["inspect", first]).contains("goal: 1");
    let mut rig = play_level(&sandbox, first);
    assert!(has_goal());
    rig.press(&[Key::F5, Key::DIGIT_2]);
    click(&mut rig, middle_of(19, 8));
    rig.press(&SAVE_FOR_FOLDER);
    assert_eq!(sandbox.read_text("maps/level1.tmx.toml"), "goal = []\n");
    assert!(!has_goal());

    for (key, is_left) in [(Key::E, true), (Key::DIGIT_2, false)] {
        rig.press(&[Key::F5, key]);
        click(&mut rig, OPEN_FLOOR);
        rig.press(&SAVE_FOR_MAP);
        assert_eq!(has_goal(), is_left);
    }
}

#[test]
fn typing_narrows_the_list_of_maps() {
    let sandbox = yard();
    for name in ["attic", "backstairs", "Stairs"] {
        write_corridor(&sandbox, &format!("maps/{name}.tmx"), &[]);
    }
    let mut rig = teach(&sandbox);
    rig.press(&[Key::T]);
    click(&mut rig, THING);
    rig.type_text("staq");
    rig.press(&[Key::RETURN, Key::BACKSPACE, Key::RETURN]);
    rig.press(&SAVE_FOR_MAP);
    assert_contains(&sandbox.read_text(SIDECAR), "map = \"Stairs.tmx\"");
}

#[test]
fn a_cell_becomes_a_door_and_only_art_takes_it_away() {
    let sandbox = yard();
    write_corridor(&sandbox, "maps/Next Room.tmx", &[]);
    let mut rig = teach(&sandbox);
    rig.press(&[Key::T]);
    click(&mut rig, FIRST_POST);
    rig.press(&[Key::RETURN]);
    rig.press(&SAVE_FOR_MAP);
    assert_contains(&sandbox.read_text(SIDECAR), "\"6,10\" = \"to_next_room\"");
    rig.hold(Key::D, 1.0);
    assert_contains(rig.state()["level"].as_str().unwrap(), "Next Room.tmx");

    let mut rig = teach(&sandbox);
    rig.press(&[Key::DIGIT_2]);
    click(&mut rig, FIRST_POST);
    rig.press(&SAVE_FOR_MAP);
    rig.hold(Key::D, 1.0);
    assert_contains(rig.state()["level"].as_str().unwrap(), "yard.tmx");
}
