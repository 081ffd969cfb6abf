//! Drives the scenes of the rhythm mode, and reads what they have saved.

use tilebeat::base::Micros;
use tilebeat::game::app::PlayOptions;
use tilebeat::game::app::rhythm::{self, RhythmSaves};
use tilebeat::model::chart::ScoreRecord;
use tilebeat::model::input::Key;

use super::inputs::first_chart;
use crate::suite::support::Sandbox;
use crate::suite::support::rig::Rig;

/// Saves `text` as the chart `name`, and starts to play it.
pub fn start_playing(sandbox: &Sandbox, name: &str, text: &str) -> Rig {
    sandbox.write(name, text);
    Rig::playing(sandbox, name, PlayOptions::default())
}

/// Opens the song list, searches for `title`, and starts that song's newest replay.
pub fn start_newest_replay(sandbox: &Sandbox, title: &str) -> Rig {
    let mut rig = Rig::new(sandbox, rhythm::song_select);
    rig.type_text(title);
    rig.press(&[Key::TAB]);
    // "Replays" is the third row of the menu.
    rig.press(&[Key::DOWN, Key::DOWN, Key::RETURN]);
    rig.press(&[Key::RETURN]);
    rig
}

/// The plays that a later run of the game would find for the chart in `text`.
pub fn saved_plays(rig: &Rig, name: &str, text: &str) -> Vec<ScoreRecord> {
    let saves = RhythmSaves::open(&rig.app.services.saves);
    let chart = first_chart(name, text);
    saves.scores.plays(chart.fingerprint()).to_vec()
}

/// Taps `key` at a time on the clock of a song that runs at `rate`.
pub fn tap_at_rate(rig: &mut Rig, seconds: f64, rate: f64, key: Key) {
    while rig.song_time() < seconds - 0.2 {
        rig.wait(0.01);
    }
    rig.step(Micros::from_seconds((seconds - rig.song_time()) / rate));
    rig.send_key(key, true);
    rig.send_key(key, false);
}
