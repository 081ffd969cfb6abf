//! Plays a score from any place, at any tempo.

use std::f32::consts::{FRAC_PI_4, SQRT_2};
use std::sync::Arc;

use super::bank::{FULL_SCALE, MAX_HOLD_SECONDS, NoteSample, SampleBank};
use super::generator::MAX_RING_SECONDS;
use super::reverb::Reverb;
use crate::base::{Micros, Result};
use crate::content::model::sound::{
    Instrument, Score, ScoreNote, ScorePart, Source, Stereo, Voice, Voices,
};
use crate::engine::audio::frames::{frame_at, time_of};

/// The most notes that sound at once. One more ends the oldest.
const POLYPHONY: usize = 96;
const CHUNK_FRAMES: usize = 512;
/// The most notes that start in one chunk, which bounds the work that a score can ask for.
const MAX_STARTS_PER_CHUNK: usize = 64;
/// When a song starts in the middle, a note that was released longer ago than this is too faint to be worth rendering.
const AUDIBLE_RING: Micros = Micros::from_millis(2000);

/// A guitar's chord is strummed: each of its strings starts this long after the one before.
const STRUM_DELAY: Micros = Micros::from_millis(6);
const GUITAR_STRINGS: usize = 6;

/// Leaves headroom for a full band at the usual volumes.
const MASTER_GAIN: f32 = 0.68;
/// Each muted voice makes the others this much louder, so that one voice alone is not lost behind the effects.
const GAIN_PER_MUTED_VOICE: f32 = 0.08;
/// Notes above middle C are spread over five pan positions this far apart, so that a chord has width.
const PAN_SPREAD_STEP: f32 = 0.07;

/// A note that has started.
struct ActiveNote {
    sample: NoteSample,
    start_frame: i64,
    /// The gains of the left and right channels.
    gains: Stereo,
    /// Its gain on the way into the reverb.
    reverb_send: f32,
}

impl ActiveNote {
    fn end_frame(&self) -> i64 {
        self.start_frame + self.sample.len() as i64
    }
}

/// The sound of a score.
pub(crate) struct Sequencer {
    score: Arc<Score>,
    bank: SampleBank,
    /// The score's time at frame 0.
    start: Micros,
    rate: f64,
    voices: Voices,
    master_gain: f32,
    loops: bool,
    /// How many of the score's notes are played. A loop leaves out the ending.
    note_count: usize,
    next_note: usize,
    /// The time at which the current pass through the loop began.
    pass_start: Micros,
    /// The frame that is rendered next.
    frame: i64,
    /// Oldest first.
    active_notes: Vec<ActiveNote>,
    reverb: Option<Reverb>,
}

impl Sequencer {
    /// Plays `voices` of `score` from the time `start`, at `rate` times its tempo.
    pub(crate) fn new(
        score: Arc<Score>,
        start: Micros,
        rate: f64,
        voices: Voices,
        loops: bool,
        bank: SampleBank,
    ) -> Self {
        let loops = loops && score.loop_length > Micros::ZERO;
        // Notes from this time on may still be sounding at `start`.
        let longest_note = f64::from(MAX_HOLD_SECONDS + MAX_RING_SECONDS);
        let earliest = start - Micros::from_seconds(longest_note * rate);
        let mut notes = &score.notes[..];
        let mut pass_start = Micros::ZERO;
        if loops {
            let loop_end = notes.partition_point(|note| note.time < score.loop_length);
            notes = &notes[..loop_end];
            let finished_passes = earliest.0.max(0) / score.loop_length.0;
            pass_start = Micros(finished_passes * score.loop_length.0);
        }
        let has_reverb = score.parts.iter().any(|part| part.reverb > 0.0);
        Self {
            bank,
            start,
            rate,
            voices,
            master_gain: master_gain(voices),
            loops,
            note_count: notes.len(),
            next_note: notes.partition_point(|note| pass_start + note.time < earliest),
            pass_start,
            frame: 0,
            active_notes: Vec::with_capacity(POLYPHONY),
            reverb: has_reverb.then(Reverb::new),
            score,
        }
    }

    /// The frame at which a time of the score is heard.
    fn frame_of(&self, time: Micros) -> i64 {
        frame_at((time - self.start).scaled(1.0 / self.rate))
    }

    /// Starts the notes that begin before the frame `end`.
    fn start_notes(&mut self, end: i64) {
        let mut started = 0;
        loop {
            if self.loops && self.next_note == self.note_count {
                self.next_note = 0;
                self.pass_start += self.score.loop_length;
            }
            let index = self.next_note;
            let Some(note) = self.score.notes[..self.note_count].get(index) else {
                return;
            };
            let start_frame = self.frame_of(self.pass_start + note.time);
            if start_frame >= end {
                return;
            }
            self.next_note += 1;
            if started < MAX_STARTS_PER_CHUNK
                && let Some(active) = self.prepare_note(index, start_frame)
            {
                if self.active_notes.len() == POLYPHONY {
                    self.active_notes.remove(0);
                }
                self.active_notes.push(active);
                started += 1;
            }
        }
    }

