//! What the formats share that hold little but tile numbers: finding their tileset, and fitting a map into them.

mod finding;
mod fitting;
mod likeness;
mod sheet;

pub use fitting::{Holds, TileGrid, describe_sheet, some_of, warn_of_losses};
pub use sheet::{BuiltIn, Sheet, SheetRequest};
