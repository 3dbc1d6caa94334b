//! How `diff` classes each kind of change, and what it prints.

use expect_test::expect_file;
use sconce_gen::Release;
use sconce_gen::diff::Class::{Additive, Behaviour, Breaking};
use sconce_gen::diff::{Class, Report};

use crate::support::{checked_in, load, ops};

fn report(old: &str, new: &str) -> Report {
    let [old, new] = [old, new].map(|entries| load(&ops(entries)).1);
    Report::between_files(&old, &new)
}

#[test]
fn each_change_has_its_class() {
    let entry = |arguments: &str, rest: &str| {
        let rest = if rest.contains("rust: g") {
            rest.to_owned()
        } else {
            format!("rust: f, {rest}")
        };
        format!("  - {{schema: \"f(Tensor self, {arguments}) -> Tensor\", {rest}}}\n")
    };
    let cases: &[(&str, &str, Option<Class>)] = &[
        ("int a, int b, float c=1", "", None),
        ("int a, int b, float c=1", "doc: Words.", None),
        ("int a, int b, float c=1", "rust: g", Some(Breaking)),
        (
            "int a, int b, float c=1",
            "unsafe: Careful.",
            Some(Breaking),
        ),
        (
            "int a, int b, float c=1",
            "internal: Private.",
            Some(Breaking),
        ),
        ("int a, int b, float c=1", "skip: No.", Some(Breaking)),
        ("int a, int b, float c=1", "positional: c", Some(Breaking)),
        ("int a, int b, float c=1", "optional: 0", Some(Breaking)),
        ("int a, int b, float c=1", "since: 2.16", Some(Breaking)),
        (
            "int a, int b, float c=1",
            "args: {c: {rust: d}}",
            Some(Breaking),
        ),
        ("int b, int a, float c=1", "", Some(Breaking)),
        ("int a, float b, float c=1", "", Some(Breaking)),
        ("int a, int b=0, float c=1", "", Some(Breaking)),
        ("int a, int b", "", Some(Breaking)),
        ("int a, int b, int c=1", "", Some(Breaking)),
        ("int a, int b, float c=2", "", Some(Behaviour)),
        (
            "int a, int b, float c=1",
            "check: positive(a)",
            Some(Behaviour),
        ),
        (
            "int a, int b, float c=1",
            "guard: cleared()",
            Some(Behaviour),
        ),
        (
            "int a, int b, float c=1",
            "policy: positive(a)",
            Some(Behaviour),
        ),
        (
            "int a, int b, float c=1",
            "facts: [any_layout]",
            Some(Behaviour),
        ),
        ("int a, int b, float c=1.0", "", Some(Additive)),
        ("int a, SymInt b, float c=1", "", Some(Additive)),
        ("int a, int? b, float c=1", "", Some(Breaking)),
        ("int a, int count, float c=1", "", Some(Additive)),
        ("int a, int b, float c=1, bool d=False", "", Some(Additive)),
    ];
    for (arguments, rest, class) in cases {
        let report = report(
            &entry("int a, int b, float c=1", ""),
            &entry(arguments, rest),
        );
        assert_eq!(
            report.changes.first().map(|change| change.class),
            *class,
            "{arguments}; {rest}"
        );
    }
}

#[test]
fn a_file_does_not_differ_from_itself() {
    let (_, api) = checked_in();
    assert_eq!(
        Report::between_files(&api, &api).markdown("a", "b"),
        "## API changes from `a` to `b`\n\nIn the operators: 0 breaking, 0 behaviour-changing, 0 additive.\n"
    );
}

#[test]
fn what_an_entry_loses_is_named_and_changes_behaviour() {
    let entry = |fields: &str| {
        let schema = "f(Tensor self, Tensor mean, int a, bool on) -> Tensor";
        format!("  - {{schema: \"{schema}\", rust: f, {fields}}}\n")
    };
    for (old, new, note) in [
        ("unsafe: Careful.", "", "no longer `unsafe`"),
        (
            "check: positive(a)",
            "",
            "no longer has the check `positive(a)`",
        ),
        (
            "check: 'dense(self); below(a, 3, true)'",
            "check: dense(self)",
            "no longer has the check `below(a, 3, true)`",
        ),
        (
            "check: dense(self); positive(a)",
            "check: positive(a); dense(self)",
            "now has the check `positive(a); dense(self)`, in this order",
        ),
        (
            "policy: positive(a)",
            "",
            "no longer has the policy `positive(a)`",
        ),
        (
            "guard: zeroed(result)",
            "",
            "no longer has the guard `zeroed(result)`",
        ),
        (
            "mutates: mean, active_if: \"on\"",
            "mutates: mean",
            "no longer has the `active_if` `on`",
        ),
    ] {
        let changes = report(&entry(old), &entry(new)).changes;
        let found = Vec::from_iter(changes.iter().map(|it| (it.class, it.notes.join("; "))));
        assert_eq!(found, [(Behaviour, note.to_owned())]);
    }
}

#[test]
fn releases_and_enums_count_too() {
    let file = |releases, values| {
        let text = format!(
            "format: 1\nreleases: [{releases}]\nenums:\n  E: {{doc: An enum., values: {{{values}}}}}\nops:\n"
        );
        load(&text).1
    };
    for (releases, values, class) in [
        ("2.16", "A: a, B: b", Breaking),
        ("2.15, 2.16, 2.17", "A: a, B: b", Additive),
        ("2.15, 2.16", "A: a", Breaking),
        ("2.15, 2.16", "A: a, B: c", Behaviour),
        ("2.15, 2.16", "A: a, B: b, C: c", Additive),
    ] {
        let report =
            Report::between_files(&file("2.15, 2.16", "A: a, B: b"), &file(releases, values));
        assert_eq!(
            report
                .changes
                .iter()
                .map(|change| change.class)
                .collect::<Vec<_>>(),
            [class]
        );
    }
}

