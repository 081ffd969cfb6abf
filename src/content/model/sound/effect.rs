//! The short sounds that the game asks for.

/// Declares the enum and the list of its values together, so that they cannot differ.
macro_rules! effects {
    ($($(#[$doc:meta])* $name:ident,)*) => {
        /// A short sound, played in the key of the music.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Effect {
            $($(#[$doc])* $name,)*
        }

        impl Effect {
            /// Every effect, in the order of `effect as usize`.
            pub const ALL: &[Self] = &[$(Self::$name,)*];
        }
    };
}

effects! {
    /// The hero leaves the ground.
    Jump,
    /// The hero comes down.
    Land,
    /// A footfall.
    Step,
    /// A coin is taken. Coins in quick succession climb the scale.
    Coin,
    /// A punch is thrown.
    Punch,
    /// A punch lands.
    Hit,
    /// The hero loses a heart.
    Hurt,
    /// The hero loses the last heart.
    Die,
    /// A spring throws the hero.
    Spring,
    /// A checkpoint is reached.
    Checkpoint,
    /// A key is taken.
    Key,
    /// A door opens.
    Door,
    /// A portal is entered.
    Portal,
    /// Something falls in water.
    Splash,
    /// A bell is rung.
    Bell,
    /// A mimic door accepts a dance.
    Mimic,
    /// The goal is reached.
    Win,
    /// The menu's cursor moves.
    MenuMove,
    /// A menu item is chosen.
    MenuAccept,
    /// A menu is left.
    MenuBack,
    /// A note is hit.
    Tap,
    /// A mine is hit.
    Mine,
    /// A metronome's beat.
    Click,
    /// The hero jumps in the air.
    AirJump,
    /// The hero dashes.
    Dash,
    /// A ground pound lands.
    Pound,
    /// The hero begins to glide.
    Glide,
    /// A move on the beat. It rings the note that the music's melody has there.
    Melody,
    /// The hero begins to hold a chord.
    Chord,
    /// A guard has heard something.
    Alert,
    /// A step of a phrase is wrong, or a blow glances off.
    Miss,
    /// The steps of a phrase, from the lowest.
    Do,
    /// The second of those.
    Re,
    /// The third.
    Mi,
    /// The fourth.
    Sol,
    /// The fifth.
    La,
    /// The highest.
    HighDo,
    /// A drum is struck on its head.
    Don,
    /// A drum is struck on its rim.
    Ka,
    /// A drum's balloon pops.
    Pop,
}
