//! Each mistake in an ops file gets an excerpt, its op and a fix, and all come in one run.

use expect_test::expect_file;
use sconce_gen::target::aten::Aten;

use crate::support::{checkout, mistakes, ops};

#[test]
fn mistakes_of_every_kind_are_reported_together() {
    expect_file!["snapshots/every_kind.txt"].assert_eq(&mistakes(ops(r#"
  - schema: "abs(Tensor self) -> Tensor"
    rust: abs
    doc: Note: a colon.
  - schema: "abs_(Tensor(a!) self) -> Tensor(a!)"
  - schema: "acos(Tensor self -> Tensor"
    rust: acos
  - schema: "add(Tensor self, Tensr other) -> Tensor"
    rust: add
  - schema: "asin(Tensor self) -> Tensor"
    rust: asin
    positonal: [dim]
  - schema: "atan(Tensor self) -> Tensor"
    rust: atan
    rust: arctan
  - schema: "atan(Tensor self) -> Tensor"
    rust: atan2
  - schema: "ceil(Tensor self) -> Tensor"
    rust: asin
  - schema: "cos(Tensor self) -> Tensor
    rust: cos
  - schema: "cosh(Tensor self) -> Tensor"
	rust: cosh
"#)));
}

#[test]
fn names_collide_with_must_with_and_hand_written_ones() {
    expect_file!["snapshots/names.txt"].assert_eq(&mistakes(ops(r#"
  - schema: "a(Tensor self) -> Tensor"
    rust: abs
  - schema: "b(Tensor self) -> Tensor"
    rust: must_abs
  - schema: "c(Tensor self) -> Tensor"
    rust: abs_with
  - schema: "d(Tensor self) -> Tensor"
    rust: shape
  - schema: "e(Tensor self) -> Tensor"
    rust: where
  - schema: "e_(Tensor(a!) self) -> Tensor(a!)"
  - schema: "f(Tensor self) -> Tensor"
  - schema: "g_(Tensor(a!) self) -> Tensor(a!)"
  - schema: "h(Tensor self, int N, int n) -> Tensor"
    rust: h
  - schema: "i(Tensor self, int n) -> Tensor"
    rust: eye
    args: {n: {rust: new}}
"#)));
}

#[test]
fn fields_must_name_what_exists() {
    expect_file!["snapshots/fields.txt"].assert_eq(&mistakes(ops(r#"
  - schema: "a(Tensor self, int dim=0) -> Tensor"
    rust: a
    positional: [dimm]
  - schema: "b(Tensor self, int n) -> (Tensor values, int)"
    rust: b
    mutates: [n]
    optional: [value, 1]
  - schema: "c(Tensor self, str mode='x') -> Tensor"
    rust: c
    args: {mode: {enum: Mode}}
    check: positive(size); no call
    guard: zeroed(results)
  - schema: "c_(Tensor(a!) self, str mode='x') -> Tensor(a!)"
  - schema: "d(Tensor self, ScalarType dtype=quad) -> Dict(str, int)"
    rust: d
  - schema: "e(Tensor self) -> Tensor"
    rust: [e]
    skip:
  - rust: f
  - schema: "g(Tensor self) -> Tensor"
    rust: g
    since: 2.10
    until: latest
    earlier:
      "2.15": "h(Tensor self) -> Tensor"
      "2.16": "g(Tensor input) -> Tensor"
"#)));
}

#[test]
fn the_head_of_the_file_is_checked() {
    let texts = [
        "",
        "<html>Not found</html>",
        "format: 2\nnew_idea: 1\n",
        "format: 1\nreleases: []\nop: []\n",
        "format: 1\nreleases: [2.16\nops:\n",
        "format: 1\nreleases: [2.16.0, 2.16]\nwheels:\n  2.16:\n    torch.whl: abc\nops:\n",
        "format: 1\nreleases: [2.16]\nenums:\n  DType:\n    doc: Taken.\n    values: {low: a}\n  Empty:\n    doc: No values.\nops:\n",
    ];
    expect_file!["snapshots/head.txt"].assert_eq(&texts.map(mistakes).join("\n----\n\n"));
}

#[test]
fn topics_are_declared_and_can_name_files() {
    let entry = "  - {schema: \"a() -> ()\", rust: a, topic: shape}\n";
    let found = mistakes(ops(entry) + "topics: {shapes: Ours., ../up: Out., others: Taken.}\n");
    for wanted in [
        "`shape` is not in `topics`",
        "write `shapes`",
        "`../up` cannot name a topic",
        "`others` cannot name a topic",
    ] {
        assert!(found.contains(wanted), "{found}");
    }
}

#[test]
fn a_misplaced_entry_is_found() {
    let text =
        ops("  - schema: \"a() -> ()\"\n    rust: a\n - schema: \"b() -> ()\"\n   rust: b\n");
    let found = mistakes(text);
    assert!(
        found.contains("b: invalid YAML") && found.contains("ops.yaml:6:"),
        "{found}"
    );
}

#[test]
fn a_word_for_off_does_not_turn_a_field_on() {
    for field in ["skip", "unsafe", "internal", "manual"] {
        for word in ["false", "no", "No", "off", "0", "null", "~", "\"\""] {
            let found = mistakes(ops(&format!(
                "  - schema: \"a() -> ()\"\n    rust: a\n    {field}: {word}\n"
            )));
            assert!(
                found.contains("ops.yaml:6:") && found.contains(&format!("`{field}`")),
                "{found}"
            );
        }
    }
}

#[test]
fn checks_and_guards_must_be_declared() {
    let text = ops(r#"
  - schema: "a(Tensor self, int groups) -> Tensor"
    rust: a
    check: scael(groups); positive(groups)
  - schema: "b(Tensor self, int groups) -> Tensor"
    rust: b
    check: groups(self, groups)
    guard: zerod(result)
"#);
    let loaded = sconce_gen::load(&Aten::in_checkout(checkout()), "ops.yaml", text.as_bytes());
    expect_file!["snapshots/checks.txt"].assert_eq(&format!("{}\n", loaded.unwrap_err()));
}

#[test]
fn a_character_that_passes_for_a_space_is_named() {
    for (line, name) in [
        ("    rust:\u{a0}a", "a no-break space (U+00A0)"),
        ("    rust\u{a0}: a", "a no-break space (U+00A0)"),
        (
            "\u{a0}\u{a0}\u{a0}\u{a0}rust: a",
            "a no-break space (U+00A0)",
        ),
        ("\trust: a", "a tab (U+0009)"),
        ("    \u{200b}rust: a", "an invisible character (U+200B)"),
        ("    rust:\u{3000}a", "an unusual space (U+3000)"),
    ] {
        for after in ["", "    doc: Words.\n"] {
            let found = mistakes(ops(&format!("  - schema: \"a() -> ()\"\n{line}\n{after}")));
            assert!(
                found.contains(name) && found.contains("ops.yaml:5:"),
                "{found}"
            );
        }
    }
}
