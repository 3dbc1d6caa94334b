//! Loads a file of any format, which its content tells.

use std::io::Read;
use std::path::Path;

use sconce_core::{Error, Result, Value};

use crate::error::{cannot, within};
use crate::files::archive::{Archive, Content};
use crate::files::identify::Format;
use crate::files::source::Source;
use crate::formats::{npy, safetensors, shards, torch};
use crate::{LoadOptions, StateDict};

/// Loads a checkpoint onto the CPU: a `torch.save` file, safetensors, `.npy`, `.npz`, a C++ archive
/// or the index of a sharded checkpoint. The content tells the format, and the name does not matter.
///
/// Nothing in the file is run, so it may come from anyone. What only Python could rebuild becomes an
/// inert [`Object`](crate::Object).
///
/// - A NumPy scalar becomes a number, and a NumPy array inside a pickle an `Object`.
/// - Attributes that were set on a tensor are dropped, and so is a state dict's `_metadata`.
/// - An `OrderedDict` or a `Counter` becomes a plain dict.
/// - A container that occurs twice loads as two copies, but a tensor stays shared.
/// - The indices of a sparse tensor are checked against its shape.
/// - A safetensors file's `__metadata__` is an entry of the dict.
/// - An index is JSON in UTF-8, whose `weight_map` names files in or under the index's folder. Each of those files
///   gives all its tensors, listed or not.
///
/// # Errors
/// `Io` if the file cannot be read, and `Format` if it is damaged.
pub fn load(path: impl AsRef<Path>) -> Result<Value> {
    load_with(path, |options| options)
}

/// [`load`] with options, as in `load_with(path, |o| o.device(Device::Cuda(0)))`.
pub fn load_with(
    path: impl AsRef<Path>,
    options: impl FnOnce(LoadOptions) -> LoadOptions,
) -> Result<Value> {
    let (path, options) = (path.as_ref(), options(LoadOptions::default()));
    let value = Source::open_or_drain(path, &options).and_then(|source| read(&source, Some(path)));
    value.map_err(cannot("load", path))
}

/// [`load`] for a file's content. The tensors get memory of their own.
pub fn load_bytes(bytes: &[u8]) -> Result<Value> {
    load_bytes_with(bytes, |options| options)
}

/// [`load_bytes`] with options. `mmap` does nothing here.
pub fn load_bytes_with(
    bytes: &[u8],
    options: impl FnOnce(LoadOptions) -> LoadOptions,
) -> Result<Value> {
    let options = options(LoadOptions::default());
    let value = Source::in_memory(bytes.into(), &options).and_then(|source| read(&source, None));
    value.map_err(within("cannot load the checkpoint".into()))
}

/// [`load`] for a pipe, a socket or any other reader.
///
/// A zip archive has its contents at the end, so all of it is read into memory first.
pub fn load_from(reader: impl Read) -> Result<Value> {
    load_from_with(reader, |options| options)
}

/// [`load_from`] with options. `mmap` does nothing here.
pub fn load_from_with(
    mut reader: impl Read,
    options: impl FnOnce(LoadOptions) -> LoadOptions,
) -> Result<Value> {
    let mut bytes = Vec::new();
    reader.read_to_end(&mut bytes)?;
    load_bytes_with(&bytes, options)
}

/// `index` is the file's path, if it may be an index of shards.
fn read(source: &Source, index: Option<&Path>) -> Result<Value> {
    match source.format {
        Format::Pickle => torch::read_legacy(source),
        Format::Safetensors => safetensors::read(source),
        Format::Npy => npy::read(source),
        Format::Json => shards::read(source, index, |shard| read(shard, None)),
        Format::Zip => {
            let archive = Archive::open(source)?;
            match archive.content() {
                Content::Checkpoint(folder) => torch::read_zip(archive, &folder),
                Content::Script(folder) => torch::read_module(archive, &folder),
                Content::Arrays => npy::read_zip(archive),
                other => Err(other.refusal()),
            }
        }
    }
}

fn is_module_archive(source: &Source) -> bool {
    matches!(source.format, Format::Zip)
        && Archive::open(source).is_ok_and(|it| matches!(it.content(), Content::Script(_)))
}

impl StateDict {
    /// Loads named tensors onto the CPU, from any file that [`load`] reads.
    ///
    /// # Errors
    /// As for [`load`], and `Type` if the file holds anything else, as a training checkpoint does.
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        Self::load_with(path, |options| options)
    }

    /// [`load`](Self::load) with options.
    pub fn load_with(
        path: impl AsRef<Path>,
        options: impl FnOnce(LoadOptions) -> LoadOptions,
    ) -> Result<Self> {
        let path = path.as_ref();
        let options = options(LoadOptions::default());
        let named = |source: Source| match read(&source, Some(path))? {
            // libtorch's archive holds a lone tensor under a key.
            lone @ Value::Tensor(_) if is_module_archive(&source) => {
                Ok(Value::dict([(torch::SOLE_KEY, lone)]))
            }
            value => Ok(value),
        };
        let value = Source::open_or_drain(path, &options).and_then(named);
        Self::try_from(value.map_err(cannot("load", path))?).map_err(|error| {
            let help = "help: `sconce::load` reads any value, and `StateDict::try_from(&value[key])` \
                        takes a part of it";
            cannot("load", path)(Error::new(error.kind(), format!("{error}\n{help}")))
        })
    }
}
