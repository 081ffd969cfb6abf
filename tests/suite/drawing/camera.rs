//! The camera's geometry.

use tilebeat::base::{Rect, ivec2, vec2};
use tilebeat::render::Camera;

const BOUNDS: Rect = Rect::new(-100.0, 0.0, 1000.0, 100.0);

#[test]
fn it_stays_inside_a_large_map_and_centres_a_small_one() {
    for width in [600, 603] {
        let view_at = |x: f32| {
            let camera = Camera::new(vec2(x, -999.0), 3.0, ivec2(width, 600));
            camera.clamped_to(BOUNDS).view()
        };
        assert_eq!(view_at(-5000.0).x, BOUNDS.x);
        assert_eq!(view_at(5000.0).right(), BOUNDS.right());
        assert_eq!(view_at(0.0).center().y, BOUNDS.center().y);
    }
}

#[test]
fn fitting_shows_the_whole_map() {
    let camera = Camera::fitting(BOUNDS, ivec2(500, 300));
    assert_eq!(camera.to_window(BOUNDS.min()), vec2(0.0, 125.0));
    assert_eq!(camera.to_window(BOUNDS.max()), vec2(500.0, 175.0));
}

#[test]
fn the_window_and_the_map_convert_both_ways() {
    let point = vec2(16.0, -32.0);
    for zoom in [0.25, 1.0, 2.5] {
        let camera = Camera::new(vec2(40.0, 80.0), zoom, ivec2(640, 360));
        assert_eq!(camera.to_map(camera.to_window(point)), point);
        assert_eq!(camera.to_window(camera.center), vec2(320.0, 180.0));
    }
}

#[test]
fn layers_line_up_when_the_parallax_origin_is_in_the_middle() {
    let origin = vec2(192.0, 276.0);
    let layer_center = |center| {
        let camera = Camera::new(center, 1.0, ivec2(64, 64));
        camera.with_parallax(vec2(0.25, 0.5), origin).center
    };
    assert_eq!(layer_center(origin), origin);
    assert_eq!(layer_center(origin + 100.0), origin + vec2(25.0, 50.0));
}
