//! What `inspect` prints for a level.

use std::io::{self, Write};

use super::counted;
use super::json::actors;
use crate::base::{IVec2, Vec2, printable};

use crate::content::model::map::{Content, Keyword, Layer};
use crate::game::plan::LevelPlan;

pub fn describe(plan: &LevelPlan, out: &mut dyn Write) -> io::Result<()> {
    let (map, grid) = (&plan.map, &plan.map.grid);
    let (size, tile, endless) = (
        map.cell_range().size(),
        grid.tile_size,
        if grid.infinite { ", infinite" } else { "" },
    );
    let (title, orientation) = (printable(&plan.title), grid.orientation.word());
    writeln!(
        out,
        "{title}: {}, {orientation}{endless}, {}x{} cells of {}x{} px",
        map.format, size.x, size.y, tile.x, tile.y
    )?;
    let IVec2 { x, y } = grid.cell_at(plan.start - Vec2::Y);
    writeln!(
        out,
        "{} view, {}, start in cell {x},{y}",
        plan.view,
        counted(plan.solid_cells() as usize, "solid cell")
    )?;
    section(
        out,
        "tilesets",
        map.tilesets.iter().map(|set| {
            format!(
                "{}: {}",
                printable(&set.name),
                counted(set.id_count() as usize, "tile")
            )
        }),
    )?;
    let mut layers = Vec::new();
    list_layers(&map.layers, 0, &mut layers);
    section(out, "layers, back to front", layers)?;
    section(
        out,
        "actors",
        actors(plan)
            .into_iter()
            .map(|(class, count)| format!("{class}: {count}")),
    )?;
    section(
        out,
        "classes that do nothing here",
        plan.unknown_classes
            .iter()
            .map(|kind| format!("{}: {}", printable(&kind.class), kind.count)),
    )?;
    let sidecar = format!("{}.toml", map.path.components().as_path().display());
    let heading = format!(
        "guesses (change one in {}, or with a map property)",
        printable(&sidecar)
    );
    section(out, &heading, plan.guesses.iter().map(ToString::to_string))
}

fn section(
    out: &mut dyn Write,
    heading: &str,
    lines: impl IntoIterator<Item = String>,
) -> io::Result<()> {
    for (index, line) in lines.into_iter().enumerate() {
        if index == 0 {
            writeln!(out, "\n{heading}:")?;
        }
        writeln!(out, "  {line}")?;
    }
    Ok(())
}

fn list_layers(layers: &[Layer], depth: usize, lines: &mut Vec<String>) {
    for layer in layers {
        let holds = match &layer.content {
            Content::Tiles(cells) => counted(cells.count(), "tile"),
            Content::Objects(own) => counted(own.objects.len(), "object"),
            Content::Image(_) => "a picture".into(),
            Content::Group(_) => "a group".into(),
        };
        let hidden = if layer.visible { "" } else { ", hidden" };
        lines.push(format!(
            "{}{}: {holds}{hidden}",
            "  ".repeat(depth),
            printable(&layer.name)
        ));
        list_layers(layer.children(), depth + 1, lines);
    }
}
