//! Tells a listener of each operator that some work calls.

use std::cell::Cell;
use std::ffi::c_void;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Mutex;

use sconce_sys::functions::{self, EnteredMode, Report, TraceEvent};

use crate::autograd::callback::panicked;
use crate::call::{call, run};
use crate::modes::{Mode, ModeGuard};
use crate::threads::{lock, with_local};
use crate::value::boxed::receive;
use crate::{Error, ErrorKind, Result, Value};

/// What a listener is told of. A number is the [identity](crate::Storage::identity) of a storage.
pub enum Event {
    /// An operator is about to run, with its name, the types of its arguments, and their values.
    Call(Value),
    /// It has returned these results.
    Return(Value),
    /// Before that: their sizes depend on the values of its arguments.
    SizedByData,
    /// Values are about to be read.
    Read(usize),
    /// Another thread, which reports it, uses a tensor.
    OtherThread(usize),
    /// A new tensor gets its values from the host.
    Made(usize),
}

/// The operators that it calls itself are not reported.
pub type Listener<'a> = &'a (dyn Fn(Event) -> Result<()> + Sync);

struct State<'a> {
    listener: Listener<'a>,
    /// The listener's first error.
    error: Mutex<Option<Error>>,
}

thread_local!(static IS_TRACING: Cell<bool> = const { Cell::new(false) });

/// Whether the calling thread is inside [`trace`].
pub fn is_tracing() -> bool {
    IS_TRACING.get()
}

/// Fails on a thread that traces, whose trace could not follow `what`.
pub fn refuse_in_trace(what: &str) -> Result<()> {
    match is_tracing() {
        true => Err(Error::new(
            ErrorKind::NotImplemented,
            format!("{what} cannot run inside `Program::trace`"),
        )),
        false => Ok(()),
    }
}

/// Runs `work` with generators and autocast's casts of its own. Its operators record no gradient.
///
/// An error of the listener fails the call that it was told of. It is also the result, even if `work` goes on or panics.
pub fn trace<T>(listener: Listener, work: impl FnOnce() -> Result<T>) -> Result<T> {
    let state = State {
        listener,
        error: Mutex::default(),
    };
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| {
        let _modes = [
            ModeGuard::try_enter(Mode::OwnGenerators(0))?,
            ModeGuard::try_enter(Mode::OwnCasts)?,
        ];
        let tracing =
            ModeGuard::try_enter(Mode::Trace(Tracing((&raw const state).expose_provenance())))?;
        tracing.around(|| with_local(&IS_TRACING, true, work))
    }));
    match (lock(&state.error).take(), outcome) {
        (Some(error), _) => Err(error),
        (None, Ok(result)) => result,
        (None, Err(payload)) => panic::resume_unwind(payload),
    }
}

/// The address of a [`State`], for a mode that ends before that is dropped.
#[derive(Clone, Copy)]
pub(crate) struct Tracing(usize);

impl Tracing {
    pub(crate) fn enter(self) -> Result<EnteredMode> {
        let state = std::ptr::with_exposed_provenance_mut(self.0);
        // SAFETY: `trace` keeps the state alive for as long as the mode lasts.
        unsafe { call(&functions::trace_enter, (state, report as Report)) }
    }
}

unsafe extern "C" fn report(state: *mut c_void, event: TraceEvent, subject: *mut c_void) -> bool {
    // SAFETY: it is the state of a mode that has not ended.
    let state = unsafe { &*state.cast::<State>() };
    // SAFETY: this is called only for the events that have such a subject.
    let value = || receive(|sink| unsafe { run(&functions::trace_send, (subject, sink)) });
    let tell = || {
        (state.listener)(match event {
            TraceEvent::Call => Event::Call(value()?),
            TraceEvent::Return => Event::Return(value()?),
            TraceEvent::SizedByData => Event::SizedByData,
            TraceEvent::Read => Event::Read(subject.addr()),
            TraceEvent::OtherThread => Event::OtherThread(subject.addr()),
            TraceEvent::Made => Event::Made(subject.addr()),
        })
    };
    let outcome = panic::catch_unwind(AssertUnwindSafe(tell))
        .unwrap_or_else(|it| Err(panicked("the trace", &*it)));
    let Err(error) = outcome else { return true };
    lock(&state.error).get_or_insert(error);
    false
}
