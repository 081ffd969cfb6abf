//! Groups, offsets, colour and image layers.

use tilebeat::base::{Color, IVec2};
use tilebeat::model::picture::{Picture, Pixel, premultiply};

use super::letters::*;

/// The one pixel of a map whose tiles 1 and 2 have these colours.
fn pixel(colors: [Color; 2], layers: &str) -> Pixel {
    let files = pictures().with(
        "two.png",
        png(&Picture::from_fn(IVec2::new(2, 1), |at| {
            colors[at.x as usize]
        })),
    );
    exported_with(
        files,
        &tmx([1, 1], [1, 1], "", &[&sheet("two", [1, 1], "", ""), layers]),
    )
    .pixel(0, 0)
}

#[track_caller]
fn assert_near(seen: Pixel, wanted: Pixel) {
    assert!(
        difference(seen, wanted) <= 1,
        "{seen:08x} is not {wanted:08x}"
    );
}

#[test]
fn offsets_add_up_through_groups_and_grow_the_frame() {
    let inner = format!(
        "<group offsetx='2'><group offsety='-1'>{}</group></group>",
        layer(1, &[2], "offsetx='-1'")
    );
    let hidden = format!(
        "<group visible='0'>{}</group>",
        layer(1, &[3], "offsetx='-1'")
    );
    assert_eq!(
        drawn(&tmx(
            [1, 1],
            [1, 1],
            "",
            &[
                &sheet("dots", [1, 1], "", ""),
                &layer(1, &[1], ""),
                &inner,
                &hidden
            ]
        )),
        "..b .a."
    );
}

#[test]
fn half_a_pixel_rounds_right_and_down() {
    let moved = |offset: &str| {
        drawn(&tmx(
            [1, 1],
            [2, 2],
            "",
            &[&sheet("square", [2, 2], "", ""), &layer(1, &[1], offset)],
        ))
    };
    assert_eq!(moved("offsetx='0.5' offsety='0.4'"), ".ab .cd ...");
    assert_eq!(moved("offsetx='-0.5' offsety='-0.6'"), ".ab .cd ...");
}

#[test]
fn opacity_and_tint_multiply_through_groups() {
    let nested = format!(
        "<group opacity='0.5' tintcolor='#ff8000'>{}</group>",
        layer(1, &[1], "opacity='0.5' tintcolor='#80ffff'")
    );
    assert_near(pixel([Color::WHITE; 2], &nested), 0x4020_2000);
}

#[test]
fn a_tint_has_alpha_and_pulls_half_clear_pixels_towards_itself() {
    assert_near(
        pixel([Color::WHITE; 2], &layer(1, &[1], "tintcolor='#80ff0000'")),
        0x8080_0000,
    );
    assert_near(
        pixel(
            [Color::BLACK.with_alpha(128); 2],
            &layer(1, &[1], "tintcolor='#ff0000'"),
        ),
        0x8040_0000,
    );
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
    for (mode, wanted) in modes {
        let front = layer(1, &[2], &format!("mode='{mode}'"));
        assert_near(
            pixel(colors, &(layer(1, &[1], "") + &front)),
            0xff00_0000 | wanted,
        );
        assert_near(pixel(colors, &front), premultiply(colors[1]));
    }
}

#[test]
fn opacity_comes_after_blending_and_a_groups_mode_does_nothing() {
    let (colors, behind) = ([Color::hex(0xc0_c0c0); 2], layer(1, &[1], ""));
    assert_near(
        pixel(
            colors,
            &format!("{behind}{}", layer(1, &[2], "mode='add' opacity='0.5'")),
        ),
        0xffe0_e0e0,
    );
    assert_near(
        pixel(
            colors,
            &format!("{behind}<group mode='add'>{}</group>", layer(1, &[2], "")),
        ),
        0xffc0_c0c0,
    );
}

#[test]
fn objects_in_one_layer_show_through_each_other() {
    let two = |layer: &str, each: &str| {
        format!(
            "<objectgroup {layer}>{}</objectgroup>",
            format!("<object gid='1' x='0' y='1' {each}/>").repeat(2)
        )
    };
    assert_near(
        pixel([Color::BLACK; 2], &two("opacity='0.5'", "")),
        0xc000_0000,
    );
    assert_near(
        pixel([Color::BLACK; 2], &two("opacity='0.5'", "opacity='0.5'")),
        0x6e00_0000,
    );
    assert_near(
        pixel([Color::hex(0x80_8080); 2], &two("mode='multiply'", "")),
        0xff40_4040,
    );
}

#[test]
fn a_faint_layer_is_as_faint_as_tiled_rounds_it() {
    assert_eq!(
        pixel([Color::BLACK; 2], &layer(1, &[1], "opacity='0.14'")),
        0x2200_0000
    );
}

#[test]
fn an_image_layer_repeats_both_ways_from_its_offset() {
    let image = |attributes: &str| {
        drawn(&tmx(
            [5, 3],
            [1, 1],
            "",
            &[&format!(
                "<imagelayer {attributes}><image source='square.png'/></imagelayer>"
            )],
        ))
    };
    assert_eq!(
        image("offsetx='1' offsety='1' repeatx='1'"),
        "..... babab dcdcd"
    );
    assert_eq!(
        image("offsetx='1' offsety='1' repeaty='1'"),
        ".cd.. .ab.. .cd.."
    );
    assert_eq!(
        image("offsetx='-101' repeatx='1' repeaty='1'"),
        "babab dcdcd babab"
    );
    assert_eq!(
        image("offsetx='4' offsety='-1'"),
        "....ab ....cd ...... ......"
    );
}

#[test]
fn an_image_layer_may_have_no_image() {
    let parts = [
        &*sheet("dots", [1, 1], "", ""),
        "<imagelayer name='none'/>",
        &layer(1, &[1], ""),
    ];
    assert_eq!(
        drawn(&tmx([1, 1], [1, 1], "backgroundcolor='#123456'", &parts)),
        "a"
    );
    let json = r#"{"orientation":"orthogonal","width":1,"height":1,"tilewidth":1,"tileheight":1,
        "tilesets":[],"layers":[{"type":"imagelayer","name":"none","image":""}]}"#;
    assert_eq!(drawn(json), ".");
}
