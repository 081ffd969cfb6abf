//! A condition on flags, such as `gems >= 3 and not alarm`.

use super::counts::{ENEMIES, Flags, missing};
use super::words::Tokens;

const MAX_DEPTH: u32 = 16;

/// The least and the most that a flag may count. In play the two are the same.
pub(crate) type FlagRange = (i32, i32);

/// Whether a condition holds. `check` reasons about many plays at once, so it also needs "maybe".
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Truth {
    No,
    Maybe,
    Yes,
}

/// A condition on flags.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Condition {
    /// The flag is in this range.
    Within(String, FlagRange),
    Not(Box<Self>),
    And(Vec<Self>),
    Or(Vec<Self>),
}

impl Condition {
    pub(crate) const ALWAYS: Self = Self::And(Vec::new());
    pub(crate) const NEVER: Self = Self::Or(Vec::new());

    /// Holds while the flag counts 1 or more.
    pub(crate) fn is_set(name: String) -> Self {
        Self::Within(name, (1, i32::MAX))
    }

    /// The condition in `text`, or why it is wrong.
    pub(crate) fn parse(text: &str) -> Result<Self, String> {
        let mut words = Tokens::new(text)?;
        let condition = parse_or(&mut words, 0)?;
        if !words.is_at_end() {
            return Err(words.expected("'and' or 'or'"));
        }
        Ok(condition)
    }

    /// Whether it holds, given the range of each flag.
    pub(crate) fn truth(&self, range_of: &impl Fn(&str) -> FlagRange) -> Truth {
        match self {
            Self::Within(name, wanted) => is_within(range_of(name), *wanted),
            Self::Not(inner) => match inner.truth(range_of) {
                Truth::No => Truth::Yes,
                Truth::Maybe => Truth::Maybe,
                Truth::Yes => Truth::No,
            },
            Self::And(parts) => {
                let truths = parts.iter().map(|part| part.truth(range_of));
                truths.min().unwrap_or(Truth::Yes)
            }
            Self::Or(parts) => {
                let truths = parts.iter().map(|part| part.truth(range_of));
                truths.max().unwrap_or(Truth::No)
            }
        }
    }

    /// Whether it holds for these counts.
    pub(crate) fn holds(&self, flags: &Flags) -> bool {
        let range_of = |name: &str| (flags.get(name), flags.get(name));
        self.truth(&range_of) == Truth::Yes
    }

    /// The flags that it reads.
    pub(crate) fn names(&self) -> Vec<&str> {
        match self {
            Self::Within(name, _) => vec![name],
            Self::Not(inner) => inner.names(),
            Self::And(parts) | Self::Or(parts) => parts.iter().flat_map(Self::names).collect(),
        }
    }
}

fn is_within((min, max): FlagRange, (wanted_min, wanted_max): FlagRange) -> Truth {
    if max < wanted_min || min > wanted_max {
        Truth::No
    } else if min >= wanted_min && max <= wanted_max {
        Truth::Yes
    } else {
        Truth::Maybe
    }
}

fn parse_or(words: &mut Tokens, depth: u32) -> Result<Condition, String> {
    let mut parts = vec![parse_and(words, depth)?];
    while words.take(&["or", "||"]) {
        parts.push(parse_and(words, depth)?);
    }
    Ok(Condition::Or(parts))
}

fn parse_and(words: &mut Tokens, depth: u32) -> Result<Condition, String> {
    let mut parts = vec![parse_term(words, depth)?];
    while words.take(&["and", "&&"]) {
        parts.push(parse_term(words, depth)?);
    }
    Ok(Condition::And(parts))
}

fn parse_term(words: &mut Tokens, depth: u32) -> Result<Condition, String> {
    if depth > MAX_DEPTH {
        return Err(format!("it is nested more than {MAX_DEPTH} deep"));
    }
    if words.take(&["not", "no", "!"]) {
        let inner = parse_term(words, depth + 1)?;
        return Ok(Condition::Not(Box::new(inner)));
    }
    if words.take(&["("]) {
        let inner = parse_or(words, depth + 1)?;
        if !words.take(&[")"]) {
            return Err(words.expected("')'"));
        }
        return Ok(inner);
    }
    if words.take(&["all"]) {
        let name = words.name()?;
        let still_to_do = if name == ENEMIES {
            name
        } else {
            missing(&name)
        };
        return Ok(Condition::Within(still_to_do, (0, 0)));
    }
    parse_comparison(words)
}

fn parse_comparison(words: &mut Tokens) -> Result<Condition, String> {
    let name = words.name()?;
    let range = if words.take(&[">="]) {
        (words.number()?, i32::MAX)
    } else if words.take(&[">"]) {
        (words.number()?.saturating_add(1), i32::MAX)
    } else if words.take(&["<="]) {
        (i32::MIN, words.number()?)
    } else if words.take(&["<"]) {
        (i32::MIN, words.number()?.saturating_sub(1))
    } else if words.take(&["=", "=="]) {
        let number = words.number()?;
        (number, number)
    } else if words.take(&["!="]) {
        let number = words.number()?;
        let equal = Condition::Within(name, (number, number));
        return Ok(Condition::Not(Box::new(equal)));
    } else {
        return Ok(Condition::is_set(name));
    };
    Ok(Condition::Within(name, range))
}
