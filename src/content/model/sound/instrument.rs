//! What a part of a score is played on.

/// Declares the enum and its names together, so that they cannot differ.
macro_rules! instruments {
    ($($(#[$doc:meta])* $variant:ident = $name:literal,)*) => {
        /// One of the synthesiser's sounds.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Instrument {
            $($(#[$doc])* $variant,)*
        }

        impl Instrument {
            /// Every instrument, with its name in scores.
            pub const NAMED: &[(&str, Self)] = &[$(($name, Self::$variant),)*];
        }
    };
}

instruments! {
    /// Plucked steel teeth.
    MusicBox = "musicbox",
    /// A tuned handbell.
    Bell = "bell",
    /// A deep bell with a minor third in its ring.
    TowerBell = "towerbell",
    /// Wooden bars.
    Marimba = "marimba",
    /// A soft string that rings on.
    Harp = "harp",
    /// A bright string, damped when the note ends.
    Guitar = "guitar",
    /// An electric piano.
    Keys = "keys",
    /// A round bass.
    Bass = "bass",
    /// A plucked double bass.
    Upright = "upright",
    /// A breathy flute.
    Flute = "flute",
    /// A woody reed.
    Clarinet = "clarinet",
    /// Two reeds that beat against each other.
    Accordion = "accordion",
    /// A bright lead.
    Horn = "horn",
    /// Soft strings that swell.
    Pad = "pad",
    /// A bass drum.
    Kick = "kick",
    /// A snare drum.
    Snare = "snare",
    /// A snare drum played with a brush.
    Brush = "brush",
    /// A stick on a drum's rim.
    Rim = "rim",
    /// A tuned drum.
    Tom = "tom",
    /// A closed hi-hat.
    Hat = "hat",
    /// A ride cymbal.
    Ride = "ride",
    /// A crash cymbal.
    Crash = "crash",
    /// A shaker.
    Shaker = "shaker",
    /// A tuned wood block: a clock's tick and tock.
    Block = "block",
    /// A drop of water.
    Drip = "drip",
    /// A metronome.
    Click = "click",
}
