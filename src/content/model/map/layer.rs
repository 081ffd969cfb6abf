//! Layers, and the tree that groups make of them.

use std::path::PathBuf;

use serde::Serialize;

use super::keyword::keywords;
use super::{Cells, DVec2, Extras, Grid, Image, MapObject, Name, Properties, Value};
use crate::base::{Color, Vec2};

/// Parallax factors multiply through nested groups, so the product is limited to keep positions finite.
const MAX_PARALLAX: f64 = 1000.0;

keywords! {
    /// How a layer's pixels combine with those behind them.
    BlendMode {
        Normal = "normal",
        Add = "add",
        Multiply = "multiply",
        Screen = "screen",
        Overlay = "overlay",
        Darken = "darken",
        Lighten = "lighten",
        ColorDodge = "color-dodge",
        ColorBurn = "color-burn",
        HardLight = "hard-light",
        SoftLight = "soft-light",
        Difference = "difference",
        Exclusion = "exclusion",
    }
}

keywords! {
    /// Whether objects are drawn by their y or in file order.
    DrawOrder {
        TopDown = "topdown",
        Index = "index",
    }
}

/// A layer of any kind, with its own settings; [`FlatLayer`] has those that its groups add.
#[derive(Clone, Debug, PartialEq)]
pub struct Layer {
    /// Its id in the map; 0 in maps too old to have ids.
    pub id: u32,
    /// Its name.
    pub name: Name,
    /// Its class.
    pub class: Name,
    /// Whether it is shown.
    pub visible: bool,
    /// From 0 to 1.
    pub opacity: f64,
    /// White changes nothing.
    pub tint: Color,
    /// How it combines with what is behind it.
    pub blend: BlendMode,
    /// In map pixels.
    pub offset: DVec2,
    /// How fast it follows the camera; 1 is with the map.
    pub parallax: DVec2,
    /// Its custom properties.
    pub properties: Properties,
    /// What only the editor uses.
    pub extras: Extras,
    /// What is in it.
    pub content: Content,
}

/// What a layer holds.
#[derive(Clone, Debug, PartialEq)]
pub enum Content {
    /// Tiles in cells.
    Tiles(Cells),
    /// Objects.
    Objects(ObjectLayer),
    /// One picture.
    Image(ImageLayer),
    /// More layers.
    Group(Group),
}

/// The variants of [`Content`], without their data.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum LayerKind {
    /// A tile layer.
    Tiles,
    /// An object layer.
    Objects,
    /// An image layer.
    Image,
    /// A group of layers.
    Group,
}

/// The content of an object layer.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ObjectLayer {
    /// In file order.
    pub objects: Vec<MapObject>,
    /// The order in which they are drawn.
    pub draw_order: DrawOrder,
}

/// The content of an image layer.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ImageLayer {
    /// The picture, if one was chosen.
    pub image: Option<Image>,
    /// Whether it repeats left and right.
    pub repeat_x: bool,
    /// Whether it repeats up and down.
    pub repeat_y: bool,
}

/// The content of a group.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Group {
    /// Back to front.
    pub layers: Vec<Layer>,
    /// Set if the group is one map of a world; the group's offset is that map's position.
    pub map: Option<SubMap>,
}

/// One map of a world.
#[derive(Clone, Debug, PartialEq)]
pub struct SubMap {
    /// Its file.
    pub path: PathBuf,
    /// Its own grid.
    pub grid: Grid,
}

impl Layer {
    /// A layer with Tiled's default settings.
    pub fn new(name: &str, content: Content) -> Self {
        Self {
            id: 0,
            name: name.into(),
            class: Name::default(),
            visible: true,
            opacity: 1.0,
            tint: Color::WHITE,
            blend: BlendMode::Normal,
            offset: DVec2::ZERO,
            parallax: DVec2::ONE,
            properties: Properties::default(),
            extras: Extras::default(),
            content,
        }
    }

    /// A tile layer.
    pub fn tiles(name: &str, cells: Cells) -> Self {
        Self::new(name, Content::Tiles(cells))
    }

