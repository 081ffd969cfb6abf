//! Groups of cells that are joined to one another.

/// A union-find over the numbers below a count. A set is known by its lowest member, which is its root.
pub(crate) struct DisjointSets {
    parents: Vec<u32>,
}

impl DisjointSets {
    /// Each number in a set of its own.
    pub(crate) fn new(count: usize) -> Self {
        Self {
            parents: (0..count as u32).collect(),
        }
    }

    /// The root of a member's set. The path to it is halved on the way.
    pub(crate) fn find(&mut self, mut member: usize) -> usize {
        while self.parents[member] as usize != member {
            let grandparent = self.parents[self.parents[member] as usize];
            self.parents[member] = grandparent;
            member = grandparent as usize;
        }
        member
    }

    pub(crate) fn are_joined(&mut self, a: usize, b: usize) -> bool {
        self.find(a) == self.find(b)
    }

    pub(crate) fn join(&mut self, a: usize, b: usize) {
        let root_a = self.find(a);
        let root_b = self.find(b);
        self.parents[root_a.max(root_b)] = root_a.min(root_b) as u32;
    }
}

/// The root of the set with the largest size, given the size at each root. Of equals, the first is taken. None if all
/// sizes are zero.
pub(crate) fn largest_set(sizes: &[f32]) -> Option<usize> {
    let mut largest = None;
    let mut largest_size = 0.0;
    for (root, &size) in sizes.iter().enumerate() {
        if size > largest_size {
            largest = Some(root);
            largest_size = size;
        }
    }
    largest
}
