//! Lists the tensors of a checkpoint, or converts it: `convert FILE [NEW_FILE]`.

use std::process::ExitCode;

use sconce_core::Device;

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let outcome = match &arguments[..] {
        [file] => sconce_io::load_with(file, |o| o.device(Device::Meta))
            .map(|value| println!("{value:#?}")),
        [file, new] => sconce_io::load(file).and_then(|value| sconce_io::save(value, new)),
        _ => {
            eprintln!("usage: convert FILE [NEW_FILE]");
            return ExitCode::from(2);
        }
    };
    outcome.map_or_else(
        |error| {
            eprintln!("{error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
