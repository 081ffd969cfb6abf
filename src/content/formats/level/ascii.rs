//! ASCII maps: one character for each cell. This is the reader to copy for a new format; see `format.rs`.
//!
//! ```text
//! ########
//! #@ . . #
//! ########
//! ```

use std::collections::BTreeMap;
use std::path::Path;

use super::format::LevelFormat;
use super::level_tileset::{BuiltInTile, LevelTileset, TilesetRequest, built_in};
use super::loader::Loader;
use crate::base::{Color, Diagnostic, IVec2, PixelRect, Place, Rect, Result, ivec2};
use crate::content::formats::text;
use crate::content::model::map::{Cells, Gid, Layer, Map, MapObject, Name, Value};

/// The entry for the table of formats.
pub(crate) const FORMAT: LevelFormat = LevelFormat {
    name: "ASCII",
    extensions: &[],
    shared_extensions: &["txt"],
    recognises,
    read,
    write: None,
};

const WALL: char = '#';
const START: char = '@';
const COIN: char = '.';
/// What shows between the walls, seen from above.
const FLOOR_COLOR: Color = Color::hex(0x2b_2347);
/// How much of a file [`recognises`] looks at.
const SAMPLE_BYTES: usize = 1 << 14;
/// How many unknown characters get a warning of their own.
const MAX_WARNINGS: usize = 20;
const MAX_CLASS_BYTES: usize = 99;

/// What a character stands for.
enum LegendEntry {
    Wall,
    Tile(Gid),
    Object { class: Name },
}

type Legend = BTreeMap<char, LegendEntry>;

/// Whether the text has walls, and most of what is visible in it is walls, the start and coins.
fn recognises(bytes: &[u8]) -> bool {
    let sample = text::unicode(&bytes[..bytes.len().min(SAMPLE_BYTES)]);
    let visible = sample.chars().filter(|c| !c.is_whitespace()).count();
    let known = sample.matches([WALL, START, COIN]).count();
    sample.contains(WALL) && known * 2 > visible
}

fn read(loader: &mut Loader<'_>, path: &Path) -> Result<Map> {
    let bytes = loader.read(path)?;
    let text = text::unicode(&bytes);
    let legend = read_legend(loader)?;
    if !text.contains(|character| legend.contains_key(&character)) {
        return Err(Diagnostic::error(
            "this is not an ASCII map: it has no # (wall), @ (start) or . (coin)",
        ));
    }

    let size = measure(&text);
    let area = PixelRect::at(IVec2::ZERO, size);
    let walls = Cells::dense(area, loader.budget.take_cells(area)?);
    let request = TilesetRequest {
        file: Some(built_in::PATH.into()),
        ..TilesetRequest::default()
    };
    let tileset = LevelTileset::choose(loader, &request)?;

    let mut layers = AsciiLayers {
        cell_size: tileset.cell_size,
        is_side_view: is_side_view(loader),
        walls,
        tiles: Cells::default(),
        objects: Vec::new(),
    };
    layers.fill(loader, &text, &legend)?;
    let is_top_view = !layers.is_side_view;

    let mut map = tileset.into_map(size, layers.into_list())?;
    map.has_generated_ids = true;
    if is_top_view {
        map.background = Some(FLOOR_COLOR);
        map.properties.set("view", "top");
    }
    Ok(map)
}

fn rows(text: &str) -> impl Iterator<Item = &str> {
    // Spaces that end a line cannot be seen, so they must not change the map's size.
    let lines = text.trim_end().lines().map(str::trim_end);
    // Very old Mac files end their lines with CR alone.
    lines.flat_map(|line| line.split('\r')).map(str::trim_end)
}

/// The length of the longest row, and the number of rows.
fn measure(text: &str) -> IVec2 {
    let mut size = IVec2::ZERO;
    for row in rows(text) {
        size.x = size.x.max(row.chars().count() as i32);
        size.y += 1;
    }
    size
}

fn is_side_view(loader: &mut Loader<'_>) -> bool {
    let Some(view) = loader.setting("view") else {
        loader.guess_with_override("view = top (it is an ASCII map)", "view = \"side\"");
        return false;
    };
    let word = view.value.as_str().unwrap_or_default();
    word.eq_ignore_ascii_case("side")
}

