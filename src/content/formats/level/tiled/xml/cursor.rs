//! A position among nested XML elements.

use std::borrow::Cow;

use quick_xml::XmlVersion;
use quick_xml::events::attributes::Attributes;

use super::read_ahead::ReadAhead;
use super::tokens::{StartTag, Utf8Stream, XmlToken, XmlTokens, broken_xml};
use crate::base::Result;
use crate::content::formats::level::tiled::document::attribute::Attribute;
use crate::content::formats::level::tiled::document::context::{FileContext, SetAttribute};
use crate::content::model::map::Name;

/// What comes next inside an element.
enum XmlStep<'b> {
    /// A child, which is now entered.
    Child,
    /// The element's end. It is now left.
    End,
    /// A piece of its text. That is empty for a comment.
    Text(Cow<'b, str>),
}

/// The text of an element, up to its first child or its end.
pub(crate) struct LeadingText<'b> {
    /// The text.
    pub text: Cow<'b, str>,
    /// Whether a child follows. If so it is now entered; if not, the element is left.
    pub has_child: bool,
}

/// Walks through the elements of a file.
pub(crate) struct XmlCursor<'a> {
    position: XmlPosition<'a>,
    /// Holds the token being read.
    buffer: Vec<u8>,
    /// Holds the first piece of an element's text. That can be a whole picture, which is then not copied.
    text_buffer: Vec<u8>,
}

impl<'a> XmlCursor<'a> {
    /// Starts before the root element. `skipped` bytes have already been taken from the stream.
    pub(crate) fn new(stream: Utf8Stream<'a>, skipped: usize) -> Self {
        Self::with_source(TokenSource::File(Box::new(XmlTokens::new(stream, skipped))))
    }

    fn with_source(source: TokenSource<'a>) -> Self {
        let position = XmlPosition {
            source,
            tag: StartTag::default(),
            tag_text: String::new(),
            in_empty_element: false,
        };
        Self {
            position,
            buffer: Vec::new(),
            text_buffer: Vec::new(),
        }
    }

