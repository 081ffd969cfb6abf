//! The furniture that screens share: panels, dialogs, backdrops and key hints.

use std::fmt::Display;

use super::{Pace, Ui, colors};
use crate::base::{Color, IVec2, PixelRect, Rect, Vec2, ivec2, vec2};
use crate::content::model::input::Key;
use crate::content::model::sprites::SpriteSheet;
use crate::engine::render::Quad;
use crate::engine::render::text::{LINE_HEIGHT, TextStyle};

const PANEL_CORNER: i32 = 8;
/// The title's strips, back to front, with the pixels that each drifts in a second.
const BACKDROP: [(&str, f64); 3] = [
    ("title_back", 1.0),
    ("title_middle", 0.0),
    ("title_front", 0.0),
];

impl Ui<'_> {
    /// The height of the bar that [`Self::hints`] draws.
    pub const HINTS_HEIGHT: f32 = 16.0;

    /// Draws a framed panel over `area`.
    pub fn panel(&mut self, area: Rect) {
        let sheet = self.theme.art.sheet("panel");
        let corner = Vec2::splat(PANEL_CORNER as f32).min(area.size() / 2.0);
        let edges = [
            area.min(),
            area.min() + corner,
            area.max() - corner,
            area.max(),
        ];
        for part in PixelRect::new(0, 0, 3, 3).points() {
            let point = |part: IVec2| vec2(edges[part.x as usize].x, edges[part.y as usize].y);
            let source = PixelRect::at(part * PANEL_CORNER, IVec2::splat(PANEL_CORNER));
            self.picture(
                &sheet.picture,
                source,
                Rect::between(point(part), point(part + 1)),
                Color::WHITE,
            );
        }
    }

    /// Draws the brass plate behind a selected row. Text on it should be [`colors::INK`].
    pub fn highlight(&mut self, row: Rect) {
        self.plate(row, colors::BRONZE);
        self.plate(
            Rect {
                h: row.h - 1.0,
                ..row
            },
            colors::BRASS,
        );
        self.fill(
            Rect::new(row.x + 1.0, row.y, row.w - 2.0, 1.0),
            colors::ACCENT,
        );
    }

    /// Fills `area` but for its corner pixels.
    pub fn plate(&mut self, area: Rect, color: Color) {
        let side = Rect::new(area.x, area.y + 1.0, 1.0, area.h - 2.0);
        self.fill(side, color);
        self.fill(
            Rect {
                x: area.x + 1.0,
                w: area.w - 2.0,
                ..area
            },
            color,
        );
        self.fill(
            Rect {
                x: area.right() - 1.0,
                ..side
            },
            color,
        );
    }

    /// Draws a titled panel in the middle of the window. Returns its inside: `size`, or what fits.
    pub fn dialog(&mut self, title: impl Display, size: Vec2) -> Rect {
        let (margin, head) = (8.0, LINE_HEIGHT + 5.0);
        let frame = vec2(2.0 * margin, 2.0 * margin + head);
        let room = self.area().size() - vec2(4.0, Self::HINTS_HEIGHT + 4.0);
        let outer = self
            .centered((size + frame).min(room))
            .moved(vec2(0.0, -Self::HINTS_HEIGHT / 2.0));
        self.panel(outer);
        self.styled(
            title,
            vec2(outer.center().x, outer.y + margin),
            TextStyle::new(1.0, colors::ACCENT).centered().shadowed(),
        );
        Rect::at(
            outer.min() + vec2(margin, margin + head),
            outer.size() - frame,
        )
    }

    /// Darkens the world by `amount` (0 to 1), so that text in front of it reads.
    pub fn dim_world(&mut self, amount: f32) {
        let canvas = Rect::at(Vec2::ZERO, self.frame.canvas_size().as_vec2());
        self.frame.world.fill(canvas, colors::INK.faded(amount));
    }

    /// Makes the world a picture of the town, darkened by `shade` (0 to 1).
    pub fn backdrop(&mut self, shade: f32) {
        // Behind a list it stays still, and so costs nothing.
        let seconds = if shade == 0.0 {
            self.animate(Pace::Ambient)
        } else {
            0.0
        };
        for (name, speed) in BACKDROP {
            self.scenery(self.theme.art.sheet(name), (seconds * speed) as i32);
        }
        if shade > 0.0 {
            self.dim_world(shade);
        }
    }

    /// Covers the world's canvas with a picture that wraps sideways, scrolled left by `scroll` pixels.
    /// Returns where its unscrolled top left is on the canvas.
    pub fn scenery(&mut self, sheet: &SpriteSheet, scroll: i32) -> Vec2 {
        let size = sheet.picture.size().max(IVec2::ONE);
        self.frame.world_scale = (self.frame.size.y as f32 / size.y as f32).ceil().max(1.0);
        let canvas = self.frame.canvas_size();
        let corner = (canvas - size) / 2;
        let first = (corner.x - scroll).rem_euclid(size.x) - size.x;
        for x in (first..canvas.x).step_by(size.x as usize) {
            let area = PixelRect::at(ivec2(x, corner.y), size).to_rect();
            self.frame
                .world
                .push(Quad::new(&sheet.picture, sheet.picture.bounds(), area));
        }
        corner.as_vec2()
    }

    /// Makes the world a picture that UI pixels line up with. Past its edges, the window shows its dim mirror image.
    /// Returns where its top left is.
    pub fn fitted_scenery(&mut self, name: &str) -> Vec2 {
        let picture = &self.theme.art.sheet(name).picture;
        self.frame.world_scale = self.scale();
        let area = self.centered(picture.size().as_vec2());
        for side in PixelRect::new(-1, -1, 3, 3).points() {
            let quad = Quad::new(
                picture,
                picture.bounds(),
                area.moved(side.as_vec2() * area.size()),
            );
            let shade = if side == IVec2::ZERO {
                Color::WHITE
            } else {
                colors::DUSK
            };
            self.frame
                .world
                .push(quad.flipped(side.x != 0, side.y != 0).colored(shade));
        }
        area.min()
    }

    /// Draws a key's cap from its top left. Returns its width.
    pub fn key_cap(&mut self, label: impl Display + Copy, at: Vec2) -> f32 {
        let width = (self.theme.font.width(label) + 6.0).max(11.0);
        self.plate(Rect::at(at, vec2(width, LINE_HEIGHT)), colors::DIM);
        self.plate(Rect::at(at, vec2(width, LINE_HEIGHT - 1.0)), colors::TEXT);
        self.text_centered(label, vec2(at.x + width / 2.0, at.y), colors::INK);
        width
    }

    /// Shows along the bottom what keys do, each as (key, gamepad button, meaning). Clicking a hint, or pressing its
    /// button, counts as pressing its key, so call this before the widgets that should answer.
    pub fn hints(&mut self, hints: &[(Key, Key, &str)]) {
        let window = self.area();
        let bar = Rect {
            y: window.h - Self::HINTS_HEIGHT,
            h: Self::HINTS_HEIGHT,
            ..window
        };
        self.fill(bar, colors::INK);
        let mut at = vec2(6.0, bar.y + 2.0);
        for &(key, button, meaning) in hints {
            let label = self
                .theme
                .labels
                .label(if self.theme.gamepad { button } else { key });
            let cap = self.key_cap(label.trim_start_matches("Pad "), at) + 4.0;
            let width = cap + self.text(meaning, at + vec2(cap, 0.0), colors::TEXT) + 10.0;
            if self
                .clicked(Rect {
                    x: at.x,
                    w: width,
                    ..bar
                })
                .is_some()
                || self.pressed(button)
            {
                self.press(key);
            }
            at.x += width;
        }
    }

    /// Shows that something is being loaded.
    pub fn busy(&mut self, doing: impl Display) {
        let (seconds, middle) = (self.animate(Pace::Smooth), self.area().center().floor());
        self.sprite("hero", "walk", seconds, middle, Color::WHITE);
        self.styled(
            doing,
            middle + vec2(0.0, 6.0),
            TextStyle::new(1.0, colors::TEXT).centered().outlined(),
        );
    }

    /// Shows a message in a dialog. Returns whether the player has dismissed it.
    pub fn message(&mut self, title: &str, message: impl Display + Copy) -> bool {
        self.hints(&[(Key::RETURN, Key::PAD_A, "OK")]);
        let width = (self.area().w - 48.0).min(400.0);
        let inside = self.dialog(title, vec2(width, self.wrapped_size(message, width).y));
        self.text_wrapped(message, inside.min(), inside.w, colors::TEXT);
        self.back() || self.pressed(Key::RETURN) || self.clicked(self.area()).is_some()
    }
}
