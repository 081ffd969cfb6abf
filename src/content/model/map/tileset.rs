//! Tilesets and their tiles.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::{Arc, LazyLock};

use super::keyword::keywords;
use super::{Extras, Grid, Image, Keyword, MapObject, Name, Orientation, Properties};
use crate::base::{IVec2, PixelRect, Vec2, ivec2, limits, vec2};
use crate::content::model::picture::Picture;

keywords! {
    /// Which point of a tile object's box its position marks.
    Alignment {
        Unspecified = "unspecified",
        TopLeft = "topleft",
        Top = "top",
        TopRight = "topright",
        Left = "left",
        Center = "center",
        Right = "right",
        BottomLeft = "bottomleft",
        Bottom = "bottom",
        BottomRight = "bottomright",
    }
}

keywords! {
    /// Whether a tile in a layer is drawn at its own size or at the grid's.
    RenderSize {
        Tile = "tile",
        Grid = "grid",
    }
}

keywords! {
    /// How a tile's picture fills a box of another shape.
    FillMode {
        Stretch = "stretch",
        PreserveAspectFit = "preserve-aspect-fit",
    }
}

impl Alignment {
    /// The marked point as a share of the box, from its top left.
    pub fn anchor(self, orientation: Orientation) -> Vec2 {
        match self {
            Self::Unspecified if orientation == Orientation::Isometric => vec2(0.5, 1.0),
            Self::TopLeft => vec2(0.0, 0.0),
            Self::Top => vec2(0.5, 0.0),
            Self::TopRight => vec2(1.0, 0.0),
            Self::Left => vec2(0.0, 0.5),
            Self::Center => vec2(0.5, 0.5),
            Self::Right => vec2(1.0, 0.5),
            Self::Unspecified | Self::BottomLeft => vec2(0.0, 1.0),
            Self::Bottom => vec2(0.5, 1.0),
            Self::BottomRight => vec2(1.0, 1.0),
        }
    }
}

/// One step of a tile's animation.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct AnimationFrame {
    /// The tile shown, by its id in the same tileset.
    pub tile: u32,
    /// For how long.
    pub millis: u32,
}

/// What a tileset says about one of its tiles.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TileData {
    /// Its class or type.
    pub class: Name,
    /// Its custom properties.
    pub properties: Properties,
    /// Its own picture, in a collection.
    pub image: Option<Image>,
    /// The part of that picture to use, if not all.
    pub part: Option<PixelRect>,
    /// Collision shapes; see [`Tile::shape_outline`].
    pub shapes: Vec<MapObject>,
    /// Its animation, if any.
    pub animation: Vec<AnimationFrame>,
    /// What only the editor uses.
    pub extras: Extras,
}

/// A sheet cut into tiles, or a collection of pictures.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tileset {
    /// The map's number for the tile with id 0.
    pub first_gid: u32,
    /// The file that it is in, unless that is the map.
    pub source: Option<PathBuf>,
    /// Whether that file could not be read.
    pub missing: bool,
    /// Its name.
    pub name: Name,
    /// Its class.
    pub class: Name,
    /// The size of a sheet's tiles.
    pub tile_size: IVec2,
    /// Pixels before a sheet's first tile.
    pub margin: i32,
    /// Pixels between a sheet's tiles.
    pub spacing: i32,
    /// Added to the position of each tile drawn.
    pub tile_offset: IVec2,
    /// Which point of a tile object its position marks.
    pub alignment: Alignment,
    /// The size at which tiles in layers are drawn.
    pub render_size: RenderSize,
    /// How tiles fill their box.
    pub fill_mode: FillMode,
    /// The sheet; none in a collection.
    pub image: Option<Image>,
    /// The tiles that have data of their own, by id.
    pub tiles: BTreeMap<u32, TileData>,
    /// Its custom properties.
    pub properties: Properties,
    /// What only the editor uses.
    pub extras: Extras,
}

impl Tileset {
    /// The class of a tileset whose tiles are the values of an LDtk IntGrid layer, and the class of that layer.
    pub const INT_GRID: &str = "IntGrid";

    /// A sheet with no margin or spacing.
    pub fn sheet(name: &str, image: Image, tile_size: IVec2) -> Self {
        Self {
            first_gid: 1,
            name: name.into(),
            tile_size,
            image: Some(image),
            ..Self::default()
        }
    }

    /// How many columns and rows of tiles the sheet has.
    pub fn sheet_size(&self) -> IVec2 {
        let Some(image) = &self.image else {
            return IVec2::ZERO;
        };
        // The margin counts once, as in Tiled, and the last tile needs no spacing after it.
        let room = image.size - self.margin + self.spacing;
        let stride = (self.tile_size + self.spacing).max(IVec2::ONE);
        (room / stride).max(IVec2::ZERO)
    }

