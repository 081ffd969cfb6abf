//! Drawing with a GPU: it enlarges the world, which our blitter has drawn, and draws the overlay's quads.

use std::ffi::{CStr, c_char, c_uint};

use sdl2::pixels::{self, PixelFormatEnum};
use sdl2::rect::{self, FRect};
use sdl2::render::{BlendMode, Texture, WindowCanvas};
use sdl2::sys;
use sdl2::video::Window;

use super::textures::{Textures, destroy};
use crate::base::{Color, IVec2, Rect, Vec2};
use crate::content::model::map;
use crate::engine::render::{Canvas, Frame, Quad, Rasteriser, make_straight_rgba};

pub struct Gpu {
    pub canvas: WindowCanvas,
    pub name: &'static str,
    pub vsync: bool,
    /// Whether it is OpenGL drawn by the processor.
    pub is_emulated: bool,
    textures: Textures,
    /// What our blitter draws on, and its size.
    stream: Option<(Texture, IVec2)>,
    rasteriser: Rasteriser,
}

impl Gpu {
    pub fn new(window: Window, vsync: bool) -> Result<Self, String> {
        // Naming a driver would otherwise turn batching off.
        sdl2::hint::set("SDL_RENDER_BATCHING", "1");
        let builder = window.into_canvas().accelerated();
        let mut canvas = if vsync {
            builder.present_vsync()
        } else {
            builder
        }
        .build()
        .map_err(|e| e.to_string())?;
        canvas.set_blend_mode(BlendMode::Blend);
        let info = canvas.info();
        let vsync = info.flags & sys::SDL_RendererFlags::SDL_RENDERER_PRESENTVSYNC as u32 != 0;
        let textures = Textures::new(&info);
        Ok(Self {
            is_emulated: is_emulated(&canvas),
            canvas,
            name: info.name,
            vsync,
            textures,
            stream: None,
            rasteriser: Rasteriser::default(),
        })
    }

    pub fn set_vsync(&mut self, on: bool) {
        // SAFETY: the renderer is alive.
        if unsafe { sys::SDL_RenderSetVSync(self.canvas.raw(), on.into()) } == 0 {
            self.vsync = on;
        }
    }

    pub fn texture_count(&self) -> usize {
        self.textures.count() + usize::from(self.stream.is_some())
    }

    /// Lets go of every texture; each is made again when it is next needed.
    pub fn forget_textures(&mut self) {
        self.textures.clear();
        self.stream
            .take()
            .into_iter()
            .for_each(|(texture, _)| destroy(texture));
    }

    pub fn present(&mut self, frame: &Frame) -> Result<(), String> {
        if frame.overlay.quads().iter().all(|quad| self.can_draw(quad)) {
            if frame.world.is_empty() {
                self.canvas.set_draw_color(sdl_color(frame.background));
                self.canvas.clear();
            } else {
                self.stream(frame.canvas_size(), frame.canvas_area(), |_, canvas| {
                    Rasteriser::draw_world(frame, canvas)
                })?;
            }
            frame
                .overlay
                .quads()
                .iter()
                .try_for_each(|quad| self.draw(quad))?;
        } else {
            let window = Rect::at(Vec2::ZERO, frame.size.as_vec2());
            self.stream(frame.size, window, |rasteriser, canvas| {
                rasteriser.draw(frame, canvas)
            })?;
        }
        self.canvas.present();
        self.textures.end_frame();
        Ok(())
    }

    /// SDL lacks Tiled's tint and most blend modes, and a texture's size is limited.
    fn can_draw(&self, quad: &Quad) -> bool {
        (quad.tint, quad.blend) == (Color::WHITE, map::BlendMode::Normal)
            && quad
                .picture
                .as_ref()
                .is_none_or(|picture| self.textures.can_hold(picture))
    }

    /// Covers `area` of the window with `size` pixels that `draw` paints.
    fn stream(
        &mut self,
        size: IVec2,
        area: Rect,
        draw: impl FnOnce(&mut Rasteriser, &mut Canvas),
    ) -> Result<(), String> {
        // Emulated OpenGL would reorder our channels a pixel at a time, which is several times slower than we do it.
        let format = if self.is_emulated {
            PixelFormatEnum::RGBA32
        } else {
            PixelFormatEnum::ARGB8888
        };
        self.stream
            .take_if(|(_, old)| *old != size)
            .into_iter()
            .for_each(|(texture, _)| destroy(texture));
        let (texture, _) = match &mut self.stream {
            Some(stream) => stream,
            none => {
                let made =
                    self.canvas
                        .create_texture_streaming(format, size.x as u32, size.y as u32);
                none.insert((made.map_err(|error| error.to_string())?, size))
            }
        };
        texture.with_lock(None, |bytes, pitch| {
            let pixels = bytemuck::cast_slice_mut(bytes);
            draw(
                &mut self.rasteriser,
                &mut Canvas::from_pixels(pixels, pitch / 4, size),
            );
            if self.is_emulated {
                make_straight_rgba(pixels);
            }
        })?;
        self.canvas.copy_f(texture, None, sdl_rect(area))
    }

    fn draw(&mut self, quad: &Quad) -> Result<(), String> {
        let Quad {
            source,
            color,
            flip_x,
            flip_y,
            ..
        } = *quad;
        let mut area = quad.destination;
        if quad.rotation == 0.0 {
            // Renderers differ on an edge inside a pixel, so it is rounded here as our blitter rounds it.
            area = Rect::between((area.min() + 0.5).floor(), (area.max() + 0.5).floor());
        }
        if !(area.w > 0.0 && area.h > 0.0) || quad.picture.is_some() && source.is_empty() {
            return Ok(());
        }
        let texture = self.textures.get(&self.canvas, quad.picture.as_deref())?;
        texture.set_color_mod(color.r, color.g, color.b);
        texture.set_alpha_mod(color.a);
        let source = quad
            .picture
            .is_some()
            .then(|| rect::Rect::new(source.x, source.y, source.w as u32, source.h as u32));
        // The crate cannot express both flips at once, and together they are half a turn.
        let degrees =
            f64::from(quad.rotation.to_degrees()) + if flip_x && flip_y { 180.0 } else { 0.0 };
        self.canvas.copy_ex_f(
            texture,
            source,
            sdl_rect(area),
            degrees,
            None,
            flip_x && !flip_y,
            flip_y && !flip_x,
        )
    }
}

fn is_emulated(canvas: &WindowCanvas) -> bool {
    const GL_RENDERER: c_uint = 0x1f01;
    const EMULATORS: [&str; 4] = ["llvmpipe", "softpipe", "swrast", "Software Rasterizer"];
    if !canvas.info().name.starts_with("opengl") {
        return false;
    }
    let address = canvas
        .window()
        .subsystem()
        .gl_get_proc_address("glGetString");
    // SAFETY: this is `glGetString`'s signature, and the renderer that was just made has its context current.
    let device = unsafe {
        let get_string: Option<unsafe extern "system" fn(c_uint) -> *const c_char> =
            std::mem::transmute(address);
        let name = get_string
            .map(|get_string| get_string(GL_RENDERER))
            .filter(|name| !name.is_null());
        name.map(|name| CStr::from_ptr(name).to_string_lossy())
    };
    device.is_some_and(|device| EMULATORS.iter().any(|emulator| device.contains(emulator)))
}

fn sdl_rect(area: Rect) -> FRect {
    FRect::new(area.x, area.y, area.w, area.h)
}

fn sdl_color(color: Color) -> pixels::Color {
    pixels::Color::RGB(color.r, color.g, color.b)
}
