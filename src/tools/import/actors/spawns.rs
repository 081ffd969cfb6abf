//! Makes an actor of each marker.
//!
//! A *foreign* actor is one whose class is our reading of another game's word.

use std::path::PathBuf;

use rustc_hash::{FxHashMap, FxHashSet};

use super::doorway::Doorway;
use super::doorways::Doorways;
use super::ending::{goal_in, guess_end};
use super::translation::{names_a_place_in, portal_properties, translate_properties};
use crate::content::model::map::Properties;
use crate::game::plan::{Entrance, Guess, GuessKind, Spawn, arrival_from};
use crate::tools::import::geometry::Marker;
use crate::tools::import::input::PlanInput;
use crate::tools::import::names::map_name;
use crate::tools::import::names::vocabulary::{DOOR, GOAL, PORTAL};
use crate::tools::import::reading::Reading;
use crate::tools::import::role::Role;
use crate::tools::import::scan::is_line;
use crate::tools::import::start::{HeroStart, StartSpace};

/// How many doors are listed as guesses.
const MAX_DOORS_TOLD: usize = 20;

/// The actors of a level.
#[derive(Default)]
pub(crate) struct Actors {
    pub spawns: Vec<Spawn>,
    pub entrances: Vec<Entrance>,
    /// What became of other games' doors and exits.
    pub guesses: Vec<Guess>,
    /// The classes that foreign actors have.
    foreign_classes: FxHashSet<&'static str>,
    /// How many doors lead to each map so far, by the map's name.
    door_counts: FxHashMap<String, usize>,
}

impl Actors {
    /// What became of the markers with a guessed role; none if they were left out, or have a guess of their own.
    pub(crate) fn role_as_played(&self, guessed: Role) -> Option<Role> {
        let has = |class| self.foreign_classes.contains(class);
        match guessed {
            Role::Actor(class) if has(class) => Some(guessed),
            Role::Actor(PORTAL) => has(DOOR).then_some(Role::Actor(DOOR)),
            Role::Actor(GOAL) => None,
            _ if guessed.traits().is_moving_ledge => Some(Role::OneWay),
            _ => Some(guessed),
        }
    }

    fn add_foreign(&mut self, input: PlanInput<'_>, marker: &Marker, class: &'static str) {
        let mut spawn = spawn_at(marker, class);
        spawn.properties = translate_properties(input.scan, marker, class).map(Box::new);
        self.spawns.push(spawn);
        if marker.role == Role::Actor(class) || class == DOOR {
            self.foreign_classes.insert(class);
        }
    }

    fn add_doorway(&mut self, input: PlanInput<'_>, marker: &Marker, doorway: Doorway) {
        match doorway {
            Doorway::AsStated(class) => self.spawns.push(spawn_at(marker, class)),
            Doorway::Lock => self.add_foreign(input, marker, DOOR),
            Doorway::Open => self.tell_once(Guess {
                kind: GuessKind::Role,
                claim: "doors are not locked".into(),
                evidence: "since they seem to be another game's".into(),
                change: r#"door = ["door"]"#.into(),
            }),
            Doorway::End { evidence } => {
                self.add_foreign(input, marker, GOAL);
                if marker.role != Role::Actor(GOAL) {
                    self.tell_of(input, marker, "ends the level", evidence);
                }
            }
            Doorway::ToMap { map, evidence } => self.add_door(input, marker, map, evidence),
            Doorway::WithinMap => {
                let properties = portal_properties(input.scan, marker);
                self.add_portal(marker, properties);
                self.foreign_classes.insert(PORTAL);
            }
            Doorway::Nothing => {}
        }
    }

    /// Adds a portal to `map`, which is also where a hero from that map comes in.
    fn add_door(&mut self, input: PlanInput<'_>, marker: &Marker, map: PathBuf, evidence: &str) {
        let origin = map_name(&map);
        let count = self.door_counts.entry(origin.clone()).or_default();
        let way_back = arrival_from(&map_name(&input.map.path), *count);
        *count += 1;

        let mut properties = portal_properties(input.scan, marker);
        if input.is_foreign && !names_a_place_in(&properties, &map) {
            properties.set("to", way_back);
        }
        properties.set("map", map);
        self.add_portal(marker, properties);
        self.tell_of(input, marker, &format!("leads to {origin}"), evidence);
        let feet = marker.feet(input.scan);
        self.entrances.push(Entrance { origin, feet });
    }

