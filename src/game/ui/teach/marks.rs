//! The boxes and names that show where things are: the actors, the start, and the objects that do nothing yet.

use rustc_hash::{FxHashMap, FxHashSet};

use super::brush::{ACTOR_COLOR, START_COLOR};
use super::overlay::{MAX_SHAPES, MIN_BOX, visible_box};
use super::panels::map_area;
use crate::base::{Color, Rect, Vec2, vec2};
use crate::content::model::map::{FlatLayer, MapObject, Properties, Shape, Value};
use crate::engine::render::Camera;
use crate::engine::render::text::{LINE_HEIGHT, TextStyle};
use crate::game::View;
use crate::game::plan::{HeroReach, LevelPlan, Spawn, SpawnSource, map_name};
use crate::game::playthrough::LevelSource;
use crate::game::ui::toolkit::{Ui, colors};

/// More names than this would hide the map.
const MAX_LABELS: usize = 40;
/// So would many that are the same.
const MAX_LABELS_ALIKE: usize = 6;
/// Names that occur no more often than this are equally rare. Among them, actors come first.
const FEW: usize = 3;
const MAX_LABEL_LETTERS: usize = 24;
/// An object with one of these roles does nothing unless it has become an actor.
const DOOR_ROLES: [&str; 3] = ["door", "portal", "goal"];

struct MapMark {
    area: Rect,
    /// It may be empty.
    label: String,
    color: Color,
    is_object: bool,
}

/// The marks of one plan, those with the rarest names first, so that these get the room for a label.
pub(super) struct MapMarks(Vec<MapMark>);

impl MapMarks {
    pub(super) fn new(plan: &LevelPlan, reach: &HeroReach, source: &dyn LevelSource) -> Self {
        let mut marks = Vec::new();
        for spawn in &plan.spawns {
            marks.push(MapMark {
                area: spawn.area,
                label: actor_label(plan, spawn, source),
                color: ACTOR_COLOR,
                is_object: matches!(spawn.source, SpawnSource::Object(_)),
            });
        }
        for &index in &reach.missed_spawns {
            let mark = &mut marks[index];
            if !mark.label.ends_with('?') {
                mark.label += ": no way found";
            }
            mark.color = colors::BAD;
        }
        marks.extend(idle_objects(plan));
        let mut counts: FxHashMap<String, usize> = FxHashMap::default();
        for mark in &marks {
            *counts.entry(mark.label.clone()).or_default() += 1;
        }
        marks.sort_by_cached_key(|mark| counts[&mark.label].max(FEW));
        Self(marks)
    }

    /// The middle of the object whose box is at `point` only because it is drawn larger than it is, or else `point`.
    pub(super) fn snapped(&self, point: Vec2, camera: &Camera) -> Vec2 {
        let least_size = MIN_BOX / camera.zoom;
        let is_hit = |mark: &&MapMark| {
            let is_small = mark.area.size().cmplt(least_size).all();
            let drawn = Rect::around(mark.area.center(), least_size);
            mark.is_object && is_small && drawn.contains(point)
        };
        let centers = self.0.iter().filter(is_hit).map(|mark| mark.area.center());
        let nearest = centers.min_by(|a, b| a.distance(point).total_cmp(&b.distance(point)));
        nearest.unwrap_or(point)
    }

    /// Boxes the start and each mark in view, and names those for which there is room.
    pub(super) fn draw(&self, ui: &mut Ui, plan: &LevelPlan, camera: &Camera) {
        let mut labels = Labels::default();
        let start_area = draw_start(ui, plan, camera);
        labels.add(ui, "start", start_area, START_COLOR);
        let view = camera.view();
        let marks = self.0.iter();
        let in_view = marks.filter(|mark| mark.area.grown(1.0).overlaps(view));
        for mark in in_view.take(MAX_SHAPES) {
            let area = visible_box(camera, mark.area);
            // A dark edge keeps it from being lost on pale art.
            ui.frame.overlay.outline(area.grown(1.0), 1.0, colors::INK);
            ui.frame.overlay.outline(area, 2.0, mark.color);
            labels.add(ui, &mark.label, area, mark.color);
        }
        for (text, area, color) in labels.0 {
            ui.text_styled(text, area.min(), TextStyle::new(1.0, color).outlined());
        }
    }
}

/// A coin speaks for itself.
fn actor_label(plan: &LevelPlan, spawn: &Spawn, source: &dyn LevelSource) -> String {
    match spawn.class {
        "coin" => String::new(),
        "portal" => portal_label(plan, &plan.object(spawn).properties, source),
        class => class.to_owned(),
    }
}

/// A portal is known by the map that it leads to, and has a question mark if it leads nowhere.
fn portal_label(plan: &LevelPlan, properties: &Properties, source: &dyn LevelSource) -> String {
    let mut label = "portal".to_owned();
    let leads_somewhere = match (properties.get("map"), properties.get("to")) {
        (Some(Value::File(map)), _) => {
            label = format!("to {}", map_name(map));
            source.exists(map)
        }
        (Some(map), _) if !map.to_text().is_empty() => true,
        (_, Some(Value::Object(id))) => *id != 0,
        (_, Some(place)) => plan.arrival(&place.to_text()).is_some(),
        (_, None) => false,
    };
    if !leads_somewhere {
        label.push('?');
    }
    label
}

