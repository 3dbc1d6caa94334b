//! Carries comments from a file to its canonical form, since the YAML parser drops them.

use std::collections::{BTreeMap, HashMap};

use super::lines::{self, Part, key_of};
use super::yaml;

/// The keys from the top of the file down to a line. An entry's key is its overload's name.
type Path = Vec<String>;

#[derive(Clone, Debug)]
struct Comment {
    text: String,
    /// The line that it ends, or stands before. It is empty at the end of the file.
    path: Path,
    is_trailing: bool,
}

/// A file's comments, in order.
#[derive(Clone, Debug, Default)]
pub(crate) struct Comments(Vec<Comment>);

/// One line, without its comment.
struct Line<'a> {
    code: &'a str,
    comment: Option<&'a str>,
    /// The overload, if this is the first line of its entry.
    op: Option<&'a str>,
}

impl Comments {
    pub(super) fn find(head: &Part, entries: &[Part]) -> Self {
        let lines = lines_of(head, entries);
        let (mut comments, mut waiting) = (Vec::new(), 0);
        walk(&lines, |line, path| {
            let is_trailing = !line.code.trim().is_empty();
            let text = line.comment.map(|text| text.trim_end().to_owned());
            comments.extend(text.map(|text| Comment {
                text,
                path: Path::new(),
                is_trailing,
            }));
            if is_trailing && !path.is_empty() {
                comments[waiting..]
                    .iter_mut()
                    .for_each(|comment| comment.path = path.to_vec());
                waiting = comments.len();
            }
        });
        Self(comments)
    }

    /// Makes those of entries follow their overloads to new names.
    pub fn rename(&mut self, names: &HashMap<String, String>) {
        for comment in &mut self.0 {
            if let [top, name, ..] = &mut comment.path[..]
                && let Some(new) = names.get(name).filter(|_| top == "ops")
            {
                name.clone_from(new);
            }
        }
    }

    /// Adds them to a file that has none. One whose key has no line there goes before the nearest key
    /// above that has.
    pub(super) fn put_into(&self, text: &str) -> String {
        let (head, entries) = lines::split(text);
        let lines = lines_of(&head, &entries);
        let (mut numbers, mut count) = (HashMap::new(), 0);
        walk(&lines, |_, path| {
            numbers.entry(path.to_vec()).or_insert(count);
            count += 1;
        });
        let mut placed = BTreeMap::<usize, (Vec<&str>, Option<&str>)>::new();
        for Comment {
            text,
            path,
            is_trailing,
        } in &self.0
        {
            let number = (1..=path.len())
                .rev()
                .find_map(|len| numbers.get(&path[..len]));
            let (before, end) = placed.entry(*number.unwrap_or(&count)).or_default();
            match end {
                None if *is_trailing && numbers.contains_key(path) => *end = Some(text),
                _ => before.push(text),
            }
        }
        let mut result = String::new();
        for (number, line) in text.lines().map(Some).chain([None]).enumerate() {
            let (before, end) = placed.remove(&number).unwrap_or_default();
            let indent = " ".repeat(line.map_or(0, indent));
            result.extend(before.iter().flat_map(|comment| [&indent, *comment, "\n"]));
            result.extend(
                line.into_iter()
                    .chain(end.into_iter().flat_map(|end| ["  ", end])),
            );
            result.extend(line.map(|_| "\n"));
        }
        result
    }
}

fn indent(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

fn lines_of<'a>(head: &'a Part, entries: &'a [Part]) -> Vec<Line<'a>> {
    let mut lines = separate(head);
    for entry in entries {
        let first = entry.place.line - 1;
        lines[first..]
            .iter_mut()
            .zip(separate(entry))
            .for_each(|(blank, line)| *blank = line);
        lines[first].op = Some(entry.op().unwrap_or_default());
    }
    lines
}

/// Visits each line with the path of the key that it has, or continues.
fn walk(lines: &[Line], mut visit: impl FnMut(&Line, &[String])) {
    let (mut path, mut indents) = (Path::new(), Vec::new());
    for line in lines {
        if let Some(key) = line.op.or(key_of(line.code)) {
            // An entry's dash may stand in the column of `ops`.
            let own = indent(line.code) + usize::from(line.op.is_some());
            indents.retain(|&outer| outer < own);
            path.truncate(indents.len());
            indents.push(own);
            path.push(key.to_owned());
        }
        visit(line, &path);
    }
}

/// A `#` starts a comment if the part parses the same without the rest of its line.
fn separate(part: &Part) -> Vec<Line<'_>> {
    let whole: Vec<&str> = part.text.lines().collect();
    let next_mark = |line: &str, from: usize| {
        let mut marks = line[from..].match_indices('#').map(|(at, _)| from + at);
        marks.find(|&at| at == 0 || line[..at].ends_with([' ', '\t']))
    };
    let marks: Vec<_> = (whole.iter().enumerate())
        .filter_map(|(index, line)| Some((index, next_mark(line, 0)?)))
        .collect();
    let parse = |cuts: &[(usize, usize)]| {
        let mut lines = whole.clone();
        cuts.iter()
            .for_each(|&(index, at)| lines[index] = &lines[index][..at]);
        yaml::parse(&(lines.join("\n") + "\n"), 1).ok()
    };
    let mut lines: Vec<_> = whole
        .iter()
        .map(|code| Line {
            code,
            comment: None,
            op: None,
        })
        .collect();
    if marks.is_empty() {
        return lines;
    }
    // All are tried at once, and a set that changes the meaning is halved.
    let (meaning, mut sets) = (parse(&[]), vec![marks]);
    while let Some(mut set) = sets.pop() {
        if parse(&set) == meaning {
            for (index, at) in set {
                (lines[index].code, lines[index].comment) =
                    (&whole[index][..at], Some(&whole[index][at..]));
            }
        } else if let [(index, at)] = set[..] {
            sets.extend(next_mark(whole[index], at + 1).map(|at| vec![(index, at)]));
        } else {
            sets.extend([set.split_off(set.len() / 2), set]);
        }
    }
    lines
}
