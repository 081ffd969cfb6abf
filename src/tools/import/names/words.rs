//! Cuts names, as people type them, into words that a table of phrases can match.

use heck::ToSnakeCase;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Words that say nothing of what a thing is.
const STOP_WORDS: [&str; 14] = [
    "layer", "tile", "object", "obj", "group", "map", "is", "has", "the", "me", "capa", "calque",
    "ebene", "camada",
];
/// Words that only say that a thing has a place. `start point` is a `start`.
const PLACE_WORDS: [&str; 17] = [
    "point", "pos", "position", "location", "loc", "spot", "place", "where", "marker", "zone",
    "area", "trigger", "entity", "level", "initial", "main", "rect",
];
const MAX_NAME_CHARS: usize = 120;
const MAX_PHRASE_WORDS: usize = 3;

/// A name without case, accents, digits, plurals or stop words, split at punctuation and camel case.
#[derive(Debug)]
pub(crate) struct NameWords {
    /// All words joined, so that `One-way` and `oneways` are the same.
    whole: String,
    /// The same without the [`PLACE_WORDS`].
    core: String,
    /// Each short run of words (each n-gram), joined in the same way.
    runs: Vec<String>,
}

impl NameWords {
    /// A name of which any part may match.
    pub(crate) fn new(name: &str) -> Self {
        Self::with_word_limit(name, usize::MAX)
    }

    /// A name of more than `max_words` words may be a sentence, so it matches only as a whole.
    pub(crate) fn with_word_limit(name: &str, max_words: usize) -> Self {
        let all_words = split_words(name);
        let words: Vec<&str> = all_words
            .iter()
            .map(|word| without_layer_suffix(word))
            .filter(|word| !is_number(word) && !STOP_WORDS.contains(&stem(word).as_str()))
            .collect();
        let whole = stem(&words.concat());
        let mut core_words = words.clone();
        core_words.retain(|word| !PLACE_WORDS.contains(&stem(word).as_str()));
        let core = stem(&core_words.concat());

        let mut runs = Vec::new();
        if words.len() > max_words {
            runs.push(whole.clone());
        } else {
            for length in 1..=MAX_PHRASE_WORDS {
                runs.extend(words.windows(length).map(|run| stem(&run.concat())));
            }
        }
        Self { whole, core, runs }
    }
}

/// The words and numbers of a name, in lower case and without accents, apostrophes or leading zeros: `GotoCave02` is
/// `goto`, `cave`, `2`.
pub(crate) fn split_words(name: &str) -> Vec<String> {
    let mut plain: String = name.chars().take(MAX_NAME_CHARS).nfd().collect();
    plain.retain(|character| !is_combining_mark(character) && character != '\'');
    let characters: Vec<char> = plain.to_snake_case().chars().collect();
    let mut words = Vec::new();
    for part in characters.split(|&character| character == '_') {
        for run in part.chunk_by(|a, b| a.is_numeric() == b.is_numeric()) {
            let word: String = run.iter().collect();
            match word.parse::<u64>() {
                Ok(number) => words.push(number.to_string()),
                Err(_) => words.push(word),
            }
        }
    }
    words
}

/// Whether a word has nothing but digits.
pub(crate) fn is_number(word: &str) -> bool {
    word.chars().all(char::is_numeric)
}

/// Single words. None ends in `s`, so that its plural matches too.
pub(crate) struct WordList(pub &'static [&'static str]);

impl WordList {
    pub(crate) fn has(&self, word: &str) -> bool {
        self.0.contains(&word.trim_end_matches('s'))
    }

    pub(crate) fn has_any(&self, words: &[String]) -> bool {
        words.iter().any(|word| self.has(word))
    }
}

/// `collisionlayer` becomes `collision`.
fn without_layer_suffix(word: &str) -> &str {
    if word.ends_with("player") {
        return word;
    }
    word.strip_suffix("layer").unwrap_or(word)
}

/// Not always a real word, but the same for a word and its plural.
fn stem(word: &str) -> String {
    if word.len() < 4 || word.ends_with("ss") {
        word.to_owned()
    } else if let Some(start) = word.strip_suffix("ies") {
        format!("{start}y")
    } else if word.ends_with("xes") || word.ends_with("sses") {
        word[..word.len() - 2].to_owned()
    } else {
        word.strip_suffix('s').unwrap_or(word).to_owned()
    }
}

/// A list of phrases, written as `wall, collis*, =start point`.
///
/// A phrase matches whole words anywhere in a name. With `*` its last word is a prefix, and with `=` it has to be the
/// entire name, but for words such as `point`.
#[derive(Debug, Default)]
pub(crate) struct PhraseList {
    /// Sorted.
    anywhere: Vec<String>,
    prefixes: Vec<String>,
    entire: Vec<String>,
}

impl PhraseList {
    pub(crate) fn parse(list: &str) -> Self {
        let mut phrases = Self::default();
        for phrase in list.split(',').map(str::trim) {
            let letters: String = phrase
                .nfd()
                .filter(|&character| character.is_alphabetic() && !is_combining_mark(character))
                .collect();
            if phrase.starts_with('=') {
                phrases.entire.push(stem(&letters));
            } else if phrase.ends_with('*') {
                phrases.prefixes.push(letters);
            } else {
                phrases.anywhere.push(stem(&letters));
            }
        }
        phrases.anywhere.sort_unstable();
        phrases
    }

    /// Whether one of the phrases is in `name`.
    pub(crate) fn matches(&self, name: &NameWords) -> bool {
        let matches_run = |run: &String| {
            self.anywhere.binary_search(run).is_ok()
                || self.prefixes.iter().any(|prefix| run.starts_with(prefix))
        };
        self.entire.contains(&name.whole)
            || self.entire.contains(&name.core)
            || name.runs.iter().any(matches_run)
    }
}
