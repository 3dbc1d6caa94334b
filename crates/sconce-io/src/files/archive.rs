//! Zip archives, which hold `torch.save` files, TorchScript, `.npz` and `.pt2`.

use std::io::{self, BufReader, Read, Seek, Write};
use std::mem::ManuallyDrop;

use crc32fast::Hasher;
use sconce_core::{Error, Result, Tensor};
use zip::result::ZipError;
use zip::write::{SimpleFileOptions, StreamWriter};
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use crate::error::bad;
use crate::files::identify::Format;
use crate::files::memory;
use crate::files::source::{Reader, Source};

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
    fn of(names: &[String]) -> Self {
        let has = |part: &str| names.iter().any(|name| name.contains(part));
        let folder = (names
            .iter()
            .filter_map(|name| name.strip_suffix("/data.pkl")))
        .find(|folder| !folder.contains('/'));
        match folder.map(|folder| format!("{folder}/")) {
            Some(folder) if has(&format!("{folder}constants.pkl")) => Self::Script(folder),
            Some(folder) => Self::Checkpoint(folder),
            None if names.iter().all(|name| name.ends_with(".npy")) => Self::Arrays,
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

/// Fails if the file ends with an archive that is shorter than the file.
fn expect_one_archive(source: &Source) -> Result<()> {
    // The record that ends an archive, and the two before it in zip64.
    const END: u64 = 22;
    const LONG_END: u64 = 76;
    let mut end = [0; END as usize];
    if source.len < END {
        return Ok(());
    }
    source.read_at(&mut end, source.len - END)?;
    let field = |at: usize| u64::from(u32::from_le_bytes(std::array::from_fn(|i| end[at + i])));
    let is_plain = end.starts_with(b"PK\x05\x06") && field(16) != u64::from(u32::MAX);
    if is_plain && field(12) + field(16) + LONG_END + END < source.len {
        return Err(bad(
            "it is several zip archives in a row, as a `.distcp` shard of a distributed checkpoint \
             is; join the shards with `python -m torch.distributed.checkpoint.format_utils \
             dcp_to_torch FOLDER FILE`",
        ));
    }
    Ok(())
}

/// Opens an archive of `len` bytes, if its members together are within the limit.
fn open<R: Read + Seek>(input: R, len: u64, max_unpacked: Option<u64>) -> Result<ZipArchive<R>> {
    // The crate's own guess at the start is wrong for a `torch.save` file whose first name has 30 bytes.
    let config = zip::read::Config {
        archive_offset: zip::read::ArchiveOffset::Known(0),
    };
    let mut zip = ZipArchive::with_config(config, input).map_err(unreadable)?;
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

fn wrong_checksum(name: &str) -> Error {
    bad(format!(
        "`{name}` is damaged: its checksum does not match\n\
         help: it may have been saved while it was being changed; `torch.load` does not check, and \
         neither does `load_with(path, |o| o.verify_checksums(false))`"
    ))
}

pub(crate) struct Archive<'a> {
    pub source: &'a Source<'a>,
    pub names: Vec<String>,
    zip: ZipArchive<BufReader<Reader<'a>>>,
}

impl<'a> Archive<'a> {
    pub fn open(source: &'a Source) -> Result<Self> {
        if source.format != Format::Zip {
            return Err(bad(
                "it holds data and no model; open it with `sconce::load`",
            ));
        }
        expect_one_archive(source)?;
        let input = BufReader::with_capacity(1024, source.reader());
        let zip = open(input, source.len, source.options.max_unpacked)?;
        let names = zip.file_names().map(|name| name.map(String::from));
        let names = names.collect::<Result<_, _>>().map_err(unreadable)?;
        Ok(Self { source, names, zip })
    }

    pub fn content(&self) -> Content {
        Content::of(&self.names)
    }

    /// A member's content and its size.
    pub fn member(&mut self, name: &str) -> Result<(impl Read, u64)> {
        let index = self.index(name)?;
        let member = self.zip.by_index(index).map_err(unreadable)?;
        let size = member.size();
        Ok((member, size))
    }

    /// A member's CRC-32, if it is to be checked. PyTorch writes zero when it is told to compute none.
    pub fn checksum(&mut self, name: &str) -> Result<Option<u32>> {
        let index = self.index(name)?;
        let sum = self.zip.by_index_raw(index).map_err(unreadable)?.crc32();
        Ok(Some(sum).filter(|&sum| sum != 0 && !self.source.options.skips_checksums))
    }

    /// All the bytes of a member.
    pub fn bytes(&mut self, name: &str) -> Result<Vec<u8>> {
        let expected = self.checksum(name)?;
        let (mut input, size) = self.member(name)?;
        let mut bytes = vec![0; size as usize];
        (input.read_exact(&mut bytes)).map_err(|why| bad(format!("`{name}` is damaged: {why}")))?;
        match expected.is_some_and(|expected| crc32fast::hash(&bytes) != expected) {
            true => Err(wrong_checksum(name)),
            false => Ok(bytes),
        }
    }

    fn index(&self, name: &str) -> Result<usize> {
        (self.zip.index_for_name(name))
            .ok_or_else(|| bad(format!("its member `{name}` is missing")))
    }

    /// The bytes of a member after its first `skip`, as [`Source::block`] gives them.
    pub fn block(&mut self, name: &str, skip: u64, alignment: usize) -> Result<Tensor> {
        let (index, expected) = (self.index(name)?, self.checksum(name)?);
        let mut member = self.zip.by_index(index).map_err(unreadable)?;
        let corrupt = |why: &dyn std::fmt::Display| bad(format!("`{name}` is damaged: {why}"));
        let mut skipped = vec![0; skip as usize];
        member
            .read_exact(&mut skipped)
            .map_err(|why| corrupt(&why))?;
        let len = member.size().saturating_sub(skip);

        if member.compression() != CompressionMethod::Stored {
            let unpack = |bytes: &mut [u8]| {
                member.read_exact(bytes).map_err(|why| corrupt(&why))?;
                // The checksum is compared on reading past the end.
                match member.read(&mut [0]) {
                    Ok(1..) => Err(corrupt(&"it is longer than it claims")),
                    Err(_) if expected.is_some() => Err(wrong_checksum(name)),
                    _ => Ok(()),
                }
            };
            return memory::filled(len, unpack)?.to(self.source.options.device);
        }
        if member.size() != member.compressed_size() {
            return Err(corrupt(&"it claims two different sizes"));
        }
        let mut checksum = expected.map(|_| Hasher::new());
        checksum.iter_mut().for_each(|sum| sum.update(&skipped));
        let start = member
            .data_start()
            .ok_or_else(|| corrupt(&"it has no data"))?
            + skip;
        let block = self.source.block(start, len, alignment, &mut checksum)?;
        if checksum.is_some_and(|sum| Some(sum.finalize()) != expected) {
            return Err(wrong_checksum(name));
        }
        Ok(block)
    }
}

/// Writes members uncompressed and aligned, so that they can be mapped.
pub(crate) struct Writer<'a> {
    // Dropped after a failed write, a `ZipWriter` would try to finish and print that it could not.
    zip: ManuallyDrop<ZipWriter<StreamWriter<&'a mut dyn Write>>>,
    piece: Vec<u8>,
}

impl<'a> Writer<'a> {
    pub fn new(output: &'a mut dyn Write) -> Self {
        Self {
            zip: ManuallyDrop::new(ZipWriter::new_stream(output)),
            piece: Vec::new(),
        }
    }

    pub fn add(&mut self, name: &str, parts: &[&[u8]]) -> Result<()> {
        let len: usize = parts.iter().map(|part| part.len()).sum();
        let options = SimpleFileOptions::default()
            .compression_method(CompressionMethod::Stored)
            .large_file(len as u64 >= u64::from(u32::MAX))
            .with_alignment(64);
        self.zip.start_file(name, options).map_err(unwritable)?;
        // The checksum is that of the very bytes that are written, even if a thread changes a tensor.
        for piece in parts.iter().flat_map(|part| part.chunks(256 << 10)) {
            piece.clone_into(&mut self.piece);
            self.zip.write_all(&self.piece)?;
        }
        Ok(())
    }

    pub fn finish(self) -> Result<()> {
        let zip = ManuallyDrop::into_inner(self.zip);
        zip.finish().map(drop).map_err(unwritable)
    }
}

fn unwritable(error: ZipError) -> Error {
    match error {
        ZipError::Io(error) => error.into(),
        other => io::Error::from(other).into(),
    }
}
