//! What an object means for getting through a level. Each class declares this, and the checker reads it.

use std::path::Path;
use std::sync::Arc;

use crate::base::{Color, IVec2, PixelRect};
use crate::engine::components::RouteComponent;

/// One effect of an object on the hero, and where it applies.
#[derive(Clone, Debug)]
pub struct Fixture {
    /// The effect.
    pub kind: FixtureKind,
    /// Where it applies. With a `route`, a box of this size travels along that.
    pub area: PixelRect,
    /// The route that the object follows, if any.
    pub route: Option<Arc<RouteComponent>>,
    /// The object's [`Spawning::index`](crate::game::classes::Spawning::index).
    pub index: u32,
}

/// What an object does to the hero.
#[derive(Clone, Debug, PartialEq)]
pub enum FixtureKind {
    /// Nothing that changes where the hero can go.
    Scenery,
    /// Anything at all. This stands for a class that declares nothing, so nothing is proved about its level.
    Unknown,
    /// Wins the level.
    Goal,
    /// Is collected, and counts for this many coins.
    Coin(u32),
    /// Is a key of this colour.
    Key(Color),
    /// Turns on when the hero touches it, punches it or talks to it.
    Switch,
    /// The same, and turns off again the next time.
    Lever,
    /// Is on while the hero, an enemy or a crate is in its box.
    Plate,
    /// Is solid until its lock is opened.
    Door(Lock),
    /// Is solid until the hero does the dance of this number key.
    DanceDoor(u8),
    /// Is solid until it is punched.
    Breakable,
    /// Is solid until a ground pound hits it.
    Slab,
    /// Is solid only while the hero holds a chord.
    ChordLedge,
    /// Is solid unless the hero holds a chord.
    ChordWall,
    /// Is always solid.
    Wall,
    /// Can be stood on at times, and never blocks for good.
    Ledge,
    /// Throws the hero upward by this many pixels on 16 px tiles.
    Spring(f32),
    /// Takes the hero to the named place in this level.
    Portal(Arc<str>),
    /// Takes the hero to another level.
    Exit(Destination),
    /// Brings the hero back to the bottom of its box after a death.
    Checkpoint,
    /// Always hurts.
    Hazard,
    /// May be anywhere in its box, and the hero may bounce off it or be knocked up by it.
    Bouncer,
    /// A bouncer that starts anywhere in its box, and then walks, hops and falls.
    Walker(Walker),
    /// Moves in ways that are not worked out, as a crate or a boss does. From the side, nothing is proved about it.
    Unpredictable,
}

/// What opens a door.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Lock {
    /// A key of this colour from any room, which is used up.
    Key(Color),
    /// The door's condition.
    Condition,
}

/// A place in another level.
#[derive(Clone, Debug, PartialEq)]
pub struct Destination {
    /// That level's file.
    pub map: Arc<Path>,
    /// The place to arrive at; empty for the start.
    pub to: Arc<str>,
}

/// How an enemy on legs gets about. Lengths are map pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Walker {
    /// The size of its box.
    pub size: IVec2,
    /// Its greatest sideways speed, in pixels a second.
    pub speed: f32,
    /// Its hop, if it hops instead of walking.
    pub hop: Option<Hop>,
}

/// The most that one hop covers, in map pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hop {
    /// How high it goes.
    pub height: f32,
    /// How far it goes on level ground.
    pub span: f32,
    /// How far from its start it may land; 0 is no limit.
    pub range: f32,
}
