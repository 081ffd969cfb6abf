//! A track that is put together from samples as it plays, over other music or alone.

use std::fmt;
use std::sync::Arc;

use super::cue::Cue;
use crate::base::{Micros, Result};
use crate::content::model::chart::Keysound;
use crate::content::model::sound::{
    Mp3Start, Recording, SILENCE, SoundSample, Source, Stereo, Track,
};
use crate::engine::audio::frames::{SAMPLE_RATE, frame_at};
use crate::engine::audio::interpolate::mix_interpolated;
use crate::engine::audio::synth::SampleBank;

/// While this many samples are playing, no other starts.
const MAX_PLAYING: usize = 256;

/// One sample at its place in the track.
#[derive(Clone, Copy)]
struct PlacedSample {
    keysound: Keysound,
    start: i64,
    end: i64,
    /// The sample's frames for each of the track's.
    speed: f64,
}

#[derive(Clone)]
struct SampledTrack {
    music: Option<Track>,
    samples: Arc<[SoundSample]>,
    /// In the order in which they start.
    placed: Arc<[PlacedSample]>,
    frames: i64,
}

/// `music`, with the sample of each of `keysounds` at its time. At any rate and place, it plays as a recording does.
pub(crate) fn sampled_track(
    music: Option<Track>,
    samples: &Arc<[SoundSample]>,
    keysounds: impl Iterator<Item = (Micros, Keysound)>,
) -> Track {
    let mut frames = music.as_ref().map_or(0, |music| frame_at(music.length()));
    let mut placed = Vec::new();
    for (time, keysound) in keysounds {
        let sample = &samples[keysound.file];
        if sample.frames.is_empty() {
            continue;
        }
        let speed = f64::from(sample.sample_rate) / f64::from(SAMPLE_RATE);
        let start = frame_at(time);
        let end = start + (sample.frames.len() as f64 / speed) as i64;
        frames = frames.max(end);
        placed.push(PlacedSample {
            keysound,
            start,
            end,
            speed,
        });
    }
    placed.sort_by_key(|sample| sample.start);
    Track::Recording(Arc::new(SampledTrack {
        music,
        samples: Arc::clone(samples),
        placed: placed.into(),
        frames,
    }))
}

impl Recording for SampledTrack {
    fn sample_rate(&self) -> u32 {
        SAMPLE_RATE
    }

    fn frames(&self) -> u64 {
        self.frames as u64
    }

    fn mp3_start(&self) -> Option<Mp3Start> {
        None
    }

    fn decode_from(&self, frame: u64) -> Result<Box<dyn Source>> {
        let frame = frame as i64;
        let music = match &self.music {
            Some(music) => Some(Cue::new(music).open(frame, &SampleBank::default())?),
            None => None,
        };
        Ok(Box::new(SampledSource {
            track: self.clone(),
            music,
            frame,
            started: 0,
            playing: Vec::with_capacity(MAX_PLAYING),
        }))
    }
}

impl fmt::Debug for SampledTrack {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} samples over {:?}", self.placed.len(), self.music)
    }
}

struct SampledSource {
    track: SampledTrack,
    music: Option<Box<dyn Source>>,
    /// The track's frame that is read next.
    frame: i64,
    /// How many of the track's samples have started.
    started: usize,
    playing: Vec<PlacedSample>,
}

impl Source for SampledSource {
    fn read(&mut self, out: &mut [Stereo]) -> Result<usize> {
        out.fill(SILENCE);
        if let Some(music) = &mut self.music {
            music.read(out)?;
        }
        let start = self.frame;
        let end = start + out.len() as i64;
        self.frame = end;

        self.playing.retain(|sample| sample.end > start);
        let waiting = &self.track.placed[self.started..];
        for sample in waiting.iter().take_while(|sample| sample.start < end) {
            self.started += 1;
            if sample.end > start && self.playing.len() < MAX_PLAYING {
                self.playing.push(*sample);
            }
        }
        for sample in &self.playing {
            let frames = &self.track.samples[sample.keysound.file].frames;
            for frame in sample.start.max(start)..sample.end.min(end) {
                let position = (frame - sample.start) as f64 * sample.speed;
                let sum = &mut out[(frame - start) as usize];
                mix_interpolated(sum, frames, position, sample.keysound.volume);
            }
        }
        Ok((self.track.frames - start).clamp(0, end - start) as usize)
    }
}
