//! What a click or a drag picks, and the role that it gets.

use super::*;

#[test]
fn a_box_marks_every_kind_in_its_own_layer_and_tab_picks_the_layer() {
    let sandbox = yard();
    let mut rig = teach(&sandbox);
    rig.press(&[Key::DIGIT_4]);
    drag(&mut rig, FIRST_POST, SECOND_POST + vec2(0.0, 16.0));
    hover(&mut rig, FIRST_POST);
    rig.press(&[Key::TAB, Key::DIGIT_3]);
    click(&mut rig, FIRST_POST);
    rig.press(&SAVE_FOR_MAP);
    let expected = "[roles.tiles]\n\"art:1\" = \"hazard\"\n\"art:2\" = \"hazard\"\n\n\
                    [roles.layers]\nzwei = \"one_way\"\n";
    assert_eq!(sandbox.read_text(SIDECAR), expected);
}

#[test]
fn every_role_on_offer_is_one_that_a_sidecar_accepts() {
    let sandbox = yard();
    let digits = (Key::DIGIT_1.0..=Key::DIGIT_9.0).map(|code| vec![Key(code)]);
    let listed = (0..18).map(|row| [&[Key::O], &vec![Key::DOWN; row][..], &[Key::RETURN]].concat());
    let mut rig = play_level(&sandbox, LEVEL);
    let mut texts = Vec::new();
    for keys in digits.chain(listed) {
        for key in [Key::F5].into_iter().chain(keys) {
            rig.send_key(key, true);
            rig.send_key(key, false);
        }
        rig.wait(1.0);
        click(&mut rig, THING);
        rig.press(&SAVE_FOR_MAP);
        assert_eq!(rig.app.services.diagnostics, []);
        let text = sandbox.read_text(SIDECAR);
        assert!(!texts.contains(&text), "{text}");
        texts.push(text);
    }
}

#[test]
fn the_story_cannot_be_taught() {
    let sandbox = Sandbox::new();
    let mut rig = Rig::new(&sandbox, title::scene);
    rig.press(&[Key::RETURN, Key::RETURN, Key::RETURN]);
    rig.wait(1.0);
    let x_before = hero_x(&rig);
    rig.press(&[Key::F5]);
    rig.hold(Key::D, 0.5);
    assert!(hero_x(&rig) > x_before);
}

#[test]
fn what_a_resting_pointer_is_on_is_lit_from_the_first() {
    let sandbox = yard();
    let mut rig = play_level(&sandbox, LEVEL);
    hover(&mut rig, FIRST_POST);
    rig.press(&[Key::F5, Key::TAB]);
    click(&mut rig, FIRST_POST);
    rig.press(&SAVE_FOR_MAP);
    assert_contains(&sandbox.read_text(SIDECAR), "zwei = \"solid\"");
}

#[test]
fn only_art_takes_what_blocks_from_behind_art_and_tells_of_the_next_guess() {
    let other = layer(2, "zwei", |_, y| 2 * u32::from(y == 11));
    let sandbox = foreign_yard(&[&floor("ground"), &other]);
    sandbox.write(SIDECAR, "view = 'side'\n");
    let mut rig = teach(&sandbox);
    rig.press(&[Key::DIGIT_2]);
    hover(&mut rig, middle_of(5, 11));
    rig.press(&[Key::TAB]);
    click(&mut rig, middle_of(5, 11));
    assert!(has_notice(&rig, "Now Solid: layer 'zwei'"));
    assert!(!has_notice(&rig, "ground"));
    rig.press(&SAVE_FOR_MAP);
    assert_contains(&sandbox.read_text(SIDECAR), "ground = \"ignore\"");
}

#[test]
fn layers_that_share_a_name_are_taught_apart_and_for_one_map() {
    let posts = layer(7, "Ground", |x, y| 2 * u32::from(x == 6 && y == 10));
    let sandbox = foreign_yard(&[&floor("ground"), &posts]);
    sandbox.write(FOLDER_SIDECAR, "view = 'side'\n");
    assert!(is_blocked(&mut play_level(&sandbox, LEVEL)));
    let mut rig = teach(&sandbox);
    rig.press(&[Key::DIGIT_2]);
    hover(&mut rig, FIRST_POST);
    rig.press(&[Key::TAB]);
    click(&mut rig, FIRST_POST);
    rig.press(&SAVE_FOR_FOLDER);
    assert_eq!(
        sandbox.read_text(SIDECAR),
        "[roles.layers]\n\"#7\" = \"ignore\"\n"
    );
    assert!(!is_blocked(&mut rig));
    let on_the_floor = sandbox.succeeds(&["inspect", LEVEL, "--at", "8,184"]);
    assert_contains(&on_the_floor, "at 8,184: solid");
}

