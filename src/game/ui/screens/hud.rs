//! The heads-up display over a level: health, coins, time, key hints and the debug overlay.

use std::fmt::Display;

use super::record::draw_pages;
use crate::base::{Color, Micros, Rect, Vec2, vec2};
use crate::content::model::flags::COMPASS;
use crate::content::model::input::Key;
use crate::content::model::pages::PageSet;
use crate::engine::render::text::{LINE_HEIGHT, TextStyle};
use crate::game::ui::format::Stopwatch;
use crate::game::ui::settings::Settings;
use crate::game::ui::toolkit::{PixelSize, Theme, Ui, colors};
use crate::game::{ANIMATIONS, Action, Level, View};

/// How long the level's title is shown.
const TITLE_SECONDS: f32 = 3.0;
/// How long all the key hints are shown. After that only the one for F1 is.
const ALL_KEYS_SECONDS: f32 = 15.0;
/// How many of the hero's clips the clip table lists, from key 0 on.
const CLIPS_IN_TABLE: usize = 4;
const HINT_ROW_HEIGHT: f32 = 15.0;
/// More hearts than this are shown as a number.
const MAX_HEART_ICONS: u8 = 10;
/// Where the foot of a key's sprite goes, from the top left of its place in the row.
const KEY_ANCHOR: Vec2 = vec2(13.0, 14.0);
const CLIP_ROW_HEIGHT: f32 = 14.0;
const MAX_FRAME_DOTS: u32 = 9;
const MAX_DEBUG_GUESSES: usize = 8;
const OUTLINED: TextStyle = TextStyle::new(1.0, colors::TEXT).outlined();

/// What the screens over a level need to know.
#[derive(Clone, Copy)]
pub(crate) struct LevelView<'a> {
    /// The level.
    pub level: &'a Level,
    /// The time since the attempt began.
    pub time: Micros,
    /// The player's settings.
    pub settings: &'a Settings,
    /// The pages that the level has.
    pub pages: PageSet,
    /// Those that the player has.
    pub pages_found: PageSet,
    /// Whether what is meant for a designer is left out, as in the story and in a packed game.
    pub is_for_players: bool,
}

impl LevelView<'_> {
    /// The label of what the player presses for `action`, on the device in use.
    pub(super) fn key_label<'t>(&self, theme: &'t Theme, action: Action) -> &'t str {
        let keys = self.settings.bindings.keys(action);
        match keys.iter().find(|key| theme.device.has(**key)) {
            Some(key) => theme.labels.label(*key),
            None => "-",
        }
    }

    /// What the number keys are for.
    pub(super) fn number_keys_meaning(&self) -> &'static str {
        if self.is_for_players {
            "Dance"
        } else {
            "Animation"
        }
    }

    /// The key and the meaning of each special move that the hero has now.
    pub(super) fn special_moves(&self) -> impl Iterator<Item = (Action, &'static str)> + use<> {
        let stats = self.level.metrics().stats;
        let falls = self.level.plan().view == View::Side;
        let moves = [
            (stats.dash, Action::Dash, "Dash"),
            (falls && stats.air_jumps > 0, Action::Jump, "Air jump"),
            (falls && stats.wall_jump, Action::Jump, "Wall jump"),
            (falls && stats.glide, Action::Jump, "Hold to glide"),
            (stats.hold_chord, Action::Attack, "Hold for a chord"),
            (falls && stats.ground_pound, Action::Attack, "+ down: Pound"),
        ];
        let owned = moves.into_iter().filter(|&(has_it, ..)| has_it);
        owned.map(|(_, action, meaning)| (action, meaning))
    }
}

