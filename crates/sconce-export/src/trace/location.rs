//! Where in the user's code a call was made.

use std::backtrace::Backtrace;

use sconce_core::{Error, ErrorKind};

/// An error that names the innermost line of the user's in `stack`, or without debug information the function.
pub fn refusal(stack: &Backtrace, why: impl std::fmt::Display) -> Error {
    let text = stack.to_string();
    // A frame is a line with its number and its function, and perhaps one with its place.
    let mut lines = text.lines().map(str::trim).peekable();
    let mut frames = std::iter::from_fn(|| {
        let line = lines.next()?;
        let place = lines.next_if(|it| it.starts_with("at "));
        Some((line.split_once(": ").map_or(line, |it| it.1), place))
    });
    let is_in = |function: &str, crates: &[&str]| {
        let path = function.trim_start_matches(['<', '&']);
        crates.iter().any(|it| {
            path.strip_prefix(it)
                .is_some_and(|rest| rest.starts_with("::"))
        })
    };
    let ours = [
        "sconce_core",
        "sconce_export",
        "sconce_func",
        "sconce_io",
        "sconce_nn",
        "sconce_sys",
    ];
    // libtorch's frames lie between the listener's and the call of the shim.
    frames.find(|it| is_in(it.0, &["sconce_core::trace"]));
    let mut frames = frames.skip_while(|it| {
        is_in(it.0, &["sconce_core::trace", "core", "std"]) || !is_in(it.0, &ours)
    });
    let is_foreign = |(function, place): &(&str, Option<&str>)| {
        is_in(function, &ours)
            || function.contains(" as sconce_") && !function.contains("Forward")
            || is_in(function, &["core", "alloc", "std"])
            || place.is_some_and(|it| it.contains("/rustc/"))
    };
    let place = match frames.find(|it| !is_foreign(it)) {
        Some((_, Some(place))) => format!("\n  {place}"),
        Some((function, None)) => {
            format!("\n  in {function}; a build with debug information names the line")
        }
        None => String::new(),
    };
    Error::new(ErrorKind::Value, format!("{why}{place}"))
}

/// The same for the call that is running.
pub fn refusal_here(why: impl std::fmt::Display) -> Error {
    refusal(&Backtrace::force_capture(), why)
}
