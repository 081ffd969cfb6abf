//! What the rest of the program needs to know about a class before any of its objects is spawned.

use super::Property;
use crate::content::model::map::MapObject;

/// The facts that a built-in class states about itself, in a constant named `TRAITS` beside its `CLASS`.
///
/// The map importer, the spawner and the command line read these, so that none of them lists classes by name.
#[derive(Clone, Copy, Debug)]
pub struct ClassTraits {
    /// Its object marks where the hero starts, and never becomes an actor.
    pub marks_start: bool,
    /// The hero can come down on it, so a start above it is safe.
    pub carries_hero: bool,
    /// It can hurt the hero, so a guessed start keeps well away from it.
    pub is_dangerous: bool,
    /// Starting on it does no harm, so a guessed start only slightly prefers another place.
    pub is_harmless: bool,
    /// It is often placed in the air, so its place does not show which way is down.
    pub floats: bool,
    /// A spawner may make it.
    pub can_be_spawned: bool,
    /// It opens doors, so a map that has one means its doors to be locked.
    pub opens_doors: bool,
    /// It is a ledge that moves. Another game's object of this kind stays still unless it is drawn as a line.
    pub is_moving_ledge: bool,
    /// Whether this object is a wall that never changes, which can then be part of the terrain.
    pub is_fixed_wall: fn(&MapObject) -> bool,
    /// The file property that names another level.
    pub level_property: Option<Property>,
    /// The file property that names a chart.
    pub chart_property: Option<Property>,
    /// Another object's `opens` property may name it.
    pub can_be_opened: bool,
    /// It acts on its `when` condition itself, as a door does by opening. Any other object is gone while that fails.
    pub uses_condition: bool,
    /// It goes on and off with the beat.
    pub follows_beat: bool,
    /// It moves by itself, and not only along a route.
    pub roams: bool,
}

impl ClassTraits {
    /// The traits of a class that states none, and of every class from outside this crate.
    pub const DEFAULT: Self = Self {
        marks_start: false,
        carries_hero: false,
        is_dangerous: false,
        is_harmless: false,
        floats: false,
        can_be_spawned: false,
        opens_doors: false,
        is_moving_ledge: false,
        is_fixed_wall: |_| false,
        level_property: None,
        chart_property: None,
        can_be_opened: false,
        uses_condition: false,
        follows_beat: false,
        roams: false,
    };

    /// The traits of a class that has the components of both.
    pub(crate) fn combined(self, other: Self) -> Self {
        Self {
            marks_start: false,
            carries_hero: self.carries_hero || other.carries_hero,
            is_dangerous: self.is_dangerous || other.is_dangerous,
            is_harmless: self.is_harmless && other.is_harmless,
            floats: self.floats || other.floats,
            can_be_spawned: self.can_be_spawned && other.can_be_spawned,
            opens_doors: self.opens_doors || other.opens_doors,
            is_moving_ledge: self.is_moving_ledge || other.is_moving_ledge,
            is_fixed_wall: Self::DEFAULT.is_fixed_wall,
            level_property: self.level_property.or(other.level_property),
            chart_property: self.chart_property.or(other.chart_property),
            can_be_opened: self.can_be_opened || other.can_be_opened,
            uses_condition: self.uses_condition && other.uses_condition,
            follows_beat: self.follows_beat || other.follows_beat,
            roams: self.roams || other.roams,
        }
    }
}
