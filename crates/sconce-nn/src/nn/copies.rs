//! Copies the tensors of modules, so that tied ones stay tied or the copy fails.
//!
//! A derived `clone` copies each field alone, and nothing tells where it starts or ends. Within
//! [`keeping_ties`] that is known. Outside, a tie that is being undone shows when a second place
//! that holds a tensor is copied, while the copy of the first is alive and the tensor unchanged.

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::mem::ManuallyDrop;
use std::sync::{self, Arc, Mutex, PoisonError};
use std::thread::{self, ThreadId};

use sconce_core::__private::{TensorMap, Weak, lineage, must};
use sconce_core::{Error, Result, Tensor};

use super::parameter::identity;
use super::utils::skip;
use super::{Fields, Module};

/// Tells apart the fields that hold one tensor, wherever they move.
#[derive(Debug, Default)]
pub(super) struct Place(Arc<()>);

/// The latest copy of a tensor on some thread.
struct Latest {
    thread: ThreadId,
    place: sync::Weak<()>,
    copy: Weak,
    version: i64,
}

static LATEST: Mutex<TensorMap<Vec<Latest>>> = Mutex::new(TensorMap::new());

/// The copies made so far within [`keeping_ties`], and the first error.
#[derive(Default)]
struct Scope {
    /// The original is kept, so that no other tensor gets its address.
    made: HashMap<usize, (Tensor, Tensor)>,
    error: Option<Error>,
    /// Whether the module may be a part of a larger one that is being cloned.
    is_part: bool,
}

thread_local! {
    /// It has no destructor, so that those of other thread-locals can clone modules.
    static SCOPE: ManuallyDrop<RefCell<Option<Scope>>> = const { ManuallyDrop::new(RefCell::new(None)) };
}

/// Runs `clone` so that each tensor is copied once, however many fields hold it.
pub(super) fn keeping_ties<M>(is_part: bool, clone: impl FnOnce() -> M) -> Result<M> {
    if is_part && SCOPE.with(|scope| scope.borrow().is_some()) {
        return Ok(clone());
    }
    let fresh = Scope {
        is_part,
        ..Scope::default()
    };
    within(fresh, clone)
}

/// A clone of `module` that has `parameters` in place of its own, and shares its buffers.
pub fn substituted<M: Module + Clone>(module: &M, parameters: Vec<Tensor>) -> Result<M> {
    let own = module.named_parameters();
    ensure!(
        own.len() == parameters.len(),
        "the module has {} parameters, but {} were given",
        own.len(),
        parameters.len()
    );
    let given: HashSet<_> = parameters.iter().map(identity).collect();
    let mut scope = Scope::default();
    for ((key, old), new) in own.into_iter().zip(parameters) {
        ensure!(
            old.shape() == new.shape(),
            "`{key}` has the shape {}, but the tensor for it has {}",
            old.shape(),
            new.shape()
        );
        scope.made.insert(identity(&old), (old, new));
    }
    let shared = module
        .buffers()
        .into_iter()
        .map(|it| (identity(&it), (it.shallow_clone(), it)));
    scope.made.extend(shared);
    let copy = within(scope, || module.clone())?;
    let mut kept = None;
    Fields::of(&copy).walk(&mut |prefix, fields| {
        let found = fields
            .parameters
            .iter()
            .find(|it| !given.contains(&identity(it.1)));
        kept = kept
            .take()
            .or(found.map(|(name, _)| format!("{prefix}{name}")));
    });
    ensure!(
        kept.is_none(),
        "`{}` is behind an `Arc`, so it cannot be replaced; hold that module directly or in a `Box`",
        kept.unwrap_or_default()
    );
    Ok(copy)
}

fn within<M>(fresh: Scope, clone: impl FnOnce() -> M) -> Result<M> {
    struct Restore(Option<Scope>);

    impl Drop for Restore {
        fn drop(&mut self) {
            SCOPE.with(|scope| scope.replace(self.0.take()));
        }
    }

    let _restore = Restore(SCOPE.with(|scope| scope.replace(Some(fresh))));
    let clone = clone();
    let error = SCOPE.with(|scope| scope.take()?.error);
    error.map_or(Ok(clone), Err)
}

#[track_caller]
pub(super) fn copy(tensor: &Tensor, place: Option<&Place>) -> Tensor {
    must(SCOPE.with(|scope| {
        let Some(scope) = &mut *scope.borrow_mut() else {
            return new_leaf(tensor, place);
        };
        let (_, copy) = scope.made.entry(identity(tensor)).or_insert_with(|| {
            let copy = new_leaf(tensor, place.filter(|_| scope.is_part)).unwrap_or_else(|error| {
                scope.error.get_or_insert(error);
                tensor.shallow_clone()
            });
            (tensor.shallow_clone(), copy)
        });
        Ok(copy.shallow_clone())
    }))
}

fn new_leaf(tensor: &Tensor, place: Option<&Place>) -> Result<Tensor> {
    let mut copy = tensor.detach()?.try_clone()?;
    if tensor.requires_grad() {
        copy.requires_grad_()?;
    }
    skip::pass_on(tensor, &copy);
    let Some(Place(place)) = place else {
        return Ok(copy);
    };
    let this = Latest {
        thread: thread::current().id(),
        place: Arc::downgrade(place),
        copy: Weak::new(&copy),
        version: lineage::version(tensor),
    };
    let mut all = LATEST.lock().unwrap_or_else(PoisonError::into_inner);
    let latest = all.get_or(tensor, Vec::new);
    latest.retain(|it| {
        it.version == this.version && it.copy.is_alive() && it.place.strong_count() > 0
    });
    let earlier = latest.extract_if(.., |it| it.thread == this.thread).next();
    ensure!(
        earlier.is_none_or(|earlier| earlier.place.ptr_eq(&this.place)),
        "`clone` would untie a tensor of shape {} that two fields share; copy the whole module \
         with `try_clone`, which keeps them tied",
        tensor.shape()
    );
    latest.push(this);
    Ok(copy)
}
