//! The rules of each preset: our own, and those of three other games.

use super::rules::{Grade, MinePriority, NoteOrder, Rules, Worth, percent};
use crate::base::Micros;
use crate::content::model::chart::{Chart, Preset};

const fn ms(millis: f64) -> Micros {
    Micros((millis * 1e3).round() as i64)
}

/// `life` is in percent of the bar.
const fn worth(points: i64, life: f64) -> Worth {
    Worth {
        points,
        life: percent(life),
    }
}

/// A hit is less than 300 ms from its note.
const OUTERMOST: Micros = Micros(299_999);
const NO_LIMIT: Micros = Micros(i64::MAX);

/// The windows are so wide that almost any press hits. So it is strays and crowding that make mashing fail.
const TILEBEAT: Rules = Rules {
    preset: Preset::Tilebeat,
    names: ["perfect", "great", "good", "fair", "poor", "miss"],
    windows: [
        ms(30.0),
        ms(60.0),
        ms(110.0),
        ms(180.0),
        OUTERMOST,
        OUTERMOST,
    ],
    can_fail: false,
    rate: 1.0,
    note_order: NoteOrder::Nearest,
    reach_in_hold: NO_LIMIT,
    reach_in_roll: ms(60.0),
    reach_limits_long_notes: true,
    counts_rows: false,
    worth: [
        worth(100, 2.0),
        worth(90, 2.0),
        worth(65, 1.5),
        worth(30, 0.0),
        worth(5, -3.0),
        worth(0, -4.0),
    ],
    curve: None,
    keeps_combo: Grade(3),
    hold_grace: Some(ms(250.0)),
    roll_grace: ms(500.0),
    // A short hold is kept by any press, so only its head earns life.
    held: worth(100, 0.0),
    dropped: worth(0, -3.0),
    let_go_breaks_combo: true,
    mine_window: ms(70.0),
    mine_priority: MinePriority::InItsWindow,
    mine: worth(-100, -5.0),
    stray: worth(0, -2.0),
    crowded_from: Some(1.5),
    starting_life: percent(70.0),
    least_loss_when_full: 0,
    hits_to_recover: 0,
};

/// As ITGmania plays it with the Simply Love theme.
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
    reach_in_roll: NO_LIMIT,
    counts_rows: true,
    worth: [
        worth(5, 0.8),
        worth(4, 0.8),
        worth(2, 0.4),
        worth(0, 0.0),
        worth(-6, -5.0),
        worth(-12, -10.0),
    ],
    keeps_combo: Grade(2),
    hold_grace: Some(ms(321.5)),
    roll_grace: ms(351.5),
    held: worth(5, 0.8),
    dropped: worth(0, -8.0),
    let_go_breaks_combo: false,
    mine_window: ms(71.5),
    mine_priority: MinePriority::Always,
    mine: worth(-6, -5.0),
    stray: worth(0, 0.0),
    crowded_from: None,
    starting_life: percent(50.0),
    least_loss_when_full: percent(10.0),
    hits_to_recover: 5,
    ..TILEBEAT
};

/// Points are in millionths.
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
    reach_in_hold: ms(135.0),
    reach_in_roll: ms(135.0),
    reach_limits_long_notes: false,
    worth: [
        worth(2_000_000, 0.8),
        worth(0, 0.8),
        worth(0, 0.4),
        worth(0, 0.0),
        worth(0, -4.0),
        worth(-5_500_000, -8.0),
    ],
    curve: Some(wife3),
    keeps_combo: Grade(2),
    held: worth(0, 0.8),
    dropped: worth(-4_500_000, -8.0),
    let_go_breaks_combo: false,
    mine_window: ms(75.0),
    mine_priority: MinePriority::UntilPassed,
    mine: worth(-7_000_000, -16.0),
    stray: worth(0, 0.0),
    crowded_from: None,
    starting_life: percent(50.0),
    ..TILEBEAT
};

impl Rules {
    /// The rules of `preset` for `chart`, at full speed and with no failing.
    pub fn new(preset: Preset, chart: &Chart) -> Self {
        match preset {
            Preset::Tilebeat => TILEBEAT,
            Preset::Itg => ITG,
            Preset::Etterna => ETTERNA,
            Preset::Osu => osu(chart),
        }
    }
}

/// Etterna's points for a hit at judge 4, in millionths.
fn wife3(offset: Micros) -> i64 {
    let error = offset.abs().millis();
    let points = match error {
        ..=5.0 => 2.0,
        ..=65.0 => 2.0 * libm::erf((65.0 - error) / 22.7),
        _ => -5.5 * (error - 65.0) / (180.0 - 65.0),
    };
    (points * 1e6).round() as i64
}

/// The `OverallDifficulty` of a chart that states none.
const USUAL_STRICTNESS: f64 = 8.0;
/// The `HPDrainRate` of a chart that states none.
const USUAL_DRAIN_RATE: f64 = 5.0;

/// As osu!lazer plays it. It has no rolls or mines, so those keep our own windows.
fn osu(chart: &Chart) -> Rules {
    let drain = chart
        .drain_rate
        .unwrap_or(USUAL_DRAIN_RATE)
        .clamp(0.0, 10.0);
    let perfect_gain = 0.55 - 0.05 * drain;
    let boost = osu_life_boost(chart, drain, perfect_gain);
    let miss_loss = 0.75 * (drain + 1.0);
    let perfect = worth(305, boost * perfect_gain);
    Rules {
        preset: Preset::Osu,
        names: ["perfect", "great", "good", "ok", "meh", "miss"],
        windows: osu_windows(chart.overall_difficulty.unwrap_or(USUAL_STRICTNESS)),
        note_order: NoteOrder::Earliest,
        worth: [
            perfect,
            worth(300, boost * (0.5 - 0.05 * drain)),
            worth(200, boost * (0.4 - 0.04 * drain)),
            worth(100, 0.0),
            worth(50, -0.16 * (drain + 1.0)),
            worth(0, -miss_loss),
        ],
        keeps_combo: Grade(4),
        hold_grace: None,
        held: perfect,
        dropped: worth(0, -miss_loss / 2.0),
        mine: worth(-305, -miss_loss),
        stray: worth(0, 0.0),
        crowded_from: None,
        starting_life: percent(100.0),
        ..TILEBEAT
    }
}

/// osu! raises all gains of life until a perfect play wins back a set amount for each note.
/// It finds the factor by trial; this is the value that its trials approach.
fn osu_life_boost(chart: &Chart, drain: f64, perfect_gain: f64) -> f64 {
    let gain_per_note = 4.0 - 0.4 * drain;
    let tails = chart
        .notes
        .iter()
        .filter(|note| note.kind.is_long())
        .count();
    let grades_per_note = 1.0 + tails as f64 / chart.notes_to_hit().max(1) as f64;
    (gain_per_note / (perfect_gain * grades_per_note)).max(1.0)
}

fn osu_windows(overall_difficulty: f64) -> [Micros; Grade::COUNT] {
    let d = overall_difficulty.clamp(0.0, 10.0);
    let perfect = if d < 5.0 {
        22.4 - 0.6 * d
    } else {
        19.4 - 1.1 * (d - 5.0)
    };
    let [great, good, ok, meh, miss] =
        [64.0, 97.0, 127.0, 151.0, 188.0].map(|widest| widest - 3.0 * d);
    [perfect, great, good, ok, meh, miss].map(|millis| ms(millis.floor() + 0.5))
}
