//! Makes an actor of each marker.

use std::path::{Path, PathBuf};

use rustc_hash::{FxHashMap, FxHashSet};

use super::doorways::{Doorway, Doorways};
use super::ending::guess_end;
use super::translation::{
    names_a_place_in, portal_properties, translate_properties, without_destination,
};
use crate::base::{IVec2, PixelRect, Rect};
use crate::content::model::map::Value;
use crate::engine::physics::Surface;
use crate::game::plan::{
    ClassDefinition, Entrance, Guess, GuessKind, Spawn, arrival_from, is_goal_or_portal, map_name,
};
use crate::tools::import::geometry::Marker;
use crate::tools::import::input::PlanInput;
use crate::tools::import::names::vocabulary::{DOOR, GOAL, PORTAL};
use crate::tools::import::readings::Reading;
use crate::tools::import::role::{Confidence, Role};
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
    /// The classes that were guessed from a word, and that some actor has kept.
    pub guessed_classes: FxHashSet<&'static str>,
    /// How many doors lead to each map so far.
    door_counts: FxHashMap<PathBuf, usize>,
}

/// The actors that a level's markers become, in the same order.
pub(crate) fn find_actors(
    input: PlanInput<'_>,
    reading: &Reading<'_>,
    space: &StartSpace<'_>,
    start: &HeroStart,
) -> Actors {
    let markers = space.markers;
    let doorways = Doorways::new(input, reading, markers, start);
    let is_a_line = |marker: &Marker| marker.object(input.scan).is_some_and(is_line);
    let is_enemy = |marker: &Marker| marker.role.traits().is_dangerous;
    let has_drawn_enemies = input.is_foreign
        && markers
            .iter()
            .any(|each| is_enemy(each) && !is_a_line(each));

    let mut actors = Actors::default();
    for marker in markers {
        // Beside such enemies, a line with an enemy's name is the way that one of them walks.
        let is_route = has_drawn_enemies && is_enemy(marker) && is_a_line(marker);
        if let Role::Actor(class) = marker.role
            && !(is_route && marker.confidence.is_guess())
        {
            actors.add(input, marker, class, doorways.judge(marker));
        }
    }
    actors.add_marked_arrivals(input);

    let is_way_out = |spawn: &Spawn| spawn.class == GOAL || spawn.class == PORTAL;
    if let Some(cell) = input.settings.goal_at
        && !input.scan.layers.is_empty()
    {
        let goal = Spawn::without_source(GOAL, input.area.cell_box(cell), cell);
        actors.spawns.push(goal);
    } else if !actors.spawns.iter().any(is_way_out)
        && let Some((spawn, guess)) = guess_end(input, reading, space, start.feet)
    {
        actors.spawns.push(spawn);
        actors.guesses.push(guess);
    }
    for spawn in &mut actors.spawns {
        // A door of cells is often put on a door that is drawn in a wall.
        let is_door_of_cells = spawn.has_no_source() && spawn.class != GOAL;
        if (input.is_foreign || is_door_of_cells) && is_goal_or_portal(input.classes, spawn.class) {
            spawn.area = within_reach(spawn.area, space);
        }
    }
    actors
}

impl Actors {
    fn add(
        &mut self,
        input: PlanInput<'_>,
        marker: &Marker,
        class: &'static str,
        doorway: Doorway,
    ) {
        match doorway {
            Doorway::AsMarked if marker.confidence.is_guess() => {
                self.add_translated(input, marker, class);
                self.guessed_classes.insert(class);
            }
            Doorway::AsMarked => {
                let mut spawn = spawn_at(marker, class);
                if input.is_foreign
                    && is_taught_door(input, marker, class)
                    && let Some(object) = marker.object(input.scan)
                {
                    spawn.properties = Some(Box::new(without_destination(&object.properties)));
                }
                self.spawns.push(spawn);
                if let Some(map) = destination_of_our_portal(input, marker, class) {
                    self.add_entrance(input, marker, map);
                }
            }
            Doorway::ToMap(map, evidence) => {
                self.tell(
                    input,
                    marker,
                    &format!("leads to {}", map_name(&map)),
                    evidence,
                );
                self.add_door(input, marker, map);
            }
            Doorway::End(evidence) => {
                self.add_translated(input, marker, GOAL);
                self.tell(input, marker, "ends the level", evidence);
            }
            Doorway::Lock => {
                self.add_translated(input, marker, DOOR);
                self.tell(input, marker, "is locked", "since the level has a key");
            }
            Doorway::Nothing if class == DOOR => self.tell_once(Guess {
                kind: GuessKind::Role,
                claim: "doors are not locked".into(),
                evidence: "since they seem to be another game's".into(),
                change: r#"door = ["door"]"#.into(),
            }),
            Doorway::Nothing => {}
        }
    }