#[test]
fn shift_marks_empty_cells_and_only_art_frees_them() {
    let sandbox = yard();
    let mut rig = teach(&sandbox);
    rig.send_key(Key::LEFT_SHIFT, true);
    drag(&mut rig, middle_of(7, 10), middle_of(6, 3));
    rig.press(&[Key::DIGIT_7]);
    click(&mut rig, OPEN_FLOOR);
    rig.send_key(Key::LEFT_SHIFT, false);
    rig.press(&SAVE_FOR_FOLDER);
    assert_eq!(
        sandbox.read_text(SIDECAR),
        "[roles.cells]\n\"6,3-7,10\" = \"solid\"\n"
    );
    assert!(!sandbox.path(FOLDER_SIDECAR).exists());
    assert!(is_blocked(&mut rig));

    rig.press(&[Key::F5, Key::DIGIT_2]);
    click(&mut rig, middle_of(7, 5));
    rig.press(&SAVE_FOR_MAP);
    assert!(!is_blocked(&mut rig));
}

#[test]
fn shift_and_only_art_open_a_gap_in_a_wall_of_tiles() {
    let sandbox = yard();
    sandbox.write(SIDECAR, "[roles.tiles]\n'art:1' = 'solid'\n");
    let mut rig = teach(&sandbox);
    rig.press(&[Key::DIGIT_2]);
    rig.send_key(Key::LEFT_SHIFT, true);
    drag(&mut rig, middle_of(6, 8), middle_of(18, 10));
    rig.send_key(Key::LEFT_SHIFT, false);
    rig.press(&SAVE_FOR_MAP);
    assert_contains(&sandbox.read_text(SIDECAR), "\"6,8-18,10\" = \"ignore\"");
    assert!(!is_blocked(&mut rig));

    let mut rig = teach(&sandbox);
    rig.press(&[Key::DIGIT_2]);
    click(&mut rig, FIRST_POST);
    rig.press(&SAVE_FOR_MAP);
    assert!(is_blocked(&mut rig));
}

#[test]
fn a_blank_tile_in_front_does_not_catch_a_box() {
    let posts = layer(2, "zwei", |x, y| 2 * u32::from(x == 6 && y == 10));
    let blanks = layer(3, "vier", |_, _| 4);
    let sandbox = foreign_yard(&[&floor("ground"), &posts, &blanks]);
    let mut rig = teach(&sandbox);
    drag(&mut rig, middle_of(5, 8), FIRST_POST);
    rig.press(&SAVE_FOR_MAP);
    assert_contains(&sandbox.read_text(SIDECAR), "art:1");
    assert!(!sandbox.read_text(SIDECAR).contains("art:3"));
}

#[test]
fn a_tiny_object_is_hit_anywhere_in_the_box_that_is_drawn_for_it() {
    let dot = r#"<objectgroup id="8"><object id="2" name="dot" x="20000" y="40"/></objectgroup>"#;
    let sandbox = foreign_yard(&[&floor("ground"), dot]);
    let map = sandbox.read_text(LEVEL);
    let wide_map = map.replace(r#"l" width="20""#, r#"l" width="2500""#);
    sandbox.write(LEVEL, wide_map);
    let mut rig = teach(&sandbox);
    rig.press(&[Key::M, Key::DIGIT_7]);
    let beside_it = vec2(532.0, 385.0);
    send(
        &mut rig,
        [InputEvent::Click(beside_it), InputEvent::Release(beside_it)],
    );
    rig.press(&SAVE_FOR_MAP);
    assert_contains(&sandbox.read_text(SIDECAR), "dot = \"coin\"");
}

#[test]
fn a_layer_is_hidden_and_shown_again_and_keeps_its_role() {
    let marks = layer(2, "zwei", |x, _| 2 * u32::from(x == 6));
    let sandbox = foreign_yard(&[&floor("ground"), &marks]);
    sandbox.write(SIDECAR, "view = 'side'\nroles.layers.zwei = 'solid'\n");
    let mut rig = play_level(&sandbox, LEVEL);
    let mut is_hidden = Vec::new();
    for list in ["[\"zwei\"]", "[]"] {
        rig.press(&[Key::F5, Key::X]);
        click(&mut rig, FIRST_POST);
        rig.press(&SAVE_FOR_MAP);
        assert_contains(
            &sandbox.read_text(SIDECAR),
            &format!("hidden_layers = {list}"),
        );
        assert!(is_blocked(&mut rig));
        let map = level::read(&GameFiles::default(), &sandbox.path(LEVEL)).unwrap();
        let plan = import::plan(Arc::new(map), &Overrides::default());
        is_hidden.push(plan.layers[1].hidden);
    }
    assert_eq!(is_hidden, [true, false]);
}

#[test]
fn a_click_changes_the_line_that_gives_an_object_its_role() {
    let sandbox = yard();
    sandbox.write(SIDECAR, "[roles.objects]\n'#2' = 'enemy'\n");
    let mut rig = teach(&sandbox);
    rig.press(&[Key::DIGIT_7]);
    click(&mut rig, THING);
    rig.press(&SAVE_FOR_MAP);
    assert_eq!(
        sandbox.read_text(SIDECAR),
        "[roles.objects]\n'#2' = \"coin\"\n"
    );
}
