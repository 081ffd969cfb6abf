//! Scores, recordings and the sounds that the game asks for.

mod effect;
mod instrument;
mod sample;
mod score;
mod track;
mod voice;

pub use effect::Effect;
pub use instrument::Instrument;
pub use sample::{SoundSample, StoredFrame};
pub use score::{KeySignature, Score, ScoreNote, ScorePart};
pub use track::{Mp3Start, Recording, SILENCE, Source, Stereo, Track};
pub use voice::{Voice, Voices};
