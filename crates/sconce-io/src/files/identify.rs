//! Tells a file's format from its first bytes, and says what a file is that has none of ours.

use sconce_core::Result;

use crate::error::bad;

/// How many bytes `identify` looks at.
pub(crate) const HEAD: usize = 2048;
pub(crate) const UTF8_MARK: &[u8] = b"\xef\xbb\xbf";

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Format {
    Zip,
    Pickle,
    Safetensors,
    Npy,
    Json,
}

const FOREIGN: [(&[u8], &str); 10] = [
    (b"\x1f\x8b", "compressed with gzip; unpack it first"),
    (b"BZh", "compressed with bzip2; unpack it first"),
    (b"\xfd7zXZ", "compressed with xz; unpack it first"),
    (b"\x28\xb5\x2f\xfd", "compressed with zstd; unpack it first"),
    (b"GGUF", "a GGUF file, which sconce does not read"),
    (
        b"\x89HDF",
        "an HDF5 file, as Keras writes, which sconce does not read",
    ),
    (b"\x7fELF", "a program or a shared library"),
    (
        b"\xff\xfe",
        "text in UTF-16; an index of shards must be in UTF-8",
    ),
    (
        b"\xfe\xff",
        "text in UTF-16; an index of shards must be in UTF-8",
    ),
    (&[0; 16], "blank at the start, as an unfinished download is"),
];

pub(crate) fn identify(head: &[u8]) -> Result<Format> {
    let text = head
        .strip_prefix(UTF8_MARK)
        .unwrap_or(head)
        .trim_ascii_start();
    Ok(match head {
        // First, because the length that it opens with may look like any other signature.
        [_, _, _, _, 0, 0, 0, 0, b'{', ..] => Format::Safetensors,
        [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..] => Format::Zip,
        _ if head.starts_with(b"\x93NUMPY") => Format::Npy,
        [0x80, 2..=5, ..] => Format::Pickle,
        // Protocol 1 has no mark, but `torch.save` starts with this number.
        _ if head.starts_with(b"L119547037146038801333356") => Format::Pickle,
        _ if text.starts_with(b"{") && !head.contains(&0) => Format::Json,
        [_, _, _, _, _, _, _, _, b'{', b'"', ..] => Format::Safetensors,
        _ => return Err(bad(format!("it is {}", describe(head, text)))),
    })
}

fn describe(head: &[u8], text: &[u8]) -> String {
    let lower = String::from_utf8_lossy(text).to_lowercase();
    let known = if head.is_empty() {
        "empty"
    } else if let Some((_, what)) = FOREIGN.iter().find(|(start, _)| head.starts_with(start)) {
        what
    } else if lower.starts_with("version https://git-lfs") {
        "a Git LFS pointer, not the file itself; run `git lfs pull`"
    } else if lower.starts_with('<') && (lower.contains("html") || lower.contains("<body")) {
        "an HTML page, probably an error or a login page that a download saved"
    } else if head.get(257..262) == Some(b"ustar") {
        match head
            .chunks(512)
            .any(|block| block.starts_with(b"sys_info\0"))
        {
            true => {
                "a checkpoint in the tar format of PyTorch 0.1; load it in Python with \
                 `weights_only=False`, and save it again"
            }
            false => "a tar archive; unpack it first",
        }
    } else if text
        .iter()
        .all(|&byte| byte >= b' ' || byte.is_ascii_whitespace())
    {
        let line = String::from_utf8_lossy(text);
        let line: String = line.chars().take_while(|&c| c >= ' ').take(60).collect();
        return format!("text, starting with `{line}`");
    } else {
        let start = head[..head.len().min(8)].escape_ascii();
        return format!("truncated or in no known format: it starts with b\"{start}\"");
    };
    known.into()
}
