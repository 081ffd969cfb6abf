//! How a window opens.

use std::sync::Arc;

use crate::base::{IVec2, ivec2};
use crate::content::model::picture::Picture;

/// How the window opens.
#[derive(Clone, Debug)]
pub struct WindowOptions {
    /// What its title bar says.
    pub title: String,
    /// Its size, in the desktop's units.
    pub size: IVec2,
    /// Whether it covers the display.
    pub fullscreen: bool,
    /// Whether presenting waits for the display, where it can.
    pub vsync: bool,
    /// Its icon.
    pub icon: Option<Arc<Picture>>,
}

impl Default for WindowOptions {
    fn default() -> Self {
        Self {
            title: "tilebeat".into(),
            size: ivec2(1152, 648),
            fullscreen: false,
            vsync: true,
            icon: None,
        }
    }
}
