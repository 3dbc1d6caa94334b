//! Saves to a file, in the format that its name says, or to any writer.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;

use sconce_core::writes::notice_writes;
use sconce_core::{Error, ErrorKind, Result, Tensor};
use sconce_sys::platform::files::is_pipe;

use crate::StateDict;
use crate::error::{cannot, unfit, within};
use crate::files::atomic;
use crate::formats::{npy, safetensors, torch};
use sconce_core::Value;
use sconce_core::value::object::class_of;

/// The extensions of formats that sconce does not write.
#[rustfmt::skip]
const FOREIGN: &[&str] = &[
    "arrow", "bz2", "csv", "distcp", "ggml", "gguf", "gz", "h5", "hdf5", "json", "keras", "mat",
    "mlmodel", "msgpack", "onnx", "parquet", "pb", "pt2", "pte", "tflite", "tgz", "txt", "xz", "yaml",
    "yml", "zst",
];

/// A format that values can be saved in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FileFormat {
    /// That of `torch.save`, for any value. Its extensions are `pt`, `pth`, `bin`, `ckpt`, `pkl` and
    /// `tar`, and any that no other format has.
    ///
    /// It keeps strides, shared storage and `requires_grad`, and holds sparse, quantized and meta tensors too.
    /// Both the zip form and the older one are read, with pickle protocols 1 to 5.
    #[default]
    Torch,
    /// `safetensors`, for named dense tensors. Tensors that share memory are written as copies.
    Safetensors,
    /// NumPy's `npz`, for named tensors. It is read compressed or not, and written uncompressed. An array of
    /// strings, records or objects loads as an [`Object`](crate::Object).
    Npz,
    /// NumPy's `npy`, for one tensor. Every numeric dtype is read, in either byte order and in C or Fortran order.
    /// `longdouble` is read only on x86-64, and is rounded to `float64`.
    Npy,
    /// libtorch's C++ archive, `ot`, for one tensor or named tensors, as C++'s `torch::save` and `OutputArchive`
    /// write it. Nested names are joined with dots, and `tch`'s `|` is read as a dot. A lone tensor named `0` loads as
    /// a tensor.
    CppArchive,
}

impl FileFormat {
    /// The last extension that names any format decides, so `m.safetensors.tmp` is safetensors.
    fn of(path: &Path) -> Result<Self> {
        let name = path
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .to_lowercase();
        let extensions = name.split_once('.').map(|(_, rest)| rest.rsplit('.'));
        for extension in extensions.into_iter().flatten() {
            return Ok(match extension {
                "pt" | "pth" | "bin" | "ckpt" | "pkl" | "tar" => Self::Torch,
                "safetensors" => Self::Safetensors,
                "npz" => Self::Npz,
                "npy" => Self::Npy,
                "ot" => Self::CppArchive,
                other if FOREIGN.contains(&other) => {
                    let message = format!(
                        "the extension chooses the format, and sconce does not write `.{other}`; use \
                         pt, safetensors, npz, npy or ot"
                    );
                    return Err(Error::new(ErrorKind::Value, message));
                }
                _ => continue,
            });
        }
        Ok(Self::Torch)
    }
}

/// Saves a value in the [format](FileFormat) of the path's extension, and else in `torch.save`'s.
///
/// The last extension that names a format decides, so `m.safetensors.tmp` is safetensors.
///
/// The file appears whole or not at all: after an error or a kill, the old one is still there. It is written as
/// `.sconce-*.tmp` in the same folder, synced and renamed, and the next save into that folder removes an abandoned
/// one. Symbolic links, the owner and the permissions are kept.
///
/// Of a view, only the elements are written, not the whole storage. Tensors that overlap still share memory. A view
/// with gaps that overlaps no other is packed, which changes its strides. Every tensor is recorded as being on the CPU.
///
/// # Errors
/// If the file is read-only, or its extension is that of a format which sconce does not write, such as `onnx`.
///
/// If another thread changes any part of a tensor's storage meanwhile, or is half-way through an optimizer's step or a
/// load of the tensors. To save in the background, pass a `clone`.
pub fn save(value: impl Into<Value>, path: impl AsRef<Path>) -> Result<()> {
    let (value, path) = (value.into(), path.as_ref());
    let save = || {
        let format = FileFormat::of(path)?;
        match is_pipe(path) {
            true => write(&value, &mut File::options().write(true).open(path)?, format),
            false => atomic::replace(path, |mut file, _| write(&value, &mut file, format)),
        }
    };
    save().map_err(cannot("save", path))
}

