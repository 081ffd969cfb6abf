//! Breaks text into lines.

use super::characters::without_trailing_spaces;
use super::glyphs::Glyphs;

/// The lines of `text`, each at most `room` wide unless one character alone is wider.
pub fn lines<'a>(
    glyphs: &'a Glyphs,
    text: &'a [char],
    room: f32,
) -> impl Iterator<Item = &'a [char]> {
    text.split(|&character| character == '\n')
        .flat_map(move |paragraph| {
            let mut rest = Some(paragraph);
            std::iter::from_fn(move || {
                let unbroken = rest?;
                let (line, after) =
                    unbroken.split_at(line_length(unbroken, glyphs.count_fitting(unbroken, room)));
                rest = after
                    .iter()
                    .position(|&character| character != ' ')
                    .map(|start| &after[start..]);
                Some(without_trailing_spaces(line))
            })
        })
}

fn line_length(text: &[char], fitting: usize) -> usize {
    if fitting == text.len() {
        return fitting;
    }
    (1..=fitting)
        .rev()
        .find(|&end| may_break(text[end - 1], text[end]))
        .unwrap_or(fitting.max(1))
}

fn may_break(before: char, after: char) -> bool {
    let between_words = after == ' ' || matches!(before, ' ' | '/' | '\\');
    let after_hyphen = before == '-' && after.is_alphabetic();
    let in_unspaced_text =
        (is_unspaced(before) || is_unspaced(after)) && !"、。」』）！？ー,.!?)".contains(after);
    between_words || after_hyphen || in_unspaced_text
}

/// Japanese and Chinese put no spaces between words.
fn is_unspaced(character: char) -> bool {
    matches!(character, '\u{3000}'..='\u{9fff}' | '\u{ff00}'..='\u{ffef}')
}
