//! What actors ask to have shown for a moment: particles, a shake of the view and a speech bubble.

use std::sync::Arc;

use super::particles::{Burst, Particles};
use super::speech_bubble::SpeechBubble;
use crate::base::{Vec2, vec2};

/// What is left of a shake after each tick, until it is under [`MIN_SHAKE`] pixels.
const SHAKE_DECAY: f32 = 0.8;
const MIN_SHAKE: f32 = 0.5;
/// The way that the view is pushed, on one tick after another.
const SHAKE_PATTERN: [Vec2; 5] = [
    vec2(1.0, 0.5),
    vec2(-0.5, -1.0),
    vec2(-1.0, 0.5),
    vec2(0.5, -0.5),
    vec2(0.0, 1.0),
];

/// All the short-lived effects of one level.
#[derive(Clone)]
pub(crate) struct VisualEffects {
    pub(super) particles: Particles,
    pub(super) speech_bubble: Option<SpeechBubble>,
    /// A level that is never drawn makes no particles.
    is_headless: bool,
    scale: f32,
    shake: f32,
    tick: u64,
}

impl VisualEffects {
    pub(crate) fn new(scale: f32, is_headless: bool) -> Self {
        Self {
            particles: Particles::new(scale),
            speech_bubble: None,
            is_headless,
            scale,
            shake: 0.0,
            tick: 0,
        }
    }

    pub(crate) fn reserve(&mut self) {
        self.particles.reserve();
    }

    pub(crate) fn tick(&mut self) {
        self.tick += 1;
        self.particles.tick();
        if self.shake > MIN_SHAKE {
            self.shake *= SHAKE_DECAY;
        } else {
            self.shake = 0.0;
        }
        if let Some(bubble) = &self.speech_bubble
            && bubble.last_said + 1 < self.tick
        {
            self.speech_bubble = None;
        }
    }

    pub(crate) fn burst(&mut self, burst: Burst, at: Vec2) {
        if !self.is_headless {
            self.particles.burst(burst, at);
        }
    }

    pub(crate) fn shake(&mut self, pixels: f32) {
        self.shake = self.shake.max(pixels);
    }

    /// There is one bubble at a time, and whoever has it keeps it while it goes on speaking.
    pub(crate) fn say(&mut self, text: &Arc<str>, speaker: Option<&Arc<str>>, at: Vec2) {
        let new_bubble = || SpeechBubble::new(text, speaker, at);
        let bubble = self.speech_bubble.get_or_insert_with(new_bubble);
        // Dialogue was asked for, so it comes before a sign, and each page before the last.
        let may_replace = speaker.is_some() || (bubble.at == at && bubble.is_dialogue());
        if may_replace && !bubble.says(text) {
            *bubble = new_bubble();
        }
        if speaker.is_some() || bubble.at == at {
            bubble.at = at;
            bubble.age = bubble.age.saturating_add(1);
            bubble.last_said = self.tick;
        }
    }

    pub(super) fn shake_offset(&self) -> Vec2 {
        let direction = SHAKE_PATTERN[self.tick as usize % SHAKE_PATTERN.len()];
        (direction * self.shake * self.scale).round()
    }
}
