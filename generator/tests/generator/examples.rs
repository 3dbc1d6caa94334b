//! An entry's `example`, and the links between overloads.

use crate::support::{load, mistakes, ops, texts};

fn topk(example: &str) -> String {
    ops(&format!(
        r#"
  - schema: "topk(Tensor self, int k, bool largest=True, str note='') -> (Tensor values, Tensor indices)"
    rust: topk
    example: "{example}"
  - schema: "topk.all(Tensor self) -> Tensor"
    rust: topk_all
"#
    ))
}

fn generated(example: &str) -> String {
    texts(&load(&topk(example)).1).into_values().collect()
}

#[test]
fn an_example_becomes_rust() {
    let text = generated("[[3., 0.5]], 1, largest=False -> [[0.5000]], [[1]]");
    let expected = "
    /// Other overloads: [`topk_all`](Self::topk_all).
    ///
    /// ```
    /// let x = Tensor::new([[3f32, 0.5]])?;
    /// let (values, indices) = x.topk_with(1, |o| o.largest(false))?;
    /// let expected = Tensor::new([[0.5f32]])?;
    /// assert!(values.allclose_with(&expected, |o| o.atol(1e-4))?);
    /// assert_eq!(indices.to_list::<Vec<Vec<i64>>>()?, [[1]]);
    /// ```
";
    assert!(text.contains(expected), "{text}");
}

#[test]
fn a_string_in_an_example_stays_a_string() {
    let text = generated(r#"[1.], 1, note='a, ]\");\\n```' -> [1.], [0]"#);
    assert!(text.contains(r#"|o| o.note("a, ]\");\n```"))?;"#), "{text}");
}

#[test]
fn each_mistake_in_an_example_is_named() {
    let deep = format!("{}1{}, 1 -> 1, 1", "[".repeat(2000), "]".repeat(2000));
    for (example, cause) in [
        ("[1.], 1", "the example has no `->`"),
        ("[1.] -> [1.], [0]", "the example must give `k`"),
        ("[1.], 1, k=2 -> 1, 1", "no argument is left for `k=2`"),
        ("[1.], 1, dim=2 -> 1, 1", "no argument is left for `dim=2`"),
        ("[1.], 1 -> [1.]", "the example has 1 results, and the op 2"),
        ("[1.], 1.5 -> 1, 1", "`1.5` is not a value of its type"),
        ("[1., 2], 1 -> 1, 1", "`[1., 2]` is not a value of its type"),
        ("[[1], [2, 3]], 1 -> 1, 1", "is not a value of its type"),
        ("[], 1 -> 1, 1", "`[]` is not a value of its type"),
        (&deep, "is not a value of its type"),
    ] {
        let report = mistakes(topk(example));
        assert!(report.contains(cause), "{report}");
    }
}
