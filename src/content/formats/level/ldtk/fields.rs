//! Turns the fields of entities and levels into properties.

use heck::ToSnakeCase;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;

use super::document::FieldInstance;
use super::project::EntityAddress;
use super::room::LdtkRoom;
use crate::base::limits::Limit;
use crate::base::{Color, Diagnostic, IVec2, Result, ivec2};
use crate::content::formats::level::budget::PROPERTIES;
use crate::content::formats::level::loader::Loader;
use crate::content::model::map::{NamedValue, Properties, Value};

const FIELD_BYTES: Limit = Limit {
    max: 1 << 20,
    what: "bytes in one field",
};

/// The value of a field of type `Point`.
#[derive(Deserialize)]
pub(super) struct GridPoint {
    cx: i16,
    cy: i16,
}

impl GridPoint {
    /// The cell, on the grid of its entity's layer.
    pub(super) fn cell(&self) -> IVec2 {
        ivec2(self.cx.into(), self.cy.into())
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct EntityReference {
    entity_iid: String,
}

/// What the values of fields are relative to.
pub(super) struct FieldContext<'a> {
    pub room: &'a LdtkRoom<'a>,
    /// Where the cells of points are counted from, in map pixels.
    pub origin: IVec2,
    /// The side of those cells.
    pub cell_size: i32,
}

impl FieldContext<'_> {
    /// A property for each field that has a value. `MaxSpeed` and `Max_speed` both become `max_speed`.
    pub(super) fn read(
        &self,
        loader: &mut Loader<'_>,
        fields: &[FieldInstance],
    ) -> Result<Properties> {
        PROPERTIES.check(fields.len() as u64)?;
        let mut properties = Vec::new();
        for field in fields {
            let Some(json) = &field.value else {
                continue;
            };
            let value = self.value(loader, &field.kind, json).map_err(|mut error| {
                error.message = format!("field '{}': {}", field.identifier, error.message);
                error
            })?;
            if let Some(value) = value {
                let name = field.identifier.to_snake_case().into();
                properties.push(NamedValue { name, value });
            }
        }
        Ok(Properties::from_iter(properties))
    }

    /// None for what no property can hold, such as a tile.
    fn value(&self, loader: &mut Loader<'_>, kind: &str, json: &RawValue) -> Result<Option<Value>> {
        loader.budget.details.spend(1)?;
        if let Some(item_kind) = kind.strip_prefix("Array<") {
            let item_kind = item_kind.trim_end_matches('>');
            let items: Vec<Option<Box<RawValue>>> = parse(json, "a list")?;
            let mut values = Vec::new();
            for item in items.iter().flatten() {
                loader.budget.details.spend(1)?;
                values.extend(self.single_value(loader, item_kind, item)?);
            }
            // Most properties hold one object, and a designer often picks it in an array.
            if values.is_empty() || matches!(values[..], [Value::Object(_)]) {
                return Ok(values.pop());
            }
            return Ok(Some(Value::List(values.into())));
        }
        self.single_value(loader, kind, json)
    }

    fn single_value(
        &self,
        loader: &mut Loader<'_>,
        kind: &str,
        json: &RawValue,
    ) -> Result<Option<Value>> {
        let value = match kind {
            "Int" => Value::Int(parse(json, "a whole number")?),
            "Float" => Value::Float(parse(json, "a number")?),
            "Bool" => Value::Bool(parse(json, "true or false")?),
            "Color" => Value::Color(Color::parse(&parse::<String>(json, "a colour")?)),
            "FilePath" => {
                let reference: String = parse(json, "a file's name")?;
                if reference.is_empty() {
                    return Ok(None);
                }
                loader.locate(&self.room.project.path, &reference)?.into()
            }
            "Point" => {
                let point: GridPoint = parse(json, "a point")?;
                let middle = self.origin + point.cell() * self.cell_size + self.cell_size / 2;
                let cell = middle.div_euclid(self.room.grid.tile_size);
                format!("{},{}", cell.x, cell.y).into()
            }
            "EntityRef" => {
                let target = referenced_entity(self.room, json)?;
                Value::Object(target.map_or(0, |target| target.id))
            }
            "Tile" => return Ok(None),
            // Text, and the values of enums.
            _ => match parse::<String>(json, "text") {
                Ok(text) => text.into(),
                Err(_) => return Ok(None),
            },
        };
        Ok(Some(value))
    }
}

/// The entity that the value of an `EntityRef` field names; none if it has been deleted.
pub(super) fn referenced_entity(
    room: &LdtkRoom<'_>,
    json: &RawValue,
) -> Result<Option<EntityAddress>> {
    let reference: EntityReference = parse(json, "a reference to an entity")?;
    Ok(room.project.entities.get(&reference.entity_iid).copied())
}

/// The value of a field. If it is no `T`, the error says that it must be `expected`.
pub(super) fn parse<T: DeserializeOwned>(json: &RawValue, expected: &str) -> Result<T> {
    const MAX_SHOWN_CHARACTERS: usize = 40;
    FIELD_BYTES.check(json.get().len() as u64)?;
    serde_json::from_str(json.get()).map_err(|_| {
        let shown: String = json.get().chars().take(MAX_SHOWN_CHARACTERS).collect();
        Diagnostic::error(format!("it must be {expected}, not {shown}"))
    })
}
