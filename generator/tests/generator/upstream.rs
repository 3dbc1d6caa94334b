//! Hard changes of a schema in a made-up release 2.17, through the command and on the real entries.

use std::fs;
use std::path::Path;

use sconce_gen::Release;
use tempfile::{TempDir, tempdir};

use crate::support::{Outcome, checked_in, fake_libtorch, run, write};

const OPS: [&str; 11] = [
    "batch_norm",
    "cat",
    "cumsum",
    "dropout",
    "max",
    "mm",
    "softmax",
    "topk",
    "trace",
    "unfold",
    "abs",
];

struct Upgraded {
    folder: TempDir,
    import: Outcome,
}

/// Imports 2.16 with `from` replaced in the schemas of `op` and its forms, and these `new` ones.
fn upgrade(op: &str, [from, to]: [&str; 2], new: &[&str]) -> Upgraded {
    let (mut file, _) = checked_in();
    file.entries
        .retain(|entry| OPS.contains(&entry.schema.family()));
    let folder = tempdir().unwrap();
    let root = folder.path();
    write(&root.join("ops.yaml"), &file.to_string());
    write(&root.join("old.yaml"), &file.to_string());
    let schemas = file
        .entries
        .iter()
        .filter_map(|entry| entry.schema_in(Release::new(2, 16)));
    let schemas = Vec::from_iter(schemas.map(|schema| match schema.family() == op {
        true => schema.to_string().replace(from, to),
        false => schema.to_string(),
    }));
    let schemas = Vec::from_iter(
        schemas
            .iter()
            .map(String::as_str)
            .chain(new.iter().copied()),
    );
    let import = run(
        root,
        &[
            "import",
            fake_libtorch(root, 17, &schemas).to_str().unwrap(),
        ],
    );
    Upgraded { folder, import }
}

impl Upgraded {
    fn root(&self) -> &Path {
        self.folder.path()
    }

    /// The import has stopped at these ops, and has named the field with which this answers.
    fn answer(self, ops: &[&str], field: &str, answer: &str) -> Self {
        assert!(!self.import.succeeded);
        let asked = &self.import.stderr;
        assert!(
            asked.contains(field) && ops.iter().all(|op| asked.contains(&format!("`{op}`"))),
            "{asked}"
        );
        run(self.root(), &["import", "libtorch-2.17"]).failed(field);
        // The rest goes on, and nobody can overlook it.
        assert!(run(self.root(), &["generate"]).stderr.contains(field));
        run(self.root(), &["diff", "old.yaml", "--deny", "breaking"]).failed("breaking");
        let path = self.root().join("ops.yaml");
        let name = format!("    rust: {}\n", ops[0]);
        write(
            &path,
            &fs::read_to_string(&path)
                .unwrap()
                .replace(&name, &format!("{name}    args: {answer}\n")),
        );
        Self {
            import: run(self.root(), &["import", "libtorch-2.17"]),
            ..self
        }
    }

    /// No call has changed, every one works on 2.17, and the shim has this code.
    fn keeps_calls(self, file: &str, code: &[&str]) -> String {
        self.between_releases().ok();
        self.keeps_functions(file, code)
    }

    fn between_releases(&self) -> Outcome {
        run(
            self.root(),
            &["diff", "2.16", "2.17", "--deny", "behaviour-changing"],
        )
    }

    /// No function has changed, and the shim has this code.
    fn keeps_functions(self, file: &str, code: &[&str]) -> String {
        let generated = run(self.root(), &["generate"]);
        assert_eq!(generated.stderr, "");
        run(
            self.root(),
            &["diff", "old.yaml", "--deny", "behaviour-changing"],
        )
        .ok();
        let shim = fs::read_to_string(
            self.root()
                .join(format!("crates/sconce-sys/shim/generated/{file}.cpp")),
        )
        .unwrap();
        let squeezed = |text: &str| text.replace([' ', '\n'], "");
        assert!(
            code.iter()
                .all(|code| squeezed(&shim).contains(&squeezed(code))),
            "{shim}"
        );
        self.import.ok()
    }
}

#[test]
fn a_renamed_overload() {
    let calls = [
        "softmax_dim::call(self.get(), dim,",
        "softmax_int::call(self.get(), dim,",
    ];
    let said =
        upgrade("softmax", ["softmax.int", "softmax.dim"], &[]).keeps_calls("softmax", &calls);
    assert!(
        said.contains("0 new")
            && said.contains("`softmax.dim` is taken for the same overload as `softmax.int`"),
        "{said}"
    );
}

#[test]
fn a_widened_type() {
    upgrade("cumsum", ["int dim", "int[1] dim"], &[]).keeps_calls(
        "cumsum",
        &[
            "cumsum::call(self.get(), adapt<Ints>(dim,",
            "cumsum::call(self.get(), dim,",
        ],
    );
    upgrade("dropout", ["float p", "Scalar p"], &[]).keeps_calls("dropout", &["adapt<Scalar>(p,"]);
    upgrade("cumsum", ["int dim", "int? dim"], &[])
        .keeps_calls("cumsum", &["adapt<Maybe<int64_t>>(dim,"]);
}

#[test]
fn a_default_of_an_unknown_type() {
    upgrade(
        "mm",
        ["Tensor mat2", "Tensor mat2, SymFloat scale=1.0"],
        &[],
    )
    .keeps_calls(
        "mm",
        &[
            "mm::call(self.get(), mat2.get(), 1.0)",
            "mm::call(self.get(), mat2.get())",
        ],
    );
}

