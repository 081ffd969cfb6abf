//! Names as people type them, cut into words that a table can match.

use heck::ToSnakeCase;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Words that say nothing of what a thing is.
const FILLERS: [&str; 14] = [
    "layer", "tile", "object", "obj", "group", "map", "is", "has", "the", "me", "capa", "calque",
    "ebene", "camada",
];
const LONGEST_NAME: usize = 80;
const LONGEST_PHRASE: usize = 3;

/// A name without case, accents, digits, plurals or fillers, split at punctuation and camel case.
#[derive(Debug)]
pub struct Words {
    /// All words run together, so that `One-way` and `oneways` are the same.
    whole: String,
    /// Each short run of words, in the same form.
    runs: Vec<String>,
}

impl Words {
    /// A name of which any part may match.
    pub fn of(name: &str) -> Self {
        Self::of_at_most(name, usize::MAX)
    }

    /// A name that matches only as a whole if it has more than `most` words, since it may be a sentence.
    pub fn of_at_most(name: &str, most: usize) -> Self {
        let letters = name
            .chars()
            .take(LONGEST_NAME)
            .nfd()
            .filter(|&c| !is_combining_mark(c) && c != '\'');
        let snake = letters
            .map(|c| if c.is_numeric() { ' ' } else { c })
            .collect::<String>()
            .to_snake_case();
        let is_telling =
            |word: &&str| !word.is_empty() && !FILLERS.contains(&singular(word).as_str());
        let words: Vec<&str> = snake
            .split('_')
            .map(without_layer)
            .filter(is_telling)
            .collect();
        let whole = singular(&words.concat());
        let runs = (1..=LONGEST_PHRASE)
            .flat_map(|length| words.windows(length))
            .map(|run| singular(&run.concat()));
        Self {
            runs: if words.len() > most {
                vec![whole.clone()]
            } else {
                runs.collect()
            },
            whole,
        }
    }
}

fn without_layer(word: &str) -> &str {
    word.strip_suffix("layer")
        .filter(|_| !word.ends_with("player"))
        .unwrap_or(word)
}

/// Not always a real word, but the same for a word and its plural.
fn singular(word: &str) -> String {
    if word.len() < 4 || word.ends_with("ss") {
        return word.to_owned();
    }
    match word.strip_suffix("ies") {
        Some(stem) => format!("{stem}y"),
        None if word.ends_with("xes") || word.ends_with("sses") => {
            word[..word.len() - 2].to_owned()
        }
        None => word.strip_suffix('s').unwrap_or(word).to_owned(),
    }
}

/// A list of phrases as the tables write them: `wall, collis*, =start point`.
///
/// A phrase matches whole words anywhere in a name. `*` lets its last word go on, and `=` asks for the entire name.
#[derive(Debug, Default)]
pub struct Phrases {
    anywhere: Vec<String>,
    beginnings: Vec<String>,
    entire: Vec<String>,
}

impl Phrases {
    /// Reads a table's list.
    pub fn new(list: &str) -> Self {
        let mut phrases = Self::default();
        for text in list.split(',').map(str::trim) {
            let letters: String = text
                .nfd()
                .filter(|&c| c.is_alphabetic() && !is_combining_mark(c))
                .collect();
            match (text.starts_with('='), text.ends_with('*')) {
                (true, _) => phrases.entire.push(singular(&letters)),
                (_, true) => phrases.beginnings.push(letters),
                _ => phrases.anywhere.push(singular(&letters)),
            }
        }
        phrases.anywhere.sort_unstable();
        phrases
    }

    /// Whether one of them is in `name`.
    pub fn found_in(&self, name: &Words) -> bool {
        let matches = |run: &String| {
            self.anywhere.binary_search(run).is_ok()
                || self.beginnings.iter().any(|start| run.starts_with(start))
        };
        self.entire.contains(&name.whole) || name.runs.iter().any(matches)
    }
}
