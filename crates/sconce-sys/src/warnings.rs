//! Takes libtorch's warnings to the program, once for each place that raises them.

use std::collections::BTreeSet;
use std::fmt;
use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, Mutex, PoisonError};

use crate::abi::Slice;

/// Something that libtorch found doubtful or deprecated, in a call that went on all the same.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Warning {
    /// libtorch's text.
    pub message: String,
    /// The source file of libtorch that raised it.
    pub file: String,
    /// The line in that file.
    pub line: u32,
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

type Handler = Arc<dyn Fn(&Warning) + Send + Sync>;

struct State {
    handler: Option<Handler>,
    /// The places that the handler has been called for.
    reported: BTreeSet<(u32, String)>,
}

static STATE: Mutex<State> = Mutex::new(State {
    handler: None,
    reported: BTreeSet::new(),
});

/// Sends libtorch's warnings to `handler`, instead of to standard error.
///
/// It is called once for each place in libtorch that warns, on the thread of the call that did.
/// `set_warning_handler(|_| {})` silences them, and `|warning| log::warn!("{warning}")` logs them.
pub fn set_warning_handler(handler: impl Fn(&Warning) + Send + Sync + 'static) {
    let new = State {
        handler: Some(Arc::new(handler)),
        reported: BTreeSet::new(),
    };
    // The old handler's destructor may run operators, so it runs outside the lock.
    let old = std::mem::replace(
        &mut *STATE.lock().unwrap_or_else(PoisonError::into_inner),
        new,
    );
    drop(old);
}

/// Says once why a program that was built for a GPU runs on the CPU.
pub fn warn_of_missing_gpu(reason: &str) {
    if cfg!(feature = "cuda") {
        report(&format!("running on the CPU. {reason}"), "sconce".into(), 0);
    }
}

/// # Safety
/// Both slices must be valid during the call.
pub(crate) unsafe extern "C" fn warn(message: Slice<u8>, file: Slice<u8>, line: u32) {
    // SAFETY: the caller vouches for both.
    let [message, file] =
        [message, file].map(|it| String::from_utf8_lossy(unsafe { it.as_slice() }));
    report(&message, file.into_owned(), line);
}

fn report(message: &str, file: String, line: u32) {
    let handler = {
        let mut state = STATE.lock().unwrap_or_else(PoisonError::into_inner);
        if !state.reported.insert((line, file.clone())) {
            return;
        }
        state.handler.clone()
    };
    let warning = Warning {
        message: message.trim_end().to_owned(),
        file,
        line,
    };
    let tell = move || match handler {
        Some(handler) => handler(&warning),
        None => drop(writeln!(io::stderr(), "warning from libtorch: {warning}")),
    };
    // A panic cannot cross libtorch, and the panic hook has already told of it.
    crate::locks::after_unlock(|| drop(panic::catch_unwind(AssertUnwindSafe(tell))));
}
