//! Keeps text from an ops file inert wherever it is written: comments, docs, reports, terminals.

/// Whether a character could end a comment, drive a terminal or reorder what a reviewer sees.
pub(crate) fn is_hidden(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        || matches!(c, '\u{feff}' | '\u{fffe}' | '\u{ffff}')
}

/// The text on one line, with hidden characters spelled out.
pub fn one_line(text: &str) -> String {
    let mut line = String::with_capacity(text.len());
    for c in text.trim().chars() {
        match c {
            '\n' | '\r' | '\t' => line.push(' '),
            c if is_hidden(c) => line.push_str(&format!("U+{:04X}", u32::from(c))),
            c => line.push(c),
        }
    }
    line
}

/// A Markdown code span that shows exactly the text.
pub(crate) fn code(text: &str) -> String {
    let text = one_line(text);
    let longest = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest + 1);
    let pad = if longest > 0 || text.is_empty() {
        " "
    } else {
        ""
    };
    format!("{fence}{pad}{text}{pad}{fence}")
}

/// Markdown for one line of prose, in which only `code spans` are markup.
pub(crate) fn prose(text: &str) -> String {
    let text = one_line(text);
    let mut markdown = String::with_capacity(text.len());
    let mut rest = text.as_str();
    let mut after_span = false;
    while let Some(c) = rest.chars().next() {
        rest = &rest[c.len_utf8()..];
        let span = rest
            .split_once('`')
            .filter(|(span, _)| c == '`' && !span.is_empty());
        // Two spans in a row would fuse their backticks into a longer fence.
        if let Some((span, after)) = span.filter(|_| !after_span && !markdown.ends_with('`')) {
            markdown.extend(["`", span, "`"]);
            (rest, after_span) = (after, true);
            continue;
        }
        let opens_block = matches!(c, '#' | '-' | '+' | '=' | '.' | ')')
            && markdown.bytes().all(|byte| byte.is_ascii_digit());
        let opens_url = c == ':' && rest.starts_with("//");
        if c == '`' && after_span {
            markdown.push_str("&#96;");
        } else {
            if opens_block || opens_url || "\\`*_[]<>&|~$@".contains(c) {
                markdown.push('\\');
            }
            markdown.push(c);
        }
        after_span = false;
    }
    markdown
}

/// The text of a C++ line comment. A final backslash would swallow the next line.
pub(crate) fn cpp_comment(text: &str) -> String {
    let line = one_line(text);
    let end = if line.ends_with('\\') { " ." } else { "" };
    format!("// {line}{end}")
}
