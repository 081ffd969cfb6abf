//! The program around the levels and songs: menus, saves, the story, the command line and the window.

mod carried_flags;
mod command_line;
mod files;
mod games;
mod grants;
mod lessons;
mod menus;
mod old_stories;
mod outputs;
mod own_classes;
mod packing;
mod playing;
mod records;
mod returning;
mod saved_attempts;
mod saves;
mod story;
mod teaching;
mod window;
mod world_map;

use tilebeat::game::app::PlayOptions;
use tilebeat::game::app::level::LevelScene;
use tilebeat::game::playthrough::LevelChoice;

use crate::suite::support::Sandbox;
use crate::suite::support::rig::Rig;

/// The cells of [`corridor`].
const CORRIDOR_CELLS: &str = "
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1
";

/// A TMX level with a flat floor under a sky of the colour `sky`. It has a start on the left, and `objects`.
fn corridor(sky: u32, objects: &str) -> String {
    format!(
        r##"<map orientation="orthogonal" width="20" height="12" tilewidth="16" tileheight="16"
     backgroundcolor="#{sky:06x}">
 <properties><property name="view" value="side"/></properties>
 <tileset firstgid="1" source="../assets/basic.tsx"/>
 <layer name="ground" width="20" height="12"><data encoding="csv">{CORRIDOR_CELLS}</data></layer>
 <objectgroup><object id="1" class="player" x="32" y="160" width="16" height="16"/>{objects}</objectgroup>
</map>"##
    )
}

/// An object that stands on the corridor's floor, `x` pixels from its left end.
fn object(class: &str, name: &str, x: u32, properties: &[(&str, &str)]) -> String {
    let mut xml = format!(r#"<object id="{x}" class="{class}" name="{name}" "#);
    xml += &format!(r#"x="{x}" y="160" width="16" height="16"><properties>"#);
    for (name, value) in properties {
        xml += &format!(r#"<property name="{name}" value="{value}"/>"#);
    }
    xml + "</properties></object>"
}

fn coin(x: u32) -> String {
    object("coin", "", x, &[])
}

fn goal(x: u32) -> String {
    object("goal", "", x, &[])
}

fn portal(x: u32, to_map: &str) -> String {
    object("portal", "", x, &[("map", to_map)])
}

fn coin_and_goal() -> String {
    coin(96) + &goal(200)
}

/// Writes a corridor with `objects` into the sandbox.
fn write_corridor(sandbox: &Sandbox, name: &str, objects: &[String]) {
    sandbox.write(name, corridor(0, &objects.concat()));
}

/// Starts playing the level in the sandbox's file `name`.
fn play_level(sandbox: &Sandbox, name: &str) -> Rig {
    play_level_with(sandbox, name, PlayOptions::default())
}

/// Starts playing a level as `--record` does.
fn record_level(sandbox: &Sandbox, name: &str) -> Rig {
    let options = PlayOptions {
        records: true,
        ..PlayOptions::default()
    };
    play_level_with(sandbox, name, options)
}

fn play_level_with(sandbox: &Sandbox, name: &str, options: PlayOptions) -> Rig {
    let choice = LevelChoice::at(sandbox.path(name));
    Rig::new(sandbox, |services| {
        let scene = LevelScene::open_now(choice, options, services).unwrap();
        Box::new(scene)
    })
}
