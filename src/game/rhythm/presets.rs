//! The rules of each preset: our own, and those of three other games.

use super::grade::Grade;
use super::rules::{MinePriority, NotePriority, Reward, Rules, percent};
use crate::base::Micros;
use crate::content::model::chart::{Chart, Preset};

impl Rules {
    /// The rules of `preset` for `chart`, at full speed and with no failing.
    pub fn new(preset: Preset, chart: &Chart) -> Self {
        match preset {
            Preset::Tilebeat => TILEBEAT,
            Preset::Itg => ITG,
            Preset::Etterna => ETTERNA,
            Preset::Etterna5 => etterna(preset, 0.84),
            Preset::Etterna6 => etterna(preset, 0.66),
            Preset::Etterna7 => etterna(preset, 0.5),
            Preset::Etterna8 => etterna(preset, 0.33),
            Preset::Etterna9 => etterna(preset, 0.2),
            Preset::Osu => osu(chart),
        }
    }
}

const fn ms(millis: f64) -> Micros {
    Micros((millis * 1e3).round() as i64)
}

const fn reward(points: i64, life_percent: f64) -> Reward {
    Reward {
        points,
        life: percent(life_percent),
    }
}

const UNDER_300_MS: Micros = Micros(299_999);
const NO_LIMIT: Micros = Micros(i64::MAX);
const NO_REWARD: Reward = reward(0, 0.0);

/// The windows are so wide that almost any press hits. It is the cost of strays and the density rule that make
/// mashing fail.
const TILEBEAT: Rules = Rules {
    preset: Preset::Tilebeat,
    names: ["perfect", "great", "good", "fair", "poor", "miss"],
    windows: [
        ms(30.0),
        ms(60.0),
        ms(110.0),
        ms(180.0),
        UNDER_300_MS,
        UNDER_300_MS,
    ],
    can_fail: false,
    rate: 1.0,
    uses_drum: true,
    note_priority: NotePriority::Nearest,
    window_during_hold: NO_LIMIT,
    window_during_roll: ms(60.0),
    narrows_only_for_taps: false,
    grades_whole_chords: false,
    grade_rewards: [
        reward(100, 2.0),
        reward(90, 2.0),
        reward(65, 1.5),
        reward(30, 0.0),
        reward(5, -3.0),
        reward(0, -4.0),
    ],
    wife_scale: None,
    worst_combo_grade: Grade(3),
    hold_grace: Some(ms(250.0)),
    roll_grace: ms(500.0),
    // Any press keeps a short hold, so only its head earns life.
    held_reward: reward(100, 0.0),
    dropped_reward: reward(0, -3.0),
    drop_breaks_combo: true,
    mine_window: ms(70.0),
    mine_priority: MinePriority::InItsWindow,
    mine_reward: reward(-100, -5.0),
    stray_reward: reward(0, -2.0),
    density_threshold: Some(1.5),
    starting_life: percent(70.0),
    min_loss_when_full: 0,
    hits_to_recover: 0,
};

/// In The Groove, as ITGmania plays it with the Simply Love theme.
const ITG: Rules = Rules {
    preset: Preset::Itg,
    names: [
        "fantastic",
        "excellent",
        "great",
        "decent",
        "way off",
        "miss",
    ],
    windows: [
        ms(23.0),
        ms(44.5),
        ms(103.5),
        ms(136.5),
        ms(181.5),
        ms(181.5),
    ],
    window_during_roll: NO_LIMIT,
    grades_whole_chords: true,
    grade_rewards: [
        reward(5, 0.8),
        reward(4, 0.8),
        reward(2, 0.4),
        reward(0, 0.0),
        reward(-6, -5.0),
        reward(-12, -10.0),
    ],
    worst_combo_grade: Grade(2),
    hold_grace: Some(ms(321.5)),
    roll_grace: ms(351.5),
    held_reward: reward(5, 0.8),
    dropped_reward: reward(0, -8.0),
    drop_breaks_combo: false,
    mine_window: ms(71.5),
    mine_priority: MinePriority::Always,
    mine_reward: reward(-6, -5.0),
    stray_reward: NO_REWARD,
    density_threshold: None,
    starting_life: percent(50.0),
    min_loss_when_full: percent(10.0),
    hits_to_recover: 5,
    ..TILEBEAT
};

