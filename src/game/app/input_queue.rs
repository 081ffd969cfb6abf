//! Holds input until a frame can answer it, and repeats a menu key that is held.

use std::collections::VecDeque;

use crate::base::{Micros, Vec2};
use crate::content::model::input::{Key, KeyEvent};
use crate::game::ui::toolkit::MenuInput;

const REPEAT_DELAY: Micros = Micros::from_millis(350);
const REPEAT_PERIOD: Micros = Micros::from_millis(60);
/// More inputs than come between two frames, so that the queue never has to grow.
const RESERVED_INPUTS: usize = 256;

enum QueuedInput {
    /// It is offered to the scene before its menu.
    Key(KeyEvent),
    Menu(MenuInput),
}

struct KeyRepeat {
    key: Key,
    due: Micros,
}

/// Input in the order in which it came. A menu answers one input a frame, so quick typing waits its turn here.
pub(crate) struct InputQueue {
    queue: VecDeque<QueuedInput>,
    /// Where the pointer is known to be.
    pointer: Option<Vec2>,
    /// Where the pointer has moved to since a menu was last told. Only the latest place matters.
    pending_hover: Option<Vec2>,
    repeat: Option<KeyRepeat>,
}

impl InputQueue {
    pub(crate) fn new() -> Self {
        Self {
            queue: VecDeque::with_capacity(RESERVED_INPUTS),
            pointer: None,
            pending_hover: None,
            repeat: None,
        }
    }

    pub(crate) fn add_key(&mut self, event: KeyEvent) {
        self.queue.push_back(QueuedInput::Key(event));
    }

    pub(crate) fn add(&mut self, input: MenuInput) {
        self.queue.push_back(QueuedInput::Menu(input));
    }

    /// The first position is not a move. A window that appears under a resting pointer is told where that is,
    /// which must not change a menu's selection.
    pub(crate) fn move_pointer(&mut self, point: Vec2) {
        if self.pointer.is_some_and(|old| old != point) {
            self.pending_hover = Some(point);
        }
        self.pointer = Some(point);
    }

    pub(crate) fn forget_pointer(&mut self) {
        self.pointer = None;
    }

    pub(crate) fn stop_repeating(&mut self) {
        self.repeat = None;
    }

    /// Whether there is input for another frame, or soon will be.
    pub(crate) fn is_busy(&self) -> bool {
        !self.queue.is_empty() || self.pending_hover.is_some() || self.repeat.is_some()
    }

    /// The next input for the menu. Each key goes first to `offer_to_scene`, which returns whether it used it.
    pub(crate) fn next_menu_input(
        &mut self,
        now: Micros,
        mut offer_to_scene: impl FnMut(KeyEvent) -> bool,
    ) -> Option<MenuInput> {
        while let Some(input) = self.queue.pop_front() {
            let event = match input {
                QueuedInput::Key(event) => event,
                QueuedInput::Menu(input) => return Some(input),
            };
            if event.down || self.is_repeating(event.key) {
                self.stop_repeating();
            }
            let was_used = offer_to_scene(event);
            if event.down && !was_used {
                if MenuInput::repeats(event.key) {
                    self.repeat = Some(KeyRepeat {
                        key: event.key,
                        due: now + REPEAT_DELAY,
                    });
                }
                return Some(MenuInput::Key(event.key));
            }
        }

        if let Some(repeat) = &mut self.repeat
            && repeat.due <= now
        {
            repeat.due = now + REPEAT_PERIOD;
            return Some(MenuInput::Key(repeat.key));
        }
        self.pending_hover.take().map(MenuInput::Hover)
    }

    fn is_repeating(&self, key: Key) -> bool {
        self.repeat.as_ref().is_some_and(|repeat| repeat.key == key)
    }
}
