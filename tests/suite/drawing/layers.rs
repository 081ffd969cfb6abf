//! Groups, offsets, colour and image layers.

use tilebeat::base::{Color, ivec2};
use tilebeat::model::picture::{Picture, Pixel, premultiply};

use super::letters::{difference, png};
use super::tmx::{Tmx, group, image_layer, json_letters, layer, layer_with, object_layer, tileset};

/// The only pixel of a map with these `layers`, whose tiles 1, 2 and so on have these `colors`.
fn render_pixel(colors: &[Color], layers: &[&str]) -> Pixel {
    let size = ivec2(colors.len() as i32, 1);
    let picture = Picture::from_fn(size, |point| colors[point.x as usize]);
    let map = Tmx::new([1, 1], [1, 1])
        .with_file("colors.png", png(&picture))
        .with(tileset("colors.png", [1, 1]))
        .with(layers.concat());
    map.render().pixel(0, 0)
}

#[track_caller]
fn assert_near(drawn: Pixel, expected: Pixel) {
    assert!(
        difference(drawn, expected) <= 1,
        "{drawn:08x} is not {expected:08x}"
    );
}

#[test]
fn offsets_add_up_through_groups_and_enlarge_the_picture() {
    let inner = group("offsety='-1'", &layer_with(&[[2]], "offsetx='-1'"));
    let map = Tmx::new([1, 1], [1, 1])
        .with(tileset("dots.png", [1, 1]))
        .with(layer(&[[1]]))
        .with(group("offsetx='2'", &inner))
        .with(group("visible='0'", &layer_with(&[[3]], "offsetx='-1'")));
    assert_eq!(map.letters(), ["..b", ".a."]);
}

#[test]
fn half_a_pixel_rounds_right_and_down() {
    for offset in [
        "offsetx='0.5' offsety='0.4'",
        "offsetx='-0.5' offsety='-0.6'",
    ] {
        let map = Tmx::new([1, 1], [2, 2])
            .with(tileset("square.png", [2, 2]))
            .with(layer_with(&[[1]], offset));
        assert_eq!(map.letters(), [".ab", ".cd", "..."], "{offset}");
    }
}

#[test]
fn opacity_and_tint_multiply_through_groups() {
    let inner = layer_with(&[[1]], "opacity='0.5' tintcolor='#80ffff'");
    let outer = group("opacity='0.5' tintcolor='#ff8000'", &inner);
    assert_near(render_pixel(&[Color::WHITE], &[&outer]), 0x4020_2000);
}

#[test]
fn a_tint_has_alpha() {
    let tinted = layer_with(&[[1]], "tintcolor='#80ff0000'");
    assert_near(render_pixel(&[Color::WHITE], &[&tinted]), 0x8080_0000);
}

#[test]
fn a_tint_shifts_translucent_pixels_towards_itself() {
    let translucent = Color::BLACK.with_alpha(128);
    let tinted = layer_with(&[[1]], "tintcolor='#ff0000'");
    assert_near(render_pixel(&[translucent], &[&tinted]), 0x8040_0000);
}

#[test]
fn each_blend_mode_follows_its_formula() {
    // The channels try a dark, a middling and a light front.
    let colors = [Color::hex(0x40_80c0), Color::hex(0x33_99cc)];
    let modes = [
        ("normal", 0x33_99cc),
        ("add", 0x73_ffff),
        ("multiply", 0x0d_4d9a),
        ("screen", 0x66_ccf2),
        ("overlay", 0x1a_99e6),
        ("darken", 0x33_80c0),
        ("lighten", 0x40_99cc),
        ("color-dodge", 0x50_ffff),
        ("color-burn", 0x00_2bb0),
        ("hard-light", 0x1a_99e6),
        ("soft-light", 0x23_8bd2),
        ("difference", 0x0d_190c),
        ("exclusion", 0x59_7f59),
    ];
    let behind = layer(&[[1]]);
    for (mode, expected) in modes {
        let front = layer_with(&[[2]], &format!("mode='{mode}'"));
        let blended = render_pixel(&colors, &[&behind, &front]);
        assert_near(blended, 0xff00_0000 | expected);
        let alone = render_pixel(&colors, &[&front]);
        assert_near(alone, premultiply(colors[1]));
    }
}

const SILVER: Color = Color::hex(0xc0_c0c0);

#[test]
fn opacity_comes_after_blending() {
    let behind = layer(&[[1]]);
    let front = layer_with(&[[1]], "mode='add' opacity='0.5'");
    assert_near(render_pixel(&[SILVER], &[&behind, &front]), 0xffe0_e0e0);
}

#[test]
fn a_groups_blend_mode_does_nothing() {
    let behind = layer(&[[1]]);
    let front = group("mode='add'", &layer(&[[1]]));
    assert_near(render_pixel(&[SILVER], &[&behind, &front]), 0xffc0_c0c0);
}

#[test]
fn objects_in_one_layer_show_through_each_other() {
    let solid = "<object gid='1' x='0' y='1'/>";
    let faint = "<object gid='1' x='0' y='1' opacity='0.5'/>";

    let two_solid = object_layer("opacity='0.5'", &[solid, solid]);
    assert_near(render_pixel(&[Color::BLACK], &[&two_solid]), 0xc000_0000);
    let two_faint = object_layer("opacity='0.5'", &[faint, faint]);
    assert_near(render_pixel(&[Color::BLACK], &[&two_faint]), 0x6e00_0000);
    let grey = Color::hex(0x80_8080);
    let multiplied = object_layer("mode='multiply'", &[solid, solid]);
    assert_near(render_pixel(&[grey], &[&multiplied]), 0xff40_4040);
}

#[test]
fn a_faint_layer_is_as_faint_as_tiled_rounds_it() {
    let faint = layer_with(&[[1]], "opacity='0.14'");
    assert_eq!(render_pixel(&[Color::BLACK], &[&faint]), 0x2200_0000);
}

#[test]
fn an_image_layer_repeats_both_ways_from_its_offset() {
    let render = |attributes| {
        let image = image_layer("square.png", attributes);
        Tmx::new([5, 3], [1, 1]).with(image).letters()
    };
    let across = render("offsetx='1' offsety='1' repeatx='1'");
    assert_eq!(across, [".....", "babab", "dcdcd"]);
    let down = render("offsetx='1' offsety='1' repeaty='1'");
    assert_eq!(down, [".cd..", ".ab..", ".cd.."]);
    let both = render("offsetx='-101' repeatx='1' repeaty='1'");
    assert_eq!(both, ["babab", "dcdcd", "babab"]);
    let neither = render("offsetx='4' offsety='-1'");
    assert_eq!(neither, ["....ab", "....cd", "......", "......"]);
}

#[test]
fn an_image_layer_may_have_no_image() {
    let map = Tmx::new([1, 1], [1, 1])
        .attributes("backgroundcolor='#123456'")
        .with(tileset("dots.png", [1, 1]))
        .with("<imagelayer name='none'/>")
        .with(layer(&[[1]]));
    assert_eq!(map.letters(), ["a"]);

    let json = r#"{
        "orientation": "orthogonal", "width": 1, "height": 1, "tilewidth": 1, "tileheight": 1,
        "tilesets": [],
        "layers": [{"type": "imagelayer", "name": "none", "image": ""}]
    }"#;
    assert_eq!(json_letters(json), ["."]);
}
