//! The `.score` text format: settings, parts, sections of bars, and the order to play them in.

mod arrange;
mod bars;
mod settings;
mod words;

use rustc_hash::FxHashMap;

use self::bars::Line;
use self::words::{Words, unknown};
use crate::base::limits::{self, Limit};
use crate::base::{Diagnostic, Result};
use crate::content::formats::text;
use crate::content::model::sound::{Key, Part, Score};

const KEYWORDS: [&str; 9] = [
    "title", "tempo", "beats", "key", "swing", "part", "section", "play", "ending",
];
const PARTS: Limit = Limit {
    max: 64,
    what: "parts",
};
const SECTIONS: Limit = Limit {
    max: 4096,
    what: "sections",
};
const PLAYED_SECTIONS: Limit = Limit {
    max: 100_000,
    what: "sections to play",
};

/// A stretch of the song.
#[derive(Default)]
struct Section {
    /// For each part that plays in it, its place in [`Draft::lines`].
    lines: Vec<(u8, usize)>,
    /// The lines from here on are its own; earlier ones came from another section.
    first_own_line: usize,
}

/// A section's name where it is asked for, which may be before it is written.
struct Cue<'a> {
    name: &'a str,
    line: usize,
}

/// A score as it is written, before its sections are laid end to end.
struct Draft<'a> {
    title: &'a str,
    tempo: f64,
    beats: u32,
    key: Option<Key>,
    /// The share of a beat that its first half takes.
    swing: f64,
    parts: Vec<Part>,
    sections: Vec<Section>,
    section_names: FxHashMap<String, usize>,
    lines: Vec<Line>,
    play: Vec<Cue<'a>>,
    ending: Vec<Cue<'a>>,
    /// Notes and bars so far, for the limit.
    written: u64,
}

pub(super) fn parse(bytes: &[u8]) -> Result<Score> {
    let text = text::unicode(bytes);
    let mut draft = Draft::new();
    for (index, line) in words::lines(&text).enumerate() {
        draft
            .read_line(line, index + 1)
            .map_err(|diagnostic| diagnostic.at_line(index + 1))?;
    }
    arrange::arrange(draft)
}

impl<'a> Draft<'a> {
    fn new() -> Self {
        Self {
            title: "",
            tempo: 120.0,
            beats: 4,
            key: None,
            swing: 0.5,
            parts: Vec::new(),
            sections: Vec::new(),
            section_names: FxHashMap::default(),
            lines: Vec::new(),
            play: Vec::new(),
            ending: Vec::new(),
            written: 0,
        }
    }

    fn read_line(&mut self, line: &'a str, number: usize) -> Result<()> {
        let mut words = Words::of(line);
        let Some(first) = words.next() else {
            return Ok(());
        };
        match KEYWORDS
            .into_iter()
            .find(|keyword| keyword.eq_ignore_ascii_case(first.trim_end_matches(':')))
        {
            Some("title") => self.title = words.take_rest(),
            Some("tempo") => self.tempo = words.number("tempo", 20.0..=400.0)?,
            Some("beats") => self.beats = settings::beats(&mut words)?,
            Some("key") => self.key = Some(settings::key(&mut words)?),
            Some("swing") => self.swing = settings::swing(&mut words)?,
            Some("part") => self.add_part(settings::part(&mut words)?)?,
            Some("section") => self.add_section(&mut words)?,
            Some("play") => add_cues(&mut self.play, &mut words, number)?,
            Some(_) => add_cues(&mut self.ending, &mut words, number)?,
            None => self.add_bars(first, words.take_rest())?,
        }
        words.finish()
    }

    fn part_named(&self, name: &str) -> Option<u8> {
        self.parts
            .iter()
            .position(|part| part.name.eq_ignore_ascii_case(name))
            .map(|index| index as u8)
    }

    fn section_named(&self, name: &str) -> Result<usize> {
        let index = self.section_names.get(&name.to_lowercase()).copied();
        index.ok_or_else(|| {
            unknown(
                "section",
                name,
                self.section_names.keys().map(String::as_str),
            )
        })
    }

    fn add_part(&mut self, part: Part) -> Result<()> {
        PARTS.check(self.parts.len() as u64 + 1)?;
        let is_keyword = KEYWORDS
            .iter()
            .any(|keyword| keyword.eq_ignore_ascii_case(&part.name));
        if is_keyword || self.part_named(&part.name).is_some() {
            return Err(Diagnostic::error(format!(
                "the name {} is taken",
                words::quoted(&part.name)
            )));
        }
        self.parts.push(part);
        Ok(())
    }

    fn add_section(&mut self, words: &mut Words) -> Result<()> {
        SECTIONS.check(self.sections.len() as u64 + 1)?;
        let name = words.expect("the section's name")?;
        let lines = match words.skip_word("from") {
            true => self.sections
                [self.section_named(words.expect("the section to start from")?)?]
            .lines
            .clone(),
            false => Vec::new(),
        };
        if self
            .section_names
            .insert(name.to_lowercase(), self.sections.len())
            .is_some()
        {
            return Err(Diagnostic::error(format!(
                "there are two sections named {}",
                words::quoted(name)
            )));
        }
        self.sections.push(Section {
            lines,
            first_own_line: self.lines.len(),
        });
        Ok(())
    }

    fn add_bars(&mut self, part_name: &str, bars: &str) -> Result<()> {
        let known = self
            .parts
            .iter()
            .map(|part| part.name.as_str())
            .chain(KEYWORDS);
        let part = self
            .part_named(part_name)
            .ok_or_else(|| unknown("part or setting", part_name, known))?;
        if self.sections.is_empty() {
            // A short tune needs no `section` line.
            self.sections.push(Section::default());
        }
        let section = self.sections.last_mut().expect("there is a section");
        section
            .lines
            .retain(|&(owner, line)| owner != part || line >= section.first_own_line);
        let own = section
            .lines
            .iter()
            .find(|(owner, _)| *owner == part)
            .map(|&(_, line)| line);
        let line = own.unwrap_or_else(|| {
            section.lines.push((part, self.lines.len()));
            self.lines.push(Line::default());
            self.lines.len() - 1
        });
        self.lines[line].read(bars, &mut |count| {
            self.written += count as u64;
            limits::NOTES.check(self.written)
        })
    }
}

fn add_cues<'a>(cues: &mut Vec<Cue<'a>>, words: &mut Words<'a>, line: usize) -> Result<()> {
    let before = cues.len();
    for name in words
        .flat_map(|word| word.split(','))
        .filter(|name| !name.is_empty())
    {
        PLAYED_SECTIONS.check(cues.len() as u64 + 1)?;
        cues.push(Cue { name, line });
    }
    if cues.len() == before {
        Err(Diagnostic::error("the names of the sections are missing"))
    } else {
        Ok(())
    }
}
