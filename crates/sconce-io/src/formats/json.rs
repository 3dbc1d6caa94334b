//! JSON, read a field at a time, so that memory stays near the text's size. It uses `hifijson`, because
//! `serde_json` would add a fifteenth to a user's first build.

use hifijson::str::LexAlloc;
use hifijson::token::Lex;
use hifijson::{Error, Expect, Read, SliceLexer, ignore};
use indexmap::IndexMap;

const MAX_DEPTH: usize = 128;

/// The fields of an object in their order, each still as text.
pub(crate) struct Object<'a>(pub IndexMap<String, &'a [u8]>);

impl<'a> Object<'a> {
    pub fn parse(bytes: &'a [u8]) -> Result<Self, String> {
        str::from_utf8(bytes).map_err(|error| error.to_string())?;
        let mut fields = IndexMap::new();
        let lexer = &mut SliceLexer::new(bytes);
        if lexer.ws_peek() != Some(b'{') {
            return Err("expected an object".into());
        }
        let read = each(lexer, MAX_DEPTH, &mut |key, value| {
            fields.insert(key, value);
        })
        .and_then(|()| lexer.ws_peek().map_or(Ok(()), |_| Err(Expect::Eof.into())));
        let at = bytes.len() - lexer.as_slice().len();
        read.map_err(|error| format!("{error} at byte {at}"))?;
        Ok(Self(fields))
    }

    pub fn object(&self, field: &str) -> Result<Self, String> {
        Self::parse(self.field(field)?).map_err(|why| format!("`{field}`: {why}"))
    }

    pub fn text(&self, field: &str) -> Result<String, String> {
        let rest = self.field(field)?.strip_prefix(b"\"");
        let text = rest.and_then(|rest| SliceLexer::new(rest).str_string().ok());
        Ok(text
            .ok_or_else(|| format!("`{field}`: expected a string"))?
            .into())
    }

    pub fn ints(&self, field: &str) -> Result<Vec<i64>, String> {
        let lexer = &mut SliceLexer::new(self.field(field)?);
        let mut ints = (lexer.peek_next() == Some(b'[')).then(Vec::new);
        let read = each(lexer, MAX_DEPTH, &mut |_, item| match (
            &mut ints,
            String::from_utf8_lossy(item).parse(),
        ) {
            (Some(ints), Ok(int)) => ints.push(int),
            _ => ints = None,
        });
        (read.ok().and(ints))
            .ok_or_else(|| format!("`{field}`: expected a list of 64-bit integers"))
    }

    /// The fields of an object that holds only strings.
    pub fn texts(&self) -> Result<IndexMap<String, String>, String> {
        let text = |field: &String| Ok((field.clone(), self.text(field)?));
        self.0.keys().map(text).collect()
    }

    fn field(&self, field: &str) -> Result<&'a [u8], String> {
        let value = self.0.get(field).copied();
        value.ok_or_else(|| format!("missing field `{field}`"))
    }
}

/// The text in quotes. `hifijson` would leave some control characters unescaped.
pub(crate) fn quoted(text: &str) -> String {
    let mut quoted = String::from('"');
    for c in text.chars() {
        match c {
            '"' | '\\' | '\0'..' ' => quoted += &format!("\\u{:04x}", u32::from(c)),
            c => quoted.push(c),
        }
    }
    quoted + "\""
}

/// Reads one value, and visits the key and the text of each item in it. A list's keys are empty.
fn each<'a>(
    lexer: &mut SliceLexer<'a>,
    depth: usize,
    visit: &mut dyn FnMut(String, &'a [u8]),
) -> Result<(), Error> {
    let depth = depth.checked_sub(1).ok_or(Error::Depth)?;
    let end = match lexer.ws_peek().ok_or(Expect::Value)? {
        b'[' => b']',
        b'{' => b'}',
        next => return ignore::parse(next, lexer),
    };
    lexer
        .discarded()
        .seq(end, SliceLexer::ws_peek, |next, lexer| {
            let mut key = String::new();
            if end == b'}' {
                lexer.expect(|_| Some(next), b'"').ok_or(Expect::String)?;
                key = lexer.str_string()?.into();
                lexer
                    .expect(SliceLexer::ws_peek, b':')
                    .ok_or(Expect::Colon)?;
                lexer.ws_peek();
            }
            let rest = lexer.as_slice();
            each(lexer, depth, &mut |_, _| ())?;
            visit(key, &rest[..rest.len() - lexer.as_slice().len()]);
            Ok(())
        })
}
