//! Zip archives, which hold `torch.save` files, TorchScript, `.npz` and `.pt2`.

use std::fs::File;
use std::io::{self, BufReader, BufWriter, Read, Seek, Write};
use std::mem::ManuallyDrop;

use crc32fast::Hasher;
use sconce_core::{Error, Result, Tensor};
use zip::result::ZipError;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use crate::error::bad;
use crate::memory;
use crate::source::Source;

/// Weights hardly compress, so an archive that grows more than this is taken for a zip bomb.
pub(crate) const MAX_RATIO: u64 = 100;
const ALLOWANCE: u64 = 256 << 20;

/// What an archive holds, as its members' names tell.
#[derive(PartialEq)]
pub(crate) enum Content {
    /// From `torch.save`, under this folder.
    Checkpoint(String),
    /// TorchScript or a C++ archive, under this folder.
    Script(String),
    Arrays,
    Compiled,
    Exported,
    Other,
}

impl Content {
    pub fn of<R: Read + Seek>(zip: &ZipArchive<R>) -> Self {
        let has = |part: &str| zip.file_names().any(|name| name.contains(part));
        let folder = (zip
            .file_names()
            .filter_map(|name| name.strip_suffix("/data.pkl")))
        .find(|folder| !folder.contains('/'));
        match folder.map(|folder| format!("{folder}/")) {
            Some(folder) if has(&format!("{folder}constants.pkl")) => Self::Script(folder),
            Some(folder) => Self::Checkpoint(folder),
            None if zip.file_names().all(|name| name.ends_with(".npy")) => Self::Arrays,
            None if has("data/aotinductor/") => Self::Compiled,
            None if has("archive_format") => Self::Exported,
            None => Self::Other,
        }
    }

    /// For a caller that wanted something else.
    pub fn refusal(&self) -> Error {
        bad(match self {
            Self::Checkpoint(_) => "it is a `torch.save` checkpoint; open it with `sconce::load`",
            Self::Script(_) => "it is TorchScript; open it with `jit::Module::load`",
            Self::Arrays => "it holds NumPy arrays; open it with `sconce::load`",
            Self::Compiled => "it is a compiled `.pt2` package; open it with `aoti::Model::load`",
            Self::Exported => {
                "it is a program from `torch.export.save`, which only Python runs; compile it with \
                 `torch._inductor.aoti_compile_and_package`"
            }
            Self::Other => "it is a zip archive, but not of PyTorch or NumPy; unpack it first",
        })
    }
}

/// Opens an archive of `len` bytes, if its members together are within the limit.
pub(crate) fn open<R: Read + Seek>(
    input: R,
    len: u64,
    max_unpacked: Option<u64>,
) -> Result<ZipArchive<R>> {
    let mut zip = ZipArchive::new(input).map_err(unreadable)?;
    let (mut packed, mut unpacked) = (0u64, 0u64);
    for index in 0..zip.len() {
        let member = zip.by_index_raw(index).map_err(unreadable)?;
        packed = packed.saturating_add(member.compressed_size());
        unpacked = unpacked.saturating_add(member.size());
    }
    if packed > len {
        return Err(bad(format!(
            "it has {len} bytes, but its members claim {packed}"
        )));
    }
    let limit = max_unpacked.unwrap_or(ALLOWANCE + MAX_RATIO * len);
    if unpacked > limit {
        return Err(bad(format!(
            "its {len} bytes would unpack to {unpacked}, as a zip bomb's do; the limit is {limit}, \
             which the option `max_unpacked` sets for checkpoints"
        )));
    }
    Ok(zip)
}

fn unreadable(error: ZipError) -> Error {
    match error {
        ZipError::Io(error) if error.raw_os_error().is_some() => error.into(),
        ZipError::UnsupportedArchive(why) => bad(format!("its kind of zip is not read: {why}")),
        error => bad(format!(
            "it is a truncated or damaged zip archive ({error})"
        )),
    }
}

