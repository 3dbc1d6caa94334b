//! A typed pointer to one function of the shim, looked up on first use.

use std::ffi::c_void;
use std::marker::PhantomData;
use std::mem::MaybeUninit;
use std::sync::atomic::{AtomicPtr, Ordering};

use crate::locks::{Arguments, Effect, TensorLock};
use crate::platform::exit;
use crate::release::{Span, require};
use crate::runtime::{self, Shim};
use crate::{Failure, Status};

/// A function of the shim whose C signature is `F`.
///
/// Each is a static of its own, so a program pays, in size and at start-up, only for those it uses.
pub struct Function<F> {
    symbol: Symbol,
    signature: PhantomData<F>,
}

type Open = fn() -> Result<&'static Shim, Box<Failure>>;

struct Symbol {
    address: AtomicPtr<c_void>,
    /// What opens the shim of a hand-written function.
    open: Option<Open>,
    name: &'static str,
    releases: &'static [Span],
    effect: Effect,
}

impl Symbol {
    fn find_in(&self, shim: &Shim) -> Result<*mut c_void, Box<Failure>> {
        let prefix = if self.open.is_none() { "op_" } else { "" };
        shim.symbol(&format!("sconce_{prefix}{}", self.name.replace('.', "_")))
    }

    #[cold]
    fn resolve(&self) -> Result<*mut c_void, Box<Failure>> {
        require(self.releases, "this operator")?;
        let address = self.find_in(self.open.unwrap_or(runtime::own_shim)()?)?;
        self.address.store(address, Ordering::Release);
        exit::register_handler();
        Ok(address)
    }

    #[cold]
    fn resolve_for_thread(&self) -> Result<*mut c_void, Box<Failure>> {
        let mut address = self.address.load(Ordering::Acquire);
        if address.is_null() {
            address = self.resolve()?;
        }
        runtime::ready_thread()?;
        Ok(address)
    }

    #[cold]
    fn resolve_loaded(&self) -> *mut c_void {
        match self.resolve() {
            Ok(address) => address,
            Err(failure) => unreachable!("{}", failure.message),
        }
    }
}

impl<F: Copy> Function<F> {
    /// The hand-written function `sconce_<name>`, of the shim that `open` gives.
    ///
    /// # Safety
    /// `F` must be the type of a pointer to it.
    pub const unsafe fn new(name: &'static str, open: Open) -> Self {
        Self::named(name, Some(open))
    }

    /// The generated function for the overload that PyTorch calls `name`.
    pub(crate) const fn op(name: &'static str) -> Self {
        Self::named(name, None)
    }

    /// Limits the function to some releases.
    #[allow(dead_code, reason = "an ops file with one release has no use for it")]
    pub(crate) const fn only(mut self, releases: &'static [Span]) -> Self {
        self.symbol.releases = releases;
        self
    }

    /// For an op that may change more than elements.
    #[allow(dead_code, reason = "an ops file may have none")]
    pub(crate) const fn effect(mut self, effect: Effect) -> Self {
        self.symbol.effect = effect;
        self
    }

    const fn named(name: &'static str, open: Option<Open>) -> Self {
        Self {
            symbol: Symbol {
                address: AtomicPtr::new(std::ptr::null_mut()),
                open,
                name,
                releases: &[Span::ALL],
                effect: Effect::Elements,
            },
            signature: PhantomData,
        }
    }

    /// PyTorch's name for the overload, if the function is generated from one.
    #[inline]
    pub fn op_name(&self) -> Option<&'static str> {
        self.symbol.open.is_none().then_some(self.symbol.name)
    }

    /// The function, with libtorch loaded and ready for the calling thread.
    ///
    /// # Errors
    /// If libtorch cannot be loaded, or its release lacks the function.
    #[inline]
    pub fn get(&self) -> Result<F, Box<Failure>> {
        let mut address = self.symbol.address.load(Ordering::Acquire);
        if address.is_null() || !runtime::thread_is_ready() {
            address = self.symbol.resolve_for_thread()?;
        }
        Ok(Self::cast(address))
    }

    /// The function, for a caller that holds an object of libtorch's and so knows it is loaded.
    ///
    /// # Panics
    /// If libtorch cannot be loaded.
    #[inline]
    pub fn loaded(&self) -> F {
        let mut address = self.symbol.address.load(Ordering::Acquire);
        if address.is_null() {
            address = self.symbol.resolve_loaded();
        }
        Self::cast(address)
    }

    /// The function in a shim that is not yet ready for use.
    pub(crate) fn find_in(&self, shim: &Shim) -> Result<F, Box<Failure>> {
        self.symbol.find_in(shim).map(Self::cast)
    }

    #[inline]
    fn cast(address: *mut c_void) -> F {
        const { assert!(size_of::<F>() == size_of::<*mut c_void>()) };
        // SAFETY: `F` is the pointer type of the symbol that a `Function` names,
        // and the shim is never unloaded.
        unsafe { std::mem::transmute_copy(&address) }
    }
}

impl<F: Signature> Function<F> {
    /// Calls it with its tensors locked, unless the thread holds a lock already.
    ///
    /// # Safety
    /// As for [`Signature::call`].
    #[inline(always)]
    pub unsafe fn call(&self, arguments: F::Arguments) -> Result<F::Results, Box<Failure>> {
        let pointer = self.get()?;
        // SAFETY: the caller vouches for the arguments.
        unsafe {
            let _lock = TensorLock::for_call(&arguments, self.symbol.effect);
            pointer.call(arguments)
        }
    }
}

/// The shape of a fallible function: its arguments, then a pointer to space for its results.
pub trait Signature: Copy {
    /// The arguments, as a tuple.
    type Arguments: Arguments;
    /// What the function writes when it succeeds.
    type Results;

    /// Calls the function.
    ///
    /// # Safety
    /// Each pointer among the arguments must be valid during the call.
    ///
    /// # Errors
    /// The exception that the function caught.
    unsafe fn call(self, arguments: Self::Arguments) -> Result<Self::Results, Box<Failure>>;
}

macro_rules! signatures {
    () => { signatures!(@one); };
    ($first:ident $($rest:ident)*) => {
        signatures!(@one $first $($rest)*);
        signatures!($($rest)*);
    };
    (@one $($argument:ident)*) => {
        impl<$($argument: Arguments,)* R> Signature for unsafe extern "C" fn($($argument,)* *mut R) -> Status {
            type Arguments = ($($argument,)*);
            type Results = R;

            #[inline]
            #[allow(non_snake_case)]
            unsafe fn call(self, ($($argument,)*): Self::Arguments) -> Result<R, Box<Failure>> {
                let mut results = MaybeUninit::uninit();
                // SAFETY: the caller vouches for the arguments, and a function that reports no
                // failure has written its results.
                unsafe {
                    match self($($argument,)* results.as_mut_ptr()) {
                        None => Ok(results.assume_init()),
                        Some(failure) => Err(failure),
                    }
                }
            }
        }
    };
}

signatures!(
    A1 A2 A3 A4 A5 A6 A7 A8 A9 A10 A11 A12 A13 A14 A15 A16
    A17 A18 A19 A20 A21 A22 A23 A24 A25 A26 A27 A28 A29 A30 A31 A32
);
