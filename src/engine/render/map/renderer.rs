//! Draws a map in the window, frame after frame.
//!
//! Neighbouring layers that scroll at the same speed form a batch. A batch is drawn through a [`LayerCache`] where
//! that is quicker, and otherwise tile by tile.

use std::ops::{Range, RangeInclusive};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::layer_cache::{CacheRequest, LayerCache};
use super::outlines::ObjectOutlines;
use super::painter::{ContentPainter, HiddenParts, LayerPainter, MapPainter};
use super::pass::{PassTarget, RenderPass};
use super::tile_animation::animation_millis;
use super::viewport::Viewport;
use crate::base::{Color, Micros};
use crate::content::model::map::{BlendMode, Map};
use crate::engine::render::text::Font;
use crate::engine::render::{Camera, DrawList, Frame};

/// Each cache is about as large as the window. A batch that finds none free is drawn tile by tile.
const MAX_CACHES: usize = 12;
/// Copying up to this many image layers directly is as quick as copying them from a cache.
const MAX_UNCACHED_IMAGES: usize = 2;
/// Below this scale there is too much in view to draw tile by tile, and too little detail for that to matter.
const MIN_DETAILED_SCALE: f32 = 0.25;
/// Below this scale tiles are not animated, since repainting so many would take longer than a frame.
const MIN_ANIMATED_SCALE: f32 = 0.5;

/// Draws a map's layers into frames: only what the camera sees, with parallax and animated tiles.
///
/// A clone shares the original's caches.
#[derive(Clone)]
pub struct MapRenderer {
    shared: Arc<RendererState>,
}

struct RendererState {
    map: Arc<Map>,
    painter: MapPainter,
    caches: Mutex<Vec<CachedBatch>>,
    outlines: OnceLock<ObjectOutlines>,
}

struct CachedBatch {
    /// The indices of the layers that are flattened into the cache.
    layers: RangeInclusive<usize>,
    cache: LayerCache,
}

impl MapRenderer {
    /// Prepares to draw all of `map` that is not `hidden`. Text objects are drawn only if there is a font.
    pub fn new(map: Arc<Map>, hidden: HiddenParts, font: Option<Font>) -> Self {
        let painter = MapPainter::new(&map, &hidden, font.as_ref());
        let shared = Arc::new(RendererState {
            map,
            painter,
            caches: Mutex::default(),
            outlines: OnceLock::new(),
        });
        Self { shared }
    }

    /// The map that it draws.
    pub fn map(&self) -> &Map {
        &self.shared.map
    }

    /// Adds `layers`, which are indices into [`Map::flat_layers`], to the frame's world as they look at `time`.
    ///
    /// The frame's background must already be set, because the rearmost layers are flattened onto it.
    pub fn draw(&self, layers: Range<usize>, camera: &Camera, time: Micros, frame: &mut Frame) {
        let mut remaining = self.layer_painters(layers);
        while !remaining.is_empty() {
            let on_background = frame.world.is_empty() && frame.background.a == 255;
            let (batch, later) = remaining.split_at(batch_length(remaining, on_background));
            self.draw_batch(batch, on_background, camera, time, frame);
            remaining = later;
        }
    }

    /// Like [`Self::draw`], but each tile and object gets the map y at which it stands as its depth, so that
    /// [`DrawList::sort_by_depth`] can put actors among them.
    pub fn draw_sorted(
        &self,
        layers: Range<usize>,
        camera: &Camera,
        time: Micros,
        frame: &mut Frame,
    ) {
        let painters = self.layer_painters(layers.clone());
        if is_zoomed_far_out(painters, camera) {
            frame.world.set_depth(f32::MIN);
            self.draw(layers, camera, time, frame);
            return;
        }
        for batch in painters.chunk_by(|a, b| a.parallax == b.parallax) {
            self.draw_uncached(batch, camera, time, &mut frame.world);
        }
    }

    /// Adds the outline of every object in view, hidden ones too, to a list that is in window pixels.
    pub fn draw_outlines(&self, camera: &Camera, color: Color, overlay: &mut DrawList) {
        let RendererState { map, outlines, .. } = &*self.shared;
        let outlines = outlines.get_or_init(|| ObjectOutlines::new(map));
        outlines.draw(camera, color, overlay);
    }

    fn layer_painters(&self, layers: Range<usize>) -> &[LayerPainter] {
        let all = &self.shared.painter.layers;
        let start = all.partition_point(|layer| layer.index < layers.start);
        let end = all.partition_point(|layer| layer.index < layers.end);
        &all[start..end.max(start)]
    }

