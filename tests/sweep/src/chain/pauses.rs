//! Pauses a thread wherever it is, so that others run in the middle of its calls, even on one core.

use std::cell::Cell;
use std::ffi::c_int;
use std::ptr::null_mut;
use std::time::Duration;
use std::{mem, thread};

const NAP: Duration = Duration::from_micros(40);

thread_local! {
    /// The thread's timer, and the seed of its next time.
    static TIMER: Cell<Option<(libc::timer_t, u64)>> = const { Cell::new(None) };
}

extern "C" fn nap(_: c_int) {
    thread::sleep(NAP);
    arm();
}

/// The time to the next pause counts from now, so the thread always gets on.
fn arm() {
    let Some((timer, seed)) = TIMER.get() else {
        return;
    };
    let mut rng = fastrand::Rng::with_seed(seed);
    let nanoseconds = rng.i64(10_000..120_000);
    TIMER.set(Some((timer, rng.get_seed())));
    // SAFETY: zeros are a time, and the timer exists.
    unsafe {
        let mut time: libc::itimerspec = mem::zeroed();
        time.it_value.tv_nsec = nanoseconds;
        libc::timer_settime(timer, 0, &time, null_mut());
    }
}

pub fn during(work: impl FnOnce()) {
    let mut timer = null_mut();
    // SAFETY: zeros are valid for both structs, and the handler only sleeps and sets the timer.
    unsafe {
        let (mut action, mut event): (libc::sigaction, libc::sigevent) = mem::zeroed();
        (action.sa_sigaction, action.sa_flags) = (nap as *const () as usize, libc::SA_RESTART);
        libc::sigaction(libc::SIGUSR1, &action, null_mut());
        (event.sigev_notify, event.sigev_signo) = (libc::SIGEV_THREAD_ID, libc::SIGUSR1);
        event.sigev_notify_thread_id = libc::gettid();
        assert_eq!(
            libc::timer_create(libc::CLOCK_MONOTONIC, &mut event, &mut timer),
            0
        );
        libc::prctl(libc::PR_SET_TIMERSLACK, 1);
    }
    TIMER.set(Some((timer, fastrand::u64(..))));
    arm();
    work();
    TIMER.set(None);
    // SAFETY: nothing uses it any more.
    unsafe { libc::timer_delete(timer) };
}
