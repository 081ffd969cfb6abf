//! Decides, for one view, which readings hold and which wins where two meet.

use super::reading::{Filter, ReadingId};
use super::role::{Role, Trust};
use super::survey::{LayerFacts, Survey, has_shapes};
use crate::content::model::map::Gid;
use crate::game::View;
use crate::game::plan::{Guess, GuessKind};

/// How ready we are to guess at what is solid. Each is tried when the one before leaves nowhere to start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Boldness {
    /// The most trusted kind of source that the map has.
    Usual,
    /// Every source together.
    Everything,
    /// Only what the designer stated.
    Nothing,
}

/// The role of everything in a map, in one view.
pub struct Cast<'a> {
    pub survey: &'a Survey<'a>,
    pub view: View,
    /// One for each reading; none if it does not hold.
    roles: Vec<Option<Role>>,
    /// Whether a tile is solid just for having collision shapes.
    shapes_count: bool,
}

/// A role and how sure it is.
pub type Part = (Role, Trust);

impl<'a> Cast<'a> {
    pub fn new(survey: &'a Survey<'a>, view: View, boldness: Boldness) -> Self {
        let holds = |id: usize| {
            let meaning = survey.readings[id].meaning;
            let is_overruled = survey.settled.contains(&meaning.role)
                || (meaning.role == Role::OneWay
                    && meaning.trust == Trust::Weak
                    && survey.settled.contains(&Role::Solid))
                || (boldness == Boldness::Nothing && meaning.role.is_footing());
            let holds = meaning.only.is_none_or(|only| only == view)
                && !(is_overruled && survey.is_guess(id as u32));
            holds.then_some(meaning.role)
        };
        let mut cast = Self {
            survey,
            view,
            roles: (0..survey.readings.len()).map(holds).collect(),
            shapes_count: false,
        };
        let has_real_collision = cast.solids().any(|id| {
            let reading = survey.reading(id);
            match reading.meaning.trust {
                Trust::LastResort | Trust::Weak => false,
                Trust::Plain => view == View::Top && !reading.is_broad,
                Trust::Strong | Trust::Listed => true,
                Trust::Stated => reading.is_broad,
            }
        });
        if has_real_collision && boldness == Boldness::Usual {
            cast.drop_footing(Trust::Weak);
        }
        cast.settle_platforms();
        let may_guess = boldness != Boldness::Nothing && !survey.settled.contains(&Role::Solid);
        let has_ground = cast.solids().any(|id| cast.is_ground(id));
        cast.shapes_count = may_guess
            && (boldness == Boldness::Everything
                || !has_real_collision && (view == View::Top || !has_ground));
        if boldness == Boldness::Usual
            && (has_real_collision || has_ground || cast.shaped_layers().next().is_some())
        {
            cast.drop_footing(Trust::LastResort);
        }
        cast
    }

    /// What a tile in a layer, or an object there with the reading `own`, is for.
    pub fn part(&self, layer: &LayerFacts<'_>, own: Option<ReadingId>, gid: Gid) -> Option<Part> {
        let own = own.and_then(|id| self.holding(id));
        let of_layer = |id: Option<ReadingId>| self.holding(id.filter(|&id| self.passes(id, gid))?);
        let shared = of_layer(layer.fallback).or_else(|| of_layer(layer.reading));
        let part = match (own, shared) {
            (Some(own), Some(shared)) => Some(if self.layer_wins(own, shared) {
                shared
            } else {
                own
            }),
            _ => own.or(shared),
        };
        let is_scenery = |(role, trust): Part| {
            role == Role::Background && (self.view == View::Side || trust > Trust::Plain)
        };
        let is_plain = part.is_none_or(|part| part.0 == Role::Background && !is_scenery(part));
        let part = match self.shapes_count && is_plain && has_shapes(self.survey.map, gid) {
            true => Some((Role::Solid, Trust::Weak)),
            false => part,
        };
        part.filter(|&(_, trust)| layer.is_fixed() || trust >= Trust::Stated)
    }

    /// What a layer as a whole is for.
    pub fn layer_part(&self, layer: &LayerFacts<'_>) -> Option<Part> {
        [layer.fallback, layer.reading]
            .into_iter()
            .flatten()
            .find_map(|id| self.holding(id))
    }

    /// Whether the main mass of the level is known, rather than a few crates.
    pub fn has_ground(&self) -> bool {
        self.solids().any(|id| self.is_ground(id)) || self.shaped_layers().next().is_some()
    }

    /// Whether anything has this role.
    pub fn has(&self, role: Role) -> bool {
        self.held().any(|(_, held)| held == role)
    }

