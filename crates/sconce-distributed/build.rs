//! Compiles the shim around c10d.

use sconce_libtorch::shim::Feature;

fn main() -> std::process::ExitCode {
    let feature = Feature {
        namespace: "sconce::distributed",
        needs: "torch/csrc/distributed/c10d/ProcessGroupGloo.hpp",
        // See `shim/gloo.cpp`.
        unshipped: &[
            "gloo/algorithm.h",
            "gloo/common/error.h",
            "gloo/context.h",
            "gloo/rendezvous/store.h",
            "gloo/transport/device.h",
        ],
    };
    feature.build()
}
