//! The bubble in which signs, doors and characters speak.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use super::DrawOptions;
use super::style::{NIGHT, REFERENCE_VIEW};
use super::text_with_keys::TextWithKeys;
use crate::base::{Color, Rect, TICK_SECONDS, Vec2, vec2};
use crate::engine::render::text::{Font, LINE_HEIGHT, TextBlock, TextStyle};
use crate::engine::render::{Camera, DrawList};

const PAPER: Color = Color::hex(0xfff0cf);
const INK: Color = NIGHT;
const TAG_COLOR: Color = Color::hex(0x6e2444);
/// From the key's tag to the bubble's bottom right corner.
const KEY_TAG_INSET: Vec2 = vec2(7.0, 3.0);
/// Lengths are in the bubble's own pixels, which are whole numbers of the window's.
const MAX_TEXT_WIDTH: f32 = 190.0;
const MIN_TEXT_WIDTH: f32 = 16.0;
const PADDING: Vec2 = vec2(5.0, 3.0);
/// Keeps the bubble off the window's edges and the HUD.
const MARGIN: Vec2 = vec2(4.0, 20.0);
const FADE_TICKS: f32 = 6.0;
/// A bubble within this distance of the hero is see-through.
const HERO_CLEARANCE: f32 = 6.0;
const SEE_THROUGH_OPACITY: f32 = 0.3;
const TAIL_ROWS: i32 = 3;
/// From the speaker's head to a bubble that hangs below its feet.
const BELOW_SPEAKER: f32 = 56.0;
/// A longer text is shown in pages, which turn by themselves.
const MAX_LINES: usize = 7;
/// An easy pace for a line of about seven words.
const SECONDS_PER_LINE: f32 = 2.2;

/// Where the hero is while it reads a bubble.
#[derive(Clone, Copy)]
pub(crate) struct Listener {
    pub center: Vec2,
    /// Whether it is seen from above, behind the speaker, where the bubble usually goes.
    pub is_north: bool,
}

/// What a sign, a door or a character is saying.
#[derive(Clone)]
pub(crate) struct SpeechBubble {
    text: Arc<str>,
    /// In dialogue, the name of who speaks, which may be empty.
    speaker: Option<Arc<str>>,
    /// The map point that the bubble points down at.
    pub at: Vec2,
    /// For how many ticks it has shown.
    pub age: u32,
    /// The last tick on which its speaker asked for it.
    pub last_said: u64,
}

impl SpeechBubble {
    pub(crate) fn new(text: &Arc<str>, speaker: Option<&Arc<str>>, at: Vec2) -> Self {
        Self {
            text: Arc::clone(text),
            speaker: speaker.cloned(),
            at,
            age: 0,
            last_said: 0,
        }
    }

    pub(crate) fn is_dialogue(&self) -> bool {
        self.speaker.is_some()
    }

    pub(crate) fn says(&self, text: &Arc<str>) -> bool {
        Arc::ptr_eq(&self.text, text)
    }

    pub(crate) fn draw(
        &self,
        font: &Font,
        options: &DrawOptions<'_>,
        camera: &Camera,
        hero: Listener,
        overlay: &mut DrawList,
    ) {
        let window = camera.window.as_vec2();
        let window_zoom = (window / REFERENCE_VIEW).min_element();
        let pixel = (window_zoom * 0.75).floor().max(1.0);
        let line_height = LINE_HEIGHT * pixel;
        let room = window.x - (MARGIN.x + PADDING.x) * 2.0 * pixel;
        let max_width = room.min(MAX_TEXT_WIDTH * pixel).max(MIN_TEXT_WIDTH * pixel);
        let words = TextWithKeys {
            text: &self.text,
            options,
        };
        let mut text = TextBlock::new(font, words, max_width, TextStyle::new(pixel, INK));
        let (width, line_count) = text.measure();

        // Half of the window is left for the hero.
        let max_lines = ((window.y / 2.0 - MARGIN.y * pixel) / line_height) as usize;
        let seconds = self.age as f32 * TICK_SECONDS;
        let page = BubblePage::at(seconds, line_count, max_lines.clamp(2, MAX_LINES));
        let inner_size = if page.count == 1 {
            vec2(width, line_count as f32 * line_height)
        } else {
            vec2(max_width, (page.lines.len() + 1) as f32 * line_height)
        };
        let tip = camera.to_window(self.at);
        let size = inner_size + PADDING * 2.0 * pixel;
        let hero_in_window = camera.to_window(hero.center);
        let hides_hero = |bubble: Rect| {
            bubble
                .grown(HERO_CLEARANCE * pixel)
                .contains(hero_in_window)
        };
        let bubble = place_bubble(size, tip, hero.is_north, window, pixel);
        let max_opacity = if hides_hero(bubble) {
            SEE_THROUGH_OPACITY
        } else {
            1.0
        };
        let opacity = (self.age as f32 / FADE_TICKS).min(max_opacity);

        draw_bubble(bubble, tip, pixel, opacity, overlay);
        let inside = Rect::at(bubble.min() + PADDING * pixel, inner_size);
        text.set_color(INK.faded(opacity));
        text.draw(overlay, page.lines.clone(), inside.min());
        if let Some(speaker) = &self.speaker {
            let tag = BubbleTag {
                font,
                style: TextStyle::new(pixel, PAPER.faded(opacity)),
                background: TAG_COLOR.faded(opacity),
            };
            let top_left = bubble.min() + vec2(PADDING.x, 1.0 - LINE_HEIGHT) * pixel;
            tag.draw(&**speaker, top_left, overlay);
            let talk_key = TextWithKeys {
                text: "{talk}",
                options,
            };
            tag.draw(talk_key, bubble.max() - KEY_TAG_INSET * pixel, overlay);
        }
        if page.count > 1 {
            let footer = Rect {
                y: inside.bottom() - line_height,
                h: line_height,
                ..inside
            };
            let faint = TextStyle::new(pixel, INK.faded(opacity * 0.6));
            page.draw_footer(font, footer, faint, overlay);
        }
    }
}

