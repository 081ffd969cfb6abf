//! Phrases, and the steps that they are made of.

use crate::content::model::sound::Effect;
use crate::engine::actor::{Buttons, Command};
use crate::game::hero::ANIMATIONS;

const MAX_BEATS: usize = 16;
const MAX_PHRASES: usize = 32;
const SCALE: [Effect; 6] = [
    Effect::Do,
    Effect::Re,
    Effect::Mi,
    Effect::Sol,
    Effect::La,
    Effect::HighDo,
];
const ICONS: [&str; 10] = [
    "key_0", "key_1", "key_2", "key_3", "key_4", "key_5", "key_6", "key_7", "key_8", "key_9",
];

/// What is pressed on one beat of a phrase.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum PhraseStep {
    Rest,
    /// A number key.
    Dance(u8),
    Jump,
    Punch,
    Dash,
}

/// One step for each beat. The first is not a rest.
pub(super) type PhraseSteps = Vec<PhraseStep>;

impl PhraseStep {
    fn parse(word: &str) -> Option<Self> {
        match word.to_lowercase().as_str() {
            "-" | "." => Some(Self::Rest),
            "jump" => Some(Self::Jump),
            "punch" => Some(Self::Punch),
            "dash" => Some(Self::Dash),
            digit if digit.len() == 1 => digit.parse().ok().map(Self::Dance),
            _ => None,
        }
    }

    /// The command that takes this step.
    pub(super) fn command(self) -> Command {
        let press = |button| Command::holding(button, Buttons::empty());
        match self {
            Self::Rest => Command::default(),
            Self::Dance(digit) => Command {
                digit: Some(digit),
                ..Command::default()
            },
            Self::Jump => press(Buttons::JUMP),
            Self::Punch => press(Buttons::ATTACK),
            Self::Dash => press(Buttons::DASH),
        }
    }

    /// Whether `command` takes this step and no other. The direction keys are ignored.
    pub(super) fn is_taken_by(self, command: Command) -> bool {
        let own = self.command();
        let pressed = command.pressed & (Buttons::JUMP | Buttons::ATTACK | Buttons::DASH);
        pressed == own.pressed && command.digit == own.digit
    }

    /// Its note.
    pub(super) fn sound(self) -> Option<Effect> {
        match self {
            Self::Rest => None,
            // The dances, from 4 on, go up the scale.
            Self::Dance(digit) => Some(SCALE[(usize::from(digit) + 2) % SCALE.len()]),
            Self::Jump => Some(Effect::HighDo),
            Self::Punch => Some(Effect::Do),
            Self::Dash => Some(Effect::Sol),
        }
    }

    /// Its clip in the sheet `phrase`.
    pub(super) fn icon(self) -> &'static str {
        match self {
            Self::Rest => "rest",
            Self::Dance(digit) => ICONS[usize::from(digit)],
            Self::Jump => "jump",
            Self::Punch => "punch",
            Self::Dash => "dash",
        }
    }

    /// The hero's clip that shows it.
    pub(super) fn hero_clip(self) -> &'static str {
        match self {
            Self::Rest => "idle",
            Self::Dance(digit) => ANIMATIONS[usize::from(digit)],
            Self::Jump | Self::Punch | Self::Dash => self.icon(),
        }
    }
}

/// The phrases in `text`, which lines or semicolons divide, or why they cannot be read.
pub(super) fn parse_phrases(text: &str) -> Result<Vec<PhraseSteps>, String> {
    let mut phrases = Vec::new();
    for line in text.split(['\n', '\r', ';']) {
        if !line.trim().is_empty() {
            phrases.push(parse_phrase(line)?);
        }
    }
    if phrases.is_empty() || phrases.len() > MAX_PHRASES {
        return Err(format!("there must be from 1 to {MAX_PHRASES} phrases"));
    }
    Ok(phrases)
}

fn parse_phrase(line: &str) -> Result<PhraseSteps, String> {
    let mut phrase = Vec::new();
    for word in line.replace(',', " ").split_whitespace() {
        let Some(step) = PhraseStep::parse(word) else {
            return Err(format!(
                "'{word}' is no step; write a digit, jump, punch, dash or -, with spaces between"
            ));
        };
        phrase.push(step);
    }
    if phrase.len() > MAX_BEATS {
        return Err(format!("a phrase may have at most {MAX_BEATS} beats"));
    }
    if phrase
        .first()
        .is_none_or(|first| *first == PhraseStep::Rest)
    {
        return Err("a phrase must not begin with a rest".to_owned());
    }
    Ok(phrase)
}
