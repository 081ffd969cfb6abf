//! Saving, undoing and throwing away what has been taught.

use super::*;

#[test]
fn a_click_makes_a_kind_solid_and_the_save_keeps_the_users_lines() {
    let sandbox = yard();
    assert!(!is_blocked(&mut play_level(&sandbox, LEVEL)));
    let own_lines = "\u{feff}# Mine\r\nbpm = 90  # slow\r\n";
    sandbox.write(SIDECAR, own_lines);
    let mut rig = teach(&sandbox);
    let quads_before = rig.frame.overlay.len();
    click(&mut rig, FIRST_POST);
    hover(&mut rig, vec2(200.0, 40.0));
    assert!(rig.frame.overlay.len() > quads_before);
    assert_eq!(sandbox.read_text(SIDECAR), own_lines);

    rig.press(&SAVE_FOR_MAP);
    let added = "\r\n[roles.tiles]\r\n\"art:1\" = \"solid\"\r\n";
    assert_eq!(sandbox.read_text(SIDECAR), format!("{own_lines}{added}"));
    assert!(is_blocked(&mut rig));
    assert!(is_blocked(&mut play_level(&sandbox, LEVEL)));
}

#[test]
fn the_folder_gets_what_maps_share_and_the_map_gets_its_start() {
    let sandbox = yard();
    sandbox.write(SIDECAR, "scale = 1.0 # mine\n");
    let mut rig = teach(&sandbox);
    rig.press(&[Key::DIGIT_9]);
    click(&mut rig, THING);
    rig.press(&[Key::DIGIT_0]);
    click(&mut rig, vec2(200.0, 184.0));
    click(&mut rig, OPEN_FLOOR);
    rig.press(&[Key::K, Key::K, Key::J, Key::H, Key::V, Key::V]);
    rig.press(&SAVE_FOR_FOLDER);

    let shared = "scale = 1.25\nview = \"side\"\n\n[roles.objects]\ndings = \"goal\"\n\n\
                  [hero]\njump_height = 70\n";
    assert_eq!(sandbox.read_text(FOLDER_SIDECAR), shared);
    let own = "scale = 1.25 # mine\nstart = [12, 10]\n";
    assert_eq!(sandbox.read_text(SIDECAR), own);
    assert_eq!(hero_x(&rig), 200.0);
    rig.hold(Key::D, 1.0);
    assert_eq!(rig.state()["outcome"], "won");
}

#[test]
fn undo_takes_back_a_click_and_then_a_save() {
    let sandbox = yard();
    let mut rig = teach(&sandbox);
    click(&mut rig, FIRST_POST);
    click(&mut rig, SECOND_POST);
    rig.press(&[Key::Z]);
    rig.press(&SAVE_FOR_MAP);
    assert!(!sandbox.read_text(SIDECAR).contains("art:2"));
    assert!(is_blocked(&mut rig));

    rig.press(&[Key::F5, Key::Z, Key::F5]);
    assert!(!sandbox.path(SIDECAR).exists());
    assert!(!is_blocked(&mut rig));
}

#[test]
fn undo_leaves_a_file_that_was_edited_after_the_save() {
    let sandbox = yard();
    let mut rig = teach(&sandbox);
    click(&mut rig, FIRST_POST);
    rig.press(&SAVE_FOR_MAP);
    let edited = sandbox.read_text(SIDECAR) + "# Mine\n";
    sandbox.write(SIDECAR, &edited);
    rig.press(&[Key::F5, Key::Z]);
    assert_eq!(sandbox.read_text(SIDECAR), edited);
}

#[test]
fn changes_that_are_thrown_away_leave_the_attempt_as_it_was() {
    let sandbox = yard();
    sandbox.write(SIDECAR, "goal = ['dings']");
    let mut rig = teach(&sandbox);
    click(&mut rig, FIRST_POST);
    rig.press(&[Key::ESCAPE, Key::UP, Key::RETURN]);
    assert_eq!(sandbox.read_text(SIDECAR), "goal = ['dings']");
    rig.hold(Key::D, 5.0);
    let records = rig.app.services.progress.records_of(LEVEL);
    assert!(records[0].record.time.is_some());
}

#[test]
fn a_broken_sidecar_is_left_alone_and_the_changes_are_kept_and_played_but_set_no_record() {
    let sandbox = yard();
    sandbox.write(SIDECAR, "view = side");
    let mut rig = teach(&sandbox);
    rig.press(&[Key::DIGIT_9]);
    click(&mut rig, THING);
    rig.press(&SAVE_FOR_MAP);
    assert_eq!(sandbox.read_text(SIDECAR), "view = side");
    assert_contains(&sandbox.read_text("unsaved/yard.tmx.toml"), "dings");

    rig.press(&[Key::RETURN, Key::R]);
    rig.hold(Key::D, 5.0);
    assert_eq!(rig.state()["outcome"], "won");
    assert!(rig.app.services.progress.records_of(LEVEL).is_empty());
}

#[test]
fn changes_that_could_not_be_written_can_be_saved_later() {
    let sandbox = yard();
    sandbox.write("unsaved/yard.tmx.toml", "# Of another day");
    let mut rig = teach(&sandbox);
    click(&mut rig, FIRST_POST);
    fs::create_dir(sandbox.path(SIDECAR)).unwrap();
    rig.press(&SAVE_FOR_MAP);
    rig.press(&[Key::RETURN]);
    assert_contains(&sandbox.read_text("unsaved/2-yard.tmx.toml"), "art:1");
    fs::remove_dir(sandbox.path(SIDECAR)).unwrap();
    rig.press(&[Key::F5]);
    rig.press(&SAVE_FOR_MAP);
    assert_contains(&sandbox.read_text(SIDECAR), "art:1");
}

#[test]
fn closing_the_window_asks_first_and_loses_nothing_the_second_time() {
    let sandbox = yard();
    let mut rig = teach(&sandbox);
    click(&mut rig, FIRST_POST);
    send(&mut rig, [InputEvent::Quit]);
    assert!(!rig.app.is_over());
    rig.press(&[Key::RETURN]);
    assert!(rig.app.is_over());
    assert_contains(&sandbox.read_text(SIDECAR), "art:1");

    let mut rig = teach(&sandbox);
    click(&mut rig, SECOND_POST);
    send(&mut rig, [InputEvent::Quit, InputEvent::Quit]);
    assert!(rig.app.is_over());
    assert_contains(&sandbox.read_text("unsaved/yard.tmx.toml"), "art:2");
}

#[test]
fn a_recording_that_teaching_has_spoilt_is_refused_until_a_restart() {
    let sandbox = yard();
    let mut rig = record_level(&sandbox, LEVEL);
    rig.hold(Key::D, 1.5);
    rig.press(&[Key::F5]);
    click(&mut rig, FIRST_POST);
    rig.press(&SAVE_FOR_MAP);
    assert!(rig.app.check_recording().is_err());
    rig.press(&[Key::R, Key::R]);
    assert!(is_blocked(&mut rig));
    rig.app.check_recording().unwrap();
    let keys = rig.app.report().unwrap().keys;
    assert!(keys.iter().all(|event| event.key != Key::F5));
}
