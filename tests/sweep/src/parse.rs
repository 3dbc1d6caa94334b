//! Reads calls in the form that they print in, one a line.

use crate::Result;
use crate::call::{Arg, Call, SHARINGS, Spec};

/// The calls of a file, in which `#` starts a line of comment.
pub fn calls(text: &str) -> Result<Vec<Call>> {
    Ok(chains(text)?.into_iter().flatten().collect())
}

/// The same for a file whose lines are chains: calls with ` ; ` between them.
pub fn chains(text: &str) -> Result<Vec<Vec<Call>>> {
    let lines = (text.lines()).filter(|line| !line.is_empty() && !line.starts_with('#'));
    let one = |text| call(text).ok_or_else(|| format!("`{text}` is not a call").into());
    lines
        .map(|line| line.split(" ; ").map(one).collect())
        .collect()
}

fn call(line: &str) -> Option<Call> {
    let mut words = line.split(' ');
    let name = words.next()?.to_owned();
    let argument = |word: &str| {
        let (name, text) = word.split_once('=')?;
        let mut reader = Reader(text);
        Some((
            name.to_owned(),
            reader.arg().filter(|_| reader.0.is_empty())?,
        ))
    };
    Some(Call {
        name,
        args: words.map(argument).collect::<Option<_>>()?,
    })
}

struct Reader<'a>(&'a str);

impl<'a> Reader<'a> {
    fn eat(&mut self, mark: char) -> bool {
        self.0
            .strip_prefix(mark)
            .map(|rest| self.0 = rest)
            .is_some()
    }

    fn until(&mut self, marks: &[char]) -> &'a str {
        let (word, rest) = self.0.split_at(self.0.find(marks).unwrap_or(self.0.len()));
        self.0 = rest;
        word
    }

    fn items(&mut self, close: char) -> Option<Vec<Arg>> {
        let mut items = Vec::new();
        while !self.eat(close) {
            items.push(self.arg()?);
            self.eat(',');
        }
        Some(items)
    }

    fn arg(&mut self) -> Option<Arg> {
        if self.eat('[') {
            return self.items(']').map(Arg::List);
        }
        if self.eat('$') {
            let (step, place) = self.until(&[']', ',']).split_once('.')?;
            let (step, place) = (step.parse().ok()?, place.parse().ok()?);
            return Some(Arg::Earlier { step, place });
        }
        if self.eat('\'') {
            let word = Arg::word(self.until(&['\'']));
            return self.eat('\'').then_some(word);
        }
        Some(match self.until(&['[', ']', '}', ',']) {
            dtype if self.eat('[') => Arg::Tensor(self.tensor(dtype)?),
            "None" => Arg::None,
            "MAX" => Arg::Int(i64::MAX),
            "MIN" => Arg::Int(i64::MIN),
            word @ ("true" | "false") => Arg::Bool(word == "true"),
            word if SHARINGS.iter().any(|sharing| word.starts_with(sharing)) => Arg::Alias {
                of: word[4..].parse().ok()?,
                sharing: SHARINGS.iter().find(|&sharing| word.starts_with(sharing))?,
            },
            word => match word.strip_suffix('j') {
                Some(number) => Arg::Imaginary(number.parse().ok()?),
                None => word
                    .parse()
                    .map(Arg::Int)
                    .or_else(|_| word.parse().map(Arg::Float))
                    .ok()?,
            },
        })
    }

    fn tensor(&mut self, dtype: &str) -> Option<Spec> {
        let size = |size| {
            if let Arg::Int(size) = size {
                Some(size)
            } else {
                None
            }
        };
        Some(Spec {
            dtype: dtype.to_owned(),
            shape: self
                .items(']')?
                .into_iter()
                .map(size)
                .collect::<Option<_>>()?,
            values: if self.eat('{') {
                self.items('}')?
            } else {
                Vec::new()
            },
            form: if self.eat('.') {
                self.until(&[']', ',']).to_owned()
            } else {
                String::new()
            },
        })
    }
}
