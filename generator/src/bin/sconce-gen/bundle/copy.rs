//! Puts a file into the bundle.

use std::path::Path;
use std::process::Command;
use std::{env, fs, io};

use sconce_gen::{Error, Result, one_line};

/// Copies a file, and returns its size.
pub fn whole(from: &Path, to: &Path) -> Result<u64> {
    replace(to, |draft| fs::copy(from, draft).map(drop))
        .map_err(|error| Error::io(&format!("copy {} to", from.display()), to, &error))
}

/// Copies a library without the symbols that only a debugger reads, and returns the copy's size.
pub fn stripped(from: &Path, to: &Path) -> Result<u64> {
    let named = env::var_os("STRIP").filter(|it| !it.is_empty());
    let program = named.unwrap_or("strip".into());
    let strip = |draft: &Path| {
        let mut command = Command::new(&program);
        command.args(["--strip-all", "-o"]).args([draft, from]);
        let output = command.output()?;
        let said = one_line(String::from_utf8_lossy(&output.stderr).trim());
        match output.status.success() {
            true => Ok(()),
            false => Err(io::Error::other(format!("{said} ({})", output.status))),
        }
    };
    replace(to, strip).map_err(|error| {
        Error(format!(
            "`{}` cannot strip {}: {error}\nhelp: install binutils, name the target's `strip` in \
             STRIP, or pass `--no-strip`",
            program.display(),
            from.display(),
        ))
    })
}

/// Writes through a rename, which harms neither a running program nor a file copied onto itself.
fn replace(file: &Path, write: impl FnOnce(&Path) -> io::Result<()>) -> io::Result<u64> {
    let draft = file.with_file_name(format!(".sconce-{}.tmp", std::process::id()));
    let written = write(&draft).and_then(|()| fs::rename(&draft, file));
    written.inspect_err(|_| drop(fs::remove_file(&draft)))?;
    Ok(fs::metadata(file)?.len())
}
