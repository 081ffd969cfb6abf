//! The JSON syntax, old and current, shown as the elements of TMX. Values stay unparsed text until they are entered.

use std::borrow::Cow;
use std::collections::BTreeMap;

use super::super::json_words::{IMAGE, LAYERS, LISTS, PLAIN_SHAPES};
use super::raw::{Members, Raw};
use super::{Source, Tag, TextSink};
use crate::base::{Diagnostic, Result};

/// What an element will be made from once it is entered.
enum Child<'a> {
    /// A JSON object. A layer is named by its `type`.
    Element(Cow<'a, str>, Raw<'a>),
    /// An array, as a wrapper element and its items' name.
    List(&'static str, &'static str, Raw<'a>),
    /// Properties, and in old files their types.
    Properties(Raw<'a>, Option<Raw<'a>>),
    /// A `property` or `item` as Tiled lists them, or a bare value with the name and type known for it.
    Value {
        element: &'static str,
        name: Option<Cow<'a, str>>,
        kind: Option<Raw<'a>>,
        raw: Raw<'a>,
    },
    /// An element gathered from several keys.
    Gathered(Cow<'a, str>, Members<'a>),
}

#[derive(Default)]
struct Open<'a> {
    text: Cow<'a, str>,
    /// Last first.
    children: Vec<Child<'a>>,
}

pub struct Json<'a> {
    text: &'a str,
    root: &'static str,
    open: Vec<Open<'a>>,
    tag: Tag,
    offset: usize,
}

impl<'a> Json<'a> {
    pub fn new(text: &'a str, root: &'static str) -> Self {
        Self {
            text,
            root,
            open: Vec::new(),
            tag: Tag::default(),
            offset: 0,
        }
    }

