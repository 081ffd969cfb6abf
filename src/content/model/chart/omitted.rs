//! The list of what a chart file holds that reading does not keep.

/// A file can make up any number of tag names, so the list is cut off after this many.
const MAX_NAMES: usize = 100;

/// The names of the things that were not kept, each once. `convert` warns of them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Omitted(Vec<String>);

impl Omitted {
    /// Adds a name, such as "big notes" or "#SCROLL".
    pub fn add(&mut self, name: &str) {
        if self.0.iter().any(|known| known == name) {
            return;
        }
        if self.0.len() < MAX_NAMES {
            self.0.push(name.to_owned());
        } else if self.0.len() == MAX_NAMES {
            self.0.push("and more".to_owned());
        }
    }

    /// The names, in the order in which they were added.
    pub fn names(&self) -> &[String] {
        &self.0
    }
}
