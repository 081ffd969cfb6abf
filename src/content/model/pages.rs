//! The pages that are hidden in a level. Each has a number, and sets a flag of its own once it is taken.

use serde::{Deserialize, Serialize};

use super::flags::Flags;

/// The flag of each page. No designer can write these names, since they have a space.
const PAGE_FLAGS: [&str; 9] = [
    "page 1", "page 2", "page 3", "page 4", "page 5", "page 6", "page 7", "page 8", "page 9",
];
/// The highest number of a page.
pub(crate) const MAX_PAGE: u8 = PAGE_FLAGS.len() as u8;

/// The flag of the page with this number, from 1 to [`MAX_PAGE`].
pub(crate) fn page_flag(number: u8) -> &'static str {
    PAGE_FLAGS[usize::from(number) - 1]
}

/// The number of the page that sets this flag.
pub(crate) fn page_of_flag(name: &str) -> Option<u8> {
    (1..=MAX_PAGE).find(|number| page_flag(*number) == name)
}

/// Some of one level's pages.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<u8>", into = "Vec<u8>")]
pub struct PageSet {
    /// Bit 1 stands for page 1, and so on.
    bits: u16,
}

impl PageSet {
    /// The pages whose flags are set.
    pub(crate) fn from_flags(flags: &Flags) -> Self {
        (1..=MAX_PAGE)
            .filter(|number| flags.get(page_flag(*number)) > 0)
            .collect()
    }

    /// Whether the page with this number is among them.
    pub fn contains(self, number: u8) -> bool {
        number <= MAX_PAGE && self.bits & (1 << number) != 0
    }

    /// These and the `others`.
    pub fn union(self, others: Self) -> Self {
        Self {
            bits: self.bits | others.bits,
        }
    }

    /// Their numbers, ascending.
    pub fn numbers(self) -> impl Iterator<Item = u8> {
        (1..=MAX_PAGE).filter(move |number| self.contains(*number))
    }

    /// How many they are.
    pub fn count(self) -> u32 {
        self.bits.count_ones()
    }
}

/// A number that no page can have is left out.
impl FromIterator<u8> for PageSet {
    fn from_iter<I: IntoIterator<Item = u8>>(numbers: I) -> Self {
        let mut bits = 0;
        for number in numbers {
            if (1..=MAX_PAGE).contains(&number) {
                bits |= 1 << number;
            }
        }
        Self { bits }
    }
}

impl From<Vec<u8>> for PageSet {
    fn from(numbers: Vec<u8>) -> Self {
        numbers.into_iter().collect()
    }
}

impl From<PageSet> for Vec<u8> {
    fn from(pages: PageSet) -> Self {
        pages.numbers().collect()
    }
}
