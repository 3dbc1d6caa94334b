//! Lowers the field `gradient`, whose formulas are calls such as `blur_backward(grad, x.shape, width=width)`.

use super::Context;
use crate::plan::{Base, Count, Formula, Kind, Term, Value};
use crate::problem::suggest;
use crate::schema::{Form, Schema};

const MAX_DEPTH: usize = 16;

/// What is wrong, and its fix.
type Mistake = (String, String);

/// A term, with the type of each value that it has.
type Typed = (Term, Vec<Kind>);

impl Context<'_> {
    pub(super) fn gradient(&mut self) -> Vec<Formula> {
        let mut formulas: Vec<Formula> = Vec::new();
        for (targets, text) in self.fields.gradient.clone() {
            match self.formula(&targets, &text, &formulas) {
                Ok(formula) => formulas.push(formula),
                Err((message, fix)) => {
                    let message = format!("in the gradient of `{targets}`, {message}");
                    self.report("gradient", message, fix);
                }
            }
        }
        formulas
    }

    fn formula(&self, targets: &str, text: &str, others: &[Formula]) -> Result<Formula, Mistake> {
        let schema = &self.entry.schema;
        let written = Vec::from_iter(schema.arguments.iter().filter(|it| it.ty.is_written()));
        let is_in_place = schema.form() == Form::InPlace
            && written.len() == 1
            && Kind::of(&written[0].ty).is_some_and(|it| it.is_tensor())
            && schema.returns.iter().all(|it| it.ty.is_written());
        let has_views = schema.returns.iter().any(|it| it.ty.is_aliased());
        if !is_in_place && (!written.is_empty() || has_views || !self.fields.mutates.is_empty()) {
            let message = "the op writes to an argument, or returns a view";
            let fix = "give gradients only to ops with new results, or that work in place on their first argument";
            return Err((message.into(), fix.into()));
        }
        let (mut arguments, mut kinds) = (Vec::new(), Vec::new());
        for name in targets.split(',').map(str::trim) {
            let tensors = || schema.arguments.iter().filter(|it| it.ty.base == "Tensor");
            let Some(argument) = tensors().find(|it| it.name == name) else {
                let fix = suggest(name, tensors().map(|it| &*it.name));
                return Err((format!("`{name}` is not a tensor argument"), fix));
            };
            let position = schema.position(name).unwrap_or_default();
            let mut taken = others.iter().flat_map(|it| &it.arguments).chain(&arguments);
            if taken.any(|it| *it == position) {
                let message = format!("`{name}` has two formulas");
                return Err((message, "keep one of them".into()));
            }
            arguments.push(position);
            kinds.extend(Kind::of(&argument.ty));
        }
        let term = match text {
            "none" | "None" => Term::Constant(Value::None),
            _ => {
                let (term, found) = self.term(text, 0)?;
                let is_alike = |(a, b): (&Kind, &Kind)| fits(&required(a), &required(b));
                if found.len() != kinds.len() || !found.iter().zip(&kinds).all(is_alike) {
                    let message = format!("`{text}` does not give one gradient for each");
                    let fix = "list an argument for each result of the call, in order, as in `\"x, weight\"`";
                    return Err((message, fix.into()));
                }
                term
            }
        };
        Ok(Formula {
            arguments,
            term,
            written: format!("{targets}: {text}"),
        })
    }

    fn term(&self, text: &str, depth: usize) -> Result<Typed, Mistake> {
        if depth > MAX_DEPTH {
            let message = format!("calls are nested more than {MAX_DEPTH} deep");
            return Err((message, "make one op of some of them".into()));
        }
        let sizes_of = |name: &str| match self.word(name)? {
            (Term::Argument(position), kinds) if kinds.iter().all(Kind::is_tensor) => Ok(position),
            _ => Err((
                format!("`{name}` is not an argument of the type `Tensor`"),
                "take sizes only from those".to_owned(),
            )),
        };
        let call = text.strip_suffix(')').and_then(|it| it.split_once('('));
        if let Some(name) = text.strip_suffix(".shape") {
            Ok((Term::Shape(sizes_of(name)?), vec![ints(Count::Any)]))
        } else if let Some((name, dim)) =
            call.and_then(|(it, dim)| Some((it.strip_suffix(".size")?, dim.trim().parse().ok()?)))
        {
            Ok((Term::Size(sizes_of(name)?, dim), vec![ints(Count::One)]))
        } else if let Some((callee, arguments)) = call {
            self.call(callee.trim(), arguments, depth)
        } else if let Some(items) = text.strip_prefix('[').and_then(|it| it.strip_suffix(']')) {
            let items = split(items)?.into_iter();
            let items = items.map(|it| self.value(it, &ints(Count::One), "a list's item", depth));
            let items = items.collect::<Result<_, _>>()?;
            Ok((Term::List(items), vec![ints(Count::Any)]))
        } else {
            self.word(text)
        }
    }

    /// An argument, a result or a result's gradient.
    fn word(&self, word: &str) -> Result<Typed, Mistake> {
        let schema = &self.entry.schema;
        let mut words = Vec::from_iter(
            (schema.arguments.iter().enumerate())
                .map(|(at, it)| (it.name.clone(), Term::Argument(at), &it.ty)),
        );
        let results = match schema.form() {
            Form::InPlace => vec![(&None, &schema.arguments[0].ty)],
            _ => Vec::from_iter(schema.returns.iter().map(|it| (&it.name, &it.ty))),
        };
        for (at, &(name, ty)) in results.iter().enumerate() {
            let sole = (results.len() == 1).then(|| ("result".to_owned(), "grad".to_owned()));
            let named = name.clone().map(|it| (it.clone(), format!("grad_{it}")));
            let numbered = (format!("result{at}"), format!("grad{at}"));
            for (result, gradient) in sole.into_iter().chain(named).chain([numbered]) {
                words.push((result, Term::Result(at), ty));
                words.extend((ty.base == "Tensor").then_some((gradient, Term::Gradient(at), ty)));
            }
        }
        let mut meanings = words.iter().filter(|(name, ..)| name == word);
        let Some((_, term, ty)) = meanings.next() else {
            let message = format!("`{word}` is not an argument, a result, a gradient or a call");
            return Err((message, suggest(word, words.iter().map(|it| &*it.0))));
        };
        if meanings.any(|(_, other, _)| other != term) {
            let message = format!("`{word}` is an argument, and also a result or its gradient");
            let fix = "write `result0` or `grad0` for those; to pass the argument, rename it in the schema";
            return Err((message, fix.into()));
        }
        Ok((term.clone(), Vec::from_iter(Kind::of(ty))))
    }

    fn call(&self, name: &str, arguments: &str, depth: usize) -> Result<Typed, Mistake> {
        let callee = self.callee(name)?;
        let mut given = vec![None; callee.arguments.len()];
        let mut has_keyword = false;
        for (place, text) in split(arguments)?.into_iter().enumerate() {
            let is_word = |it: &str| it.trim().chars().all(|c| c.is_alphanumeric() || c == '_');
            let keyword = text.split_once('=').filter(|(key, _)| is_word(key));
            has_keyword |= keyword.is_some();
            let position = match keyword {
                Some((key, _)) => callee.position(key.trim()),
                None => Some(place).filter(|it| {
                    !has_keyword && callee.arguments.get(*it).is_some_and(|it| !it.keyword_only)
                }),
            };
            let Some(slot) = position.map(|it| &mut given[it]).filter(|it| it.is_none()) else {
                let fix = format!("call it as Python would call `{callee}`");
                return Err((format!("`{name}` has no place for `{text}`"), fix));
            };
            *slot = Some(keyword.map_or(text, |(_, value)| value.trim()));
        }
        let terms = callee.arguments.iter().zip(given).map(|(argument, text)| {
            let what = format!("`{argument}` of `{name}`");
            match (text, Kind::of(&argument.ty)) {
                (None, _) if argument.implied().is_some() => Ok(Term::Default),
                (Some(text), Some(kind)) => self.value(text, &kind, &what, depth),
                _ => Err((format!("{what} is not given"), "pass it".to_owned())),
            }
        });
        let namespace = self.file.namespace.as_deref().unwrap_or_default();
        let terms = terms.collect::<Result<_, _>>()?;
        let results = callee.returns.iter().filter_map(|it| Kind::of(&it.ty));
        let call = Term::Call(format!("{namespace}::{callee}"), terms);
        Ok((call, results.collect()))
    }

    fn callee(&self, name: &str) -> Result<&Schema, Mistake> {
        let Some(callee) = self.overloads.get(name) else {
            let fix = suggest(name, self.overloads.keys().map(String::as_str));
            return Err((format!("`{name}` is not an op of this file"), fix));
        };
        let (schema, fields) = (&callee.schema, &callee.fields);
        let writes = schema.arguments.iter().any(|it| it.ty.is_written());
        let (why, fix) = if fields.skip.is_some() {
            ("has a `skip`", "remove that")
        } else if writes || !fields.mutates.is_empty() {
            ("writes to an argument", "call one that has new results")
        } else if fields.unsafe_.is_some() && self.fields.unsafe_.is_none() {
            ("is `unsafe`", "give this op an `unsafe` too")
        } else {
            return Ok(schema);
        };
        Err((format!("`{name}` {why}"), fix.into()))
    }

    /// One value for `what`, which has this type.
    fn value(&self, text: &str, kind: &Kind, what: &str, depth: usize) -> Result<Term, Mistake> {
        let list = |ints: Vec<i64>| ints.into_iter().map(Value::Int).map(Term::Constant);
        match kind.value(text, None) {
            Some(Value::Ints(ints)) => return Ok(Term::List(list(ints).collect())),
            Some(Value::List(_) | Value::Variant(_)) | None => {}
            Some(constant) => return Ok(Term::Constant(constant)),
        }
        let wrong = || {
            let fix = "pass a value of that type".to_owned();
            (format!("`{text}` does not fit {what}"), fix)
        };
        if text.starts_with(|c: char| c.is_ascii_digit() || "-'\"".contains(c)) || text == "None" {
            return Err(wrong());
        }
        match self.term(text, depth + 1)? {
            (term, found) if matches!(&found[..], [only] if fits(only, kind)) => Ok(term),
            _ => Err(wrong()),
        }
    }
}

