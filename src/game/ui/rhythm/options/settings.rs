//! The settings that Left and Right change. To add one, write it here and list it on a page in `pages.rs`.

use super::change::{PreferenceChange, set};
use crate::base::Micros;
use crate::content::model::chart::{Preferences, Preset};
use crate::game::ui::format::SignedMillis;
use crate::game::ui::toolkit::stepped_index;

/// One of the preferences, as a row of the options.
pub(super) struct RhythmSetting {
    pub label: &'static str,
    pub help: &'static str,
    /// The text of its value.
    pub value: fn(&Preferences) -> String,
    /// Moves its value by some steps.
    pub step: fn(&Preferences, i32) -> PreferenceChange,
}

pub(super) const SCROLL_TIME: RhythmSetting = RhythmSetting {
    label: "Scroll speed",
    help: "How long a note takes to reach its receptor. Faster notes lie further apart.",
    value: |now| format!("{:.0} ms", now.scroll_time().millis()),
    step: |old, steps| {
        let time = stepped_scroll_time(old.scroll_time(), steps);
        set(time, |new| &mut new.scroll_time)
    },
};

pub(super) const SCROLL_UP: RhythmSetting = RhythmSetting {
    label: "Notes move",
    help: "Towards receptors at the bottom, or at the top.",
    value: |now| either(now.scroll_up, "Up", "Down"),
    step: |old, _| set(!old.scroll_up, |new| &mut new.scroll_up),
};

pub(super) const PRESET: RhythmSetting = RhythmSetting {
    label: "Judging",
    help: "Which game's rules judge you. Each keeps its own best scores.",
    value: |now| now.preset.name().to_owned(),
    step: |old, steps| {
        let preset = stepped_choice(&Preset::ALL, &old.preset, steps);
        set(preset, |new| &mut new.preset)
    },
};

pub(super) const NO_FAIL: RhythmSetting = RhythmSetting {
    label: "No fail",
    help: "A song goes on when the life bar is empty.",
    value: |now| on_or_off(now.no_fail),
    step: |old, _| set(!old.no_fail, |new| &mut new.no_fail),
};

pub(super) const RATE: RhythmSetting = RhythmSetting {
    label: "Rate",
    help: "How fast songs play, from the next start. Each rate keeps its own best scores.",
    value: |now| now.modifiers.rate.to_string(),
    step: |old, steps| {
        let rate = old.modifiers.rate.stepped(steps);
        set(rate, |new| &mut new.modifiers.rate)
    },
};

pub(super) const KEEP_PITCH: RhythmSetting = RhythmSetting {
    label: "Keep the pitch",
    help: "If this is off, a recording sounds higher when it is faster, like a tape.",
    value: |now| on_or_off(now.keep_pitch),
    step: |old, _| set(!old.keep_pitch, |new| &mut new.keep_pitch),
};

pub(super) const MIRROR: RhythmSetting = RhythmSetting {
    label: "Mirror",
    help: "Swaps left and right, from the next start. Such a play counts like any other.",
    value: |now| on_or_off(now.modifiers.mirror),
    step: |old, _| set(!old.modifiers.mirror, |new| &mut new.modifiers.mirror),
};

pub(super) const HIT_SOUNDS: RhythmSetting = RhythmSetting {
    label: "Hit sounds",
    help: "Each press makes a sound.",
    value: |now| on_or_off(now.hit_sounds),
    step: |old, _| set(!old.hit_sounds, |new| &mut new.hit_sounds),
};

pub(super) const EARLY_LATE: RhythmSetting = RhythmSetting {
    label: "Show early and late",
    help: "Shows how far off each hit was.",
    value: |now| on_or_off(now.early_late),
    step: |old, _| set(!old.early_late, |new| &mut new.early_late),
};

pub(super) const AUDIO_OFFSET: RhythmSetting = RhythmSetting {
    label: "Audio offset",
    help: "Raise it if you hit late when you follow the sound.",
    value: |now| SignedMillis(now.audio_offset).to_string(),
    step: |old, steps| {
        let offset = stepped_offset(old.audio_offset, steps);
        set(offset, |new| &mut new.audio_offset)
    },
};

pub(super) const VISUAL_OFFSET: RhythmSetting = RhythmSetting {
    label: "Visual offset",
    help: "Raise it if you hit late when you follow the notes.",
    value: |now| SignedMillis(now.visual_offset).to_string(),
    step: |old, steps| {
        let offset = stepped_offset(old.visual_offset, steps);
        set(offset, |new| &mut new.visual_offset)
    },
};

pub(super) fn either(is_first: bool, first: &str, second: &str) -> String {
    let text = if is_first { first } else { second };
    text.to_owned()
}

pub(super) fn on_or_off(is_on: bool) -> String {
    either(is_on, "On", "Off")
}

/// The one of `choices` that is `steps` on from `old`, wrapping around. If `old` is not among them, the first.
pub(super) fn stepped_choice<T: Clone + PartialEq>(choices: &[T], old: &T, steps: i32) -> T {
    let index = match choices.iter().position(|choice| choice == old) {
        Some(index) => stepped_index(index, steps, choices.len()),
        None => 0,
    };
    choices[index].clone()
}

/// The next round time. A step to the right is faster, and the steps are finer where notes are fast.
fn stepped_scroll_time(time: Micros, steps: i32) -> Micros {
    let direction = -i64::from(steps.signum());
    let mut millis = time.millis().round() as i64 + direction;
    let step = match millis {
        ..=700 => 10,
        701..=1000 => 20,
        1001..=1500 => 50,
        1501.. => 100,
    };
    while millis % step != 0 {
        millis += direction;
    }
    Micros::from_millis(millis).clamp(Preferences::MIN_SCROLL_TIME, Preferences::MAX_SCROLL_TIME)
}

/// Each step is a millisecond.
fn stepped_offset(offset: Micros, steps: i32) -> Micros {
    Preferences::round_offset(offset + Micros::from_millis(steps.into()))
}
