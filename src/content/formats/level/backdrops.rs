//! The sidecar's `[[backdrops]]`: endless pictures behind a level whose format has no image layers.

use std::path::{Path, PathBuf};

use super::loader::Loader;
use super::paths::resolve;
use crate::base::{Diagnostic, IVec2, Result, limits, nearest_word};
use crate::content::model::map::{Content, DVec2, ImageLayer, Layer, Map, Value};

const KEYS: [&str; 4] = ["picture", "parallax", "speed", "y"];

/// Puts an image layer behind all others for each backdrop. A wrong one is a problem.
pub fn add(loader: &mut Loader<'_>, map: &mut Map) -> Result<()> {
    let Some((value, sidecar)) = loader.setting("backdrops").map(|s| (s.value, s.file)) else {
        return Ok(());
    };
    let mut layers = Vec::new();
    for backdrop in value.items() {
        loader.budget.layers.spend(1)?;
        match layer(loader, backdrop, &sidecar) {
            Ok(layer) => layers.push(layer),
            Err(error) => loader.report(error.at_part("key 'backdrops'").in_file(&sidecar)),
        }
    }
    map.layers.splice(..0, layers);
    Ok(())
}

/// The pictures that the sidecar's backdrops name.
pub fn pictures(loader: &Loader<'_>) -> Vec<PathBuf> {
    let Some((backdrops, sidecar)) = loader.setting("backdrops").map(|s| (s.value, s.file)) else {
        return Vec::new();
    };
    let picture = |backdrop: &Value| match backdrop {
        Value::Class(keys) => Some(resolve(&sidecar, keys.get("picture")?.as_str()?)),
        _ => None,
    };
    backdrops.items().iter().filter_map(picture).collect()
}

fn layer(loader: &mut Loader<'_>, backdrop: &Value, sidecar: &Path) -> Result<Layer> {
    let no_picture =
        || Diagnostic::error("each [[backdrops]] needs a picture, such as picture = \"sky.png\"");
    let Value::Class(keys) = backdrop else {
        return Err(no_picture());
    };
    for (unknown, _) in keys.iter().filter(|(key, _)| !KEYS.contains(key)) {
        let hint = nearest_word(unknown, KEYS)
            .map_or(String::new(), |key| format!("; did you mean '{key}'?"));
        loader.report(
            Diagnostic::warning(format!("a backdrop has no key '{unknown}'{hint}"))
                .in_file(sidecar),
        );
    }
    let path = loader.locate(
        sidecar,
        keys.get("picture")
            .and_then(Value::as_str)
            .ok_or_else(no_picture)?,
    )?;
    let name = path
        .file_stem()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned();
    // Checked as any number property is, and then taken at full precision.
    let number = |key| {
        keys.float_or(key, 0.0)
            .map(|_| keys.get(key).and_then(Value::as_float))
    };
    let (parallax, speed, y) = (number("parallax")?, number("speed")?, number("y")?);
    limits::COORDINATE.check(y.unwrap_or(0.0).abs() as u64)?;
    let image = Some(loader.image(path, None, IVec2::ZERO));
    let mut layer = Layer::new(
        &name,
        Content::Image(ImageLayer {
            image,
            repeat_x: true,
            repeat_y: y.is_none(),
        }),
    );
    (layer.parallax, layer.offset.y) = (DVec2::splat(parallax.unwrap_or(0.5)), y.unwrap_or(0.0));
    Ok(speed
        .into_iter()
        .fold(layer, |layer, speed| layer.with("speed", speed)))
}
