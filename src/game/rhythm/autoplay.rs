//! The strokes of a play with no fault.

use crate::base::Micros;
use crate::content::model::chart::{Chart, NoteKind, Stroke};

/// How long a tap's key stays down.
const TAP: Micros = Micros::from_millis(60);
/// The time between presses in a roll.
const ROLL_PERIOD: Micros = Micros::from_millis(110);
/// A roll's presses stop this long before the next note, which some games would let them take.
const ROLL_MARGIN: Micros = Micros::from_millis(190);

/// Strokes that hit each note of `chart` exactly and keep off its mines, in order of time.
pub fn autoplay(chart: &Chart) -> Vec<Stroke> {
    let mut strokes = Vec::new();
    for lane in 0..chart.lanes as u8 {
        let mut notes = chart
            .notes
            .iter()
            .filter(|note| note.lane == lane)
            .peekable();
        // A chart may put a note inside a long one, which must then be kept going.
        let (mut held_until, mut rolled_until) = (Micros(i64::MIN), Micros(i64::MIN));
        while let Some(note) = notes.next() {
            match note.kind {
                NoteKind::Mine => continue,
                NoteKind::Hold => (held_until, rolled_until) = (note.end, note.time),
                NoteKind::Roll => (held_until, rolled_until) = (note.time, note.end),
                NoteKind::Tap => {}
            }
            let busy_until = held_until.max(rolled_until);
            while notes
                .next_if(|next| next.kind == NoteKind::Mine && next.time < busy_until)
                .is_some()
            {}
            let next = notes.peek().map_or(Micros(i64::MAX), |next| next.time);
            let mut press = note.time;
            loop {
                let release = if held_until > press || note.kind == NoteKind::Hold {
                    held_until
                } else {
                    press + TAP
                };
                strokes.extend([
                    Stroke(press, lane, true),
                    Stroke(release.min(next), lane, false),
                ]);
                press += ROLL_PERIOD;
                if press + TAP > rolled_until || press + ROLL_MARGIN > next {
                    break;
                }
            }
        }
    }
    strokes.sort_by_key(|stroke| stroke.0);
    strokes
}
