//! quick-xml's events, reduced to what a cursor needs: tags, text, and errors in our own words.

use std::borrow::Cow;
use std::io::BufRead;
use std::ops::Range;

use quick_xml::Reader;
use quick_xml::encoding::DecodingReader;
use quick_xml::errors::IllFormedError;
use quick_xml::escape::resolve_predefined_entity;
use quick_xml::events::{BytesDecl, BytesRef, BytesStart, Event};

use crate::base::{Diagnostic, Result, limits};
use crate::content::formats::level::tiled::document::context::{
    FileContext, cut_short, not_text, unreadable,
};

/// How deep elements may nest, skipped ones too. One level of a map's own nesting takes up to two of them.
const MAX_DEPTH: u64 = limits::NESTING.max * 4;

/// A file's text as UTF-8, whatever encoding it has.
pub(crate) type Utf8Stream<'a> = DecodingReader<Box<dyn BufRead + Send + 'a>>;

/// The tag that starts an element. Its text is in a string that many tags can share.
#[derive(Default)]
pub(crate) struct StartTag {
    /// Where its name and attributes are in that string.
    pub text: Range<usize>,
    /// How many bytes of those are the name.
    pub name_length: usize,
    /// Where it starts in the file.
    pub offset: usize,
    /// Whether it is like `<a/>`, which has no end tag.
    pub is_empty: bool,
}

impl StartTag {
    /// The element's name.
    #[inline]
    pub(crate) fn name<'t>(&self, tag_text: &'t str) -> &'t str {
        &tag_text[self.text.start..self.text.start + self.name_length]
    }
}

/// The next thing in a file.
pub(crate) enum XmlToken<'b> {
    Start(StartTag),
    End,
    /// A piece of text.
    Text(Cow<'b, str>),
    Comment,
    /// The file cannot be read beyond `offset`.
    Error {
        error: Box<Diagnostic>,
        offset: usize,
    },
}

/// Reads a file's tokens one by one. The file is streamed, not held whole.
pub(crate) struct XmlTokens<'a> {
    reader: Reader<Utf8Stream<'a>>,
    /// How many bytes were taken from the stream before it was handed over.
    skipped: usize,
    depth: u64,
}

impl<'a> XmlTokens<'a> {
    /// Starts on a stream from which `skipped` bytes have already been taken.
    pub(crate) fn new(stream: Utf8Stream<'a>, skipped: usize) -> Self {
        Self {
            reader: Reader::from_reader(stream),
            skipped,
            depth: 0,
        }
    }

    /// How many elements are open.
    pub(crate) fn depth(&self) -> u64 {
        self.depth
    }

    /// Chooses whether white space before a tag or a piece of text is dropped, which saves a token for each line.
    pub(crate) fn drop_indentation(&mut self, drop: bool) {
        self.reader.config_mut().trim_text_start = drop;
    }

