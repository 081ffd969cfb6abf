//! ASCII maps: one character for each cell.

use std::collections::BTreeMap;
use std::path::Path;

use super::format::LevelFormat;
use super::loader::Loader;
use super::plain::{BuiltIn, Sheet, SheetRequest};
use crate::base::{Color, Diagnostic, IVec2, PixelRect, Place, Rect, Result, ivec2};
use crate::content::formats::text;
use crate::content::model::map::{Cells, Gid, Layer, Map, MapObject, Name, Value};

pub const FORMAT: LevelFormat = LevelFormat {
    name: "ASCII",
    extensions: &[],
    shared_extensions: &["txt"],
    recognises,
    read,
    write: None,
};

const WALL: char = '#';
const USUAL_MARKS: [char; 3] = [WALL, '@', '.'];
/// What shows between the walls, seen from above.
const FLOOR: Color = Color::hex(0x2b_2347);
const MAX_WARNINGS: usize = 20;

/// Whether it has walls, and little that the legend lacks.
fn recognises(bytes: &[u8]) -> bool {
    let text = text::unicode(&bytes[..bytes.len().min(1 << 14)]);
    let marks = || text.chars().filter(|character| !character.is_whitespace());
    text.contains(WALL)
        && marks().filter(|mark| USUAL_MARKS.contains(mark)).count() * 2 > marks().count()
}

/// What a character stands for.
enum Meaning {
    Wall,
    Tile(Gid),
    Object(Name),
}

/// The usual characters, and those that the sidecar's `[legend]` adds or changes.
fn legend(loader: &Loader<'_>) -> Result<BTreeMap<char, Meaning>> {
    let usual = [
        Meaning::Wall,
        Meaning::Object("player".into()),
        Meaning::Object("coin".into()),
    ];
    let mut legend: BTreeMap<_, _> = USUAL_MARKS.into_iter().zip(usual).collect();
    let Some((stated, sidecar)) = loader.setting("legend").map(|s| (s.value, s.file)) else {
        return Ok(legend);
    };
    let wrong = |place: &str| {
        let message =
            "a legend gives single characters a class or a tile id, such as G = \"goal\" or H = 2";
        Diagnostic::error(message)
            .at_part(format_args!("key '{place}'"))
            .in_file(&sidecar)
    };
    let Value::Class(entries) = &stated else {
        return Err(wrong("legend"));
    };
    for (key, value) in entries.iter() {
        let meaning = match value {
            Value::Text(class) if class.len() < 100 => Meaning::Object(class.clone()),
            Value::Int(id) if (0..Gid::MAX_NUMBER.into()).contains(id) => {
                Meaning::Tile(Gid(*id as u32 + 1))
            }
            _ => return Err(wrong(key)),
        };
        legend.insert(key.parse().map_err(|_| wrong(key))?, meaning);
    }
    Ok(legend)
}

fn read(loader: &mut Loader<'_>, path: &Path) -> Result<Map> {
    let (bytes, legend) = (loader.read(path)?, legend(loader)?);
    let text = text::unicode(&bytes);
    // Spaces that end a line cannot be seen, so they must not change the map's size.
    let rows = || {
        text.trim_end()
            .lines()
            .flat_map(|line| line.trim_end().split('\r'))
            .map(str::trim_end)
    };
    if !text.contains(|mark| legend.contains_key(&mark)) {
        return Err(Diagnostic::error(
            "this is not an ASCII map: it has no # (wall), @ (start) or . (coin)",
        ));
    }
    let size = rows().fold(IVec2::ZERO, |size, row| {
        ivec2(size.x.max(row.chars().count() as i32), size.y + 1)
    });
    let area = PixelRect::at(IVec2::ZERO, size);
    let mut walls = Cells::dense(area, loader.budget.take_cells(area)?);
    let sheet = Sheet::choose(
        loader,
        path,
        SheetRequest {
            file: Some(BuiltIn::PATH.into()),
            ..SheetRequest::default()
        },
    )?;
    let stated_view = loader
        .setting("view")
        .map(|s| (s.value, s.file))
        .map(|(view, _)| view);
    let is_side = stated_view
        .as_ref()
        .and_then(Value::as_str)
        .is_some_and(|view| view.eq_ignore_ascii_case("side"));

    let mut tiles = Cells::default();
    let (mut objects, mut unknown, tile) = (Vec::new(), 0, sheet.cell_size().as_vec2());
    for (cell, mark) in rows().zip(0..).flat_map(|(row, y)| {
        row.chars()
            .zip(0..)
            .map(move |(mark, x)| (ivec2(x, y), mark))
    }) {
        let place = || Place::Column(cell.y as usize + 1, cell.x as usize + 1);
        match legend.get(&mark) {
            Some(Meaning::Wall) if !is_side => walls.set(cell, BuiltIn::Brick.gid()),
            Some(Meaning::Wall) => {
                let is_covered = [BuiltIn::Grass.gid(), BuiltIn::Ground.gid()]
                    .contains(&walls.get(cell - IVec2::Y));
                walls.set(
                    cell,
                    if is_covered {
                        BuiltIn::Ground
                    } else {
                        BuiltIn::Grass
                    }
                    .gid(),
                );
            }
            Some(Meaning::Tile(gid)) => tiles.set(cell, *gid),
            Some(Meaning::Object(class)) => {
                loader
                    .budget
                    .objects
                    .spend(1)
                    .map_err(|error| error.at(place()))?;
                let object = MapObject::new(class, Rect::at(cell.as_vec2() * tile, tile));
                objects.push(MapObject {
                    id: objects.len() as u32 + 1,
                    ..object
                });
            }
            None if mark == ' ' => {}
            None => {
                unknown += 1;
                if unknown <= MAX_WARNINGS {
                    let warning = Diagnostic::warning(format!(
                        "'{mark}' is not in the legend, so its cell is empty"
                    ));
                    loader.report(warning.at(place()).in_file(path));
                }
            }
        }
    }
    if unknown > MAX_WARNINGS {
        loader.report(
            Diagnostic::warning(format!(
                "{} more characters are unknown",
                unknown - MAX_WARNINGS
            ))
            .in_file(path),
        );
    }
    let mut layers = vec![Layer::tiles("walls", walls).with("role", "solid")];
    layers.extend((!tiles.is_empty()).then(|| Layer::tiles("tiles", tiles)));
    layers.push(Layer::objects("things", objects));
    let map = Map {
        has_generated_ids: true,
        ..sheet.map(size, layers)?
    };
    if stated_view.is_none() {
        loader.guess_with_override("view = top (it is an ASCII map)", "view = \"side\"");
    }
    Ok(if is_side {
        map
    } else {
        Map {
            background: Some(FLOOR),
            ..map
        }
        .with("view", "top")
    })
}
