//! Reads tokens on a second thread, and passes them on in batches.
//!
//! In a layer with many objects, finding the tags takes about as long as making objects of them. Doing both at once
//! is what keeps such a map twice as fast to load as with the `tiled` crate.

use std::borrow::Cow;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::{thread, vec};

use super::tokens::{XmlToken, XmlTokens};

const TOKENS_PER_BATCH: usize = 1024;
/// How many batches the thread may be ahead.
const MAX_WAITING_BATCHES: usize = 4;
/// The elements in an object layer whose white space is content.
const TEXT_ELEMENTS: [&str; 3] = ["text", "property", "item"];

#[derive(Default)]
struct TokenBatch {
    tokens: Vec<XmlToken<'static>>,
    /// The text of its start tags.
    tag_text: String,
}

/// The tokens that the other thread has read.
pub(crate) struct ReadAhead {
    batches: Receiver<TokenBatch>,
    tokens: vec::IntoIter<XmlToken<'static>>,
}

impl ReadAhead {
    /// Runs `read` while another thread reads the rest of the current element from `tokens`.
    pub(crate) fn run<T>(tokens: &mut XmlTokens<'_>, read: impl FnOnce(Self) -> T) -> T {
        let (sender, batches) = sync_channel(MAX_WAITING_BATCHES);
        thread::scope(|scope| {
            scope.spawn(move || send_rest_of_element(tokens, &sender));
            let tokens = Vec::new().into_iter();
            read(Self { batches, tokens })
        })
    }

    /// The next token. A start tag's text is in `tag_text`, which is replaced with each batch.
    #[inline]
    pub(crate) fn next(&mut self, tag_text: &mut String) -> XmlToken<'static> {
        loop {
            if let Some(token) = self.tokens.next() {
                return token;
            }
            let batch = self
                .batches
                .recv()
                .expect("the last token is the element's end or an error");
            self.tokens = batch.tokens.into_iter();
            *tag_text = batch.tag_text;
        }
    }
}

fn send_rest_of_element(tokens: &mut XmlTokens<'_>, sender: &SyncSender<TokenBatch>) {
    let element_depth = tokens.depth();
    let mut buffer = Vec::new();
    let mut batch = TokenBatch::default();
    // The depth of the outermost open element whose white space is content.
    let mut text_depth = None;
    loop {
        tokens.drop_indentation(text_depth.is_none());
        let token = into_owned(tokens.next(&mut buffer, &mut batch.tag_text));
        match &token {
            XmlToken::Start(tag)
                if !tag.is_empty && TEXT_ELEMENTS.contains(&tag.name(&batch.tag_text)) =>
            {
                text_depth.get_or_insert(tokens.depth());
            }
            XmlToken::End if text_depth > Some(tokens.depth()) => text_depth = None,
            _ => {}
        }
        let is_last = tokens.depth() < element_depth || matches!(token, XmlToken::Error { .. });
        batch.tokens.push(token);
        if is_last || batch.tokens.len() == TOKENS_PER_BATCH {
            let next_batch = TokenBatch {
                tokens: Vec::with_capacity(TOKENS_PER_BATCH),
                tag_text: String::with_capacity(batch.tag_text.len()),
            };
            // Sending fails if the other thread has stopped at an error of its own.
            if sender.send(batch).is_err() || is_last {
                return;
            }
            batch = next_batch;
        }
    }
}

#[inline]
fn into_owned(token: XmlToken<'_>) -> XmlToken<'static> {
    match token {
        XmlToken::Start(tag) => XmlToken::Start(tag),
        XmlToken::End => XmlToken::End,
        XmlToken::Text(text) => XmlToken::Text(Cow::Owned(text.into_owned())),
        XmlToken::Comment => XmlToken::Comment,
        XmlToken::Error { error, offset } => XmlToken::Error { error, offset },
    }
}
