//! The GPU's copies of the overlay's pictures.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;
use sdl2::pixels::PixelFormatEnum;
use sdl2::render::{BlendMode, RendererInfo, Texture, WindowCanvas};

use crate::base::{Color, IVec2, UVec2, uvec2};
use crate::content::model::picture::Picture;
use crate::engine::render::make_straight_rgba;

/// A texture that has not been drawn for this many frames is freed.
const IDLE_FRAMES: u64 = 120;

/// Textures by [`Picture::revision`], so a picture that changes gets a new one.
pub struct Textures {
    /// Each with the frame that last drew it. Flat colour has no stamp.
    cached: FxHashMap<Option<u64>, (Texture, u64)>,
    frame: u64,
    largest: UVec2,
    white: Picture,
}

impl Textures {
    pub fn new(renderer: &RendererInfo) -> Self {
        let limit = |side: u32| if side == 0 { u32::MAX } else { side };
        Self {
            cached: FxHashMap::with_capacity_and_hasher(256, Default::default()),
            frame: 0,
            largest: uvec2(
                limit(renderer.max_texture_width),
                limit(renderer.max_texture_height),
            ),
            white: Picture::from_fn(IVec2::ONE, |_| Color::WHITE),
        }
    }

    pub fn can_hold(&self, picture: &Picture) -> bool {
        !picture.bounds().is_empty() && picture.size().as_uvec2().cmple(self.largest).all()
    }

    /// The picture's texture; with no picture, one white texel.
    pub fn get(
        &mut self,
        canvas: &WindowCanvas,
        picture: Option<&Picture>,
    ) -> Result<&mut Texture, String> {
        let (texture, last_drawn) = match self.cached.entry(picture.map(Picture::revision)) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => {
                entry.insert((upload(canvas, picture.unwrap_or(&self.white))?, 0))
            }
        };
        *last_drawn = self.frame;
        Ok(texture)
    }

    pub fn end_frame(&mut self) {
        self.frame += 1;
        let idle = self
            .cached
            .extract_if(|_, (_, last_drawn)| *last_drawn + IDLE_FRAMES < self.frame);
        idle.for_each(|(_, (texture, _))| destroy(texture));
    }

    pub fn clear(&mut self) {
        self.cached
            .drain()
            .for_each(|(_, (texture, _))| destroy(texture));
    }

    pub fn count(&self) -> usize {
        self.cached.len()
    }
}

/// Frees a texture now. Those that are left are freed with their renderer.
pub fn destroy(texture: Texture) {
    // SAFETY: textures are kept only beside their renderer, so it is still alive.
    unsafe { texture.destroy() }
}

fn upload(canvas: &WindowCanvas, picture: &Picture) -> Result<Texture, String> {
    let size = picture.size().as_uvec2();
    let mut texture = canvas
        .create_texture_static(PixelFormatEnum::RGBA32, size.x, size.y)
        .map_err(|e| e.to_string())?;
    texture.set_blend_mode(BlendMode::Blend);
    match texture.update(
        None,
        make_straight_rgba(&mut picture.pixels().to_vec()),
        size.x as usize * 4,
    ) {
        Ok(()) => Ok(texture),
        Err(error) => {
            destroy(texture);
            Err(error.to_string())
        }
    }
}
