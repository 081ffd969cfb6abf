//! Moving, animated actors, in our columns and in boxed lists.

use tilebeat::actor::{Actor, ActorId, Blueprint, Command, State, World};
use tilebeat::base::{Random, Vec2, vec2};
use tilebeat::components::{AnimSpriteComponent, MoveComponent};
use tilebeat::model::sprites::{Art, Clip};

use super::boxed::{self, BoxedActor};
use crate::harness::{Bench, median_ms};

const TICKS: usize = 101;
const CHURN_ROUNDS: usize = 40;
/// The chance that an actor dies in one round.
const DEATH_RATE: f32 = 0.1;

/// How an actor starts.
struct Bird {
    position: Vec2,
    mover: MoveComponent,
    sprite: AnimSpriteComponent,
}

impl Bird {
    fn random(random: &mut Random) -> Self {
        let position = random_point(random) * 4000.0;
        let velocity = random_point(random) * 200.0 - 100.0;
        Self {
            position,
            mover: MoveComponent {
                velocity,
                gravity: 0.0,
            },
            sprite: AnimSpriteComponent::new(Art::default().sheet(""), Clip::looping(4, 9)),
        }
    }
}

fn random_point(random: &mut Random) -> Vec2 {
    vec2(random.rand_float(), random.rand_float())
}

/// The same actors in both designs.
struct Flocks {
    random: Random,
    world: World,
    ids: Vec<ActorId>,
    boxed: Vec<BoxedActor>,
}

impl Flocks {
    fn fill_to(&mut self, count: usize) {
        let mut birds = Vec::new();
        for _ in self.ids.len()..count {
            birds.push(Bird::random(&mut self.random));
        }
        // Two loops, so that allocating our blueprints does not scatter the peer's boxes.
        for bird in &birds {
            let actor = Actor::at(bird.position);
            self.boxed
                .push(BoxedActor::new(actor, bird.mover, bird.sprite.clone()));
        }
        for bird in birds {
            let mut blueprint = Blueprint::at(bird.position);
            blueprint.add(bird.mover);
            blueprint.add(bird.sprite);
            self.ids.push(self.world.spawn(&blueprint));
        }
    }

    /// Kills some actors at random, and spawns as many new ones.
    fn churn(&mut self) {
        let count = self.ids.len();
        for (id, peer) in self.ids.iter().zip(&mut self.boxed) {
            if self.random.rand_float() < DEATH_RATE {
                self.world.actor_mut(*id).expect("it is alive").state = State::Dead;
                peer.actor.state = State::Dead;
            }
        }
        self.world.update(Command::default(), &mut ());
        boxed::tick(&mut self.boxed);
        self.ids.retain(|id| self.world.actor(*id).is_some());
        self.fill_to(count);
    }

    fn measure(&mut self, bench: &Bench, when: &str) {
        let ours = median_ms(TICKS, || self.world.update(Command::default(), &mut ()));
        let theirs = median_ms(TICKS, || boxed::tick(&mut self.boxed));
        for (id, peer) in self.ids.iter().zip(&self.boxed) {
            assert_eq!(self.world.actor(*id), Some(&peer.actor));
        }
        let work = format!("tick of {} moving, animated actors, {when}", self.ids.len());
        bench.beside(work, ours, "a boxed component list per actor", theirs, "ms");
    }
}

pub fn run(bench: &Bench, count: usize) {
    let mut flocks = Flocks {
        random: bench.random(),
        world: World::default(),
        ids: Vec::new(),
        boxed: Vec::new(),
    };
    flocks.fill_to(count);
    flocks.measure(bench, "fresh");
    for _ in 0..CHURN_ROUNDS {
        flocks.churn();
    }
    flocks.measure(bench, "after heavy spawning and dying");
}
