//! The bubble in which signs and doors speak.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use super::follow::HOME_VIEW;
use crate::base::{Color, Rect, TICK_SECONDS, Vec2, vec2};
use crate::content::model::input::KeyLabels;
use crate::engine::render::text::{Font, LINE_HEIGHT, TextBlock, TextStyle};
use crate::engine::render::{Camera, DrawList};
use crate::game::{Action, Bindings};

const PAPER: Color = Color::hex(0xfff0cf);
const INK: Color = super::NIGHT;
const WIDEST: f32 = 190.0;
const PADDING: Vec2 = vec2(5.0, 3.0);
/// Keeps the bubble off the window's edges and the HUD.
const MARGIN: Vec2 = vec2(4.0, 20.0);
const FADE_TICKS: f32 = 6.0;
/// From the speaker's head to a bubble that hangs below its feet.
const DROP: f32 = 56.0;
/// A longer text is shown in pages, which turn by themselves.
const MAX_LINES: usize = 7;
/// An easy pace for a line of about seven words.
const SECONDS_PER_LINE: f32 = 2.2;

const PLACEHOLDERS: [(&str, &[Action]); 7] = [
    (
        "{move}",
        &[Action::Up, Action::Left, Action::Down, Action::Right],
    ),
    ("{left}", &[Action::Left]),
    ("{right}", &[Action::Right]),
    ("{up}", &[Action::Up]),
    ("{down}", &[Action::Down]),
    ("{jump}", &[Action::Jump]),
    ("{attack}", &[Action::Attack]),
];

#[derive(Clone, Copy)]
pub struct KeyNames<'a> {
    pub bindings: &'a Bindings,
    pub labels: Option<&'a KeyLabels>,
}

/// Text with the player's keys filled in as it is written, so that it needs no memory.
#[derive(Clone, Copy)]
struct WithKeys<'a>(&'a str, KeyNames<'a>);

impl fmt::Display for WithKeys<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(mut rest, KeyNames { bindings, labels }) = *self;
        while let Some(brace) = rest.find('{') {
            let known = PLACEHOLDERS
                .iter()
                .find(|(word, _)| rest[brace..].starts_with(word));
            let (word, actions) = known.copied().unwrap_or(("{", &[]));
            f.write_str(&rest[..brace + usize::from(known.is_none())])?;
            for (place, key) in actions
                .iter()
                .filter_map(|action| bindings.keys(*action).first())
                .enumerate()
            {
                f.write_str(if place == 0 { "" } else { "\u{a0}" })?;
                match labels {
                    Some(labels) => f.write_str(labels.label(*key))?,
                    None => key.fmt(f)?,
                }
            }
            rest = &rest[brace + word.len()..];
        }
        f.write_str(rest)
    }
}

#[derive(Clone)]
pub struct Speech {
    pub text: Arc<str>,
    /// The map point that the bubble points down at.
    pub at: Vec2,
    pub age: u32,
    pub last_said: u64,
}

impl Speech {
    pub fn draw(
        &self,
        font: &Font,
        keys: KeyNames<'_>,
        camera: &Camera,
        hero: Vec2,
        overlay: &mut DrawList,
    ) {
        let window = camera.window.as_vec2();
        let pixel = ((window / HOME_VIEW).min_element() * 0.75).floor().max(1.0);
        let line_height = LINE_HEIGHT * pixel;
        let widest = (WIDEST * pixel)
            .min(window.x - (MARGIN.x + PADDING.x) * 2.0 * pixel)
            .max(pixel * 16.0);
        let mut text = TextBlock::new(
            font,
            WithKeys(&self.text, keys),
            widest,
            TextStyle::new(pixel, INK),
        );
        let (width, line_count) = text.measure();

        // Half of the window is left for the hero.
        let max_lines = ((window.y / 2.0 - MARGIN.y * pixel) / line_height) as usize;
        let page = Page::at(
            self.age as f32 * TICK_SECONDS,
            line_count,
            max_lines.clamp(2, MAX_LINES),
        );
        let inner_size = if page.count == 1 {
            vec2(width, line_count as f32 * line_height)
        } else {
            vec2(widest, (page.lines.len() + 1) as f32 * line_height)
        };
        let tip = camera.to_window(self.at);
        let bubble = place_bubble(inner_size + PADDING * 2.0 * pixel, tip, window, pixel);
        let hides_hero = bubble.grown(6.0 * pixel).contains(camera.to_window(hero));
        let opacity = (self.age as f32 / FADE_TICKS).min(if hides_hero { 0.3 } else { 1.0 });

        draw_bubble(bubble, tip, pixel, opacity, overlay);
        let inside = Rect::at(bubble.min() + PADDING * pixel, inner_size);
        text.set_color(INK.faded(opacity));
        text.draw(overlay, page.lines.clone(), inside.min());
        if page.count > 1 {
            let footer = Rect {
                y: inside.bottom() - line_height,
                h: line_height,
                ..inside
            };
            page.draw_footer(
                font,
                footer,
                TextStyle::new(pixel, INK.faded(opacity * 0.6)),
                overlay,
            );
        }
    }
}

