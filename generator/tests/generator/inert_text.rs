//! Text from an ops file stays text in doc comments, C++ comments, strings and the report.

use proc_macro2::{TokenStream, TokenTree};
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
use sconce_gen::diff::Report;
use serde_json::json;

use crate::support::{self, load, ops};

const HOSTILE: &[&str] = &[
    "*/ int main() {} /*",
    "one\n#include \"/etc/passwd\"\npub fn evil() {}",
    "```\npanic!()\n```",
    "~~~ fence",
    "<script>alert(1)</script> <!-- hidden",
    "![x](https://example.invalid/x.png) [Tensor] https://example.invalid",
    "# Heading | cell | @someone &amp; **bold** _it_",
    "1. item",
    "`a``<b>` ``<i>` `",
    "\\`<b>`",
    "ends in a backslash \\",
    "\u{202e}reversed\u{1b}[31m\u{2028}\r",
];

/// What a reader of the Markdown sees. Only text, code spans and `allowed` tags may be in it.
fn rendered(markdown: &str, allowed: impl Fn(TagEnd) -> bool) -> String {
    let mut text = String::new();
    for event in Parser::new_ext(
        markdown,
        Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH,
    ) {
        match event {
            Event::Text(part) | Event::Code(part) => text += &part,
            Event::Start(Tag::Paragraph) | Event::End(_) | Event::SoftBreak => {}
            Event::Start(tag) if allowed(tag.to_end()) => {}
            markup => panic!("{markup:?} in {markdown:?}"),
        }
    }
    text
}

fn hostile_file(text: &str) -> String {
    let default = text.replace('\\', "\\\\").replace('"', "\\\"");
    let entries = json!([
        { "schema": format!("a(Tensor self, str mode=\"{default}\") -> Tensor"), "rust": "a", "doc": text },
        { "schema": "c(Tensor self) -> Tensor", "skip": text },
    ]);
    let text = ops(&format!("  {entries}\n"));
    text.replace('\u{2028}', "\\u2028")
}

fn texts() -> Vec<String> {
    let mut rng = fastrand::Rng::with_seed(4);
    let mut random = || {
        (0..8)
            .map(|_| {
                *rng.choice(&["`", "`", "\\", "<b>", " ", "*", "[a](b)", "x"])
                    .unwrap()
            })
            .collect()
    };
    let random: Vec<String> = (0..150).map(|_| random()).collect();
    HOSTILE
        .iter()
        .map(|text| (*text).to_owned())
        .chain(random)
        .collect()
}

/// The default is there as a string literal, which another test reads.
fn without_strings(code: TokenStream) -> Vec<String> {
    let words = |token| match token {
        TokenTree::Group(group) => without_strings(group.stream()),
        TokenTree::Literal(literal) if literal.to_string().starts_with('"') => Vec::new(),
        // One comes and goes with the length of a line.
        TokenTree::Punct(mark) if mark.as_char() == ',' => Vec::new(),
        other => vec![other.to_string()],
    };
    code.into_iter().flat_map(words).collect()
}

#[test]
fn generated_code_keeps_its_shape() {
    let shape = |text: &str| -> Vec<Vec<String>> {
        let files = support::texts(&load(&hostile_file(text)).1);
        let doc = files["crates/sconce-core/src/generated/methods/other.rs"]
            .lines()
            .find_map(|line| line.strip_prefix("    /// "));
        rendered(doc.unwrap(), |_| false);
        let is_code = |line: &&str| !line.trim_start().starts_with("//");
        (files.iter())
            .inspect(|(_, text)| {
                assert!(
                    text.chars()
                        .all(|c| c == '\n' || c == ' ' || c.is_ascii_graphic())
                )
            })
            .inspect(|(_, text)| {
                assert!(
                    text.lines()
                        .all(|line| !line.starts_with("//") || !line.ends_with('\\'))
                )
            })
            .map(|(_, text)| text.lines().filter(is_code).collect::<Vec<_>>().join("\n"))
            .map(|code| code.parse().map_or(vec![code], without_strings))
            .collect()
    };
    let plain = shape("plain");
    for text in texts() {
        assert_eq!(shape(&text), plain, "{text:?}");
    }
}

#[test]
fn a_default_string_keeps_its_value() {
    for text in HOSTILE {
        let (_, api) = load(&hostile_file(text));
        let code = &support::texts(&api)["crates/sconce-core/src/generated/methods/other.rs"];
        let (_, rest) = code.split_once("Cow::Borrowed(").unwrap();
        let literal = rest
            .trim_start()
            .lines()
            .next()
            .unwrap()
            .trim_end_matches([')', ',', ' ', '}']);
        assert_eq!(
            syn::parse_str::<syn::LitStr>(literal).unwrap().value(),
            *text
        );
    }
}

#[test]
fn the_report_and_the_canonical_form_show_the_text() {
    let (_, before) = load(&ops(
        "  - {schema: \"c(Tensor self) -> Tensor\", rust: c}\n",
    ));
    for text in texts() {
        let (file, api) = load(&hostile_file(&text));
        assert_eq!(
            load(&file.to_string()).0.entries[0].fields.doc.as_deref(),
            Some(text.trim())
        );

        let markdown = Report::between_files(&before, &api).markdown(&text, "new");
        let shown = rendered(&markdown, |tag| {
            matches!(tag, TagEnd::Heading(_) | TagEnd::List(false) | TagEnd::Item)
        });
        assert_eq!(markdown.lines().count(), 11, "{markdown}");
        if !text.contains(|c: char| c == '`' || !(c == ' ' || c.is_ascii_graphic())) {
            assert!(
                shown.contains(&format!("now skipped: {}", text.trim())),
                "{shown}"
            );
        }
    }
}
