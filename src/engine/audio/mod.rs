//! The synthesiser, the mixer and the song clock. This code fills sample buffers and knows no device.
//!
//! The game holds a [`Sound`] and the device's callback holds a [`Mixer`]. Each track that plays has a worker thread,
//! which decodes or synthesises it ahead of time. The three talk through lock-free ring buffers.
//!
//! A *frame* here is one sample for each speaker. All three count time in *device frames*: the frames that the audio
//! device has taken so far.

mod clock;
mod clock_fit;
mod effects;
mod frames;
mod interpolate;
mod limiter;
pub(crate) mod loudness;
mod mixer;
mod mixer_client;
mod music_channel;
mod queues;
mod sound;
pub(crate) mod stream;
pub(crate) mod synth;
mod volumes;
mod worker;

pub use frames::SAMPLE_RATE;
pub use mixer::Mixer;
pub use sound::{RATES, SCHEDULE_AHEAD, SampleRequest, Sound, channel};
pub use volumes::Volumes;
