//! Scores, audio files, the mixer and the song clock.

mod bad_files;
mod capture;
mod clock;
mod mixer;
mod recordings;
mod rig;
mod scores;
mod signal;
mod songs;
mod sync;
mod synth;
