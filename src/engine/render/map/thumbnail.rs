//! A small, smooth picture of a map, for lists of levels.

use glam::UVec4;

use super::export::render_viewport;
use super::tile_stats::channels;
use super::viewport::Viewport;
use crate::base::{Color, IVec2, PixelRect, Rect, Vec2, vec2};
use crate::content::model::map::Map;
use crate::content::model::picture::{Picture, Pixel};
use crate::engine::render::{Camera, Canvas, Quad};

/// The most samples along each side of a pixel.
const MAX_SUPERSAMPLING: i32 = 3;
/// A map whose aspect ratio differs from the thumbnail's by more than this factor is cropped, not shown whole.
const MAX_ASPECT_MISMATCH: f32 = 1.5;

/// A smooth picture of exactly `size` that shows the map, or the left or bottom end of a long one.
pub fn thumbnail(map: &Map, size: IVec2) -> Picture {
    let size = size.max(IVec2::ONE);
    let bounds = map.pixel_bounds().to_rect();
    let zoom = choose_zoom(bounds, size);
    let supersampling = ((1.0 / zoom) as i32).clamp(1, MAX_SUPERSAMPLING);

    let bottom_left = vec2(bounds.x, bounds.bottom());
    let large_zoom = (zoom * supersampling as f32).min(1.0);
    let camera = Camera::new(bottom_left, large_zoom, size * supersampling).clamped_to(bounds);
    let large = render_viewport(map, Viewport::from_camera(&camera));
    let small = downsample(&large, supersampling);

    let mut picture = Picture::new(size);
    let mut canvas = Canvas::new(&mut picture);
    canvas.clear(map.background.unwrap_or(Color::CLEAR));
    canvas.draw(&Quad::from_picture(
        &small,
        small.bounds(),
        small.bounds().to_rect(),
    ));
    picture
}

fn choose_zoom(bounds: Rect, size: IVec2) -> f32 {
    let zoom_per_axis = size.as_vec2() / bounds.size().max(Vec2::ONE);
    let zoom_to_fit = zoom_per_axis.min_element();
    let zoom_to_fill = zoom_per_axis.max_element();
    if zoom_to_fill > zoom_to_fit * MAX_ASPECT_MISMATCH {
        zoom_to_fill
    } else {
        zoom_to_fit
    }
}

/// Shrinks a picture with a box filter: each square of `factor` by `factor` pixels becomes its mean.
fn downsample(picture: &Picture, factor: i32) -> Picture {
    let bounds = PixelRect::at(IVec2::ZERO, picture.size() / factor);
    let pixels = bounds.points().map(|point| {
        let square = PixelRect::at(point * factor, IVec2::splat(factor));
        mean_pixel(picture, square)
    });
    Picture::from_pixels(bounds.size(), pixels.collect())
}

fn mean_pixel(picture: &Picture, area: PixelRect) -> Pixel {
    let mut sums = UVec4::ZERO;
    for point in area.points() {
        sums += channels(picture.pixel(point.x, point.y));
    }
    let mean = sums / area.area() as u32;
    Pixel::from_le_bytes(mean.to_array().map(|channel| channel as u8))
}
