//! The game thread's side of the mixer: it sends commands, starts workers and keeps the device clock.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, Receiver, Sender};

use super::clock::DeviceClock;
use super::frames::frame_at;
use super::loudness::{LoudnessMatcher, SharedGain};
use super::music_channel::{Fades, MusicChannel};
use super::queues::{GameQueues, MixerCommand};
use super::stream::Cue;
use super::synth::SampleBank;
use super::worker::TrackStream;
use crate::base::{Diagnostic, Micros};

/// A track that is playing or paused.
pub(super) struct PlayingTrack {
    pub cue: Cue,
    /// The device time at which the cue's start is heard. `None` while it is paused.
    pub started_at: Option<Micros>,
}

impl PlayingTrack {
    pub(super) fn is_paused(&self) -> bool {
        self.started_at.is_none()
    }

    /// The track's own time at a device time.
    pub(super) fn track_time(&self, device_time: Micros) -> Micros {
        match self.started_at {
            Some(started_at) => self.cue.start + (device_time - started_at).scaled(self.cue.rate),
            None => self.cue.start,
        }
    }

    /// The device frame at which `track_time` is heard. `None` while it is paused.
    pub(super) fn device_frame(&self, track_time: Micros) -> Option<i64> {
        let start_frame = frame_at(self.started_at?);
        let delay = (track_time - self.cue.start).scaled(1.0 / self.cue.rate);
        Some(start_frame.saturating_add(frame_at(delay)))
    }
}

/// Talks to the mixer, if there is one.
pub(super) struct MixerClient {
    pub clock: DeviceClock,
    queues: Option<GameQueues>,
    bank: SampleBank,
    loudness: LoudnessMatcher,
    /// Each worker gets a clone of this, to say why it failed.
    error_sender: Sender<Diagnostic>,
    errors: Receiver<Diagnostic>,
}

impl MixerClient {
    pub(super) fn new(queues: Option<GameQueues>) -> Self {
        let (error_sender, errors) = mpsc::channel();
        Self {
            clock: DeviceClock::new(),
            queues,
            bank: SampleBank::default(),
            loudness: LoudnessMatcher::default(),
            error_sender,
            errors,
        }
    }

    /// Takes in what the mixer has sent, and updates the clock.
    pub(super) fn update(&mut self, now: Micros) {
        let Some(queues) = &mut self.queues else {
            return;
        };
        queues.free_finished_channels();
        while let Ok(report) = queues.reports.pop() {
            self.clock.add_report(report);
        }
        self.clock.update(now);
        let offset = self.clock.device_time(now) - now;
        queues.clock_offset.store(offset.0, Relaxed);
    }

    pub(super) fn take_error(&mut self) -> Option<Diagnostic> {
        self.errors.try_recv().ok()
    }

    pub(super) fn send(&mut self, command: MixerCommand) {
        if let Some(queues) = &mut self.queues {
            // The queue fills only if the mixer is not running, and then a lost command cannot be heard.
            _ = queues.commands.push(command);
        }
    }

    /// Replaces whatever is heard by `track`, or by silence if that is paused.
    pub(super) fn play(&mut self, track: &PlayingTrack, fades: Fades) {
        self.send(MixerCommand::StopTracks);
        let Some(queues) = &mut self.queues else {
            return;
        };
        let Some(started_at) = track.started_at else {
            return;
        };
        queues.free_finished_channels();
        if queues.commands.is_abandoned() || queues.commands.is_full() {
            return;
        }
        let stream = TrackStream::start(track.cue.clone(), self.bank.clone(), &self.error_sender);
        let level = if track.cue.matches_loudness {
            self.loudness.gain_for(&track.cue.track, &self.bank)
        } else {
            SharedGain::new(1.0)
        };
        let channel = MusicChannel::new(stream, frame_at(started_at), fades, level);
        self.send(MixerCommand::PlayTrack(channel));
    }
}
