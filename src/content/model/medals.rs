//! Medals for winning a level quickly.

use crate::base::Micros;

/// The times for gold, silver and bronze as multiples of the first, for a level that gives only that one.
const USUAL_FACTORS: [f64; 3] = [1.0, 1.25, 1.6];
const MAX_SECONDS: f64 = 36_000.0;

/// A medal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Medal {
    Gold,
    Silver,
    Bronze,
}

impl Medal {
    /// From the best.
    const ALL: [Self; 3] = [Self::Gold, Self::Silver, Self::Bronze];

    /// Its name, which is also that of its icon.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Gold => "gold",
            Self::Silver => "silver",
            Self::Bronze => "bronze",
        }
    }
}

/// The slowest time that earns each of [`Medal::ALL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MedalTimes([Micros; 3]);

impl MedalTimes {
    /// Reads one time in seconds, or three that rise: `60, 75, 100`.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let mut numbers: Vec<f64> = Vec::new();
        for word in text.split([',', ';', ' ', '[', ']']) {
            if !word.trim().is_empty() {
                numbers.push(word.trim().parse().ok()?);
            }
        }
        let seconds = match numbers[..] {
            [gold] => USUAL_FACTORS.map(|factor| gold * factor),
            [gold, silver, bronze] => [gold, silver, bronze],
            _ => return None,
        };
        let is_sound = seconds.is_sorted() && seconds[0] > 0.0 && seconds[2] <= MAX_SECONDS;
        is_sound.then(|| Self(seconds.map(Micros::from_seconds)))
    }

    /// The slowest time that earns `medal`.
    pub(crate) fn time_for(self, medal: Medal) -> Micros {
        self.0[medal as usize]
    }

    /// The best medal that a `time` earns.
    pub(crate) fn earned(self, time: Option<Micros>) -> Option<Medal> {
        let time = time?;
        let mut medals = Medal::ALL.into_iter();
        medals.find(|medal| time <= self.time_for(*medal))
    }

    /// The medal to try for after `time`.
    pub(crate) fn next(self, time: Option<Micros>) -> Option<Medal> {
        let mut medals = Medal::ALL.into_iter();
        medals.rfind(|medal| time.is_none_or(|time| time > self.time_for(*medal)))
    }
}
