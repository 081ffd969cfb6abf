//! Weighs the clues to whether a map is seen from the side or from above.

use std::path::Path;

use super::cast::{Boldness, Cast};
use super::ground::Ground;
use super::home::{Home, Patch, share, share_of};
use super::look::{Looks, is_sky_blue};
use super::role::Role;
use super::rules::{self, Seen};
use super::survey::Survey;
use super::words::Words;
use crate::base::{IVec2, PixelRect, Rect, ivec2};
use crate::content::model::map::{Content, Gid, Image, ImageSource};
use crate::engine::physics::Surface;
use crate::game::View;
use crate::game::plan::{Guess, GuessKind};

/// Most maps are seen from above, and a wrong guess of that kind still lets the hero go everywhere.
const PRIOR: f32 = -1.4;
/// With a total nearer to zero than this, the guess is called unsure.
const SURE: f32 = 1.5;
const MAX_NAMES: usize = 400;
const MAX_OBJECTS: usize = 400;
/// A smaller map has no shape to speak of, unless it has a floor.
const SMALLEST: IVec2 = ivec2(7, 5);
/// The share of a small map's lowest row that has to be solid or a hazard to count as a floor.
const SMALL_FLOOR: f32 = 0.4;

type Test = fn(&Sketch<'_>, &mut Looks<'_>) -> bool;

/// What a map's shape says, as it would be if seen from the side. Above zero counts for the side.
#[rustfmt::skip]
const CLUES: &[(f32, &str, Test)] = &[
    (3.0, "a floor under an open top", |map, _| map.floor() > 0.5 && map.ceiling() < 0.25),
    (1.5, "a broken floor under an open top", |map, _| !map.is_cropped && (0.25..=0.5).contains(&map.floor()) && map.ceiling() < 0.1),
    (2.5, "thin ledges that float", |map, _| map.ledges >= 3 && map.ledges >= 3 * map.posts),
    (1.0, "more ledges than posts", |map, _| map.ledges > 2 * map.posts && map.ledges < 3.max(3 * map.posts)),
    (2.5, "things that stand on the ground", |map, _| map.standing >= 2 && map.standing * 2 >= map.things && map.standing >= 3 * map.hanging),
    (1.0, "a start on the ground", |map, _| map.start_stands),
    (1.5, "decoration that stands on the ground", |map, _| map.props_stand()),
    (2.0, "grass on top of the ground", |map, looks| map.grass_on_top(looks) > 0.4),
    (1.5, "a blue sky", |map, looks| map.has_blue_sky(looks)),
    (1.2, "no tiles in the open spaces", |map, _| map.bare_share() > 0.6 && map.solid_share() > 0.04),
    (1.0, "most of its weight low down", |map, _| !map.is_cropped && map.center_of_mass() > 0.62),
    (2.0, "its length", |map, _| map.size.x >= map.size.y.saturating_mul(3)),
    (1.5, "its great length", |map, _| map.size.x >= map.size.y.saturating_mul(6)),
    (0.5, "its width", |map, _| (2..3).contains(&(map.size.x / map.size.y))),
    (-1.5, "a wall at the top but none at the bottom", |map, _| map.ceiling() > 0.5 && map.floor() < 0.25),
    (-1.5, "as many upright walls as level ones", |map, _| map.posts >= 2 && map.posts * 3 >= map.ledges * 2),
    (-1.5, "things in the open", |map, _| map.things >= 3 && map.standing * 3 < map.things),
    (-1.5, "little to stand on", |map, _| (0.001..0.4).contains(&map.spanned())),
    (-2.0, "grass in the open spaces", |map, looks| map.open_grass(looks) > 0.4),
    (-0.7, "tiles all over the open spaces", |map, _| map.bare_share() < 0.05),
];

/// A window of the map, as it would be if seen from the side.
struct Sketch<'a> {
    survey: &'a Survey<'a>,
    size: IVec2,
    /// Whether the lowest rows are unused.
    is_cropped: bool,
    solid: Patch<bool>,
    /// The frontmost tile that shows in each cell.
    shown: Patch<Gid>,
    /// The tiles of sparse layers that are not solid.
    props: Patch<Gid>,
    ledges: usize,
    posts: usize,
    things: usize,
    standing: usize,
    hanging: usize,
    start_stands: bool,
}

