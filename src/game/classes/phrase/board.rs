//! Shows a phrase as a row of keys, and how far the call or the answer has got.

use std::sync::Arc;

use super::caller::Caller;
use super::steps::PhraseStep;
use crate::base::{Color, Rect, Vec2, vec2};
use crate::content::model::sprites::SpriteSheet;
use crate::engine::actor::{Actor, Component, Cx, DrawContext, draw_order, update_order};
use crate::game::classes::common::{above, show_clip};
use crate::game::draw::{NIGHT, draw_box, draw_icon};
use crate::game::rules::{Play, pulse};

/// Lengths are pixels on 16 px tiles.
const KEY_SIZE: Vec2 = vec2(17.0, 20.0);
const PIP_SIZE: Vec2 = vec2(5.0, 2.0);
const PIP_SPACING: f32 = 7.0;
const KEY_BOUNCE: f32 = 3.0;
/// The board keeps this far inside the view, clear of the display of hearts.
const VIEW_MARGIN: Vec2 = vec2(4.0, 26.0);
const BACK_OPACITY: f32 = 0.85;
/// How many beats a mistake or a right answer shows for.
const VERDICT_BEATS: f64 = 1.0;
const WAITING: Color = Color::hex(0xb9c0d0);
const CALLED: Color = Color::hex(0xfde274);
const ANSWERED: Color = Color::hex(0xa9d65a);
const MISSED: Color = Color::hex(0xf2695c);

/// Draws over its actor what the [`Caller`] beside it asks for.
#[derive(Clone)]
pub(super) struct PhraseBoard {
    pub sheet: Arc<SpriteSheet>,
    /// From the actor's feet to the board's middle.
    pub height: f32,
    pub scale: f32,
    /// Whether it also chooses its actor's clip, and turns it to the hero.
    pub animates_actor: bool,
    /// The caller as it was on this tick, while there is something to show.
    pub shown: Option<Caller>,
    pub beat: f64,
}

impl PhraseBoard {
    fn has_just_missed(&self, caller: &Caller) -> bool {
        self.beat < caller.missed_at + VERDICT_BEATS
    }

    fn actor_clip(&self, caller: &Caller) -> &'static str {
        let step = caller
            .place_called(self.beat)
            .map(|place| caller.phrase()[place]);
        if caller.round == caller.rules.phrases.len() {
            "bow"
        } else if self.beat < caller.answered_at + VERDICT_BEATS {
            "hurt"
        } else if step.is_some_and(|step| step != PhraseStep::Rest) && self.beat.fract() < 0.6 {
            "call"
        } else {
            "idle"
        }
    }

    /// The place in the phrase whose beat it is, in the call or in the answer.
    fn cursor(&self, caller: &Caller) -> Option<usize> {
        let in_answer = || usize::try_from(self.beat as i64 - caller.answer?.first_beat).ok();
        caller.place_called(self.beat).or_else(in_answer)
    }

    /// Whether the hero should be answering, or is about to.
    fn is_heros_turn(&self, caller: &Caller) -> bool {
        match caller.answer {
            Some(answer) => self.beat >= (answer.first_beat - 1) as f64,
            None => caller.call_beat.is_some() && caller.place_called(self.beat).is_none(),
        }
    }

    fn key_color(&self, caller: &Caller, place: usize) -> Color {
        if self.has_just_missed(caller) {
            MISSED
        } else if caller.answer.is_some_and(|answer| place < answer.next) {
            ANSWERED
        } else if caller.place_called(self.beat) == Some(place) {
            CALLED
        } else if self.is_heros_turn(caller) {
            Color::WHITE
        } else {
            WAITING
        }
    }

    fn area(&self, actor: &Actor, keys: usize, view: Rect) -> Rect {
        let size = KEY_SIZE * vec2(keys as f32, 1.0) * self.scale;
        let margin = size / 2.0 + VIEW_MARGIN * self.scale;
        let center = above(actor, self.height)
            .min(view.max() - margin)
            .max(view.min() + margin);
        Rect::at((center - size / 2.0).round(), size)
    }

    fn draw_rounds(&self, caller: &Caller, board: Rect, context: &mut DrawContext<'_>) {
        let rounds = caller.rules.phrases.len();
        for round in 0..rounds {
            let offset = vec2((round as f32 - rounds as f32 / 2.0) * PIP_SPACING, 3.0);
            let pip = Rect::at(
                (board.feet() + offset * self.scale).round(),
                PIP_SIZE * self.scale,
            );
            let color = if round < caller.round {
                ANSWERED
            } else {
                WAITING
            };
            draw_box(pip.grown(self.scale), NIGHT, context);
            draw_box(pip, color, context);
        }
    }
}

impl Component for PhraseBoard {
    const ORDER: i32 = update_order::ANIMATE - 1;
    const COSMETIC: bool = true;

    fn update(&mut self, cx: &mut Cx<'_>) {
        let play = Play::of(cx.shared);
        self.beat = play.beat;
        let Some(caller) = cx.siblings.get::<Caller>() else {
            return;
        };
        let is_shown = caller.is_hero_near && caller.round < caller.rules.phrases.len();
        self.shown = is_shown.then(|| caller.clone());
        if self.animates_actor {
            let clip = self.actor_clip(caller);
            show_clip(&mut cx.siblings, clip, 1.0);
            cx.actor.face(play.hero.center().x - cx.actor.position.x);
        }
    }

    fn draw_order_in_view(&self, _: &Actor, _: Rect) -> Option<i32> {
        self.shown.is_some().then_some(draw_order::AIR + 1)
    }

    fn draw(&self, actor: &Actor, context: &mut DrawContext<'_>) {
        let Some(caller) = &self.shown else {
            return;
        };
        let phrase = caller.phrase();
        let board = self.area(actor, phrase.len() + 1, context.camera.view());
        draw_box(board.grown(self.scale), NIGHT.faded(BACK_OPACITY), context);
        let middle_of =
            |key: usize| board.min() + KEY_SIZE * vec2(key as f32 + 0.5, 0.5) * self.scale;

        let turn = if self.is_heros_turn(caller) {
            "answer"
        } else {
            "listen"
        };
        draw_icon(
            &self.sheet,
            turn,
            middle_of(0),
            self.scale,
            Color::WHITE,
            context,
        );
        for (place, step) in phrase.iter().enumerate() {
            let mut at = middle_of(place + 1);
            if self.cursor(caller) == Some(place) {
                at.y -= (KEY_BOUNCE * pulse(self.beat)).ceil() * self.scale;
            }
            let icon = if caller.call_beat.is_some() {
                step.icon()
            } else {
                "unknown"
            };
            draw_icon(
                &self.sheet,
                icon,
                at,
                self.scale,
                self.key_color(caller, place),
                context,
            );
        }
        if caller.rules.phrases.len() > 1 {
            self.draw_rounds(caller, board, context);
        }
    }
}
