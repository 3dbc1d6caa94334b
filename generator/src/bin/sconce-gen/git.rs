//! What the commands ask of git.

use std::collections::BTreeMap;
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use sconce_gen::{Error, Result};

fn git(folder: &Path, arguments: &[&str]) -> Command {
    let mut git = Command::new("git");
    git.current_dir(folder).args(arguments);
    git
}

/// The command's output, or else its error message.
fn run(git: &mut Command) -> Result<Vec<u8>> {
    let output = git
        .output()
        .map_err(|error| Error(format!("cannot run git: {error}")))?;
    match output.status.success() {
        true => Ok(output.stdout),
        false => Err(Error(format!(
            "git says: {}",
            String::from_utf8_lossy(&output.stderr).trim()
        ))),
    }
}

fn line(output: Vec<u8>) -> String {
    String::from_utf8_lossy(&output).trim().to_owned()
}

/// The hash of the commit that `revision` names.
pub fn commit(folder: &Path, revision: &str) -> Result<String> {
    run(git(folder, &["rev-parse", "--verify", "--end-of-options"])
        .arg(format!("{revision}^{{commit}}")))
    .map(line)
}

/// The content of a file of `folder` at a commit.
pub fn file(folder: &Path, commit: &str, name: &str) -> Result<Vec<u8>> {
    run(&mut git(
        folder,
        &["cat-file", "blob", &format!("{commit}:./{name}")],
    ))
}

/// The text of each `wanted` file under `root` at a commit, by its path from `root`.
pub fn texts(
    root: &Path,
    commit: &str,
    wanted: fn(&str) -> bool,
) -> Result<BTreeMap<String, String>> {
    let listed = run(&mut git(root, &["ls-tree", "-r", "-z", commit]))?;
    let listed = String::from_utf8_lossy(&listed);
    // Each entry is `MODE TYPE HASH\tPATH`.
    let entries = listed
        .split('\0')
        .filter_map(|entry| entry.split_once(" blob ")?.1.split_once('\t'));
    let (hashes, paths): (Vec<_>, Vec<_>) = entries.filter(|(_, path)| wanted(path)).unzip();
    let input = tempfile::tempfile().and_then(|mut file| {
        file.write_all(hashes.join("\n").as_bytes())?;
        file.rewind().map(|()| file)
    });
    let input = input.map_err(|error| Error::io("write to", &std::env::temp_dir(), &error))?;
    let output = run(git(root, &["cat-file", "--batch=%(objectsize)"]).stdin(input))?;
    let mut rest = &output[..];
    // Each answer is its size and its bytes, each with a line end.
    let next = |path: &str| {
        let start = rest.iter().position(|byte| *byte == b'\n')? + 1;
        let size: usize = str::from_utf8(&rest[..start - 1]).ok()?.parse().ok()?;
        let text = String::from_utf8_lossy(rest.get(start..start + size)?).into_owned();
        rest = rest.get(start + size + 1..)?;
        Some((path.to_owned(), text))
    };
    let texts: Option<_> = paths.into_iter().map(next).collect();
    texts.ok_or_else(|| {
        Error(format!(
            "git lacks some files of {commit}; fetch that commit"
        ))
    })
}

/// Makes `copy` what `root` is at a commit. The copy has an index of its own, so git rewrites only the
/// files that differ.
pub fn check_out(root: &Path, commit: &str, copy: &Path) -> Result<()> {
    std::fs::create_dir_all(copy).map_err(|error| Error::io("create", copy, &error))?;
    let tree = line(run(&mut git(
        root,
        &["rev-parse", &format!("{commit}:./")],
    ))?);
    let mut read = git(
        root,
        &["read-tree", "--reset", "-u", "--no-sparse-checkout", &tree],
    );
    run(read
        .env("GIT_WORK_TREE", copy)
        .env("GIT_INDEX_FILE", copy.with_extension("index")))
    .map(drop)
}

/// The files that are tracked, and those beside them that are new and not ignored. A new folder at the
/// top, such as an unpacked libtorch, is left out.
pub fn sources(root: &Path) -> Result<Vec<PathBuf>> {
    let list = |git: &mut Command| -> Result<Vec<PathBuf>> {
        Ok(String::from_utf8_lossy(&run(git)?)
            .split_terminator('\0')
            .map(PathBuf::from)
            .collect())
    };
    let mut files = list(&mut git(root, &["ls-files", "-z"]))?;
    let mut tops: Vec<_> = files.iter().filter_map(|path| path.iter().next()).collect();
    tops.dedup();
    let new = list(
        git(
            root,
            &[
                "--literal-pathspecs",
                "ls-files",
                "-z",
                "--others",
                "--exclude-standard",
                "--",
            ],
        )
        .args(tops),
    )?;
    files.extend(new);
    files.retain(|path| root.join(path).is_file());
    Ok(files)
}
