//! Times `generate` on `ops.yaml`, and on a file with ten times its ops. It fails if the first takes 3 s,
//! or the second over 12 times as long.

use std::error::Error;
use std::path::Path;
use std::process::{Command, ExitCode, Stdio};
use std::time::Instant;
use std::{fs, io};

use sconce_gen::ops_file::OpsFile;
use sconce_gen::target::aten::Aten;

/// Each copy's ops and names get a word in front.
fn tenfold(mut file: OpsFile) -> OpsFile {
    let originals = file.entries.clone();
    for copy in 1..10 {
        file.entries
            .extend(originals.iter().cloned().map(|mut entry| {
                let schemas = entry
                    .earlier
                    .values_mut()
                    .flatten()
                    .chain(&mut entry.fields.signature);
                for schema in schemas.chain([&mut entry.schema]) {
                    let at = if schema.op.starts_with("__i") && schema.op.ends_with("__") {
                        3
                    } else {
                        2 * usize::from(schema.op.starts_with("__"))
                    };
                    schema.op.insert_str(at, &format!("copy{copy}"));
                }
                entry.fields.rust.iter_mut().for_each(|name| {
                    name.insert_str(0, &format!("copy{copy}{}", u8::from(name.starts_with('_'))))
                });
                entry
            }));
    }
    file
}

/// Into an empty folder.
fn seconds(ops: &Path) -> io::Result<f64> {
    let (out, start) = (tempfile::tempdir()?, Instant::now());
    let mut generate = Command::new(env!("CARGO_BIN_EXE_sconce-gen"));
    generate
        .args(["generate", "--ops"])
        .arg(ops)
        .arg("--out")
        .arg(out.path());
    assert!(generate.stdout(Stdio::null()).status()?.success());
    Ok(start.elapsed().as_secs_f64())
}

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let (folder, small) = (
        tempfile::tempdir()?,
        Path::new(env!("CARGO_MANIFEST_DIR")).join("../ops.yaml"),
    );
    let large = folder.path().join("large.yaml");
    fs::write(
        &large,
        tenfold(sconce_gen::load_path(&Aten::default(), &small)?.0).to_string(),
    )?;
    let (mut once, mut ten_times) = (f64::MAX, f64::MAX);
    for _ in 0..3 {
        (once, ten_times) = (once.min(seconds(&small)?), ten_times.min(seconds(&large)?));
    }
    let ratio = ten_times / once;
    println!(
        "generate takes {once:.2} s, and {ratio:.1} times as long for ten times the ops (the best of three)"
    );
    Ok(u8::from(once >= 3. || ratio > 12.).into())
}
