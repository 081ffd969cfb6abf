//! What a syntax must be able to write.

use std::path::Path;

use crate::base::Result;
use crate::content::model::map::{DVec2, Gid, Properties, Value};

/// An attribute's value.
#[derive(Clone, Copy)]
pub(crate) enum AttributeValue<'a> {
    Text(&'a str),
    /// Every `i32` and `u32` fits exactly. A whole number is written without a fraction.
    Number(f64),
    Flag(bool),
    /// One that only the editor uses, as XML spells it. Its key tells its type.
    Extra(&'a str),
}

/// Gives the text by which the output names a file.
pub(crate) type NameFile<'a> = &'a dyn Fn(&Path) -> String;

/// Takes elements by their names in XML. An element's attributes come before its children.
pub(crate) trait ElementSink {
    /// Whether it writes JSON, whose readers expect some values that XML leaves out.
    const IS_JSON: bool;

    /// Starts a child of the current element.
    fn open(&mut self, name: &str);
    /// Gives the current element an attribute.
    fn attribute(&mut self, key: &str, value: AttributeValue<'_>);
    /// Ends the current element.
    fn close(&mut self);
    /// Says that elements of this name come next, even if there turn out to be none.
    fn start_list(&mut self, item_name: &str);
    /// Writes the content of a `text` or `data` element.
    fn text(&mut self, text: &str);
    /// Writes the content of a `data` or `chunk` element, a line for each row.
    fn cells(&mut self, gids: &[Gid], width: usize);
    /// Writes a whole `polygon` or `polyline` element.
    fn points(&mut self, name: &str, points: &[DVec2]);
    /// Writes a whole `properties` element.
    fn properties(&mut self, properties: &Properties, name_file: NameFile<'_>);
    /// The file's content.
    fn finish(self) -> Result<Vec<u8>>;
}

/// The number as an integer, if it is one. Integers are much quicker to format.
pub(crate) fn as_whole(number: f64) -> Option<i64> {
    let whole = number as i64;
    // Comparing bits keeps the sign of -0.
    ((whole as f64).to_bits() == number.to_bits()).then_some(whole)
}

/// Tiled's word for a value's type.
pub(crate) fn type_name(value: &Value) -> &'static str {
    match value {
        Value::Text(_) => "string",
        Value::Int(_) => "int",
        Value::Float(_) => "float",
        Value::Bool(_) => "bool",
        Value::Color(_) => "color",
        Value::File(_) => "file",
        Value::Object(_) => "object",
        Value::Class(_) => "class",
        Value::List(_) => "list",
        Value::Typed(typed) => type_name(&typed.value),
    }
}

/// The name of a value's custom enum or class, if it has one.
pub(crate) fn custom_type_name(value: &Value) -> Option<&str> {
    match value {
        Value::Typed(typed) => Some(&typed.type_name),
        _ => None,
    }
}
