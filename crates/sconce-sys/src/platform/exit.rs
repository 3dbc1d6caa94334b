//! Lets the process end while other threads are inside libtorch.
//!
//! `exit` destroys libtorch's globals, under the feet of any such thread. So if a thread that has
//! used libtorch is still alive, a handler that runs before all of libtorch's ends the process itself.
//!
//! Handlers run newest first, and libtorch adds one whenever a function first needs a static. But
//! `exit` runs the destructors of its thread's thread-locals before any handler, so one of those
//! registers ours. If only the thread ends, the destructor of a key follows and takes it back.

use std::cell::Cell;
use std::ffi::{CStr, OsStr, c_int, c_void};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::{ptr, slice, thread};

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
static ENLISTED: AtomicUsize = AtomicUsize::new(0);
static IS_EXITING: AtomicBool = AtomicBool::new(false);
static LIB_DIR: OnceLock<PathBuf> = OnceLock::new();

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Bystander,
    Enlisted,
    /// It is taking its handler back, which runs it.
    Ending,
    /// It is in `exit`, and no enlisted thread is left.
    Exiting,
}

/// Registers the handler when it is dropped.
struct Sentinel;

thread_local! {
    static ROLE: Cell<Role> = const { Cell::new(Role::Bystander) };
    static SENTINEL: Sentinel = const { Sentinel };
}

/// The main thread may return without ever having used libtorch.
#[used]
#[unsafe(link_section = ".init_array")]
static AT_START: extern "C" fn() = {
    extern "C" fn post_sentinel() {
        SENTINEL.with(|_| {});
    }
    post_sentinel
};

/// Counts the calling thread among those that may be inside libtorch.
pub(crate) fn enlist_thread() {
    if ROLE.get() != Role::Bystander {
        return;
    }
    ROLE.set(Role::Enlisted);
    ENLISTED.fetch_add(1, SeqCst);
    // libtorch's globals are being destroyed, so this waits for the end.
    while IS_EXITING.load(SeqCst) {
        thread::park();
    }
    watch_for_end();
    // This fails if it has been dropped, and so has done its work.
    let _ = SENTINEL.try_with(|_| {});
}

/// Puts the handler ahead of all that exist so far, for a thread that calls `exit` with no sentinel.
pub(crate) fn get_ahead() {
    // SAFETY: the handler ignores its argument.
    unsafe { __cxa_atexit(at_exit, ptr::null_mut(), ptr::null_mut()) };
}

/// Tells the handler which libraries' destructors to leave out.
pub(crate) fn note_libtorch(lib_dir: &Path) {
    LIB_DIR.get_or_init(|| lib_dir.to_owned());
    get_ahead();
}

/// An address that no other living thread has.
fn own_group() -> *mut c_void {
    ROLE.with(|role| role.as_ptr().cast())
}

impl Drop for Sentinel {
    fn drop(&mut self) {
        watch_for_end();
        // SAFETY: the handler ignores its argument, and a group is only compared.
        unsafe { __cxa_atexit(at_exit, ptr::null_mut(), own_group()) };
    }
}

/// Has `thread_ended` run after the destructors of this thread's thread-locals. `exit` skips it.
fn watch_for_end() {
    extern "C" fn thread_ended(group: *mut c_void) {
        let role = ROLE.replace(Role::Ending);
        // SAFETY: the group holds only this thread's `at_exit`, which now does nothing.
        unsafe { __cxa_finalize(group) };
        if role == Role::Enlisted {
            ENLISTED.fetch_sub(1, SeqCst);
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
    if ENLISTED.load(SeqCst) == usize::from(role == Role::Enlisted) {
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

    unsafe extern "C" fn visit(
        info: *mut libc::dl_phdr_info,
        _: usize,
        found: *mut c_void,
    ) -> c_int {
        // SAFETY: the dynamic linker describes a loaded object, whose dynamic section is a list of
        // tags and values that ends with tag 0. `found` is the vector below.
        unsafe {
            let (info, found) = (&*info, &mut *found.cast::<Vec<Finalizer>>());
            let path = Path::new(OsStr::from_bytes(CStr::from_ptr(info.dlpi_name).to_bytes()));
            let is_libtorch = LIB_DIR.get().is_some_and(|dir| path.starts_with(dir))
                || path
                    .file_name()
                    .is_some_and(|name| name.as_bytes().starts_with(b"libtorch"));
            if is_libtorch {
                return 1;
            }
            let base = info.dlpi_addr as usize;
            let headers = slice::from_raw_parts(info.dlpi_phdr, info.dlpi_phnum.into());
            for header in headers
                .iter()
                .filter(|header| header.p_type == libc::PT_DYNAMIC)
            {
                let first = (base + header.p_vaddr as usize) as *const [usize; 2];
                let entries = (0..)
                    .map(|index| *first.add(index))
                    .take_while(|[tag, _]| *tag != 0);
                let value = |wanted| entries.clone().find(|[tag, _]| *tag == wanted);
                if let (Some([_, start]), Some([_, size])) =
                    (value(DT_FINI_ARRAY), value(DT_FINI_ARRAYSZ))
                {
                    let count = size / size_of::<Finalizer>();
                    let array = slice::from_raw_parts((base + start) as *const Finalizer, count);
                    found.extend(array.iter().rev());
                }
            }
            0
        }
    }
    let mut found = Vec::new();
    // SAFETY: `visit` expects this vector, which outlives the call.
    unsafe { libc::dl_iterate_phdr(Some(visit), (&raw mut found).cast()) };
    found
}
