//! The target for libtorch's own operators: the shim, the FFI layer and the methods of sconce's crates.

mod declared;
mod ffi;
mod folders;
mod methods;
mod passing;
mod shim;
mod table;
mod topics;
pub(super) mod types;

use std::collections::{BTreeMap, HashSet};
use std::path::Path;
use std::sync::LazyLock;

use super::{Declared, Emitter, Files, Helper, rust};
use crate::Result;
use crate::plan::{Api, Base, Kind, Plan};

const SHIM: &str = "crates/sconce-sys/shim/generated";
const SYS: &str = "crates/sconce-sys/src/generated";
const CORE: &str = "crates/sconce-core/src/generated";

const HEADER: &str = "Generated from ops.yaml by `cargo gen generate`. Do not edit.";

/// The hand-written methods of `Tensor` and the types of `sconce`. A test compares it with the source.
static RESERVED: LazyLock<HashSet<&str>> =
    LazyLock::new(|| include_str!("reserved.txt").lines().collect());

/// The functions that the generated code of `sconce::internal` calls.
const INTERNAL_HELPERS: &[&str] = &[
    "call",
    "identity",
    "must",
    "raw_tensors_mut",
    "require",
    "run",
    "to_shape",
];

/// The text of each file, by its path from the root of the checkout.
type Texts = BTreeMap<String, String>;

/// The target. The default one does not know which checks and guards the shim has.
#[derive(Default)]
pub struct Aten {
    checks: Option<Declared>,
    guards: Option<Declared>,
}

impl Aten {
    /// The target for the checkout at `root`, if that is one.
    pub fn in_checkout(root: &Path) -> Self {
        let header = |name| std::fs::read_to_string(root.join(SHIM).with_file_name(name)).ok();
        Self {
            checks: header("checks.h").as_deref().map(declared::checks),
            guards: header("guards.h").as_deref().map(declared::guards),
        }
    }
}

impl Emitter for Aten {
    fn takes(&self, kind: &Kind) -> bool {
        types::argument(kind).is_some()
    }

    fn stores_as_option(&self, kind: &Kind) -> bool {
        types::argument(kind).is_some_and(|row| row.rust.stored.is_some())
    }

    fn returns(&self, kind: &Kind) -> bool {
        // Those rows are for the field `optional`.
        !kind.is_optional && kind.base != Base::OptionalTensor && types::result(kind).is_some()
    }

    fn new_type_fix(&self) -> &'static str {
        "correct the type, or add a row for it to generator/src/target/aten/types.rs"
    }

    fn is_reserved(&self, name: &str, is_internal: bool) -> bool {
        if is_internal {
            INTERNAL_HELPERS.contains(&name)
        } else {
            RESERVED.contains(name)
        }
    }

    fn declared(&self, helper: Helper) -> Option<&Declared> {
        match helper {
            Helper::Policy | Helper::Check => self.checks.as_ref(),
            Helper::Guard => self.guards.as_ref(),
        }
    }

    fn files(&self, api: &Api) -> Result<Files> {
        let (internal, public): (Vec<&Plan>, Vec<&Plan>) =
            api.plans.iter().partition(|plan| plan.is_internal());
        // The two halves take about as long, and Rust's syntax trees cannot move between threads. Neither
        // runs on this one, whose heap the parser has left in small pieces.
        let [public, rest] = std::thread::scope(|scope| {
            let halves = [
                scope.spawn(|| public_layer(api, &public)),
                scope.spawn(|| other_layers(api, &internal)),
            ];
            halves.map(|half| {
                half.join()
                    .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            })
        });
        let texts = public?.into_iter().chain(rest?).map(with_header).collect();
        Ok(Files {
            folders: &[SHIM, SYS, CORE],
            texts,
        })
    }
}

fn with_header((path, text): (String, String)) -> (String, String) {
    let text = if path.ends_with(".md") {
        format!("<!-- {HEADER} -->\n{text}")
    } else {
        format!("// {HEADER}\n{text}")
    };
    (path, text)
}

fn public_layer(api: &Api, plans: &[&Plan]) -> Result<Texts> {
    let mut texts = topics::module(&format!("{CORE}/methods"), api, plans)?;
    texts.insert(format!("{CORE}/mod.rs"), rust::print(methods::root())?);
    texts.insert(
        format!("{CORE}/modes.rs"),
        rust::print(methods::enums(api))?,
    );
    texts.insert(format!("{CORE}/topics.md"), topics::table(api));
    Ok(texts)
}

fn other_layers(api: &Api, internal: &[&Plan]) -> Result<Texts> {
    let all = folders::by_word(&api.plans);
    let mut texts = Texts::new();
    for (word, plans) in &all {
        texts.insert(format!("{SHIM}/{word}.cpp"), shim::file(api, plans));
    }
    // No op's first word has an underscore.
    texts.insert(format!("{SHIM}/ops_table.cpp"), table::file(api));
    texts.insert(format!("{SYS}/mod.rs"), rust::print(ffi::root())?);
    texts.insert(
        format!("{SYS}/releases.rs"),
        rust::print(ffi::releases(api))?,
    );
    let functions = all
        .into_iter()
        .map(|(word, plans)| (word, rust::print(ffi::file(api, &plans))));
    texts.extend(folders::module(&format!("{SYS}/ops"), functions)?);
    let internal = folders::by_word(internal.iter().copied()).into_iter();
    let internal =
        internal.map(|(word, plans)| (word, rust::print(methods::internal(api, &plans))));
    texts.extend(folders::module(&format!("{CORE}/internal"), internal)?);
    Ok(texts)
}
