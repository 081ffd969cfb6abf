//! Makes a whole plan of one reading.

use std::sync::Arc;

use super::hero_size::{HeroScale, size_hero};
use crate::base::{Diagnostic, Rect, Vec2, limits};
use crate::game::View;
use crate::game::plan::{Guess, GuessKind, LevelPlan, MapIndex};
use crate::tools::import::actors::find_actors;
use crate::tools::import::drawing::{arrange_layers, hidden_layer_guesses};
use crate::tools::import::explain::{
    explain_roles, find_unknown_classes, nothing_solid_guess, role_guesses,
};
use crate::tools::import::geometry::{
    LevelGeometry, add_bottom_floor, add_boundary, build_geometry,
};
use crate::tools::import::input::PlanInput;
use crate::tools::import::names::file_stem;
use crate::tools::import::readings::{Reading, likely_readings, named_reading};
use crate::tools::import::start::{
    HeroStart, StartSource, StartSpace, emergency_start, find_start,
};
use crate::tools::import::view::ViewChoice;

const DEFAULT_BPM: f32 = 120.0;
/// In pixels a second on 16 px tiles.
const CONVEYOR_SPEED: f32 = 60.0;

/// All that is chosen about a level before it is built.
#[derive(Clone)]
pub(crate) struct LevelRecipe<'a> {
    pub reading: Reading<'a>,
    /// The hero's size, if it is not to follow the tiles.
    pub scale: Option<HeroScale>,
    /// Where a start that nothing marks should be, if not where the search puts it.
    pub start_near: Option<Vec2>,
    /// Whether the level has to be played even if it has no safe place.
    is_last_resort: bool,
}

/// A recipe, and the plan that it gives.
pub(crate) struct BuiltLevel<'a> {
    pub recipe: LevelRecipe<'a>,
    /// It is shared with nothing but the level's trial.
    pub plan: Arc<LevelPlan>,
    pub start_source: StartSource,
    /// The box of the start's marker, if there is one.
    pub start_marker: Option<Rect>,
}

impl BuiltLevel<'_> {
    /// The level's trial has to be dropped first.
    pub(crate) fn into_plan(self) -> LevelPlan {
        Arc::into_inner(self.plan).expect("only the trial shares the plan")
    }
}

/// The level of the first reading in which the hero has a safe start, with no trial.
pub(crate) fn likeliest_level<'a>(input: PlanInput<'a>, views: &ViewChoice) -> BuiltLevel<'a> {
    for (view, _) in views.to_try() {
        for candidate in likely_readings(input, view) {
            if let Some(level) = LevelRecipe::new(candidate.reading).build(input) {
                return level;
            }
        }
    }
    let mut recipe = LevelRecipe::new(named_reading(input, views.last_resort()));
    recipe.is_last_resort = true;
    recipe
        .build(input)
        .expect("the last resort always has a start")
}

impl<'a> LevelRecipe<'a> {
    pub(crate) fn new(reading: Reading<'a>) -> Self {
        Self {
            reading,
            scale: None,
            start_near: None,
            is_last_resort: false,
        }
    }

    /// None if the hero has no safe place to start in.
    pub(crate) fn build(self, input: PlanInput<'a>) -> Option<BuiltLevel<'a>> {
        let PlanInput { map, settings, .. } = input;
        let reading = &self.reading;
        let mut guesses = Vec::new();

        let mut geometry = build_geometry(input, reading, None);
        add_boundary(&mut geometry, map, input.area, reading.view);
        if self.is_last_resort && reading.view == View::Side {
            add_bottom_floor(&mut geometry, input.area);
            guesses.push(bottom_floor_guess());
        }
        let (metrics, size_guess) = size_hero(input, &geometry, reading.view, self.scale);
        geometry
            .builder
            .conveyor_speed(metrics.stretch * CONVEYOR_SPEED);

        let space = StartSpace {
            scan: input.scan,
            area: input.area,
            appearances: input.appearances,
            terrain: geometry.terrain(),
            markers: &geometry.markers,
            metrics: &metrics,
        };
        let start = match find_start(&space, input, self.start_near) {
            None if self.is_last_resort => emergency_start(&space),
            found => found?,
        };
        let actors = find_actors(input, reading, &space, &start);
        let layers = arrange_layers(input, reading, &geometry);

        guesses.extend(size_guess);
        guesses.extend(map.guesses.iter().map(|text| file_guess(text)));
        guesses.extend_from_slice(&actors.guesses);
        guesses.extend(role_guesses(reading, &actors));
        guesses.extend(nothing_solid_guess(&geometry, &metrics));
        guesses.extend_from_slice(&start.guesses);
        if settings.hidden_layers.is_none() {
            guesses.extend(hidden_layer_guesses(input.scan, &layers));
        }
        let mut reasons = Vec::new();
        if input.overrides.explains_roles {
            reasons = explain_roles(reading);
        }
        let start_marker = geometry.markers.iter().find(|marker| marker.is_start());
        let start_marker = start_marker.map(|marker| marker.area);

        let plan = LevelPlan {
            view: reading.view,
            metrics,
            bounds: input.area.bounds,
            grid: *input.area.grid,
            grid_offset: input.area.offset,
            cell_areas: settings.cell_areas.clone(),
            start: start.feet,
            diagnostics: collect_diagnostics(input, &geometry, &start),
            start_markers: geometry.start_markers(),
            conditional_moves: settings.hero.conditional_moves.clone(),
            solid_areas: geometry.solid_areas,
            terrain: Arc::new(geometry.builder.build()),
            pixel_collision: settings.pixel_collision,
            spawns: actors.spawns,
            entrances: actors.entrances,
            classes: input.classes.to_vec(),
            layers,
            stand_ins: Arc::default(),
            background: map.background,
            title: (settings.title.clone()).unwrap_or_else(|| file_stem(&map.path)),
            bpm: settings.bpm.unwrap_or(DEFAULT_BPM),
            zoom: settings.zoom,
            music: settings.music.clone(),
            ambience: settings.ambience,
            medals: settings.medals,
            guesses,
            reasons,
            unknown_classes: find_unknown_classes(reading),
            index: MapIndex::new(map),
            map: Arc::clone(map),
        };
        Some(BuiltLevel {
            recipe: self,
            plan: Arc::new(plan),
            start_source: start.source,
            start_marker,
        })
    }
}

fn bottom_floor_guess() -> Guess {
    Guess {
        kind: GuessKind::Role,
        claim: "the map's bottom edge is a floor".into(),
        evidence: "since there is nothing else to stand on".into(),
        change: r#"solid = ["LAYER"]"#.into(),
    }
}

/// Something that the map's reader had to guess.
fn file_guess(text: &str) -> Guess {
    Guess {
        kind: GuessKind::File,
        claim: text.to_owned(),
        evidence: String::new(),
        change: String::new(),
    }
}

fn collect_diagnostics(
    input: PlanInput<'_>,
    geometry: &LevelGeometry,
    start: &HeroStart,
) -> Vec<Diagnostic> {
    let mut of_map = input.settings.diagnostics.clone();
    of_map.extend_from_slice(&input.scan.diagnostics);
    of_map.extend_from_slice(&start.diagnostics);
    if let Err(error) = limits::OBJECTS.check(geometry.markers.len() as u64) {
        of_map.push(error);
    }
    let mut diagnostics = input.class_diagnostics.to_vec();
    for diagnostic in of_map {
        diagnostics.push(diagnostic.in_file(&input.map.path));
    }
    diagnostics
}
