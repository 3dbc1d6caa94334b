//! JSON objects, read a field at a time. Deriving `Deserialize` would add ten seconds to a user's build.

use indexmap::IndexMap;
use serde_core::{Deserialize, Deserializer};
use serde_json::value::RawValue;

/// The fields of an object in their order, each still as text.
pub(crate) struct Object<'a>(pub IndexMap<String, &'a RawValue>);

impl<'a> Deserialize<'a> for Object<'a> {
    fn deserialize<D: Deserializer<'a>>(input: D) -> Result<Self, D::Error> {
        IndexMap::deserialize(input).map(Self)
    }
}

impl<'a> Object<'a> {
    pub fn parse(bytes: &'a [u8]) -> Result<Self, String> {
        let text = str::from_utf8(bytes).map_err(|error| error.to_string())?;
        serde_json::from_str(text).map_err(|error| error.to_string())
    }

    pub fn get<T: Deserialize<'a>>(&self, field: &str) -> Result<T, String> {
        let value = self
            .0
            .get(field)
            .ok_or_else(|| format!("missing field `{field}`"))?;
        serde_json::from_str(value.get()).map_err(|error| format!("`{field}`: {error}"))
    }

    /// The fields of an object that holds only strings.
    pub fn texts<C: FromIterator<(String, String)>>(&self) -> Result<C, String> {
        let text = |field: &String| Ok((field.clone(), self.get(field)?));
        self.0.keys().map(text).collect()
    }
}
