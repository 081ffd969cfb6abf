//! Makes a whole plan of one reading.

use std::cell::OnceCell;
use std::sync::Arc;

use super::actors::find_actors;
use super::geometry::{LevelGeometry, add_bottom_floor, add_boundary, build_geometry};
use super::hero_size::{HeroScale, size_hero};
use super::input::PlanInput;
use super::layers::{arrange_layers, hidden_layer_guesses};
use super::names::file_stem;
use super::reading::Reading;
use super::reasons::explain_roles;
use super::role_guesses::{nothing_solid_guess, role_guesses};
use super::start::{HeroStart, StartSource, StartSpace, emergency_start, find_start};
use super::trial::Trial;
use super::unknown_classes::find_unknown_classes;
use crate::base::{Diagnostic, Rect, Vec2, limits};
use crate::game::plan::{Guess, GuessKind, LevelPlan, MapIndex};
use crate::game::{HeroMetrics, View};
use crate::tools::solver::Budget;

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
}

/// A recipe, and the plan that it gives.
pub(crate) struct BuiltLevel<'a> {
    pub recipe: LevelRecipe<'a>,
    /// It is shared with nothing but the level's trial.
    pub plan: Arc<LevelPlan>,
    pub start_source: StartSource,
    /// The box of the start's marker, if there is one.
    pub start_marker: Option<Rect>,
    trial: OnceCell<Trial>,
}

impl BuiltLevel<'_> {
    /// The level's trial, which is run only once. None if the budget runs out.
    pub(crate) fn trial(&self, budget: &mut Budget) -> Option<&Trial> {
        if let Some(trial) = self.trial.get() {
            return Some(trial);
        }
        let trial = Trial::new(&self.plan, budget)?;
        Some(self.trial.get_or_init(|| trial))
    }

    pub(crate) fn into_plan(self) -> LevelPlan {
        drop(self.trial);
        Arc::into_inner(self.plan).expect("only the trial shares the plan")
    }
}

impl<'a> LevelRecipe<'a> {
    pub(crate) fn new(reading: Reading<'a>) -> Self {
        Self {
            reading,
            scale: None,
            start_near: None,
        }
    }

    /// None if the hero has no safe place to start in.
    pub(crate) fn build(self, input: PlanInput<'a>) -> Option<BuiltLevel<'a>> {
        let parts = LevelParts::new(input, &self);
        let start = find_start(&parts.start_space(input), input, self.start_near)?;
        Some(parts.into_level(input, self, start))
    }

    /// For a map that has to be played though no reading has a safe place.
    pub(crate) fn build_by_force(self, input: PlanInput<'a>) -> BuiltLevel<'a> {
        let mut parts = LevelParts::new(input, &self);
        if self.reading.view == View::Side {
            add_bottom_floor(&mut parts.geometry, input.area);
            parts.guesses.push(Guess {
                kind: GuessKind::Role,
                claim: "the map's bottom edge is a floor".into(),
                evidence: "since there is nothing else to stand on".into(),
                change: r#"solid = ["LAYER"]"#.into(),
            });
        }
        let space = parts.start_space(input);
        let start = find_start(&space, input, None).unwrap_or_else(|| emergency_start(&space));
        parts.into_level(input, self, start)
    }
}

/// What is built before the start is known.
struct LevelParts {
    geometry: LevelGeometry,
    metrics: HeroMetrics,
    guesses: Vec<Guess>,
}

impl LevelParts {
    fn new(input: PlanInput<'_>, recipe: &LevelRecipe<'_>) -> Self {
        let view = recipe.reading.view;
        let mut geometry = build_geometry(&recipe.reading, None);
        add_boundary(&mut geometry, input.map, input.area, view);
        let (metrics, guess) = size_hero(input, &geometry, view, recipe.scale);
        let conveyor_speed = metrics.stretch * CONVEYOR_SPEED;
        geometry.builder.conveyor_speed(conveyor_speed);
        Self {
            geometry,
            metrics,
            guesses: guess.into_iter().collect(),
        }
    }

    fn start_space<'s>(&'s self, input: PlanInput<'s>) -> StartSpace<'s> {
        StartSpace {
            scan: input.scan,
            area: input.area,
            appearances: input.appearances,
            terrain: self.geometry.terrain(),
            markers: &self.geometry.markers,
            metrics: &self.metrics,
        }
    }

    fn into_level<'a>(
        self,
        input: PlanInput<'a>,
        recipe: LevelRecipe<'a>,
        start: HeroStart,
    ) -> BuiltLevel<'a> {
        let actors = find_actors(input, &recipe.reading, &self.start_space(input), &start);
        let Self {
            geometry,
            metrics,
            mut guesses,
        } = self;
        let reading = &recipe.reading;
        let settings = input.settings;
        let map = input.map;
        let layers = arrange_layers(input, reading, &geometry);

        guesses.extend(map.guesses.iter().map(|text| file_guess(text)));
        guesses.extend_from_slice(&actors.guesses);
        guesses.extend(role_guesses(reading, &actors));
        guesses.extend(nothing_solid_guess(&geometry, &metrics));
        guesses.extend_from_slice(&start.guesses);
        guesses.extend(hidden_layer_guesses(input.scan, &layers));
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
            start: start.feet,
            diagnostics: collect_diagnostics(input, &geometry, &start),
            start_markers: geometry.start_markers(),
            conditional_moves: settings.hero.conditional_moves.clone(),
            solid_areas: geometry.solid_areas,
            terrain: Arc::new(geometry.builder.build()),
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
        BuiltLevel {
            recipe,
            plan: Arc::new(plan),
            start_source: start.source,
            start_marker,
            trial: OnceCell::new(),
        }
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
