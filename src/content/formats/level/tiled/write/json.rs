//! The JSON syntax.

use std::io::Write;

use serde::Serialize;
use serde::ser::{SerializeMap, Serializer};

use super::super::json_words::{FLAGS, IMAGE, LAYERS, LISTS, PLAIN_SHAPES};
use super::sink::{Reference, Scalar, Sink, type_of, write_cells};
use crate::base::Result;
use crate::content::model::map::{DVec2, Gid, Name, Properties, Value};

/// The editor's own attributes that are text even when they spell a number.
const TEXTS: [&str; 5] = ["name", "class", "type", "format", "color"];

#[derive(Default)]
pub struct Json {
    out: Vec<u8>,
    /// Each open element, and whether it is an object of its own or only adds keys to the one around it.
    open: Vec<(Name, bool)>,
    objects: Vec<Object>,
}

#[derive(Default)]
struct Object {
    has_keys: bool,
    /// The key of the array that is being filled, and whether it has items yet.
    list: Option<(&'static str, bool)>,
}

impl Json {
    fn put(&mut self, value: impl Serialize) {
        serde_json::to_writer(&mut self.out, &value).expect("writing to memory cannot fail");
    }

    /// A line break, but not within the small objects that come in thousands.
    fn gap(&mut self) {
        let is_small = |name: &str| {
            !matches!(name, "map" | "tileset" | "data" | "image")
                && LAYERS.iter().all(|words| words.1 != name)
        };
        if self.open.last().is_some_and(|(name, _)| is_small(name)) {
            self.out.push(b' ')
        } else {
            self.new_line()
        }
    }

    fn new_line(&mut self) {
        self.out.push(b'\n');
        self.out
            .extend(std::iter::repeat_n(b' ', self.objects.len()));
    }

    fn end_list(&mut self) {
        if self
            .objects
            .last_mut()
            .and_then(|object| object.list.take())
            .is_some()
        {
            self.out.push(b']');
        }
    }

    fn key(&mut self, key: &str) {
        self.end_list();
        if self
            .objects
            .last_mut()
            .is_some_and(|object| std::mem::replace(&mut object.has_keys, true))
        {
            self.out.push(b',');
            self.gap();
        }
        self.put(key);
        self.out.extend(b": ");
    }

    fn current(&self) -> &str {
        self.open.last().map_or("", |(name, _)| name)
    }

    /// The key of the array that such an element goes in, here.
    fn list_for(&self, name: &str) -> Option<&'static str> {
        let is_layer = LAYERS.iter().any(|words| words.1 == name) && self.current() != "tile";
        if is_layer {
            Some("layers")
        } else {
            LISTS
                .iter()
                .find(|list| list.item == name)
                .map(|list| list.key)
        }
    }

    fn kept(&mut self, key: &str, text: &str) {
        let numbers = || {
            text.split(',')
                .map(|number| number.trim().parse().unwrap_or(-1))
                .collect::<Vec<i64>>()
        };
        match (key, text.parse::<serde_json::Number>()) {
            _ if FLAGS.contains(&key) => self.put(text != "0"),
            // Before Tiled 1.5 the eight colours were the digits of one hexadecimal number.
            ("wangid", _) if !text.contains(',') => {
                let digits = u32::from_str_radix(text.trim_start_matches("0x"), 16).unwrap_or(0);
                self.put(std::array::from_fn::<_, 8, _>(|index| {
                    digits >> (4 * index) & 15
                }));
            }
            ("wangid" | "terrain", _) => self.put(numbers()),
            (_, Ok(number)) if !TEXTS.contains(&key) => self.put(number),
            _ => self.put(text),
        }
    }
}

impl Sink for Json {
    const IS_JSON: bool = true;

