//! PNG, JPEG, GIF and BMP in; PNG out.

use std::io::{Cursor, Read};

use image::{ColorType, DynamicImage, ImageDecoder, ImageReader};

use crate::base::{Color, Diagnostic, IVec2, Result, limits, uvec2};
use crate::content::model::picture::{Picture, Pixel, premultiply, unpremultiply};

/// The file extensions of pictures.
pub const EXTENSIONS: [&str; 5] = ["png", "jpg", "jpeg", "gif", "bmp"];

/// The PNG text, as keyword and value, that marks a picture of a level, so that it is never taken for its tileset.
pub const EXPORT_MARK: (&str, &str) = ("Software", "tilebeat");

/// The size of a picture, from its header alone.
pub fn size(bytes: &[u8]) -> Result<IVec2> {
    open(bytes).map(|(_, size)| size)
}

/// The usual extension for a picture's format, if it is one that we read.
pub fn extension_of(bytes: &[u8]) -> Option<&'static str> {
    image::guess_format(bytes)
        .ok()?
        .extensions_str()
        .first()
        .copied()
        .filter(|found| EXTENSIONS.contains(found))
}

/// Decodes a picture. Pixels of exactly `color_key` become transparent.
pub fn decode(bytes: &[u8], color_key: Option<Color>) -> Result<Picture> {
    let (decoder, size) = open(bytes)?;
    let pixel = |color: Color| match color {
        _ if Some(color) == color_key => 0,
        Color { r, g, b, a: 255 } => u32::from_be_bytes([255, r, g, b]),
        _ => premultiply(color),
    };
    let count = size.x as usize * size.y as usize;
    let pixels = match decoder.color_type() {
        ColorType::Rgba8 => widen(decoder, count, |[r, g, b, a]| pixel(Color { r, g, b, a }))?,
        ColorType::Rgb8 => widen(decoder, count, |[r, g, b]| pixel(Color { r, g, b, a: 255 }))?,
        ColorType::La8 => widen(decoder, count, |[v, a]| {
            pixel(Color {
                r: v,
                g: v,
                b: v,
                a,
            })
        })?,
        ColorType::L8 => widen(decoder, count, |[v]| {
            pixel(Color {
                r: v,
                g: v,
                b: v,
                a: 255,
            })
        })?,
        _ => {
            // Sixteen-bit channels are held three times over on the way, so each pixel counts as three.
            limits::PICTURE_PIXELS.check(count as u64 * 3)?;
            let rgba = DynamicImage::from_decoder(decoder)
                .map_err(unreadable)?
                .into_rgba8();
            rgba.pixels()
                .map(|&image::Rgba([r, g, b, a])| pixel(Color { r, g, b, a }))
                .collect()
        }
    };
    Ok(Picture::from_pixels(size, pixels))
}

/// Encodes a picture as PNG.
pub fn encode_png(picture: &Picture) -> Result<Vec<u8>> {
    encode(picture, None)
}

/// Encodes a picture of the game as PNG, with [`EXPORT_MARK`].
pub fn encode_screenshot(picture: &Picture) -> Result<Vec<u8>> {
    encode(picture, Some(EXPORT_MARK))
}

/// Whether a file carries [`EXPORT_MARK`].
pub fn is_our_export(file: impl Read) -> bool {
    let (mut head, mark) = (Vec::new(), [EXPORT_MARK.0, EXPORT_MARK.1].join("\0"));
    file.take(256).read_to_end(&mut head).is_ok()
        && memchr::memmem::find(&head, mark.as_bytes()).is_some()
}

fn encode(picture: &Picture, text: Option<(&str, &str)>) -> Result<Vec<u8>> {
    let rgba = picture
        .pixels()
        .iter()
        .map(|pixel| unpremultiply(*pixel))
        .flat_map(|Color { r, g, b, a }| [r, g, b, a]);
    let (mut bytes, size) = (Vec::new(), picture.size().as_uvec2());
    let mut encoder = png::Encoder::new(&mut bytes, size.x, size.y);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::Fast);
    let write = || {
        text.map_or(Ok(()), |(keyword, text)| {
            encoder.add_text_chunk(keyword.into(), text.into())
        })?;
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&rgba.collect::<Vec<_>>())?;
        writer.finish()
    };
    write().map_err(Diagnostic::error)?;
    Ok(bytes)
}

fn open(bytes: &[u8]) -> Result<(impl ImageDecoder, IVec2)> {
    if extension_of(bytes).is_none() {
        return Err(Diagnostic::error(
            "this is not a PNG, JPEG, GIF or BMP picture",
        ));
    }
    let reader = ImageReader::new(Cursor::new(bytes))
        .with_guessed_format()
        .map_err(Diagnostic::error)?;
    let mut decoder = reader.into_decoder().map_err(unreadable)?;
    let (width, height) = decoder.dimensions();
    limits::PICTURE_PIXELS.check(u64::from(width.max(1)) * u64::from(height.max(1)))?;
    // A GIF's frame may claim more than the picture that it is part of.
    let mut most = image::Limits::default();
    most.max_alloc = Some(limits::PICTURE_PIXELS.max * 2);
    decoder.set_limits(most).map_err(unreadable)?;
    Ok((decoder, uvec2(width, height).as_ivec2()))
}

/// Decodes into the pixels' own memory and converts from the back, so that no second buffer is needed.
fn widen<const BYTES: usize>(
    decoder: impl ImageDecoder,
    count: usize,
    convert: impl Fn([u8; BYTES]) -> Pixel,
) -> Result<Vec<Pixel>> {
    let no_memory = |()| Diagnostic::error("there is not enough memory for the picture");
    let mut pixels: Vec<Pixel> = bytemuck::try_zeroed_vec(count).map_err(no_memory)?;
    let bytes: &mut [u8] = bytemuck::cast_slice_mut(&mut pixels);
    decoder
        .read_image(&mut bytes[..count * BYTES])
        .map_err(unreadable)?;
    for index in (0..count).rev() {
        let pixel = convert(bytes.as_chunks().0[index]);
        bytes.as_chunks_mut().0[index] = pixel.to_ne_bytes();
    }
    Ok(pixels)
}

fn unreadable(error: image::ImageError) -> Diagnostic {
    Diagnostic::error(format!("the picture cannot be read: {error}"))
}
