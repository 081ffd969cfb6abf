//! What a chart file holds beyond what is played.

/// A file can make up any number of tag names. More than this many are not listed.
const MAX_NAMES: usize = 100;

/// The names of the things in a file that reading does not keep, each once. `convert` warns of them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Omitted(Vec<String>);

impl Omitted {
    /// Adds a name, such as "big notes" or "#SCROLL".
    pub fn add(&mut self, name: &str) {
        if self.0.len() > MAX_NAMES || self.0.iter().any(|known| known == name) {
            return;
        }
        let name = if self.0.len() == MAX_NAMES {
            "and more"
        } else {
            name
        };
        self.0.push(name.to_owned());
    }

    /// The names, in the order in which they were met.
    pub fn names(&self) -> &[String] {
        &self.0
    }
}