fn ints(count: Count) -> Kind {
    Kind {
        base: Base::Int,
        count,
        is_optional: false,
        is_written: false,
    }
}

fn required(kind: &Kind) -> Kind {
    let base = match &kind.base {
        Base::OptionalTensor => Base::Tensor,
        other => other.clone(),
    };
    Kind {
        base,
        is_optional: false,
        ..*kind
    }
}

/// Whether libtorch's value of the one type is one of the other, with no conversion.
fn fits(given: &Kind, wanted: &Kind) -> bool {
    let (given, wanted) = (given.concrete(), wanted.concrete());
    let is_number = matches!(given.base, Base::Bool | Base::Int | Base::Float);
    let is_single = given.count == Count::One;
    (given.base == wanted.base || is_single && is_number && wanted.base == Base::Scalar)
        && is_single == (wanted.count == Count::One)
        && (wanted.is_optional || !given.is_optional)
}

/// The parts between the commas that no bracket or quote encloses.
fn split(text: &str) -> Result<Vec<&str>, Mistake> {
    let (mut parts, mut start, mut depth, mut quote) = (Vec::new(), 0, 0, None);
    for (at, c) in text.char_indices() {
        match (quote, c) {
            (Some(open), _) => quote = Some(open).filter(|_| c != open),
            (_, '"' | '\'') => quote = Some(c),
            (_, '(' | '[') => depth += 1,
            (_, ')' | ']') if depth == 0 => quote = Some('\0'),
            (_, ')' | ']') => depth -= 1,
            (_, ',') if depth == 0 => {
                parts.push(text[start..at].trim());
                start = at + 1;
            }
            _ => {}
        }
    }
    if depth != 0 || quote.is_some() {
        let fix = "write one call, with no arithmetic; an op of your own can do that";
        let message = format!("the brackets or quotes in `{text}` do not pair");
        return Err((message, fix.into()));
    }
    parts.extend(Some(text[start..].trim()).filter(|it| !it.is_empty()));
    Ok(parts)
}
