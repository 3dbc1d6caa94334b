//! Splits Rust, C++, TOML and YAML into tokens, so that comments and layout do not count as changes.

/// A line and a column, each from 1, as rustdoc counts them.
pub(super) type Position = (usize, usize);

#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    pub text: &'a str,
    pub at: Position,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Language {
    Rust,
    Cpp,
    /// TOML or YAML. Each line is one token.
    Lines,
}

impl Language {
    pub fn of(path: &str) -> Self {
        match path.rsplit('.').next() {
            Some("rs") => Self::Rust,
            Some("c" | "cpp" | "h") => Self::Cpp,
            _ => Self::Lines,
        }
    }
}

pub(super) fn is_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// The tokens of `text`. A directive of C++'s preprocessor is one token.
pub(super) fn tokens(text: &str, language: Language) -> Vec<Token<'_>> {
    let (mut tokens, mut rest, mut at) = (Vec::new(), text, (1, 1));
    while let Some(first) = rest.chars().next() {
        let run = |holds: &dyn Fn(char) -> bool| rest.find(|c| !holds(c)).unwrap_or(rest.len());
        let line = || run(&|c| c != '\n');
        let (length, is_code) = match first {
            _ if first.is_whitespace() => (run(&char::is_whitespace), false),
            _ if language == Language::Lines => (line(), first != '#'),
            _ if rest.starts_with("//") => (line(), false),
            _ if rest.starts_with("/*") => (past(rest, 2, "*/"), false),
            '#' if language == Language::Cpp => (directive(rest), true),
            '"' => (quoted(rest), true),
            // Any other apostrophe starts a lifetime or separates digits.
            '\'' if rest[1..].starts_with('\\') || rest.chars().nth(2) == Some('\'') => {
                (quoted(rest), true)
            }
            _ if is_word(first) => (raw_string(rest).unwrap_or_else(|| run(&is_word)), true),
            _ if ["->", "=>", "::"].iter().any(|it| rest.starts_with(it)) => (2, true),
            '+' | '-' | '&' | '|' => (run(&|c| c == first), true),
            _ => (first.len_utf8(), true),
        };
        let (text, after) = rest.split_at(length);
        tokens.extend(is_code.then_some(Token { text, at }));
        for c in text.chars() {
            at = if c == '\n' {
                (at.0 + 1, 1)
            } else {
                (at.0, at.1 + 1)
            };
        }
        rest = after;
    }
    tokens
}

/// The offset after the first `end` from `start` on.
fn past(text: &str, start: usize, end: &str) -> usize {
    (text[start..].find(end)).map_or(text.len(), |offset| start + offset + end.len())
}

fn directive(text: &str) -> usize {
    let mut ends = text.match_indices('\n').map(|(end, _)| end);
    (ends.find(|&end| !text[..end].ends_with('\\'))).unwrap_or(text.len())
}

fn quoted(text: &str) -> usize {
    let (bytes, mut end) = (text.as_bytes(), 1);
    while end < bytes.len() && bytes[end] != bytes[0] {
        end += 1 + usize::from(bytes[end] == b'\\');
    }
    text.len().min(end + 1)
}

/// The length of Rust's `r#"…"#` or C++'s `R"tag(…)tag"`, if `text` starts with one.
fn raw_string(text: &str) -> Option<usize> {
    if let Some(rest) = text.strip_prefix("R\"") {
        let (tag, _) = rest.split_once('(')?;
        return Some(past(text, 2, &format!("){tag}\"")));
    }
    let rest = ["r", "br", "cr"]
        .iter()
        .find_map(|it| text.strip_prefix(it))?;
    let body = rest.trim_start_matches('#').strip_prefix('"')?;
    let hashes = &rest[..rest.len() - body.len() - 1];
    Some(past(text, text.len() - body.len(), &format!("\"{hashes}")))
}

/// How many tokens the first one spans: all up to its closing bracket, if it opens one.
pub(super) fn group(tokens: &[Token]) -> usize {
    let mut depth = 0;
    let is_last = |token: &Token| {
        match token.text {
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" => depth -= 1,
            _ => {}
        }
        depth <= 0
    };
    (tokens.iter().position(is_last)).map_or(tokens.len(), |last| last + 1)
}

/// The tokens that are inside no brackets, each with its index. An opening bracket stands for its group.
pub(super) fn outer<'a>(tokens: &[Token<'a>]) -> impl Iterator<Item = (usize, &'a str)> {
    let mut next = 0;
    std::iter::from_fn(move || {
        let (index, token) = (next, tokens.get(next)?);
        next += group(&tokens[index..]);
        Some((index, token.text))
    })
}

/// Whether the tokens start with these texts.
pub(super) fn starts_with(tokens: &[Token], texts: &[&str]) -> bool {
    let start = tokens.iter().take(texts.len()).map(|token| token.text);
    start.eq(texts.iter().copied())
}
