//! Moving, animated actors, in our columns, in boxed lists and in `hecs`.

use tilebeat::actor::{Actor, ActorId, Blueprint, Command, State, World};
use tilebeat::base::{Random, Vec2, vec2};
use tilebeat::components::{AnimSpriteComponent, MoveComponent};
use tilebeat::model::sprites::{Art, Clip};

use super::boxed::{self, BoxedActor};
use super::ecs::{self, PreviousPosition, Transform};
use crate::harness::{Bench, median, median_ms};

/// The designs take turns this often, so that all meet the same disturbances.
const ROUNDS: usize = 11;
const TICKS: usize = 21;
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

/// The same actors in each design.
struct Flocks {
    random: Random,
    world: World,
    ids: Vec<ActorId>,
    boxed: Vec<BoxedActor>,
    ecs: hecs::World,
    entities: Vec<hecs::Entity>,
}

impl Flocks {
    fn fill_to(&mut self, count: usize) {
        let mut birds = Vec::new();
        for _ in self.ids.len()..count {
            birds.push(Bird::random(&mut self.random));
        }
        // Separate loops, so that allocating our blueprints does not scatter the peer's boxes.
        for bird in &birds {
            let actor = Actor::at(bird.position);
            self.boxed
                .push(BoxedActor::new(actor, bird.mover, bird.sprite.clone()));
        }
        for bird in &birds {
            let transform = Transform::at(bird.position);
            let previous = PreviousPosition(bird.position);
            let components = (transform, previous, bird.mover, bird.sprite.clone());
            self.entities.push(self.ecs.spawn(components));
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
        for index in 0..count {
            if self.random.rand_float() < DEATH_RATE {
                let actor = self.world.actor_mut(self.ids[index]);
                actor.expect("it is alive").state = State::Dead;
                self.boxed[index].actor.state = State::Dead;
                self.ecs.despawn(self.entities[index]).expect("it is alive");
            }
        }
        self.tick_ours();
        boxed::tick(&mut self.boxed);
        ecs::tick_by_systems(&mut self.ecs);
        self.entities.retain(|entity| self.ecs.contains(*entity));
        self.ids.retain(|id| self.world.actor(*id).is_some());
        self.fill_to(count);
    }

    fn tick_ours(&mut self) {
        self.world.update(Command::default(), &mut ());
    }

    fn measure(&mut self, bench: &Bench, when: &str) {
        let mut ours = Vec::new();
        let mut boxes = Vec::new();
        let mut systems = Vec::new();
        let mut one_query = Vec::new();
        for _ in 0..ROUNDS {
            // `hecs` is run in two ways, so the others run twice to keep step.
            ours.push(median_ms(2 * TICKS, || self.tick_ours()));
            boxes.push(median_ms(2 * TICKS, || boxed::tick(&mut self.boxed)));
            systems.push(median_ms(TICKS, || ecs::tick_by_systems(&mut self.ecs)));
            one_query.push(median_ms(TICKS, || ecs::tick_by_one_query(&mut self.ecs)));
        }
        self.assert_all_agree();

        let work = format!("tick of {} moving, animated actors, {when}", self.ids.len());
        let ours = median(ours);
        let peers = [
            ("a boxed component list per actor", boxes),
            ("`hecs`, a system for each job", systems),
            ("`hecs`, all jobs merged into one query", one_query),
        ];
        for (peer, times) in peers {
            bench.beside(&work, ours, peer, median(times), "ms");
        }
    }

    fn assert_all_agree(&self) {
        for (index, id) in self.ids.iter().enumerate() {
            let actor = self.world.actor(*id).expect("it is alive");
            assert_eq!(actor, &self.boxed[index].actor);
            let transform = self.ecs.get::<&Transform>(self.entities[index]);
            assert_eq!(actor.position, transform.expect("it is alive").position);
        }
    }
}

pub fn run(bench: &Bench, count: usize) {
    let mut flocks = Flocks {
        random: bench.random(),
        world: World::default(),
        ids: Vec::new(),
        boxed: Vec::new(),
        ecs: hecs::World::new(),
        entities: Vec::new(),
    };
    flocks.fill_to(count);
    flocks.measure(bench, "fresh");
    for _ in 0..CHURN_ROUNDS {
        flocks.churn();
    }
    flocks.measure(bench, "after heavy spawning and dying");
}
