//! The world map of a game: side stops, the shop, and worlds that sleep.

use tilebeat::base::ivec2;
use tilebeat::model::input::Key;
use tilebeat::model::story::StopAccess::{Open, OutOfReach, Shut};
use tilebeat::render::rasterise;

use super::games::{open_title, playing_level, win};
use super::grants::game_with_pages;
use crate::suite::support::Sandbox;
use crate::suite::support::rig::Rig;

const SHOP: &str = "
world_map = true
shop = [
    { title = 'Heart', price = 2, grants = 'hearts' },
    { title = 'Boots', price = 1, grants = 'air_jumps' },
    { title = 'Wings', price = 0, grants = 'glide', when = 'pages >= 9' },
]";

fn open_map(sandbox: &Sandbox) -> Rig {
    let mut rig = open_title(sandbox, "trip");
    rig.press(&[Key::RETURN]);
    rig
}

fn win_selected_stop(rig: &mut Rig) {
    rig.press(&[Key::RETURN]);
    win(rig);
}

#[test]
fn a_side_stop_opens_with_its_pages_and_the_story_goes_past_it() {
    let sandbox = game_with_pages("world_map = true");
    let mut rig = open_map(&sandbox);
    let access = |rig: &Rig| {
        let services = &rig.app.services;
        services.game.info.story.access(&services.progress)
    };
    win_selected_stop(&mut rig);
    assert_eq!(access(&rig), [Open, Open, OutOfReach, OutOfReach]);
    win_selected_stop(&mut rig);
    assert_eq!(access(&rig), [Open, Open, Shut, Open]);

    rig.press(&[Key::LEFT, Key::RETURN]);
    assert!(rig.app.report().is_none(), "a shut stop cannot be entered");
    rig.press(&[Key::LEFT, Key::LEFT]);
    win_selected_stop(&mut rig);
    assert_eq!(access(&rig), [Open; 4]);
    rig.press(&[Key::RIGHT, Key::RIGHT, Key::RETURN]);
    assert_eq!(playing_level(&rig), "maps/3.tmx");
}

#[test]
fn the_way_between_stops_leads_through_junctions_and_past_side_stops() {
    let rig = open_map(&game_with_pages("world_map = true"));
    let story = &rig.app.services.game.info.story;
    for (from, to, next) in [
        (1, 3, 3),
        (3, 1, 1),
        (3, 2, 1),
        (1, 2, 2),
        (2, 3, 1),
        (0, 2, 1),
    ] {
        assert_eq!(story.step_towards(from, to), next, "{from} to {to}");
    }
}

#[test]
fn without_a_map_a_shut_side_stop_is_left_out() {
    let sandbox = game_with_pages("");
    let mut rig = open_map(&sandbox);
    rig.wait(0.5);
    win(&mut rig);
    win(&mut rig);
    assert_eq!(playing_level(&rig), "maps/4.tmx");
}

#[test]
fn the_shop_sells_what_the_best_hauls_pay_for() {
    let sandbox = game_with_pages(SHOP);
    let mut rig = open_map(&sandbox);
    win_selected_stop(&mut rig);
    win_selected_stop(&mut rig);
    rig.press(&[Key::LEFT, Key::LEFT]);
    win_selected_stop(&mut rig);
    let services = &rig.app.services;
    let story = &services.game.info.story;
    assert_eq!(
        story.purse(&services.progress),
        2,
        "a second win adds nothing"
    );
    assert_eq!(story.items_on_show(&services.progress).len(), 2);

    rig.press(&[Key::TAB, Key::RETURN, Key::DOWN, Key::RETURN]);
    let bought = &rig.app.services.progress.purchases;
    assert_eq!(Vec::from_iter(bought.keys()), ["Heart"]);
    drop(rig);

    let mut rig = open_map(&sandbox);
    rig.press(&[Key::RETURN]);
    assert_eq!(rig.state()["player"]["health"], 4);
    drop(rig);

    let mut rig = open_map(&sandbox);
    let put_away = [Key::TAB, Key::RETURN, Key::ESCAPE];
    rig.press(&put_away);
    rig.press(&[Key::RETURN]);
    assert_eq!(rig.state()["player"]["health"], 3);
}

/// The share of the window that is clearly not grey.
fn colorful_share(rig: &Rig) -> f32 {
    let picture = rasterise(&rig.frame);
    let is_colorful = |pixel: &&u32| {
        let [_, red, green, blue] = pixel.to_be_bytes();
        red.max(green).max(blue) - red.min(green).min(blue) > 40
    };
    let count = picture.pixels().iter().filter(is_colorful).count();
    count as f32 / picture.pixels().len() as f32
}

#[test]
fn a_world_is_grey_until_its_voice_is_won_and_then_wakes_on_screen() {
    let sandbox = game_with_pages("world_map = 'world_map'\nworlds_sleep = true");
    let game = sandbox.read_text("trip/game.toml");
    let one_world = game
        .replace(", world = 'Old Town'", "")
        .replace("old_town_", "");
    sandbox.write("trip/game.toml", one_world);
    let mut rig = open_map(&sandbox);
    rig.frame.size = ivec2(384, 216);
    rig.wait(0.1);
    assert!(colorful_share(&rig) < 0.05);
    win_selected_stop(&mut rig);
    win_selected_stop(&mut rig);
    let at_first = colorful_share(&rig);
    rig.wait(1.0);
    let while_waking = colorful_share(&rig);
    rig.wait(4.0);
    let awake = colorful_share(&rig);
    assert!(at_first < while_waking && while_waking < awake);
    assert!(awake > 0.5, "{awake}");
}
