//! What the command line asks of a play, and what it gets back.

use serde::Serialize;

use crate::base::Micros;
use crate::content::model::chart::{Preset, Rate};
use crate::content::model::flags::GivenFlags;
use crate::content::model::input::KeyEvent;
use crate::game::rhythm::SongStyle;

/// How to play a level or a song.
#[derive(Clone, Debug, Default)]
pub struct PlayOptions {
    /// Start at once with no menu, let no song be failed, and end the program with the level or song.
    pub direct: bool,
    /// Keys to play in place of the user's, in level or song time.
    pub input: Option<Vec<KeyEvent>>,
    /// The flags that a level starts with, in place of those that the player has earned.
    pub flags: Option<GivenFlags>,
    /// Record the keys, so that they can be written to a file.
    pub records: bool,
    /// Stop at this level or song time.
    pub seconds: Option<Micros>,
    /// Which chart of the file to play.
    pub chart: Option<usize>,
    /// Whether the chart is played as notes or as a run.
    pub style: SongStyle,
    /// Let the game play the chart.
    pub autoplay: bool,
    /// The hit windows to judge by, in place of the player's own.
    pub preset: Option<Preset>,
    /// The song's rate, in place of the player's own.
    pub rate: Option<Rate>,
    /// Mirror the chart, whatever the player has chosen.
    pub mirror: bool,
    /// Go on when the life bar is empty, whatever the player has chosen.
    pub no_fail: bool,
    /// Window pixels for each map pixel.
    pub zoom: Option<f32>,
}

/// The state of a play, for `--json` and `--record`.
#[derive(Clone, Debug, Serialize)]
pub struct PlayReport {
    /// A JSON object, to which the command line adds `frames`.
    #[serde(flatten)]
    pub state: serde_json::Value,
    /// A level's actors. They are kept apart, since a JSON value for each would take more memory than play does.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub actors: Option<Vec<ActorReport>>,
    /// The keys that repeat the play, in level or song time.
    #[serde(skip)]
    pub keys: Vec<KeyEvent>,
    /// The flags that those keys need.
    #[serde(skip)]
    pub flags: Option<GivenFlags>,
}

/// An actor's class, its object's name, and where its feet are in the map's pixels.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ActorReport {
    pub(super) class: &'static str,
    pub(super) name: String,
    pub(super) x: f64,
    pub(super) y: f64,
}
