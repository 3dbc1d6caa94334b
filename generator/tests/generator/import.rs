//! What `import` proposes for new overloads, and what it keeps for old ones.

use sconce_gen::diff::{Class, Report};
use sconce_gen::import::Imported;
use sconce_gen::ops_file::OpsFile;
use sconce_gen::plan::Api;
use sconce_gen::{Release, schema::Schema};

use crate::support::{import, load, ops, plan};

/// Imports 2.17 into a file of `entries`, which must break no call.
fn upgrade(entries: &str, schemas: &[&str]) -> (OpsFile, Imported, Api) {
    let (mut file, before) = load(&ops(entries));
    let (imported, after) = import(&mut file, 17, schemas);
    let report = Report::between_files(&before, &after);
    assert_eq!(report.count(Class::Breaking), 0, "{report:#?}");
    (file, imported, after)
}

#[test]
fn names_follow_the_rule() {
    let cases = [
        ("add.Tensor(Tensor self, Tensor other) -> Tensor", "add"),
        (
            "add.Scalar(Tensor self, Scalar other) -> Tensor",
            "add_scalar",
        ),
        (
            "add_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)",
            "add_scalar_",
        ),
        (
            "pow.Tensor_Tensor(Tensor self, Tensor exponent) -> Tensor",
            "pow",
        ),
        (
            "pow.Tensor_Scalar(Tensor self, Scalar exponent) -> Tensor",
            "pow_scalar",
        ),
        (
            "pow.Scalar(Scalar self, Tensor exponent) -> Tensor",
            "scalar_pow",
        ),
        (
            "pow_.Scalar(Tensor(a!) self, Scalar exponent) -> Tensor(a!)",
            "pow_scalar_",
        ),
        ("max(Tensor self) -> Tensor", "max"),
        (
            "max.other(Tensor self, Tensor other) -> Tensor",
            "max_other",
        ),
        (
            "max.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)",
            "max_other_out",
        ),
        ("sum(Tensor self) -> Tensor", "sum"),
        (
            "sum.dim_IntList(Tensor self, int[1]? dim) -> Tensor",
            "sum_dim",
        ),
        ("select.int(Tensor self, int dim) -> Tensor", "select"),
        (
            "ones(int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor",
            "ones",
        ),
        (
            "ones.out(SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)",
            "ones_out",
        ),
        ("__and__.Tensor(Tensor self, Tensor other) -> Tensor", "and"),
        (
            "__iand__.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)",
            "and_",
        ),
        ("_softmax(Tensor self) -> Tensor", "internal::_softmax"),
        (
            "relu_backward(Tensor grad) -> Tensor",
            "internal::relu_backward",
        ),
        (
            "cudnn_convolution(Tensor self) -> Tensor",
            "internal::cudnn_convolution",
        ),
        ("zero_(Tensor(a!) self) -> Tensor(a!)", "zero_"),
        (
            "zero.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)",
            "internal::zero_out",
        ),
        ("zero(Tensor self) -> Tensor", "internal::zero"),
    ];
    let (_, api) = import(
        &mut OpsFile::default(),
        16,
        &cases.map(|(schema, _)| schema),
    );
    for (schema, name) in cases {
        let plan = plan(&api, schema.split('(').next().unwrap());
        assert_eq!(
            format!(
                "{}{}",
                if plan.is_internal() { "internal::" } else { "" },
                plan.rust
            ),
            name
        );
    }
}

#[test]
fn a_new_sibling_does_not_take_an_old_name() {
    let old = "softmax.int(Tensor self, int dim) -> Tensor";
    let new = "softmax.Tensor(Tensor self, Tensor dim) -> Tensor";
    let (_, _, api) = upgrade(
        &format!("  - {{schema: \"{old}\", rust: softmax}}\n"),
        &[new, old],
    );
    assert_eq!(plan(&api, "softmax.Tensor").rust, "softmax_tensor");
    assert_eq!(plan(&api, "softmax.Tensor").releases, [Release::new(2, 17)]);
}

#[test]
fn a_new_op_gets_the_topic_of_the_nearest_name() {
    let old = [("max", "reductions"), ("max_pool1d", "pooling")];
    let schema = |op: &str| format!("{op}(Tensor self) -> Tensor");
    let entry = |(op, topic)| {
        format!(
            "  - {{schema: \"{}\", rust: {op}, topic: {topic}}}\n",
            schema(op)
        )
    };
    let text = ops(&old.map(entry).concat()) + "topics: {reductions: Few., pooling: Windows.}\n";
    let cases = [
        ("max", Some("reductions")),
        ("max_pool1d", Some("pooling")),
        ("max.all", Some("reductions")),
        ("max_pool1d_masked", Some("pooling")),
        ("maximum", None),
        ("_max", None),
    ];
    let schemas = cases.map(|(op, _)| schema(op));
    let (_, api) = import(
        &mut load(&text).0,
        17,
        &schemas.each_ref().map(String::as_str),
    );
    for (op, topic) in cases {
        assert_eq!(plan(&api, op).topic.as_deref(), topic, "{op}");
    }
}

