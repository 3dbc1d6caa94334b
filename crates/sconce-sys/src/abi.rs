//! The C form of each value that crosses into the shim. With `functions/`, this is the one
//! declaration of the boundary: the build script has the C++ compiler compare `shim/` with it.

use std::ffi::c_void;
use std::mem::MaybeUninit;
use std::ptr::NonNull;

use crate::Failure;

/// What a fallible function of the shim returns: `None` on success.
pub type Status = Option<Box<Failure>>;

/// The class of an error. Most match the exception that PyTorch raises for the same call.
#[repr(i32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// What libtorch does not classify, such as mismatched shapes: Python's `RuntimeError`.
    Runtime,
    /// An index or a dimension is out of range: `IndexError`.
    Index,
    /// An argument has a value that is not allowed: `ValueError`.
    Value,
    /// An argument has the wrong type or dtype: `TypeError`.
    Type,
    /// No kernel exists for this dtype, layout or device: `NotImplementedError`.
    NotImplemented,
    /// A matrix is singular or otherwise unfit for a decomposition: `torch.linalg.LinAlgError`.
    LinAlg,
    /// Memory for a tensor could not be allocated. The program can go on.
    OutOfMemory,
    /// A GPU or its driver failed: `torch.AcceleratorError`.
    Accelerator,
    /// Communication between processes failed: `torch.distributed.DistError`.
    Distributed,
    /// The libtorch in use lacks the operator, the argument or the feature.
    Unsupported,
    /// libtorch could not be found or loaded.
    Load,
    /// Reading or writing a file failed.
    Io,
    /// A file's content is damaged, or not in a format that can be read.
    Format,
    /// The caller asked for the call to stop.
    Cancelled,
}

/// A `TensorImpl*`, which is also all that an `at::Tensor` holds.
pub type Handle = NonNull<c_void>;

/// A handle, or null for `None` and for an undefined result.
pub type OptionalHandle = Option<Handle>;

/// A `const at::Tensor&`.
pub type TensorRef = *const Handle;

/// An `at::Tensor&`. The callee may replace the handle.
pub type TensorMut = *mut Handle;

/// A `Tensor[]` whose tensors the callee writes.
#[repr(transparent)]
#[derive(Debug)]
pub struct TensorsMut(pub Slice<Handle>);

/// A `GeneratorImpl*`.
pub type Generator = NonNull<c_void>;

/// A storage, as a tensor that holds it.
pub type Storage = TensorRef;

/// The value of one of libtorch's enums, such as a `ScalarType`.
pub type Code = i64;

/// Borrowed elements.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct Slice<T> {
    /// The first element.
    pub data: *const T,
    /// The number of elements.
    pub size: usize,
}

impl<T> Slice<T> {
    /// Points at `elements`, which must outlive every use of the result.
    #[inline]
    pub fn new(elements: &[T]) -> Self {
        Self {
            data: elements.as_ptr(),
            size: elements.len(),
        }
    }

    /// The elements.
    ///
    /// # Safety
    /// Unless there are none, they must be valid and unchanged for `'a`.
    #[inline]
    pub unsafe fn as_slice<'a>(&self) -> &'a [T] {
        if self.size == 0 {
            return &[];
        }
        // SAFETY: the caller vouches for the elements.
        unsafe { std::slice::from_raw_parts(self.data, self.size) }
    }
}

/// An optional argument.
#[repr(C)]
#[derive(Debug)]
pub struct Maybe<T> {
    value: MaybeUninit<T>,
    present: bool,
}

impl<T> Maybe<T> {
    #[inline(always)]
    pub(crate) fn as_ref(&self) -> Option<&T> {
        // SAFETY: `from` has written it if it is present.
        self.present
            .then(|| unsafe { self.value.assume_init_ref() })
    }
}

impl<T> From<Option<T>> for Maybe<T> {
    #[inline]
    fn from(value: Option<T>) -> Self {
        Self {
            present: value.is_some(),
            value: value.map_or(MaybeUninit::zeroed(), MaybeUninit::new),
        }
    }
}

/// How to read [`Scalar::bits`].
#[repr(i64)]
#[derive(Clone, Copy, Debug)]
pub enum ScalarKind {
    /// Zero or one.
    Bool,
    /// An `i64`.
    Int,
    /// A `u64`.
    UInt,
    /// An `f64`.
    Float,
    /// The real part, as an `f64`.
    Complex,
}

/// An `at::Scalar`.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct Scalar {
    /// The type of the value.
    pub kind: ScalarKind,
    /// The value.
    pub bits: u64,
    /// The imaginary part of a complex value.
    pub imaginary: f64,
}

/// An `at::Device`.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct Device {
    /// A `DeviceType`.
    pub kind: Code,
    /// Which device of that type, or -1 for the current one.
    pub index: i64,
}

/// A returned `Tensor[]`, in memory that the shim took from Rust's allocator.
#[repr(C)]
#[derive(Debug)]
pub struct HandleList {
    data: *mut OptionalHandle,
    size: usize,
}

impl HandleList {
    pub(crate) extern "C" fn allocate(len: usize) -> *mut OptionalHandle {
        Box::into_raw(Box::<[OptionalHandle]>::new_uninit_slice(len)).cast()
    }

    /// The handles, each of which the caller now owns.
    #[inline]
    pub fn into_vec(self) -> Vec<OptionalHandle> {
        // SAFETY: only the shim makes a list: it calls `allocate(len)` and fills every element.
        unsafe { Vec::from_raw_parts(self.data, self.size, self.size) }
    }
}

macro_rules! tuples {
    ($($name:ident($($element:ident),+))+) => {$(
        /// Several results, in schema order.
        #[repr(C)]
        #[derive(Debug)]
        pub struct $name<$($element),+>($(pub $element),+);
    )+};
}

tuples! {
    Tuple2(A, B)
    Tuple3(A, B, C)
    Tuple4(A, B, C, D)
    Tuple5(A, B, C, D, E)
    Tuple6(A, B, C, D, E, F)
    Tuple7(A, B, C, D, E, F, G)
    Tuple8(A, B, C, D, E, F, G, H)
    Tuple9(A, B, C, D, E, F, G, H, I)
    Tuple10(A, B, C, D, E, F, G, H, I, J)
    Tuple11(A, B, C, D, E, F, G, H, I, J, K)
    Tuple12(A, B, C, D, E, F, G, H, I, J, K, L)
}
