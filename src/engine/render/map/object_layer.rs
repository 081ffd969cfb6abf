//! Paints an object layer's tiles and text.

use std::sync::Arc;

use glam::DVec2;

use super::pass::{ANIMATION_FRAME_COST, PaintResult, RenderPass};
use super::text_object::TextLayout;
use super::tile_animation::ALWAYS;
use super::tile_sprite::TileSprite;
use crate::base::{Rect, Vec2};
use crate::content::model::map::{
    Alignment, DrawOrder, FlatLayer, Grid, Map, MapObject, ObjectLayer, Shape,
};
use crate::content::model::picture::Picture;
use crate::engine::render::Quad;

/// Sprites are culled in chunks of this many. Sorted top down, neighbours in the list are neighbours on the map.
const CHUNK_SPRITES: usize = 64;

/// Paints one object layer.
pub(crate) struct ObjectPainter {
    grid: Grid,
    offset: Vec2,
    /// Back to front.
    sprites: Vec<ObjectSprite>,
    /// The bounding box of each chunk of sprites.
    chunk_bounds: Vec<Rect>,
}

/// A tile object, or one glyph of a text object.
struct ObjectSprite {
    /// Its bounding box, from the layer's origin.
    bounds: Rect,
    /// The index of its object in the layer.
    object: usize,
    /// The glyph's quad, from the object's pivot. `None` for a tile.
    glyph: Option<Box<Quad>>,
}

impl ObjectPainter {
    /// `None` if the layer shows nothing. `is_hidden` is asked with the index of each object.
    pub(crate) fn new(
        map: &Map,
        flat: &FlatLayer,
        layer: &ObjectLayer,
        is_hidden: impl Fn(usize) -> bool,
        mut text_layout: Option<&mut TextLayout>,
    ) -> Option<Self> {
        let mut painter = Self {
            grid: *flat.grid,
            offset: flat.offset,
            sprites: Vec::new(),
            chunk_bounds: Vec::new(),
        };
        for (index, object) in objects_in_draw_order(layer, is_hidden) {
            let Shape::Text(text) = &object.shape else {
                painter.add_tile(map, index, object);
                continue;
            };
            if let Some(layout) = &mut text_layout {
                for glyph in layout.lay_out(text, object.size.as_vec2()) {
                    painter.add_glyph(index, object, glyph.clone());
                }
            }
        }
        if painter.sprites.is_empty() {
            return None;
        }
        let chunks = painter.sprites.chunks(CHUNK_SPRITES);
        painter.chunk_bounds = chunks.map(bounding_box).collect();
        Some(painter)
    }

    fn add_tile(&mut self, map: &Map, index: usize, object: &MapObject) {
        let pivot = self.pivot(object).as_vec2();
        let bounds = TileSprite::animated_bounds(map, object.gid, |tile| {
            self.tile_quad(map, object, tile).bounds().moved(pivot)
        });
        self.sprites.push(ObjectSprite {
            bounds,
            object: index,
            glyph: None,
        });
    }

    fn add_glyph(&mut self, index: usize, object: &MapObject, glyph: Quad) {
        let glyph = rotated_with(object, glyph);
        self.sprites.push(ObjectSprite {
            bounds: glyph.bounds().moved(self.pivot(object).as_vec2()),
            object: index,
            glyph: Some(Box::new(glyph)),
        });
    }

    pub(crate) fn paint(
        &self,
        map: &Map,
        objects: &[MapObject],
        pass: &mut RenderPass,
    ) -> PaintResult {
        let view = pass.viewport.visible_area(self.offset).grown(1.0);
        for (chunk, bounds) in self.sprites.chunks(CHUNK_SPRITES).zip(&self.chunk_bounds) {
            if !bounds.overlaps(view) {
                continue;
            }
            for sprite in chunk {
                if sprite.bounds.overlaps(view) {
                    self.paint_sprite(map, &objects[sprite.object], sprite, pass)?;
                }
            }
        }
        Ok(())
    }

    #[inline]
    fn paint_sprite(
        &self,
        map: &Map,
        object: &MapObject,
        sprite: &ObjectSprite,
        pass: &mut RenderPass,
    ) -> PaintResult {
        let origin = self.pivot(object) + self.offset.as_dvec2();
        let depth = sprite.bounds.bottom() + self.offset.y;
        pass.set_object_opacity(object.opacity);
        if let Some(glyph) = &sprite.glyph {
            let quad = glyph.with_picture(glyph.picture.as_ref());
            return pass.draw(quad, origin, &ALWAYS, depth);
        }
        let tile = TileSprite::at_time(map, object.gid, pass.millis);
        pass.spend(tile.frame_count as u64 * ANIMATION_FRAME_COST)?;
        let quad = self.tile_quad(map, object, &tile);
        pass.draw(quad, origin, &tile.valid_during, depth)
    }

    /// The point that the object's position marks, from the layer's origin.
    fn pivot(&self, object: &MapObject) -> DVec2 {
        // Projection works in single precision. Where it changes nothing, the position keeps its double precision.
        let position = object.position.as_vec2();
        let projected = self.grid.project(position);
        if projected == position {
            object.position
        } else {
            projected.as_dvec2()
        }
    }

    /// A tile object's quad, measured from its pivot.
    fn tile_quad<'a>(
        &self,
        map: &Map,
        object: &MapObject,
        tile: &TileSprite<'a>,
    ) -> Quad<&'a Arc<Picture>> {
        let alignment = match map.tileset_of(object.gid) {
            Some((tileset, _)) => tileset.alignment,
            None => Alignment::Unspecified,
        };
        let size = object.size.as_vec2();
        let area = Rect::at(-alignment.anchor(self.grid.orientation) * size, size);
        rotated_with(object, tile.quad_in_box(area, self.grid.orientation))
    }
}

/// The tile and text objects that show, back to front, each with its index in the layer.
fn objects_in_draw_order(
    layer: &ObjectLayer,
    is_hidden: impl Fn(usize) -> bool,
) -> Vec<(usize, &MapObject)> {
    let mut objects = Vec::new();
    for (index, object) in layer.objects.iter().enumerate() {
        let is_drawable = !object.gid.is_empty() || matches!(object.shape, Shape::Text(_));
        if object.visible && is_drawable && !is_hidden(index) {
            objects.push((index, object));
        }
    }
    if layer.draw_order == DrawOrder::TopDown {
        // Adding zero turns -0 into 0, so that the two are equal, as they are in Tiled.
        let y = |object: &MapObject| object.position.y + 0.0;
        objects.sort_by(|(_, a), (_, b)| y(a).total_cmp(&y(b)));
    }
    objects
}

fn bounding_box(sprites: &[ObjectSprite]) -> Rect {
    let boxes = sprites.iter().map(|sprite| sprite.bounds);
    boxes.reduce(Rect::union).unwrap_or_default()
}

/// Gives a quad that is measured from an object's pivot the object's rotation.
fn rotated_with<P>(object: &MapObject, mut quad: Quad<P>) -> Quad<P> {
    if object.rotation != 0.0 {
        let radians = (object.rotation % 360.0).to_radians();
        let center = DVec2::from_angle(radians).rotate(quad.destination.center().as_dvec2());
        quad.destination = Rect::around(center.as_vec2(), quad.destination.size());
        quad.rotation += radians as f32;
    }
    quad
}
