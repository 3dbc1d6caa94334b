//! The fields that a module's state is made of.

use std::ops::{Deref, DerefMut};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard};

use sconce_core::threads::lock;
use sconce_core::{Result, Tensor};
use sconce_io::StateDict;

use super::captured;
use super::copies::{copy, is_sharing, place_of};
use super::load::{Slot, load_state};
use super::place::Place;
use super::utils::skip;

/// A tensor that a module learns. It reads as a [`Tensor`].
///
/// `clone` gives a new leaf with a copy of the data and no gradient. [`tied`](Self::tied) gives the
/// same parameter again. [`assign`](Self::assign) gives it new values.
///
/// # Replacing a parameter
/// Storing another tensor or `Parameter` in the field, as `*layer.weight = pretrained` and `mem::swap` do,
/// makes it a different parameter to an optimizer:
///
/// | The new tensor | An optimizer made before | An optimizer made afterwards |
/// |---|---|---|
/// | Is a leaf that requires a gradient | Its `step` fails, unless some optimizer has the new tensor. | It trains the tensor. |
/// | Requires no gradient, though the old one did | Its `step` fails. | Its `new` fails. |
/// | Requires none, and the layer was frozen before or afterwards | It leaves the tensor alone. | It leaves the tensor alone. |
///
/// You may swap other weights in for an evaluation, if you swap them back before the next step.
///
/// If you replace a whole layer or model and drop the old one, `step` fails as soon as a parameter without
/// an optimizer gets a gradient. It also fails if you only removed the layer, and another model made on that
/// thread gets gradients that no optimizer uses; `freeze` that model.
///
/// An optimizer does not detect a layer that you add. If you keep the old layer alive, it detects
/// the new one only if that is in the same field.
#[derive(Debug)]
pub struct Parameter(Tensor, Place);

impl Parameter {
    /// Makes a leaf that requires a gradient, and shares `tensor`'s data.
    pub fn new(tensor: Tensor) -> Result<Self> {
        let leaf = tensor.detach()?.with_grad()?;
        skip::copy_deferred(&tensor, &leaf);
        let place = Place::new(&leaf);
        Ok(Self(leaf, place))
    }

    /// The same parameter, for use in a second place: `head.weight = embedding.weight.tied()`.
    ///
    /// Copy a module that has such a pair with [`try_clone`](super::Module::try_clone).
    pub fn tied(&self) -> Self {
        Self(self.shallow_clone(), self.1.beside(&self.0))
    }

    /// Copies `values` into it, as a load does. It stays the same parameter, for its optimizer and its ties.
    ///
    /// # Errors
    /// If the shape differs, or a value does not fit its dtype.
    pub fn assign(&mut self, values: &Tensor) -> Result<()> {
        self.1.read(&self.0);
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
        )?;
        let has_lost_grad = self.1.state().has_lost_grad;
        if has_lost_grad {
            self.set_learning(true)
        } else {
            Ok(())
        }
    }

    #[inline]
    pub(super) fn place(&self) -> &Place {
        &self.1
    }

    /// Turns its gradient on or off, which settles whether a tensor that has replaced its own learns.
    pub(super) fn set_learning(&self, learns: bool) -> Result<()> {
        let mut handle = self.shallow_clone();
        handle.requires_grad_with_(|o| o.requires_grad(learns))?;
        self.1.state().has_lost_grad = false;
        Ok(())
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
        let place = Some(Place::new(&tensor));
        Self {
            tensor,
            persistence,
            place,
        }
    }

    /// For a tensor that a layer was given as an option.
    pub(super) fn setting(tensor: Tensor) -> Self {
        Self {
            tensor,
            persistence: Persistence::Required,
            place: None,
        }
    }
}

impl Deref for Parameter {
    type Target = Tensor;

    #[inline]
    fn deref(&self) -> &Tensor {
        self.1.read(&self.0);
        captured::note_use(&self.0);
        &self.0
    }
}

/// For writes in place. A tensor that is stored through it is another one to an optimizer, which fails
/// rather than leave it untrained; use [`assign`](Parameter::assign).
impl DerefMut for Parameter {
    fn deref_mut(&mut self) -> &mut Tensor {
        self.1.lend(&self.0);
        &mut self.0
    }
}

impl Deref for Buffer {
    type Target = Tensor;

    fn deref(&self) -> &Tensor {
        &self.tensor
    }
}

impl DerefMut for Buffer {
    fn deref_mut(&mut self) -> &mut Tensor {
        &mut self.tensor
    }
}

/// # Panics
/// If memory runs out, or if it would untie two places that hold one parameter.
/// [`Module::try_clone`](super::Module::try_clone) does neither.
impl Clone for Parameter {
    #[track_caller]
    fn clone(&self) -> Self {
        let tensor = copy(&self.0, Some(&self.1));
        let place = place_of(&tensor, &self.1);
        Self(tensor, place)
    }
}

/// As for [`Parameter`].
impl Clone for Buffer {
    #[track_caller]
    fn clone(&self) -> Self {
        let tensor = copy(&self.tensor, self.place.as_ref());
        Self {
            persistence: self.persistence,
            place: self.place.as_ref().map(|place| place_of(&tensor, place)),
            tensor,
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
pub(super) struct WriteLock(Arc<Mutex<()>>);

impl WriteLock {
    pub fn hold(&self) -> MutexGuard<'_, ()> {
        lock(&self.0)
    }
}

impl Clone for WriteLock {
    fn clone(&self) -> Self {
        match is_sharing() {
            true => Self(Arc::clone(&self.0)),
            false => Self::default(),
        }
    }
}