    fn viewport(&self, batch: &[LayerPainter], camera: &Camera) -> Viewport {
        let parallax_origin = self.shared.map.parallax_origin.as_vec2();
        Viewport::from_camera(&camera.with_parallax(batch[0].parallax, parallax_origin))
    }

    /// `on_background` is true if there is nothing behind the batch but an opaque background.
    fn draw_batch(
        &self,
        batch: &[LayerPainter],
        on_background: bool,
        camera: &Camera,
        time: Micros,
        frame: &mut Frame,
    ) {
        if !is_worth_caching(batch, on_background, camera) {
            self.draw_uncached(batch, camera, time, &mut frame.world);
            return;
        }
        let viewport = self.viewport(batch, camera);
        let mut caches = self
            .shared
            .caches
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        let Some(cache) = find_or_add_cache(&mut caches, batch, &viewport) else {
            self.draw_uncached(batch, camera, time, &mut frame.world);
            return;
        };

        let RendererState { map, painter, .. } = &*self.shared;
        let request = CacheRequest {
            viewport,
            millis: animation_time(time, camera),
            background: if on_background {
                frame.background
            } else {
                Color::CLEAR
            },
        };
        let first = &batch[0];
        if can_flatten(first, on_background) {
            cache.update(request, |pass| painter.paint(map, batch, pass));
            cache.draw(&viewport, BlendMode::Normal, &mut frame.world);
        } else {
            // The batch is this one layer, and its blend mode is applied when the cache is drawn.
            cache.update(request, |pass| {
                painter.paint_layer(map, first, BlendMode::Normal, pass)
            });
            cache.draw(&viewport, first.blend, &mut frame.world);
        }
        if on_background && frame.canvas_size() == camera.canvas_size() {
            frame.background_is_drawn = true;
        }
    }

    fn draw_uncached(
        &self,
        batch: &[LayerPainter],
        camera: &Camera,
        time: Micros,
        list: &mut DrawList,
    ) {
        let viewport = self.viewport(batch, camera);
        let millis = animation_time(time, camera);
        let mut pass = RenderPass::new(viewport, millis, PassTarget::List(list));
        // A map that is too much work shows as much as was painted.
        _ = self
            .shared
            .painter
            .paint(&self.shared.map, batch, &mut pass);
    }
}

/// Whether a layer can share a cache with others. A blend mode needs all that is behind the layer, which only a cache
/// that includes the background has.
fn can_flatten(layer: &LayerPainter, on_background: bool) -> bool {
    on_background || layer.blend == BlendMode::Normal
}

/// How many of the first `layers` form one batch; at least 1.
fn batch_length(layers: &[LayerPainter], on_background: bool) -> usize {
    let parallax = layers[0].parallax;
    let joins =
        |layer: &&LayerPainter| layer.parallax == parallax && can_flatten(layer, on_background);
    layers.iter().take_while(joins).count().max(1)
}

fn is_worth_caching(batch: &[LayerPainter], on_background: bool, camera: &Camera) -> bool {
    if !can_flatten(&batch[0], on_background) {
        return is_zoomed_far_out(batch, camera);
    }
    let is_image = |layer: &LayerPainter| matches!(layer.content, ContentPainter::Image(_));
    batch.len() > MAX_UNCACHED_IMAGES || !batch.iter().all(is_image)
}

/// The cache of `batch`. `None` if it has none and there is no room for another.
fn find_or_add_cache<'a>(
    caches: &'a mut Vec<CachedBatch>,
    batch: &[LayerPainter],
    viewport: &Viewport,
) -> Option<&'a mut LayerCache> {
    let layers = batch[0].index..=batch[batch.len() - 1].index;
    if let Some(index) = caches.iter().position(|cached| cached.layers == layers) {
        return Some(&mut caches[index].cache);
    }
    if caches.len() == MAX_CACHES {
        return None;
    }
    let cache = LayerCache::new(viewport.size);
    caches.push(CachedBatch { layers, cache });
    caches.last_mut().map(|cached| &mut cached.cache)
}

fn animation_time(time: Micros, camera: &Camera) -> u64 {
    if camera.scale() < MIN_ANIMATED_SCALE {
        0
    } else {
        animation_millis(time)
    }
}

/// Whether there is too much of `layers` in view to draw them tile by tile.
fn is_zoomed_far_out(layers: &[LayerPainter], camera: &Camera) -> bool {
    let has_tiny_cells = |layer: &LayerPainter| match &layer.content {
        ContentPainter::Tiles(tiles) => tiles.has_tiny_cells(camera.scale().into()),
        _ => false,
    };
    camera.scale() < MIN_DETAILED_SCALE || layers.iter().any(has_tiny_cells)
}
