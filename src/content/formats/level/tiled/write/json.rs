//! Writes elements as JSON: they are gathered into a tree, which serde writes out.

use serde::{Serialize, Serializer};
use serde_json::Number;

use super::json_tree::JsonNode;
use super::sink::{AttributeValue, ElementSink, NameFile, as_whole, custom_type_name, type_name};
use crate::base::Result;
use crate::content::formats::level::tiled::document::object::plain_shape;
use crate::content::formats::level::tiled::json_names::{
    EDITOR_FLAGS, LISTS, image_key, layer_by_element,
};
use crate::content::model::map::{DVec2, Gid, Name, Properties, Value};

/// The editor's own attributes that are text even when they spell a number.
const EDITOR_TEXTS: [&str; 5] = ["name", "class", "type", "format", "color"];
/// Room for the members of a usual object, so that most are allocated once.
const USUAL_MEMBERS: usize = 12;
/// The colours of a Wang tile: one for each edge and each corner.
const WANG_COLORS: usize = 8;

/// A JSON file being written.
#[derive(Default)]
pub(crate) struct JsonSink {
    open_elements: Vec<Name>,
    /// The members of each open object. Some elements have no object of their own.
    open_objects: Vec<Vec<(Name, JsonNode)>>,
    root: Option<JsonNode>,
}

impl JsonSink {
    fn is_in(&self, name: &str) -> bool {
        self.open_elements.last().is_some_and(|open| open == name)
    }

    fn members(&mut self) -> &mut Vec<(Name, JsonNode)> {
        self.open_objects.last_mut().expect("an element is open")
    }

    fn add_member(&mut self, key: &str, value: JsonNode) {
        self.members().push((key.into(), value));
    }

    /// The key of the list that a child of this name goes in, if it goes in one.
    fn list_key(&self, name: &str) -> Option<&'static str> {
        // A tile's collision shapes are an `objectgroup` too.
        if layer_by_element(name).is_some() && !self.is_in("tile") {
            return Some("layers");
        }
        let names = LISTS.iter().find(|names| names.item == name)?;
        Some(names.key)
    }

    /// The list under `key`. It is started unless it is the latest member.
    fn list(&mut self, key: &str) -> &mut Vec<JsonNode> {
        let members = self.members();
        if !matches!(members.last(), Some((last, JsonNode::List(_))) if last == key) {
            members.push((key.into(), JsonNode::List(Vec::new())));
        }
        match members.last_mut() {
            Some((_, JsonNode::List(items))) => items,
            _ => unreachable!("the latest member is the list"),
        }
    }
}

impl ElementSink for JsonSink {
    const IS_JSON: bool = true;

    fn open(&mut self, name: &str) {
        self.open_elements.push(name.into());
        if has_own_object(name) {
            self.open_objects.push(Vec::with_capacity(USUAL_MEMBERS));
        }
        if name == "map" {
            self.add_member("type", JsonNode::Text(name.into()));
        } else if let Some(names) = layer_by_element(name) {
            self.add_member("type", JsonNode::Text(names.json_type.into()));
        } else if plain_shape(name).is_some() {
            self.add_member(name, JsonNode::Flag(true));
        }
    }

    fn attribute(&mut self, mut key: &str, value: AttributeValue<'_>) {
        if self.is_in("image") {
            key = image_key(key).unwrap_or(key);
        }
        let node = match value {
            AttributeValue::Text(text) => JsonNode::Text(text.into()),
            AttributeValue::Flag(flag) => JsonNode::Flag(flag),
            AttributeValue::Number(number) => number_node(number),
            AttributeValue::Extra(text) => extra_node(key, text),
        };
        self.add_member(key, node);
    }

    fn close(&mut self) {
        let name = self.open_elements.pop().expect("an element is open");
        if !has_own_object(&name) {
            return;
        }
        let members = self.open_objects.pop().expect("its object is open");
        let mut object = JsonNode::Object(members);
        if fits_on_a_line(&name) {
            object = JsonNode::one_line(&object);
        }
        if self.open_objects.is_empty() {
            self.root = Some(object);
        } else if let Some(key) = self.list_key(&name) {
            self.list(key).push(object);
        } else {
            self.add_member(&name, object);
        }
    }

    fn start_list(&mut self, item_name: &str) {
        if let Some(key) = self.list_key(item_name) {
            self.add_member(key, JsonNode::List(Vec::new()));
        }
    }

