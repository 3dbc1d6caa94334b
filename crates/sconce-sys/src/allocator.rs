//! Where the memory of CPU tensors comes from.
//!
//! The system's allocator maps each large block anew, so every page of a new tensor faults.
//! mimalloc keeps freed blocks for a few seconds, and asks for huge pages.

use std::env;

use crate::functions::Pool;
use crate::{ErrorKind, Failure};

const VARIABLE: &str = "SCONCE_ALLOCATOR";

impl Pool {
    /// The one that the crate's features and the environment ask for.
    pub(crate) fn chosen() -> Result<Self, Box<Failure>> {
        let wanted = env::var_os(VARIABLE).unwrap_or_default();
        let problem = match wanted.to_str() {
            Some("system") => return Ok(Self::default()),
            Some("") => return Ok(Self::mimalloc().unwrap_or_default()),
            Some("mimalloc") => match Self::mimalloc() {
                Some(pool) => return Ok(pool),
                None => "sconce was built without its feature `mimalloc`",
            },
            _ => "it must be `mimalloc` or `system`",
        };
        let message = format!("{VARIABLE} is `{}`, but {problem}", wanted.display());
        Err(Failure::new(ErrorKind::Load, message))
    }

    #[cfg(feature = "mimalloc")]
    fn mimalloc() -> Option<Self> {
        use libmimalloc_sys as mi;

        // By itself it gives a block of over 32 MB back at once, and those gain most from reuse.
        const KEPT_KIB: std::ffi::c_long = 2 << 20;
        // SAFETY: options are atomic, and may be set at any time.
        unsafe { mi::mi_option_set_default(mi::mi_option_arena_purge_immediate_size, KEPT_KIB) };
        Some(Self {
            allocate: Some(mi::mi_malloc_aligned),
            free: Some(mi::mi_free),
            schedule_purge: Some(purge_when_idle),
        })
    }

    #[cfg(not(feature = "mimalloc"))]
    fn mimalloc() -> Option<Self> {
        None
    }
}

/// mimalloc gives memory back only while it is being called. So once much has been freed, a thread
/// waits until that stops happening, empties the cache, and ends.
#[cfg(feature = "mimalloc")]
extern "C" fn purge_when_idle() {
    use std::sync::atomic::{AtomicU64, Ordering};
    use std::thread;
    use std::time::Duration;

    const QUIET: Duration = Duration::from_secs(5);
    /// The calls since the thread started; 0 if there is no thread.
    static CALLS: AtomicU64 = AtomicU64::new(0);

    let purge = || {
        let mut seen = 1;
        loop {
            thread::sleep(QUIET);
            match CALLS.compare_exchange(seen, 0, Ordering::Relaxed, Ordering::Relaxed) {
                Ok(_) => return empty_cache(),
                Err(now) => seen = now,
            }
        }
    };
    let spawn = || {
        thread::Builder::new()
            .name("sconce-purge".into())
            .spawn(purge)
    };
    if CALLS.fetch_add(1, Ordering::Relaxed) == 0 && spawn().is_err() {
        CALLS.store(0, Ordering::Relaxed);
    }
}

/// Returns to the system the freed memory that mimalloc is keeping.
pub fn empty_cache() {
    #[cfg(feature = "mimalloc")]
    // SAFETY: any thread may call it at any time.
    unsafe {
        libmimalloc_sys::mi_collect(true);
    }
}
