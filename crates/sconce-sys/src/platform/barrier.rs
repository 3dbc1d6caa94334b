//! Has every running thread of the process pass a fence, so that those need none of their own.

#[cfg(target_os = "linux")]
fn membarrier(command: std::ffi::c_int) -> std::ffi::c_long {
    // SAFETY: it takes only numbers.
    unsafe { libc::syscall(libc::SYS_membarrier, command, 0, 0) }
}

#[cfg(not(target_os = "linux"))]
fn membarrier(_: i32) -> i64 {
    -1
}

const QUERY: i32 = 0;
const FENCE_ALL: i32 = 1 << 3;
const REGISTER: i32 = 1 << 4;

pub(crate) fn is_available() -> bool {
    membarrier(QUERY).max(0) as i32 & FENCE_ALL != 0
}

/// It does nothing where it is not available. The first time may take some milliseconds.
pub(crate) fn fence_all_threads() {
    if membarrier(FENCE_ALL) != 0 && membarrier(REGISTER) == 0 {
        membarrier(FENCE_ALL);
    }
}
