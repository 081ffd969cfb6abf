//! Rates how hard a chart is, with osu!'s calculator of star ratings. It takes any number of lanes.

use rosu_pp::model::hit_object::{HitObject, HitObjectKind, HoldNote, Pos};
use rosu_pp::model::mode::GameMode;
use rosu_pp::{Beatmap, Difficulty};

use crate::content::model::chart::{
    Chart, ListedChart, Note, NoteKind, Rate, Rating, Song, sort_charts,
};

/// osu!'s lanes divide this range of x evenly.
const FIELD_WIDTH: f32 = 512.0;

/// How hard `chart` is when it is played at `rate`.
pub(crate) fn rate_chart(chart: &Chart, rate: Rate) -> Rating {
    let difficulty = Difficulty::new().clock_rate(rate.factor());
    let stars = difficulty.calculate(&mania_beatmap(chart)).stars();
    Rating((stars * f64::from(Rating::STAR)).round() as u32)
}

/// The summary of `chart`, which is number `index` in its file, with its rating.
pub(crate) fn rated_chart(chart: &Chart, index: usize) -> ListedChart {
    ListedChart {
        rating: rate_chart(chart, Rate::NORMAL),
        ..ListedChart::new(chart, index)
    }
}

/// The charts of `song`, rated and sorted from easy to hard. The `index` of each is into the song's charts.
pub(crate) fn list_charts(song: &Song) -> Vec<ListedChart> {
    let mut charts = Vec::new();
    for (index, chart) in song.charts.iter().enumerate() {
        charts.push(rated_chart(chart, index));
    }
    sort_charts(&mut charts);
    charts
}

/// osu!mania has no mines, so they are left out. Rolls count as holds.
fn mania_beatmap(chart: &Chart) -> Beatmap {
    let mut hit_objects = Vec::with_capacity(chart.notes.len());
    for note in &chart.notes {
        if note.kind != NoteKind::Mine {
            hit_objects.push(mania_object(note, chart.lanes));
        }
    }
    Beatmap {
        mode: GameMode::Mania,
        cs: chart.lanes as f32,
        hit_objects,
        ..Beatmap::default()
    }
}

fn mania_object(note: &Note, lanes: usize) -> HitObject {
    let lane_middle = (f32::from(note.lane) + 0.5) * FIELD_WIDTH / lanes as f32;
    let kind = if note.kind.is_long() {
        let duration = (note.end - note.time).millis();
        HitObjectKind::Hold(HoldNote { duration })
    } else {
        HitObjectKind::Circle
    };
    HitObject {
        pos: Pos::new(lane_middle, 0.0),
        start_time: note.time.millis(),
        kind,
    }
}
