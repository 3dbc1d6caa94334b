//! What must hold of the checked-in `ops.yaml`.

use sconce_gen::Release;
use sconce_gen::coverage::Counts;
use sconce_gen::plan::Source;

use crate::support::{checked_in, checkout, plan, texts};

#[test]
fn ops_yaml_is_in_its_canonical_form() {
    let text = std::fs::read_to_string(checkout().join("ops.yaml")).unwrap();
    assert!(
        checked_in().0.to_string() == text,
        "run `cargo gen import` on its newest release"
    );
}

#[test]
fn nearly_all_of_2_16_is_generated() {
    let counts = Counts::of(&checked_in().1, Release::new(2, 16));
    assert_eq!(counts.total(), 3119);
    assert!(counts.generated() >= 3050, "{counts:?}");
}

#[test]
fn no_argument_is_dropped_on_any_release() {
    for plan in &checked_in().1.plans {
        assert_eq!(plan.questions, [], "{}", plan.schema);
        for variant in &plan.variants {
            let is_given = |source: &Source| matches!(source, Source::Param { .. });
            assert!(variant.arguments.iter().all(is_given), "{}", variant.schema);
        }
    }
}

#[test]
fn every_public_op_has_a_doc_and_a_topic() {
    let (_, api) = checked_in();
    let bare = api
        .plans
        .iter()
        .filter(|plan| !plan.is_internal() && (plan.doc.is_none() || plan.topic.is_none()));
    assert_eq!(
        bare.map(|plan| plan.schema.name()).collect::<Vec<_>>(),
        [""; 0]
    );
}

#[test]
fn removed_ops_name_their_replacements() {
    let (_, api) = checked_in();
    for (name, replacement) in [("cholesky", "`linalg_cholesky`"), ("qr", "`linalg_qr`")] {
        assert_eq!(api.removed_in(plan(&api, name)), Some(Release::new(2, 14)));
        assert!(plan(&api, name).doc.as_ref().unwrap().contains(replacement));
    }
}

#[test]
fn output_is_the_same_each_time_and_no_file_is_large() {
    let files = texts(&checked_in().1);
    assert!(files == texts(&checked_in().1));
    for (path, text) in files {
        assert!(
            text.len() <= 500_000,
            "split {path} by adding a topic in ops.yaml"
        );
    }
}
