//! Turns the cast of a map into its terrain, and notes the tiles and objects that become actors instead.

use rustc_hash::FxHashMap;

use super::cast::{Cast, Part};
use super::role::{Role, Trust};
use super::shapes;
use super::sheets::{Sheet, sheet_for, uniform_surface};
use super::survey::LayerFacts;
use crate::base::{IVec2, PixelRect, Rect, Vec2, ivec2, limits};
use crate::content::model::map::{Cells, Gid, Grid, MapObject, Orientation, Shape};
use crate::engine::physics::{Body, Outline, OutlineId, Surface, Terrain, TerrainBuilder};
use crate::game::plan::{SolidAreas, SpawnSource};

/// A tile or object that is an actor or marks the start.
#[derive(Clone, Copy, Debug)]
pub struct Marker {
    pub role: Role,
    pub trust: Trust,
    pub area: Rect,
    pub layer: usize,
    pub source: SpawnSource,
}

/// What the fixed shapes of a map come to.
pub struct Ground {
    pub builder: TerrainBuilder,
    pub markers: Vec<Marker>,
    pub solids: SolidAreas,
    /// One for each layer: whether any of it is solid.
    pub solid_layers: Vec<bool>,
}

/// What one tile number does in one layer.
#[derive(Clone, Copy, Default)]
struct Effect {
    gid: Gid,
    whole: Surface,
    /// From 1, a place among the layer's special tiles.
    special: u32,
}

enum Special {
    Shaped(Vec<(OutlineId, PixelRect)>, Surface),
    Marker(Part),
}

impl Ground {
    pub fn of(cast: &Cast<'_>) -> Self {
        Self::within(cast, None)
    }

    /// With `wanted`, much of what lies outside those pixels is left out.
    pub fn within(cast: &Cast<'_>, wanted: Option<Rect>) -> Self {
        let survey = cast.survey;
        let mut ground = Self {
            builder: TerrainBuilder::new(
                survey
                    .layers
                    .first()
                    .map_or(&survey.map.grid, |first| first.flat.grid)
                    .tile_size,
            ),
            markers: Vec::new(),
            solids: SolidAreas::default(),
            solid_layers: vec![false; survey.layers.len()],
        };
        let mut sheets = Vec::new();
        for (index, facts) in survey
            .layers
            .iter()
            .enumerate()
            .filter(|(_, facts)| facts.is_used)
        {
            let matters = !facts.telling_tiles.is_empty()
                || cast
                    .layer_part(facts)
                    .is_some_and(|(role, _)| !role.is_scenery());
            match facts.flat.layer.cells() {
                Some(cells) if matters => ground.add_tiles(cast, index, cells, wanted, &mut sheets),
                Some(_) => {}
                None => ground.add_objects(cast, index, wanted),
            }
        }
        for sheet in sheets {
            ground.add_sheet(sheet, &survey.map.grid);
        }
        ground
    }

    pub fn terrain(&self) -> &Terrain {
        self.builder.terrain()
    }

    fn add_sheet(
        &mut self,
        Sheet {
            origin,
            cell,
            cells,
            surfaces,
        }: Sheet,
        grid: &Grid,
    ) {
        let count = |part: &[Surface]| {
            part.iter()
                .map(|surface| u32::from(surface.bits() & Surface::SOLID.bits()))
                .sum::<u32>()
        };
        if origin == cells.min().saturating_mul(cell)
            && cell == grid.tile_size
            && self.solids.whole_cell_range.is_empty()
        {
            (self.solids.whole_cells, self.solids.whole_cell_range) =
                (count(&surfaces).into(), cells);
        } else if count(&surfaces) > 0 {
            self.solids
                .other_shapes
                .push(PixelRect::at(origin, cells.size().saturating_mul(cell)));
        }
        self.builder.cells(origin, cell, cells.w as usize, surfaces);
    }