    /// What was guessed, each with the line that takes it back.
    pub fn guesses(&self, foreign_classes: &[&str]) -> impl Iterator<Item = Guess> {
        let is_spawned = |class: &str| foreign_classes.contains(&class);
        let [has_platforms, has_portals, has_doors] =
            ["moving_platform", "portal", "door"].map(is_spawned);
        let as_played = move |(id, role)| match role {
            Role::Actor("moving_platform") if !has_platforms => Some((id, Role::OneWay)),
            Role::Actor("portal") if !has_portals => has_doors.then_some((id, Role::Actor("door"))),
            _ => Some((id, role)),
        };
        let guessed = self.held().filter_map(as_played).filter(|&(id, role)| {
            self.survey.is_guess(id) && !matches!(role, Role::Start | Role::Background)
        });
        let by_reading = guessed
            .filter(|&(id, role)| self.survey.reading(id).is_broad || !role.is_scenery())
            .map(|(id, role)| {
                let reading = self.survey.reading(id);
                let verb = if reading.subject.starts_with("layer '") {
                    "is"
                } else {
                    "are"
                };
                let claim = match role {
                    Role::Actor(class) if verb == "is" => {
                        format!("{} holds actors of class {class}", reading.subject)
                    }
                    Role::Actor(class) => format!("{} are of class {class}", reading.subject),
                    Role::Ladder | Role::Hazard if verb == "is" => {
                        format!("{} holds {role}s", reading.subject)
                    }
                    Role::Ladder | Role::Hazard => format!("{} are {role}s", reading.subject),
                    _ => format!(
                        "{} {verb} {}",
                        reading.subject,
                        role.to_string().replace('_', "-")
                    ),
                };
                super::guess::guess(
                    GuessKind::Role,
                    claim,
                    &reading.evidence,
                    format!("ignore = [{:?}]", reading.handle),
                )
            });
        let by_shapes = self.shaped_layers().map(|facts| {
            let claim = format!(
                "tiles with collision shapes in {} are solid",
                facts.flat.layer.label()
            );
            super::guess::guess(
                GuessKind::Role,
                claim,
                "by those shapes",
                format!("ignore = [{:?}]", facts.flat.layer.name),
            )
        });
        by_reading.chain(by_shapes)
    }

    pub fn held(&self) -> impl Iterator<Item = (ReadingId, Role)> {
        let fallbacks = self.survey.layers.iter().filter_map(|facts| facts.fallback);
        self.survey
            .used
            .iter()
            .copied()
            .chain(fallbacks)
            .filter_map(|id| Some((id, self.roles[id as usize]?)))
    }

    fn solids(&self) -> impl Iterator<Item = ReadingId> {
        self.held()
            .filter(|(_, role)| *role == Role::Solid)
            .map(|(id, _)| id)
    }

    /// From the side, crates and obstacles stand on a ground that has yet to be found.
    fn is_ground(&self, id: ReadingId) -> bool {
        let reading = self.survey.reading(id);
        let is_prop = self.view == View::Side && super::rules::is_prop(&reading.handle);
        reading.meaning.trust > Trust::LastResort
            && (!is_prop || reading.meaning.trust >= Trust::Strong)
    }

    fn shaped_layers(&self) -> impl Iterator<Item = &'a LayerFacts<'a>> {
        self.survey
            .layers
            .iter()
            .filter(|facts| {
                self.shapes_count
                    && self
                        .layer_part(facts)
                        .is_none_or(|(role, _)| !role.is_footing())
            })
            .filter(|facts| {
                let cells = facts
                    .telling_tiles
                    .iter()
                    .map(|&number| (self.survey.tile(Gid(number)), Gid(number)));
                let objects = facts
                    .objects
                    .iter()
                    .zip(facts.flat.layer.object_list())
                    .map(|(own, object)| (*own, object.gid));
                let is_by_shape = |(own, gid): (Option<ReadingId>, Gid)| {
                    !gid.is_empty()
                        && own.is_none()
                        && self.part(facts, own, gid) == Some((Role::Solid, Trust::Weak))
                };
                cells.chain(objects).any(is_by_shape)
            })
    }

    fn drop_footing(&mut self, up_to: Trust) {
        for (role, reading) in self.roles.iter_mut().zip(&self.survey.readings) {
            if reading.meaning.trust <= up_to && role.is_some_and(Role::is_footing) {
                *role = None;
            }
        }
    }

    /// `Platforms` beside some other ground are ledges; alone, they are all the ground there is.
    fn settle_platforms(&mut self) {
        if self.solids().any(|id| self.is_ground(id)) {
            return;
        }
        for (role, reading) in self.roles.iter_mut().zip(&self.survey.readings) {
            if *role == Some(Role::OneWay) && reading.meaning.trust == Trust::Weak {
                *role = Some(Role::Solid);
            }
        }
    }

    fn holding(&self, id: ReadingId) -> Option<Part> {
        Some((
            self.roles[id as usize]?,
            self.survey.reading(id).meaning.trust,
        ))
    }

    fn passes(&self, id: ReadingId, gid: Gid) -> bool {
        match &self.survey.reading(id).filter {
            Filter::All => true,
            Filter::Except(numbers) => numbers.binary_search(&gid.number()).is_err(),
            Filter::Only(numbers) => numbers.binary_search(&gid.number()).is_ok(),
            Filter::Shaped => has_shapes(self.survey.map, gid),
        }
    }

    fn layer_wins(&self, (own, own_trust): Part, (shared, trust): Part) -> bool {
        match (own_trust, trust) {
            (Trust::Listed, _) => false,
            (_, Trust::Stated | Trust::Listed) if shared.is_scenery() => own.is_footing(),
            (_, Trust::Listed) => true,
            (_, Trust::Stated) if shared == Role::Ignore => true,
            (Trust::Stated, _) => false,
            (_, Trust::Stated) => own == Role::Solid || own.is_scenery(),
            _ if own == Role::Solid && shared.is_scenery() => {
                shared == Role::Background && (self.view == View::Side || trust == Trust::Strong)
            }
            _ if own == Role::Solid => true,
            _ => {
                trust == Trust::Strong
                    && shared == Role::Solid
                    && (own == Role::Water || own.is_scenery())
                    && own_trust < trust
            }
        }
    }
}
