//! What the app runs: a stack of scenes, of which the top one has the window.

use super::Services;
use crate::base::{Micros, Result};
use crate::content::model::chart::Preset;
use crate::content::model::input::KeyEvent;
use crate::game::ui::toolkit::Ui;

/// Joins a screen to the services.
///
/// Each frame calls [`Self::handle_request`], [`Self::handle_key`] for each key, [`Self::update`] and then
/// [`Self::show`]. Showing cannot change the services or the scene stack. It only stores what the player asked for.
pub trait Scene {
    /// Carries out the request that the last [`Self::show`] stored, if there is one.
    /// This comes before the frame's keys, so that a key pressed just after "Resume" reaches the running game.
    fn handle_request(&mut self, services: &mut Services) -> Next;

    /// Takes a key, stamped on the monotonic clock. Returns whether the scene used it.
    /// A press that it did not use goes on to the menu that [`Self::show`] draws.
    fn handle_key(&mut self, _event: KeyEvent, _services: &mut Services) -> bool {
        false
    }

    /// Brings the scene up to `services.now`. It also runs when nothing is drawn.
    fn update(&mut self, _services: &mut Services) -> Next {
        Next::Stay
    }

    /// Draws the scene, and stores the request that the menu input in `ui` makes.
    /// Without a window it runs only for a screenshot.
    fn show(&mut self, ui: &mut Ui, services: &Services);

    /// The window lost the keyboard or was hidden, or the program was held up for a long time.
    fn interrupted(&mut self, _services: &mut Services) {}

    /// The scene above has left.
    fn resumed(&mut self, _outcome: SceneExit, _services: &mut Services) {}

    /// Whether keys are being judged to the millisecond, so that nothing may keep them waiting.
    fn needs_exact_keys(&self) -> bool {
        false
    }

    /// Whether a play from the command line has reached its end, so that the program should too.
    fn is_over(&self) -> bool {
        false
    }

    /// The state of a play, for `--json` and `--record`.
    fn report(&self) -> Option<PlayReport> {
        None
    }

    /// Why the keys in [`Self::report`] would not repeat the play, if they would not.
    fn check_recording(&self) -> Result<()> {
        Ok(())
    }
}

/// Which scene runs next.
pub enum Next {
    /// This one.
    Stay,
    /// A new one, which comes back to this.
    Push(Box<dyn Scene>),
    /// A new one in place of this.
    Replace(Box<dyn Scene>),
    /// The one below; with none, the program ends.
    Back(SceneExit),
    /// None: the program ends.
    Quit,
}

impl Next {
    /// Back, with nothing achieved.
    pub const LEAVE: Self = Self::Back(SceneExit::Left);

    /// [`Self::Push`] of a scene that is not boxed yet.
    pub fn push(scene: impl Scene + 'static) -> Self {
        Self::Push(Box::new(scene))
    }
}

/// How a scene ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SceneExit {
    /// The player went back.
    Left,
    /// The level was won or the song passed.
    Cleared,
}

/// What the command line asks of a play.
#[derive(Clone, Debug, Default)]
pub struct PlayOptions {
    /// Start at once with no menu, let no song be failed, and end the program with the level or song.
    pub direct: bool,
    /// Keys to play in place of the user's, in level or song time.
    pub input: Option<Vec<KeyEvent>>,
    /// Whether the keys will be asked for in a [`PlayReport`].
    pub records: bool,
    /// Stop at this level or song time.
    pub seconds: Option<Micros>,
    /// Which chart of the file.
    pub chart: Option<usize>,
    /// Let the game play the chart.
    pub autoplay: bool,
    /// The hit windows to judge by, in place of the player's own.
    pub preset: Option<Preset>,
    /// Window pixels for each map pixel.
    pub zoom: Option<f32>,
}

/// The state of a play.
#[derive(Clone, Debug)]
pub struct PlayReport {
    /// An object, to which the command line adds `frames`.
    pub state: serde_json::Value,
    /// The keys that repeat it, in level or song time.
    pub keys: Vec<KeyEvent>,
}
