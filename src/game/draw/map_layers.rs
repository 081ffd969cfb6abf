//! Puts a map's layers into the world as actors, behind, among and in front of the others.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::stand_ins::StandInShapes;
use crate::base::Vec2;
use crate::content::model::map::{Content, FlatLayer};
use crate::engine::actor::{Blueprint, World, draw_order};
use crate::engine::components::{BGSpriteComponent, TileMapComponent};
use crate::engine::render::map::{HiddenParts, MapRenderer};
use crate::engine::render::text::Font;
use crate::game::plan::{Depth, LevelPlan};
use crate::game::rules::View;

const MAX_SCROLL_SPEED: f64 = 1e6;

/// Adds the layers to `world`, and returns the renderer that they share.
///
/// `more_hidden_objects` have become actors, beside those that the plan knows of. `scroll_speeds` are by layer name.
pub(crate) fn add_map_layers(
    world: &mut World,
    plan: &LevelPlan,
    font: Option<Font>,
    more_hidden_objects: impl Iterator<Item = (usize, usize)>,
    scroll_speeds: &FxHashMap<String, f32>,
) -> MapRenderer {
    let hidden_layers = (0..plan.layers.len()).filter(|&index| plan.layers[index].hidden);
    let hidden = HiddenParts {
        layers: hidden_layers.collect(),
        cells: plan.hidden_cells().collect(),
        objects: plan.hidden_objects().chain(more_hidden_objects).collect(),
    };
    let renderer = MapRenderer::new(Arc::clone(&plan.map), hidden, font);

    let mut runs: Vec<TileMapComponent> = Vec::new();
    for (index, flat) in plan.map.flat_layers().iter().enumerate() {
        let layer = &plan.layers[index];
        let order_at = |index| layer_draw_order(plan.view, layer.depth, index);
        if !layer.hidden
            && let Some(mut background) = scrolling_background(plan, flat, scroll_speeds)
        {
            background.look.draw_order = order_at(index);
            world.spawn(Blueprint::at(flat.offset).add(background));
        } else if let Some(run) = runs.last_mut()
            && run.layers.end == index
            && run.draw_order == order_at(run.layers.start)
        {
            // Neighbours at one depth are drawn together, which lets the renderer flatten them.
            run.layers.end += 1;
        } else {
            runs.push(TileMapComponent {
                renderer: renderer.clone(),
                layers: index..index + 1,
                draw_order: order_at(index),
            });
        }
    }
    for run in runs {
        world.spawn(Blueprint::at(Vec2::ZERO).add(run));
    }
    if !plan.stand_ins.is_empty() {
        world.spawn(Blueprint::at(Vec2::ZERO).add(StandInShapes {
            stand_ins: Arc::clone(&plan.stand_ins),
            edge_width: plan.metrics.scale,
        }));
    }
    renderer
}

fn layer_draw_order(view: View, depth: Depth, index: usize) -> i32 {
    match depth {
        Depth::Actors if view == View::Top => draw_order::ACTOR,
        Depth::Front => draw_order::FRONT + index as i32,
        _ => draw_order::BEHIND + index as i32,
    }
}

/// An image layer as an endless strip, if an object or its own `speed` property makes it scroll.
fn scrolling_background(
    plan: &LevelPlan,
    flat: &FlatLayer<'_>,
    scroll_speeds: &FxHashMap<String, f32>,
) -> Option<BGSpriteComponent> {
    let Content::Image(image_layer) = &flat.layer.content else {
        return None;
    };
    if !flat.visible {
        return None;
    }
    let image = image_layer.image.as_ref()?;
    let speed = match scroll_speeds.get(flat.layer.name.as_str()) {
        Some(speed) => *speed,
        None => {
            let own_speed = flat.layer.properties.get("speed")?.as_float()?;
            own_speed.clamp(-MAX_SCROLL_SPEED, MAX_SCROLL_SPEED) as f32
        }
    };
    let mut background = BGSpriteComponent::new([Arc::clone(&image.picture)], speed);
    background.parallax = flat.parallax;
    background.parallax_origin = plan.map.parallax_origin.as_vec2();
    background.repeats_vertically = image_layer.repeat_y;
    background.look.color = flat.tint.faded(flat.opacity);
    background.look.blend = flat.layer.blend;
    Some(background)
}
