//! The fields that a module's state is made of.

use std::ops::{Deref, DerefMut};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use sconce_core::__private::lineage::{self, Origin};
use sconce_core::{__private, Error, ErrorKind, Result, Tensor};
use sconce_io::StateDict;

use super::copies::{Place, copy};
use super::load::{Slot, load_state};
use super::utils::skip;

/// A tensor that a module learns. It reads as a [`Tensor`].
///
/// `clone` gives a new leaf with a copy of the data and no gradient. [`tied`](Self::tied) gives the
/// same parameter again.
#[derive(Debug)]
pub struct Parameter(Tensor, Place);

impl Parameter {
    /// Makes a leaf that requires a gradient, and shares `tensor`'s data.
    pub fn new(tensor: Tensor) -> Result<Self> {
        let leaf = tensor.detach()?.with_grad()?;
        skip::pass_on(&tensor, &leaf);
        Ok(Self(leaf, Place::default()))
    }

    /// The same parameter, for use in a second place: `head.weight = embedding.weight.tied()`.
    ///
    /// Copy a module that has such a pair with [`try_clone`](super::Module::try_clone).
    pub fn tied(&self) -> Self {
        Self(self.0.shallow_clone(), Place::default())
    }

    /// Copies `values` into it, as a load does. It stays the same parameter, for its optimizer and its ties.
    ///
    /// # Errors
    /// If the shape differs, or a value does not fit its dtype.
    pub fn assign(&mut self, values: &Tensor) -> Result<()> {
        let slot = Slot {
            key: "values".into(),
            tensor: self.0.shallow_clone(),
            is_buffer: false,
            is_required: true,
        };
        load_state(
            vec![slot],
            &StateDict::from_iter([("values", values.shallow_clone())]),
            "parameter",
        )
    }
}

/// A tensor that belongs to a module but is not learned, such as a running mean. It reads as a
/// [`Tensor`], and moves with the module.
#[derive(Debug)]
pub struct Buffer {
    tensor: Tensor,
    pub(super) persistence: Persistence,
    /// `None` for a setting that nothing writes, whose copies need not stay tied.
    place: Option<Place>,
}

/// Whether a buffer is in the state dict.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Persistence {
    Required,
    NotSaved,
    /// It is saved, but a load does without it, since old PyTorch checkpoints lack it.
    OptionalOnLoad,
}

impl Buffer {
    /// Makes one that is in the state dict.
    pub fn new(tensor: Tensor) -> Self {
        Self::with_persistence(tensor, Persistence::Required)
    }

    /// Makes one that is left out of the state dict, such as a mask that the constructor computes.
    pub fn non_persistent(tensor: Tensor) -> Self {
        Self::with_persistence(tensor, Persistence::NotSaved)
    }

    pub(super) fn with_persistence(tensor: Tensor, persistence: Persistence) -> Self {
        let place = Some(Place::default());
        Self {
            tensor,
            persistence,
            place,
        }
    }

    /// For a tensor that a layer was given as an option.
    pub(super) fn setting(tensor: Tensor) -> Self {
        Self {
            place: None,
            ..Self::new(tensor)
        }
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

/// # Panics
/// If memory runs out, or if it would untie two places that hold one parameter.
/// [`Module::try_clone`](super::Module::try_clone) does neither.
impl Clone for Parameter {
    #[track_caller]
    fn clone(&self) -> Self {
        Self(copy(&self.0, Some(&self.1)), Place::default())
    }
}

/// As for [`Parameter`].
impl Clone for Buffer {
    #[track_caller]
    fn clone(&self) -> Self {
        Self {
            tensor: copy(&self.tensor, self.place.as_ref()),
            persistence: self.persistence,
            place: self.place.as_ref().map(|_| Place::default()),
        }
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
pub(crate) fn identity(tensor: &Tensor) -> usize {
    __private::handle(tensor).addr().get()
}

/// Fails for a tensor that was given in place of a parameter, and would never get its gradient.
pub(crate) fn check_learnable(index: usize, tensor: &Tensor) -> Result<()> {
    let is_leaf = tensor.is_leaf()?;
    // Whoever has turned on its gradient means the copy to be learned.
    if is_leaf && tensor.requires_grad() {
        return Ok(());
    }
    let why = match lineage::origin(tensor) {
        Some(Origin::Copy(key)) => format!(
            "a copy of `{key}`, so it gets no gradient; `clone`, `concat` and `to_vec` copy tensors, \
             so call `parameters()` again, and join lists with `extend` or `chain`"
        ),
        Some(Origin::Entry(key)) => format!(
            "the entry `{key}` of a state dict, so it gets no gradient; pass `parameters()`"
        ),
        _ if is_leaf => return Ok(()),
        _ => {
            "the result of an operator, so it gets no gradient; call `with_grad` last, after `to` \
              and the like, and join lists with `extend` or `chain`, since `concat` makes a copy"
                .to_owned()
        }
    };
    Err(Error::new(
        ErrorKind::Value,
        format!("parameter {index} is {why}"),
    ))
}
