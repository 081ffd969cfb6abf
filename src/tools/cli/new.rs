//! `tilebeat new`.

use std::env;
use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use heck::ToTitleCase;

use super::output;
use crate::base::{Diagnostic, Result};
use crate::content::formats::game_file::{GAME_FILE, slug};
use crate::content::formats::{Files, absolute};
use crate::content::library::{Folders, GameFiles, built_in, prepare_to_write};

const GAME_TEMPLATE: &str = include_str!("../../../template/game.toml");
/// The values in that template that each new game has its own of.
const TEMPLATE_TITLE: &str = "\"My Game\"";
const TEMPLATE_ID: &str = "\"my-game\"";

const PROJECT_FILE: &str = "game.tiled-project";
const SESSION_FILE: &str = "game.tiled-session";
const FIRST_LEVEL: &str = "maps/level-1.tmx";
const BUILT_IN_PROJECT: &str = "maps/tilebeat.tiled-project";

/// Each file's name and content.
const TEMPLATE_FILES: [(&str, &[u8]); 2] = [
    ("icon.png", include_bytes!("../../../template/icon.png")),
    (
        FIRST_LEVEL,
        include_bytes!("../../../template/maps/level-1.tmx"),
    ),
];

/// Each copy's name, and the built-in file that it is a copy of. Tiled can only show what is on disk.
const COPIED_FILES: [(&str, &str); 4] = [
    ("assets/basic.tsx", "assets/basic.tsx"),
    ("assets/basic.png", "assets/basic.png"),
    ("assets/clouds.png", "assets/examples/clouds.png"),
    ("assets/hills.png", "assets/worlds/meadow-middle.png"),
];

/// Makes a small whole game in a folder, to change into your own
#[derive(clap::Args)]
#[command(after_help = "Example:\n  tilebeat new my-game")]
pub(crate) struct NewArguments {
    /// The game's folder. It may exist, but no file in it is replaced
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

/// Writes the game, unless any of its files is there already.
pub(crate) fn run(arguments: &NewArguments, program: &Folders) -> anyhow::Result<ExitCode> {
    let folder = &arguments.folder;
    let mut files = vec![
        (GAME_FILE, game_file(folder).into_bytes()),
        (PROJECT_FILE, tiled_project(program)?),
        (SESSION_FILE, tiled_session()),
    ];
    for (name, bytes) in TEMPLATE_FILES {
        files.push((name, bytes.to_vec()));
    }
    for (name, original) in COPIED_FILES {
        files.push((name, built_in().read(Path::new(original))?.into_owned()));
    }

    for (name, _) in &files {
        check_is_free(&folder.join(name))?;
    }
    for (name, bytes) in &files {
        let path = folder.join(name);
        write_new(&path, bytes).map_err(|error| {
            Diagnostic::error(format!("cannot be written: {error}")).in_file(&path)
        })?;
    }

    output::print(|out| {
        let project = folder.join(PROJECT_FILE);
        let name = quoted(folder);
        writeln!(out, "Made a game in {name}. Next:")?;
        writeln!(out, "  play it:           tilebeat {name}")?;
        writeln!(out, "  edit its levels:   tiled {}", quoted(&project))?;
        writeln!(out, "  find its mistakes: tilebeat check {name}")
    })?;
    Ok(ExitCode::SUCCESS)
}

/// The template, with a title from the folder's name and an id that no other game has.
fn game_file(folder: &Path) -> String {
    let full_path = absolute(folder);
    let name = full_path.file_name().unwrap_or_default().to_string_lossy();
    let mut title = name.to_title_case();
    if title.is_empty() {
        title = "My Game".to_owned();
    }
    let random = RandomState::new().hash_one(&title) as u32;
    let id = format!("\"{}-{random:08x}\"", slug(&title));
    let title = toml::Value::from(title).to_string();
    let with_id = GAME_TEMPLATE.replacen(TEMPLATE_ID, &id, 1);
    with_id.replacen(TEMPLATE_TITLE, &title, 1)
}

/// The built-in project, with commands that name this program by its full path, since it may not be on the PATH.
fn tiled_project(program: &Folders) -> anyhow::Result<Vec<u8>> {
    let bytes = built_in().read(Path::new(BUILT_IN_PROJECT))?;
    let mut project: serde_json::Value = serde_json::from_slice(&bytes)?;
    // A packed game could not play the new one.
    if !program.files().is_packed()
        && let Ok(executable) = env::current_exe()
        && let Some(commands) = project["commands"].as_array_mut()
    {
        for command in commands {
            command["command"] = executable.to_string_lossy().into();
        }
    }
    Ok(serde_json::to_vec_pretty(&project)?)
}

/// Opens Tiled on the ground of the first level. Tiled 1.8 also needs it to open the project from a command line.
fn tiled_session() -> Vec<u8> {
    let view =
        serde_json::json!({"scale": 2, "selectedLayer": 3, "viewCenter": {"x": 160, "y": 128}});
    let session = serde_json::json!({
        "project": PROJECT_FILE,
        "expandedProjectPaths": [".", "maps"],
        "openFiles": [FIRST_LEVEL],
        "activeFile": FIRST_LEVEL,
        "fileStates": {FIRST_LEVEL: view},
    });
    session.to_string().into_bytes()
}

fn check_is_free(path: &Path) -> Result<()> {
    // A name in another letter case is the same file to the game, and a link may lead nowhere.
    let full_path = absolute(path);
    if GameFiles::default().on_disk(&full_path).is_some() || path.is_symlink() {
        let error =
            Diagnostic::error("this exists already, so nothing is written; choose another folder");
        return Err(error.in_file(path));
    }
    let folder = full_path.parent().unwrap_or(&full_path);
    prepare_to_write(folder).map_err(|error| error.in_file(path))
}

fn write_new(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    File::create_new(path)?.write_all(bytes)
}

/// A path as it has to be typed in a shell.
fn quoted(path: &Path) -> String {
    let text = path.display().to_string();
    if text.contains(' ') {
        format!("\"{text}\"")
    } else {
        text
    }
}
