//! The storage for all components of one type: a dense array, in the order of their actors.

use std::ops::Range;

use super::bit_set::BitSet;

/// The new index of an actor that is removed.
pub(crate) const REMOVED: u32 = u32::MAX;

/// Components side by side in memory. Each row has an owner, which is the index of its actor in the world.
#[derive(Clone)]
pub(crate) struct Column<T> {
    /// Ascending. An actor with two components of this type is here twice.
    owners: Vec<u32>,
    components: Vec<T>,
    /// Whether any owner has ever been here twice.
    has_repeated_owners: bool,
    /// The rows whose owners are alive and do not sleep.
    awake: BitSet,
    /// Those of them whose owners are active. A tick visits no others, so it need not read any actor's state.
    running: BitSet,
    /// The row that [`Self::get_mut`] found last.
    last_found: usize,
}

impl<T: Clone> Column<T> {
    pub(crate) fn new() -> Self {
        Self {
            owners: Vec::new(),
            components: Vec::new(),
            has_repeated_owners: false,
            awake: BitSet::default(),
            running: BitSet::default(),
            last_found: 0,
        }
    }

    pub(crate) fn len(&self) -> usize {
        self.owners.len()
    }

    /// Adds a row. `owner` must be the newest actor, and counts as awake and active.
    pub(crate) fn push(&mut self, owner: u32, component: T) {
        self.awake.set(self.len(), true);
        self.running.set(self.len(), true);
        self.has_repeated_owners |= self.owners.last() == Some(&owner);
        self.owners.push(owner);
        self.components.push(component);
    }

    pub(crate) fn row(&self, row: usize) -> &T {
        &self.components[row]
    }

    /// The owner's first component.
    pub(crate) fn get(&self, owner: u32) -> Option<&T> {
        let row = self.search(owner)?;
        Some(&self.components[row])
    }

    /// The owner's first component, to change.
    #[inline]
    pub(crate) fn get_mut(&mut self, owner: u32) -> Option<&mut T> {
        // Updates go through the actors in order, so a search is seldom needed.
        let row = if self.is_first_row(self.last_found, owner) {
            self.last_found
        } else if self.is_first_row(self.last_found + 1, owner) {
            self.last_found + 1
        } else {
            self.search(owner)?
        };
        self.last_found = row;
        Some(&mut self.components[row])
    }

    fn is_first_row(&self, row: usize, owner: u32) -> bool {
        self.owners.get(row) == Some(&owner) && (row == 0 || self.owners[row - 1] != owner)
    }

    /// Binary search for the owner's first row.
    fn search(&self, owner: u32) -> Option<usize> {
        let row = self.owners.partition_point(|other| *other < owner);
        (self.owners.get(row) == Some(&owner)).then_some(row)
    }

    /// Each component with its owner.
    pub(crate) fn iter(&self) -> impl Iterator<Item = (u32, &T)> {
        self.owners.iter().copied().zip(&self.components)
    }

    /// Each awake component with its row and its owner.
    pub(crate) fn awake(&self) -> impl Iterator<Item = (usize, u32, &T)> {
        let rows = self.awake.runs().flatten();
        rows.map(|row| (row, self.owners[row], &self.components[row]))
    }

    pub(crate) fn awake_count(&self) -> usize {
        self.awake.len()
    }

    /// The first stretch of running rows from `start` on.
    #[inline]
    pub(crate) fn running_from(&self, start: usize) -> Option<Range<usize>> {
        self.running.run_from(start)
    }

    /// The owners of some rows, if each is the actor right after the one before. There must be at least one row.
    #[inline]
    pub(crate) fn consecutive_owners(&self, rows: Range<usize>) -> Option<Range<usize>> {
        let first = self.owners[rows.start] as usize;
        let last = self.owners[rows.end - 1] as usize;
        let are_consecutive = last + 1 - first == rows.len() && !self.has_repeated_owners;
        are_consecutive.then_some(first..last + 1)
    }

    /// The owners and the components of some rows.
    pub(crate) fn rows_mut(&mut self, rows: Range<usize>) -> (&[u32], &mut [T]) {
        (&self.owners[rows.clone()], &mut self.components[rows])
    }

    /// All of an owner's rows.
    pub(crate) fn rows_of(&self, owner: u32) -> Range<usize> {
        let first = self.owners.partition_point(|other| *other < owner);
        let own = self.owners[first..].iter();
        first..first + own.take_while(|other| **other == owner).count()
    }

    /// Says whether an owner's rows are awake, and whether they are running.
    pub(crate) fn mark(&mut self, owner: u32, is_awake: bool, is_running: bool) {
        for row in self.rows_of(owner) {
            self.awake.set(row, is_awake);
            self.running.set(row, is_running);
        }
    }

    /// Gives each owner its new index, and drops the rows whose new index is [`REMOVED`]. Those are not awake.
    pub(crate) fn renumber(&mut self, new_indices: &[u32]) {
        let mut kept = 0;
        for (row, owner) in self.owners.iter_mut().enumerate() {
            *owner = new_indices[*owner as usize];
            if *owner != REMOVED {
                self.awake.move_bit(row, kept);
                self.running.move_bit(row, kept);
                kept += 1;
            }
        }
        // `retain` visits the components in order, so this keeps step with it.
        let mut owners = self.owners.iter();
        self.components.retain(|_| owners.next() != Some(&REMOVED));
        self.owners.retain(|owner| *owner != REMOVED);
    }

    pub(crate) fn reserve(&mut self, extra: usize) {
        self.owners.reserve(extra);
        self.components.reserve(extra);
        self.awake.reserve(self.len() + extra);
        self.running.reserve(self.len() + extra);
    }

    /// Becomes a copy of `source`, reusing its own memory.
    pub(crate) fn copy_from(&mut self, source: &Self) {
        self.owners.clone_from(&source.owners);
        self.components.clone_from(&source.components);
        self.has_repeated_owners = source.has_repeated_owners;
        self.awake.clone_from(&source.awake);
        self.running.clone_from(&source.running);
    }
}