/// Draws health, coins, time, the level's title and the key hints.
pub(crate) fn draw(ui: &mut Ui, view: LevelView) {
    let plan = view.level.plan();
    let seconds = view.time.seconds() as f32;
    draw_health_and_items(ui, view);
    draw_pages_and_compass(ui, view);
    if seconds < TITLE_SECONDS {
        draw_title(ui, &plan.title, TITLE_SECONDS - seconds);
    }

    ui.set_pixel_size(PixelSize::Small);
    let time_at = vec2(ui.area().w - 46.0, 5.0);
    ui.text_styled(Stopwatch(view.time), time_at, OUTLINED);
    if plan.metrics.flight {
        draw_clip_table(ui, view.level);
    }
    if view.settings.key_hints {
        let mut at = vec2(5.0, ui.area().h - LINE_HEIGHT - 4.0);
        if seconds < ALL_KEYS_SECONDS {
            draw_main_key_hints(ui, view, &mut at);
        }
        draw_key_hint(ui, ui.theme.labels.label(Key::F1), "Keys", &mut at);
        if seconds < ALL_KEYS_SECONDS {
            at = vec2(5.0, at.y - HINT_ROW_HEIGHT);
        }
        for (action, meaning) in view.special_moves() {
            draw_key_hint(ui, view.key_label(ui.theme, action), meaning, &mut at);
        }
    }
}

fn draw_health_and_items(ui: &mut Ui, view: LevelView) {
    let tally = view.level.tally();
    let mut at = vec2(4.0, 4.0);
    draw_hearts(ui, tally.health, view.level.metrics().stats.hearts, &mut at);
    let coins = view.level.coins_held();
    if tally.total_coins > 0 || coins > 0 {
        draw_item_count(ui, "coin", coins, &mut at);
    }
    draw_keys(ui, view.level.keys_held(), at);
}

/// Draws one key of each colour, with a count if there are several.
fn draw_keys(ui: &mut Ui, keys: &[Color], mut at: Vec2) {
    for (place, &color) in keys.iter().enumerate() {
        if keys[..place].contains(&color) {
            continue;
        }
        let mut quad = ui.sprite_quad("key", "idle", 0.0, at + KEY_ANCHOR);
        quad.color = color;
        ui.frame.overlay.push(quad);
        at.x += 22.0;
        let count = keys.iter().filter(|&&other| other == color).count();
        if count > 1 {
            at.x += ui.text_styled(count, at, OUTLINED);
        }
    }
}

fn draw_pages_and_compass(ui: &mut Ui, view: LevelView) {
    let at = vec2(3.0, 18.0);
    let width = draw_pages(ui, view.pages, view.pages_found, at);
    if view.level.flags().get(COMPASS) > 0
        && let Some(way) = view.level.way_to_nearest_page(view.pages_found)
    {
        let arrow = ui.sprite_quad("icons", "arrow", 0.0, at + vec2(width + 3.0, 0.0));
        ui.frame.overlay.push(arrow.rotated(way.to_angle()));
    }
}

/// Draws the hero's hearts, and moves `at` past them.
fn draw_hearts(ui: &mut Ui, health: u8, hearts: u8, at: &mut Vec2) {
    if hearts > MAX_HEART_ICONS {
        ui.icon("heart", *at);
        at.x += 14.0;
        at.x += ui.text_styled(format_args!("{health}/{hearts}"), *at, OUTLINED);
        return;
    }
    for heart in 0..hearts {
        let icon = if heart < health {
            "heart"
        } else {
            "heart_empty"
        };
        ui.icon(icon, *at);
        at.x += 12.0;
    }
}

/// Draws an icon and a number, and moves `at` past them.
fn draw_item_count(ui: &mut Ui, icon: &str, count: u32, at: &mut Vec2) {
    ui.icon(icon, *at + vec2(6.0, 0.0));
    at.x += 20.0;
    let count_width = ui.text_styled(count, *at, OUTLINED);
    at.x += count_width;
}

/// The title slides out through the top of the window in its last quarter of a second.
fn draw_title(ui: &mut Ui, title: &str, seconds_left: f32) {
    let slid_in = (seconds_left * 4.0).min(1.0);
    let at = vec2(
        ui.area().center().x.floor(),
        (36.0 * slid_in).round() - 14.0,
    );
    ui.text_styled(title, at, OUTLINED.colored(colors::ACCENT).centered());
}

