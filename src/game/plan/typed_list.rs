//! Lists and cells that a designer has typed as one text.

use crate::base::IVec2;

/// The items of a list, which may have the brackets and quotes of a TOML array or not.
pub(crate) fn split_list(text: &str) -> Vec<&str> {
    text.split([',', ';', '\n'])
        .map(|item| item.trim_matches([' ', '\r', '\t', '[', ']', '"', '\'']))
        .filter(|item| !item.is_empty())
        .collect()
}

/// The cell in a text such as `3,8`.
pub(crate) fn parse_cell(text: &str) -> Option<IVec2> {
    let [x, y] = split_list(text)[..] else {
        return None;
    };
    Some(IVec2::new(x.parse().ok()?, y.parse().ok()?))
}

/// The width and the height in a text such as `12x20` or `12, 20`, if both are from 1 to 4096.
pub(crate) fn parse_size(text: &str) -> Option<IVec2> {
    let size = parse_cell(&text.replace(['x', 'X', '×'], ","))?;
    let is_in_range = size.min_element() >= 1 && size.max_element() <= 4096;
    is_in_range.then_some(size)
}
