//! Tilesets, their tiles and their pictures.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::{Arc, LazyLock};

use super::keyword::keywords;
use super::{Extras, Grid, Keyword, MapObject, Name, Orientation, Properties};
use crate::base::{Color, IVec2, PixelRect, Vec2, ivec2, limits, vec2};
use crate::content::model::picture::Picture;

keywords! {
    /// Which point of a tile object's box its position marks.
    Alignment {
        Unspecified = "unspecified", TopLeft = "topleft", Top = "top", TopRight = "topright", Left = "left",
        Center = "center", Right = "right", BottomLeft = "bottomleft", Bottom = "bottom", BottomRight = "bottomright",
    }
}
keywords! {
    /// Whether a tile in a layer is drawn at its own size or at the grid's.
    RenderSize { Tile = "tile", Grid = "grid" }
}
keywords! {
    /// How a tile's picture fills a box of another shape.
    FillMode { Stretch = "stretch", PreserveAspectFit = "preserve-aspect-fit" }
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

/// Where a picture comes from.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum ImageSource {
    /// It was made in code.
    #[default]
    Memory,
    /// A file, already joined to the folder of the file that named it.
    File(PathBuf),
    /// The bytes of a picture file, held in the map itself.
    Embedded(Arc<[u8]>),
}

/// A picture that a map uses.
#[derive(Clone, Debug, PartialEq)]
pub struct Image {
    /// Where it comes from.
    pub source: ImageSource,
    /// The colour that was made transparent.
    pub color_key: Option<Color>,
    /// The pixels; the placeholder if it is missing.
    pub picture: Arc<Picture>,
    /// Whether it could not be read.
    pub missing: bool,
    /// The picture's size; if it is missing, the size that the file claims, which may be zero.
    pub size: IVec2,
}

impl Image {
    /// A picture made in code.
    pub fn new(picture: impl Into<Arc<Picture>>) -> Self {
        let picture = picture.into();
        Self {
            source: ImageSource::Memory,
            color_key: None,
            size: picture.size(),
            picture,
            missing: false,
        }
    }

    /// The placeholder for a picture that could not be read, with the size that the map claims for it.
    pub fn missing(claimed_size: IVec2) -> Self {
        Self {
            missing: true,
            size: claimed_size,
            ..Self::new(Self::placeholder().clone())
        }
    }

    /// What stands in for a missing picture or tile: a half-black box with a red cross.
    pub fn placeholder() -> &'static Arc<Picture> {
        static PLACEHOLDER: LazyLock<Arc<Picture>> = LazyLock::new(|| {
            Arc::new(Picture::from_fn(ivec2(16, 16), |IVec2 { x, y }| {
                match x == y || x + y == 15 {
                    true => Color::hex(0xff_0000),
                    false => Color::BLACK.with_alpha(128),
                }
            }))
        });
        &PLACEHOLDER
    }
}

/// One step of a tile's animation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    /// The tiles that have anything said about them, by id.
    pub tiles: BTreeMap<u32, TileData>,
    /// Its custom properties.
    pub properties: Properties,
    /// What only the editor uses.
    pub extras: Extras,
}

impl Tileset {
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
        ((image.size - self.margin + self.spacing)
            / (self.tile_size + self.spacing).max(IVec2::ONE))
        .max(IVec2::ZERO)
    }

    /// The one isometric cell on which its tiles' shapes are drawn; none if they are drawn straight on the picture.
    pub fn isometric_grid(&self) -> Option<Grid> {
        let grid = self
            .extras
            .children
            .iter()
            .find(|child| child.name == "grid")?;
        let attribute = |key: &str| {
            grid.inside
                .attributes
                .iter()
                .find(|kept| kept.0 == key)
                .map(|kept| &kept.1)
        };
        if attribute("orientation")? != Orientation::Isometric.word() {
            return None;
        }
        let side = |key, default: i32| {
            attribute(key)
                .and_then(|side| side.parse().ok())
                .unwrap_or(default)
        };
        let size = ivec2(
            side("width", self.tile_size.x),
            side("height", self.tile_size.y),
        );
        let size = size.clamp(IVec2::ONE, IVec2::splat(limits::TILE_SIDE.max as i32));
        Some(Grid {
            orientation: Orientation::Isometric,
            ..Grid::orthogonal(IVec2::ONE, size)
        })
    }

    /// One more than the highest tile id.
    pub fn id_count(&self) -> u32 {
        let listed = self
            .tiles
            .last_key_value()
            .map_or(0, |(id, _)| id.saturating_add(1));
        listed.max(
            self.sheet_size()
                .as_uvec2()
                .x
                .saturating_mul(self.sheet_size().y as u32),
        )
    }

    /// A tile by its id. With a missing picture or tileset it is the placeholder.
    pub fn tile(&self, id: u32) -> Option<Tile<'_>> {
        let data = self.tiles.get(&id);
        let tile = |picture, source: PixelRect| Tile {
            tileset: self,
            id,
            picture,
            source,
            size: source.size(),
            data,
        };
        let placeholder = |size: IVec2| {
            let size = if size.min_element() > 0 {
                size
            } else {
                self.tile_size.max(IVec2::ONE)
            };
            Tile {
                size,
                ..tile(Image::placeholder(), Image::placeholder().bounds())
            }
        };
        match (data.and_then(|data| data.image.as_ref()), &self.image) {
            (Some(own), _) if own.missing => Some(placeholder(own.size)),
            (Some(own), _) => {
                let whole = own.picture.bounds();
                Some(tile(
                    &own.picture,
                    data.and_then(|data| data.part)
                        .map_or(whole, |part| part.intersection(whole)),
                ))
            }
            (None, Some(sheet)) if sheet.missing => Some(placeholder(self.tile_size)),
            (None, Some(sheet)) => {
                let size = self.sheet_size().as_uvec2();
                let row = id.checked_div(size.x).filter(|row| *row < size.y)?;
                let corner = ivec2((id % size.x) as i32, row as i32)
                    * (self.tile_size + self.spacing)
                    + self.margin;
                Some(tile(&sheet.picture, PixelRect::at(corner, self.tile_size)))
            }
            (None, None) => (self.missing || data.is_some()).then(|| placeholder(self.tile_size)),
        }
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
        shape
            .outline(&grid)
            .into_iter()
            .map(|point| corner + point)
            .collect()
    }

    /// Its collision shapes.
    pub fn shapes(&self) -> &'a [MapObject] {
        self.data.map_or(&[], |data| &data.shapes)
    }

    /// Its animation; empty if it is still.
    pub fn animation(&self) -> &'a [AnimationFrame] {
        self.data.map_or(&[], |data| &data.animation)
    }
}