/// The likelier view.
pub fn guess(survey: &Survey<'_>, home: &Home<'_>, looks: &mut Looks<'_>) -> (View, Guess) {
    let mut clues = word_clues(survey);
    if survey.layers.iter().any(|facts| !facts.is_fixed()) {
        clues.push((3.0, "layers with parallax".into()));
    }
    if let Some(sketch) = Sketch::of(&Cast::new(survey, View::Side, Boldness::Usual), home) {
        clues.extend(
            CLUES
                .iter()
                .filter(|(_, _, holds)| holds(&sketch, looks))
                .map(|&(weight, clue, _)| (weight, clue.into())),
        );
    }
    let total = PRIOR + clues.iter().map(|(weight, _)| weight).sum::<f32>();
    let view = if total > 0.0 { View::Side } else { View::Top };
    clues.retain(|(weight, _)| (*weight > 0.0) == (view == View::Side));
    clues.sort_by(|a, b| b.0.abs().total_cmp(&a.0.abs()));
    let named: Vec<String> = clues.into_iter().take(3).map(|(_, clue)| clue).collect();
    let evidence = match (
        named.is_empty(),
        (total - PRIOR).abs().min(total.abs()) < SURE,
    ) {
        (true, _) => "unsure: no clue was found".to_owned(),
        (false, true) => format!("unsure: by {}", named.join(", ")),
        (false, false) => format!("by {}", named.join(", ")),
    };
    (view, told(view, &evidence))
}

/// The guess that the view is `view`.
pub fn told(view: View, evidence: &str) -> Guess {
    super::guess::guess(
        GuessKind::View,
        format!("the view is {view}"),
        evidence,
        format!("view = \"{}\"", view.flipped()),
    )
}

fn word_clues(survey: &Survey<'_>) -> Vec<(f32, String)> {
    let map = survey.map;
    let stem = |path: &Path| {
        path.file_stem()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned()
    };
    let file = |image: &Image| {
        if let ImageSource::File(path) = &image.source {
            Some(stem(path))
        } else {
            None
        }
    };
    let of_tilesets = map.tilesets.iter().flat_map(|set| {
        set.image
            .iter()
            .filter_map(file)
            .chain([set.name.to_string()])
    });
    let of_layers = map.all_layers().filter_map(|layer| {
        if let Content::Image(own) = &layer.content {
            file(own.image.as_ref()?)
        } else {
            None
        }
    });
    let art = of_tilesets
        .chain(of_layers)
        .chain([stem(&map.path)])
        .map(|name| (name, Seen::ART));
    let keys = map
        .properties
        .iter()
        .map(|(key, _)| (key.to_owned(), Seen::FLAG));
    let names = survey
        .vocabulary
        .iter()
        .map(|(name, seen)| (name.to_string(), *seen));
    let all = art.take(MAX_NAMES).chain(keys.chain(names).take(MAX_NAMES));
    let mut hints: Vec<_> = all
        .filter_map(|(name, seen)| {
            Some((rules::view_hint(&Words::of_at_most(&name, 6), seen)?, name))
        })
        .collect();
    hints.sort_by(|a, b| b.0.1.total_cmp(&a.0.1));
    hints.dedup_by(|a, b| a.1.eq_ignore_ascii_case(&b.1));
    let best_of = |view: View, sign: f32| {
        let own = hints.iter().filter(move |((hinted, _), _)| *hinted == view);
        own.zip([1.0, 0.4, 0.2])
            .map(move |(((_, weight), name), part)| {
                (sign * weight * part, format!("the word '{name}'"))
            })
    };
    best_of(View::Side, 1.0)
        .chain(best_of(View::Top, -1.0))
        .collect()
}

