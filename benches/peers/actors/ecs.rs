//! The `hecs` crate as a peer. It does our tick's work with our own movement and animation code.
//!
//! It is used as its manual advises: small components, `query_mut`, and nothing that it need not read. An actor that
//! is paused would have a marker component, so no state is tested.

use hecs::World;
use tilebeat::base::{TICK_SECONDS, Vec2};
use tilebeat::components::{AnimSpriteComponent, MoveComponent};

pub struct Transform {
    pub position: Vec2,
    _scale: Vec2,
    _rotation: f32,
}

impl Transform {
    pub fn at(position: Vec2) -> Self {
        Self {
            position,
            _scale: Vec2::ONE,
            _rotation: 0.0,
        }
    }
}

/// For drawing between ticks.
pub struct PreviousPosition(pub Vec2);

/// A tick as three systems, each of which knows nothing of the others, as our components do not.
pub fn tick_by_systems(world: &mut World) {
    for (transform, previous) in world.query_mut::<(&Transform, &mut PreviousPosition)>() {
        previous.0 = transform.position;
    }
    for (transform, mover) in world.query_mut::<(&mut Transform, &mut MoveComponent)>() {
        transform.position += mover.step();
    }
    for sprite in world.query_mut::<&mut AnimSpriteComponent>() {
        sprite.advance(TICK_SECONDS.into());
    }
}

/// The same tick merged by hand into one query, which serves only actors that have all four components.
pub fn tick_by_one_query(world: &mut World) {
    let query = world.query_mut::<(
        &mut Transform,
        &mut PreviousPosition,
        &mut MoveComponent,
        &mut AnimSpriteComponent,
    )>();
    for (transform, previous, mover, sprite) in query {
        previous.0 = transform.position;
        transform.position += mover.step();
        sprite.advance(TICK_SECONDS.into());
    }
}
