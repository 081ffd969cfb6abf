//! The game's handle on all that is heard.

use std::ops::RangeInclusive;

use super::deck::FASTEST_EASING;
use super::effects::{Shot, Tuner};
use super::link::{Command, GameEnd};
use super::player::{Fades, Player, Playing};
use super::{Cue, Repeat, frame_at};
use crate::base::{Diagnostic, Micros};
use crate::content::model::sound::{Effect, Track, Voices};

/// How long before it is due an effect should be given to [`Sound::play_at`], so that a slow frame cannot delay it.
pub const SCHEDULE_AHEAD: Micros = Micros::from_millis(1000);
/// The rates at which a track can be played; others are brought into this range.
pub const RATES: RangeInclusive<f64> = 0.25..=4.0;

/// With a device a track starts this long after it is asked for, so that its first frame is ready and is heard.
const LEAD: Micros = Micros::from_millis(60);
const PREVIEW_LENGTH: Micros = Micros::from_millis(15_000);
/// Music that is further than this from its level jumps; nearer, it eases back.
const OUT_OF_STEP: Micros = Micros::from_millis(120);
const IN_STEP: Micros = Micros::from_millis(4);
const CUT: Fades = Fades {
    fade_in: Micros::ZERO,
    fade_out: LEAD,
};
const SPLICE: Fades = Fades {
    fade_in: Micros::from_millis(4),
    ..CUT
};
const BLEND: Fades = Fades {
    fade_in: Micros::from_millis(150),
    fade_out: Micros::from_millis(250),
};

/// How loud things are, from 0 to 1, in steps that sound even.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Volumes {
    /// Songs and music.
    pub music: f32,
    /// Effects and hit sounds.
    pub effects: f32,
}

impl Default for Volumes {
    fn default() -> Self {
        Self {
            music: 0.9,
            effects: 0.9,
        }
    }
}

impl Volumes {
    pub(super) fn gains(self) -> (f32, f32) {
        let gain = |volume: f32| {
            if volume > 0.0 {
                volume.min(1.0).powi(2)
            } else {
                0.0
            }
        };
        (gain(self.music), gain(self.effects))
    }
}

/// Plays effects and one track at a time: either *music*, which loops, or a *song*, which keeps the song clock.
///
/// Every `now` is a reading of the monotonic clock that the mixer is given too. Only the calls that start or move a
/// track allocate.
pub struct Sound {
    player: Player,
    music: Option<Playing>,
    song: Option<Playing>,
    /// How far the level is ahead of its music, smoothed; none until the music has been put in step.
    drift: Option<Micros>,
    /// The device time by which the mixer can have eased out all the drift that it has been told of.
    eased_by: Micros,
    volumes: Volumes,
    tuner: Tuner,
    last_update: Micros,
}

impl Sound {
    pub(super) fn new(link: Option<GameEnd>) -> Self {
        Self {
            player: Player::new(link),
            music: None,
            song: None,
            drift: None,
            eased_by: Micros::ZERO,
            volumes: Volumes::default(),
            tuner: Tuner::default(),
            last_update: Micros::ZERO,
        }
    }

    /// A handle with no mixer: it starts no thread, and its song clock is the `now` that it is given.
    pub fn silent() -> Self {
        Self::new(None)
    }

    /// Follows the device. Call it once a frame.
    pub fn update(&mut self, now: Micros) {
        self.last_update = now;
        self.player.update(now);
    }

    /// Why a track fell silent, once for each time that one does.
    pub fn take_diagnostic(&mut self) -> Option<Diagnostic> {
        self.player.diagnostics.try_recv().ok()
    }

    /// Sets the volumes.
    pub fn set_volumes(&mut self, volumes: Volumes) {
        if std::mem::replace(&mut self.volumes, volumes) != volumes {
            let (songs, effects) = volumes.gains();
            self.player.send(Command::Gains(songs, effects));
        }
    }

    /// Plays an effect as soon as possible.
    pub fn play(&mut self, effect: Effect) {
        let pitch = self.tuner.pitch(effect, self.last_update);
        self.player
            .send(Command::Effect(Shot::new(effect, pitch, None)));
    }

    /// Plays an effect on the frame of the song at `song_time`. Pausing or moving the song cancels it.
    pub fn play_at(&mut self, effect: Effect, song_time: Micros) {
        if let Some(Playing {
            cue,
            anchor: Some(anchor),
        }) = &self.song
        {
            let frame = frame_at(*anchor)
                .saturating_add(frame_at((song_time - cue.start).scaled(1.0 / cue.rate)));
            let pitch = self.tuner.pitch(effect, self.last_update);
            self.player
                .send(Command::Effect(Shot::new(effect, pitch, Some(frame))));
        }
    }

    /// Loops `track` from its start. If it is looping already it goes on, with these voices.
    pub fn play_music(&mut self, track: &Track, voices: Voices, now: Micros) {
        match &self.music {
            Some(Playing {
                cue,
                anchor: Some(_),
            }) if cue.track.is(track) && cue.repeat == Repeat::Loop => {
                if cue.voices != voices {
                    self.change_voices(voices, now);
                }
            }
            _ => self.start_music(
                Cue {
                    voices,
                    repeat: Repeat::Loop,
                    ..Cue::new(track)
                },
                now,
            ),
        }
    }

    /// Plays a stretch of `track` over and over with fades, in place of the music.
    pub fn preview(&mut self, track: &Track, from: Micros, now: Micros) {
        let from = from.min(track.length() - PREVIEW_LENGTH).max(Micros::ZERO);
        let length = PREVIEW_LENGTH.min(track.length());
        self.start_music(
            Cue {
                start: from,
                repeat: Repeat::Excerpt(length),
                ..Cue::new(track)
            },
            now,
        );
    }

