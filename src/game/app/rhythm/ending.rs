//! What follows the last note of a song: saving the play, and making its results screen.

use super::mode::SongMode;
use super::saves;
use super::session::SongSession;
use crate::content::model::sound::Effect;
use crate::game::app::Services;
use crate::game::rhythm::suggested_correction;
use crate::game::ui::rhythm::lane_table::LaneTable;
use crate::game::ui::rhythm::results::{self, SongResultsScreen};

/// Saves the play if it was the player's own. Returns how it stands to the earlier ones at its rate, if there are any.
pub(super) fn save_play(session: &SongSession, services: &mut Services) -> Option<String> {
    if !session.mode.is_live() {
        return None;
    }
    let chart = session.loaded.fingerprint;
    let replay = session.replay();
    let record = saves::new_record(chart, &replay, session.attempt.judge.score_sheet());
    let standing = results::standing(&services.rhythm.scores, chart, &record);
    services
        .rhythm
        .add_play(&services.saves, chart, record, replay);
    standing
}

/// Ends the music with a jingle, and makes the results screen.
pub(super) fn open_results(
    session: &SongSession,
    standing: Option<String>,
    services: &mut Services,
) -> SongResultsScreen {
    let judge = &session.attempt.judge;
    let jingle = if judge.has_failed() {
        Effect::Die
    } else {
        Effect::Win
    };
    services.sound.stop_song();
    services.sound.play(jingle);

    let remark = match &session.mode {
        SongMode::Playback(playback) => playback.name.to_owned(),
        _ => standing.unwrap_or_default(),
    };
    let mut results = SongResultsScreen::new(judge, session.modifiers, remark);
    // Only where there is a left and a right does each key have notes of its own.
    if session.loaded.can_mirror() {
        let preferences = &services.rhythm.preferences;
        let lanes = judge.chart().lanes;
        let keyboard = preferences.lane_keys(lanes, false);
        let gamepad = preferences.lane_keys(lanes, true);
        results.lanes = Some(LaneTable::new(judge, keyboard, gamepad));
    }
    results.notice = session.mode.notice().map(str::to_owned);
    if session.mode.is_live() {
        results.correction = suggested_correction(judge);
    }
    results
}