/// Etterna at judge 4. Points are in millionths. A hit gets them from the Wife3 curve; the best grade's are the maximum.
const ETTERNA: Rules = Rules {
    preset: Preset::Etterna,
    names: ["marvelous", "perfect", "great", "good", "bad", "miss"],
    windows: [
        ms(22.5),
        ms(45.0),
        ms(90.0),
        ms(135.0),
        ms(180.0),
        ms(180.0),
    ],
    window_during_hold: ms(135.0),
    window_during_roll: ms(135.0),
    narrows_only_for_taps: true,
    grade_rewards: [
        reward(2_000_000, 0.8),
        reward(0, 0.8),
        reward(0, 0.4),
        reward(0, 0.0),
        reward(0, -4.0),
        reward(-5_500_000, -8.0),
    ],
    wife_scale: Some(1.0),
    worst_combo_grade: Grade(2),
    held_reward: reward(0, 0.8),
    dropped_reward: reward(-4_500_000, -8.0),
    drop_breaks_combo: false,
    mine_window: ms(75.0),
    mine_priority: MinePriority::UntilPassed,
    mine_reward: reward(-7_000_000, -16.0),
    stray_reward: NO_REWARD,
    density_threshold: None,
    starting_life: percent(50.0),
    ..TILEBEAT
};

/// A stricter judge of Etterna's, which multiplies the windows by `scale`. The widest one stays as it is, so a press
/// reaches the same notes under every judge.
fn etterna(preset: Preset, scale: f64) -> Rules {
    let mut windows = ETTERNA.windows;
    for window in &mut windows[..Grade::WORST_HIT.0] {
        *window = window.scaled(scale);
    }
    Rules {
        preset,
        windows,
        wife_scale: Some(scale),
        ..ETTERNA
    }
}

/// The `OverallDifficulty` of a chart from another game.
const DEFAULT_OVERALL_DIFFICULTY: f64 = 8.0;
/// The `HPDrainRate` of a chart that states none.
const DEFAULT_DRAIN_RATE: f64 = 5.0;

/// osu!mania, as osu!lazer plays it. It has no rolls or mines, so those keep our own windows.
fn osu(chart: &Chart) -> Rules {
    let difficulty = chart
        .overall_difficulty
        .unwrap_or(DEFAULT_OVERALL_DIFFICULTY);
    let drain = chart
        .drain_rate
        .unwrap_or(DEFAULT_DRAIN_RATE)
        .clamp(0.0, 10.0);
    let perfect_gain = 0.55 - 0.05 * drain;
    let boost = osu_life_boost(chart, drain, perfect_gain);
    let miss_loss = 0.75 * (drain + 1.0);
    let perfect = reward(305, boost * perfect_gain);
    Rules {
        preset: Preset::Osu,
        names: ["perfect", "great", "good", "ok", "meh", "miss"],
        windows: osu_windows(difficulty.clamp(0.0, 10.0)),
        note_priority: NotePriority::Earliest,
        grade_rewards: [
            perfect,
            reward(300, boost * (0.5 - 0.05 * drain)),
            reward(200, boost * (0.4 - 0.04 * drain)),
            reward(100, 0.0),
            reward(50, -0.16 * (drain + 1.0)),
            reward(0, -miss_loss),
        ],
        worst_combo_grade: Grade::WORST_HIT,
        hold_grace: None,
        held_reward: perfect,
        dropped_reward: reward(0, -miss_loss / 2.0),
        mine_reward: reward(-305, -miss_loss),
        stray_reward: NO_REWARD,
        density_threshold: None,
        starting_life: percent(100.0),
        ..TILEBEAT
    }
}

/// osu! multiplies all gains of life by a factor, so that a perfect play wins back a set amount for each note.
/// It finds the factor by trial. This is the value that its trials approach.
fn osu_life_boost(chart: &Chart, drain: f64, perfect_gain: f64) -> f64 {
    let gain_per_note = 4.0 - 0.4 * drain;
    let long_notes = chart.notes.iter().filter(|note| note.kind.is_long());
    let tails_per_note = long_notes.count() as f64 / chart.notes_to_hit().max(1) as f64;
    let grades_per_note = 1.0 + tails_per_note;
    (gain_per_note / (perfect_gain * grades_per_note)).max(1.0)
}

fn osu_windows(difficulty: f64) -> [Micros; Grade::COUNT] {
    let perfect = if difficulty < 5.0 {
        22.4 - 0.6 * difficulty
    } else {
        19.4 - 1.1 * (difficulty - 5.0)
    };
    let narrowing = 3.0 * difficulty;
    let windows = [
        perfect,
        64.0 - narrowing,
        97.0 - narrowing,
        127.0 - narrowing,
        151.0 - narrowing,
        188.0 - narrowing,
    ];
    windows.map(|millis| ms(millis.floor() + 0.5))
}
