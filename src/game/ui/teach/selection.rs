//! Which kinds a click or a dragged box means.

use rustc_hash::FxHashSet;

use crate::base::{PixelRect, Rect, Vec2};
use crate::content::model::map::{FlatLayer, Gid, Map};
use crate::game::plan::{
    CellArea, Kind, KindTable, LevelPlan, PointFacts, SpawnSource, Thing, kinds_of, sources_in,
};

/// A tile with no pixel as opaque as this, out of 255, cannot be seen.
const MIN_SEEN_ALPHA: u32 = 32;

/// What letting go of the button would change.
#[derive(Clone)]
pub(super) enum Selection {
    Nothing,
    /// The start or the goal would go to this map point.
    Place(Vec2),
    /// All that is at the pointer, and the index of the one that is meant.
    Target(Vec<ClickTarget>, usize),
    /// A dragged box of the map, and what it holds.
    Box(Rect, Option<BoxedKinds>),
    /// These cells would get a role, whatever is in them.
    Cells(PixelRect),
    /// Cells that were given a role would lose it.
    MarkedCells(CellArea),
    /// The goal in this box, which no tile or object stands for, would go.
    Goal(Rect),
}

impl Selection {
    /// The cells from the one at `first` to the one at `last`, as far as they are in the map.
    pub(super) fn from_corners(plan: &LevelPlan, first: Vec2, last: Vec2) -> Self {
        let (first, _) = plan.cell_at(first);
        let (last, _) = plan.cell_at(last);
        let bounds = plan.bounds.to_rect().moved(-plan.grid_offset);
        let in_map = plan.grid.cells_touching(bounds.grown(-0.5));
        let cells = PixelRect::between(first.min(last), first.max(last) + 1).intersection(in_map);
        if cells.is_empty() {
            return Self::Nothing;
        }
        Self::Cells(cells)
    }

    /// What only the settings or a guess have put at `point`, and so is no tile or object. `near` is in map pixels.
    pub(super) fn from_setting_at(plan: &LevelPlan, point: Vec2, near: f32) -> Option<Self> {
        for spawn in &plan.spawns {
            if spawn.class == "goal"
                && spawn.has_no_source()
                && spawn.area.grown(near).contains(point)
            {
                return Some(Self::Goal(spawn.area));
            }
        }
        let smallest = plan.cell_areas_at(point).into_iter().next()?;
        Some(Self::MarkedCells(smallest.clone()))
    }

    /// The tile that is pointed at, which may be empty.
    pub(super) fn tile(&self, map: &Map) -> Gid {
        let Self::Target(targets, index) = self else {
            return Gid::default();
        };
        let thing = &targets[*index].thing;
        match thing.source {
            SpawnSource::Cell(_, gid) => gid,
            SpawnSource::Object(index) => {
                map.flat_layers()[thing.layer].layer.object_list()[index].gid
            }
        }
    }

    /// The kinds that would get a role.
    pub(super) fn kinds(&self) -> Vec<Kind> {
        match self {
            Self::Nothing | Self::Place(_) | Self::Goal(_) | Self::Box(_, None) => Vec::new(),
            Self::Target(targets, index) => vec![targets[*index].kind.clone()],
            Self::Box(_, Some(boxed)) => boxed.kinds.clone(),
            Self::Cells(cells) => vec![Kind::from_cells(*cells)],
            Self::MarkedCells(area) => vec![area.kind.clone()],
        }
    }
}

/// How much of a map a kind stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Breadth {
    /// Every use of a tile, or all objects of a class or name.
    Alike,
    OneObject,
    Layer,
}

impl Breadth {
    fn from_kind(kind: &Kind) -> Self {
        if kind.table == KindTable::Layers {
            Self::Layer
        } else if kind.id().is_some() {
            Self::OneObject
        } else {
            Self::Alike
        }
    }
}

/// One thing that a click at a point may mean.
#[derive(Clone, Debug)]
pub(super) struct ClickTarget {
    pub thing: Thing,
    /// One of the thing's kinds.
    pub kind: Kind,
    pub breadth: Breadth,
    /// Whether the thing is more than art now.
    pub is_active: bool,
}

