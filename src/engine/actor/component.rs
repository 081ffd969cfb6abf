//! The [`Component`] trait, and the types that are defined in terms of it.
//!
//! They share a file because they are recursive: a component is handed a [`Cx`], through which it reaches other
//! components and spawns a [`Blueprint`], which is a list of components.

use std::any::{Any, TypeId};
use std::sync::Arc;

use super::bit_set::BitSet;
use super::column::Column;
use super::{Actor, ActorId, DrawContext, Stage, State, update_order};
use crate::base::{PixelRect, Rect, Vec2};

/// One part of an actor: something that it does, or something that it shows.
///
/// Any crate can implement it, and a new type needs no registration.
pub trait Component: Clone + Send + Sync + 'static {
    /// When it updates within a tick; see [`update_order`]. Of two types with the same order, the one that the
    /// world met first goes first.
    const ORDER: i32 = update_order::REACT;
    /// Whether it changes only how things look, so that a simulation that nobody watches may leave it out.
    const COSMETIC: bool = false;

    /// Runs once a tick while its actor is active.
    fn update(&mut self, _cx: &mut Cx<'_>) {}

    /// If it only waits for now, the area in which it acts and shows; an empty one if it does neither. The default,
    /// `None`, is for a component that needs every tick.
    ///
    /// An actor whose components all give an area [may sleep](super::World::let_idle_actors_sleep) while the focus
    /// and the view are elsewhere. It is still updated for a few ticks after they have left.
    fn idle_area(&self, _actor: &Actor) -> Option<PixelRect> {
        None
    }

    /// Makes up for the updates that it has missed while its actor slept.
    fn catch_up(&mut self, _ticks: u64) {}

    /// Its [draw order](super::draw_order), or `None` if it has nothing to draw in the part `view` of the map.
    fn draw_order_in_view(&self, _actor: &Actor, _view: Rect) -> Option<i32> {
        None
    }

    /// Draws it, if [`Self::draw_order_in_view`] gave an order. The actor's position is interpolated between ticks.
    fn draw(&self, _actor: &Actor, _context: &mut DrawContext<'_>) {}
}

/// The context of an update: all that a component can reach. Its fields can be borrowed separately.
pub struct Cx<'a> {
    /// The actor that the component belongs to.
    pub actor: &'a mut Actor,
    /// That actor's components of other types.
    pub siblings: Siblings<'a>,
    /// The tick, the player's command, the terrain, and the boxes of other actors.
    pub stage: &'a mut Stage,
    /// The game's own state, as passed to [`World::update`](super::World::update).
    pub shared: &'a mut dyn Any,
    spawn_queue: &'a mut Vec<QueuedSpawn>,
}

impl Cx<'_> {
    /// The id of the actor that is being updated.
    pub fn id(&self) -> ActorId {
        self.stage.ids[self.siblings.owner as usize]
    }

    /// Asks for a new actor at `position`. It joins the world when this tick's updates are over.
    pub fn spawn(&mut self, blueprint: &Arc<Blueprint>, position: Vec2) -> ActorId {
        let id = self.stage.new_id();
        self.spawn_queue.push(QueuedSpawn {
            id,
            blueprint: Arc::clone(blueprint),
            position,
        });
        id
    }
}

/// An actor that was asked for during a tick.
pub(super) struct QueuedSpawn {
    pub id: ActorId,
    pub blueprint: Arc<Blueprint>,
    pub position: Vec2,
}

/// The other components of the actor that is being updated.
pub struct Siblings<'a> {
    columns_before: &'a mut [BoxedColumn],
    columns_after: &'a mut [BoxedColumn],
    owner: u32,
}

impl Siblings<'_> {
    /// The actor's first component of type `T`, which must not be the type that is updating.
    #[inline]
    pub fn get<T: Component>(&mut self) -> Option<&mut T> {
        // The one that is wanted has most often just had its turn.
        let before = self.columns_before.iter_mut().rev();
        let mut nearest_first = before.chain(self.columns_after.iter_mut());
        let column = nearest_first.find(|column| column.holds::<T>())?;
        column.downcast_mut()?.get_mut(self.owner)
    }

    /// Replaces each of them with the blueprint's component of the same type, if it has one.
    pub fn replace_from(&mut self, blueprint: &Blueprint) {
        for component in &blueprint.components {
            component.replace_sibling(self);
        }
    }
}

/// The recipe for an actor. One blueprint can be spawned any number of times.
pub struct Blueprint {
    /// How the actor starts.
    pub actor: Actor,
    pub(super) components: Vec<Box<dyn AnyComponent>>,
}

impl Blueprint {
    /// An actor at `position` with no components.
    pub fn at(position: Vec2) -> Self {
        Self {
            actor: Actor::at(position),
            components: Vec::new(),
        }
    }

    /// Adds a component.
    pub fn add(&mut self, component: impl Component) -> &mut Self {
        self.components.push(Box::new(component));
        self
    }

