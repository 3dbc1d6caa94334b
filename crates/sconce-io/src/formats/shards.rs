//! Sharded checkpoints, by their index: JSON whose `weight_map` gives each tensor's file.

use std::io::Read;
use std::path::{Component, Path};

use indexmap::IndexMap;
use sconce_core::Result;

use super::json;
use crate::error::{bad, within};
use crate::files::identify::UTF8_MARK;
use crate::files::source::Source;
use crate::{StateDict, Value};

const MAX_LEN: u64 = 100_000_000;

/// Reads a shard of any format.
type Reading = fn(&Source) -> Result<Value>;

/// Each tensor's name, and that of its file.
pub(crate) fn parse(file: impl Read) -> Result<IndexMap<String, String>> {
    let mut text = Vec::new();
    file.take(MAX_LEN).read_to_end(&mut text)?;
    let index = json::Object::parse(text.strip_prefix(UTF8_MARK).unwrap_or(&text));
    let read = |index: json::Object| index.object("weight_map")?.texts();
    (index.and_then(read))
        .map_err(|why| bad(format!("it is JSON, but not an index of shards: {why}")))
}

pub(crate) fn stays_inside(name: &Path) -> bool {
    (name.components()).all(|part| matches!(part, Component::Normal(_) | Component::CurDir))
}

pub(crate) fn read(source: &Source, path: Option<&Path>, read: Reading) -> Result<Value> {
    let folder = path.and_then(Path::parent);
    let folder = folder.ok_or_else(|| bad("it is JSON, where tensors were expected"))?;
    let index = parse(source.reader())?;
    let mut shards = IndexMap::new();
    let mut tensors = StateDict::new();
    for (key, name) in &index {
        // Paths are equal however often they say `./`, so no file is read over and over.
        let file = folder.join(name);
        if !shards.contains_key(&file) {
            let shard = read_shard(source, folder, name.as_ref(), read);
            shards.insert(
                file.clone(),
                shard.map_err(within(format!("its shard `{name}`")))?,
            );
        }
        let tensor = shards[&file].get(key);
        let tensor = tensor.ok_or_else(|| bad(format!("its shard `{name}` lacks `{key}`")))?;
        tensors.insert(key, tensor.shallow_clone());
    }
    // As in `transformers`, a shard gives all that it holds.
    for shard in shards.into_values() {
        tensors.metadata_mut().extend(shard.metadata().clone());
        for (key, tensor) in shard
            .into_iter()
            .filter(|(key, _)| !index.contains_key(key))
        {
            tensors.insert(key, tensor);
        }
    }
    Ok(tensors.into())
}

fn read_shard(index: &Source, folder: &Path, name: &Path, read: Reading) -> Result<StateDict> {
    if !stays_inside(name) {
        return Err(bad("it lies outside the index's folder"));
    }
    read(&Source::open(&folder.join(name), index.options)?)?.try_into()
}
