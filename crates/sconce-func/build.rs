//! Compiles the shim around functorch.

use sconce_libtorch::shim::Feature;

fn main() -> std::process::ExitCode {
    Feature {
        namespace: "sconce::func",
        needs: "ATen/functorch/DynamicLayer.h",
        unshipped: &["nlohmann/json.hpp"],
    }
    .build()
}
