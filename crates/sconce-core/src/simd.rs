//! Runs the kernels of `sconce-simd` on libtorch's threads.

use std::ffi::c_void;
use std::sync::OnceLock;

use sconce_simd::{Allowed, Ending, Machine, Threads, View, Weights, Window, convolve};
use sconce_sys::functions::{self, Linear};
use sconce_sys::platform::Vectors;

use crate::Result;
use crate::call::{must, run};
use crate::parallel::each_index;

/// This processor, as far as oneDNN's variables allow, unless the kernels cannot run here, are not optimised or are
/// turned off.
///
/// libtorch must be loaded before a kernel runs.
pub fn machine() -> Option<&'static Machine> {
    static FOUND: OnceLock<Option<Machine>> = OnceLock::new();
    let find = || {
        let vectors = Vectors::detect();
        let allowed = Allowed {
            avx2: vectors.wide,
            avx512: vectors.widest,
            bfloat16: vectors.bfloat16,
            vnni: vectors.bytes,
        };
        let threads = Threads {
            count: || crate::num_threads().unwrap_or(1),
            // It fails only where std would panic too: if a thread cannot be started.
            run: |count, work| must(each_index(count, work)),
        };
        let is_off = std::env::var_os("SCONCE_SIMD").is_some_and(|it| it == "off");
        Machine::detect(allowed, threads).filter(|_| !is_off)
    };
    FOUND.get_or_init(find).as_ref()
}

/// Whether `mm`, `mv` and `addmm` give a linear layer on a few rows to those kernels.
pub(crate) fn multiply_few_rows(on: bool) -> Result<()> {
    let arguments = (on && machine().is_some(), linear as Linear);
    // SAFETY: the callback lives as long as the process, and takes what the shim gives it.
    unsafe { run(&functions::matmul_few_rows, arguments) }
}

unsafe extern "C" fn linear(
    rows: usize,
    outputs: usize,
    inputs: usize,
    is_transposed: bool,
    x: *mut c_void,
    weight: *mut c_void,
    bias: *mut c_void,
    result: *mut c_void,
) {
    let machine = machine().expect("the shim calls it only then");
    // SAFETY: the shim passes row-major floats of these sizes, none of which is zero, and a new result.
    unsafe {
        let matrix = |data: *mut c_void, rows, len| {
            View::new(data.cast(), [1, 1, rows, len], [0, 0, len, 1])
        };
        let ending = Ending {
            bias: (!bias.is_null()).then(|| std::slice::from_raw_parts(bias.cast(), outputs)),
            ..Ending::default()
        };
        let weights = Weights::Plain(match is_transposed {
            true => matrix(weight, inputs, outputs).permute([0, 1, 3, 2]),
            false => matrix(weight, outputs, inputs),
        });
        let result = View::new(result.cast(), [1, 1, rows, outputs], [0, 0, outputs, 1]);
        convolve(
            machine,
            matrix(x, rows, inputs),
            Window::PIXEL,
            weights,
            ending,
            result,
        );
    }
}
