//! Saves in the format that a file's extension names.

use std::io::{BufWriter, Write};
use std::path::Path;

use sconce_core::{Error, ErrorKind, Result};

use crate::error::{cannot, unfit};
use crate::{StateDict, Value, atomic, npy, safetensors, torch};

/// Saves a value in the format of the path's extension.
///
/// | Extension | Format | Holds |
/// |---|---|---|
/// | `pt`, `pth`, `bin`, `ckpt`, `tar` | `torch.save` | any value |
/// | `safetensors` | safetensors | named tensors |
/// | `npz` | NumPy | named tensors |
/// | `npy` | NumPy | one tensor |
/// | `ot` | libtorch's C++ archive | one tensor, or named tensors |
///
/// The file appears whole or not at all: after an error or a kill, the old one is still there.
pub fn save(value: impl Into<Value>, path: impl AsRef<Path>) -> Result<()> {
    let path = path.as_ref();
    write(&value.into(), path).map_err(cannot("save", path))
}

fn write(value: &Value, path: &Path) -> Result<()> {
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    let named = || StateDict::try_from(value);
    atomic::replace(path, |file, _| {
        let output = &mut BufWriter::new(file);
        match (extension.to_str().unwrap_or_default(), value) {
            ("pt" | "pth" | "bin" | "ckpt" | "tar", _) => torch::write(value, output),
            ("safetensors", _) => safetensors::write(&named()?, output),
            ("npz", _) => npy::write_zip(&named()?, output),
            ("npy", Value::Tensor(tensor)) => npy::write(tensor, output),
            ("npy", _) => Err(unfit(
                "a `.npy` file holds one tensor; `.npz` holds several",
            )),
            ("ot", Value::Tensor(tensor)) => {
                let one = StateDict::from_iter([(torch::SOLE_KEY, tensor.shallow_clone())]);
                torch::write_module(&one, output)
            }
            ("ot", _) => torch::write_module(&named()?, output),
            _ => Err(Error::new(
                ErrorKind::Value,
                "the extension chooses the format, and must be one of pt, pth, bin, ckpt, tar, \
                 safetensors, npy, npz and ot",
            )),
        }?;
        Ok(output.flush()?)
    })
}

impl StateDict {
    /// Saves the tensors in the format of the path's extension, as [`save`] does.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        save(self, path)
    }
}
