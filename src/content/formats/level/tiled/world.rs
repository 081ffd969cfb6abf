//! A `.world` file: many maps, read as one with a group for each.

use std::path::{Path, PathBuf};

use regex_lite::RegexBuilder;

use super::read_map;
use super::source::{self, Source, Tag};
use crate::base::{Diagnostic, IVec2, Result, ivec2, limits};
use crate::content::formats::level::format::LevelFormat;
use crate::content::formats::level::loader::Loader;
use crate::content::formats::level::paths::resolve;
use crate::content::model::map::{Content, Gid, Group, Layer, Map, SubMap, Tileset};

pub const FORMAT: LevelFormat = LevelFormat {
    name: "Tiled world",
    extensions: &["world"],
    shared_extensions: &[],
    recognises: |_| false,
    read,
    write: None,
};

const PATTERNS: limits::Limit = limits::Limit {
    max: 64,
    what: "patterns in a world",
};

fn read(loader: &mut Loader<'_>, path: &Path) -> Result<Map> {
    let members = source::read_file(loader, path, "world", |loader, source| {
        members(loader, source, path)
    })?;
    let (mut world, mut first_failure) = (Map::default(), None);
    for (file, position) in members {
        loader.budget.layers.spend(1)?;
        match read_map(loader, &file) {
            Ok(map) => join(loader, &mut world, map, position)?,
            Err(error) => {
                first_failure.get_or_insert(error.clone());
                loader.report(error);
            }
        }
    }
    if world.layers.is_empty() {
        return Err(first_failure.unwrap_or_else(|| Diagnostic::error("the world has no maps")));
    }
    let bounds = world.pixel_bounds();
    limits::COORDINATE.check(
        bounds
            .min()
            .as_i64vec2()
            .abs()
            .max(bounds.max().as_i64vec2())
            .max_element() as u64,
    )?;
    // The first map's grid speaks for the world, whose cells may lie anywhere.
    world.grid.size = (bounds.size() + world.grid.tile_size - 1) / world.grid.tile_size;
    world.grid.infinite = true;
    Ok(world)
}

/// Each map's file and position: the listed ones, then those that the patterns find.
fn members(
    loader: &mut Loader<'_>,
    source: &mut dyn Source,
    path: &Path,
) -> Result<Vec<(PathBuf, IVec2)>> {
    let (mut listed, mut matched, mut patterns) = (Vec::new(), Vec::new(), 0);
    while source.next_child()? {
        let tag = source.tag();
        match tag.name() {
            "entry" => listed.push((
                resolve(path, tag.get("fileName").value),
                ivec2(tag.get("x").int()?, tag.get("y").int()?),
            )),
            "pattern" => {
                patterns += 1;
                PATTERNS.check(patterns)?;
                matched.extend(matches(loader, tag, path)?);
            }
            _ => {}
        }
        limits::LAYERS.check((listed.len() + matched.len()) as u64)?;
        source.skip()?;
    }
    Ok([listed, matched].concat())
}

fn matches(loader: &mut Loader<'_>, pattern: &Tag, world: &Path) -> Result<Vec<(PathBuf, IVec2)>> {
    let text = pattern.get("regexp");
    let regex = RegexBuilder::new(text.value)
        .size_limit(1 << 16)
        .build()
        .ok()
        .filter(|regex| regex.captures_len() == 3);
    let regex =
        regex.ok_or_else(|| text.must_be("a regular expression with two groups, for x and y"))?;
    let multiplier = glam::dvec2(
        pattern.get("multiplierX").number_or(1.0)?,
        pattern.get("multiplierY").number_or(1.0)?,
    );
    let offset = glam::dvec2(
        pattern.get("offsetX").pixels()?,
        pattern.get("offsetY").pixels()?,
    );
    let entries = loader.files.list(world.parent().unwrap_or(Path::new("")));
    let placed = entries
        .into_iter()
        .filter(|entry| !entry.is_folder)
        .filter_map(|entry| {
            let name = entry.path.file_name()?.to_string_lossy();
            // A map's sidecar and recorded win have its name in theirs.
            let found = regex.captures(&name).filter(|_| {
                super::is_map_extension(&crate::content::formats::extension(&entry.path))
            })?;
            let number = |group: usize| {
                found
                    .get(group)
                    .and_then(|digits| digits.as_str().parse::<i32>().ok())
                    .unwrap_or(0)
            };
            let position = ivec2(number(1), number(2)).as_dvec2() * multiplier + offset;
            Some((entry.path.clone(), position.as_ivec2()))
        });
    Ok(placed.collect())
}

/// Adds a map to the world as a group, renumbering its tiles for the world's tilesets.
fn join(loader: &mut Loader<'_>, world: &mut Map, mut map: Map, position: IVec2) -> Result<()> {
    limits::COORDINATE.check(position.as_i64vec2().abs().max_element() as u64)?;
    // For each tileset: its first number in the map, and that in the world.
    let mut moves = Vec::new();
    for tileset in std::mem::take(&mut map.tilesets) {
        let own_first = tileset.first_gid;
        let is_same =
            |listed: &&Tileset| listed.source.is_some() && listed.source == tileset.source;
        let first_gid = match world.tilesets.iter().find(is_same) {
            Some(listed) => {
                loader.budget.tilesets.refund(1);
                loader
                    .budget
                    .tile_entries
                    .refund(tileset.tiles.len() as u64);
                listed.first_gid
            }
            None => super::read::append_tileset(world, tileset)?,
        };
        moves.push((own_first, first_gid));
    }
    let renumber =
        |gid: Gid| match moves[..moves.partition_point(|(own, _)| *own <= gid.number())].last() {
            Some((own, new)) => gid.with_number(gid.number() - own + new),
            None => gid,
        };
    if moves.iter().any(|(own, new)| own != new) {
        map.for_each_layer(|layer| match &mut layer.content {
            Content::Tiles(cells) => cells.replace(renumber),
            Content::Objects(content) => content
                .objects
                .iter_mut()
                .for_each(|object| object.gid = renumber(object.gid)),
            _ => {}
        });
    }
    if world.layers.is_empty() {
        (world.grid, world.background, world.properties) =
            (map.grid, map.background, map.properties.clone());
    }
    let name = map
        .path
        .file_stem()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned();
    let group = Group {
        layers: map.layers,
        map: Some(SubMap {
            path: map.path,
            grid: map.grid,
        }),
    };
    let layer = Layer::new(&name, Content::Group(group));
    world.layers.push(Layer {
        offset: position.as_dvec2(),
        properties: map.properties,
        ..layer
    });
    Ok(())
}