/// The part of a text that is being shown.
struct Page {
    lines: Range<usize>,
    /// From 0.
    index: usize,
    count: usize,
    /// How much of its time has passed, from 0 to 1.
    progress: f32,
}

impl Page {
    /// The page to show `seconds` into the reading. After the last comes the first again.
    fn at(seconds: f32, line_count: usize, max_lines: usize) -> Self {
        if line_count <= max_lines {
            return Self {
                lines: 0..line_count,
                index: 0,
                count: 1,
                progress: 0.0,
            };
        }
        // One line goes to the footer.
        let lines_per_page = max_lines - 1;
        let count = line_count.div_ceil(lines_per_page);
        let turned = seconds / (lines_per_page as f32 * SECONDS_PER_LINE);
        let index = turned as usize % count;
        Self {
            lines: index * lines_per_page..(index + 1) * lines_per_page,
            index,
            count,
            progress: turned.fract(),
        }
    }

    /// Draws the page's number, and a bar that fills until the page turns.
    fn draw_footer(&self, font: &Font, area: Rect, style: TextStyle, overlay: &mut DrawList) {
        let pixel = style.scale;
        let number = format_args!("{}/{}", self.index + 1, self.count);
        let number_width = font.draw(
            overlay,
            number,
            vec2(area.right(), area.y + pixel),
            style.right(),
        );
        let bar = Rect::new(
            area.x,
            area.y + 6.0 * pixel,
            area.w - number_width - 5.0 * pixel,
            pixel,
        );
        overlay.fill(bar, style.color.faded(0.3));
        overlay.fill(
            Rect {
                w: (bar.w * self.progress / pixel).floor() * pixel,
                ..bar
            },
            style.color,
        );
    }
}

/// Above `tip` or, where the window's top edge would push it down over the hero, below the speaker.
fn place_bubble(size: Vec2, tip: Vec2, window: Vec2, pixel: f32) -> Rect {
    let margin = MARGIN * pixel;
    let mut corner = tip - vec2(size.x / 2.0, size.y + 4.0 * pixel);
    if margin.y + size.y > tip.y + 8.0 * pixel {
        corner.y = tip.y + DROP * pixel;
    }
    Rect::at(corner.min(window - size - margin).max(margin).round(), size)
}

/// Draws the paper, its outline and the tail that points at `tip`.
fn draw_bubble(bubble: Rect, tip: Vec2, pixel: f32, opacity: f32, overlay: &mut DrawList) {
    let tail_x = tip
        .x
        .min(bubble.right() - 6.0 * pixel)
        .max(bubble.x + 6.0 * pixel)
        .round();
    let (tail_y, tail_step) = if bubble.y > tip.y {
        (bubble.y - pixel, -pixel)
    } else {
        (bubble.bottom(), pixel)
    };
    for (grown, color) in [(pixel, INK.faded(opacity)), (0.0, PAPER.faded(opacity))] {
        let area = bubble.grown(grown);
        overlay.fill(
            Rect {
                x: area.x + pixel,
                w: area.w - 2.0 * pixel,
                ..area
            },
            color,
        );
        for x in [area.x, area.right() - pixel] {
            overlay.fill(
                Rect::new(x, area.y + pixel, pixel, area.h - 2.0 * pixel),
                color,
            );
        }
        for row in 0..3 {
            let half = (3 - row) as f32 * pixel;
            let strip = Rect::new(
                tail_x - half,
                tail_y + row as f32 * tail_step,
                half * 2.0,
                pixel,
            );
            overlay.fill(strip.grown(grown), color);
        }
    }
}
