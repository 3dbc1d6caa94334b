//! Reads the names of the shim's checks and guards from their headers.

use crate::target::Declared;

fn code(header: &str) -> String {
    header
        .lines()
        .flat_map(|line| [line.split("//").next().unwrap_or_default(), "\n"])
        .collect()
}

/// Each is declared as `void name(..)`.
pub(super) fn checks(header: &str) -> Declared {
    let mut declared = Declared::new();
    for declaration in code(header).split("void ").skip(1) {
        let Some((name, rest)) = declaration.split_once('(') else {
            continue;
        };
        let (mut depth, mut commas, mut defaults, mut is_empty) = (0, 0, 0, true);
        for c in rest.chars() {
            match c {
                ')' if depth == 0 => break,
                '(' | '<' | '{' => depth += 1,
                ')' | '>' | '}' => depth -= 1,
                ',' if depth == 0 => commas += 1,
                '=' if depth == 0 => defaults += 1,
                _ => is_empty = false,
            }
        }
        let most: usize = commas + usize::from(!is_empty);
        declared
            .entry(name.to_owned())
            .or_default()
            .extend(most.saturating_sub(defaults)..=most);
    }
    declared
}

/// Each is a class of `sconce::guard`, whose constructors the compiler checks.
pub(super) fn guards(header: &str) -> Declared {
    let code = code(header);
    let (_, namespace) = code
        .split_once("namespace sconce::guard")
        .unwrap_or_default();
    let classes = namespace
        .lines()
        .filter_map(|line| line.strip_prefix("class ").or(line.strip_prefix("struct ")));
    let names = classes.filter_map(|rest| rest.split_whitespace().next());
    let public = names.filter(|name| name.starts_with(char::is_lowercase));
    public.map(|name| (name.to_owned(), [].into())).collect()
}
