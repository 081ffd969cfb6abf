//! Tells what else has changed after a step of teaching, since each step has the rest of the map guessed again.

use std::collections::BTreeSet;

use crate::base::{IVec2, Rect};
use crate::content::model::map::{FlatLayer, Gid, SidecarEdit};
use crate::game::View;
use crate::game::plan::{Kind, LevelPlan, Spawn, SpawnSource, kinds_of};
use crate::game::ui::teach::role_name;

/// More sentences than this would not be read.
const MAX_TOLD: usize = 4;

/// A message about the differences between two plans that `step` does not ask for; none if there are none.
pub(super) fn side_effects(
    before: &LevelPlan,
    after: &LevelPlan,
    step: &[SidecarEdit],
) -> Option<String> {
    let sets = |key: &str| step.iter().any(|edit| edit.key == key);
    let mut changes = Vec::new();
    for (index, flat) in after.map.flat_layers().iter().enumerate() {
        changes.extend(changed_roles(before, after, index, flat, step));
    }
    if after.metrics.scale != before.metrics.scale && !sets("scale") {
        changes.push(format!("The hero's size is now {}.", after.metrics.scale));
    }
    if after.view == View::Side
        && after.jump_in_tiles() != before.jump_in_tiles()
        && !sets("jump_height")
    {
        changes.push(format!(
            "The jump is now {:.1} tiles.",
            after.jump_in_tiles()
        ));
    }
    if before.metrics.stats.wall_jump && !after.metrics.stats.wall_jump && !sets("wall_jump") {
        changes.push("The extra jumps are gone.".to_owned());
    }
    let tile = after.map.grid.tile_size.max_element() as f32;
    if after.start.distance(before.start) > tile && !sets("start") {
        changes.push("The start has moved.".to_owned());
    }
    if guessed_goal(after) != guessed_goal(before) && guessed_goal(after).is_some() {
        changes.push("A goal is now guessed; Only art takes it away.".to_owned());
    }
    if guessed_goal(before).is_some() && !after.spawns.iter().any(is_goal) && !sets("goal") {
        changes.push("The guessed goal is gone.".to_owned());
    }
    if changes.len() > MAX_TOLD {
        let more = changes.split_off(MAX_TOLD).len();
        changes.push(format!("And {more} more."));
    }
    (!changes.is_empty()).then(|| format!("Other guesses changed. {}", changes.join(" ")))
}

/// A sentence for each role that things in one layer have gained or lost without being named in `step`.
fn changed_roles(
    before: &LevelPlan,
    after: &LevelPlan,
    index: usize,
    flat: &FlatLayer<'_>,
    step: &[SidecarEdit],
) -> BTreeSet<String> {
    let mut sources = Vec::new();
    for reasons in [before, after]
        .iter()
        .filter_map(|plan| plan.reasons.get(index))
    {
        let numbers = reasons.tiles.keys();
        sources.extend(numbers.map(|&number| SpawnSource::Cell(IVec2::ZERO, Gid(number))));
    }
    sources.extend((0..flat.layer.object_list().len()).map(SpawnSource::Object));

    let is_named = |kind: &Kind| step.iter().any(|edit| edit.key == kind.name);
    let layer = flat.layer.label();
    let mut sentences = BTreeSet::new();
    for source in sources {
        let old = before.active_role(index, source);
        let new = after.active_role(index, source);
        if old == new || kinds_of(&after.map, flat, source).iter().any(is_named) {
            continue;
        }
        if let Some(role) = new {
            sentences.insert(format!("Now {}: {layer}.", role_name(role)));
        } else if let Some(role) = old {
            sentences.insert(format!("No longer {}: {layer}.", role_name(role)));
        }
    }
    sentences
}

/// The box of a goal that nothing in the map is marked as.
fn guessed_goal(plan: &LevelPlan) -> Option<Rect> {
    if plan.has_placed_goal() {
        return None;
    }
    let mut goals = plan.spawns.iter().filter(|spawn| is_goal(spawn));
    let goal = goals.find(|goal| plan.active_role(goal.layer, goal.source).is_none())?;
    Some(goal.area)
}

fn is_goal(spawn: &Spawn) -> bool {
    spawn.class == "goal"
}
