//! How names in schemas become names in Rust and C++.

use heck::{ToSnakeCase, ToUpperCamelCase};

use crate::schema::{Form, Schema};

const RUST_KEYWORDS: &str = "abstract as async await become box break const continue crate do dyn \
    else enum extern false final fn for gen if impl in let loop macro match mod move mut override \
    priv pub ref return self static struct super trait true try type typeof unsafe unsized use \
    virtual where while yield";

/// Names that an argument cannot have: the rest of C++'s keywords, common macros, and what the
/// generated functions themselves refer to.
const TAKEN_IN_BODIES: &str = "alignas alignof and asm auto bitand bitor bool case catch char \
    class compl concept constexpr decltype default delete double errno explicit export float \
    friend goto inline int linux long mutable namespace new noexcept not nullptr operator or \
    private protected public register requires short signed sizeof switch template this throw \
    typedef typeid typename union unix unsigned using void volatile xor \
    adapt assume picked call identity must ok options put raw_tensors_mut require results run symbolic to_shape";

fn is_in(words: &str, name: &str) -> bool {
    words.split(' ').any(|word| word == name)
}

/// Whether `name` is a keyword of Rust.
pub fn is_keyword(name: &str) -> bool {
    is_in(RUST_KEYWORDS, name)
}

/// Whether `name` can be a Rust function's, in snake case.
pub fn is_function_name(name: &str) -> bool {
    name.starts_with(|c: char| c.is_ascii_lowercase() || c == '_')
        && name.contains(|c: char| c.is_ascii_lowercase())
        && name
            .bytes()
            .all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_'))
        && !is_keyword(name)
}

/// Whether `name` can be an argument's, in both languages.
pub fn is_argument_name(name: &str) -> bool {
    is_function_name(name) && !is_in(TAKEN_IN_BODIES, name)
}

/// Whether `name` can be a Rust type's or variant's.
pub fn is_type_name(name: &str) -> bool {
    name.starts_with(|c: char| c.is_ascii_uppercase())
        && name.bytes().all(|byte| byte.is_ascii_alphanumeric())
        && name != "Self"
}

/// Whether `name` can be a topic's, and so a file's. Those of ops without a topic start with `other`.
pub fn is_topic_name(name: &str) -> bool {
    is_function_name(name) && !name.starts_with('_') && !name.starts_with("other")
}

/// Whether `name` can be a namespace of the dispatcher.
pub fn is_namespace(name: &str) -> bool {
    name.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_')
        && name
            .bytes()
            .all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
}

/// Snake case that keeps leading underscores.
pub fn snake_case(name: &str) -> String {
    let body = name.trim_start_matches('_');
    format!(
        "{}{}",
        &name[..name.len() - body.len()],
        body.to_snake_case()
    )
}

/// The name of a schema's argument where it is not the receiver, and none is pinned.
pub fn argument(schema: &Schema, name: &str) -> String {
    let has_input = schema
        .arguments
        .iter()
        .any(|argument| argument.name == "input");
    let name = if name == "self" && !has_input {
        "input".to_owned()
    } else {
        snake_case(name)
    };
    if is_argument_name(&name) {
        name
    } else {
        name + "_"
    }
}

/// The name of the in-place or `out` form of the function `functional overload`.
pub fn of_form(functional: &str, form: Form) -> String {
    match form {
        Form::Functional => functional.to_owned(),
        Form::InPlace => format!("{functional}_"),
        Form::Out => format!("{functional}_out"),
    }
}

/// The name of the form that takes options: `add_with`, and `add_with_` for `add_`.
pub fn with(rust: &str) -> String {
    match rust.strip_suffix('_') {
        Some(stem) => format!("{stem}_with_"),
        None => format!("{rust}_with"),
    }
}

/// The method that has the rule of an op with `like: rust`.
pub fn rule(rust: &str) -> String {
    format!("{}_like", rust.trim_end_matches('_'))
}

/// The name of the form that panics.
pub fn must(rust: &str) -> String {
    format!("must_{rust}")
}

/// The name of the struct of options.
pub fn options(rust: &str) -> String {
    let private = if rust.starts_with('_') { "Private" } else { "" };
    let in_place = if rust.ends_with('_') { "InPlace" } else { "" };
    format!("{private}{}{in_place}Options", rust.to_upper_camel_case())
}

/// All the names that an op takes. Those of its `_with` form are taken even while it has no options,
/// since upstream may add one.
pub fn family(rust: &str) -> [String; 5] {
    let with = with(rust);
    [
        rust.to_owned(),
        must(rust),
        must(&with),
        with,
        options(rust),
    ]
}

/// Orders overloads like a dictionary, with the forms of an operator together.
pub fn sort_key(schema: &Schema) -> (String, String, Form, String) {
    let family = schema.family();
    let word = family.trim_start_matches('_').to_ascii_lowercase();
    (word, family.to_owned(), schema.form(), schema.name())
}

/// The first word of an operator's name, which names the files that it is in: `mul` for `mul_`,
/// `foreach` for `_foreach_add`.
pub fn first_word(schema: &Schema) -> String {
    let word = schema.family().split('_').find(|word| !word.is_empty());
    word.unwrap_or("underscores").to_ascii_lowercase()
}
