//! Plays a score from any place, at any tempo.

use std::f32::consts::FRAC_PI_4;
use std::sync::Arc;

use super::bank::{FULL_SCALE, LONGEST_HOLD, Sample, SampleBank};
use super::layer::LONGEST_RING;
use super::room::Room;
use crate::base::{Micros, Result};
use crate::content::model::sound::{Instrument, Note, Score, Source, Stereo, Voice, Voices};
use crate::engine::audio::{frame_at, time_of};

/// The most notes that sound at once; a new one ends the oldest.
const POLYPHONY: usize = 96;
const CHUNK_FRAMES: usize = 512;
/// The most notes that start in one chunk, which bounds the work that a score can ask for.
const MAX_STARTS: usize = 64;
/// A note that has rung for this long is not worth rendering when a song starts in the middle.
const FAINT: Micros = Micros::from_millis(2000);

/// A guitar's chord is strummed: each of its strings starts this long after the one before.
const STRUM: Micros = Micros::from_millis(6);
const STRINGS: usize = 6;

/// Leaves room for a full band at the usual volumes.
const LEVEL: f32 = 0.68;
/// Each silent voice makes the others this much louder, so that a music box alone is not lost behind the effects.
const LEVEL_PER_SILENT_VOICE: f32 = 0.08;

struct Sounding {
    sample: Sample,
    /// The frame at which it starts.
    start: i64,
    gains: Stereo,
    room: f32,
}

pub(in crate::engine::audio) struct Performance {
    score: Arc<Score>,
    bank: SampleBank,
    /// The score's time at frame 0.
    start: Micros,
    rate: f64,
    voices: Voices,
    level: f32,
    looped: bool,
    /// How many of the notes are played: a loop leaves out the ending.
    note_count: usize,
    next_note: usize,
    /// The score's time at which the pass that `next_note` belongs to began.
    pass_start: Micros,
    frame: i64,
    sounding: Vec<Sounding>,
    room: Option<Room>,
}

impl Performance {
    pub(in crate::engine::audio) fn new(
        score: Arc<Score>,
        start: Micros,
        rate: f64,
        voices: Voices,
        looped: bool,
        bank: SampleBank,
    ) -> Self {
        let looped = looped && score.loop_length > Micros::ZERO;
        let note_count = score
            .notes
            .partition_point(|note| !looped || note.time < score.loop_length);
        let earliest = start - Micros::from_seconds(f64::from(LONGEST_HOLD + LONGEST_RING) * rate);
        let pass_start = Micros(if looped {
            earliest.0.max(0) / score.loop_length.0 * score.loop_length.0
        } else {
            0
        });
        let next_note =
            score.notes[..note_count].partition_point(|note| pass_start + note.time < earliest);
        let room = score
            .parts
            .iter()
            .any(|part| part.room > 0.0)
            .then(Room::new);
        let sounding = Vec::with_capacity(POLYPHONY);
        let silent_voices = Voice::ALL
            .into_iter()
            .filter(|&voice| !voices.contains(voice))
            .count();
        let level = LEVEL + LEVEL_PER_SILENT_VOICE * silent_voices as f32;
        Self {
            score,
            bank,
            start,
            rate,
            voices,
            level,
            looped,
            note_count,
            next_note,
            pass_start,
            frame: 0,
            sounding,
            room,
        }
    }

    /// The next note and its frame, if it starts before frame `end`.
    fn take_note(&mut self, end: i64) -> Option<(Note, i64)> {
        if self.next_note == self.note_count && self.looped {
            (self.next_note, self.pass_start) = (0, self.pass_start + self.score.loop_length);
        }
        let note = *self.score.notes[..self.note_count].get(self.next_note)?;
        let frame = frame_at((self.pass_start + note.time - self.start).scaled(1.0 / self.rate));
        self.next_note += usize::from(frame < end);
        (frame < end).then_some((note, frame))
    }

    /// How long the hand takes to reach the string of `note`, which has just been taken.
    fn strum_delay(&self, note: Note) -> i64 {
        let earlier = self.score.notes[..self.next_note - 1]
            .iter()
            .rev()
            .take(STRINGS - 1);
        earlier
            .take_while(|other| (other.time, other.part) == (note.time, note.part))
            .count() as i64
            * frame_at(STRUM)
    }

    fn start_notes(&mut self, end: i64) {
        let mut started = 0;
        while let Some((note, start)) = self.take_note(end) {
            let Some(part) = self.score.parts.get(usize::from(note.part)) else {
                continue;
            };
            let start = start
                + if part.instrument == Instrument::Guitar {
                    self.strum_delay(note)
                } else {
                    0
                };
            let held = note.length.scaled(1.0 / self.rate);
            let is_faint = time_of(self.frame - start) > held + FAINT;
            if is_faint || started == MAX_STARTS || !self.voices.contains(part.voice) {
                continue;
            }
            let sample = self.bank.sample(
                part.instrument,
                note.pitch,
                held.seconds() as f32,
                self.next_note,
            );
            if start + sample.len() as i64 <= self.frame {
                continue;
            }
            // Notes lie a little to either side of their part, so that a chord has width.
            let spread = if note.pitch > Note::MIDDLE_C {
                f32::from(note.pitch * 2 % 5) * 0.07 - 0.14
            } else {
                0.0
            };
            let (right, left) =
                (((part.pan + spread).clamp(-1.0, 1.0) + 1.0) * FRAC_PI_4).sin_cos();
            let gain = self.level * part.volume * note.strength / FULL_SCALE;
            if self.sounding.len() == POLYPHONY {
                self.sounding.remove(0);
            }
            let gains = [left, right].map(|side| side * gain * std::f32::consts::SQRT_2);
            self.sounding.push(Sounding {
                sample,
                start,
                gains,
                room: part.room * gain,
            });
            started += 1;
        }
    }

    fn play_chunk(&mut self, out: &mut [Stereo]) {
        let end = self.frame + out.len() as i64;
        self.start_notes(end);
        let [mut left, mut right, mut echo] = [[0.0f32; CHUNK_FRAMES]; 3];
        for note in self.sounding.iter().filter(|note| note.start < end) {
            let from = (note.start - self.frame).max(0) as usize;
            let sample = &note.sample[(self.frame - note.start).max(0) as usize..];
            let count = sample.len().min(out.len() - from);
            let (left, right, echo) = (
                &mut left[from..][..count],
                &mut right[from..][..count],
                &mut echo[from..][..count],
            );
            let ([to_left, to_right], to_room) = (note.gains, note.room);
            for index in 0..count {
                let value = sample[index] as f32;
                left[index] += value * to_left;
                right[index] += value * to_right;
                echo[index] += value * to_room;
            }
        }
        for (index, frame) in out.iter_mut().enumerate() {
            *frame = [left[index], right[index]];
        }
        if let Some(room) = &mut self.room {
            room.add(&echo, out);
        }
        self.sounding
            .retain(|note| note.start + note.sample.len() as i64 > end);
        self.frame = end;
    }
}

impl Source for Performance {
    fn read(&mut self, out: &mut [Stereo]) -> Result<usize> {
        let last_frame = frame_at((self.score.length - self.start).scaled(1.0 / self.rate));
        let left = if self.looped {
            i64::MAX
        } else {
            last_frame.saturating_sub(self.frame)
        };
        out.chunks_mut(CHUNK_FRAMES)
            .for_each(|chunk| self.play_chunk(chunk));
        Ok(left.clamp(0, out.len() as i64) as usize)
    }
}
