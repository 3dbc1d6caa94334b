//! Copies the tensors of modules, so that tied ones stay tied or the copy fails.
//!
//! A derived `clone` copies each field alone, and nothing tells where it starts or ends. Within
//! [`keeping_ties`] that is known. Outside, a tie that is being undone shows when a second place
//! that holds a tensor is copied, while the copy of the first is alive and the tensor unchanged.

use std::cell::RefCell;
use std::collections::HashMap;
use std::mem::ManuallyDrop;
use std::sync::{Arc, OnceLock};
use std::thread;

use sconce_core::call::must;
use sconce_core::lineage;
use sconce_core::threads::lock;
use sconce_core::weak::Weak;
use sconce_core::{Error, Result, Tensor};

use super::place::{Latest, Place, Record, Site, identity};
use super::utils::skip;

/// The copies made so far within [`keeping_ties`], and the first error.
#[derive(Default)]
struct Scope {
    /// The original is kept, so that no other tensor gets its address.
    made: HashMap<usize, (Tensor, Tensor)>,
    error: Option<Error>,
    /// Whether the module may be a part of a larger one that is being cloned.
    is_part: bool,
    /// Made when the first closure asks for it.
    tied: Option<TiedOriginals>,
    /// The tensor that one field gets instead of a copy, until that field is cloned.
    substitute: Option<(Arc<Site>, Tensor)>,
    /// Whether all other fields keep their tensors.
    is_sharing: bool,
}

/// The tensors that one clone has copied and that several fields hold. It is set when that clone ends.
pub(super) type TiedOriginals = Arc<OnceLock<Vec<Weak>>>;

/// Those of the clone that is under way.
pub(super) fn tied_originals() -> Option<TiedOriginals> {
    SCOPE.with(|scope| {
        Some(Arc::clone(
            scope.borrow_mut().as_mut()?.tied.get_or_insert_default(),
        ))
    })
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

/// Runs `clone` so that the first tensor of each pair becomes the second, instead of a copy.
pub(super) fn replacing<M>(
    pairs: impl IntoIterator<Item = (Tensor, Tensor)>,
    clone: impl FnOnce() -> M,
) -> Result<M> {
    let made = pairs.into_iter().map(|pair| (identity(&pair.0), pair));
    let fresh = Scope {
        made: made.collect(),
        ..Scope::default()
    };
    within(fresh, clone)
}

/// Runs `clone` so that the field at `place` holds `tensor`, and tells whether that field was cloned.
///
/// With `is_sharing`, the result is for one call: its other fields have the same tensors and locks, not copies.
pub(super) fn with_field<M>(
    (place, tensor): (&Place, Tensor),
    is_sharing: bool,
    clone: impl FnOnce() -> M,
) -> Result<(M, bool)> {
    let fresh = Scope {
        substitute: Some((Arc::clone(&place.0), tensor)),
        is_sharing,
        ..Scope::default()
    };
    within(fresh, || (clone(), scope_has(|it| it.substitute.is_none())))
}

/// Whether the clone that is under way shares the original's tensors.
pub(super) fn is_sharing() -> bool {
    scope_has(|scope| scope.is_sharing)
}

fn scope_has(property: fn(&Scope) -> bool) -> bool {
    SCOPE.with(|scope| scope.borrow().as_ref().is_some_and(property))
}

/// The place for `copy`, in the clone of the field at `place`.
pub(super) fn place_of(copy: &Tensor, place: &Place) -> Place {
    match is_sharing() {
        true => Place::temporary(copy),
        false => place.beside(copy),
    }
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
    let Scope {
        made, error, tied, ..
    } = SCOPE.with(|scope| scope.take()).unwrap_or_default();
    if let Some(tied) = tied {
        let is_tied = |it: &&Tensor| Record::find(it).is_some_and(|it| lock(&it).sites().len() > 1);
        let copied = made
            .values()
            .filter(|(old, new)| identity(old) != identity(new));
        tied.get_or_init(|| {
            copied
                .map(|(old, _)| old)
                .filter(is_tied)
                .map(Weak::new)
                .collect()
        });
    }
    error.map_or(Ok(clone), Err)
}

#[track_caller]
pub(super) fn copy(tensor: &Tensor, place: Option<&Place>) -> Tensor {
    place.inspect(|place| place.read(tensor));
    if lineage::note_clone(tensor) {
        return tensor.shallow_clone();
    }
    must(SCOPE.with(|scope| {
        let Some(scope) = &mut *scope.borrow_mut() else {
            return new_leaf(tensor, place);
        };
        let is_here =
            |it: &mut (Arc<Site>, _)| place.is_some_and(|place| Arc::ptr_eq(&place.0, &it.0));
        if let Some((_, substitute)) = scope.substitute.take_if(is_here) {
            return Ok(substitute);
        } else if scope.is_sharing {
            return Ok(tensor.shallow_clone());
        }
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
    skip::copy_deferred(tensor, &copy);
    let Some(place) = place else {
        return Ok(copy);
    };
    let this = Latest {
        thread: thread::current().id(),
        site: Arc::downgrade(&place.0),
        copy: Weak::new(&copy),
        version: lineage::version(tensor),
    };
    let record = Arc::clone(&place.state().record);
    let earlier = {
        let latest = &mut lock(&record).copies;
        latest.retain(|it| it.version == this.version && it.copy.is_alive());
        latest.extract_if(.., |it| it.thread == this.thread).next()
    };
    let is_tie = |other: Arc<Site>| {
        let state = lock(&other.state);
        !Arc::ptr_eq(&other, &place.0) && state.dropped_on.is_none() && state.tensor.is(tensor)
    };
    ensure!(
        !earlier.and_then(|it| it.site.upgrade()).is_some_and(is_tie),
        "`clone` would untie a tensor of shape {} that two fields share; copy the whole module \
         with `try_clone`, which keeps them tied",
        tensor.shape()
    );
    lock(&record).copies.push(this);
    Ok(copy)
}
