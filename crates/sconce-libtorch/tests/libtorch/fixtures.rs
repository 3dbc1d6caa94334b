//! Tiny wheels and folders, laid out as the real ones are.

use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use sconce_libtorch::Wheel;
use zip::write::SimpleFileOptions;

pub type Files = Vec<(String, String)>;

/// What the CPU needs of [`libtorch`].
pub const NEEDED: [&str; 5] = [
    "include/ATen/RegistrationDeclarations.h",
    "include/torch/headeronly/version.h",
    "lib/libc10.so",
    "lib/libgomp.so.1",
    "lib/libtorch_cpu.so",
];

/// The files of a libtorch, each under `prefix`.
pub fn libtorch(prefix: &str, version: &str) -> Files {
    let header: String = (["MAJOR", "MINOR", "PATCH"].iter().zip(version.split('.')))
        .map(|(part, number)| format!("#define TORCH_VERSION_{part} {number}\n"))
        .collect();
    let unneeded = [
        "lib/libtorch.so",
        "lib/libtorch_cuda.so",
        "lib/libc10_cuda.so",
        "nn/init.py",
    ];
    let text = |name: &str| {
        if name.ends_with("version.h") {
            header.clone()
        } else {
            format!("{name} of {version}")
        }
    };
    NEEDED
        .iter()
        .chain(&unneeded)
        .map(|name| (format!("{prefix}{name}"), text(name)))
        .collect()
}

pub fn write(folder: &Path, files: &Files) {
    for (name, text) in files {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
}

/// The files in `folder` and below, sorted.
pub fn listing(folder: &Path) -> Vec<String> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = entry.file_name().into_string().unwrap();
        if entry.path().is_dir() {
            names.extend(
                listing(&entry.path())
                    .iter()
                    .map(|inner| format!("{name}/{inner}")),
            );
        } else {
            names.push(name);
        }
    }
    names.sort();
    names
}

pub fn zip(files: &Files) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[derive(Clone)]
pub struct FakeWheel {
    pub file: String,
    pub bytes: Vec<u8>,
}

impl FakeWheel {
    pub fn new(
        package: &str,
        version: &str,
        tags: &str,
        requires: &[&str],
        mut files: Files,
    ) -> Self {
        let stem = format!("{}-{version}", package.replace('-', "_"));
        let mut metadata = format!("Metadata-Version: 2.1\nName: {package}\nVersion: {version}\n");
        metadata.extend(
            requires
                .iter()
                .map(|line| format!("Requires-Dist: {line}\n")),
        );
        let extras = requires.iter().filter_map(|it| it.split_once("extra == "));
        metadata.extend(extras.map(|it| format!("Provides-Extra: {}\n", it.1.trim_matches('\''))));
        files.push((format!("{stem}.dist-info/METADATA"), metadata));
        files.push((
            format!("{stem}.dist-info/WHEEL"),
            "Wheel-Version: 1.0\n".into(),
        ));
        Self {
            file: format!("{stem}-{tags}.whl"),
            bytes: zip(&files),
        }
    }

    pub fn torch(version: &str, requires: &[&str]) -> Self {
        let tags = "cp312-cp312-manylinux_2_28_x86_64";
        Self::new(
            "torch",
            version,
            tags,
            requires,
            libtorch("torch/", version),
        )
    }

    pub fn nvidia(package: &str, version: &str, library: &str) -> Self {
        let tags = "py3-none-manylinux2014_x86_64.manylinux_2_17_x86_64";
        let files = [library, "libcupti_static.a"]
            .map(|name| (format!("nvidia/cu13/lib/{name}"), version.into()));
        Self::new(package, version, tags, &[], files.into())
    }

    pub fn pin(&self) -> Wheel {
        let mut child = Command::new("sha256sum")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        child.stdin.take().unwrap().write_all(&self.bytes).unwrap();
        let sum = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
        Wheel {
            file: self.file.clone(),
            sha256: sum[..64].into(),
        }
    }
}
