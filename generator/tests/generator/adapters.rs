//! Compiles and runs the adapters: a copy of the checkout starts from a made-up older release, and is
//! upgraded to the newest real one.

use std::fs;

use crate::support::{checked_in, copy_checkout, real, run, write};

/// Each operator, with some text of its real schemas and what the older ones have in its place.
const OLDER: &[(&str, &str, &str)] = &[
    ("softmax", "softmax.int", "softmax.old"),
    // Types that have been widened since, and narrowed.
    ("amax", "int[1] dim=[]", "int dim"),
    ("dist", "Scalar p", "float p"),
    ("argmax", "int? dim=None", "int dim"),
    ("cumsum", "int dim", "int[1] dim"),
    ("pdist", "float p", "Scalar p"),
    ("cumprod", "int dim", "int? dim"),
    // Required arguments that have come, and gone.
    ("cummax", ", int dim", ""),
    ("trace", "Tensor self", "Tensor self, bool fast"),
    ("fliplr", "Tensor self", "Tensor self, int layer"),
    // The opposite flag, another default, and other orders.
    ("topk", "largest=True", "smallest=False"),
    ("sort", "descending=False", "descending=True"),
    ("unfold", "int size, int step", "int step, int size"),
    (
        "max",
        "Tensor values, Tensor indices",
        "Tensor indices, Tensor values",
    ),
];

/// The `args` with which a maintainer answers the import.
const ANSWERS: &[(&str, &str)] = &[
    ("cummax", "{dim: {absent: 1}}"),
    ("trace", "{fast: {absent: ignored}}"),
    ("fliplr", "{layer: {absent: 0}}"),
    ("topk", "{largest: {is: not smallest}}"),
];

#[test]
#[ignore = "builds a shim; `tests/run history` runs it"]
fn old_calls_mean_the_same_on_a_real_release() {
    let (mut file, _) = checked_in();
    let [older, newest] = *file.releases.last_chunk().unwrap();
    file.entries
        .retain(|entry| entry.schema_in(newest).is_some());
    for entry in &mut file.entries {
        let mut schema = entry.schema.to_string();
        for (_, real, old) in OLDER.iter().filter(|(op, ..)| *op == entry.schema.family()) {
            schema = schema.replace(real, old);
        }
        entry.set_history(&[older], &[(older, schema.parse().unwrap())].into());
        entry.fields.example = None;
        entry
            .fields
            .args
            .retain(|name, _| entry.schema.position(name).is_some());
    }
    (file.releases, file.wheels) = (vec![older], Default::default());

    let folder = tempfile::tempdir().unwrap();
    let (root, libtorch) = (folder.path(), real(newest));
    let (ops, libtorch) = (root.join("ops.yaml"), libtorch.root().to_str().unwrap());
    copy_checkout(root);
    write(&ops, &file.to_string());
    write(
        &root.join("crates/sconce/examples/operators.rs"),
        include_str!("../fixtures/adapted.rs"),
    );

    let asked = run(root, &["import", libtorch]).failed("no rule can tell");
    let mut text = fs::read_to_string(&ops).unwrap();
    for (op, answer) in ANSWERS {
        assert!(asked.contains(&format!("`{op}`")), "{asked}");
        let name = format!("    rust: {op}\n");
        text = text.replace(&name, &format!("{name}    args: {answer}\n"));
    }
    write(&ops, &text);
    assert!(
        run(root, &["upgrade", "--quick", libtorch])
            .ok()
            .contains("adapted: ok")
    );
}
