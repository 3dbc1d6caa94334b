//! Fetches weights from Hugging Face or from a URL, into a cache. It needs the feature `hub`.
//!
//! ```no_run
//! # use sconce_io::{StateDict, hub};
//! let weights = StateDict::load(hub::weights("timm/resnet18.a1_in1k")?)?;
//! # Ok::<(), sconce_core::Error>(())
//! ```

mod download;

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::{env, fmt, fs};

use hf_hub::api::sync::{ApiBuilder, ApiError};
use hf_hub::{Cache, Repo, RepoType};
use sconce_core::{Error, ErrorKind, Result};

use crate::error::within;
use crate::shards;
use download::{Meter, Report, agent, download};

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
    endpoint: Option<String>,
    cache: Cache,
    offline: bool,
    progress: Option<Report>,
}

impl Options {
    fn new() -> Self {
        // This is `huggingface_hub`'s rule and not that of sconce's own cache, since the two share it.
        let variable = |name| env::var_os(name).filter(|value| !value.is_empty());
        let caches = (variable("XDG_CACHE_HOME").map(PathBuf::from))
            .unwrap_or_else(|| env::home_dir().unwrap_or_else(env::temp_dir).join(".cache"));
        let home = variable("HF_HOME").map_or(caches.join("huggingface"), PathBuf::from);
        let is_on = |value: String| ["1", "on", "yes", "true"].contains(&&*value.to_lowercase());
        Self {
            revision: "main".into(),
            endpoint: env::var("HF_ENDPOINT").ok(),
            cache: Cache::new(variable("HF_HUB_CACHE").map_or(home.join("hub"), PathBuf::from)),
            offline: env::var("HF_HUB_OFFLINE").is_ok_and(is_on),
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
        self.endpoint = Some(url.into());
        self
    }

    /// The cache's folder. The default is that of Python's `huggingface_hub`, which is shared.
    pub fn cache(mut self, folder: impl Into<PathBuf>) -> Self {
        self.cache = Cache::new(folder.into());
        self
    }

    /// Whether a file that is not cached is an error. The default follows `HF_HUB_OFFLINE`.
    pub fn offline(mut self, offline: bool) -> Self {
        self.offline = offline;
        self
    }

    /// Reports each file's bytes so far and in all, in place of the line shown on a terminal.
    pub fn progress(mut self, report: impl FnMut(u64, Option<u64>) + Send + 'static) -> Self {
        self.progress = Some(Box::new(report));
        self
    }

    fn repo(&self, model: &str) -> Repo {
        Repo::with_revision(model.into(), RepoType::Model, self.revision.clone())
    }

    fn cached(&self, model: &str, name: &str) -> Option<PathBuf> {
        self.cache.repo(self.repo(model)).get(name)
    }

    fn expect_online(&self) -> Result<()> {
        match self.offline {
            true => Err(failed(
                "it is not in the cache, and downloads are turned off",
            )),
            false => Ok(()),
        }
    }

    /// `None` if the model has no such file.
    fn fetch(&mut self, model: &str, name: &str) -> Result<Option<PathBuf>> {
        if !shards::stays_inside(name.as_ref()) {
            return Err(Error::new(
                ErrorKind::Value,
                format!("`{name}` lies outside the model"),
            ));
        }
        if let Some(path) = self.cached(model, name) {
            return Ok(Some(path));
        }
        self.expect_online()?;
        let mut api = ApiBuilder::from_cache(self.cache.clone()).with_retries(3);
        if let Some(endpoint) = &self.endpoint {
            api = api.with_endpoint(endpoint.clone());
        }
        let repo = api.with_token(self.token()).build().map_err(failed)?;
        let repo = repo.repo(self.repo(model));
        match repo.download_with_progress(name, Meter::new(name, &mut self.progress)) {
            Ok(path) => Ok(Some(path)),
            Err(ApiError::MissingHeader(_)) => self
                .fetch_from_mirror(model, name, &repo.url(name))
                .map(Some),
            Err(ApiError::RequestError(error)) => match *error {
                ureq::Error::Status(404, _) => Ok(None),
                ureq::Error::Status(status @ (401 | 403), _) => Err(failed(format!(
                    "status {status}: the model does not exist, or needs a token in HF_TOKEN"
                ))),
                error => Err(failed(error)),
            },
            Err(error) => Err(failed(error)),
        }
    }

    fn token(&self) -> Option<String> {
        env::var("HF_TOKEN").ok().or_else(|| self.cache.token())
    }

    /// `hf-hub` asks about a file with a GET, but some mirrors answer that only to a HEAD, which is
    /// what Python's client sends.
    fn fetch_from_mirror(&mut self, model: &str, name: &str, url: &str) -> Result<PathBuf> {
        let request = |request: ureq::Request| match self.token() {
            Some(token) => request.set("Authorization", &format!("Bearer {token}")),
            None => request,
        };
        let head = request(agent().redirects(0).build().head(url));
        let get = request(agent().build().get(url));
        let head = head.call().map_err(failed)?;
        let commit = (head.header("x-repo-commit"))
            .filter(|commit| !commit.is_empty() && is_hexadecimal(commit))
            .ok_or_else(|| failed("the server does not say which commit it serves"))?;
        // A large file's tag is its SHA-256 sum.
        let tag = head.header("x-linked-etag").or(head.header("etag"));
        let sha256 = tag
            .map(|tag| tag.trim_matches('"'))
            .filter(|tag| is_sha256(tag));

        let repo = self.repo(model);
        let snapshots = self.cache.path().join(repo.folder_name()).join("snapshots");
        let path = snapshots.join(commit).join(name);
        download(get, name, sha256, &path, &mut self.progress)?;
        self.cache.repo(repo).create_ref(commit)?;
        Ok(path)
    }

    fn fetch_existing(&mut self, model: &str, name: &str) -> Result<PathBuf> {
        (self.fetch(model, name))
            .and_then(|path| path.ok_or_else(|| failed("there is no such model, revision or file")))
            .map_err(within(format!("cannot fetch {name} of {model}")))
    }
}

impl fmt::Debug for Options {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (f.debug_struct("Options").field("revision", &self.revision))
            .field("cache", self.cache.path())
            .field("offline", &self.offline)
            .finish_non_exhaustive()
    }
}

