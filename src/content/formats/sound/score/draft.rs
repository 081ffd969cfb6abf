//! A score as it is written, read line by line.

use rustc_hash::FxHashMap;

use super::dynamics::Dynamics;
use super::phrase::{Phrase, StepCounter};
use super::settings;
use super::words::{WordReader, quoted, unknown};
use crate::base::limits::Limit;
use crate::base::{Diagnostic, Result};
use crate::content::model::sound::{KeySignature, ScorePart};

/// The words that [`ScoreDraft::read_line`] knows. No part may have one as its name.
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

/// A stretch of the song, such as a verse.
#[derive(Default)]
pub(super) struct ScoreSection {
    /// One for each part that plays in it.
    pub phrases: Vec<SectionPhrase>,
    pub dynamics: Dynamics,
}

/// Which phrase a part plays in a section.
#[derive(Clone, Copy)]
pub(super) struct SectionPhrase {
    /// An index into [`ScoreDraft::parts`].
    pub part: u8,
    /// An index into [`ScoreDraft::phrases`].
    pub phrase: usize,
    /// True if it came from another section, by `section NAME from OTHER`.
    is_inherited: bool,
}

/// A section's name in a `play` or `ending` line, which may come before the section itself.
pub(super) struct SectionReference<'a> {
    pub name: &'a str,
    pub line: usize,
}

/// A score before its sections are laid end to end.
pub(super) struct ScoreDraft<'a> {
    pub title: &'a str,
    pub tempo: f64,
    pub beats_per_bar: u32,
    pub key: Option<KeySignature>,
    /// The fraction of a beat that its first half takes.
    pub swing: f64,
    pub parts: Vec<ScorePart>,
    pub sections: Vec<ScoreSection>,
    pub phrases: Vec<Phrase>,
    pub play: Vec<SectionReference<'a>>,
    pub ending: Vec<SectionReference<'a>>,
    /// The index of each section, by its name in lower case.
    section_indices: FxHashMap<String, usize>,
    step_counter: StepCounter,
}

impl<'a> ScoreDraft<'a> {
    pub(super) fn new() -> Self {
        Self {
            title: "",
            tempo: 120.0,
            beats_per_bar: 4,
            key: None,
            swing: 0.5,
            parts: Vec::new(),
            sections: Vec::new(),
            phrases: Vec::new(),
            play: Vec::new(),
            ending: Vec::new(),
            section_indices: FxHashMap::default(),
            step_counter: StepCounter::default(),
        }
    }

    pub(super) fn read_line(&mut self, line: &'a str, number: usize) -> Result<()> {
        let mut words = WordReader::new(line);
        let Some(first) = words.next() else {
            return Ok(());
        };
        match first.trim_end_matches(':').to_ascii_lowercase().as_str() {
            "title" => self.title = words.take_rest(),
            "tempo" => self.tempo = words.number("tempo", 20.0..=400.0)?,
            "beats" => self.beats_per_bar = settings::beats(&mut words)?,
            "key" => self.key = Some(settings::key(&mut words)?),
            "swing" => self.swing = settings::swing(&mut words)?,
            "part" => self.add_part(settings::part(&mut words)?)?,
            "section" => self.add_section(&mut words)?,
            "play" => add_references(&mut self.play, &mut words, number)?,
            "ending" => add_references(&mut self.ending, &mut words, number)?,
            _ => self.add_bars(first, words.take_rest())?,
        }
        words.finish()
    }

    pub(super) fn section_index(&self, name: &str) -> Result<usize> {
        match self.section_indices.get(&name.to_lowercase()) {
            Some(&index) => Ok(index),
            None => {
                let known = self.section_indices.keys().map(String::as_str);
                Err(unknown("section", name, known))
            }
        }
    }

    fn part_index(&self, name: &str) -> Option<u8> {
        let is_named = |part: &ScorePart| part.name.eq_ignore_ascii_case(name);
        let index = self.parts.iter().position(is_named)?;
        Some(index as u8)
    }

    fn add_part(&mut self, part: ScorePart) -> Result<()> {
        PARTS.check(self.parts.len() as u64 + 1)?;
        let is_keyword = KEYWORDS.contains(&part.name.to_ascii_lowercase().as_str());
        if is_keyword || self.part_index(&part.name).is_some() {
            let name = quoted(&part.name);
            return Err(Diagnostic::error(format!("the name {name} is taken")));
        }
        self.parts.push(part);
        Ok(())
    }

    fn add_section(&mut self, words: &mut WordReader) -> Result<()> {
        SECTIONS.check(self.sections.len() as u64 + 1)?;
        let name = words.required("the section's name")?;
        let mut section = ScoreSection::default();
        if words.accept("from") {
            let base = self.section_index(words.required("the section to start from")?)?;
            for &phrase in &self.sections[base].phrases {
                section.phrases.push(SectionPhrase {
                    is_inherited: true,
                    ..phrase
                });
            }
        }
        if words.accept("volume") {
            section.dynamics = Dynamics::read(words)?;
        }
        let key = name.to_lowercase();
        if self.section_indices.contains_key(&key) {
            let name = quoted(name);
            return Err(Diagnostic::error(format!(
                "there are two sections named {name}"
            )));
        }
        self.section_indices.insert(key, self.sections.len());
        self.sections.push(section);
        Ok(())
    }

    fn add_bars(&mut self, part_name: &str, bars: &str) -> Result<()> {
        let Some(part) = self.part_index(part_name) else {
            let part_names = self.parts.iter().map(|part| part.name.as_str());
            return Err(unknown(
                "part or setting",
                part_name,
                part_names.chain(KEYWORDS),
            ));
        };
        let phrase = self.open_phrase(part);
        self.phrases[phrase].add_bars(bars, &mut self.step_counter)
    }

    /// The index of the phrase that `part` has in the latest section. A new one replaces any that was inherited.
    fn open_phrase(&mut self, part: u8) -> usize {
        if self.sections.is_empty() {
            // A short tune needs no `section` line.
            self.sections.push(ScoreSection::default());
        }
        let section = self.sections.last_mut().expect("there is a section");
        let is_own = |entry: &&SectionPhrase| entry.part == part && !entry.is_inherited;
        if let Some(entry) = section.phrases.iter().find(is_own) {
            return entry.phrase;
        }
        let phrase = self.phrases.len();
        self.phrases.push(Phrase::default());
        section.phrases.retain(|entry| entry.part != part);
        section.phrases.push(SectionPhrase {
            part,
            phrase,
            is_inherited: false,
        });
        phrase
    }
}

/// Adds the rest of a line, which is names with spaces or commas between them, to `references`.
fn add_references<'a>(
    references: &mut Vec<SectionReference<'a>>,
    words: &mut WordReader<'a>,
    line: usize,
) -> Result<()> {
    let count_before = references.len();
    for word in words {
        for name in word.split(',').filter(|name| !name.is_empty()) {
            PLAYED_SECTIONS.check(references.len() as u64 + 1)?;
            references.push(SectionReference { name, line });
        }
    }
    if references.len() == count_before {
        return Err(Diagnostic::error("the names of the sections are missing"));
    }
    Ok(())
}
