//! A cursor over a Tiled file of either syntax, which speaks in the elements and attributes of TMX.

mod json;
mod plain_tag;
mod raw;
mod tag;
mod xml;

use std::io::{BufRead, BufReader, Read, Seek, SeekFrom};
use std::path::Path;

use quick_xml::encoding::DecodingReader;

pub use self::tag::{Attribute, Tag, parse_gid};
use crate::base::{Diagnostic, Place, Result};
use crate::content::formats::level::loader::Loader;
use crate::content::formats::text;

/// Takes an element's text, a piece at a time.
pub type TextSink<'a> = &'a mut dyn FnMut(&[u8]) -> Result<()>;

/// A position among nested elements.
pub trait Source {
    /// Gives `text` what comes before the current element's next child, and enters that child.
    /// If there is none it leaves the current element, and answers false.
    fn advance(&mut self, text: TextSink<'_>) -> Result<bool>;

    /// The element last entered.
    fn tag(&self) -> &Tag;

    /// The byte at which that element starts, or at which the syntax is wrong.
    fn offset(&self) -> usize;

    /// Whether the file is JSON.
    fn is_json(&self) -> bool;

    /// Whether a comment has been passed.
    fn has_comments(&self) -> bool {
        false
    }

    /// [`Self::advance`], ignoring text.
    fn next_child(&mut self) -> Result<bool> {
        self.advance(&mut |_| Ok(()))
    }

    /// Leaves the current element.
    fn skip(&mut self) -> Result<()> {
        let mut depth = 1_usize;
        while depth > 0 {
            depth = if self.next_child()? {
                depth + 1
            } else {
                depth - 1
            };
        }
        Ok(())
    }

    /// Leaves the current element, and gives its text.
    fn text(&mut self) -> Result<String> {
        let mut bytes = Vec::new();
        while self.advance(&mut |piece| {
            bytes.extend_from_slice(piece);
            Ok(())
        })? {
            self.skip()?;
        }
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    }
}

/// Runs `read` inside the `root` element of a file. An error gets the file, line and column.
pub fn read_file<T>(
    loader: &mut Loader<'_>,
    path: &Path,
    root: &'static str,
    read: impl FnOnce(&mut Loader<'_>, &mut dyn Source) -> Result<T>,
) -> Result<T> {
    loader.enter_file(path, |loader| {
        let files = loader.files;
        let mut file = files.open(path)?;
        let size = file
            .seek(SeekFrom::End(0))
            .and_then(|size| file.rewind().map(|()| size))
            .map_err(unreadable)?;
        loader.budget.bytes.spend(size)?;
        let mut stream = DecodingReader::new(BufReader::with_capacity(1 << 16, file.take(size)));
        let (mut json, mut skipped) = (String::new(), 0);
        let mut source: Box<dyn Source> =
            match first_mark(&mut stream, &mut skipped).map_err(unreadable)? {
                Some(b'<') => Box::new(xml::Xml::new(stream, skipped)),
                Some(b'{') => {
                    json.reserve(size as usize);
                    json.extend(std::iter::repeat_n(' ', skipped));
                    stream.read_to_string(&mut json).map_err(unreadable)?;
                    Box::new(json::Json::new(&json, root))
                }
                Some(_) => {
                    return Err(Diagnostic::error(format!(
                        "this is not a Tiled {root}: it is neither XML nor JSON"
                    )));
                }
                None => return Err(Diagnostic::error("the file is empty")),
            };
        let outcome = enter_root(&mut *source, root).and_then(|()| read(loader, &mut *source));
        if source.has_comments() {
            loader.note_loss(path, "its comments are left out");
        }
        outcome.map_err(|error| match (&error.place, files.read(path)) {
            (Place::Whole, Ok(bytes)) if error.file.as_os_str().is_empty() => error.at(
                Place::from_offset(text::unicode(&bytes).as_bytes(), source.offset()),
            ),
            _ => error,
        })
    })
}

/// The first byte that is not white space. Whole buffers of white space are skipped, and counted.
fn first_mark(stream: &mut impl BufRead, skipped: &mut usize) -> std::io::Result<Option<u8>> {
    loop {
        let buffer = stream.fill_buf()?;
        let length = buffer.len();
        match buffer.trim_ascii_start().first() {
            None if length > 0 => stream.consume(length),
            mark => return Ok(mark.copied()),
        }
        *skipped += length;
    }
}

fn enter_root(source: &mut dyn Source, root: &str) -> Result<()> {
    let found = if source.next_child()? {
        source.tag().name()
    } else {
        ""
    };
    let message = match found {
        _ if found == root => return Ok(()),
        "tileset" | "template" | "world" if root == "map" => {
            format!("this is a Tiled {found}, not a map; open a map that uses it")
        }
        "map" | "tileset" | "template" | "world" => {
            format!("this is a Tiled {found}, not a {root}")
        }
        _ => format!("this is not a Tiled {root}"),
    };
    Err(Diagnostic::error(message))
}

fn unreadable(error: std::io::Error) -> Diagnostic {
    match error.kind() {
        std::io::ErrorKind::InvalidData => Diagnostic::error(format!(
            "the text is not valid: {error}; save the file as UTF-8"
        )),
        _ => Diagnostic::error(format!("cannot be read: {error}")),
    }
}
