//! Reads PNG, JPEG, GIF, BMP and Aseprite pictures, and writes PNG.

pub(crate) mod aseprite;

use std::io::{Cursor, Read};

use image::{ColorType, DynamicImage, ImageDecoder, ImageReader};

use self::aseprite::AsepriteDocument;
use crate::base::{Color, Diagnostic, IVec2, Result, limits, uvec2};
use crate::content::model::picture::{Picture, Pixel, premultiply, unpremultiply};

/// The file extensions of finished pictures. Aseprite's are not among them, since such a file often lies beside its
/// own export.
pub(crate) const EXTENSIONS: [&str; 5] = ["png", "jpg", "jpeg", "gif", "bmp"];

/// The PNG text, as keyword and value, that marks a picture of a level, so that it is never taken for its tileset.
pub(crate) const EXPORT_MARK: (&str, &str) = ("Software", "tilebeat");

/// The mark is looked for in this many bytes at the start of a file.
const MARK_SEARCH_BYTES: u64 = 256;

/// The size of a picture, from its header alone.
pub(crate) fn size(bytes: &[u8]) -> Result<IVec2> {
    if aseprite::recognises(bytes) {
        return aseprite::frame_size(bytes);
    }
    Ok(dimensions(&open(bytes)?))
}

/// The usual extension for a picture's format, if it is one that we read.
pub(crate) fn extension_of(bytes: &[u8]) -> Option<&'static str> {
    if aseprite::recognises(bytes) {
        return Some("aseprite");
    }
    let format = image::guess_format(bytes).ok()?;
    let extension = *format.extensions_str().first()?;
    EXTENSIONS.contains(&extension).then_some(extension)
}

/// Decodes a picture, or the first frame of an Aseprite file. Pixels of exactly `color_key` become transparent.
pub fn decode(bytes: &[u8], color_key: Option<Color>) -> Result<Picture> {
    if aseprite::recognises(bytes) {
        let mut picture = AsepriteDocument::parse(bytes)?.flatten(1)?;
        for pixel in picture.pixels_mut() {
            if Some(*pixel) == color_key.map(premultiply) {
                *pixel = 0;
            }
        }
        return Ok(picture);
    }
    let decoder = open(bytes)?;
    let size = dimensions(&decoder);
    let count = size.x as usize * size.y as usize;
    let pixel = |r, g, b, a| to_pixel(Color { r, g, b, a }, color_key);
    let pixels = match decoder.color_type() {
        ColorType::Rgba8 => decode_in_place(decoder, count, |[r, g, b, a]| pixel(r, g, b, a))?,
        ColorType::Rgb8 => decode_in_place(decoder, count, |[r, g, b]| pixel(r, g, b, 255))?,
        ColorType::La8 => decode_in_place(decoder, count, |[grey, a]| pixel(grey, grey, grey, a))?,
        ColorType::L8 => decode_in_place(decoder, count, |[grey]| pixel(grey, grey, grey, 255))?,
        _ => {
            // Converting 16-bit channels takes three times the memory, so each pixel counts as three.
            limits::PICTURE_PIXELS.check(count as u64 * 3)?;
            let image = DynamicImage::from_decoder(decoder).map_err(unreadable)?;
            let rgba = image.into_rgba8();
            rgba.pixels()
                .map(|&image::Rgba([r, g, b, a])| pixel(r, g, b, a))
                .collect()
        }
    };
    Ok(Picture::from_pixels(size, pixels))
}

/// Encodes a picture as PNG.
pub fn encode_png(picture: &Picture) -> Result<Vec<u8>> {
    encode(picture, None).map_err(Diagnostic::error)
}

/// Encodes a picture of the game as PNG, with [`EXPORT_MARK`].
pub(crate) fn encode_screenshot(picture: &Picture) -> Result<Vec<u8>> {
    encode(picture, Some(EXPORT_MARK)).map_err(Diagnostic::error)
}

