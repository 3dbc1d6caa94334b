//! The C++ compiler, and the flags that the shim is built with.

use std::env;
use std::path::Path;
use std::process::{Command, Stdio};

use super::{Result, watched};
use crate::Libtorch;

/// `NDEBUG` is how libtorch itself is built, and leaves its debug assertions out of inline code.
const FLAGS: &str = "-DNDEBUG -fPIC -fvisibility=hidden \
    -fvisibility-inlines-hidden -pipe -Wall -Wextra";
const OPTIMISE: &str = "-O2";
/// The shim does little but pass arguments on, and GCC generates its code in half the time with
/// these.
const OPTIMISE_GCC: &str = "-O1 -finline-small-functions";
/// `-z defs` makes a missing symbol an error of the build, and not of the first call.
const LINK_LINUX: &str = "-shared -s -Wl,-z,defs";
const LINK_MACOS: &str = "-dynamiclib -Wl,-x";

const REMEDY: &str = "help: install a compiler for C++20, such as g++ 12 (Debian: `apt install \
    g++`), or name one in CXX";

/// Its hash covers all that the compiler contributes to the shim.
#[derive(Hash)]
pub struct Compiler {
    /// The program and its first arguments, as in `CXX="ccache g++"`.
    words: Vec<String>,
    version: Vec<u8>,
    target: String,
    optimise: &'static str,
    flags: Vec<String>,
    link_flags: Vec<String>,
}

impl Compiler {
    /// The one that `CXX` names, or the system's.
    pub fn find() -> Result<Self> {
        let target = env::var("TARGET")?;
        let link_flags = match env::var("CARGO_CFG_TARGET_OS")?.as_str() {
            "linux" if !target.contains("musl") => split(LINK_LINUX),
            "macos" => split(LINK_MACOS),
            _ => {
                let remedy = "help: build for Linux with glibc, or for macOS";
                return Err(format!("sconce cannot load libtorch on {target}\n{remedy}").into());
            }
        };
        let text = |name| {
            watched(name)
                .unwrap_or_default()
                .to_string_lossy()
                .into_owned()
        };
        let words = match text("CXX") {
            cxx if cxx.trim().is_empty() => split("c++"),
            cxx if Path::new(&cxx).is_file() => vec![cxx],
            cxx => split(&cxx),
        };
        let mut flags = [split(FLAGS), split(&text("CXXFLAGS"))].concat();
        // Last, since `CXXFLAGS` often names an older standard for the sake of other crates.
        flags.push("-std=c++20".into());
        if text("SCONCE_WERROR") == "1" {
            flags.push("-Werror".into());
        }

        let unusable = |why: String| {
            format!(
                "the C++ compiler `{}` cannot be run: {why}\n{REMEDY}",
                words.join(" ")
            )
        };
        let output = (Command::new(&words[0])
            .args(&words[1..])
            .arg("--version")
            .env("LC_ALL", "C"))
        .output()
        .map_err(|error| unusable(error.to_string()))?;
        if !output.status.success() {
            return Err(unusable(format!("`--version` ended with {}", output.status)).into());
        }
        let is_gcc = String::from_utf8_lossy(&output.stdout).contains("Free Software Foundation");
        Ok(Self {
            optimise: if is_gcc { OPTIMISE_GCC } else { OPTIMISE },
            words,
            version: output.stdout,
            target,
            flags,
            link_flags,
        })
    }

    /// For a shim of the parts of libtorch that a build of it may leave out. A missing symbol is
    /// then an error of the program that opens the shim. `include` is a folder among the sources.
    pub fn for_optional_parts(mut self, include: &str) -> Self {
        self.flags.push(format!("-I{include}"));
        self.link_flags.retain(|flag| flag != "-Wl,-z,defs");
        if self.target.contains("apple") {
            self.link_flags.push("-Wl,-undefined,dynamic_lookup".into());
        }
        self
    }

    /// Compiles `source` to `object`, both in `folder`.
    pub(super) fn compile(
        &self,
        libtorch: &Libtorch,
        folder: &Path,
        source: &str,
        object: &str,
    ) -> Result<()> {
        let mut command = self.command(folder);
        for include in libtorch.include_dirs() {
            command.arg("-isystem").arg(include);
        }
        self.run(
            command.args(["-c", source, "-o", object]),
            "compile",
            libtorch,
        )
    }

    /// Links `objects` to `output`, all in `folder`.
    ///
    /// The result names libtorch's libraries by soname and has no rpath, so it binds to the ones
    /// that the loader has opened. It must not name `libtorch.so`, which needs all of CUDA.
    pub(super) fn link(
        &self,
        libtorch: &Libtorch,
        folder: &Path,
        objects: &[String],
        output: &str,
    ) -> Result<()> {
        let mut command = self.command(folder);
        command
            .args(&self.link_flags)
            .args(objects)
            .args(libtorch.libraries());
        self.run(command.args(["-o", output]), "link", libtorch)
    }

    fn command(&self, folder: &Path) -> Command {
        let mut command = Command::new(&self.words[0]);
        command
            .args(&self.words[1..])
            .args(split(self.optimise))
            .args(&self.flags)
            .current_dir(folder)
            .stdin(Stdio::null());
        command
    }

    fn run(&self, command: &mut Command, verb: &str, libtorch: &Libtorch) -> Result<()> {
        let output = command.output()?;
        let said = String::from_utf8_lossy(&output.stderr);
        if output.status.success() {
            said.lines()
                .for_each(|line| println!("cargo::warning={line}"));
            return Ok(());
        }
        let version = String::from_utf8_lossy(&self.version);
        Err(format!(
            "`{}` ({}) cannot {verb} the shim against libtorch {} in {} ({}):\n{said}{REMEDY}",
            self.words.join(" "),
            version.lines().next().unwrap_or("no version"),
            libtorch.version(),
            libtorch.root().display(),
            output.status,
        )
        .into())
    }
}

fn split(text: &str) -> Vec<String> {
    text.split_whitespace().map(str::to_owned).collect()
}
