//! Properties and small steps that several classes share.

use std::path::{Path, PathBuf};

use super::{Property, Spawning};
use crate::base::{Color, IVec2, PixelRect, TICKS_PER_SECOND, Vec2};
use crate::content::model::map::{Map, MapObject, Value};
use crate::engine::actor::{Actor, Blueprint, Siblings, draw_order};
use crate::engine::components::{
    AnimSpriteComponent, Look, PatternComponent, Route, RouteComponent, TileSpriteComponent,
};
use crate::engine::physics::Body;
use crate::game::Play;
use crate::game::beat::Cycle;

pub const PROP: Look = Look::at_order(draw_order::PROP);
pub const PICKUP: Look = Look::at_order(draw_order::PICKUP);
pub const TILE: Vec2 = Vec2::splat(16.0);
pub const DOORWAY: Vec2 = Vec2::new(16.0, 32.0);

const BEAT_RANGE: (f32, f32) = (0.0, 1024.0);
pub const SPRITE: Property = Property::text("sprite", "", "another sprite sheet, or `none`");
pub const SPEED: Property = Property::number("speed", 40.0, (0.0, 1200.0), "pixels a second");
pub const RANGE: Property =
    Property::number("range", 48.0, (0.0, 100_000.0), "how far it goes each way");
pub const DIRECTION: Property = Property::text(
    "direction",
    "left",
    "`left`, `right`, `up` or `down`, at first",
);
pub const BEATS: Property = Property::number(
    "beats",
    0.0,
    BEAT_RANGE,
    "beats for one trip, in place of `speed`",
);
pub const ON_BEATS: Property = Property::number("on_beats", 1.0, BEAT_RANGE, "beats on");
pub const OFF_BEATS: Property = Property::number("off_beats", 0.0, BEAT_RANGE, "beats off");
pub const PHASE: Property = Property::number("phase", 0.0, (-1024.0, 1024.0), "beats late");
pub const COLOR: Property = Property::text(
    "color",
    "gold",
    "`gold`, `silver`, `red`, `blue`, `green`, `violet` or `#rrggbb`",
);

const COLORS: [(&str, u32); 8] = [
    ("gold", 0xffcf4a),
    ("yellow", 0xffcf4a),
    ("silver", 0xd3e4ff),
    ("red", 0xff5a52),
    ("blue", 0x4a9cff),
    ("green", 0x6ad652),
    ("violet", 0xb878ff),
    ("white", 0xffffff),
];

/// A box of `size` that stands on the actor.
pub fn box_of(actor: &Actor, size: IVec2) -> PixelRect {
    Body::standing(actor.position, size).area
}

/// The colour of a key, a door or a lamp. A word that we do not know gets a colour of its own, so that it still pairs.
pub fn color_of(object: &MapObject) -> Color {
    let typed = object
        .text_or(COLOR.name, "")
        .unwrap_or_default()
        .trim()
        .to_lowercase();
    let typed = if typed.is_empty() {
        COLORS[0].0
    } else {
        &typed
    };
    let named = COLORS
        .iter()
        .find(|(name, _)| *name == typed)
        .map(|(_, rgb)| Color::hex(*rgb));
    let invented = || Color::hex(xxhash_rust::xxh3::xxh3_64(typed.as_bytes()) as u32 | 0x80_8080);
    named
        .or_else(|| Color::parse(typed))
        .unwrap_or_else(invented)
        .with_alpha(255)
}

/// The file that a property names, if it names one. Text is a path from the map's folder.
pub fn file_of(map: &Map, object: &MapObject, name: &str) -> Option<PathBuf> {
    match object.properties.get(name)? {
        Value::File(path) => (!path.as_os_str().is_empty()).then(|| path.to_path_buf()),
        other => {
            let relative = other.to_text().trim().replace('\\', "/");
            let folder = map.path.parent().unwrap_or(Path::new(""));
            (!relative.is_empty()).then(|| path_clean::clean(folder.join(relative)))
        }
    }
}

/// Tiled writes an unset reference to an object as 0.
pub fn is_unset(name: &str) -> bool {
    name.is_empty() || name == "0"
}

