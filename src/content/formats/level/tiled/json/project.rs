//! A `.tiled-project` file, of which only the custom classes are read.

use rustc_hash::FxHashMap;
use serde::de::MapAccess;

use super::properties::JsonProperties;
use super::reader::{JsonMember, JsonObject};
use super::root::read_unchecked;
use super::source::JsonSource;
use crate::base::Result;
use crate::content::formats::level::tiled::document::context::FileContext;
use crate::content::model::map::{Name, Properties};

/// Reads a project's file, and gives the members of each class by the class's name.
pub(crate) fn read_project(
    source: &JsonSource<'_>,
    file: &mut FileContext<'_, '_>,
) -> Result<FxHashMap<Name, Properties>> {
    read_unchecked::<JsonProject>(source, file)
}

#[derive(Default)]
struct JsonProject {
    classes: FxHashMap<Name, Properties>,
}

impl<'a> JsonObject<'a> for JsonProject {
    type Output = FxHashMap<Name, Properties>;

    fn read_member(
        &mut self,
        member: JsonMember<'_, 'a, impl MapAccess<'a>>,
        file: &mut FileContext<'_, '_>,
    ) -> Result<()> {
        if member.key != "propertyTypes" {
            return member.skip();
        }
        member.list::<JsonCustomType<'a>>(file, &mut |custom, file| {
            if custom.is_class {
                file.count_details(1)?;
                let mut members = Properties::default();
                custom.members.store(&mut members, file)?;
                self.classes.insert(custom.name, members);
            }
            Ok(())
        })
    }

    fn finish(self, _: &mut FileContext<'_, '_>) -> Result<Self::Output> {
        Ok(self.classes)
    }
}

/// A custom class or enum.
#[derive(Default)]
struct JsonCustomType<'a> {
    name: Name,
    is_class: bool,
    members: JsonProperties<'a>,
}

impl<'a> JsonObject<'a> for JsonCustomType<'a> {
    type Output = Self;

    fn read_member(
        &mut self,
        member: JsonMember<'_, 'a, impl MapAccess<'a>>,
        file: &mut FileContext<'_, '_>,
    ) -> Result<()> {
        match member.key {
            "name" => self.name = member.text(file)?.unwrap_or_default().into(),
            "type" => self.is_class = member.text(file)?.as_deref() == Some("class"),
            "members" => self.members.read_member(member, file)?,
            _ => member.skip()?,
        }
        Ok(())
    }

    fn finish(self, _: &mut FileContext<'_, '_>) -> Result<Self> {
        Ok(self)
    }
}
