//! Draws a map in the window, frame after frame.

use std::fmt;
use std::ops::Range;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::cache::{Request, ScrollCache};
use super::look::millis_of;
use super::outlines::{Outline, draw_outlines, outlines_of};
use super::painter::{HiddenParts, Kind, LayerPainter, Painter};
use super::pass::{Output, Pass, Region};
use crate::base::{Color, Micros};
use crate::content::model::map::{BlendMode, Map};
use crate::engine::render::text::Font;
use crate::engine::render::{Camera, DrawList, Frame};

/// Each cache is about as large as the window. Layers that find none free are drawn tile by tile.
const MAX_CACHES: usize = 12;
/// Further out than this there is too much in view to draw tile by tile, and too little detail for it to matter.
const LEAST_DETAILED_SCALE: f32 = 0.25;
/// Further out than this tiles stand still, since repainting so many would cost more than a frame.
const LEAST_ANIMATED_SCALE: f32 = 0.5;

/// Draws a map's layers into frames: only what the camera sees, with parallax and animated tiles.
///
/// A clone shares the original's caches.
#[derive(Clone)]
pub struct MapRenderer(Arc<Shared>);

struct Shared {
    map: Arc<Map>,
    painter: Painter,
    /// Each with the first and last layer that it flattens.
    caches: Mutex<Vec<((usize, usize), ScrollCache)>>,
    outlines: OnceLock<Vec<Outline>>,
}

impl MapRenderer {
    /// Prepares to draw all of `map` that is not `hidden`. Text objects are drawn only if there is a font.
    pub fn new(map: Arc<Map>, hidden: HiddenParts, font: Option<Font>) -> Self {
        let painter = Painter::new(&map, &hidden, font.as_ref());
        Self(Arc::new(Shared {
            map,
            painter,
            caches: Mutex::default(),
            outlines: OnceLock::new(),
        }))
    }

    /// The map that it draws.
    pub fn map(&self) -> &Map {
        &self.0.map
    }

    /// The map's own background colour.
    pub fn background(&self) -> Option<Color> {
        self.0.map.background
    }

    /// Adds `layers`, which are indices into [`Map::flat_layers`], to the frame's world as they look at `time`.
    ///
    /// The frame's background must already be set: the rearmost layers are flattened onto it.
    pub fn draw(&self, layers: Range<usize>, camera: &Camera, time: Micros, frame: &mut Frame) {
        let mut rest = self.painters(layers);
        while let Some(first) = rest.first() {
            // A blend mode mixes with all that is behind it, which only a cache that holds the background has.
            let is_rearmost = frame.world.is_empty() && frame.background.a == 255;
            let flattens = |layer: &LayerPainter| is_rearmost || layer.blend == BlendMode::Normal;
            let alike = rest
                .iter()
                .take_while(|layer| layer.parallax == first.parallax && flattens(layer))
                .count();
            let batch;
            (batch, rest) = rest.split_at(alike.max(1));
            let is_worth_it = match flattens(first) {
                // Copying a picture from a cache is no quicker than copying the picture.
                true => {
                    batch.len() > 2
                        || batch
                            .iter()
                            .any(|layer| !matches!(layer.kind, Kind::Image(_)))
                }
                false => is_far(batch, camera),
            };
            let backing = if is_rearmost {
                frame.background
            } else {
                Color::CLEAR
            };
            if is_worth_it && self.draw_flattened(batch, camera, time, backing, &mut frame.world) {
                frame.background_is_drawn |=
                    is_rearmost && frame.canvas_size() == camera.canvas_size();
            } else {
                self.draw_each(batch, camera, time, &mut frame.world);
            }
        }
    }