/// Plays a clip on whichever sprite the actor has; a tile has no clips, so it fades to `tile_opacity`.
pub fn show(siblings: &mut Siblings<'_>, clip: &str, tile_opacity: f32) {
    if let Some(sprite) = sprite_of(siblings) {
        sprite.play_named(clip);
    } else if let Some(tile) = siblings.get::<TileSpriteComponent>() {
        tile.look.color = Color::WHITE.faded(tile_opacity);
    }
}

/// Makes a new actor look as it does long after [`show`] has played its `open` clip.
pub fn start_open(actor: &mut Blueprint) {
    let open = |sprite: &mut AnimSpriteComponent| {
        sprite.play_named("open");
        sprite.advance(60.0);
    };
    if let Some(pattern) = actor.get_mut::<PatternComponent>() {
        open(&mut pattern.sprite);
    } else if let Some(sprite) = actor.get_mut::<AnimSpriteComponent>() {
        open(sprite);
    } else if let Some(tile) = actor.get_mut::<TileSpriteComponent>() {
        tile.look.color = Color::CLEAR;
    }
}

pub fn sprite_of<'a>(siblings: &'a mut Siblings<'_>) -> Option<&'a mut AnimSpriteComponent> {
    match siblings.get::<PatternComponent>().is_some() {
        true => siblings
            .get::<PatternComponent>()
            .map(|pattern| &mut pattern.sprite),
        false => siblings.get(),
    }
}

/// Tells coming into a box from being in it.
#[derive(Clone, Copy, Default)]
pub struct Threshold {
    inside: bool,
}

impl Threshold {
    /// Whether the hero came in on this tick. Being put down inside is not coming in.
    pub fn crossed(&mut self, play: &Play, area: PixelRect) -> bool {
        let was_inside = std::mem::replace(&mut self.inside, play.hero_touches(area));
        self.inside && !was_inside && play.hero.since_arrival > 1
    }
}

impl Spawning<'_> {
    pub(super) fn cycle(&mut self, on: Property, off: Property) -> Cycle {
        Cycle {
            on_beats: self.number(on).into(),
            off_beats: self.number(off).into(),
            phase: self.number(PHASE).into(),
        }
    }

    pub(super) fn direction(&mut self, property: Property) -> Vec2 {
        let ways = [
            ("left", Vec2::NEG_X),
            ("right", Vec2::X),
            ("up", Vec2::NEG_Y),
            ("down", Vec2::Y),
        ];
        let typed = self.text(property);
        let way = ways
            .iter()
            .find(|(word, _)| word.eq_ignore_ascii_case(typed.trim()))
            .map(|(_, way)| *way);
        way.unwrap_or_else(|| {
            self.report_word(
                property,
                &typed,
                "left, right, up or down",
                ways.map(|(word, _)| word),
            );
            Vec2::NEG_X
        })
    }

    /// Puts `actor` on its route.
    pub(super) fn follow(&self, actor: &mut Blueprint, travel: RouteComponent) {
        actor.actor.teleport(travel.position_at(0));
        actor.add(travel);
    }

    /// Travel along `route` at `speed`, with the actor `offset` from the line.
    pub(super) fn travel(&self, route: Route, speed: f32, offset: Vec2) -> RouteComponent {
        let trips_per_tick =
            f64::from(speed) / f64::from(TICKS_PER_SECOND) / f64::from(route.length());
        RouteComponent {
            route,
            trips_per_tick,
            head_start: 0.0,
            eased: false,
            offset,
        }
    }

    /// [`Self::travel`] by the properties `beats` and `phase`, else at `speed`.
    pub(super) fn travel_on_the_beat(
        &mut self,
        route: Route,
        speed: Property,
        offset: Vec2,
    ) -> RouteComponent {
        let (speed, beats, phase) = (
            self.length(speed),
            f64::from(self.number(BEATS)),
            f64::from(self.number(PHASE)),
        );
        let fastest = self
            .travel(
                route.clone(),
                SPEED.range.1 * self.plan.metrics.scale,
                offset,
            )
            .trips_per_tick;
        let (travel, beats_a_tick) = (
            self.travel(route, speed, offset),
            Play::beats_a_tick(self.plan),
        );
        let trips_per_tick = if beats > 0.0 {
            (beats_a_tick / beats).min(fastest)
        } else {
            travel.trips_per_tick
        };
        RouteComponent {
            trips_per_tick,
            head_start: -phase / beats_a_tick * trips_per_tick,
            eased: beats > 0.0,
            ..travel
        }
    }
}
