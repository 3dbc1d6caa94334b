//! Which members of a wheel or libtorch archive the CPU needs, and where each goes.

/// Even on the CPU, a CUDA build of `libtorch_cpu` needs the last two.
const LIBRARIES: [&str; 5] = [
    "libtorch_cpu.",
    "libc10.",
    "libgomp",
    "libcudart",
    "libcupti",
];

/// The path of `member` in the cached folder, or `None` if it is left out.
///
/// All libraries go into one folder, where `libtorch_cpu` finds them through `$ORIGIN`.
pub(crate) fn destination(member: &str) -> Option<String> {
    let parts: Vec<_> = member.split('/').collect();
    if parts
        .iter()
        .any(|part| matches!(*part, "" | "." | "..") || part.contains(['\\', '\n', '\t']))
    {
        return None;
    }
    match parts[..] {
        ["torch" | "libtorch", "include", _, ..] => Some(parts[1..].join("/")),
        ["torch" | "libtorch", "lib", name] | ["nvidia", _, "lib", name] => {
            let is_shared = name.contains(".so") || name.ends_with(".dylib");
            let is_needed = LIBRARIES.iter().any(|prefix| name.starts_with(prefix));
            (is_shared && is_needed).then(|| format!("lib/{name}"))
        }
        _ => None,
    }
}
