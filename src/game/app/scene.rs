//! A scene is one part of the program, such as the title screen or a level. Only the top scene of the stack runs.

use super::{PlayReport, Services};
use crate::base::Result;
use crate::content::model::input::KeyEvent;
use crate::game::ui::toolkit::Ui;

/// Joins a screen to the services.
///
/// Each frame, the app's update calls [`Self::handle_request`], then [`Self::handle_key`] for each key, and then
/// [`Self::update`]. Its draw calls [`Self::show`], which can change neither the services nor the scene stack.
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

    /// Called when the window loses the keyboard or is hidden, and after the program has been held up for long.
    fn interrupted(&mut self, _services: &mut Services) {}

    /// Whether it holds changes that would be lost if the program ended now.
    fn has_unsaved_work(&self) -> bool {
        false
    }

    /// Called when the window is closed. The program then ends, unless the scene had unsaved work to ask about.
    fn closing(&mut self, _services: &mut Services) {}

    /// Called when the scene above has ended.
    fn resumed(&mut self, _exit: SceneExit, _services: &mut Services) {}

    /// Whether keys are being judged to the millisecond, so that nothing may delay them.
    fn needs_exact_keys(&self) -> bool {
        false
    }

    /// Whether a play from the command line has reached its end, so that the program should end too.
    fn is_over(&self) -> bool {
        false
    }

    /// The state of the scene's play, if it has one.
    fn report(&self) -> Option<PlayReport> {
        None
    }

    /// An error if the keys in [`Self::report`] would not repeat the play.
    fn check_recording(&self) -> Result<()> {
        Ok(())
    }
}

/// Which scene runs next.
pub enum Next {
    /// This one.
    Stay,
    /// A new one, which comes back to this one when it ends.
    Push(Box<dyn Scene>),
    /// A new one in place of this one.
    Replace(Box<dyn Scene>),
    /// The one below. If there is none, the program ends.
    Back(SceneExit),
    /// None: the program ends.
    Quit,
}

impl Next {
    /// Back, without having won.
    pub(crate) const LEAVE: Self = Self::Back(SceneExit::Left);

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
    /// The level was won or the song was passed.
    Cleared,
}
