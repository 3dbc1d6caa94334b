//! The place where each thread shows the others what it is using.

use std::cell::{Cell, RefCell, UnsafeCell};
use std::iter;
use std::ptr::{self, null_mut};
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release, SeqCst};
use std::sync::atomic::{AtomicBool, AtomicPtr, AtomicU8};

use super::holding::{Holdings, STRIPES};

/// It is never freed. When its thread ends, the next new one takes it over.
#[repr(C, align(128))]
pub(super) struct Slot {
    /// What its turn is, in the bits of `holding`; or zero.
    pub state: AtomicU8,
    pub holdings: UnsafeCell<Holdings>,
    put_off: RefCell<Vec<Box<dyn FnOnce()>>>,
    has_put_off: Cell<bool>,
    /// The stripes that its turn uses.
    pub marks: [AtomicBool; STRIPES],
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
        if let Some(slot) = CURRENT.take() {
            slot.is_taken.store(false, Release);
        }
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
        let slot = Self::all().find(|it| !it.is_taken.swap(true, Acquire));
        let slot = slot.unwrap_or_else(Self::add);
        CURRENT.set(Some(slot));
        // It fails in a later destructor of a thread that is ending, which then keeps its slot.
        GIVING_BACK.try_with(|_| ()).ok();
        slot
    }

    fn add() -> &'static Self {
        let slot = Box::leak(Box::new(Self {
            state: AtomicU8::new(0),
            holdings: UnsafeCell::default(),
            put_off: RefCell::default(),
            has_put_off: Cell::new(false),
            marks: [const { AtomicBool::new(false) }; STRIPES],
            is_taken: AtomicBool::new(true),
            next: AtomicPtr::default(),
        }));
        let slot = &*slot;
        let prepend = |first| {
            slot.next.store(first, Relaxed);
            Some(ptr::from_ref(slot).cast_mut())
        };
        FIRST.fetch_update(SeqCst, SeqCst, prepend).ok();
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

    #[inline(always)]
    pub fn is_idle(&self) -> bool {
        self.state.load(Relaxed) == 0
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
