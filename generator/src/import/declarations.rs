//! Reads the schemas in libtorch's `RegistrationDeclarations.h`.

use std::collections::HashSet;
use std::path::Path;

use crate::schema::Schema;
use crate::text::one_line;
use crate::{Error, Result};

/// The schemas that the header at `path` declares, in its order.
///
/// # Errors
/// If it cannot be read, is damaged or declares nothing.
pub fn declarations(path: &Path) -> Result<Vec<Schema>> {
    let text = std::fs::read_to_string(path).map_err(|error| Error::io("read", path, &error))?;
    let damaged = |place: String, cause: &str| {
        let cause = one_line(cause);
        Error::Other(format!(
            "{}{place}: {cause}; unpack this libtorch again",
            path.display()
        ))
    };
    let (mut schemas, mut names) = (Vec::new(), HashSet::new());
    for (line, number) in text.lines().zip(1..) {
        let Some((_, comment)) = line.split_once("); // ") else {
            continue;
        };
        let schema = schema_in(comment).map_err(|cause| damaged(format!(":{number}"), &cause))?;
        if !names.insert(schema.symbol()) {
            return Err(damaged(
                format!(":{number}"),
                "this overload is declared twice",
            ));
        }
        schemas.push(schema);
    }
    if schemas.is_empty() {
        return Err(damaged(String::new(), "it declares no operator"));
    }
    Ok(schemas)
}

/// Each declaration ends in a comment such as `{"schema": "aten::abs(Tensor self) -> Tensor", ..}`.
fn schema_in(comment: &str) -> Result<Schema, String> {
    let json: serde_json::Value =
        serde_json::from_str(comment).map_err(|_| "the declaration is cut short".to_owned())?;
    let schema = json["schema"]
        .as_str()
        .and_then(|schema| schema.strip_prefix("aten::"));
    let schema = schema.ok_or("the declaration has no schema")?;
    schema
        .parse()
        .map_err(|error| format!("invalid schema `{schema}`: {error}"))
}
