//! All components of one type, side by side in memory. There is one virtual call a column, none a row.

use std::any::Any;

use super::{Actor, Component, Cx, DrawContext, Stage, State};
use crate::base::Rect;

pub(super) type Columns = Vec<Box<dyn Column>>;
type Others<'a> = [&'a mut [Box<dyn Column>]; 2];

/// The new place of an actor that a sweep removes.
pub(super) const GONE: u32 = u32::MAX;

/// A component that is in view. Sorting these gives the order of drawing.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Sighting {
    pub order: i32,
    pub owner: u32,
    pub column: u32,
    pub row: u32,
}

pub(super) trait Column: Any + Send + Sync {
    fn order(&self) -> i32;
    fn is_cosmetic(&self) -> bool;
    fn count(&self) -> usize;
    fn update(
        &mut self,
        actors: &mut [Actor],
        others: Others<'_>,
        stage: &mut Stage,
        shared: &mut dyn Any,
    );
    fn sight(&self, column: u32, actors: &[Actor], view: Rect, seen: &mut Vec<Sighting>);
    fn draw(&self, row: u32, actor: &Actor, scene: &mut DrawContext<'_>);
    fn sweep(&mut self, new_places: &[u32]);
    fn reserve(&mut self, extra: usize);
    fn duplicate(&self) -> Box<dyn Column>;
    /// Becomes a copy of `source` in its own memory, if that is of the same type.
    fn copy_from(&mut self, source: &dyn Column) -> bool;
}

#[derive(Clone)]
pub(super) struct Rows<T> {
    /// The place of each row's actor, ascending.
    owners: Vec<u32>,
    components: Vec<T>,
    /// The row that was last looked up. Updates go in order, so the next is nearly always this or the one after.
    last_found: usize,
}

impl<T> Default for Rows<T> {
    fn default() -> Self {
        Self {
            owners: Vec::new(),
            components: Vec::new(),
            last_found: 0,
        }
    }
}

impl<T: Component> Rows<T> {
    pub fn of(column: &dyn Column) -> Option<&Self> {
        (column as &dyn Any).downcast_ref()
    }

    pub fn of_mut(column: &mut dyn Column) -> Option<&mut Self> {
        (column as &mut dyn Any).downcast_mut()
    }

    pub fn push(&mut self, owner: u32, component: T) {
        self.owners.push(owner);
        self.components.push(component);
    }

    fn row_of(&self, owner: u32) -> Option<usize> {
        let row = self.owners.partition_point(|other| *other < owner);
        (self.owners.get(row) == Some(&owner)).then_some(row)
    }

    pub fn get(&self, owner: u32) -> Option<&T> {
        self.row_of(owner).map(|row| &self.components[row])
    }

    pub fn get_mut(&mut self, owner: u32) -> Option<&mut T> {
        let near = (self.last_found..self.last_found + 2)
            .find(|row| self.owners.get(*row) == Some(&owner));
        let is_first = |row: &usize| *row == 0 || self.owners[row - 1] != owner;
        self.last_found = near.filter(is_first).or_else(|| self.row_of(owner))?;
        Some(&mut self.components[self.last_found])
    }

    pub fn iter(&self) -> impl Iterator<Item = (u32, &T)> {
        self.owners.iter().copied().zip(&self.components)
    }
}

impl<T: Component> Column for Rows<T> {
    fn order(&self) -> i32 {
        T::ORDER
    }

    fn is_cosmetic(&self) -> bool {
        T::COSMETIC
    }

    fn count(&self) -> usize {
        self.owners.len()
    }

    fn update(
        &mut self,
        actors: &mut [Actor],
        [before, after]: Others<'_>,
        stage: &mut Stage,
        shared: &mut dyn Any,
    ) {
        for (&owner, component) in self.owners.iter().zip(&mut self.components) {
            if let Some(actor) = actors
                .get_mut(owner as usize)
                .filter(|actor| actor.state == State::Active)
            {
                let siblings = Siblings {
                    columns: [&mut *before, &mut *after],
                    owner,
                };
                component.update(&mut Cx {
                    actor,
                    siblings,
                    stage,
                    shared,
                });
            }
        }
    }

    fn sight(&self, column: u32, actors: &[Actor], view: Rect, seen: &mut Vec<Sighting>) {
        for (row, (owner, component)) in self.iter().enumerate() {
            let actor = actors
                .get(owner as usize)
                .filter(|actor| actor.state != State::Dead);
            if let Some(order) = actor.and_then(|actor| component.draw_order_in_view(actor, view)) {
                seen.push(Sighting {
                    order,
                    owner,
                    column,
                    row: row as u32,
                });
            }
        }
    }

    fn draw(&self, row: u32, actor: &Actor, scene: &mut DrawContext<'_>) {
        self.components[row as usize].draw(actor, scene);
    }

    fn sweep(&mut self, new_places: &[u32]) {
        self.owners
            .iter_mut()
            .for_each(|owner| *owner = new_places[*owner as usize]);
        let mut owners = self.owners.iter();
        self.components.retain(|_| owners.next() != Some(&GONE));
        self.owners.retain(|owner| *owner != GONE);
    }

    fn reserve(&mut self, extra: usize) {
        self.owners.reserve(extra);
        self.components.reserve(extra);
    }

    fn duplicate(&self) -> Box<dyn Column> {
        Box::new(self.clone())
    }

    fn copy_from(&mut self, source: &dyn Column) -> bool {
        let Some(source) = Self::of(source) else {
            return false;
        };
        self.owners.clone_from(&source.owners);
        self.components.clone_from(&source.components);
        true
    }
}

/// The other components of the actor that is being updated.
pub struct Siblings<'a> {
    columns: Others<'a>,
    pub(super) owner: u32,
}

impl Siblings<'_> {
    /// The actor's first component of a type other than the one that is updating.
    pub fn get<T: Component>(&mut self) -> Option<&mut T> {
        let mut columns = self.columns.iter_mut().flat_map(|side| side.iter_mut());
        columns
            .find_map(|column| Rows::of_mut(&mut **column))?
            .get_mut(self.owner)
    }
}
