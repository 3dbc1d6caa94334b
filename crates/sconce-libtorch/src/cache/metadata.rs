//! Reads from a wheel's metadata which of NVIDIA's wheels `libtorch_cpu` needs.

/// Since 2.11, torch names this metapackage, which names the wheels.
const METAPACKAGE: &str = "cuda-toolkit";
const RUNTIMES: [&str; 2] = ["nvidia-cuda-runtime", "nvidia-cuda-cupti"];

/// The requirements in `metadata` that are, or lead to, the CUDA runtime and CUPTI, for pip.
pub(crate) fn runtime_requirements(metadata: &str) -> Vec<String> {
    let mut requirements: Vec<String> = metadata
        .lines()
        .take_while(|line| !line.is_empty())
        .filter_map(|line| requirement(line.strip_prefix("Requires-Dist:")?))
        .collect();
    requirements.sort();
    requirements.dedup();
    requirements
}

/// Whether `package`, as a wheel's name spells it, holds only requirements.
pub(crate) fn is_metapackage(package: &str) -> bool {
    package.replace('_', "-") == METAPACKAGE
}

/// Drops the extras and the marker of `name[extras] (versions); marker`.
fn requirement(text: &str) -> Option<String> {
    let text = text.split(';').next()?.trim();
    let end = text.find(|c: char| !c.is_ascii_alphanumeric() && !"-_".contains(c));
    let (name, rest) = text.split_at(end.unwrap_or(text.len()));
    let name = name.to_ascii_lowercase().replace('_', "-");
    let versions = rest.rsplit(']').next()?.replace([' ', '(', ')'], "");

    let is_runtime = RUNTIMES
        .iter()
        .filter_map(|runtime| name.strip_prefix(runtime))
        .any(|rest| {
            rest.is_empty()
                || rest
                    .strip_prefix("-cu")
                    .is_some_and(|cuda| cuda.parse::<u8>().is_ok())
        });
    let is_plain = versions
        .chars()
        .all(|c| c.is_ascii_alphanumeric() || "<>=!~.,*".contains(c));
    ((is_runtime || name == METAPACKAGE) && is_plain).then(|| name + &versions)
}
