//! The tables and values of `game.toml`. Each knows its place in the file, so that an error can name the line.

use std::fmt::Display;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::base::limits::Limit;
use crate::base::{Diagnostic, Place, Result, Vec2, did_you_mean, vec2};
use crate::content::model::flags::{Condition, Flags, parse_flags};

/// The whole file, or one table in it.
#[derive(Clone, Copy)]
pub(super) struct GameTable<'a> {
    table: &'a DeTable<'a>,
    /// The text of the whole file.
    source: &'a str,
}

impl<'a> GameTable<'a> {
    pub(super) fn new(table: &'a DeTable<'a>, source: &'a str) -> Self {
        Self { table, source }
    }

    /// Refuses a key that is not `known`. `outer_keys` are those that belong at the top of the file.
    pub(super) fn check_keys(self, known: &[&str], outer_keys: &[&str]) -> Result<()> {
        for key in self.table.keys() {
            let name: &str = key.get_ref();
            if known.contains(&name) {
                continue;
            }
            let mut advice = did_you_mean(name, known.iter().copied());
            if outer_keys.contains(&name) {
                advice = "; move it above the first line in square brackets".to_owned();
            } else if advice.is_empty() {
                advice = format!("; the keys are {}", known.join(", "));
            }
            let place = Place::from_offset(self.source.as_bytes(), key.span().start);
            return Err(Diagnostic::error(format!("unknown key '{name}'{advice}")).at(place));
        }
        Ok(())
    }

    pub(super) fn get(self, key: &'static str) -> Option<GameEntry<'a>> {
        Some(GameEntry {
            key,
            value: self.table.get(key)?,
            source: self.source,
        })
    }

    /// The [items](GameEntry::items) of a key; none if it is not set.
    pub(super) fn items(self, key: &'static str) -> Vec<GameEntry<'a>> {
        self.get(key).map(GameEntry::items).unwrap_or_default()
    }

    /// [`Self::items`], unless there are too many.
    pub(super) fn limited_items(
        self,
        key: &'static str,
        limit: Limit,
    ) -> Result<Vec<GameEntry<'a>>> {
        let items = self.items(key);
        if let Some(first_extra) = items.get(limit.max as usize) {
            let checked = limit.check(items.len() as u64);
            checked.map_err(|error| error.at(first_extra.place()))?;
        }
        Ok(items)
    }

    /// The text of a key, with its lines ending in LF.
    pub(super) fn text_or(self, key: &'static str, default: &str) -> Result<String> {
        match self.get(key) {
            Some(entry) => Ok(entry.text()?.trim().replace("\r\n", "\n")),
            None => Ok(default.to_owned()),
        }
    }
}

/// The value of a key, or one item of its list.
#[derive(Clone, Copy)]
pub(super) struct GameEntry<'a> {
    key: &'static str,
    value: &'a Spanned<DeValue<'a>>,
    source: &'a str,
}

impl<'a> GameEntry<'a> {
    pub(super) fn place(self) -> Place {
        Place::from_offset(self.source.as_bytes(), self.value.span().start)
    }

    pub(super) fn error(self, message: impl Display) -> Diagnostic {
        Diagnostic::error(message).at(self.place())
    }

    fn expected(self, what: &str) -> Diagnostic {
        self.error(format_args!("'{}' has to be {what}", self.key))
    }

    /// The items of a list. Any other value counts as a list of one.
    pub(super) fn items(self) -> Vec<Self> {
        match self.value.get_ref().as_array() {
            Some(items) => items.iter().map(|value| Self { value, ..self }).collect(),
            None => vec![self],
        }
    }

    pub(super) fn table(self) -> Option<GameTable<'a>> {
        let table = self.value.get_ref().as_table()?;
        Some(GameTable::new(table, self.source))
    }

    pub(super) fn flag(self) -> Option<bool> {
        self.value.get_ref().as_bool()
    }

    pub(super) fn switch(self) -> Result<bool> {
        self.flag().ok_or_else(|| self.expected("true or false"))
    }

    pub(super) fn count(self) -> Result<u32> {
        let count = self.integer().and_then(|number| number.try_into().ok());
        count.ok_or_else(|| self.expected("a whole number, 0 or more"))
    }

    /// Flags as a level's `sets` property writes them, or a list of those.
    pub(super) fn flags(self) -> Result<Flags> {
        let mut flags = Flags::default();
        for item in self.items() {
            let parsed = parse_flags(item.text()?);
            flags.add_all(&parsed.map_err(|why| item.unreadable(&why))?);
        }
        Ok(flags)
    }

    pub(super) fn condition(self) -> Result<Condition> {
        Condition::parse(self.text()?).map_err(|why| self.unreadable(&why))
    }

    fn unreadable(self, why: &str) -> Diagnostic {
        self.error(format_args!("'{}' cannot be read: {why}", self.key))
    }

    pub(super) fn text(self) -> Result<&'a str> {
        let text = self.value.get_ref().as_str();
        text.ok_or_else(|| self.expected("text in quotes"))
    }

    pub(super) fn file_name(self) -> Result<&'a str> {
        let name = self.value.get_ref().as_str().unwrap_or_default();
        if name.trim().is_empty() {
            return Err(self.expected("a file's name in quotes"));
        }
        // TOML reads the `\t` of "maps\town.tmx" as a tab, which is never what was meant.
        if name.contains(char::is_control) {
            return Ok(self.source[self.value.span()].trim_matches('"'));
        }
        Ok(name.trim())
    }

    /// What the value stands for in `choices`, in any letter case.
    pub(super) fn choice<T: Copy>(self, choices: &[(&str, T)]) -> Result<T> {
        let word = self.text()?;
        let mut names = Vec::new();
        for (name, choice) in choices {
            if word.eq_ignore_ascii_case(name) {
                return Ok(*choice);
            }
            names.push(*name);
        }
        let list = names.join(", ");
        let advice = did_you_mean(word, names);
        Err(self.error(format_args!("'{word}' is not one of {list}{advice}")))
    }

    pub(super) fn point(self) -> Result<Vec2> {
        if let [x, y] = self.items()[..]
            && let Some(x) = x.coordinate()
            && let Some(y) = y.coordinate()
        {
            return Ok(vec2(x, y));
        }
        Err(self.expected("two whole numbers of pixels, such as [40, 120]"))
    }

    fn coordinate(self) -> Option<f32> {
        let number = i16::try_from(self.integer()?).ok()?;
        Some(number.into())
    }

    fn integer(self) -> Option<i64> {
        let integer = self.value.get_ref().as_integer()?;
        i64::from_str_radix(integer.as_str(), integer.radix()).ok()
    }
}
