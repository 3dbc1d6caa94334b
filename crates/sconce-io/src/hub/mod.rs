//! Fetches weights from Hugging Face or from a URL, into a cache. It needs the feature `hub`.
//!
//! ```no_run
//! # use sconce_io::{StateDict, hub};
//! let weights = StateDict::load(hub::weights("timm/resnet18.a1_in1k")?)?;
//! # Ok::<(), sconce_core::Error>(())
//! ```
//!
//! The cache and its locks are those of Python's `huggingface_hub`.
//!
//! - A new file must have the size that the server announced, and its SHA-256 sum if it announced one.
//! - After a cut connection, 10 s of silence, status 429 or a temporary 5xx, a download resumes. It gives up after five
//!   retries without progress.
//! - The token goes only to the endpoint, never to a host that it redirects to. [`url()`] sends none.
//! - Certificates are the system's.
//!
//! These variables apply: `HF_HOME`, `HF_HUB_CACHE`, `HF_ENDPOINT`, `HF_TOKEN`, `HF_TOKEN_PATH`, `HF_HUB_OFFLINE`,
//! `HF_HUB_DISABLE_IMPLICIT_TOKEN`, `HF_HUB_ETAG_TIMEOUT`, `HF_HUB_DOWNLOAD_TIMEOUT`, and those for proxies.

mod cache;
mod download;
mod http;
mod model;
mod settings;

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::{fmt, fs};

use sconce_core::{Error, ErrorKind, Result};

use crate::error::within;
use crate::formats::shards;
use download::{Download, Report};
use http::{Request, failed};
use model::Model;

/// The names of a model's weights, the most wanted first.
const WEIGHTS: [&str; 4] = [
    "model.safetensors",
    "model.safetensors.index.json",
    "pytorch_model.bin",
    "pytorch_model.bin.index.json",
];

/// The options of a fetch.
#[must_use]
pub struct Options {
    revision: String,
    endpoint: String,
    cache: PathBuf,
    offline: bool,
    token: Option<String>,
    progress: Option<Report>,
}

impl Options {
    fn new() -> Self {
        Self {
            revision: "main".into(),
            endpoint: settings::endpoint(),
            cache: settings::cache(),
            offline: settings::is_offline(),
            token: settings::token(),
            progress: None,
        }
    }

    /// The branch, tag or commit of a model. The default is `main`.
    pub fn revision(mut self, revision: impl Into<String>) -> Self {
        self.revision = revision.into();
        self
    }

    /// A mirror to use. The default is `HF_ENDPOINT`, or else Hugging Face itself.
    pub fn endpoint(mut self, url: impl Into<String>) -> Self {
        self.endpoint = url.into();
        self
    }

    /// The cache's folder. The default is that of Python's `huggingface_hub`, which is shared.
    pub fn cache(mut self, folder: impl Into<PathBuf>) -> Self {
        self.cache = folder.into();
        self
    }

    /// The token to send to the endpoint, and to no other host. The default is `HF_TOKEN`, or else
    /// the one that `hf auth login` has stored.
    pub fn token(mut self, token: impl Into<String>) -> Self {
        self.token = Some(token.into());
        self
    }

    /// Whether to use the cache alone, and ask no server. The default follows `HF_HUB_OFFLINE`.
    pub fn offline(mut self, offline: bool) -> Self {
        self.offline = offline;
        self
    }

    /// Reports each file's bytes so far and in all, in place of the line shown on a terminal.
    pub fn progress(mut self, report: impl FnMut(u64, Option<u64>) + Send + 'static) -> Self {
        self.progress = Some(Box::new(report));
        self
    }
}

impl fmt::Debug for Options {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (f.debug_struct("Options").field("revision", &self.revision))
            .field("cache", &self.cache)
            .field("offline", &self.offline)
            .finish_non_exhaustive()
    }
}

fn not_cached() -> Error {
    failed("it is not in the cache, and downloads are turned off")
}

