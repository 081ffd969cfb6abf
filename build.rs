//! Embeds the files listed in `assets/shipped.txt`, gives a Windows program its icon, and explains a missing SDL2.

use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

/// The files are listed, so that a level that a user drops into `maps/` neither ships nor causes a rebuild.
const SHIPPED_LIST: &str = "assets/shipped.txt";

const ICON: &str = "assets/icon.png";

const MIN_SDL_VERSION: &str = "2.0.18";

const HOW_TO_GET_SDL: &str = "\
tilebeat needs SDL2 (2.0.18 or later) and pkg-config. Run scripts/play, which installs them, or install them yourself:
  Debian, Ubuntu:  sudo apt-get install libsdl2-dev pkg-config
  Fedora:          sudo dnf install SDL2-devel
  Arch:            sudo pacman -S sdl2-compat pkgconf
  macOS:           brew install sdl2 pkgconf";

fn main() -> Result<(), Box<dyn Error>> {
    let is_cross_build = env::var("HOST") != env::var("TARGET");
    if !cfg!(windows) && !is_cross_build && !cfg!(feature = "static-sdl") {
        find_sdl();
    }
    if env::var("CARGO_CFG_TARGET_OS")? == "windows"
        && let Err(error) = add_windows_resources()
    {
        println!("cargo::warning=the program will have no icon: {error}");
    }
    write_shipped_table()
}

/// Without this, a user who lacks SDL would get a page of linker output.
fn find_sdl() {
    let mut config = pkg_config::Config::new();
    config
        .atleast_version(MIN_SDL_VERSION)
        .cargo_metadata(false);
    let Ok(sdl) = config.probe("sdl2") else {
        for line in HOW_TO_GET_SDL.lines() {
            println!("cargo::error={line}");
        }
        return;
    };
    // Homebrew's folder is not among those that the linker searches by itself.
    for path in sdl.link_paths {
        println!("cargo::rustc-link-search=native={}", path.display());
    }
}

/// Adds the icon and the version that Explorer shows for the file.
fn add_windows_resources() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={ICON}");
    let path = Path::new(&env::var("OUT_DIR")?).join("icon.ico");
    fs::write(&path, icon_file(&fs::read(ICON)?))?;
    let mut resources = winresource::WindowsResource::new();
    resources.set_icon(&path.to_string_lossy());
    resources.compile()?;
    Ok(())
}

/// An `.ico` file may hold a PNG as it is, after a header. The picture must be at most 256 pixels wide and high.
fn icon_file(png: &[u8]) -> Vec<u8> {
    const HEADER_BYTES: u32 = 22;
    // The lowest bytes of the PNG's width and height.
    let width = png[19];
    let height = png[23];
    // It is an icon, with one picture.
    let mut file = vec![0, 0, 1, 0, 1, 0];
    // That has no palette, one plane, and 32 bits to a pixel.
    file.extend([width, height, 0, 0, 1, 0, 32, 0]);
    file.extend((png.len() as u32).to_le_bytes());
    file.extend(HEADER_BYTES.to_le_bytes());
    file.extend(png);
    file
}

/// Writes a Rust array of each file's name and bytes, which `library/game_files.rs` includes.
fn write_shipped_table() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={SHIPPED_LIST}");
    let mut table = String::from("[\n");
    for name in fs::read_to_string(SHIPPED_LIST)?.lines() {
        // The compiler fills in the project's folder, so the table still holds after that is moved.
        let path = format!(r#"concat!(env!("CARGO_MANIFEST_DIR"), "/", {name:?})"#);
        writeln!(table, "({name:?}, include_bytes!({path})),")?;
    }
    table.push(']');
    let out_dir = env::var("OUT_DIR")?;
    fs::write(Path::new(&out_dir).join("built_in.rs"), table)?;
    Ok(())
}
