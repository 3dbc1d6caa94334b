//! Calls a function of the shim and takes ownership of its results.

use sconce_sys::abi::{self, HandleList, OptionalHandle};
use sconce_sys::{Function, Library, Signature, Span};

use crate::{Error, ErrorKind, Result, Tensor};

/// Calls a fallible function of the shim. Its errors name the function if it is an op.
///
/// # Safety
/// Each pointer among the arguments must be valid during the call, and the function must be sound
/// for these arguments.
// One copy for each signature, and not for each call: that costs about 2 ns, and every crate builds faster.
#[inline(never)]
pub unsafe fn call<F, T>(function: &Function<F>, arguments: F::Arguments) -> Result<T>
where
    F: Signature,
    T: FromRaw<F::Results>,
{
    // SAFETY: the caller vouches for the arguments.
    let results = unsafe { function.call(arguments) };
    match results {
        Ok(results) => {
            // SAFETY: the function has just returned them.
            unsafe { T::from_raw(results) }.map_err(|error| error.in_op(function.op_name()))
        }
        Err(failure) => Err(Error::from_failure(function.op_name(), failure)),
    }
}

/// [`call`] for a function whose only results are the arguments that it writes.
///
/// # Safety
/// As for [`call`].
#[inline]
pub unsafe fn run<F>(function: &Function<F>, arguments: F::Arguments) -> Result<()>
where
    F: Signature<Results = ()>,
{
    // SAFETY: the caller's duties are the same.
    unsafe { call(function, arguments) }
}

/// Makes sure that a [`call`] of `function` on this thread reaches the shim. Use it before making an
/// `Owner`, which would otherwise leak.
pub fn ready<F: Copy>(function: &Function<F>) -> Result<&Function<F>> {
    match function.get() {
        Ok(_) => Ok(function),
        Err(failure) => Err(Error::from_failure(function.op_name(), failure)),
    }
}

/// Loads libtorch, unless that is done.
pub fn library() -> Result<&'static Library> {
    sconce_sys::library().map_err(|failure| Error::from_failure(None, failure))
}

/// Fails if an option that `was_set` is in none of `releases`.
#[allow(dead_code, reason = "an ops file with one release has no use for it")]
#[inline]
pub(crate) fn require<F: Copy>(
    function: &Function<F>,
    was_set: bool,
    what: &str,
    releases: &[Span],
) -> Result<()> {
    if !was_set {
        return Ok(());
    }
    sconce_sys::require(releases, what)
        .map_err(|failure| Error::from_failure(function.op_name(), failure))
}

/// The body of every `must_` method.
#[inline]
#[track_caller]
pub fn must<T>(result: Result<T>) -> T {
    match result {
        Ok(value) => value,
        Err(error) => fail(error),
    }
}

/// Declares the `must_` form of a hand-written method. Its generics go in square brackets.
macro_rules! must_form {
    (@$must:ident $name:ident [$($generics:tt)*] ($($parameters:tt)*) ($($given:tt)*) $($result:tt)*) => {
        #[doc = concat!("Like [`", stringify!($name), "`](Self::", stringify!($name), "), but panics on an error.")]
        #[inline]
        #[track_caller]
        pub fn $must<$($generics)*>($($parameters)*) $($result)* {
            $crate::call::must(Self::$name($($given)*))
        }
    };
    ($must:ident = $name:ident $([$($g:tt)*])? ($($arg:ident: $ty:ty),+) $(-> $result:ty)?) => {
        must_form!(@$must $name [$($($g)*)?] ($($arg: $ty),+) ($($arg),+) $(-> $result)?);
    };
    ($must:ident = $name:ident $([$($g:tt)*])? (&mut $self:ident $(, $arg:ident: $ty:ty)*) $(-> $result:ty)?) => {
        must_form!(@$must $name [$($($g)*)?] (&mut $self $(, $arg: $ty)*) ($self $(, $arg)*) $(-> $result)?);
    };
    ($must:ident = $name:ident $([$($g:tt)*])? (&$self:ident $(, $arg:ident: $ty:ty)*) $(-> $result:ty)?) => {
        must_form!(@$must $name [$($($g)*)?] (&$self $(, $arg: $ty)*) ($self $(, $arg)*) $(-> $result)?);
    };
    ($must:ident = $name:ident($self:ident) -> $result:ty) => {
        must_form!(@$must $name [] ($self) ($self) -> $result);
    };
}

pub(crate) use must_form;

#[cold]
#[track_caller]
fn fail(error: Error) -> ! {
    panic!("{error}")
}

