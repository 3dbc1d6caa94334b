//! Pure functions from plans to text, one module for each layer.

pub mod dispatch;
mod docs;
mod ffi;
mod methods;
mod modes;
mod options;
mod rust;
mod shards;
mod shim;
mod topics;

use std::collections::BTreeMap;

use crate::Result;
use crate::plan::{Api, Plan};

const SHIM: &str = "crates/sconce-sys/shim/generated";
const SYS: &str = "crates/sconce-sys/src/generated";
const CORE: &str = "crates/sconce-core/src/generated";

/// The folders that hold generated files and nothing else, from the root of the checkout.
pub const FOLDERS: [&str; 3] = [SHIM, SYS, CORE];

const HEADER: &str = "Generated from ops.yaml by `cargo gen generate`. Do not edit.";

/// The text of each generated file, by its path from the root of the checkout.
pub type Files = BTreeMap<String, String>;

/// Generates all three layers.
///
/// # Errors
/// If an emitter produced invalid Rust, which is a fault of the generator's.
pub fn files(api: &Api) -> Result<Files> {
    let (internal, public): (Vec<&Plan>, Vec<&Plan>) =
        api.plans.iter().partition(|plan| plan.is_internal());
    // The two halves take about as long, and Rust's syntax trees cannot move between threads.
    let (public, rest) = std::thread::scope(|scope| {
        let public = scope.spawn(|| public_layer(api, &public));
        let rest = other_layers(api, &internal);
        (
            public
                .join()
                .unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
            rest,
        )
    });
    let files = public?.into_iter().chain(rest?);
    Ok(files.map(with_header).collect())
}

fn with_header((path, text): (String, String)) -> (String, String) {
    let text = if path.ends_with(".md") {
        format!("<!-- {HEADER} -->\n{text}")
    } else {
        format!("// {HEADER}\n{text}")
    };
    (path, text)
}

fn public_layer(api: &Api, plans: &[&Plan]) -> Result<Files> {
    let with_options: Vec<&Plan> = plans
        .iter()
        .copied()
        .filter(|plan| plan.options().count() > 0)
        .collect();
    let mut files = Files::new();
    files.insert(format!("{CORE}/mod.rs"), rust::print(methods::root())?);
    files.insert(format!("{CORE}/modes.rs"), rust::print(modes::file(api))?);
    files.insert(format!("{CORE}/topics.md"), topics::table(api));
    files.extend(topics::module(&format!("{CORE}/methods"), api, plans)?);
    files.extend(shards::module(
        &format!("{CORE}/must"),
        plans,
        false,
        |plans| methods::panicking(api, plans),
    )?);
    files.extend(shards::module(
        &format!("{CORE}/options"),
        &with_options,
        true,
        |plans| options::file(api, plans),
    )?);
    Ok(files)
}

fn other_layers(api: &Api, internal: &[&Plan]) -> Result<Files> {
    let all: Vec<&Plan> = api.plans.iter().collect();
    let mut files = Files::new();
    for (shard, plans) in shards::split(&all) {
        files.insert(format!("{SHIM}/{shard}.cpp"), shim::file(api, &plans));
    }
    files.insert(format!("{SYS}/mod.rs"), rust::print(ffi::root())?);
    files.insert(
        format!("{SYS}/releases.rs"),
        rust::print(ffi::releases(api))?,
    );
    files.extend(shards::module(
        &format!("{SYS}/ops"),
        &all,
        true,
        |plans| ffi::file(api, plans),
    )?);
    files.extend(shards::module(
        &format!("{CORE}/internal"),
        internal,
        true,
        |plans| methods::internal(api, plans),
    )?);
    Ok(files)
}
