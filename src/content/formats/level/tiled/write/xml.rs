//! Writes elements as XML.

use compact_str::{ToCompactString, format_compact};
use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesEnd, BytesStart, BytesText, Event};

use super::sink::{AttributeValue, ElementSink, NameFile, as_whole, custom_type_name, type_name};
use crate::base::{Diagnostic, Result};
use crate::content::formats::level::numbers::write_rows;
use crate::content::model::map::{DVec2, Gid, Name, Properties, Value};

/// An XML file being written.
pub(crate) struct XmlSink {
    writer: Writer<Vec<u8>>,
    /// The latest start tag.
    start_tag: BytesStart<'static>,
    /// Whether that tag is not written yet, since more attributes may come.
    is_tag_pending: bool,
    open_elements: Vec<Name>,
    /// The first text that XML has no way to spell.
    unwritable_text: Option<String>,
}

impl XmlSink {
    /// A file with only the XML declaration in it.
    pub(crate) fn new() -> Self {
        let mut writer = Writer::new_with_indent(Vec::new(), ' ', 1);
        emit(
            &mut writer,
            Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)),
        );
        Self {
            writer,
            start_tag: BytesStart::new(""),
            is_tag_pending: false,
            open_elements: Vec::new(),
            unwritable_text: None,
        }
    }

    fn write_pending_tag(&mut self) {
        if self.is_tag_pending {
            self.is_tag_pending = false;
            emit(&mut self.writer, Event::Start(self.start_tag.borrow()));
        }
    }

    fn check_text(&mut self, text: &str) {
        if self.unwritable_text.is_none() && text.contains(is_forbidden_in_xml) {
            self.unwritable_text = Some(text.to_owned());
        }
    }

    fn text_attribute(&mut self, key: &str, text: &str) {
        self.check_text(text);
        self.start_tag.push_attribute((key, text));
    }

    /// Writes the type and value of the open `property` or `item`.
    fn value(&mut self, value: &Value, name_file: NameFile<'_>) {
        if !matches!(value.plain(), Value::Text(_)) {
            self.text_attribute("type", type_name(value));
        }
        if let Some(name) = custom_type_name(value) {
            self.text_attribute("propertytype", name);
        }
        match value.plain() {
            Value::Class(members) if members.own().is_empty() => {}
            Value::Class(members) => self.properties(members, name_file),
            Value::List(items) => {
                for item in items {
                    self.open("item");
                    self.value(item, name_file);
                    self.close();
                }
            }
            Value::File(file) => self.text_attribute("value", &name_file(file)),
            single => self.text_attribute("value", &single.to_text()),
        }
    }
}

impl ElementSink for XmlSink {
    const IS_JSON: bool = false;

    fn open(&mut self, name: &str) {
        self.write_pending_tag();
        self.start_tag.clear_attributes().set_name(name);
        self.is_tag_pending = true;
        self.open_elements.push(name.into());
    }

    fn attribute(&mut self, key: &str, value: AttributeValue<'_>) {
        match value {
            AttributeValue::Text(text) | AttributeValue::Extra(text) => {
                self.text_attribute(key, text)
            }
            AttributeValue::Flag(true) => self.text_attribute(key, "1"),
            AttributeValue::Flag(false) => self.text_attribute(key, "0"),
            AttributeValue::Number(number) => {
                let text = match as_whole(number) {
                    Some(whole) => whole.to_compact_string(),
                    None => format_compact!("{number}"),
                };
                self.start_tag.push_attribute((key, text.as_str()));
            }
        }
    }

    fn close(&mut self) {
        let name = self.open_elements.pop().unwrap_or_default();
        if self.is_tag_pending {
            self.is_tag_pending = false;
            emit(&mut self.writer, Event::Empty(self.start_tag.borrow()));
        } else {
            emit(&mut self.writer, Event::End(BytesEnd::new(name.as_str())));
        }
    }

    fn start_list(&mut self, _: &str) {}

    fn text(&mut self, text: &str) {
        self.check_text(text);
        self.write_pending_tag();
        emit(&mut self.writer, Event::Text(BytesText::new(text)));
    }

    fn cells(&mut self, gids: &[Gid], width: usize) {
        self.text("\n");
        // Numbers need no escaping, so they go straight to the bytes.
        let bytes = self.writer.get_mut();
        write_rows(bytes, gids.iter().map(|gid| gid.0.into()), width, b",\n");
        bytes.push(b'\n');
    }

    fn points(&mut self, name: &str, points: &[DVec2]) {
        let pairs: Vec<String> = points
            .iter()
            .map(|point| format!("{},{}", point.x, point.y))
            .collect();
        self.open(name);
        self.text_attribute("points", &pairs.join(" "));
        self.close();
    }

    fn properties(&mut self, properties: &Properties, name_file: NameFile<'_>) {
        self.open("properties");
        for property in properties.own() {
            self.open("property");
            self.text_attribute("name", &property.name);
            self.value(&property.value, name_file);
            self.close();
        }
        self.close();
    }

    fn finish(self) -> Result<Vec<u8>> {
        if let Some(text) = self.unwritable_text {
            return Err(Diagnostic::error(format!(
                "'{text:.40}' has a control code, which XML cannot hold; a .tmj can"
            )));
        }
        let mut bytes = self.writer.into_inner();
        bytes.push(b'\n');
        Ok(bytes)
    }
}

fn is_forbidden_in_xml(character: char) -> bool {
    matches!(character, '\0'..='\x08' | '\x0b' | '\x0c' | '\x0e'..='\x1f' | '\u{fffe}' | '\u{ffff}')
}

fn emit(writer: &mut Writer<Vec<u8>>, event: Event<'_>) {
    writer
        .write_event(event)
        .expect("writing to memory cannot fail");
}
