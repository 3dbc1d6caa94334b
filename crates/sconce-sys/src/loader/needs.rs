//! Opens what a library needs and does not say where to find, as `import torch` does.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

use sconce_libtorch::layout::{entries, nvidia_lib_dirs};

use crate::platform::{Opened, library_file};

/// The folders with the libraries of NVIDIA's wheels: first beside torch, and then anywhere on the path
/// of its Python, which is asked only if the search gets that far.
fn wheel_folders(lib_dir: &Path) -> impl Iterator<Item = PathBuf> {
    static SITES: OnceLock<String> = OnceLock::new();
    let ask = || {
        let mut pythons = lib_dir.ancestors().take(6).map(|it| it.join("bin/python3"));
        let python = pythons.find(|it| it.is_file()).unwrap_or("python3".into());
        let output = Command::new(python)
            .args(["-c", "import sys; print(*sys.path, sep='\\n')"])
            .current_dir("/")
            .output();
        String::from_utf8_lossy(&output.map(|it| it.stdout).unwrap_or_default()).into_owned()
    };
    let is_wheel = lib_dir.with_file_name("version.py").is_file();
    let far = is_wheel
        .then_some(())
        .into_iter()
        .flat_map(move |()| SITES.get_or_init(ask).lines().map(PathBuf::from));
    let sites = [lib_dir.join("../..")]
        .into_iter()
        .chain(far.filter(|site| site.is_absolute()));
    sites.flat_map(|site| nvidia_lib_dirs(&site))
}

/// Tries `open` again after each library that it misses, if that is in `lib_dir` or in a wheel of NVIDIA's.
pub(crate) fn with_needs(
    lib_dir: &Path,
    open: impl Fn() -> Result<Opened, String>,
) -> Result<Opened, String> {
    let (mut waiting, mut tried) = (Vec::<PathBuf>::new(), HashSet::new());
    loop {
        // SAFETY: these are libtorch's own, or what it depends on.
        let why = match waiting
            .last()
            .map_or_else(&open, |needed| unsafe { Opened::lazily(needed) })
        {
            Ok(library) if waiting.pop().is_none() => return Ok(library),
            Ok(_) => continue,
            Err(why) => why,
        };
        // The linker's message starts with the name of what it could not find.
        let name = why.split(':').next().unwrap_or_default();
        if name.contains('/') || !name.contains(".so") || !tried.insert(name.to_owned()) {
            return Err(why);
        }
        let folders = [lib_dir.to_owned()]
            .into_iter()
            .chain(wheel_folders(lib_dir));
        waiting.push(folders.map(|it| it.join(name)).find(|it| it.is_file()).ok_or_else(|| {
            format!(
                "{why}\nhelp: the libtorch in {} has no {name}; set LIBTORCH to a whole PyTorch, such as the \
                 one that a library was installed with, or use a build for the CPU",
                lib_dir.display()
            )
        })?);
    }
}

/// Opens `libtorch_cuda`, which registers its own kernels. Without a driver that would only cost
/// time and memory.
pub(crate) fn open_cuda(lib_dir: &Path) -> Result<(), String> {
    if Opened::already("torch_cuda").is_some() {
        return Ok(());
    }
    let name = library_file("torch_cuda");
    let path = lib_dir.join(&name);
    if !path.is_file() {
        let folder = lib_dir.display();
        return Err(format!(
            "{folder} has no {name}; for CUDA, turn on the feature `cuda`, or set LIBTORCH to a complete CUDA build of the same release"
        ));
    }
    // SAFETY: all of these are NVIDIA's or libtorch's own.
    let open = |path: &Path| unsafe { Opened::lazily(path) };
    open(Path::new("libcuda.so.1"))
        .map_err(|why| format!("no NVIDIA driver is installed ({why})"))?;
    // cuDNN, cuSPARSE and NVRTC itself ask for these by name alone, and would get a system's copy of
    // another version, or none. Any that fails is missed later, by the operator that needs it.
    for start in ["libnvrtc.so.", "libnvrtc-builtins.so.", "libnvJitLink.so."] {
        let mut files = [lib_dir.to_owned()]
            .into_iter()
            .chain(wheel_folders(lib_dir))
            .flat_map(|it| entries(&it));
        let is_wanted = |file: &PathBuf| {
            file.file_name()
                .is_some_and(|it| it.as_encoded_bytes().starts_with(start.as_bytes()))
        };
        files.any(|file| is_wanted(&file) && open(&file).is_ok());
    }
    with_needs(lib_dir, || open(&path))
        .map(drop)
        .map_err(|why| format!("cannot open {}: {why}", path.display()))
}
