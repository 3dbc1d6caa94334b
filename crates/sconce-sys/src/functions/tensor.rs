//! A tensor's lifetime and properties.

use std::ffi::c_void;

use crate::abi::{
    Code, Device, Handle, OptionalHandle, Slice, Status, Storage, TensorMut, TensorRef, Tuple2,
};

functions! {
    /// Makes another owning handle to the tensor.
    fn tensor_retain(tensor: TensorRef) -> Handle;
    /// The same for the `TensorImpl*` of a Python object, unless only Python can tell its sizes or its values.
    fn tensor_from_python(handle: *mut c_void, tensor: *mut OptionalHandle) -> Status;
    /// Gives up an owning handle.
    fn tensor_release(tensor: TensorMut);
    /// The sizes, valid until the tensor changes; null for a nested tensor.
    fn tensor_sizes(tensor: TensorRef) -> Slice<i64>;
    /// One size, or -1 where it varies.
    fn tensor_size(tensor: TensorRef, dim: i64) -> i64;
    /// The number of dimensions.
    fn tensor_dim(tensor: TensorRef) -> i64;
    /// The number of elements.
    fn tensor_numel(tensor: TensorRef) -> i64;
    /// The offset in any handle of the `u16` that is its `ScalarType`, and the number of those.
    fn tensor_dtype_place(tensor: TensorRef) -> Tuple2<i64, i64>;
    /// The device.
    fn tensor_device(tensor: TensorRef) -> Device;
    /// The `Layout`.
    fn tensor_layout(tensor: TensorRef) -> Code;
    /// Whether the tensor is contiguous in a `MemoryFormat`.
    fn tensor_is_contiguous(tensor: TensorRef, format: Code) -> bool;
    /// The strides, valid until the tensor changes.
    fn tensor_strides(tensor: TensorRef, strides: *mut Slice<i64>) -> Status;
    /// The position of the first element in the storage.
    fn tensor_storage_offset(tensor: TensorRef, offset: *mut i64) -> Status;
    /// Makes an alias of the tensor, to stand for its storage.
    fn tensor_storage(tensor: TensorRef, alias: *mut OptionalHandle) -> Status;
    /// The size of a storage in bytes.
    fn storage_nbytes(storage: Storage) -> usize;
    /// What is equal for two storages that are the same.
    fn storage_identity(storage: Storage) -> usize;
}
