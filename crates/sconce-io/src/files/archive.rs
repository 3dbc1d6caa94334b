//! Zip archives, which hold `torch.save` files, TorchScript, `.npz` and `.pt2`.

use std::collections::HashMap;
use std::io::{self, BufReader, Read, Write};

use crc32fast::Hasher;
use flate2::bufread::DeflateDecoder;
use rawzip::extra_fields::ExtraFieldId;
use rawzip::path::{EntryPath, ZipFilePath};
use rawzip::{
    CompressionMethod, DataDescriptorOutput, Header, ZipArchive, ZipArchiveEntryWayfinder,
    ZipArchiveWriter, ZipEntry, ZipLocator,
};
use sconce_core::{Error, Result, Tensor};

use crate::error::{bad, unfit};
use crate::files::identify::Format;
use crate::files::memory;
use crate::files::source::Source;

/// Weights hardly compress, so an archive that grows more than this is taken for a zip bomb.
pub(crate) const MAX_RATIO: u64 = 100;
const ALLOWANCE: u64 = 256 << 20;

/// What an archive holds, as its members' names tell.
#[derive(PartialEq)]
pub enum Content {
    /// From `torch.save`, under this folder.
    Checkpoint(String),
    /// TorchScript or a C++ archive, under this folder.
    Script(String),
    /// A `.npz`.
    Arrays,
    /// A package from AOTInductor.
    Compiled,
    /// From `torch.export.save`.
    Exported,
    /// None of these.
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
            None if has("archive_format") || has("serialized_exported_program") => Self::Exported,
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
                "it is a program from `torch.export.save`; open it with `export::Program::load`, which \
                 the feature `export` adds"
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

/// Fails unless the members together are within the limit.
fn expect_bounded(source: &Source, members: &HashMap<String, Member>) -> Result<()> {
    let (len, mut packed, mut unpacked) = (source.len, 0u64, 0u64);
    for Member { place, .. } in members.values() {
        packed = packed.saturating_add(place.compressed_size_hint());
        unpacked = unpacked.saturating_add(place.uncompressed_size_hint());
    }
    if packed > len {
        return Err(bad(format!(
            "it has {len} bytes, but its members claim {packed}"
        )));
    }
    let limit = (source.options.max_unpacked).unwrap_or(ALLOWANCE + MAX_RATIO * len);
    if unpacked > limit {
        return Err(bad(format!(
            "its {len} bytes would unpack to {unpacked}, as a zip bomb's do; the limit is {limit}, \
             which the option `max_unpacked` sets for checkpoints"
        )));
    }
    Ok(())
}

fn unreadable(error: rawzip::Error) -> Error {
    match error.into_kind() {
        rawzip::ErrorKind::IO(error) if error.raw_os_error().is_some() => error.into(),
        error => bad(format!(
            "it is a truncated or damaged zip archive ({error})"
        )),
    }
}

fn damaged(name: &str, why: impl std::fmt::Display) -> Error {
    bad(format!("`{name}` is damaged: {why}"))
}

fn wrong_checksum(name: &str) -> Error {
    bad(format!(
        "`{name}` is damaged: its checksum does not match\n\
         help: it may have been saved while it was being changed; `torch.load` does not check, and \
         neither does `load_with(path, |o| o.verify_checksums(false))`"
    ))
}

#[derive(Clone, Copy)]
struct Member {
    place: ZipArchiveEntryWayfinder,
    compression: CompressionMethod,
    is_encrypted: bool,
    checksum: u32,
}

/// An archive whose list of members has been read.
pub struct Archive<'a> {
    pub(crate) source: &'a Source<'a>,
    /// The names of the members, in order.
    pub names: Vec<String>,
    members: HashMap<String, Member>,
    zip: ZipArchive<&'a Source<'a>>,
}

impl<'a> Archive<'a> {
    /// Reads the list of members.
    pub fn open(source: &'a Source) -> Result<Self> {
        if source.format != Format::Zip {
            return Err(bad(
                "it holds data and no model; open it with `sconce::load`",
            ));
        }
        expect_one_archive(source)?;
        let buffer = &mut vec![0; rawzip::MAX_CENTRAL_DIRECTORY_RECORD_SIZE];
        let zip = ZipLocator::new().locate_in_reader(source, buffer, source.len);
        let zip = zip.map_err(|(_, error)| unreadable(error))?;
        let (mut names, mut members) = (Vec::new(), HashMap::new());
        let mut entries = zip.entries(buffer);
        while let Some(entry) = entries.next_entry().map_err(unreadable)? {
            let name = String::from_utf8_lossy(entry.file_path().as_ref()).into_owned();
            let member = Member {
                place: entry.wayfinder(),
                compression: entry.compression_method(),
                is_encrypted: entry.flags().is_encrypted(),
                checksum: entry.crc32(),
            };
            if members.insert(name.clone(), member).is_none() {
                names.push(name);
            }
        }
        expect_bounded(source, &members)?;
        Ok(Self {
            source,
            names,
            members,
            zip,
        })
    }

    /// What it holds.
    pub fn content(&self) -> Content {
        Content::of(&self.names)
    }

    fn find(&self, name: &str) -> Result<(Member, ZipEntry<'_, &'a Source<'a>>)> {
        let member = self.members.get(name);
        let member = *member.ok_or_else(|| bad(format!("its member `{name}` is missing")))?;
        Ok((
            member,
            self.zip.get_entry(member.place).map_err(unreadable)?,
        ))
    }

