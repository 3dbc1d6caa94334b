//! Passes values to the shim, and receives them from it.

use std::ffi::c_void;
use std::ptr;

use sconce_sys::abi::{self, Slice};
use sconce_sys::functions::{RawValue, Sink, Tag};

use crate::raw::Raw;
use crate::{Complex, Device, Error, ErrorKind, Result, Tensor, Value};

const MAX_DEPTH: usize = 100;

/// Owns what `RawValue`s point at, apart from the `Value`s themselves. Both must outlive the use of the `RawValue`s.
#[derive(Default)]
pub struct Arena {
    children: Vec<Vec<RawValue>>,
}

#[inline]
pub(crate) fn raw_value(tag: Tag, integer: i64, data: *const c_void) -> RawValue {
    RawValue {
        tag,
        integer,
        real: 0.,
        imaginary: 0.,
        data,
    }
}

#[inline]
pub(crate) fn text(text: &str) -> RawValue {
    raw_value(Tag::Str, text.len() as i64, text.as_ptr().cast())
}

#[inline]
pub(crate) fn number(tag: Tag, real: f64, imaginary: f64) -> RawValue {
    RawValue {
        real,
        imaginary,
        ..raw_value(tag, 0, ptr::null())
    }
}

pub(crate) fn device(device: Device) -> RawValue {
    let abi::Device { kind, index } = device.raw();
    RawValue {
        integer: index,
        ..number(Tag::Device, kind as f64, 0.)
    }
}

impl Arena {
    /// A list and a dict.
    pub fn arguments(
        &mut self,
        positional: &[Value],
        named: &[(&str, Value)],
    ) -> Result<[RawValue; 2]> {
        let mut entries = Vec::new();
        for (name, value) in named {
            entries.extend([text(name), self.value(value, 0)?]);
        }
        Ok([
            self.values(Tag::List, positional, 0)?,
            self.container(Tag::Dict, entries),
        ])
    }

    /// A value at this depth of nesting.
    pub fn value(&mut self, value: &Value, depth: usize) -> Result<RawValue> {
        if depth > MAX_DEPTH {
            let message = format!("an argument is nested more than {MAX_DEPTH} levels deep");
            return Err(Error::new(ErrorKind::Value, message));
        }
        Ok(match value {
            Value::None => raw_value(Tag::None, 0, ptr::null()),
            Value::Bool(value) => raw_value(Tag::Bool, (*value).into(), ptr::null()),
            Value::Int(value) => raw_value(Tag::Int, *value, ptr::null()),
            Value::DType(dtype) => raw_value(Tag::DType, *dtype as i64, ptr::null()),
            Value::Float(value) => number(Tag::Float, *value, 0.),
            Value::Complex(value) => number(Tag::Complex, value.re, value.im),
            Value::String(value) => text(value),
            Value::Tensor(tensor) => raw_value(Tag::Tensor, 0, ptr::from_ref(tensor).cast()),
            Value::Device(value) => device(*value),
            Value::List(items) => self.values(Tag::List, items, depth)?,
            Value::Tuple(items) => self.values(Tag::Tuple, items, depth)?,
            Value::Dict(entries) => {
                self.values(Tag::Dict, entries.iter().flat_map(|(k, v)| [k, v]), depth)?
            }
            Value::BigInt(_) | Value::Bytes(_) | Value::Set(_) | Value::Object(_) => {
                let message =
                    "libtorch takes no bytes, sets, objects of Python's or integers beyond 64 bits";
                return Err(Error::new(ErrorKind::Type, message));
            }
        })
    }

    fn values<'v>(
        &mut self,
        tag: Tag,
        values: impl IntoIterator<Item = &'v Value>,
        depth: usize,
    ) -> Result<RawValue> {
        let children = values.into_iter().map(|value| self.value(value, depth + 1));
        let children = children.collect::<Result<_>>()?;
        Ok(self.container(tag, children))
    }

    /// A list, a tuple or a dict of these.
    pub fn container(&mut self, tag: Tag, children: Vec<RawValue>) -> RawValue {
        let container = raw_value(tag, children.len() as i64, children.as_ptr().cast());
        self.children.push(children);
        container
    }
}

/// The value that a function of the shim sends to the sink that `send` gives it.
#[inline]
pub fn receive(send: impl FnOnce(Sink) -> Result<()>) -> Result<Value> {
    Ok(receive_all(send)?.pop().unwrap_or_default())
}

/// The same for any number of values.
#[inline]
pub(crate) fn receive_all(send: impl FnOnce(Sink) -> Result<()>) -> Result<Vec<Value>> {
    let mut stack = Vec::<Value>::new();
    send(Sink {
        stack: (&raw mut stack).cast(),
        push,
    })?;
    Ok(stack)
}

/// # Safety
/// `stack` must be that of `receive`, and `raw` must point at what its tag says.
unsafe extern "C" fn push(stack: *mut c_void, raw: RawValue) {
    // SAFETY: `receive` does not touch its stack during the call.
    let stack = unsafe { &mut *stack.cast::<Vec<Value>>() };
    let len = raw.integer as usize;
    let text = || {
        let bytes = Slice {
            data: raw.data.cast(),
            size: len,
        };
        // SAFETY: this is called only for a value that points at text.
        String::from_utf8_lossy(unsafe { bytes.as_slice() }).into_owned()
    };
    let mut children = || stack.split_off(stack.len().saturating_sub(len));
    let value = match raw.tag {
        // The shim sends only the first of these.
        Tag::None | Tag::UInt | Tag::DType | Tag::Generator => Value::None,
        Tag::Bool => Value::Bool(raw.integer != 0),
        Tag::Int => Value::Int(raw.integer),
        Tag::Float => Value::Float(raw.real),
        Tag::Complex => Value::Complex(Complex::new(raw.real, raw.imaginary)),
        Tag::Str => Value::String(text()),
        Tag::Device => Value::Device(Device::from_abi(abi::Device {
            kind: raw.real as i64,
            index: raw.integer,
        })),
        // SAFETY: a defined `at::Tensor` has the layout of a `Tensor`.
        Tag::Tensor => Value::from(unsafe { &*raw.data.cast::<Tensor>() }),
        Tag::List => Value::List(children()),
        Tag::Tuple => Value::Tuple(children()),
        Tag::Dict => {
            let mut items = children().into_iter();
            Value::Dict(std::iter::from_fn(|| Some((items.next()?, items.next()?))).collect())
        }
    };
    stack.push(value);
}
