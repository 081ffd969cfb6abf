//! `check --to`: a level is planned as usual, and then its only goal is put at a point.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::base::{Rect, Result, Vec2};
use crate::content::model::map::Map;
use crate::game::plan::{ClassDefinition, LevelPlan, Overrides, Spawn};
use crate::game::playthrough::{LevelChoice, LevelSource};
use crate::tools::import::{GOAL, PORTAL};

/// A class of its own, since a game may have changed what `goal` does.
const TARGET_CLASS: &str = "target_point";
/// The side of the box that the hero has to touch, in pixels on 16 px tiles.
const TARGET_SIDE: f32 = 4.0;

/// The levels of another source, one of which is won by getting to a point.
pub(super) struct SourceWithTarget {
    pub levels: Arc<dyn LevelSource>,
    /// The identity of that level.
    pub level: PathBuf,
    /// In the pixels that Tiled gives objects.
    pub position: Vec2,
}

impl SourceWithTarget {
    fn put_target(&self, plan: &mut LevelPlan) -> Result<()> {
        let point = plan.map.grid.project(self.position);
        let side = plan.metrics.pixels(TARGET_SIDE) as f32;
        let area = Rect::around(point, Vec2::splat(side));
        if plan.layers.is_empty() || !plan.bounds.to_rect().overlaps(area) {
            let Vec2 { x, y } = self.position;
            return Err(plan.map.error(format!("{x},{y} is outside the level")));
        }
        let classes = &plan.classes;
        plan.spawns
            .retain(|spawn| !is_passed_by(spawn.class, classes));
        plan.classes.push(ClassDefinition {
            name: TARGET_CLASS,
            components: vec![GOAL],
            ..ClassDefinition::default()
        });
        let cell = plan.map.grid.cell_at(point);
        plan.spawns
            .push(Spawn::without_source(TARGET_CLASS, area, cell));
        Ok(())
    }
}

/// Whether a class is a goal or a portal, or is made with one.
fn is_passed_by(class: &str, definitions: &[ClassDefinition]) -> bool {
    let is_goal_or_portal = |name: &str| name == GOAL || name == PORTAL;
    match ClassDefinition::find(definitions, class) {
        Some(definition) => definition.components.iter().copied().any(is_goal_or_portal),
        None => is_goal_or_portal(class),
    }
}

impl LevelSource for SourceWithTarget {
    fn plan(&self, choice: &LevelChoice) -> Result<Arc<LevelPlan>> {
        let mut plan = self.levels.plan(choice)?;
        if self.identity(&choice.path) == self.level {
            self.put_target(Arc::get_mut(&mut plan).expect("a fresh plan is not shared"))?;
        }
        Ok(plan)
    }

    fn plan_map(&self, map: Arc<Map>, overrides: &Overrides) -> Arc<LevelPlan> {
        self.levels.plan_map(map, overrides)
    }

    fn identity(&self, path: &Path) -> PathBuf {
        self.levels.identity(path)
    }

    fn stamp(&self, plan: &LevelPlan) -> u64 {
        self.levels.stamp(plan)
    }

    fn exists(&self, path: &Path) -> bool {
        self.levels.exists(path)
    }
}
