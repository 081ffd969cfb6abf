//! What a syntax must be able to write.

use std::fmt::Display;
use std::path::Path;

use crate::base::Result;
use crate::content::formats::level::numbers::write_rows;
use crate::content::model::map::{DVec2, Gid, Properties, Value};

/// An attribute's value.
#[derive(Clone, Copy)]
pub enum Scalar<'a> {
    Text(&'a str),
    Number(&'a dyn Display),
    Flag(bool),
    /// The editor's own, as XML spells it; its key tells its type.
    RhythmSaves(&'a str),
}

/// How the output names a file.
pub type Reference<'a> = &'a dyn Fn(&Path) -> String;

/// Takes elements in the words of TMX. An element's attributes come before its children.
pub trait Sink {
    const IS_JSON: bool;

    fn open(&mut self, name: &str);
    fn attribute(&mut self, key: &str, value: Scalar<'_>);
    fn close(&mut self);
    /// Says that elements of this name come next, even if there turn out to be none.
    fn expect(&mut self, name: &str);
    /// The content of a `text` or `data` element.
    fn text(&mut self, text: &str);
    /// The content of a `data` or `chunk` element.
    fn cells(&mut self, gids: &[Gid], width: usize);
    /// A whole `polygon` or `polyline` element.
    fn points(&mut self, name: &str, points: &[DVec2]);
    /// A whole `properties` element.
    fn properties(&mut self, properties: &Properties, reference: Reference<'_>);
    fn finish(self) -> Result<Vec<u8>>;
}

/// Tiled's word for a value's type, and the name of its custom type if it has one.
pub fn type_of(value: &Value) -> (&'static str, Option<&str>) {
    match value {
        Value::Text(_) => ("string", None),
        Value::Int(_) => ("int", None),
        Value::Float(_) => ("float", None),
        Value::Bool(_) => ("bool", None),
        Value::Color(_) => ("color", None),
        Value::File(_) => ("file", None),
        Value::Object(_) => ("object", None),
        Value::Class(_) => ("class", None),
        Value::List(_) => ("list", None),
        Value::Typed(typed) => (type_of(&typed.value).0, Some(&typed.type_name)),
    }
}

/// Appends tile numbers, a line for each row.
pub fn write_cells(out: &mut Vec<u8>, gids: &[Gid], width: usize) {
    out.push(b'\n');
    write_rows(out, gids.iter().map(|gid| gid.0.into()), width, b",\n");
    out.push(b'\n');
}
