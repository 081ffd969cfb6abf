//! Puts a map's layers into the world, behind, among and in front of the actors.

use std::sync::Arc;

use crate::base::Vec2;
use crate::content::model::map::{Content, FlatLayer, ImageLayer};
use crate::engine::actor::{Blueprint, World, draw_order};
use crate::engine::components::{BGSpriteComponent, Look, TileMapComponent};
use crate::engine::render::map::{HiddenParts, MapRenderer};
use crate::engine::render::text::Font;
use crate::game::View;
use crate::game::cast::SpawnRegistry;
use crate::game::plan::{Depth, LevelPlan};

pub fn add_layers(
    plan: &LevelPlan,
    font: Option<Font>,
    cast: &SpawnRegistry,
    world: &mut World,
) -> MapRenderer {
    let hidden = HiddenParts {
        layers: (0..plan.layers.len())
            .filter(|index| plan.layers[*index].hidden)
            .collect(),
        cells: plan.hidden_cells().collect(),
        objects: plan
            .hidden_objects()
            .chain(cast.guest_objects.iter().copied())
            .collect(),
    };
    let renderer = MapRenderer::new(Arc::clone(&plan.map), hidden, font);
    let mut runs: Vec<TileMapComponent> = Vec::new();
    for (index, (flat, layer)) in plan.map.flat_layers().iter().zip(&plan.layers).enumerate() {
        let order_of = |index: usize| match layer.depth {
            Depth::Actors if plan.view == View::Top => draw_order::ACTOR,
            Depth::Front => draw_order::FRONT + index as i32,
            _ => draw_order::BEHIND + index as i32,
        };
        if let Some(strip) = strip_of(plan, flat, cast).filter(|_| !layer.hidden) {
            let look = Look {
                draw_order: order_of(index),
                ..strip.look
            };
            world.spawn(Blueprint::at(flat.offset).add(BGSpriteComponent { look, ..strip }));
            continue;
        }
        // Neighbours are drawn together, which lets the renderer flatten them.
        match runs
            .last_mut()
            .filter(|run| run.layers.end == index && run.draw_order == order_of(run.layers.start))
        {
            Some(run) => run.layers.end += 1,
            None => runs.push(TileMapComponent {
                renderer: renderer.clone(),
                layers: index..index + 1,
                draw_order: order_of(index),
            }),
        }
    }
    for run in runs {
        world.spawn(Blueprint::at(Vec2::ZERO).add(run));
    }
    renderer
}

fn strip_of(
    plan: &LevelPlan,
    flat: &FlatLayer<'_>,
    cast: &SpawnRegistry,
) -> Option<BGSpriteComponent> {
    let Content::Image(ImageLayer {
        image: Some(image),
        repeat_y,
        ..
    }) = &flat.layer.content
    else {
        return None;
    };
    let own_speed = || {
        flat.layer
            .properties
            .get("speed")?
            .as_float()
            .map(|speed| speed.clamp(-1e6, 1e6) as f32)
    };
    let speed = cast
        .strips
        .get(flat.layer.name.as_str())
        .copied()
        .or_else(own_speed)
        .filter(|_| flat.visible)?;
    Some(BGSpriteComponent {
        parallax: flat.parallax,
        parallax_origin: plan.map.parallax_origin.as_vec2(),
        repeats_vertically: *repeat_y,
        look: Look {
            color: flat.tint.faded(flat.opacity),
            blend: flat.layer.blend,
            ..Look::default()
        },
        ..BGSpriteComponent::new([Arc::clone(&image.picture)], speed)
    })
}
