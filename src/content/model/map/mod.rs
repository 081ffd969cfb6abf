//! A level as Tiled sees it. Every level format is read into a [`Map`].
//!
//! ```
//! use tilebeat::base::{Rect, ivec2};
//! use tilebeat::model::map::{Cells, Gid, Grid, Layer, Map, MapObject};
//!
//! let floor = Cells::from_fn(ivec2(8, 4), |cell| if cell.y == 3 { Gid(1) } else { Gid::EMPTY });
//! let coin = MapObject::new("coin", Rect::new(32.0, 16.0, 16.0, 16.0)).with("worth", 5);
//! let map = Map::new(Grid::orthogonal(ivec2(8, 4), ivec2(16, 16)))
//!     .with_layer(Layer::tiles("ground", floor).with("role", "solid"))
//!     .with_layer(Layer::objects("things", vec![coin]));
//! assert_eq!(map.object_of_class("coin")?.int_or("worth", 1)?, 5);
//! # Ok::<(), tilebeat::base::Diagnostic>(())
//! ```

mod cells;
mod extra;
mod fingerprint;
mod gid;
mod grid;
mod image;
mod keyword;
mod layer;
mod object;
mod polygon;
mod properties;
mod sidecar;
mod sidecar_edit;
mod tile_map;
mod tileset;

pub use cells::Cells;
pub use compact_str::CompactString as Name;
pub use extra::{Extra, Extras};
pub use gid::Gid;
pub use glam::{DVec2, dvec2};
pub use grid::{Grid, Orientation, RenderOrder, StaggerAxis, StaggerIndex};
pub use keyword::Keyword;
pub use layer::{
    BlendMode, Content, DrawOrder, FlatLayer, Group, ImageLayer, Layer, LayerKind, ObjectLayer,
    SubMap,
};
pub use object::{HorizontalAlign, MapObject, Shape, Template, Text, VerticalAlign};
pub use properties::{NamedValue, Properties, Typed, Value};
pub use sidecar::Sidecar;
pub(crate) use sidecar_edit::SaveScope;
pub use sidecar_edit::SidecarEdit;
pub use tile_map::Map;
pub use tileset::{Alignment, AnimationFrame, FillMode, RenderSize, Tile, TileData, Tileset};

pub use self::image::{Image, ImageSource};
