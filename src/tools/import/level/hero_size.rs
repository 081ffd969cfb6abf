//! Fits the hero's size and pace to a map.

use crate::base::Vec2;
use crate::content::model::map::Orientation;
use crate::game::plan::{Guess, GuessKind};
use crate::game::{HeroMetrics, View};
use crate::tools::import::geometry::LevelGeometry;
use crate::tools::import::input::PlanInput;

/// The side of a tile, in pixels, that a scale of 1 suits.
pub(crate) const UNIT_TILE: f32 = 16.0;
/// The side of another game's picture of its hero, in pixels, that gives a scale of 1.
const UNIT_PICTURE: f32 = 20.0;
const MIN_SCALE: f32 = 0.25;
const MAX_SCALE: f32 = 64.0;
/// How many of the hero's tiles fit into the shorter side of a map whose own grid is too fine to mean anything.
const TILES_ACROSS: f32 = 25.0;
const MIN_MEANINGFUL_TILE: i32 = 4;

/// A guess at the hero's size.
#[derive(Clone, Copy, Debug)]
pub(crate) struct HeroScale {
    pub value: f32,
    pub evidence: &'static str,
}

/// The hero's metrics, and what was guessed about them. The size comes from the `scale` setting, else from a guess,
/// else from the tile size.
pub(crate) fn size_hero(
    input: PlanInput<'_>,
    geometry: &LevelGeometry,
    view: View,
    fitted: Option<HeroScale>,
) -> (HeroMetrics, Option<Guess>) {
    let grid = input.area.grid;
    let tile = grid.tile_size.as_vec2();
    let is_diamond = matches!(
        grid.orientation,
        Orientation::Isometric | Orientation::Staggered
    );
    let scaled = |scale: f32| HeroMetrics::new(view, Vec2::splat(UNIT_TILE * scale));

    let mut guess = None;
    let mut metrics = if let Some(scale) = input.settings.scale {
        scaled(scale)
    } else if let Some(scale) = fitted.or_else(|| scale_without_tiles(input, geometry)) {
        let metrics = scaled(scale.value);
        guess = Some(Guess {
            kind: GuessKind::Scale,
            claim: format!("the hero's scale is {}", metrics.scale),
            evidence: scale.evidence.into(),
            change: format!("scale = {}", (tile.y / UNIT_TILE).max(MIN_SCALE)),
        });
        metrics
    } else if is_diamond {
        HeroMetrics::isometric(view, tile)
    } else {
        HeroMetrics::new(view, tile)
    };
    if input.settings.flight && view == View::Top {
        metrics = metrics.flying();
    }
    let hero = &input.settings.hero;
    if let Some(size) = hero.hit_box {
        metrics = metrics.with_hit_box(size);
    }
    metrics.stats = hero.stats();
    (metrics, guess)
}

/// A map with no tile layers does not use its grid, so its own hero or its size is the better guide.
fn scale_without_tiles(input: PlanInput<'_>, geometry: &LevelGeometry) -> Option<HeroScale> {
    if !input.area.tile_layers.is_empty() {
        return None;
    }
    if let Some(value) = scale_from_picture(input, geometry) {
        let evidence = "by the picture at the start";
        return Some(HeroScale { value, evidence });
    }
    let side = input.area.bounds.size().min_element() as f32;
    let is_too_fine = input.area.grid.tile_size.min_element() < MIN_MEANINGFUL_TILE;
    (input.is_foreign && is_too_fine).then_some(HeroScale {
        value: (side / TILES_ACROSS / UNIT_TILE).ceil(),
        evidence: "by the size of the map",
    })
}

fn scale_from_picture(input: PlanInput<'_>, geometry: &LevelGeometry) -> Option<f32> {
    let marker = geometry.markers.iter().find(|marker| marker.is_start())?;
    let object = marker.object(input.scan)?;
    let scale = (marker.area.size().min_element() / UNIT_PICTURE).floor();
    let scale = scale.min(MAX_SCALE);
    let dwarfs_the_grid = scale * UNIT_TILE > 2.0 * input.area.grid.tile_size.y as f32;
    (!object.gid.is_empty() && dwarfs_the_grid).then_some(scale)
}
