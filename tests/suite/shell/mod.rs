//! The program around the levels and songs: menus, saves, the story, the command line and the window.

mod command_line;
mod files;
mod menus;
mod outputs;
mod playing;
mod records;
mod saves;
mod story;
mod window;

use tilebeat::game::app::PlayOptions;
use tilebeat::game::app::level::{LevelChoice, LevelScene};

use crate::support::Sandbox;
use crate::support::rig::Rig;

/// A floor 20 cells long under a sky of the colour `sky`, with a start on the left and `objects` on it.
fn corridor(sky: u32, objects: &str) -> String {
    let cells = ["0,".repeat(20 * 11), ["1"; 20].join(",")].concat();
    format!(
        r##"<map orientation="orthogonal" width="20" height="12" tilewidth="16" tileheight="16" backgroundcolor="#{sky:06x}">
 <properties><property name="view" value="side"/></properties>
 <tileset firstgid="1" source="../assets/basic.tsx"/>
 <layer name="ground" width="20" height="12"><data encoding="csv">{cells}</data></layer>
 <objectgroup><object id="1" class="player" x="32" y="160" width="16" height="16"/>{objects}</objectgroup>
</map>"##
    )
}

/// An object that stands on the corridor's floor.
fn object(class: &str, name: &str, x: u32, properties: &[(&str, &str)]) -> String {
    let properties = properties
        .iter()
        .map(|(name, value)| format!(r#"<property name="{name}" value="{value}"/>"#));
    format!(
        r#"<object id="{x}" class="{class}" name="{name}" x="{x}" y="160" width="16" height="16"><properties>{}</properties></object>"#,
        properties.collect::<String>()
    )
}

fn coin_and_goal() -> String {
    object("coin", "", 96, &[]) + &object("goal", "", 200, &[])
}

fn playing(sandbox: &Sandbox, name: &str) -> Rig {
    let choice = LevelChoice::at(sandbox.path(name));
    Rig::new(sandbox, |services| {
        Box::new(LevelScene::open_now(choice, PlayOptions::default(), services).unwrap())
    })
}
