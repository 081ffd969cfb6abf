//! A whole JSON file: its syntax, and whether it is the kind of file that is wanted.

use serde::de::MapAccess;

use super::errors::from_serde;
use super::reader::{JsonMember, JsonObject, RawJson};
use super::source::JsonSource;
use crate::base::{Diagnostic, Result};
use crate::content::formats::level::tiled::document::context::{
    FileContext, TiledFileKind, cut_short,
};

/// Reads a map, tileset or template.
pub(crate) fn read_checked<'a, T: JsonObject<'a>>(
    source: &'a JsonSource<'a>,
    wanted: TiledFileKind,
    file: &mut FileContext<'_, '_>,
) -> Result<T::Output> {
    let error = match RawJson::from_file(source).object::<JsonRoot<T>>(file) {
        Ok((document, found)) => {
            check_kind(wanted, found, file)?;
            return Ok(document);
        }
        Err(error) => error,
    };
    // The keys that tell a file's kind come last. If it is broken or of the wrong kind, that is the better message.
    let error_offset = file.offset;
    let ((), found) = read_unchecked::<JsonRoot<SkippedObject>>(source, file)?;
    check_kind(wanted, found, file)?;
    file.offset = error_offset;
    Err(error)
}

fn check_kind(
    wanted: TiledFileKind,
    found: Option<TiledFileKind>,
    file: &mut FileContext<'_, '_>,
) -> Result<()> {
    file.offset = 0;
    wanted.check(found)
}

/// Reads a world or project, which only its name tells from other files.
pub(crate) fn read_unchecked<'a, T: JsonObject<'a>>(
    source: &'a JsonSource<'a>,
    file: &mut FileContext<'_, '_>,
) -> Result<T::Output> {
    let result = RawJson::from_file(source).object::<T>(file);
    if result.is_err() {
        check_syntax(source, file)?;
    }
    result
}

fn check_syntax(source: &JsonSource<'_>, file: &mut FileContext<'_, '_>) -> Result<()> {
    let text = source.text();
    let Err(error) = serde_json::from_str::<SyntaxCheck>(text) else {
        return Ok(());
    };
    // serde's line is not the file's, since tile data is cut out.
    let lines_before = text
        .split_inclusive('\n')
        .take(error.line().saturating_sub(1));
    let line_start: usize = lines_before.map(str::len).sum();
    let offset = text.floor_char_boundary(line_start + error.column().saturating_sub(1));
    file.offset = source.file_offset(&text[offset..]);
    if error.is_eof() {
        return Err(cut_short());
    }
    let cause = from_serde(error).message;
    Err(Diagnostic::error(format!("the JSON is broken: {cause}")))
}

/// An object with any members. Unlike `IgnoredAny`, it makes serde name a trailing comma as such.
#[derive(serde::Deserialize)]
struct SyntaxCheck {}

/// The outermost object. It passes members on to a `T`, and looks out for those that tell the file's kind.
#[derive(Default)]
struct JsonRoot<T> {
    inner: T,
    stated_kind: Option<TiledFileKind>,
    has_layers: bool,
    has_object: bool,
    has_tile_width: bool,
}

impl<T> JsonRoot<T> {
    fn kind(&self) -> Option<TiledFileKind> {
        if self.stated_kind.is_some() {
            self.stated_kind
        } else if self.has_layers {
            Some(TiledFileKind::Map)
        } else if self.has_object {
            Some(TiledFileKind::Template)
        } else if self.has_tile_width {
            Some(TiledFileKind::Tileset)
        } else {
            None
        }
    }
}

impl<'a, T: JsonObject<'a>> JsonObject<'a> for JsonRoot<T> {
    type Output = (T::Output, Option<TiledFileKind>);

    fn read_member(
        &mut self,
        member: JsonMember<'_, 'a, impl MapAccess<'a>>,
        file: &mut FileContext<'_, '_>,
    ) -> Result<()> {
        match member.key {
            "type" => {
                let name = member.text(file)?.unwrap_or_default();
                self.stated_kind = TiledFileKind::from_name(&name);
                return Ok(());
            }
            "layers" => self.has_layers = true,
            "object" => self.has_object = true,
            "tilewidth" => self.has_tile_width = true,
            _ => {}
        }
        self.inner.read_member(member, file)
    }

    fn finish(self, file: &mut FileContext<'_, '_>) -> Result<Self::Output> {
        let kind = self.kind();
        Ok((self.inner.finish(file)?, kind))
    }
}

#[derive(Default)]
struct SkippedObject;

impl<'a> JsonObject<'a> for SkippedObject {
    type Output = ();

    fn read_member(
        &mut self,
        member: JsonMember<'_, 'a, impl MapAccess<'a>>,
        _: &mut FileContext<'_, '_>,
    ) -> Result<()> {
        member.skip()
    }

    fn finish(self, _: &mut FileContext<'_, '_>) -> Result<()> {
        Ok(())
    }
}
