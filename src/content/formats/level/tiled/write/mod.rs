//! A map as Tiled's elements and attributes, which a [`Sink`] turns into either syntax.

mod json;
mod layers;
mod moving;
mod objects;
mod sink;
mod tilesets;
mod xml;

use std::path::Path;

use self::sink::{Scalar, Sink};
use crate::base::{IVec2, Result};
use crate::content::formats::beside;
use crate::content::formats::level::budget::LevelBudget;
use crate::content::formats::level::output::LevelOutput;
use crate::content::model::map::{
    Extra, Extras, Keyword, Map, Orientation, Properties, Tileset, Value,
};

/// The version of the format that is written.
const VERSION: &str = "1.10";
/// The next free ids, which are kept as extras but must also lie past all that are in use.
const COUNTERS: [&str; 2] = ["nextlayerid", "nextobjectid"];

pub fn tmx(map: &Map, output: &mut LevelOutput<'_>) -> Result<()> {
    let bytes = Writer::new(xml::Xml::new(), output).run(|writer| writer.map(map))?;
    output.write(bytes);
    Ok(())
}

pub fn tmj(map: &Map, output: &mut LevelOutput<'_>) -> Result<()> {
    let bytes = Writer::new(json::Json::default(), output).run(|writer| writer.map(map))?;
    output.write(bytes);
    Ok(())
}

/// A tileset as a `.tsx` beside the output.
pub fn tileset_file(tileset: &Tileset, output: &mut LevelOutput<'_>) -> Result<Vec<u8>> {
    Writer::new(xml::Xml::new(), output).run(|writer| {
        writer.sink.open("tileset");
        writer.text("version", VERSION);
        writer.tileset_body(tileset, Path::new(""))
    })
}

struct Writer<'w, 'o, S> {
    sink: S,
    output: &'w mut LevelOutput<'o>,
    budget: LevelBudget,
    /// How the output names each template; none if it cannot.
    templates: rustc_hash::FxHashMap<std::path::PathBuf, Option<String>>,
}

impl<'w, 'o, S: Sink> Writer<'w, 'o, S> {
    fn new(sink: S, output: &'w mut LevelOutput<'o>) -> Self {
        Self {
            sink,
            output,
            budget: LevelBudget::new(),
            templates: Default::default(),
        }
    }

    fn run(mut self, write: impl FnOnce(&mut Self) -> Result<()>) -> Result<Vec<u8>> {
        write(&mut self)?;
        self.sink.finish()
    }

    fn map(&mut self, map: &Map) -> Result<()> {
        let grid = &map.grid;
        self.sink.open("map");
        self.text("version", VERSION);
        self.text_if("class", &map.class);
        self.text("orientation", grid.orientation.word());
        self.text("renderorder", grid.render_order.word());
        self.pair(["width", "height"], grid.size);
        self.pair(["tilewidth", "tileheight"], grid.tile_size);
        self.sink.attribute("infinite", Scalar::Flag(grid.infinite));
        if grid.orientation == Orientation::Hexagonal {
            self.number("hexsidelength", grid.hex_side);
        }
        if grid.is_staggered() {
            self.text("staggeraxis", grid.stagger_axis.word());
            self.text("staggerindex", grid.stagger_index.word());
        }
        self.number_unless("skewx", grid.skew.x, 0);
        self.number_unless("skewy", grid.skew.y, 0);
        self.number_unless("parallaxoriginx", map.parallax_origin.x, 0.0);
        self.number_unless("parallaxoriginy", map.parallax_origin.y, 0.0);
        self.text_if(
            "backgroundcolor",
            &map.background
                .map(|color| color.to_string())
                .unwrap_or_default(),
        );
        let highest = [
            map.all_layers().map(|layer| layer.id).max(),
            map.objects().map(|object| object.id).max(),
        ];
        for (key, highest) in COUNTERS.into_iter().zip(highest) {
            let kept = map
                .extras
                .attributes
                .iter()
                .find(|kept| kept.0 == key)
                .and_then(|kept| kept.1.parse().ok());
            self.number(
                key,
                highest
                    .unwrap_or(0)
                    .saturating_add(1)
                    .max(kept.unwrap_or(1)),
            );
        }
        self.extra_attributes(&map.extras, &map.path);
        self.extra_children(&map.extras, &map.path);
        self.properties(&map.properties);
        self.sink.expect("tileset");
        for tileset in &map.tilesets {
            self.tileset(tileset, &map.path)?;
        }
        self.layers(&map.layers, map)?;
        moving::warn_of_what_stays_behind(map, self.output);
        self.sink.close();
        Ok(())
    }