#[test]
fn a_new_required_argument() {
    upgrade("trace", ["Tensor self", "Tensor self, int offset"], &[])
        .answer(
            &["trace"],
            "args: {offset: {absent: VALUE}}",
            "{offset: {absent: 0}}",
        )
        .keeps_calls(
            "trace",
            &["trace::call(self.get(), 0)", "trace::call(self.get())"],
        );
}

#[test]
fn a_value_is_written_as_in_yaml_or_as_in_a_schema() {
    for (argument, value, passed) in [
        ("str attr", "\"relu\"", "\"relu\""),
        ("str attr", "\"'relu'\"", "\"relu\""),
        ("str attr", "None", "\"None\""),
        ("str attr", "3", "\"3\""),
        ("str? attr", "relu", "\"relu\""),
        ("str? attr", "None", "std::nullopt"),
        ("bool attr", "true", "true"),
        ("int[] attr", "[1, 2]", "{1, 2}"),
    ] {
        upgrade("trace", ["self", &format!("self, {argument}")], &[])
            .answer(
                &["trace"],
                "{attr: {absent: VALUE}}",
                &format!("{{attr: {{absent: {value}}}}}"),
            )
            .keeps_calls("trace", &[&format!("trace::call(self.get(), {passed})")]);
    }
}

#[test]
fn an_answer_that_does_not_fit_is_named() {
    upgrade("trace", ["self", "self, int offset"], &[])
        .answer(&["trace"], "absent: VALUE", "{offset: {absent: relu}}")
        .import
        .failed("`absent: relu` cannot be used");
}

#[test]
fn renamed_results_are_to_be_confirmed() {
    let names = ["Tensor values, Tensor indices", "Tensor best, Tensor place"];
    let said = upgrade("max", names, &[]).keeps_calls("max", &["max_dim::call("]);
    for (old, new) in [("values", "best"), ("indices", "place")] {
        let line = format!("confirm max.dim: the result `{new}` is taken for `{old}`");
        assert!(said.contains(&line), "{said}");
    }
}

#[test]
fn an_argument_that_is_now_written_asks_for_mutates() {
    let upgraded = upgrade("mm", ["Tensor mat2", "Tensor(b!) mat2"], &[]);
    let (root, asked) = (upgraded.root(), &upgraded.import.stderr);
    assert!(
        asked.contains("set `mutates: [mat2]`") && !asked.contains("manual"),
        "{asked}"
    );
    let text = fs::read_to_string(root.join("ops.yaml")).unwrap();
    let lines = text
        .lines()
        .filter(|line| !line.starts_with("    example:"));
    let answered = Vec::from_iter(lines).join("\n");
    let answered = answered.replace("    rust: mm", "    mutates: [mat2]\n    rust: mm");
    write(&root.join("ops.yaml"), &answered);
    run(root, &["import", "libtorch-2.17"]).ok();
}

#[test]
fn a_lost_required_argument() {
    let answered = |answer: &str| {
        upgrade("batch_norm", [", bool cudnn_enabled", ""], &[]).answer(
            &["batch_norm"],
            "args: {cudnn_enabled: {absent: ignored}}",
            &format!("{{cudnn_enabled: {{absent: {answer}}}}}"),
        )
    };
    let earlier = "eps, cudnn_enabled))";
    answered("ignored").keeps_calls("batch", &["momentum, eps))", earlier]);
    // A call with `false` fails on the new release.
    let fixed = answered("True");
    fixed.between_releases().failed("breaking changes (1)");
    fixed.keeps_functions("batch", &["assume(cudnn_enabled == true,", earlier]);
}

#[test]
fn an_inverted_flag() {
    upgrade("topk", ["largest=True", "smallest=False"], &[])
        .answer(
            &["topk", "topk.values"],
            "{is: not largest}",
            "{smallest: {is: not largest}}",
        )
        .keeps_calls("topk", &["dim, !largest, sorted", "dim, largest, sorted"]);
}

#[test]
fn another_default_or_order() {
    upgrade("cat", ["dim=0", "dim=-1"], &[]).keeps_calls("cat", &["cat::call(tensors.get(), dim)"]);
    let said = upgrade("topk", ["sorted=True", "sorted=False"], &[])
        .keeps_calls("topk", &["largest, sorted"]);
    assert!(said.contains("calls keep `bool sorted=True`"), "{said}");
    upgrade("unfold", ["int size, int step", "int step, int size"], &[]).keeps_calls(
        "unfold",
        &["dimension, step, size))", "dimension, size, step))"],
    );
    upgrade(
        "max",
        [
            "(Tensor values, Tensor indices)",
            "(Tensor indices, Tensor values)",
        ],
        &[],
    )
    .keeps_calls("max", &["picked<1, 0>(results, at::_ops::max_dim::call("]);
}

#[test]
fn a_new_op_that_cannot_be_bound_stops_nothing() {
    let new = [
        "print(str format, ...) -> ()",
        "spread(Tensor self) -> ...",
        "odd(Tensor self) => Tensor",
        "tan(Tensor self) -> Tensor",
    ];
    let upgraded = upgrade("", ["", ""], &new);
    let text = fs::read_to_string(upgraded.root().join("ops.yaml")).unwrap();
    assert!(
        text.contains(new[0])
            && text.contains(new[1])
            && text.matches("skip: \"Not generated").count() == 2,
        "{text}"
    );
    let said = upgraded.keeps_calls("tan", &["tan::call("]);
    assert!(
        ["print", "spread", "odd"]
            .iter()
            .all(|op| said.contains(&format!("skipped {op}: "))),
        "{said}"
    );
}
