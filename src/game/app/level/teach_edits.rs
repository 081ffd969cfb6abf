//! The lines of a sidecar that each request of the teaching screen stands for.

use std::collections::BTreeSet;
use std::path::Path;

use heck::ToSnakeCase;

use crate::base::{IVec2, Vec2};
use crate::content::model::map::{FlatLayer, SidecarEdit, Value};
use crate::engine::physics::Surface;
use crate::game::plan::{
    ClassDefinition, GuessKind, HIDDEN_LAYERS_KEY, Kind, LevelPlan, PIXEL_COLLISION_KEY, ROLES_KEY,
    arrival_from,
};
use crate::game::{HeroStats, View};

const VIEW_KEY: &str = "view";
const JUMP_KEY: &str = "jump_height";
const AIR_JUMPS_KEY: &str = "air_jumps";
const WALL_JUMP_KEY: &str = "wall_jump";
/// One tile, for a hero of the usual size.
const JUMP_STEP: i32 = 16;
/// The hero's sizes that the keys step through.
const SCALES: [f64; 20] = [
    0.25, 0.375, 0.5, 0.75, 1.0, 1.25, 1.5, 2.0, 2.5, 3.0, 4.0, 5.0, 6.0, 8.0, 12.0, 16.0, 24.0,
    32.0, 48.0, 64.0,
];
/// Leaves room for a number in the longest name that a class may have.
const MAX_DOOR_NAME_BYTES: usize = 56;

pub(super) fn role(kinds: &[Kind], word: &str) -> Vec<SidecarEdit> {
    let mut edits = Vec::new();
    for kind in kinds {
        let mut edit = SidecarEdit::new(&[ROLES_KEY, kind.table.key()], &kind.name, word);
        edit.is_for_one_map = kind.is_for_one_map();
        edits.push(edit);
    }
    edits
}

/// A door to `map`, which is in the same folder. It arrives at the door that leads back.
pub(super) fn door_to_map(plan: &LevelPlan, kinds: &[Kind], map: &Path) -> Vec<SidecarEdit> {
    let stem = map.file_stem().unwrap_or_default().to_string_lossy();
    let class = door_class(plan, &stem, |own| leads_to(own, map));
    let file_name = map.file_name().unwrap_or_default().to_string_lossy();
    let mut values = vec![("map", file_name.into_owned())];
    let old_class = ClassDefinition::find(&plan.classes, &class);
    if !old_class.is_some_and(ClassDefinition::has_arrival) {
        values.push(("to", arrival_from(&plan.map.path, 0)));
    }
    door(kinds, &class, values)
}

/// A door to the cell at `point`. The error says why the hero cannot be there.
pub(super) fn door_to_place(
    plan: &LevelPlan,
    kinds: &[Kind],
    point: Vec2,
) -> Result<Vec<SidecarEdit>, &'static str> {
    let IVec2 { x, y } = free_cell(plan, point)?;
    let place = format!("{x},{y}");
    let class = door_class(plan, &place, |own| {
        own.values.get("to").and_then(Value::as_str) == Some(&place)
    });
    Ok(door(kinds, &class, vec![("to", place)]))
}

/// A door is a class of portal with these `values`. Only this map gets it.
fn door(kinds: &[Kind], class: &str, values: Vec<(&str, String)>) -> Vec<SidecarEdit> {
    let table = ["classes", class];
    let mut edits = role(kinds, class);
    edits.push(SidecarEdit::new(&table, "base", "portal"));
    for (key, value) in values {
        edits.push(SidecarEdit::new(&table, key, value));
    }
    for_one_map(edits)
}

/// Keeps lines out of the folder's sidecar.
fn for_one_map(mut edits: Vec<SidecarEdit>) -> Vec<SidecarEdit> {
    for edit in &mut edits {
        edit.is_for_one_map = true;
    }
    edits
}

/// `to_town` for `town`, with a number if a class of that name is for something else.
fn door_class(
    plan: &LevelPlan,
    destination: &str,
    leads_there: impl Fn(&ClassDefinition) -> bool,
) -> String {
    let mut first_choice = format!("to {destination}").to_snake_case();
    first_choice.truncate(first_choice.floor_char_boundary(MAX_DOOR_NAME_BYTES));
    let is_taken = |name: &str| {
        let class = ClassDefinition::find(&plan.classes, name);
        class.is_some_and(|class| !leads_there(class))
    };
    let mut name = first_choice.clone();
    let mut number = 1;
    while is_taken(&name) {
        number += 1;
        name = format!("{first_choice}_{number}");
    }
    name
}

fn leads_to(class: &ClassDefinition, map: &Path) -> bool {
    let own_map = class.values.get("map");
    matches!(own_map, Some(Value::File(path)) if path.file_name() == map.file_name())
}

/// Sets `key` to the cell at `point`. The error says why the hero cannot be there.
pub(super) fn place(
    plan: &LevelPlan,
    key: &str,
    point: Vec2,
) -> Result<Vec<SidecarEdit>, &'static str> {
    let cell = free_cell(plan, point)?;
    let edit = SidecarEdit::new(&[], key, vec![cell.x, cell.y]);
    Ok(for_one_map(vec![edit]))
}

fn free_cell(plan: &LevelPlan, point: Vec2) -> Result<IVec2, &'static str> {
    let (cell, area) = plan.cell_at(point);
    if !plan.bounds.to_rect().contains(area.center()) {
        return Err("That is outside the map.");
    }
    if plan.surface_at(area.center()).contains(Surface::SOLID) {
        return Err("That is solid. Click a free place, or first make it Only art.");
    }
    Ok(cell)
}

