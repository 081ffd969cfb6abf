//! Which chart of the selected song is selected.

use std::ops::Range;

use crate::content::model::chart::{KeyMode, ListedChart, Rating};
use crate::game::ui::rhythm::song_list::SongItem;

/// The chart that the player last chose. In another song, the chart that is most like it is selected.
#[derive(Clone, Copy)]
pub(super) struct ChartChoice {
    song_id: u64,
    /// The first chart that the song's row was listed for. It tells apart the rows of one song.
    row_chart: Option<usize>,
    index: usize,
    mode: KeyMode,
    rating: Rating,
}

impl ChartChoice {
    /// The choice of the song's chart number `index`.
    pub(super) fn new(item: SongItem, index: usize) -> Self {
        let chart = &item.entry.song.charts[index];
        Self {
            song_id: item.entry.id,
            row_chart: item.chart_indices.first().copied(),
            index,
            mode: chart.mode(),
            rating: chart.rating,
        }
    }

    /// The index of the chart to select in `item`, if it has any.
    pub(super) fn chart_in(self, item: SongItem) -> Option<usize> {
        let charts = &item.entry.song.charts;
        let is_same_row =
            item.entry.id == self.song_id && item.chart_indices.first().copied() == self.row_chart;
        if is_same_row && self.index < charts.len() {
            return Some(self.index);
        }
        item.chart_indices.iter().copied().min_by_key(|&index| {
            let mode = charts[index].mode();
            let distance = charts[index].rating.0.abs_diff(self.rating.0);
            (mode != self.mode, mode.sort_key(), distance)
        })
    }
}

/// The indices of the `charts` that have the mode of number `index`.
pub(super) fn same_mode(charts: &[ListedChart], index: usize) -> Range<usize> {
    let wanted = charts[index].mode().sort_key();
    let start = charts.partition_point(|chart| chart.mode().sort_key() < wanted);
    let end = charts.partition_point(|chart| chart.mode().sort_key() <= wanted);
    start..end
}
