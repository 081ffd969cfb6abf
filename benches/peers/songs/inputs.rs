//! One stream of sixteenth notes at 150 bpm, in each chart format.

use tilebeat::base::Random;

const MS_APART: usize = 100;

type Writer = fn(&[usize]) -> String;

pub const FORMATS: [(&str, &str, Writer); 7] = [
    ("seconds CSV", "a.csv", seconds),
    ("grid CSV", "a.csv", grid),
    ("lane TJA", "a.tja", lane_tja),
    ("plain TJA", "a.tja", plain_tja),
    ("SM", "a.sm", sm),
    ("SSC", "a.ssc", ssc),
    ("osu", "a.osu", osu),
];

/// The lane of each note.
pub fn lanes(random: &mut Random, notes: usize) -> Vec<usize> {
    (0..notes)
        .map(|_| random.rand_range(0..4) as usize)
        .collect()
}

fn joined(parts: impl Iterator<Item = String>, separator: &str) -> String {
    parts.collect::<Vec<_>>().join(separator)
}

fn row(lane: usize, separator: &str) -> String {
    joined(
        (0..4).map(|column| u8::from(column == lane).to_string()),
        separator,
    )
}

fn seconds(lanes: &[usize]) -> String {
    let steps = |lane| (0..lanes.len()).filter(move |step| lanes[*step] == lane);
    joined(
        (0..4).map(|lane| {
            joined(
                steps(lane).map(|step| format!("{:.1}", (step * MS_APART) as f64 / 1e3)),
                ",",
            )
        }),
        "\n",
    )
}

fn grid(lanes: &[usize]) -> String {
    format!(
        "0,600\n{}",
        joined(lanes.iter().map(|lane| row(*lane, ",")), "\n")
    )
}

fn lane_tja(lanes: &[usize]) -> String {
    let field = |bar: &[usize], lane| {
        bar.iter()
            .map(|at| if *at == lane { '1' } else { '0' })
            .collect()
    };
    let bars = lanes
        .chunks(16)
        .map(|bar| joined((0..4).map(|lane| field(bar, lane)), ","));
    format!("BPM:150\n#START\n{}", joined(bars, "\n"))
}

fn plain_tja(lanes: &[usize]) -> String {
    let bars = lanes
        .chunks(16)
        .map(|bar| joined(bar.iter().map(|lane| (lane + 1).to_string()), "") + ",");
    format!("BPM:150\n#START\n{}", joined(bars, "\n"))
}

fn measures(lanes: &[usize]) -> String {
    joined(
        lanes
            .chunks(16)
            .map(|bar| joined(bar.iter().map(|lane| row(*lane, "")), "\n")),
        "\n,\n",
    )
}

pub fn sm(lanes: &[usize]) -> String {
    format!(
        "#TITLE:鐘;#BPMS:0=150;\n#NOTES:dance-single::Hard:9::\n{}\n;\n",
        measures(lanes)
    )
}

fn ssc(lanes: &[usize]) -> String {
    format!(
        "#TITLE:鐘;#BPMS:0=150;\n#NOTEDATA:;#STEPSTYPE:dance-single;#NOTES:\n{}\n;\n",
        measures(lanes)
    )
}

fn osu(lanes: &[usize]) -> String {
    let line = |(step, lane)| format!("{},192,{},1,0,0:0:0:0:", lane * 128 + 64, step * MS_APART);
    format!(
        "[General]\nMode:3\n[Difficulty]\nCircleSize:4\n[HitObjects]\n{}",
        joined(lanes.iter().enumerate().map(line), "\n")
    )
}
