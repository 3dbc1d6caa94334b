//! Where the time and the memory go, from libtorch's own profiler.
//!
//! ```
//! # use sconce_core::Tensor;
//! # use sconce_profiler as profiler;
//! let x = Tensor::ones([64, 64])?;
//! let (_, profile) = profiler::profile(|| x.matmul(&x)?.relu())?;
//! println!("{profile}");
//! assert!(profile.rows().iter().any(|row| row.name == "aten::mm" && row.calls == 1));
//! # Ok::<(), sconce_core::Error>(())
//! ```

mod ffi;
mod report;

use std::ffi::c_void;
use std::sync::atomic::{AtomicBool, Ordering};

use sconce_core::call::run;
use sconce_core::{Error, ErrorKind, Result, cuda};

use report::Event;
pub use report::{Profile, Row};

/// libtorch has one profiler for the process.
static IS_RUNNING: AtomicBool = AtomicBool::new(false);

/// Runs `work`, and records the operators that this thread calls, with their backward passes and
/// their kernels on a GPU. Recording adds some microseconds to each.
///
/// # Errors
/// That of `work`, or if another profile is being recorded.
pub fn profile<T>(work: impl FnOnce() -> Result<T>) -> Result<(T, Profile)> {
    let mut events = Vec::new();
    let mut recording = Recording::start(&mut events)?;
    let result = work()?;
    recording.stop()?;
    drop(recording);
    Ok((result, Profile::new(events)))
}

/// It stops when it is dropped, so also after an error or a panic.
struct Recording<'a> {
    events: Option<&'a mut Vec<Event>>,
    with_gpu: bool,
}

impl<'a> Recording<'a> {
    fn start(events: &'a mut Vec<Event>) -> Result<Self> {
        if IS_RUNNING.swap(true, Ordering::AcqRel) {
            return Err(Error::new(
                ErrorKind::Runtime,
                "another profile is being recorded, and there can be only one",
            ));
        }
        let mut recording = Self {
            events: None,
            with_gpu: cuda::is_available(),
        };
        // SAFETY: the argument is a plain value.
        unsafe { run(&ffi::profiler_start, (recording.with_gpu,)) }?;
        recording.events = Some(events);
        Ok(recording)
    }

    fn stop(&mut self) -> Result<()> {
        let Some(events) = self.events.take() else {
            return Ok(());
        };
        let finished = if self.with_gpu {
            cuda::synchronize(sconce_core::Device::CurrentCuda)
        } else {
            Ok(())
        };
        // SAFETY: this thread started the profiler, and `push` gets the vector that it expects.
        unsafe {
            run(
                &ffi::profiler_stop,
                (std::ptr::from_mut(events).cast(), push),
            )
        }
        .and(finished)
    }
}

impl Drop for Recording<'_> {
    fn drop(&mut self) {
        // The work's own error is the one to report.
        let _ = self.stop();
        IS_RUNNING.store(false, Ordering::Release);
    }
}

/// # Safety
/// `events` must be a `Vec<Event>` that nothing else uses, and the event's texts must be alive.
unsafe extern "C" fn push(events: *mut c_void, event: ffi::Event) {
    let ffi::Event {
        name,
        shapes,
        start,
        end,
        bytes,
        thread,
        gpu,
    } = event;
    // SAFETY: the caller vouches for the texts.
    let [name, shapes] =
        [name, shapes].map(|text| String::from_utf8_lossy(unsafe { text.as_slice() }).into_owned());
    // SAFETY: and for the vector.
    unsafe { &mut *events.cast::<Vec<Event>>() }.push(Event {
        name,
        shapes,
        start,
        end,
        bytes,
        track: (gpu, thread),
    });
}
