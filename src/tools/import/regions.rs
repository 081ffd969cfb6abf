//! Groups of things that are joined to one another.

/// A union-find over the numbers below a count.
pub struct Regions(Vec<u32>);

impl Regions {
    pub fn new(count: usize) -> Self {
        Self((0..count as u32).collect())
    }

    /// The lowest member of a member's group.
    pub fn of(&mut self, mut member: usize) -> usize {
        while self.0[member] as usize != member {
            self.0[member] = self.0[self.0[member] as usize];
            member = self.0[member] as usize;
        }
        member
    }

    pub fn join(&mut self, a: usize, b: usize) {
        let (a, b) = (self.of(a), self.of(b));
        self.0[a.max(b)] = a.min(b) as u32;
    }

    /// What the weights of its members add up to, at the index of each group's lowest member.
    pub fn totals(&mut self, weights: impl IntoIterator<Item = (usize, f32)>) -> Vec<f32> {
        let mut totals = vec![0.0; self.0.len()];
        weights
            .into_iter()
            .for_each(|(member, weight)| totals[self.of(member)] += weight);
        totals
    }
}
