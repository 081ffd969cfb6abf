//! The stack of scenes. A change of scene waits until a wipe has covered the window.

use super::{Next, Scene, Services};
use crate::base::Micros;

/// How long the wipe takes to cover the window, and again to uncover it.
const HALF_WIPE: Micros = Micros::from_millis(160);
const NEVER_EMPTY: &str = "the last scene is never removed";

pub(crate) struct SceneStack {
    /// From the bottom up.
    scenes: Vec<Box<dyn Scene>>,
    pending_change: Option<Next>,
    /// When the latest wipe covers, or covered, the whole window.
    covered_at: Option<Micros>,
    has_quit: bool,
}

impl SceneStack {
    pub(crate) fn new(first: Box<dyn Scene>) -> Self {
        Self {
            scenes: vec![first],
            pending_change: None,
            covered_at: None,
            has_quit: false,
        }
    }

    /// All scenes, from the bottom up.
    pub(crate) fn scenes(&self) -> &[Box<dyn Scene>] {
        &self.scenes
    }

    pub(crate) fn top(&self) -> &dyn Scene {
        self.scenes.last().expect(NEVER_EMPTY).as_ref()
    }

    pub(crate) fn top_mut(&mut self) -> &mut dyn Scene {
        self.scenes.last_mut().expect(NEVER_EMPTY).as_mut()
    }

    /// Whether a scene has ended the program.
    pub(crate) fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// Whether a change is waiting for the wipe.
    pub(crate) fn is_changing(&self) -> bool {
        self.pending_change.is_some()
    }

    /// Starts the wipe that leads to `next`.
    pub(crate) fn start_change(&mut self, next: Next, now: Micros) {
        self.pending_change = Some(next);
        self.covered_at = Some(now + HALF_WIPE);
    }

    /// Makes the pending change, if the wipe has covered the window.
    pub(crate) fn update(&mut self, services: &mut Services) {
        let is_covered = self.covered_at.is_some_and(|time| services.now >= time);
        if is_covered && let Some(next) = self.pending_change.take() {
            self.change(next, services);
            self.covered_at = Some(services.now);
        }
    }

    /// How far a wipe has come, from -1 through 0 (the window is covered) to 1. None if there is no wipe.
    pub(crate) fn wipe_progress(&self, now: Micros) -> Option<f32> {
        let since_covered = now - self.covered_at?;
        if since_covered >= HALF_WIPE && !self.is_changing() {
            return None;
        }
        Some((since_covered.seconds() / HALF_WIPE.seconds()) as f32)
    }

    fn change(&mut self, next: Next, services: &mut Services) {
        services.music.cancel_start();
        match next {
            Next::Stay => {}
            Next::Push(scene) => self.scenes.push(scene),
            Next::Replace(scene) => {
                self.scenes.pop();
                self.scenes.push(scene);
            }
            Next::Back(exit) if self.scenes.len() > 1 => {
                self.scenes.pop();
                self.top_mut().resumed(exit, services);
            }
            Next::Back(_) | Next::Quit => self.has_quit = true,
        }
    }
}
