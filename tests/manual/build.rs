//! Turns the snippets of README.md and of every page in `docs/` into tests, and collects the examples
//! in the API docs of `sconce-core`.
//!
//! | Fence | What is done |
//! |---|---|
//! | `rust`, with `fn main` | It is run, in a scratch folder. With `no_run` it is only compiled. |
//! | `rust`, without | It is compiled as the body of a function, after `context/PAGE.rs` if there is one. |
//! | `rust,continued` | It is put before the page's next `rust` block. |
//! | `LANGUAGE,excerpt` | A source file must have it, layout and comments aside. |

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};

fn main() {
    let root = Path::new("../..");
    println!("cargo::rerun-if-changed=../../README.md");
    println!("cargo::rerun-if-changed=../../docs");
    println!("cargo::rerun-if-changed=context");
    let mut pages = vec![root.join("README.md")];
    list_files(&root.join("docs"), "md", &mut pages);
    pages.sort();

    let mut tests = String::new();
    for page in pages {
        let text = fs::read_to_string(&page).unwrap();
        let stem = page.file_stem().unwrap().to_str().unwrap().to_lowercase();
        let context = fs::read_to_string(format!("context/{stem}.rs")).unwrap_or_default();
        let mut earlier = String::new();
        for (line, fence, code) in snippets(&text) {
            let words: Vec<_> = fence.split([',', ' ']).collect();
            let body = match words[..] {
                [_, "excerpt"] => format!("#[test] fn is_an_excerpt() {{ crate::find({code:?}) }}"),
                [""] => "#[test] fn names_its_language() { panic!() }".into(),
                ["rust", "continued"] => {
                    earlier += &code;
                    continue;
                }
                ["rust" | "rs", ..] => {
                    let code = std::mem::take(&mut earlier) + &code;
                    rust(&code, &context, words.contains(&"no_run"))
                }
                _ => continue,
            };
            if stem == "distributed" || code.contains("distributed::") {
                tests += "#[cfg(feature = \"distributed\")]\n";
            }
            let name = stem.replace(['-', '.'], "_");
            writeln!(tests, "mod {name}_line_{line} {{\n{body}\n}}").unwrap();
        }
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap());
    fs::write(out.join("snippets.rs"), tests).unwrap();
    fs::write(out.join("reference.rs"), reference(root)).unwrap();
}

/// An array of each example's place and a function that runs it.
fn reference(root: &Path) -> String {
    let folder = root.join("crates/sconce-core/src");
    println!("cargo::rerun-if-changed={}", folder.display());
    let mut sources = Vec::new();
    list_files(&folder, "rs", &mut sources);
    let mut examples = String::new();
    for source in sources {
        let text = fs::read_to_string(&source).unwrap();
        let docs = text.lines().map(|line| {
            let line = line.trim_start();
            let doc = line.strip_prefix("///").or(line.strip_prefix("//!"));
            doc.map_or("", |doc| doc.strip_prefix(' ').unwrap_or(doc))
        });
        for (line, fence, code) in snippets(&Vec::from_iter(docs).join("\n")) {
            if matches!(&*fence, "" | "rust") {
                let place = format!("{}:{line}", source.display());
                writeln!(examples, "({place:?}, || {{\n{code}Ok(())\n}}),").unwrap();
            }
        }
    }
    format!("&[{examples}]")
}

fn list_files(folder: &Path, extension: &str, files: &mut Vec<PathBuf>) {
    for path in fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
    {
        if path.is_dir() {
            list_files(&path, extension, files);
        } else if path.extension().is_some_and(|found| found == extension) {
            files.push(path);
        }
    }
}

/// Each block of code: its line, the words after its fence, and its text.
fn snippets(page: &str) -> Vec<(usize, String, String)> {
    let mut snippets = Vec::new();
    let mut events = Parser::new(page).into_offset_iter();
    while let Some((event, range)) = events.next() {
        if let Event::Start(Tag::CodeBlock(kind)) = event {
            let fence = match kind {
                CodeBlockKind::Fenced(fence) => fence.into_string(),
                CodeBlockKind::Indented => String::new(),
            };
            let code = events.by_ref().map_while(|(event, _)| match event {
                Event::Text(text) => Some(text.into_string()),
                _ => None,
            });
            let line = page[..range.start].matches('\n').count() + 1;
            snippets.push((line, fence, code.collect()));
        }
    }
    snippets
}

fn rust(code: &str, context: &str, no_run: bool) -> String {
    if !code.contains("fn main(") {
        format!(
            "use sconce::prelude::*;\nfn fragment() -> Result<()> {{\n{context}{{\n{code}}}\nOk(())\n}}"
        )
    } else if no_run {
        code.to_owned()
    } else {
        let run = "std::env::set_current_dir(env!(\"CARGO_TARGET_TMPDIR\")).unwrap(); main()";
        format!("{code}#[test] fn runs() -> impl std::process::Termination {{ {run} }}")
    }
}
