//! What the generator reports when it cannot go on.

use std::fmt;
use std::path::Path;

use crate::text::one_line;

/// A `Result` whose error is the generator's.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// One mistake in an ops file.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Problem {
    /// The line, counted from 1.
    pub line: usize,
    /// The overload whose entry has the mistake.
    pub op: Option<String>,
    /// What is wrong.
    pub message: String,
    /// What to do about it.
    pub fix: String,
    /// For a collision, the other overload, which could give way instead.
    pub rival: Option<String>,
}

impl Problem {
    pub(crate) fn new(
        line: usize,
        op: Option<&str>,
        message: impl Into<String>,
        fix: impl Into<String>,
    ) -> Self {
        Self {
            line,
            op: op.map(str::to_owned),
            message: message.into(),
            fix: fix.into(),
            rival: None,
        }
    }
}

/// Why a step failed.
#[derive(Debug)]
pub enum Error {
    /// The mistakes in an ops file, in the order of their lines.
    Problems {
        /// The file's name.
        file: String,
        /// The mistakes.
        problems: Vec<Problem>,
    },
    /// Any other cause, with its remedy.
    Other(String),
}

impl Error {
    pub(crate) fn problems(file: &str, mut problems: Vec<Problem>) -> Self {
        problems.sort();
        problems.dedup();
        Self::Problems {
            file: file.to_owned(),
            problems,
        }
    }

    /// The failure to `action` the file at `path`.
    pub fn io(action: &str, path: &Path, error: &std::io::Error) -> Self {
        Self::Other(format!("cannot {action} {}: {error}", path.display()))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (file, problems) = match self {
            Self::Other(message) => return f.write_str(message),
            Self::Problems { file, problems } => (file, problems),
        };
        let plural = if problems.len() == 1 { "" } else { "s" };
        write!(f, "{} mistake{plural} in {file}", problems.len())?;
        for problem in problems {
            write!(f, "\n\n{file}:{}: ", problem.line)?;
            if let Some(op) = &problem.op {
                write!(f, "{}: ", one_line(op))?;
            }
            let (message, fix) = (one_line(&problem.message), one_line(&problem.fix));
            write!(f, "{message}\n  fix: {fix}")?;
        }
        Ok(())
    }
}

impl std::error::Error for Error {}

impl From<sconce_libtorch::Error> for Error {
    fn from(error: sconce_libtorch::Error) -> Self {
        Self::Other(error.to_string())
    }
}

/// The fix for a word that is none of `known`: the nearest of them, or else all.
pub(crate) fn suggest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let known: Vec<&str> = known.into_iter().collect();
    let distance = |candidate: &&&str| strsim::damerau_levenshtein(word, candidate);
    // The distance is quadratic, and a long word is no slip of the finger.
    let nearest = known
        .iter()
        .filter(|_| word.len() < 64)
        .min_by_key(distance);
    match nearest {
        Some(nearest) if distance(&nearest) <= 2.min(word.len() / 2) => {
            format!("write `{nearest}`")
        }
        _ if known.is_empty() => "remove it".to_owned(),
        _ => format!("use one of `{}`", known.join("`, `")),
    }
}