    fn enter_root(&mut self) -> Result<Open<'a>> {
        let members = Members::of_document(self.text)?;
        let stated = members.get("type").map(Raw::text).transpose()?;
        let has = |key| members.get(key).is_some();
        let name = match stated.as_deref() {
            _ if matches!(self.root, "world" | "project") => self.root,
            Some(known @ ("map" | "tileset" | "template" | "world")) => known,
            _ if has("layers") => "map",
            _ if has("object") => "template",
            _ if has("tilewidth") => "tileset",
            _ => "",
        };
        self.element(name, members)
    }

    fn enter(&mut self, child: Child<'a>) -> Result<Open<'a>> {
        if let Child::Element(_, raw) | Child::Value { raw, .. } = &child {
            self.offset = raw.offset_in(self.text);
        }
        let children = match child {
            Child::Gathered(name, members) => return self.element(&name, members),
            Child::Value {
                element,
                name,
                kind,
                raw,
            } => return self.value(element, name, kind, raw),
            Child::Element(name, raw) if name == "layer" => {
                let members = raw.members()?;
                let kind = members
                    .get("type")
                    .map(Raw::text)
                    .transpose()?
                    .unwrap_or_default();
                let unknown =
                    || Diagnostic::error(format!("a layer has the unknown type '{kind:.40}'"));
                return self.element(
                    LAYERS
                        .iter()
                        .find(|words| words.0 == kind)
                        .ok_or_else(unknown)?
                        .1,
                    members,
                );
            }
            Child::Element(name, raw) => return self.element(&name, raw.members()?),
            Child::List(wrapper, item, raw) => {
                self.tag.start(wrapper);
                items(item, raw)?
            }
            Child::Properties(raw, types) => {
                self.tag.start("properties");
                properties(raw, types)?
            }
        };
        Ok(Open {
            children,
            ..Open::default()
        })
    }

    /// Sorts an object's members into attributes, text and children.
    fn element(&mut self, name: &str, members: Members<'a>) -> Result<Open<'a>> {
        self.tag.start(name);
        let (mut open, mut image, mut data) =
            (Open::default(), Members::default(), Members::default());
        let is_typed_by_name = matches!(name, "map" | "tileset" | "template")
            || LAYERS.iter().any(|words| words.1 == name);
        for (key, raw) in members.iter() {
            match key.as_ref() {
                "type" if is_typed_by_name => {}
                "propertytypes" | "tileproperties" | "tilepropertytypes" => {}
                "startx" | "starty" if name == "layer" => {}
                "data" | "chunks" | "encoding" | "compression" if name == "layer" => {
                    data.push(key.clone(), raw)
                }
                "data" if raw.is_array() => {
                    self.tag.push("encoding", "csv");
                    open.text = raw.inside().into();
                }
                "data" | "text" if !raw.is_object() => open.text = raw.text()?,
                "properties" => open
                    .children
                    .push(Child::Properties(raw, members.get("propertytypes"))),
                "tiles" if raw.is_object() => {}
                "polygon" | "polyline" if raw.is_array() => open
                    .children
                    .push(Child::Gathered(key.clone(), Members::of([("points", raw)]))),
                "points" if raw.is_array() => self.tag.push("points", &points(raw)?),
                "terrain" | "wangid" if raw.is_array() => self
                    .tag
                    .push(key, &raw.inside().split_whitespace().collect::<String>()),
                "layers" => open.children.extend(items("layer", raw)?),
                "members" if name == "propertyType" => {
                    open.children.push(Child::Properties(raw, None))
                }
                _ if raw.is_array() => {
                    match (LISTS.iter().find(|list| list.key == key), key.as_ref()) {
                        (Some(list), _) => match list.wrapper {
                            Some(wrapper) => {
                                open.children.push(Child::List(wrapper, list.item, raw))
                            }
                            None => open.children.extend(items(list.item, raw)?),
                        },
                        (_, "propertyTypes") => open.children.extend(items("propertyType", raw)?),
                        (_, "maps") if name == "world" => {
                            open.children.extend(items("entry", raw)?)
                        }
                        (_, "patterns") if name == "world" => {
                            open.children.extend(items("pattern", raw)?)
                        }
                        _ => open
                            .children
                            .push(Child::Gathered(key.clone(), Members::default())),
                    }
                }
                _ if raw.is_object() => open.children.push(Child::Element(key.clone(), raw)),
                _ => match (
                    IMAGE.iter().find(|words| words.0 == key),
                    PLAIN_SHAPES.iter().find(|shape| *shape == key),
                ) {
                    (Some((_, attribute)), _) => image.push((*attribute).into(), raw),
                    (_, Some(_)) if raw.text()? == "true" => open
                        .children
                        .push(Child::Gathered(key.clone(), Members::default())),
                    (_, Some(_)) => {}
                    _ => self.tag.push(key, &raw.text()?),
                },
            }
        }
        if image.get("source").is_some() {
            open.children.push(Child::Gathered("image".into(), image));
        }
        if name == "layer" {
            open.children.push(Child::Gathered("data".into(), data));
        } else if name == "tileset" {
            open.children.extend(old_tiles(&members)?);
        }
        // Keys come in any order, but templates need the tilesets before them.
        open.children
            .sort_by_key(|child| !matches!(child, Child::Element(name, _) if name == "tileset"));
        Ok(open)
    }

    fn value(
        &mut self,
        element: &'static str,
        name: Option<Cow<'a, str>>,
        kind: Option<Raw<'a>>,
        raw: Raw<'a>,
    ) -> Result<Open<'a>> {
        self.tag.start(element);
        let (mut kind, mut value) = (kind, Some(raw));
        if let Some(name) = name {
            self.tag.push("name", &name);
        } else if raw.is_object() {
            let members = raw.members()?;
            if element == "property" || members.get("value").is_some() {
                for (key, attribute) in [
                    ("name", "name"),
                    ("propertytype", "propertytype"),
                    ("propertyType", "propertytype"),
                ] {
                    if let Some(raw) = members.get(key) {
                        self.tag.push(attribute, &raw.text()?);
                    }
                }
                (kind, value) = (members.get("type"), members.get("value"));
            }
        }
        let mut open = Open::default();
        match value {
            Some(raw) if raw.is_object() => {
                self.tag.push("type", "class");
                open.children.push(Child::Properties(raw, None));
            }
            Some(raw) if raw.is_array() => {
                self.tag.push("type", "list");
                open.children = listed_values("item", raw)?;
            }
            _ => {
                let inferred = value.map_or("string", Raw::property_type);
                self.tag
                    .push("type", &kind.map_or(Ok(inferred.into()), Raw::text)?);
                self.tag
                    .push("value", &value.map_or(Ok("".into()), Raw::text)?);
            }
        }
        Ok(open)
    }
}

