//! A JSON value to be written, in which some parts are laid out more tightly than the rest.

use std::io::{self, Write};

use serde::{Serialize, Serializer};
use serde_json::Number;
use serde_json::ser::{CompactFormatter, Formatter};

use crate::content::model::map::{Gid, Name};

/// Room for a usual object, so that most lines are allocated once.
const USUAL_LINE_BYTES: usize = 256;

/// A JSON value. A list or object is written with a line for each of its parts.
pub(crate) enum JsonNode {
    Text(Name),
    Number(Number),
    Flag(bool),
    List(Vec<JsonNode>),
    Object(Vec<(Name, JsonNode)>),
    /// A value that serde has already written, and that keeps its layout.
    Written(Vec<u8>),
}

impl JsonNode {
    /// A value on one line.
    pub(crate) fn one_line(value: &impl Serialize) -> Self {
        Self::Written(to_bytes(value, LineFormatter::one_line()))
    }

    /// A list of tile numbers with a line for each row.
    pub(crate) fn rows(gids: &[Gid], width: usize) -> Self {
        let numbers: &[u32] = bytemuck::cast_slice(gids);
        Self::Written(to_bytes(&numbers, LineFormatter::new(width)))
    }

    /// The content of a file that holds this value.
    pub(crate) fn to_file(&self) -> Vec<u8> {
        let mut bytes = to_bytes(self, LineFormatter::new(1));
        bytes.push(b'\n');
        bytes
    }
}

impl Serialize for JsonNode {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Text(text) => serializer.serialize_str(text),
            Self::Number(number) => number.serialize(serializer),
            Self::Flag(flag) => serializer.serialize_bool(*flag),
            Self::List(items) => serializer.collect_seq(items),
            Self::Object(members) => {
                serializer.collect_map(members.iter().map(|(key, value)| (key.as_str(), value)))
            }
            // `LineFormatter` copies these. A `RawValue` would be parsed again, which takes longer than writing it.
            Self::Written(bytes) => serializer.serialize_bytes(bytes),
        }
    }
}

fn to_bytes(value: &impl Serialize, formatter: LineFormatter) -> Vec<u8> {
    let bytes = Vec::with_capacity(USUAL_LINE_BYTES);
    let mut serializer = serde_json::Serializer::with_formatter(bytes, formatter);
    let result = value.serialize(&mut serializer);
    result.expect("all keys are text, and writing to memory cannot fail");
    serializer.into_inner()
}

/// Adds line breaks and indentation to serde's compact layout.
struct LineFormatter {
    /// How many items or members go on a line.
    parts_per_line: usize,
    room_in_line: usize,
    /// How many objects are open.
    depth: usize,
}

impl LineFormatter {
    fn new(parts_per_line: usize) -> Self {
        Self {
            parts_per_line,
            room_in_line: 0,
            depth: 0,
        }
    }

    fn one_line() -> Self {
        Self {
            room_in_line: usize::MAX,
            ..Self::new(usize::MAX)
        }
    }

    #[inline]
    fn start_part<W: Write + ?Sized>(&mut self, writer: &mut W) -> io::Result<()> {
        if self.room_in_line == 0 {
            write!(writer, "\n{:1$}", "", self.depth)?;
            self.room_in_line = self.parts_per_line;
        }
        self.room_in_line -= 1;
        Ok(())
    }
}

impl Formatter for LineFormatter {
    #[inline]
    fn begin_array_value<W: Write + ?Sized>(
        &mut self,
        writer: &mut W,
        is_first: bool,
    ) -> io::Result<()> {
        CompactFormatter.begin_array_value(writer, is_first)?;
        self.start_part(writer)
    }

    fn begin_object_key<W: Write + ?Sized>(
        &mut self,
        writer: &mut W,
        is_first: bool,
    ) -> io::Result<()> {
        CompactFormatter.begin_object_key(writer, is_first)?;
        self.start_part(writer)
    }

    fn begin_object<W: Write + ?Sized>(&mut self, writer: &mut W) -> io::Result<()> {
        self.depth += 1;
        CompactFormatter.begin_object(writer)
    }

    fn end_object<W: Write + ?Sized>(&mut self, writer: &mut W) -> io::Result<()> {
        self.depth -= 1;
        CompactFormatter.end_object(writer)
    }

    fn write_byte_array<W: Write + ?Sized>(
        &mut self,
        writer: &mut W,
        json: &[u8],
    ) -> io::Result<()> {
        writer.write_all(json)
    }
}