    /// The sound of the score's note `index`. `None` if it is muted or already over.
    fn prepare_note(&self, index: usize, mut start_frame: i64) -> Option<ActiveNote> {
        let note = &self.score.notes[index];
        let part = self.score.parts.get(usize::from(note.part))?;
        if !self.voices.contains(part.voice) {
            return None;
        }
        if part.instrument == Instrument::Guitar {
            start_frame += self.strum_frames(index);
        }
        let length = note.length.scaled(1.0 / self.rate);
        let age = time_of(self.frame - start_frame);
        if age > length + AUDIBLE_RING {
            return None;
        }
        let sample = self.bank.sample(
            part.instrument,
            note.pitch,
            length.seconds() as f32,
            index + 1,
        );
        let gain = self.master_gain * part.volume * note.velocity / FULL_SCALE;
        let active = ActiveNote {
            sample,
            start_frame,
            gains: pan_gains(pan_position(part, note), gain),
            reverb_send: part.reverb * gain,
        };
        if active.end_frame() <= self.frame {
            return None;
        }
        Some(active)
    }

    /// How many frames a strum takes to reach the string of the score's note `index`.
    fn strum_frames(&self, index: usize) -> i64 {
        let note = &self.score.notes[index];
        let is_in_chord = |other: &&ScoreNote| other.time == note.time && other.part == note.part;
        let earlier_notes = self.score.notes[..index]
            .iter()
            .rev()
            .take(GUITAR_STRINGS - 1);
        let strings_before = earlier_notes.take_while(is_in_chord).count();
        strings_before as i64 * frame_at(STRUM_DELAY)
    }

    fn render_chunk(&mut self, out: &mut [Stereo]) {
        let end = self.frame + out.len() as i64;
        self.start_notes(end);
        // Each channel has a buffer of its own, so that the compiler vectorises the inner loop.
        let mut left = [0.0; CHUNK_FRAMES];
        let mut right = [0.0; CHUNK_FRAMES];
        let mut send = [0.0; CHUNK_FRAMES];
        for note in &self.active_notes {
            if note.start_frame >= end {
                continue;
            }
            let delay = (note.start_frame - self.frame).max(0) as usize;
            let played = (self.frame - note.start_frame).max(0) as usize;
            let sample = &note.sample[played..];
            let count = sample.len().min(out.len() - delay);
            let left = &mut left[delay..][..count];
            let right = &mut right[delay..][..count];
            let send = &mut send[delay..][..count];
            let [left_gain, right_gain] = note.gains;
            let send_gain = note.reverb_send;
            for index in 0..count {
                let value = sample[index] as f32;
                left[index] += value * left_gain;
                right[index] += value * right_gain;
                send[index] += value * send_gain;
            }
        }
        for (index, frame) in out.iter_mut().enumerate() {
            *frame = [left[index], right[index]];
        }
        if let Some(reverb) = &mut self.reverb {
            reverb.process(&send, out);
        }
        self.active_notes.retain(|note| note.end_frame() > end);
        self.frame = end;
    }
}

impl Source for Sequencer {
    fn read(&mut self, out: &mut [Stereo]) -> Result<usize> {
        let frames_left = if self.loops {
            i64::MAX
        } else {
            self.frame_of(self.score.length).saturating_sub(self.frame)
        };
        for chunk in out.chunks_mut(CHUNK_FRAMES) {
            self.render_chunk(chunk);
        }
        Ok(frames_left.clamp(0, out.len() as i64) as usize)
    }
}

fn master_gain(voices: Voices) -> f32 {
    let muted = Voice::ALL.iter().filter(|&&voice| !voices.contains(voice));
    MASTER_GAIN + GAIN_PER_MUTED_VOICE * muted.count() as f32
}

/// Where a note is heard, from -1 (left) to 1 (right).
fn pan_position(part: &ScorePart, note: &ScoreNote) -> f32 {
    let mut pan = part.pan;
    if note.pitch > ScoreNote::MIDDLE_C {
        let position = f32::from(note.pitch * 2 % 5);
        pan += position * PAN_SPREAD_STEP - 2.0 * PAN_SPREAD_STEP;
    }
    pan.clamp(-1.0, 1.0)
}

/// Constant-power panning, scaled so that both sides have `gain` in the middle.
fn pan_gains(pan: f32, gain: f32) -> Stereo {
    let (right, left) = ((pan + 1.0) * FRAC_PI_4).sin_cos();
    [left * gain * SQRT_2, right * gain * SQRT_2]
}