impl ClickTarget {
    /// All that a click at `point` may mean, the likeliest first.
    pub(super) fn all_at(plan: &LevelPlan, point: Vec2) -> Vec<Self> {
        let layers = plan.map.flat_layers();
        let mut things = PointFacts::new(plan, point).things;
        // What neither shows nor does anything is seldom meant.
        things.sort_by_cached_key(|thing| {
            !is_noticeable(plan, &layers[thing.layer], thing.layer, thing.source)
        });
        let mut targets: Vec<Self> = Vec::new();
        for thing in things {
            for kind in &thing.kinds {
                // A layer comes once, after the last of its objects.
                if kind.table == KindTable::Layers {
                    targets.retain(|target| target.kind != *kind);
                }
                targets.push(Self {
                    thing: thing.clone(),
                    kind: kind.clone(),
                    breadth: Breadth::from_kind(kind),
                    is_active: plan.active_role(thing.layer, thing.source).is_some(),
                });
            }
        }
        targets
    }

    /// Whether `other` is the same choice at another point: as much, and of the same layer.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        self.thing.layer == other.thing.layer && self.breadth == other.breadth
    }
}

/// The kinds in a dragged box, which are all in one layer.
#[derive(Clone)]
pub(super) struct BoxedKinds {
    /// Its index in [`Map::flat_layers`].
    pub layer: usize,
    pub kinds: Vec<Kind>,
}

impl BoxedKinds {
    /// All that `area` holds in the layer of `target`, seen or not.
    pub(super) fn in_layer_of(plan: &LevelPlan, area: Rect, target: &ClickTarget) -> Option<Self> {
        let layer = target.thing.layer;
        Self::new(plan, area, layer, target.breadth, |_, _| true)
    }

    /// What shows or does something in a box that was dragged from `first`: in its layer, or else in the front layer
    /// that has any. With `wants_active`, a layer counts only for what is more than art.
    pub(super) fn likeliest(
        plan: &LevelPlan,
        area: Rect,
        first: Option<&ClickTarget>,
        wants_active: bool,
    ) -> Option<Self> {
        let layers = plan.map.flat_layers();
        let mut choices = Vec::new();
        choices.extend(first.map(|target| (target.thing.layer, target.breadth)));
        for (layer, flat) in layers.iter().enumerate().rev() {
            if flat.parallax == Vec2::ONE {
                choices.push((layer, Breadth::Alike));
            }
        }
        choices.into_iter().find_map(|(layer, breadth)| {
            Self::new(plan, area, layer, breadth, |flat, source| {
                if wants_active {
                    plan.active_role(layer, source).is_some()
                } else {
                    is_noticeable(plan, flat, layer, source)
                }
            })
        })
    }

    /// None if the layer has nothing there that is wanted.
    fn new(
        plan: &LevelPlan,
        area: Rect,
        layer: usize,
        breadth: Breadth,
        is_wanted: impl Fn(&FlatLayer<'_>, SpawnSource) -> bool,
    ) -> Option<Self> {
        let map = &plan.map;
        let flat = &map.flat_layers()[layer];
        let mut seen_tiles = FxHashSet::default();
        let mut seen_kinds = FxHashSet::default();
        let mut kinds = Vec::new();
        for (source, _) in sources_in(map, flat, area) {
            if let SpawnSource::Cell(_, gid) = source
                && !seen_tiles.insert(gid.number())
            {
                continue;
            }
            if !is_wanted(flat, source) {
                continue;
            }
            let own_kinds = kinds_of(map, flat, source);
            let mut matching = own_kinds.iter();
            let wanted = matching.find(|kind| Breadth::from_kind(kind) == breadth);
            if let Some(kind) = wanted.or(own_kinds.first())
                && seen_kinds.insert(kind.clone())
            {
                kinds.push(kind.clone());
            }
        }
        (!kinds.is_empty()).then_some(Self { layer, kinds })
    }
}

/// Whether a thing does something or can be seen. Every object can, by its outline.
fn is_noticeable(
    plan: &LevelPlan,
    flat: &FlatLayer<'_>,
    layer: usize,
    source: SpawnSource,
) -> bool {
    let SpawnSource::Cell(_, gid) = source else {
        return true;
    };
    let is_drawn = flat.visible && flat.opacity > 0.0 && !plan.layers[layer].hidden;
    plan.active_role(layer, source).is_some() || (is_drawn && !is_blank(&plan.map, gid))
}

fn is_blank(map: &Map, gid: Gid) -> bool {
    let Some(tile) = map.tile(gid) else {
        return true;
    };
    let mut points = tile.source.points();
    points.all(|point| tile.picture.pixel(point.x, point.y) >> 24 < MIN_SEEN_ALPHA)
}
