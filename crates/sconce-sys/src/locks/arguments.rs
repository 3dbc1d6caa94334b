//! Finds the tensors among the arguments of a function of the shim.

use std::ffi::c_void;

use crate::abi::*;
use crate::functions::{
    Access, Callback, Operands, Owner, RawValue, Recovery, Sink, Switch, Tag, Use,
};

/// One argument or a tuple of them. A type that holds no tensor needs only an empty `impl`.
pub trait Arguments {
    /// Whether they can hold tensors.
    const HAS_TENSORS: bool = false;
    /// Whether they can hold written ones.
    const WRITES: bool = false;

    /// Visits each tensor, with whether it is written.
    ///
    /// # Safety
    /// What they point at must be alive.
    #[inline(always)]
    unsafe fn each(&self, _visit: &mut impl FnMut(Handle, bool)) {}
}

/// What a function may change.
#[derive(Clone, Copy, Debug)]
#[allow(dead_code, reason = "an ops file may have no op of a kind")]
pub(crate) enum Effect {
    /// The elements of the tensors that it writes.
    Elements,
    /// Their shapes and their autograd state too.
    Reshapes,
    /// Their memory too.
    Outputs,
    /// That, and the memory of its other tensors.
    Reallocates,
}

/// The tensors that a lock is taken for, and what is done to each.
pub(super) trait Uses {
    /// # Safety
    /// What it points at must be alive.
    unsafe fn each(&self, visit: impl FnMut(Use));
}

impl Uses for [Use] {
    unsafe fn each(&self, visit: impl FnMut(Use)) {
        self.iter().copied().for_each(visit);
    }
}

impl<A: Arguments> Uses for (&A, Effect) {
    #[inline(always)]
    unsafe fn each(&self, mut visit: impl FnMut(Use)) {
        let mut visit = |tensor, is_written| {
            let access = match (self.1, is_written) {
                (Effect::Elements, true) => Access::Write,
                (Effect::Reshapes, true) => Access::Reshape,
                (_, true) => Access::Reallocate,
                (Effect::Reallocates, false) if A::WRITES => Access::Grow,
                (_, false) => Access::Read,
            };
            visit(Use { tensor, access });
        };
        // SAFETY: the caller's duties are the same.
        unsafe { self.0.each(&mut visit) }
    }
}

macro_rules! without_tensors {
    ($($type:ty),+) => { $(impl Arguments for $type {})+ };
}

without_tensors! {
    bool, i32, i64, u64, usize, f64, Scalar, Device, Switch, Sink, Owner, Recovery, Callback,
    Generator, *mut u8, *mut c_void, *mut *mut c_void,
    Slice<bool>, Slice<u8>, Slice<i64>, Slice<usize>, Slice<f64>, Slice<Scalar>, Slice<Slice<u8>>
}

impl<T> Arguments for unsafe extern "C" fn(*mut c_void, T) {}

macro_rules! with_tensors {
    ($($type:ty, $writes:literal => |$it:ident, $visit:ident| $body:expr;)+) => {$(
        impl Arguments for $type {
            const HAS_TENSORS: bool = true;
            const WRITES: bool = $writes;

            #[inline(always)]
            unsafe fn each(&self, $visit: &mut impl FnMut(Handle, bool)) {
                let $it = self;
                // SAFETY: the caller vouches for what it points at.
                unsafe { $body }
            }
        }
    )+};
}

with_tensors! {
    TensorRef, false => |it, visit| visit(**it, false);
    TensorMut, true => |it, visit| visit(**it, true);
    Slice<Handle>, false => |it, visit| it.as_slice().iter().for_each(|it| visit(*it, false));
    TensorsMut, true => |it, visit| it.0.as_slice().iter().for_each(|it| visit(*it, true));
    Slice<OptionalHandle>, false => |it, visit| it.as_slice().iter().flatten().for_each(|it| visit(*it, false));
    // What a script or a call by name writes, only the shim knows.
    RawValue, false => |it, visit| in_value(it, false, visit);
    Operands, true => |it, visit| {
        for (value, &is_written) in it.values.as_slice().iter().zip(it.is_written.as_slice()) {
            in_value(value, is_written, visit);
        }
    };
}

/// # Safety
/// The value must point at what its tag says.
#[inline(always)]
unsafe fn in_value(value: &RawValue, is_written: bool, visit: &mut impl FnMut(Handle, bool)) {
    // SAFETY: the caller vouches for it.
    unsafe {
        match value.tag {
            Tag::Tensor => visit(*value.data.cast(), is_written),
            Tag::List | Tag::Tuple | Tag::Dict => in_children(value, is_written, visit),
            _ => {}
        }
    }
}

/// # Safety
/// As for [`in_value`].
unsafe fn in_children(value: &RawValue, is_written: bool, visit: &mut impl FnMut(Handle, bool)) {
    let (data, size) = (value.data.cast::<RawValue>(), value.integer as usize);
    // SAFETY: the caller vouches for them.
    unsafe {
        (Slice { data, size }.as_slice().iter()).for_each(|it| in_value(it, is_written, visit))
    }
}

impl<T: Arguments> Arguments for Maybe<T> {
    const HAS_TENSORS: bool = T::HAS_TENSORS;
    const WRITES: bool = T::WRITES;

    #[inline(always)]
    unsafe fn each(&self, visit: &mut impl FnMut(Handle, bool)) {
        if let Some(value) = self.as_ref() {
            // SAFETY: the caller's duties are the same.
            unsafe { value.each(visit) }
        }
    }
}

macro_rules! tuples {
    () => { impl Arguments for () {} };
    ($first:ident $($rest:ident)*) => {
        impl<$first: Arguments, $($rest: Arguments),*> Arguments for ($first, $($rest,)*) {
            const HAS_TENSORS: bool = $first::HAS_TENSORS $(|| $rest::HAS_TENSORS)*;
            const WRITES: bool = $first::WRITES $(|| $rest::WRITES)*;

            #[inline(always)]
            #[allow(non_snake_case)]
            unsafe fn each(&self, visit: &mut impl FnMut(Handle, bool)) {
                let ($first, $($rest,)*) = self;
                // SAFETY: the caller's duties are the same.
                unsafe {
                    $first.each(visit);
                    $($rest.each(visit);)*
                }
            }
        }
        tuples!($($rest)*);
    };
}

tuples!(
    A1 A2 A3 A4 A5 A6 A7 A8 A9 A10 A11 A12 A13 A14 A15 A16
    A17 A18 A19 A20 A21 A22 A23 A24 A25 A26 A27 A28 A29 A30 A31 A32
);
