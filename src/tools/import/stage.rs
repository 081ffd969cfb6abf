//! Joins the steps: chooses the view, builds the terrain and finds the start, trying bolder guesses until one works.

use super::cast::{Boldness, Cast};
use super::ground::Ground;
use super::home::Home;
use super::look::Looks;
use super::places::Places;
use super::role::Role;
use super::settings::Settings;
use super::start::{self, Start};
use super::survey::Survey;
use super::{fallback, viewpoint};
use crate::base::{Diagnostic, PixelRect, Rect, Vec2, vec2};
use crate::content::model::map::{Map, Orientation};
use crate::engine::physics::{Outline, Surface};
use crate::game::plan::{Guess, GuessKind, Overrides, SpawnSource, free_near};
use crate::game::{HeroMetrics, View};

/// A way to play a map that has somewhere to start.
pub struct Stage {
    pub view: View,
    pub boldness: Boldness,
    pub metrics: HeroMetrics,
    pub bounds: PixelRect,
    pub ground: Ground,
    pub start: Start,
    /// What was guessed about the view and the hero's size.
    pub guesses: Vec<Guess>,
}

struct Setter<'a> {
    home: &'a Home<'a>,
    settings: &'a Settings<'a>,
    overrides: &'a Overrides,
    bounds: PixelRect,
}

impl Stage {
    pub fn set<'a>(
        survey: &mut Survey<'a>,
        settings: &'a Settings<'a>,
        overrides: &Overrides,
    ) -> Self {
        let (home, mut looks) = (Home::of(survey), Looks::new(survey.map));
        let setter = Setter {
            home: &home,
            settings,
            overrides,
            bounds: bounds(survey.map, &home),
        };
        fallback::narrow_solid_layers(survey, &home);
        fallback::drain_covered_layers(survey, &home);
        let stated = overrides
            .view
            .or(settings.view)
            .or(settings.flight.then_some(View::Top));
        let mut guess = None;
        if stated.is_none() && home.grid.orientation != Orientation::Orthogonal {
            guess = Some(viewpoint::told(View::Top, "since the grid is slanted"));
        } else if stated != Some(View::Top) {
            fallback::keep_uncovered_ledges(survey, &home);
            fallback::find_ground(survey, &home, View::Side, &mut looks);
            let guessed = stated
                .is_none()
                .then(|| viewpoint::guess(survey, &home, &mut looks));
            let view = guessed.as_ref().map_or(View::Side, |(view, _)| *view);
            guess = guessed.map(|(_, guess)| guess);
            if view == View::Side {
                match setter.first_of(survey, view, [Boldness::Usual, Boldness::Everything]) {
                    Some(stage) => return stage.after(guess),
                    None if stated.is_some() => return setter.forced(survey, view),
                    None => {
                        guess = Some(viewpoint::told(
                            View::Top,
                            "since from the side there is nothing to stand on",
                        ))
                    }
                }
            }
        }
        if !settings.flight {
            fallback::find_ground(survey, &home, View::Top, &mut looks);
        }
        let stage = setter.first_of(survey, View::Top, [Boldness::Usual, Boldness::Nothing]);
        stage
            .unwrap_or_else(|| setter.forced(survey, View::Top))
            .after(guess)
    }

    fn after(mut self, guess: Option<Guess>) -> Self {
        self.guesses.splice(0..0, guess);
        self
    }
}