    /// The next token. Text is borrowed from `buffer`, and a start tag is appended to `tag_text`.
    #[inline]
    pub(crate) fn next<'b>(
        &mut self,
        buffer: &'b mut Vec<u8>,
        tag_text: &mut String,
    ) -> XmlToken<'b> {
        buffer.clear();
        let event = self.reader.read_event_into(buffer);
        let end = self.reader.buffer_position();
        match event {
            Ok(Event::Start(tag)) => self.open_element(self.start_tag(&tag, false, tag_text)),
            Ok(Event::Empty(tag)) => XmlToken::Start(self.start_tag(&tag, true, tag_text)),
            Ok(Event::End(_)) => {
                self.depth -= 1;
                XmlToken::End
            }
            Ok(Event::Text(text)) => XmlToken::Text(text.xml10_content()),
            Ok(Event::CData(text)) => XmlToken::Text(text.xml10_content()),
            Ok(Event::GeneralRef(entity)) => match resolve_entity(&entity) {
                Ok(text) => XmlToken::Text(text),
                Err(error) => error_at(self.start_of(&entity, "&;"), error),
            },
            Ok(Event::Comment(_)) => XmlToken::Comment,
            Ok(Event::Decl(declaration)) => {
                self.use_declared_encoding(&declaration);
                XmlToken::Text(Cow::Borrowed(""))
            }
            Ok(Event::PI(_) | Event::DocType(_)) => XmlToken::Text(Cow::Borrowed("")),
            Ok(Event::Eof) => error_at(self.offset(end), cut_short()),
            Err(quick_xml::Error::Io(error)) => error_at(self.offset(end), unreadable(&error)),
            Err(quick_xml::Error::Encoding(error)) => error_at(self.offset(end), not_text(error)),
            Err(error) => error_at(self.offset(self.reader.error_position()), broken_xml(error)),
        }
    }

    /// Hands `take` the text up to the next tag or entity, as it comes from the file. As a token it would be held whole.
    pub(crate) fn stream_plain_text(
        &mut self,
        file: &mut FileContext<'_, '_>,
        mut take: impl FnMut(&[u8], &mut FileContext<'_, '_>) -> Result<()>,
    ) -> Result<()> {
        loop {
            let offset = self.offset(self.reader.buffer_position());
            let mut stream = self.reader.stream();
            let buffer = match stream.fill_buf() {
                Ok(buffer) => buffer,
                Err(error) => {
                    file.offset = offset;
                    return Err(unreadable(&error));
                }
            };
            let length = memchr::memchr2(b'<', b'&', buffer).unwrap_or(buffer.len());
            if length == 0 {
                return Ok(());
            }
            take(&buffer[..length], file)?;
            stream.consume(length);
        }
    }

    /// The place in the file of one of the reader's positions.
    fn offset(&self, position: u64) -> usize {
        self.skipped + position as usize
    }

    /// Where the markup that was just read starts. It is `content` with `brackets` around it.
    fn start_of(&self, content: &str, brackets: &str) -> usize {
        self.offset(self.reader.buffer_position()) - content.len() - brackets.len()
    }

    #[inline]
    fn start_tag(&self, tag: &BytesStart<'_>, is_empty: bool, tag_text: &mut String) -> StartTag {
        let brackets = if is_empty { "</>" } else { "<>" };
        let start = tag_text.len();
        tag_text.push_str(tag);
        StartTag {
            text: start..tag_text.len(),
            name_length: tag.name().0.len(),
            offset: self.start_of(tag, brackets),
            is_empty,
        }
    }

    #[inline]
    fn open_element(&mut self, tag: StartTag) -> XmlToken<'static> {
        if self.depth > MAX_DEPTH
            && let Err(error) = limits::NESTING.check(self.depth)
        {
            return error_at(tag.offset, error);
        }
        self.depth += 1;
        XmlToken::Start(tag)
    }

    fn use_declared_encoding(&mut self, declaration: &BytesDecl<'_>) {
        // The decoder panics if it is changed after it has gone past the file's first `>`.
        if self.start_of(declaration, "<??>") > 0 || declaration.contains('>') {
            return;
        }
        if let Some(encoding) = declaration.encoder()
            && encoding.is_ascii_compatible()
        {
            self.reader.get_mut().set_encoding(encoding);
        }
    }
}

#[cold]
fn error_at(offset: usize, error: Diagnostic) -> XmlToken<'static> {
    let error = Box::new(error);
    XmlToken::Error { error, offset }
}

/// The text that `&amp;` or `&#10;` stands for.
fn resolve_entity(entity: &BytesRef<'_>) -> Result<Cow<'static, str>> {
    if let Some(character) = entity.resolve_char_ref().map_err(broken_xml)? {
        return Ok(character.to_string().into());
    }
    let name: &str = entity;
    match resolve_predefined_entity(name) {
        Some(text) => Ok(text.into()),
        None => Err(Diagnostic::error(format!(
            "the XML has an unknown entity, '&{name:.40};'"
        ))),
    }
}

/// The error for XML that is not well formed.
#[cold]
pub(crate) fn broken_xml(error: quick_xml::Error) -> Diagnostic {
    let cause = match error {
        quick_xml::Error::IllFormed(IllFormedError::MismatchedEndTag { expected, found }) => {
            format!("</{found:.40}> does not close <{expected:.40}>")
        }
        quick_xml::Error::IllFormed(IllFormedError::UnmatchedEndTag(found)) => {
            format!("</{found:.40}> closes nothing")
        }
        other => other.to_string(),
    };
    Diagnostic::error(format!("the XML is broken: {cause:.200}"))
}
