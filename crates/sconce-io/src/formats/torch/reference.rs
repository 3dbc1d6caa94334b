//! A pickle's references to storages.

use sconce_core::{DType, Result};

use super::names;
use crate::error::bad;
use crate::formats::pickle::{Id, Pickle, PyObject};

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
            PyObject::Tuple(ids) => ids.iter().map(|&id| &pickle[id]).take(7).collect(),
            _ => Vec::new(),
        };
        let parse = || {
            use PyObject::{Global, Int, Str, Tuple};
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
        let PyObject::Tuple(parts) = &pickle[id] else {
            return None;
        };
        let is_class = matches!(&pickle[*parts.first()?], PyObject::Str(kind) if kind == "module");
        parts.get(1).copied().filter(|_| is_class)
    }

    pub fn check(&self, size: u64) -> Result<()> {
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
