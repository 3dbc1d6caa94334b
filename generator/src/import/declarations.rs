//! Reads the schemas in libtorch's `RegistrationDeclarations.h`, or those that a library registers.

use std::collections::HashSet;
use std::path::Path;

use crate::ops_file::op_of;
use crate::schema::{Schema, SyntaxError};
use crate::text::one_line;
use crate::{Error, Result};

/// What a release declares.
#[derive(Default)]
pub struct Declarations {
    /// In the header's order.
    pub schemas: Vec<Schema>,
    /// The names of the overloads whose schemas are in a grammar that is not known, each with why.
    pub unreadable: Vec<(String, String)>,
    /// Whether they are a library's, for which whoever loads it vouches. Nobody does for libtorch's.
    pub are_vouched_for: bool,
}

impl Declarations {
    /// Those of the `listed` schemas that are in `namespace`.
    pub fn of_namespace(namespace: &str, listed: &[String], are_vouched_for: bool) -> Self {
        let mut declared = Self {
            are_vouched_for,
            ..Self::default()
        };
        for text in listed
            .iter()
            .filter_map(|it| it.strip_prefix(namespace)?.strip_prefix("::"))
        {
            match text.parse() {
                Ok(schema) => declared.schemas.push(schema),
                Err(error) => declared.unreadable.push(unreadable(text, &error)),
            }
        }
        declared
    }
}

fn unreadable(text: &str, error: &SyntaxError) -> (String, String) {
    let why = one_line(&format!("its schema `{text}` cannot be read: {error}"));
    (one_line(op_of(text).unwrap_or_default()), why)
}

/// Reads the header at `path`.
///
/// # Errors
/// If it cannot be read, is damaged or declares nothing.
pub fn declarations(path: &Path) -> Result<Declarations> {
    let text = std::fs::read_to_string(path).map_err(|error| Error::io("read", path, &error))?;
    let damaged = |place: String, cause: &str| {
        let cause = one_line(cause);
        Error(format!(
            "{}{place}: {cause}; unpack this libtorch again",
            path.display()
        ))
    };
    let (mut schemas, mut unreadable, mut names) = (Vec::new(), Vec::new(), HashSet::new());
    for (line, number) in text.lines().zip(1..) {
        let Some((_, comment)) = line.split_once("); // ") else {
            continue;
        };
        let text = schema_in(comment).map_err(|cause| damaged(format!(":{number}"), cause))?;
        let schema: Schema = match text.parse() {
            Ok(schema) => schema,
            Err(error) => {
                unreadable.push(self::unreadable(&text, &error));
                continue;
            }
        };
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
    Ok(Declarations {
        schemas,
        unreadable,
        are_vouched_for: false,
    })
}

/// Each declaration ends in a comment such as `{"schema": "aten::abs(Tensor self) -> Tensor", ..}`.
fn schema_in(comment: &str) -> Result<String, &'static str> {
    let json: serde_json::Value =
        serde_json::from_str(comment).map_err(|_| "the declaration is cut short")?;
    let schema = json["schema"]
        .as_str()
        .and_then(|schema| schema.strip_prefix("aten::"));
    schema
        .map(str::to_owned)
        .ok_or("the declaration has no schema")
}
