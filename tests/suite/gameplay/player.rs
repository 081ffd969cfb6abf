//! A player who presses keys on given ticks.

use std::ops::Range;

use tilebeat::base::{Micros, Rect, Vec2};
use tilebeat::game::{Bindings, Event, Level};
use tilebeat::model::input::{Key, KeyEvent};

/// Ten seconds.
const MAX_WAIT_TICKS: u64 = 600;

#[derive(Clone)]
pub struct Player {
    pub level: Level,
    /// All that the level has said so far.
    pub events: Vec<Event>,
    /// The key events to come, in order.
    keys: Vec<KeyEvent>,
}

impl Player {
    pub fn new(level: Level) -> Self {
        Self {
            level,
            events: Vec::new(),
            keys: Vec::new(),
        }
    }

    /// Holds a key through these ticks, counted from now.
    pub fn hold(&mut self, key: Key, ticks: Range<u64>) -> &mut Self {
        for (tick, down) in [(ticks.start, true), (ticks.end, false)] {
            let time = Micros::from_ticks(self.level.ticks() + tick);
            self.keys.push(KeyEvent { time, key, down });
        }
        self.keys.sort_by_key(|event| event.time);
        self
    }

    pub fn tap(&mut self, key: Key) -> &mut Self {
        self.hold(key, 0..1)
    }

    pub fn wait(&mut self, ticks: u64) -> &mut Self {
        for _ in 0..ticks {
            let end = Micros::from_ticks(self.level.ticks() + 1);
            for event in self.keys.extract_if(.., |event| event.time < end) {
                self.level.key(event, Bindings::standard());
            }
            self.level.advance_to(end);
            self.events.extend(self.level.events());
        }
        self
    }

    /// Plays on until `condition` holds, which must be within ten seconds.
    #[track_caller]
    pub fn until(&mut self, condition: impl Fn(&Level) -> bool) -> &mut Self {
        for _ in 0..MAX_WAIT_TICKS {
            self.wait(1);
            if condition(&self.level) {
                return self;
            }
        }
        panic!("it never happened; the hero is at {}", self.feet());
    }

    /// Runs right for `ticks`, comes to rest, and returns the hero's x.
    pub fn run_right(&mut self, ticks: u64) -> f32 {
        self.hold(Key::D, 0..ticks).wait(ticks + 10);
        self.feet().x
    }

    /// Plays on, and returns the hero's feet after each tick.
    pub fn trace(&mut self, ticks: u64) -> Vec<Vec2> {
        let mut trace = Vec::new();
        for _ in 0..ticks {
            self.wait(1);
            trace.push(self.feet());
        }
        trace
    }

    /// Plays on, and returns the y of the highest point that the hero's feet reach.
    pub fn peak(&mut self, ticks: u64) -> f32 {
        let mut highest = f32::MAX;
        for feet in self.trace(ticks) {
            highest = highest.min(feet.y);
        }
        highest
    }

    /// Plays on, and returns the box around all the places where the first actor of a class stands.
    pub fn area_covered_by(&mut self, class: &str, ticks: u64) -> Rect {
        let mut places = Vec::new();
        for _ in 0..ticks {
            self.wait(1);
            places.push(Rect::at(self.all(class)[0], Vec2::ZERO));
        }
        places.into_iter().reduce(Rect::union).unwrap()
    }

    pub fn feet(&self) -> Vec2 {
        self.level.hero().feet()
    }

    pub fn health(&self) -> u8 {
        self.level.tally().health
    }

    /// The feet of every actor of a class.
    pub fn all(&self, class: &str) -> Vec<Vec2> {
        let of_class = self.level.actors().filter(|actor| actor.class == class);
        of_class.map(|actor| actor.feet).collect()
    }
}