    /// Like [`Self::draw`], but each tile and object gets the map y of its foot as its depth, so that
    /// [`DrawList::sort_by_depth`] can put actors among them.
    pub fn draw_sorted(
        &self,
        layers: Range<usize>,
        camera: &Camera,
        time: Micros,
        frame: &mut Frame,
    ) {
        let painters = self.painters(layers.clone());
        if is_far(painters, camera) {
            frame.world.set_depth(f32::MIN);
            return self.draw(layers, camera, time, frame);
        }
        for batch in painters.chunk_by(|a, b| a.parallax == b.parallax) {
            self.draw_each(batch, camera, time, &mut frame.world);
        }
    }

    /// Adds the outline of every object in view, hidden ones too, to a list that is in window pixels.
    pub fn draw_outlines(&self, camera: &Camera, color: Color, overlay: &mut DrawList) {
        let Shared { map, outlines, .. } = &*self.0;
        draw_outlines(
            outlines.get_or_init(|| outlines_of(map)),
            map.parallax_origin.as_vec2(),
            camera,
            color,
            overlay,
        );
    }

    fn painters(&self, layers: Range<usize>) -> &[LayerPainter] {
        let all = &self.0.painter.layers;
        let place = |index: usize| all.partition_point(|layer| layer.index < index);
        &all[place(layers.start)..place(layers.end.max(layers.start))]
    }

    fn view(&self, batch: &[LayerPainter], camera: &Camera) -> Region {
        let camera = camera.with_parallax(batch[0].parallax, self.0.map.parallax_origin.as_vec2());
        Region {
            corner: camera.corner(),
            size: camera.canvas_size(),
            scale: camera.scale().into(),
        }
    }

    fn draw_each(
        &self,
        batch: &[LayerPainter],
        camera: &Camera,
        time: Micros,
        list: &mut DrawList,
    ) {
        let mut pass = Pass::new(
            self.view(batch, camera),
            animation_time(time, camera),
            Output::List(list),
        );
        // A map that is too much work shows as far as the painter got.
        self.0.painter.paint(&self.0.map, batch, &mut pass);
    }

    /// Whether there was a cache to draw them through.
    fn draw_flattened(
        &self,
        batch: &[LayerPainter],
        camera: &Camera,
        time: Micros,
        backing: Color,
        list: &mut DrawList,
    ) -> bool {
        let Shared {
            map,
            painter,
            caches,
            ..
        } = &*self.0;
        let view = self.view(batch, camera);
        let mut caches = caches.lock().unwrap_or_else(PoisonError::into_inner);
        let key = (batch[0].index, batch[batch.len() - 1].index);
        if caches.len() < MAX_CACHES && caches.iter().all(|(held, _)| *held != key) {
            caches.push((key, ScrollCache::new(view.size)));
        }
        let Some((_, cache)) = caches.iter_mut().find(|(held, _)| *held == key) else {
            return false;
        };

        // With no backing to mix with, a layer's mode is kept for when the cache is drawn.
        let blend = if backing == Color::CLEAR {
            batch[0].blend
        } else {
            BlendMode::Normal
        };
        let own_blend = |layer: &LayerPainter| {
            if blend == BlendMode::Normal {
                layer.blend
            } else {
                BlendMode::Normal
            }
        };
        cache.draw(
            Request {
                view,
                millis: animation_time(time, camera),
                backing,
                blend,
            },
            list,
            |pass| {
                batch
                    .iter()
                    .try_for_each(|layer| painter.paint_layer(map, layer, own_blend(layer), pass));
            },
        );
        true
    }
}

impl fmt::Debug for MapRenderer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("MapRenderer")
            .field(&self.0.map.path)
            .finish()
    }
}

fn animation_time(time: Micros, camera: &Camera) -> u64 {
    if camera.scale() < LEAST_ANIMATED_SCALE {
        0
    } else {
        millis_of(time)
    }
}

fn is_far(layers: &[LayerPainter], camera: &Camera) -> bool {
    let is_dots = |layer: &LayerPainter| matches!(&layer.kind, Kind::Tiles(tiles) if tiles.is_dots(camera.scale().into()));
    camera.scale() < LEAST_DETAILED_SCALE || layers.iter().any(is_dots)
}