impl Setter<'_> {
    fn first_of(&self, survey: &Survey<'_>, view: View, attempts: [Boldness; 2]) -> Option<Stage> {
        attempts.into_iter().find_map(|boldness| {
            let stage = self.without_start(survey, view, boldness);
            Some(Stage {
                start: self.find_start(survey, &stage)?,
                ..stage
            })
        })
    }

    /// The map has no safe place in the view that was asked for, yet it has to be played.
    fn forced(&self, survey: &Survey<'_>, view: View) -> Stage {
        let mut stage = self.without_start(survey, view, Boldness::Usual);
        if view == View::Side {
            let floor = PixelRect {
                y: self.bounds.bottom(),
                h: self.home.grid.tile_size.y,
                ..self.bounds
            };
            stage.ground.builder.rect(floor, Surface::SOLID);
            stage.guesses.push(super::guess::guess(
                GuessKind::Role,
                "the map's bottom edge is a floor",
                "since there is nothing else to stand on",
                "solid = [\"LAYER\"]",
            ));
        }
        stage.start = self.find_start(survey, &stage).unwrap_or_else(|| {
            let middle = self.bounds.to_rect().center();
            let feet = free_near(stage.ground.terrain(), &stage.metrics, middle).unwrap_or(middle);
            Start {
                feet,
                diagnostics: vec![Diagnostic::error("the level has no safe place to start in")],
                ..Start::default()
            }
        });
        stage
    }

    fn find_start(
        &self,
        survey: &Survey<'_>,
        Stage {
            ground, metrics, ..
        }: &Stage,
    ) -> Option<Start> {
        let places = Places {
            survey,
            home: self.home,
            terrain: ground.terrain(),
            metrics,
            markers: &ground.markers,
        };
        start::find(&places, self.settings, self.overrides.start.as_ref())
    }

    fn without_start(&self, survey: &Survey<'_>, view: View, boldness: Boldness) -> Stage {
        let cast = &Cast::new(survey, view, boldness);
        let (mut ground, grid, mut guesses) = (Ground::of(cast), self.home.grid, Vec::new());
        let tile = grid.tile_size.as_vec2();
        let scale = self.settings.scale.or_else(|| {
            let scale = scale_of_pictured_hero(cast, &ground, self.home)?;
            guesses.push(super::guess::guess(
                GuessKind::Scale,
                format!("the hero's scale is {scale}"),
                "by the picture at the start",
                format!("scale = {}", tile.y / 16.0),
            ));
            Some(scale)
        });
        let metrics = match (scale, grid.orientation) {
            (Some(scale), _) => HeroMetrics::new(view, Vec2::splat(16.0 * scale)),
            (None, Orientation::Isometric | Orientation::Staggered) => {
                HeroMetrics::isometric(view, tile)
            }
            (None, _) => HeroMetrics::new(view, tile),
        };
        ground.builder.fence(view.fence(self.bounds));
        if view == View::Top
            && !grid.infinite
            && !cast.survey.map.is_world()
            && matches!(grid.orientation, Orientation::Isometric)
        {
            wall_off_corners(&mut ground, self.bounds.to_rect(), self.home);
        }
        let metrics = if self.settings.flight && view == View::Top {
            metrics.flying()
        } else {
            metrics
        };
        Stage {
            view,
            boldness,
            metrics,
            bounds: self.bounds,
            ground,
            start: Start::default(),
            guesses,
        }
    }
}

fn bounds(map: &Map, home: &Home<'_>) -> PixelRect {
    let own = home
        .grid
        .pixel_box(home.cells)
        .moved(home.offset.as_ivec2());
    let bounds = map.pixel_bounds().union(own);
    PixelRect::at(bounds.min(), bounds.size().max(home.grid.tile_size))
}

/// A map built of pictures alone has no use for its grid, so its own hero's picture gives the size.
fn scale_of_pictured_hero(cast: &Cast<'_>, ground: &Ground, home: &Home<'_>) -> Option<f32> {
    let marker = ground
        .markers
        .iter()
        .find(|marker| marker.role == Role::Start)?;
    let is_pictured = matches!(marker.source, SpawnSource::Object(index) if !cast.survey.layers[marker.layer].flat.layer.object_list()[index].gid.is_empty());
    let scale = (marker.area.size().min_element() / 20.0).floor().min(64.0);
    (is_pictured
        && home.tile_layers(cast.survey).next().is_none()
        && scale * 16.0 > 2.0 * home.grid.tile_size.y as f32)
        .then_some(scale)
}

/// An isometric map is a diamond inside its bounds.
fn wall_off_corners(ground: &mut Ground, bounds: Rect, home: &Home<'_>) {
    let size = home.grid.size.as_vec2() * home.grid.tile_size.y as f32;
    let tips = [Vec2::ZERO, vec2(size.x, 0.0), size, vec2(0.0, size.y)]
        .map(|corner| home.grid.project(corner));
    let corners = [
        vec2(bounds.right(), bounds.y),
        bounds.max(),
        vec2(bounds.x, bounds.bottom()),
        bounds.min(),
    ];
    for (side, corner) in corners.into_iter().enumerate() {
        let outline = ground.builder.add_outline(Outline::Polygon(vec![
            tips[side],
            corner,
            tips[(side + 1) % 4],
        ]));
        ground
            .builder
            .place(outline, Default::default(), Surface::SOLID);
    }
}
