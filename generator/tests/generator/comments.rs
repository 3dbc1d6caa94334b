//! An import keeps each comment where it stood.

use crate::support::{import, load};

const COMMENTED: &str = r#"# The head.
format: 1  # Of the format.
releases: ["2.16"]
enums:
  # Before an enum.
  Mode:
    doc: A mode.
    values: {A: a}  # After its values.
# Before the entries.
ops:
  # Before an entry,
  # on two lines.
  - schema: "cos(Tensor self, str mark=\" # \") -> Tensor"  # After a schema.
    # Before a field.
    rust: cos  # After a field.
    doc: "Item # 1, and C#."
  # Before one that is renamed.
  - schema: "softmax.int(Tensor self, int dim) -> Tensor"
    rust: softmax  # Stays.
# The end.
"#;

#[test]
fn the_canonical_form_has_them_all() {
    assert_eq!(load(COMMENTED).0.to_string(), COMMENTED);
    assert_eq!(
        load(&COMMENTED.replace('\n', "\r\n")).0.to_string(),
        COMMENTED
    );
}

#[test]
fn they_stay_with_their_entries() {
    let (mut file, _) = load(COMMENTED);
    let schemas = [
        "abs(Tensor self) -> Tensor",
        "cos(Tensor self, str mark=\" # \") -> Tensor",
        "sin(Tensor self) -> Tensor",
        "softmax.dim(Tensor self, int dim) -> Tensor",
    ];
    import(&mut file, 17, &schemas);
    let text = file.to_string();
    let marked = |text: &str| {
        Vec::from_iter(
            text.lines()
                .filter(|line| line.contains('#'))
                .map(str::to_owned),
        )
    };
    assert_eq!(marked(&text), marked(COMMENTED));
    for wanted in [
        "# on two lines.\n  - schema: \"cos(",
        "is renamed.\n  - schema: \"softmax.dim(",
    ] {
        assert!(text.contains(wanted), "{text}");
    }
}

#[test]
fn none_is_lost_wherever_it_stands() {
    let plain = "format: 1\nreleases:\n  - 2.16\nops:\n- schema: 'b(Tensor self, int n=0) -> Tensor'\n  positional:\n    - n\n  args:\n    n:\n      rust: count\n  rust: b\n- {schema: 'a() -> ()',\n   rust: a}\n";
    let mut rng = fastrand::Rng::with_seed(6);
    for _ in 0..200 {
        let mut comments = Vec::new();
        let mut comment = |rng: &mut fastrand::Rng, end: &str| {
            let text = format!("# <{}> it's: [odd", comments.len());
            comments.push(text.clone());
            format!("{}{text}{end}", " ".repeat(rng.usize(1..7)))
        };
        let mut text = String::new();
        for line in plain.lines() {
            text.extend(rng.bool().then(|| comment(&mut rng, "\n")));
            text += line;
            text.extend(rng.bool().then(|| comment(&mut rng, "")));
            text += "\n";
        }
        let printed = load(&text).0.to_string();
        assert!(
            comments.iter().all(|it| printed.matches(it).count() == 1),
            "{text}\n{printed}"
        );
        assert_eq!(load(&printed).0.to_string(), printed);
    }
}
