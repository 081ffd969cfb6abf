//! Chooses what the screen says about a song that is being played, and draws it.

use std::fmt::Display;
use std::ops::Range;

use super::loaded_chart::ChartPicture;
use super::mode::SongMode;
use super::session::SongSession;
use crate::base::{Micros, Rect};
use crate::content::model::chart::Preferences;
use crate::game::ui::rhythm::field::PlayView;
use crate::game::ui::rhythm::hud::{self, PlayInfo};
use crate::game::ui::rhythm::pause::PauseView;
use crate::game::ui::rhythm::{drill, drum, key_help};
use crate::game::ui::toolkit::{RectParts, Ui};

/// How long after the first note a remark, such as a warning about the audio, is still shown.
const REMARK_TIME: Micros = Micros::from_millis(4000);
/// Where help goes in a run, whose hero is in the middle and whose obstacles come from the right.
const RUN_HELP_AREA: Rect = Rect::new(6.0, 36.0, 104.0, 200.0);
const DRILL_KEYS_HEIGHT: f32 = 36.0;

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
        looped: looped(session),
        banner: banner(session),
        remark: remark_at(session, view.time),
    };
    let clicked = loaded.draw(ui, &view, &info);
    let help_area = match &loaded.picture {
        ChartPicture::Notes(_) => match view.judge.drum() {
            Some(drum) => Some(drum::space_below_track(ui, &view, drum)),
            None => hud::space_for_help(ui, &view),
        },
        ChartPicture::Run(_) => Some(RUN_HELP_AREA),
    };
    if let Some(area) = help_area {
        draw_help(ui, area, session, &view);
    }
    if session.attempt.can_skip_intro() {
        key_help::draw_skip_offer(ui, &view);
    }
    clicked
}

/// What the pause menu shows.
pub(super) fn pause_view(session: &SongSession) -> PauseView<'_> {
    let position = session.attempt.position();
    match &session.mode {
        SongMode::Live => PauseView::Live,
        SongMode::Practice(practice) => PauseView::Practice(practice.view(position)),
        SongMode::Drill(play) => PauseView::Drill(&play.drill),
        SongMode::Playback(playback) => PauseView::Playback(position, playback.speed),
    }
}

/// Draws the drill's progress, and the keys of the mode.
fn draw_help(ui: &mut Ui, area: Rect, session: &SongSession, view: &PlayView) {
    let mut at = area.min() + 2.0;
    let keys = match &session.mode {
        SongMode::Live => &[],
        SongMode::Practice(_) => key_help::PRACTICE,
        SongMode::Playback(_) => key_help::PLAYBACK,
        SongMode::Drill(play) => {
            let panel = area.top_part(drill::PANEL_HEIGHT);
            drill::draw_panel(ui, panel, &play.drill, play.verdict);
            // Under a drum there is no room for the keys below the panel.
            if area.h < panel.h + DRILL_KEYS_HEIGHT {
                at.x += panel.w + 4.0;
            } else {
                at.y += panel.h + 4.0;
            }
            key_help::DRILL
        }
    };
    key_help::draw_rows(ui, view, keys, at);
}

/// The part of the song that is played over and over.
fn looped(session: &SongSession) -> Option<Range<Micros>> {
    if let Some(play) = session.drill() {
        let passage = play.drill.current().passage;
        return Some(passage.start..passage.end);
    }
    session.practice().map(|practice| practice.looped.clone())
}

fn mode_label(session: &SongSession) -> Option<&dyn Display> {
    match &session.mode {
        SongMode::Live if session.modifiers.is_plain() => None,
        SongMode::Live => Some(&session.modifiers),
        SongMode::Practice(practice) => Some(practice),
        SongMode::Drill(play) => Some(play),
        SongMode::Playback(playback) => Some(playback),
    }
}

/// The word in the middle of the field.
fn banner(session: &SongSession) -> Option<&'static str> {
    let judge = &session.attempt.judge;
    let has_ended = judge.is_finished() && session.practice().is_none();
    if has_ended && let Some(play) = session.drill() {
        return play.verdict.map(drill::banner);
    }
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
    let tip = session.loaded.tips.at(time);
    if time >= session.loaded.chart.start() + REMARK_TIME {
        return tip;
    }
    let warning = session.loaded.audio_warning.as_ref();
    let warning = warning.map(|warning| warning.message.as_str());
    session.mode.notice().or(warning).or(tip)
}
