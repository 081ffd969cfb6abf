//! Embeds the files listed in `assets/shipped.txt`, and explains a missing SDL2.

use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

/// A list, not a folder walk: a level that a user drops into `maps/` must not cause a rebuild or ship.
const SHIPPED: &str = "assets/shipped.txt";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    explain_missing_sdl();
    println!("cargo::rerun-if-changed={SHIPPED}");
    let root = env::var("CARGO_MANIFEST_DIR")?;
    let mut table = String::from("[\n");
    for name in fs::read_to_string(SHIPPED)?.lines() {
        let path = Path::new(&root).join(name);
        writeln!(table, "({name:?}, include_bytes!({path:?})),")?;
    }
    fs::write(
        Path::new(&env::var("OUT_DIR")?).join("built_in.rs"),
        table + "]",
    )?;
    Ok(())
}

/// Without this the user would get a page of linker output.
fn explain_missing_sdl() {
    let builds_for_itself = env::var("HOST") == env::var("TARGET");
    if cfg!(windows) || !builds_for_itself {
        return;
    }
    match pkg_config::Config::new()
        .atleast_version("2.0.18")
        .cargo_metadata(false)
        .probe("sdl2")
    {
        // Homebrew's folder is not among those that the linker searches by itself.
        Ok(sdl) => sdl
            .link_paths
            .iter()
            .for_each(|path| println!("cargo::rustc-link-search=native={}", path.display())),
        Err(_) => {
            for line in [
                "tilebeat needs SDL2 (2.0.18 or later) and pkg-config. Run scripts/play, which installs them, or install them yourself:",
                "  Debian, Ubuntu:  sudo apt-get install libsdl2-dev pkg-config",
                "  Fedora:          sudo dnf install SDL2-devel",
                "  Arch:            sudo pacman -S sdl2-compat pkgconf",
                "  macOS:           brew install sdl2 pkgconf",
            ] {
                println!("cargo::error={line}");
            }
        }
    }
}
