//! Finds the parameters that only a closure reaches. Nothing can train or save those, so a
//! backward pass that gets to one fails.
//!
//! A clone of a closure shows what it owns. What lies behind an `Arc` shows only when it is used.

use std::cell::{Cell, RefCell};
use std::sync::{Arc, OnceLock};

use sconce_core::lineage;
use sconce_core::threads::{lock, with_local};
use sconce_core::weak::Weak;
use sconce_core::{Error, ErrorKind, Result, Tensor, is_grad_enabled, no_grad};

use super::copies::{TiedOriginals, tied_originals};
use super::place::{Record, Site, identity};

/// Whose code this thread is running.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Within {
    Other,
    /// A closure, which may use layers that others have too.
    Closure,
    /// A layer that nobody but a closure has.
    Owned,
}

thread_local! {
    static WITHIN: Cell<Within> = const { Cell::new(Within::Other) };
    /// The parameters of such layers that had no other handle when they were used.
    static USED: RefCell<Vec<Weak>> = const { RefCell::new(Vec::new()) };
    /// Whether `READ` gets the identity of each parameter that is read.
    static IS_LISTING: Cell<bool> = const { Cell::new(false) };
    static READ: RefCell<Vec<usize>> = const { RefCell::new(Vec::new()) };
}

/// Notes that a parameter is read.
#[inline]
pub(super) fn note_use(tensor: &Tensor) {
    #[cold]
    fn note(tensor: &Tensor) {
        let tensor = Weak::new(tensor);
        if tensor.owners() == 1 {
            let _ = USED.try_with(|used| used.borrow_mut().push(tensor));
        }
    }

    if WITHIN.get() == Within::Owned {
        note(tensor);
    }
    if IS_LISTING.get() {
        let _ = READ.try_with(|read| read.borrow_mut().push(identity(tensor)));
    }
}

/// The result of `work`, and the identities of the parameters that it has read.
fn parameters_read_by<T>(work: impl FnOnce() -> T) -> (T, Vec<usize>) {
    struct Restore(bool);

    impl Drop for Restore {
        fn drop(&mut self) {
            IS_LISTING.set(self.0);
            if !self.0 {
                let _ = READ.try_with(RefCell::take);
            }
        }
    }

    let _restore = Restore(IS_LISTING.replace(true));
    let first = READ.try_with(|read| read.borrow().len()).unwrap_or(0);
    let result = work();
    let read = READ.try_with(|read| read.borrow()[first..].to_vec());
    (result, read.unwrap_or_default())
}

/// Whether a parameter or a buffer holds this tensor, or the memory that it is a view of.
fn lies_in_a_field(tensor: &Tensor) -> bool {
    let storage = tensor.storage().ok();
    let held = |site: Arc<Site>| lock(&site.state).tensor.upgrade();
    Record::find(tensor).is_some_and(|it| !lock(&it).sites().is_empty())
        || storage.is_some()
            && (Site::all().into_iter().filter_map(held)).any(|it| it.storage().ok() == storage)
}

/// Runs the `forward` of what `arc` holds.
pub(super) fn behind<M: ?Sized, T>(arc: &Arc<M>, forward: impl FnOnce() -> T) -> T {
    let is_sole = || Arc::strong_count(arc) == 1 && Arc::weak_count(arc) == 0;
    match WITHIN.get() {
        Within::Other => forward(),
        _ if is_sole() => with_local(&WITHIN, Within::Owned, forward),
        _ => with_local(&WITHIN, Within::Other, forward),
    }
}

/// Runs a closure that cannot be cloned, and so counts as the owner of each layer that it uses.
pub(super) fn run_opaque(closure: impl FnOnce() -> Result<Tensor>) -> Result<Tensor> {
    run_checked(Within::Owned, closure, Vec::new)
}

