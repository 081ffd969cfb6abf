//! Pictures spelt out in letters, one for each pixel, and tiny Tiled files that use them.

use std::path::Path;

use tilebeat::base::{Color, IVec2, ivec2};
use tilebeat::formats::{MemoryFiles, level, picture};
use tilebeat::model::picture::{Picture, Pixel, premultiply, unpremultiply};
use tilebeat::render::map::render_map;

/// A dot is clear, and every letter is an opaque colour of its own.
pub fn color(letter: char) -> Color {
    let code = letter as u8;
    if letter == '.' {
        Color::CLEAR
    } else {
        Color {
            r: code,
            g: code.wrapping_mul(37),
            b: code.wrapping_mul(91),
            a: 255,
        }
    }
}

/// Rows are separated by spaces.
pub fn spelt(rows: &str) -> Picture {
    let rows: Vec<&[u8]> = rows.split(' ').map(str::as_bytes).collect();
    Picture::from_fn(ivec2(rows[0].len() as i32, rows.len() as i32), |at| {
        color(rows[at.y as usize][at.x as usize].into())
    })
}

/// Undoes [`spelt`]; a colour that is no letter's is a question mark.
pub fn spelling(picture: &Picture) -> String {
    let letter = |pixel: &Pixel| {
        ['.', unpremultiply(*pixel).r.into()]
            .into_iter()
            .find(|letter| premultiply(color(*letter)) == *pixel)
    };
    let rows = picture.pixels().chunks(picture.size().x as usize);
    rows.map(|row| {
        row.iter()
            .map(|pixel| letter(pixel).unwrap_or('?'))
            .collect()
    })
    .collect::<Vec<String>>()
    .join(" ")
}

pub fn png(picture: &Picture) -> Vec<u8> {
    picture::encode_png(picture).unwrap()
}

/// The pictures that most tests need.
pub fn pictures() -> MemoryFiles {
    [
        ("dots", "abcdefgh"),
        ("square", "ab cd"),
        ("wide", "abc def"),
        ("blocks", "aabbccdd aabbccdd"),
    ]
    .into_iter()
    .fold(MemoryFiles::default(), |files, (name, rows)| {
        files.with(format!("{name}.png"), png(&spelt(rows)))
    })
}

/// A map of `cells` that are `tile` pixels each. It is orthogonal unless `attributes` say otherwise.
pub fn tmx(cells: [i32; 2], tile: [i32; 2], attributes: &str, parts: &[&str]) -> String {
    let ([w, h], [tw, th], parts) = (cells, tile, parts.concat());
    let orientation = if attributes.contains("orientation") {
        ""
    } else {
        "orientation='orthogonal'"
    };
    format!(
        "<map {orientation} {attributes} width='{w}' height='{h}' tilewidth='{tw}' tileheight='{th}'>{parts}</map>"
    )
}

/// A tileset whose numbers start at 1.
pub fn sheet(picture: &str, [w, h]: [i32; 2], attributes: &str, inside: &str) -> String {
    format!(
        "<tileset firstgid='1' name='t' tilewidth='{w}' tileheight='{h}' {attributes}>\
         <image source='{picture}.png'/>{inside}</tileset>"
    )
}

pub fn layer(width: usize, gids: &[u32], attributes: &str) -> String {
    let (height, csv) = (
        gids.len() / width,
        gids.iter()
            .map(u32::to_string)
            .collect::<Vec<_>>()
            .join(","),
    );
    format!(
        "<layer name='l' width='{width}' height='{height}' {attributes}><data encoding='csv'>{csv}</data></layer>"
    )
}

/// What `render` makes of a TMX or JSON map that lies beside `files`.
pub fn exported_with(files: MemoryFiles, text: &str) -> Picture {
    let name = if text.starts_with('{') {
        "map.tmj"
    } else {
        "map.tmx"
    };
    let map = level::read(&files.with(name, text), Path::new(name)).unwrap();
    assert_eq!(map.first_error(), None);
    render_map(&map).unwrap()
}

pub fn exported(text: &str) -> Picture {
    exported_with(pictures(), text)
}

pub fn drawn(text: &str) -> String {
    spelling(&exported(text))
}

/// Where each of `letters` first shows.
pub fn places(picture: &Picture, letters: &str) -> Vec<[i32; 2]> {
    let place = |letter| {
        picture
            .bounds()
            .points()
            .find(|at| picture.pixel(at.x, at.y) == premultiply(color(letter)))
    };
    letters
        .chars()
        .map(|letter| place(letter).unwrap_or(IVec2::NEG_ONE).to_array())
        .collect()
}

/// The greatest difference in any channel.
pub fn difference(a: Pixel, b: Pixel) -> u8 {
    a.to_le_bytes()
        .into_iter()
        .zip(b.to_le_bytes())
        .map(|(a, b)| a.abs_diff(b))
        .max()
        .unwrap()
}

pub fn greatest_difference(a: &Picture, b: &Picture) -> u8 {
    assert_eq!(a.size(), b.size());
    a.pixels()
        .iter()
        .zip(b.pixels())
        .map(|(a, b)| difference(*a, *b))
        .max()
        .unwrap()
}

/// The picture that has a pixel for each letter of `rows`.
pub fn from_letters(rows: &[&str]) -> Picture {
    spelt(&rows.join(" "))
}
