//! The environment variables of `huggingface_hub`, read by its rules.

use std::path::PathBuf;
use std::time::Duration;
use std::{env, fs};

use url::Url;

/// The first of these variables that is set and not empty.
fn variable(names: &[&str]) -> Option<String> {
    (names.iter()).find_map(|name| env::var(name).ok().filter(|value| !value.is_empty()))
}

fn is_on(names: &[&str]) -> bool {
    variable(names)
        .is_some_and(|value| ["1", "on", "yes", "true"].contains(&&*value.to_lowercase()))
}

fn user_home() -> PathBuf {
    env::home_dir().unwrap_or_else(env::temp_dir)
}

/// A path in which `~` at the start, `$NAME` and `${NAME}` are replaced.
fn path(names: &[&str]) -> Option<PathBuf> {
    let value =
        (names.iter()).find_map(|name| env::var_os(name).filter(|value| !value.is_empty()))?;
    let Some(text) = value.to_str() else {
        return Some(value.into());
    };
    let mut parts = text.split('$');
    let mut text = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let end = part.find(|c: char| !c.is_ascii_alphanumeric() && c != '_');
        let braced = part.strip_prefix('{').and_then(|rest| rest.split_once('}'));
        let (name, rest) = braced.unwrap_or(part.split_at(end.unwrap_or(part.len())));
        text += &env::var(name).map_or_else(|_| format!("${part}"), |value| value + rest);
    }
    let path = PathBuf::from(text);
    Some(
        path.strip_prefix("~")
            .map_or(path.clone(), |rest| user_home().join(rest)),
    )
}

fn home() -> PathBuf {
    let caches = || path(&["XDG_CACHE_HOME"]).unwrap_or_else(|| user_home().join(".cache"));
    path(&["HF_HOME"]).unwrap_or_else(|| caches().join("huggingface"))
}

pub(super) fn cache() -> PathBuf {
    path(&["HF_HUB_CACHE", "HUGGINGFACE_HUB_CACHE"]).unwrap_or_else(|| home().join("hub"))
}

pub(super) fn endpoint() -> String {
    variable(&["HF_ENDPOINT"]).unwrap_or_else(|| "https://huggingface.co".into())
}

pub(super) fn is_offline() -> bool {
    is_on(&["HF_HUB_OFFLINE", "TRANSFORMERS_OFFLINE"])
}

pub(super) fn token() -> Option<String> {
    let clean = |text: String| Some(text.trim().to_owned()).filter(|token| !token.is_empty());
    let stored =
        || fs::read_to_string(path(&["HF_TOKEN_PATH"]).unwrap_or_else(|| home().join("token")));
    let token = variable(&["HF_TOKEN", "HUGGING_FACE_HUB_TOKEN"]).and_then(clean);
    (token.or_else(|| clean(stored().ok()?))).filter(|_| !is_on(&["HF_HUB_DISABLE_IMPLICIT_TOKEN"]))
}

/// How long a server may be silent, by `HF_HUB_ETAG_TIMEOUT` or `HF_HUB_DOWNLOAD_TIMEOUT`.
pub(super) fn timeout(name: &str) -> Duration {
    let seconds = variable(&[name]).and_then(|text| text.parse::<u32>().ok());
    Duration::from_secs(seconds.filter(|&seconds| seconds > 0).unwrap_or(10).into())
}

/// The proxy for this address, unless `NO_PROXY` lists its host, or a domain that it lies in.
pub(super) fn proxy(url: &Url) -> Option<String> {
    let host = url.host_str()?.trim_matches(['[', ']']);
    let with_port = format!("{}:{}", url.host_str()?, url.port_or_known_default()?);
    let covers = |entry: &str| {
        let entry = entry.trim().to_lowercase();
        let entry = entry.rsplit("://").next().unwrap_or_default();
        let domain = format!(".{}", entry.trim_start_matches(['*', '.']));
        let is_listed = |name: &str| name == entry || name.ends_with(&domain);
        entry == "*" || is_listed(host) || is_listed(&with_port)
    };
    if variable(&["no_proxy", "NO_PROXY"]).is_some_and(|list| list.split(',').any(covers)) {
        return None;
    }
    let own = format!("{}_proxy", url.scheme());
    variable(&[&own, &own.to_uppercase(), "all_proxy", "ALL_PROXY"])
}
