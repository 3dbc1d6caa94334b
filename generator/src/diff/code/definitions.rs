//! Splits a source file into its definitions. The names are guesses, but every token is in some definition,
//! so a wrong guess hides no change.

use std::collections::BTreeMap;

use crate::diff::tokens::{Language, Token, group, is_word, outer, starts_with, tokens};

/// The tokens of each definition, by name. Overloads share an entry, and imports and the like have the empty name.
pub(super) type Definitions<'a> = BTreeMap<String, Vec<&'a str>>;

/// The words that a definition's name follows.
const KEYWORDS: [&str; 7] = [
    "fn",
    "struct",
    "enum",
    "trait",
    "class",
    "type",
    "macro_rules",
];

/// Adds the definitions of the file at `path`, without its unit tests.
pub(super) fn add<'a>(found: &mut Definitions<'a>, path: &str, text: &'a str) {
    let language = Language::of(path);
    let tokens = tokens(text, language);
    match language {
        Language::Lines => keep(found, String::new(), &tokens),
        _ => split(found, "", &tokens),
    }
}

fn split<'a>(found: &mut Definitions<'a>, prefix: &str, mut rest: &[Token<'a>]) {
    while !rest.is_empty() {
        let (definition, after) = rest.split_at(length(rest));
        rest = after;
        if starts_with(definition, &["#", "[", "cfg", "(", "test", ")"]) {
            continue;
        }
        let head = head(definition);
        let body = outer(definition).find(|(_, text)| *text == "{");
        let is_scope = |word: &&str| ["impl", "mod", "namespace"].contains(word);
        match (
            head.iter().find(|word| is_scope(word) || **word == "fn"),
            body,
        ) {
            (Some(word), Some((start, _))) if is_scope(word) => {
                let owner = head.last().filter(|_| *word == "impl");
                let prefix = owner.map_or(prefix.to_owned(), |owner| format!("{owner}::"));
                let end = start + group(&definition[start..]);
                keep(found, String::new(), &definition[..start]);
                split(
                    found,
                    &prefix,
                    &definition[start + 1..(end - 1).max(start + 1)],
                );
                keep(found, String::new(), &definition[end..]);
            }
            _ => {
                let name = (declared_by_macro(definition).or(name(&head)))
                    .map(|name| format!("{prefix}{name}"));
                keep(found, name.unwrap_or_default(), definition);
            }
        }
    }
}

/// Leaves out `#[doc = …]`, and the trailing commas that a formatter adds.
fn keep<'a>(found: &mut Definitions<'a>, name: String, mut rest: &[Token<'a>]) {
    let kept = found.entry(name).or_default();
    while let [first, after @ ..] = rest {
        rest = after;
        if first.text == "#" && starts_with(after, &["[", "doc", "="]) {
            rest = &after[group(after)..];
        } else if first.text != "," || !after.first().is_some_and(|it| ")]}".contains(it.text)) {
            kept.push(first.text);
        }
    }
}

/// How many tokens the first definition has. `#if` goes with what follows, and `#endif` with what precedes.
fn length(tokens: &[Token]) -> usize {
    let is_directive = |text: &str| text.len() > 1 && text.starts_with('#');
    let is_condition = |text: &str| text.starts_with("#if") || text.starts_with("#el");
    let is_last = |(index, text): &(usize, &str)| {
        matches!(*text, ";" | "{") || (*index == 0 && is_directive(text) && !is_condition(text))
    };
    let Some((last, _)) = outer(tokens).find(is_last) else {
        return tokens.len();
    };
    let mut end = last + group(&tokens[last..]);
    // The shim's `try { … } SCONCE_CATCH(…)`.
    if last > 0 && tokens[last - 1].text == "try" && end < tokens.len() {
        end += 1;
        end += group(&tokens[end..]);
    }
    let is_tail = |token: &&Token| token.text == ";" || token.text.starts_with("#endif");
    end + tokens[end..].iter().take_while(is_tail).count()
}

/// The words before a definition's parameters, type, value or body, without attributes and generics.
fn head<'a>(definition: &[Token<'a>]) -> Vec<&'a str> {
    let (mut words, mut depth) = (Vec::new(), 0);
    for (_, text) in outer(definition) {
        match text {
            "<" => depth += 1,
            ">" => depth -= 1,
            _ if depth > 0 => {}
            "(" if words.last() == Some(&"pub") => {}
            "(" | "{" | "=" | ":" | "where" => break,
            _ if text.starts_with(is_word) => words.push(text),
            _ => {}
        }
    }
    words
}

/// For a call of a macro, the first struct in it.
fn declared_by_macro<'a>(definition: &[Token<'a>]) -> Option<&'a str> {
    let is_call = definition[0].text != "macro_rules" && definition.get(1)?.text == "!";
    let mut pairs = definition.windows(2).filter(|_| is_call);
    pairs.find(|it| it[0].text == "struct").map(|it| it[1].text)
}

fn name<'a>(head: &[&'a str]) -> Option<&'a str> {
    if head.iter().any(|word| ["use", "mod"].contains(word)) {
        return None;
    }
    let keyword = head.iter().rposition(|word| KEYWORDS.contains(word));
    (keyword.map_or(head.last(), |keyword| head.get(keyword + 1))).copied()
}
