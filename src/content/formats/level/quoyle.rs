//! MapEditer-Quoyle's `.map`.

use std::path::Path;

use super::format::LevelFormat;
use super::loader::Loader;
use super::output::LevelOutput;
use super::plain::{Holds, Sheet, SheetRequest, TileGrid, describe_sheet, warn_of_losses};
use crate::base::{Diagnostic, IVec2, PixelRect, Result, ivec2};
use crate::content::model::map::{Cells, Gid, Layer, Map};

pub const FORMAT: LevelFormat = LevelFormat {
    name: "Quoyle",
    extensions: &[],
    shared_extensions: &["map"],
    recognises: |bytes| Header::of(bytes).is_ok(),
    read,
    write: Some(write),
};

const HEADER_BYTES: usize = 16;

struct Header {
    size: IVec2,
    /// None if bytes 4 to 9 are not to be trusted.
    tile_size: Option<IVec2>,
    cell_bytes: usize,
}

impl Header {
    /// Only the first four bytes are known. The next six are inferred, and count only if they explain the length.
    fn of(bytes: &[u8]) -> Result<Self> {
        let not_quoyle =
            |why: String| Diagnostic::error(format!("this is not a Quoyle map: {why}"));
        let (head, cells) = bytes
            .split_first_chunk::<HEADER_BYTES>()
            .ok_or_else(|| not_quoyle(format!("it has only {} bytes", bytes.len())))?;
        let word = |at: usize| i32::from(u16::from_le_bytes([head[at], head[at + 1]]));
        let (size, tile_size, layers, mode) = (
            ivec2(word(0), word(2)),
            ivec2(word(4), word(6)),
            u64::from(head[8]),
            head[9],
        );
        let (count, length) = (size.as_u64vec2().element_product(), cells.len() as u64);
        if count > 0
            && layers > 0
            && tile_size.min_element() > 0
            && mode <= 1
            && count * u64::from(mode + 1) * layers == length
        {
            return Ok(Self {
                size,
                tile_size: Some(tile_size),
                cell_bytes: usize::from(mode) + 1,
            });
        }
        if length == 0 || length.checked_rem(count * 2) != Some(0) {
            return Err(not_quoyle(format!(
                "the {length} bytes after its header are not whole layers of {}x{} cells",
                size.x, size.y
            )));
        }
        Ok(Self {
            size,
            tile_size: None,
            cell_bytes: 2,
        })
    }
}

fn read(loader: &mut Loader<'_>, path: &Path) -> Result<Map> {
    let bytes = loader.read(path)?;
    let Header {
        size,
        tile_size,
        cell_bytes,
    } = Header::of(&bytes)?;
    let first_unknown = if tile_size.is_some() { 10 } else { 4 };
    if bytes[first_unknown..HEADER_BYTES]
        .iter()
        .any(|byte| *byte != 0)
    {
        loader.note_unsupported(path, "the end of its header");
    }
    let (area, mut layers, mut highest) = (PixelRect::at(IVec2::ZERO, size), Vec::new(), 0);
    for (index, layer_bytes) in bytes[HEADER_BYTES..]
        .chunks(area.area() as usize * cell_bytes)
        .enumerate()
    {
        loader.budget.layers.spend(1)?;
        let mut gids = loader.budget.take_cells(area)?;
        for (gid, cell) in gids.iter_mut().zip(layer_bytes.chunks_exact(cell_bytes)) {
            let id = u32::from(u16::from_le_bytes([
                cell[0],
                cell.get(1).copied().unwrap_or(0),
            ]));
            *gid = if id == 0 && index > 0 {
                Gid::EMPTY
            } else {
                Gid(id + 1)
            };
            highest = highest.max(gid.0);
        }
        let layer = Layer::tiles(&format!("layer {}", index + 1), Cells::dense(area, gids));
        layers.push(if index == 1 {
            layer.with("role", "solid")
        } else {
            layer
        });
    }
    if tile_size.is_none() {
        loader.guess("cells have two bytes (the header does not explain the file's length)");
    }
    if layers.len() > 1 {
        loader.guess("tile 0 is empty above the first layer");
        loader.guess_with_override(
            "layer 'layer 2' is solid (it is a Quoyle map's second)",
            "background = [\"layer 2\"]",
        );
    }
    Sheet::choose(
        loader,
        path,
        SheetRequest {
            tile_size,
            highest,
            size,
            ..SheetRequest::default()
        },
    )?
    .map(size, layers)
}

fn write(map: &Map, output: &mut LevelOutput<'_>) -> Result<()> {
    let grid = TileGrid::of(map)?;
    let tileset = grid.only_tileset()?;
    let refuse = |why: String| Diagnostic::error(why).in_file(&map.path);
    let mut bytes = Vec::new();
    for (what, value) in [
        ("width", grid.area.w),
        ("height", grid.area.h),
        ("tile width", map.grid.tile_size.x),
        ("tile height", map.grid.tile_size.y),
    ] {
        let word = u16::try_from(value).map_err(|_| {
            refuse(format!(
                "the {what} is {value}, and a Quoyle map holds 65535"
            ))
        })?;
        bytes.extend(word.to_le_bytes());
    }
    let layers = u8::try_from(grid.layers.len())
        .ok()
        .filter(|count| *count > 0);
    bytes.push(layers.ok_or_else(|| {
        refuse(format!(
            "it has {} tile layers, and a Quoyle map holds 1 to 255",
            grid.layers.len()
        ))
    })?);
    bytes.push(1);
    bytes.resize(HEADER_BYTES, 0);
    let first_gid = tileset.map_or(1, |tileset| tileset.first_gid);
    for index in 0..grid.layers.len() {
        let cells = grid.convert(index, |gid| {
            cell(gid, first_gid, index == 0).map(u16::to_le_bytes)
        })?;
        bytes.extend(cells.as_flattened());
    }
    output.write(bytes);
    warn_of_losses(
        &grid,
        Holds {
            objects: false,
            layer_names: false,
        },
        output,
    );
    describe_sheet(map, tileset, (None, Some(map.grid.tile_size)), output)
}

fn cell(gid: Gid, first_gid: u32, is_first_layer: bool) -> Result<u16, String> {
    match (gid.number().checked_sub(first_gid), is_first_layer) {
        (None, true) => {
            Err("it is empty, and every cell of a Quoyle map's first layer is a tile".into())
        }
        (None, false) => Ok(0),
        (Some(id), _) if gid.flags() != 0 => Err(format!(
            "tile {id} is flipped, and a Quoyle map holds no flips"
        )),
        (Some(0), false) => Err("tile 0 would mean empty above a Quoyle map's first layer".into()),
        (Some(id), _) => u16::try_from(id)
            .map_err(|_| format!("tile {id} is past 65535, the highest in a Quoyle map")),
    }
}
