//! What is at one point of a level, and why. `inspect --at` and the teaching screen ask this.

use super::cell_area::{CellArea, CellEffect};
use super::kind::{Kind, KindTable};
use super::level_plan::LevelPlan;
use super::spawn::SpawnSource;
use super::typed_list::parse_cell;
use crate::base::{IVec2, PixelRect, Rect, Vec2};
use crate::content::model::map::{FlatLayer, Map, MapObject, Shape};
use crate::engine::physics::{Outline, Surface};

/// How near a point must be to a line or a point object, as a share of a tile.
const NEAR: f32 = 0.35;
/// An object with no role that covers more cells than this is a zone, which is seldom what the user means.
const ZONE_CELLS: f32 = 64.0;

/// A tile or an object at a point.
#[derive(Clone, Debug, PartialEq)]
pub struct Thing {
    /// Its layer's index in [`Map::flat_layers`].
    pub layer: usize,
    /// What it is in that layer.
    pub source: SpawnSource,
    /// The box around it, in projected map pixels.
    pub area: Rect,
    /// The word of its role, if it has one.
    pub role: Option<&'static str>,
    /// Why it has that role; empty if it has none.
    pub evidence: String,
    /// The kinds that it is one of, the likeliest to be meant first. Its layer is the last.
    pub kinds: Vec<Kind>,
}

/// What is at a point.
#[derive(Clone, Debug, PartialEq)]
pub struct PointFacts {
    /// What the terrain does there.
    pub surface: Surface,
    /// The objects there, smallest first, and then the tiles from front to back.
    pub things: Vec<Thing>,
}

impl PointFacts {
    /// `point` is in projected map pixels. Reasons are known only to a plan that was made with
    /// [`Overrides::explains_roles`](super::Overrides::explains_roles).
    pub fn new(plan: &LevelPlan, point: Vec2) -> Self {
        let mut things = Vec::new();
        for (index, flat) in plan.map.flat_layers().iter().enumerate().rev() {
            // What scrolls at its own speed is at no fixed place.
            if flat.parallax != Vec2::ONE {
                continue;
            }
            for (source, area) in sources_at(&plan.map, flat, point) {
                things.push(Thing::new(plan, index, flat, source, area));
            }
        }
        let cell_area = plan.map.grid.tile_size.as_vec2().element_product();
        things.sort_by_key(|thing| thing.order(cell_area));
        Self {
            surface: plan.surface_at(point),
            things,
        }
    }

    /// Whether the terrain blocks there. One-way ground counts.
    pub fn is_solid(&self) -> bool {
        self.surface.intersects(Surface::SOLID | Surface::ONE_WAY)
    }
}

impl Thing {
    fn new(
        plan: &LevelPlan,
        layer: usize,
        flat: &FlatLayer<'_>,
        source: SpawnSource,
        area: Rect,
    ) -> Self {
        let mut thing = Self {
            layer,
            source,
            area,
            role: None,
            evidence: String::new(),
            kinds: kinds_of(&plan.map, flat, source),
        };
        if let Some(reason) = plan.reasons.get(layer).and_then(|all| all.get(source)) {
            thing.role = Some(reason.role);
            thing.evidence.clone_from(&reason.evidence);
            if let Some(name) = &reason.setting {
                thing.put_kind_first(name);
            }
        }
        if let SpawnSource::Cell(..) = source
            && let Some(gap) = plan.gap_at(area.center())
        {
            thing.role = Some(gap.role);
            thing.evidence = format!("set in the settings for {}", gap.kind);
        }
        thing
    }

    /// A setting for one object wins over one for its class, so only a change to that would show.
    fn put_kind_first(&mut self, name: &str) {
        let name = name.to_lowercase();
        let is_named =
            |kind: &Kind| kind.table == KindTable::Objects && kind.name.to_lowercase() == name;
        self.kinds.sort_by_key(|kind| !is_named(kind));
    }

    /// Objects by their size, then tiles, then zones.
    fn order(&self, cell_area: f32) -> (u8, u32) {
        let size = self.area.w * self.area.h;
        match self.source {
            SpawnSource::Cell(..) => (1, 0),
            SpawnSource::Object(_) if self.role.is_none() && size > ZONE_CELLS * cell_area => {
                (2, size as u32)
            }
            SpawnSource::Object(_) => (0, size as u32),
        }
    }
}

impl LevelPlan {
    /// What the terrain does at a point.
    pub(crate) fn surface_at(&self, point: Vec2) -> Surface {
        let pixel = PixelRect::at(point.floor().as_ivec2(), IVec2::ONE);
        let mut surface = Surface::empty();
        for each in Surface::all().iter() {
            surface.set(each, self.terrain.touches(pixel, each));
        }
        surface
    }

