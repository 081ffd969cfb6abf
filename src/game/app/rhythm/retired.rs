//! The first charts of the built-in songs, whose place the `.sm` files have taken.

use crate::content::formats::{Files, extension};
use crate::content::library::built_in;
use crate::content::model::chart::{ListedChart, Scores};

/// Leaves those charts out of `charts`, but for the ones that the player has scores on.
pub(super) fn leave_out(charts: &mut Vec<ListedChart>, scores: &Scores) {
    let is_current = |chart: &ListedChart| extension(&chart.file) == "sm";
    if !charts.iter().any(is_current) {
        return;
    }
    charts.retain(|chart| {
        is_current(chart)
            || !built_in().is_file(&chart.file)
            || !scores.plays(chart.fingerprint).is_empty()
    });
}
