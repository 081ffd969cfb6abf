//! The game's handle on all that is heard.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::effects::{self, EffectRequest, EffectSource, PitchChooser};
use super::frames::{SAMPLE_RATE, frame_at};
use super::mixer::Mixer;
use super::mixer_client::{MixerClient, PlayingTrack};
use super::music_channel::{Fades, MAX_SPEED_CORRECTION};
use super::queues::{self, GameQueues, MixerCommand};
use super::stream::{Cue, Repeat};
use super::volumes::Volumes;
use crate::base::{Diagnostic, Micros};
use crate::content::model::sound::{Effect, SoundSample, Track, Voices};

/// How long before it is due an effect should be given to [`Sound::play_at`], so that a slow frame cannot delay it.
pub const SCHEDULE_AHEAD: Micros = Micros::from_millis(1000);
/// The rates at which a track can be played. Others are clamped to this range.
pub const RATES: RangeInclusive<f64> = 0.25..=4.0;

/// With a device, a track starts this long after it is asked for, so that its worker has the first frame ready.
const START_DELAY: Micros = Micros::from_millis(60);
const PREVIEW_LENGTH: Micros = Micros::from_millis(15_000);

/// Music that drifts less than this from the game's time is left alone.
const DRIFT_TOLERANCE: Micros = Micros::from_millis(4);
/// Music that drifts more than this jumps to the game's time. In between, its speed is corrected.
const MAX_DRIFT: Micros = Micros::from_millis(120);
/// The weight of each new measurement in the moving average of the drift.
const DRIFT_SMOOTHING: f64 = 0.05;

/// A fade-in that is just long enough not to click.
const DECLICK: Micros = Micros::from_millis(4);
const SONG_FADE_OUT: Micros = START_DELAY;
const MUSIC_FADE_IN: Micros = Micros::from_millis(150);
const MUSIC_FADE_OUT: Micros = Micros::from_millis(250);

/// How [`Sound::play_sample`] is to play a sample.
#[derive(Clone, Copy, Debug)]
pub struct SampleRequest {
    /// Which sample.
    pub index: usize,
    /// From 0 to 1.
    pub volume: f32,
    /// What its speed is multiplied by.
    pub pitch: f64,
    /// When it starts, or `None` for as soon as possible.
    pub song_time: Option<Micros>,
}

/// Makes the game's handle, and the mixer that it controls.
pub fn channel() -> (Sound, Mixer) {
    effects::render_in_background();
    let (game_queues, mixer_queues) = queues::connect();
    (Sound::new(Some(game_queues)), Mixer::new(mixer_queues))
}

/// Plays effects and one track at a time: either *music*, which loops, or a *song*, which keeps the song clock.
///
/// Every `now` is a reading of the monotonic clock that the mixer is given too. Only the calls that start or move a
/// track allocate.
pub struct Sound {
    mixer: MixerClient,
    music: Option<PlayingTrack>,
    song: Option<PlayingTrack>,
    /// How far the game's time is ahead of the music, smoothed. `None` until the music has been synchronised.
    drift: Option<Micros>,
    /// The earliest device time by which the mixer can have corrected all the drift that it has been told of.
    corrected_by: Micros,
    volumes: Volumes,
    pitch_chooser: PitchChooser,
    last_update: Micros,
    /// The samples that the mixer may still be playing. They are freed here, once nothing else has them.
    kept_samples: Vec<Arc<[SoundSample]>>,
}

impl Sound {
    fn new(queues: Option<GameQueues>) -> Self {
        Self {
            mixer: MixerClient::new(queues),
            music: None,
            song: None,
            drift: None,
            corrected_by: Micros::ZERO,
            volumes: Volumes::default(),
            pitch_chooser: PitchChooser::default(),
            last_update: Micros::ZERO,
            kept_samples: Vec::with_capacity(2),
        }
    }

    /// A handle with no mixer: it starts no thread, and its song clock is the `now` that it is given.
    pub fn silent() -> Self {
        Self::new(None)
    }

    /// Keeps the song clock in step with the device. Call it once a frame.
    pub fn update(&mut self, now: Micros) {
        self.last_update = now;
        self.mixer.update(now);
        self.kept_samples
            .retain(|samples| Arc::strong_count(samples) > 1);
    }

    /// Why a track fell silent, once for each time that one does.
    pub fn take_diagnostic(&mut self) -> Option<Diagnostic> {
        self.mixer.take_error()
    }

    /// Sets the volumes.
    pub fn set_volumes(&mut self, volumes: Volumes) {
        if self.volumes != volumes {
            self.volumes = volumes;
            self.mixer.send(MixerCommand::SetGains(volumes.gains()));
        }
    }

