//! Completes a level's circuit once all its objects are known, and reports what cannot work.

use rustc_hash::FxHashSet;

use crate::base::Diagnostic;
use crate::game::classes::LevelClasses;
use crate::game::plan::{LevelPlan, Spawn};
use crate::game::spawn::SpawnRegistry;
use crate::game::wiring::{Circuit, Condition, FlagSetting, FlagSource, picked, picked_id};

/// How many objects of a cycle are named.
const MAX_NAMED: usize = 8;

/// Takes the circuit out of `registry`.
pub(super) fn finish_circuit(
    registry: &mut SpawnRegistry,
    plan: &LevelPlan,
    spawns: &[&Spawn],
    classes: &LevelClasses,
) -> Circuit {
    let mut circuit = std::mem::take(&mut registry.circuit);
    circuit.moves.clone_from(&plan.conditional_moves);
    let mut report = |index: u32, message: String| {
        let error = Diagnostic::error(message).at(plan.place(spawns[index as usize]));
        registry.diagnostics.push(error.in_file(&plan.map.path));
    };
    let found_ids = add_picked_objects(&mut circuit, plan, spawns, classes);
    for (index, condition) in circuit.conditions() {
        for id in condition.names().into_iter().filter_map(picked_id) {
            if !found_ids.contains(&id) {
                report(
                    index,
                    format!(
                        "it is wired to object {id}, but there is no such object that can be on"
                    ),
                );
            }
        }
    }
    circuit.finish();

    let cycle = circuit.find_cycle();
    if let Some(&first) = cycle.first() {
        let mut names = Vec::new();
        for &index in cycle.iter().take(MAX_NAMED).chain([&first]) {
            names.push(plan.object(spawns[index as usize]).label());
        }
        let chain = names.join(" waits for ");
        report(
            first,
            format!("these conditions wait for each other in a circle: {chain}"),
        );
    }
    for index in cycle {
        if let Some(number) = circuit.gate_number(index) {
            circuit.gates[number].condition = Condition::NEVER;
        }
    }
    circuit
}

/// Makes each object that a condition picks by its id set a flag, and returns the ids that were found.
fn add_picked_objects(
    circuit: &mut Circuit,
    plan: &LevelPlan,
    spawns: &[&Spawn],
    classes: &LevelClasses,
) -> FxHashSet<u32> {
    let names = circuit.names_read();
    let wanted: FxHashSet<u32> = names.iter().filter_map(|name| picked_id(name)).collect();
    let mut found = FxHashSet::default();
    if wanted.is_empty() {
        return found;
    }
    for (index, spawn) in (0..).zip(spawns) {
        let id = plan.object(spawn).id;
        if wanted.contains(&id)
            && let Some(class) = classes.find(spawn.class)
            && class.can_turn_on()
        {
            found.insert(id);
            circuit.sources.push(FlagSource {
                index,
                page: None,
                settings: vec![FlagSetting::raising(picked(id))],
                follows_beat: class.traits.follows_beat,
            });
        }
    }
    circuit.sources.sort_by_key(|source| source.index);
    found
}
