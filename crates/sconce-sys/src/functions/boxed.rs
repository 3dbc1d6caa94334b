//! Python's data on its way to and from libtorch's `IValue`.

use std::ffi::c_void;

/// What a [`RawValue`] holds.
#[repr(i64)]
#[derive(Clone, Copy, Debug)]
pub enum Tag {
    /// Nothing.
    None,
    /// `integer` is zero or one.
    Bool,
    /// `integer`.
    Int,
    /// The bits of `integer`.
    UInt,
    /// `integer` is a `ScalarType`.
    DType,
    /// `real`.
    Float,
    /// `real` and `imaginary`.
    Complex,
    /// `integer` bytes at `data`.
    Str,
    /// `real` is a `DeviceType`, and `integer` the index.
    Device,
    /// `data` is a `GeneratorImpl*`.
    Generator,
    /// `data` is a `TensorRef`.
    Tensor,
    /// `integer` values at `data`.
    List,
    /// As for `List`.
    Tuple,
    /// As for `List`, with keys and values alternating.
    Dict,
}

/// One value, which borrows what it points at.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct RawValue {
    /// Which of the other fields count.
    pub tag: Tag,
    /// An integer or a length.
    pub integer: i64,
    /// A float, or the real part of a complex number.
    pub real: f64,
    /// The imaginary part.
    pub imaginary: f64,
    /// Text, a tensor or children.
    pub data: *const c_void,
}

/// Receives a result value by value. A container comes after its children, and has no `data`.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct Sink {
    /// The first argument of `push`.
    pub stack: *mut c_void,
    /// Takes a value, which is valid only during the call.
    pub push: unsafe extern "C" fn(*mut c_void, RawValue),
}
