//! What shows over a level while it is played.

use std::fmt::Display;

use super::Stopwatch;
use crate::base::{Color, Micros, Rect, Vec2, vec2};
use crate::content::model::input::Key;
use crate::engine::render::text::{LINE_HEIGHT, TextStyle};
use crate::game::plan::LevelPlan;
use crate::game::ui::settings::Settings;
use crate::game::ui::toolkit::{Density, Ui, colors};
use crate::game::{ANIMATIONS, Action, Bindings, FULL_HEALTH, Level, View};

/// How long the title and the full row of keys stay.
const TITLE_SECONDS: f32 = 3.0;
const KEYS_SECONDS: f32 = 15.0;
/// The clips that keys 0 to 3 choose.
const CLASSIC_CLIPS: &[&str] = ANIMATIONS.split_at(4).0;

/// The level as the screens over it see it.
#[derive(Clone, Copy)]
pub struct LevelView<'a> {
    /// The level.
    pub level: &'a Level,
    /// Its plan.
    pub plan: &'a LevelPlan,
    /// The coins taken in it and in the rooms before it.
    pub coins: u32,
    /// The time since the attempt began.
    pub time: Micros,
    /// The player's settings.
    pub settings: &'a Settings,
}

/// Draws health, coins, time, the level's title and the keys.
pub fn show(ui: &mut Ui, view: LevelView) {
    let outlined = TextStyle::new(1.0, colors::TEXT).outlined();
    let tally = view.level.tally();
    let mut at = vec2(4.0, 4.0);
    for heart in 0..FULL_HEALTH {
        ui.icon(
            if heart < tally.health {
                "heart"
            } else {
                "heart_empty"
            },
            at,
        );
        at.x += 12.0;
    }
    for (icon, count, is_shown) in [
        ("coin", view.coins, tally.total_coins > 0),
        ("key", tally.keys, tally.keys > 0),
    ] {
        if is_shown {
            ui.icon(icon, at + vec2(6.0, 0.0));
            at.x += 20.0 + ui.styled(count, at + vec2(20.0, 0.0), outlined);
        }
    }
    let seconds = view.time.seconds() as f32;
    if seconds < TITLE_SECONDS {
        let slide = ((TITLE_SECONDS - seconds) * 4.0).min(1.0);
        let at = vec2(ui.area().center().x.floor(), (36.0 * slide).round() - 14.0);
        ui.styled(
            &view.plan.title,
            at,
            outlined.colored(colors::ACCENT).centered(),
        );
    }

    ui.set_density(Density::Fine);
    ui.styled(
        Stopwatch(view.time),
        vec2(ui.area().w - 46.0, 5.0),
        outlined,
    );
    if view.plan.metrics.flight {
        draw_clip_ranges(ui, view.level);
    }
    if view.settings.key_hints {
        draw_keys(ui, view, seconds < KEYS_SECONDS);
    }
}

/// What the player presses for `action`, on the device in use.
pub fn label<'a>(ui: &Ui<'a>, bindings: &Bindings, action: Action) -> &'a str {
    let key = bindings
        .keys(action)
        .iter()
        .find(|key| key.is_gamepad() == ui.theme.gamepad);
    key.map_or("-", |key| ui.theme.labels.label(*key))
}

fn draw_keys(ui: &mut Ui, view: LevelView, in_full: bool) {
    let [up, left, down, right, jump, attack] = [
        Action::Up,
        Action::Left,
        Action::Down,
        Action::Right,
        Action::Jump,
        Action::Attack,
    ]
    .map(|action| label(ui, &view.settings.bindings, action));
    let (theme, mut at) = (ui.theme, vec2(5.0, ui.area().h - LINE_HEIGHT - 4.0));
    let mut hint = |key: &dyn Display, meaning: &str| {
        at.x += ui.key_cap(key, at) + 4.0;
        at.x += ui.styled(meaning, at, TextStyle::new(1.0, colors::TEXT).outlined()) + 8.0;
    };
    if in_full {
        match theme.gamepad {
            true => hint(&"Stick", "Move"),
            false => hint(&format_args!("{up} {left} {down} {right}"), "Move"),
        }
        if view.plan.view == View::Side && !view.plan.metrics.flight {
            hint(&jump, "Jump");
        }
        hint(&attack, "Punch");
        hint(&"0-9", "Animation");
        hint(
            &theme.labels.label(if theme.gamepad {
                Key::PAD_START
            } else {
                Key::ESCAPE
            }),
            "Pause",
        );
    }
    hint(&theme.labels.label(Key::F1), "Keys");
}

/// Shows the hero's one list of frames, its four classic ranges, and the frame that is playing.
fn draw_clip_ranges(ui: &mut Ui, level: &Level) {
    let (playing, frame) = level.hero_animation();
    let hero = ui.theme.art.sheet("hero");
    let panel = Rect::new(
        ui.area().w - 178.0,
        22.0,
        172.0,
        CLASSIC_CLIPS.len() as f32 * 14.0 + 6.0,
    );
    ui.plate(panel, colors::INK.faded(0.75));
    for (key, name) in CLASSIC_CLIPS.iter().copied().enumerate() {
        let (clip, at) = (
            hero.clip(name),
            panel.min() + vec2(4.0, 4.0 + key as f32 * 14.0),
        );
        let color = if name == playing {
            colors::ACCENT
        } else {
            colors::TEXT
        };
        ui.key_cap(key, at);
        ui.text(name, at + vec2(15.0, 0.0), color);
        ui.text(
            format_args!(
                "{}-{}{}",
                clip.first,
                clip.last,
                if clip.loops { "" } else { " once" }
            ),
            at + vec2(48.0, 0.0),
            color,
        );
        for step in 0..clip.frame_count().min(9) {
            let pip: Color = if name == playing && step == frame {
                colors::ACCENT
            } else {
                colors::DUSK
            };
            ui.fill(
                Rect::at(at + vec2(110.0 + step as f32 * 6.0, 3.0), Vec2::splat(5.0)),
                pip,
            );
        }
    }
}

/// Draws the figures and guesses of the debug overlay.
pub fn show_debug(ui: &mut Ui, view: LevelView, frame_work: Micros) {
    ui.set_density(Density::Fine);
    let (hero, quads, width) = (view.level.hero(), ui.frame.world.len(), ui.area().w - 12.0);
    let (feet, actors) = (hero.feet(), view.level.actors().count());
    let mut at = vec2(6.0, 32.0);
    let mut line = |text: &dyn Display, color| {
        let backing = Rect::at(
            at - vec2(2.0, 0.0),
            vec2(ui.theme.font.width(text).min(width) + 4.0, LINE_HEIGHT),
        );
        ui.fill(backing, colors::INK.faded(0.7));
        ui.text_fitted(text, at, width, color);
        at.y += LINE_HEIGHT;
    };
    line(
        &format_args!(
            "frame {:.2} ms, {quads} quads, {actors} actors",
            frame_work.millis()
        ),
        colors::GOOD,
    );
    line(
        &format_args!("hero {:.0}, {:.0}: {:?}", feet.x, feet.y, hero.stance),
        colors::GOOD,
    );
    view.plan
        .guesses
        .iter()
        .take(8)
        .for_each(|guess| line(guess, colors::COOL));
}
