//! The maps that a `.world` file places.

use glam::DVec2;
use regex_lite::{Regex, RegexBuilder};

use super::attribute::Attribute;
use super::context::{FileContext, SetAttribute};
use crate::base::{IVec2, Result, ivec2};
use crate::content::model::map::Name;

/// How many bytes a pattern's regular expression may compile to.
const MAX_REGEX_SIZE: usize = 1 << 16;

/// A world's file.
#[derive(Default)]
pub(crate) struct WorldDocument {
    /// The maps that it lists.
    pub maps: Vec<ListedMap>,
    /// The patterns that find more maps by their file names.
    pub patterns: Vec<MapPattern>,
}

/// A map that a world names.
#[derive(Default)]
pub(crate) struct ListedMap {
    /// Its file, as it is written.
    pub file_name: Name,
    /// Its position in pixels.
    pub position: IVec2,
}

impl SetAttribute for ListedMap {
    fn set(&mut self, attribute: Attribute<'_>, _: &mut FileContext<'_, '_>) -> Result<()> {
        match attribute.key {
            "fileName" => self.file_name = attribute.value.into(),
            "x" => self.position.x = attribute.int()?,
            "y" => self.position.y = attribute.int()?,
            _ => {}
        }
        Ok(())
    }
}

/// The attributes of a pattern.
pub(crate) struct PatternSettings {
    expression: Name,
    multiplier: DVec2,
    offset: DVec2,
}

impl Default for PatternSettings {
    fn default() -> Self {
        Self {
            expression: Name::default(),
            multiplier: DVec2::ONE,
            offset: DVec2::ZERO,
        }
    }
}

impl SetAttribute for PatternSettings {
    fn set(&mut self, attribute: Attribute<'_>, _: &mut FileContext<'_, '_>) -> Result<()> {
        match attribute.key {
            "regexp" => self.expression = attribute.value.into(),
            "multiplierX" => self.multiplier.x = attribute.number_or(1.0)?,
            "multiplierY" => self.multiplier.y = attribute.number_or(1.0)?,
            "offsetX" => self.offset.x = attribute.pixels()?,
            "offsetY" => self.offset.y = attribute.pixels()?,
            _ => {}
        }
        Ok(())
    }
}

/// Places maps by the two numbers in their file names, as in `map_3_1.tmx`.
pub(crate) struct MapPattern {
    regex: Regex,
    settings: PatternSettings,
}

impl MapPattern {
    /// Compiles a pattern.
    pub(crate) fn new(settings: PatternSettings) -> Result<Self> {
        let expression = &settings.expression;
        match RegexBuilder::new(expression)
            .size_limit(MAX_REGEX_SIZE)
            .build()
        {
            // The whole match counts as a group too.
            Ok(regex) if regex.captures_len() == 3 => Ok(Self { regex, settings }),
            _ => Err(Attribute::new("regexp", expression)
                .must_be("a regular expression with two groups, for x and y")),
        }
    }

    /// Where a map with this file name goes; none if the name does not match.
    pub(crate) fn position(&self, file_name: &str) -> Option<IVec2> {
        let groups = self.regex.captures(file_name)?;
        let number = |index: usize| match groups.get(index) {
            Some(digits) => digits.as_str().parse().unwrap_or(0),
            None => 0,
        };
        let steps = ivec2(number(1), number(2)).as_dvec2();
        Some((steps * self.settings.multiplier + self.settings.offset).as_ivec2())
    }
}
