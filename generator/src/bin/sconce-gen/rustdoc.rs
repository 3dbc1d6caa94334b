//! Has rustdoc describe the crates of a copy of the checkout.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::process::Command;

use sconce_gen::diff::items::{Builds, Crates, Manifest};
use sconce_gen::{Error, Result};
use serde_json::Value;

use crate::project::cargo;

const FACADE: &str = "sconce";

/// rustdoc's files for one side, not yet read.
pub struct Described {
    root: PathBuf,
    files: Vec<PathBuf>,
    manifest: Manifest,
}

impl Described {
    pub fn read(self) -> Result<Crates> {
        Crates::read(&self.root, &self.files, self.manifest)
    }
}

/// The compiler's first error, if that is why [`describe`] failed.
pub fn compile_error(Error(why): &Error) -> Option<&str> {
    let is_source =
        why.contains("error: could not compile") || why.contains("error: could not document");
    why.lines()
        .find(|line| is_source && line.starts_with("error"))
}

fn run(cargo: &mut Command, side: &str) -> Result<Vec<u8>> {
    let output = cargo
        .output()
        .map_err(|error| Error(format!("cannot run cargo: {error}")))?;
    if !output.status.success() {
        let why = String::from_utf8_lossy(&output.stderr);
        return Err(Error(format!(
            "`{side}` does not build, so only its operators can be compared, as by `--ops-only`:\n{}",
            why.trim_end()
        )));
    }
    Ok(output.stdout)
}

/// Builds in `target`, with every feature and without libtorch. `side` is what errors call `copy`,
/// and `number` tells it from the other copies, from 1.
pub fn describe(copy: &Path, number: u8, target: &Path, side: &str) -> Result<Described> {
    let metadata = run(
        cargo(copy).args(["metadata", "--no-deps", "--format-version", "1"]),
        side,
    )?;
    let metadata: Value = serde_json::from_slice(&metadata).unwrap_or_default();
    let list = |value: &'_ Value| value.as_array().cloned().unwrap_or_default();
    let packages = list(&metadata["packages"]);
    let package = |name: &Value| packages.iter().find(|package| package["name"] == *name);

    let mut wanted = Vec::from_iter(package(&FACADE.into()));
    let features = wanted
        .first()
        .and_then(|facade| serde_json::from_value(facade["features"].clone()).ok());
    let features: BTreeMap<String, Vec<String>> =
        features.ok_or_else(|| Error(format!("`{side}` has no crate `{FACADE}`")))?;
    let mut done = 0;
    while let Some(next) = wanted.get(done) {
        let needed = list(&next["dependencies"])
            .into_iter()
            .filter(|it| it["kind"].is_null());
        let new = Vec::from_iter(
            needed
                .filter_map(|it| package(&it["name"]))
                .filter(|it| !wanted.contains(it)),
        );
        wanted.extend(new);
        done += 1;
    }
    let names: Vec<&str> = wanted
        .iter()
        .filter_map(|package| package["name"].as_str())
        .collect();

    let mut doc = cargo(copy);
    doc.args(["doc", "--quiet", "--no-deps", "--lib"])
        .args(names.iter().map(|name| format!("--package={name}")));
    doc.args(
        features
            .keys()
            .map(|feature| format!("--features={FACADE}/{feature}")),
    );
    // Cargo would take one copy's crates for another's. A profile of their own keeps them apart, and
    // leaves the dependencies shared.
    for name in packages
        .iter()
        .filter_map(|package| package["name"].as_str())
    {
        doc.arg(format!(
            "--config=profile.dev.package.{name}.codegen-units={number}"
        ));
    }
    // These let the dependencies do without libtorch too.
    let for_docs = list(&wanted[0]["metadata"]["docs"]["rs"]["features"]);
    doc.args(
        for_docs
            .iter()
            .filter_map(Value::as_str)
            .map(|feature| format!("--features={feature}")),
    );
    // rustdoc writes JSON only as an unstable feature.
    doc.env("RUSTC_BOOTSTRAP", "1")
        .env("DOCS_RS", "1")
        .env("CARGO_TARGET_DIR", target)
        .env("CARGO_INCREMENTAL", "0");
    doc.env(
        "RUSTDOCFLAGS",
        "-Z unstable-options --output-format json --document-hidden-items --cap-lints allow",
    );
    run(doc.env("RUSTFLAGS", "--cap-lints allow"), side)?;

    // The other side's files get the same names.
    let keep = |name: &&str| {
        let from = target
            .join("doc")
            .join(name.replace('-', "_"))
            .with_extension("json");
        let to = copy.with_extension(format!("{name}.json"));
        std::fs::rename(&from, &to)
            .map_err(|error| Error::io("move", &from, &error))
            .map(|()| to)
    };
    let text = |value: &Value| value.as_str().map(str::to_owned);
    let needed = wanted.iter().flat_map(|it| list(&it["dependencies"]));
    let external = needed.filter(|it| it["kind"].is_null() && package(&it["name"]).is_none());
    let rust_versions = wanted.iter().filter_map(|it| text(&it["rust_version"]));
    Ok(Described {
        root: copy.to_owned(),
        files: names.iter().map(keep).collect::<Result<_>>()?,
        manifest: Manifest {
            builds: builds(copy, features.keys(), side)?,
            features,
            rust_versions: rust_versions.collect(),
            dependencies: (external.filter_map(|it| text(&it["name"]).zip(text(&it["req"]))))
                .collect(),
        },
    })
}

/// Asks Cargo what each feature builds when it is the only one.
fn builds<'a>(
    copy: &Path,
    features: impl Iterator<Item = &'a String>,
    side: &str,
) -> Result<Builds> {
    let mut builds = Builds::new();
    for feature in features
        .map(String::as_str)
        .filter(|it| *it != "default")
        .chain([""])
    {
        let mut tree = cargo(copy);
        tree.args([
            "tree",
            "--package",
            FACADE,
            "--no-default-features",
            "--features",
            feature,
        ]);
        tree.args(["--edges=normal", "--prefix=none", "--format={lib} {f}"]);
        let crates = builds.entry(feature.to_owned()).or_default();
        for line in String::from_utf8_lossy(&run(&mut tree, side)?).lines() {
            let mut words = line.split([' ', ',']).map(str::to_owned);
            let on: &mut BTreeSet<_> = crates.entry(words.next().unwrap_or_default()).or_default();
            on.extend(words);
        }
    }
    Ok(builds)
}
