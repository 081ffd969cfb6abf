//! Scores, audio files, the mixer and the song clock.

mod bad_audio;
mod bad_scores;
mod capture;
mod clock;
mod device;
mod keysounds;
mod loudness;
mod measure;
mod mixer;
mod rates;
mod recordings;
mod scores;
mod songs;
mod sync;
mod synth;
pub mod tracks;