    fn add_tiles(
        &mut self,
        cast: &Cast<'_>,
        index: usize,
        cells: &Cells,
        wanted: Option<Rect>,
        sheets: &mut Vec<Sheet>,
    ) {
        let facts = &cast.survey.layers[index];
        let (grid, offset) = (facts.flat.grid, facts.flat.offset);
        let range = wanted.map_or(cells.bounds(), |area| {
            grid.cells_touching(area.moved(-offset))
                .intersection(cells.bounds())
        });
        let mut sheet = sheet_for(facts, cells, range, sheets);
        if let (Some(sheet), Some(surface)) = (&mut sheet, uniform_surface(cast, facts)) {
            sheet.fill(cells, surface);
            self.solid_layers[index] = surface.contains(Surface::SOLID);
            return;
        }
        let (mut recent, mut known, mut specials) =
            ([Effect::default(); 512], FxHashMap::default(), Vec::new());
        let (origin, mut all) = (grid.anchor(IVec2::ZERO), Surface::empty());
        for (first, gids) in cells.runs(range) {
            let mut row = sheet.as_mut().map(|sheet| sheet.row_from(first));
            for (step, &gid) in gids.iter().enumerate() {
                let effect = &mut recent[gid.0 as usize % 512];
                if effect.gid != gid {
                    *effect = *known.entry(gid).or_insert_with(|| {
                        self.effect_of(cast, facts, gid, row.is_some(), &mut specials)
                    });
                }
                if let Some(row) = &mut row {
                    row[step] |= effect.whole;
                    all |= effect.whole;
                }
                if effect.special == 0 {
                    continue;
                }
                let cell = first + ivec2(step as i32, 0);
                match &specials[effect.special as usize - 1] {
                    Special::Shaped(outlines, surface) => {
                        let at = (grid.anchor(cell) - origin + offset).round().as_ivec2();
                        outlines.iter().for_each(|&(outline, bounds)| {
                            self.place(outline, bounds, at, *surface)
                        });
                        all |= *surface;
                    }
                    Special::Marker(part) => self.mark(
                        *part,
                        grid.cell_box(cell).moved(offset),
                        index,
                        SpawnSource::Cell(cell, gid),
                    ),
                }
            }
        }
        self.solid_layers[index] = all.contains(Surface::SOLID);
    }

    #[inline(never)]
    fn effect_of(
        &mut self,
        cast: &Cast<'_>,
        facts: &LayerFacts<'_>,
        gid: Gid,
        has_sheet: bool,
        specials: &mut Vec<Special>,
    ) -> Effect {
        let nothing = Effect {
            gid,
            ..Effect::default()
        };
        let Some(part @ (role, _)) = cast
            .part(facts, cast.survey.tile(gid), gid)
            .filter(|_| !gid.is_empty())
        else {
            return nothing;
        };
        let (grid, surface) = (facts.flat.grid, role.surface());
        specials.push(match role {
            Role::Start | Role::Actor(_) => Special::Marker(part),
            _ if surface.is_empty() => return nothing,
            _ => {
                let outlines = match shapes::of_cell(cast.survey.map, grid, gid, role, cast.view) {
                    Some(outlines) => outlines,
                    None if has_sheet => {
                        return Effect {
                            whole: surface,
                            ..nothing
                        };
                    }
                    None => vec![Outline::Rect(PixelRect::at(IVec2::ZERO, grid.tile_size))],
                };
                let keep = |outline: Outline| {
                    let bounds = outline.bounds();
                    (self.builder.add_outline(outline), bounds)
                };
                Special::Shaped(outlines.into_iter().map(keep).collect(), surface)
            }
        });
        Effect {
            special: specials.len() as u32,
            ..nothing
        }
    }

