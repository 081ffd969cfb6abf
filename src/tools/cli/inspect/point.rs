//! What `inspect --at` prints for a point.

use std::io::{self, Write};

use serde::Serialize;

use crate::base::{Vec2, printable};
use crate::game::plan::{CellArea, LevelPlan, PointFacts, Thing};

/// A point and what is there. Serialised, it is an item of `at` in the output of `--json`.
#[derive(Serialize)]
pub(crate) struct PointDescription {
    x: f32,
    y: f32,
    solid: bool,
    /// Words such as `one_way`.
    surfaces: Vec<String>,
    things: Vec<ThingDescription>,
}

#[derive(Serialize)]
struct ThingDescription {
    place: String,
    kinds: Vec<String>,
    role: Option<&'static str>,
    why: String,
}

impl PointDescription {
    /// `position` is in the pixels that Tiled gives objects.
    pub(crate) fn new(plan: &LevelPlan, position: Vec2) -> Self {
        let point = plan.map.grid.project(position);
        let facts = PointFacts::new(plan, point);
        let surfaces = facts.surface.iter_names();
        let mut things = Vec::new();
        for area in plan.cell_areas_at(point) {
            things.push(ThingDescription::from_cells(area));
        }
        for thing in &facts.things {
            things.push(ThingDescription::new(plan, thing));
        }
        Self {
            x: position.x,
            y: position.y,
            solid: facts.is_solid(),
            surfaces: surfaces.map(|(name, _)| name.to_lowercase()).collect(),
            things,
        }
    }

    /// Writes a line for the point, and one for each thing there.
    pub(crate) fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut surfaces = self.surfaces.join(", ");
        if surfaces.is_empty() {
            surfaces = "open".to_owned();
        } else if self.things.is_empty() {
            surfaces += ", as the map's edge";
        }
        writeln!(out, "at {},{}: {surfaces}", self.x, self.y)?;
        for thing in &self.things {
            let line = match thing.role {
                Some(role) => format!("{}: {role}, {}", thing.place, thing.why),
                None => format!("{}: no role", thing.place),
            };
            writeln!(out, "  {}", printable(&line))?;
        }
        Ok(())
    }
}

impl ThingDescription {
    fn from_cells(area: &CellArea) -> Self {
        Self {
            place: area.kind.to_string(),
            kinds: vec![area.kind.to_string()],
            role: Some(area.role),
            why: "set in the settings".to_owned(),
        }
    }

    fn new(plan: &LevelPlan, thing: &Thing) -> Self {
        let layer = plan.map.flat_layers()[thing.layer].layer;
        let mut place = thing.source.place_in(layer).to_string();
        if thing.source.object_in(layer).is_none()
            && let [tile, _layer] = &thing.kinds[..]
        {
            place += &format!(", {tile}");
        }
        Self {
            place,
            kinds: thing.kinds.iter().map(ToString::to_string).collect(),
            role: thing.role,
            why: thing.evidence.clone(),
        }
    }
}
