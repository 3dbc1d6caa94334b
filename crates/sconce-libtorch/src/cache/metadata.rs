//! Reads from a wheel's metadata which of NVIDIA's wheels libtorch needs.

/// Since 2.11, torch names this metapackage, which names the wheels.
const METAPACKAGE: &str = "cuda-toolkit";
const RUNTIMES: [&str; 2] = ["nvidia-cuda-runtime", "nvidia-cuda-cupti"];

/// The requirements in `metadata` that are, or lead to, the CUDA runtime and CUPTI, for pip.
pub(crate) fn runtime_requirements(metadata: &str) -> Vec<String> {
    let mut requirements: Vec<String> = required(metadata).filter_map(requirement).collect();
    requirements.sort();
    requirements.dedup();
    requirements
}

/// All its requirements of NVIDIA's libraries, with their extras.
pub(crate) fn cuda_requirements(metadata: &str) -> Vec<String> {
    let is_wanted = |text: &&str| {
        let is_plain = |c: char| c.is_ascii_alphanumeric() || "<>=!~.,*()[]-_ ".contains(c);
        (text.starts_with("nvidia") || text.starts_with(METAPACKAGE)) && text.chars().all(is_plain)
    };
    required(metadata)
        .filter(is_wanted)
        .map(str::to_owned)
        .collect()
}

/// Each requirement, without its marker.
fn required(metadata: &str) -> impl Iterator<Item = &str> {
    let head = metadata.lines().take_while(|line| !line.is_empty());
    head.filter_map(|line| {
        Some(
            line.strip_prefix("Requires-Dist:")?
                .split(';')
                .next()?
                .trim(),
        )
    })
}

/// Whether `package` is one of NVIDIA's that only a GPU needs.
pub(crate) fn is_only_for_gpus(package: &str) -> bool {
    package.starts_with("nvidia") && !is_runtime(&package.replace('_', "-"))
}

fn is_runtime(name: &str) -> bool {
    let mut ends = RUNTIMES
        .iter()
        .filter_map(|runtime| name.strip_prefix(runtime));
    ends.any(|end| {
        end.is_empty() || (end.strip_prefix("-cu")).is_some_and(|cuda| cuda.parse::<u8>().is_ok())
    })
}

/// Whether `package`, as a wheel's name spells it, holds only requirements.
pub(crate) fn is_metapackage(package: &str) -> bool {
    package.replace('_', "-") == METAPACKAGE
}

/// Drops the extras of `name[extras] (versions)`.
fn requirement(text: &str) -> Option<String> {
    let end = text.find(|c: char| !c.is_ascii_alphanumeric() && !"-_".contains(c));
    let (name, rest) = text.split_at(end.unwrap_or(text.len()));
    let name = name.to_ascii_lowercase().replace('_', "-");
    let versions = rest.rsplit(']').next()?.replace([' ', '(', ')'], "");

    let is_plain = versions
        .chars()
        .all(|c| c.is_ascii_alphanumeric() || "<>=!~.,*".contains(c));
    ((is_runtime(&name) || name == METAPACKAGE) && is_plain).then(|| name + &versions)
}
