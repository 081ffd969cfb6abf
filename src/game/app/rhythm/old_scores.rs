//! Starts the searches that find the charts of scores saved by version 1.

use std::collections::BTreeMap;

use super::old_score_search::OldScoreSearch;
use super::saves::replay_file;
use crate::content::library::saves::SaveDir;
use crate::content::model::chart::ListedChart;
use crate::game::app::Services;

/// A search for all the scores that have no chart yet.
pub(crate) fn new_search(services: &Services) -> OldScoreSearch {
    let mut wanted = BTreeMap::new();
    for (hash, plays) in services.rhythm.scores.unclaimed() {
        let replay = plays.last().map(|play| replay_file(&play.replay));
        let replay_path = replay.and_then(|name| services.saves.path(SaveDir::Data, &name));
        wanted.insert(*hash, replay_path);
    }
    services.rhythm.old_score_findings.new_search(wanted)
}

/// Runs the slow part of `search` as a job.
pub(crate) fn finish_in_background(mut search: OldScoreSearch, services: &Services) {
    if search.is_done() {
        return;
    }
    let files = services.files.clone();
    services.jobs.start(move || {
        search.find_resynced_charts(&*files);
        Ok(())
    });
}

/// Runs a whole search among `charts`.
pub(crate) fn search_among(charts: &[ListedChart], services: &Services) {
    let mut search = new_search(services);
    search.add_charts(charts);
    finish_in_background(search, services);
}
