//! Fetches files of one model, all from one commit.

use std::path::PathBuf;

use sconce_core::{Error, ErrorKind, Result};
use url::Url;

use super::cache::{Cache, is_commit, is_hexadecimal};
use super::download::Download;
use super::http::{Answer, Failure, Request, Retries, failed};
use super::{Options, is_sha256};

pub(super) struct Model<'a> {
    name: &'a str,
    options: Options,
    cache: Cache,
    /// What the server has said that the revision is.
    commit: Option<String>,
}

/// What the server says of a file.
struct Description {
    commit: String,
    tag: String,
    size: Option<u64>,
}

/// Each name becomes a path in the cache, and parts of an address.
fn check_name(what: &str, name: &str) -> Result<()> {
    let is_plain = |part| !matches!(part, "" | "..") && !part.contains(['\0', '\\']);
    if !name.split('/').all(is_plain) || name.split('/').all(|part| part == ".") {
        let message = format!("the {what} `{name}` is empty, or lies outside its folder");
        return Err(Error::new(ErrorKind::Value, message));
    }
    Ok(())
}

impl<'a> Model<'a> {
    pub fn new(name: &'a str, options: Options) -> Result<Self> {
        check_name("model", name)?;
        check_name("revision", &options.revision)?;
        let cache = Cache::new(&options.cache, name);
        Ok(Self {
            name,
            options,
            cache,
            commit: None,
        })
    }

    /// Has `find` pick its files from the server or, if that gives no answer, from the cache. It is
    /// given the way to get a file, which is `None` if there is no such file.
    pub fn fetch(
        mut self,
        find: impl Fn(&mut dyn FnMut(&str) -> Result<Option<PathBuf>>) -> Result<PathBuf>,
    ) -> Result<PathBuf> {
        let revision = self.options.revision.clone();
        let last_seen = self.cache.commit(&revision);
        let cached = find(&mut |name| {
            check_name("file", name)?;
            let path = last_seen
                .as_ref()
                .map(|commit| self.cache.file(commit, name));
            Ok(path.filter(|path| path.is_file()))
        });
        match &cached {
            Ok(_) if is_commit(&revision) => return cached,
            Err(error) if error.kind() == ErrorKind::Value => return cached,
            _ if self.options.offline => return cached.map_err(|_| super::not_cached()),
            _ => {}
        }
        let mut is_unanswered = false;
        let found = find(&mut |name| {
            check_name("file", name)?;
            // With something to fall back on, one try is enough.
            let may_retry = cached.is_err() || self.commit.is_some();
            let description = self
                .describe(name, may_retry)
                .inspect_err(|_| is_unanswered = true)?;
            description
                .map(|description| self.download(name, description))
                .transpose()
        });
        match (found, &self.commit) {
            (Ok(path), Some(commit)) => {
                // A cache that is read-only can still serve what it has.
                let noted = self.cache.set_commit(&revision, commit);
                noted
                    .or_else(|error| if cached.is_ok() { Ok(()) } else { Err(error) })
                    .map(|()| path)
            }
            (Err(_), None) if is_unanswered && cached.is_ok() => cached,
            (found, _) => found,
        }
    }

    /// Asks by the revision's name, which is all that some mirrors know, and by the commit if the
    /// revision has moved on since the first file.
    fn send(&self, name: &str, from: Option<u64>) -> Result<Answer, Failure> {
        let ask = |revision: &str| {
            let unusable =
                || failed("the endpoint is not an address such as https://huggingface.co");
            let mut url = Url::parse(&self.options.endpoint).map_err(|_| unusable())?;
            (url.path_segments_mut()
                .map_err(|()| unusable())?
                .pop_if_empty())
            .extend(self.name.split('/'))
            .extend(["resolve", revision])
            .extend(name.split('/'));
            Request {
                url,
                token: self.options.token.as_deref(),
                from,
            }
            .send()
        };
        let answer = ask(&self.options.revision)?;
        match (&self.commit, &answer.commit) {
            (Some(wanted), Some(served)) if wanted != served => ask(wanted),
            _ => Ok(answer),
        }
    }

    fn describe(&mut self, name: &str, may_retry: bool) -> Result<Option<Description>> {
        let mut retries = Retries::default();
        let Answer { response, commit } = loop {
            match self.send(name, None) {
                Ok(answer) => break answer,
                Err(failure) if may_retry => retries.wait(failure)?,
                Err(failure) => return Err(failure.error),
            }
        };
        let commit = commit.filter(|commit| is_hexadecimal(commit));
        if response.status() == 404 {
            if let Some(commit) = commit {
                self.cache.note_absent(&commit, name);
                self.commit.get_or_insert(commit);
            }
            return Ok(None);
        }
        let commit =
            commit.ok_or_else(|| failed("the server does not say which commit it serves"))?;
        let tag = response.header("x-linked-etag").or(response.header("etag"));
        let tag = tag.map(|tag| tag.trim_start_matches("W/").trim_matches('"'));
        let is_name =
            |tag: &&str| !tag.is_empty() && !tag.starts_with('.') && !tag.contains(['/', '\\']);
        let tag = tag
            .filter(is_name)
            .ok_or_else(|| failed("the server gives the file no usable ETag"))?;
        let own_size = response
            .header("content-length")
            .filter(|_| response.status() == 200);
        let size = response
            .header("x-linked-size")
            .or(own_size)
            .and_then(|size| size.parse().ok());
        if *self.commit.get_or_insert_with(|| commit.clone()) != commit {
            return Err(failed(
                "the model has changed meanwhile, and the server has only the new one",
            ));
        }
        Ok(Some(Description {
            commit,
            tag: tag.to_owned(),
            size,
        }))
    }

    fn download(
        &mut self,
        name: &str,
        Description { commit, tag, size }: Description,
    ) -> Result<PathBuf> {
        let (path, (blob, lock)) = (self.cache.file(&commit, name), self.cache.blob(&tag));
        let download = Download {
            label: name,
            size,
            // A large file's tag is its sum.
            sha256: Some(&*tag).filter(|tag| is_sha256(tag)),
            path: &blob,
            lock: &lock,
        };
        if !download.is_done(&path) {
            let mut report = self.options.progress.take();
            let get = |from| {
                let answer = self.send(name, Some(from))?;
                match answer.commit.is_none_or(|served| served == commit) {
                    true => Ok(answer.response),
                    false => Err(failed("the model has changed meanwhile").into()),
                }
            };
            let done = download.run(get, &mut report);
            self.options.progress = report;
            done.and_then(|()| self.cache.link(&commit, name, &tag))?;
        }
        Ok(path)
    }
}
