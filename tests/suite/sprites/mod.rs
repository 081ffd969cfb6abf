//! The shipped sprite sheets and the font.

mod own;
mod sheets;
mod signs;
mod text;

use std::path::Path;
use std::sync::LazyLock;

use tilebeat::formats;
use tilebeat::library::built_in;
use tilebeat::model::sprites::Art;

static ART: LazyLock<Art> =
    LazyLock::new(|| formats::sprites::read(built_in(), Path::new("assets/sprites.toml")).unwrap());