pub(crate) struct Archive<'a> {
    pub source: &'a Source<'a>,
    pub zip: ZipArchive<BufReader<&'a File>>,
}

impl<'a> Archive<'a> {
    pub fn open(source: &'a Source) -> Result<Self> {
        let input = BufReader::with_capacity(1024, &source.file);
        let zip = open(input, source.len, source.options.max_unpacked)?;
        Ok(Self { source, zip })
    }

    /// A member's content and its size.
    pub fn member(&mut self, name: &str) -> Result<(impl Read, u64)> {
        let index = self.index(name)?;
        let member = self.zip.by_index(index).map_err(unreadable)?;
        let size = member.size();
        Ok((member, size))
    }

    fn index(&self, name: &str) -> Result<usize> {
        (self.zip.index_for_name(name))
            .ok_or_else(|| bad(format!("its member `{name}` is missing")))
    }

    /// The bytes of a member after its first `skip`, as [`Source::block`] gives them.
    pub fn block(&mut self, name: &str, skip: u64, alignment: usize) -> Result<Tensor> {
        let index = self.index(name)?;
        let mut member = self.zip.by_index(index).map_err(unreadable)?;
        let corrupt = |why: &dyn std::fmt::Display| bad(format!("`{name}` is damaged: {why}"));
        let mut skipped = vec![0; skip as usize];
        member
            .read_exact(&mut skipped)
            .map_err(|why| corrupt(&why))?;
        let len = member.size().saturating_sub(skip);

        if member.compression() != CompressionMethod::Stored {
            let unpack = |bytes: &mut [u8]| {
                // The checksum is compared on reading past the end.
                match member
                    .read_exact(bytes)
                    .and_then(|()| member.read(&mut [0]))
                {
                    Ok(0) => Ok(()),
                    Ok(_) => Err(corrupt(&"it is longer than it claims")),
                    Err(why) => Err(corrupt(&why)),
                }
            };
            return memory::filled(len, unpack)?.to(self.source.options.device);
        }
        if member.size() != member.compressed_size() {
            return Err(corrupt(&"it claims two different sizes"));
        }
        // PyTorch writes zero when it is told not to compute checksums.
        let mut checksum = (member.crc32() != 0).then(Hasher::new);
        checksum.iter_mut().for_each(|sum| sum.update(&skipped));
        let start = member.data_start() + skip;
        let block = self.source.block(start, len, alignment, &mut checksum)?;
        if checksum.is_some_and(|sum| sum.finalize() != member.crc32()) {
            return Err(corrupt(&"its checksum does not match"));
        }
        Ok(block)
    }
}

/// Writes members uncompressed and aligned, so that they can be mapped.
pub(crate) struct Writer<'a, 'f>(
    // Dropped after a failed write, a `ZipWriter` would try to finish and print that it could not.
    ManuallyDrop<ZipWriter<&'a mut BufWriter<&'f File>>>,
);

impl<'a, 'f> Writer<'a, 'f> {
    pub fn new(output: &'a mut BufWriter<&'f File>) -> Self {
        Self(ManuallyDrop::new(ZipWriter::new(output)))
    }

    pub fn add(&mut self, name: &str, parts: &[&[u8]]) -> Result<()> {
        let len: usize = parts.iter().map(|part| part.len()).sum();
        let options = SimpleFileOptions::default()
            .compression_method(CompressionMethod::Stored)
            .large_file(len as u64 >= u64::from(u32::MAX))
            .with_alignment(64);
        self.0.start_file(name, options).map_err(unwritable)?;
        Ok(parts.iter().try_for_each(|part| self.0.write_all(part))?)
    }

    pub fn finish(self) -> Result<()> {
        let zip = ManuallyDrop::into_inner(self.0);
        zip.finish().map(drop).map_err(unwritable)
    }
}

fn unwritable(error: ZipError) -> Error {
    match error {
        ZipError::Io(error) => error.into(),
        other => io::Error::from(other).into(),
    }
}
