//! Turns an image layer into an endless strip.

use super::{Class, Property, Spawning};
use crate::base::Result;
use crate::content::model::map::Content;
use crate::engine::actor::Blueprint;

const LAYER: Property = Property::text("layer", "", "the name of an image layer");
const DRIFT: Property = Property::number(
    "speed",
    0.0,
    (-10_000.0, 10_000.0),
    "map pixels a second; negative is leftward",
);

pub const CLASS: Class = Class {
    name: "backdrop",
    doc: "Repeats an image layer without end and scrolls it. A `speed` property on the layer itself does the same.",
    properties: &[LAYER, DRIFT],
    spawn,
};

fn spawn(spawning: &mut Spawning<'_>, _: &mut Blueprint) -> Result<()> {
    let (name, speed, map) = (
        spawning.text(LAYER),
        spawning.number(DRIFT),
        &spawning.plan.map,
    );
    let pictures = || {
        map.all_layers()
            .filter(|layer| matches!(layer.content, Content::Image(_)))
            .map(|layer| layer.name.as_str())
    };
    if !pictures().any(|known| known == name) {
        spawning.report_word(LAYER, &name, "an image layer's name", pictures());
    }
    spawning.declare_scenery();
    spawning.cast.strips.insert(name, speed);
    Ok(())
}
