//! What follows the last note of a song: saving the play, and making its results screen.

use super::mode::SongMode;
use super::saves;
use super::session::SongSession;
use crate::content::model::sound::Effect;
use crate::game::app::Services;
use crate::game::rhythm::suggested_correction;
use crate::game::ui::rhythm::results::SongResultsScreen;

/// Saves the play if it was the player's own. Returns whether it is a new best.
pub(super) fn save_play(session: &SongSession, services: &mut Services) -> bool {
    if !session.mode.is_live() {
        return false;
    }
    let chart = session.loaded.fingerprint;
    let replay = session.replay();
    let record = saves::new_record(chart, &replay, session.attempt.judge.score_sheet());
    let is_new_best = services.rhythm.scores.is_new_best(chart, &record);
    services
        .rhythm
        .add_play(&services.saves, chart, record, replay);
    is_new_best
}

/// Ends the music with a jingle, and makes the results screen.
pub(super) fn open_results(
    session: &SongSession,
    is_new_best: bool,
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
        SongMode::Playback(playback) => playback.name,
        _ if is_new_best => "New best!",
        _ => "",
    };
    let mut results = SongResultsScreen::new(judge, remark);
    results.notice = session.mode.notice().map(str::to_owned);
    if session.mode.is_live() {
        results.correction = suggested_correction(judge);
    }
    results
}
