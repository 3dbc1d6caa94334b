//! Turns a file's bytes into clean text, and refuses what would be slow to parse.

use crate::Problem;

/// The largest ops file that is read: over twenty times today's.
pub const MAX_BYTES: usize = 16 << 20;

/// The deepest nesting that is read. The format itself needs five levels.
pub(super) const MAX_DEPTH: usize = 16;

/// The longest single value.
pub(super) const MAX_TEXT: usize = 4096;

/// The text, with no byte order mark and with Unix line ends, and why it must not be parsed.
pub(crate) fn decode(bytes: &[u8]) -> (String, Option<Problem>) {
    if bytes.len() > MAX_BYTES {
        let message = format!(
            "the file is larger than the limit of {} MiB",
            MAX_BYTES >> 20
        );
        return (
            String::new(),
            Some(Problem::new(
                1,
                None,
                message,
                "check that this is an ops file",
            )),
        );
    }
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let is_damaged = |line: &str| is_malformed && line.contains(char::REPLACEMENT_CHARACTER);
    let problem = match text.lines().position(is_damaged) {
        Some(index) => Some(Problem::new(
            index + 1,
            None,
            "this is not UTF-8 text",
            "save it as UTF-8",
        )),
        None => line_nested_too_deep(&text).map(too_deep),
    };
    (text, problem)
}

pub(super) fn too_deep(line: usize) -> Problem {
    let message = format!("values are nested deeper than the limit of {MAX_DEPTH} levels");
    Problem::new(line, None, message, "check that this is an ops file")
}

/// The YAML scanner takes quadratic time over nested brackets, so they are counted before it runs.
fn line_nested_too_deep(text: &str) -> Option<usize> {
    let (mut depth, mut quote) = (0usize, None);
    for (index, line) in text.lines().enumerate() {
        let (mut at_value, mut previous) = (true, b' ');
        let mut bytes = line.bytes().peekable();
        while let Some(byte) = bytes.next() {
            let spaced = bytes.peek().is_none_or(u8::is_ascii_whitespace);
            match (quote, byte) {
                (Some(b'"'), b'\\') => drop(bytes.next()),
                (Some(open), _) => quote = (byte != open).then_some(open),
                (None, b'#') if previous.is_ascii_whitespace() => break,
                (None, b'"' | b'\'') if at_value => quote = Some(byte),
                (None, b'[' | b'{') if at_value || depth > 0 => {
                    (depth, at_value) = (depth + 1, true);
                }
                (None, b']' | b'}') => depth = depth.saturating_sub(1),
                // An anchor or a tag comes before the value, and does not start it.
                (None, b'&' | b'!') if at_value => {
                    while bytes.next_if(|next| !b" \t[]{},".contains(next)).is_some() {}
                }
                (None, b',') if depth > 0 => at_value = true,
                (None, b':') if spaced => at_value = true,
                (None, b' ' | b'\t') => {}
                (None, b'-' | b'?') if spaced => {}
                (None, _) => at_value = false,
            }
            if depth > MAX_DEPTH {
                return Some(index + 1);
            }
            previous = byte;
        }
    }
    None
}
