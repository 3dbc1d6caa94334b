//! Has libtorch's thread-locals outlive the program's, whose destructors may run operators.
//!
//! A thread destroys its thread-locals newest first, and libtorch makes its own whenever a kernel first
//! needs one. So its calls that register a destructor are sent here, and those run at the very end.

use std::cell::RefCell;
use std::ffi::{CStr, c_char, c_int, c_void};
use std::mem::ManuallyDrop;
use std::sync::atomic::{AtomicPtr, Ordering::Release};

use super::exit;
use super::objects::Object;

type Destructor = unsafe extern "C" fn(*mut c_void);

unsafe extern "C" {
    fn __cxa_thread_atexit_impl(run: Destructor, value: *mut c_void, owner: *mut c_void) -> c_int;
}

thread_local! {
    static DEFERRED: ManuallyDrop<RefCell<Vec<(Destructor, *mut c_void)>>> =
        const { ManuallyDrop::new(RefCell::new(Vec::new())) };
}

unsafe extern "C" fn register(run: Destructor, value: *mut c_void, owner: *mut c_void) -> c_int {
    if !exit::is_registered() {
        // SAFETY: this is what the caller asked for.
        return unsafe { __cxa_thread_atexit_impl(run, value, owner) };
    }
    // SAFETY: the caller has registered it for this.
    unsafe { defer(run, value) };
    0
}

/// # Safety
/// It must be sound for [`destroy`] to call `run` with `value`.
pub(super) unsafe fn defer(run: Destructor, value: *mut c_void) {
    DEFERRED.with(|all| all.borrow_mut().push((run, value)));
}

/// Runs the destructors that were deferred. Those of the thread's other thread-locals must have run.
pub(super) fn destroy() {
    while let Some((run, value)) = DEFERRED.with(|all| all.borrow_mut().pop()) {
        // SAFETY: it was registered for this, and its library is never unloaded.
        unsafe { run(value) };
    }
    DEFERRED.with(|all| all.take());
}

/// Points an object's calls of `__cxa_thread_atexit` at [`register`].
///
/// # Safety
/// The object must stay loaded.
pub(super) unsafe fn intercept(object: &Object) {
    const DT_PLTRELSZ: usize = 2;
    const DT_STRTAB: usize = 5;
    const DT_SYMTAB: usize = 6;
    const DT_JMPREL: usize = 23;

    let (Some(names), Some(symbols)) = (object.address(DT_STRTAB), object.address(DT_SYMTAB))
    else {
        return;
    };
    // SAFETY: each of the object's calls of another has a place for the address, a symbol and an addend.
    // The place is in the object's data, and `register` has the signature of that symbol.
    unsafe {
        for &[place, info, _] in object.array::<[usize; 3]>(DT_JMPREL, DT_PLTRELSZ) {
            let symbol = &*(symbols as *const libc::Elf64_Sym).add(info >> 32);
            let name = CStr::from_ptr((names as *const c_char).add(symbol.st_name as usize));
            if name != c"__cxa_thread_atexit" {
                continue;
            }
            let (place, page) = (
                object.base + place,
                libc::sysconf(libc::_SC_PAGESIZE) as usize,
            );
            let writable = libc::PROT_READ | libc::PROT_WRITE;
            if libc::mprotect((place / page * page) as *mut c_void, page, writable) == 0 {
                AtomicPtr::from_ptr(place as *mut *mut c_void)
                    .store(register as *mut c_void, Release);
            }
        }
    }
}
