//! What a layer, tile or object can be for, and how sure we are of it.

use crate::base::IVec2;
use crate::content::model::map::Gid;
use crate::engine::physics::Surface;
use crate::game::View;
use crate::game::classes::{self, ClassTraits};

/// What a layer, tile or object is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    /// Blocks from every side.
    Solid,
    /// Can be stood on and jumped through.
    OneWay,
    /// Can be climbed.
    Ladder,
    /// Hurts.
    Hazard,
    /// Can be swum in.
    Water,
    /// Is slippery: a solid from the side, and a floor from above.
    Ice,
    /// A solid that throws the hero back.
    Bounce,
    /// Carries things to the left: a solid from the side, and a floor from above.
    ConveyorLeft,
    /// The same, to the right.
    ConveyorRight,
    /// The same, up. From the side it is only solid.
    ConveyorUp,
    /// The same, down.
    ConveyorDown,
    /// From above, a way over the tiles that block, hurt or are water. From the side it is one-way.
    Bridge,
    /// Scenery in front of the actors.
    Foreground,
    /// Scenery behind them.
    Background,
    /// Drawn, and nothing more.
    Ignore,
    /// Where the hero starts.
    Start,
    /// An actor of this class.
    Actor(&'static str),
}

/// The roles that are not actors. Their words come before a class of the same name, such as `hazard`.
const FIXED_ROLES: [Role; 16] = [
    Role::Solid,
    Role::OneWay,
    Role::Ladder,
    Role::Hazard,
    Role::Water,
    Role::Ice,
    Role::Bounce,
    Role::ConveyorLeft,
    Role::ConveyorRight,
    Role::ConveyorUp,
    Role::ConveyorDown,
    Role::Bridge,
    Role::Foreground,
    Role::Background,
    Role::Ignore,
    Role::Start,
];

/// More words that a designer may state a role with.
const ALIASES: [(&str, Role); 3] = [
    ("exit", Role::Actor("goal")),
    ("start", Role::Start),
    ("oneway", Role::OneWay),
];

