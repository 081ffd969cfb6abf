//! Draws a tile map.

use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use crate::base::{Rect, Result};
use crate::content::formats::level;
use crate::content::library::GameFiles;
use crate::content::model::map::Content;
use crate::engine::actor::{Actor, Component, DrawContext, draw_order};
use crate::engine::physics::{Surface, Terrain, TerrainBuilder};
use crate::engine::render::Camera;
use crate::engine::render::map::{HiddenParts, MapRenderer};

/// Draws what the camera sees of a map's layers, with the map's origin at its actor.
#[derive(Clone)]
pub struct TileMapComponent {
    /// The map and its caches. Several components can share one.
    pub renderer: MapRenderer,
    /// Which layers it draws, as indices into [`Map::flat_layers`](crate::content::model::map::Map::flat_layers).
    pub layers: Range<usize>,
    /// Lower is further back. At [`draw_order::ACTOR`], actors can stand behind its tiles.
    pub draw_order: i32,
}

impl TileMapComponent {
    /// Reads a CSV file, a Tiled map or any other level format, to draw all its layers behind the actors.
    ///
    /// A CSV file takes its tiles from the picture beside it that has the same name or is called `tiles.png`.
    /// With no such picture, it uses a built-in sheet. A picture that a map names and that cannot be read is an error.
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        let map = level::read(&GameFiles::default(), path.as_ref())?;
        if let Some(error) = map.first_error() {
            return Err(error.clone());
        }
        let layers = 0..map.flat_layers().len();
        Ok(Self {
            renderer: MapRenderer::new(Arc::new(map), HiddenParts::default(), None),
            layers,
            draw_order: draw_order::BEHIND,
        })
    }

    /// The area that the map covers when its actor is at the origin.
    pub fn bounds(&self) -> Rect {
        self.renderer.map().pixel_bounds().to_rect()
    }

    /// Walls for a [`World`](crate::engine::actor::World) that has this map at its origin. Every cell that holds a
    /// tile is a solid box, and so is everything outside the map.
    pub fn to_terrain(&self) -> Terrain {
        let map = self.renderer.map();
        let mut terrain = TerrainBuilder::new(map.grid.tile_size);
        terrain.fence(map.pixel_bounds());
        for (index, flat) in map.flat_layers().iter().enumerate() {
            if self.layers.contains(&index)
                && let Content::Tiles(cells) = &flat.layer.content
            {
                for (cell, _) in cells.iter() {
                    let area = flat.grid.cell_box(cell).moved(flat.offset);
                    terrain.rect(area.covering_pixels(), Surface::SOLID);
                }
            }
        }
        terrain.build()
    }
}

impl Component for TileMapComponent {
    const COSMETIC: bool = true;

    fn draw_order_in_view(&self, _: &Actor, _: Rect) -> Option<i32> {
        Some(self.draw_order)
    }

    fn draw(&self, actor: &Actor, context: &mut DrawContext<'_>) {
        let camera = Camera {
            center: context.camera.center - actor.position,
            ..context.camera
        };
        let layers = self.layers.clone();
        if context.by_depth && self.draw_order == draw_order::ACTOR {
            self.renderer
                .draw_sorted(layers, &camera, context.time, context.frame);
        } else {
            self.renderer
                .draw(layers, &camera, context.time, context.frame);
        }
    }
}
