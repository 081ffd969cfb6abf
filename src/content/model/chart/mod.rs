//! Songs, their charts and notes, and the scores, replays and preferences of the rhythm mode.

mod arrangement;
mod correction;
mod default_keys;
mod drum;
mod field_settings;
mod fingerprint;
mod listing;
mod modifiers;
mod note;
mod note_skin;
mod omitted;
mod preferences;
mod preset;
mod replay;
mod scores;
mod scroll;
mod song;
mod tempo;

pub(crate) use arrangement::{Arrangement, GradeFilter, LibrarySettings, SongFilter, SongOrder};
pub(crate) use correction::BeatCorrection;
pub use drum::{DrumNote, DrumPart, DrumSound};
pub(crate) use field_settings::{FeedbackPlace, FieldSettings, NoteColoring, PercentRange};
pub(crate) use fingerprint::Fingerprint;
pub(crate) use listing::{KeyMode, ListedChart, ListedSong, Rating, TitleScript, sort_charts};
pub use modifiers::{Modifiers, Rate};
pub use note::{MAX_LANES, Note, NoteKind};
pub(crate) use note_skin::{ArrowDirection, NoteSkin, SkinLanes, SkinPart, SkinPicture};
pub use omitted::Omitted;
pub(crate) use preferences::Preferences;
pub use preset::Preset;
pub use replay::LaneEvent;
pub(crate) use replay::Replay;
pub(crate) use scores::{ScoreRecord, Scores};
pub use scroll::ScrollMap;
pub use song::{Chart, DisplayTempo, Song, SongNames, SourceGame};
pub use tempo::{BeatLine, Section, TempoMap};
