//! Finds the schemas that libraries themselves register.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use sconce_gen::{Error, Result, one_line};
use sconce_libtorch::Libtorch;

use super::lister;

/// The schemas of all `libraries`, or libtorch's own if there is no library.
pub fn registered(libtorch: &Libtorch, libraries: &[PathBuf]) -> Result<Vec<String>> {
    if libraries.is_empty() {
        return lister::list(libtorch, None);
    }
    let mut by_name = BTreeMap::new();
    for library in libraries {
        for schema in own(libtorch, library)? {
            let name = schema.split('(').next().unwrap_or_default().to_owned();
            let (first, known) = by_name.entry(name).or_insert((library, schema.clone()));
            if *known != schema {
                return Err(Error(one_line(&format!(
                    "{} registers `{known}`, and {} registers `{schema}`; name only one version",
                    first.display(),
                    library.display()
                ))));
            }
        }
    }
    Ok(by_name.into_values().map(|(_, schema)| schema).collect())
}

/// A library that links `libtorch_cuda` loads that too, and PyTorch's operators in it are not the library's.
fn own(libtorch: &Libtorch, library: &Path) -> Result<Vec<String>> {
    let listed = lister::list(libtorch, Some(library))?.into_iter();
    let (backends, mut schemas): (Vec<_>, Vec<_>) = listed.partition(|it| it.starts_with('/'));
    for backend in backends {
        let pytorchs = lister::list(libtorch, Some(Path::new(&backend)))?;
        schemas.retain(|schema| !pytorchs.contains(schema));
    }
    Ok(schemas)
}
