//! Splits a score into lines and words, and makes the errors about them.

use std::ops::RangeInclusive;

use crate::base::{Diagnostic, Result, did_you_mean};

/// A longer word is cut short in a message.
const MAX_QUOTED_CHARACTERS: usize = 40;
/// A longer name is never suggested.
const MAX_SUGGESTED_BYTES: usize = 64;
/// If there are more known names than this, a message does not list them.
const MAX_LISTED_NAMES: usize = 32;

/// The lines of `text`, however they end.
pub(super) fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split('\r'))
}

/// A user's word for a message, cut short if it is long.
pub(super) fn quoted(word: &str) -> String {
    match word.char_indices().nth(MAX_QUOTED_CHARACTERS) {
        Some((end, _)) => format!("'{}...'", &word[..end]),
        None => format!("'{word}'"),
    }
}

/// The error for a `word` that is none of the `known` ones.
pub(super) fn unknown<'a>(
    what: &str,
    word: &str,
    known: impl IntoIterator<Item = &'a str>,
) -> Diagnostic {
    let mut known: Vec<&str> = known.into_iter().collect();
    known.retain(|name| name.len() <= MAX_SUGGESTED_BYTES);
    known.sort_unstable();
    let mut hint = did_you_mean(word, known.iter().copied());
    if hint.is_empty() && (1..=MAX_LISTED_NAMES).contains(&known.len()) {
        hint = format!("; there are {}", known.join(", "));
    }
    Diagnostic::error(format!("there is no {what} {}{hint}", quoted(word)))
}

/// Reads the words of one line.
#[derive(Clone)]
pub(super) struct WordReader<'a> {
    rest: &'a str,
}

impl<'a> WordReader<'a> {
    pub(super) fn new(line: &'a str) -> Self {
        Self {
            rest: without_comment(line),
        }
    }

    /// Takes all that is left of the line.
    pub(super) fn take_rest(&mut self) -> &'a str {
        let rest = self.rest.trim();
        self.rest = "";
        rest
    }

    /// Takes the next word. If there is none, the error says that `what` is missing.
    pub(super) fn required(&mut self, what: &str) -> Result<&'a str> {
        self.next()
            .ok_or_else(|| Diagnostic::error(format!("{what} is missing")))
    }

    /// Takes the next word if it is `word`, and returns whether it was.
    pub(super) fn accept(&mut self, word: &str) -> bool {
        let mut ahead = self.clone();
        let next = ahead.next().unwrap_or_default();
        let is_match = next.eq_ignore_ascii_case(word);
        if is_match {
            *self = ahead;
        }
        is_match
    }

    /// Takes the next word, and returns the value of that name.
    pub(super) fn one_of<T: Copy>(&mut self, what: &str, named: &[(&str, T)]) -> Result<T> {
        let word = self.required(&format!("the {what}"))?;
        for &(name, value) in named {
            if name.eq_ignore_ascii_case(word) {
                return Ok(value);
            }
        }
        Err(unknown(what, word, named.iter().map(|&(name, _)| name)))
    }

    /// Takes the number that follows the keyword `what`.
    pub(super) fn number(&mut self, what: &str, range: RangeInclusive<f64>) -> Result<f64> {
        let word = self.required(&format!("the number after '{what}'"))?;
        parse_number(word, what, range)
    }

    /// Checks that no word is left.
    pub(super) fn finish(mut self) -> Result<()> {
        match self.next() {
            Some(word) => Err(Diagnostic::error(format!(
                "{} is one word too many",
                quoted(word)
            ))),
            None => Ok(()),
        }
    }
}

impl<'a> Iterator for WordReader<'a> {
    type Item = &'a str;

    /// A word also ends before a `|`, so `tune|c4` needs no space.
    fn next(&mut self) -> Option<&'a str> {
        let text = self.rest.trim_start();
        let first_length = text.chars().next()?.len_utf8();
        let end = match text[first_length..].find(|c: char| c.is_whitespace() || c == '|') {
            Some(offset) => first_length + offset,
            None => text.len(),
        };
        self.rest = &text[end..];
        Some(&text[..end])
    }
}

/// A `#` starts a comment only at the start of a word. Inside one it is a sharp.
fn without_comment(line: &str) -> &str {
    for (index, _) in line.match_indices('#') {
        let before = &line[..index];
        if before.is_empty() || before.ends_with(char::is_whitespace) {
            return before;
        }
    }
    line
}

/// A number with a decimal point or comma.
pub(super) fn parse_number(word: &str, what: &str, range: RangeInclusive<f64>) -> Result<f64> {
    if let Ok(number) = word.replace(',', ".").parse()
        && range.contains(&number)
    {
        return Ok(number);
    }
    let (min, max) = range.into_inner();
    Err(Diagnostic::error(format!(
        "{what} must be a number from {min} to {max}, not {}",
        quoted(word)
    )))
}
