//! The background of a game that has none of its own: hills under an evening sky.

use std::f32::consts::TAU;
use std::sync::Arc;

use super::colors;
use crate::base::{Color, IVec2, ivec2};
use crate::content::model::picture::Picture;
use crate::content::model::sprites::Art;

const HILLS_SIZE: IVec2 = ivec2(384, 216);

/// One range of hills.
struct Ridge {
    /// The mean height of its crest, in pixels from the top.
    crest: f32,
    /// How many hills it has. A whole number lets the picture repeat without a seam.
    hills: f32,
    color: Color,
}

/// From the nearest to the farthest.
const RIDGES: [Ridge; 3] = [
    Ridge {
        crest: 186.0,
        hills: 2.0,
        color: colors::NIGHT,
    },
    Ridge {
        crest: 164.0,
        hills: 3.0,
        color: colors::DUSK,
    },
    Ridge {
        crest: 144.0,
        hills: 4.0,
        color: colors::DIM,
    },
];

impl Ridge {
    /// Where its crest is at `x`: a long wave with a shorter one on top.
    fn crest_at(&self, x: i32) -> f32 {
        let angle = x as f32 / HILLS_SIZE.x as f32 * TAU;
        let long_wave = (angle * self.hills + self.crest).sin();
        let short_wave = (angle * (2.0 * self.hills + 1.0)).sin();
        self.crest + 8.0 * long_wave + 3.0 * short_wave
    }
}

/// The sky and the hills.
pub(super) fn layers(art: &Art) -> Vec<Arc<Picture>> {
    let hills = Picture::from_fn(HILLS_SIZE, |point| {
        let covers_point = |ridge: &&Ridge| point.y as f32 >= ridge.crest_at(point.x);
        match RIDGES.iter().find(covers_point) {
            Some(ridge) => ridge.color,
            None => Color::CLEAR,
        }
    });
    let sky = Arc::clone(&art.sheet("title_back").picture);
    vec![sky, Arc::new(hills)]
}
