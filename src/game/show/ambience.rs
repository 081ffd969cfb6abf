//! Specks that drift through the air. They are a function of the time alone.

use std::f32::consts::TAU;

use crate::base::{Color, Random, Rect, Vec2, vec2};
use crate::engine::actor::DrawContext;
use crate::game::plan::{Ambience, LevelPlan};

/// The specks repeat in patches of this size.
const PATCH: Vec2 = vec2(448.0, 288.0);
/// Zoomed out further than this many patches, they would be too small to see.
const MAX_PATCHES: u64 = 16;

struct Weather {
    kind: Ambience,
    color: Color,
    count: usize,
    size: Vec2,
    velocity: Vec2,
    sway: f32,
}

const fn weather(
    kind: Ambience,
    rgb: u32,
    count: usize,
    size: Vec2,
    velocity: Vec2,
    sway: f32,
) -> Weather {
    Weather {
        kind,
        color: Color::hex(rgb),
        count,
        size,
        velocity,
        sway,
    }
}

const WEATHERS: [Weather; 4] = [
    weather(
        Ambience::Pollen,
        0xfff0cf,
        36,
        vec2(1.0, 1.0),
        vec2(-11.0, 4.0),
        7.0,
    ),
    weather(
        Ambience::Lanterns,
        0xfde274,
        18,
        vec2(2.0, 2.0),
        vec2(2.0, -6.0),
        9.0,
    ),
    weather(
        Ambience::Drips,
        0x8fcdf0,
        12,
        vec2(1.0, 3.0),
        vec2(0.0, 150.0),
        0.0,
    ),
    weather(
        Ambience::Sparks,
        0xec9440,
        28,
        vec2(1.0, 2.0),
        vec2(9.0, -30.0),
        5.0,
    ),
];

pub fn draw(plan: &LevelPlan, scene: &mut DrawContext<'_>) {
    let Some(weather) = WEATHERS
        .iter()
        .find(|weather| plan.ambience == Some(weather.kind))
    else {
        return;
    };
    let (view, scale, seconds) = (
        scene.camera.view(),
        plan.metrics.scale,
        scene.time.seconds(),
    );
    let patch = PATCH * scale;
    let patches = Rect::between(view.min() / patch, view.max() / patch).covering_pixels();
    let mut random = Random::new(3);
    for _ in 0..if patches.area() <= MAX_PATCHES {
        weather.count
    } else {
        0
    } {
        let [x, y, pace, phase] = [(); 4].map(|()| random.rand_float());
        let wave = (((seconds * 0.3 * f64::from(0.6 + pace)).fract() as f32 + phase) * TAU).sin();
        let drifted = ((weather.velocity * (0.6 + pace)).as_dvec2() * seconds)
            .rem_euclid(PATCH.as_dvec2())
            .as_vec2();
        let place = (vec2(x, y) * PATCH + drifted + Vec2::X * wave * weather.sway)
            .rem_euclid(PATCH)
            * scale;
        for corner in patches.points() {
            let area = Rect::at(
                corner.as_vec2() * patch + place,
                (weather.size * scale).ceil(),
            );
            if area.overlaps(view) {
                scene.frame.world.fill(
                    scene.camera.rect_to_canvas(area),
                    weather.color.faded(0.55 + 0.35 * wave),
                );
            }
        }
    }
}