/// A small label on the rim of a bubble: the speaker's name, or the key that turns the page.
struct BubbleTag<'a> {
    font: &'a Font,
    style: TextStyle,
    background: Color,
}

impl BubbleTag<'_> {
    fn draw(&self, text: impl fmt::Display + Copy, top_left: Vec2, overlay: &mut DrawList) {
        let pixel = self.style.scale;
        let block = TextBlock::new(self.font, text, MAX_TEXT_WIDTH * pixel, self.style);
        let (width, _) = block.measure();
        if width == 0.0 {
            return;
        }
        let area = Rect::at(top_left, vec2(width + 6.0 * pixel, LINE_HEIGHT * pixel));
        fill_without_corners(area, pixel, self.background, overlay);
        block.draw(overlay, 0..1, top_left + vec2(3.0 * pixel, 0.0));
    }
}

/// The part of a text that is being shown.
struct BubblePage {
    lines: Range<usize>,
    /// From 0.
    index: usize,
    count: usize,
    /// How much of its time has passed, from 0 to 1.
    progress: f32,
}

impl BubblePage {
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
        let top_right = vec2(area.right(), area.y + pixel);
        let number_width = font.draw(overlay, number, top_right, style.right());
        let bar_width = area.w - number_width - 5.0 * pixel;
        let bar = Rect::new(area.x, area.y + 6.0 * pixel, bar_width, pixel);
        let filled_width = (bar_width * self.progress / pixel).floor() * pixel;
        let filled = Rect::new(bar.x, bar.y, filled_width, bar.h);
        overlay.fill(bar, style.color.faded(0.3));
        overlay.fill(filled, style.color);
    }
}

/// Above `tip` or, where the hero or the window's top edge is in the way, below the speaker.
fn place_bubble(size: Vec2, tip: Vec2, is_hero_north: bool, window: Vec2, pixel: f32) -> Rect {
    let margin = MARGIN * pixel;
    let mut corner = tip - vec2(size.x / 2.0, size.y + 4.0 * pixel);
    if is_hero_north || margin.y + size.y > tip.y + 8.0 * pixel {
        corner.y = tip.y + BELOW_SPEAKER * pixel;
    }
    let inside_window = corner.min(window - size - margin).max(margin);
    Rect::at(inside_window.round(), size)
}

/// Draws the paper, its outline and the tail that points at `tip`.
fn draw_bubble(bubble: Rect, tip: Vec2, pixel: f32, opacity: f32, overlay: &mut DrawList) {
    let inset = 6.0 * pixel;
    let tail_x = tip
        .x
        .min(bubble.right() - inset)
        .max(bubble.x + inset)
        .round();
    let points_up = bubble.y > tip.y;
    // The outline is the same shape in ink, one pixel larger and drawn first.
    for (growth, color) in [(pixel, INK), (0.0, PAPER)] {
        let color = color.faded(opacity);
        fill_without_corners(bubble.grown(growth), pixel, color, overlay);
        for row in 0..TAIL_ROWS {
            let half_width = (TAIL_ROWS - row) as f32 * pixel;
            let distance = row as f32 * pixel;
            let y = if points_up {
                bubble.y - pixel - distance
            } else {
                bubble.bottom() + distance
            };
            let strip = Rect::new(tail_x - half_width, y, half_width * 2.0, pixel);
            overlay.fill(strip.grown(growth), color);
        }
    }
}

fn fill_without_corners(area: Rect, pixel: f32, color: Color, overlay: &mut DrawList) {
    let middle = Rect::new(area.x + pixel, area.y, area.w - 2.0 * pixel, area.h);
    overlay.fill(middle, color);
    for x in [area.x, area.right() - pixel] {
        let side = Rect::new(x, area.y + pixel, pixel, area.h - 2.0 * pixel);
        overlay.fill(side, color);
    }
}
