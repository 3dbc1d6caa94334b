//! JSON, read a field at a time, so that memory stays near the text's size.

use indexmap::IndexMap;
use serde_json::value::RawValue;
use serde_json::{Deserializer, Error, from_str};

const MAX_DEPTH: i64 = 128;

/// The fields of an object in their order, each still as text.
pub(crate) struct Object<'a>(pub IndexMap<String, &'a RawValue>);

impl<'a> Object<'a> {
    pub fn parse(bytes: &'a [u8]) -> Result<Self, String> {
        let text = str::from_utf8(bytes).map_err(|error| error.to_string())?;
        if !text.trim_start().starts_with('{') {
            return Err("expected an object".into());
        }
        check_depth(text)?;
        let mut values = Deserializer::from_str(text).into_iter();
        let fields = values.next().ok_or("expected an object")?;
        let fields = fields.map_err(|error| at_byte(&error, text))?;
        let end = values.byte_offset();
        match values.next() {
            None => Ok(Self(fields)),
            Some(_) => Err(format!("expected the end of file at byte {end}")),
        }
    }

    pub fn object(&self, field: &str) -> Result<Self, String> {
        Self::parse(self.field(field)?.as_bytes()).map_err(|why| format!("`{field}`: {why}"))
    }

    pub fn text(&self, field: &str) -> Result<String, String> {
        from_str(self.field(field)?).map_err(|_| format!("`{field}`: expected a string"))
    }

    pub fn ints(&self, field: &str) -> Result<Vec<i64>, String> {
        let ints = from_str(self.field(field)?);
        ints.map_err(|_| format!("`{field}`: expected a list of 64-bit integers"))
    }

    /// The fields of an object that holds only strings.
    pub fn texts(&self) -> Result<IndexMap<String, String>, String> {
        let text = |field: &String| Ok((field.clone(), self.text(field)?));
        self.0.keys().map(text).collect()
    }

    fn field(&self, field: &str) -> Result<&'a str, String> {
        let value = self.0.get(field).map(|value| value.get());
        value.ok_or_else(|| format!("missing field `{field}`"))
    }
}

/// `serde_json` does not limit the nesting within a `RawValue`.
fn check_depth(text: &str) -> Result<(), String> {
    let (mut bytes, mut depth, mut in_string) = (text.bytes().enumerate(), 0, false);
    while let Some((at, byte)) = bytes.next() {
        match (byte, in_string) {
            (b'\\', true) => _ = bytes.next(),
            (b'"', _) => in_string = !in_string,
            (b'[' | b'{', false) if depth < MAX_DEPTH => depth += 1,
            (b'[' | b'{', false) => return Err(format!("maximal depth exceeded at byte {at}")),
            (b']' | b'}', false) => depth -= 1,
            _ => {}
        }
    }
    Ok(())
}

/// The error's message with a byte's position, since a header has no lines to count.
fn at_byte(error: &Error, text: &str) -> String {
    let lines = text
        .split_inclusive('\n')
        .take(error.line().saturating_sub(1));
    let at = lines.map(str::len).sum::<usize>() + error.column().saturating_sub(1);
    let message = error.to_string();
    let why = message
        .rsplit_once(" at line ")
        .map_or(&*message, |it| it.0);
    format!("{why} at byte {at}")
}
