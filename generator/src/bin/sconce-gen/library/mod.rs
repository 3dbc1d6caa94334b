//! `import` and `generate` for a library of operators, or for a namespace of libtorch's.

mod lister;
mod schemas;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{env, fs};

use sconce_gen::import::{self, Declarations, Imported};
use sconce_gen::ops_file::{Entry, OpsFile};
use sconce_gen::target::library::{self, Library};
use sconce_gen::{Error, Result, names, one_line};
use sconce_libtorch::{Cache, Libtorch};

use crate::import::{Purpose, obtain, save, summary};
use crate::project::Project;

pub fn import(
    project: &Project,
    file: OpsFile,
    libtorch: Option<&str>,
    libraries: &[PathBuf],
    namespace: Option<String>,
) -> Result<()> {
    if file.has_kernels {
        return Err(Error(format!(
            "{} has `kernels: rust`, so there is nothing to import; write its entries yourself",
            project.ops.display()
        )));
    }
    let differs = namespace
        .as_ref()
        .is_some_and(|it| Some(it) != file.namespace.as_ref());
    if project.ops.exists() && (differs || file.namespace.is_none()) {
        let owner = file
            .namespace
            .map_or("sconce's own operators".to_owned(), |it| {
                format!("the namespace `{it}`")
            });
        return Err(Error(format!(
            "{} describes {owner}; name another file with `--ops`",
            project.ops.display()
        )));
    }
    // A bare name would be looked for on the system's loader path.
    let absolute =
        |path: &PathBuf| (path.canonicalize()).map_err(|error| Error::io("read", path, &error));
    let paths: Vec<PathBuf> = libraries.iter().map(absolute).collect::<Result<_>>()?;
    let libtorch = match libtorch {
        Some(source) => obtain(None, source, Purpose::Run)?,
        None => find_libtorch(&paths)?,
    };
    let merged = merge(project, file, &libtorch, &paths, namespace)?;
    let next = format!("generate --out src/{}", merged.namespace);
    let next = merged.imported.questions.is_empty().then_some(&*next);
    save(project, &merged.text, &merged.summary, next)?;
    if next.is_some() {
        return Ok(());
    }
    Err(Error(format!(
        "the library is merged, but no rule can tell how to call these ops in it. Set their fields in {}.\n\n{}",
        project.ops.display(),
        merged.imported.questions.join("\n\n")
    )))
}

/// A library's ops file with a release merged in, not yet written.
pub struct Merged {
    namespace: String,
    pub text: String,
    /// What was done, for the user.
    summary: String,
    pub imported: Imported,
}

/// Merges what the libraries, or else libtorch itself, register.
pub fn merge(
    project: &Project,
    mut file: OpsFile,
    libtorch: &Libtorch,
    libraries: &[PathBuf],
    namespace: Option<String>,
) -> Result<Merged> {
    let listed = schemas::registered(libtorch, libraries)?;
    let owner = match libraries {
        [] => format!("libtorch {}", libtorch.version()),
        [only] => only.display().to_string(),
        all => format!("the set of {} libraries", all.len()),
    };
    let is_library = !libraries.is_empty();
    let wanted = namespace.or(file.namespace.take());
    let namespace = choose(wanted, &listed, &owner, is_library)?;
    let declared = Declarations::of_namespace(&namespace, &listed, is_library);
    let is_declared = |entry: &Entry| declared.schemas.iter().any(|it| it.op == entry.schema.op);
    if is_library && !file.entries.is_empty() && !file.entries.iter().any(is_declared) {
        return Err(Error(format!(
            "{owner} registers none of the ops in {}\nhelp: if `{namespace}` has several libraries, repeat \
             `--library` for each; if those ops are gone, remove their entries",
            project.ops.display()
        )));
    }

    let source = format!("`{namespace}` on libtorch {}", libtorch.version());
    file.namespace = Some(namespace.clone());
    let imported = import::merge(&Library, &mut file, libtorch.release(), &declared)?;
    let text = file.to_string();
    if imported.questions.is_empty() {
        // Reading it back shows that what will be saved is what will be generated from.
        sconce_gen::load(&project.aten, "the merged ops file", text.as_bytes())?;
    }
    Ok(Merged {
        namespace,
        text,
        summary: summary(&source, &declared, &imported),
        imported,
    })
}

/// The namespace that is `wanted`, or else the only one among the `listed` schemas of `owner`.
fn choose(
    wanted: Option<String>,
    listed: &[String],
    owner: &str,
    is_library: bool,
) -> Result<String> {
    let known = listed.iter().filter_map(|schema| schema.split("::").next());
    let known = Vec::from_iter(BTreeSet::from_iter(
        known.filter(|it| names::is_namespace(it)),
    ));
    let all = known.join("`, `");
    let cause = match (wanted, &known[..]) {
        (Some(wanted), _) if known.contains(&&*wanted) => return Ok(wanted),
        (None, [only]) => return Ok((*only).to_owned()),
        (_, []) => "no operator; it needs a `TORCH_LIBRARY` block that defines some".to_owned(),
        (None, _) => format!("`{all}`; choose one with `--namespace`"),
        (Some(wanted), _) => {
            let hint = if is_library {
                ""
            } else {
                "; for a library's, name it with `--library`"
            };
            format!(
                "nothing under `{}`, only under `{all}`{hint}",
                one_line(&wanted)
            )
        }
    };
    Err(Error(format!("{owner} registers {cause}")))
}

fn find_libtorch(libraries: &[PathBuf]) -> Result<Libtorch> {
    let variable = |name| {
        env::var_os(name)
            .filter(|it| !it.is_empty())
            .map(PathBuf::from)
    };
    if let Some(path) = variable("LIBTORCH") {
        return Libtorch::open(&path).map_err(|error| Error(format!("LIBTORCH: {error}")));
    }
    let sites = (libraries.iter().flat_map(|path| path.ancestors()))
        .filter(|it| it.ends_with("site-packages"));
    let active = ["VIRTUAL_ENV", "CONDA_PREFIX"]
        .into_iter()
        .filter_map(variable);
    let mut places = sites.map(Path::to_owned).chain(active);
    let found = places.find_map(|place| Libtorch::open(&place).ok());
    found.or_else(|| Cache::user().ok()?.newest()).ok_or_else(|| {
        Error(
            "no libtorch was found; name the one that the library was built for, as a folder or a version, \
             such as `import 2.16`"
                .to_owned(),
        )
    })
}

/// Fails unless the module for `namespace` can go into the folder `out`, and replace nothing else.
pub fn check_folder(namespace: &str, out: Option<&Path>) -> Result<()> {
    let out = out.ok_or_else(|| {
        Error(format!(
            "name the module's folder, as in `--out src/{namespace}`"
        ))
    })?;
    let path = out.join(library::FILE);
    let is_foreign = |bytes: Vec<u8>| {
        !bytes.is_empty() && !String::from_utf8_lossy(&bytes).contains(&library::header(namespace))
    };
    if fs::read(&path).is_ok_and(is_foreign) {
        return Err(Error(format!(
            "{} was not generated for `{namespace}`, so it stays; give `--out` a folder of its own",
            path.display()
        )));
    }
    Ok(())
}
