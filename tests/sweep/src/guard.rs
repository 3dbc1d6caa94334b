//! An allocator that turns a stray access into a signal at once, whatever else is on the heap.
//!
//! libtorch gets a tensor's data from `posix_memalign`, which this program defines. Each block ends
//! at memory that cannot be touched, and has marks around it that are checked when it is freed.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::ffi::{c_int, c_void};
use std::ptr::null_mut;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

const SLOTS: usize = 384;
/// What a slot can hold. A larger block comes from the system.
pub const ROOM: usize = 64 << 10;
const SLOT: usize = 1 << 20;
/// A multiple of the size of a page.
const PAGE: usize = if cfg!(target_arch = "x86_64") {
    4 << 10
} else {
    ROOM
};
const MARGIN: usize = 64;
/// Fills the margins, and new blocks: as an index it is far out of range.
pub const MARK: u8 = 0x5a;
/// A larger request fails, so that asking for something huge is quick.
const LARGEST: usize = 4 << 20;

static BASE: AtomicUsize = AtomicUsize::new(0);
static SHUTS_FREED: AtomicBool = AtomicBool::new(false);
static POOL: Mutex<Pool> = Mutex::new(Pool {
    free: [0; SLOTS],
    count: 0,
    next: 0,
    sizes: [0; SLOTS],
});

thread_local! {
    static IS_TIGHT: Cell<bool> = const { Cell::new(false) };
}

struct Pool {
    free: [usize; SLOTS],
    count: usize,
    next: usize,
    sizes: [usize; SLOTS],
}

unsafe extern "C" {
    fn __libc_memalign(alignment: usize, size: usize) -> *mut c_void;
    fn __libc_free(block: *mut c_void);
}

/// Starts guarding new blocks.
pub fn install() {
    let flags = libc::MAP_PRIVATE | libc::MAP_ANONYMOUS | libc::MAP_NORESERVE;
    // SAFETY: it maps new memory.
    let base = unsafe { libc::mmap(null_mut(), SLOTS * SLOT, libc::PROT_NONE, flags, -1, 0) };
    assert_ne!(base, libc::MAP_FAILED);
    for slot in 0..SLOTS {
        // SAFETY: the range is part of that mapping.
        let status = unsafe {
            libc::mprotect(
                base.byte_add(slot * SLOT),
                ROOM,
                libc::PROT_READ | libc::PROT_WRITE,
            )
        };
        assert_eq!(status, 0);
    }
    *POOL.lock().unwrap() = Pool {
        free: std::array::from_fn(|slot| slot),
        count: SLOTS,
        next: 0,
        sizes: [0; SLOTS],
    };
    BASE.store(base as usize, Relaxed);
}

/// Guards Rust's blocks too, and aligns a tensor only for its elements so that no slack follows it.
pub fn tightly<T>(work: impl FnOnce() -> T) -> T {
    IS_TIGHT.set(true);
    let result = work();
    IS_TIGHT.set(false);
    result
}

/// From now on a freed block cannot be touched, and Rust's and libtorch's other freed memory is spoilt.
pub fn watch_freed_memory() {
    SHUTS_FREED.store(true, Relaxed);
    // SAFETY: it only changes a setting.
    unsafe { libc::mallopt(libc::M_PERTURB, MARK.into()) };
}

/// Sets the access to the pages of a slot that a block of this size lies in.
fn protect(slot: usize, size: usize, access: c_int) {
    let length = size.next_multiple_of(PAGE).min(ROOM);
    let start = BASE.load(Relaxed) + slot * SLOT + ROOM - length;
    // SAFETY: the range is a part of the slot, which has no block.
    unsafe { libc::mprotect(start as *mut c_void, length, access) };
}

fn take(size: usize, alignment: usize) -> Option<*mut u8> {
    let padded = size.next_multiple_of(alignment);
    let mut pool = POOL
        .lock()
        .ok()
        .filter(|pool| pool.count > 0 && size > 0 && padded + MARGIN <= ROOM)?;
    pool.count -= 1;
    let last = pool.count;
    if SHUTS_FREED.load(Relaxed) {
        // The block that was just freed stays shut for a while.
        pool.next = pool.next.wrapping_add(1);
        let earlier = last - pool.next % (last + 1).min(64);
        pool.free.swap(earlier, last);
        let slot = pool.free[last];
        protect(slot, pool.sizes[slot], libc::PROT_READ | libc::PROT_WRITE);
    }
    let slot = pool.free[last];
    pool.sizes[slot] = size;
    let block = (BASE.load(Relaxed) + slot * SLOT + ROOM - padded) as *mut u8;
    // SAFETY: the block and its margin lie in the slot, which nothing else uses.
    unsafe { block.sub(MARGIN).write_bytes(MARK, MARGIN + padded) };
    Some(block)
}

fn give_back(block: *mut u8) -> bool {
    let base = BASE.load(Relaxed);
    let offset = (block as usize).wrapping_sub(base);
    if base == 0 || offset >= SLOTS * SLOT {
        return false;
    }
    let (slot, padded) = (offset / SLOT, ROOM - offset % SLOT);
    let mut pool = POOL.lock().unwrap();
    // SAFETY: `take` gave out this range.
    let bytes = unsafe { std::slice::from_raw_parts_mut(block.sub(MARGIN), MARGIN + padded) };
    if bytes[..MARGIN]
        .iter()
        .chain(&bytes[MARGIN + pool.sizes[slot]..])
        .any(|&byte| byte != MARK)
    {
        crate::child::die("it wrote outside a block");
    }
    bytes.fill(MARK);
    if SHUTS_FREED.load(Relaxed) {
        protect(slot, pool.sizes[slot], libc::PROT_NONE);
    }
    let count = pool.count;
    (pool.free[count], pool.count) = (slot, count + 1);
    true
}

#[unsafe(no_mangle)]
unsafe extern "C" fn posix_memalign(out: *mut *mut c_void, alignment: usize, size: usize) -> c_int {
    if size > LARGEST && BASE.load(Relaxed) != 0 {
        return libc::ENOMEM;
    }
    let guarded = take(size, if IS_TIGHT.get() { 1 } else { alignment });
    // SAFETY: the caller passes a valid alignment, and a place for the result.
    unsafe {
        *out = guarded.map_or_else(|| __libc_memalign(alignment, size), <*mut u8>::cast);
        if (*out).is_null() { libc::ENOMEM } else { 0 }
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn free(block: *mut c_void) {
    if !give_back(block.cast()) {
        // SAFETY: a block that is not ours is the C library's.
        unsafe { __libc_free(block) }
    }
}

struct Guarded;

#[global_allocator]
static ALLOCATOR: Guarded = Guarded;

// SAFETY: a block comes from the system, or from a slot that is large enough and aligned.
unsafe impl GlobalAlloc for Guarded {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let guarded = IS_TIGHT.get().then(|| take(layout.size(), layout.align()));
        // SAFETY: the caller's layout is valid.
        guarded
            .flatten()
            .unwrap_or_else(|| unsafe { System.alloc(layout) })
    }

    unsafe fn dealloc(&self, block: *mut u8, _: Layout) {
        // SAFETY: `free` knows both kinds of block.
        unsafe { free(block.cast()) }
    }
}
