//! Drawing with a GPU. The rasteriser draws the world, which the GPU enlarges, and the GPU draws the overlay.

use sdl2::pixels::{self, PixelFormatEnum};
use sdl2::rect::{self, FRect};
use sdl2::render::{BlendMode, Texture, WindowCanvas};
use sdl2::sys;
use sdl2::video::Window;

use super::detect;
use super::textures::{TextureCache, destroy};
use crate::base::{Color, IVec2, PixelRect, Rect, Vec2};
use crate::content::model::map;
use crate::engine::render::{Canvas, Frame, Quad, Rasteriser, make_straight_rgba};

/// The texture that the rasteriser draws on.
struct StreamingTexture {
    texture: Texture,
    size: IVec2,
}

pub(crate) struct GpuScreen {
    pub canvas: WindowCanvas,
    pub name: &'static str,
    pub vsync: bool,
    /// Whether it is OpenGL drawn by the processor.
    pub is_emulated: bool,
    textures: TextureCache,
    streaming: Option<StreamingTexture>,
    rasteriser: Rasteriser,
}

impl GpuScreen {
    pub(crate) fn new(window: Window, vsync: bool) -> Result<Self, String> {
        // Naming a driver would otherwise turn batching off.
        sdl2::hint::set("SDL_RENDER_BATCHING", "1");
        let mut builder = window.into_canvas().accelerated();
        if vsync {
            builder = builder.present_vsync();
        }
        let mut canvas = builder.build().map_err(|error| error.to_string())?;
        canvas.set_blend_mode(BlendMode::Blend);
        let info = canvas.info();
        let vsync_flag = sys::SDL_RendererFlags::SDL_RENDERER_PRESENTVSYNC as u32;
        Ok(Self {
            is_emulated: detect::is_emulated(&canvas),
            canvas,
            name: info.name,
            vsync: info.flags & vsync_flag != 0,
            textures: TextureCache::new(&info),
            streaming: None,
            rasteriser: Rasteriser::default(),
        })
    }

    pub(crate) fn set_vsync(&mut self, on: bool) {
        // SAFETY: the renderer is alive.
        let status = unsafe { sys::SDL_RenderSetVSync(self.canvas.raw(), on.into()) };
        if status == 0 {
            self.vsync = on;
        }
    }

    pub(crate) fn texture_count(&self) -> usize {
        self.textures.count() + usize::from(self.streaming.is_some())
    }

    /// Frees every texture. Each is made again when it is next needed.
    pub(crate) fn free_textures(&mut self) {
        self.textures.clear();
        if let Some(streaming) = self.streaming.take() {
            destroy(streaming.texture);
        }
    }

    pub(crate) fn present(&mut self, frame: &Frame) -> Result<(), String> {
        let overlay = frame.overlay.quads();
        if overlay.iter().all(|quad| self.can_draw(quad)) {
            self.draw_world(frame)?;
            for quad in overlay {
                self.draw_quad(quad)?;
            }
        } else {
            let whole_window = Rect::at(Vec2::ZERO, frame.size.as_vec2());
            self.rasterise(frame.size, whole_window, |rasteriser, canvas| {
                rasteriser.draw(frame, canvas);
            })?;
        }
        self.canvas.present();
        self.textures.end_frame();
        Ok(())
    }

    /// SDL lacks Tiled's tint and most blend modes, and a texture's size is limited.
    fn can_draw(&self, quad: &Quad) -> bool {
        if quad.tint != Color::WHITE || quad.blend != map::BlendMode::Normal {
            return false;
        }
        match &quad.picture {
            Some(picture) => self.textures.can_hold(picture),
            None => true,
        }
    }

    fn draw_world(&mut self, frame: &Frame) -> Result<(), String> {
        if frame.world.is_empty() {
            self.canvas.set_draw_color(sdl_color(frame.background));
            self.canvas.clear();
            return Ok(());
        }
        self.rasterise(frame.canvas_size(), frame.canvas_area(), |_, canvas| {
            Rasteriser::draw_world(frame, canvas);
        })
    }

    /// Has `draw` paint a canvas of `size` pixels, and stretches that over `area` of the window.
    fn rasterise(
        &mut self,
        size: IVec2,
        area: Rect,
        draw: impl FnOnce(&mut Rasteriser, &mut Canvas),
    ) -> Result<(), String> {
        let streaming = self.take_streaming_texture(size)?;
        let texture = &mut self.streaming.insert(streaming).texture;
        texture.with_lock(None, |bytes, pitch| {
            let pixels = bytemuck::cast_slice_mut(bytes);
            let stride = pitch / size_of::<u32>();
            let mut canvas = Canvas::from_pixels(pixels, stride, size);
            draw(&mut self.rasteriser, &mut canvas);
            if self.is_emulated {
                make_straight_rgba(pixels);
            }
        })?;
        self.canvas.copy_f(texture, None, sdl_float_rect(area))
    }

    /// The last frame's streaming texture if it has the right size, or else a new one.
    fn take_streaming_texture(&mut self, size: IVec2) -> Result<StreamingTexture, String> {
        if let Some(old) = self.streaming.take() {
            if old.size == size {
                return Ok(old);
            }
            destroy(old.texture);
        }
        // Emulated OpenGL would reorder our channels a pixel at a time, which is several times slower than we do it.
        let format = if self.is_emulated {
            PixelFormatEnum::RGBA32
        } else {
            PixelFormatEnum::ARGB8888
        };
        let texture = self
            .canvas
            .create_texture_streaming(format, size.x as u32, size.y as u32)
            .map_err(|error| error.to_string())?;
        Ok(StreamingTexture { texture, size })
    }

    fn draw_quad(&mut self, quad: &Quad) -> Result<(), String> {
        let mut area = quad.destination;
        if quad.rotation == 0.0 {
            // Renderers differ on an edge inside a pixel, so it is rounded here as the rasteriser rounds it.
            area = Rect::between((area.min() + 0.5).floor(), (area.max() + 0.5).floor());
        }
        let has_area = area.w > 0.0 && area.h > 0.0;
        if !has_area {
            return Ok(());
        }
        let source = match quad.picture {
            Some(_) if quad.source.is_empty() => return Ok(()),
            Some(_) => Some(sdl_rect(quad.source)),
            None => None,
        };

        let mut degrees = f64::from(quad.rotation.to_degrees());
        let mut flip_x = quad.flip_x;
        let mut flip_y = quad.flip_y;
        if flip_x && flip_y {
            // The `sdl2` crate cannot express both flips at once, but together they are half a turn.
            degrees += 180.0;
            flip_x = false;
            flip_y = false;
        }

        let texture = self.textures.get(&self.canvas, quad.picture.as_deref())?;
        texture.set_color_mod(quad.color.r, quad.color.g, quad.color.b);
        texture.set_alpha_mod(quad.color.a);
        let destination = sdl_float_rect(area);
        self.canvas
            .copy_ex_f(texture, source, destination, degrees, None, flip_x, flip_y)
    }
}

fn sdl_rect(area: PixelRect) -> rect::Rect {
    rect::Rect::new(area.x, area.y, area.w as u32, area.h as u32)
}

fn sdl_float_rect(area: Rect) -> FRect {
    FRect::new(area.x, area.y, area.w, area.h)
}

fn sdl_color(color: Color) -> pixels::Color {
    pixels::Color::RGB(color.r, color.g, color.b)
}
