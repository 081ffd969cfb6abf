//! Painting an object layer's tiles and text.

use std::sync::Arc;

use glam::DVec2;

use super::look::{ALWAYS, Look};
use super::pass::{FRAME_WORK, Pass};
use super::text_object::Lettering;
use crate::base::{Rect, Vec2};
use crate::content::model::map::{
    Alignment, DrawOrder, FlatLayer, Grid, Map, MapObject, ObjectLayer, Shape,
};
use crate::content::model::picture::Picture;
use crate::engine::render::Quad;

/// How many pieces share one bounding box. Drawn top down, neighbours in the list are neighbours on the map.
const BUNCH: usize = 64;

pub struct ObjectPainter {
    grid: Grid,
    offset: Vec2,
    /// Back to front.
    pieces: Vec<Piece>,
    /// The box around each bunch of pieces.
    bunches: Vec<Rect>,
}

/// A tile object, or one letter of a text object.
struct Piece {
    /// The box that it stays within, from the layer's origin.
    bounds: Rect,
    object: usize,
    letter: Option<Box<Quad>>,
}

impl ObjectPainter {
    pub fn new(
        map: &Map,
        flat: &FlatLayer,
        layer: &ObjectLayer,
        is_shown: impl Fn(usize) -> bool,
        mut lettering: Option<&mut Lettering>,
    ) -> Option<Self> {
        let can_show =
            |object: &MapObject| !object.gid.is_empty() || matches!(object.shape, Shape::Text(_));
        let objects = layer.objects.iter().enumerate();
        let mut objects: Vec<_> = objects
            .filter(|(index, object)| object.visible && can_show(object) && is_shown(*index))
            .collect();
        if layer.draw_order == DrawOrder::TopDown {
            // Adding zero makes -0 and 0 the same, as they are to Tiled.
            objects.sort_by(|(_, a), (_, b)| (a.position.y + 0.0).total_cmp(&(b.position.y + 0.0)));
        }
        let mut painter = Self {
            grid: *flat.grid,
            offset: flat.offset,
            pieces: Vec::new(),
            bunches: Vec::new(),
        };
        for (index, object) in objects {
            let pivot = painter.pivot(object).as_vec2();
            if let Shape::Text(text) = &object.shape {
                let letters = lettering
                    .as_mut()
                    .map(|lettering| lettering.letters(text, object.size.as_vec2()));
                painter
                    .pieces
                    .extend(letters.unwrap_or_default().iter().map(|letter| {
                        let letter = turned_with(object, letter.clone());
                        Piece {
                            bounds: letter.bounds().moved(pivot),
                            object: index,
                            letter: Some(Box::new(letter)),
                        }
                    }));
                continue;
            }
            let looks = Look::all_of(map, object.gid)
                .map(|look| painter.tile(map, object, &look).bounds().moved(pivot));
            let bounds = looks.reduce(Rect::union).unwrap_or_default();
            painter.pieces.push(Piece {
                bounds,
                object: index,
                letter: None,
            });
        }
        let bunches = painter
            .pieces
            .chunks(BUNCH)
            .map(|bunch| bunch.iter().map(|piece| piece.bounds).reduce(Rect::union));
        painter.bunches = bunches.flatten().collect();
        (!painter.pieces.is_empty()).then_some(painter)
    }

    pub fn paint(&self, map: &Map, objects: &[MapObject], pass: &mut Pass) -> Option<()> {
        let view = pass.region.in_map(self.offset).grown(1.0);
        let bunches = self
            .pieces
            .chunks(BUNCH)
            .zip(&self.bunches)
            .filter(|(_, bounds)| bounds.overlaps(view));
        bunches
            .flat_map(|(bunch, _)| bunch)
            .filter(|piece| piece.bounds.overlaps(view))
            .try_for_each(|piece| {
                let object = &objects[piece.object];
                let (origin, foot) = (
                    self.pivot(object) + self.offset.as_dvec2(),
                    piece.bounds.bottom() + self.offset.y,
                );
                pass.fade(object.opacity);
                match &piece.letter {
                    Some(letter) => pass.put(
                        letter.with_picture(letter.picture.as_ref()),
                        origin,
                        &ALWAYS,
                        foot,
                    ),
                    None => {
                        let look = Look::of(map, object.gid, pass.millis);
                        pass.spend(look.frames as u64 * FRAME_WORK)?;
                        pass.put(self.tile(map, object, &look), origin, &look.lasts, foot)
                    }
                }
            })
    }

    /// The point that the object's position marks, from the layer's origin.
    fn pivot(&self, object: &MapObject) -> DVec2 {
        // A projection is in single precision, so a position that it leaves alone keeps its own digits.
        let rough = object.position.as_vec2();
        let projected = self.grid.project(rough);
        if projected == rough {
            object.position
        } else {
            projected.as_dvec2()
        }
    }

    /// A tile object's quad, measured from its pivot.
    fn tile<'a>(&self, map: &Map, object: &MapObject, look: &Look<'a>) -> Quad<&'a Arc<Picture>> {
        let alignment = map
            .tileset_of(object.gid)
            .map_or(Alignment::Unspecified, |(tileset, _)| tileset.alignment);
        let size = object.size.as_vec2();
        let area = Rect::at(-alignment.anchor(self.grid.orientation) * size, size);
        turned_with(object, look.in_box(area, self.grid.orientation))
    }
}

/// Gives a quad that is measured from an object's pivot the object's rotation.
fn turned_with<P>(object: &MapObject, mut quad: Quad<P>) -> Quad<P> {
    if object.rotation != 0.0 {
        let radians = (object.rotation % 360.0).to_radians();
        let center = DVec2::from_angle(radians).rotate(quad.destination.center().as_dvec2());
        quad.destination = Rect::around(center.as_vec2(), quad.destination.size());
        quad.rotation += radians as f32;
    }
    quad
}
