//! A module as a printed tree.

use std::fmt::{self, Write};

use sconce_core::Tensor;

use super::Fields;

/// What [`Module::summary`](super::Module::summary) returns. Print it.
///
/// ```text
/// Net
///   conv: Conv2d, weight [4, 1, 3, 3], bias [4]
///   head: Linear, weight [10, 256], bias [10]
/// 2610 parameters, 2610 trainable
/// ```
#[derive(Clone, Debug)]
pub struct Summary(String);

impl Summary {
    pub(super) fn new(root: &Fields<'_>, parameters: &[Tensor]) -> Self {
        let mut text = String::new();
        write_tree(&mut text, root, 0);
        let count = |only_trainable: bool| -> i64 {
            let counted = parameters
                .iter()
                .filter(|tensor| !only_trainable || tensor.requires_grad());
            counted.map(Tensor::numel).sum()
        };
        Self(format!(
            "{text}{} parameters, {} trainable",
            count(false),
            count(true)
        ))
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

fn write_tree(text: &mut String, fields: &Fields<'_>, depth: usize) {
    text.push_str(&fields.type_name.map_or("list".to_owned(), short_name));
    for (name, parameter) in &fields.parameters {
        let frozen = if parameter.requires_grad() {
            ""
        } else {
            " frozen"
        };
        let _ = write!(text, ", {name} {}{frozen}", parameter.shape());
    }
    text.push('\n');
    for (name, child) in &fields.children {
        let _ = write!(text, "{}{name}: ", "  ".repeat(depth + 1));
        write_tree(text, child, depth + 1);
    }
}

/// `Conv2d` for `sconce_nn::nn::conv::Conv<2>`.
fn short_name(full: &str) -> String {
    let (path, arguments) = full.split_once('<').unwrap_or((full, ""));
    let name = path.rsplit("::").next().unwrap_or(path);
    match arguments.strip_suffix('>') {
        Some(rank @ ("1" | "2" | "3")) => format!("{name}{rank}d"),
        _ => name.to_owned(),
    }
}
