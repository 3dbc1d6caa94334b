//! Writes the table of overloads: `dispatch-table OPS_FILE TABLE`. It is for the release in
//! `SCONCE_TEST_RELEASE`, or else the newest.

use std::path::PathBuf;
use std::process::ExitCode;

use sconce_gen::target::aten::Aten;
use sconce_gen::write;

fn main() -> ExitCode {
    let [ops, path] = &std::env::args_os()
        .skip(1)
        .map(PathBuf::from)
        .collect::<Vec<_>>()[..]
    else {
        eprintln!("usage: dispatch-table OPS_FILE TABLE");
        return ExitCode::FAILURE;
    };
    let written = sconce_gen::load_path(&Aten::default(), ops).and_then(|(_, api)| {
        let wanted = std::env::var("SCONCE_TEST_RELEASE").unwrap_or_default();
        let release = api.releases.iter().find(|it| it.to_string() == wanted);
        let table = sconce_dispatch_emit::table(&api, release.copied());
        // Touching the file would make cargo compile it again.
        if std::fs::read_to_string(path).is_ok_and(|old| old == table) {
            return Ok(());
        }
        write::replace(path, &table)
    });
    if let Err(error) = written {
        eprintln!("{error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
