//! The place where each thread shows the others what it is using.

use std::cell::{Cell, RefCell, UnsafeCell};
use std::ffi::c_void;
use std::iter;
use std::ptr::{self, null_mut};
use std::sync::Once;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release, SeqCst};
use std::sync::atomic::{AtomicBool, AtomicPtr, AtomicU8, AtomicU16, fence};

use super::holding::Holdings;
use super::stripe::{self, STRIPES, Stripe};
use crate::platform::{barrier, exit};

/// It is never freed. When its thread ends, the next new one takes it over.
#[repr(C, align(128))]
pub(super) struct Slot {
    /// What its turn is, in the bits of `gate`; or zero.
    kind: AtomicU8,
    /// Only the marks with this number count, so all are dropped at once.
    round: AtomicU16,
    pub holdings: UnsafeCell<Holdings>,
    put_off: RefCell<Vec<Box<dyn FnOnce()>>>,
    has_put_off: Cell<bool>,
    /// For each stripe, the last round that used it.
    marks: [AtomicU16; STRIPES],
    is_taken: AtomicBool,
    next: AtomicPtr<Slot>,
}

static FIRST: AtomicPtr<Slot> = AtomicPtr::new(null_mut());

struct GivingBack;

thread_local! {
    static CURRENT: Cell<Option<&'static Slot>> = const { Cell::new(None) };
    static GIVING_BACK: GivingBack = const { GivingBack };
}

impl Drop for GivingBack {
    fn drop(&mut self) {
        give_back(null_mut());
    }
}

extern "C" fn give_back(_: *mut c_void) {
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
        if GIVING_BACK.try_with(|_| ()).is_err() {
            exit::after_thread_locals(give_back);
        }
        slot
    }

    fn add() -> &'static Self {
        let slot = Box::leak(Box::new(Self {
            kind: AtomicU8::new(0),
            round: AtomicU16::new(1),
            holdings: UnsafeCell::default(),
            put_off: RefCell::default(),
            has_put_off: Cell::new(false),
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

    /// After this, each other thread either shows its turn, or will see what this one has stored.
    pub fn meet_others(&self) {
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
        self.marks[stripe.index()].store(self.round.load(Relaxed), Release);
    }

    #[inline(always)]
    pub fn has_marked(&self, stripe: Stripe) -> bool {
        let round = self.round.load(Acquire);
        self.marks[stripe.index()].load(Acquire) == round
    }

    /// The marks of a turn that has ended stay until the next one starts.
    pub fn is_using(&self, stripe: Stripe) -> bool {
        // The stripe comes first, since the rest is in memory that a busy thread keeps writing.
        let mark = self.marks[stripe.index()].load(Acquire);
        mark != 0 && mark == self.round.load(Acquire) && !self.is_idle()
    }

    #[inline(always)]
    pub fn drop_marks(&self) {
        match self.round.load(Relaxed).checked_add(1) {
            Some(next) => self.round.store(next, Release),
            None => self.start_over(),
        }
    }

    #[cold]
    fn start_over(&self) {
        self.marks.iter().for_each(|mark| mark.store(0, Release));
        self.round.store(1, Release);
    }

    pub fn put_off(&self, work: Box<dyn FnOnce()>) {
        self.put_off.borrow_mut().push(work);
        self.has_put_off.set(true);
    }

    /// Does what was put off, if the thread is outside its turn.
    #[inline(always)]
    pub fn catch_up(&self) {
        if self.has_put_off.get() && self.is_idle() {
            self.do_put_off();
        }
    }

    #[cold]
    fn do_put_off(&self) {
        self.has_put_off.set(false);
        self.put_off.take().into_iter().for_each(|work| work());
    }
}
