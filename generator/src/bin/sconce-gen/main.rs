//! The `sconce-gen` command, which `cargo gen` runs.

mod bundle;
mod diff;
mod generate;
mod git;
mod import;
mod library;
mod project;
mod rustdoc;
mod stage;
mod upgrade;

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use sconce_gen::{Error, Result, coverage};

use project::Project;

/// Generates Rust for the operators of libtorch or of any library, and keeps their ops file in step.
#[derive(Parser)]
#[command(name = "sconce-gen", version)]
struct Arguments {
    /// The ops file [default: ops.yaml at the root of the checkout]
    #[arg(long, global = true, value_name = "FILE")]
    ops: Option<PathBuf>,

    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Merges a libtorch release, or a library's operators, into the ops file, which is made if there is none
    Import {
        /// A folder, a wheel, a zip archive, a version such as 2.16 or 2.14.1, or `latest`. For a library,
        /// the one that it was built for [default: LIBTORCH, the one beside it, the active environment's, or
        /// the newest in the cache]
        libtorch: Option<String>,
        /// A shared library of operators; repeat it if the namespace has several. Its code runs, in a process
        /// of its own
        #[arg(long, value_name = "FILE")]
        library: Vec<PathBuf>,
        /// What stands before `::` in the operators' names; without --library, one of libtorch's
        #[arg(long, value_name = "NAME")]
        namespace: Option<String>,
    },
    /// Writes the C shim, the FFI layer and the safe methods; for a library, one Rust module
    Generate {
        /// Writes nothing, and fails if a file is stale, missing or orphaned
        #[arg(long)]
        check: bool,
        /// The root to write under [default: the root of the checkout]; for a library, the module's folder
        #[arg(long, value_name = "DIR")]
        out: Option<PathBuf>,
    },
    /// Reports what changed in the public API, breaking changes first
    Diff(diff::Options),
    /// Shows how many overloads of each release are generated, manual and skipped, and why
    Coverage,
    /// Imports, generates, builds, tests against PyTorch, and lists what is left to do; if the build fails, changes nothing
    Upgrade {
        /// As for `import` [default: the newest listed release]
        libtorch: Option<String>,
        /// Builds and runs only the default features, and tests no op, so new ones stay `unsafe`
        #[arg(long)]
        quick: bool,
    },
    /// Downloads a listed release unless it is cached, and prints a value for LIBTORCH
    Fetch {
        /// A listed release [default: the newest]
        release: Option<String>,
    },
    /// Puts a built program and the libtorch libraries that it needs into one folder
    Bundle(bundle::Options),
}

fn main() -> ExitCode {
    match run(Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: Arguments) -> Result<()> {
    let project = Project::find(arguments.ops)?;
    match arguments.command {
        Command::Import {
            libtorch,
            library,
            namespace,
        } => {
            let (file, _) = project.load_or_start()?;
            if !library.is_empty() || namespace.is_some() || file.namespace.is_some() {
                library::import(&project, file, libtorch.as_deref(), &library, namespace)
            } else {
                import::run(&project, file, libtorch.as_deref())
            }
        }
        Command::Generate { check, out } => generate::run(&project, check, out),
        Command::Diff(options) => diff::run(&project, &options),
        Command::Coverage => print(&coverage::report(&project.load()?.1)),
        Command::Upgrade { libtorch, quick } => upgrade::run(&project, libtorch.as_deref(), quick),
        Command::Fetch { release } => import::fetch(&project, release.as_deref()),
        Command::Bundle(options) => bundle::run(&options),
    }
}

/// Prints to standard output. A reader that has seen enough, such as `head`, is no error.
fn print(text: &str) -> Result<()> {
    match std::io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => {
            Err(Error(format!("cannot write to standard output: {error}")))
        }
        _ => Ok(()),
    }
}
