//! Reads the `.score` text format: settings, parts, sections of bars, and the order to play them in.

mod arrange;
mod draft;
mod dynamics;
mod phrase;
mod pitch;
mod settings;
mod steps;
mod words;

use self::draft::ScoreDraft;
use crate::base::Result;
use crate::content::formats::text;
use crate::content::model::sound::Score;

pub(super) fn parse(bytes: &[u8]) -> Result<Score> {
    let text = text::unicode(bytes);
    let mut draft = ScoreDraft::new();
    for (number, line) in (1..).zip(words::lines(&text)) {
        draft
            .read_line(line, number)
            .map_err(|error| error.at_line(number))?;
    }
    arrange::arrange(draft)
}