fn draw_main_key_hints(ui: &mut Ui, view: LevelView, at: &mut Vec2) {
    let theme = ui.theme;
    let plan = view.level.plan();
    if theme.device.is_gamepad() {
        draw_key_hint(ui, "Stick", "Move", at);
    } else {
        let directions = [Action::Up, Action::Left, Action::Down, Action::Right];
        let [up, left, down, right] = directions.map(|action| view.key_label(theme, action));
        draw_key_hint(ui, format_args!("{up} {left} {down} {right}"), "Move", at);
    }
    if plan.view == View::Side && !plan.metrics.flight {
        draw_key_hint(ui, view.key_label(theme, Action::Jump), "Jump", at);
    }
    draw_key_hint(ui, view.key_label(theme, Action::Attack), "Punch", at);
    draw_key_hint(ui, view.key_label(theme, Action::Talk), "Talk", at);
    // A game's own hero has none of our dances.
    if theme.game.hero.is_none() {
        draw_key_hint(ui, "0-9", view.number_keys_meaning(), at);
    }
    let pause_key = theme.device.pick(Key::ESCAPE, Key::PAD_START);
    draw_key_hint(ui, theme.labels.label(pause_key), "Pause", at);
}

/// Draws a key cap and what the key does, and moves `at` past them.
fn draw_key_hint(ui: &mut Ui, label: impl Display + Copy, meaning: &str, at: &mut Vec2) {
    let cap_width = ui.key_cap(label, *at);
    at.x += cap_width + 4.0;
    let meaning_width = ui.text_styled(meaning, *at, OUTLINED);
    at.x += meaning_width + 8.0;
}

/// Lists the hero's first clips with their keys and frame ranges, and marks the frame that is playing.
fn draw_clip_table(ui: &mut Ui, level: &Level) {
    let (playing_name, playing_frame) = level.hero_animation();
    let sheet = ui.theme.sheet("hero");
    let height = CLIPS_IN_TABLE as f32 * CLIP_ROW_HEIGHT + 6.0;
    let table = Rect::new(ui.area().w - 178.0, 22.0, 172.0, height);
    ui.fill_rounded(table, colors::INK.faded(0.75));

    for (digit, &name) in ANIMATIONS[..CLIPS_IN_TABLE].iter().enumerate() {
        let clip = sheet.clip(name);
        let is_playing = name == playing_name;
        let color = if is_playing {
            colors::ACCENT
        } else {
            colors::TEXT
        };
        let once = if clip.loops { "" } else { " once" };
        let range = format_args!("{}-{}{once}", clip.first, clip.last);
        let at = table.min() + vec2(4.0, 4.0 + digit as f32 * CLIP_ROW_HEIGHT);
        ui.key_cap(digit, at);
        ui.text(name, at + vec2(15.0, 0.0), color);
        ui.text(range, at + vec2(48.0, 0.0), color);

        for frame in 0..clip.frame_count().min(MAX_FRAME_DOTS) {
            let is_lit = is_playing && frame == playing_frame;
            let color = if is_lit { colors::ACCENT } else { colors::DUSK };
            let dot_at = at + vec2(110.0 + frame as f32 * 6.0, 3.0);
            ui.fill(Rect::at(dot_at, Vec2::splat(5.0)), color);
        }
    }
}

/// Draws the text of the debug overlay: the cost of a frame, where the hero is, and what was guessed.
pub(crate) fn draw_debug(ui: &mut Ui, level: &Level, frame_time: Micros) {
    ui.set_pixel_size(PixelSize::Small);
    let millis = frame_time.millis();
    let quads = ui.frame.world.len();
    let actors = level.actors().count();
    let cost = format_args!("frame {millis:.2} ms, {quads} quads, {actors} actors");
    draw_debug_line(ui, 0, cost, colors::GOOD);

    let hero = level.hero();
    let feet = hero.feet();
    let position = format_args!("hero {:.0}, {:.0}: {:?}", feet.x, feet.y, hero.stance);
    draw_debug_line(ui, 1, position, colors::GOOD);

    let guesses = level.plan().guesses.iter().take(MAX_DEBUG_GUESSES);
    for (index, guess) in guesses.enumerate() {
        draw_debug_line(ui, 2 + index, guess, colors::COOL);
    }
}

fn draw_debug_line(ui: &mut Ui, line: usize, text: impl Display + Copy, color: Color) {
    let at = vec2(6.0, 32.0 + line as f32 * LINE_HEIGHT);
    let max_width = ui.area().w - 12.0;
    let width = ui.text_width(text).min(max_width);
    let background = Rect::new(at.x - 2.0, at.y, width + 4.0, LINE_HEIGHT);
    ui.fill(background, colors::INK.faded(0.7));
    ui.text_fitted(text, at, max_width, color);
}
