//! The C++ compiler, and the flags that the shim is built with.

use std::env::{self, consts};
use std::ffi::OsString;
use std::path::Path;
use std::process::{Command, Stdio};

use super::sources::UNSHIPPED;
use super::{Result, watched};
use crate::Libtorch;

/// The optimization level of all C++, whatever Cargo's profile is. The shim does little but pass
/// arguments on, so `-O2` would only take longer to compile. The one exception is in `shim/ops.h` of
/// `sconce-sys`: passing the arguments of a slow op is not optimized.
const OPT_LEVEL: u32 = 1;
/// `NDEBUG` is how libtorch itself is built, and leaves its debug assertions out of inline code.
/// With `AT_PER_OPERATOR_HEADERS`, its headers include the operators that they use and not all.
const FLAGS: &str = "-DNDEBUG -DAT_PER_OPERATOR_HEADERS -fvisibility=hidden -fvisibility-inlines-hidden -pipe -std=c++20";
/// GCC collects its garbage later, and records less for its notes about macros. The code is the same, in
/// 4% less time and a quarter more memory.
const GCC_FLAGS: [&str; 2] = [
    "--param=ggc-min-heapsize=614400",
    "-ftrack-macro-expansion=0",
];
/// Set to 1, this variable turns on the compiler's warnings and makes them errors. It also refuses
/// a feature's shim that would be empty, or that has an undefined symbol.
pub(super) const STRICT: &str = "SCONCE_WERROR";

const REMEDY: &str = "help: install a compiler for C++20, such as g++ 12 (Debian: `apt install \
    g++`), or name one in CXX";

/// Its hash covers all that the compiler contributes to the shim.
#[derive(Hash)]
pub struct Compiler {
    program: OsString,
    flags: Vec<OsString>,
    version: Vec<u8>,
    target: String,
    link_flags: &'static str,
    /// Whether [`STRICT`] is set.
    pub(super) is_strict: bool,
}

impl Compiler {
    /// The one that makes a shim for Cargo's target, in a build script.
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
            // `-z defs` makes an undefined symbol an error, as it is on macOS.
            "linux" => "-shared -s -Wl,-z,defs",
            "macos" => "-dynamiclib -Wl,-x",
            _ => {
                return refuse(
                    &format!("on {target}"),
                    "build for Linux with glibc, or for macOS",
                );
            }
        };
        watched(STRICT);
        Self::new(&mut cc::Build::new(), target, link_flags)
    }

    /// The one that makes an executable for this machine, outside a build script. On Linux that
    /// executable passes for `libtorch.so`, which operator libraries name, and which would need all of CUDA.
    pub fn for_executable() -> Result<Self> {
        let (system, link_flags) = match consts::OS {
            "macos" => ("apple-darwin", "-Wl,-x"),
            _ => (
                "unknown-linux-gnu",
                "-ldl -Wl,-soname,libtorch.so,--allow-shlib-undefined",
            ),
        };
        let target = format!("{}-{system}", consts::ARCH);
        let mut build = cc::Build::new();
        build.host(&target).target(&target).cargo_metadata(false);
        Self::new(&mut build, target, link_flags)
    }

    fn new(build: &mut cc::Build, target: String, link_flags: &'static str) -> Result<Self> {
        // Looking for all warnings takes a tenth of the compiler's time.
        let is_strict = env::var_os(STRICT).is_some_and(|it| it == "1");
        // Nothing may depend on the profile, since all share the shim.
        build
            .cpp(true)
            .opt_level(OPT_LEVEL)
            .debug(false)
            .warnings(is_strict)
            .inherit_rustflags(false)
            .cargo_warnings(false);
        let tool = build.try_get_compiler()?;
        let mut command = tool.to_command();
        let program = command.get_program().to_owned();
        // `-w` would also silence the diagnostic with which `declared.h` finds a variant that Rust lacks.
        let given = command.get_args().filter(|flag| *flag != "-w");
        let mut flags = Vec::from_iter(given.map(OsString::from));
        if tool.is_like_gnu() && !is_strict {
            flags.extend(GCC_FLAGS.map(OsString::from));
        }
        // Last, since `CXXFLAGS` often names an older standard for the sake of other crates.
        flags.extend(FLAGS.split(' ').map(OsString::from));
        flags.extend(is_strict.then(|| "-Werror".into()));

        let unusable = |why: String| {
            let path = tool.path().display();
            format!("the C++ compiler `{path}` cannot be run: {why}\n{REMEDY}")
        };
        let output = command.arg("--version").env("LC_ALL", "C").output();
        let output = output.map_err(|error| unusable(error.to_string()))?;
        if !output.status.success() {
            return Err(unusable(format!("`--version` ended with {}", output.status)).into());
        }
        Ok(Self {
            program,
            flags,
            version: output.stdout,
            target,
            link_flags,
            is_strict,
        })
    }

    /// For a shim of the parts of libtorch that a build of it may leave out. Unless the build is strict,
    /// an undefined symbol is then an error of the program that opens the shim.
    pub(super) fn for_optional_parts(mut self) -> Self {
        if !self.is_strict {
            self.link_flags = match self.target.contains("apple") {
                true => "-dynamiclib -Wl,-x -Wl,-undefined,dynamic_lookup",
                false => "-shared -s",
            };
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
            command.args(["-I", UNSHIPPED, "-c", source, "-o", object]),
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
            .args(objects)
            .args(self.link_flags.split(' '))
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
