//! What `inspect` prints for a level.

use std::io::{self, Write};

use super::level_json::count_actors;
use crate::base::{IVec2, Vec2, printable};
use crate::content::formats::level::LevelAddress;
use crate::content::model::map::{Content, Keyword, Layer};
use crate::game::plan::LevelPlan;
use crate::tools::cli::output::counted;

/// Writes two lines about the whole level, and then a section for each kind of thing in it.
pub(crate) fn write(plan: &LevelPlan, out: &mut dyn Write) -> io::Result<()> {
    write_overview(plan, out)?;
    write_section(out, "tilesets", &tileset_lines(plan))?;
    let layers = layer_lines(&plan.map.layers, 0);
    write_section(out, "layers, back to front", &layers)?;
    write_section(out, "actors", &actor_lines(plan))?;
    let unknown_classes = unknown_class_lines(plan);
    write_section(out, "classes that do nothing here", &unknown_classes)?;
    write_guesses(plan, out)
}

fn write_overview(plan: &LevelPlan, out: &mut dyn Write) -> io::Result<()> {
    let map = &plan.map;
    let grid = &map.grid;
    let title = printable(&plan.title);
    write!(out, "{title}: {}, {}", map.format, grid.orientation.word())?;
    if grid.infinite {
        write!(out, ", infinite")?;
    }
    let cells = map.cell_range();
    let tile = grid.tile_size;
    writeln!(
        out,
        ", {}x{} cells of {}x{} px",
        cells.w, cells.h, tile.x, tile.y
    )?;

    let solid = counted(plan.solid_cells() as usize, "solid cell");
    // The start is at the hero's feet, which touch the cell below.
    let IVec2 { x, y } = grid.cell_at(plan.start - Vec2::Y);
    writeln!(out, "{} view, {solid}, start in cell {x},{y}", plan.view)
}

fn write_guesses(plan: &LevelPlan, out: &mut dyn Write) -> io::Result<()> {
    // Going through `components` drops the slash at the end of a folder's name.
    let file = LevelAddress::parse(&plan.map.path).file;
    let sidecar = format!("{}.toml", file.components().as_path().display());
    let sidecar = printable(&sidecar);
    let heading = format!("guesses (change one in {sidecar}, or with a map property)");
    let lines: Vec<String> = plan.guesses.iter().map(ToString::to_string).collect();
    write_section(out, &heading, &lines)
}

/// Writes nothing if there are no lines.
fn write_section(out: &mut dyn Write, heading: &str, lines: &[String]) -> io::Result<()> {
    if !lines.is_empty() {
        writeln!(out, "\n{heading}:")?;
    }
    for line in lines {
        writeln!(out, "  {line}")?;
    }
    Ok(())
}

fn tileset_lines(plan: &LevelPlan) -> Vec<String> {
    let mut lines = Vec::new();
    for tileset in &plan.map.tilesets {
        let tiles = counted(tileset.id_count() as usize, "tile");
        lines.push(format!("{}: {tiles}", printable(&tileset.name)));
    }
    lines
}

fn layer_lines(layers: &[Layer], depth: usize) -> Vec<String> {
    let indent = "  ".repeat(depth);
    let mut lines = Vec::new();
    for layer in layers {
        let name = printable(&layer.name);
        let content = match &layer.content {
            Content::Tiles(cells) => counted(cells.count(), "tile"),
            Content::Objects(layer) => counted(layer.objects.len(), "object"),
            Content::Image(_) => "a picture".to_owned(),
            Content::Group(_) => "a group".to_owned(),
        };
        let hidden = if layer.visible { "" } else { ", hidden" };
        lines.push(format!("{indent}{name}: {content}{hidden}"));
        lines.extend(layer_lines(layer.children(), depth + 1));
    }
    lines
}

fn actor_lines(plan: &LevelPlan) -> Vec<String> {
    let mut lines = Vec::new();
    for (class, count) in count_actors(plan) {
        lines.push(format!("{class}: {count}"));
    }
    lines
}

fn unknown_class_lines(plan: &LevelPlan) -> Vec<String> {
    let mut lines = Vec::new();
    for unknown in &plan.unknown_classes {
        lines.push(format!("{}: {}", printable(&unknown.class), unknown.count));
    }
    lines
}
