//! The colours of the interface.

use crate::base::Color;

/// Outlines, shade, and text on a highlight.
pub(crate) const INK: Color = Color::hex(0x1b_1427);
/// Panels.
pub(crate) const NIGHT: Color = Color::hex(0x2b_2347);
/// Things on panels.
pub(crate) const DUSK: Color = Color::hex(0x46_3a6b);
/// Text.
pub(crate) const TEXT: Color = Color::hex(0xff_f0cf);
/// Text that matters less.
pub(crate) const DIM: Color = Color::hex(0xa6_7fc0);
/// Titles and values.
pub(crate) const ACCENT: Color = Color::hex(0xfd_e274);
/// The selected row.
pub(crate) const BRASS: Color = Color::hex(0xe3_b03c);
/// Its shaded edge.
pub(crate) const BRONZE: Color = Color::hex(0xa8_742e);
/// Success.
pub(crate) const GOOD: Color = Color::hex(0xa9_d65a);
/// Errors and failure.
pub(crate) const BAD: Color = Color::hex(0xf2_695c);
/// Plain information.
pub(crate) const COOL: Color = Color::hex(0x8f_cdf0);