/// [`save`] to a `&mut Vec<u8>`, a pipe or any other writer. After an error it may have a part.
///
/// ```
/// # use sconce_io as sconce;
/// use sconce::{FileFormat, Value};
///
/// let mut bytes = Vec::new();
/// sconce::save_to(Value::dict([("epoch", 3.into())]), &mut bytes, FileFormat::Torch)?;
/// assert_eq!(sconce::load_bytes(&bytes)?["epoch"].as_int(), Some(3));
/// # Ok::<(), sconce_core::Error>(())
/// ```
pub fn save_to(value: impl Into<Value>, mut writer: impl Write, format: FileFormat) -> Result<()> {
    write(&value.into(), &mut writer, format).map_err(within("cannot save the checkpoint".into()))
}

fn write(value: &Value, output: &mut dyn Write, format: FileFormat) -> Result<()> {
    let output = &mut BufWriter::new(output);
    let named = || {
        let tensors = StateDict::try_from(value)?;
        if value.as_object().is_some() {
            let class = class_of(value);
            return Err(unfit(format!(
                "this format cannot hold a `{class}`; save `StateDict::try_from(&value)?`"
            )));
        }
        // Nearly every file has `format`, which describes only the file that it is in.
        let has_metadata = tensors.metadata().keys().any(|key| key != "format");
        if has_metadata && format != FileFormat::Safetensors {
            return Err(unfit(
                "this format cannot hold its metadata; `metadata_mut().clear()` drops that",
            ));
        }
        if let Some((name, _)) = tensors.arrays.first().filter(|_| format != FileFormat::Npz) {
            return Err(unfit(format!(
                "only `.npz` can hold the array `{name}`; `into_iter().collect()` keeps the tensors alone"
            )));
        }
        Ok(tensors)
    };
    unchanged(&tensors_in(value), || match (format, value) {
        (FileFormat::Torch, _) => torch::write(value, output),
        (FileFormat::Safetensors, _) => safetensors::write(&named()?, output),
        (FileFormat::Npz, _) => npy::write_zip(&named()?, output),
        (FileFormat::Npy, Value::Tensor(tensor)) => npy::write(tensor, output),
        (FileFormat::Npy, _) => Err(unfit(
            "a `.npy` file holds one tensor; `.npz` holds several",
        )),
        (FileFormat::CppArchive, Value::Tensor(tensor)) => {
            let one = StateDict::from_iter([(torch::SOLE_KEY, tensor.shallow_clone())]);
            torch::write_module(&one, output)
        }
        (FileFormat::CppArchive, _) => torch::write_module(&named()?, output),
    })?;
    Ok(output.flush()?)
}

/// Fails if any of the tensors is written during `save`, which would then mix two states of training.
pub(crate) fn unchanged(tensors: &[&Tensor], save: impl FnOnce() -> Result<()>) -> Result<()> {
    let (saved, is_written) = notice_writes(tensors, save)?;
    saved?;
    if is_written {
        let message = "another thread changed a tensor while it was being saved; to save in the \
                       background, pass a `clone` from the thread that trains, as in \
                       `model.state_dict().clone()`";
        return Err(Error::new(ErrorKind::Runtime, message));
    }
    Ok(())
}

fn tensors_in(value: &Value) -> Vec<&Tensor> {
    let (mut tensors, mut rest) = (Vec::new(), vec![value]);
    while let Some(value) = rest.pop() {
        tensors.extend(value.as_tensor());
        rest.extend(value.as_slice().into_iter().flatten());
        let entries = match value {
            Value::Object(object) => {
                let object = sconce_core::value::object::parts(object);
                rest.extend(
                    object
                        .arguments
                        .iter()
                        .chain(&object.state)
                        .chain([&object.keywords]),
                );
                &object.entries
            }
            other => other.as_dict().unwrap_or_default(),
        };
        rest.extend(entries.iter().flat_map(|(key, value)| [key, value]));
    }
    tensors
}

impl StateDict {
    /// Saves the tensors in the format of the path's extension, as [`save`] does.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        save(self, path)
    }
}