/// A value that the shim returns in the form `R`.
pub trait FromRaw<R>: Sized {
    /// Takes ownership of `raw`, and frees it on an error.
    ///
    /// # Safety
    /// `raw` must be a result of the shim that nothing else owns.
    unsafe fn from_raw(raw: R) -> Result<Self>;
}

impl<T: Copy> FromRaw<T> for T {
    #[inline]
    unsafe fn from_raw(raw: T) -> Result<T> {
        Ok(raw)
    }
}

impl FromRaw<i64> for bool {
    #[inline]
    unsafe fn from_raw(raw: i64) -> Result<bool> {
        Ok(raw != 0)
    }
}

impl FromRaw<OptionalHandle> for Option<Tensor> {
    #[inline]
    unsafe fn from_raw(raw: OptionalHandle) -> Result<Self> {
        // SAFETY: the caller hands over the handle.
        Ok(raw.map(|handle| unsafe { Tensor::from_handle(handle) }))
    }
}

impl FromRaw<OptionalHandle> for Tensor {
    #[inline]
    unsafe fn from_raw(raw: OptionalHandle) -> Result<Self> {
        match raw {
            // SAFETY: the caller hands over the handle.
            Some(handle) => Ok(unsafe { Tensor::from_handle(handle) }),
            None => Err(undefined()),
        }
    }
}

#[cold]
fn undefined() -> Error {
    Error::new(
        ErrorKind::Runtime,
        "libtorch returned an undefined tensor for these arguments",
    )
}

impl FromRaw<HandleList> for Vec<Option<Tensor>> {
    #[inline]
    unsafe fn from_raw(raw: HandleList) -> Result<Self> {
        // SAFETY: the caller hands over each handle.
        let own = |raw: OptionalHandle| raw.map(|handle| unsafe { Tensor::from_handle(handle) });
        // This and the `collect` below reuse the allocation, since the layouts are equal.
        Ok(raw.into_vec().into_iter().map(own).collect())
    }
}

impl FromRaw<HandleList> for Vec<Tensor> {
    #[inline]
    unsafe fn from_raw(raw: HandleList) -> Result<Self> {
        // SAFETY: the caller's duties are the same.
        let tensors = unsafe { Vec::<Option<Tensor>>::from_raw(raw) }?;
        let defined = |tensor: Option<Tensor>| tensor.ok_or_else(undefined);
        tensors.into_iter().map(defined).collect()
    }
}

macro_rules! tuples {
    ($($tuple:ident($($index:tt $value:ident $raw:ident),+))+) => {$(
        impl<$($raw, $value: FromRaw<$raw>),+> FromRaw<abi::$tuple<$($raw),+>> for ($($value,)+) {
            #[inline]
            unsafe fn from_raw(raw: abi::$tuple<$($raw),+>) -> Result<Self> {
                // SAFETY: the caller hands over each element. All are owned before any error is
                // returned, so none leaks.
                let owned = unsafe { ($($value::from_raw(raw.$index),)+) };
                Ok(($(owned.$index?,)+))
            }
        }
    )+};
}

tuples! {
    Tuple2(0 A M, 1 B N)
    Tuple3(0 A M, 1 B N, 2 C O)
    Tuple4(0 A M, 1 B N, 2 C O, 3 D P)
    Tuple5(0 A M, 1 B N, 2 C O, 3 D P, 4 E Q)
    Tuple6(0 A M, 1 B N, 2 C O, 3 D P, 4 E Q, 5 F R)
    Tuple7(0 A M, 1 B N, 2 C O, 3 D P, 4 E Q, 5 F R, 6 G S)
    Tuple8(0 A M, 1 B N, 2 C O, 3 D P, 4 E Q, 5 F R, 6 G S, 7 H T)
    Tuple9(0 A M, 1 B N, 2 C O, 3 D P, 4 E Q, 5 F R, 6 G S, 7 H T, 8 I U)
    Tuple10(0 A M, 1 B N, 2 C O, 3 D P, 4 E Q, 5 F R, 6 G S, 7 H T, 8 I U, 9 J V)
    Tuple11(0 A M, 1 B N, 2 C O, 3 D P, 4 E Q, 5 F R, 6 G S, 7 H T, 8 I U, 9 J V, 10 K W)
    Tuple12(0 A M, 1 B N, 2 C O, 3 D P, 4 E Q, 5 F R, 6 G S, 7 H T, 8 I U, 9 J V, 10 K W, 11 L X)
}
