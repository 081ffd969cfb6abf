//! A `.world` file.

use serde::de::MapAccess;

use super::reader::{JsonAttributes, JsonMember, JsonObject};
use super::root::read_unchecked;
use super::source::JsonSource;
use crate::base::Result;
use crate::base::limits::{self, Limit};
use crate::content::formats::level::tiled::document::context::FileContext;
use crate::content::formats::level::tiled::document::world::{
    ListedMap, MapPattern, PatternSettings, WorldDocument,
};

const PATTERNS: Limit = Limit {
    max: 64,
    what: "patterns in a world",
};

/// Reads a world's file.
pub(crate) fn read_world(
    source: &JsonSource<'_>,
    file: &mut FileContext<'_, '_>,
) -> Result<WorldDocument> {
    read_unchecked::<WorldDocument>(source, file)
}

impl<'a> JsonObject<'a> for WorldDocument {
    type Output = Self;

    fn read_member(
        &mut self,
        member: JsonMember<'_, 'a, impl MapAccess<'a>>,
        file: &mut FileContext<'_, '_>,
    ) -> Result<()> {
        match member.key {
            "maps" => member.list::<JsonAttributes<ListedMap>>(file, &mut |map, _| {
                self.maps.push(map);
                limits::WORLD_MAPS.check(self.maps.len() as u64)
            }),
            "patterns" => {
                member.list::<JsonAttributes<PatternSettings>>(file, &mut |settings, _| {
                    self.patterns.push(MapPattern::new(settings)?);
                    PATTERNS.check(self.patterns.len() as u64)
                })
            }
            _ => member.skip(),
        }
    }

    fn finish(self, _: &mut FileContext<'_, '_>) -> Result<Self> {
        Ok(self)
    }
}