/// Takes away the goal that `goal_at` has placed, or else the one that was guessed.
pub(super) fn no_goal(plan: &LevelPlan) -> SidecarEdit {
    let mut edit = if plan.has_placed_goal() {
        SidecarEdit::new(&[], "goal_at", "")
    } else {
        SidecarEdit::new(&[], "goal", Vec::<String>::new())
    };
    edit.is_for_one_map = true;
    edit
}

/// Lists the layers that are hidden now, but with the one at `index` the other way.
pub(super) fn hide_or_show(plan: &LevelPlan, index: usize) -> SidecarEdit {
    let kind_at = |flat: &FlatLayer<'_>| Kind::from_layer(&plan.map, flat.layer).name;
    let layers = plan.map.flat_layers();
    let mut names = BTreeSet::new();
    for (flat, layer) in layers.iter().zip(&plan.layers) {
        if layer.hidden {
            names.insert(kind_at(flat));
        }
    }
    if let Some(name) = layers.get(index).map(kind_at)
        && !names.remove(&name)
    {
        names.insert(name);
    }
    let mut edit = SidecarEdit::new(&[], HIDDEN_LAYERS_KEY, Vec::from_iter(names));
    // In the folder's sidecar, it would replace what the other maps hide.
    edit.is_for_one_map = true;
    edit
}

pub(super) fn view(view: View) -> SidecarEdit {
    SidecarEdit::new(&[], VIEW_KEY, view.to_string())
}

/// The lines that keep the view or the jumps as they were `before` a step, if the view has flipped or the jumps have
/// grown `after` it. Lesser jumps are let be, since the level no longer needs more. The view comes first, since the jumps are
/// guessed in it.
pub(super) fn keep(
    before: &LevelPlan,
    after: &LevelPlan,
    step: &[SidecarEdit],
) -> Vec<SidecarEdit> {
    let old = before.metrics.stats;
    let new = after.metrics.stats;
    let has_gained_extra_jumps = new.wall_jump && !old.wall_jump;
    let mut edits = Vec::new();
    if after.view != before.view {
        edits.push(view(before.view));
    } else if new.jump_height > old.jump_height || has_gained_extra_jumps {
        edits = jump_lines(old);
    }
    let is_in_step = |edit: &SidecarEdit| step.iter().any(|own| own.has_key_of(edit));
    if edits.iter().any(is_in_step) {
        return Vec::new();
    }
    // Nobody has said that the other maps in the folder are like this one.
    for_one_map(edits)
}

/// Nothing at the end of the range.
pub(super) fn jump(plan: &LevelPlan, steps: i32) -> Vec<SidecarEdit> {
    let height = plan.metrics.stats.jump_height + steps * JUMP_STEP;
    if !HeroStats::range(JUMP_KEY).contains(&height) {
        return Vec::new();
    }
    with_other_jumps_kept(plan, vec![hero_line(JUMP_KEY, height)])
}

/// Goes round from no extra jumps to an air jump, a wall jump and both.
pub(super) fn next_extra_jumps(plan: &LevelPlan) -> Vec<SidecarEdit> {
    let stats = plan.metrics.stats;
    let (air_jumps, wall_jump) = match (stats.air_jumps, stats.wall_jump) {
        (0, false) => (1, false),
        (_, false) => (0, true),
        (0, true) => (1, true),
        (_, true) => (0, false),
    };
    let edits = vec![
        hero_line(AIR_JUMPS_KEY, air_jumps),
        hero_line(WALL_JUMP_KEY, wall_jump),
    ];
    with_other_jumps_kept(plan, edits)
}

/// A line for one of the jumps ends the guessing of all, so those that were guessed are stated too.
fn with_other_jumps_kept(plan: &LevelPlan, mut edits: Vec<SidecarEdit>) -> Vec<SidecarEdit> {
    let mut guesses = plan.guesses.iter();
    if guesses.any(|guess| guess.kind == GuessKind::Jump) {
        let mut kept = for_one_map(jump_lines(plan.metrics.stats));
        kept.retain(|line| !edits.iter().any(|edit| edit.has_key_of(line)));
        edits.extend(kept);
    }
    edits
}

/// The lines that state the jumps of `stats`.
fn jump_lines(stats: HeroStats) -> Vec<SidecarEdit> {
    let mut edits = vec![hero_line(JUMP_KEY, stats.jump_height)];
    if stats.air_jumps > 0 {
        edits.push(hero_line(AIR_JUMPS_KEY, i32::from(stats.air_jumps)));
    }
    if stats.wall_jump {
        edits.push(hero_line(WALL_JUMP_KEY, true));
    }
    edits
}

fn hero_line(key: &str, value: impl Into<toml::Value>) -> SidecarEdit {
    SidecarEdit::new(&["hero"], key, value)
}

/// Makes solid tiles collide by their pixels, or by their cells again.
pub(super) fn flip_pixel_collision(plan: &LevelPlan) -> SidecarEdit {
    SidecarEdit::new(&[], PIXEL_COLLISION_KEY, !plan.pixel_collision)
}

/// The next size up or down; none at the end of the range.
pub(super) fn size(plan: &LevelPlan, steps: i32) -> Option<SidecarEdit> {
    let now = f64::from(plan.metrics.scale);
    let scale = if steps > 0 {
        SCALES.into_iter().find(|scale| *scale > now)
    } else {
        SCALES.into_iter().rfind(|scale| *scale < now)
    };
    Some(SidecarEdit::new(&[], "scale", scale?))
}