    /// The word of the role of a tile or an object, unless that leaves it only art. See [`PointFacts::new`].
    pub(crate) fn active_role(&self, layer: usize, source: SpawnSource) -> Option<&'static str> {
        let role = self.reasons.get(layer)?.get(source)?.role;
        let is_art = matches!(role, "ignore" | "background" | "foreground");
        (!is_art).then_some(role)
    }

    /// The areas of `[roles.cells]` that hold a point, the smallest first.
    pub(crate) fn cell_areas_at(&self, point: Vec2) -> Vec<&CellArea> {
        let (cell, _) = self.cell_at(point);
        let mut areas = Vec::from_iter(&self.cell_areas);
        areas.retain(|area| area.cells.contains(cell));
        areas.sort_by_key(|area| area.cells.area());
        areas
    }

    /// An area that makes the tiles at a point only art.
    fn gap_at(&self, point: Vec2) -> Option<&CellArea> {
        let mut areas = self.cell_areas_at(point).into_iter();
        areas.find(|area| area.effect == CellEffect::OnlyArt)
    }

    /// Whether the `goal_at` setting puts a goal in a cell.
    pub(crate) fn has_placed_goal(&self) -> bool {
        let sidecars = self.map.sidecars.iter().map(|sidecar| &sidecar.properties);
        let files = sidecars.chain([&self.map.properties]);
        let mut values = files.flat_map(|properties| properties.iter());
        let nearest = values.find(|(key, _)| key.trim().eq_ignore_ascii_case("goal_at"));
        nearest.is_some_and(|(_, value)| parse_cell(&value.to_text()).is_some())
    }

    /// How many tiles high the hero jumps.
    pub(crate) fn jump_in_tiles(&self) -> f32 {
        let rise = self.metrics.stats.jump_height as f32 * self.metrics.stretch.y;
        rise / self.map.grid.tile_size.y.max(1) as f32
    }

    /// The cell at a point as the `start` setting counts it, and that cell's box. A world counts on its first map.
    pub(crate) fn cell_at(&self, point: Vec2) -> (IVec2, Rect) {
        let cell = self.grid.cell_at(point - self.grid_offset);
        (cell, self.grid.cell_box(cell).moved(self.grid_offset))
    }
}

/// The tiles and objects of one layer whose boxes touch `area`, each with its box.
pub(crate) fn sources_in<'a>(
    map: &'a Map,
    flat: &'a FlatLayer<'a>,
    area: Rect,
) -> impl Iterator<Item = (SpawnSource, Rect)> + 'a {
    let cell_range = flat.grid.cells_touching(area.moved(-flat.offset));
    let cells = flat.layer.cells().into_iter();
    let runs = cells.flat_map(move |cells| cells.runs(cell_range));
    let placed = runs.flat_map(|(first, gids)| {
        let numbered = (0..).zip(gids);
        numbered.map(move |(column, &gid)| (first + IVec2::X * column, gid))
    });
    let filled = placed.filter(|(_, gid)| !gid.is_empty());
    let tiles = filled.map(|(cell, gid)| (SpawnSource::Cell(cell, gid), flat.grid.cell_box(cell)));

    let numbered = flat.layer.object_list().iter().enumerate();
    let objects = numbered.map(|(index, object)| {
        (
            SpawnSource::Object(index),
            map.object_box(object, flat.grid),
        )
    });
    let all = tiles.chain(objects);
    let moved = all.map(|(source, own_box)| (source, own_box.moved(flat.offset)));
    // A point has no size, and nor has a box that is dragged along a line.
    moved.filter(move |(_, own_box)| {
        own_box.min().cmple(area.max()).all() && own_box.max().cmpgt(area.min()).all()
    })
}

/// The tile or the objects of one layer at a point, front first, each with its box.
fn sources_at(map: &Map, flat: &FlatLayer<'_>, point: Vec2) -> Vec<(SpawnSource, Rect)> {
    let in_layer = point - flat.offset;
    let mut found = Vec::new();
    if let Some(cells) = flat.layer.cells() {
        let cell = flat.grid.cell_at(in_layer);
        let gid = cells.get(cell);
        if !gid.is_empty() {
            let area = flat.grid.cell_box(cell).moved(flat.offset);
            found.push((SpawnSource::Cell(cell, gid), area));
        }
    }
    let near = flat.grid.tile_size.min_element() as f32 * NEAR;
    for (index, object) in flat.layer.object_list().iter().enumerate().rev() {
        let area = map.object_box(object, flat.grid);
        if area.grown(near).contains(in_layer) && is_hit(map, flat, object, in_layer, near) {
            found.push((SpawnSource::Object(index), area.moved(flat.offset)));
        }
    }
    found
}

/// Whether a point that is near an object's box is on the object.
fn is_hit(map: &Map, flat: &FlatLayer<'_>, object: &MapObject, point: Vec2, near: f32) -> bool {
    let points = map.object_outline(object, flat.grid);
    let pixel = PixelRect::at(point.floor().as_ivec2(), IVec2::ONE);
    if matches!(object.shape, Shape::Polyline(_)) {
        return Outline::Polyline(points).touches(pixel.grown(near as i32));
    }
    let is_thin = map.object_box(object, flat.grid).size().min_element() < near;
    is_thin || Outline::Polygon(points).touches(pixel)
}

/// See [`Thing::kinds`].
pub(crate) fn kinds_of(map: &Map, flat: &FlatLayer<'_>, source: SpawnSource) -> Vec<Kind> {
    let mut kinds = Vec::new();
    if let SpawnSource::Cell(_, gid) = source {
        kinds.extend(Kind::from_tile(map, gid));
    }
    if let Some(object) = source.object_in(flat.layer) {
        for word in [&object.class, &object.name] {
            let kind = Kind::new(KindTable::Objects, word);
            if !kind.name.is_empty() && !kinds.contains(&kind) {
                kinds.push(kind);
            }
        }
        kinds.extend(Kind::from_tile(map, object.gid));
        // The maps of a world use the same ids.
        if object.id != 0 && !map.is_world() {
            kinds.push(Kind::from_object_id(object.id));
        }
    }
    kinds.push(Kind::from_layer(map, flat.layer));
    kinds
}
