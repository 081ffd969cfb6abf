//! The kinds of line in a TJA file.

use crate::content::formats::chart::values::numbered_lines;

/// What the lines of notes in a chart mean.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum TjaForm {
    /// As in Taiko games: there is one lane, and a comma ends each measure.
    Plain,
    /// Each line is a measure, and commas separate its lanes.
    Lanes,
}

/// A line, trimmed and without its comment.
#[derive(Clone, Copy)]
pub(crate) struct TjaLine<'a> {
    /// From 1.
    pub number: usize,
    pub kind: TjaLineKind<'a>,
}

#[derive(Clone, Copy)]
pub(crate) enum TjaLineKind<'a> {
    /// Such as `BPM:120`.
    Header { key: &'a str, value: &'a str },
    /// Such as `#BPMCHANGE 180`.
    Command { name: &'a str, argument: &'a str },
    /// Anything else. It may be empty.
    Notes(&'a str),
}

impl TjaLine<'_> {
    /// Whether it is the command `wanted`, in any letter case.
    pub(crate) fn is_command(&self, wanted: &str) -> bool {
        match self.kind {
            TjaLineKind::Command { name, .. } => name.eq_ignore_ascii_case(wanted),
            _ => false,
        }
    }
}

/// The lines of a file, without those that are only a comment.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = TjaLine<'_>> {
    numbered_lines(text).filter_map(|(number, raw)| {
        let kind = parse(raw)?;
        Some(TjaLine { number, kind })
    })
}

fn parse(raw: &str) -> Option<TjaLineKind<'_>> {
    let text = match raw.split_once("//") {
        // An empty line can be a silent measure, but a line with only a comment cannot.
        Some((before, _)) if before.trim().is_empty() => return None,
        Some((before, _)) => before.trim(),
        None => raw.trim(),
    };
    if let Some(command) = text.strip_prefix('#') {
        let name_length = command.bytes().take_while(u8::is_ascii_alphabetic).count();
        let (name, rest) = command.split_at(name_length);
        let argument = rest.trim_start_matches(':').trim();
        return Some(TjaLineKind::Command { name, argument });
    }
    match text.split_once(':') {
        Some((key, value)) => Some(TjaLineKind::Header {
            key: key.trim(),
            value: value.trim(),
        }),
        None => Some(TjaLineKind::Notes(text)),
    }
}
