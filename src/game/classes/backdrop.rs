//! Turns an image layer into an endless strip.

use crate::base::Result;
use crate::content::model::map::{Content, Map};
use crate::engine::actor::Blueprint;
use crate::game::spawn::{Class, Property, Spawning};

const LAYER: Property = Property::text("layer", "", "the name of an image layer");
const SCROLL_SPEED: Property = Property::number(
    "speed",
    0.0,
    (-10_000.0, 10_000.0),
    "map pixels a second; negative is leftward",
);

pub(crate) const CLASS: Class = Class {
    name: "backdrop",
    doc: "Repeats an image layer without end and scrolls it. A `speed` property on the layer itself does the same.",
    properties: &[LAYER, SCROLL_SPEED],
    spawn,
};

fn spawn(spawning: &mut Spawning<'_>, _: &mut Blueprint) -> Result<()> {
    let name = spawning.text(LAYER);
    let speed = spawning.number(SCROLL_SPEED);
    let plan = spawning.plan;
    let known_names = image_layer_names(&plan.map);
    if !known_names.contains(&name.as_str()) {
        spawning.report_word(LAYER, &name, "an image layer's name", known_names);
    }
    spawning.declare_scenery();
    spawning.registry.scroll_speeds.insert(name, speed);
    Ok(())
}

fn image_layer_names(map: &Map) -> Vec<&str> {
    map.all_layers()
        .filter(|layer| matches!(layer.content, Content::Image(_)))
        .map(|layer| layer.name.as_str())
        .collect()
}
