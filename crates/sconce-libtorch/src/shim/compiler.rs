//! The C++ compiler, and the flags that the shim is built with.

use std::env;
use std::ffi::OsString;
use std::path::Path;
use std::process::{Command, Stdio};

use super::{Result, watched};
use crate::Libtorch;

/// `-O1` with inlining, and without the passes that cost time and do not make the shim faster. Little
/// of what GCC parses is garbage, so it starts to collect later: a tenth less time, a quarter more memory.
const QUICK_GCC: &str = "-O1 -finline-small-functions -fira-region=one -fno-tree-pta -fno-tree-dominator-opts \
    -fno-dse -fno-ipa-reference -fno-if-conversion -fno-if-conversion2 -fno-ipa-modref -fno-tree-bit-ccp \
    -fno-forward-propagate -fno-cprop-registers -fno-shrink-wrap -fno-tree-sink -fno-move-loop-invariants \
    -fno-tree-slsr -fno-tree-reassoc -fno-compare-elim --param=ggc-min-heapsize=614400";
/// `NDEBUG` is how libtorch itself is built, and leaves its debug assertions out of inline code.
/// With `AT_PER_OPERATOR_HEADERS`, its headers include the operators that they use and not all.
const FLAGS: &str = "-DNDEBUG -DAT_PER_OPERATOR_HEADERS -fvisibility=hidden -fvisibility-inlines-hidden -pipe -fno-function-sections \
    -fno-data-sections -std=c++20";
/// `-z defs` makes a missing symbol an error of the build, and not of the first call.
const LINK_LINUX: &str = "-shared -s -Wl,-z,defs";
const LINK_MACOS: &str = "-dynamiclib -Wl,-x";

const REMEDY: &str = "help: install a compiler for C++20, such as g++ 12 (Debian: `apt install \
    g++`), or name one in CXX";

/// Its hash covers all that the compiler contributes to the shim.
#[derive(Hash)]
pub struct Compiler {
    program: OsString,
    flags: Vec<OsString>,
    version: Vec<u8>,
    target: String,
    link_flags: Vec<&'static str>,
}

impl Compiler {
    /// The one for Cargo's target, as the crate `cc` finds it.
    pub fn find() -> Result<Self> {
        let target = env::var("TARGET")?;
        let refuse = |why: &str, remedy| {
            Err(format!("sconce cannot load libtorch {why}\nhelp: {remedy}").into())
        };
        let link_flags = match &*env::var("CARGO_CFG_TARGET_OS")? {
            "linux" if target.contains("musl") => {
                return refuse(
                    "with musl, for which PyTorch has no build",
                    "build for the target that ends in `-linux-gnu`, and run on a system with glibc, such as Debian",
                );
            }
            "windows" => {
                return refuse(
                    "on Windows",
                    "build and run in WSL 2, or use the crate `tch`",
                );
            }
            _ if env::var("CARGO_CFG_TARGET_FEATURE").is_ok_and(|on| on.contains("crt-static")) => {
                return refuse(
                    "into a static program",
                    "remove `-C target-feature=+crt-static`; `sconce-gen bundle` makes a folder to ship",
                );
            }
            "linux" => LINK_LINUX,
            "macos" => LINK_MACOS,
            _ => {
                return refuse(
                    &format!("on {target}"),
                    "build for Linux with glibc, or for macOS",
                );
            }
        };
        // Looking for all warnings takes a tenth of the compiler's time.
        let is_strict = watched("SCONCE_WERROR").is_some_and(|it| it == "1");
        // Nothing may depend on the profile, since all share the shim.
        let mut build = cc::Build::new();
        build
            .cpp(true)
            .opt_level(2)
            .debug(false)
            .warnings(is_strict)
            .inherit_rustflags(false)
            .cargo_warnings(false);
        let tool = build.try_get_compiler()?;
        let command = tool.to_command();
        let (program, mut flags) = (
            command.get_program().to_owned(),
            Vec::from_iter(command.get_args().map(OsString::from)),
        );

        // It would also silence the diagnostic with which `declared.h` finds a variant that Rust lacks.
        flags.retain(|flag| flag != "-w");

        let unusable = |why: String| {
            format!(
                "the C++ compiler `{}` cannot be run: {why}\n{REMEDY}",
                tool.path().display()
            )
        };
        let output = (tool
            .to_command()
            .arg("--version")
            .env("LC_ALL", "C")
            .output())
        .map_err(|error| unusable(error.to_string()))?;
        if !output.status.success() {
            return Err(unusable(format!("`--version` ended with {}", output.status)).into());
        }
        // The shim does little but pass arguments on, and GCC generates its code in half the time so.
        if let Some(own) = flags
            .iter()
            .position(|flag| flag == "-O2")
            .filter(|_| tool.is_like_gnu())
        {
            flags.splice(own..=own, QUICK_GCC.split(' ').map(OsString::from));
            // Tracking only adds notes to diagnostics.
            flags.extend((!is_strict).then(|| "-ftrack-macro-expansion=0".into()));
        }
        // Last, since `CXXFLAGS` often names an older standard for the sake of other crates.
        flags.extend(FLAGS.split(' ').map(OsString::from));
        flags.extend(is_strict.then(|| "-Werror".into()));
        Ok(Self {
            program,
            flags,
            version: output.stdout,
            target,
            link_flags: link_flags.split(' ').collect(),
        })
    }

    /// For a shim of the parts of libtorch that a build of it may leave out. A missing symbol is
    /// then an error of the program that opens the shim. `include` is a folder among the sources.
    pub(super) fn for_optional_parts(mut self, include: &str) -> Self {
        self.flags.push(format!("-I{include}").into());
        self.link_flags.retain(|flag| *flag != "-Wl,-z,defs");
        if self.target.contains("apple") {
            self.link_flags.push("-Wl,-undefined,dynamic_lookup");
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

    /// Makes a `libtorch.so` in `folder` that names only the CPU's libraries. Like the real one, which
    /// names all of CUDA too, it has no code. The wheel for macOS has one that will do, so there it is empty.
    pub fn link_empty_libtorch_so(&self, libtorch: &Libtorch, folder: &Path) -> Result<()> {
        if self.target.contains("apple") {
            return super::write(&folder.join("empty_libtorch_so"), &[]);
        }
        let mut command = self.command(folder);
        command.args(
            "-shared -s -nostdlib -Wl,-soname,libtorch.so,--no-as-needed -o empty_libtorch_so"
                .split(' '),
        );
        self.run(command.args(libtorch.libraries()), "link", libtorch)
    }

    fn command(&self, folder: &Path) -> Command {
        let mut command = Command::new(&self.program);
        command
            .args(&self.flags)
            .current_dir(folder)
            .stdin(Stdio::null());
        command
    }

    fn run(&self, command: &mut Command, verb: &str, libtorch: &Libtorch) -> Result<()> {
        let output = command.output()?;
        if output.status.success() {
            return Ok(());
        }
        let said = String::from_utf8_lossy(&output.stderr);
        let version = String::from_utf8_lossy(&self.version);
        Err(format!(
            "`{}` ({}) cannot {verb} the shim against libtorch {} in {} ({}):\n{said}{REMEDY}",
            self.program.display(),
            version.lines().next().unwrap_or("no version"),
            libtorch.version(),
            libtorch.root().display(),
            output.status,
        )
        .into())
    }
}
