//! The XML syntax.

use std::fmt::Write;

use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesEnd, BytesStart, BytesText, Event};

use super::sink::{Reference, Scalar, Sink, type_of, write_cells};
use crate::base::{Diagnostic, Result};
use crate::content::model::map::{DVec2, Gid, Name, Properties, Value};

pub struct Xml {
    writer: Writer<Vec<u8>>,
    /// The start tag that attributes are still being added to.
    start: BytesStart<'static>,
    is_starting: bool,
    open: Vec<Name>,
    number: String,
    /// The first text that XML has no way to spell.
    unwritable: Option<String>,
}

impl Xml {
    pub fn new() -> Self {
        let (open, number, unwritable) = Default::default();
        let writer = Writer::new_with_indent(Vec::new(), ' ', 1);
        let mut xml = Self {
            writer,
            start: BytesStart::new(""),
            is_starting: false,
            open,
            number,
            unwritable,
        };
        emit(
            &mut xml.writer,
            Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)),
        );
        xml
    }

    fn end_start_tag(&mut self) {
        if std::mem::take(&mut self.is_starting) {
            emit(&mut self.writer, Event::Start(self.start.borrow()));
        }
    }

    fn check(&mut self, text: &str) {
        let is_forbidden = |character| matches!(character, '\0'..='\x08' | '\x0b' | '\x0c' | '\x0e'..='\x1f' | '\u{fffe}' | '\u{ffff}');
        if self.unwritable.is_none() && text.contains(is_forbidden) {
            self.unwritable = Some(text.to_owned());
        }
    }

    fn value(&mut self, value: &Value, reference: Reference<'_>) {
        let (kind, custom) = type_of(value);
        if kind != "string" {
            self.attribute("type", Scalar::Text(kind));
        }
        custom
            .into_iter()
            .for_each(|name| self.attribute("propertytype", Scalar::Text(name)));
        match value.plain() {
            Value::Class(members) if members.own().is_empty() => {}
            Value::Class(members) => self.properties(members, reference),
            Value::List(items) => items.iter().for_each(|item| {
                self.open("item");
                self.value(item, reference);
            }),
            Value::File(file) => self.attribute("value", Scalar::Text(&reference(file))),
            other => self.attribute("value", Scalar::Text(&other.to_text())),
        }
        self.close();
    }
}

impl Sink for Xml {
    const IS_JSON: bool = false;

    fn open(&mut self, name: &str) {
        self.end_start_tag();
        self.start.clear_attributes().set_name(name);
        self.is_starting = true;
        self.open.push(name.into());
    }

    fn attribute(&mut self, key: &str, value: Scalar<'_>) {
        let text = match value {
            Scalar::Text(text) | Scalar::RhythmSaves(text) => {
                self.check(text);
                text
            }
            Scalar::Flag(flag) => ["0", "1"][usize::from(flag)],
            Scalar::Number(number) => {
                self.number.clear();
                write!(self.number, "{number}").expect("writing to memory cannot fail");
                &self.number
            }
        };
        self.start.push_attribute((key, text));
    }

    fn close(&mut self) {
        let name = self.open.pop().unwrap_or_default();
        match std::mem::take(&mut self.is_starting) {
            true => emit(&mut self.writer, Event::Empty(self.start.borrow())),
            false => emit(&mut self.writer, Event::End(BytesEnd::new(name.as_str()))),
        }
    }

    fn expect(&mut self, _: &str) {}

    fn text(&mut self, text: &str) {
        self.check(text);
        self.end_start_tag();
        emit(&mut self.writer, Event::Text(BytesText::new(text)));
    }

    fn cells(&mut self, gids: &[Gid], width: usize) {
        self.text("");
        write_cells(self.writer.get_mut(), gids, width);
    }

    fn points(&mut self, name: &str, points: &[DVec2]) {
        let pairs: Vec<_> = points
            .iter()
            .map(|point| format!("{},{}", point.x, point.y))
            .collect();
        self.open(name);
        self.attribute("points", Scalar::Text(&pairs.join(" ")));
        self.close();
    }

    fn properties(&mut self, properties: &Properties, reference: Reference<'_>) {
        self.open("properties");
        for property in properties.own() {
            self.open("property");
            self.attribute("name", Scalar::Text(&property.name));
            self.value(&property.value, reference);
        }
        self.close();
    }

    fn finish(self) -> Result<Vec<u8>> {
        if let Some(text) = self.unwritable {
            return Err(Diagnostic::error(format!(
                "'{text:.40}' has a control code, which XML cannot hold; a .tmj can"
            )));
        }
        let mut bytes = self.writer.into_inner();
        bytes.push(b'\n');
        Ok(bytes)
    }
}

fn emit(writer: &mut Writer<Vec<u8>>, event: Event<'_>) {
    writer
        .write_event(event)
        .expect("writing to memory cannot fail");
}
