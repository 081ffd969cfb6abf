//! Which kinds a click or a dragged box means.

use rustc_hash::FxHashSet;

use crate::base::{Rect, Vec2};
use crate::content::model::map::{Gid, Map};
use crate::game::plan::{
    Kind, KindTable, LevelPlan, PointFacts, SpawnSource, Thing, kinds_of, sources_in,
};

/// What letting go of the button would change.
pub(super) enum Selection {
    Nothing,
    /// The start or the goal would go to this map point.
    Place(Vec2),
    /// All that is at the pointer, and the index of the one that is meant.
    Target(Vec<ClickTarget>, usize),
    /// A dragged box of the map, and the kinds in it.
    Box(Rect, Vec<Kind>),
}

impl Selection {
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
            Self::Nothing | Self::Place(_) => Vec::new(),
            Self::Target(targets, index) => vec![targets[*index].kind.clone()],
            Self::Box(_, kinds) => kinds.clone(),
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
}

impl ClickTarget {
    /// All that a click at `point` may mean, the likeliest first.
    pub(super) fn all_at(plan: &LevelPlan, point: Vec2) -> Vec<Self> {
        let layers = plan.map.flat_layers();
        let mut things = PointFacts::new(plan, point).things;
        // What neither shows nor does anything is seldom meant.
        things.sort_by_key(|thing| !layers[thing.layer].visible && thing.role.is_none());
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

/// The kinds in a box that was dragged from `first`. They are all in its layer, or without one in the front layer that
/// shows something there.
pub(super) fn kinds_in_box(map: &Map, area: Rect, first: Option<&ClickTarget>) -> Vec<Kind> {
    if let Some(target) = first {
        return kinds_in_layer(map, target.thing.layer, area, target.breadth);
    }
    for (index, flat) in map.flat_layers().iter().enumerate().rev() {
        if flat.visible && flat.parallax == Vec2::ONE {
            let kinds = kinds_in_layer(map, index, area, Breadth::Alike);
            if !kinds.is_empty() {
                return kinds;
            }
        }
    }
    Vec::new()
}

fn kinds_in_layer(map: &Map, layer: usize, area: Rect, breadth: Breadth) -> Vec<Kind> {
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
        let own_kinds = kinds_of(map, flat, source);
        let mut matching = own_kinds.iter();
        let wanted = matching.find(|kind| Breadth::from_kind(kind) == breadth);
        if let Some(kind) = wanted.or(own_kinds.first())
            && seen_kinds.insert(kind.clone())
        {
            kinds.push(kind.clone());
        }
    }
    kinds
}
