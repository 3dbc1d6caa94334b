//! The parser of PyTorch's schema grammar.
//!
//! ```text
//! schema   = name ["." name] "(" [argument {"," argument}] ")" "->" returns
//! argument = "*" | "..." | type name ["=" default]
//! returns  = return | "(" [return {"," return}] ")"
//! return   = type [name]
//! type     = "..." | (name {"." name} | "(" text ")") {"?" | "[" [digits] "]" | "(" text ")"}
//! ```
//!
//! It knows no type's name, so that a type that upstream adds fails later, for one op alone.

use std::fmt;
use std::str::FromStr;

use super::{Argument, Return, Schema, Suffix, Type};

/// Stands for any further arguments or results.
const REST: &str = "...";

/// Where a schema stops making sense.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SyntaxError {
    expected: &'static str,
    column: usize,
    found: String,
}

impl fmt::Display for SyntaxError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "expected {} at character {}, ",
            self.expected, self.column
        )?;
        if self.found.is_empty() {
            f.write_str("but the schema ends")
        } else {
            write!(f, "but found `{}`", self.found)
        }
    }
}

impl std::error::Error for SyntaxError {}

type Parsed<T> = Result<T, SyntaxError>;

impl FromStr for Schema {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Parsed<Self> {
        Parser { text, rest: text }.schema()
    }
}

struct Parser<'a> {
    text: &'a str,
    rest: &'a str,
}

impl<'a> Parser<'a> {
    fn schema(&mut self) -> Parsed<Schema> {
        let op = self.name("the operator's name")?;
        let overload = if self.eat(".") {
            self.name("the overload's name")?
        } else {
            String::new()
        };
        self.expect("(", "`(`")?;
        let arguments = self.arguments()?;
        self.expect("->", "`->`")?;
        let parenthesized = self.eat("(");
        let returns = if parenthesized {
            self.list(Self::result)?
        } else {
            vec![self.result()?]
        };
        self.skip_space();
        if !self.rest.is_empty() {
            return Err(self.error("the end of the schema"));
        }
        Ok(Schema {
            op,
            overload,
            arguments,
            returns,
            parenthesized,
        })
    }

    fn arguments(&mut self) -> Parsed<Vec<Argument>> {
        let mut keyword_only = false;
        self.list(|parser| {
            if !keyword_only && parser.eat("*") {
                keyword_only = true;
                parser.expect(",", "an argument after `*`")?;
            }
            let ty = parser.ty()?;
            let name = if ty.base == REST {
                String::new()
            } else {
                parser.name("the argument's name")?
            };
            let default = parser.eat("=").then(|| parser.default()).transpose()?;
            Ok(Argument {
                ty,
                name,
                default,
                keyword_only,
            })
        })
    }

    /// Items up to and including the closing parenthesis.
    fn list<T>(&mut self, mut item: impl FnMut(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        let mut items = Vec::new();
        while !self.eat(")") {
            if !items.is_empty() {
                self.expect(",", "`,` or `)`")?;
            }
            items.push(item(self)?);
        }
        Ok(items)
    }

    fn result(&mut self) -> Parsed<Return> {
        let ty = self.ty()?;
        let name = self.name("a name").ok();
        Ok(Return { ty, name })
    }

    fn ty(&mut self) -> Parsed<Type> {
        self.skip_space();
        let mut base = String::new();
        if self.eat(REST) {
            base = REST.to_owned();
        } else if !self.rest.starts_with('(') {
            base = self.name("a type")?;
            while self.eat(".") {
                base.extend([".", &self.name("a type")?]);
            }
        }
        let mut suffixes = Vec::new();
        loop {
            suffixes.push(if self.eat("?") {
                Suffix::Optional
            } else if self.eat("[") {
                Suffix::List(self.length()?)
            } else if self.eat("(") {
                let note = self.balanced(&[')'])?.to_owned();
                self.expect(")", "`)`")?;
                Suffix::Note(note)
            } else {
                return Ok(Type { base, suffixes });
            });
        }
    }

    fn length(&mut self) -> Parsed<Option<u32>> {
        if self.eat("]") {
            return Ok(None);
        }
        let digits = self.prefix(|c| c.is_ascii_digit());
        let length = digits.parse().map_err(|_| self.error("a length or `]`"))?;
        self.rest = &self.rest[digits.len()..];
        self.expect("]", "`]`")?;
        Ok(Some(length))
    }

    fn default(&mut self) -> Parsed<String> {
        self.skip_space();
        match self.balanced(&[',', ')', ' '])? {
            "" => Err(self.error("a default value")),
            default => Ok(default.to_owned()),
        }
    }

    /// The text before the first of `stops` that is outside brackets and strings.
    fn balanced(&mut self, stops: &[char]) -> Parsed<&'a str> {
        let (mut depth, mut quote, mut escaped) = (0usize, None, false);
        for (at, c) in self.rest.char_indices() {
            match (quote, c) {
                (Some(_), _) if escaped => escaped = false,
                (Some(_), '\\') => escaped = true,
                (Some(open), _) if open == c => quote = None,
                (Some(_), _) => {}
                (None, _) if depth == 0 && stops.contains(&c) => {
                    let (text, rest) = self.rest.split_at(at);
                    self.rest = rest;
                    return Ok(text);
                }
                (None, '"' | '\'') => quote = Some(c),
                (None, '(' | '[') => depth += 1,
                (None, ')' | ']') => depth = depth.saturating_sub(1),
                (None, _) => {}
            }
        }
        self.rest = "";
        Err(self.error(if quote.is_some() {
            "a closing quote"
        } else {
            "`)`"
        }))
    }

    fn name(&mut self, what: &'static str) -> Parsed<String> {
        self.skip_space();
        let name = self.prefix(|c| c.is_ascii_alphanumeric() || c == '_');
        if name.is_empty() || name.starts_with(|c: char| c.is_ascii_digit()) {
            return Err(self.error(what));
        }
        self.rest = &self.rest[name.len()..];
        Ok(name.to_owned())
    }

    fn prefix(&self, wanted: impl Fn(char) -> bool) -> &'a str {
        &self.rest[..self.rest.find(|c| !wanted(c)).unwrap_or(self.rest.len())]
    }

    fn eat(&mut self, token: &str) -> bool {
        self.skip_space();
        let rest = self.rest.strip_prefix(token);
        self.rest = rest.unwrap_or(self.rest);
        rest.is_some()
    }

    fn expect(&mut self, token: &str, what: &'static str) -> Parsed<()> {
        if self.eat(token) {
            Ok(())
        } else {
            Err(self.error(what))
        }
    }

    fn skip_space(&mut self) {
        self.rest = self.rest.trim_start();
    }

    fn error(&self, expected: &'static str) -> SyntaxError {
        SyntaxError {
            expected,
            column: self.text.len() - self.rest.len() + 1,
            found: self.rest.chars().take(16).collect(),
        }
    }
}