/// The objects that have no role, and the doors that lead nowhere.
fn idle_objects(plan: &LevelPlan) -> Vec<MapMark> {
    let in_use: FxHashSet<(usize, usize)> = plan.hidden_objects().collect();
    let mut marks = Vec::new();
    for (layer, flat) in plan.map.flat_layers().iter().enumerate() {
        if flat.parallax != Vec2::ONE {
            continue;
        }
        let reasons = plan.reasons.get(layer);
        for (index, object) in flat.layer.object_list().iter().enumerate() {
            let reason = reasons.and_then(|all| all.get(SpawnSource::Object(index)));
            let is_idle = match reason {
                Some(reason) => DOOR_ROLES.contains(&reason.role),
                None => !is_decoration(flat, object),
            };
            if is_idle && !in_use.contains(&(layer, index)) {
                marks.push(MapMark {
                    area: plan.map.object_box(object, flat.grid).moved(flat.offset),
                    label: idle_label(flat, object),
                    color: colors::TEXT,
                    is_object: true,
                });
            }
        }
    }
    marks
}

/// A text, or a picture with no name, shows what it is.
fn is_decoration(flat: &FlatLayer<'_>, object: &MapObject) -> bool {
    let is_nameless = object.name.is_empty() && object.class.is_empty();
    let is_picture = !object.gid.is_empty() && flat.visible && object.visible;
    matches!(object.shape, Shape::Text(_)) || (is_picture && is_nameless)
}

fn idle_label(flat: &FlatLayer<'_>, object: &MapObject) -> String {
    let mut words = [&object.name, &object.class].into_iter();
    let word = words.find(|word| !word.is_empty());
    let letters = word.unwrap_or(&flat.layer.name).chars();
    letters.take(MAX_LABEL_LETTERS).chain(['?']).collect()
}

/// Boxes the hero at its start, with a mark as high as it jumps. Returns all that this takes up, in window pixels.
fn draw_start(ui: &mut Ui, plan: &LevelPlan, camera: &Camera) -> Rect {
    let metrics = &plan.metrics;
    let area = visible_box(camera, metrics.body_at(plan.start).to_rect());
    ui.frame.overlay.outline(area.grown(2.0), 2.0, START_COLOR);
    if plan.view == View::Top {
        // From above, the head is over the box.
        return area.union(area.moved(Vec2::NEG_Y * area.h * 1.5));
    }
    let rise = metrics.stats.jump_height as f32 * metrics.stretch.y;
    let top = camera.to_window(plan.start - Vec2::Y * rise);
    let post = Rect::between(top - Vec2::X, vec2(top.x + 1.0, area.y.max(top.y)));
    let bar = Rect::around(top, vec2(2.0 * area.w, 2.0));
    ui.frame.overlay.fill(post, START_COLOR);
    ui.frame.overlay.fill(bar, START_COLOR);
    area.union(bar)
}

/// The names that have found room, each with its place in UI pixels.
#[derive(Default)]
struct Labels<'a>(Vec<(&'a str, Rect, Color)>);

impl<'a> Labels<'a> {
    /// Adds a name for a box that is given in window pixels, unless there is no room for it.
    fn add(&mut self, ui: &Ui, text: &'a str, thing: Rect, color: Color) {
        let alike = self.0.iter().filter(|(other, ..)| *other == text).count();
        if text.is_empty() || self.0.len() == MAX_LABELS || alike == MAX_LABELS_ALIKE {
            return;
        }
        let thing = Rect::between(thing.min() / ui.scale(), thing.max() / ui.scale());
        let size = vec2(ui.text_width(text), LINE_HEIGHT);
        if let Some(area) = self.free_place(thing, size, map_area(ui)) {
            self.0.push((text, area, color));
        }
    }

    /// A place above `thing` or else below it, which is all inside `viewport` and clear of the other names.
    fn free_place(&self, thing: Rect, size: Vec2, viewport: Rect) -> Option<Rect> {
        if !thing.overlaps(viewport) {
            return None;
        }
        let centered = thing.center().x - size.x / 2.0;
        let rightmost = viewport.right() - size.x - 1.0;
        let x = centered.min(rightmost).max(viewport.x + 1.0);
        let rows = [thing.y - size.y - 1.0, thing.bottom() + 1.0];
        let mut places = rows.into_iter().map(|y| Rect::at(vec2(x, y), size));
        places.find(|place| {
            let is_inside = place.y >= viewport.y && place.bottom() <= viewport.bottom();
            let mut others = self.0.iter();
            is_inside && others.all(|(_, other, _)| !other.overlaps(place.grown(1.0)))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_at_an_edge_stays_in_view_and_gives_way_to_another() {
        let viewport = Rect::new(0.0, 40.0, 500.0, 300.0);
        let size = vec2(40.0, 12.0);
        let mut labels = Labels::default();
        let in_corner = Rect::new(495.0, 40.0, 5.0, 5.0);
        let place = labels.free_place(in_corner, size, viewport).unwrap();
        assert_eq!(place.min(), vec2(459.0, 46.0));

        let thing = Rect::new(200.0, 200.0, 5.0, 5.0);
        let first = labels.free_place(thing, size, viewport).unwrap();
        labels.0.push(("first", first, colors::TEXT));
        let second = labels.free_place(thing, size, viewport).unwrap();
        assert!(first.bottom() < thing.y && second.y > thing.bottom());
    }
}