    fn add_translated(&mut self, input: PlanInput<'_>, marker: &Marker, class: &'static str) {
        let mut spawn = spawn_at(marker, class);
        spawn.properties = translate_properties(input.scan, marker, class).map(Box::new);
        self.spawns.push(spawn);
    }

    /// Adds a portal to `map`. It arrives at the door that leads back, unless it names a place.
    fn add_door(&mut self, input: PlanInput<'_>, marker: &Marker, map: PathBuf) {
        self.add_entrance(input, marker, &map);
        let mut properties = portal_properties(input.scan, marker);
        let count = self.door_counts.entry(map.clone()).or_default();
        if input.is_foreign && !names_a_place_in(&properties, &map) {
            properties.set("to", arrival_from(&input.map.path, *count));
        }
        *count += 1;
        properties.set("map", map);
        let mut spawn = spawn_at(marker, PORTAL);
        spawn.properties = Some(Box::new(properties));
        self.spawns.push(spawn);
    }

    /// A door to `map` is also where a hero from that map comes in.
    fn add_entrance(&mut self, input: PlanInput<'_>, door: &Marker, map: &Path) {
        self.entrances
            .push(Entrance::new(map, door.feet(input.scan)));
    }

    /// A point that is marked as the way in from a map takes the place of the doors to that map.
    fn add_marked_arrivals(&mut self, input: PlanInput<'_>) {
        let mut marked = Vec::new();
        for link in input.links.all.iter().filter(|link| link.is_arrival) {
            let layer = &input.scan.layers[link.layer];
            let object = &layer.flat.layer.object_list()[link.object];
            marked.push(Entrance::new(
                &link.map,
                layer.box_of(input.map, object).feet(),
            ));
        }
        let origins: FxHashSet<&str> = marked.iter().map(|each| each.origin.as_str()).collect();
        self.entrances
            .retain(|door| !origins.contains(door.origin.as_str()));
        self.entrances.extend(marked);
    }

    fn tell(&mut self, input: PlanInput<'_>, marker: &Marker, what: &str, evidence: &str) {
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
}

/// Whether a line under `[roles]` has given a marker a class that says where it arrives.
fn is_taught_door(input: PlanInput<'_>, marker: &Marker, class: &str) -> bool {
    let own_class = ClassDefinition::find(input.classes, class);
    marker.confidence == Confidence::Assigned
        && is_goal_or_portal(input.classes, class)
        && own_class.is_some_and(ClassDefinition::has_arrival)
}

/// The map that a `portal` leads to, or a class that is made of one, as a door that was taught is.
fn destination_of_our_portal<'a>(
    input: PlanInput<'a>,
    marker: &Marker,
    class: &str,
) -> Option<&'a Path> {
    let map = match ClassDefinition::find(input.classes, class) {
        Some(own) if own.is_portal() => own.values.get("map"),
        None if class == PORTAL => marker.object(input.scan)?.properties.get("map"),
        _ => None,
    };
    match map? {
        Value::File(path) => Some(path),
        Value::Text(name) => Some(Path::new(&**name)),
        _ => None,
    }
}

/// Other games put their doors off the map, or in a wall that the hero bumps into. Such a box is stretched to a little
/// way inside the map, and out of its cells.
fn within_reach(mut door: Rect, space: &StartSpace<'_>) -> Rect {
    let area = space.area;
    let margin = area.grid.tile_size.min_element() as f32 / 4.0;
    let middle = PixelRect::at(door.center().as_ivec2(), IVec2::ONE);
    if area.bounds.overlaps(middle) && space.terrain.touches(middle, Surface::SOLID) {
        let cell = area.cell_box(area.cell_at(door.center()));
        door = door.union(cell).grown(margin);
    }
    let inside = area.bounds.to_rect().grown(-margin);
    Rect::between(door.min().min(inside.max()), door.max().max(inside.min()))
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