    fn add_portal(&mut self, marker: &Marker, properties: Properties) {
        let mut spawn = spawn_at(marker, PORTAL);
        spawn.properties = Some(Box::new(properties));
        self.spawns.push(spawn);
    }

    fn tell_of(&mut self, input: PlanInput<'_>, marker: &Marker, what: &str, evidence: &str) {
        let layer = input.scan.layers[marker.layer].flat.layer;
        let (subject, name) = match marker.object(input.scan) {
            Some(object) if object.id != 0 => (object.label(), format!("#{}", object.id)),
            Some(object) if !object.name.is_empty() => (object.label(), object.name.to_string()),
            _ => (layer.label(), layer.name.to_string()),
        };
        self.tell_once(Guess {
            kind: GuessKind::Role,
            claim: format!("{subject} {what}"),
            evidence: evidence.to_owned(),
            change: format!("ignore = [{name:?}]"),
        });
    }

    fn tell_once(&mut self, guess: Guess) {
        if self.guesses.len() < MAX_DOORS_TOLD && !self.guesses.contains(&guess) {
            self.guesses.push(guess);
        }
    }

    /// A point that is marked as the way in from a map takes the place of the doors to that map.
    fn add_marked_arrivals(&mut self, input: PlanInput<'_>) {
        let mut marked = Vec::new();
        for link in input.folder.links().iter().filter(|link| link.is_arrival) {
            let flat = &input.scan.layers[link.layer].flat;
            let object = &flat.layer.object_list()[link.object];
            let area = input.map.object_box(object, flat.grid).moved(flat.offset);
            marked.push(Entrance {
                origin: map_name(&link.map),
                feet: area.feet(),
            });
        }
        let origins: FxHashSet<&str> = marked.iter().map(|each| each.origin.as_str()).collect();
        self.entrances
            .retain(|door| !origins.contains(door.origin.as_str()));
        self.entrances.extend(marked);
    }
}

/// The actors that a level's markers become, in the same order.
pub(crate) fn find_actors(
    input: PlanInput<'_>,
    reading: &Reading<'_>,
    space: &StartSpace<'_>,
    start: &HeroStart,
) -> Actors {
    let markers = space.markers;
    let doorways = Doorways::new(input, reading, space, start);
    let is_a_line = |marker: &Marker| marker.object(input.scan).is_some_and(is_line);
    let is_enemy = |marker: &Marker| marker.role.traits().is_dangerous;
    let has_drawn_enemies = input.is_foreign
        && markers
            .iter()
            .any(|marker| is_enemy(marker) && !is_a_line(marker));
    // Beside such enemies, a line with an enemy's name is the way that one of them walks.
    let is_route = |marker: &Marker| has_drawn_enemies && is_enemy(marker) && is_a_line(marker);

    let mut actors = Actors::default();
    for marker in markers {
        let Role::Actor(class) = marker.role else {
            continue;
        };
        if let Some(doorway) = doorways.choose(marker) {
            actors.add_doorway(input, marker, doorway);
        } else if !marker.confidence.is_guess() {
            actors.spawns.push(spawn_at(marker, class));
        } else if !is_route(marker) {
            actors.add_foreign(input, marker, class);
        }
    }
    if input.is_foreign {
        actors.add_marked_arrivals(input);
    }
    if let Some(cell) = input.settings.goal_at
        && !input.scan.layers.is_empty()
    {
        actors
            .spawns
            .push(goal_in(input, input.area.cell_box(cell)));
    }
    let is_way_out = |spawn: &Spawn| spawn.class == GOAL || spawn.class == PORTAL;
    if input.can_try()
        && input.may_guess(Role::Actor(GOAL))
        && input.classes.is_empty()
        && !actors.spawns.iter().any(is_way_out)
        && let Some((spawn, guess)) = guess_end(input, reading, space, start.feet)
    {
        actors.spawns.push(spawn);
        actors.guesses.push(guess);
    }
    actors
}

fn spawn_at(marker: &Marker, class: &'static str) -> Spawn {
    Spawn {
        class,
        area: marker.area,
        layer: marker.layer,
        source: marker.source,
        properties: None,
    }
}
