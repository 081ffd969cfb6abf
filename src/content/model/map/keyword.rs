//! Enums whose values are words in a file.

/// An enum with one word for each value, as Tiled spells it.
pub trait Keyword: Copy + PartialEq + Default + 'static {
    /// Every value with its word.
    const WORDS: &'static [(Self, &'static str)];

    /// The word for this value.
    fn word(self) -> &'static str {
        let found = Self::WORDS.iter().find(|(value, _)| *value == self);
        found.map_or("", |(_, word)| word)
    }

    /// The value for a word, in any letter case.
    fn from_word(text: &str) -> Option<Self> {
        let text = text.trim();
        for (value, word) in Self::WORDS {
            if word.eq_ignore_ascii_case(text) {
                return Some(*value);
            }
        }
        None
    }
}

/// Declares a [`Keyword`] enum. The first value is the default.
macro_rules! keywords {
    (
        $(#[$doc:meta])*
        $name:ident {
            $first:ident = $first_word:literal,
            $($value:ident = $word:literal,)*
        }
    ) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        pub enum $name {
            #[doc = concat!("`", $first_word, "`, the default.")]
            #[default]
            $first,
            $(
                #[doc = concat!("`", $word, "`.")]
                $value,
            )*
        }

        impl $crate::content::model::map::Keyword for $name {
            const WORDS: &'static [(Self, &'static str)] = &[
                (Self::$first, $first_word),
                $((Self::$value, $word),)*
            ];
        }
    };
}
pub(super) use keywords;
