//! Text from an ops file stays text in doc comments, C++ comments, strings and the report.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
use sconce_gen::diff::{Report, Surface};
use sconce_gen::emit;
use serde_json::json;

use crate::support::{load, ops};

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
        { "schema": format!("a(Tensor self, str mode=\"{default}\") -> Tensor"), "rust": "a" },
        { "schema": "b(Tensor self) -> Tensor", "rust": "b", "doc": text },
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

#[test]
fn generated_code_keeps_its_shape() {
    let shape = |text: &str| -> Vec<Vec<String>> {
        let files = emit::files(&load(&hostile_file(text)).1).unwrap();
        let doc = files["crates/sconce-core/src/generated/methods/other_b.rs"]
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
            // The default is there as a string literal, which the next test reads.
            .filter(|(path, _)| !path.contains("/options/"))
            .map(|(_, text)| text.lines().filter(is_code).map(str::to_owned).collect())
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
        let kept = api.plans[0].params[1].crossing.kept.clone().unwrap();
        let call: syn::ExprCall = syn::parse_str(&kept.default.unwrap()).unwrap();
        let syn::Expr::Lit(syn::ExprLit {
            lit: syn::Lit::Str(string),
            ..
        }) = &call.args[0]
        else {
            panic!("{text:?}")
        };
        assert_eq!(string.value(), *text);
    }
}

#[test]
fn the_report_and_the_canonical_form_show_the_text() {
    let before = Surface::of(
        &load(&ops(
            "  - {schema: \"c(Tensor self) -> Tensor\", rust: c}\n",
        ))
        .1,
    );
    for text in texts() {
        let (file, api) = load(&hostile_file(&text));
        assert_eq!(
            load(&file.to_string()).0.entries[1].fields.doc.as_deref(),
            Some(text.trim())
        );

        let markdown = Report::between_files(&before, &Surface::of(&api)).markdown(&text, "new");
        let shown = rendered(&markdown, |tag| {
            matches!(tag, TagEnd::Heading(_) | TagEnd::List(false) | TagEnd::Item)
        });
        assert_eq!(markdown.lines().count(), 12, "{markdown}");
        if !text.contains(|c: char| c == '`' || !(c == ' ' || c.is_ascii_graphic())) {
            assert!(
                shown.contains(&format!("now skipped: {}", text.trim())),
                "{shown}"
            );
        }
    }
}
