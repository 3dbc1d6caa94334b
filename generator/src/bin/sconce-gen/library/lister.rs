//! Lists the schemas in libtorch's dispatcher, with a small program. So the generator needs no sconce to
//! build, and outlives a library that crashes.

use std::fs::Permissions;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::{env, fs};

use sconce_gen::{Error, Result, one_line};
use sconce_libtorch::shim::{self, Compiler, Sources};
use sconce_libtorch::{Libtorch, layout};

const SOURCE: &str = include_str!("lister.cpp");

/// The status with which the program reports the dynamic linker's refusal.
const REFUSED: i32 = 97;

/// The lines of a crashed library's output that are shown.
const SHOWN: usize = 6;

const SEARCH_PATH: &str = if cfg!(target_os = "macos") {
    "DYLD_LIBRARY_PATH"
} else {
    "LD_LIBRARY_PATH"
};

/// The schemas that loading `library` adds, or without one, libtorch's own.
pub fn list(libtorch: &Libtorch, library: Option<&Path>) -> Result<Vec<String>> {
    let scratch =
        tempfile::tempdir().map_err(|error| Error::io("write to", &env::temp_dir(), &error))?;
    let program = program(libtorch, scratch.path()).map_err(|error| {
        Error(format!(
            "cannot build the program that lists operators: {error}"
        ))
    })?;
    let answer = scratch.path().join("answer");
    let others = env::var_os(SEARCH_PATH).filter(|it| !it.is_empty());
    let folders = [libtorch.lib_dir()]
        .into_iter()
        .chain(layout::nvidia_lib_dirs(&libtorch.root().join("..")))
        .chain(others.iter().flat_map(env::split_paths));
    let folders = env::join_paths(folders).map_err(|error| {
        Error(format!(
            "cannot search {}: {error}",
            libtorch.root().display()
        ))
    })?;
    let mut command = Command::new(&program);
    command
        .arg(&answer)
        .args(library)
        .env(SEARCH_PATH, folders)
        .stdin(Stdio::null());
    let output = command
        .output()
        .map_err(|error| Error::io("run", &program, &error))?;

    let used = format!(
        "libtorch {} in {}",
        libtorch.version(),
        libtorch.root().display()
    );
    let answer = fs::read(answer).map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    let (library, cause) = match (library, output.status.code(), &answer) {
        (_, Some(0), Ok(answer)) if answer.ends_with('\n') => return Ok(schemas(answer)),
        (Some(library), Some(REFUSED), Ok(why)) => {
            (library, refusal(&one_line(why), library, &used))
        }
        (Some(library), _, Ok(_)) => (
            library,
            format!("crashed while it was loading on {used} {}", ending(&output)),
        ),
        _ => {
            return Err(Error(format!(
                "{used} cannot be started {}",
                ending(&output)
            )));
        }
    };
    Err(Error(format!("{} {cause}", library.display())))
}

/// Each ends in a zero byte, and the list in a line end.
fn schemas(answer: &str) -> Vec<String> {
    answer
        .trim_end()
        .split_terminator('\0')
        .map(str::to_owned)
        .collect()
}

fn ending(output: &Output) -> String {
    let said = String::from_utf8_lossy(&output.stderr);
    let lines = said
        .lines()
        .take(SHOWN)
        .map(|line| format!("\n  {}", one_line(line)));
    format!("({}){}", output.status, String::from_iter(lines))
}

/// What the dynamic linker's message means.
fn refusal(why: &str, library: &Path, used: &str) -> String {
    let has = |words: &[&str]| words.iter().any(|word| why.contains(word));
    let lacks_symbol = has(&["undefined symbol", "ymbol not found"]);
    let (cause, remedy) = if has(&["symbol: Py", "symbol: _Py", "libtorch_python", "libpython"]) {
        (
            "needs Python".to_owned(),
            "build its operators as a library that is no module of Python's",
        )
    } else if lacks_symbol
        && has(&[
            "_ZN3c10",
            "_ZNK3c10",
            "_ZN2at",
            "_ZNK2at",
            "_ZN5torch",
            "torch_",
            "N3c10",
        ])
    {
        (
            format!("was built for another libtorch than {used}"),
            "name that one after `import`, or build the library again",
        )
    } else if !lacks_symbol
        && why.starts_with(&format!("{}: ", library.display()))
        && !has(&["version `"])
    {
        (
            "is not a shared library for this machine".to_owned(),
            "name the `.so` that registers the operators",
        )
    } else {
        (
            format!("lacks a dependency, on {used}"),
            "put that on the loader's path; for a part of PyTorch, name the one that the library was installed \
             with after `import`",
        )
    };
    format!("{cause}: {why}\nhelp: {remedy}")
}

/// Puts the program for this libtorch into `folder`. It is compiled once, and cached as a shim is.
fn program(libtorch: &Libtorch, folder: &Path) -> shim::Result<PathBuf> {
    let mut sources = Sources::default();
    sources.add("lister.cpp", SOURCE.into());
    let bytes = shim::build(&Compiler::for_executable()?, libtorch, &sources, folder)?;
    let program = folder.join("lister");
    shim::write(&program, &bytes)?;
    fs::set_permissions(&program, Permissions::from_mode(0o700))?;
    Ok(program)
}
