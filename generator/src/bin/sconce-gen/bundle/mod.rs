//! `bundle`, which puts a program and the libraries that it will open into one folder.

mod copy;
mod libraries;
mod linkage;

use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use sconce_gen::{Error, Result};
use sconce_libtorch::{Libtorch, Stamp};

use crate::print;
use libraries::{CPU, CUDA, Libraries, is_libtorchs_own};
use linkage::Linkage;

#[derive(clap::Args)]
pub struct Options {
    /// An executable for Linux that uses sconce
    program: PathBuf,
    /// The folder to fill. It may hold other programs of the same libtorch
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Adds the libraries for a GPU, which take gigabytes
    #[arg(long)]
    cuda: bool,
    /// Keeps the symbols of libtorch's libraries, for a debugger or a profiler
    #[arg(long)]
    no_strip: bool,
    /// A libtorch of the program's release [default: the one that it was built against]
    #[arg(long, value_name = "DIR")]
    libtorch: Option<PathBuf>,
}

pub fn run(options: &Options) -> Result<()> {
    let Options { program, out, .. } = options;
    let libtorch = libtorch_for(&stamp_of(program)?, options)?;
    let lib_dir = libtorch.lib_dir();
    let has_cuda = lib_dir.join(CUDA).is_file();
    if options.cuda && !has_cuda {
        return Err(Error(format!(
            "{} has no {CUDA}\nhelp: build the program with the feature `cuda`, or name a complete \
             CUDA build of libtorch {} with `--libtorch`",
            lib_dir.display(),
            libtorch.release(),
        )));
    }
    let libraries = Libraries::collect(&lib_dir, options.cuda)?;

    let lib = out.join("lib");
    if matches!([&lib, &lib_dir].map(|it| it.canonicalize()), [Ok(a), Ok(b)] if a == b) {
        return Err(Error(format!(
            "{} is the libtorch to copy, and would be overwritten\nhelp: choose another `--out`",
            out.display()
        )));
    }
    if lib.join(CPU).exists() && loaded_size(&lib.join(CPU)) != loaded_size(&lib_dir.join(CPU)) {
        return Err(Error(format!(
            "{} holds another libtorch, which other programs may need\nhelp: remove it, or choose \
             another `--out`",
            lib.display()
        )));
    }
    fs::create_dir_all(&lib).map_err(|error| Error::io("create", &lib, &error))?;
    let mut bytes = 0;
    for (name, file) in &libraries.files {
        // NVIDIA's libraries may be passed on only as they are.
        bytes += match is_libtorchs_own(name) && !options.no_strip {
            true => copy::stripped(file, &lib.join(name))?,
            false => copy::whole(file, &lib.join(name))?,
        };
    }
    // Last, so that a folder that has the program is complete.
    let bundled = out.join(program.file_name().unwrap_or_default());
    bytes += copy::whole(program, &bundled)?;

    let mut report = format!(
        "{}: {} MB, with libtorch {} from {}\nin lib/: {}\nfrom the system: {}\n",
        bundled.display(),
        bytes.div_ceil(1_000_000),
        libtorch.version(),
        libtorch.root().display(),
        Vec::from_iter(libraries.files.into_keys()).join(" "),
        Vec::from_iter(libraries.system).join(" "),
    );
    if has_cuda && !options.cuda {
        let _ = writeln!(report, "It runs on the CPU only; `--cuda` adds the GPU.");
    }
    print(&report)
}

fn stamp_of(program: &Path) -> Result<Stamp> {
    let refuse = |why: &str| Error(format!("cannot bundle {}: {why}", program.display()));
    let bytes = fs::read(program).map_err(|error| Error::io("read", program, &error))?;
    let linkage = Linkage::parse(&bytes)
        .map_err(|error| refuse(&format!("it is no executable for Linux ({error})")))?;
    let stamp = Stamp::find(&bytes).ok_or_else(|| refuse("it makes no call to sconce"))?;
    if !linkage.is_executable {
        Err(refuse(
            "it is a library, which uses the libtorch of the program that loads it",
        ))
    } else if linkage.needed.iter().any(|name| name == CPU) {
        Err(refuse(
            "it is linked to libtorch, as with `torch-sys`, and so would not look in lib/",
        ))
    } else if stamp.lib_dir.as_os_str().is_empty() {
        Err(refuse("it was built with DOCS_RS set, and cannot run"))
    } else {
        Ok(stamp)
    }
}

fn libtorch_for(stamp: &Stamp, options: &Options) -> Result<Libtorch> {
    let built = stamp.lib_dir.parent().unwrap_or(&stamp.lib_dir);
    let why = match Libtorch::open(options.libtorch.as_deref().unwrap_or(built)) {
        Ok(libtorch) if libtorch.release() == stamp.release => return Ok(libtorch),
        Ok(other) => format!("{} is {}", other.root().display(), other.version()),
        Err(error) if options.libtorch.is_some() => return Err(error.into()),
        Err(_) => format!("it is no longer in {}", built.display()),
    };
    Err(Error(format!(
        "{} was built against libtorch {}, but {why}\nhelp: name a libtorch {1} with \
         `--libtorch`, or build the program again",
        options.program.display(),
        stamp.release,
    )))
}

/// What tells two builds of a library apart, whether or not either is stripped.
fn loaded_size(library: &Path) -> Option<u64> {
    Some(Linkage::parse(&fs::read(library).ok()?).ok()?.loaded_size)
}
