//! Moving, animated actors, in our columns and in boxed lists.

use tilebeat::actor::{ActorId, Blueprint, Command, State, World};
use tilebeat::base::{Random, Vec2, vec2};
use tilebeat::components::{AnimSpriteComponent, MoveComponent};
use tilebeat::model::sprites::{Art, Clip};

use super::boxed::{self, BoxedActor};
use crate::harness::{Bench, median_ms};

const TICKS: usize = 101;
const CHURN_ROUNDS: usize = 40;
const DEATHS_A_ROUND: f32 = 0.1;

struct Both {
    random: Random,
    world: World,
    ids: Vec<ActorId>,
    boxed: Vec<BoxedActor>,
}

impl Both {
    fn fill_to(&mut self, count: usize) {
        let art = Art::default();
        let mut point = |side: f32| vec2(self.random.rand_float(), self.random.rand_float()) * side;
        let births: Vec<(Vec2, Vec2)> = (self.ids.len()..count)
            .map(|_| (point(4000.0), point(200.0) - 100.0))
            .collect();
        let parts = |velocity| {
            (
                MoveComponent {
                    velocity,
                    gravity: 0.0,
                },
                AnimSpriteComponent::new(art.sheet(""), Clip::looping(4, 9)),
            )
        };
        // One after the other, so that our blueprints do not scatter the peer's boxes.
        for &(position, velocity) in &births {
            let (mover, sprite) = parts(velocity);
            self.boxed.push(BoxedActor::new(
                tilebeat::actor::Actor::at(position),
                mover,
                sprite,
            ));
        }
        for &(position, velocity) in &births {
            let (mover, sprite) = parts(velocity);
            self.ids.push(
                self.world
                    .spawn(Blueprint::at(position).add(mover).add(sprite)),
            );
        }
    }

    fn churn(&mut self) {
        let count = self.ids.len();
        for (id, peer) in self.ids.iter().zip(&mut self.boxed) {
            if self.random.rand_float() < DEATHS_A_ROUND {
                (
                    self.world.actor_mut(*id).expect("it is alive").state,
                    peer.actor.state,
                ) = (State::Dead, State::Dead);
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
        let agree =
            |(id, peer): (&ActorId, &BoxedActor)| self.world.actor(*id) == Some(&peer.actor);
        assert!(
            self.ids.iter().zip(&self.boxed).all(agree),
            "both designs give the same actors"
        );
        let work = format!("tick of {} moving, animated actors, {when}", self.ids.len());
        bench.beside(work, ours, "a boxed component list per actor", theirs, "ms");
    }
}

pub fn run(bench: &Bench, count: usize) {
    let mut both = Both {
        random: bench.random(),
        world: World::default(),
        ids: Vec::new(),
        boxed: Vec::new(),
    };
    both.fill_to(count);
    both.measure(bench, "fresh");
    (0..CHURN_ROUNDS).for_each(|_| both.churn());
    both.measure(bench, "after heavy spawning and dying");
}
