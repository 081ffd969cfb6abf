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
