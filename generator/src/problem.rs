//! A mistake in an ops file, and how it is shown.

use std::ops::Range;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

use crate::Error;
use crate::text::{is_hidden, one_line};

/// The characters of a line that an excerpt is taken from.
const LONGEST_LINE: usize = 5000;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Problem {
    /// Counted from 1.
    pub line: usize,
    /// Where the YAML parser stopped, in characters from 0.
    pub column: Option<usize>,
    /// The overload whose entry has the mistake.
    pub op: Option<String>,
    /// What is wrong. The caret goes under what it quotes from the line.
    pub message: String,
    pub fix: String,
    /// For a collision, the other overload, which could give way instead.
    pub rival: Option<String>,
}

impl Problem {
    pub fn new(
        line: usize,
        op: Option<&str>,
        message: impl Into<String>,
        fix: impl Into<String>,
    ) -> Self {
        Self {
            line,
            column: None,
            op: op.map(str::to_owned),
            message: message.into(),
            fix: fix.into(),
            rival: None,
        }
    }

    /// Blames a character that looks like a space, or like nothing, if one is the likely cause.
    fn blame_stray_character(&mut self, lines: &[&str]) {
        // The parser may notice it only on the next line.
        let earliest = self.line - usize::from(self.column.is_some() && self.line > 1);
        let found = (earliest..=self.line).rev().find_map(|number| {
            let (column, c) = stray_character(lines.get(number - 1)?)?;
            (self.column.is_some() || self.message.contains(c)).then_some((number, column, c))
        });
        let Some((line, column, c)) = found else {
            return;
        };
        let name = match c {
            '\t' => "a tab",
            '\u{a0}' | '\u{202f}' => "a no-break space",
            _ if c.is_whitespace() => "an unusual space",
            _ => "an invisible character",
        };
        self.message = format!(
            "this is {name} (U+{:04X}), which YAML does not take for a space",
            u32::from(c)
        );
        self.fix = "remove it, or put ordinary spaces in its place".to_owned();
        (self.line, self.column) = (line, Some(column));
    }

    fn span(&self, line: &str) -> Range<usize> {
        if let Some((start, c)) = self
            .column
            .and_then(|column| line.char_indices().nth(column))
        {
            return start..start + c.len_utf8();
        }
        let is_word = |c: char| c.is_alphanumeric() || c == '_';
        let find = |quoted: &str| {
            let mut spans = line
                .match_indices(quoted)
                .map(|(start, _)| start..start + quoted.len());
            let joins =
                |outer: &str, after: &str| outer.ends_with(is_word) && after.starts_with(is_word);
            spans.find(|span| {
                !joins(&line[..span.start], quoted) && !joins(quoted, &line[span.end..])
            })
        };
        let quoted = self.message.split('`').skip(1).step_by(2);
        let spans: Vec<_> = quoted
            .filter(|quoted| quoted.contains(is_word))
            .filter_map(find)
            .collect();
        // A value says more than its key does.
        let value = spans.iter().find(|span| !line[span.end..].starts_with(':'));
        let whole = line.len() - line.trim_start().len()..line.len();
        value.or(spans.first()).cloned().unwrap_or(whole)
    }

    fn show(&self, file: &str, line: &str) -> String {
        let visible = |c| {
            if c != '\t' && is_hidden(c) {
                char::REPLACEMENT_CHARACTER
            } else {
                c
            }
        };
        let line: String = line.chars().take(LONGEST_LINE).map(visible).collect();
        let op = self.op.as_ref().map(|op| format!("{op}: "));
        let excerpt = (Snippet::source(&line).path(file).line_start(self.line))
            .annotation(AnnotationKind::Primary.span(self.span(&line)));
        let title = one_line(&(op.unwrap_or_default() + &self.message));
        let group = (Level::ERROR.primary_title(title).element(excerpt))
            .element(Level::HELP.message(one_line(&self.fix)));
        Renderer::plain().render(&[group])
    }
}

/// The first that is in a line's indent, in its key or just after that, with its column.
pub(crate) fn stray_character(line: &str) -> Option<(usize, char)> {
    let (mut is_indent, mut is_last) = (true, false);
    for (column, c) in line.chars().take(LONGEST_LINE).enumerate() {
        let is_odd = c != ' ' && c != '\t' && (c.is_whitespace() || is_hidden(c));
        if is_odd || (c == '\t' && is_indent) {
            return Some((column, c));
        }
        if is_last || c == '#' {
            break;
        }
        (is_indent, is_last) = (is_indent && c == ' ', c == ':');
    }
    None
}

/// The mistakes in the order of their lines, each with its line of `text`.
pub(crate) fn report(file: &str, text: &str, mut problems: Vec<Problem>) -> Error {
    let lines: Vec<&str> = text.lines().collect();
    problems
        .iter_mut()
        .for_each(|problem| problem.blame_stray_character(&lines));
    problems.sort();
    problems.dedup();
    let plural = if problems.len() == 1 { "" } else { "s" };
    let mut report = format!("{} mistake{plural} in {file}", problems.len());
    for problem in &problems {
        let line = lines.get(problem.line - 1).copied().unwrap_or_default();
        report.extend(["\n\n", &problem.show(file, line)]);
    }
    Error(report)
}

/// The fix for a word that is none of `known`: the nearest of them, or else a choice.
pub(crate) fn suggest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    const MOST: usize = 24;
    // The distance is quadratic, and a long word is no slip of the finger.
    let start: String = word.chars().take(64).collect();
    let distance = |candidate: &&str| strsim::damerau_levenshtein(&start, candidate);
    let mut known: Vec<&str> = known.into_iter().collect();
    match known.iter().copied().min_by_key(distance) {
        None => "remove it".to_owned(),
        Some(nearest) if distance(&nearest) <= 2.min(word.len() / 2) => {
            format!("write `{nearest}`")
        }
        Some(_) if known.len() <= MOST => format!("use one of `{}`", known.join("`, `")),
        Some(_) => {
            known.sort_by_cached_key(distance);
            format!("use one that exists, such as `{}`", known[..3].join("`, `"))
        }
    }
}