/// The usual characters, and those that the sidecar's `[legend]` adds or changes.
fn read_legend(loader: &Loader<'_>) -> Result<Legend> {
    let object = |class: &str| LegendEntry::Object {
        class: class.into(),
    };
    let mut legend = Legend::from([
        (WALL, LegendEntry::Wall),
        (START, object("player")),
        (COIN, object("coin")),
    ]);
    let Some(setting) = loader.setting("legend") else {
        return Ok(legend);
    };
    let Value::Class(entries) = &setting.value else {
        return Err(legend_error("legend", &setting.file));
    };
    for (key, value) in entries.iter() {
        match (key.parse::<char>(), legend_entry(value)) {
            (Ok(character), Some(entry)) => legend.insert(character, entry),
            _ => return Err(legend_error(key, &setting.file)),
        };
    }
    Ok(legend)
}

/// Text is an object's class, and a number is a tile's id.
fn legend_entry(value: &Value) -> Option<LegendEntry> {
    match value {
        Value::Text(class) if class.len() <= MAX_CLASS_BYTES => Some(LegendEntry::Object {
            class: class.clone(),
        }),
        Value::Int(id) if (0..i64::from(Gid::MAX_NUMBER)).contains(id) => {
            Some(LegendEntry::Tile(Gid(*id as u32 + 1)))
        }
        _ => None,
    }
}

fn legend_error(key: &str, sidecar: &Path) -> Diagnostic {
    let message =
        "a legend gives single characters a class or a tile id, such as G = \"goal\" or H = 2";
    let error = Diagnostic::error(message).at_part(format_args!("key '{key}'"));
    error.in_file(sidecar)
}

/// The layers of the map while they are being filled.
struct AsciiLayers {
    cell_size: IVec2,
    is_side_view: bool,
    walls: Cells,
    tiles: Cells,
    objects: Vec<MapObject>,
}

impl AsciiLayers {
    fn fill(&mut self, loader: &mut Loader<'_>, text: &str, legend: &Legend) -> Result<()> {
        let mut unknown_count = 0;
        for (y, row) in rows(text).enumerate() {
            for (x, character) in row.chars().enumerate() {
                let place = || Place::Column(y + 1, x + 1);
                if let Some(entry) = legend.get(&character) {
                    let result = self.add(loader, entry, ivec2(x as i32, y as i32));
                    result.map_err(|error| error.at(place()))?;
                } else if character != ' ' {
                    unknown_count += 1;
                    if unknown_count <= MAX_WARNINGS {
                        let message =
                            format!("'{character}' is not in the legend, so its cell is empty");
                        warn(loader, place(), message);
                    }
                }
            }
        }
        if unknown_count > MAX_WARNINGS {
            let more = unknown_count - MAX_WARNINGS;
            warn(
                loader,
                Place::Whole,
                format!("{more} more characters are unknown"),
            );
        }
        Ok(())
    }

    fn add(&mut self, loader: &mut Loader<'_>, entry: &LegendEntry, cell: IVec2) -> Result<()> {
        match entry {
            LegendEntry::Wall => self.walls.set(cell, self.wall_tile(cell).gid()),
            LegendEntry::Tile(gid) => self.tiles.set(cell, *gid),
            LegendEntry::Object { class } => {
                loader.budget.objects.spend(1)?;
                let size = self.cell_size.as_vec2();
                let mut object = MapObject::new(class, Rect::at(cell.as_vec2() * size, size));
                object.id = self.objects.len() as u32 + 1;
                self.objects.push(object);
            }
        }
        Ok(())
    }

    /// Seen from the side, a wall is ground, with grass on it if there is no wall above.
    fn wall_tile(&self, cell: IVec2) -> BuiltInTile {
        if !self.is_side_view {
            BuiltInTile::Brick
        } else if self.walls.get(cell - IVec2::Y).is_empty() {
            BuiltInTile::Grass
        } else {
            BuiltInTile::Ground
        }
    }

    /// The layers, back to front.
    fn into_list(self) -> Vec<Layer> {
        let mut layers = vec![Layer::tiles("walls", self.walls).with("role", "solid")];
        if !self.tiles.is_empty() {
            layers.push(Layer::tiles("tiles", self.tiles));
        }
        layers.push(Layer::objects("things", self.objects));
        layers
    }
}

fn warn(loader: &mut Loader<'_>, place: Place, message: String) {
    let warning = Diagnostic::warning(message).at(place);
    loader.report(warning.in_file(loader.level_path));
}
