//! Dialogue: pages of text that the talk key turns.

use std::sync::Arc;

use crate::base::{Diagnostic, IVec2, PixelRect, Result};
use crate::content::model::sound::Effect;
use crate::engine::actor::{Actor, Blueprint, Buttons, Component, Cx};
use crate::game::classes::common::{PROP_LOOK, SETS, SPRITE, TILE_SIZE, above, box_of, show_clip};
use crate::game::rules::{FixtureKind, Play};
use crate::game::spawn::{Class, Property, Spawning};
use crate::game::wiring::{Condition, FlagSource};

const TEXT: Property = Property::text(
    "text",
    "",
    "a page on each line, which may start with `[when CONDITION]` and `[sets FLAGS]`",
);
const SPEAKER: Property = Property::text("speaker", "", "the name on its bubble");
const CONDITION_WORDS: [&str; 2] = ["when", "if"];
const SETTING_WORDS: [&str; 2] = ["sets", "set"];
const MAX_PAGES: usize = 100;
const MAX_PAGE_LETTERS: usize = 2000;
const TALKING_DISTANCE: f32 = 20.0;
/// From the top of its box to the tip of its bubble.
const BUBBLE_CLEARANCE: f32 = 14.0;

pub(crate) const CLASS: Class = Class {
    name: "talk",
    doc: "Says a page each time that the talk key is pressed near it. It is on once it has finished.",
    properties: &[TEXT, SPEAKER, SETS, SPRITE],
    spawn,
};

fn spawn(spawning: &mut Spawning<'_>, actor: &mut Blueprint) -> Result<()> {
    let size = spawning.size_or(actor, TILE_SIZE);
    let text = spawning.text(TEXT);
    let lines: Vec<&str> = text
        .split(['\n', '\r'])
        .map(str::trim)
        .filter(|line| !line.is_empty())
        .collect();
    let is_too_long = |line: &&str| line.chars().count() > MAX_PAGE_LETTERS;
    if lines.len() > MAX_PAGES || lines.iter().any(is_too_long) {
        return Err(Diagnostic::error(format!(
            "property 'text' may have at most {MAX_PAGES} pages of {MAX_PAGE_LETTERS} letters"
        )));
    }
    let mut pages = Vec::new();
    for (number, line) in (0..).zip(lines) {
        pages.push(read_page(spawning, number, line));
    }
    actor.add(Talker {
        size,
        talking_distance: spawning.plan.metrics.pixels(TALKING_DISTANCE),
        index: spawning.index,
        speaker: spawning.text(SPEAKER).trim().into(),
        prompt: "{talk}: talk".into(),
        pages: pages.into(),
        shown: None,
    });
    spawning.declare(FixtureKind::Switch, box_of(&actor.actor, size));
    spawning.dress(actor, "talker", "idle", PROP_LOOK);
    Ok(())
}

struct DialoguePage {
    text: Arc<str>,
    condition: Condition,
    sets_flags: bool,
}

/// Reads a line of the text, and adds what it reads and sets to the level's circuit.
fn read_page(spawning: &mut Spawning<'_>, number: u32, line: &str) -> DialoguePage {
    let mut conditions = Vec::new();
    let mut settings = Vec::new();
    let mut text = line;
    while let Some((word, argument, rest)) = split_instruction(text) {
        if is_one_of(word, CONDITION_WORDS) {
            conditions.push(spawning.condition(TEXT, argument));
        } else if is_one_of(word, SETTING_WORDS) {
            settings.extend(spawning.settings(TEXT, argument));
        } else {
            break;
        }
        text = rest.trim_start();
    }
    if has_unclosed_instruction(text) {
        let page = number + 1;
        let message = format!("property 'text': page {page} has a '[' with no ']' after it");
        spawning.report(Diagnostic::error(message));
    }
    let index = spawning.index;
    let circuit = &mut spawning.registry.circuit;
    let condition = Condition::And(conditions);
    if condition != Condition::ALWAYS {
        circuit.page_conditions.push((index, condition.clone()));
    }
    let sets_flags = !settings.is_empty();
    if sets_flags {
        circuit.sources.push(FlagSource {
            index,
            page: Some((number, condition.clone())),
            settings,
            follows_beat: false,
        });
    }
    DialoguePage {
        text: text.into(),
        condition,
        sets_flags,
    }
}

/// The three parts of `[word argument] rest`.
fn split_instruction(text: &str) -> Option<(&str, &str, &str)> {
    let (inside, rest) = text.strip_prefix('[')?.split_once(']')?;
    let (word, argument) = inside.trim().split_once(char::is_whitespace)?;
    Some((word, argument, rest))
}

/// Whether `text` begins as `[when` or `[sets` does, and has no closing bracket.
fn has_unclosed_instruction(text: &str) -> bool {
    let Some(inside) = text.strip_prefix('[') else {
        return false;
    };
    let word = inside.split_whitespace().next().unwrap_or_default();
    let is_instruction = is_one_of(word, CONDITION_WORDS) || is_one_of(word, SETTING_WORDS);
    is_instruction && !inside.contains(']')
}

fn is_one_of(word: &str, words: [&str; 2]) -> bool {
    words.iter().any(|known| known.eq_ignore_ascii_case(word))
}

#[derive(Clone)]
struct Talker {
    size: IVec2,
    /// In map pixels.
    talking_distance: i32,
    index: u32,
    speaker: Arc<str>,
    prompt: Arc<str>,
    pages: Arc<[DialoguePage]>,
    /// The number of the page that shows.
    shown: Option<usize>,
}

impl Talker {
    fn turn_page(&mut self, play: &mut Play) {
        let first = self.shown.map_or(0, |shown| shown + 1);
        let is_due = |&number: &usize| play.wiring.holds(&self.pages[number].condition);
        self.shown = (first..self.pages.len()).find(is_due);
        play.sound(Effect::MenuMove);
        match self.shown {
            Some(number) if self.pages[number].sets_flags => {
                play.wiring.mark_page_read(self.index, number as u32);
            }
            Some(_) => {}
            None => play.mark_used(self.index),
        }
    }
}

impl Component for Talker {
    fn idle_area(&self, actor: &Actor) -> Option<PixelRect> {
        Some(box_of(actor, self.size).grown(self.talking_distance))
    }

    fn update(&mut self, cx: &mut Cx<'_>) {
        let play = Play::of(cx.shared);
        let area = box_of(cx.actor, self.size);
        let was_talking = self.shown.is_some();
        if play.hero_touches(area.grown(self.talking_distance)) {
            if cx.stage.command.pressed.contains(Buttons::TALK) {
                self.turn_page(play);
            }
            cx.actor.face(play.hero.center().x - cx.actor.position.x);
            let tip = above(
                cx.actor,
                area.h as f32 + BUBBLE_CLEARANCE * play.metrics.scale,
            );
            match self.shown {
                Some(number) => {
                    play.effects
                        .say(&self.pages[number].text, Some(&self.speaker), tip)
                }
                None => play.say(&self.prompt, tip),
            }
        } else {
            self.shown = None;
        }
        if self.shown.is_some() != was_talking {
            let clip = if was_talking { "idle" } else { "talk" };
            show_clip(&mut cx.siblings, clip, 1.0);
        }
    }
}