    /// An object layer.
    pub fn objects(name: &str, objects: Vec<MapObject>) -> Self {
        let content = ObjectLayer {
            objects,
            draw_order: DrawOrder::default(),
        };
        Self::new(name, Content::Objects(content))
    }

    /// An image layer that does not repeat.
    pub fn image(name: &str, image: Image) -> Self {
        let content = ImageLayer {
            image: Some(image),
            ..ImageLayer::default()
        };
        Self::new(name, Content::Image(content))
    }

    /// A group.
    pub fn group(name: &str, layers: Vec<Layer>) -> Self {
        Self::new(name, Content::Group(Group { layers, map: None }))
    }

    /// The same layer with a property set.
    pub fn with(mut self, name: &str, value: impl Into<Value>) -> Self {
        self.properties.set(name, value);
        self
    }

    /// Which kind of content it has.
    pub fn kind(&self) -> LayerKind {
        match self.content {
            Content::Tiles(_) => LayerKind::Tiles,
            Content::Objects(_) => LayerKind::Objects,
            Content::Image(_) => LayerKind::Image,
            Content::Group(_) => LayerKind::Group,
        }
    }

    /// Its cells, if it is a tile layer.
    pub fn cells(&self) -> Option<&Cells> {
        match &self.content {
            Content::Tiles(cells) => Some(cells),
            _ => None,
        }
    }

    /// Its objects; none unless it is an object layer.
    pub fn object_list(&self) -> &[MapObject] {
        match &self.content {
            Content::Objects(layer) => &layer.objects,
            _ => &[],
        }
    }

    /// The layers directly in it; none unless it is a group.
    pub fn children(&self) -> &[Layer] {
        match &self.content {
            Content::Group(group) => &group.layers,
            _ => &[],
        }
    }

    /// How messages name it: `layer 'walls'`.
    pub fn label(&self) -> String {
        format!("layer '{}'", self.name)
    }
}

/// A layer that is not a group, with all that it takes from the groups around it.
#[derive(Clone, Debug)]
pub struct FlatLayer<'a> {
    /// The layer itself.
    pub layer: &'a Layer,
    /// The groups around it, outermost first.
    pub groups: Vec<&'a Layer>,
    /// The grid that its cells and objects are on.
    pub grid: &'a Grid,
    /// Whether it and all its groups are shown.
    pub visible: bool,
    /// The product of the opacities.
    pub opacity: f32,
    /// The product of the tints.
    pub tint: Color,
    /// The sum of the offsets.
    pub offset: Vec2,
    /// The product of the parallax factors.
    pub parallax: Vec2,
}

impl<'a> FlatLayer<'a> {
    fn new(layer: &'a Layer, groups: &[&'a Layer], grid: &'a Grid) -> Self {
        let mut visible = true;
        let mut opacity = 1.0;
        let mut tint = Color::WHITE;
        let mut offset = DVec2::ZERO;
        let mut parallax = DVec2::ONE;
        for each in groups.iter().chain([&layer]) {
            visible &= each.visible;
            opacity *= each.opacity;
            tint = tint.multiplied(each.tint);
            offset += each.offset;
            parallax *= each.parallax;
        }
        let limit = DVec2::splat(MAX_PARALLAX);
        Self {
            layer,
            groups: groups.to_vec(),
            grid,
            visible,
            opacity: opacity as f32,
            tint,
            offset: offset.as_vec2(),
            parallax: parallax.clamp(-limit, limit).as_vec2(),
        }
    }
}

/// Walks `layers`, which are inside `groups`, depth first, and adds each that is not a group to `flat`.
pub(super) fn flatten<'a>(
    layers: &'a [Layer],
    grid: &'a Grid,
    groups: &mut Vec<&'a Layer>,
    flat: &mut Vec<FlatLayer<'a>>,
) {
    for layer in layers {
        let Content::Group(group) = &layer.content else {
            flat.push(FlatLayer::new(layer, groups, grid));
            continue;
        };
        let inner_grid = match &group.map {
            Some(map) => &map.grid,
            None => grid,
        };
        groups.push(layer);
        flatten(&group.layers, inner_grid, groups, flat);
        groups.pop();
    }
}
