//! Ops files with `kernels: rust`, and the field `gradient`. `tests/kernels` compiles such a module and calls it.

use std::fs;

use crate::support::{checkout, load, mistakes, run, write};

const HEAD: &str = "format: 1\nnamespace: my\nkernels: rust\nops:\n";
const BACK: &str =
    "  - schema: \"back(Tensor grad, SymInt[] shape, *, float by=1.) -> Tensor\"\n    rust: back\n";

fn file(schema: &str, field: &str) -> String {
    format!("{HEAD}  - schema: \"{schema}\"\n    rust: f\n    {field}\n{BACK}")
}

#[test]
fn a_mistake_in_a_formula_is_named() {
    let nested = format!("{}grad{}", "back(".repeat(99), ", [])".repeat(99));
    for (formula, words) in [
        ("bakc(grad, x.shape)", "write `back`"),
        ("back(gard, x.shape)", "write `grad`"),
        ("back(grad)", "`SymInt[] shape` of `back` is not given"),
        ("back(grad, x.shape, 2.)", "has no place for `2.`"),
        ("back(grad, x.shape, rate=2.)", "has no place for `rate=2.`"),
        ("back(grad, x.shape, grad=x)", "has no place for `grad=x`"),
        (
            "back(grad, x.shape, by=n)",
            "`n` does not fit `float by=1.`",
        ),
        ("back(mask, x.shape)", "`mask` does not fit"),
        (
            "back(grad, mask.shape)",
            "is not an argument of the type `Tensor`",
        ),
        ("back(grad, [n, 0.5])", "`0.5` does not fit a list's item"),
        ("back(grad, [n)", "do not pair"),
        ("back(grad, []) * back(x, [])", "with no arithmetic"),
        ("n", "does not give one gradient for each"),
        (&nested, "nested more than 16 deep"),
    ] {
        let field = format!("gradient: {{x: \"{formula}\"}}");
        let said = mistakes(file("f(Tensor x, int n, Tensor? mask) -> Tensor", &field));
        assert!(
            said.contains(words) && said.contains(":7"),
            "{formula}: {said}"
        );
    }
}

#[test]
fn what_a_kernel_could_not_keep_to_is_refused() {
    let many = Vec::from_iter((0..65).map(|it| format!("int a{it}")));
    let many = format!("f({}) -> ()", many.join(", "));
    for (schema, field, words) in [
        (
            "f(Tensor x, int n) -> Tensor",
            "gradient: {n: grad}",
            "`n` is not a tensor argument",
        ),
        (
            "f(Tensor x) -> Tensor",
            "gradient: {\"x, x\": grad}",
            "two formulas",
        ),
        (
            "f(Tensor grad) -> Tensor",
            "gradient: {grad: grad}",
            "`grad0`",
        ),
        (
            "f(Tensor x, Tensor(a!) y) -> Tensor",
            "gradient: {x: grad}",
            "writes to an argument",
        ),
        (
            "f(Tensor x) -> Tensor",
            "like: y",
            "no argument of the type `Tensor`",
        ),
        (
            "f(Tensor? x) -> Tensor",
            "like: x",
            "no argument of the type `Tensor`",
        ),
        (
            "f(Tensor x) -> (Tensor, Tensor)",
            "like: x",
            "has 2 results",
        ),
        ("f(int a=1, int c) -> ()", "", "`c` has no default"),
        ("f(SymFloat q) -> ()", "", "no `SymFloat`"),
        ("f(Tensor?[] all=[]) -> ()", "", "the default of `all`"),
        ("f(float most=inf) -> ()", "", "the default of `most`"),
        ("f.default(int a) -> ()", "", "no overload `default`"),
        ("f(int None) -> ()", "", "`None` is a keyword"),
        (&many, "", "at most 64"),
        ("f(Tensor x) -> int", "like: rust", "all new tensors"),
        ("f(Tensor(a) x) -> Tensor(a)", "", "cannot return a view"),
        ("f(Tensor(a!) x) -> Tensor(b!)", "", "that of no argument"),
        ("f(Tensor(a!) x, Tensor(a!) y) -> ()", "", "the same letter"),
        (
            "f(Tensor(a!) x) -> (Tensor(a!), Tensor)",
            "",
            "both new results and its arguments",
        ),
        (
            "f(Tensor x) -> Tensor",
            "mutates: [x]",
            "unknown field `mutates`",
        ),
    ] {
        let said = mistakes(file(schema, field));
        assert!(said.contains(words), "{schema} {field}: {said}");
    }
    let valid = file("f(Tensor x) -> Tensor", "like: rust");
    for (old, new, words) in [
        ("rust: back", "rust: f_like", "`f_like` also belongs"),
        ("rust: back", "rust: register", "`register` belongs"),
        ("kernels: rust", "kernels: c", "only be written in Rust"),
        ("namespace: my", "namespace: aten", "need a namespace"),
        ("namespace: my\n", "", "need a namespace"),
    ] {
        let said = mistakes(valid.replace(old, new));
        assert!(said.contains(words), "{new}: {said}");
    }
}

#[test]
fn the_file_prints_as_it_was_read() {
    let text = fs::read_to_string(checkout().join("tests/kernels/ops.yaml")).unwrap();
    let (file, api) = load(&text);
    let (_, again) = load(&file.to_string());
    assert_eq!(format!("{:?}", api.plans), format!("{:?}", again.plans));
}

#[test]
fn the_commands_take_such_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let schema = "f(Tensor x) -> Tensor";
    write(&folder.path().join("old.yaml"), &file(schema, "like: x"));
    let changed = "like: rust\n    gradient: {x: \"back(grad, x.shape)\"}";
    write(&folder.path().join("new.yaml"), &file(schema, changed));
    for (command, status, words) in [
        (
            "generate --check --ops new.yaml --out my",
            1,
            "missing  mod.rs",
        ),
        ("generate --ops new.yaml --out my", 0, "2 overloads"),
        ("generate --check --ops new.yaml --out my", 0, ""),
        ("coverage --ops new.yaml", 0, "any "),
        (
            "diff old.yaml --ops new.yaml",
            0,
            "now has the gradient `x: back(grad, x.shape)`",
        ),
        (
            "diff old.yaml --ops new.yaml --deny breaking",
            1,
            "now has the `like` `rust`",
        ),
        (
            "import --namespace my --ops new.yaml",
            1,
            "nothing to import",
        ),
    ] {
        let outcome = run(folder.path(), &Vec::from_iter(command.split(' ')));
        let (found, said) = (
            i32::from(!outcome.succeeded),
            outcome.stdout + &outcome.stderr,
        );
        assert!(found == status && said.contains(words), "{command}: {said}");
    }
}
