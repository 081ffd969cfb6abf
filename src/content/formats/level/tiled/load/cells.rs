//! Fits a layer's decoded tiles to its size, and decompresses them.

use std::io::{self, Read};

use flate2::bufread::{GzDecoder, ZlibDecoder};
use rayon::prelude::*;

use crate::base::{Diagnostic, PixelRect, Result};
use crate::content::formats::level::budget::{LevelBudget, check_coordinates};
use crate::content::formats::level::tiled::document::context::FileContext;
use crate::content::formats::level::tiled::document::layer::LayerDocument;
use crate::content::formats::level::tiled::document::layer_data::{
    CHUNK_CELLS, ChunkDocument, DecodedTiles, LayerData, TileCompression, from_little_endian,
};
use crate::content::model::map::{Cells, Gid, Grid};

/// A compressed layer with this many cells is worth a thread.
const LARGE_LAYER_CELLS: u64 = 1 << 17;
const GZIP_SIGNATURE: [u8; 2] = [0x1f, 0x8b];

/// The cells of a layer that covers `area`.
pub(crate) fn load_cells(
    data: LayerData,
    area: PixelRect,
    grid: &Grid,
    file: &mut FileContext<'_, '_>,
) -> Result<Cells> {
    file.offset = data.offset;
    let mut cells = match fit(data.tiles, area, grid, &mut file.loader.budget)? {
        Some(gids) => Cells::dense(area, gids),
        None => Cells::default(),
    };
    for chunk in data.chunks {
        file.offset = chunk.offset;
        add_chunk(&mut cells, chunk, grid, &mut file.loader.budget)?;
    }
    cells.compact();
    Ok(cells)
}

fn add_chunk(
    cells: &mut Cells,
    chunk: ChunkDocument,
    grid: &Grid,
    budget: &mut LevelBudget,
) -> Result<()> {
    let area = chunk.area;
    let Some(gids) = fit(chunk.tiles, area, grid, budget)? else {
        return Ok(());
    };
    // A chunk takes the memory of every block that it touches.
    budget
        .cells
        .spend(Cells::chunks_around(area).area() - area.area())?;
    // Pasting outside a dense layer would turn all of it into blocks, which the budget has not counted.
    if let Some(first) = cells.patches().next()
        && first.area() > CHUNK_CELLS
    {
        return Err(Diagnostic::error("it has both cells and chunks"));
    }
    cells.paste(area, &gids);
    Ok(())
}

/// One tile for each cell of `area`; none if there are no tiles at all.
fn fit(
    tiles: DecodedTiles,
    area: PixelRect,
    grid: &Grid,
    budget: &mut LevelBudget,
) -> Result<Option<Vec<Gid>>> {
    // From here on the budget counts the area, and not the tiles that were found.
    match &tiles {
        DecodedTiles::Absent => return Ok(None),
        DecodedTiles::Complete(gids) | DecodedTiles::Partial(gids) => {
            budget.cells.refund(gids.len() as u64)
        }
        _ => {}
    }
    check_coordinates(grid, area)?;
    budget.cells.spend(area.area())?;
    let cell_count = area.area() as usize;
    match tiles {
        DecodedTiles::Absent => Ok(None),
        DecodedTiles::Complete(gids) if gids.len() == cell_count => Ok(Some(gids)),
        DecodedTiles::Partial(mut gids) if gids.len() <= cell_count => {
            gids.resize(cell_count, Gid::EMPTY);
            Ok(Some(gids))
        }
        DecodedTiles::Complete(gids) | DecodedTiles::Partial(gids) => {
            Err(wrong_count(area, gids.len()))
        }
        DecodedTiles::Compressed(compression, bytes) => {
            decompress(compression, &bytes, area).map(Some)
        }
        DecodedTiles::CutShort(count) => Err(wrong_count(area, count)),
        DecodedTiles::NotANumber { index, .. } if index > cell_count => {
            Err(wrong_count(area, index))
        }
        DecodedTiles::NotANumber { index, text } => Err(not_a_number(area, index, &text)),
    }
}

