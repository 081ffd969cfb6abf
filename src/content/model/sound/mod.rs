//! Scores, recordings and the sounds that the game asks for.

mod effect;
mod instrument;
mod score;
mod track;
mod voice;

pub use effect::Effect;
pub use instrument::Instrument;
pub use score::{Key, Note, Part, Score};
pub use track::{Mp3Start, Recording, Source, Stereo, Track};
pub use voice::{Voice, Voices};
