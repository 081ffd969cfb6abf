//! The sidecar's `[[backdrops]]`: endless pictures behind a level whose format has no image layers.

use std::path::{Path, PathBuf};

use super::loader::Loader;
use super::paths::{resolve, stem};
use crate::base::{Diagnostic, IVec2, Result, did_you_mean, limits};
use crate::content::model::map::{Content, DVec2, ImageLayer, Layer, Map, Properties, Value};

const KEYS: [&str; 4] = ["picture", "parallax", "speed", "y"];
const DEFAULT_PARALLAX: f64 = 0.5;

/// Puts an image layer behind all others for each backdrop. A wrong one is reported and left out.
pub(crate) fn add(loader: &mut Loader<'_>, map: &mut Map) -> Result<()> {
    let Some(backdrops) = loader.setting("backdrops") else {
        return Ok(());
    };
    let sidecar = &backdrops.file;
    let mut layers = Vec::new();
    for backdrop in backdrops.value.items() {
        loader.budget.layers.spend(1)?;
        match read_backdrop(loader, backdrop, sidecar) {
            Ok(layer) => layers.push(layer),
            Err(error) => loader.report(error.at_part("key 'backdrops'").in_file(sidecar)),
        }
    }
    map.layers.splice(..0, layers);
    Ok(())
}

/// The pictures that the sidecar's backdrops name.
pub(crate) fn pictures(loader: &Loader<'_>) -> Vec<PathBuf> {
    let Some(backdrops) = loader.setting("backdrops") else {
        return Vec::new();
    };
    let mut pictures = Vec::new();
    for backdrop in backdrops.value.items() {
        if let Value::Class(keys) = backdrop
            && let Some(reference) = picture_reference(keys)
        {
            pictures.push(resolve(&backdrops.file, reference));
        }
    }
    pictures
}

fn read_backdrop(loader: &mut Loader<'_>, backdrop: &Value, sidecar: &Path) -> Result<Layer> {
    let Value::Class(keys) = backdrop else {
        return Err(missing_picture());
    };
    warn_of_unknown_keys(loader, keys, sidecar);
    let reference = picture_reference(keys).ok_or_else(missing_picture)?;
    let path = loader.locate(sidecar, reference)?;
    let parallax = number(keys, "parallax")?.unwrap_or(DEFAULT_PARALLAX);
    let speed = number(keys, "speed")?;
    let top = number(keys, "y")?;
    let offset = DVec2::new(0.0, top.unwrap_or(0.0));
    limits::COORDINATE.check(offset.y.abs() as u64)?;

    let name = stem(&path);
    let content = ImageLayer {
        image: Some(loader.image(path, None, IVec2::ZERO)),
        repeat_x: true,
        repeat_y: top.is_none(),
    };
    let mut layer = Layer::new(&name, Content::Image(content));
    layer.parallax = DVec2::splat(parallax);
    layer.offset = offset;
    if let Some(speed) = speed {
        layer.properties.set("speed", speed);
    }
    Ok(layer)
}

fn picture_reference(keys: &Properties) -> Option<&str> {
    keys.get("picture")?.as_str()
}

fn missing_picture() -> Diagnostic {
    Diagnostic::error("each [[backdrops]] needs a picture, such as picture = \"sky.png\"")
}

fn warn_of_unknown_keys(loader: &mut Loader<'_>, keys: &Properties, sidecar: &Path) {
    for (key, _) in keys.iter() {
        if !KEYS.contains(&key) {
            let hint = did_you_mean(key, KEYS);
            let warning = Diagnostic::warning(format!("a backdrop has no key '{key}'{hint}"));
            loader.report(warning.in_file(sidecar));
        }
    }
}

/// The number that a key holds, at full precision; none if the key is not there.
fn number(keys: &Properties, key: &str) -> Result<Option<f64>> {
    // This is called for its error, so that a wrong value reads as for any other property.
    keys.float_or(key, 0.0)?;
    Ok(keys.get(key).and_then(Value::as_float))
}