/// Decompresses large layers on all cores, ahead of [`load_cells`].
///
/// A layer with anything wrong is left as it is, so that its error is reported in its turn.
pub(crate) fn decompress_large_layers(
    layers: &mut [LayerDocument],
    grid: &Grid,
    budget: &mut LevelBudget,
) {
    let mut large = Vec::new();
    find_large_layers(layers, grid, budget, &mut large);
    // Starting the threads is not worth it for one layer.
    if large.len() > 1 {
        large
            .par_iter_mut()
            .with_max_len(1)
            .for_each(|layer| layer.decompress());
    }
    for layer in large {
        if matches!(layer.tiles, DecodedTiles::Compressed(..)) {
            budget.cells.refund(layer.area.area());
        }
    }
}

struct LargeLayer<'d> {
    area: PixelRect,
    tiles: &'d mut DecodedTiles,
}

impl LargeLayer<'_> {
    fn decompress(&mut self) {
        if let DecodedTiles::Compressed(compression, bytes) = &*self.tiles
            && let Ok(gids) = decompress(*compression, bytes, self.area)
        {
            *self.tiles = DecodedTiles::Complete(gids);
        }
    }
}

/// Lists the large compressed layers that fit in the budget, and spends their cells.
fn find_large_layers<'d>(
    layers: &'d mut [LayerDocument],
    grid: &Grid,
    budget: &mut LevelBudget,
    large: &mut Vec<LargeLayer<'d>>,
) {
    for layer in layers {
        let area = layer.area(grid);
        let tiles = &mut layer.data.tiles;
        let is_large =
            matches!(tiles, DecodedTiles::Compressed(..)) && area.area() >= LARGE_LAYER_CELLS;
        if is_large {
            match budget.cells.spend(area.area()) {
                Ok(()) => large.push(LargeLayer { area, tiles }),
                Err(_) => return,
            }
        }
        find_large_layers(&mut layer.children, grid, budget, large);
    }
}

/// Decompresses into the cells of `area` and no further, so that a zip bomb has nowhere to go.
fn decompress(compression: TileCompression, bytes: &[u8], area: PixelRect) -> Result<Vec<Gid>> {
    let Ok(mut gids) = bytemuck::try_zeroed_vec::<Gid>(area.area() as usize) else {
        return Err(Diagnostic::error(
            "there is not enough memory for the cells",
        ));
    };
    let room: &mut [u8] = bytemuck::cast_slice_mut(&mut gids);
    let filled = match compression {
        TileCompression::Zstd => zstd::bulk::decompress_to_buffer(bytes, room),
        TileCompression::Deflate if bytes.starts_with(&GZIP_SIGNATURE) => {
            fill(room, GzDecoder::new(bytes))
        }
        TileCompression::Deflate => fill(room, ZlibDecoder::new(bytes)),
    };
    match filled {
        Ok(filled) if filled == room.len() => {}
        Ok(filled) => return Err(wrong_count(area, filled / size_of::<Gid>())),
        // Only its message tells that zstd ran out of room.
        Err(error) if error.to_string().contains("too small") => {
            return Err(wrong_count(area, usize::MAX));
        }
        Err(error) => {
            let message = format!("its compressed data is damaged: {error}");
            return Err(Diagnostic::error(message));
        }
    }
    from_little_endian(&mut gids);
    Ok(gids)
}

/// Reads `stream` into `room`, and tells how many bytes it has, counting at most one that does not fit.
fn fill(room: &mut [u8], mut stream: impl Read) -> io::Result<usize> {
    let mut filled = 0;
    while filled < room.len() {
        let count = stream.read(&mut room[filled..])?;
        if count == 0 {
            return Ok(filled);
        }
        filled += count;
    }
    let surplus = stream.read(&mut [0])?;
    Ok(filled + surplus)
}

/// The error for data that does not fit `area`, and has `found` whole tiles.
fn wrong_count(area: PixelRect, found: usize) -> Diagnostic {
    let PixelRect { w, h, .. } = area;
    let needed = area.area();
    let found = if (found as u64) < needed {
        found.to_string()
    } else {
        "more".to_owned()
    };
    Diagnostic::error(format!(
        "{w}x{h} cells need {needed} tiles, but its data has {found}"
    ))
}

fn not_a_number(area: PixelRect, index: usize, text: &str) -> Diagnostic {
    let width = area.w.max(1) as usize;
    let x = area.x + (index % width) as i32;
    let y = area.y + (index / width) as i32;
    Diagnostic::error(format!(
        "cell {x},{y} is '{text:.20}', which is not a tile number"
    ))
}
