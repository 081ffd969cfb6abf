//! Cuts a condition or a list of flags into words.

use unicode_normalization::UnicodeNormalization;

use super::counts::PRIVATE;

const MAX_LETTERS: usize = 1000;
const KEYWORDS: [&str; 5] = ["and", "or", "not", "no", "all"];
/// Signs of which two together are one word, such as `>=`.
const PAIRED_SIGNS: &str = "<>=!&|";

/// The words of a text in lower case, to take one by one. An error is a reason, in words for the designer.
pub(super) struct Tokens {
    /// The next one is last.
    words: Vec<String>,
}

impl Tokens {
    pub(super) fn new(text: &str) -> Result<Self, String> {
        if text.chars().count() > MAX_LETTERS {
            return Err(format!("it is longer than {MAX_LETTERS} letters"));
        }
        let mut words: Vec<String> = Vec::new();
        let mut before = ' ';
        // An accent may be saved as a character of its own.
        for character in text.to_lowercase().nfc() {
            match words.last_mut() {
                Some(word) if belong_together(before, character) => word.push(character),
                _ if character.is_whitespace() => {}
                _ => words.push(character.into()),
            }
            before = character;
        }
        words.reverse();
        Ok(Self { words })
    }

    pub(super) fn is_at_end(&self) -> bool {
        self.words.is_empty()
    }

    /// Takes the next word if it is one of `spellings`.
    pub(super) fn take(&mut self, spellings: &[&str]) -> bool {
        let is_wanted = |word: &mut String| spellings.contains(&word.as_str());
        self.words.pop_if(is_wanted).is_some()
    }

    /// Takes a flag's name.
    pub(super) fn name(&mut self) -> Result<String, String> {
        let name = self.words.pop_if(|word| is_name(word));
        name.ok_or_else(|| self.expected("a flag's name"))
    }

    /// Takes a whole number.
    pub(super) fn number(&mut self) -> Result<i32, String> {
        let sign = if self.take(&["-"]) { -1 } else { 1 };
        let Some(Ok(number)) = self.words.last().map(|word| word.parse::<i32>()) else {
            return Err(self.expected("a whole number"));
        };
        self.words.pop();
        Ok(sign * number)
    }

    /// The reason why the next word is wrong.
    pub(super) fn expected(&self, what: &str) -> String {
        match self.words.last() {
            Some(word) => format!("expected {what}, not '{word}'"),
            None => format!("expected {what} at the end"),
        }
    }
}

fn belong_together(first: char, second: char) -> bool {
    let is_in_name = (is_name_letter(first) || first == PRIVATE) && is_name_letter(second);
    is_in_name || (PAIRED_SIGNS.contains(first) && "=&|".contains(second))
}

fn is_name_letter(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

fn is_name(word: &str) -> bool {
    match word.strip_prefix(PRIVATE) {
        Some(id) => id.parse::<u32>().is_ok(),
        None => word.starts_with(char::is_alphabetic) && !KEYWORDS.contains(&word),
    }
}
