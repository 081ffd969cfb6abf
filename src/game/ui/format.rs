//! How screens write numbers and times. Each type implements `Display`, so drawing one allocates no string.

use std::fmt::{self, Display, Formatter, Write};

use crate::base::Micros;

/// A time as `1:23.45`.
pub(crate) struct Stopwatch(pub Micros);

impl Display for Stopwatch {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Micros(micros) = self.0;
        let total_hundredths = micros / 10_000;
        let minutes = total_hundredths / 6000;
        let seconds = total_hundredths / 100 % 60;
        let hundredths = total_hundredths % 100;
        write!(f, "{minutes}:{seconds:02}.{hundredths:02}")
    }
}

/// A time as `1:23`.
pub(crate) struct MinutesSeconds(pub Micros);

impl Display for MinutesSeconds {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let seconds = self.0.seconds() as u32;
        write!(f, "{}:{:02}", seconds / 60, seconds % 60)
    }
}

/// An offset as `+12 ms`.
pub(crate) struct SignedMillis(pub Micros);

impl Display for SignedMillis {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.0.millis().round() as i64 {
            0 => f.write_str("0 ms"),
            millis => write!(f, "{millis:+} ms"),
        }
    }
}

/// A number of seconds as `3 h ago`.
pub(crate) struct SecondsAgo(pub u64);

impl Display for SecondsAgo {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        const MINUTE: u64 = 60;
        const HOUR: u64 = 60 * MINUTE;
        const DAY: u64 = 24 * HOUR;

        let seconds = self.0;
        match seconds {
            0..MINUTE => f.write_str("just now"),
            MINUTE..HOUR => write!(f, "{} min ago", seconds / MINUTE),
            HOUR..DAY => write!(f, "{} h ago", seconds / HOUR),
            DAY.. => write!(f, "{} d ago", seconds / DAY),
        }
    }
}

/// A number as `1,000,000`.
pub(crate) struct WithCommas(pub u32);

impl Display for WithCommas {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let thousands = self.0 / 1000;
        let rest = self.0 % 1000;
        if thousands == 0 {
            write!(f, "{rest}")
        } else {
            write!(f, "{},{rest:03}", WithCommas(thousands))
        }
    }
}

/// A fraction as `99.50%`. It is rounded down, so that only a full one reads 100.
pub(crate) struct Percent(pub f64);

impl Display for Percent {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        const ROUNDING_ERROR: f64 = 1e-6;

        let hundredths = (self.0 * 10_000.0 + ROUNDING_ERROR).floor();
        write!(f, "{:.2}%", hundredths / 100.0)
    }
}

/// A count and its noun, as `1 lane` or `4 lanes`.
pub(crate) struct Counted(pub usize, pub &'static str);

impl Display for Counted {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self(count, noun) = *self;
        let ending = if count == 1 { "" } else { "s" };
        write!(f, "{count} {noun}{ending}")
    }
}

/// A word in capital letters.
pub(crate) struct AllCapitals<'a>(pub &'a str);

impl Display for AllCapitals<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for letter in self.0.chars() {
            f.write_char(letter.to_ascii_uppercase())?;
        }
        Ok(())
    }
}

/// A name with a capital first letter.
pub(crate) struct Capitalised<'a>(pub &'a str);

impl Display for Capitalised<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let mut letters = self.0.chars();
        if let Some(first) = letters.next() {
            f.write_char(first.to_ascii_uppercase())?;
        }
        f.write_str(letters.as_str())
    }
}