    fn text(&mut self, text: &str) {
        let key = if self.is_in("text") { "text" } else { "data" };
        self.add_member(key, JsonNode::Text(text.into()));
    }

    fn cells(&mut self, gids: &[Gid], width: usize) {
        self.add_member("data", JsonNode::rows(gids, width));
    }

    fn points(&mut self, name: &str, points: &[DVec2]) {
        let points: Vec<WrittenPoint> = points
            .iter()
            .map(|&DVec2 { x, y }| WrittenPoint { x, y })
            .collect();
        self.add_member(name, JsonNode::one_line(&points));
    }

    fn properties(&mut self, properties: &Properties, name_file: NameFile<'_>) {
        let mut listed = Vec::new();
        for property in properties.own() {
            let name = Some(property.name.as_str());
            listed.push(WrittenProperty::new(name, &property.value, name_file));
        }
        self.add_member("properties", JsonNode::one_line(&listed));
    }

    fn finish(self) -> Result<Vec<u8>> {
        Ok(self.root.expect("the root is closed").to_file())
    }
}

/// Whether an element is an object in JSON. The others only add members to the object around them.
fn has_own_object(name: &str) -> bool {
    let is_list_wrapper = LISTS.iter().any(|names| names.wrapper == Some(name));
    !is_list_wrapper && !matches!(name, "image" | "data") && plain_shape(name).is_none()
}

/// Objects, tiles and other small things come in thousands, and are easier to read with one line for each.
fn fits_on_a_line(name: &str) -> bool {
    !matches!(name, "map" | "tileset" | "wangset") && layer_by_element(name).is_none()
}

fn number_node(number: f64) -> JsonNode {
    match as_whole(number) {
        Some(whole) => JsonNode::Number(whole.into()),
        None => JsonNode::one_line(&number),
    }
}

/// Gives an attribute that only the editor uses the type that it has in JSON.
fn extra_node(key: &str, text: &str) -> JsonNode {
    if EDITOR_FLAGS.contains(&key) {
        return JsonNode::Flag(text != "0");
    }
    if key == "wangid" && !text.contains(',') {
        return JsonNode::one_line(&old_wang_colors(text));
    }
    if key == "wangid" || key == "terrain" {
        // An empty place in the list means no terrain, which is -1 in JSON.
        let parse = |number: &str| number.trim().parse().unwrap_or(-1);
        let numbers: Vec<i64> = text.split(',').map(parse).collect();
        return JsonNode::one_line(&numbers);
    }
    match text.parse::<Number>() {
        Ok(number) if !EDITOR_TEXTS.contains(&key) => JsonNode::Number(number),
        _ => JsonNode::Text(text.into()),
    }
}

/// Before Tiled 1.5 the colours were the digits of one hexadecimal number, lowest first.
fn old_wang_colors(text: &str) -> [u32; WANG_COLORS] {
    let digits = u32::from_str_radix(text.trim_start_matches("0x"), 16).unwrap_or(0);
    std::array::from_fn(|index| (digits >> (4 * index)) & 0xf)
}

#[derive(Serialize)]
struct WrittenPoint {
    x: f64,
    y: f64,
}

/// A property, or an item of a list, which has no name.
#[derive(Serialize)]
struct WrittenProperty<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<&'a str>,
    #[serde(rename = "type")]
    type_name: &'static str,
    #[serde(rename = "propertytype", skip_serializing_if = "Option::is_none")]
    custom_type_name: Option<&'a str>,
    value: WrittenValue<'a>,
}

impl<'a> WrittenProperty<'a> {
    fn new(name: Option<&'a str>, value: &'a Value, name_file: NameFile<'a>) -> Self {
        Self {
            name,
            type_name: type_name(value),
            custom_type_name: custom_type_name(value),
            value: WrittenValue { value, name_file },
        }
    }
}

/// A value without its type.
struct WrittenValue<'a> {
    value: &'a Value,
    name_file: NameFile<'a>,
}

impl Serialize for WrittenValue<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let name_file = self.name_file;
        match self.value.plain() {
            Value::File(file) => serializer.serialize_str(&name_file(file)),
            Value::List(items) => {
                let items = items
                    .iter()
                    .map(|item| WrittenProperty::new(None, item, name_file));
                serializer.collect_seq(items)
            }
            Value::Class(members) => {
                let members = members.own().iter().map(|member| {
                    let value = &member.value;
                    (member.name.as_str(), WrittenValue { value, name_file })
                });
                serializer.collect_map(members)
            }
            single => single.serialize(serializer),
        }
    }
}
