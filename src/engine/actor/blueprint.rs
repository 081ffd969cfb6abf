//! An actor and its components, before it is in a world.

use std::any::Any;

use super::column::{Column, Columns, Rows};
use super::{Actor, Component};
use crate::base::Vec2;

pub(super) trait Part: Any + Send + Sync {
    /// Adds a copy for the actor at place `owner`; with no owner, only makes its column.
    fn add_to(&self, columns: &mut Columns, owner: Option<u32>);
}

impl<T: Component> Part for T {
    fn add_to(&self, columns: &mut Columns, owner: Option<u32>) {
        if !columns
            .iter()
            .any(|column| Rows::<T>::of(&**column).is_some())
        {
            let place = columns.partition_point(|column| column.order() <= T::ORDER);
            columns.insert(place, Box::new(Rows::<T>::default()) as Box<dyn Column>);
        }
        if let (Some(owner), Some(rows)) = (
            owner,
            columns
                .iter_mut()
                .find_map(|column| Rows::of_mut(&mut **column)),
        ) {
            rows.push(owner, self.clone());
        }
    }
}

/// The recipe for an actor. One blueprint can be spawned any number of times.
pub struct Blueprint {
    /// How the actor starts.
    pub actor: Actor,
    pub(super) parts: Vec<Box<dyn Part>>,
}

impl Blueprint {
    /// An actor at `position` with no components.
    pub fn at(position: Vec2) -> Self {
        Self {
            actor: Actor::at(position),
            parts: Vec::new(),
        }
    }

    /// Adds a component.
    pub fn add(&mut self, component: impl Component) -> &mut Self {
        self.parts.push(Box::new(component));
        self
    }

    /// Its first component of a type, to change.
    pub fn get_mut<T: Component>(&mut self) -> Option<&mut T> {
        self.parts
            .iter_mut()
            .find_map(|part| (&mut **part as &mut dyn Any).downcast_mut())
    }
}
