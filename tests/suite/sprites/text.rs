use std::collections::BTreeSet;
use std::sync::LazyLock;

use proptest::prelude::*;
use tilebeat::base::{Color, Rect, Vec2, ivec2, vec2};
use tilebeat::model::picture::{Picture, Pixel};
use tilebeat::model::sprites::Art;
use tilebeat::render::text::{Font, LINE_HEIGHT, TextStyle};
use tilebeat::render::{Canvas, DrawList};

use super::ART;
use crate::support::seeded;

static FONT: LazyLock<Font> = LazyLock::new(|| Font::new(ART.sheet("font")));
const PLAIN: TextStyle = TextStyle::new(1.0, Color::WHITE);
const CORNER: Vec2 = vec2(2.0, 2.0);

fn listed<T>(draw: impl FnOnce(&mut DrawList) -> T) -> DrawList {
    let mut list = DrawList::default();
    draw(&mut list);
    list
}

fn painted<T>(draw: impl FnOnce(&mut DrawList) -> T) -> Vec<Pixel> {
    let mut picture = Picture::new(ivec2(120, 52));
    Canvas::new(&mut picture).draw_list(&listed(draw));
    picture.pixels().to_vec()
}

fn look(text: &str) -> Vec<Pixel> {
    painted(|list| FONT.draw(list, text, CORNER, PLAIN))
}

fn extent(list: &DrawList) -> Rect {
    list.quads()
        .iter()
        .map(|quad| quad.destination)
        .reduce(Rect::union)
        .unwrap_or_default()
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
    let (blank, boxed) = (look(""), look("\u{e0100}\u{10ffff}"));
    assert_ne!(blank, boxed);
    for title in titles {
        assert!(FONT.covers(title), "{title}");
        let letters: BTreeSet<char> = title.chars().filter(|&letter| letter != ' ').collect();
        let looks: BTreeSet<_> = letters
            .iter()
            .map(|letter| look(&letter.to_string()))
            .collect();
        assert_eq!(
            looks.len(),
            letters.len(),
            "two letters of {title} look alike"
        );
        assert!(
            !looks.contains(&blank) && !looks.contains(&boxed),
            "{title}"
        );
    }
}

#[test]
fn no_two_ascii_characters_look_alike() {
    let looks: BTreeSet<_> = (' '..='~')
        .map(|character| look(&character.to_string()))
        .collect();
    assert_eq!(looks.len(), 95);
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
        assert!(look(spelling) == look(plain), "{spelling:?}");
    }
}

#[test]
fn capitals_of_every_script_stand_on_one_line() {
    for capital in ["H", "Ł", "Ж"] {
        let ink = extent(&listed(|list| FONT.draw(list, capital, Vec2::ZERO, PLAIN)));
        assert_eq!((ink.y, ink.h), (2.0, 7.0), "{capital}");
    }
}

#[test]
fn alignment_scale_and_outline_place_the_ink() {
    let width = FONT.width("HELLO");
    let ink = |style| {
        extent(&listed(|list| {
            FONT.draw(list, "HELLO", vec2(100.0, 0.0), style)
        }))
    };
    assert_eq!(ink(PLAIN), Rect::new(100.0, 2.0, width, 7.0));
    assert_eq!(
        ink(PLAIN.scaled(2.0).centered()),
        Rect::new(100.0 - width, 4.0, 2.0 * width, 14.0)
    );
    assert_eq!(ink(PLAIN.right()).right(), 100.0);
    assert_eq!(ink(PLAIN.outlined()), ink(PLAIN).grown(1.0));
    assert_eq!(ink(PLAIN.shadowed()).h, 8.0);
}

#[test]
fn fitted_text_is_cut_only_when_it_is_too_wide() {
    let fitted =
        |width| painted(|list| FONT.draw_fitted(list, "Morning bells", CORNER, width, PLAIN));
    assert!(fitted(FONT.width("Morning bells")) == look("Morning bells"));
    assert!(fitted(FONT.width("Morning …")) == look("Morning…"));
    assert!(fitted(1.0) == look(""));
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
        let room = lines
            .iter()
            .map(|line| FONT.width(line))
            .fold(0.0, f32::max);
        let wrapped = painted(|list| FONT.draw_wrapped(list, text, CORNER, room, PLAIN));
        let expected = painted(|list| {
            for (row, line) in lines.iter().enumerate() {
                FONT.draw(
                    list,
                    line,
                    CORNER + Vec2::Y * LINE_HEIGHT * row as f32,
                    PLAIN,
                );
            }
        });
        assert!(wrapped == expected, "{text}");
        assert_eq!(
            FONT.wrapped_size(text, room, PLAIN),
            vec2(room, LINE_HEIGHT * lines.len() as f32)
        );
    }
}

#[test]
fn a_huge_title_draws_a_bounded_number_of_glyphs() {
    let list = listed(|list| FONT.draw(list, "x".repeat(1 << 20), CORNER, PLAIN));
    assert_eq!(list.quads().len(), 2048);
}

#[test]
fn drawing_text_again_allocates_nothing() {
    let mut list = DrawList::default();
    let frame = |list: &mut DrawList, score: u32| {
        list.clear();
        FONT.draw(
            list,
            format_args!("{score:07} 夏祭り \u{10ffff}"),
            CORNER,
            PLAIN.outlined(),
        );
        FONT.draw_fitted(list, "Cafe\u{301} Калинка", CORNER, 40.0, PLAIN);
        FONT.draw_wrapped(list, "ring the old bell", CORNER, 40.0, PLAIN.shadowed());
    };
    frame(&mut list, 0);
    assert_eq!(
        allocation_counter::measure(|| frame(&mut list, 985_000)).count_total,
        0
    );
}

#[test]
fn a_missing_font_sheet_falls_back_to_the_other_fonts() {
    assert!(Font::new(Art::default().sheet("font")).covers("Cannot read assets/font.png"));
}

#[test]
fn the_ends_of_the_fonts_tables_are_safe_to_ask_for() {
    assert!(!FONT.covers("\u{fffe}") && !FONT.covers("\u{ffff}") && !FONT.covers("\u{10000}"));
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn any_text_stays_inside_its_width(text in "(\\PC|[ a-z\n\u{301}]){0,40}", room in 32.0f32..200.0) {
        let style = PLAIN.scaled(2.0);
        let fitted = listed(|list| FONT.draw_fitted(list, &text, Vec2::ZERO, room, style));
        let wrapped = listed(|list| FONT.draw_wrapped(list, &text, Vec2::ZERO, room, style));
        prop_assert!(extent(&fitted).right() <= room && extent(&wrapped).right() <= room);
    }
}
