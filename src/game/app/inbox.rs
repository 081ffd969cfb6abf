//! Holds input until a frame can answer it.

use std::collections::VecDeque;

use crate::base::{Micros, Vec2};
use crate::content::model::input::{Key, KeyEvent};
use crate::game::ui::toolkit::MenuInput;

const REPEAT_DELAY: Micros = Micros::from_millis(350);
const REPEAT_PERIOD: Micros = Micros::from_millis(60);

#[derive(Clone, Copy)]
enum Letter {
    Key(KeyEvent),
    Menu(MenuInput),
}

/// Input in the order that it came. A menu answers one input a frame, so quick typing waits its turn here.
pub(super) struct Inbox {
    queue: VecDeque<Letter>,
    pointer: Option<Vec2>,
    last_pointer: Option<Vec2>,
    repeat: Option<(Key, Micros)>,
}

impl Inbox {
    pub fn new() -> Self {
        Self {
            queue: VecDeque::with_capacity(256),
            pointer: None,
            last_pointer: None,
            repeat: None,
        }
    }

    pub fn add_key(&mut self, event: KeyEvent) {
        self.queue.push_back(Letter::Key(event));
    }

    pub fn add(&mut self, input: MenuInput) {
        match input {
            // A window that appears under a resting pointer is told where it is, which must not move a selection.
            MenuInput::Point(point) => {
                if self
                    .last_pointer
                    .replace(point)
                    .is_some_and(|last| last != point)
                {
                    self.pointer = Some(point);
                }
            }
            _ => self.queue.push_back(Letter::Menu(input)),
        }
    }

    pub fn forget_pointer(&mut self) {
        self.last_pointer = None;
    }

    pub fn stop_repeating(&mut self) {
        self.repeat = None;
    }

    /// Whether another frame should follow soon.
    pub fn is_busy(&self) -> bool {
        !self.queue.is_empty() || self.pointer.is_some() || self.repeat.is_some()
    }

    /// Offers keys to `take` until there is something for the menu.
    pub fn deliver(
        &mut self,
        now: Micros,
        mut take: impl FnMut(KeyEvent) -> bool,
    ) -> Option<MenuInput> {
        while let Some(letter) = self.queue.pop_front() {
            match letter {
                Letter::Menu(input) => return Some(input),
                Letter::Key(event) => {
                    self.repeat
                        .take_if(|(key, _)| event.down || *key == event.key);
                    if !take(event) && event.down {
                        self.repeat = MenuInput::repeats(event.key)
                            .then_some((event.key, now + REPEAT_DELAY));
                        return Some(MenuInput::Key(event.key));
                    }
                }
            }
        }
        match &mut self.repeat {
            Some((key, due)) if *due <= now => {
                *due = now + REPEAT_PERIOD;
                Some(MenuInput::Key(*key))
            }
            _ => self.pointer.take().map(MenuInput::Point),
        }
    }
}
