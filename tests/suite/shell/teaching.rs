//! Putting a map right with the mouse, through the whole app.

use std::fs;

use tilebeat::base::{Vec2, vec2};
use tilebeat::game::app::title;
use tilebeat::main_loop::Game;
use tilebeat::model::input::{InputEvent, Key};

use super::{play_level, record_level, write_corridor};
use crate::suite::support::rig::Rig;
use crate::suite::support::{Sandbox, assert_contains};

const LEVEL: &str = "maps/yard.tmx";
const SIDECAR: &str = "maps/yard.tmx.toml";
const FOLDER_SIDECAR: &str = "maps/tilebeat.toml";

/// The middles of things in [`yard`], in map pixels.
const FIRST_POST: Vec2 = vec2(104.0, 168.0);
const SECOND_POST: Vec2 = vec2(136.0, 168.0);
const THING: Vec2 = vec2(248.0, 168.0);
const OPEN_FLOOR: Vec2 = vec2(200.0, 168.0);

const SAVE_FOR_MAP: [Key; 2] = [Key::ESCAPE, Key::RETURN];
const SAVE_FOR_FOLDER: [Key; 3] = [Key::ESCAPE, Key::DOWN, Key::RETURN];

/// A floor with two posts and an object on it, none of which mean anything.
fn yard() -> Sandbox {
    let sky = "0,".repeat(20 * 10);
    let no_tiles = "0,".repeat(19) + "0";
    let floor = "1,".repeat(19) + "1";
    let posts = "0,0,0,0,0,0,2,0,3,0,0,0,0,0,0,0,0,0,0,0,";
    let map = format!(
        r#"<map orientation="orthogonal" width="20" height="12" tilewidth="16" tileheight="16">
 <properties><property name="view" value="side"/></properties>
 <tileset firstgid="1" name="art" tilewidth="16" tileheight="16"><image source="../assets/font.png"/></tileset>
 <layer name="ground" width="20" height="12"><data encoding="csv">{sky}{no_tiles},{floor}</data></layer>
 <layer name="zwei" width="20" height="12"><data encoding="csv">{sky}{posts}{no_tiles}</data></layer>
 <objectgroup name="drei">
  <object id="1" class="player" x="32" y="160" width="16" height="16"/>
  <object id="2" class="dings" x="240" y="160" width="16" height="16"/>
 </objectgroup>
</map>"#
    );
    let sandbox = Sandbox::new();
    sandbox.write(LEVEL, map);
    sandbox
}

fn teach(sandbox: &Sandbox) -> Rig {
    let mut rig = play_level(sandbox, LEVEL);
    rig.press(&[Key::F5]);
    rig
}

/// The yard's 192 rows of pixels fill the 608 between the panels.
fn in_window(point: Vec2) -> Vec2 {
    vec2(528.0, 384.0) + (point - vec2(160.0, 96.0)) * 608.0 / 192.0
}

fn send(rig: &mut Rig, events: impl IntoIterator<Item = InputEvent>) {
    for event in events {
        rig.app.handle(event);
    }
    rig.wait(0.3);
}

fn drag(rig: &mut Rig, from: Vec2, to: Vec2) {
    let events = [
        InputEvent::Click(in_window(from)),
        InputEvent::PointerMoved(in_window(to)),
        InputEvent::Release(in_window(to)),
    ];
    send(rig, events);
}

fn click(rig: &mut Rig, point: Vec2) {
    drag(rig, point, point);
}

fn hover(rig: &mut Rig, point: Vec2) {
    let points = [Vec2::ZERO, in_window(point)];
    send(rig, points.map(InputEvent::PointerMoved));
}

fn hero_x(rig: &Rig) -> f64 {
    rig.state()["player"]["x"].as_f64().unwrap()
}

/// Whether the hero, walking right, stops at the first post.
fn is_blocked(rig: &mut Rig) -> bool {
    rig.hold(Key::D, 1.0);
    hero_x(rig) < 96.0
}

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
fn a_goal_can_be_put_where_the_map_has_nothing() {
    let sandbox = yard();
    let mut rig = teach(&sandbox);
    rig.press(&[Key::E]);
    click(&mut rig, OPEN_FLOOR);
    rig.press(&SAVE_FOR_FOLDER);
    assert_eq!(sandbox.read_text(SIDECAR), "goal_at = [12, 10]\n");
    assert_contains(&sandbox.succeeds(&["check", LEVEL]), "can be won");
}