impl<'a> Sketch<'a> {
    fn of(side: &Cast<'a>, home: &Home<'a>) -> Option<Self> {
        let (survey, mut window) = (side.survey, home.windows(false).next()?);
        let ground = &Ground::within(side, (window != home.cells).then(|| home.pixels(window)));
        let touches = |area: Rect| {
            ground
                .terrain()
                .touches(area.covering_pixels(), Surface::SOLID | Surface::ONE_WAY)
        };
        let tile = home.grid.tile_size.as_vec2();
        let solid = Patch::from_fn(window, |cell| {
            touches(home.cell_box(cell).grown(-tile.min_element() / 5.0))
        });
        let visible = || {
            home.tile_layers(survey)
                .filter(|(_, facts, _)| facts.flat.visible)
        };
        let shown = Patch::of_tiles(window, visible().map(|(.., cells)| cells));
        // Rows left unused below the level are no part of it.
        let lowest = window
            .points()
            .filter(|&cell| solid.get(cell) || !shown.get(cell).is_empty())
            .last()?;
        let is_cropped = window.bottom() - lowest.y > 3;
        window.h = lowest.y - window.y + 1;
        let is_floor = |cell| {
            solid.get(cell)
                || ground
                    .terrain()
                    .touches(home.cell_box(cell).covering_pixels(), Surface::HAZARD)
        };
        let lowest_row = PixelRect {
            y: lowest.y,
            h: 1,
            ..window
        };
        let has_floor = window.h > 1 && share_of(lowest_row.points().map(is_floor)) >= SMALL_FLOOR;
        if window.size().cmplt(SMALLEST).any() && !has_floor {
            return None;
        }
        let solid = Patch::from_fn(window, |cell| solid.get(cell));
        let filled = |cells: &crate::content::model::map::Cells| {
            share_of(
                cells
                    .runs(window)
                    .flat_map(|(_, gids)| gids)
                    .map(|gid| !gid.is_empty()),
            )
        };
        let sparse = visible()
            .filter(|&(index, _, cells)| !ground.solid_layers[index] && filled(cells) < 0.2);
        let props = Patch::of_tiles(window, sparse.map(|(.., cells)| cells));
        let (ledges, posts) = (count_bars(&solid, IVec2::X), count_bars(&solid, IVec2::Y));
        let strip = |thing: Rect, y: f32| {
            Rect::new(thing.center().x - 1.0, y - tile.y / 4.0, 2.0, tile.y / 2.0)
        };
        let mut things = things(side, ground, tile.y * 4.0);
        things.retain(|thing| home.pixels(window).contains(thing.center()));
        let rests = |thing: Rect| touches(strip(thing, thing.bottom()));
        let start = ground
            .markers
            .iter()
            .find(|marker| marker.role == Role::Start);
        Some(Self {
            survey,
            size: home.cells.size(),
            is_cropped,
            standing: things.iter().filter(|thing| rests(**thing)).count(),
            hanging: things
                .iter()
                .filter(|thing| thing.h > 0.0 && touches(strip(**thing, thing.y)))
                .count(),
            things: things.len(),
            start_stands: start.is_some_and(|start| {
                rests(start.area) && !touches(strip(start.area, start.area.bottom() - tile.y * 1.4))
            }),
            solid,
            shown,
            props,
            ledges,
            posts,
        })
    }

    fn fullest(&self, rows: std::ops::Range<i32>) -> f32 {
        let area = self.solid.area;
        rows.map(|y| share_of((area.x..area.right()).map(|x| self.solid.get(ivec2(x, y)))))
            .fold(0.0, f32::max)
    }

    fn floor(&self) -> f32 {
        let area = self.solid.area;
        self.fullest(area.bottom() - (area.h - 1).min(3)..area.bottom())
    }

    fn ceiling(&self) -> f32 {
        self.fullest(self.solid.area.y..self.solid.area.y + (self.solid.area.h / 4).clamp(1, 3))
    }

    /// The share of columns that hold a solid.
    fn spanned(&self) -> f32 {
        let area = self.solid.area;
        share_of(
            (area.x..area.right())
                .map(|x| (area.y..area.bottom()).any(|y| self.solid.get(ivec2(x, y)))),
        )
    }

    fn solid_share(&self) -> f32 {
        share_of(self.solid.values.iter().copied())
    }

    fn center_of_mass(&self) -> f32 {
        let depths = self
            .solid
            .iter()
            .filter(|(_, solid)| *solid)
            .map(|(cell, _)| (cell.y - self.solid.area.y) as usize);
        let (sum, count) = depths.fold((0, 0), |(sum, count), depth| (sum + depth, count + 1));
        share(sum, count) / (self.solid.area.h - 1) as f32
    }

    fn open_tiles(&self, area: PixelRect) -> impl Iterator<Item = Gid> {
        area.points()
            .filter(|&cell| !self.solid.get(cell))
            .map(|cell| self.shown.get(cell))
    }

    fn upper_third(&self) -> PixelRect {
        PixelRect {
            h: (self.solid.area.h / 3).max(1),
            ..self.solid.area
        }
    }