    /// Its first component of a type, to change.
    pub fn get_mut<T: Component>(&mut self) -> Option<&mut T> {
        self.components
            .iter_mut()
            .find_map(|component| (component.as_mut() as &mut dyn Any).downcast_mut())
    }
}

/// A component of any type, as a blueprint holds it.
pub(super) trait AnyComponent: Any + Send + Sync {
    /// Adds an empty column for its type, unless there is one.
    fn add_column(&self, columns: &mut Vec<BoxedColumn>);
    /// Adds a copy of itself to its column.
    fn add_row(&self, columns: &mut [BoxedColumn], owner: u32);
    /// Puts a copy of itself in place of the sibling of its type.
    fn replace_sibling(&self, siblings: &mut Siblings<'_>);
}

impl<T: Component> AnyComponent for T {
    fn add_column(&self, columns: &mut Vec<BoxedColumn>) {
        if find_column::<T>(columns).is_none() {
            let index = columns.partition_point(|column| column.rows.order() <= T::ORDER);
            let column = BoxedColumn {
                component_type: TypeId::of::<T>(),
                has_sleepers: false,
                rows: Box::new(Column::<T>::new()),
            };
            columns.insert(index, column);
        }
    }

    fn add_row(&self, columns: &mut [BoxedColumn], owner: u32) {
        let column = find_column_mut(columns).expect("the column is added before its rows");
        column.push(owner, self.clone());
    }

    fn replace_sibling(&self, siblings: &mut Siblings<'_>) {
        if let Some(sibling) = siblings.get::<T>() {
            sibling.clone_from(self);
        }
    }
}

/// What a column borrows from its world while it updates.
pub(super) struct ColumnUpdate<'a> {
    pub columns_before: &'a mut [BoxedColumn],
    pub columns_after: &'a mut [BoxedColumn],
    pub stage: &'a mut Stage,
    pub shared: &'a mut dyn Any,
    pub spawn_queue: &'a mut Vec<QueuedSpawn>,
    /// Takes the index of each actor whose state an update changes.
    pub changed: &'a mut BitSet,
}

/// A component that is in view. The fields are in the order by which these are sorted for drawing.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct VisibleComponent {
    pub draw_order: i32,
    pub owner: u32,
    pub column: u32,
    pub row: u32,
}

/// A column as the world holds it.
pub(super) struct BoxedColumn {
    /// Kept outside the box, so that looking for a sibling's column needs no virtual calls.
    component_type: TypeId,
    /// Whether any of its owners may sleep.
    pub has_sleepers: bool,
    pub rows: Box<dyn AnyColumn>,
}

impl BoxedColumn {
    fn holds<T: Component>(&self) -> bool {
        self.component_type == TypeId::of::<T>()
    }

    fn downcast_mut<T: Component>(&mut self) -> Option<&mut Column<T>> {
        (self.rows.as_mut() as &mut dyn Any).downcast_mut()
    }
}

impl Clone for BoxedColumn {
    fn clone(&self) -> Self {
        Self {
            component_type: self.component_type,
            has_sleepers: self.has_sleepers,
            rows: self.rows.clone_boxed(),
        }
    }
}

