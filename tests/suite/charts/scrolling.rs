//! Changes of scrolling, as each format writes them.

use super::inputs::first_chart;
use crate::base::Micros;
use crate::content::model::chart::Chart;

/// Eight notes, one on each beat. At the tempo of 60, a beat is a second.
fn ssc(tags: &str) -> Chart {
    let measure = "1000\n0100\n0010\n0001\n";
    let text = format!(
        "#VERSION:0.83;#BPMS:0=60;{tags}#NOTEDATA:;#STEPSTYPE:dance-single;#NOTES:\n{measure},\n{measure};"
    );
    first_chart("a.ssc", text)
}

/// A note on each second from 1 to 8.
fn osu(timing_points: &str) -> Chart {
    let mut text = format!(
        "osu file format v14\n[General]\nMode:3\n[TimingPoints]\n{timing_points}\n[HitObjects]\n"
    );
    for second in 1..=8 {
        text += &format!("64,192,{second}000,1,0\n");
    }
    first_chart("a.osu", text)
}

/// The distance from each note to the next.
fn gaps(chart: &Chart) -> Vec<f64> {
    let distance = |index: usize| chart.scroll.distance_at(chart.notes[index].time);
    let gaps = (1..chart.notes.len()).map(|index| distance(index) - distance(index - 1));
    gaps.map(|gap| (gap * 1e4).round() / 1e4).collect()
}

fn speed(chart: &Chart, seconds: f64) -> f64 {
    chart.scroll.speed_at(Micros::from_seconds(seconds))
}

#[test]
fn scrolls_stretch_stop_and_reverse_the_gaps() {
    let chart = ssc("#SCROLLS:0=1,1=2,2=0,3.5=-1,5=0.5;");
    assert_eq!(gaps(&chart), [1.0, 2.0, 0.0, -0.5, -1.0, 0.5, 0.5]);
    assert_eq!(chart.fingerprint(), ssc("").fingerprint());
    assert_eq!(chart.tempo, ssc("").tempo);
}

#[test]
fn beats_are_evenly_spaced_through_tempos_stops_and_delays() {
    let chart = ssc("#BPMS:0=120,2=60;#STOPS:3=2,4=1;#DELAYS:5=1;");
    assert_eq!(gaps(&chart), [1.0; 7]);
    let velocity = |seconds| chart.scroll.velocity_at(Micros::from_seconds(seconds));
    assert_eq!([0.5, 1.5, 3.0, 4.5].map(velocity), [2.0, 1.0, 0.0, 1.0]);
}

#[test]
fn a_warp_keeps_its_length_on_screen() {
    assert_eq!(gaps(&ssc("#WARPS:2=2;")), [1.0, 3.0, 1.0, 1.0, 1.0]);
}

#[test]
fn speeds_ramp_over_beats_or_seconds() {
    let chart = ssc("#BPMS:0=120;#SPEEDS:0=0.5=0=0,2=1.5=2=0,6=-0.5=2=1;");
    let speeds = [-1.0, 0.9, 1.5, 2.5, 4.0, 9.0].map(|seconds| speed(&chart, seconds));
    assert_eq!(speeds, [0.5, 0.5, 1.0, 1.5, 0.5, -0.5]);
    assert_eq!(gaps(&chart), [0.5; 7]);
}

#[test]
fn absurd_values_give_finite_distances() {
    let chart =
        ssc("#BPMS:0=60,3=1e300;#SCROLLS:1=1e308,2=-1e308,x,1e300=1;#SPEEDS:1=1e308=1e308=1;");
    assert!(gaps(&chart).iter().all(|gap| gap.is_finite()));
    assert!(speed(&chart, 2.0).is_finite());
}

#[test]
fn an_inherited_point_lasts_until_the_next_point_of_either_kind() {
    let chart = osu("0,500\n2000,-200\n3000,250\n5000,-50\n5000,500\n6000,-100000\n7000,-100");
    assert_eq!(gaps(&chart), [1.0, 0.5, 2.0, 2.0, 2.0, 0.01, 1.0]);
}

#[test]
fn the_usual_tempo_adds_up_its_sections() {
    let chart = osu("0,500\n2000,250\n5000,500\n7000,500");
    assert_eq!(gaps(&chart), [1.0, 2.0, 2.0, 2.0, 1.0, 1.0, 1.0]);
}

#[test]
fn scrolling_moves_with_a_shifted_chart() {
    let chart = ssc("#SCROLLS:2=3;#SPEEDS:0=1,4=2;");
    let mut shifted = chart.clone();
    shifted.shift(Micros::from_millis(1500));
    assert_eq!(gaps(&shifted), gaps(&chart));
    assert_eq!([speed(&shifted, 5.4), speed(&shifted, 5.5)], [1.0, 2.0]);
}
