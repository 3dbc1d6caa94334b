//! Compiles the table in if `./build` asks for it. `--all-features` alone does not.

fn main() {
    println!("cargo::rustc-check-cfg=cfg(has_table)");
    if cfg!(feature = "table") {
        println!("cargo::rerun-if-env-changed=SCONCE_DISPATCH_TABLE");
        if std::env::var_os("SCONCE_DISPATCH_TABLE").is_some() {
            println!("cargo::rustc-cfg=has_table");
        }
    }
    println!("cargo::rerun-if-changed=build.rs");
}
