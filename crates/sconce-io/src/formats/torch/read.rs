//! Finds the pickle and the storages in a zip archive, or in the stream that came before it.

use std::collections::HashMap;
use std::io::{BufRead, BufReader, Read};

use sconce_core::{DType, Result, Tensor};

use super::objects::{self, Builder};
use super::{SOLE_KEY, names};
use crate::Value;
use crate::error::bad;
use crate::files::archive::{Archive, MAX_RATIO};
use crate::files::source::Source;
use crate::formats::pickle::{self, Id, Node, Pickle};

/// The number that opens a file in the older format.
const LEGACY_MAGIC: [u8; 10] = *b"\x6c\xfc\x9c\x46\xf9\x20\x6a\xa8\x50\x19";

/// A pickle's reference to a storage.
pub(super) struct Reference<'a> {
    pub key: &'a str,
    pub dtype: DType,
    /// The size of the whole storage.
    pub bytes: u64,
    /// Before PyTorch 0.4, a storage could start at this element of another.
    pub offset: i64,
}

impl<'a> Reference<'a> {
    pub fn parse(pickle: &'a Pickle, id: Id) -> Result<Self> {
        let parts = |id| match &pickle[id] {
            Node::Tuple(ids) => ids.iter().map(|&id| &pickle[id]).take(7).collect(),
            _ => Vec::new(),
        };
        let parse = || {
            use Node::{Global, Int, Str, Tuple};
            let [
                Str(_),
                Global(class, _),
                Str(key),
                _,
                Int(count),
                ref rest @ ..,
            ] = parts(id)[..]
            else {
                return None;
            };
            let dtype = names::storage_dtype(class)?;
            let offset = match rest {
                [Tuple(view)] => match pickle[*view.get(1)?] {
                    Int(offset @ 0..) => offset,
                    _ => return None,
                },
                _ => 0,
            };
            let bytes = u64::try_from(*count)
                .ok()?
                .checked_mul(dtype.itemsize() as u64)?;
            Some(Self {
                key,
                dtype,
                bytes,
                offset,
            })
        };
        parse().ok_or_else(|| bad("its pickle has a malformed reference to a storage"))
    }

    /// The pre-zip format refers to the class of a module in the same way, with its source.
    pub fn class(pickle: &Pickle, id: Id) -> Option<Id> {
        let Node::Tuple(parts) = &pickle[id] else {
            return None;
        };
        let is_class = matches!(&pickle[*parts.first()?], Node::Str(kind) if kind == "module");
        parts.get(1).copied().filter(|_| is_class)
    }

    fn check(&self, size: u64) -> Result<()> {
        let (key, bytes) = (self.key, self.bytes);
        if size
            .checked_sub(bytes)
            .is_some_and(|rest| rest < self.dtype.itemsize() as u64)
        {
            return Ok(());
        }
        Err(bad(format!(
            "its storage `{key}` should have {bytes} bytes, but has {size}"
        )))
    }
}

/// Reads what `torch.save` has written since PyTorch 1.6.
pub(crate) fn read_zip(archive: Archive, folder: &str) -> Result<Value> {
    unpickle(archive, folder, false)
}

/// Reads the tensors of a C++ archive or a TorchScript module, and none of its code.
pub(crate) fn read_module(archive: Archive, folder: &str) -> Result<Value> {
    fn flatten(value: Value, name: String, found: &mut Vec<(String, Value)>) {
        match value {
            Value::Tensor(_) => found.push((name, value)),
            Value::Dict(attributes) => {
                for (key, value) in attributes {
                    let dot = if name.is_empty() { "" } else { "." };
                    if let Value::String(key) = key {
                        // `tch` writes a bar for each dot.
                        flatten(
                            value,
                            format!("{name}{dot}{}", key.replace('|', ".")),
                            found,
                        );
                    }
                }
            }
            _ => {}
        }
    }
    let mut found = Vec::new();
    flatten(unpickle(archive, folder, true)?, String::new(), &mut found);
    Ok(match &mut found[..] {
        [(key, tensor)] if key == SOLE_KEY => std::mem::take(tensor),
        _ => Value::dict(found),
    })
}