    fn open(&mut self, name: &str) {
        let is_wrapper = LISTS.iter().any(|list| list.wrapper == Some(name));
        if is_wrapper || matches!(name, "image" | "data") || PLAIN_SHAPES.contains(&name) {
            if PLAIN_SHAPES.contains(&name) {
                self.attribute(name, Scalar::Flag(true));
            }
            return self.open.push((name.into(), false));
        }
        if self.list_for(name).is_some() && !self.open.is_empty() {
            self.expect(name);
            if let Some((_, has_items)) = self
                .objects
                .last_mut()
                .and_then(|object| object.list.as_mut())
                && std::mem::replace(has_items, true)
            {
                self.out.push(b',');
            }
            self.new_line();
        } else if !self.open.is_empty() {
            self.key(name);
        }
        self.out.push(b'{');
        self.open.push((name.into(), true));
        self.objects.push(Object::default());
        if let Some((kind, _)) = LAYERS
            .iter()
            .chain(&[("map", "map")])
            .find(|words| words.1 == name)
        {
            self.attribute("type", Scalar::Text(kind));
        }
    }

    fn attribute(&mut self, key: &str, value: Scalar<'_>) {
        let renamed = IMAGE
            .iter()
            .find(|words| words.1 == key && self.current() == "image");
        self.key(renamed.map_or(key, |words| words.0));
        match value {
            Scalar::Text(text) => self.put(text),
            Scalar::Flag(flag) => self.put(flag),
            Scalar::Number(number) => {
                write!(self.out, "{number}").expect("writing to memory cannot fail")
            }
            Scalar::RhythmSaves(text) => self.kept(key, text),
        }
    }

    fn close(&mut self) {
        if self.open.pop().is_some_and(|(_, is_object)| is_object) {
            self.end_list();
            self.objects.pop();
            self.out.push(b'}');
        }
    }

    fn expect(&mut self, name: &str) {
        let Some(key) = self.list_for(name) else {
            return;
        };
        if self
            .objects
            .last()
            .is_some_and(|object| object.list.is_none_or(|(open, _)| open != key))
        {
            self.key(key);
            self.out.push(b'[');
            self.objects
                .last_mut()
                .into_iter()
                .for_each(|object| object.list = Some((key, false)));
        }
    }

    fn text(&mut self, text: &str) {
        self.attribute(
            if self.current() == "text" {
                "text"
            } else {
                "data"
            },
            Scalar::Text(text),
        );
    }

    fn cells(&mut self, gids: &[Gid], width: usize) {
        self.key("data");
        self.out.push(b'[');
        write_cells(&mut self.out, gids, width);
        self.out.push(b']');
    }

    fn points(&mut self, name: &str, points: &[DVec2]) {
        #[derive(Serialize)]
        struct Point {
            x: f64,
            y: f64,
        }
        self.key(name);
        self.put(
            points
                .iter()
                .map(|&DVec2 { x, y }| Point { x, y })
                .collect::<Vec<_>>(),
        );
    }

    fn properties(&mut self, properties: &Properties, reference: Reference<'_>) {
        self.key("properties");
        let listed = properties
            .own()
            .iter()
            .map(|property| Listed(Some(&property.name), Bare(&property.value, reference)));
        self.put(listed.collect::<Vec<_>>());
    }

    fn finish(mut self) -> Result<Vec<u8>> {
        self.out.push(b'\n');
        Ok(self.out)
    }
}

/// A property or a list's item: a value with its type, and its name if it has one.
struct Listed<'a>(Option<&'a str>, Bare<'a>);

/// A value alone.
struct Bare<'a>(&'a Value, Reference<'a>);

impl Serialize for Listed<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (mut map, (kind, custom)) = (serializer.serialize_map(None)?, type_of(self.1.0));
        for (key, text) in [
            ("name", self.0),
            ("type", Some(kind)),
            ("propertytype", custom),
        ] {
            text.map_or(Ok(()), |text| map.serialize_entry(key, text))?;
        }
        map.serialize_entry("value", &self.1)?;
        map.end()
    }
}

impl Serialize for Bare<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(value, reference) = *self;
        match value.plain() {
            Value::File(file) => serializer.serialize_str(&reference(file)),
            Value::List(items) => {
                serializer.collect_seq(items.iter().map(|item| Listed(None, Bare(item, reference))))
            }
            Value::Class(members) => serializer.collect_map(
                members
                    .own()
                    .iter()
                    .map(|member| (member.name.as_str(), Bare(&member.value, reference))),
            ),
            plain => plain.serialize(serializer),
        }
    }
}
