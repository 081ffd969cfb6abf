//! The rules of call and response.

use std::sync::Arc;

use super::steps::{PhraseStep, PhraseSteps};
use crate::base::{IVec2, Vec2};
use crate::content::model::sound::Effect;
use crate::engine::actor::{Command, Component, Cx};
use crate::game::classes::common::box_of;
use crate::game::draw::Burst;
use crate::game::rules::Play;
use crate::game::wiring::Condition;

/// How far from its beat a step may be, either way, in beats.
const WINDOW: f64 = 0.3;
/// For so many beats after a mistake no answer may begin, so that trying every key opens nothing.
const PAUSE_BEATS: f64 = 1.0;
/// A call begins no sooner than so many beats from now.
const LEAD_BEATS: f64 = 1.0;
const ROUND_SHAKE: f32 = 2.0;

/// What an object asks for.
pub(super) struct CallRules {
    /// One for each round.
    pub phrases: Vec<PhraseSteps>,
    /// While this fails, it neither calls nor listens.
    pub needs: Condition,
    /// Calls begin on a multiple of so many beats.
    pub bar: i64,
    /// How near the hero must be, in pixels on 16 px tiles.
    pub earshot: f32,
    /// Whether the answer must follow the call at once. If not, it may begin on any beat.
    pub takes_turns: bool,
    /// How many hearts a mistake costs.
    pub damage: u8,
}

/// An answer that is due or under way.
#[derive(Clone, Copy)]
pub(super) struct Answer {
    pub first_beat: i64,
    /// The place in the phrase of the next step that is not a rest.
    pub next: usize,
}

/// Calls each phrase in turn while the hero is near, and is on once all have been answered.
#[derive(Clone)]
pub(crate) struct Caller {
    pub(super) rules: Arc<CallRules>,
    size: IVec2,
    index: u32,
    /// How many phrases have been answered.
    pub(super) round: usize,
    pub(super) is_hero_near: bool,
    /// The beat on which the call begins. None while it does not listen.
    pub(super) call_beat: Option<i64>,
    pub(super) answer: Option<Answer>,
    /// When the last mistake was made, and when the last round was won.
    pub(super) missed_at: f64,
    pub(super) answered_at: f64,
}

impl Caller {
    pub(super) fn new(rules: CallRules, size: IVec2, index: u32) -> Self {
        Self {
            rules: Arc::new(rules),
            size,
            index,
            round: 0,
            is_hero_near: false,
            call_beat: None,
            answer: None,
            missed_at: f64::MIN,
            answered_at: f64::MIN,
        }
    }

    /// The phrase of this round; the last one once all are answered.
    pub(super) fn phrase(&self) -> &PhraseSteps {
        let phrases = &self.rules.phrases;
        &phrases[self.round.min(phrases.len() - 1)]
    }

    /// The place in the phrase that is being called at `beat`.
    pub(super) fn place_called(&self, beat: f64) -> Option<usize> {
        if self.answer.is_some() && !self.rules.takes_turns {
            return None;
        }
        let place = usize::try_from(beat as i64 - self.call_beat?).ok()?;
        (place < self.phrase().len()).then_some(place)
    }

