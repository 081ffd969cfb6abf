//! Adds an object layer to the geometry.

use super::level_geometry::{LevelGeometry, Marker};
use super::outlines::{object_outlines, round_to_pixels};
use crate::base::Rect;
use crate::content::model::map::{FlatLayer, Grid, MapObject, Orientation, Shape};
use crate::engine::physics::{Body, Surface};
use crate::game::plan::SpawnSource;
use crate::tools::import::readings::Reading;
use crate::tools::import::role::{RatedRole, Role};
use crate::tools::import::scan::{ScannedLayer, is_line};

/// A box that is this fraction of the map in both directions is no wall.
const FRAME_SIZE: f32 = 0.9;

pub(crate) fn add_objects(
    geometry: &mut LevelGeometry,
    reading: &Reading<'_>,
    layer: &ScannedLayer<'_>,
    region: Option<Rect>,
) {
    let map = reading.scan.map;
    let flat = &layer.flat;
    for (index, (object, hint)) in layer.objects().enumerate() {
        let plain_box = plain_box(object, flat);
        if let Some(area) = plain_box
            && let Some(region) = region
            && !area.grown(1.0).overlaps(region)
        {
            continue;
        }
        let Some(RatedRole {
            mut role,
            confidence,
        }) = reading.role_in(layer, hint, object.gid)
        else {
            continue;
        };
        let traits = role.traits();
        // Another game keeps the route of a moving platform in a form of its own, so without a line it stays still.
        if traits.is_moving_ledge && confidence.is_guess() && !is_line(object) {
            role = Role::OneWay;
        }

        if role.is_marker() {
            let area =
                plain_box.unwrap_or_else(|| map.object_box(object, flat.grid).moved(flat.offset));
            geometry.add_marker(Marker {
                role,
                confidence,
                area,
                layer: layer.index,
                source: SpawnSource::Object(index),
            });
            // A wall that never changes is terrain too, so that it is counted and the start keeps clear of it.
            let is_built_in = !reading.scan.own_classes.contains(&role.word());
            if is_built_in && (traits.is_fixed_wall)(object) && is_sized_box(object, flat.grid) {
                let body = Body::standing(area.feet(), area.size().round().as_ivec2());
                geometry.add_rect(body.area, Surface::SOLID);
                geometry.solid_layers[layer.index] = true;
            }
            continue;
        }

        let surface = role.surface(reading.view, object.gid);
        if surface.is_empty() {
            continue;
        }
        if let Some(area) = plain_box {
            let is_guessed_wall = role == Role::Solid && confidence.is_guess();
            if reading.scan.is_foreign && is_guessed_wall && is_a_frame(area, flat.grid) {
                continue;
            }
            if let Some(pixels) = round_to_pixels(area) {
                geometry.add_rect(pixels, surface);
            }
        } else {
            for outline in object_outlines(map, flat.grid, object) {
                geometry.add_outline(&outline, flat.offset.round().as_ivec2(), surface);
            }
        }
        if surface.contains(Surface::SOLID) {
            geometry.solid_layers[layer.index] = true;
        }
    }
}

/// The box of an object that is an upright rectangle on the screen. Most are, and they need no outline worked out.
fn plain_box(object: &MapObject, flat: &FlatLayer<'_>) -> Option<Rect> {
    let is_skewed = matches!(
        flat.grid.orientation,
        Orientation::Isometric | Orientation::Oblique
    );
    let is_plain = object.shape == Shape::Rectangle
        && object.gid.is_empty()
        && object.rotation == 0.0
        && object.size.min_element() >= 0.0
        && !is_skewed;
    is_plain.then(|| object.rect().moved(flat.offset))
}

fn is_sized_box(object: &MapObject, grid: &Grid) -> bool {
    object.shape == Shape::Rectangle
        && object.size.min_element() >= 1.0
        && grid.orientation == Orientation::Orthogonal
}

/// Whether a box lies around nearly all of a map, so that only its outline can be meant.
fn is_a_frame(area: Rect, grid: &Grid) -> bool {
    let map_size = (grid.size * grid.tile_size).as_vec2();
    !grid.infinite && area.size().cmpge(map_size * FRAME_SIZE).all()
}
