//! A library's ops file and module. `tests/libraries` compiles such modules and calls real libraries.

use std::collections::HashSet;
use std::fs;

use sconce_gen::Release;
use sconce_gen::diff::{Class, Report};
use sconce_gen::import::{Declarations, Imported, merge};
use sconce_gen::ops_file::OpsFile;
use sconce_gen::plan::{Api, Safety};
use sconce_gen::target::Emitter;
use sconce_gen::target::library::Library;

use crate::support::{contents, load, mistakes, ops, plan, run, write};

const HEAD: &str = "format: 1\nnamespace: my\nreleases: [\"2.16\"]\nops:\n";

fn import(file: &mut OpsFile, schemas: &[impl AsRef<str>]) -> (Imported, Api) {
    let listed = Vec::from_iter(schemas.iter().map(|it| format!("my::{}", it.as_ref())));
    let declared = Declarations::of_namespace("my", &listed, true);
    let imported = merge(&Library, file, Release::new(2, 16), &declared).unwrap();
    (imported, load(&file.to_string()).1)
}

fn module(api: &Api) -> String {
    Library.files(api).unwrap().texts.remove("mod.rs").unwrap()
}

#[test]
fn any_names_generate() {
    let ops = "type Type self crate _ _1 a A a_ a2 a_2 a_op a_op2 a_out a_with must must_a to_shape __a__ aB a_b";
    let arguments = "self input fn a A a_ _ _0 arg0 arg1 options must type";
    let mut random = fastrand::Rng::with_seed(18);
    let mut pick = |words: &'static str| random.choice(Vec::from_iter(words.split(' '))).unwrap();
    for _ in 0..100 {
        let (mut seen, mut schemas) = (HashSet::new(), Vec::new());
        for _ in 0..30 {
            let name = format!("{}{}", pick(ops), pick(" .out .Tensor .a"));
            let (first, second) = (pick(arguments), pick(arguments));
            let (ty, out) = (pick("Tensor Tensor(a!)"), pick("int *,Tensor(b!)"));
            if seen.insert(name.clone()) {
                schemas.push(format!("{name}({ty} {first}, {out} {second}) -> ()"));
            }
        }
        let mut file = load(HEAD).0;
        import(&mut file, &schemas[..schemas.len() / 2]);
        let (_, api) = import(&mut file, &schemas);
        assert_eq!(api.plans.len(), schemas.len(), "{file}");
        syn::parse_file(&module(&api)).unwrap();
    }
}

#[test]
fn names_follow_the_librarys() {
    let named = [
        ("type(Tensor x) -> ()", "type_op"),
        ("rmsNorm(Tensor x) -> ()", "rms_norm"),
        ("fill(Tensor x) -> ()", "fill"),
        ("fill_(Tensor x) -> ()", "fill_"),
        ("gemm_out(Tensor x, *, Tensor(a!) out) -> ()", "gemm_out"),
        ("_step_backward(Tensor x) -> ()", "_step_backward"),
    ];
    let (_, api) = import(&mut load(HEAD).0, &named.map(|(schema, _)| schema));
    for (schema, rust) in named {
        let plan = plan(&api, schema.split('(').next().unwrap());
        assert_eq!((&*plan.rust, &plan.safety), (rust, &Safety::Safe));
    }
}

#[test]
fn an_op_that_goes_and_comes_back_keeps_its_fields() {
    let both = ["twice(Tensor x) -> Tensor", "twice_(Tensor(a!) x) -> ()"];
    let mut file = load(&format!(
        "{HEAD}  - schema: \"{}\"\n    rust: double\n",
        both[0]
    ))
    .0;
    import(&mut file, &both);
    let names = |api: Api| Vec::from_iter(api.plans.into_iter().map(|plan| plan.rust));
    assert_eq!(names(import(&mut file, &both[1..]).1), ["double_"]);
    assert!(names(import(&mut file, &[""; 0]).1).is_empty());
    assert_eq!(names(import(&mut file, &both).1), ["double", "double_"]);
}

#[test]
fn an_open_question_is_asked_again() {
    let listed = ["my::f(Tensor x, str attr) -> Tensor".to_owned()];
    let declared = Declarations::of_namespace("my", &listed, true);
    // The version is replaced on 2.16, and is a second one on 2.17.
    for minor in [16, 17] {
        let mut file = load(HEAD).0;
        import(&mut file, &["f(Tensor x) -> Tensor"]);
        let mut ask = || merge(&Library, &mut file, Release::new(2, minor), &declared).unwrap();
        let (first, second) = (ask().questions, ask().questions);
        assert!(first[0].contains("{attr: {absent: VALUE}}"), "{first:?}");
        assert_eq!(first, second);
    }
}

