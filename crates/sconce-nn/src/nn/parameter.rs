//! The fields that a module's state is made of.

use std::cell::RefCell;
use std::collections::HashMap;
use std::ops::{Deref, DerefMut};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use sconce_core::{__private, Error, Result, Tensor};

/// A tensor that a module learns. It reads as a [`Tensor`].
///
/// `clone` gives a new leaf with a copy of the data and no gradient. [`tied`](Self::tied) gives the
/// same parameter again.
#[derive(Debug)]
pub struct Parameter(Tensor);

impl Parameter {
    /// Makes a leaf that requires a gradient, and shares `tensor`'s data.
    pub fn new(tensor: Tensor) -> Result<Self> {
        tensor.detach()?.with_grad().map(Self)
    }

    /// The same parameter, for use in a second place: `head.weight = embedding.weight.tied()`.
    pub fn tied(&self) -> Self {
        Self(self.0.shallow_clone())
    }
}

/// A tensor that belongs to a module but is not learned, such as a running mean. It reads as a
/// [`Tensor`], and moves with the module.
#[derive(Debug)]
pub struct Buffer {
    tensor: Tensor,
    pub(super) saved: Saved,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Saved {
    Always,
    Never,
    /// It is saved, but older checkpoints lack it.
    SinceLater,
}

impl Buffer {
    /// Makes one that is in the state dict.
    pub fn new(tensor: Tensor) -> Self {
        Self::saved(tensor, Saved::Always)
    }

    /// Makes one that is left out of the state dict, such as a mask that the constructor computes.
    pub fn non_persistent(tensor: Tensor) -> Self {
        Self::saved(tensor, Saved::Never)
    }

    pub(super) fn saved(tensor: Tensor, saved: Saved) -> Self {
        Self { tensor, saved }
    }
}

macro_rules! read_as_tensors {
    ($($type:ident.$field:tt),+) => {$(
        impl Deref for $type {
            type Target = Tensor;

            fn deref(&self) -> &Tensor {
                &self.$field
            }
        }

        impl DerefMut for $type {
            fn deref_mut(&mut self) -> &mut Tensor {
                &mut self.$field
            }
        }
    )+};
}

read_as_tensors!(Parameter.0, Buffer.tensor);

/// Panics if memory runs out, unless [`Module::try_clone`](super::Module::try_clone) is the caller.
impl Clone for Parameter {
    fn clone(&self) -> Self {
        Self(copy(&self.0))
    }
}

/// As for [`Parameter`].
impl Clone for Buffer {
    fn clone(&self) -> Self {
        Self::saved(copy(&self.tensor), self.saved)
    }
}

/// Whether a module is training or evaluating. It starts as training.
///
/// Give your own module a field of this type if it acts differently in the two;
/// [`train`](super::Module::train) and [`eval`](super::Module::eval) set it.
#[derive(Debug)]
pub struct Training(AtomicBool);

impl Training {
    /// Whether it is training.
    pub fn get(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }

    pub(super) fn set(&self, training: bool) {
        self.0.store(training, Ordering::Relaxed);
    }
}

impl Default for Training {
    fn default() -> Self {
        Self(AtomicBool::new(true))
    }
}

impl Clone for Training {
    fn clone(&self) -> Self {
        Self(AtomicBool::new(self.get()))
    }
}

/// Held by a layer while its `forward` writes to its own tensors, which other threads may share.
#[derive(Debug, Default)]
pub(super) struct WriteLock(Mutex<()>);

impl WriteLock {
    pub fn hold(&self) -> MutexGuard<'_, ()> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Clone for WriteLock {
    fn clone(&self) -> Self {
        Self::default()
    }
}

/// What tells tensors apart: handles to one tensor have the same.
pub(super) fn identity(tensor: &Tensor) -> usize {
    __private::handle(tensor).addr().get()
}

/// The copies made so far by the `try_clone` that is running on this thread, and its first error.
#[derive(Default)]
struct Copies {
    made: HashMap<usize, Tensor>,
    error: Option<Error>,
}

thread_local! {
    static COPIES: RefCell<Option<Copies>> = const { RefCell::new(None) };
}

/// Clones a module so that each tensor is copied once, however many fields hold it.
pub(super) fn clone_keeping_ties<M: Clone>(module: &M) -> Result<M> {
    struct Restore(Option<Copies>);

    impl Drop for Restore {
        fn drop(&mut self) {
            COPIES.set(self.0.take());
        }
    }

    let _restore = Restore(COPIES.replace(Some(Copies::default())));
    let clone = module.clone();
    COPIES
        .take()
        .and_then(|copies| copies.error)
        .map_or(Ok(clone), Err)
}

fn copy(tensor: &Tensor) -> Tensor {
    let fresh = || {
        let copy = tensor.detach()?.try_clone()?;
        if tensor.requires_grad() {
            copy.with_grad()
        } else {
            Ok(copy)
        }
    };
    COPIES.with_borrow_mut(|copies| {
        let Some(Copies { made, error }) = copies else {
            return __private::must(fresh());
        };
        let copy = made.entry(identity(tensor)).or_insert_with(|| {
            fresh().unwrap_or_else(|failure| {
                error.get_or_insert(failure);
                tensor.shallow_clone()
            })
        });
        copy.shallow_clone()
    })
}
