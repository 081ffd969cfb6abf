//! Tells the designer which roles were guessed, each with the line that takes the guess back.

use crate::game::plan::{Guess, GuessKind};
use crate::game::{HeroMetrics, View};
use crate::tools::import::actors::Actors;
use crate::tools::import::geometry::LevelGeometry;
use crate::tools::import::names::vocabulary::{GOAL, PORTAL};
use crate::tools::import::readings::Reading;
use crate::tools::import::role::Role;
use crate::tools::import::scan::{HintTarget, RoleHint};

/// The guessed roles that change how the level plays or looks.
pub(crate) fn role_guesses(reading: &Reading<'_>, actors: &Actors) -> Vec<Guess> {
    let mut guesses = Vec::new();
    for hint in reading.applied_hints() {
        if let Some(role) = role_as_played(hint.meaning.role, actors)
            && is_worth_telling(hint, role)
        {
            guesses.push(Guess {
                kind: GuessKind::Role,
                claim: claim(hint, role),
                evidence: hint.evidence.clone(),
                change: ignore_line(&hint.name),
            });
        }
    }
    guesses
}

/// The guess for a map in which the hero walks, seen from above, and meets no walls.
pub(crate) fn nothing_solid_guess(
    geometry: &LevelGeometry,
    metrics: &HeroMetrics,
) -> Option<Guess> {
    let areas = &geometry.solid_areas;
    let has_shapes = !areas.rectangles.is_empty() || !areas.other_shapes.is_empty();
    let has_walls = has_shapes || geometry.solid_layers.contains(&true);
    if metrics.view == View::Side || metrics.flight || has_walls {
        return None;
    }
    Some(Guess {
        kind: GuessKind::NothingSolid,
        claim: "nothing is solid but the map's edge".into(),
        evidence: "since no name or shape says so".into(),
        change: r#"solid = ["LAYER"]"#.into(),
    })
}

/// What became of the things with a guessed role; none if they were left out, or have a guess of their own.
fn role_as_played(guessed: Role, actors: &Actors) -> Option<Role> {
    match guessed {
        Role::Actor(class) if actors.guessed_classes.contains(class) => Some(guessed),
        Role::Actor(GOAL | PORTAL) => None,
        _ if guessed.traits().is_moving_ledge => Some(Role::OneWay),
        _ => Some(guessed),
    }
}

fn is_worth_telling(hint: &RoleHint, role: Role) -> bool {
    match role {
        // The start has a guess of its own, and things are in the background unless they are told otherwise.
        Role::Start | Role::Background | Role::Ignore => false,
        Role::Foreground => hint.is_guess() && hint.target != HintTarget::Objects,
        _ => hint.is_guess(),
    }
}

fn claim(hint: &RoleHint, role: Role) -> String {
    let subject = &hint.subject;
    let word = role.word();
    let adjective = word.replace('_', "-");
    if hint.target == HintTarget::Layer {
        match role {
            Role::Actor(class) => format!("{subject} holds actors of class {class}"),
            Role::Ladder | Role::Hazard | Role::Bridge => format!("{subject} holds {word}s"),
            _ => format!("{subject} is {adjective}"),
        }
    } else {
        match role {
            Role::Actor(class) => format!("{subject} are of class {class}"),
            Role::Ladder | Role::Hazard | Role::Bridge => format!("{subject} are {word}s"),
            _ => format!("{subject} are {adjective}"),
        }
    }
}

fn ignore_line(name: &str) -> String {
    format!("ignore = [{name:?}]")
}
