//! Makes a plan from a map.

use std::sync::Arc;

use super::cast::Cast;
use super::guess::guess;
use super::role::{self, Role};
use super::settings::Settings;
use super::stage::Stage;
use super::survey::Survey;
use super::{layers, spawns, unknown};
use crate::base::limits;
use crate::content::model::map::Map;
use crate::game::View;
use crate::game::plan::{GuessKind, LevelPlan, MapIndex, Overrides};

const DEFAULT_BPM: f32 = 120.0;

/// Plans any map; what is wrong with it goes into [`LevelPlan::diagnostics`].
pub fn plan(map: Arc<Map>, overrides: &Overrides) -> LevelPlan {
    let settings = Settings::of(&map);
    let mut survey = Survey::of(&map, &settings);
    let Stage {
        view,
        boldness,
        metrics,
        bounds,
        ground,
        start,
        mut guesses,
    } = Stage::set(&mut survey, &settings, overrides);
    let cast = Cast::new(&survey, view, boldness);
    guesses.splice(
        0..0,
        map.guesses
            .iter()
            .map(|text| guess(GuessKind::File, text, "", "")),
    );
    let (spawns, foreign_classes) = spawns::of_markers(&cast, &ground.markers, &mut guesses);
    guesses.extend(cast.guesses(&foreign_classes));
    if view == View::Top && !metrics.flight && !ground.solid_layers.contains(&true) {
        guesses.push(guess(
            GuessKind::NothingSolid,
            "nothing is solid but the map's edge",
            "since no name or shape says so",
            "solid = [\"LAYER\"]",
        ));
    }
    guesses.extend(start.guesses);
    let layers = layers::arrange(&cast, &ground, &mut guesses);
    let too_many = limits::OBJECTS.check(ground.markers.len() as u64).err();
    let diagnostics = settings
        .diagnostics
        .iter()
        .chain(&survey.diagnostics)
        .cloned()
        .chain(start.diagnostics)
        .chain(too_many);
    let starts = ground
        .markers
        .iter()
        .filter(|marker| marker.role == Role::Start && marker.trust > role::Trust::Weak);
    LevelPlan {
        view,
        metrics,
        bounds,
        start: start.feet,
        spawns,
        layers,
        title: settings.title.clone().unwrap_or_else(|| {
            map.path
                .file_stem()
                .unwrap_or_default()
                .to_string_lossy()
                .into()
        }),
        bpm: settings.bpm.unwrap_or(DEFAULT_BPM),
        zoom: settings.zoom,
        music: settings.music.clone(),
        ambience: settings.ambience,
        guesses,
        unknown_classes: unknown::kinds(&cast),
        diagnostics: diagnostics
            .map(|diagnostic| diagnostic.in_file(&map.path))
            .collect(),
        index: MapIndex::new(&map),
        start_markers: starts.map(|marker| (marker.layer, marker.source)).collect(),
        solid_areas: ground.solids,
        terrain: Arc::new(ground.builder.build()),
        map: Arc::clone(&map),
    }
}