/// Whether a file carries [`EXPORT_MARK`].
pub(crate) fn is_our_export(file: impl Read) -> bool {
    let mut head = Vec::new();
    let read = file.take(MARK_SEARCH_BYTES).read_to_end(&mut head);
    let (keyword, value) = EXPORT_MARK;
    let text_chunk = format!("{keyword}\0{value}");
    read.is_ok() && memchr::memmem::find(&head, text_chunk.as_bytes()).is_some()
}

fn encode(
    picture: &Picture,
    text: Option<(&str, &str)>,
) -> std::result::Result<Vec<u8>, png::EncodingError> {
    let mut rgba = Vec::with_capacity(picture.pixels().len() * 4);
    for &pixel in picture.pixels() {
        let Color { r, g, b, a } = unpremultiply(pixel);
        rgba.extend_from_slice(&[r, g, b, a]);
    }
    let size = picture.size().as_uvec2();
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, size.x, size.y);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::Fast);
    if let Some((keyword, value)) = text {
        encoder.add_text_chunk(keyword.into(), value.into())?;
    }
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&rgba)?;
    writer.finish()?;
    Ok(bytes)
}

/// Reads a picture's header, and refuses one that is too large.
fn open(bytes: &[u8]) -> Result<impl ImageDecoder> {
    if extension_of(bytes).is_none() {
        return Err(Diagnostic::error(
            "this is not a PNG, JPEG, GIF, BMP or Aseprite picture",
        ));
    }
    let reader = ImageReader::new(Cursor::new(bytes))
        .with_guessed_format()
        .map_err(Diagnostic::error)?;
    let mut decoder = reader.into_decoder().map_err(unreadable)?;
    let (width, height) = decoder.dimensions();
    limits::PICTURE_PIXELS.check(u64::from(width.max(1)) * u64::from(height.max(1)))?;
    // A GIF's frame may claim to be larger than the picture that it is part of.
    let mut decoder_limits = image::Limits::default();
    decoder_limits.max_alloc = Some(limits::PICTURE_PIXELS.max * 2);
    decoder.set_limits(decoder_limits).map_err(unreadable)?;
    Ok(decoder)
}

fn dimensions(decoder: &impl ImageDecoder) -> IVec2 {
    let (width, height) = decoder.dimensions();
    uvec2(width, height).as_ivec2()
}

#[inline]
fn to_pixel(color: Color, color_key: Option<Color>) -> Pixel {
    if Some(color) == color_key {
        0
    } else if color.a == 255 {
        // Most pixels are opaque, and those need no multiplication.
        u32::from_be_bytes([255, color.r, color.g, color.b])
    } else {
        premultiply(color)
    }
}

/// Decodes `count` pixels of `BYTES` bytes each into the memory of the result, so that no second buffer is needed.
fn decode_in_place<const BYTES: usize>(
    decoder: impl ImageDecoder,
    count: usize,
    convert: impl Fn([u8; BYTES]) -> Pixel,
) -> Result<Vec<Pixel>> {
    let Ok(mut pixels) = bytemuck::try_zeroed_vec::<Pixel>(count) else {
        return Err(Diagnostic::error(
            "there is not enough memory for the picture",
        ));
    };
    let bytes: &mut [u8] = bytemuck::cast_slice_mut(&mut pixels);
    decoder
        .read_image(&mut bytes[..count * BYTES])
        .map_err(unreadable)?;
    // From the back, so that a converted pixel never overwrites one that is still to be read.
    for index in (0..count).rev() {
        let (decoded, _) = bytes.as_chunks::<BYTES>();
        let pixel = convert(decoded[index]);
        let (converted, _) = bytes.as_chunks_mut::<4>();
        converted[index] = pixel.to_ne_bytes();
    }
    Ok(pixels)
}

fn unreadable(error: image::ImageError) -> Diagnostic {
    Diagnostic::error(format!("the picture cannot be read: {error}"))
}
