//! Writes attributes, properties and the editor's own data, which every kind of element has.

use std::path::{Path, PathBuf};

use rustc_hash::FxHashMap;

use super::sink::{AttributeValue, ElementSink};
use crate::base::{IVec2, Result};
use crate::content::formats::beside;
use crate::content::formats::level::budget::LevelBudget;
use crate::content::formats::level::output::LevelOutput;
use crate::content::model::map::{Extra, Extras, Keyword, Properties, Template, Value};

/// The version of the format that is written.
const VERSION: &str = "1.10";

/// One Tiled file being written.
pub(crate) struct TiledWriter<'w, 'o, S> {
    /// Takes the elements.
    pub sink: S,
    /// Where the file is going.
    pub output: &'w mut LevelOutput<'o>,
    /// Keeps the file within the limits that reading it has.
    pub budget: LevelBudget,
    template_references: FxHashMap<PathBuf, Option<String>>,
}

impl<'w, 'o, S: ElementSink> TiledWriter<'w, 'o, S> {
    /// Starts a file.
    pub(crate) fn new(sink: S, output: &'w mut LevelOutput<'o>) -> Self {
        Self {
            sink,
            output,
            budget: LevelBudget::new(),
            template_references: FxHashMap::default(),
        }
    }

    /// The file's content.
    pub(crate) fn finish(self) -> Result<Vec<u8>> {
        self.sink.finish()
    }

    /// Whether the file is JSON.
    pub(crate) fn is_json(&self) -> bool {
        S::IS_JSON
    }

    /// Starts the outermost element.
    pub(crate) fn open_root(&mut self, name: &str) {
        self.open(name);
        self.text("version", VERSION);
    }

    /// Starts a child of the current element.
    pub(crate) fn open(&mut self, name: &str) {
        self.sink.open(name);
    }

    /// Ends the current element.
    pub(crate) fn close(&mut self) {
        self.sink.close();
    }

    /// Writes text.
    pub(crate) fn text(&mut self, key: &str, text: &str) {
        self.sink.attribute(key, AttributeValue::Text(text));
    }

    /// Writes text unless it is empty.
    pub(crate) fn optional_text(&mut self, key: &str, text: &str) {
        if !text.is_empty() {
            self.text(key, text);
        }
    }

    /// Writes the path of a file, as seen from the output.
    pub(crate) fn path(&mut self, key: &str, file: &Path) {
        self.text(key, &self.output.reference(file));
    }

    /// Writes a number.
    pub(crate) fn number(&mut self, key: &str, number: impl Into<f64>) {
        self.sink
            .attribute(key, AttributeValue::Number(number.into()));
    }

    /// Writes a number unless it is the default.
    pub(crate) fn optional_number<N: Into<f64> + PartialEq>(
        &mut self,
        key: &str,
        number: N,
        default: N,
    ) {
        if number != default {
            self.number(key, number);
        }
    }

    /// Like [`Self::optional_number`] in XML. In JSON it is always written, since readers expect it.
    pub(crate) fn number_needed_in_json<N: Into<f64> + PartialEq>(
        &mut self,
        key: &str,
        number: N,
        default: N,
    ) {
        if S::IS_JSON || number != default {
            self.number(key, number);
        }
    }

    /// Writes `x` and `y`.
    pub(crate) fn position(&mut self, position: IVec2) {
        self.number("x", position.x);
        self.number("y", position.y);
    }

    /// Writes `width` and `height`.
    pub(crate) fn size(&mut self, size: IVec2) {
        self.number("width", size.x);
        self.number("height", size.y);
    }

    /// Writes `tilewidth` and `tileheight`.
    pub(crate) fn tile_size(&mut self, size: IVec2) {
        self.number("tilewidth", size.x);
        self.number("tileheight", size.y);
    }

    /// Writes a flag.
    pub(crate) fn flag(&mut self, key: &str, flag: bool) {
        self.sink.attribute(key, AttributeValue::Flag(flag));
    }

    /// Writes a flag unless it is the default.
    pub(crate) fn optional_flag(&mut self, key: &str, flag: bool, default: bool) {
        if flag != default {
            self.flag(key, flag);
        }
    }

    /// Writes a keyword unless it is the default.
    pub(crate) fn optional_keyword<K: Keyword>(&mut self, key: &str, keyword: K) {
        if keyword != K::default() {
            self.text(key, keyword.word());
        }
    }

    /// Writes a layer's `visible` and `opacity`. Tiled hides a JSON layer that lacks them.
    pub(crate) fn visibility(&mut self, visible: bool, opacity: f64) {
        if S::IS_JSON || !visible {
            self.flag("visible", visible);
        }
        self.number_needed_in_json("opacity", opacity, 1.0);
    }

    /// Writes the properties that a thing sets itself.
    pub(crate) fn properties(&mut self, properties: &Properties) {
        let own = properties.own();
        if own.is_empty() {
            return;
        }
        if S::IS_JSON
            && own
                .iter()
                .any(|property| loses_type_in_json(&property.value))
        {
            self.output.left_out(
                "the types of class members that are colours, files, objects or custom; \
                 with no Tiled project they are read back as text or numbers",
            );
        }
        let output = &*self.output;
        let name_file = |file: &Path| match output.linkable(file) {
            Some(on_disk) => output.reference(&on_disk),
            None => output.reference(file),
        };
        self.sink.properties(properties, &name_file);
    }

    /// Writes the attributes that only the editor uses. They were read from the file `source`.
    pub(crate) fn extra_attributes(&mut self, extras: &Extras, source: &Path) {
        for (key, value) in &extras.attributes {
            match (key.as_str(), value.as_str()) {
                // The map works these out anew.
                ("nextlayerid" | "nextobjectid", _) => {}
                // The file that the editor exports to.
                ("target", path) if !matches!(path, "" | ".") => {
                    self.path(key, &beside(source, path))
                }
                _ => self.sink.attribute(key, AttributeValue::Extra(value)),
            }
        }
    }

    /// Writes the elements that only the editor uses. They were read from the file `source`.
    pub(crate) fn extra_children(&mut self, extras: &Extras, source: &Path) {
        // Sorting gives JSON one list for each kind, and puts Wang colours before the tiles that use them.
        let mut children: Vec<&Extra> = extras.children.iter().collect();
        children.sort_by_key(|child| &child.name);
        for child in children {
            self.open(&child.name);
            self.extra_attributes(&child.inside, source);
            self.properties(&child.properties);
            self.extra_children(&child.inside, source);
            self.close();
        }
    }

    /// How the output names a template. None for a built-in one, whose instances are written in full.
    pub(crate) fn template_reference(&mut self, template: &Template) -> Option<String> {
        if let Some(known) = self.template_references.get(&template.path) {
            return known.clone();
        }
        let on_disk = self.output.linkable(&template.path);
        let reference = on_disk.map(|path| self.output.reference(&path));
        self.template_references
            .insert(template.path.clone(), reference.clone());
        reference
    }
}

/// JSON gives the members of a class no types; only the project knows them.
fn loses_type_in_json(value: &Value) -> bool {
    match value.plain() {
        Value::Class(members) if members.inherited().is_none() => members
            .own()
            .iter()
            .any(|member| member_loses_type_in_json(&member.value)),
        Value::List(items) => items.iter().any(loses_type_in_json),
        _ => false,
    }
}

fn member_loses_type_in_json(value: &Value) -> bool {
    match value {
        Value::Color(_) | Value::File(_) | Value::Object(_) | Value::Typed(_) => true,
        _ => loses_type_in_json(value),
    }
}
