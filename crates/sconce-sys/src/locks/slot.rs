//! The place where each thread shows the others what it is using.

use std::cell::{Cell, RefCell, UnsafeCell};
use std::ffi::c_void;
use std::iter;
use std::ptr::{self, null_mut};
use std::sync::Once;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release, SeqCst};
use std::sync::atomic::{AtomicBool, AtomicPtr, AtomicU8, AtomicU16, fence};

use super::holder::LockState;
use super::stripe::{self, STRIPES, Stripe};
use crate::platform::{barrier, exit};

/// It is never freed. When its thread ends, the next new one takes it over.
#[repr(C, align(128))]
pub(super) struct Slot {
    /// The kind of the thread's lock, in the bits of `gate`; or zero.
    kind: AtomicU8,
    /// Only the marks with this number count, so all are dropped at once.
    epoch: AtomicU16,
    pub state: UnsafeCell<LockState>,
    deferred: RefCell<Vec<Box<dyn FnOnce()>>>,
    has_deferred: Cell<bool>,
    /// For each stripe, the last epoch that used it.
    marks: [AtomicU16; STRIPES],
    is_taken: AtomicBool,
    next: AtomicPtr<Slot>,
}

static FIRST: AtomicPtr<Slot> = AtomicPtr::new(null_mut());

struct SlotRelease;

thread_local! {
    static CURRENT: Cell<Option<&'static Slot>> = const { Cell::new(None) };
    static SLOT_RELEASE: SlotRelease = const { SlotRelease };
}

impl Drop for SlotRelease {
    fn drop(&mut self) {
        release_slot(null_mut());
    }
}

extern "C" fn release_slot(_: *mut c_void) {
    if let Some(slot) = CURRENT.take() {
        slot.is_taken.store(false, Release);
    }
}

impl Slot {
    #[inline(always)]
    pub fn current() -> &'static Self {
        Self::existing().unwrap_or_else(Self::take)
    }

    #[inline(always)]
    pub fn existing() -> Option<&'static Self> {
        CURRENT.get()
    }

    #[cold]
    fn take() -> &'static Self {
        static PREPARED: Once = Once::new();
        PREPARED.call_once(stripe::prepare);
        let slot = Self::all().find(|it| !it.is_taken.swap(true, Acquire));
        let slot = slot.unwrap_or_else(Self::add);
        CURRENT.set(Some(slot));
        // It fails in a later destructor of a thread that is ending.
        if SLOT_RELEASE.try_with(|_| ()).is_err() {
            exit::after_thread_locals(release_slot);
        }
        slot
    }

    fn add() -> &'static Self {
        let slot = Box::leak(Box::new(Self {
            kind: AtomicU8::new(0),
            epoch: AtomicU16::new(1),
            state: UnsafeCell::default(),
            deferred: RefCell::default(),
            has_deferred: Cell::new(false),
            marks: [const { AtomicU16::new(0) }; STRIPES],
            is_taken: AtomicBool::new(true),
            next: AtomicPtr::default(),
        }));
        let slot = &*slot;
        let prepend = |first| {
            slot.next.store(first, Relaxed);
            Some(ptr::from_ref(slot).cast_mut())
        };
        FIRST.fetch_update(SeqCst, SeqCst, prepend).ok();
        fence(SeqCst);
        slot
    }

    /// Of another thread's slot, only the atomics may be used.
    fn all() -> impl Iterator<Item = &'static Self> {
        // SAFETY: the list holds only slots that are complete and never freed.
        let follow = |link: &AtomicPtr<Self>| unsafe { link.load(Acquire).as_ref() };
        iter::successors(follow(&FIRST), move |slot| follow(&slot.next))
    }

    pub fn others(&self) -> impl Iterator<Item = &'static Self> {
        Self::all().filter(move |other| !ptr::eq(*other, self))
    }

    /// After this, each other thread either shows its lock, or will see what this one has stored.
    pub fn fence_with_others(&self) {
        fence(SeqCst);
        if self.others().next().is_some() {
            barrier::fence_all_threads();
        }
    }

    #[inline(always)]
    pub fn is_idle(&self) -> bool {
        self.kind() == 0
    }

    #[inline(always)]
    pub fn kind(&self) -> u8 {
        self.kind.load(Acquire)
    }

    #[inline(always)]
    pub fn set_kind(&self, kind: u8) {
        self.kind.store(kind, Release);
    }

    #[inline(always)]
    pub fn mark(&self, stripe: Stripe) {
        self.marks[stripe.index()].store(self.epoch.load(Relaxed), Release);
    }

    #[inline(always)]
    pub fn has_marked(&self, stripe: Stripe) -> bool {
        let epoch = self.epoch.load(Acquire);
        self.marks[stripe.index()].load(Acquire) == epoch
    }

    /// The marks of a released lock stay until the next one is taken, so an idle thread's do not count.
    pub fn is_using(&self, stripe: Stripe) -> bool {
        // The stripe comes first, since the rest is in memory that a busy thread keeps writing.
        let mark = self.marks[stripe.index()].load(Acquire);
        mark != 0 && mark == self.epoch.load(Acquire) && !self.is_idle()
    }

    #[inline(always)]
    pub fn drop_marks(&self) {
        match self.epoch.load(Relaxed).checked_add(1) {
            Some(next) => self.epoch.store(next, Release),
            None => self.reset_marks(),
        }
    }

    #[cold]
    fn reset_marks(&self) {
        self.marks.iter().for_each(|mark| mark.store(0, Release));
        self.epoch.store(1, Release);
    }

    pub fn defer(&self, work: Box<dyn FnOnce()>) {
        self.deferred.borrow_mut().push(work);
        self.has_deferred.set(true);
    }

    /// Runs the deferred work, if the thread holds no lock.
    #[inline(always)]
    pub fn run_deferred_if_idle(&self) {
        if self.has_deferred.get() && self.is_idle() {
            self.run_deferred();
        }
    }

    #[cold]
    fn run_deferred(&self) {
        self.has_deferred.set(false);
        self.deferred.take().into_iter().for_each(|work| work());
    }
}
