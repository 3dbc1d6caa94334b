//! The file that `record/encode.py` writes: one MessagePack map for each overload.

use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::Path;

pub use rmpv::Value as Tree;

/// Reads the records one at a time, since together they are large.
pub fn read(path: &Path) -> io::Result<impl Iterator<Item = io::Result<Tree>>> {
    let mut file = BufReader::new(File::open(path)?);
    Ok(std::iter::from_fn(move || match file.fill_buf() {
        Ok([]) => None,
        Ok(_) => Some(rmpv::decode::read_value(&mut file).map_err(io::Error::from)),
        Err(error) => Some(Err(error)),
    }))
}

/// Reads a part of a record. The recorder is part of this test, so a wrong type is a bug in it.
pub trait Fields {
    fn list(&self) -> &[Tree];
    fn text(&self) -> &str;
    fn int(&self) -> i64;
    fn flag(&self) -> bool;
    fn ints(&self) -> Vec<i64> {
        self.list().iter().map(Tree::int).collect()
    }
}

impl Fields for Tree {
    fn list(&self) -> &[Tree] {
        self.as_array().expect("a list in the record")
    }

    fn text(&self) -> &str {
        self.as_str().expect("a string in the record")
    }

    fn int(&self) -> i64 {
        self.as_i64().expect("an integer in the record")
    }

    fn flag(&self) -> bool {
        self.as_bool().expect("a boolean in the record")
    }
}

/// The tag and the fields of an argument that is neither a plain value nor a list.
pub fn tagged(tree: &Tree) -> Option<(&str, &[Tree])> {
    let (tag, fields) = tree.as_map()?.first()?;
    Some((tag.text(), fields.list()))
}

/// The arguments that a case gives, for people to read.
pub fn describe(arguments: &Tree) -> String {
    let given = arguments
        .list()
        .iter()
        .filter(|argument| argument[1].flag());
    let texts: Vec<_> = given
        .map(|argument| format!("{}={}", argument[0].text(), show(&argument[2])))
        .collect();
    texts.join(", ")
}

fn show(value: &Tree) -> String {
    match (value, tagged(value)) {
        (Tree::Array(values), _) => format!(
            "[{}]",
            values.iter().map(show).collect::<Vec<_>>().join(", ")
        ),
        (_, Some(("dense", [_, dtype, shape, ..]))) => format!("{}{shape}", dtype.text()),
        (_, Some(("result", [name, arguments]))) => {
            format!("{}({})", name.text(), describe(arguments))
        }
        _ => value.to_string(),
    }
}