    fn bare_share(&self) -> f32 {
        share_of(self.open_tiles(self.solid.area).map(Gid::is_empty))
    }

    fn open_grass(&self, looks: &mut Looks<'_>) -> f32 {
        share_of(
            self.open_tiles(self.solid.area)
                .map(|gid| looks.of(gid).is_grass()),
        )
    }

    /// A sea is blue too, but at the bottom as much as at the top.
    fn has_blue_sky(&self, looks: &mut Looks<'_>) -> bool {
        let backdrop = self.survey.map.background.is_some_and(is_sky_blue);
        let mut is_blue = |gid: Gid| {
            if gid.is_empty() {
                backdrop
            } else {
                is_sky_blue(looks.of(gid).top)
            }
        };
        let last_row = PixelRect {
            y: self.solid.area.bottom() - 1,
            h: 1,
            ..self.solid.area
        };
        share_of(self.open_tiles(self.upper_third()).map(&mut is_blue)) > 0.6
            && share_of(last_row.points().map(|cell| is_blue(self.shown.get(cell)))) < 0.6
    }

    fn grass_on_top(&self, looks: &mut Looks<'_>) -> f32 {
        let tops = self.solid.iter().filter(|&(cell, solid)| {
            solid && cell.y > self.solid.area.y && !self.solid.get(cell - IVec2::Y)
        });
        let tops: Vec<_> = tops
            .map(|(cell, _)| {
                (
                    looks.of(self.shown.get(cell)),
                    looks.of(self.shown.get(cell - IVec2::Y)),
                )
            })
            .collect();
        share_of(
            tops.into_iter()
                .map(|(top, above)| top.is_grass_topped() && !above.is_grass()),
        )
    }

    fn props_stand(&self) -> bool {
        let is_prop = |cell: IVec2| !self.props.get(cell).is_empty() && !self.solid.get(cell);
        let ends = |side: IVec2| {
            self.solid
                .area
                .points()
                .filter(move |&cell| is_prop(cell) && !is_prop(cell + side))
        };
        let against = |side: IVec2| {
            ends(side)
                .filter(|&cell| self.solid.get(cell + side))
                .count()
        };
        let standing = against(IVec2::Y);
        standing >= 3
            && standing >= 4 * against(-IVec2::Y)
            && standing * 3 >= ends(IVec2::Y).count()
    }
}

/// The boxes of the things that would stand on the ground if there were gravity. Coins may float.
fn things(side: &Cast<'_>, ground: &Ground, largest: f32) -> Vec<Rect> {
    let map = side.survey.map;
    let walkers = ground
        .markers
        .iter()
        .filter(|marker| !marker.role.traits().floats);
    let unknown = side
        .survey
        .layers
        .iter()
        .filter(|facts| facts.is_fixed())
        .flat_map(|facts| {
            let objects = facts
                .flat
                .layer
                .object_list()
                .iter()
                .zip(&facts.objects)
                .take(MAX_OBJECTS);
            let unknown = objects.filter(move |(object, own)| {
                let is_named = !(object.name.is_empty() && object.class.is_empty());
                is_named && side.part(facts, **own, object.gid).is_none()
            });
            unknown.map(|(object, _)| {
                map.object_box(object, facts.flat.grid)
                    .moved(facts.flat.offset)
            })
        });
    let all = walkers
        .take(MAX_OBJECTS)
        .map(|marker| marker.area)
        .chain(unknown.take(MAX_OBJECTS));
    all.filter(|area| area.size().max_element() <= largest)
        .collect()
}

/// How many bars along `along` there are: at most two cells thick, longer than thick, and free on both long sides.
fn count_bars(solid: &Patch<bool>, along: IVec2) -> usize {
    let (across, inner) = (IVec2::ONE - along, solid.area.grown(-1));
    let thickness = |cell: IVec2| match inner.contains(cell) && !solid.get(cell - across) {
        true => (0..3)
            .take_while(|&depth| solid.get(cell + across * depth))
            .count() as i32,
        false => 0,
    };
    let is_bar = |cell: IVec2| {
        let thick = thickness(cell);
        (1..=2).contains(&thick)
            && solid.area.contains(cell + across * thick)
            && thickness(cell - along) != thick
            && (1..=thick).all(|step| thickness(cell + along * step) == thick)
    };
    solid
        .iter()
        .filter(|&(cell, is_solid)| is_solid && is_bar(cell))
        .count()
}
