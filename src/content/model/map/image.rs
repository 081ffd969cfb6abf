//! A picture as a map refers to it.

use std::path::PathBuf;
use std::sync::{Arc, LazyLock};

use crate::base::{Color, IVec2};
use crate::content::model::picture::Picture;

const PLACEHOLDER_SIDE: i32 = 16;

/// Where a picture comes from.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum ImageSource {
    /// It was made in code.
    #[default]
    Memory,
    /// A file, already joined to the folder of the file that named it.
    File(PathBuf),
    /// The bytes of a picture file, held in the map itself.
    Embedded(Arc<[u8]>),
}

/// A picture that a map uses.
#[derive(Clone, Debug, PartialEq)]
pub struct Image {
    /// Where it comes from.
    pub source: ImageSource,
    /// The colour that was made transparent.
    pub color_key: Option<Color>,
    /// The pixels; the placeholder if it is missing.
    pub picture: Arc<Picture>,
    /// Whether it could not be read.
    pub missing: bool,
    /// The picture's size; if it is missing, the size that the file claims, which may be zero.
    pub size: IVec2,
}

impl Image {
    /// A picture made in code.
    pub fn new(picture: impl Into<Arc<Picture>>) -> Self {
        let picture = picture.into();
        Self {
            source: ImageSource::Memory,
            color_key: None,
            size: picture.size(),
            picture,
            missing: false,
        }
    }

    /// The placeholder for a picture that could not be read, with the size that the map claims for it.
    pub fn missing(claimed_size: IVec2) -> Self {
        Self {
            missing: true,
            size: claimed_size,
            ..Self::new(Self::placeholder().clone())
        }
    }

    /// What stands in for a missing picture or tile: a translucent black box with a red cross.
    pub fn placeholder() -> &'static Arc<Picture> {
        static PLACEHOLDER: LazyLock<Arc<Picture>> = LazyLock::new(|| {
            let size = IVec2::splat(PLACEHOLDER_SIDE);
            Arc::new(Picture::from_fn(size, placeholder_color))
        });
        &PLACEHOLDER
    }
}

fn placeholder_color(IVec2 { x, y }: IVec2) -> Color {
    let is_on_a_diagonal = x == y || x + y == PLACEHOLDER_SIDE - 1;
    if is_on_a_diagonal {
        Color::hex(0xff_0000)
    } else {
        Color::BLACK.with_alpha(128)
    }
}
