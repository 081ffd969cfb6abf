//! One stream of sixteenth notes at 150 bpm, in each chart format. The stream is given as the lane of each note.

use tilebeat::base::Random;

const LANES: usize = 4;
const MILLIS_PER_NOTE: usize = 100;
const NOTES_PER_MEASURE: usize = 16;

pub struct ChartInput {
    pub format: &'static str,
    pub file_name: &'static str,
    pub text: String,
}

pub fn random_lanes(random: &mut Random, notes: usize) -> Vec<usize> {
    let mut lanes = Vec::new();
    for _ in 0..notes {
        lanes.push(random.rand_range(0..LANES as u32) as usize);
    }
    lanes
}

pub fn in_each_format(lanes: &[usize]) -> [ChartInput; 7] {
    let input = |format, file_name, text| ChartInput {
        format,
        file_name,
        text,
    };
    [
        input("seconds CSV", "a.csv", seconds_csv(lanes)),
        input("grid CSV", "a.csv", grid_csv(lanes)),
        input("lane TJA", "a.tja", lane_tja(lanes)),
        input("plain TJA", "a.tja", plain_tja(lanes)),
        input("SM", "a.sm", sm(lanes)),
        input("SSC", "a.ssc", ssc(lanes)),
        input("osu", "a.osu", osu(lanes)),
    ]
}

/// A digit for each lane, which is 1 in `lane`.
fn row(lane: usize, separator: &str) -> String {
    let mut digits = ["0"; LANES];
    digits[lane] = "1";
    digits.join(separator)
}

fn seconds_csv(lanes: &[usize]) -> String {
    let mut times: [Vec<String>; LANES] = Default::default();
    for (index, &lane) in lanes.iter().enumerate() {
        let seconds = (index * MILLIS_PER_NOTE) as f64 / 1e3;
        times[lane].push(format!("{seconds:.1}"));
    }
    let lines = times.map(|cells| cells.join(","));
    lines.join("\n")
}

fn grid_csv(lanes: &[usize]) -> String {
    let rows: Vec<String> = lanes.iter().map(|&lane| row(lane, ",")).collect();
    format!("0,600\n{}", rows.join("\n"))
}

fn lane_tja(lanes: &[usize]) -> String {
    let mut text = String::from("BPM:150\n#START");
    for measure in lanes.chunks(NOTES_PER_MEASURE) {
        let mut fields: [String; LANES] = Default::default();
        for &lane in measure {
            for (column, field) in fields.iter_mut().enumerate() {
                field.push(if column == lane { '1' } else { '0' });
            }
        }
        text.push('\n');
        text += &fields.join(",");
    }
    text
}

/// This form has one lane, so the stream's lanes become the four kinds of tap.
fn plain_tja(lanes: &[usize]) -> String {
    let mut text = String::from("BPM:150\n#START");
    for measure in lanes.chunks(NOTES_PER_MEASURE) {
        text.push('\n');
        for lane in measure {
            text += &(lane + 1).to_string();
        }
        text.push(',');
    }
    text
}

fn stepmania_measures(lanes: &[usize]) -> String {
    let mut measures = Vec::new();
    for measure in lanes.chunks(NOTES_PER_MEASURE) {
        let rows: Vec<String> = measure.iter().map(|&lane| row(lane, "")).collect();
        measures.push(rows.join("\n"));
    }
    measures.join("\n,\n")
}

pub fn sm(lanes: &[usize]) -> String {
    let measures = stepmania_measures(lanes);
    format!("#TITLE:鐘;#BPMS:0=150;\n#NOTES:dance-single::Hard:9::\n{measures}\n;\n")
}

fn ssc(lanes: &[usize]) -> String {
    let measures = stepmania_measures(lanes);
    format!("#TITLE:鐘;#BPMS:0=150;\n#NOTEDATA:;#STEPSTYPE:dance-single;#NOTES:\n{measures}\n;\n")
}

fn osu(lanes: &[usize]) -> String {
    let mut text = String::from("[General]\nMode:3\n[Difficulty]\nCircleSize:4\n[HitObjects]");
    for (index, lane) in lanes.iter().enumerate() {
        let x = lane * 128 + 64;
        let millis = index * MILLIS_PER_NOTE;
        text += &format!("\n{x},192,{millis},1,0,0:0:0:0:");
    }
    text
}
