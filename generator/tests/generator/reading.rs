//! However an editor saved the file it reads the same, and one over a limit is refused.

use sconce_gen::Release;
use sconce_gen::ops_file::MAX_BYTES;
use sconce_gen::target::aten::Aten;

use crate::support::{checkout, load, mistakes, ops, texts, try_load};

const CLEAN: &str = r#"format: 1
releases: ["2.9", "2.10", "2.20"]
ops:
  - schema: "add(Tensor self, int dim=0) -> Tensor"
    rust: add
    doc: Sums over [0, n) without "quoting" it's input.
    since: "2.10"
    earlier:
      "2.10": "add(Tensor self) -> Tensor"
"#;

#[test]
fn saved_variants_read_like_the_clean_file() {
    let (clean, _) = load(CLEAN);
    assert_eq!(
        clean.releases,
        [9, 10, 20].map(|minor| Release::new(2, minor))
    );
    assert!(clean.to_string().ends_with(CLEAN));

    let unquoted = ["2.9", "2.10", "2.20"]
        .iter()
        .fold(CLEAN.to_owned(), |text, release| {
            text.replace(&format!("\"{release}\""), release)
        });
    let windows = format!("\u{feff}{}", CLEAN.replace('\n', "\r\n"));
    for bytes in [
        unquoted.into_bytes(),
        windows.clone().into_bytes(),
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        windows.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        CLEAN.replace('\n', "\r").into_bytes(),
        CLEAN.replace('\n', "  \n").trim_end().into(),
        format!("---\n{}", CLEAN.replace("\n  ", "\n")).into_bytes(),
    ] {
        let (file, _) = try_load(&bytes).unwrap_or_else(|error| panic!("{error}"));
        assert_eq!(file.to_string(), clean.to_string());
    }
}

#[test]
fn lines_are_counted_alike_with_any_line_end() {
    let text = CLEAN.replace("rust: add", "rust: Add");
    assert!(mistakes(&text).contains("ops.yaml:5:11"));
    assert_eq!(
        mistakes(format!("\u{feff}{}", text.replace('\n', "\r\n"))),
        mistakes(&text)
    );
}

#[test]
fn json_is_yaml_too() {
    let (_, api) =
        load(r#"{"format": 1, "releases": [2.10], "ops": [{"schema": "a() -> ()", "rust": "a"}]}"#);
    assert_eq!((api.releases[0], api.plans.len()), (Release::new(2, 10), 1));
}

#[test]
fn a_modest_alias_is_read() {
    let (_, api) = load(&ops(
        "  - {schema: \"a() -> ()\", skip: &why Not needed.}\n  - {schema: \"b() -> ()\", skip: *why}\n",
    ));
    assert_eq!(api.omitted[1].reason, "Not needed.");
}

#[test]
fn files_over_a_limit_are_refused() {
    let mut bomb = "format: 1\na0: &a0 [lol, lol, lol, lol, lol, lol, lol, lol, lol]\n".to_owned();
    for level in 1..12 {
        bomb += &format!(
            "a{level}: &a{level} [{}]\n",
            vec![format!("*a{}", level - 1); 9].join(", ")
        );
    }
    let wide = format!(
        "format: 1\na: &a {}\nb: [{}]\n",
        "x".repeat(4000),
        "*a, ".repeat(100_000)
    );
    let indented: String = (0..100)
        .map(|level| format!("{}a:\n", " ".repeat(level)))
        .collect();
    for (text, cause) in [
        ("#".repeat(MAX_BYTES + 1), "limit of 16 MiB"),
        (bomb, "aliases expand the file"),
        (wide, "aliases expand the file"),
        ("a: &a [*a]".to_owned(), "limit of 16 levels"),
        (
            format!("ops: {}", "[".repeat(5_000_000)),
            "limit of 16 levels",
        ),
        (
            format!("ops: &a {}", "[ \"]\",\n".repeat(1_000_000)),
            "limit of 16 levels",
        ),
        (
            format!("ops:\n{}a", "- ".repeat(1_000_000)),
            "limit of 16 levels",
        ),
        (indented, "limit of 16 levels"),
        (
            format!("format: {}", "x".repeat(5000)),
            "limit of 4096 bytes",
        ),
    ] {
        let message = mistakes(text);
        assert!(
            message.starts_with("1 mistake") && message.contains(cause),
            "{message}"
        );
    }
    let message = mistakes(b"format: 1\n# caf\xe9\n");
    assert!(
        message.contains("this is not UTF-8") && message.contains("ops.yaml:2:"),
        "{message}"
    );
}

#[test]
fn a_damaged_file_never_panics() {
    let fixtures = checkout().join("generator/tests/fixtures");
    let mut rng = fastrand::Rng::with_seed(3);
    let mut outcomes = [0, 0];
    for name in ["forms", "modes", "releases", "tensors"] {
        let clean = std::fs::read(fixtures.join(format!("{name}.yaml"))).unwrap();
        for _ in 0..300 {
            let mut bytes = clean.clone();
            let at = rng.usize(..bytes.len());
            match rng.u8(..3) {
                0 => drop(bytes.drain(at..bytes.len().min(at + rng.usize(1..12)))),
                1 => bytes[at] = *rng.choice(b"_0aZ!?*&[](){}:,\"' \n\\#-").unwrap(),
                _ => bytes.truncate(at),
            }
            let loaded = try_load(&bytes);
            outcomes[usize::from(loaded.is_ok())] += 1;
            if let Ok((file, api)) = loaded {
                texts(&api);
                assert_eq!(load(&file.to_string()).0.to_string(), file.to_string());
            }
        }
    }
    assert!(outcomes.iter().all(|count| *count > 100), "{outcomes:?}");
}

#[test]
fn the_checks_of_a_released_file_are_migrated() {
    for (released, today) in [
        ("sparse_blocks(a)", None),
        ("same_world(a, b)", Some("both_or_neither_meta(a, b)")),
        (
            "sparse_blocks(a); sparse_addend(a, b)",
            Some("sparse_offset(a, b)"),
        ),
        (
            "finite(a); sampling_grid(a, b, n)",
            Some("finite(a); sampling_grid(a, b, 0, n, true)"),
        ),
    ] {
        let text = ops(&format!(
            "  - schema: \"f(Tensor a, Tensor b, int n) -> ()\"\n    rust: f\n    check: {released}\n"
        ));
        let (file, _) =
            sconce_gen::load(&Aten::in_checkout(checkout()), "ops.yaml", text.as_bytes()).unwrap();
        assert_eq!(file.entries[0].fields.check.as_deref(), today);
    }
}
