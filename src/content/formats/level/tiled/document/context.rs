//! The file that is being read: where in it we are, and where its warnings and counts go.

use std::fmt::{self, Display};
use std::io;
use std::path::{Path, PathBuf};

use super::attribute::Attribute;
use crate::base::{Diagnostic, Result, Severity};
use crate::content::formats::level::loader::Loader;
use crate::content::model::map::{Keyword, Name, NamedValue};

/// What a Tiled file can be.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum TiledFileKind {
    Map,
    Tileset,
    Template,
    World,
    Project,
}

impl TiledFileKind {
    /// The kind that a root element in XML, or a root's `type` in JSON, stands for.
    pub(crate) fn from_name(name: &str) -> Option<Self> {
        match name {
            "map" => Some(Self::Map),
            "tileset" => Some(Self::Tileset),
            "template" => Some(Self::Template),
            "world" => Some(Self::World),
            _ => None,
        }
    }

    /// Refuses a file that was `found` to be of another kind, or of none.
    pub(crate) fn check(self, found: Option<Self>) -> Result<()> {
        let message = match found {
            Some(found) if found == self => return Ok(()),
            Some(found) if self == Self::Map => {
                format!("this is a Tiled {found}, not a map; open a map that uses it")
            }
            Some(found) => format!("this is a Tiled {found}, not a {self}"),
            None => format!("this is not a Tiled {self}"),
        };
        Err(Diagnostic::error(message))
    }
}

impl Display for TiledFileKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Map => "map",
            Self::Tileset => "tileset",
            Self::Template => "template",
            Self::World => "world",
            Self::Project => "project",
        })
    }
}

/// The two ways to write a Tiled file.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Syntax {
    Xml,
    Json,
}

/// Something in a file that has attributes. Both parsers hand them over one by one.
pub(crate) trait SetAttribute {
    /// Checks an attribute and stores it.
    fn set(&mut self, attribute: Attribute<'_>, file: &mut FileContext<'_, '_>) -> Result<()>;

    /// A shortcut for a number that is already parsed. Tells whether it was stored; if not, it goes to [`Self::set`].
    fn try_set_number(&mut self, _key: &str, _number: f64) -> bool {
        false
    }
}

/// Another file, as this one names it.
#[derive(Default)]
pub(crate) struct FileReference {
    /// The path as it is written; empty if no file is named.
    pub text: Name,
    offset: usize,
}

/// One Tiled file while it is parsed and loaded.
pub(crate) struct FileContext<'l, 'f> {
    /// What all files of the level share.
    pub loader: &'l mut Loader<'f>,
    /// The file.
    pub path: &'l Path,
    /// How it is written.
    pub syntax: Syntax,
    /// The byte at which the part being worked on starts. An error gets its line and column from this.
    pub offset: usize,
    /// Whether the parser has passed a comment.
    pub has_comments: bool,
    /// Whether the parser has found a value of a custom class.
    pub has_class_values: bool,
    /// An empty list that keeps its memory, for the next thing's properties to be gathered in.
    pub spare_property_list: Vec<NamedValue>,
    /// How many chunks with tiles the parser has passed.
    pub chunk_count: u64,
}

impl<'l, 'f> FileContext<'l, 'f> {
    /// Starts at the file's first byte.
    pub(crate) fn new(loader: &'l mut Loader<'f>, path: &'l Path, syntax: Syntax) -> Self {
        Self {
            loader,
            path,
            syntax,
            offset: 0,
            has_comments: false,
            has_class_values: false,
            spare_property_list: Vec::new(),
            chunk_count: 0,
        }
    }

    /// Runs `read` one level deeper, unless that passes the limit on nesting.
    pub(crate) fn nested<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.loader.budget.depth.spend(1)?;
        let result = read(self);
        self.loader.budget.depth.refund(1);
        result
    }

    /// Counts properties, points and other small things against their limit.
    #[inline]
    pub(crate) fn count_details(&mut self, count: usize) -> Result<()> {
        self.loader.budget.details.spend(count as u64)
    }

    /// Notes, for `convert`, something that a map has no place for.
    pub(crate) fn note_unsupported(&mut self, what: impl Display) {
        self.loader.note_unsupported(self.path, what);
    }

    /// Notes an element or key that is not known.
    pub(crate) fn note_unknown(&mut self, name: &str) {
        self.note_unsupported(format_args!("'{name:.40}'"));
    }

    /// Notes an attribute that `element` is not known to have, unless it is empty.
    pub(crate) fn note_unknown_attribute(&mut self, attribute: Attribute<'_>, element: &str) {
        if !attribute.value.is_empty() {
            self.note_unsupported(format_args!("'{:.40}' of <{element}>", attribute.key));
        }
    }

    /// Reads a keyword. An unknown one may be from a later Tiled, so it gives the default and a warning.
    pub(crate) fn keyword_or_default<K: Keyword>(&mut self, attribute: Attribute<'_>) -> K {
        match attribute.keyword() {
            Ok(keyword) => keyword,
            Err(mut warning) => {
                warning.severity = Severity::Warning;
                warning.message += &format!("; '{}' is used", K::default().word());
                self.loader.report(warning.in_file(self.path));
                K::default()
            }
        }
    }

    /// Remembers a path that the file names at the current offset.
    pub(crate) fn reference(&self, text: &str) -> FileReference {
        FileReference {
            text: text.into(),
            offset: self.offset,
        }
    }

    /// Goes back to where a reference stands, so that errors point there.
    pub(crate) fn go_to(&mut self, reference: &FileReference) {
        self.offset = reference.offset;
    }

    /// The file that a reference means.
    pub(crate) fn locate(&mut self, reference: &FileReference) -> Result<PathBuf> {
        self.go_to(reference);
        self.loader.locate(self.path, &reference.text)
    }
}

/// The error for a file that ends inside an element or value.
pub(crate) fn cut_short() -> Diagnostic {
    Diagnostic::error("the file ends too early; it may be cut short")
}

/// The error for bytes that are not text in the file's encoding.
pub(crate) fn not_text(cause: impl Display) -> Diagnostic {
    Diagnostic::error(format!(
        "the text is not valid: {cause}; save the file as UTF-8"
    ))
}

/// The error for a file that cannot be read, or whose bytes are not text.
pub(crate) fn unreadable(error: &io::Error) -> Diagnostic {
    if error.kind() == io::ErrorKind::InvalidData {
        not_text(error)
    } else {
        Diagnostic::error(format!("cannot be read: {error}"))
    }
}
