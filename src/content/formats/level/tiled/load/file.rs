//! Opens a Tiled file, picks the parser for its syntax, and gives errors their line and column.

use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom};
use std::path::Path;

use crate::base::{Diagnostic, Place, Result};
use crate::content::formats::level::loader::Loader;
use crate::content::formats::level::tiled::document::context::{
    FileContext, Syntax, TiledFileKind, unreadable,
};
use crate::content::formats::level::tiled::json::{JsonSource, original_offset, read_unindented};
use crate::content::formats::level::tiled::xml::{Utf8Stream, XmlCursor};
use crate::content::formats::text;

const READ_BUFFER_BYTES: usize = 1 << 16;

type XmlParser<D> = fn(&mut XmlCursor<'_>, &mut FileContext<'_, '_>) -> Result<D>;
type JsonParser<D> = fn(&JsonSource<'_>, &mut FileContext<'_, '_>) -> Result<D>;

/// How one kind of file is parsed into a document `D`.
pub(crate) struct Parsers<D> {
    /// The kind of file.
    pub kind: TiledFileKind,
    /// Worlds and projects have no XML form.
    pub xml: Option<XmlParser<D>>,
    /// The parser for JSON.
    pub json: JsonParser<D>,
}

/// Parses a file, and runs `load` on its document. An error of either step gets the file, line and column.
pub(crate) fn read_file<D, T>(
    loader: &mut Loader<'_>,
    path: &Path,
    parsers: &Parsers<D>,
    load: impl FnOnce(D, &mut FileContext<'_, '_>) -> Result<T>,
) -> Result<T> {
    loader.enter_file(path, |loader| {
        let mut stream = open(loader, path)?;
        let skipped = skip_blank_buffers(&mut stream).map_err(|error| unreadable(&error))?;
        let syntax = detect_syntax(&mut stream, parsers.kind)?;
        let mut file = FileContext::new(loader, path, syntax);
        let document = match syntax {
            Syntax::Xml => parse_xml(XmlCursor::new(stream, skipped), parsers, &mut file),
            Syntax::Json => parse_json(parsers, &mut file),
        };
        let result = document.and_then(|document| load(document, &mut file));
        if file.has_comments {
            file.loader.note_loss(path, "its comments are left out");
        }
        result.map_err(|error| with_place(error, &file))
    })
}

fn open<'f>(loader: &mut Loader<'f>, path: &Path) -> Result<Utf8Stream<'f>> {
    let mut file = loader.files.open(path)?;
    let size = measure(&mut file).map_err(|error| unreadable(&error))?;
    loader.budget.bytes.spend(size)?;
    let buffered = BufReader::with_capacity(READ_BUFFER_BYTES, file.take(size));
    Ok(Utf8Stream::new(Box::new(buffered)))
}

fn measure(file: &mut impl Seek) -> io::Result<u64> {
    let size = file.seek(SeekFrom::End(0))?;
    file.rewind()?;
    Ok(size)
}

/// Goes on until the stream's buffer holds something other than white space, and tells how many bytes that took.
fn skip_blank_buffers(stream: &mut impl BufRead) -> io::Result<usize> {
    let mut skipped = 0;
    loop {
        let buffer = stream.fill_buf()?;
        let length = buffer.len();
        if length == 0 || !buffer.trim_ascii_start().is_empty() {
            return Ok(skipped);
        }
        stream.consume(length);
        skipped += length;
    }
}

/// The content decides and not the extension, since files are often misnamed.
fn detect_syntax(stream: &mut impl BufRead, kind: TiledFileKind) -> Result<Syntax> {
    let buffer = stream.fill_buf().map_err(|error| unreadable(&error))?;
    match buffer.trim_ascii_start().first() {
        Some(b'<') => Ok(Syntax::Xml),
        Some(b'{') => Ok(Syntax::Json),
        Some(_) => Err(Diagnostic::error(format!(
            "this is not a Tiled {kind}: it is neither XML nor JSON"
        ))),
        None => Err(Diagnostic::error("the file is empty")),
    }
}

fn parse_xml<D>(
    mut xml: XmlCursor<'_>,
    parsers: &Parsers<D>,
    file: &mut FileContext<'_, '_>,
) -> Result<D> {
    xml.next_child(file)?;
    parsers.kind.check(TiledFileKind::from_name(xml.name()))?;
    match parsers.xml {
        Some(parse) => parse(&mut xml, file),
        None => Err(Diagnostic::error(format!(
            "a Tiled {} is JSON, not XML",
            parsers.kind
        ))),
    }
}

/// Reads the file whole, since serde is several times as fast on a string as on a stream.
fn parse_json<D>(parsers: &Parsers<D>, file: &mut FileContext<'_, '_>) -> Result<D> {
    let mut stream = file.loader.files.open(file.path)?;
    let size = measure(&mut stream).map_err(|error| unreadable(&error))?;
    let bytes = read_unindented(stream.take(size), size as usize);
    let mut bytes = bytes.map_err(|error| unreadable(&error))?;
    let source = JsonSource::new(&mut bytes, file)?;
    (parsers.json)(&source, file)
}

/// Counts lines up to the file's offset, unless the error is about another file or has a place already.
fn with_place(error: Diagnostic, file: &FileContext<'_, '_>) -> Diagnostic {
    if error.place != Place::Whole || !error.file.as_os_str().is_empty() {
        return error;
    }
    let Ok(bytes) = file.loader.files.read(file.path) else {
        return error;
    };
    let text = text::unicode(&bytes);
    let offset = match file.syntax {
        Syntax::Xml => file.offset,
        Syntax::Json => original_offset(text.as_bytes(), file.offset),
    };
    error.at(Place::from_offset(text.as_bytes(), offset))
}