    /// The hero's clip that shows what is being called at `beat`.
    pub(crate) fn clip_called(&self, beat: f64) -> &'static str {
        let place = self.place_called(beat);
        place
            .map_or(PhraseStep::Rest, |place| self.phrase()[place])
            .hero_clip()
    }

    /// The command that makes no mistake on the tick at `beat`. None if it is not listening.
    pub(crate) fn right_answer(&self, beat: f64) -> Option<Command> {
        self.call_beat?;
        let step = match self.answer {
            Some(answer) if beat >= answer.due_beat() => self.phrase()[answer.next],
            None if beat.fract() < WINDOW / 2.0 && self.may_begin(beat) => self.phrase()[0],
            _ => PhraseStep::Rest,
        };
        Some(step.command())
    }

    fn may_begin(&self, beat: f64) -> bool {
        beat > self.missed_at + PAUSE_BEATS && (beat - beat.round()).abs() <= WINDOW
    }

    /// Calls again at the first bar that leaves time to get ready.
    fn schedule_call(&mut self, beat: f64) {
        let bar = self.rules.bar;
        let call_beat = ((beat + LEAD_BEATS) / bar as f64).ceil() as i64 * bar;
        self.call_beat = Some(call_beat);
        self.answer = self.rules.takes_turns.then(|| Answer {
            first_beat: call_beat + self.phrase().len() as i64,
            next: 0,
        });
    }

    fn call(&mut self, play: &mut Play) {
        let length = self.phrase().len() as i64;
        let is_over = |call_beat: i64| play.beat >= (call_beat + length) as f64;
        if self.answer.is_none() && self.call_beat.is_none_or(is_over) {
            self.schedule_call(play.beat);
        }
        if play.beat_that_begins().is_some()
            && let Some(place) = self.place_called(play.beat)
            && let Some(note) = self.phrase()[place].sound()
        {
            play.sound(note);
        }
    }

    fn listen(&mut self, play: &mut Play, command: Command, center: Vec2) {
        let beat = play.beat;
        let has_pressed = !PhraseStep::Rest.is_taken_by(command);
        if self.answer.is_none() && self.may_begin(beat) && self.phrase()[0].is_taken_by(command) {
            self.answer = Some(Answer {
                first_beat: beat.round() as i64,
                next: 0,
            });
        }
        let Some(answer) = self.answer else {
            // A hero who only jumps about is not trying to answer.
            if command.digit.is_some() || self.phrase()[0].is_taken_by(command) {
                self.miss(play);
            }
            return;
        };
        let lateness = beat - answer.due_beat();
        let is_its_own_turn = beat < answer.first_beat as f64 - WINDOW;
        if lateness.abs() <= WINDOW && self.phrase()[answer.next].is_taken_by(command) {
            self.accept_step(play, answer, center);
        } else if lateness > WINDOW || (has_pressed && !is_its_own_turn) {
            self.miss(play);
        }
    }

    fn accept_step(&mut self, play: &mut Play, answer: Answer, center: Vec2) {
        let phrase = self.phrase();
        if let Some(note) = phrase[answer.next].sound() {
            play.sound(note);
        }
        let mut later_places = answer.next + 1..phrase.len();
        if let Some(next) = later_places.find(|&place| phrase[place] != PhraseStep::Rest) {
            self.answer = Some(Answer { next, ..answer });
            return;
        }
        play.wiring.mark_page_read(self.index, self.round as u32);
        self.round += 1;
        self.answered_at = play.beat;
        play.announce(Effect::Mimic, Burst::Confetti, center);
        play.shake(ROUND_SHAKE);
        self.schedule_call(play.beat);
        if self.round == self.rules.phrases.len() {
            self.stop();
            play.mark_used(self.index);
        }
    }

    fn miss(&mut self, play: &mut Play) {
        self.missed_at = play.beat;
        play.sound(Effect::Miss);
        if self.rules.damage > 0 {
            play.damage(self.rules.damage, None);
        }
        self.schedule_call(play.beat);
    }

    fn stop(&mut self) {
        self.call_beat = None;
        self.answer = None;
    }

    /// The rounds are kept with the wiring, so that they outlast a save. An edit may have left fewer of them.
    fn restore_round(&mut self, play: &Play) {
        let is_own = |(index, _): &&(u32, u32)| *index == self.index;
        let answered = play.wiring.pages_read().iter().filter(is_own).count();
        self.round = answered.min(self.rules.phrases.len() - 1);
    }
}

impl Answer {
    fn due_beat(self) -> f64 {
        (self.first_beat + self.next as i64) as f64
    }
}

impl Component for Caller {
    fn update(&mut self, cx: &mut Cx<'_>) {
        let play = Play::of(cx.shared);
        let area = box_of(cx.actor, self.size);
        self.is_hero_near = play.hero_is_near(area, self.rules.earshot);
        if play.wiring.is_used(self.index) {
            self.round = self.rules.phrases.len();
            return;
        }
        if !self.is_hero_near || !play.wiring.holds(&self.rules.needs) {
            self.stop();
            return;
        }
        if self.call_beat.is_none() {
            self.restore_round(play);
        }
        self.call(play);
        self.listen(play, cx.stage.command, area.to_rect().center());
    }
}
