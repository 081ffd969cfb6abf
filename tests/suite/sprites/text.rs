//! The font: scripts, alignment, cutting and wrapping.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use proptest::prelude::*;
use tilebeat::base::{Color, Rect, Vec2, ivec2, vec2};
use tilebeat::model::picture::{Picture, Pixel};
use tilebeat::model::sprites::Art;
use tilebeat::render::text::{Font, LINE_HEIGHT, TextStyle};
use tilebeat::render::{Canvas, DrawList};

use super::ART;
use crate::suite::support::seeded;

static FONT: LazyLock<Font> = LazyLock::new(|| Font::new(ART.sheet("font")));
const PLAIN: TextStyle = TextStyle::new(1.0, Color::WHITE);
const CORNER: Vec2 = vec2(2.0, 2.0);
/// A character that no font has.
const UNKNOWN: &str = "\u{e0100}\u{10ffff}";

fn line(text: &str, at: Vec2, style: TextStyle) -> DrawList {
    let mut list = DrawList::default();
    FONT.draw(&mut list, text, at, style);
    list
}

fn pixels(list: &DrawList) -> Vec<Pixel> {
    let mut picture = Picture::new(ivec2(120, 52));
    Canvas::new(&mut picture).draw_list(list);
    picture.pixels().to_vec()
}

/// The pixels of `text` in the plain style.
fn render(text: &str) -> Vec<Pixel> {
    pixels(&line(text, CORNER, PLAIN))
}

/// The different pictures that `characters` have.
fn distinct_glyphs(characters: impl IntoIterator<Item = char>) -> BTreeSet<Vec<Pixel>> {
    let characters = characters.into_iter();
    characters
        .map(|character| render(&character.to_string()))
        .collect()
}

fn bounds(list: &DrawList) -> Rect {
    let boxes = list.quads().iter().map(|quad| quad.destination);
    boxes.reduce(Rect::union).unwrap_or_default()
}

#[test]
fn titles_in_many_scripts_show_as_text() {
    let titles = [
        "さくら☆ドンドン「夏祭り」",
        "紅蓮の薔薇～幻想曲～",
        "ｶﾀｶﾅＡＢ！",
        "Déjà vu à Noël, señor",
        "Zażółć gęślą, Dvořák, Erdős",
        "Tiếng Việt",
        "Калинка, Щедрик, ї",
        "Ζορμπάς",
        "아리랑 노래",
        "我们的时钟",
        "←↑→↓±×…♪°★♥∞",
    ];
    let blank = render("");
    let unknown = render(UNKNOWN);
    assert_ne!(blank, unknown);
    for title in titles {
        let letters: BTreeSet<char> = title.chars().filter(|&letter| letter != ' ').collect();
        let glyphs = distinct_glyphs(letters.iter().copied());
        assert_eq!(
            glyphs.len(),
            letters.len(),
            "two letters of {title} look alike"
        );
        assert!(!glyphs.contains(&blank), "{title}");
        assert!(!glyphs.contains(&unknown), "{title}");
    }
}

#[test]
fn no_two_ascii_characters_look_alike() {
    assert_eq!(distinct_glyphs(' '..='~').len(), 95);
}

#[test]
fn other_spellings_look_like_the_plain_one() {
    let pairs = [
        ("Cafe\u{301}", "Café"),
        ("か\u{3099}", "が"),
        ("\u{1112}\u{1161}\u{11ab}", "한"),
        ("\u{feff}a\u{1b}\0\u{200b}\u{202e}b\r", "ab"),
        ("a\tb\nc\u{3000}d\u{a0}e", "a b c d e"),
        ("♥\u{fe0f}", "♥"),
        ("𝐀", "A"),
    ];
    for (spelling, plain) in pairs {
        assert!(render(spelling) == render(plain), "{spelling:?}");
    }
}

#[test]
fn capitals_of_every_script_stand_on_one_line() {
    for capital in ["H", "Ł", "Ж"] {
        let drawn = bounds(&line(capital, Vec2::ZERO, PLAIN));
        assert_eq!(drawn.y, 2.0, "{capital}");
        assert_eq!(drawn.h, 7.0, "{capital}");
    }
}

fn hello_bounds(style: TextStyle) -> Rect {
    bounds(&line("HELLO", vec2(100.0, 0.0), style))
}

