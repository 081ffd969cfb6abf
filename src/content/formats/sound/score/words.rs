//! Lines and words of a score, and the messages about them.

use std::ops::RangeInclusive;

use crate::base::{Diagnostic, Result, nearest_word};

/// The lines of `text`, however they end.
pub(super) fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split('\r'))
}

/// A user's word for a message, cut short if it is long.
pub(super) fn quoted(word: &str) -> String {
    match word.char_indices().nth(40) {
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
    let mut known: Vec<&str> = known.into_iter().filter(|name| name.len() <= 64).collect();
    known.sort_unstable();
    let hint = match nearest_word(word, known.iter().copied()) {
        Some(near) => format!("; did you mean '{near}'?"),
        None if (1..=32).contains(&known.len()) => format!("; there are {}", known.join(", ")),
        None => String::new(),
    };
    Diagnostic::error(format!("there is no {what} {}{hint}", quoted(word)))
}

/// What is left of one line.
pub(super) struct Words<'a>(&'a str);

impl<'a> Words<'a> {
    /// The line up to its comment. A `#` inside a word is a sharp.
    pub(super) fn of(line: &'a str) -> Self {
        let starts_word = |at: &usize| {
            line[..*at]
                .chars()
                .next_back()
                .is_none_or(char::is_whitespace)
        };
        let comment = line.match_indices('#').map(|(at, _)| at).find(starts_word);
        Self(&line[..comment.unwrap_or(line.len())])
    }

    pub(super) fn take_rest(&mut self) -> &'a str {
        std::mem::take(&mut self.0).trim()
    }

    pub(super) fn expect(&mut self, what: &str) -> Result<&'a str> {
        self.next()
            .ok_or_else(|| Diagnostic::error(format!("{what} is missing")))
    }

    /// Takes the next word if it is `word`.
    pub(super) fn skip_word(&mut self, word: &str) -> bool {
        let mut ahead = Self(self.0);
        let found = ahead
            .next()
            .is_some_and(|next| next.eq_ignore_ascii_case(word));
        if found {
            *self = ahead;
        }
        found
    }

    /// The value whose name is the next word.
    pub(super) fn one_of<T: Copy>(&mut self, what: &str, named: &[(&str, T)]) -> Result<T> {
        let word = self.expect(&format!("the {what}"))?;
        let found = named
            .iter()
            .find(|(name, _)| name.eq_ignore_ascii_case(word));
        found
            .map(|&(_, value)| value)
            .ok_or_else(|| unknown(what, word, named.iter().map(|&(name, _)| name)))
    }

    pub(super) fn number(&mut self, what: &str, range: RangeInclusive<f64>) -> Result<f64> {
        number(
            self.expect(&format!("the number after '{what}'"))?,
            what,
            range,
        )
    }

    pub(super) fn finish(mut self) -> Result<()> {
        self.next().map_or(Ok(()), |word| {
            Err(Diagnostic::error(format!(
                "{} is one word too many",
                quoted(word)
            )))
        })
    }
}

impl<'a> Iterator for Words<'a> {
    type Item = &'a str;

    /// A word also ends at `|`, so `tune|c4` needs no space.
    fn next(&mut self) -> Option<&'a str> {
        let text = self.0.trim_start();
        let mut later = text.char_indices().skip(1);
        let end = later
            .find(|&(_, c)| c.is_whitespace() || c == '|')
            .map_or(text.len(), |(at, _)| at);
        let (word, rest) = text.split_at(end);
        self.0 = rest;
        (!word.is_empty()).then_some(word)
    }
}

/// A number with a decimal point or comma.
pub(super) fn number(word: &str, what: &str, range: RangeInclusive<f64>) -> Result<f64> {
    word.replace(',', ".")
        .parse()
        .ok()
        .filter(|number| range.contains(number))
        .ok_or_else(|| {
            let (least, most) = range.into_inner();
            Diagnostic::error(format!(
                "{what} must be a number from {least} to {most}, not {}",
                quoted(word)
            ))
        })
}
