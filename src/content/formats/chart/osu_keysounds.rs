//! Reads the audio files that an `.osu` names for its notes and in its storyboard.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::builder::SongBuilder;
use super::values::{label, number, song_time, split_file_name, try_number};
use crate::base::{Diagnostic, Result};
use crate::content::model::chart::{Keysound, Keysounds};

const FULL_VOLUME: f64 = 100.0;

/// The keysounds of the lines that have been read.
#[derive(Default)]
pub(super) struct KeysoundReader {
    keysounds: Keysounds,
    file_indices: FxHashMap<String, usize>,
    /// Each timing point's time in milliseconds, and its volume.
    volumes: Vec<(f64, f64)>,
}

impl KeysoundReader {
    /// Whether a line of `[Events]` plays a sound.
    pub(super) fn is_sample_event(line: &str) -> bool {
        let (kind, _) = line.split_once(',').unwrap_or_default();
        kind == "5" || kind.eq_ignore_ascii_case("Sample")
    }

    /// Reads `Sample,time,layer,"file",volume`. `shift_ms` is added to its time.
    pub(super) fn read_sample_event(&mut self, line: &str, shift_ms: f64) -> Result<()> {
        let fields: Vec<&str> = line.splitn(4, ',').collect();
        let [_, time, _layer, rest] = fields[..] else {
            let message = "a sample is like Sample,1000,0,\"drum.wav\",100";
            return Err(Diagnostic::error(message));
        };
        let time = song_time((number(time, "a sample's time")? + shift_ms) / 1e3)?;
        let (name, volume) = split_file_name(rest);
        let volume = try_number(volume);
        let keysound = self.keysound(name, volume.unwrap_or(FULL_VOLUME));
        self.keysounds.background.push((time, keysound));
        Ok(())
    }

    /// Reads the volume of the timing point `line`, which is at `ms`.
    pub(super) fn read_timing_point(&mut self, ms: f64, line: &str) {
        let volume = line.split(',').nth(5).and_then(try_number);
        self.volumes.push((ms, volume.unwrap_or(FULL_VOLUME)));
    }

    /// Reads the `line` of a note that has been added. It may end in `:volume:file`.
    pub(super) fn read_note(&mut self, line: &str) {
        let keysound = self.note_keysound(line);
        self.keysounds.of_notes.push(keysound);
    }

    fn note_keysound(&mut self, line: &str) -> Option<Keysound> {
        let (before, name) = line.rsplit_once(':')?;
        if !name.contains(char::is_alphabetic) {
            return None;
        }
        let own_volume = before.rsplit(':').next().and_then(try_number);
        let volume = match own_volume {
            Some(volume) if volume > 0.0 => volume,
            _ => self.volume_at(line.split(',').nth(2).and_then(try_number)?),
        };
        Some(self.keysound(name, volume))
    }

    fn volume_at(&self, ms: f64) -> f64 {
        let passed = self.volumes.partition_point(|(start, _)| *start <= ms);
        let point = self.volumes.get(passed.saturating_sub(1));
        point.map_or(FULL_VOLUME, |(_, volume)| *volume)
    }

    fn keysound(&mut self, name: &str, volume: f64) -> Keysound {
        let name = label(name.trim().trim_matches('"'));
        let files = &mut self.keysounds.files;
        let file = *self.file_indices.entry(name.clone()).or_insert(files.len());
        if file == files.len() {
            files.push(name);
        }
        let volume = (volume / FULL_VOLUME).clamp(0.0, 1.0) as f32;
        Keysound { file, volume }
    }

    /// The keysounds of the chart whose notes are in `builder`, if it has any.
    pub(super) fn finish(self, builder: &mut SongBuilder) -> Option<Arc<Keysounds>> {
        let mut keysounds = self.keysounds;
        if keysounds.files.is_empty() {
            return None;
        }
        // They are played, but no format is written with them.
        builder.omitted.add("keysounds");
        keysounds.of_notes = builder.in_note_order(keysounds.of_notes);
        Some(Arc::new(keysounds))
    }
}
