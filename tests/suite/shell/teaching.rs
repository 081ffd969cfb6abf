//! Putting a map right with the mouse, through the whole app.

use std::fs;
use std::sync::Arc;

use tilebeat::base::{Color, Vec2, ivec2, vec2};
use tilebeat::formats::level;
use tilebeat::formats::picture::encode_png;
use tilebeat::game::app::title;
use tilebeat::game::plan::Overrides;
use tilebeat::game::playthrough::LevelChoice;
use tilebeat::game::ui::toolkit::colors;
use tilebeat::import;
use tilebeat::library::GameFiles;
use tilebeat::main_loop::Game;
use tilebeat::model::input::{InputEvent, Key};
use tilebeat::model::picture::Picture;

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

fn has_notice(rig: &Rig, words: &str) -> bool {
    let mut notices = rig.app.services.notices.texts();
    notices.any(|text| text.contains(words))
}

fn middle_of(x: i32, y: i32) -> Vec2 {
    ivec2(x, y).as_vec2() * 16.0 + 8.0
}

/// A layer as large as the yard, with the tile that `tile_at` gives for each column and row.
fn layer(id: u32, name: &str, tile_at: impl Fn(i32, i32) -> u32) -> String {
    let tiles = (0..20 * 12).map(|index| tile_at(index % 20, index / 20).to_string());
    let tiles = tiles.collect::<Vec<_>>().join(",");
    format!(
        r#"<layer id="{id}" name="{name}" width="20" height="12"><data encoding="csv">{tiles}</data></layer>"#
    )
}

fn floor(name: &str) -> String {
    layer(1, name, |_, y| u32::from(y == 11))
}

/// Another game's map, with a start on the left. Of its four tiles, the last is blank.
fn foreign_yard(layers: &[&str]) -> Sandbox {
    let sandbox = Sandbox::new();
    let color_at = |x| Color::WHITE.faded(if x < 48 { 1.0 } else { 0.0 });
    let art = Picture::from_fn(ivec2(64, 16), |point| color_at(point.x));
    sandbox.write("maps/art.png", encode_png(&art).unwrap());
    let map = format!(
        r#"<map orientation="orthogonal" width="20" height="12" tilewidth="16" tileheight="16">
 <tileset firstgid="1" name="art" tilewidth="16" tileheight="16"><image source="art.png"/></tileset>
 {}
 <objectgroup id="9" name="drei"><object id="1" name="hero" x="32" y="160" width="16" height="16"/></objectgroup>
</map>"#,
        layers.concat()
    );
    sandbox.write(LEVEL, map);
    sandbox
}

const FINISH: &str = r#"<objectgroup id="8"><object id="2" name="finish" x="288" y="160" width="16" height="16"/></objectgroup>"#;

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

/// The indices of the goals and portals that the hero is not found to get to, by the saved files.
fn missed_spawns(sandbox: &Sandbox) -> Vec<usize> {
    let source = import::level_source(GameFiles::default());
    let plan = source.plan(&LevelChoice::at(sandbox.path(LEVEL))).unwrap();
    source.hero_reach(&plan).unwrap().missed_spawns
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
