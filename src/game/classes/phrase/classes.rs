//! The classes that ask for a phrase: a tutor, the keeper of a duel, and a mimic's part in it.

use std::sync::Arc;

use super::board::PhraseBoard;
use super::caller::{CallRules, Caller};
use super::steps::parse_phrases;
use crate::base::{Diagnostic, IVec2, Result, Vec2, vec2};
use crate::engine::actor::Blueprint;
use crate::game::classes::common::{PROP_LOOK, SETS, SPRITE, box_of};
use crate::game::rules::FixtureKind;
use crate::game::spawn::{Class, Property, Spawning};
use crate::game::wiring::{Condition, FlagSource};

const PHRASE_DOC: &str = "the [steps](beat.md#phrases) that it wants, one to a beat";
pub(crate) const PHRASE: Property = Property::text("phrase", "", PHRASE_DOC);
pub(crate) const NEEDS: Property = Property::text(
    "needs",
    "",
    "a condition; until it holds, the phrase is a secret",
);
pub(crate) const BAR: Property = Property::whole(
    "bar",
    4,
    (1.0, 16.0),
    "it calls on a multiple of so many beats",
);
const LESSON: Property = Property::text("phrase", "4 5 4 -", PHRASE_DOC);
const ROUNDS: Property = Property::text(
    "phrase",
    "punch - punch -",
    "the [steps](beat.md#phrases) of each round, with `;` between rounds",
);
const COUNTS: Property = Property::text(
    "round_sets",
    "",
    "flags that each round that is won adds to",
);
const EARSHOT: Property =
    Property::number("earshot", 96.0, (0.0, 1024.0), "how near the hero must be");
const DAMAGE: Property = Property::whole(
    "miss_damage",
    1,
    (0.0, 20.0),
    "how many hearts a mistake costs",
);

const TUTOR_SIZE: Vec2 = vec2(16.0, 28.0);
const TUTOR_EARSHOT: f32 = 32.0;
const KEEPER_SIZE: Vec2 = vec2(32.0, 64.0);
/// From the top of its box to the middle of its board.
const BOARD_CLEARANCE: f32 = 26.0;

pub(crate) const TUTOR_CLASS: Class = Class {
    name: "phrase_tutor",
    doc: "Teaches a phrase to a hero within two tiles, and is on once the hero has repeated it.",
    properties: &[LESSON, NEEDS, BAR, SETS, SPRITE],
    spawn: spawn_tutor,
};

pub(crate) const KEEPER_CLASS: Class = Class {
    name: "bell_keeper",
    doc: "Fights a duel: it calls each phrase, and the hero must answer straight after. It is on once all are answered.",
    properties: &[ROUNDS, COUNTS, EARSHOT, DAMAGE, NEEDS, BAR, SETS, SPRITE],
    spawn: spawn_keeper,
};

fn spawn_tutor(spawning: &mut Spawning<'_>, actor: &mut Blueprint) -> Result<()> {
    let size = spawning.size_or(actor, TUTOR_SIZE);
    let rules = read_rules(spawning, LESSON, TUTOR_EARSHOT)?;
    add_character(spawning, actor, rules, size, "fiddler");
    Ok(())
}

fn spawn_keeper(spawning: &mut Spawning<'_>, actor: &mut Blueprint) -> Result<()> {
    let size = spawning.size_or(actor, KEEPER_SIZE);
    let earshot = spawning.number(EARSHOT);
    let mut rules = read_rules(spawning, ROUNDS, earshot)?;
    rules.takes_turns = true;
    rules.damage = spawning.number(DAMAGE) as u8;
    add_character(spawning, actor, rules, size, "keeper");
    Ok(())
}

/// Makes a door of `size` ask for its [`PHRASE`].
pub(crate) fn add_door_caller(
    spawning: &mut Spawning<'_>,
    actor: &mut Blueprint,
    size: IVec2,
    earshot: f32,
) -> Result<()> {
    let rules = read_rules(spawning, PHRASE, earshot)?;
    add_caller(spawning, actor, rules, size, false);
    Ok(())
}

fn read_rules(spawning: &mut Spawning<'_>, phrase: Property, earshot: f32) -> Result<CallRules> {
    let phrases = parse_phrases(&spawning.text(phrase))
        .map_err(|why| Diagnostic::error(format!("property 'phrase' cannot be read: {why}")))?;
    let typed = spawning.text(NEEDS);
    let mut needs = Condition::ALWAYS;
    if !typed.trim().is_empty() {
        needs = spawning.condition(NEEDS, &typed);
    }
    Ok(CallRules {
        phrases,
        needs,
        bar: spawning.number(BAR) as i64,
        earshot,
        takes_turns: false,
        damage: 0,
    })
}

fn add_character(
    spawning: &mut Spawning<'_>,
    actor: &mut Blueprint,
    rules: CallRules,
    size: IVec2,
    sheet: &str,
) {
    let earshot = spawning.plan.metrics.pixels(rules.earshot);
    spawning.declare(
        FixtureKind::Switch,
        box_of(&actor.actor, size).grown(earshot),
    );
    spawning.dress(actor, sheet, "idle", PROP_LOOK);
    add_caller(spawning, actor, rules, size, true);
}

/// Each round is wired as a page of dialogue is, so it is saved, and the solver sees it as progress.
fn add_caller(
    spawning: &mut Spawning<'_>,
    actor: &mut Blueprint,
    rules: CallRules,
    size: IVec2,
    animates_actor: bool,
) {
    let index = spawning.index;
    let typed = spawning.text(COUNTS);
    let settings = spawning.settings(COUNTS, &typed);
    let circuit = &mut spawning.registry.circuit;
    if rules.needs != Condition::ALWAYS {
        circuit.page_conditions.push((index, rules.needs.clone()));
    }
    for round in 0..rules.phrases.len() as u32 {
        circuit.sources.push(FlagSource {
            index,
            page: Some((round, rules.needs.clone())),
            settings: settings.clone(),
            follows_beat: false,
        });
    }
    let scale = spawning.plan.metrics.scale;
    actor.add(Caller::new(rules, size, index));
    actor.add(PhraseBoard {
        sheet: Arc::clone(spawning.art.sheet("phrase")),
        height: size.y as f32 + BOARD_CLEARANCE * scale,
        scale,
        animates_actor,
        shown: None,
        beat: 0.0,
    });
}