#[test]
fn a_lost_str_may_have_only_the_value_of_absent() {
    let entry = "  - schema: \"f(Tensor x) -> ()\"\n    signature: \"f(Tensor x, str attr) -> ()\"\n    \
                 rust: f\n    args: {attr: {absent: relu}}\n";
    let text = module(&load(&format!("{HEAD}{entry}")).1);
    assert!(text.contains("if attr != \"relu\" {"), "{text}");
}

#[test]
fn a_lost_argument_breaks_the_calls_with_other_values() {
    let old = format!("{HEAD}  - schema: \"f(Tensor x, bool fast) -> ()\"\n    rust: f\n");
    for (answer, class) in [("true", Class::Breaking), ("ignored", Class::Additive)] {
        let new = old.replace("schema:", "schema: \"f(Tensor x) -> ()\"\n    signature:");
        let new = format!("{new}    args: {{fast: {{absent: {answer}}}}}\n");
        let report = Report::between_files(&load(&old).1, &load(&new).1);
        assert_eq!(report.changes[0].class, class);
    }
}

#[test]
fn answers_that_are_wrong_or_stale_get_their_remedies() {
    let entry = |op: &str, own: &str, answer: &str| {
        format!(
            "  - schema: \"{op}(Tensor x, {own}) -> ()\"\n    signature: \"{op}(Tensor x, float hi) -> ()\"\n    \
             rust: {op}\n    args: {answer}\n"
        )
    };
    let text = entry("f", "float top", "{top: {is: not hi}}");
    assert!(mistakes(HEAD.to_owned() + &text).contains("remove the `not`"));

    let [f, g] = ["f", "g"].map(|op| entry(op, "float hi, str kind", "{kind: {absent: relu}}"));
    let listed = ["f", "g"].map(|op| format!("my::{op}(Tensor x, float hi) -> ()"));
    let declared = Declarations::of_namespace("my", &listed, true);
    let mut file = load(&format!("{HEAD}{f}{g}")).0;
    let error = merge(&Library, &mut file, Release::new(2, 16), &declared).unwrap_err();
    assert_eq!(error.0.matches("or delete it there").count(), 2, "{error}");
}

#[test]
fn a_file_that_lacks_its_namespace_generates_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let root = folder.path();
    let text = ops("  - {schema: \"blend(Tensor self) -> Tensor\", rust: blend}\n");
    write(&root.join("my.yaml"), &text);
    write(&root.join("ops.yaml"), &text);
    for arguments in [
        &["--ops", "my.yaml", "--out", "src/my"][..],
        &["--ops", "my.yaml"],
        &["--out", "src/my"],
    ] {
        run(root, &[&["generate"], arguments].concat()).failed("add `namespace: NAME`");
        assert_eq!(contents(root).len(), 2);
    }
}

#[test]
fn a_librarys_text_stays_text() {
    let schema = r#"f(str text="\"]; } */ `` \012 ``` <b> [x]", float limit=inf) -> ()"#;
    let text = module(&import(&mut load(HEAD).0, &[schema]).1);
    assert!(
        text.contains(r#"Cow::Borrowed("\"]; } */ `` \n ``` <b> [x]")"#),
        "{text}"
    );
    assert!(text.contains("pub fn f(limit: f64)"), "{text}");
    let docs = text
        .lines()
        .filter_map(|line| line.trim().strip_prefix("///"));
    for event in docs.flat_map(pulldown_cmark::Parser::new) {
        assert!(
            !matches!(event, pulldown_cmark::Event::InlineHtml(_)),
            "{text}"
        );
    }
}

#[test]
fn fields_that_need_sconces_source_are_refused() {
    for field in ["check", "guard", "internal", "manual", "topic"] {
        let text = format!("{HEAD}  - schema: \"f() -> ()\"\n    rust: f\n    {field}: a()\n");
        assert!(mistakes(text).contains(&format!("unknown field `{field}`")));
    }
    assert!(mistakes(HEAD.replace("my", "a*/b")).contains("cannot name a namespace"));
}

#[test]
fn generate_touches_only_its_own_module() {
    let folder = tempfile::tempdir().unwrap();
    let root = folder.path();
    write(
        &root.join("my.yaml"),
        &format!("{HEAD}  - schema: \"f() -> ()\"\n    rust: f\n"),
    );
    write(&root.join("src/own/mod.rs"), "fn own() {}");
    write(&root.join("src/my/notes.rs"), "");
    let with = |arguments: &[&str]| run(root, &[arguments, &["--ops", "my.yaml"]].concat());
    with(&["generate"]).failed("--out src/my");
    with(&["generate", "--out", "src/own"]).failed("was not generated for `my`");
    assert_eq!(
        fs::read_to_string(root.join("src/own/mod.rs")).unwrap(),
        "fn own() {}"
    );
    with(&["generate", "--out", "src/my"]).ok();
    with(&["generate", "--out", "src/my", "--check"]).ok();
    assert!(root.join("src/my/notes.rs").exists());
    with(&["upgrade"]).failed("describes the namespace `my`");
    with(&["import", "--namespace", "other"]).failed("name another file");
}