    /// The one isometric cell on which its tiles' shapes are drawn; none if they are drawn straight on the picture.
    pub fn isometric_grid(&self) -> Option<Grid> {
        let mut kept_elements = self.extras.children.iter();
        let grid = &kept_elements.find(|element| element.name == "grid")?.inside;
        if grid.attribute("orientation")? != Orientation::Isometric.word() {
            return None;
        }
        let number = |name: &str| grid.attribute(name)?.parse().ok();
        let width = number("width").unwrap_or(self.tile_size.x);
        let height = number("height").unwrap_or(self.tile_size.y);
        let max_size = IVec2::splat(limits::TILE_SIDE.max as i32);
        Some(Grid {
            orientation: Orientation::Isometric,
            size: IVec2::ONE,
            tile_size: ivec2(width, height).clamp(IVec2::ONE, max_size),
            ..Grid::default()
        })
    }

    /// One more than the highest tile id.
    pub fn id_count(&self) -> u32 {
        let sheet = self.sheet_size().as_uvec2();
        let on_sheet = sheet.x.saturating_mul(sheet.y);
        match self.tiles.last_key_value() {
            Some((last_id, _)) => on_sheet.max(last_id.saturating_add(1)),
            None => on_sheet,
        }
    }

    /// A tile by its id. If its picture or the tileset is missing, it is the placeholder.
    pub fn tile(&self, id: u32) -> Option<Tile<'_>> {
        let data = self.tiles.get(&id);
        let placeholder = Tile {
            tileset: self,
            id,
            picture: Image::placeholder(),
            source: Image::placeholder().bounds(),
            size: self.tile_size.max(IVec2::ONE),
            data,
        };
        if let Some(data) = data
            && let Some(image) = &data.image
        {
            return Some(placeholder.with_own_image(image, data.part));
        }
        match &self.image {
            Some(sheet) if sheet.missing => Some(placeholder),
            Some(sheet) => Some(placeholder.with_picture(&sheet.picture, self.sheet_rect(id)?)),
            None if self.missing || data.is_some() => Some(placeholder),
            None => None,
        }
    }

    /// Where a tile lies on the sheet; none if the sheet has too few tiles.
    fn sheet_rect(&self, id: u32) -> Option<PixelRect> {
        let sheet = self.sheet_size().as_uvec2();
        let row = id.checked_div(sheet.x)?;
        if row >= sheet.y {
            return None;
        }
        let column = id % sheet.x;
        let stride = self.tile_size + self.spacing;
        let top_left = ivec2(column as i32, row as i32) * stride + self.margin;
        Some(PixelRect::at(top_left, self.tile_size))
    }
}

/// A tile, ready to draw.
#[derive(Clone, Copy, Debug)]
pub struct Tile<'a> {
    /// The tileset that it is in.
    pub tileset: &'a Tileset,
    /// Its id there.
    pub id: u32,
    /// The picture that holds it.
    pub picture: &'a Arc<Picture>,
    /// Its part of that picture.
    pub source: PixelRect,
    /// Its own size, which differs from that of `source` only for a placeholder.
    pub size: IVec2,
    /// What the tileset says about it.
    pub data: Option<&'a TileData>,
}

impl<'a> Tile<'a> {
    /// Its class; empty if it has none.
    pub fn class(&self) -> &'a str {
        self.data.map_or("", |data| &data.class)
    }

    /// Its custom properties.
    pub fn properties(&self) -> &'a Properties {
        static NONE: LazyLock<Properties> = LazyLock::new(Properties::default);
        self.data.map_or(&NONE, |data| &data.properties)
    }

    /// The outline of one of its shapes, in pixels from its top left.
    pub fn shape_outline(&self, shape: &MapObject) -> Vec<Vec2> {
        let Some(grid) = self.tileset.isometric_grid() else {
            return shape.outline(&Grid::orthogonal(IVec2::ONE, IVec2::ONE));
        };
        // The cell lies in the picture's bottom left corner.
        let corner = vec2(0.0, (self.size.y - grid.tile_size.y) as f32);
        let outline = shape.outline(&grid);
        outline.into_iter().map(|point| corner + point).collect()
    }

    /// Its collision shapes.
    pub fn shapes(&self) -> &'a [MapObject] {
        self.data.map_or(&[], |data| &data.shapes)
    }

    /// Its animation; empty if it is still.
    pub fn animation(&self) -> &'a [AnimationFrame] {
        self.data.map_or(&[], |data| &data.animation)
    }

    fn with_picture(self, picture: &'a Arc<Picture>, source: PixelRect) -> Self {
        Self {
            picture,
            source,
            size: source.size(),
            ..self
        }
    }

    /// Gives a tile of a collection its picture. A missing one leaves the placeholder, at the size claimed for it.
    fn with_own_image(mut self, image: &'a Image, part: Option<PixelRect>) -> Self {
        if image.missing {
            if image.size.min_element() > 0 {
                self.size = image.size;
            }
            return self;
        }
        let whole = image.picture.bounds();
        let source = match part {
            Some(part) => part.intersection(whole),
            None => whole,
        };
        self.with_picture(&image.picture, source)
    }
}