    /// Plays an effect as soon as possible.
    pub fn play(&mut self, effect: Effect) {
        self.send_effect(effect, None);
    }

    /// Plays an effect on the frame of the song at `song_time`. Stopping or replacing the song cancels it.
    pub fn play_at(&mut self, effect: Effect, song_time: Micros) {
        if let Some(song) = &self.song
            && let Some(frame) = song.device_frame(song_time)
        {
            self.send_effect(effect, Some(frame));
        }
    }

    /// Plays one of `samples` as a part of the song. Stopping or replacing the song ends it.
    pub fn play_sample(&mut self, samples: &Arc<[SoundSample]>, request: SampleRequest) {
        let (Some(song), Some(sample)) = (&self.song, samples.get(request.index)) else {
            return;
        };
        if !self
            .kept_samples
            .iter()
            .any(|kept| Arc::ptr_eq(kept, samples))
        {
            self.kept_samples.push(Arc::clone(samples));
        }
        let speed = request.pitch * f64::from(sample.sample_rate) / f64::from(SAMPLE_RATE);
        self.mixer.send(MixerCommand::PlayKeysound(EffectRequest {
            source: EffectSource::Sample(Arc::clone(samples), request.index),
            volume: request.volume,
            speed: speed as f32,
            start_frame: request.song_time.and_then(|time| song.device_frame(time)),
        }));
    }

    /// Loops `track` from its start. If it is looping already it goes on, with these voices.
    pub fn play_music(&mut self, track: &Track, voices: Voices, now: Micros) {
        if self.is_looping(track) {
            self.set_music_voices(voices, now);
            return;
        }
        let cue = Cue {
            voices,
            repeat: Repeat::Loop,
            ..Cue::new(track)
        };
        self.start_music(cue, now);
    }

    /// Plays an excerpt of `track` over and over with fades, in place of the music.
    pub fn preview(&mut self, track: &Track, from: Micros, now: Micros) {
        let latest_start = track.length() - PREVIEW_LENGTH;
        let cue = Cue {
            start: from.min(latest_start).max(Micros::ZERO),
            matches_loudness: true,
            repeat: Repeat::Excerpt(PREVIEW_LENGTH.min(track.length())),
            ..Cue::new(track)
        };
        self.start_music(cue, now);
    }

    /// Fades out the music or the preview.
    pub fn stop_music(&mut self) {
        if self.music.is_some() {
            self.music = None;
            self.mixer.send(MixerCommand::StopTracks);
        }
    }

    /// Keeps the music at the game's `time`, which runs at `speed`. A speed of 0 pauses it. Call it once a frame.
    pub fn sync_music(&mut self, time: Micros, speed: f64, now: Micros) {
        if speed <= 0.0 {
            self.pause_music();
            return;
        }
        let Some(music) = &self.music else { return };
        let rate = clamp_rate(speed);
        let device_time = self.mixer.clock.device_time(now);
        let measured_drift = (time - music.track_time(device_time)).scaled(1.0 / rate);
        let correction_time_left = (self.corrected_by - device_time).max(Micros::ZERO);
        let uncorrected_drift = correction_time_left.scaled(MAX_SPEED_CORRECTION);

        let is_at_rate = !music.is_paused() && music.cue.rate == rate;
        let is_near = measured_drift.abs() + uncorrected_drift <= MAX_DRIFT;
        match self.drift {
            Some(drift) if is_at_rate && is_near => {
                let smoothed = drift + (measured_drift - drift).scaled(DRIFT_SMOOTHING);
                self.correct_drift(smoothed, device_time);
            }
            _ => self.seek_music(time, rate, device_time),
        }
    }

    /// Plays `track` once, in place of the music or of another song. The song clock reads `start` now, which may be
    /// before the sound. At another `rate`, a score keeps its pitch and a recording does not.
    pub fn play_song(&mut self, track: &Track, start: Micros, rate: f64, now: Micros) {
        let cue = Cue {
            start,
            rate,
            ..Cue::new(track)
        };
        self.play_cue(cue, now);
    }

    /// Like [`Self::play_song`], with all the choices that a cue has.
    pub(crate) fn play_cue(&mut self, mut cue: Cue, now: Micros) {
        self.music = None;
        self.pitch_chooser.use_key_of(&cue.track);
        cue.rate = clamp_rate(cue.rate);
        let started_at = Some(self.earliest_start(now));
        let song = PlayingTrack { cue, started_at };
        let fade_in = if song.cue.start > Micros::ZERO {
            DECLICK
        } else {
            Micros::ZERO
        };
        let fades = Fades {
            fade_in,
            fade_out: SONG_FADE_OUT,
        };
        self.mixer.play(&song, fades);
        self.song = Some(song);
    }

