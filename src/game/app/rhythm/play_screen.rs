//! Chooses what the screen says about a song that is being played, and draws it.

use std::fmt::Display;

use super::mode::SongMode;
use super::session::SongSession;
use crate::base::Micros;
use crate::content::model::chart::Preferences;
use crate::game::ui::rhythm::hud::PlayInfo;
use crate::game::ui::rhythm::pause;
use crate::game::ui::toolkit::Ui;

/// How long after the first note a remark, such as a warning about the audio, is still shown.
const REMARK_TIME: Micros = Micros::from_millis(4000);

/// Draws the field and all around it. Returns the time that was clicked on the progress bar.
pub(super) fn draw(
    ui: &mut Ui,
    session: &SongSession,
    preferences: &Preferences,
) -> Option<Micros> {
    let loaded = &session.loaded;
    let view = session.attempt.view(preferences);
    let info = PlayInfo {
        title: &loaded.title,
        mode: mode_label(session),
        span: loaded.span.clone(),
        looped: session.practice().map(|practice| practice.looped.clone()),
        banner: banner(session),
        remark: remark_at(session, view.time),
    };
    let clicked = loaded.draw(ui, &view, &info);
    if session.practice().is_some() {
        pause::draw_practice_keys(ui);
    }
    clicked
}

fn mode_label(session: &SongSession) -> Option<&dyn Display> {
    match &session.mode {
        SongMode::Live if session.modifiers.is_plain() => None,
        SongMode::Live => Some(&session.modifiers),
        SongMode::Practice(practice) => Some(practice),
        SongMode::Playback(playback) => Some(&playback.name),
    }
}

/// The word in the middle of the field.
fn banner(session: &SongSession) -> Option<&'static str> {
    let judge = &session.attempt.judge;
    let has_ended = judge.is_finished() && session.practice().is_none();
    match session.attempt.count_in_number() {
        Some(1) => Some("1"),
        Some(2) => Some("2"),
        Some(_) => Some("3"),
        None if judge.has_failed() => Some("FAILED"),
        None if has_ended && judge.score_sheet().is_full_combo() => Some("FULL COMBO"),
        None => None,
    }
}

fn remark_at(session: &SongSession, time: Micros) -> Option<&str> {
    if time >= session.loaded.chart.start() + REMARK_TIME {
        return None;
    }
    let warning = session.loaded.audio_warning.as_ref();
    let warning = warning.map(|warning| warning.message.as_str());
    session.mode.notice().or(warning)
}
