//! The GPU's copies of the overlay's pictures.

use std::collections::hash_map::Entry;

use rustc_hash::{FxBuildHasher, FxHashMap};
use sdl2::pixels::PixelFormatEnum;
use sdl2::render::{BlendMode, RendererInfo, Texture, WindowCanvas};

use crate::base::{Color, IVec2, UVec2, uvec2};
use crate::content::model::picture::Picture;
use crate::engine::render::make_straight_rgba;

/// A texture that has not been drawn for this many frames is freed.
const MAX_IDLE_FRAMES: u64 = 120;
/// More than a busy screen uses, so that the cache never has to grow.
const RESERVED_TEXTURES: usize = 256;

struct CachedTexture {
    texture: Texture,
    /// The frame that last drew it.
    last_used: u64,
}

/// Textures by [`Picture::revision`], so that a picture that changes gets a new one.
pub(crate) struct TextureCache {
    textures: FxHashMap<u64, CachedTexture>,
    frame: u64,
    max_size: UVec2,
    /// One white pixel, which is tinted to draw flat colour.
    white: Picture,
}

impl TextureCache {
    pub(crate) fn new(renderer: &RendererInfo) -> Self {
        // SDL gives 0 for no limit.
        let limit = |side: u32| if side == 0 { u32::MAX } else { side };
        Self {
            textures: FxHashMap::with_capacity_and_hasher(RESERVED_TEXTURES, FxBuildHasher),
            frame: 0,
            max_size: uvec2(
                limit(renderer.max_texture_width),
                limit(renderer.max_texture_height),
            ),
            white: Picture::from_fn(IVec2::ONE, |_| Color::WHITE),
        }
    }

    pub(crate) fn can_hold(&self, picture: &Picture) -> bool {
        let fits = picture.size().as_uvec2().cmple(self.max_size).all();
        fits && !picture.bounds().is_empty()
    }

    /// The picture's texture, or a white one if there is no picture.
    pub(crate) fn get(
        &mut self,
        canvas: &WindowCanvas,
        picture: Option<&Picture>,
    ) -> Result<&mut Texture, String> {
        let picture = picture.unwrap_or(&self.white);
        let cached = match self.textures.entry(picture.revision()) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => entry.insert(CachedTexture {
                texture: upload(canvas, picture)?,
                last_used: self.frame,
            }),
        };
        cached.last_used = self.frame;
        Ok(&mut cached.texture)
    }

    /// Frees the textures that have been idle for too long.
    pub(crate) fn end_frame(&mut self) {
        self.frame += 1;
        let is_idle = |cached: &CachedTexture| self.frame - cached.last_used > MAX_IDLE_FRAMES;
        for (_, cached) in self.textures.extract_if(|_, cached| is_idle(cached)) {
            destroy(cached.texture);
        }
    }

    pub(crate) fn clear(&mut self) {
        for (_, cached) in self.textures.drain() {
            destroy(cached.texture);
        }
    }

    pub(crate) fn count(&self) -> usize {
        self.textures.len()
    }
}

/// Frees a texture now. Those that are left are freed with their renderer.
pub(crate) fn destroy(texture: Texture) {
    // SAFETY: textures are kept only beside their renderer, so it is still alive.
    unsafe { texture.destroy() }
}

fn upload(canvas: &WindowCanvas, picture: &Picture) -> Result<Texture, String> {
    let size = picture.size().as_uvec2();
    let mut texture = canvas
        .create_texture_static(PixelFormatEnum::RGBA32, size.x, size.y)
        .map_err(|error| error.to_string())?;
    texture.set_blend_mode(BlendMode::Blend);
    let mut pixels = picture.pixels().to_vec();
    let bytes = make_straight_rgba(&mut pixels);
    let pitch = size.x as usize * size_of::<u32>();
    if let Err(error) = texture.update(None, bytes, pitch) {
        destroy(texture);
        return Err(error.to_string());
    }
    Ok(texture)
}
