//! Timing for things that come and go on the beat.

/// How many beats before a change the warning starts.
const WARNING_BEATS: f64 = 0.75;

/// On for some beats, then off for some, for ever.
#[derive(Clone, Copy, Debug)]
pub(crate) struct BeatCycle {
    pub on_beats: f64,
    pub off_beats: f64,
    /// How many beats late it starts.
    pub phase: f64,
}

impl BeatCycle {
    pub(crate) fn is_always_on(&self) -> bool {
        self.off_beats == 0.0
    }

    pub(crate) fn is_on(&self, beat: f64) -> bool {
        self.is_always_on() || self.position(beat) < self.on_beats
    }

    /// Whether it is time to warn of the next change. A warning takes at most half of a short span.
    pub(crate) fn changes_soon(&self, beat: f64) -> bool {
        if self.on_beats == 0.0 || self.off_beats == 0.0 {
            return false;
        }
        let position = self.position(beat);
        if self.is_on(beat) {
            self.on_beats - position < WARNING_BEATS.min(self.on_beats / 2.0)
        } else {
            self.length() - position < WARNING_BEATS.min(self.off_beats / 2.0)
        }
    }

    /// How much of its time on has passed, from 0 to 1. None while it is off.
    pub(crate) fn share_of_on(&self, beat: f64) -> Option<f32> {
        let position = self.position(beat);
        (position < self.on_beats).then(|| (position / self.on_beats) as f32)
    }

    fn length(&self) -> f64 {
        self.on_beats + self.off_beats
    }

    /// How many beats have passed since it last came on.
    fn position(&self, beat: f64) -> f64 {
        (beat - self.phase).rem_euclid(self.length())
    }
}

/// 1 on each beat, fading to 0 before the next.
pub(crate) fn pulse(beat: f64) -> f32 {
    let since_beat = beat.rem_euclid(1.0) as f32;
    (1.0 - since_beat).powi(3)
}
