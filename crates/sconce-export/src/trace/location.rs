//! Where in the user's code a call was made.

use std::backtrace::Backtrace;

use sconce_core::{Error, ErrorKind};

/// The crates that lie between a user's call and the trace.
const OURS: [&str; 6] = ["core", "export", "func", "io", "nn", "sys"];

struct Frame<'a> {
    function: &'a str,
    /// Its file and line, in a build with debug information.
    place: Option<&'a str>,
}

impl Frame<'_> {
    fn is_in(&self, name: &str) -> bool {
        let path = self.function.trim_start_matches(['<', '&']);
        path.strip_prefix(name)
            .is_some_and(|rest| rest.starts_with([':', '[']))
    }

    /// A function that was inlined has only its bare name, so the file decides where there is one.
    fn is_ours(&self) -> bool {
        OURS.iter().any(
            |name| match self.place.and_then(|it| it.rsplit_once("/src/")) {
                Some((folder, _)) => folder
                    .rsplit('/')
                    .next()
                    .is_some_and(|it| it.starts_with(&format!("sconce-{name}"))),
                None => self.is_in(&format!("sconce_{name}")),
            },
        )
    }

    fn is_std(&self) -> bool {
        match self.place {
            Some(place) => place.contains("/rustc/") || place.contains("/rustlib/"),
            None => ["core", "alloc", "std"].iter().any(|it| self.is_in(it)),
        }
    }
}

/// An error that names the innermost line of the user's in `stack`, or without debug information the function.
pub fn refusal(stack: &Backtrace, why: impl std::fmt::Display) -> Error {
    // A frame is a line that ends with its function, and perhaps one with its place.
    let text = format!("{stack:#}");
    let mut lines = text.lines().map(str::trim).peekable();
    let frames = std::iter::from_fn(|| {
        let line = lines.next()?;
        let place = lines.next_if(|it| it.starts_with("at "));
        Some(Frame {
            function: line.split_once(" - ").map_or(line, |it| it.1),
            place,
        })
    });
    let is_library = |frame: &Frame| frame.is_ours() || frame.is_std();
    // After the listener's frames come libtorch's, which may have any names, and then the call of the shim.
    let frames = Vec::from_iter(frames);
    let listener = frames
        .iter()
        .position(|it| it.function.contains("report") && it.is_ours());
    let mut frames = frames.into_iter().skip(listener.map_or(0, |it| it + 1));
    frames.find(|it| it.is_ours() && !it.function.contains("report"));
    let place = match frames.find(|it| !is_library(it)) {
        Some(Frame {
            place: Some(place), ..
        }) => format!("\n  {place}"),
        Some(Frame { function, .. }) => {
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
