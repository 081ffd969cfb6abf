//! The pictures behind levels. They are cropped and scaled, so they become tile objects and not image layers.

use super::project::ProjectLevel;
use super::room::LdtkRoom;
use super::tiles::{in_file_order, tile_object};
use super::tilesets::ProjectTilesets;
use crate::base::{IVec2, PixelRect, Result, limits};
use crate::content::formats::level::loader::Loader;
use crate::content::model::map::{DVec2, Layer, MapObject, dvec2};

/// A part of a picture, and where it goes in its level.
struct BackgroundPiece {
    source: PixelRect,
    target: PixelRect,
}

/// The layer with the pictures of all the room's levels, if any has one.
pub(super) fn layer(
    loader: &mut Loader<'_>,
    room: &LdtkRoom<'_>,
    tilesets: &mut ProjectTilesets,
) -> Result<Option<Layer>> {
    let mut objects = Vec::new();
    for level in room.levels() {
        let pieces = level_objects(loader, room, tilesets, level);
        objects.extend(pieces.map_err(|error| level.locate_part(error, "background"))?);
    }
    if objects.is_empty() {
        return Ok(None);
    }
    let layer = Layer::new("background picture", in_file_order(objects));
    Ok(Some(layer.with("role", "background")))
}

fn level_objects(
    loader: &mut Loader<'_>,
    room: &LdtkRoom<'_>,
    tilesets: &mut ProjectTilesets,
    level: &ProjectLevel,
) -> Result<Vec<MapObject>> {
    let Some(reference) = &level.document.bg_rel_path else {
        return Ok(Vec::new());
    };
    let path = loader.locate(&room.project.path, reference)?;
    let image = loader.image(path, None, IVec2::ZERO);
    // A placeholder as large as the level would hide it.
    if image.missing {
        return Ok(Vec::new());
    }
    let pieces = if level.document.bg_pos.as_deref() == Some("Repeat") {
        repeated(level, image.size)?
    } else {
        vec![fitted(level, image.size)]
    };
    loader.budget.objects.spend(pieces.len() as u64)?;
    let mut objects = Vec::new();
    for piece in pieces {
        let gid = tilesets.part(loader, &image, piece.source)?;
        objects.push(tile_object(
            gid,
            piece.target.moved(room.position_of(level)),
        ));
    }
    Ok(objects)
}

/// The picture as LDtk has cropped and scaled it.
fn fitted(level: &ProjectLevel, picture_size: IVec2) -> BackgroundPiece {
    let whole = PixelRect::at(IVec2::ZERO, picture_size);
    let Some(placement) = &level.document.background_placement else {
        return BackgroundPiece {
            source: whole,
            target: whole,
        };
    };
    let [x, y, width, height] = placement.crop_rect;
    let crop_size = dvec2(width, height);
    let target_size = crop_size * DVec2::from(placement.scale);
    BackgroundPiece {
        source: rounded(dvec2(x, y), crop_size),
        target: rounded(placement.top_left_px.into(), target_size),
    }
}

/// Copies of the picture that fill the level. One of them lies at the pivot.
fn repeated(level: &ProjectLevel, picture_size: IVec2) -> Result<Vec<BackgroundPiece>> {
    let area = PixelRect::at(IVec2::ZERO, level.bounds.size());
    let size = picture_size.max(IVec2::ONE);
    let pivot = dvec2(level.document.bg_pivot_x, level.document.bg_pivot_y);
    let at_pivot = (area.size() - size).as_dvec2() * pivot.clamp(DVec2::ZERO, DVec2::ONE);
    let first = at_pivot.as_ivec2().rem_euclid(size) - size;
    let copies = PixelRect::at(IVec2::ZERO, area.size() / size + 2);
    limits::OBJECTS.check(copies.area())?;
    let mut pieces = Vec::new();
    for copy in copies.points() {
        let corner = first + copy * size;
        let target = PixelRect::at(corner, size).intersection(area);
        if !target.is_empty() {
            let source = target.moved(-corner);
            pieces.push(BackgroundPiece { source, target });
        }
    }
    Ok(pieces)
}

fn rounded(corner: DVec2, size: DVec2) -> PixelRect {
    let limit = DVec2::splat(limits::COORDINATE.max as f64);
    let corner = corner.clamp(-limit, limit).round();
    let size = size.clamp(DVec2::ONE, limit).round();
    PixelRect::at(corner.as_ivec2(), size.as_ivec2())
}
