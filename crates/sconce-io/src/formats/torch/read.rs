//! Finds the pickle and the storages in a zip archive, or in the stream that came before it.

use std::collections::HashMap;
use std::io::{BufRead, BufReader, Read};

use sconce_core::{Result, Tensor};

use super::SOLE_KEY;
use super::objects::{self, Builder};
use super::reference::Reference;
use crate::Value;
use crate::error::bad;
use crate::files::archive::{Archive, MAX_RATIO};
use crate::files::source::Source;
use crate::formats::pickle::{self, Pickle, PyObject};

/// The number that opens a file in the older format.
const LEGACY_MAGIC: [u8; 10] = *b"\x6c\xfc\x9c\x46\xf9\x20\x6a\xa8\x50\x19";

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
    // A byte of a pickle takes dozens in memory, so its limit is lower than that of tensors.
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
    if !matches!(&magic[magic.root], PyObject::BigInt(number) if number == &LEGACY_MAGIC) {
        return Err(bad(
            "it is a Python pickle, but `torch.save` did not write it",
        ));
    }
    let (_version, _system, mut pickle) = (next()?, next()?, next()?);
    objects::check(&mut pickle, false)?;
    let keys = next()?;

    let mut widths = HashMap::new();
    for object in &pickle.objects {
        if let PyObject::Persistent(id) = object
            && Reference::class(&pickle, *id).is_none()
        {
            let reference = Reference::parse(&pickle, *id)?;
            widths.insert(reference.key, reference.dtype.itemsize() as u64);
        }
    }
    let malformed = || bad("its list of storages does not match its pickle");
    let PyObject::List(ids) = &keys[keys.root] else {
        return Err(malformed());
    };
    let (mut ranges, mut at) = (HashMap::new(), source.len - input.limit());
    for &id in ids {
        let PyObject::Str(key) = &keys[id] else {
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
