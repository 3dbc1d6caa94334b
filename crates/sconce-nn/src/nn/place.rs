//! What a parameter or a buffer knows of itself, beside its values.
//!
//! Each field has a [`Place`], and the fields that hold one tensor share its [`Record`]. One table
//! leads from a tensor to its record, since `parameters()` and `nn::init` deal in plain tensors.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{self, Arc, Mutex, MutexGuard};
use std::thread::{self, ThreadId};
use std::{fmt, ptr};

use sconce_core::autograd::HookHandle;
use sconce_core::raw::handle;
use sconce_core::threads::lock;
use sconce_core::weak::{TensorMap, Weak};
use sconce_core::{Result, Tensor};

/// What tells tensors apart: handles to one tensor have the same.
pub(crate) fn identity(tensor: &Tensor) -> usize {
    handle(tensor).addr().get()
}

/// What is known of a tensor, for all the fields that hold it.
#[derive(Default)]
pub(super) struct Record {
    /// Those fields. If there are several, the tensor is tied.
    sites: Vec<sync::Weak<Site>>,
    /// Its latest copy on each thread.
    pub copies: Vec<Latest>,
    /// The initialiser that `skip_init` has deferred.
    pub deferred: Option<DeferredDraw>,
    /// The hook that refuses its gradient, if only a closure reaches it.
    pub refusal: Option<HookHandle>,
    /// What `Buffer::update` holds while it reads and writes the tensor.
    pub updating: Option<Arc<Mutex<()>>>,
}

pub(super) struct Latest {
    pub thread: ThreadId,
    /// The field that was cloned.
    pub site: sync::Weak<Site>,
    pub copy: Weak,
    pub version: i64,
}

pub(super) type Draw = dyn Fn(&mut Tensor) -> Result<()> + Send + Sync;

/// A draw that a tensor still needs, unless it has been written since it had this version.
#[derive(Clone)]
pub(super) struct DeferredDraw {
    pub draw: Arc<Draw>,
    pub version: Option<i64>,
}

/// An entry is set once.
static RECORDS: Mutex<TensorMap<Arc<Mutex<Record>>>> = Mutex::new(TensorMap::new());

impl Record {
    pub fn of(tensor: &Tensor) -> Arc<Mutex<Self>> {
        Arc::clone(lock(&RECORDS).get_or(tensor, Arc::default))
    }

    pub fn find(tensor: &Tensor) -> Option<Arc<Mutex<Self>>> {
        lock(&RECORDS).get(tensor).cloned()
    }

    pub fn sites(&self) -> Vec<Arc<Site>> {
        self.sites.iter().filter_map(sync::Weak::upgrade).collect()
    }

    fn add(&mut self, site: &Arc<Site>) {
        self.sites.retain(|it| it.strong_count() > 0);
        self.sites.push(Arc::downgrade(site));
    }
}

/// Tells a field from all others, wherever it moves, and notices when it is given another tensor.
pub(super) struct Place(pub Arc<Site>);

/// The part of a [`Place`] that an optimizer holds too.
pub(super) struct Site {
    /// The identity of the tensor that was last read there, or 0 after it was lent for writing.
    seen: AtomicUsize,
    /// The field's address at that time.
    pub address: AtomicUsize,
    pub made_on: ThreadId,
    pub state: Mutex<State>,
}

pub(super) struct State {
    pub tensor: Weak,
    pub record: Arc<Mutex<Record>>,
    /// Whether the field was made with another tensor.
    pub is_replaced: bool,
    /// Whether the tensor requires no gradient though the one that it replaced did, and nobody has frozen it since.
    pub has_lost_grad: bool,
    /// Whether it was meant to learn when it was last lent for writing.
    was_learning: bool,
    taken: Vec<(usize, sync::Weak<()>)>,
    pub dropped_on: Option<ThreadId>,
}

impl State {
    /// The identities of the tensors that living optimizers have taken from here, in order.
    pub fn taken(&self) -> impl Iterator<Item = usize> {
        let living = self
            .taken
            .iter()
            .filter(|(_, token)| token.strong_count() > 0);
        living.map(|(tensor, _)| *tensor)
    }

    /// The optimizer counts as living for as long as it keeps `token`.
    pub fn note_taken(&mut self, tensor: &Tensor, token: &Arc<()>) {
        self.taken.retain(|(_, token)| token.strong_count() > 0);
        self.taken.push((identity(tensor), Arc::downgrade(token)));
    }
}

impl Site {
    /// The sites of all fields.
    pub fn all() -> Vec<Arc<Self>> {
        let records = lock(&RECORDS);
        records.values().flat_map(|it| lock(it).sites()).collect()
    }

    /// Whether the field may have been given another tensor since it was last read.
    pub fn is_lent(&self) -> bool {
        self.seen.load(Relaxed) == 0
    }
}

impl Place {
    pub fn new(tensor: &Tensor) -> Self {
        Self::with_record(tensor, Record::of(tensor))
    }

    /// A place that optimizers and copies never learn of, in a module that lives for one call.
    pub fn temporary(tensor: &Tensor) -> Self {
        Self::with_record(tensor, Arc::default())
    }

    fn with_record(tensor: &Tensor, record: Arc<Mutex<Record>>) -> Self {
        let site = Arc::new(Site {
            seen: identity(tensor).into(),
            address: 0.into(),
            made_on: thread::current().id(),
            state: Mutex::new(State {
                tensor: Weak::new(tensor),
                record: Arc::clone(&record),
                is_replaced: false,
                has_lost_grad: false,
                was_learning: false,
                taken: Vec::new(),
                dropped_on: None,
            }),
        });
        lock(&record).add(&site);
        Self(site)
    }

    /// A place for a copy of this field, or for a tie to it.
    pub fn beside(&self, tensor: &Tensor) -> Self {
        let place = Self::new(tensor);
        let has_lost_grad = self.state().has_lost_grad;
        place.state().has_lost_grad = has_lost_grad;
        place
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        lock(&self.0.state)
    }

    /// Notes that the field is read, and holds `tensor`.
    #[inline]
    pub fn read(&self, tensor: &Tensor) {
        let Site { seen, address, .. } = &*self.0;
        if (seen.load(Relaxed), address.load(Relaxed)) != (identity(tensor), self.address()) {
            self.follow(tensor);
        }
    }

    /// Notes that the field is lent for writing, which may replace `tensor`.
    pub fn lend(&self, tensor: &Tensor) {
        self.read(tensor);
        let (learns, mut state) = (tensor.requires_grad(), self.state());
        state.has_lost_grad &= !learns;
        state.was_learning = learns || state.has_lost_grad;
        self.0.seen.store(0, Relaxed);
    }

    #[inline]
    fn address(&self) -> usize {
        ptr::from_ref(self).addr()
    }

    #[cold]
    fn follow(&self, tensor: &Tensor) {
        let mut state = self.state();
        if !state.tensor.is(tensor) {
            let is_other = |it: &sync::Weak<Site>| it.as_ptr() != Arc::as_ptr(&self.0);
            lock(&state.record).sites.retain(is_other);
            (state.tensor, state.record) = (Weak::new(tensor), Record::of(tensor));
            lock(&state.record).add(&self.0);
            state.is_replaced = true;
            state.has_lost_grad = state.was_learning && !tensor.requires_grad();
        }
        self.0.address.store(self.address(), Relaxed);
        self.0.seen.store(identity(tensor), Relaxed);
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        self.0.address.store(self.address(), Relaxed);
        self.state().dropped_on = Some(thread::current().id());
    }
}

impl fmt::Debug for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Place").finish_non_exhaustive()
    }
}