#[test]
fn a_new_type_or_a_collision_skips_only_that_op() {
    let old = "zeta(Tensor self) -> Tensor";
    let (file, imported, api) = upgrade(
        &format!("  - {{schema: \"{old}\", rust: alpha}}\n"),
        &[
            old,
            "alpha(Tensor self) -> Tensor",
            "alpha.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)",
            "beta(Tensor self, Dict(str, Quaternion) q) -> Tensor",
            "gamma(Tensor self) -> Tensor",
            "shape(Tensor self) -> Tensor",
        ],
    );
    let reason = |op: &str| {
        &imported
            .skipped
            .iter()
            .find(|(name, _)| name == op)
            .unwrap()
            .1
    };
    assert!(
        reason("alpha").contains("collides with that of `zeta`")
            && reason("alpha").contains("`rust`")
    );
    assert!(reason("beta").contains("Quaternion") && reason("beta").contains("add a row"));
    assert!(reason("shape").contains("hand-written"));
    assert_eq!(
        api.plans.iter().map(|plan| &*plan.rust).collect::<Vec<_>>(),
        ["gamma", "alpha"]
    );
    assert_eq!(file.entries.len(), 6);
}

#[test]
fn an_argument_that_gains_a_default_or_a_new_name_keeps_its_call() {
    let (file, _, api) = upgrade(
        r#"
  - schema: "f(Tensor self, int dim, bool keep=False, int n=1) -> Tensor"
    rust: eff
    doc: Ours.
    positional: [n]
  - schema: "f_(Tensor(a!) self, int dim, bool keep=False, int n=1) -> Tensor(a!)"
"#,
        &[
            "f(Tensor self, int dim=0, bool keepdim=False, int count=1, *, float? eps=None) -> Tensor",
            "f_(Tensor(a!) self, int dim=0, bool keepdim=False, int count=1, *, float? eps=None) -> Tensor(a!)",
        ],
    );
    for name in ["f", "f_"] {
        let plan = plan(&api, name);
        assert_eq!(
            plan.required()
                .map(|param| &*param.rust)
                .collect::<Vec<_>>(),
            ["self", "dim", "n"]
        );
        assert_eq!(
            plan.options().map(|param| &*param.rust).collect::<Vec<_>>(),
            ["keep", "eps"]
        );
        assert_eq!(plan.params[4].only_in, Some(vec![Release::new(2, 17)]));
        assert_eq!(plan.releases.len(), 3);
    }
    assert_eq!(file.entries[0].fields.positional, ["n"]);
}

#[test]
fn a_form_that_parts_from_its_functional_overload_keeps_what_it_inherited() {
    let out = "f.out(Tensor self, int dim=0, *, Tensor(a!) out) -> Tensor(a!)";
    let entries = format!(
        "  - {{schema: \"f(Tensor self, int dim=0) -> Tensor\", rust: eff, positional: dim}}\n  - schema: \"{out}\"\n"
    );
    let (_, _, api) = upgrade(
        &entries,
        &["f(Tensor self, int dim=0, bool fast=True) -> Tensor", out],
    );
    assert_eq!(plan(&api, "f.out").rust, "eff_out");
}

#[test]
fn what_upstream_removes_stays() {
    let (_, _, api) = upgrade(
        "  - {schema: \"f(Tensor self, bool old=False) -> Tensor\", rust: f}\n  - {schema: \"g() -> ()\", rust: g}\n",
        &["f(Tensor self) -> Tensor"],
    );
    assert_eq!(
        plan(&api, "f").params[1].only_in,
        Some(vec![Release::new(2, 15), Release::new(2, 16)])
    );
    assert_eq!(api.removed_in(plan(&api, "g")), Some(Release::new(2, 17)));
}

#[test]
fn releases_can_be_imported_in_any_order() {
    const SCHEMAS: [Option<&str>; 4] = [
        None,
        Some("f(Tensor self) -> Tensor"),
        Some("f(Tensor self, int a=0) -> Tensor"),
        Some("f(Tensor self, int a=0, bool b=True) -> Tensor"),
    ];
    let mut rng = fastrand::Rng::with_seed(5);
    for _ in 0..100 {
        let mut releases: Vec<(u8, Option<&str>)> = (8..14)
            .map(|minor| (minor, SCHEMAS[rng.usize(..4)]))
            .collect();
        let [one, other] = [(); 2].map(|()| {
            rng.shuffle(&mut releases);
            let mut file = OpsFile::default();
            for (minor, schema) in &releases {
                import(
                    &mut file,
                    *minor,
                    &Vec::from_iter(schema.iter().copied().chain(["z() -> ()"])),
                );
            }
            let entry = file.entries.iter().find(|entry| entry.schema.op == "f");
            for (minor, schema) in &releases {
                let found = entry.and_then(|entry| entry.schema_in(Release::new(2, *minor)));
                assert_eq!(found.map(Schema::to_string).as_deref(), *schema);
            }
            load(&file.to_string()).1
        });
        assert_eq!(Report::between_files(&one, &other).changes.len(), 0);
    }
}
