//! Finds the map that a text names, however the two are spelt.

use std::path::{Path, PathBuf};

use path_clean::PathClean;
use rustc_hash::FxHashMap;

use crate::content::formats::{Files, extension};
use crate::tools::import::names::{file_stem, is_number, split_words};

/// Words that a map's name has in some places and not in others.
const OPTIONAL_WORDS: [&str; 3] = ["map", "tilemap", "scene"];
/// A text with more words is a sentence.
const MAX_WORDS: usize = 6;

/// The maps in one folder, by name.
pub(crate) struct MapNames {
    /// In natural order.
    paths: Vec<PathBuf>,
    by_key: FxHashMap<String, usize>,
    /// The maps whose names end in each word.
    by_last_word: FxHashMap<String, Vec<usize>>,
}

impl MapNames {
    /// The files in the folder of `map` that have its extension. It is one of them.
    pub(crate) fn new(files: &dyn Files, map: &Path) -> Self {
        let folder = map.parent().unwrap_or(Path::new(""));
        let own_extension = extension(map);
        let mut paths = files.list_files(folder);
        paths.retain(|path| extension(path) == own_extension);
        paths.sort_by(|a, b| natord::compare_ignore_case(&file_stem(a), &file_stem(b)));
        let mut by_key = FxHashMap::default();
        let mut by_last_word: FxHashMap<String, Vec<usize>> = FxHashMap::default();
        for (index, path) in paths.iter().enumerate() {
            let mut words = split_words(&file_stem(path));
            by_key.entry(key(&words)).or_insert(index);
            if let Some(last_word) = words.pop() {
                by_last_word.entry(last_word).or_default().push(index);
            }
        }
        Self {
            paths,
            by_key,
            by_last_word,
        }
    }

    /// Up to `count` other maps, those first that are nearest to `map` in the order of their names.
    pub(crate) fn nearest(&self, map: &Path, count: usize) -> Vec<PathBuf> {
        let paths = &self.paths;
        let own = paths
            .iter()
            .position(|path| path.file_name() == map.file_name());
        let mut indices: Vec<usize> = (0..paths.len()).filter(|&each| Some(each) != own).collect();
        indices.sort_by_key(|index| index.abs_diff(own.unwrap_or(0)));
        indices.truncate(count);
        indices
            .into_iter()
            .map(|index| paths[index].clone())
            .collect()
    }

    /// The map whose name is all of `words`.
    pub(crate) fn named(&self, words: &[String]) -> Option<&Path> {
        let index = *self.by_key.get(&key(words))?;
        Some(&self.paths[index])
    }

    /// The map with the longest name among `words`. A number alone is no name, and nor is a part of a numbered one,
    /// though `house1` may be `house`.
    pub(crate) fn named_within(&self, words: &[String]) -> Option<&Path> {
        if words.len() > MAX_WORDS {
            return None;
        }
        for length in (1..=words.len()).rev() {
            for (start, run) in words.windows(length).enumerate() {
                let is_cut_off = words
                    .get(start + length)
                    .is_some_and(|word| is_number(word) && word != "1");
                let is_a_name = run
                    .iter()
                    .any(|word| !is_number(word) && !is_optional(word));
                if is_a_name
                    && !is_cut_off
                    && let Some(path) = self.named(run)
                {
                    return Some(path);
                }
            }
        }
        None
    }

    /// The map with this number: in the series of `map` if that has one, or else the only one with it.
    pub(crate) fn numbered(&self, map: &Path, number: i64) -> Option<&Path> {
        let indices = self.by_last_word.get(&number.to_string())?;
        let mut paths = indices.iter().map(|&index| self.paths[index].as_path());
        paths.find(|path| indices.len() == 1 || are_in_one_series(map, path))
    }
}

/// Whether two names differ in their numbers alone, as `level1` and `level2` do.
pub(crate) fn are_in_one_series(first: &Path, second: &Path) -> bool {
    let pattern = |path: &Path| {
        let mut words = split_words(&file_stem(path));
        for word in words.iter_mut().filter(|word| is_number(word)) {
            word.clear();
        }
        words
    };
    key_of(first) != key_of(second) && pattern(first) == pattern(second)
}

/// Whether two paths are in one folder, and are spellings of one name.
pub(crate) fn is_same_map(first: &Path, second: &Path) -> bool {
    are_in_one_folder(first, second) && key_of(first) == key_of(second)
}

pub(crate) fn are_in_one_folder(first: &Path, second: &Path) -> bool {
    first.clean().parent() == second.clean().parent()
}

/// What is the same for every spelling of a map's name.
fn key_of(path: &Path) -> String {
    key(&split_words(&file_stem(path)))
}

fn key(words: &[String]) -> String {
    let mut needed: Vec<&str> = words.iter().map(String::as_str).collect();
    if !needed.iter().all(|word| is_optional(word)) {
        needed.retain(|word| !is_optional(word));
    }
    let mut key = String::new();
    for word in needed {
        // `1-11` and `11-1` are two maps.
        if is_number(word) {
            key.push('#');
        }
        key.push_str(word);
    }
    key
}

fn is_optional(word: &str) -> bool {
    OPTIONAL_WORDS.contains(&word)
}
