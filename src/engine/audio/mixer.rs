//! The audio callback's work. It neither locks, allocates nor frees.

use std::sync::atomic::Ordering::Relaxed;

use super::clock::DEVICE_TIMEOUT;
use super::clock_fit::CallbackReport;
use super::effects::{self, EffectMixer};
use super::frames::{apply_gain, frame_at, time_of};
use super::limiter::Limiter;
use super::music_channel::{CHUNK_FRAMES, MusicChannel};
use super::queues::{MixerCommand, MixerQueues};
use super::volumes::{Gains, Volumes};
use crate::base::Micros;
use crate::content::model::sound::{SILENCE, Stereo};

/// One track, and those that are still fading out.
const MAX_CHANNELS: usize = 4;
const MAX_EFFECTS: usize = 24;
const MAX_KEYSOUNDS: usize = 64;
/// A change of volume is spread over up to 20 ms, so that it does not click.
const MAX_GAIN_STEP: f32 = 1.0 / 960.0;

/// Fills a device's buffers with what a [`Sound`](super::Sound) asks for.
pub struct Mixer {
    queues: MixerQueues,
    /// Oldest first.
    channels: Vec<MusicChannel>,
    effects: EffectMixer,
    keysounds: EffectMixer,
    limiter: Limiter,
    gains: Gains,
    /// The gain that music has now, on its way to that in `gains`.
    smoothed_music_gain: f32,
    /// The device frame that is mixed next.
    next_frame: i64,
    /// When the last buffer was filled. `None` while there is no device.
    last_fill: Option<Micros>,
    /// True until the game has been told that a device has started.
    is_first_report: bool,
    /// How many buffers the device has left to play when it asks for the next.
    queued_buffers: i64,
}

impl Mixer {
    pub(super) fn new(queues: MixerQueues) -> Self {
        let gains = Volumes::default().gains();
        Self {
            queues,
            channels: Vec::with_capacity(MAX_CHANNELS),
            effects: EffectMixer::new(MAX_EFFECTS),
            keysounds: EffectMixer::new(MAX_KEYSOUNDS),
            limiter: Limiter::default(),
            gains,
            smoothed_music_gain: gains.music,
            next_frame: 0,
            last_fill: None,
            is_first_report: true,
            queued_buffers: 1,
        }
    }

    /// Says how many buffers the device has left to play when it asks for the next. The default is one.
    pub fn set_queued_buffers(&mut self, count: i64) {
        self.queued_buffers = count;
    }

    /// Fills the buffer that the device asks for at the monotonic time `now`.
    pub fn fill(&mut self, out: &mut [Stereo], now: Micros) {
        self.run_commands();
        self.report_position(out.len() as i64 * self.queued_buffers, now);
        for chunk in out.chunks_mut(CHUNK_FRAMES) {
            self.mix_chunk(chunk);
        }
        self.remove_channels(MusicChannel::has_faded_out);
    }

    /// Keeps up with the game while there is no device. The next [`Self::fill`] joins the song where it then is.
    pub fn idle(&mut self) {
        self.run_commands();
        self.remove_channels(MusicChannel::is_stopped);
        self.effects.clear();
        self.keysounds.clear();
        self.last_fill = None;
    }

    /// Whether the next `frames` frames are prepared. A caller that runs faster than real time waits for this.
    pub fn is_ready(&mut self, frames: usize) -> bool {
        self.run_commands();
        if !effects::are_all_rendered() {
            return false;
        }
        let start = self.next_frame;
        let end = start + frames as i64;
        self.channels
            .iter_mut()
            .all(|channel| channel.is_ready(start, end))
    }

    fn mix_chunk(&mut self, chunk: &mut [Stereo]) {
        chunk.fill(SILENCE);
        for channel in &mut self.channels {
            channel.mix(self.next_frame, chunk);
        }
        self.keysounds.mix(self.next_frame, chunk, 1.0);
        for frame in chunk.iter_mut() {
            let difference = self.gains.music - self.smoothed_music_gain;
            self.smoothed_music_gain += difference.clamp(-MAX_GAIN_STEP, MAX_GAIN_STEP);
            apply_gain(frame, self.smoothed_music_gain);
        }
        self.effects.mix(self.next_frame, chunk, self.gains.effects);
        self.limiter.apply(chunk);
        self.next_frame += chunk.len() as i64;
    }

    /// Reports to the clock. The device has `queued_frames` left to play.
    fn report_position(&mut self, queued_frames: i64, now: Micros) {
        let is_new_device = self
            .last_fill
            .is_none_or(|last| now - last > DEVICE_TIMEOUT);
        self.last_fill = Some(now);
        if is_new_device {
            let device_time = now + Micros(self.queues.clock_offset.load(Relaxed));
            self.next_frame = frame_at(device_time) + queued_frames;
            self.is_first_report = true;
        }
        let sent = self.queues.reports.push(CallbackReport {
            at: now,
            played: time_of(self.next_frame - queued_frames),
            is_first: self.is_first_report,
        });
        if sent.is_ok() {
            self.is_first_report = false;
        }
    }

    fn run_commands(&mut self) {
        while let Ok(command) = self.queues.commands.pop() {
            match command {
                MixerCommand::StopTracks => self.stop_tracks(),
                MixerCommand::PlayTrack(channel) => self.add_channel(channel),
                MixerCommand::CorrectDrift(frames) => {
                    if let Some(newest) = self.channels.last_mut() {
                        newest.correct_drift(frames);
                    }
                }
                MixerCommand::PlayEffect(request) => self.effects.add(request),
                MixerCommand::PlayKeysound(request) => self.keysounds.add(request),
                MixerCommand::SetGains(gains) => self.gains = gains,
            }
        }
    }

    fn stop_tracks(&mut self) {
        for channel in &mut self.channels {
            channel.stop();
        }
        self.remove_channels(MusicChannel::has_faded_out);
        self.effects.cancel_scheduled();
        self.keysounds.fade_out();
    }

    fn add_channel(&mut self, channel: MusicChannel) {
        if self.channels.len() == MAX_CHANNELS {
            self.remove_channel(0);
        }
        self.channels.push(channel);
    }

    fn remove_channels(&mut self, is_done: fn(&MusicChannel) -> bool) {
        while let Some(index) = self.channels.iter().position(is_done) {
            self.remove_channel(index);
        }
    }

    /// Sends a channel back to the game's thread, which frees it.
    fn remove_channel(&mut self, index: usize) {
        let channel = self.channels.remove(index);
        _ = self.queues.finished.push(channel);
    }
}
