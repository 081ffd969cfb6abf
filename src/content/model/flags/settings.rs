//! Reads the `sets` property, such as `bridge, score + 10`.

use super::counts::{COINS, Flags, is_own_counter, is_private};
use super::words::Tokens;

/// What an object adds to one flag while it is on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FlagSetting {
    pub name: String,
    pub amount: i32,
}

impl FlagSetting {
    /// Adds 1 to the flag.
    pub(crate) fn raising(name: String) -> Self {
        Self { name, amount: 1 }
    }
}

/// The settings in `text`, or why it is wrong.
pub(crate) fn parse_settings(text: &str) -> Result<Vec<FlagSetting>, String> {
    let mut words = Tokens::new(text)?;
    let mut settings = Vec::new();
    while !words.is_at_end() {
        let name = words.name()?;
        // Taking coins away is how something is bought.
        if is_private(&name) || (is_own_counter(&name) && name != COINS) {
            return Err(format!("the game itself counts '{name}'"));
        }
        let amount = if words.take(&["+"]) {
            words.number()?
        } else if words.take(&["-"]) {
            -words.number()?
        } else {
            1
        };
        settings.push(FlagSetting { name, amount });
        if !words.take(&[",", ";"]) && !words.is_at_end() {
            return Err(words.expected("a comma, '+' or '-' after a name"));
        }
    }
    Ok(settings)
}

/// What the settings in `text` add up to, or why it is wrong.
pub(crate) fn parse_flags(text: &str) -> Result<Flags, String> {
    let mut flags = Flags::default();
    for setting in parse_settings(text)? {
        flags.add(&setting.name, setting.amount);
    }
    Ok(flags)
}
