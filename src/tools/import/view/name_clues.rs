//! The clues to the view in a map's names.

use super::clue::ViewClue;
use crate::content::model::map::{Content, Map};
use crate::game::View;
use crate::tools::import::names::vocabulary::{self, NameSite, ViewVote};
use crate::tools::import::names::{NameWords, file_stem, picture_name};
use crate::tools::import::scan::MapScan;

/// How many names of art are looked up, and how many other names.
const MAX_NAMES: usize = 400;
/// A name with more words than this has to match as a whole.
const MAX_NAME_WORDS: usize = 6;
/// How much the best word for a view counts, and the second and the third best.
const WEIGHT_BY_RANK: [f32; 3] = [1.0, 0.4, 0.2];

/// The best few words for each view.
pub(crate) fn name_clues(scan: &MapScan<'_>) -> Vec<ViewClue> {
    let art = art_names(scan.map);
    let art = art.iter().map(|name| (name.as_str(), NameSite::ART));
    // `gravity = 0` is no sign of gravity.
    let properties = scan.map.properties.iter();
    let in_force = properties.filter(|(_, value)| value.as_bool() != Some(false));
    let keys = in_force.map(|(key, _)| (key, NameSite::FLAG));
    let seen = scan.seen_names.iter().map(|seen| (seen.name, seen.site));
    let other_names = keys.chain(seen).take(MAX_NAMES);

    let mut votes: Vec<(&str, ViewVote)> = Vec::new();
    for (name, site) in art.take(MAX_NAMES).chain(other_names) {
        let words = NameWords::with_word_limit(name, MAX_NAME_WORDS);
        if let Some(vote) = vocabulary::view_vote(&words, site, scan.is_foreign) {
            votes.push((name, vote));
        }
    }
    votes.sort_by(|(_, a), (_, b)| b.weight.total_cmp(&a.weight));
    votes.dedup_by(|(a, _), (b, _)| a.eq_ignore_ascii_case(b));

    let mut clues = Vec::new();
    // LDtk's rules often paint a wall behind a level that is seen from the side, which would pass for a floor.
    if scan.map.format == "LDtk" {
        clues.push(ViewClue::new(View::Side, 1.0, "what is usual in LDtk"));
    }
    for view in [View::Side, View::Top] {
        let for_view = votes.iter().filter(|(_, vote)| vote.view == view);
        for ((name, vote), factor) in for_view.zip(WEIGHT_BY_RANK) {
            let text = format!("the word '{name}'");
            clues.push(ViewClue::new(view, vote.weight * factor, text));
        }
    }
    clues
}

/// The names of the tilesets, of the pictures' files and of the map's own file.
fn art_names(map: &Map) -> Vec<String> {
    let mut names = Vec::new();
    for tileset in &map.tilesets {
        if let Some(name) = picture_name(tileset.image.as_ref()) {
            names.push(name);
        }
        names.push(tileset.name.to_string());
    }
    for layer in map.all_layers() {
        if let Content::Image(content) = &layer.content
            && let Some(name) = picture_name(content.image.as_ref())
        {
            names.push(name);
        }
    }
    names.push(file_stem(&map.path));
    names
}
