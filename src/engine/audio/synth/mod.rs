//! The synthesiser. Each distinct note is rendered once into a [`SampleBank`]; playing a score only adds them up.
//!
//! The sound of an instrument is its *patch*: a list of [`Generator`]s whose outputs are added together.

mod bank;
mod dsp;
mod generator;
// A table, with one generator on each line.
#[rustfmt::skip]
mod instruments;
mod reverb;
mod sequencer;
mod wavetable;

pub use bank::SampleBank;
pub(super) use dsp::NoteSettings;
pub(super) use generator::{Generator, SynthPatch, partial, render_note};
pub(super) use instruments::patch;
pub(super) use reverb::Reverb;
pub(super) use sequencer::Sequencer;