    fn add_objects(&mut self, cast: &Cast<'_>, index: usize, wanted: Option<Rect>) {
        let (map, facts) = (cast.survey.map, &cast.survey.layers[index]);
        let (grid, offset) = (facts.flat.grid, facts.flat.offset);
        for (place, (object, &own)) in facts
            .flat
            .layer
            .object_list()
            .iter()
            .zip(&facts.objects)
            .enumerate()
        {
            let plain_box = is_plain_box(object, grid).then(|| object.rect().moved(offset));
            if plain_box
                .zip(wanted)
                .is_some_and(|(area, wanted)| !area.grown(1.0).overlaps(wanted))
            {
                continue;
            }
            let Some((role, trust)) = cast.part(facts, own, object.gid) else {
                continue;
            };
            let role = as_shaped(role, trust, object);
            let surface = role.surface();
            if matches!(role, Role::Start | Role::Actor(_)) {
                let area = plain_box.unwrap_or_else(|| map.object_box(object, grid).moved(offset));
                self.mark((role, trust), area, index, SpawnSource::Object(place));
                if is_fixed_obstacle(role, object, grid) {
                    self.add_outline(
                        Outline::Rect(
                            Body::standing(area.feet(), area.size().round().as_ivec2()).area,
                        ),
                        Vec2::ZERO,
                        Surface::SOLID,
                    );
                    self.solid_layers[index] = true;
                }
            } else if surface.is_empty() {
                continue;
            } else if let Some(area) = plain_box {
                let area = shapes::whole_pixels(area);
                area.into_iter()
                    .for_each(|area| self.add_outline(Outline::Rect(area), Vec2::ZERO, surface));
            } else {
                shapes::of_object(map, grid, object)
                    .into_iter()
                    .for_each(|outline| self.add_outline(outline, offset, surface));
            }
            self.solid_layers[index] |= role == Role::Solid;
        }
    }

    /// Adds a shape that occurs once.
    fn add_outline(&mut self, outline: Outline, offset: Vec2, surface: Surface) {
        let shift = offset.round().as_ivec2();
        if surface.contains(Surface::SOLID) {
            let list = if matches!(outline, Outline::Rect(_)) {
                &mut self.solids.rectangles
            } else {
                &mut self.solids.other_shapes
            };
            list.push(outline.bounds().moved(shift));
        }
        let moved = |points: Vec<Vec2>| {
            points
                .into_iter()
                .map(|point| point + shift.as_vec2())
                .collect::<Vec<_>>()
        };
        match outline {
            Outline::Rect(area) => self.builder.rect(area.moved(shift), surface),
            Outline::Polygon(points) => self.builder.polygon(&moved(points), surface),
            Outline::Polyline(points) => self.builder.polyline(&moved(points), surface),
        }
    }

    fn place(&mut self, outline: OutlineId, bounds: PixelRect, at: IVec2, surface: Surface) {
        self.builder.place(outline, at, surface);
        if surface.contains(Surface::SOLID) {
            let area = bounds.moved(at);
            match self.solids.other_shapes.last_mut() {
                // Shapes along a row share one box, which keeps the list short.
                Some(last)
                    if last.overlaps(area.grown(1)) && last.union(area).h <= last.h.max(area.h) =>
                {
                    *last = last.union(area)
                }
                _ => self.solids.other_shapes.push(area),
            }
        }
    }

    fn mark(&mut self, (role, trust): Part, area: Rect, layer: usize, source: SpawnSource) {
        if self.markers.len() as u64 <= limits::OBJECTS.max {
            self.markers.push(Marker {
                role,
                trust,
                area,
                layer,
                source,
            });
        }
    }
}

/// An obstacle that cannot be broken is part of the terrain, so that it is counted and the start keeps clear of it.
fn is_fixed_obstacle(role: Role, object: &MapObject, grid: &Grid) -> bool {
    let is_box = object.shape == Shape::Rectangle
        && object.size.min_element() >= 1.0
        && grid.orientation == Orientation::Orthogonal;
    is_box && (role.traits().is_fixed_wall)(object)
}

fn is_plain_box(object: &MapObject, grid: &Grid) -> bool {
    let is_upright = object.rotation == 0.0
        && !matches!(
            grid.orientation,
            Orientation::Isometric | Orientation::Oblique
        );
    is_upright
        && object.size.min_element() >= 0.0
        && object.gid.is_empty()
        && object.shape == Shape::Rectangle
}

/// Another game's moving platform keeps its route in a form of its own, so without a line it stays as a ledge.
fn as_shaped(role: Role, trust: Trust, object: &MapObject) -> Role {
    let has_route = matches!(object.shape, Shape::Polyline(_) | Shape::Polygon(_));
    if trust < Trust::Stated && !has_route && role.traits().is_moving_ledge {
        Role::OneWay
    } else {
        role
    }
}
