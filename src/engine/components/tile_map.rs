//! A map's layers on an actor.

use std::ops::Range;

use crate::base::Rect;
use crate::engine::actor::{Actor, Component, DrawContext, draw_order};
use crate::engine::render::Camera;
use crate::engine::render::map::MapRenderer;

/// Draws what the camera sees of a run of layers from any level format, with the map's origin at its actor.
#[derive(Clone)]
pub struct TileMapComponent {
    /// The map and its caches; several components can share one.
    pub renderer: MapRenderer,
    /// Which of the map's flat layers it draws.
    pub layers: Range<usize>,
    /// Lower is further back. At [`draw_order::ACTOR`], actors can stand behind its tiles.
    pub draw_order: i32,
}

impl Component for TileMapComponent {
    const COSMETIC: bool = true;

    fn draw_order_in_view(&self, _: &Actor, _: Rect) -> Option<i32> {
        Some(self.draw_order)
    }

    fn draw(&self, actor: &Actor, scene: &mut DrawContext<'_>) {
        let camera = Camera {
            center: scene.camera.center - actor.position,
            ..scene.camera
        };
        match scene.by_depth && self.draw_order == draw_order::ACTOR {
            true => {
                self.renderer
                    .draw_sorted(self.layers.clone(), &camera, scene.time, scene.frame)
            }
            false => self
                .renderer
                .draw(self.layers.clone(), &camera, scene.time, scene.frame),
        }
    }
}
