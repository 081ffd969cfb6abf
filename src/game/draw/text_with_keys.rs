//! Text in which `{jump}` and the like become the player's keys.

use std::fmt;

use super::DrawOptions;
use crate::engine::input::{Action, Bindings};

const PLACEHOLDERS: [(&str, &[Action]); 9] = [
    (
        "{move}",
        &[Action::Up, Action::Left, Action::Down, Action::Right],
    ),
    ("{left}", &[Action::Left]),
    ("{right}", &[Action::Right]),
    ("{up}", &[Action::Up]),
    ("{down}", &[Action::Down]),
    ("{jump}", &[Action::Jump]),
    ("{attack}", &[Action::Attack]),
    ("{talk}", &[Action::Talk]),
    ("{dash}", &[Action::Dash]),
];

/// Text with the player's keys filled in as it is written, so that it needs no memory.
#[derive(Clone, Copy)]
pub(crate) struct TextWithKeys<'a> {
    pub text: &'a str,
    pub options: &'a DrawOptions<'a>,
}

impl TextWithKeys<'_> {
    /// Writes the first key of each action.
    fn write_keys(&self, actions: &[Action], f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let bindings = self.options.bindings.unwrap_or(Bindings::standard());
        let mut separator = "";
        for action in actions {
            let Some(key) = bindings.keys(*action).first() else {
                continue;
            };
            f.write_str(separator)?;
            match self.options.labels {
                Some(labels) => f.write_str(labels.label(*key))?,
                None => write!(f, "{key}")?,
            }
            // A no-break space keeps the keys on one line.
            separator = "\u{a0}";
        }
        Ok(())
    }
}

impl fmt::Display for TextWithKeys<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut rest = self.text;
        while let Some(brace) = rest.find('{') {
            f.write_str(&rest[..brace])?;
            rest = &rest[brace..];
            match PLACEHOLDERS.iter().find(|(word, _)| rest.starts_with(word)) {
                Some((word, actions)) => {
                    self.write_keys(actions, f)?;
                    rest = &rest[word.len()..];
                }
                None => {
                    f.write_str("{")?;
                    rest = &rest[1..];
                }
            }
        }
        f.write_str(rest)
    }
}
