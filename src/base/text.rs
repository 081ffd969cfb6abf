//! Helpers for what users type: escaping it, matching its words, and suggestions for misspelt ones.

use std::fmt::{self, Write};

/// Only this much of a word is compared, since the cost of comparing grows with its length.
const MAX_COMPARED_CHARS: usize = 64;
/// On a scale from 0, for nothing in common, to 1, for the same word.
const MIN_SIMILARITY: f64 = 0.5;

/// Whether `text` is one of `words`, in any letter case.
pub(crate) fn is_one_of(text: &str, words: &[&str]) -> bool {
    words.iter().any(|word| word.eq_ignore_ascii_case(text))
}

/// Displays text with its control codes escaped, so that a file cannot send commands to a terminal.
pub(crate) fn printable(text: &str) -> impl fmt::Display {
    Printable(text)
}

struct Printable<'a>(&'a str);

impl fmt::Display for Printable<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for character in self.0.chars() {
            if character.is_control() {
                write!(f, "{}", character.escape_default())?;
            } else {
                f.write_char(character)?;
            }
        }
        Ok(())
    }
}

/// The known word that `typed` is most likely a misspelling of, if any is close. Letter case is ignored.
pub(crate) fn nearest_word<'a>(
    typed: &str,
    known: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    let typed = compared_part(typed);
    let mut nearest = None;
    let mut best_similarity = MIN_SIMILARITY;
    for word in known {
        let similarity = strsim::normalized_damerau_levenshtein(&typed, &compared_part(word));
        if similarity >= best_similarity {
            nearest = Some(word);
            best_similarity = similarity;
        }
    }
    nearest
}

fn compared_part(word: &str) -> String {
    let characters = word.chars().take(MAX_COMPARED_CHARS);
    characters.flat_map(char::to_lowercase).collect()
}

/// `; did you mean 'coin'?` to end a message with, or nothing if no known word is close to `typed`.
pub(crate) fn did_you_mean<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    match nearest_word(typed, known) {
        Some(word) => format!("; did you mean '{word}'?"),
        None => String::new(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn suggests_only_close_words() {
        assert_eq!(nearest_word("Cion", ["goal", "coin"]), Some("coin"));
        assert_eq!(nearest_word("tree", ["goal", "coin"]), None);
    }
}
