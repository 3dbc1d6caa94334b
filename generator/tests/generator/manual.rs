//! The manual's shell and YAML snippets. `tests/manual` has its Rust.

use std::fs;
use std::process::Command;

use sconce_gen::write::files_under;

use crate::support::{Outcome, checkout, load, run};

fn snippets(language: &str) -> Vec<String> {
    let pages = files_under(checkout(), "docs".as_ref()).unwrap();
    let mut snippets = Vec::new();
    for page in pages.into_iter().chain(["README.md".into()]) {
        let text = fs::read_to_string(checkout().join(page)).unwrap();
        let opening = format!("```{language}\n");
        let rests = text.split(&opening).skip(1);
        snippets.extend(rests.map(|rest| rest.split_once("```").unwrap().0.to_owned()));
    }
    assert!(!snippets.is_empty());
    snippets
}

#[test]
fn each_ops_file_is_valid() {
    for snippet in snippets("yaml") {
        assert!(!load(&snippet).1.plans.is_empty());
    }
}

#[test]
fn each_command_line_parses_and_names_what_exists() {
    for snippet in snippets("sh") {
        Outcome::of(Command::new("bash").args(["-n", "-c", &snippet])).ok();
        for line in snippet.lines() {
            let words = line.split_whitespace().take_while(|word| *word != "#");
            match &words.collect::<Vec<_>>()[..] {
                // What comes before `--help` is parsed all the same.
                ["cargo", "gen", arguments @ ..] | ["sconce-gen", arguments @ ..] => {
                    run(checkout(), &[arguments, &["--help"]].concat()).ok();
                }
                ["tests/run", suites @ ..] => {
                    let exists = |suite| checkout().join("tests/suites").join(suite).is_file();
                    assert!(suites.iter().all(exists), "{line}");
                }
                words => {
                    let mut paths = words.iter().filter(|word| word.starts_with("tests/"));
                    assert!(paths.all(|path| checkout().join(path).exists()), "{line}");
                }
            }
        }
    }
}