    /// A member's content and its size.
    pub fn member(&self, name: &str) -> Result<(Box<dyn Read + '_>, u64)> {
        let (member, entry) = self.find(name)?;
        let size = member.place.uncompressed_size_hint();
        let refuse = |why: String| Err(bad(format!("its kind of zip is not read: `{name}` {why}")));
        let input: Box<dyn Read> = match member.compression {
            _ if member.is_encrypted => return refuse("is encrypted".into()),
            CompressionMethod::STORE if size != member.place.compressed_size_hint() => {
                return Err(damaged(name, "it claims two different sizes"));
            }
            CompressionMethod::STORE => Box::new(entry.reader()),
            CompressionMethod::DEFLATE => {
                let input = BufReader::with_capacity(64 << 10, entry.reader());
                Box::new(DeflateDecoder::new(input))
            }
            other => return refuse(format!("is compressed with {other}")),
        };
        Ok((input, size))
    }

    /// A member's CRC-32, if it is to be checked. PyTorch writes zero when it is told to compute none.
    fn checksum(&self, name: &str) -> Option<u32> {
        let sum = self.members.get(name)?.checksum;
        Some(sum).filter(|&sum| sum != 0 && !self.source.options.skips_checksums)
    }

    /// All the bytes of a member.
    pub fn bytes(&self, name: &str) -> Result<Vec<u8>> {
        let (mut input, size) = self.member(name)?;
        let mut bytes = vec![0; size as usize];
        (input.read_exact(&mut bytes)).map_err(|why| damaged(name, why))?;
        match (self.checksum(name)).is_some_and(|expected| crc32fast::hash(&bytes) != expected) {
            true => Err(wrong_checksum(name)),
            false => Ok(bytes),
        }
    }

    /// The bytes of a member after its first `skip`, as [`Source::block`] gives them.
    pub fn block(&self, name: &str, skip: u64, alignment: usize) -> Result<Tensor> {
        let ((mut input, size), expected) = (self.member(name)?, self.checksum(name));
        let mut skipped = vec![0; skip as usize];
        (input.read_exact(&mut skipped)).map_err(|why| damaged(name, why))?;
        let mut checksum = expected.map(|_| Hasher::new());
        checksum.iter_mut().for_each(|sum| sum.update(&skipped));

        let ((member, entry), len) = (self.find(name)?, size.saturating_sub(skip));
        let block = if member.compression == CompressionMethod::STORE {
            let start = entry.compressed_data_range().0 + skip;
            self.source.block(start, len, alignment, &mut checksum)?
        } else {
            let unpack = |bytes: &mut [u8]| {
                input.read_exact(bytes).map_err(|why| damaged(name, why))?;
                checksum.iter_mut().for_each(|sum| sum.update(bytes));
                match input.read(&mut [0]) {
                    Ok(1..) => Err(damaged(name, "it is longer than it claims")),
                    _ => Ok(()),
                }
            };
            memory::filled(len, unpack)?.to(self.source.options.device)?
        };
        if checksum.is_some_and(|sum| Some(sum.finalize()) != expected) {
            return Err(wrong_checksum(name));
        }
        Ok(block)
    }
}

/// Writes members uncompressed and aligned, so that they can be mapped.
pub struct Writer<'a> {
    zip: ZipArchiveWriter<&'a mut dyn Write>,
}

impl<'a> Writer<'a> {
    /// An archive without members.
    pub fn new(output: &'a mut dyn Write) -> Self {
        Self {
            zip: ZipArchiveWriter::new(output),
        }
    }

    /// Adds a member with this content.
    pub fn add(&mut self, name: &str, bytes: &[u8]) -> Result<()> {
        self.add_with(name, |member| Ok(member.write_all(bytes)?))
    }

    /// Adds a member that `fill` writes.
    pub fn add_with(
        &mut self,
        name: &str,
        fill: impl FnOnce(&mut dyn Write) -> Result<()>,
    ) -> Result<()> {
        const ALIGNMENT: u16 = 64;
        // The local header, the name, and the least of the field that pads them.
        let start = self.zip.stream_offset() + 30 + name.len() as u64 + 6;
        let mut padding = ALIGNMENT.to_le_bytes().to_vec();
        padding.resize(
            2 + (start.next_multiple_of(ALIGNMENT.into()) - start) as usize,
            0,
        );
        let (mut member, _) = (self.zip.new_file(exactly(name)?))
            .extra_field(ExtraFieldId::DATA_STREAM_ALIGNMENT, &padding, Header::LOCAL)
            .and_then(|member| member.start())
            .map_err(unwritable)?;
        let mut checksum = Hasher::new();
        fill(&mut Summing(&mut member, &mut checksum))?;
        let written = DataDescriptorOutput::new(checksum.finalize(), member.compressed_bytes());
        member.finish(written).map(drop).map_err(unwritable)
    }

    /// Writes the list of members.
    pub fn finish(self) -> Result<()> {
        self.zip.finish().map(drop).map_err(unwritable)
    }
}

/// Adds what is written through it to a checksum.
struct Summing<'a>(&'a mut dyn Write, &'a mut Hasher);

impl Write for Summing<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let written = self.0.write(bytes)?;
        self.1.update(&bytes[..written]);
        Ok(written)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

/// `rawzip` marks a name as UTF-8 only if it also normalises the name as a path, so a name that this would change is refused.
fn exactly(name: &str) -> Result<EntryPath<'_>> {
    match name.is_ascii() {
        true => Ok(EntryPath::verbatim(name.as_bytes())),
        false if ZipFilePath::from_str(name).as_str() == name => Ok(name.into()),
        false => Err(unfit(format!(
            "a name that is not ASCII must be a plain relative path in a zip archive, and `{name}` is not"
        ))),
    }
}

fn unwritable(error: rawzip::Error) -> Error {
    match error.into_kind() {
        rawzip::ErrorKind::IO(error) => error.into(),
        other => io::Error::other(other.to_string()).into(),
    }
}
