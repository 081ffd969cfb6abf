//! The flags that `--flags` or an input file gives to a level.

use std::fmt;
use std::str::FromStr;

use super::counts::Flags;
use super::settings::parse_flags;

const ALL: &str = "all";

/// What a level starts with, beyond what the story grants before it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GivenFlags {
    /// Everything that the story's stops grant.
    All,
    /// These flags. A voice among them brings all that its stop grants.
    Listed(Flags),
}

impl FromStr for GivenFlags {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if text.trim().eq_ignore_ascii_case(ALL) {
            return Ok(Self::All);
        }
        parse_flags(text).map(Self::Listed)
    }
}

impl fmt::Display for GivenFlags {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self::Listed(flags) = self else {
            return f.write_str(ALL);
        };
        let mut settings = Vec::new();
        for (name, count) in flags.iter() {
            settings.push(match count {
                1 => name.to_owned(),
                _ => format!("{name} + {count}"),
            });
        }
        f.write_str(&settings.join(", "))
    }
}