fn existing(path: Option<PathBuf>) -> Result<PathBuf> {
    path.ok_or_else(|| failed("there is no such model, revision or file"))
}

/// The path of one file of a model, such as `config.json`.
///
/// It asks the server whether a branch has moved, and uses the cached file if there is no answer. A
/// file that is cached for a commit's full hash needs no network.
pub fn file(model: &str, name: &str) -> Result<PathBuf> {
    file_with(model, name, |options| options)
}

/// [`file()`] with options.
pub fn file_with(
    model: &str,
    name: &str,
    options: impl FnOnce(Options) -> Options,
) -> Result<PathBuf> {
    (Model::new(model, options(Options::new())))
        .and_then(|files| files.fetch(|get| existing(get(name)?)))
        .map_err(within(format!("cannot fetch {name} of {model}")))
}

/// The path of a model's weights for [`StateDict::load`](crate::StateDict::load): safetensors or
/// else `pytorch_model.bin`, or the index of either, with all its shards fetched from the same commit.
pub fn weights(model: &str) -> Result<PathBuf> {
    weights_with(model, |options| options)
}

/// [`weights`] with options.
pub fn weights_with(model: &str, options: impl FnOnce(Options) -> Options) -> Result<PathBuf> {
    let find = |get: &mut dyn FnMut(&str) -> Result<Option<PathBuf>>| {
        let found = WEIGHTS.iter().find_map(|name| get(name).transpose());
        let path =
            found.ok_or_else(|| failed(format!("found none of {}", WEIGHTS.join(", "))))??;
        if path
            .extension()
            .is_some_and(|extension| extension == "json")
        {
            let index = shards::parse(fs::File::open(&path)?);
            let index = index.map_err(within(format!("cannot read {}", path.display())))?;
            for shard in BTreeSet::from_iter(index.values()) {
                get(shard)
                    .and_then(existing)
                    .map_err(within(format!("its shard `{shard}`")))?;
            }
        }
        Ok(path)
    };
    (Model::new(model, options(Options::new())))
        .and_then(|files| files.fetch(find))
        .map_err(within(format!("cannot fetch the weights of {model}")))
}

/// The path of a download whose SHA-256 sum, in hexadecimal, is `sha256`. Only a file with that sum
/// enters the cache, and a cached one needs no network.
pub fn url(url: &str, sha256: &str) -> Result<PathBuf> {
    url_with(url, sha256, |options| options)
}

/// [`url()`] with options.
pub fn url_with(
    url: &str,
    sha256: &str,
    options: impl FnOnce(Options) -> Options,
) -> Result<PathBuf> {
    let (mut options, sha256) = (options(Options::new()), sha256.to_lowercase());
    if !is_sha256(&sha256) {
        let message = format!("a SHA-256 sum has 64 hexadecimal digits, unlike `{sha256}`");
        return Err(Error::new(ErrorKind::Value, message));
    }
    const FOLDER: &str = "sconce-by-sha256";
    let path = options.cache.join(FOLDER).join(&sha256);
    let mut fetch = || {
        let address = url::Url::parse(url).map_err(failed)?;
        let download = Download {
            label: url,
            size: None,
            sha256: Some(&sha256),
            path: &path,
            lock: &options
                .cache
                .join(".locks")
                .join(FOLDER)
                .join(format!("{sha256}.lock")),
        };
        if options.offline && !download.is_done(&path) {
            return Err(not_cached());
        }
        let request = |from| Request {
            url: address.clone(),
            token: None,
            from: Some(from),
        };
        download.run(
            |from| Ok(request(from).send()?.response),
            &mut options.progress,
        )
    };
    fetch().map_err(within(format!("cannot fetch {url}")))?;
    Ok(path)
}

fn is_sha256(text: &str) -> bool {
    text.len() == 64 && cache::is_hexadecimal(text)
}
