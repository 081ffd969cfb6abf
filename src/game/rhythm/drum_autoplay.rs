//! Makes the key events of a perfect play on a drum.

use super::drum::DrumRoll;
use crate::base::Micros;
use crate::content::model::chart::{Chart, DrumNote, DrumPart, DrumSound, LaneEvent};

/// How long a key stays down, unless it is needed again sooner.
const STRIKE_LENGTH: Micros = Micros::from_millis(40);
/// The time between strikes in a roll. A balloon gets less if it needs that.
const ROLL_PERIOD: Micros = Micros::from_millis(70);
/// Some charts have balloons that are not meant to be popped.
const MIN_PERIOD: Micros = Micros::from_millis(20);
/// A balloon's strikes stop this long before a don, so that at no rate do they hit it.
const BALLOON_MARGIN: Micros = Micros::from_millis(130);

/// The presses so far, made with each hand in turn.
#[derive(Default)]
struct Drummer {
    presses: Vec<LaneEvent>,
}

impl Drummer {
    fn strike(&mut self, time: Micros, sound: DrumSound) {
        let hand = self.presses.len() % 2;
        self.presses
            .push(LaneEvent::press(time, sound.keys()[hand]));
    }

    /// `next` is the note after the roll, and when it is due.
    fn play_roll(&mut self, roll: DrumRoll, next: Option<(Micros, DrumNote)>) {
        let start = roll.note.time;
        let mut end = roll.note.end;
        let mut sound = DrumSound::Don;
        if let Some((next_time, next_note)) = next {
            // A negative `#DELAY` can start the next note inside the roll.
            end = end.min(next_time);
            // Strikes with the next note's sound could hit it.
            if next_note.sound() == Some(DrumSound::Don) {
                if roll.is_balloon {
                    end = end.min(next_time - BALLOON_MARGIN).max(start);
                } else {
                    sound = DrumSound::Ka;
                }
            }
        }
        let period_needed = Micros((end - start).0 / i64::from(roll.strikes_needed));
        let period = period_needed.clamp(MIN_PERIOD, ROLL_PERIOD);
        let mut count = (end - start).0 / period.0 + 1;
        if roll.is_balloon {
            count = count.min(roll.strikes_needed.into());
        }
        for index in 0..count {
            self.strike(start + Micros(index * period.0), sound);
        }
    }

    /// The presses, each with its release.
    fn into_events(self) -> Vec<LaneEvent> {
        let mut events = Vec::new();
        for key in 0..DrumSound::OF_KEYS.len() as u8 {
            let presses = self.presses.iter().filter(|press| press.lane == key);
            let mut times = presses.map(|press| press.time).peekable();
            while let Some(time) = times.next() {
                let next = times.peek().copied().unwrap_or(Micros(i64::MAX));
                events.push(LaneEvent::press(time, key));
                events.push(LaneEvent::release(next.min(time + STRIKE_LENGTH), key));
            }
        }
        events.sort_by_key(|event| event.time);
        events
    }
}

/// Events that hit each note of `chart` exactly and earn its bonuses, in order of time.
pub(super) fn drum_autoplay(chart: &Chart, part: &DrumPart) -> Vec<LaneEvent> {
    let mut drummer = Drummer::default();
    for (index, (note, kind)) in chart.notes.iter().zip(&part.notes).enumerate() {
        match *kind {
            DrumNote::Small(sound) => drummer.strike(note.time, sound),
            DrumNote::Big(sound) => {
                drummer.strike(note.time, sound);
                drummer.strike(note.time, sound);
            }
            DrumNote::Roll | DrumNote::BigRoll | DrumNote::Balloon(_) => {
                let next = chart.notes.get(index + 1);
                let next = next.map(|next| (next.time, part.notes[index + 1]));
                drummer.play_roll(DrumRoll::new(index, *note, *kind), next);
            }
            DrumNote::Mine => {}
        }
    }
    drummer.into_events()
}