    /// The song's time at the moment `at`, which may lie a few seconds back. It is 0 if there is no song.
    pub fn song_time(&self, at: Micros) -> Micros {
        let device_time = self.mixer.clock.device_time(at);
        match &self.song {
            Some(song) => song.track_time(device_time).max(song.cue.start),
            None => Micros::ZERO,
        }
    }

    /// Ends the song. To pause it, keep its [`Self::song_time`] and later play it from there.
    pub fn stop_song(&mut self) {
        if self.song.is_some() {
            self.song = None;
            self.mixer.send(MixerCommand::StopTracks);
        }
    }

    fn send_effect(&mut self, effect: Effect, start_frame: Option<i64>) {
        let device_time = self.mixer.clock.device_time(self.last_update);
        let mut place_in_score = None;
        if let Some(music) = &self.music
            && let Some(score) = music.cue.track.score()
        {
            place_in_score = Some((score, music.track_time(device_time)));
        }
        let speed = self
            .pitch_chooser
            .next_speed(effect, self.last_update, place_in_score);
        let request = EffectRequest {
            source: EffectSource::Synthesised(effect),
            volume: 1.0,
            speed,
            start_frame,
        };
        self.mixer.send(MixerCommand::PlayEffect(request));
    }

    fn is_looping(&self, track: &Track) -> bool {
        let Some(music) = &self.music else {
            return false;
        };
        !music.is_paused() && music.cue.repeat == Repeat::Loop && music.cue.track.is_same_as(track)
    }

    fn start_music(&mut self, cue: Cue, now: Micros) {
        self.song = None;
        self.drift = None;
        self.pitch_chooser.use_key_of(&cue.track);
        let started_at = Some(self.mixer.clock.device_time(now) + START_DELAY);
        let music = PlayingTrack { cue, started_at };
        self.mixer.play(&music, music_fades(Micros::ZERO));
        self.music = Some(music);
    }

    fn pause_music(&mut self) {
        if let Some(music) = &mut self.music
            && !music.is_paused()
        {
            music.started_at = None;
            self.mixer.send(MixerCommand::StopTracks);
        }
    }

    /// Crossfades the music into a copy of itself with other voices, at the same place.
    pub(crate) fn set_music_voices(&mut self, voices: Voices, now: Micros) {
        let Some(music) = &mut self.music else { return };
        if music.cue.voices == voices {
            return;
        }
        let device_time = self.mixer.clock.device_time(now);
        music.cue.start = music.track_time(device_time);
        music.cue.voices = voices;
        music.started_at = Some(device_time);
        self.mixer.play(music, music_fades(MUSIC_FADE_IN));
    }

    /// Crossfades the music to `time`, which is heard at `device_time`.
    fn seek_music(&mut self, time: Micros, rate: f64, device_time: Micros) {
        let Some(music) = &mut self.music else { return };
        music.cue.start = time;
        music.cue.rate = rate;
        music.started_at = Some(device_time);
        self.drift = Some(Micros::ZERO);
        self.corrected_by = device_time;
        // A long fade would blur the first beat.
        let fade_in = if time < MAX_DRIFT {
            DECLICK
        } else {
            MUSIC_FADE_IN
        };
        self.mixer.play(music, music_fades(fade_in));
    }

    /// Has the mixer correct `drift` if it is past the tolerance, and otherwise remembers it.
    fn correct_drift(&mut self, drift: Micros, device_time: Micros) {
        if drift.abs() <= DRIFT_TOLERANCE {
            self.drift = Some(drift);
            return;
        }
        if let Some(music) = &mut self.music
            && let Some(started_at) = &mut music.started_at
        {
            *started_at -= drift;
        }
        let correction_time = drift.abs().scaled(1.0 / MAX_SPEED_CORRECTION);
        self.corrected_by = self.corrected_by.max(device_time) + correction_time;
        self.drift = Some(Micros::ZERO);
        self.mixer.send(MixerCommand::CorrectDrift(frame_at(drift)));
    }

    /// The first device time at which a new track can be heard from its first frame.
    fn earliest_start(&self, now: Micros) -> Micros {
        let device_time = self.mixer.clock.device_time(now);
        if self.mixer.clock.has_device() {
            device_time + START_DELAY
        } else {
            device_time
        }
    }
}

fn music_fades(fade_in: Micros) -> Fades {
    Fades {
        fade_in,
        fade_out: MUSIC_FADE_OUT,
    }
}

fn clamp_rate(rate: f64) -> f64 {
    if rate.is_nan() {
        1.0
    } else {
        rate.clamp(*RATES.start(), *RATES.end())
    }
}
