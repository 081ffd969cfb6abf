//! The XML syntax, streamed: a map's text is never held whole.

use std::io::BufRead;

use quick_xml::encoding::DecodingReader;
use quick_xml::escape::resolve_predefined_entity;
use quick_xml::events::{BytesRef, BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::plain_tag::{self, Markup};
use super::{Source, Tag, TextSink, unreadable};
use crate::base::{Diagnostic, Result, limits};
use crate::content::formats::level::budget::PROPERTIES;
use crate::content::model::map::Name;

pub struct Xml<R> {
    reader: Reader<DecodingReader<R>>,
    event: Vec<u8>,
    tag: Tag,
    /// Bytes that were taken from the stream before we got it.
    skipped: usize,
    offset: usize,
    /// The names of the open elements.
    open: Vec<Name>,
    in_empty_element: bool,
    has_comments: bool,
}

impl<R: BufRead> Xml<R> {
    pub fn new(stream: DecodingReader<R>, skipped: usize) -> Self {
        let mut reader = Reader::from_reader(stream);
        // The parser does not see plain tags, so it cannot match ends to starts.
        (
            reader.config_mut().check_end_names,
            reader.config_mut().allow_unmatched_ends,
        ) = (false, true);
        let (event, tag, open) = Default::default();
        Self {
            reader,
            event,
            tag,
            skipped,
            offset: 0,
            open,
            in_empty_element: false,
            has_comments: false,
        }
    }

    /// The next tag, if it is a plain one with only indentation before it.
    #[inline]
    fn plain_tag(&mut self, text: TextSink<'_>) -> Result<Option<Markup>> {
        let Some(open) = self.open.last() else {
            return Ok(None);
        };
        let mut stream = self.reader.stream();
        let position = self.skipped + stream.offset() as usize;
        let buffer = stream.fill_buf().map_err(unreadable)?;
        let start = usize::from(buffer.starts_with(b"\r\n"));
        let indent = buffer[start..]
            .iter()
            .take_while(|byte| matches!(byte, b' ' | b'\n' | b'\t'))
            .count();
        let Some((markup, length)) =
            plain_tag::read(&buffer[start + indent..], open, &mut self.tag)
        else {
            return Ok(None);
        };
        text(&buffer[start..][..indent])?;
        stream.consume(start + indent + length);
        if markup != Markup::End {
            self.offset = position + start + indent;
        }
        Ok(Some(markup))
    }

    /// The next tag of any kind, and all text before it.
    #[inline(never)]
    fn any_tag(&mut self, text: TextSink<'_>) -> Result<Markup> {
        loop {
            self.stream_text(text)?;
            let start = self.skipped + self.reader.buffer_position() as usize;
            let before = std::mem::replace(&mut self.offset, start);
            self.event.clear();
            match self
                .reader
                .read_event_into(&mut self.event)
                .map_err(malformed)?
            {
                Event::Start(start) => return fill(&mut self.tag, &start).map(|()| Markup::Start),
                Event::Empty(start) => return fill(&mut self.tag, &start).map(|()| Markup::Empty),
                Event::End(end) => {
                    let (found, open) = (end.name().0, self.open.last().map_or("", Name::as_str));
                    if found != open {
                        return Err(Diagnostic::error(format!(
                            "the XML is broken: </{found:.40}> does not close <{open:.40}>"
                        )));
                    }
                    self.offset = before;
                    return Ok(Markup::End);
                }
                Event::Text(piece) => text(piece.xml10_content().as_bytes())?,
                Event::CData(piece) => text(piece.xml10_content().as_bytes())?,
                Event::GeneralRef(entity) => give_entity(&entity, text)?,
                // The decoder can be changed only before it has gone past the file's first `>`.
                Event::Decl(declaration) if start == 0 && !declaration.contains('>') => {
                    if let Some(encoding) = declaration
                        .encoder()
                        .filter(|encoding| encoding.is_ascii_compatible())
                    {
                        self.reader.get_mut().set_encoding(encoding);
                    }
                }
                Event::Eof => {
                    return Err(Diagnostic::error(
                        "the file ends too early; it may be cut short",
                    ));
                }
                Event::Comment(_) => self.has_comments = true,
                Event::Decl(_) | Event::PI(_) | Event::DocType(_) => {}
            }
        }
    }

    /// Hands over text straight from the buffer, up to the next markup or entity.
    fn stream_text(&mut self, text: TextSink<'_>) -> Result<()> {
        let mut stream = self.reader.stream();
        loop {
            let buffer = stream.fill_buf().map_err(unreadable)?;
            let stop = memchr::memchr3(b'<', b'&', b'\r', buffer);
            let (length, is_return) = (
                stop.unwrap_or(buffer.len()),
                stop.is_some_and(|stop| buffer[stop] == b'\r'),
            );
            text(&buffer[..length])?;
            stream.consume(length + usize::from(is_return));
            if is_return {
                // XML reads every kind of line end as a line feed.
                if stream.fill_buf().map_err(unreadable)?.first() != Some(&b'\n') {
                    text(b"\n")?;
                }
            } else if stop.is_some() || length == 0 {
                return Ok(());
            }
        }
    }
}

impl<R: BufRead> Source for Xml<R> {
    fn advance(&mut self, text: TextSink<'_>) -> Result<bool> {
        if std::mem::take(&mut self.in_empty_element) {
            return Ok(false);
        }
        let markup = match self.plain_tag(text)? {
            Some(markup) => markup,
            None => self.any_tag(text)?,
        };
        match markup {
            Markup::Empty => self.in_empty_element = true,
            Markup::End => drop(self.open.pop()),
            // One level of a map's nesting is up to two elements; this bounds those that are skipped too.
            Markup::Start if self.open.len() as u64 > limits::NESTING.max * 4 => {
                limits::NESTING.check(self.open.len() as u64)?
            }
            Markup::Start => self.open.push(self.tag.name().into()),
        }
        Ok(markup != Markup::End)
    }

    fn tag(&self) -> &Tag {
        &self.tag
    }

    fn offset(&self) -> usize {
        self.offset
    }

    fn has_comments(&self) -> bool {
        self.has_comments
    }

    fn is_json(&self) -> bool {
        false
    }
}

fn fill(tag: &mut Tag, start: &BytesStart<'_>) -> Result<()> {
    tag.start(start.name().0);
    for (attribute, count) in start.attributes().with_checks(false).zip(1..) {
        let attribute = attribute.map_err(|error| malformed(error.into()))?;
        tag.push(
            attribute.key.0,
            &attribute
                .normalized_value(XmlVersion::Implicit1_0)
                .map_err(malformed)?,
        );
        PROPERTIES.check(count)?;
    }
    Ok(())
}

fn give_entity(entity: &BytesRef<'_>, text: TextSink<'_>) -> Result<()> {
    match (
        entity.resolve_char_ref().map_err(malformed)?,
        resolve_predefined_entity(entity),
    ) {
        (Some(character), _) => text(character.encode_utf8(&mut [0; 4]).as_bytes()),
        (_, Some(known)) => text(known.as_bytes()),
        _ => Err(Diagnostic::error(format!(
            "the XML has an unknown entity, '&{:.40};'",
            &**entity
        ))),
    }
}

#[cold]
fn malformed(error: quick_xml::Error) -> Diagnostic {
    match error {
        quick_xml::Error::Io(error) => {
            unreadable(std::io::Error::new(error.kind(), error.to_string()))
        }
        _ => Diagnostic::error(format!("the XML is broken: {:.200}", error.to_string())),
    }
}
