//! Things that come and go on the beat.

/// How many beats before a change the warning starts.
const WARNING_BEATS: f64 = 0.75;

/// On for some beats, then off for some, for ever.
#[derive(Clone, Copy, Debug)]
pub struct Cycle {
    pub on_beats: f64,
    pub off_beats: f64,
    /// How many beats late it starts.
    pub phase: f64,
}

impl Cycle {
    fn beats_in(&self, beat: f64) -> f64 {
        (beat - self.phase).rem_euclid(self.on_beats + self.off_beats)
    }

    pub fn is_on(&self, beat: f64) -> bool {
        self.off_beats == 0.0 || self.beats_in(beat) < self.on_beats
    }

    pub fn changes_soon(&self, beat: f64) -> bool {
        let (span, end) = match self.is_on(beat) {
            true => (self.on_beats, self.on_beats),
            false => (self.off_beats, self.on_beats + self.off_beats),
        };
        self.on_beats > 0.0
            && self.off_beats > 0.0
            && end - self.beats_in(beat) < WARNING_BEATS.min(span / 2.0)
    }
}

/// 1 on each beat, fading to 0 before the next.
pub fn pulse(beat: f64) -> f32 {
    (1.0 - beat.rem_euclid(1.0) as f32).powi(3)
}