/// A column of any type. A tick costs one virtual call for a column, and none for a row.
pub(super) trait AnyColumn: Any + Send + Sync {
    fn order(&self) -> i32;
    fn is_cosmetic(&self) -> bool;
    fn row_count(&self) -> usize;
    fn is_all_awake(&self) -> bool;
    fn update(&mut self, actors: &mut [Actor], world: ColumnUpdate<'_>);
    fn mark_rows(&mut self, owner: u32, is_awake: bool, is_running: bool);
    /// The box around the idle areas of an owner's components. `None` if one of them has none.
    fn idle_area(&self, owner: u32, actor: &Actor) -> Option<PixelRect>;
    fn catch_up(&mut self, owner: u32, ticks: u64);
    /// Adds the components that are in `view` to `list`. `column` is this column's index in the world.
    fn find_visible(
        &self,
        column: u32,
        actors: &[Actor],
        view: Rect,
        list: &mut Vec<VisibleComponent>,
    );
    fn draw(&self, row: u32, actor: &Actor, context: &mut DrawContext<'_>);
    fn renumber_owners(&mut self, new_indices: &[u32]);
    fn reserve_rows(&mut self, extra: usize);
    fn clone_boxed(&self) -> Box<dyn AnyColumn>;
    /// Becomes a copy of `source` and returns true, if the two hold the same type.
    fn try_copy_from(&mut self, source: &dyn AnyColumn) -> bool;
}

impl<T: Component> AnyColumn for Column<T> {
    fn order(&self) -> i32 {
        T::ORDER
    }

    fn is_cosmetic(&self) -> bool {
        T::COSMETIC
    }

    fn row_count(&self) -> usize {
        self.len()
    }

    fn is_all_awake(&self) -> bool {
        self.awake_count() == self.len()
    }

    fn update(&mut self, actors: &mut [Actor], mut world: ColumnUpdate<'_>) {
        let mut next = 0;
        while let Some(rows) = self.running_from(next) {
            next = rows.end;
            let consecutive_owners = self.consecutive_owners(rows.clone());
            let (owners, components) = self.rows_mut(rows);
            let changed_owner = match consecutive_owners {
                Some(range) => update_in_step(owners, components, &mut actors[range], &mut world),
                None => update_rows(owners, components, actors, &mut world),
            };
            if let Some(owner) = changed_owner {
                world.changed.set(owner as usize, true);
                next = self.rows_of(owner).end;
            }
        }
    }

    fn mark_rows(&mut self, owner: u32, is_awake: bool, is_running: bool) {
        self.mark(owner, is_awake, is_running);
    }

    fn idle_area(&self, owner: u32, actor: &Actor) -> Option<PixelRect> {
        let mut area = PixelRect::default();
        for row in self.rows_of(owner) {
            area = area.union(self.row(row).idle_area(actor)?);
        }
        Some(area)
    }

    fn catch_up(&mut self, owner: u32, ticks: u64) {
        let (_, components) = self.rows_mut(self.rows_of(owner));
        for component in components {
            component.catch_up(ticks);
        }
    }

    fn find_visible(
        &self,
        column: u32,
        actors: &[Actor],
        view: Rect,
        list: &mut Vec<VisibleComponent>,
    ) {
        for (row, owner, component) in self.awake() {
            if let Some(actor) = actors.get(owner as usize)
                && matches!(actor.state, State::Active | State::Paused)
                && let Some(draw_order) = component.draw_order_in_view(actor, view)
            {
                list.push(VisibleComponent {
                    draw_order,
                    owner,
                    column,
                    row: row as u32,
                });
            }
        }
    }

    fn draw(&self, row: u32, actor: &Actor, context: &mut DrawContext<'_>) {
        self.row(row as usize).draw(actor, context);
    }

    fn renumber_owners(&mut self, new_indices: &[u32]) {
        self.renumber(new_indices);
    }

    fn reserve_rows(&mut self, extra: usize) {
        self.reserve(extra);
    }

    fn clone_boxed(&self) -> Box<dyn AnyColumn> {
        Box::new(self.clone())
    }

    fn try_copy_from(&mut self, source: &dyn AnyColumn) -> bool {
        let Some(source) = (source as &dyn Any).downcast_ref() else {
            return false;
        };
        self.copy_from(source);
        true
    }
}

/// Updates neighbouring rows. It stops at one that changes its actor's state, and gives that row's owner.
// The slices are arguments of their own so that the compiler knows that they do not overlap. It then leaves the actor
// unread for a component that does not use it.
#[inline]
fn update_rows<T: Component>(
    owners: &[u32],
    components: &mut [T],
    actors: &mut [Actor],
    world: &mut ColumnUpdate<'_>,
) -> Option<u32> {
    for (&owner, component) in owners.iter().zip(components) {
        // With `get_mut` the loop cannot panic, so the compiler removes it for a type that has no `update`.
        let Some(actor) = actors.get_mut(owner as usize) else {
            continue;
        };
        if update_row(owner, component, actor, world) {
            return Some(owner);
        }
    }
    None
}

/// [`update_rows`] for a crowd of one kind, where `actors` are exactly the rows' owners and none has to be looked up.
#[inline]
fn update_in_step<T: Component>(
    owners: &[u32],
    components: &mut [T],
    actors: &mut [Actor],
    world: &mut ColumnUpdate<'_>,
) -> Option<u32> {
    for ((&owner, component), actor) in owners.iter().zip(components).zip(actors) {
        if update_row(owner, component, actor, world) {
            return Some(owner);
        }
    }
    None
}

/// Updates one component, and returns whether it changed its actor's state.
#[inline]
fn update_row<T: Component>(
    owner: u32,
    component: &mut T,
    actor: &mut Actor,
    world: &mut ColumnUpdate<'_>,
) -> bool {
    let state_before = actor.state;
    let siblings = Siblings {
        columns_before: world.columns_before,
        columns_after: world.columns_after,
        owner,
    };
    component.update(&mut Cx {
        actor,
        siblings,
        stage: world.stage,
        shared: world.shared,
        spawn_queue: world.spawn_queue,
    });
    actor.state != state_before
}

pub(super) fn find_column<T: Component>(columns: &[BoxedColumn]) -> Option<&Column<T>> {
    let column = columns.iter().find(|column| column.holds::<T>())?;
    (column.rows.as_ref() as &dyn Any).downcast_ref()
}

pub(super) fn find_column_mut<T: Component>(columns: &mut [BoxedColumn]) -> Option<&mut Column<T>> {
    let column = columns.iter_mut().find(|column| column.holds::<T>())?;
    column.downcast_mut()
}