    /// Runs `read` on the rest of the current object layer, while another thread reads its tokens ahead.
    pub(crate) fn read_ahead<T>(&mut self, read: impl FnOnce(&mut XmlCursor<'_>) -> T) -> T {
        let TokenSource::File(tokens) = &mut self.position.source else {
            return read(self);
        };
        ReadAhead::run(tokens, |ahead| {
            read(&mut XmlCursor::with_source(TokenSource::Thread(ahead)))
        })
    }

    /// The name of the element that has just been entered.
    #[inline]
    pub(crate) fn name(&self) -> &str {
        self.position.tag.name(&self.position.tag_text)
    }

    /// Hands each attribute of that element to `target`.
    #[inline]
    pub(crate) fn read_attributes(
        &self,
        target: &mut impl SetAttribute,
        file: &mut FileContext<'_, '_>,
    ) -> Result<()> {
        self.visit_attributes(|attribute| target.set(attribute, file))
    }

    /// The value of one attribute of that element; empty if it has none such.
    pub(crate) fn attribute(&self, key: &str) -> Result<Name> {
        let mut value = Name::default();
        self.visit_attributes(|attribute| {
            if attribute.key == key {
                value = attribute.value.into();
            }
            Ok(())
        })?;
        Ok(value)
    }

    /// Calls `visit` with each attribute of that element.
    #[inline]
    pub(crate) fn visit_attributes(
        &self,
        mut visit: impl FnMut(Attribute<'_>) -> Result<()>,
    ) -> Result<()> {
        let tag = &self.position.tag;
        let text = &self.position.tag_text[tag.text.clone()];
        // One look at the whole tag is quicker than one at each value.
        let needs_decoding = text
            .bytes()
            .fold(false, |found, byte| found | (byte == b'&') | (byte < b' '));
        for attribute in Attributes::new(text, tag.name_length).with_checks(false) {
            let attribute = attribute.map_err(|error| broken_xml(error.into()))?;
            let key = attribute.key.0;
            let value = if needs_decoding {
                attribute
                    .normalized_value(XmlVersion::Implicit1_0)
                    .map_err(broken_xml)?
            } else {
                attribute.value
            };
            visit(Attribute::new(key, &value))?;
        }
        Ok(())
    }

    /// Enters the current element's next child, passing any text. If there is none it leaves the element.
    #[inline]
    pub(crate) fn next_child(&mut self, file: &mut FileContext<'_, '_>) -> Result<bool> {
        self.position.drop_indentation(true);
        loop {
            match self.position.step(&mut self.buffer, file)? {
                XmlStep::Child => return Ok(true),
                XmlStep::End => return Ok(false),
                XmlStep::Text(_) => {}
            }
        }
    }

    /// Like [`Self::next_child`], but gives the text that it passes.
    pub(crate) fn leading_text(
        &mut self,
        file: &mut FileContext<'_, '_>,
    ) -> Result<LeadingText<'_>> {
        self.position.drop_indentation(false);
        let mut text = match self.position.step(&mut self.text_buffer, file)? {
            XmlStep::Text(first_piece) => first_piece,
            step => {
                let text = Cow::Borrowed("");
                let has_child = matches!(step, XmlStep::Child);
                return Ok(LeadingText { text, has_child });
            }
        };
        let has_child = loop {
            match self.position.step(&mut self.buffer, file)? {
                XmlStep::Child => break true,
                XmlStep::End => break false,
                XmlStep::Text(piece) => text.to_mut().push_str(&piece),
            }
        };
        Ok(LeadingText { text, has_child })
    }

    /// Like [`Self::leading_text`], but hands the text to `take` in pieces. Tells whether a child follows.
    pub(crate) fn stream_leading_text(
        &mut self,
        file: &mut FileContext<'_, '_>,
        mut take: impl FnMut(&[u8], &mut FileContext<'_, '_>) -> Result<()>,
    ) -> Result<bool> {
        if let TokenSource::File(tokens) = &mut self.position.source
            && !self.position.in_empty_element
        {
            tokens.stream_plain_text(file, &mut take)?;
        }
        let rest = self.leading_text(file)?;
        take(rest.text.as_bytes(), file)?;
        Ok(rest.has_child)
    }

    /// Leaves the current element, and gives all its text.
    pub(crate) fn text(&mut self, file: &mut FileContext<'_, '_>) -> Result<String> {
        let mut all = String::new();
        loop {
            let leading = self.leading_text(file)?;
            all.push_str(&leading.text);
            if !leading.has_child {
                return Ok(all);
            }
            self.skip(file)?;
        }
    }

    /// Leaves the current element.
    #[inline]
    pub(crate) fn skip(&mut self, file: &mut FileContext<'_, '_>) -> Result<()> {
        let mut open_elements = 1;
        while open_elements > 0 {
            if self.next_child(file)? {
                open_elements += 1;
            } else {
                open_elements -= 1;
            }
        }
        Ok(())
    }

    /// Leaves the current element, and notes that it is not understood.
    pub(crate) fn skip_unknown(&mut self, file: &mut FileContext<'_, '_>) -> Result<()> {
        file.note_unknown(self.name());
        self.skip(file)
    }
}

enum TokenSource<'a> {
    File(Box<XmlTokens<'a>>),
    Thread(ReadAhead),
}

/// A cursor without its buffers, so that it can move on while text is borrowed from one of them.
struct XmlPosition<'a> {
    source: TokenSource<'a>,
    /// The latest start tag.
    tag: StartTag,
    tag_text: String,
    /// Whether that tag was like `<a/>`, and has not been left yet.
    in_empty_element: bool,
}

impl XmlPosition<'_> {
    fn drop_indentation(&mut self, drop: bool) {
        if let TokenSource::File(tokens) = &mut self.source {
            tokens.drop_indentation(drop);
        }
    }

    #[inline]
    fn step<'b>(
        &mut self,
        buffer: &'b mut Vec<u8>,
        file: &mut FileContext<'_, '_>,
    ) -> Result<XmlStep<'b>> {
        if self.in_empty_element {
            self.in_empty_element = false;
            return Ok(XmlStep::End);
        }
        let token = match &mut self.source {
            TokenSource::File(tokens) => {
                self.tag_text.clear();
                tokens.next(buffer, &mut self.tag_text)
            }
            TokenSource::Thread(ahead) => ahead.next(&mut self.tag_text),
        };
        match token {
            XmlToken::Start(tag) => {
                file.offset = tag.offset;
                self.in_empty_element = tag.is_empty;
                self.tag = tag;
                Ok(XmlStep::Child)
            }
            XmlToken::End => Ok(XmlStep::End),
            XmlToken::Text(text) => Ok(XmlStep::Text(text)),
            XmlToken::Comment => {
                file.has_comments = true;
                Ok(XmlStep::Text(Cow::Borrowed("")))
            }
            XmlToken::Error { error, offset } => {
                file.offset = offset;
                Err(*error)
            }
        }
    }
}
