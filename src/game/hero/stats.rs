//! What a game, a map or a flag may change about the hero.

use std::ops::RangeInclusive;

use crate::engine::actor::Buttons;

/// How the hero moves, and which moves it has. Lengths are pixels on 16 px tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct HeroStats {
    /// Pixels a second.
    pub run_speed: i32,
    /// The height of a jump with the key held.
    pub jump_height: i32,
    /// Pixels a second squared, while it rises.
    pub gravity: i32,
    /// How many hearts it has when it is unhurt.
    pub hearts: u8,
    /// How often it can jump again before it lands.
    pub air_jumps: u8,
    /// Whether it can jump off walls.
    pub wall_jump: bool,
    /// Whether it can dash.
    pub dash: bool,
    /// Whether it can pound the ground.
    pub ground_pound: bool,
    /// Whether it can glide.
    pub glide: bool,
    /// Whether it can hold a chord, which makes ghost blocks solid.
    pub hold_chord: bool,
    /// Whether a move on the beat does a little more.
    pub beat_moves: bool,
}

impl HeroStats {
    /// The hero of a level that says nothing about it.
    pub const DEFAULT: Self = Self {
        run_speed: 110,
        jump_height: 54,
        gravity: 900,
        hearts: 3,
        air_jumps: 0,
        wall_jump: false,
        dash: false,
        ground_pound: false,
        glide: false,
        hold_chord: false,
        beat_moves: false,
    };

    /// The name of each setting, which is also that of the flag that adds to it.
    pub const NAMES: [&str; 11] = [
        "run_speed",
        "jump_height",
        "gravity",
        "hearts",
        "air_jumps",
        "wall_jump",
        "dash",
        "ground_pound",
        "glide",
        "hold_chord",
        "beat_moves",
    ];

    /// The values that the setting of this name can have, where a move is 0 or 1.
    pub(crate) fn range(name: &str) -> RangeInclusive<i32> {
        match name {
            "run_speed" => 10..=600,
            "jump_height" => 0..=400,
            "gravity" => 100..=5000,
            "hearts" => 1..=20,
            "air_jumps" => 0..=9,
            _ => 0..=1,
        }
    }

    /// These stats with each one changed by a function of its name and its value, and kept in its range.
    pub(crate) fn map(self, change: impl Fn(&str, i32) -> i32) -> Self {
        let number = |name, own: i32| {
            let range = Self::range(name);
            change(name, own).clamp(*range.start(), *range.end())
        };
        let has = |name, own: bool| number(name, own.into()) == 1;
        Self {
            run_speed: number("run_speed", self.run_speed),
            jump_height: number("jump_height", self.jump_height),
            gravity: number("gravity", self.gravity),
            hearts: number("hearts", self.hearts.into()) as u8,
            air_jumps: number("air_jumps", self.air_jumps.into()) as u8,
            wall_jump: has("wall_jump", self.wall_jump),
            dash: has("dash", self.dash),
            ground_pound: has("ground_pound", self.ground_pound),
            glide: has("glide", self.glide),
            hold_chord: has("hold_chord", self.hold_chord),
            beat_moves: has("beat_moves", self.beat_moves),
        }
    }

    /// These stats with the value of each one's flag added.
    pub(crate) fn with_flags(self, flag: impl Fn(&str) -> i32) -> Self {
        self.map(|name, own| own.saturating_add(flag(name)))
    }

    /// Its run speed, as a multiple of the default.
    pub(crate) fn run_factor(self) -> f32 {
        self.run_speed as f32 / Self::DEFAULT.run_speed as f32
    }

    /// Its gravity, as a multiple of the default.
    pub(crate) fn gravity_factor(self) -> f32 {
        self.gravity as f32 / Self::DEFAULT.gravity as f32
    }

    /// How many times as fast as by default it must be thrown to reach the same height.
    pub(crate) fn throw_factor(self) -> f32 {
        self.gravity_factor().sqrt()
    }

    /// The buttons that make the hero itself do something.
    pub(super) fn buttons(self) -> Buttons {
        let mut buttons = Buttons::all() - Buttons::TALK;
        buttons.set(Buttons::DASH, self.dash);
        buttons
    }

    /// The stats that get the hero furthest, if each flag may be anywhere from its minimum to its maximum.
    pub(crate) fn at_best(self, range: impl Fn(&str) -> (i32, i32)) -> Self {
        self.with_flags(|name| {
            let (min, max) = range(name);
            if name == "gravity" { min } else { max }
        })
    }
}
