//! What is being loaded, a file or bytes in memory, and the reading of its ranges into tensors.

use std::borrow::Cow;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;
use std::sync::{Arc, OnceLock};
use std::{panic, thread};

use crc32fast::Hasher;
use memmap2::{MmapOptions, MmapRaw};
use sconce_core::{DType, Device, Error, ErrorKind, Result, Tensor};
use sconce_sys::platform::files::{FileExt, is_pipe};

use super::memory;
use super::options::LoadOptions;
use crate::error::bad;
use crate::files::identify::{Format, HEAD, identify};

/// What one read takes, so that the checksum finds it in the cache.
const PIECE: usize = 256 << 10;
/// The least that is worth a thread.
const SHARE: usize = 1 << 20;

enum Data<'a> {
    File(File),
    Memory(Cow<'a, [u8]>),
}

/// A file, or bytes in memory.
pub struct Source<'a> {
    data: Data<'a>,
    pub(crate) len: u64,
    pub(crate) format: Format,
    pub(crate) options: &'a LoadOptions,
    map: Option<Arc<MmapRaw>>,
}

impl Data<'_> {
    fn read_at(&self, bytes: &mut [u8], start: u64) -> io::Result<()> {
        match self {
            Self::File(file) => file.read_exact_at(bytes, start),
            Self::Memory(all) => (all.get(start as usize..).unwrap_or_default()).read_exact(bytes),
        }
    }
}

/// Reads a [`Source`] from a position of its own.
pub(crate) struct Reader<'a> {
    source: &'a Source<'a>,
    position: u64,
}

impl Read for Reader<'_> {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        let len = (self.source.len.saturating_sub(self.position)).min(bytes.len() as u64);
        (self.source.data).read_at(&mut bytes[..len as usize], self.position)?;
        self.position += len;
        Ok(len as usize)
    }
}

impl rawzip::ReaderAt for Source<'_> {
    fn read_at(&self, bytes: &mut [u8], position: u64) -> io::Result<usize> {
        let source = self;
        Reader { source, position }.read(bytes)
    }
}

impl<'a> Source<'a> {
    /// A pipe is read to its end, into memory.
    pub fn open_or_drain(path: &Path, options: &'a LoadOptions) -> Result<Self> {
        match is_pipe(path) {
            true => Self::in_memory(fs::read(path)?.into(), options),
            false => Self::open(path, options),
        }
    }

    /// Opens a regular file.
    pub fn open(path: &Path, options: &'a LoadOptions) -> Result<Self> {
        // Before it is opened, since opening a pipe waits for a writer.
        let metadata = path.metadata()?;
        if !metadata.is_file() {
            let what = match metadata.is_dir() {
                true => "it is a folder; name the checkpoint or the index file in it",
                false => "it is not a regular file",
            };
            return Err(Error::new(ErrorKind::Io, what));
        }
        let file = File::open(path)?;
        let len = file.metadata()?.len();
        // SAFETY: whoever set `mmap` has promised that the file stays as it is.
        let map = || unsafe { MmapOptions::new().no_reserve_swap().map_copy(&file) };
        let map = (options.mmap && len > 0).then(map).transpose()?;
        Ok(Self {
            map: map.map(|map| Arc::new(map.into())),
            ..Self::new(Data::File(file), len, options)?
        })
    }

    /// A file's content.
    pub fn in_memory(bytes: Cow<'a, [u8]>, options: &'a LoadOptions) -> Result<Self> {
        let len = bytes.len() as u64;
        Self::new(Data::Memory(bytes), len, options)
    }

    fn new(data: Data<'a>, len: u64, options: &'a LoadOptions) -> Result<Self> {
        let mut head = vec![0; len.min(HEAD as u64) as usize];
        data.read_at(&mut head, 0)?;
        Ok(Self {
            data,
            len,
            format: identify(&head)?,
            options,
            map: None,
        })
    }

    pub(crate) fn read_at(&self, bytes: &mut [u8], start: u64) -> io::Result<()> {
        self.data.read_at(bytes, start)
    }

    pub(crate) fn reader(&self) -> Reader<'_> {
        Reader {
            source: self,
            position: 0,
        }
    }

    /// Fails unless the file has this range.
    pub fn check(&self, start: u64, len: u64) -> Result<()> {
        if start.checked_add(len).is_some_and(|end| end <= self.len) {
            return Ok(());
        }
        Err(bad(format!(
            "it is truncated or wrong about a size: it has {} bytes, but needs {len} from byte \
             {start} on",
            self.len
        )))
    }

    /// A range as a `uint8` tensor with a storage of its own, on the device that was asked for.
    ///
    /// `checksum` takes in the bytes if they are read. It becomes `None` if they are not.
    pub fn block(
        &self,
        start: u64,
        len: u64,
        alignment: usize,
        checksum: &mut Option<Hasher>,
    ) -> Result<Tensor> {
        self.check(start, len)?;
        let device = self.options.device;
        if device == Device::Meta {
            *checksum = None;
            return Tensor::empty_with([len as i64], |o| o.dtype(DType::U8).device(device));
        }
        let block = match &self.map {
            Some(map) if len > 0 && start.is_multiple_of(alignment as u64) => {
                *checksum = None;
                memory::mapped(map, start as usize..(start + len) as usize)?
            }
            _ => memory::filled(len, |bytes| Ok(self.read(bytes, start, checksum)?))?,
        };
        block.to(device)
    }

    /// Most of the time goes into faulting in fresh pages, which threads can share.
    fn read(&self, bytes: &mut [u8], start: u64, checksum: &mut Option<Hasher>) -> io::Result<()> {
        static CORES: OnceLock<usize> = OnceLock::new();
        let cores = *CORES.get_or_init(|| thread::available_parallelism().map_or(1, usize::from));
        let threads = (bytes.len() / SHARE).clamp(1, cores.min(8));
        let share = bytes.len().div_ceil(threads).max(1);
        let (file, is_summed) = (&self.data, checksum.is_some());
        let read_share = move |(index, bytes): (usize, &mut [u8])| {
            let (mut at, mut sum) = (start + (index * share) as u64, Hasher::new());
            for piece in bytes.chunks_mut(PIECE) {
                file.read_at(piece, at)?;
                at += piece.len() as u64;
                if is_summed {
                    sum.update(piece);
                }
            }
            io::Result::Ok(sum)
        };
        thread::scope(|scope| {
            let mut shares = bytes.chunks_mut(share).enumerate();
            let first = shares.next();
            let spawn =
                |share| thread::Builder::new().spawn_scoped(scope, move || read_share(share));
            let others = shares.map(spawn).collect::<io::Result<Vec<_>>>()?;
            let joined = (others.into_iter()).map(|other| {
                other
                    .join()
                    .unwrap_or_else(|cause| panic::resume_unwind(cause))
            });
            for sum in first.map(read_share).into_iter().chain(joined) {
                let sum = sum?;
                if let Some(checksum) = checksum {
                    checksum.combine(&sum);
                }
            }
            Ok(())
        })
    }
}
