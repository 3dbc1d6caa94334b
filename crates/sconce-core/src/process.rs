//! What concerns the whole process: thread counts, the libtorch in use, and ending.

use std::ffi::{c_int, c_void};
use std::fmt;
use std::io::{self, Write};
use std::path::PathBuf;

use sconce_sys::functions;

use crate::call::{call, library, run};
use crate::value::boxed::receive;
use crate::{Error, ErrorKind, Result, cuda};

/// The number of threads that share the work of one CPU operator called on this thread.
#[doc(alias = "get_num_threads")]
pub fn num_threads() -> Result<usize> {
    thread_count(false)
}

/// Sets [`num_threads`] for this thread, and for those that have not used sconce yet.
pub fn set_num_threads(count: usize) -> Result<()> {
    set_thread_count(false, count)
}

/// The number of threads on which TorchScript runs forked tasks.
#[doc(alias = "get_num_interop_threads")]
pub fn num_interop_threads() -> Result<usize> {
    thread_count(true)
}

/// Sets [`num_interop_threads`]. That works only once, and only before any such task has run.
pub fn set_num_interop_threads(count: usize) -> Result<()> {
    set_thread_count(true, count)
}

fn thread_count(interop: bool) -> Result<usize> {
    // SAFETY: the only argument is a flag.
    let count: i64 = unsafe { call(&functions::num_threads, (interop,)) }?;
    Ok(count as usize)
}

fn set_thread_count(interop: bool, count: usize) -> Result<()> {
    // OpenMP ends the process when it cannot start a thread, so an absurd count stops here.
    const MOST: usize = 4096;
    if !(1..=MOST).contains(&count) {
        let message = format!("the number of threads must be in 1..={MOST}, but it is {count}");
        return Err(Error::new(ErrorKind::Value, message));
    }
    // SAFETY: the arguments are plain values.
    unsafe { run(&functions::set_num_threads, (interop, count as i32)) }
}

/// Which libtorch is in use, from where, and what it was built with. Print it in a bug report.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct BuildInfo {
    /// libtorch's major, minor and patch version.
    pub version: (u8, u8, u8),
    /// The folder that it was loaded from.
    pub lib_dir: PathBuf,
    /// Whether something else, such as Python or `tch`, had loaded it first.
    pub was_in_process: bool,
    /// The instruction set that CPU kernels use on this machine, such as `AVX2`.
    pub cpu_capability: String,
    /// The number of usable GPUs, or the reason why there are none.
    pub cuda: Result<usize, String>,
    /// libtorch's own account of its compiler, libraries and flags: `torch.__config__.show()`.
    pub config: String,
}

/// Describes the libtorch in use, and loads it if that is not done.
pub fn build_info() -> Result<BuildInfo> {
    let library = library()?;
    // SAFETY: the only argument is a flag.
    let ask = |of_cpu| receive(|sink| unsafe { run(&functions::build_config, (of_cpu, sink)) });
    Ok(BuildInfo {
        version: library.version.into(),
        lib_dir: library.lib_dir.clone(),
        was_in_process: library.was_in_process,
        cpu_capability: ask(true)?.as_str().unwrap_or_default().into(),
        cuda: cuda::count().map_err(|error| error.to_string()),
        config: ask(false)?.as_str().unwrap_or_default().into(),
    })
}

impl fmt::Display for BuildInfo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (sconce, (major, minor, patch)) = (env!("CARGO_PKG_VERSION"), self.version);
        write!(f, "sconce {sconce} on libtorch {major}.{minor}.{patch}")?;
        write!(f, " from {}", self.lib_dir.display())?;
        if self.was_in_process {
            write!(f, ", which was already in the process")?;
        }
        writeln!(f, "\nCPU kernels: {}", self.cpu_capability)?;
        match &self.cuda {
            Ok(count) => writeln!(f, "CUDA devices: {count}")?,
            Err(reason) => writeln!(f, "{reason}")?,
        }
        f.write_str(self.config.trim_end())
    }
}

/// Ends the process at once, whatever other threads are doing.
///
/// It flushes standard output and C's streams, but unlike [`std::process::exit`] it runs no `atexit`
/// handler.
pub fn exit(code: i32) -> ! {
    unsafe extern "C" {
        fn fflush(stream: *mut c_void) -> c_int;
        safe fn _exit(code: c_int) -> !;
    }
    // Nobody is left to tell of a failure.
    let _ = io::stdout().flush();
    // SAFETY: null stands for all streams.
    unsafe { fflush(std::ptr::null_mut()) };
    _exit(code)
}
