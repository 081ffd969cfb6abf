//! Reads a setting such as `hidden_layers = ["logic", "#7"]`.

use super::origin::SettingOrigin;
use crate::base::{Diagnostic, did_you_mean};
use crate::content::model::map::{Layer, Map, Value};
use crate::game::plan::{Kind, split_list};

/// For each of [`Map::flat_layers`], whether the list names it or one of its groups. None if `value` is no list.
pub(super) fn read_hidden_layers(
    map: &Map,
    value: &Value,
    origin: SettingOrigin<'_>,
    diagnostics: &mut Vec<Diagnostic>,
) -> Option<Vec<bool>> {
    let names: Vec<String> = match value {
        Value::List(items) => items.iter().map(|item| item.to_text().into()).collect(),
        Value::Text(text) => split_list(text).into_iter().map(String::from).collect(),
        _ => return None,
    };
    for name in &names {
        if origin.is_for_this_map() && !map.all_layers().any(|layer| is_named(map, layer, name)) {
            let suggestion = did_you_mean(name, map.all_layers().map(|layer| layer.name.as_str()));
            diagnostics.push(origin.warning(format!("'{name}' matches no layer{suggestion}")));
        }
    }
    let is_listed = |layer: &Layer| names.iter().any(|name| is_named(map, layer, name));
    let mut hidden = Vec::new();
    for flat in map.flat_layers() {
        hidden.push(is_listed(flat.layer) || flat.groups.iter().copied().any(is_listed));
    }
    Some(hidden)
}

fn is_named(map: &Map, layer: &Layer, name: &str) -> bool {
    let name = name.trim();
    let is_its_id = name == format!("#{}", layer.id) && Kind::from_layer_id(map, layer).is_some();
    is_its_id || layer.name.trim().to_lowercase() == name.to_lowercase()
}