fn failed(why: impl ToString) -> Error {
    Error::new(ErrorKind::Io, why.to_string())
}

/// The path of one file of a model, such as `config.json`. A cached file needs no network.
pub fn file(model: &str, name: &str) -> Result<PathBuf> {
    file_with(model, name, |options| options)
}

/// [`file()`] with options.
pub fn file_with(
    model: &str,
    name: &str,
    options: impl FnOnce(Options) -> Options,
) -> Result<PathBuf> {
    options(Options::new()).fetch_existing(model, name)
}

/// The path of a model's weights for [`StateDict::load`](crate::StateDict::load): safetensors or
/// else `pytorch_model.bin`, or the index of either, with all its shards fetched.
pub fn weights(model: &str) -> Result<PathBuf> {
    weights_with(model, |options| options)
}

/// [`weights`] with options.
pub fn weights_with(model: &str, options: impl FnOnce(Options) -> Options) -> Result<PathBuf> {
    let mut options = options(Options::new());
    let cached = WEIGHTS.iter().find_map(|name| options.cached(model, name));
    let path = (cached.map(Ok))
        .or_else(|| {
            WEIGHTS
                .iter()
                .find_map(|name| options.fetch(model, name).transpose())
        })
        .unwrap_or_else(|| Err(failed(format!("found none of {}", WEIGHTS.join(", ")))))
        .map_err(within(format!("cannot fetch the weights of {model}")))?;
    if path
        .extension()
        .is_some_and(|extension| extension == "json")
    {
        let index = shards::parse(&fs::File::open(&path)?);
        let index = index.map_err(within(format!("cannot read {}", path.display())))?;
        for shard in BTreeSet::from_iter(index.values()) {
            options.fetch_existing(model, shard)?;
        }
    }
    Ok(path)
}

/// The path of a download whose SHA-256 sum, in hexadecimal, is `sha256`. Only a file with that sum
/// enters the cache, and a cached one needs no network.
pub fn url(url: &str, sha256: &str) -> Result<PathBuf> {
    url_with(url, sha256, |options| options)
}

/// [`url`] with options.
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
    let path = options.cache.path().join("sconce-by-sha256").join(&sha256);
    if !path.is_file() {
        let request = agent().build().get(url);
        (options.expect_online())
            .and_then(|()| download(request, url, Some(&sha256), &path, &mut options.progress))
            .map_err(within(format!("cannot fetch {url}")))?;
    }
    Ok(path)
}

fn is_hexadecimal(text: &str) -> bool {
    text.bytes().all(|digit| digit.is_ascii_hexdigit())
}

fn is_sha256(text: &str) -> bool {
    text.len() == 64 && is_hexadecimal(text)
}
