//! The classic design, as a peer: each actor owns a list of boxed components. They do the same work as ours.

use tilebeat::actor::{Actor, State};
use tilebeat::base::TICK_SECONDS;
use tilebeat::components::{AnimSpriteComponent, MoveComponent};

trait Component {
    fn update(&mut self, actor: &mut Actor);
}

impl Component for MoveComponent {
    fn update(&mut self, actor: &mut Actor) {
        actor.position += self.step();
    }
}

impl Component for AnimSpriteComponent {
    fn update(&mut self, _: &mut Actor) {
        self.advance(TICK_SECONDS.into());
    }
}

pub struct BoxedActor {
    pub actor: Actor,
    components: Vec<Box<dyn Component>>,
}

impl BoxedActor {
    pub fn new(actor: Actor, mover: MoveComponent, sprite: AnimSpriteComponent) -> Self {
        Self {
            actor,
            components: vec![Box::new(mover), Box::new(sprite)],
        }
    }

    fn update(&mut self) {
        // Remembers where it was, for drawing between ticks.
        self.actor.teleport(self.actor.position);
        for component in &mut self.components {
            component.update(&mut self.actor);
        }
    }
}

pub fn tick(actors: &mut Vec<BoxedActor>) {
    // One pass both updates the living and removes the dead, which is the quickest that this design allows.
    actors.retain_mut(|boxed| {
        if boxed.actor.state == State::Active {
            boxed.update();
        }
        boxed.actor.state != State::Dead
    });
}