/// `listed` gives the parameters that the closure may use because a module lists them.
fn run_checked(
    scope: Within,
    closure: impl FnOnce() -> Result<Tensor>,
    listed: impl FnOnce() -> Vec<Tensor>,
) -> Result<Tensor> {
    if WITHIN.get() == Within::Owned || !is_grad_enabled() {
        return closure();
    }
    let swap = |new| USED.try_with(|used| used.replace(new)).unwrap_or_default();
    let outer = swap(Vec::new());
    let output = with_local(&WITHIN, scope, closure);
    let used = swap(outer);
    if !used.is_empty() {
        let listed = listed();
        let is_hidden = |tensor: &&Weak| !listed.iter().any(|it| tensor.is(it));
        used.iter().filter(is_hidden).try_for_each(refuse)?;
    }
    output
}

/// Has a backward pass fail if it computes this tensor's gradient.
fn refuse(tensor: &Weak) -> Result<()> {
    let Some(mut tensor) = tensor.upgrade().filter(Tensor::requires_grad) else {
        return Ok(());
    };
    let record = Record::of(&tensor);
    if tensor.is_leaf()? && lock(&record).refusal.is_none() {
        let message = format!(
            "a closure owns a parameter of shape {} that nothing else reaches, so it would be neither \
             trained nor saved; give its layer to `Sequential::append_with`, make it a field of the \
             model, or `freeze` it",
            tensor.shape()
        );
        let hook = tensor.register_hook(move |_| Err(Error::new(ErrorKind::Value, &*message)))?;
        lock(&record).refusal = Some(hook);
    }
    Ok(())
}

/// A closure that is part of a module.
pub(super) struct Closure<F> {
    function: F,
    /// The tensors that it owns, which are found when it first runs with gradients on.
    owned: OnceLock<Vec<Weak>>,
    /// Whether it is a clone that has a copy where the original has a plain handle or a view of a parameter.
    is_untied: bool,
    /// What its module has copies of. A tie behind an `Arc` would still lead to those.
    originals: Vec<TiedOriginals>,
}

impl<F: Clone> Closure<F> {
    pub fn new(function: F) -> Self {
        Self {
            function,
            owned: OnceLock::new(),
            is_untied: false,
            originals: Vec::new(),
        }
    }

    /// `listed` gives the parameters of the module that `call` hands to it.
    pub fn run(
        &self,
        call: impl FnOnce(&F) -> Result<Tensor>,
        listed: impl FnOnce() -> Vec<Tensor>,
    ) -> Result<Tensor> {
        ensure!(
            !self.is_untied,
            "this is a copy of a chain whose closure has a `shallow_clone` or a view of a parameter, which the \
             copy has not followed; capture `weight.tied()` instead"
        );
        if is_grad_enabled() {
            let find = || lineage::cloned_by(|| drop(no_grad(|| self.function.clone())));
            let owned = self.owned.get_or_init(find).iter();
            owned.filter(|it| it.owners() == 1).try_for_each(refuse)?;
        }
        let run = || run_checked(Within::Closure, || call(&self.function), listed);
        let originals = Vec::from_iter(self.originals.iter().filter_map(|it| it.get()).flatten());
        if originals.is_empty() {
            return run();
        }
        let (output, read) = parameters_read_by(run);
        ensure!(
            !originals.iter().any(|it| read.contains(&it.address())),
            "this is a copy of a chain whose closure reaches a tied parameter through an `Arc`, and so \
             would use the original's; capture `weight.tied()` itself"
        );
        output
    }
}

impl<F: Clone> Clone for Closure<F> {
    fn clone(&self) -> Self {
        let (function, copied) = lineage::copied_by(|| self.function.clone());
        let mut copied = copied.iter().filter_map(Weak::upgrade);
        let is_alive =
            |all: &&TiedOriginals| all.get().is_none_or(|it| it.iter().any(Weak::is_alive));
        let earlier = self.originals.iter().filter(is_alive).cloned();
        Self {
            is_untied: self.is_untied
                || copied.any(|it| it.requires_grad() && lies_in_a_field(&it)),
            originals: earlier.chain(tied_originals()).collect(),
            ..Self::new(function)
        }
    }
}
