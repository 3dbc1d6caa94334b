//! Compiles the shim around Kineto.

use sconce_libtorch::shim::Feature;

fn main() -> std::process::ExitCode {
    Feature {
        namespace: "sconce::profiler",
        needs: "torch/csrc/autograd/profiler_kineto.h",
        unshipped: &[],
    }
    .build()
}
