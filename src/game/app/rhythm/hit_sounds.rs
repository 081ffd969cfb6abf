//! Chooses and plays the sound of a press: the note's keysound, a drum's sound, or a tap.

use super::loaded_chart::LoadedChart;
use crate::base::Micros;
use crate::content::model::chart::{DrumSound, Keysound, LaneEvent};
use crate::content::model::sound::Effect;
use crate::engine::audio::SampleRequest;
use crate::game::app::Services;
use crate::game::rhythm::Judge;

/// Plays the sound of `press` on the track's frame at `track_time`, or else at once.
pub(super) fn play(
    press: LaneEvent,
    track_time: Option<Micros>,
    judge: &Judge,
    loaded: &LoadedChart,
    services: &mut Services,
) {
    let preferences = &services.rhythm.preferences;
    // Keysounds are a part of the music, so they play even with hit sounds off.
    if let Some(keysound) = keysound(press, loaded) {
        let pitch = if preferences.keep_pitch {
            1.0
        } else {
            judge.rules().rate
        };
        let request = SampleRequest {
            index: keysound.file,
            volume: keysound.volume,
            pitch,
            song_time: track_time,
        };
        services.sound.play_sample(&loaded.samples, request);
    } else if preferences.hit_sounds {
        let effect = effect(press, judge);
        match track_time {
            Some(time) => services.sound.play_at(effect, time),
            None => services.sound.play(effect),
        }
    }
}

fn keysound(press: LaneEvent, loaded: &LoadedChart) -> Option<Keysound> {
    let chart = &loaded.chart;
    let keysounds = chart.keysounds.as_ref()?;
    let keysound = keysounds.for_press(&chart.notes, press.lane, press.time)?;
    let is_silent = loaded.samples[keysound.file].frames.is_empty();
    (!is_silent).then_some(keysound)
}

fn effect(press: LaneEvent, judge: &Judge) -> Effect {
    let drum_sound = DrumSound::OF_KEYS.get(usize::from(press.lane));
    match judge.drum().and(drum_sound) {
        Some(DrumSound::Don) => Effect::Don,
        Some(DrumSound::Ka) => Effect::Ka,
        None => Effect::Tap,
    }
}
