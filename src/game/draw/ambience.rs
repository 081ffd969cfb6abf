//! Specks that drift through the air. They are a function of the time alone.

use std::f32::consts::TAU;

use crate::base::{Color, Random, Rect, Vec2, vec2};
use crate::engine::actor::DrawContext;
use crate::game::plan::{Ambience, LevelPlan};

/// The specks repeat in patches of this size.
const PATCH_SIZE: Vec2 = vec2(448.0, 288.0);
/// Zoomed out further than this many patches, they would be too small to see.
const MAX_PATCHES: u64 = 16;
/// The same seed on every frame gives the same specks.
const RANDOM_SEED: u64 = 3;
const SWAYS_PER_SECOND: f64 = 0.3;

/// How the specks of one [`Ambience`] look and move, on 16 px tiles.
struct SpeckStyle {
    color: Color,
    count_per_patch: usize,
    size: Vec2,
    velocity: Vec2,
    /// How far a speck swings to each side.
    sway: f32,
}

/// One speck at one time.
struct Speck {
    /// From the corner of its patch.
    position: Vec2,
    opacity: f32,
}

impl SpeckStyle {
    fn new(ambience: Ambience) -> Self {
        match ambience {
            Ambience::Pollen => Self {
                color: Color::hex(0xfff0cf),
                count_per_patch: 36,
                size: vec2(1.0, 1.0),
                velocity: vec2(-11.0, 4.0),
                sway: 7.0,
            },
            Ambience::Lanterns => Self {
                color: Color::hex(0xfde274),
                count_per_patch: 18,
                size: vec2(2.0, 2.0),
                velocity: vec2(2.0, -6.0),
                sway: 9.0,
            },
            Ambience::Drips => Self {
                color: Color::hex(0x8fcdf0),
                count_per_patch: 12,
                size: vec2(1.0, 3.0),
                velocity: vec2(0.0, 150.0),
                sway: 0.0,
            },
            Ambience::Sparks => Self {
                color: Color::hex(0xec9440),
                count_per_patch: 28,
                size: vec2(1.0, 2.0),
                velocity: vec2(9.0, -30.0),
                sway: 5.0,
            },
        }
    }

    fn next_speck(&self, random: &mut Random, seconds: f64) -> Speck {
        let x = random.rand_float();
        let y = random.rand_float();
        let pace = 0.6 + random.rand_float();
        let phase = random.rand_float();

        // Times are wrapped as f64, so that specks stay smooth after hours of play.
        let sways = (seconds * SWAYS_PER_SECOND * f64::from(pace)).fract() as f32;
        let wave = ((sways + phase) * TAU).sin();
        let drift = (self.velocity * pace).as_dvec2() * seconds;
        let drift = drift.rem_euclid(PATCH_SIZE.as_dvec2()).as_vec2();
        let position = vec2(x, y) * PATCH_SIZE + drift + Vec2::X * wave * self.sway;
        Speck {
            position: position.rem_euclid(PATCH_SIZE),
            opacity: 0.55 + 0.35 * wave,
        }
    }
}

pub(crate) fn draw(plan: &LevelPlan, context: &mut DrawContext<'_>) {
    let Some(ambience) = plan.ambience else {
        return;
    };
    let view = context.camera.view();
    let scale = plan.metrics.scale;
    let patch_size = PATCH_SIZE * scale;
    let patches = Rect::between(view.min() / patch_size, view.max() / patch_size).covering_pixels();
    if patches.area() > MAX_PATCHES {
        return;
    }
    let style = SpeckStyle::new(ambience);
    let size = (style.size * scale).ceil();
    let mut random = Random::new(RANDOM_SEED);
    for _ in 0..style.count_per_patch {
        let speck = style.next_speck(&mut random, context.time.seconds());
        let color = style.color.faded(speck.opacity);
        for patch in patches.points() {
            let area = Rect::at(patch.as_vec2() * patch_size + speck.position * scale, size);
            if area.overlaps(view) {
                let on_canvas = context.camera.rect_to_canvas(area);
                context.frame.world.fill(on_canvas, color);
            }
        }
    }
}
