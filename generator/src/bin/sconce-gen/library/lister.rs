//! Lists the schemas in libtorch's dispatcher, with a small program. So the generator needs no sconce to
//! build, and outlives a library that crashes.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::{env, fs};

use sconce_gen::{Error, Result, one_line};
use sconce_libtorch::{Cache, Libtorch, layout};

const SOURCE: &str = include_str!("lister.cpp");

/// The status with which the program reports the dynamic linker's refusal.
const REFUSED: i32 = 97;

/// The lines of a crashed library's output that are shown.
const SHOWN: usize = 6;

/// On Linux the program passes for `libtorch.so`, which libraries name, and which would need all of CUDA.
const LINK: &str = if cfg!(target_os = "macos") {
    "-Wl,-x"
} else {
    "-Wl,-soname,libtorch.so,--allow-shlib-undefined"
};
const SEARCH_PATH: &str = if cfg!(target_os = "macos") {
    "DYLD_LIBRARY_PATH"
} else {
    "LD_LIBRARY_PATH"
};

/// The schemas that loading `library` adds, or without one, libtorch's own.
pub fn list(libtorch: &Libtorch, library: Option<&Path>) -> Result<Vec<String>> {
    let scratch =
        tempfile::tempdir().map_err(|error| Error::io("write to", &env::temp_dir(), &error))?;
    let (program, answer) = (program(libtorch)?, scratch.path().join("answer"));
    let wheels = layout::entries(&libtorch.root().with_file_name("nvidia"));
    let others = env::var_os(SEARCH_PATH).filter(|it| !it.is_empty());
    let folders = [libtorch.lib_dir()]
        .into_iter()
        .chain(wheels.iter().map(|wheel| wheel.join("lib")))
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

/// The program for this libtorch, which is compiled once.
fn program(libtorch: &Libtorch) -> Result<PathBuf> {
    let compiler = env::var("CXX")
        .ok()
        .filter(|it| !it.trim().is_empty())
        .unwrap_or("c++".into());
    let size = fs::metadata(&libtorch.libraries()[0])
        .map_err(|error| Error::io("read", &libtorch.libraries()[0], &error))?
        .len();
    let mut hasher = DefaultHasher::new();
    (SOURCE, LINK, &compiler, libtorch.version(), size).hash(&mut hasher);
    let folder = Cache::user()?.root().join("lister");
    let program = folder.join(format!("{:016x}", hasher.finish()));
    if program.exists() {
        return Ok(program);
    }

    eprintln!(
        "compiling a program that lists operators, once for libtorch {}",
        libtorch.version()
    );
    let unwritable = |error| Error::io("write to", &folder, &error);
    let scratch = fs::create_dir_all(&folder)
        .and_then(|()| tempfile::tempdir_in(&folder))
        .map_err(unwritable)?;
    let (source, draft) = (
        scratch.path().join("lister.cpp"),
        scratch.path().join("lister"),
    );
    fs::write(&source, SOURCE).map_err(unwritable)?;
    let mut words = compiler.split_whitespace();
    let mut command = Command::new(words.next().unwrap_or_default());
    command
        .args(words)
        .args(["-std=c++20", "-DNDEBUG", "-Wall", "-Wextra", LINK]);
    command.args(
        env::var_os("SCONCE_WERROR")
            .filter(|it| it == "1")
            .map(|_| "-Werror"),
    );
    for include in libtorch.include_dirs() {
        command.arg("-isystem").arg(include);
    }
    command
        .arg(source)
        .args(libtorch.libraries())
        .args(["-ldl", "-o"])
        .arg(&draft);
    let failure = match command.output() {
        Ok(output) if output.status.success() => {
            return fs::rename(draft, &program)
                .map(|()| program)
                .map_err(unwritable);
        }
        Ok(output) => ending(&output),
        Err(error) => format!("({error})"),
    };
    Err(Error(format!(
        "`{compiler}` cannot compile the program that lists operators {failure}\nhelp: install a compiler for \
         C++20, or name one in CXX"
    )))
}
