//! Turns Rust's declarations of the boundary into assertions about its definitions in C++.
//!
//! It reads `type`, `#[repr(C)] struct`, `#[repr(iN)] enum` and `functions!`, and passes over the rest.
//! A type that it cannot spell is an error of the C++ compiler. `shim/declared.h` says which types fit.

use std::collections::HashMap;

type Tokens<'a> = &'a [&'a str];

/// Words and single marks, without comments.
fn tokens(text: &str) -> Vec<&str> {
    let is_mark = |c: char| !c.is_alphanumeric() && c != '_';
    let code = text.lines().filter_map(|line| line.split("//").next());
    let pieces = code.flat_map(|line| line.split_inclusive(is_mark));
    let tokens = pieces
        .flat_map(|piece| <[&str; 2]>::from(piece.split_at(piece.trim_end_matches(is_mark).len())));
    tokens.filter(|token| !token.trim().is_empty()).collect()
}

pub(super) fn assertions(own: &str, others: &str) -> String {
    let (own, others) = (tokens(own), tokens(others));
    let tails = [&own, &others]
        .into_iter()
        .flat_map(|all| (0..all.len()).map(|at| &all[at..]));
    let aliases = tails.filter_map(|tail| match tail {
        ["type", name, "=", ty @ ..] => Some((*name, ty)),
        _ => None,
    });
    let mut reader = Reader {
        rest: &own,
        aliases: aliases.collect(),
    };
    let mut text = String::new();
    while let [_, after @ ..] = reader.rest {
        match *reader.rest {
            ["repr", "(", "C", ..] => text += &reader.structure(),
            ["repr", "(", integer, ..] if integer != "transparent" => {
                text += &reader.enumeration(integer)
            }
            ["functions", "!", "{", ..] => text += &reader.functions(),
            _ => reader.rest = after,
        }
    }
    text
}

struct Reader<'a> {
    rest: Tokens<'a>,
    aliases: HashMap<&'a str, Tokens<'a>>,
}

impl<'a> Reader<'a> {
    fn next(&mut self) -> &'a str {
        self.rest.split_off_first().unwrap_or(&"")
    }

    fn eat(&mut self, token: &str) -> bool {
        self.rest.first() == Some(&token) && self.next() == token
    }

    /// Tells whether `token` came before the end of the block.
    fn skip_past(&mut self, token: &str) -> bool {
        std::iter::repeat_with(|| self.next()).find(|it| [token, "}", ""].contains(it))
            == Some(token)
    }

    /// Types up to `end`, each with the name that it may have.
    fn list(&mut self, end: &str) -> (Vec<&'a str>, Vec<String>) {
        let (mut names, mut types) = (Vec::new(), Vec::new());
        while !self.eat(end) && !self.rest.is_empty() {
            self.eat("pub");
            if let [name, ":", rest @ ..] = self.rest {
                names.push(*name);
                self.rest = rest;
            }
            types.push(self.ty());
            self.eat(",");
        }
        (names, types)
    }

    fn signature(&mut self) -> String {
        self.eat("(");
        let arguments = self.list(")").1.join(", ");
        let result = if self.eat("-") && self.eat(">") {
            self.ty()
        } else {
            "void".to_owned()
        };
        format!("std::type_identity_t<{result}({arguments})>")
    }

    fn ty(&mut self) -> String {
        match self.next() {
            "*" if self.eat("const") || self.eat("mut") => self.ty() + "*",
            "(" if self.eat(")") => "Results<>".to_owned(),
            "unsafe" | "extern" if self.skip_past("fn") => self.signature() + "*",
            name if self.eat("<") => match (name, self.list(">").1.join(", ")) {
                ("NonNull" | "Box", inner) => inner + "*",
                ("Option", inner) if inner.ends_with('*') => inner,
                ("MaybeUninit", inner) => inner,
                (_, inner) => format!("{name}<{inner}>"),
            },
            name => {
                let Some(&alias) = self.aliases.get(name) else {
                    return name.to_owned();
                };
                let rest = std::mem::replace(&mut self.rest, alias);
                let ty = self.ty();
                self.rest = rest;
                ty
            }
        }
    }

    fn functions(&mut self) -> String {
        let mut text = String::new();
        while self.skip_past("fn") {
            let (name, signature) = (self.next(), self.signature());
            text += &format!("SCONCE_FUNCTION({name}, {signature})\n");
        }
        text
    }

    fn structure(&mut self) -> String {
        self.skip_past("struct");
        let name = self.next();
        let generics = if self.eat("<") && self.skip_past(">") {
            "<T>"
        } else {
            ""
        };
        // That of a macro has no name to look for.
        if !self.eat("{") {
            return String::new();
        }
        let (names, types) = self.list("}");
        let members: String = names
            .iter()
            .map(|it| format!("decltype(Defined::{it}) {it}; "))
            .collect();
        let fields = names
            .iter()
            .zip(types)
            .map(|(it, ty)| format!("SCONCE_FIELD({name}, {it}, {ty})\n"));
        format!(
            "SCONCE_STRUCT({name}, {name}{generics}, {}, {members})\n{}}}\n",
            names.len(),
            String::from_iter(fields)
        )
    }

    fn enumeration(&mut self, integer: &str) -> String {
        self.skip_past("enum");
        let (name, _) = (self.next(), self.next());
        let words = std::iter::repeat_with(|| self.next()).take_while(|it| !["}", ""].contains(it));
        let variants = Vec::from_iter(words.filter(|it| *it != ","));
        let cases: String = variants
            .iter()
            .map(|it| format!("case {name}::{it}: "))
            .collect();
        let values = variants
            .iter()
            .zip(0..)
            .map(|(it, value)| format!("SCONCE_VARIANT({name}, {it}, {value})\n"));
        format!(
            "SCONCE_ENUM({name}, {integer}, {cases})\n{}",
            String::from_iter(values)
        )
    }
}
