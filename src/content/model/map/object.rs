//! Objects: shapes, text and tiles placed freely.

use std::borrow::Cow;
use std::path::PathBuf;
use std::sync::Arc;

use super::keyword::keywords;
use super::polygon::{corners, rounded_box};
use super::{DVec2, Gid, Grid, Name, Properties, Value};
use crate::base::{Color, Rect, Result, Vec2};

keywords! {
    /// Where text sits between the sides of its box.
    HorizontalAlign {
        Left = "left",
        Center = "center",
        Right = "right",
        Justify = "justify",
    }
}

keywords! {
    /// Where text sits between the top and bottom of its box.
    VerticalAlign {
        Top = "top",
        Center = "center",
        Bottom = "bottom",
    }
}

/// What an object looks like. A tile object is a rectangle with a [`MapObject::gid`].
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Shape {
    /// Its box.
    #[default]
    Rectangle,
    /// The ellipse in its box.
    Ellipse,
    /// Its box with fully rounded ends.
    Capsule,
    /// Its position alone.
    Point,
    /// An area; the corners are relative to the position.
    Polygon(Box<[DVec2]>),
    /// A line; the points are relative to the position.
    Polyline(Box<[DVec2]>),
    /// Text in its box.
    Text(Box<Text>),
}

/// The words and style of a text object.
#[derive(Clone, Debug, PartialEq)]
#[expect(
    missing_docs,
    reason = "each field is the switch of that name in Tiled"
)]
pub struct Text {
    pub text: String,
    pub font_family: Name,
    pub pixel_size: i32,
    pub color: Color,
    pub wrap: bool,
    pub bold: bool,
    pub italic: bool,
    pub underline: bool,
    pub strikeout: bool,
    pub kerning: bool,
    pub horizontal: HorizontalAlign,
    pub vertical: VerticalAlign,
}

impl Default for Text {
    fn default() -> Self {
        Self {
            text: String::new(),
            font_family: "sans-serif".into(),
            pixel_size: 16,
            color: Color::BLACK,
            wrap: false,
            bold: false,
            italic: false,
            underline: false,
            strikeout: false,
            kerning: true,
            horizontal: HorizontalAlign::Left,
            vertical: VerticalAlign::Top,
        }
    }
}

/// An object, with what it takes from its template, tile and class filled in. Its numbers are finite.
#[derive(Clone, Debug, PartialEq)]
pub struct MapObject {
    /// Its id in the map; 0 in maps too old to have ids.
    pub id: u32,
    /// Its name.
    pub name: Name,
    /// Its class, which older maps call its type. If it states none, that of its template or its tile.
    pub class: Name,
    /// Whether the class is only the tile's.
    pub class_from_tile: bool,
    /// Its position as Tiled states it; see [`Grid::project`].
    pub position: DVec2,
    /// Width and height.
    pub size: DVec2,
    /// Degrees clockwise about the position.
    pub rotation: f64,
    /// From 0 to 1.
    pub opacity: f32,
    /// Whether it is shown.
    pub visible: bool,
    /// The tile that it shows, if any.
    pub gid: Gid,
    /// Its shape.
    pub shape: Shape,
    /// Its custom properties.
    pub properties: Properties,
    /// The template that it is an instance of.
    pub template: Option<Arc<Template>>,
}

/// An object in a file of its own, which other objects are copies of.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Template {
    /// The file.
    pub path: PathBuf,
    /// The object in it, its tile numbered as in the map.
    pub object: MapObject,
}

impl Default for MapObject {
    fn default() -> Self {
        Self {
            id: 0,
            name: Name::default(),
            class: Name::default(),
            class_from_tile: false,
            position: DVec2::ZERO,
            size: DVec2::ZERO,
            rotation: 0.0,
            opacity: 1.0,
            visible: true,
            gid: Gid::EMPTY,
            shape: Shape::Rectangle,
            properties: Properties::default(),
            template: None,
        }
    }
}

