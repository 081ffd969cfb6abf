//! The view and the jumps, as keys set them and as clicks keep them.

use super::*;

#[test]
fn a_click_keeps_the_view_until_a_key_flips_it() {
    let sandbox = foreign_yard(&[&floor("collision")]);
    let view = || sandbox.json(&["inspect", LEVEL, "--json"])["view"].clone();
    assert_eq!(view(), "side");
    let mut rig = teach(&sandbox);
    rig.press(&[Key::DIGIT_2]);
    click(&mut rig, middle_of(5, 11));
    rig.press(&SAVE_FOR_MAP);
    assert_contains(&sandbox.read_text(SIDECAR), "view = \"side\"");

    rig.press(&[Key::F5, Key::Z]);
    assert!(!sandbox.path(SIDECAR).exists());
    rig.press(&[Key::DIGIT_2]);
    click(&mut rig, middle_of(5, 11));
    rig.press(&[Key::V]);
    rig.press(&SAVE_FOR_FOLDER);
    assert_eq!(view(), "top");
}

#[test]
fn a_click_keeps_the_jump_and_says_what_the_level_would_need() {
    let wall = layer(2, "zwei", |x, y| 2 * u32::from(x == 9 && y >= 6));
    let sandbox = foreign_yard(&[&floor("ground"), &wall, FINISH]);
    sandbox.write(SIDECAR, "view = 'side'\n");
    let mut rig = teach(&sandbox);
    click(&mut rig, middle_of(9, 8));
    assert!(has_notice(&rig, "seems to need 5.4 tiles"));
    rig.press(&SAVE_FOR_MAP);
    assert_contains(&sandbox.read_text(SIDECAR), "jump_height = 54");
}

#[test]
fn extra_jumps_get_to_a_goal_that_is_shown_as_out_of_reach() {
    let wall = layer(2, "wall", |x, y| 2 * u32::from(x == 9 && y >= 6));
    let sandbox = foreign_yard(&[&floor("ground"), &wall, FINISH]);
    sandbox.write(SIDECAR, "view = 'side'\n[hero]\njump_height = 54\n");
    assert_eq!(missed_spawns(&sandbox), [0]);
    let mut rig = teach(&sandbox);
    let is_warning = |rig: &Rig| {
        rig.frame
            .overlay
            .quads()
            .iter()
            .any(|quad| quad.color == colors::BAD)
    };
    assert!(is_warning(&rig));
    rig.press(&[Key::L, Key::L]);
    rig.press(&SAVE_FOR_MAP);
    assert_contains(
        &sandbox.read_text(SIDECAR),
        "air_jumps = 0\nwall_jump = true",
    );
    assert!(missed_spawns(&sandbox).is_empty());
    rig.press(&[Key::F5]);
    assert!(!is_warning(&rig));
}

#[test]
fn a_jump_that_is_saved_for_the_folder_leaves_guessed_extra_jumps_to_its_map() {
    // No plain jump of so small a hero gets over the wall.
    let walls = layer(2, "wall", |x, y| 2 * u32::from(x == 9 && y >= 1));
    let sandbox = foreign_yard(&[&floor("ground"), &walls, FINISH]);
    sandbox.write(SIDECAR, "scale = 0.5\n");
    sandbox.write(FOLDER_SIDECAR, "view = 'side'\n");
    let mut rig = teach(&sandbox);
    rig.press(&[Key::K]);
    rig.press(&SAVE_FOR_FOLDER);
    assert_contains(&sandbox.read_text(FOLDER_SIDECAR), "jump_height");
    assert!(!sandbox.read_text(FOLDER_SIDECAR).contains("wall_jump"));
    assert_contains(&sandbox.read_text(SIDECAR), "wall_jump = true");
}

#[test]
fn a_huge_jump_goes_with_the_wall_that_it_was_guessed_for() {
    let wall = layer(2, "ground 2", |x, y| 2 * u32::from(x == 9 && y >= 2));
    let sandbox = foreign_yard(&[&floor("ground"), &wall, FINISH]);
    sandbox.write(SIDECAR, "view = 'side'\n");
    let mut rig = teach(&sandbox);
    rig.press(&[Key::DIGIT_2]);
    click(&mut rig, middle_of(9, 8));
    assert!(has_notice(&rig, "The jump is now 3.4 tiles"));
    rig.press(&SAVE_FOR_MAP);
    assert!(!sandbox.read_text(SIDECAR).contains("jump_height"));
}