impl Role {
    /// Every word that a `role` property may hold.
    pub fn words() -> impl Iterator<Item = &'static str> + Clone {
        Self::all().map(Self::word)
    }

    /// The role that a designer states with `typed`.
    pub(super) fn from_word(typed: &str) -> Option<Self> {
        Self::all().find(|role| role.is_named_by(typed))
    }

    /// The role of the built-in class with exactly this name.
    pub(super) fn from_class(name: &str) -> Option<Self> {
        let class = classes::find(name)?.name;
        if classes::traits(class).marks_start {
            Some(Self::Start)
        } else {
            Some(Self::Actor(class))
        }
    }

    /// Whether `typed` is this role's word or one of its aliases.
    pub(super) fn is_named_by(self, typed: &str) -> bool {
        let typed = typed.trim();
        let is_alias = |&(alias, role): &(&str, Role)| spells(typed, alias) && role == self;
        spells(typed, self.word()) || ALIASES.iter().any(is_alias)
    }

    /// The word that states it.
    pub(super) fn word(self) -> &'static str {
        match self {
            Self::Solid => "solid",
            Self::OneWay => "one_way",
            Self::Ladder => "ladder",
            Self::Hazard => "hazard",
            Self::Water => "water",
            Self::Ice => "ice",
            Self::Bounce => "bounce",
            Self::ConveyorLeft => "conveyor_left",
            Self::ConveyorRight => "conveyor_right",
            Self::ConveyorUp => "conveyor_up",
            Self::ConveyorDown => "conveyor_down",
            Self::Bridge => "bridge",
            Self::Foreground => "foreground",
            Self::Background => "background",
            Self::Ignore => "ignore",
            Self::Start => "player",
            Self::Actor(class) => class,
        }
    }

    /// The traits of an actor's class; the default ones for any other role.
    pub(super) fn traits(self) -> &'static ClassTraits {
        match self {
            Self::Actor(class) => classes::traits(class),
            _ => &ClassTraits::DEFAULT,
        }
    }

    /// What it adds to the terrain. The flips in a tile's `gid` turn a conveyor as they turn its picture.
    pub(super) fn surface(self, view: View, gid: Gid) -> Surface {
        let mut surface = self.own_surface();
        if view == View::Side && self.is_floor() {
            surface |= Surface::SOLID;
        }
        let mut direction = surface.conveyor_direction();
        if gid.has(Gid::DIAGONAL) {
            direction = IVec2::new(direction.y, direction.x);
        }
        if gid.has(Gid::FLIP_X) {
            direction.x = -direction.x;
        }
        if gid.has(Gid::FLIP_Y) {
            direction.y = -direction.y;
        }
        surface.with_conveyor_direction(direction)
    }

    /// Whether it is ice, a conveyor or a bouncy tile.
    pub(super) fn is_floor(self) -> bool {
        self.own_surface().intersects(Surface::FLOORS)
    }

    fn own_surface(self) -> Surface {
        match self {
            Self::Solid => Surface::SOLID,
            Self::OneWay => Surface::ONE_WAY,
            Self::Ladder => Surface::LADDER,
            Self::Hazard => Surface::HAZARD,
            Self::Water => Surface::WATER,
            Self::Ice => Surface::ICE,
            Self::Bounce => Surface::SOLID | Surface::BOUNCE,
            Self::ConveyorLeft => Surface::CONVEYOR_LEFT,
            Self::ConveyorRight => Surface::CONVEYOR_RIGHT,
            Self::ConveyorUp => Surface::CONVEYOR_UP,
            Self::ConveyorDown => Surface::CONVEYOR_DOWN,
            _ => Surface::empty(),
        }
    }

    /// Whether it can be stood on.
    pub(super) fn is_footing(self) -> bool {
        matches!(self, Self::Solid | Self::OneWay)
    }

    pub(super) fn is_scenery(self) -> bool {
        matches!(self, Self::Foreground | Self::Background)
    }

    /// Whether it makes a marker instead of terrain.
    pub(super) fn is_marker(self) -> bool {
        matches!(self, Self::Start | Self::Bridge | Self::Actor(_))
    }

    fn all() -> impl Iterator<Item = Self> + Clone {
        let actors = classes::all()
            .filter(|class| FIXED_ROLES.iter().all(|role| role.word() != class.name))
            .map(|class| Self::Actor(class.name));
        FIXED_ROLES.into_iter().chain(actors)
    }
}

/// Whether `typed` is `word` in any letter case, with a space or a hyphen for any underscore.
pub(super) fn spells(typed: &str, word: &str) -> bool {
    let normalize = |byte: u8| match byte {
        b' ' | b'-' => b'_',
        _ => byte.to_ascii_lowercase(),
    };
    typed.bytes().map(normalize).eq(word.bytes().map(normalize))
}

/// How much a reason for a role counts, least first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Confidence {
    /// A layer's shape, or a word such as `ground`, which is only art in a map that has real collision.
    Weak,
    /// A word such as `ladder` or `obstacle`.
    Normal,
    /// A word such as `collision`, after which no weak word is needed.
    Strong,
    /// A `role` property, or one of our own classes.
    Stated,
    /// A list in a sidecar or a map property.
    Listed,
    /// A line under `[roles]` in a sidecar. It is about one kind of thing, and replaces no other guess.
    Assigned,
}

impl Confidence {
    /// Whether the role is our own guess, and not something that the designer said.
    pub(crate) fn is_guess(self) -> bool {
        self < Self::Stated
    }
}

/// A role, and how sure we are of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RatedRole {
    pub role: Role,
    pub confidence: Confidence,
}

impl RatedRole {
    pub(crate) const fn new(role: Role, confidence: Confidence) -> Self {
        Self { role, confidence }
    }
}