    /// Fades out the music or the preview.
    pub fn stop_music(&mut self) {
        if self.music.take().is_some() {
            self.player.send(Command::Stop);
        }
    }

    /// Keeps the music at a level's `time`, which runs at `speed`; 0 pauses it. Call it once a frame.
    pub fn sync_music(&mut self, time: Micros, speed: f64, now: Micros) {
        let Some(music) = &mut self.music else { return };
        if speed <= 0.0 {
            if music.anchor.take().is_some() {
                self.player.send(Command::Stop);
            }
            return;
        }
        let (rate, device_time) = (usable(speed), self.player.clock.device_time(now));
        let ahead = (time - music.time_at(device_time)).scaled(1.0 / rate);
        let owed = (self.eased_by - device_time)
            .max(Micros::ZERO)
            .scaled(FASTEST_EASING);
        match (&mut music.anchor, &mut self.drift) {
            (Some(anchor), Some(drift))
                if music.cue.rate == rate && ahead.abs() + owed <= OUT_OF_STEP =>
            {
                *drift += (ahead - *drift).scaled(0.05);
                if drift.abs() > IN_STEP {
                    *anchor -= *drift;
                    self.eased_by =
                        self.eased_by.max(device_time) + drift.abs().scaled(1.0 / FASTEST_EASING);
                    self.player
                        .send(Command::Nudge(frame_at(std::mem::take(drift))));
                }
            }
            (anchor, drift) => {
                (music.cue.start, music.cue.rate, *anchor, *drift) =
                    (time, rate, Some(device_time), Some(Micros::ZERO));
                self.eased_by = device_time;
                // The first beat is not blurred by a fade.
                self.player.start(
                    music,
                    if time < OUT_OF_STEP {
                        Fades {
                            fade_in: SPLICE.fade_in,
                            ..BLEND
                        }
                    } else {
                        BLEND
                    },
                );
            }
        }
    }

    /// Plays `track` once, in place of the music. The song clock reads `start` now, which may be before the sound.
    pub fn play_song(&mut self, track: &Track, start: Micros, rate: f64, now: Micros) {
        self.music = None;
        self.tuner.follow(track);
        self.song = Some(Playing {
            cue: Cue {
                start,
                rate: usable(rate),
                ..Cue::new(track)
            },
            anchor: None,
        });
        self.resume_song(now);
    }

    /// The song's time at the moment `at`, which may lie a few seconds back. It is 0 if there is no song.
    pub fn song_time(&self, at: Micros) -> Micros {
        let device_time = self.player.clock.device_time(at);
        self.song.as_ref().map_or(Micros::ZERO, |song| {
            song.time_at(device_time).max(song.cue.start)
        })
    }

    /// Stops the song and its clock.
    pub fn pause_song(&mut self, now: Micros) {
        self.move_song(self.song_time(now), None);
    }

    /// Lets a paused song go on.
    pub fn resume_song(&mut self, now: Micros) {
        if !self.song_is_running() {
            self.move_song(self.song_time(now), Some(self.soon(now)));
        }
    }

    /// Moves the song to `to`. A paused song stays paused.
    pub fn seek_song(&mut self, to: Micros, now: Micros) {
        self.move_song(to, self.song_is_running().then(|| self.soon(now)));
    }

    /// Changes the song's speed. A score keeps its pitch; a recording does not.
    pub fn set_song_rate(&mut self, rate: f64, now: Micros) {
        let (time, device_time) = (self.song_time(now), self.player.clock.device_time(now));
        if let Some(song) = self
            .song
            .as_mut()
            .filter(|song| song.cue.rate != usable(rate))
        {
            song.cue.rate = usable(rate);
            let anchor = song.anchor.map(|anchor| anchor.max(device_time));
            self.move_song(time, anchor);
        }
    }

    /// Ends the song.
    pub fn stop_song(&mut self) {
        if self.song.take().is_some() {
            self.player.send(Command::Stop);
        }
    }

    fn song_is_running(&self) -> bool {
        self.song.as_ref().is_some_and(|song| song.anchor.is_some())
    }

    /// The first device time at which a new track can be heard from its first frame.
    fn soon(&self, now: Micros) -> Micros {
        let clock = &self.player.clock;
        clock.device_time(now)
            + if clock.has_device() {
                LEAD
            } else {
                Micros::ZERO
            }
    }

    fn move_song(&mut self, start: Micros, anchor: Option<Micros>) {
        if let Some(song) = &mut self.song {
            (song.cue.start, song.anchor) = (start, anchor);
            self.player
                .start(song, if start > Micros::ZERO { SPLICE } else { CUT });
        }
    }

    fn start_music(&mut self, cue: Cue, now: Micros) {
        self.song = None;
        self.drift = None;
        self.tuner.follow(&cue.track);
        let music = self.music.insert(Playing { cue, anchor: None });
        music.anchor = Some(self.player.clock.device_time(now) + LEAD);
        self.player.start(
            music,
            Fades {
                fade_in: Micros::ZERO,
                ..BLEND
            },
        );
    }

    /// Blends the music into a copy of itself with other voices, at the same place.
    fn change_voices(&mut self, voices: Voices, now: Micros) {
        let device_time = self.player.clock.device_time(now);
        if let Some(music) = &mut self.music {
            (music.cue.start, music.anchor) = (music.time_at(device_time), Some(device_time));
            music.cue.voices = voices;
            self.player.start(music, BLEND);
        }
    }
}

fn usable(rate: f64) -> f64 {
    if rate.is_nan() {
        1.0
    } else {
        rate.clamp(*RATES.start(), *RATES.end())
    }
}
