//! Custom operators, and calls by name.

use std::path::Path;

use sconce_sys::functions;

use super::boxed::{Arena, receive};
use crate::call::{library, run};
use crate::raw::Raw;
use crate::{Error, ErrorKind, Result, Value};

/// Provides `libtorch.so`, which compiled code is linked to.
pub fn open_libtorch_so() -> Result<()> {
    library()?
        .open_libtorch_so()
        .map_err(|failure| Error::from_failure(None, failure))
}

/// Loads a shared library of custom operators, as `torch.ops.load_library` does. It stays loaded.
///
/// Its operators are then open to [generated functions](crate::library), to [`call`], to TorchScript
/// and to `.pt2` packages.
///
/// # Safety
/// The library's code runs. It must have been built for the release of libtorch that is in use, and
/// its operators must be sound for whatever safe code gives them.
pub unsafe fn load_library(path: impl AsRef<Path>) -> Result<()> {
    let path = path.as_ref();
    open_libtorch_so()?;
    let failed = |kind, why| Error::new(kind, format!("cannot load {}: {why}", path.display()));
    // A bare name would be looked for on the system's loader path.
    let file = (path.canonicalize()).map_err(|error| failed(ErrorKind::Io, error.to_string()))?;
    // SAFETY: the caller vouches for the library.
    unsafe { library()?.open_extension(&file) }.map_err(|why| failed(ErrorKind::Load, why))
}

/// Runs any operator that is registered with libtorch's dispatcher, as `torch.ops` does.
///
/// `name` is `namespace::op`, for the first overload that the arguments fit, or
/// `namespace::op.overload`. Several results come as a tuple.
///
/// ```
/// let x = Tensor::ones([2])?;
/// // SAFETY: `add` checks its arguments.
/// let sum = unsafe { sconce::call("aten::add", &[(&x).into(), 2.into()]) }?;
/// assert_eq!(sum.as_tensor().unwrap().to_vec::<f32>()?, [3., 3.]);
/// ```
///
/// # Safety
/// The operator must be sound for these arguments. One of libtorch's has the checks and guards of its
/// method of [`Tensor`](crate::Tensor), but this reaches the private ones and those of libraries too.
pub unsafe fn call(name: &str, arguments: &[Value]) -> Result<Value> {
    // SAFETY: the caller's duties are the same.
    unsafe { call_with(name, arguments, &[]) }
}

/// [`call`] with keyword arguments too.
///
/// # Safety
/// As for [`call`].
pub unsafe fn call_with(
    name: &str,
    arguments: &[Value],
    keywords: &[(&str, Value)],
) -> Result<Value> {
    // A trace takes that operator for a check of sconce's own.
    if name.starts_with("aten::item") {
        crate::trace::refuse_in_trace(name)?;
    }
    let mut arena = Arena::default();
    let [positional, named] = arena.arguments(arguments, keywords)?;
    // SAFETY: the arguments and the arena outlive the call, and the caller vouches for the operator.
    receive(|sink| unsafe {
        run(
            &functions::call_by_name,
            (name.raw(), positional, named, sink),
        )
    })
}
