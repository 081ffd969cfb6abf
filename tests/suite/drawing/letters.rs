//! Pictures written as rows of letters, one letter for each pixel, and ways to compare pictures.

use tilebeat::base::{Color, ivec2};
use tilebeat::formats::picture;
use tilebeat::model::picture::{Picture, Pixel, premultiply, unpremultiply};

/// A dot is clear, and every letter is an opaque colour of its own.
pub fn color(letter: char) -> Color {
    if letter == '.' {
        return Color::CLEAR;
    }
    let code = letter as u8;
    Color {
        r: code,
        g: code.wrapping_mul(37),
        b: code.wrapping_mul(91),
        a: 255,
    }
}

/// The pixel that has the colour of `letter`.
pub fn pixel(letter: char) -> Pixel {
    premultiply(color(letter))
}

/// The picture that has a pixel for each letter of `rows`.
pub fn from_letters(rows: &[&str]) -> Picture {
    let size = ivec2(rows[0].len() as i32, rows.len() as i32);
    Picture::from_fn(size, |point| {
        let letter = rows[point.y as usize].as_bytes()[point.x as usize];
        color(letter.into())
    })
}

/// The reverse of [`from_letters`].
pub fn to_letters(picture: &Picture) -> Vec<String> {
    let rows = picture.pixels().chunks(picture.size().x as usize);
    rows.map(|row| row.iter().copied().map(to_letter).collect())
        .collect()
}

/// The letter of a pixel, or a question mark if it has the colour of none.
pub fn to_letter(value: Pixel) -> char {
    let letter = char::from(unpremultiply(value).r);
    if value == pixel('.') {
        '.'
    } else if value == pixel(letter) {
        letter
    } else {
        '?'
    }
}

/// The first pixel that shows `letter`.
#[track_caller]
pub fn find_letter(picture: &Picture, letter: char) -> [i32; 2] {
    let mut points = picture.bounds().points();
    let found = points.find(|point| picture.pixel(point.x, point.y) == pixel(letter));
    found.expect("the letter is in the picture").to_array()
}

pub fn png(picture: &Picture) -> Vec<u8> {
    picture::encode_png(picture).unwrap()
}

/// The greatest difference in any channel.
pub fn difference(a: Pixel, b: Pixel) -> u8 {
    let channels = a.to_le_bytes().into_iter().zip(b.to_le_bytes());
    channels.map(|(a, b)| a.abs_diff(b)).max().unwrap()
}

/// The greatest difference in any channel of any pixel.
pub fn greatest_difference(a: &Picture, b: &Picture) -> u8 {
    assert_eq!(a.size(), b.size());
    let pixels = a.pixels().iter().zip(b.pixels());
    pixels.map(|(a, b)| difference(*a, *b)).max().unwrap()
}
