//! Lets the process end while other threads are inside libtorch.
//!
//! `exit` destroys libtorch's globals while such a thread may still use them. So if a thread that has
//! used libtorch is still alive, a handler that runs before all of libtorch's ends the process itself.
//!
//! Handlers run newest first, and libtorch adds one whenever a function first needs a static. But
//! `exit` runs the destructors of its thread's thread-locals before any handler, so one of those
//! registers ours. If only the thread ends, the destructor of a key follows and takes it back.

use std::cell::Cell;
use std::ffi::{c_int, c_void};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::{ptr, thread};

use super::objects::Object;
use super::thread_locals;

unsafe extern "C" {
    /// glibc passes the exit status after the argument.
    fn __cxa_atexit(
        handler: extern "C" fn(*mut c_void, c_int),
        argument: *mut c_void,
        group: *mut c_void,
    ) -> c_int;
    /// Runs the handlers of a group, and forgets them.
    fn __cxa_finalize(group: *mut c_void);
}

/// The living threads that have used libtorch.
static REGISTERED: AtomicUsize = AtomicUsize::new(0);
static IS_EXITING: AtomicBool = AtomicBool::new(false);
static LIB_DIR: OnceLock<PathBuf> = OnceLock::new();

#[derive(Clone, Copy, PartialEq)]
enum Role {
    /// The thread has not used libtorch.
    Unregistered,
    Registered,
    /// The thread is unregistering its handler with `__cxa_finalize`, which also runs the handler.
    Ending,
    /// It is in `exit`, and no registered thread is left.
    Exiting,
}

/// Registers the handler when it is dropped.
struct Sentinel;

thread_local! {
    static ROLE: Cell<Role> = const { Cell::new(Role::Unregistered) };
    static SENTINEL: Sentinel = const { Sentinel };
}

/// The main thread may return without ever having used libtorch.
#[used]
#[unsafe(link_section = ".init_array")]
static AT_START: extern "C" fn() = {
    extern "C" fn create_sentinel() {
        SENTINEL.with(|_| {});
    }
    create_sentinel
};

/// Counts the calling thread among those that may be inside libtorch.
pub(crate) fn register_thread() {
    if ROLE.get() != Role::Unregistered {
        return;
    }
    ROLE.set(Role::Registered);
    REGISTERED.fetch_add(1, SeqCst);
    // libtorch's globals are being destroyed, so this waits for the end.
    while IS_EXITING.load(SeqCst) {
        thread::park();
    }
    register_thread_end();
    // This fails if the sentinel has been dropped, in which case it has registered the handler.
    let _ = SENTINEL.try_with(|_| {});
}

/// Puts the handler ahead of all that exist so far, for a thread that calls `exit` with no sentinel.
pub(crate) fn register_handler() {
    // SAFETY: the handler ignores its argument.
    unsafe { __cxa_atexit(at_exit, ptr::null_mut(), ptr::null_mut()) };
}

/// Tells the handler which libraries' destructors to leave out, and takes over their thread-locals.
pub(crate) fn note_libtorch(lib_dir: &Path) {
    LIB_DIR.get_or_init(|| lib_dir.to_owned());
    register_handler();
    for object in Object::all().iter().filter(|it| is_libtorch(it)) {
        // SAFETY: libtorch is never unloaded.
        unsafe { thread_locals::intercept(object) };
    }
}

pub(super) fn is_registered() -> bool {
    ROLE.get() == Role::Registered
}

/// An address that no other living thread has.
fn own_group() -> *mut c_void {
    ROLE.with(|role| role.as_ptr().cast())
}

impl Drop for Sentinel {
    fn drop(&mut self) {
        register_thread_end();
        // SAFETY: the handler ignores its argument, and a group is only compared.
        unsafe { __cxa_atexit(at_exit, ptr::null_mut(), own_group()) };
    }
}

/// Has `run` called when the thread ends, after the destructors of its thread-locals.
pub(crate) fn after_thread_locals(run: extern "C" fn(*mut c_void)) {
    register_thread_end();
    // SAFETY: it is safe with any argument.
    unsafe { thread_locals::defer(run, ptr::null_mut()) };
}

/// Has `thread_ended` run after the destructors of this thread's thread-locals. `exit` skips it.
fn register_thread_end() {
    extern "C" fn thread_ended(group: *mut c_void) {
        thread_locals::destroy();
        let role = ROLE.replace(Role::Ending);
        // SAFETY: the group holds only this thread's `at_exit`, which now does nothing.
        unsafe { __cxa_finalize(group) };
        if role == Role::Registered {
            REGISTERED.fetch_sub(1, SeqCst);
        }
    }
    static KEY: OnceLock<Option<libc::pthread_key_t>> = OnceLock::new();
    let create = || {
        let mut key = 0;
        // SAFETY: `key` is room for the result.
        (unsafe { libc::pthread_key_create(&mut key, Some(thread_ended)) } == 0).then_some(key)
    };
    if let Some(key) = *KEY.get_or_init(create) {
        // SAFETY: the key is never deleted.
        unsafe { libc::pthread_setspecific(key, own_group()) };
    }
}

extern "C" fn at_exit(_: *mut c_void, status: c_int) {
    let role = ROLE.get();
    if matches!(role, Role::Ending | Role::Exiting) {
        return;
    }
    ROLE.set(Role::Exiting);
    IS_EXITING.store(true, SeqCst);
    if REGISTERED.load(SeqCst) == usize::from(role == Role::Registered) {
        return;
    }
    for finalizer in finalizers() {
        // SAFETY: `exit` would call it too, and nothing calls it again.
        unsafe { finalizer() };
    }
    // SAFETY: null stands for all streams, and ending the process is always sound.
    unsafe {
        libc::fflush(ptr::null_mut());
        libc::_exit(status)
    }
}

type Finalizer = unsafe extern "C" fn();

/// The destructors of the program, and of the libraries that it loaded before libtorch. They run
/// its `atexit` handlers too. A later library may be one that libtorch uses.
fn finalizers() -> Vec<Finalizer> {
    const DT_FINI_ARRAY: usize = 26;
    const DT_FINI_ARRAYSZ: usize = 28;

    let earlier = Object::all().into_iter().take_while(|it| !is_libtorch(it));
    let mut found = Vec::new();
    for object in earlier {
        // SAFETY: these tags give its destructors.
        let own = unsafe { object.array::<Finalizer>(DT_FINI_ARRAY, DT_FINI_ARRAYSZ) };
        found.extend(own.iter().rev());
    }
    found
}

fn is_libtorch(object: &Object) -> bool {
    let name = object.path.file_name().unwrap_or_default();
    LIB_DIR
        .get()
        .is_some_and(|dir| object.path.starts_with(dir))
        || name.as_bytes().starts_with(b"libtorch")
}
