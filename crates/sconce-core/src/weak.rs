//! Remembers tensors without keeping them alive.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, DefaultHasher};

use sconce_sys::abi::Handle;
use sconce_sys::functions;

use crate::Tensor;
use crate::raw::Raw;

/// Keeps a tensor's address from being reused, but not its data from being freed.
#[derive(Debug)]
pub struct Weak(Handle);

// SAFETY: the count of weak owners is atomic.
unsafe impl Send for Weak {}
// SAFETY: as for `Send`.
unsafe impl Sync for Weak {}

impl Weak {
    /// Makes one.
    pub fn new(tensor: &Tensor) -> Self {
        // SAFETY: the tensor is alive, and the result owns the added count.
        unsafe { functions::weak_retain.loaded()(tensor.raw()) };
        Self(tensor.handle())
    }

    /// Whether the tensor still has an owner.
    pub fn is_alive(&self) -> bool {
        self.owners() > 0
    }

    /// Whether it is this very tensor.
    pub fn is(&self, tensor: &Tensor) -> bool {
        self.0 == tensor.handle()
    }

    /// The address of the tensor, which no other can get meanwhile.
    pub fn address(&self) -> usize {
        self.0.addr().get()
    }

    /// How many owners the tensor has. A graph that uses it is one.
    pub fn owners(&self) -> usize {
        // SAFETY: `self` keeps the handle valid.
        unsafe { functions::weak_owners.loaded()(self.0) }
    }

    /// A handle, if the tensor still has an owner.
    pub fn upgrade(&self) -> Option<Tensor> {
        // SAFETY: `self` keeps the handle valid, and the result owns its count.
        unsafe { functions::weak_upgrade.loaded()(self.0).map(|handle| Tensor::untracked(handle)) }
    }
}

impl Drop for Weak {
    fn drop(&mut self) {
        // SAFETY: `self` owns one weak count, and is not used again.
        unsafe { functions::weak_release.loaded()(self.0) }
    }
}

impl Clone for Weak {
    fn clone(&self) -> Self {
        // SAFETY: `self` keeps the handle valid, and the result owns the added count.
        unsafe { functions::weak_clone.loaded()(self.0) };
        Self(self.0)
    }
}

/// A value for each of some tensors. Those of dropped tensors go as the map grows.
#[derive(Clone, Debug)]
pub struct TensorMap<V> {
    by_address: HashMap<usize, (Weak, V), BuildHasherDefault<DefaultHasher>>,
    prune_at: usize,
}

impl<V> TensorMap<V> {
    /// An empty one.
    pub const fn new() -> Self {
        Self {
            by_address: HashMap::with_hasher(BuildHasherDefault::new()),
            prune_at: 0,
        }
    }

    /// The value for this very tensor.
    pub fn get(&self, tensor: &Tensor) -> Option<&V> {
        self.by_address
            .get(&address(tensor))
            .map(|(_, value)| value)
    }

    /// The value for this very tensor, to change.
    pub fn get_mut(&mut self, tensor: &Tensor) -> Option<&mut V> {
        (self.by_address.get_mut(&address(tensor))).map(|(_, value)| value)
    }

    /// The value for this very tensor, which `first` makes if there is none.
    pub fn get_or(&mut self, tensor: &Tensor, first: impl FnOnce() -> V) -> &mut V {
        if self.by_address.len() >= self.prune_at {
            self.prune();
        }
        let entry = self.by_address.entry(address(tensor));
        &mut entry.or_insert_with(|| (Weak::new(tensor), first())).1
    }

    /// Sets the value for this very tensor.
    pub fn insert(&mut self, tensor: &Tensor, value: V) {
        self.remove(tensor);
        self.get_or(tensor, || value);
    }

    /// Takes out the value for this very tensor.
    pub fn remove(&mut self, tensor: &Tensor) -> Option<V> {
        (self.by_address.remove(&address(tensor))).map(|(_, value)| value)
    }

    /// The values in no order, with some of dropped tensors.
    pub fn values(&self) -> impl Iterator<Item = &V> {
        self.by_address.values().map(|(_, value)| value)
    }

    /// Forgets the tensors that were dropped, and counts the others.
    pub(super) fn prune(&mut self) -> usize {
        self.by_address.retain(|_, (weak, _)| weak.is_alive());
        self.prune_at = 2 * self.by_address.len() + 64;
        self.by_address.shrink_to(self.prune_at);
        self.by_address.len()
    }

    /// The tensors that are alive, with their values, in no order.
    pub(super) fn alive(&self) -> impl Iterator<Item = (Tensor, &V)> {
        (self.by_address.values()).filter_map(|(weak, value)| Some((weak.upgrade()?, value)))
    }
}

impl<V> Default for TensorMap<V> {
    fn default() -> Self {
        Self::new()
    }
}

fn address(tensor: &Tensor) -> usize {
    tensor.handle().addr().get()
}
