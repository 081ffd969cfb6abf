//! The grey that lies over each world that is asleep.
//!
//! It is a still, grey copy of the map's first frame, with holes where the map is awake.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::bars::MapView;
use super::layout::MapLayout;
use crate::base::{Color, IVec2, Vec2};
use crate::content::model::picture::{Picture, unpremultiply};
use crate::content::model::sprites::SpriteSheet;
use crate::engine::render::Quad;
use crate::game::ui::toolkit::{Ui, colors};

/// How far the colour reaches around a stop that has been cleared.
const CLEARED_RADIUS: f32 = 19.0;
/// How wide the dithered edge of the grey is.
const EDGE_WIDTH: f32 = 7.0;
/// The order in which the pixels of a 2x2 block turn grey.
const DITHER: [[f32; 2]; 2] = [[-0.375, 0.125], [0.375, -0.125]];
const DARKEST_GREY: Color = Color::hex(0x16_1622);
const LIGHTEST_GREY: Color = Color::hex(0xb4_b8c6);

/// A ring of colour that spreads from a stop over its world.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Wave {
    pub stop: usize,
    /// In UI pixels.
    pub radius: f32,
}

/// One world's part of the map: all that is nearer to its middle than to another's.
struct MapRegion {
    middle: Vec2,
    is_asleep: bool,
    /// Where its cleared stops are.
    cleared: Vec<Vec2>,
    /// The centre and the radius of a wave that is waking it.
    wave: Option<(Vec2, f32)>,
}

/// The grey, kept between frames.
#[derive(Default)]
pub(super) struct SleepVeil {
    picture: Option<Arc<Picture>>,
    /// The number of cleared stops and the wave that the picture was made for.
    made_for: (usize, Option<Wave>),
}

impl SleepVeil {
    pub(super) fn draw(
        &mut self,
        ui: &mut Ui,
        view: MapView,
        layout: &MapLayout,
        wave: Option<Wave>,
    ) {
        if !view.story.worlds_sleep {
            return;
        }
        let Some(sheet) = layout.sheet() else {
            return;
        };
        let state = (view.progress.cleared.len(), wave);
        if self.made_for != state {
            self.made_for = state;
            self.picture = None;
        }
        let picture = self.picture.get_or_insert_with(|| {
            let regions = regions(view, layout, wave);
            Arc::new(paint(sheet, layout.area.size().as_ivec2(), &regions))
        });
        ui.frame
            .world
            .push(Quad::new(picture, picture.bounds(), layout.area));
    }
}

/// In pixels from the picture's top left.
fn regions(view: MapView, layout: &MapLayout, wave: Option<Wave>) -> Vec<MapRegion> {
    let stops = &view.story.stops;
    let mut worlds: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
    for (index, stop) in stops.iter().enumerate() {
        worlds.entry(&stop.world).or_default().push(index);
    }
    let place = |index: usize| layout.position(index) - layout.area.min();
    let mut regions = Vec::new();
    for (world, indices) in worlds {
        let own_wave = wave.filter(|wave| indices.contains(&wave.stop));
        let mut region = MapRegion {
            middle: Vec2::ZERO,
            is_asleep: own_wave.is_some() || view.story.is_asleep(world, view.progress),
            cleared: Vec::new(),
            wave: own_wave.map(|wave| (place(wave.stop), wave.radius)),
        };
        for &index in &indices {
            region.middle += place(index) / indices.len() as f32;
            if stops[index].is_cleared(view.progress) {
                region.cleared.push(place(index));
            }
        }
        regions.push(region);
    }
    regions
}

fn paint(sheet: &SpriteSheet, size: IVec2, regions: &[MapRegion]) -> Picture {
    let frame = sheet.frame(0);
    Picture::from_fn(size, |point| {
        let place = point.as_vec2();
        let dither = EDGE_WIDTH * DITHER[point.y as usize % 2][point.x as usize % 2];
        let distance_to = |region: &MapRegion| {
            let bias = if region.is_asleep { 2.0 * dither } else { 0.0 };
            region.middle.distance(place) - bias
        };
        let nearest = regions
            .iter()
            .min_by(|a, b| distance_to(a).total_cmp(&distance_to(b)));
        let Some(region) = nearest.filter(|region| region.is_asleep) else {
            return Color::CLEAR;
        };
        if let Some((center, radius)) = region.wave {
            let behind_front = radius - center.distance(place) - dither;
            if behind_front > 0.0 {
                return colors::ACCENT.faded((1.0 - behind_front / 14.0).max(0.0));
            }
        }
        let is_near = |stop: &Vec2| stop.distance(place) + dither < CLEARED_RADIUS;
        if region.cleared.iter().any(is_near) {
            return Color::CLEAR;
        }
        let source = frame.min() + point * frame.size() / size;
        grey(unpremultiply(sheet.picture.pixel(source.x, source.y)))
    })
}

fn grey(color: Color) -> Color {
    let brightness =
        0.3 * f32::from(color.r) + 0.59 * f32::from(color.g) + 0.11 * f32::from(color.b);
    DARKEST_GREY
        .mixed(LIGHTEST_GREY, brightness / 255.0)
        .with_alpha(color.a)
}