    fn properties(&mut self, properties: &Properties) {
        if S::IS_JSON
            && properties
                .own()
                .iter()
                .any(|property| loses_type_in_json(&property.value))
        {
            self.output.left_out("the types of class members that are colours, files, objects or custom; with no Tiled project they are read back as text or numbers");
        }
        if !properties.own().is_empty() {
            let output = &*self.output;
            self.sink.properties(properties, &|file| {
                output.reference(&output.linkable(file).unwrap_or_else(|| file.to_owned()))
            });
        }
    }

    /// Writes kept attributes. `owner` is the file that they were read from.
    fn extra_attributes(&mut self, extras: &Extras, owner: &Path) {
        for (key, value) in extras
            .attributes
            .iter()
            .filter(|(key, _)| !COUNTERS.contains(&key.as_str()))
        {
            match key.as_str() {
                "target" if !matches!(value.as_str(), "" | ".") => {
                    self.text(key, &self.output.reference(&beside(owner, value)))
                }
                _ => self.sink.attribute(key, Scalar::RhythmSaves(value)),
            }
        }
    }

    fn extra_children(&mut self, extras: &Extras, owner: &Path) {
        // JSON has one list for each kind, and colours come before the tiles that use them.
        let mut children: Vec<&Extra> = extras.children.iter().collect();
        children.sort_by_key(|child| &child.name);
        for child in children {
            self.sink.open(&child.name);
            self.extra_attributes(&child.inside, owner);
            self.properties(&child.properties);
            self.extra_children(&child.inside, owner);
            self.sink.close();
        }
    }

    fn text(&mut self, key: &str, text: &str) {
        self.sink.attribute(key, Scalar::Text(text));
    }

    fn text_if(&mut self, key: &str, text: &str) {
        if !text.is_empty() {
            self.text(key, text);
        }
    }

    fn number(&mut self, key: &str, number: impl std::fmt::Display) {
        self.sink.attribute(key, Scalar::Number(&number));
    }

    fn pair(&mut self, [x, y]: [&str; 2], pair: IVec2) {
        self.number(x, pair.x);
        self.number(y, pair.y);
    }

    fn number_unless<N: std::fmt::Display + PartialEq>(
        &mut self,
        key: &str,
        number: N,
        default: N,
    ) {
        if number != default {
            self.number(key, number);
        }
    }

    /// A number that JSON readers expect even when it is the default.
    fn usual_number<N: std::fmt::Display + PartialEq>(&mut self, key: &str, number: N, default: N) {
        if S::IS_JSON || number != default {
            self.number(key, number);
        }
    }

    fn flag_unless(&mut self, key: &str, flag: bool, default: bool) {
        if flag != default {
            self.sink.attribute(key, Scalar::Flag(flag));
        }
    }

    fn keyword_if<K: Keyword>(&mut self, key: &str, keyword: K) {
        if keyword != K::default() {
            self.text(key, keyword.word());
        }
    }
}

/// JSON gives the members of a class no types; only the project knows them.
fn loses_type_in_json(value: &Value) -> bool {
    let is_untold = |value: &Value| {
        matches!(
            value,
            Value::Color(_) | Value::File(_) | Value::Object(_) | Value::Typed(_)
        )
    };
    match value.plain() {
        Value::Class(members) if members.inherited().is_none() => members
            .own()
            .iter()
            .any(|member| is_untold(&member.value) || loses_type_in_json(&member.value)),
        Value::List(items) => items.iter().any(loses_type_in_json),
        _ => false,
    }
}