#[test]
fn alignment_and_scale_place_the_text() {
    let width = FONT.width("HELLO");
    assert_eq!(hello_bounds(PLAIN), Rect::new(100.0, 2.0, width, 7.0));
    let large = hello_bounds(PLAIN.scaled(2.0).centered());
    assert_eq!(large, Rect::new(100.0 - width, 4.0, 2.0 * width, 14.0));
    assert_eq!(hello_bounds(PLAIN.right()).right(), 100.0);
}

#[test]
fn an_outline_or_a_shadow_adds_one_pixel() {
    let plain = hello_bounds(PLAIN);
    assert_eq!(hello_bounds(PLAIN.outlined()), plain.grown(1.0));
    assert_eq!(hello_bounds(PLAIN.shadowed()).h, 8.0);
}

#[test]
fn fitted_text_is_cut_only_when_it_is_too_wide() {
    let fitted = |width| {
        let mut list = DrawList::default();
        FONT.draw_fitted(&mut list, "Morning bells", CORNER, width, PLAIN);
        pixels(&list)
    };
    assert!(fitted(FONT.width("Morning bells")) == render("Morning bells"));
    assert!(fitted(FONT.width("Morning …")) == render("Morning…"));
    assert!(fitted(1.0) == render(""));
}

#[test]
fn lines_break_where_a_reader_expects() {
    let cases: [(&str, &[&str]); 5] = [
        ("ring the old bell", &["ring the", "old bell"]),
        ("one\r\n\r\ntwo", &["one", "", "two"]),
        ("maps/cave.tmx", &["maps/", "cave.tmx"]),
        ("HHHHH", &["HHH", "HH"]),
        ("ああああ。", &["あああ", "あ。"]),
    ];
    for (text, lines) in cases {
        let mut expected = DrawList::default();
        let mut size = Vec2::ZERO;
        for line in lines {
            FONT.draw(&mut expected, line, CORNER + vec2(0.0, size.y), PLAIN);
            size.x = size.x.max(FONT.width(line));
            size.y += LINE_HEIGHT;
        }
        let mut wrapped = DrawList::default();
        FONT.draw_wrapped(&mut wrapped, text, CORNER, size.x, PLAIN);
        assert!(pixels(&wrapped) == pixels(&expected), "{text}");
        assert_eq!(FONT.wrapped_size(text, size.x, PLAIN), size);
    }
}

#[test]
fn a_huge_title_draws_a_bounded_number_of_glyphs() {
    let list = line(&"x".repeat(1 << 20), CORNER, PLAIN);
    assert_eq!(list.len(), 2048);
}

#[test]
fn drawing_text_again_allocates_nothing() {
    let mut list = DrawList::default();
    let draw_frame = |list: &mut DrawList, score: u32| {
        list.clear();
        let label = format_args!("{score:07} 夏祭り \u{10ffff}");
        FONT.draw(list, label, CORNER, PLAIN.outlined());
        FONT.draw_fitted(list, "Cafe\u{301} Калинка", CORNER, 40.0, PLAIN);
        FONT.draw_wrapped(list, "ring the old bell", CORNER, 40.0, PLAIN.shadowed());
    };
    draw_frame(&mut list, 0);
    let heap = allocation_counter::measure(|| draw_frame(&mut list, 985_000));
    assert_eq!(heap.count_total, 0);
}

#[test]
fn a_missing_font_sheet_falls_back_to_the_other_fonts() {
    let font = Font::new(Art::default().sheet("font"));
    for character in "Cannot read assets/font.png".chars() {
        let mut list = DrawList::default();
        font.draw(&mut list, character, CORNER, PLAIN);
        assert_eq!(list.len(), 1, "{character:?}");
    }
}

#[test]
fn the_ends_of_the_fonts_tables_are_safe_to_ask_for() {
    for text in ["\u{fffe}", "\u{ffff}", "\u{10000}"] {
        assert!(render(text) == render(UNKNOWN), "{text:?}");
    }
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn any_text_stays_inside_its_width(
        text in "(\\PC|[ a-z\n\u{301}]){0,40}",
        max_width in 32.0f32..200.0,
    ) {
        let style = PLAIN.scaled(2.0);
        let mut fitted = DrawList::default();
        FONT.draw_fitted(&mut fitted, &text, Vec2::ZERO, max_width, style);
        prop_assert!(bounds(&fitted).right() <= max_width);
        let mut wrapped = DrawList::default();
        FONT.draw_wrapped(&mut wrapped, &text, Vec2::ZERO, max_width, style);
        prop_assert!(bounds(&wrapped).right() <= max_width);
    }
}
