//! Makes the key events of a perfect play.

use super::drum_autoplay::drum_autoplay;
use crate::base::Micros;
use crate::content::model::chart::{Chart, LaneEvent, Note, NoteKind};

/// How long a tap's key stays down.
const TAP_LENGTH: Micros = Micros::from_millis(60);
/// The time between presses in a roll.
const ROLL_PERIOD: Micros = Micros::from_millis(110);
/// A roll's presses stop this long before the next note, since under some presets they would hit it.
const ROLL_MARGIN: Micros = Micros::from_millis(190);

/// Events that hit each note of `chart` exactly and avoid its mines, in order of time.
pub fn autoplay(chart: &Chart) -> Vec<LaneEvent> {
    if let Some(part) = &chart.drum {
        return drum_autoplay(chart, part);
    }
    let mut events = Vec::new();
    for lane in 0..chart.lanes as u8 {
        let notes: Vec<&Note> = chart
            .notes
            .iter()
            .filter(|note| note.lane == lane)
            .collect();
        play_lane(&notes, &mut events);
    }
    events.sort_by_key(|event| event.time);
    events
}

fn play_lane(notes: &[&Note], events: &mut Vec<LaneEvent>) {
    // A chart may put a note inside a long one, which must then be kept going.
    let mut hold_end = Micros(i64::MIN);
    let mut roll_end = Micros(i64::MIN);
    for (index, note) in notes.iter().enumerate() {
        match note.kind {
            NoteKind::Mine => continue,
            NoteKind::Tap => {}
            NoteKind::Hold => {
                hold_end = note.end;
                roll_end = note.time;
            }
            NoteKind::Roll => {
                hold_end = note.time;
                roll_end = note.end;
            }
        }
        let next_time = must_release_by(&notes[index + 1..], hold_end.max(roll_end));
        let mut press = note.time;
        loop {
            let release = if note.kind == NoteKind::Hold || press < hold_end {
                hold_end
            } else {
                press + TAP_LENGTH
            };
            events.push(LaneEvent::press(press, note.lane));
            events.push(LaneEvent::release(release.min(next_time), note.lane));
            press += ROLL_PERIOD;
            if press + TAP_LENGTH > roll_end || press + ROLL_MARGIN > next_time {
                break;
            }
        }
    }
}

/// The time of the next of the `later` notes that needs the key up. A mine inside a long note does not.
fn must_release_by(later: &[&Note], long_note_end: Micros) -> Micros {
    for note in later {
        if note.kind != NoteKind::Mine || note.time >= long_note_end {
            return note.time;
        }
    }
    Micros(i64::MAX)
}