impl MapObject {
    /// A rectangle of a class.
    pub fn new(class: &str, rect: Rect) -> Self {
        Self {
            class: class.into(),
            position: rect.min().as_dvec2(),
            size: rect.size().as_dvec2(),
            ..Self::default()
        }
    }

    /// The same object with a name.
    pub fn named(self, name: &str) -> Self {
        Self {
            name: name.into(),
            ..self
        }
    }

    /// The same object with a property set.
    pub fn with(mut self, name: &str, value: impl Into<Value>) -> Self {
        self.properties.set(name, value);
        self
    }

    /// Position and size as they are stated; [`Map::object_box`](super::Map::object_box) is where it shows.
    pub fn rect(&self) -> Rect {
        Rect::at(self.position.as_vec2(), self.size.as_vec2())
    }

    /// Moves it, shape and tile together.
    pub fn move_by(&mut self, offset: Vec2) {
        self.position += offset.as_dvec2();
    }

    /// Moves it to a position.
    pub fn move_to(&mut self, position: Vec2) {
        self.position = position.as_dvec2();
    }

    /// How messages name it: `object 7 'gate'`.
    pub fn label(&self) -> String {
        let word = if self.name.is_empty() {
            &self.class
        } else {
            &self.name
        };
        if word.is_empty() {
            format!("object {}", self.id)
        } else {
            format!("object {} '{word}'", self.id)
        }
    }

    /// A number property, or `default` if it is not set.
    pub fn float_or(&self, name: &str, default: f32) -> Result<f32> {
        self.name_in_error(self.properties.float_or(name, default))
    }

    /// A whole-number property, or `default` if it is not set.
    pub fn int_or(&self, name: &str, default: i32) -> Result<i32> {
        self.name_in_error(self.properties.int_or(name, default))
    }

    /// A yes-or-no property, or `default` if it is not set.
    pub fn bool_or(&self, name: &str, default: bool) -> Result<bool> {
        self.name_in_error(self.properties.bool_or(name, default))
    }

    /// A property as text, or `default` if it is not set.
    pub fn text_or<'a>(&'a self, name: &str, default: &'a str) -> Result<Cow<'a, str>> {
        self.name_in_error(self.properties.text_or(name, default))
    }

    /// Its outline in map pixels, rotated and projected, without the layer's offset. Curves become polygons.
    ///
    /// For a tile's collision shape, pass an orthogonal grid. For a tile object use
    /// [`Map::object_outline`](super::Map::object_outline).
    pub fn outline(&self, grid: &Grid) -> Vec<Vec2> {
        let position = self.position.as_vec2();
        let pivot = grid.project(position);
        let mut points = self.local_outline();
        for point in &mut points {
            let from_pivot = grid.project(position + *point) - pivot;
            *point = pivot + self.rotate(from_pivot);
        }
        points
    }

    /// Turns an offset from the object's position by the object's rotation.
    pub(super) fn rotate(&self, offset: Vec2) -> Vec2 {
        if self.rotation == 0.0 {
            return offset;
        }
        // libm gives the same bits on every platform, which replays rely on.
        let (sin, cos) = libm::sincos(self.rotation.to_radians());
        DVec2::new(cos, sin).rotate(offset.as_dvec2()).as_vec2()
    }

    /// Its outline relative to its position, before it is rotated or projected.
    fn local_outline(&self) -> Vec<Vec2> {
        let size = self.size.as_vec2();
        match &self.shape {
            Shape::Point => vec![Vec2::ZERO],
            Shape::Polygon(points) | Shape::Polyline(points) => {
                points.iter().map(|point| point.as_vec2()).collect()
            }
            Shape::Rectangle | Shape::Text(_) => corners(Rect::at(Vec2::ZERO, size)).to_vec(),
            Shape::Ellipse => rounded_box(size, size / 2.0),
            Shape::Capsule => rounded_box(size, Vec2::splat(size.min_element() / 2.0)),
        }
    }

    fn name_in_error<T>(&self, result: Result<T>) -> Result<T> {
        result.map_err(|error| error.at_part(self.label()))
    }
}