impl Source for Json<'_> {
    fn advance(&mut self, text: TextSink<'_>) -> Result<bool> {
        let mut entered = match self.open.last_mut() {
            None => self.enter_root()?,
            Some(open) => {
                text(std::mem::take(&mut open.text).as_bytes())?;
                let Some(child) = open.children.pop() else {
                    self.open.pop();
                    return Ok(false);
                };
                self.enter(child)?
            }
        };
        entered.children.reverse();
        self.open.push(entered);
        Ok(true)
    }

    fn skip(&mut self) -> Result<()> {
        self.open.pop();
        Ok(())
    }

    fn tag(&self) -> &Tag {
        &self.tag
    }

    fn offset(&self) -> usize {
        self.offset
    }

    fn is_json(&self) -> bool {
        true
    }
}

fn items<'a>(name: &'static str, array: Raw<'a>) -> Result<Vec<Child<'a>>> {
    Ok(array
        .items()?
        .into_iter()
        .map(|raw| Child::Element(name.into(), raw))
        .collect())
}

fn listed_values<'a>(element: &'static str, array: Raw<'a>) -> Result<Vec<Child<'a>>> {
    Ok(array
        .items()?
        .into_iter()
        .map(|raw| Child::Value {
            element,
            name: None,
            kind: None,
            raw,
        })
        .collect())
}

/// A list of properties; or, for a class's members and before Tiled 1.2, an object of them.
fn properties<'a>(raw: Raw<'a>, types: Option<Raw<'a>>) -> Result<Vec<Child<'a>>> {
    if raw.is_array() {
        return listed_values("property", raw);
    }
    let types = by_key(types)?;
    let property = |(name, raw): (&Cow<'a, str>, _)| Child::Value {
        element: "property",
        kind: types.get(name).copied(),
        name: Some(name.clone()),
        raw,
    };
    Ok(raw.members()?.iter().map(property).collect())
}

/// Before Tiled 1.2, tiles, their properties and those properties' types were three objects keyed by id.
fn old_tiles<'a>(tileset: &Members<'a>) -> Result<Vec<Child<'a>>> {
    let (tiles, properties) = (
        by_key(tileset.get("tiles"))?,
        by_key(tileset.get("tileproperties"))?,
    );
    let types = by_key(tileset.get("tilepropertytypes"))?;
    let ids = tiles
        .keys()
        .chain(properties.keys().filter(|id| !tiles.contains_key(*id)));
    let tile = |id: &Cow<'a, str>| {
        let mut members = tiles
            .get(id)
            .map_or(Ok(Members::default()), |raw| raw.members())?;
        members.push("id".into(), Raw::of_key(id)?);
        for (key, raw) in [
            ("properties", properties.get(id)),
            ("propertytypes", types.get(id)),
        ] {
            raw.into_iter()
                .for_each(|raw| members.push(key.into(), *raw));
        }
        Ok(Child::Gathered("tile".into(), members))
    };
    ids.map(tile).collect()
}

fn by_key<'a>(object: Option<Raw<'a>>) -> Result<BTreeMap<Cow<'a, str>, Raw<'a>>> {
    let members = object
        .filter(|raw| raw.is_object())
        .map_or(Ok(Members::default()), Raw::members)?;
    Ok(members
        .iter()
        .map(|(key, raw)| (key.clone(), raw))
        .collect())
}

/// `[{"x": 1, "y": 2}]` as `1,2`.
fn points(array: Raw<'_>) -> Result<String> {
    let mut text = String::new();
    for point in array.items()? {
        let members = point.members()?;
        for (key, after) in [("x", ','), ("y", ' ')] {
            text += &members.get(key).map_or(Ok("0".into()), Raw::text)?;
            text.push(after);
        }
    }
    Ok(text)
}
