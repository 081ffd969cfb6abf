//! A room: the levels of a project that are played as one map.

use std::path::PathBuf;

use super::document::LayerType;
use super::project::{Project, ProjectLevel, list_names};
use crate::base::{IVec2, PixelRect, Result};
use crate::content::formats::level::address::level_in;
use crate::content::formats::level::budget::check_grid;
use crate::content::model::map::{DVec2, Grid};

/// After a level's name, this asks for the levels that are joined with it too.
const WITH_NEIGHBOURS: char = '+';

/// The levels that become one map.
pub(super) struct LdtkRoom<'a> {
    pub project: &'a Project,
    /// The map's grid.
    pub grid: Grid,
    /// The map pixels that the levels cover.
    pub bounds: PixelRect,
    /// Whether it was asked for by a level's name.
    pub is_named: bool,
    /// Whether neighbours are joined, here and in the rooms that portals lead to.
    joins_neighbours: bool,
    /// Indices into the project's levels. The level that was asked for is first.
    levels: Vec<usize>,
    /// The point of the world that is the map's origin.
    origin: IVec2,
}

impl<'a> LdtkRoom<'a> {
    /// The level called `name` alone. With no name it is the level in which the hero starts, with its neighbours.
    pub(super) fn choose(project: &'a Project, name: Option<&str>) -> Result<Self> {
        let joins_neighbours = name.is_none_or(|name| name.ends_with(WITH_NEIGHBOURS));
        let first = match name {
            Some(name) => project.find_level(name.trim_end_matches(WITH_NEIGHBOURS))?,
            None => project.start_level,
        };
        let mut levels = vec![first];
        for (index, level) in project.levels.iter().enumerate() {
            let is_joined = level.first_joined == project.levels[first].first_joined;
            if joins_neighbours && is_joined && index != first {
                levels.push(index);
            }
        }
        let mut bounds = PixelRect::default();
        for &index in &levels {
            let level = &project.levels[index];
            if let Some(error) = &level.error {
                return Err(error.clone());
            }
            bounds = bounds.union(level.bounds);
        }

        let is_single = levels.len() == 1;
        let origin = if is_single { bounds.min() } else { IVec2::ZERO };
        let cell_size = IVec2::splat(cell_size(project));
        let mut grid = Grid::orthogonal((bounds.size() + cell_size - 1) / cell_size, cell_size);
        // Joined levels keep their places in the world, which may be left of its origin or above it.
        grid.infinite = !is_single;
        check_grid(&grid)?;
        Ok(Self {
            project,
            grid,
            bounds: bounds.moved(-origin),
            is_named: name.is_some(),
            joins_neighbours,
            levels,
            origin,
        })
    }

    pub(super) fn levels(&self) -> impl Iterator<Item = &'a ProjectLevel> {
        self.levels.iter().map(|&index| &self.project.levels[index])
    }

    pub(super) fn first_level(&self) -> &'a ProjectLevel {
        &self.project.levels[self.levels[0]]
    }

    /// A level's top left corner, in map pixels.
    pub(super) fn position_of(&self, level: &ProjectLevel) -> IVec2 {
        level.bounds.min() - self.origin
    }

    /// A level's middle, in map pixels.
    pub(super) fn center_of(&self, level: &ProjectLevel) -> DVec2 {
        self.position_of(level).as_dvec2() + level.bounds.size().as_dvec2() / 2.0
    }

    /// LDtk lines up layers with parallax when the view is on the middle of their level.
    pub(super) fn parallax_origin(&self) -> DVec2 {
        self.center_of(self.first_level())
    }

    /// Whether the room that a portal to the level at `index` leads to has several levels.
    pub(super) fn would_join(&self, index: usize) -> bool {
        let levels = &self.project.levels;
        let first = levels[index].first_joined;
        let mut joined = levels.iter().filter(|level| level.first_joined == first);
        self.joins_neighbours && joined.nth(1).is_some()
    }

    /// The path of the room that holds the level at `index`; none if that is this room.
    pub(super) fn path_to(&self, index: usize) -> Option<PathBuf> {
        let project = self.project;
        if self.levels.contains(&index) {
            return None;
        }
        if !self.joins_neighbours {
            return Some(level_in(&project.path, &project.levels[index].name));
        }
        // Every way into a room has to spell it the same, or the game would take it for several rooms.
        let first = project.levels[index].first_joined;
        if first == project.levels[project.start_level].first_joined {
            return Some(project.path.clone());
        }
        let name = format!("{}{WITH_NEIGHBOURS}", project.levels[first].name);
        Some(level_in(&project.path, &name))
    }

    /// Says which levels were taken, if the user has not chosen among them.
    pub(super) fn describe(&self) -> Option<String> {
        let levels = &self.project.levels;
        if self.is_named || levels.len() == 1 {
            return None;
        }
        let names = list_names(self.levels().map(|level| level.name.as_str()));
        let mut text = match self.levels.len() {
            1 => format!("the level {names} is played"),
            _ => format!("the levels {names} are joined, since they touch"),
        };
        if self.levels.len() < levels.len() {
            let first = self.first_level().first_joined;
            let others = levels.iter().filter(|level| level.first_joined != first);
            let others = list_names(others.map(|level| level.name.as_str()));
            text += &format!("; only a portal can lead to {others}");
        }
        Some(text + "; to choose one level: --level NAME")
    }
}

/// The side of the map's cells. Each layer has its own grid, and the finest one that can hold walls is taken.
fn cell_size(project: &Project) -> i32 {
    for kind in [LayerType::IntGrid, LayerType::Tiles] {
        let layers = project.document.defs.layers.iter();
        let of_kind = layers.filter(|layer| layer.kind == kind);
        if let Some(size) = of_kind.map(|layer| layer.grid_size).min() {
            return size;
        }
    }
    project.document.default_grid_size
}