#[test]
fn the_report_puts_breaking_changes_first() {
    let report = report(
        r#"
  - {schema: "add(Tensor self, Tensor other, Scalar alpha=1) -> Tensor", rust: add}
  - {schema: "names(Dimname name) -> ()", skip: Gone.}
  - {schema: "sum(Tensor self, int dim=0) -> Tensor", rust: sum}
  - {schema: "tan(Tensor self) -> Tensor", rust: tan}
"#,
        r#"
  - {schema: "abs(Tensor self) -> Tensor", rust: abs}
  - {schema: "add(Tensor self, Tensor other, Scalar alpha=2) -> Tensor", rust: add, doc: Adds.}
  - {schema: "record(Stream s) -> ()", skip: There is no `Stream`.}
  - {schema: "sum(Tensor self, int dim=0) -> Tensor", rust: total, positional: dim}
"#,
    );
    expect_file!["snapshots/report.md"].assert_eq(&report.markdown("old", "new"));
    expect_file!["snapshots/report.json"].assert_eq(&report.json("old", "new"));
}

#[test]
fn real_releases_differ_as_their_headers_do() {
    let (_, api) = checked_in();
    // Added, removed and changed overloads, counted from the two headers.
    for (minor, counts) in [
        // And five that are written by hand, and so work on every release.
        (12, [17, 0, 2]),
        (13, [1, 116, 0]),
        (14, [6, 4, 5]),
        (15, [7, 0, 0]),
        (16, [9, 0, 1]),
    ] {
        let report =
            Report::between_releases(&api, Release::new(2, minor - 1), Release::new(2, minor));
        let count = |before, after| {
            let changes = report.changes.iter();
            changes
                .filter(|change| {
                    (change.before.is_some(), change.after.is_some()) == (before, after)
                })
                .count()
        };
        let added = count(false, true) + report.newly_skipped.len();
        let removed = count(true, false) + report.gone_and_skipped.len();
        assert_eq!([added, removed, count(true, true)], counts, "2.{minor}");
        assert_eq!(report.count(Breaking), if minor == 14 { 4 } else { 0 });
    }
}

#[test]
fn the_largest_change_still_fits_a_screen() {
    let report = Report::between_files(&checked_in().1, &load(&ops("")).1);
    assert!(report.count(Breaking) > 3000);
    assert!(report.markdown("old", "new").lines().count() < 50);
}

#[test]
fn what_is_written_by_hand_is_on_every_release() {
    let report =
        Report::between_releases(&checked_in().1, Release::new(2, 11), Release::new(2, 16));
    let subjects = Vec::from_iter(report.changes.iter().map(|change| &*change.subject));
    assert!(
        subjects.contains(&"cholesky")
            && !subjects.contains(&"dim")
            && !subjects.contains(&"numel"),
        "{subjects:?}"
    );
}

#[test]
fn nothing_that_a_program_meets_goes_unreported() {
    let sum = "0".repeat(64);
    let old = ops(r#"
  - schema: "max.dim(Tensor self, int dim, bool keep=False) -> (Tensor values, Tensor indices)"
    rust: max_dim
    unsafe: It must be dense.
    earlier:
      "2.15": "max.dim(Tensor self, int dim, bool drop=True) -> (Tensor values, Tensor indices)"
    args: {drop: {is: not keep}}
"#) + &format!("wheels:\n  \"2.16\":\n    torch-2.16.0-a.whl: \"{sum}\"\n");
    let earlier = &old[old.find("    earlier").unwrap()..old.find("wheels").unwrap()];
    for (from, to, class, note) in [
        (
            "values, Tensor indices",
            "indices, Tensor values",
            Breaking,
            "the result `indices` is in the place of `values`",
        ),
        (
            "dense",
            "sparse",
            Behaviour,
            "has another safety contract: It must be sparse.",
        ),
        (earlier, "", Behaviour, "has another schema on 2.15"),
        (
            "not keep",
            "keep",
            Behaviour,
            "is given other values on 2.15",
        ),
        (
            &sum,
            &"1".repeat(64),
            Behaviour,
            "`torch-2.16.0-a.whl` has another checksum",
        ),
        (
            "2.16.0",
            "2.16.1",
            Behaviour,
            "no longer downloads `torch-2.16.0-a.whl`",
        ),
    ] {
        let report = Report::between_files(&load(&old).1, &load(&old.replace(from, to)).1);
        let found = Vec::from_iter(
            report
                .changes
                .iter()
                .map(|change| (change.class, &*change.notes[0])),
        );
        assert_eq!(found, [(class, note)]);
    }
}

#[test]
fn a_default_that_is_a_variant_is_given_by_its_name() {
    let [old, new] = ["Sum: 0, Mean: 1", "Sum: 1, Mean: 0"].map(|values| {
        let enums = format!("enums:\n  E: {{doc: An enum., values: {{{values}}}}}\nops:");
        let entry = "  - {schema: \"f(Tensor self, int mode=0) -> Tensor\", rust: f, args: {mode: {enum: E}}}\n";
        load(&ops(entry).replace("ops:", &enums)).1
    });
    let text = Report::between_files(&old, &new).markdown("a", "b");
    assert!(text.contains("`mode` went from `Sum` to `Mean`"), "{text}");
}
