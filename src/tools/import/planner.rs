//! Runs the passes that turn a map into a plan.

use std::sync::Arc;

use super::actors::{Actors, find_actors};
use super::appearance::TileAppearances;
use super::candidate::{PlayableLevel, first_playable};
use super::hints::{HintsByView, correct_layer_hints};
use super::input::PlanInput;
use super::layers::{arrange_layers, hidden_layer_guesses};
use super::names::file_stem;
use super::play_area::PlayArea;
use super::reasons::explain_roles;
use super::role_guesses::{nothing_solid_guess, role_guesses};
use super::scan::MapScan;
use super::settings::LevelSettings;
use super::unknown_classes::find_unknown_classes;
use super::view::{ViewChoice, choose_view};
use crate::base::{Diagnostic, limits};
use crate::content::model::map::Map;
use crate::game::classes::read_definitions;
use crate::game::plan::{Guess, GuessKind, LayerPlan, LevelPlan, MapIndex, Overrides};

const DEFAULT_BPM: f32 = 120.0;

/// Plans any map; what is wrong with it goes into [`LevelPlan::diagnostics`].
pub fn plan(map: Arc<Map>, overrides: &Overrides) -> LevelPlan {
    // What the map says, and what its names and shapes suggest.
    let (classes, class_diagnostics) = read_definitions(&map.sidecars);
    let settings = LevelSettings::read(&map, &classes);
    let scan = MapScan::new(&map, &settings, &classes);
    let area = PlayArea::new(&scan);
    let input = PlanInput {
        overrides,
        settings: &settings,
        scan: &scan,
        area: &area,
        appearances: &TileAppearances::new(&map),
    };
    let hints = HintsByView::new(input, correct_layer_hints(&scan, &area));

    // One way to play it.
    let view = choose_view(input, &hints);
    let level = first_playable(input, &hints, &view);
    let actors = find_actors(&level.roles, &level.geometry.markers);
    let layers = arrange_layers(&level.roles, &level.geometry);

    // What to tell the designer.
    let guesses = collect_guesses(&view, &level, &actors, &layers);
    let unknown_classes = find_unknown_classes(&level.roles);
    let diagnostics = [class_diagnostics, collect_diagnostics(input, &level)].concat();
    let mut reasons = Vec::new();
    if overrides.explains_roles {
        reasons = explain_roles(&level.roles);
    }

    LevelPlan {
        view: level.roles.view,
        metrics: level.metrics,
        bounds: area.bounds,
        start: level.start.feet,
        start_markers: level.geometry.start_markers(),
        conditional_moves: settings.hero.conditional_moves.clone(),
        solid_areas: level.geometry.solid_areas,
        terrain: Arc::new(level.geometry.builder.build()),
        spawns: actors.spawns,
        classes,
        layers,
        title: settings
            .title
            .clone()
            .unwrap_or_else(|| file_stem(&map.path)),
        bpm: settings.bpm.unwrap_or(DEFAULT_BPM),
        zoom: settings.zoom,
        music: settings.music.clone(),
        ambience: settings.ambience,
        medals: settings.medals,
        guesses,
        reasons,
        unknown_classes,
        diagnostics,
        index: MapIndex::new(&map),
        map: Arc::clone(&map),
    }
}

/// What the map's reader had to guess.
fn file_guesses(map: &Map) -> Vec<Guess> {
    let as_guess = |text: &String| Guess {
        kind: GuessKind::File,
        claim: text.clone(),
        evidence: String::new(),
        change: String::new(),
    };
    map.guesses.iter().map(as_guess).collect()
}

fn collect_guesses(
    view: &ViewChoice,
    level: &PlayableLevel<'_>,
    actors: &Actors,
    layers: &[LayerPlan],
) -> Vec<Guess> {
    let mut guesses = file_guesses(level.roles.scan.map);
    if let Some(guess) = view.guess(level.roles.view) {
        guesses.push(guess);
    }
    guesses.extend_from_slice(&level.guesses);
    if let Some(guess) = actors.open_doors_guess() {
        guesses.push(guess);
    }
    guesses.extend(role_guesses(&level.roles, actors));
    if let Some(guess) = nothing_solid_guess(&level.geometry, &level.metrics) {
        guesses.push(guess);
    }
    guesses.extend_from_slice(&level.start.guesses);
    guesses.extend(hidden_layer_guesses(level.roles.scan, layers));
    guesses
}

fn collect_diagnostics(input: PlanInput<'_>, level: &PlayableLevel<'_>) -> Vec<Diagnostic> {
    let mut diagnostics = input.settings.diagnostics.clone();
    diagnostics.extend_from_slice(&input.scan.diagnostics);
    diagnostics.extend_from_slice(&level.start.diagnostics);
    if let Err(error) = limits::OBJECTS.check(level.geometry.markers.len() as u64) {
        diagnostics.push(error);
    }
    diagnostics
        .into_iter()
        .map(|diagnostic| diagnostic.in_file(&input.scan.map.path))
        .collect()
}
