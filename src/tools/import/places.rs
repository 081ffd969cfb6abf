//! Finds a safe place to start in a map that marks none.

use super::ground::Marker;
use super::home::{Home, Patch};
use super::regions::Regions;
use super::role::Role;
use super::survey::Survey;
use crate::base::{IVec2, PixelRect, Vec2, ivec2, vec2};
use crate::engine::physics::{Surface, Surroundings, Terrain};
use crate::game::{HeroMetrics, View};

/// How far, in cells, a jump is taken to join two places.
const JUMP: IVec2 = ivec2(4, 3);
/// How many cells of distance make a start safe from a dangerous actor.
const SAFE_DISTANCE: i32 = 7;
/// From above, fewer cells than this are a hole in a wall rather than a room.
const SMALLEST_ROOM: usize = 2;

/// Looks for places where the hero can stand.
pub struct Places<'a> {
    pub survey: &'a Survey<'a>,
    pub home: &'a Home<'a>,
    pub terrain: &'a Terrain,
    pub metrics: &'a HeroMetrics,
    pub markers: &'a [Marker],
}

#[derive(Clone, Copy)]
struct Place {
    cell: IVec2,
    feet: Vec2,
    /// The cell's index in its window.
    index: usize,
}

impl Places<'_> {
    /// The best place in the first window that has any, and why it is.
    pub fn best(&self) -> Option<(Vec2, &'static str)> {
        match self.metrics.view {
            View::Side => self
                .home
                .windows(false)
                .find_map(|window| self.best_floor(self.with_headroom(window)))
                .zip(Some("the left end of the largest stretch of safe ground")),
            View::Top => self
                .home
                .windows(true)
                .find_map(|window| self.best_room(window))
                .zip(Some("the middle of the largest area that can be walked")),
        }
    }

    /// The safe ground nearest to `point`, from the side.
    pub fn floor_near(&self, point: Vec2) -> Option<Vec2> {
        let floors = self.floors(self.with_headroom(self.home.window_around(point)));
        floors.into_iter().map(|place| place.feet).min_by(|a, b| {
            a.distance_squared(point)
                .total_cmp(&b.distance_squared(point))
        })
    }

    /// An infinite map ends at its highest tile, which can be stood on.
    fn with_headroom(&self, window: PixelRect) -> PixelRect {
        PixelRect::between(
            window.min() - IVec2::Y * i32::from(self.home.grid.infinite),
            window.max(),
        )
    }

    fn is_free(&self, feet: Vec2) -> bool {
        !self
            .terrain
            .touches(self.metrics.body_at(feet), Surface::SOLID)
    }

    fn is_harmless(&self, feet: Vec2) -> bool {
        !self
            .terrain
            .touches(self.metrics.body_at(feet).grown(1), Surface::HAZARD)
    }

    /// Every place to stand, column by column and from the top down.
    fn floors(&self, window: PixelRect) -> Vec<Place> {
        let (around, tile) = (
            Surroundings::from_terrain(self.terrain),
            self.home.grid.tile_size,
        );
        let mut floors = Vec::new();
        for (x, y) in (0..window.w).flat_map(|x| (0..window.h).map(move |y| (x, y))) {
            let cell = window.min() + ivec2(x, y);
            let lowest = self.home.cell_box(cell).feet().round();
            let body = self.metrics.body_at(lowest);
            let under = PixelRect::new(body.x, body.bottom() - tile.y + 1, body.w, tile.y);
            if !self
                .terrain
                .touches(under, Surface::SOLID | Surface::ONE_WAY)
            {
                continue;
            }
            // The highest row of `under` that holds anything is where the feet come to rest.
            let is_clear = |rows: i32| {
                !self.terrain.touches(
                    PixelRect { h: rows, ..under },
                    Surface::SOLID | Surface::ONE_WAY,
                )
            };
            let clear_rows = last_true(tile.y, is_clear);
            let feet = vec2(lowest.x, (under.y + clear_rows) as f32);
            let body = self.metrics.body_at(feet);
            if self.is_free(feet) && around.has_footing(body) && self.is_harmless(feet) {
                floors.push(Place {
                    cell,
                    feet,
                    index: y as usize * window.w as usize + x as usize,
                });
            }
        }
        floors
    }

    fn best_floor(&self, window: PixelRect) -> Option<Vec2> {
        let floors = self.floors(window);
        let mut at = Patch::from_fn(window, |_| None);
        floors
            .iter()
            .for_each(|place| at.values[place.index] = Some(*place));
        let middle = |cell| self.home.center(cell) + vec2(0.0, self.metrics.body.y as f32 / 2.0);
        let spots = Patch::from_fn(window, |cell| {
            at.get(cell)
                .map(|place| place.feet)
                .or(Some(middle(cell)))
                .filter(|&feet| self.is_free(feet))
        });
        let mut rooms = self.join_open(&spots);
        let mut stretches = Regions::new(at.values.len());
        for place in &floors {
            let reach = PixelRect::between(place.cell - ivec2(0, JUMP.y), place.cell + JUMP + 1);
            for other in reach.points().filter_map(|cell| at.get(cell)) {
                if rooms.of(other.index) == rooms.of(place.index) {
                    stretches.join(other.index, place.index);
                }
            }
        }
        let mut weights = Vec::new();
        for column in floors.chunk_by(|a, b| a.cell.x == b.cell.x) {
            for (depth, place) in column.iter().enumerate() {
                let is_roof = depth == 0
                    && column
                        .get(1)
                        .is_some_and(|below| rooms.of(below.index) != rooms.of(place.index));
                let is_under_sky = || {
                    (window.y..place.cell.y).all(|y| spots.get(ivec2(place.cell.x, y)).is_some())
                };
                weights.push((
                    place.index,
                    if is_roof && is_under_sky() { 0.05 } else { 1.0 },
                ));
            }
        }
        let room_sizes = rooms.totals(weights.iter().copied());
        let room = largest(&room_sizes)?;
        let sizes = stretches.totals(
            weights
                .into_iter()
                .filter(|(index, _)| rooms.of(*index) == room),
        );
        let enough = sizes[largest(&sizes)?] / 4.0;
        let worry = self.worry(window);
        let has_floor = |cell: IVec2, step: i32| {
            (-1..=1).any(|rise| at.get(cell + ivec2(step, rise)).is_some())
        };
        let candidates = floors
            .iter()
            .filter(|place| rooms.of(place.index) == room)
            .map(|place| {
                let neighbours = [-1, 1]
                    .into_iter()
                    .filter(|&step| has_floor(place.cell, step))
                    .count();
                let is_minor = sizes[stretches.of(place.index)] < enough;
                (
                    (
                        neighbours == 0,
                        self.is_wet(place.feet),
                        is_minor,
                        worry.get(place.cell),
                        neighbours < 2,
                        place.cell.x,
                        -place.cell.y,
                    ),
                    place.feet,
                )
            });
        candidates
            .min_by_key(|(rank, _)| *rank)
            .map(|(_, feet)| feet)
    }

    fn best_room(&self, window: PixelRect) -> Option<Vec2> {
        let feet_in =
            |cell| (self.home.center(cell) + vec2(0.0, self.metrics.body.y as f32 / 2.0)).round();
        let spots = Patch::from_fn(window, |cell| {
            Some(feet_in(cell)).filter(|&feet| self.is_free(feet) && self.is_harmless(feet))
        });
        let art = self
            .home
            .tile_layers(self.survey)
            .filter(|(_, facts, _)| facts.flat.visible)
            .map(|(.., cells)| cells);
        let drawn = Patch::of_tiles(window, art);
        let open = spots
            .iter()
            .enumerate()
            .filter_map(|(index, (cell, feet))| {
                Some(Place {
                    cell,
                    feet: feet?,
                    index,
                })
            });
        let open: Vec<(Place, bool)> = open
            .map(|place| {
                (
                    place,
                    drawn.values[place.index].is_empty() || self.is_wet(place.feet),
                )
            })
            .collect();
        let mut rooms = self.join_open(&spots);
        let counts = rooms.totals(open.iter().map(|(place, _)| (place.index, 1.0)));
        let mut sizes = rooms.totals(
            open.iter()
                .map(|(place, is_void)| (place.index, if *is_void { 0.001 } else { 1.0 })),
        );
        // The void around a building, and the tops of its walls, have no doors or coins.
        let mut is_furnished = vec![false; sizes.len()];
        for marker in self.markers_near(window) {
            let near = PixelRect::at(self.home.cell_at(marker.area.center()), IVec2::ONE)
                .grown(1)
                .intersection(window);
            near.points()
                .filter_map(|cell| spots.index(cell))
                .for_each(|index| is_furnished[rooms.of(index)] = true);
        }
        let enough = SMALLEST_ROOM.min(window.area() as usize) as f32;
        for (room, size) in sizes.iter_mut().enumerate() {
            *size *= if counts[room] < enough {
                0.0
            } else if is_furnished[room] {
                8.0
            } else {
                1.0
            };
        }
        let room = largest(&sizes)?;
        let own: Vec<_> = open
            .into_iter()
            .filter(|(place, _)| rooms.of(place.index) == room)
            .collect();
        let has_art = own.iter().any(|(_, is_void)| !is_void);
        let counted = own.iter().filter(|(_, is_void)| !(has_art && *is_void));
        let (sum, count) = counted.fold((glam::DVec2::ZERO, 0.0), |(sum, count), (place, _)| {
            (sum + place.feet.as_dvec2(), count + 1.0)
        });
        let (middle, worry) = ((sum / count).as_vec2(), self.worry(window));
        let rank = |(place, is_void): &&(Place, bool)| {
            (
                *is_void,
                worry.get(place.cell),
                place.feet.distance_squared(middle) as u64,
            )
        };
        own.iter().min_by_key(rank).map(|(place, _)| place.feet)
    }

    fn markers_near(&self, window: PixelRect) -> impl Iterator<Item = &Marker> {
        let near = self.home.pixels(window.grown(SAFE_DISTANCE));
        self.markers
            .iter()
            .filter(move |marker| marker.area.grown(1.0).overlaps(near))
    }

    fn is_wet(&self, feet: Vec2) -> bool {
        self.terrain
            .touches(self.metrics.body_at(feet), Surface::WATER)
    }

    /// Joins neighbouring cells that the hero can pass between.
    fn join_open(&self, spots: &Patch<Option<Vec2>>) -> Regions {
        const STEPS: [IVec2; 4] = [ivec2(1, 0), ivec2(0, 1), ivec2(1, 1), ivec2(-1, 1)];
        let steps = &STEPS[..if self.home.grid.is_staggered() { 4 } else { 2 }];
        let mut regions = Regions::new(spots.values.len());
        for (index, (cell, feet)) in spots.iter().enumerate() {
            for &step in steps {
                let (Some(from), Some(to), Some(next)) =
                    (feet, spots.get(cell + step), spots.index(cell + step))
                else {
                    continue;
                };
                // On a slope the way between two places runs at the height of the higher one.
                let between = if step.y == 0 {
                    vec2((from.x + to.x) / 2.0, from.y.min(to.y))
                } else {
                    from.midpoint(to)
                };
                if regions.of(index) != regions.of(next)
                    && (self.is_free(between) || self.is_free(from.midpoint(to)))
                {
                    regions.join(index, next);
                }
            }
        }
        regions
    }

    /// For each cell, how bad a start the actors make it: worst on top of one, and bad near a danger.
    fn worry(&self, window: PixelRect) -> Patch<u8> {
        let mut worry = Patch::from_fn(window, |_| 0);
        let mut spread = Patch::from_fn(window, |_| false);
        for marker in self
            .markers_near(window)
            .filter(|marker| marker.role != Role::Start)
        {
            let cells = self
                .home
                .grid
                .cells_touching(marker.area.moved(-self.home.offset));
            let Some(first) = spread.index(cells.grown(SAFE_DISTANCE).intersection(window).min())
            else {
                continue;
            };
            let traits = marker.role.traits();
            let margin =
                if traits.is_dangerous && !std::mem::replace(&mut spread.values[first], true) {
                    SAFE_DISTANCE
                } else {
                    0
                };
            let small = PixelRect::at(cells.min(), cells.size().min(IVec2::splat(16)));
            for cell in small.grown(margin).intersection(window).points() {
                let gap = (small.min() - cell)
                    .max(cell - small.max() + 1)
                    .max_element()
                    .max(0);
                let level = if traits.is_harmless {
                    1
                } else {
                    (SAFE_DISTANCE + 2 - gap) as u8
                };
                let index = worry.index(cell).unwrap_or_default();
                worry.values[index] = worry.values[index].max(level);
            }
        }
        worry
    }
}

/// The index of the largest value, if any is above zero; of equals, the first.
fn largest(sizes: &[f32]) -> Option<usize> {
    let best = sizes
        .iter()
        .enumerate()
        .rev()
        .max_by(|a, b| a.1.total_cmp(b.1));
    best.filter(|(_, size)| **size > 0.0)
        .map(|(index, _)| index)
}

/// The highest count up to `most` of which `holds` is true, given that it is true of 0 and turns false only once.
pub fn last_true(most: i32, holds: impl Fn(i32) -> bool) -> i32 {
    if most > 0 && !holds(1) {
        return 0;
    }
    let (mut low, mut high) = (0, most);
    while low < high {
        let middle = low + (high - low + 1) / 2;
        (low, high) = if holds(middle) {
            (middle, high)
        } else {
            (low, middle - 1)
        };
    }
    low
}