fn unpickle(archive: Archive, folder: &str, is_module: bool) -> Result<Value> {
    if let Ok((order, _)) = archive.member(&format!("{folder}byteorder")) {
        let mut start = [0; 3];
        if { order }.read_exact(&mut start).is_ok() && start == *b"big" {
            return Err(bad(
                "it was saved on a big-endian machine, which is not supported",
            ));
        }
    }
    let mut pickle = read_pickle(&archive, &format!("{folder}data.pkl"))?;
    objects::check(&mut pickle, is_module)?;
    let mut fetch = |reference: &Reference| {
        let name = format!("{folder}data/{}", reference.key);
        reference.check(archive.member(&name)?.1)?;
        archive.block(&name, 0, alignment(reference))
    };
    Builder::new(&pickle, is_module, &mut fetch).value(pickle.root)
}

fn read_pickle(archive: &Archive, name: &str) -> Result<Pickle> {
    // A byte of a pickle takes dozens in memory, so it gets less room than tensors do.
    let limit = MAX_RATIO * archive.source.len;
    let limit = archive.source.options.max_unpacked.unwrap_or(limit);
    let size = archive.member(name)?.1;
    if size > limit {
        return Err(bad(format!(
            "its pickle would unpack to {size} bytes, as a zip bomb does"
        )));
    }
    let bytes: &mut dyn BufRead = &mut &*archive.bytes(name)?;
    pickle::read(&mut bytes.take(size)).map_err(bad)
}

/// An untyped storage may hold elements of any size.
fn alignment(reference: &Reference) -> usize {
    reference.dtype.itemsize().max(16)
}

/// Reads what `torch.save` wrote before: five pickles, then each storage after its length.
pub(crate) fn read_legacy(source: &Source) -> Result<Value> {
    let input: &mut dyn BufRead = &mut BufReader::new(source.reader());
    let mut input = input.take(source.len);
    let mut next = || pickle::read(&mut input).map_err(bad);
    let magic = next()?;
    if !matches!(&magic[magic.root], Node::BigInt(number) if number == &LEGACY_MAGIC) {
        return Err(bad(
            "it is a Python pickle, but `torch.save` did not write it",
        ));
    }
    let (_version, _system, mut pickle) = (next()?, next()?, next()?);
    objects::check(&mut pickle, false)?;
    let keys = next()?;

    let mut widths = HashMap::new();
    for node in &pickle.nodes {
        if let Node::Persistent(id) = node
            && Reference::class(&pickle, *id).is_none()
        {
            let reference = Reference::parse(&pickle, *id)?;
            widths.insert(reference.key, reference.dtype.itemsize() as u64);
        }
    }
    let malformed = || bad("its list of storages does not match its pickle");
    let Node::List(ids) = &keys[keys.root] else {
        return Err(malformed());
    };
    let (mut ranges, mut at) = (HashMap::new(), source.len - input.limit());
    for &id in ids {
        let Node::Str(key) = &keys[id] else {
            return Err(malformed());
        };
        let mut count = [0; 8];
        source.check(at, 8)?;
        source.read_at(&mut count, at)?;
        let width = widths.get(key.as_str()).ok_or_else(malformed)?;
        let len = u64::from_le_bytes(count).saturating_mul(*width);
        source.check(at + 8, len)?;
        ranges.insert(key.as_str(), (at + 8, len));
        at += 8 + len;
    }
    let mut fetch = |reference: &Reference| -> Result<Tensor> {
        let &(start, len) = ranges.get(reference.key).ok_or_else(malformed)?;
        reference.check(len)?;
        source.block(start, len, alignment(reference), &mut None)
    };
    Builder::new(&pickle, false, &mut fetch).value(pickle.root)
}
