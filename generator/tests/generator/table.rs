//! The table of ops: what an entry says of its op, and the boxed form of its checks.

use expect_test::expect;
use sconce_gen::diff::Report;

use crate::support::{load, mistakes, ops, texts};

fn table(entries: &str) -> String {
    let text = &texts(&load(&ops(entries)).1)["crates/sconce-sys/shim/generated/ops_table.cpp"];
    let (_, body) = text.split_once("namespace sconce::table {\n\n").unwrap();
    body.split("\n\nc10::").next().unwrap().to_owned()
}

#[test]
fn forms_inherit_what_holds_for_them() {
    let entries = r#"
  - schema: "norm(Tensor self, Tensor? mean, bool training) -> Tensor"
    rust: norm
    mutates: [mean]
    active_if: training
    facts: [new_results]
  - schema: "norm.out(Tensor self, Tensor? mean, bool training, *, Tensor(a!) out) -> Tensor(a!)"
  - schema: "thin(Tensor self, bool train) -> Tensor"
    rust: thin
    active_if: train
    facts: [identity, selects, any_layout]
  - schema: "thin_(Tensor(a!) self, bool train) -> Tensor(a!)"
  - schema: "thin.out(Tensor self, bool train, *, Tensor(a!) out) -> Tensor(a!)"
"#;
    expect![[r#"
        constexpr Row rows[] = {
          {.name = "norm", .facts = new_results, .active_if = 2, .mutates = 1u << 1},
          {.name = "norm.out", .active_if = 2, .mutates = 1u << 1},
          {.name = "thin", .facts = identity | selects | any_layout, .active_if = 1},
          {"thin.out"},
          {.name = "thin_", .facts = identity | any_layout, .active_if = 1, .functional = "thin"},
        };"#]]
    .assert_eq(&table(entries));
    let (file, _) = load(&ops(entries));
    assert!(file.to_string().ends_with(&entries[1..]), "{file}");
}

#[test]
fn checks_follow_each_releases_schema_and_leave_policies_out() {
    expect![[r#"
        inline void check_fits_2965c16135(Call& call) {
          check::fits(
              call.read<TensorRef>(2).get(), call.read<Ints>(1).get(), call.read<Maybe<int64_t>>(4).get(),
              2);
        }

        inline void check_fits_48963da68c(Call& call) {
          check::fits(
              call.read<TensorRef>(1).get(), adapt<Ints, 2>(call.read<int64_t>(2), "size").get(),
              Maybe<int64_t>{}.get(), 2);
        }

        inline void check_positive_1476b96675(Call& call) {
          check::positive(call.read<int64_t>(1));
        }

        inline void guard_own_indices_3d3f93b0cd(Call& call) {
          guard::own_indices guard_0{call.lend<guard::own_indices, TensorRef>(2), call.read<bool>(3)};
          guard::zeroed guard_1{call.result()};
          call.run();
          guard_1.finish();
          guard_0.finish();
        }

        inline void guard_own_indices_d8a51b0fab(Call& call) {
          guard::own_indices guard_0{call.lend<guard::own_indices, TensorRef>(1), !call.read<bool>(3)};
          guard::zeroed guard_1{call.result()};
          call.run();
          guard_1.finish();
          guard_0.finish();
        }

        constexpr Row rows[] = {
        #if SCONCE_SINCE(2, 16)
          {.name = "bag", .check = check_fits_2965c16135, .guard = guard_own_indices_3d3f93b0cd},
        #endif
        #if SCONCE_UNTIL(2, 15)
          {.name = "bag", .check = check_fits_48963da68c, .guard = guard_own_indices_d8a51b0fab},
        #endif
          {.name = "covered", .check = check_positive_1476b96675},
          {.name = "twin", .check = check_positive_1476b96675},
        };"#]].assert_eq(&table(
        r#"
  - schema: "bag(Tensor self, int[2] size, Tensor index, bool sparse=False, int? pad=None) -> Tensor"
    rust: bag
    earlier:
      "2.15": "bag(Tensor self, Tensor index, int size, bool dense=True) -> Tensor"
    args: {sparse: {is: not dense}}
    policy: tasteful(self)
    check: fits(index, size, pad, 2)
    guard: own_indices(index, sparse); zeroed(result)
  - schema: "covered(Tensor self, int count) -> Tensor"
    check: positive(count)
    skip: Another overload does the same.
  - schema: "twin(Tensor self, int count) -> Tensor"
    rust: twin
    check: positive(count)
"#,
    ));
}

#[test]
fn facts_must_be_known_and_possible() {
    let found = mistakes(ops(r#"
  - {schema: "a(Tensor self) -> Tensor", rust: a, facts: [any_layuot]}
  - {schema: "b(Tensor(a) self) -> Tensor(a)", rust: b, facts: [new_results]}
  - {schema: "c(int n) -> Tensor", rust: c, facts: [selects]}
  - {schema: "d(Tensor self, int n, bool on) -> Tensor", rust: d, facts: [identity], active_if: n}
  - {schema: "e(Tensor self, bool on) -> Tensor", rust: e, active_if: "on"}
  - {schema: "f(Tensor self) -> Tensor", rust: f, policy: fits(other)}
"#));
    for wanted in [
        "write `any_layout`",
        "`new_results` cannot hold",
        "`selects` cannot hold",
        "`n`, which is not a `bool` argument",
        "nothing to switch",
        "`policy` passes `other`",
    ] {
        assert!(found.contains(wanted), "{wanted}: {found}");
    }
}

#[test]
fn diff_shows_the_facts_of_a_skipped_op_too() {
    let api = |fields: &str| {
        let schema = "f(Tensor self, Tensor? mean, bool training) -> Tensor";
        load(&ops(&format!(
            "  - {{schema: \"{schema}\", skip: Covered., {fields}}}\n"
        )))
        .1
    };
    let new = api("facts: [selects], mutates: [mean], active_if: training");
    let report = Report::between_files(&api("facts: [any_layout]"), &new);
    assert_eq!(
        report.changes[0].notes,
        [
            "now has the `mutates` `mean`",
            "now has the `active_if` `training`",
            "no longer has the fact `any_layout`",
            "now has the fact `selects`",
        ]
    );
}
