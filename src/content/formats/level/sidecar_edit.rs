//! Sets values in the text of a sidecar, and leaves every other line as it is.

use std::collections::{HashMap, VecDeque};
use std::path::Path;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use toml_edit::{DocumentMut, Item, Table, TableLike, Value};

use super::sidecar;
use crate::base::{Diagnostic, Result};
use crate::content::model::map::SidecarEdit;

/// The `bytes` of the sidecar at `path` after `edits`, in the same encoding and with the same line ends.
///
/// It is an error if they cannot be read, before or after.
pub(crate) fn edit_sidecar(bytes: &[u8], path: &Path, edits: &[SidecarEdit]) -> Result<Vec<u8>> {
    let in_file = |error: Diagnostic| error.in_file(path);
    sidecar::parse(bytes, path).map_err(in_file)?;
    let (encoding, mark_length) = Encoding::for_bom(bytes).unwrap_or((UTF_8, 0));
    let (mark, content) = bytes.split_at(mark_length);
    let Some(old_text) = encoding.decode_without_bom_handling_and_without_replacement(content)
    else {
        let message = "it is not in UTF-8, so some of its letters would be lost";
        return Err(in_file(Diagnostic::error(message)));
    };

    let new_text = edit_text(&old_text, edits).map_err(in_file)?;
    let mut edited = mark.to_vec();
    edited.extend(encode(&with_line_ends_of(&old_text, &new_text), encoding));
    sidecar::parse(&edited, path).map_err(in_file)?;
    Ok(edited)
}

fn edit_text(text: &str, edits: &[SidecarEdit]) -> Result<String> {
    let mut document = text.parse::<DocumentMut>().map_err(Diagnostic::error)?;
    // A file of nothing but comments keeps them at its top.
    let mut heading = String::new();
    if document.is_empty() {
        for line in text.lines() {
            heading += line;
            heading += "\n";
        }
        document = DocumentMut::new();
    }
    for edit in edits {
        let mut table: &mut dyn TableLike = document.as_table_mut();
        for name in &edit.tables {
            table = inner_table(table, name)?;
        }
        let value = edit.value.to_string().parse().map_err(Diagnostic::error)?;
        set_value(table, &edit.key, value);
    }
    Ok(format!("{heading}{document}"))
}

/// The table of this name, which is made if there is none.
fn inner_table<'a>(outer: &'a mut dyn TableLike, name: &str) -> Result<&'a mut dyn TableLike> {
    if !outer.contains_key(name) {
        let mut table = Table::new();
        // So `[roles.tiles]` needs no line `[roles]` above it.
        table.set_implicit(true);
        outer.insert(name, Item::Table(table));
    }
    let inner = outer.get_mut(name).and_then(Item::as_table_like_mut);
    inner.ok_or_else(|| Diagnostic::error(format!("'{name}' must be a table")))
}

/// A key that is there already, in any letter case, keeps its place, its spelling and its comments.
fn set_value(table: &mut dyn TableLike, key: &str, mut value: Value) {
    for (old_key, item) in table.iter_mut() {
        if old_key.get().trim().to_lowercase() == key.to_lowercase()
            && let Some(old_value) = item.as_value_mut()
        {
            value.decor_mut().clone_from(old_value.decor());
            *old_value = value;
            return;
        }
    }
    table.insert(key, Item::Value(value));
}

/// `new`, in which each line ends as it did in `old`. A new line ends as the first old one does.
fn with_line_ends_of(old: &str, new: &str) -> String {
    let mut ends_by_line: HashMap<&str, VecDeque<&str>> = HashMap::new();
    let mut usual_end = None;
    for (line, with_end) in old.lines().zip(old.split_inclusive('\n')) {
        let end = &with_end[line.len()..];
        if !end.is_empty() {
            ends_by_line.entry(line).or_default().push_back(end);
            usual_end.get_or_insert(end);
        }
    }
    let mut text = String::new();
    for line in new.lines() {
        let old_end = ends_by_line.get_mut(line).and_then(VecDeque::pop_front);
        text += line;
        text += old_end.or(usual_end).unwrap_or("\n");
    }
    text
}

fn encode(text: &str, encoding: &Encoding) -> Vec<u8> {
    if encoding == UTF_16LE {
        text.encode_utf16().flat_map(u16::to_le_bytes).collect()
    } else if encoding == UTF_16BE {
        text.encode_utf16().flat_map(u16::to_be_bytes).collect()
    } else {
        text.as_bytes().to_vec()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn edited_bytes(bytes: &[u8]) -> Result<Vec<u8>> {
        let edits = [
            SidecarEdit::new(&[], "view", "side"),
            SidecarEdit::new(&["roles", "tiles"], "art:3", "solid"),
        ];
        edit_sidecar(bytes, Path::new("cave.tmx.toml"), &edits)
    }

    fn edited(text: &str) -> String {
        String::from_utf8(edited_bytes(text.as_bytes()).unwrap()).unwrap()
    }

    const NEW_FILE: &str = "view = \"side\"\n\n[roles.tiles]\n\"art:3\" = \"solid\"\n";

    #[test]
    fn a_new_file_holds_only_the_edits_and_comments_stay_above_them() {
        assert_eq!(edited(""), NEW_FILE);
        assert_eq!(edited("# Mine"), format!("# Mine\n{NEW_FILE}"));
    }

    #[test]
    fn comments_spelling_the_mark_and_each_line_end_are_kept() {
        let old = "\u{feff}# Mine\r\nView  =  'top'  # why\r\nbpm=90\n\r\n\
                   [roles.tiles] # art\r\n'art:1' = 'ice'\r\n\r\n[hero]\r\ndash = true\r\n# End\r\n";
        let new = old
            .replace("'top'", "\"side\"")
            .replace("'ice'\r\n", "'ice'\r\n\"art:3\" = \"solid\"\r\n");
        assert_eq!(edited(old), new);
    }

    #[test]
    fn inline_tables_and_dotted_keys_take_edits_too() {
        for old in [
            "roles = { layers = { Sky = 'ignore' } }",
            "roles.layers.Sky = 'ignore'",
            "[roles]\nlayers.Sky = 'ignore'",
        ] {
            let table: toml::Table = edited(old).parse().unwrap();
            assert_eq!(table["roles"]["tiles"]["art:3"].as_str(), Some("solid"));
            assert_eq!(table["roles"]["layers"]["Sky"].as_str(), Some("ignore"));
        }
    }

    #[test]
    fn utf_16_stays_utf_16() {
        let old = encode("\u{feff}# Höhle\n", UTF_16LE);
        let new = encode(&format!("\u{feff}# Höhle\n{NEW_FILE}"), UTF_16LE);
        assert_eq!(edited_bytes(&old).unwrap(), new);
    }

    #[test]
    fn what_cannot_be_kept_is_refused() {
        for (old, cause) in [
            (&b"bpm = 90\nview = side"[..], "cave.tmx.toml: line 2"),
            (b"# H\xf6hle", "not in UTF-8"),
            (b"roles = 3", "'roles' must be a table"),
        ] {
            let message = edited_bytes(old).unwrap_err().to_string();
            assert!(message.contains(cause), "{message}");
        }
    }
}
