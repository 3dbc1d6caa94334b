//! The one way to a server: proxies, redirects, credentials, time-outs and retries.

use std::error::Error as _;
use std::thread;
use std::time::Duration;

use sconce_core::{Error, ErrorKind};
use url::Url;

use super::settings;

const MOST_REDIRECTS: usize = 20;
const RETRIES: u32 = 5;
const FIRST_PAUSE: Duration = Duration::from_millis(250);
/// A server that asks for a longer pause is not waited for.
const LONGEST_PAUSE: Duration = Duration::from_secs(330);

/// Why a request has failed.
pub(super) struct Failure {
    pub error: Error,
    /// The least time to wait, if another try may succeed.
    pub retry_after: Option<Duration>,
}

impl Failure {
    pub fn passing(why: impl ToString) -> Self {
        Self {
            retry_after: Some(Duration::ZERO),
            ..failed(why).into()
        }
    }
}

impl<E: Into<Error>> From<E> for Failure {
    fn from(error: E) -> Self {
        Self {
            error: error.into(),
            retry_after: None,
        }
    }
}

pub(super) fn failed(why: impl ToString) -> Error {
    Error::new(ErrorKind::Io, why.to_string())
}

/// Counts the tries at one job.
#[derive(Default)]
pub(super) struct Retries(u32);

impl Retries {
    /// Waits for the next try, or gives the failure back if there is to be none.
    pub fn wait(&mut self, failure: Failure) -> Result<(), Error> {
        let asked = failure
            .retry_after
            .filter(|asked| *asked <= LONGEST_PAUSE && self.0 < RETRIES);
        thread::sleep(
            asked
                .ok_or(failure.error)?
                .max(FIRST_PAUSE * 2u32.pow(self.0)),
        );
        self.0 += 1;
        Ok(())
    }
}

pub(super) struct Request<'a> {
    pub url: Url,
    /// Sent only to the origin of `url`: the same scheme, host and port.
    pub token: Option<&'a str>,
    /// The first byte that is wanted, or `None` for the headers alone.
    pub from: Option<u64>,
}

pub(super) struct Answer {
    pub response: ureq::Response,
    /// What the origin of the request said that it serves, before any redirect.
    pub commit: Option<String>,
}

impl Request<'_> {
    /// A request for the headers stops at a redirect that describes the file, as the hub's to its
    /// storage does. A status of 404 is an answer.
    pub fn send(&self) -> Result<Answer, Failure> {
        let (mut url, mut commit) = (self.url.clone(), None);
        for _ in 0..=MOST_REDIRECTS {
            let is_home = url.origin() == self.url.origin();
            let response = self.send_to(&url, self.token.filter(|_| is_home))?;
            let said = response.header("x-repo-commit").map(str::to_owned);
            let next = response
                .header("location")
                .filter(|_| (300..400).contains(&response.status()));
            let next = next.map(|next| {
                url.join(next)
                    .map_err(|why| failed(format!("bad redirect: {why}")))
            });
            let next = next.transpose()?;
            let has_all = self.from.is_none() && said.is_some() && response.has("x-linked-etag");
            commit = commit.or(said);
            match next {
                Some(next) if !has_all => url = next,
                _ => return check(&response).map(|()| Answer { response, commit }),
            }
        }
        Err(failed(format!(
            "the server redirects more than {MOST_REDIRECTS} times"
        ))
        .into())
    }

    fn send_to(&self, url: &Url, token: Option<&str>) -> Result<ureq::Response, Failure> {
        let (method, limit) = match self.from {
            None => ("HEAD", settings::timeout("HF_HUB_ETAG_TIMEOUT")),
            Some(_) => ("GET", settings::timeout("HF_HUB_DOWNLOAD_TIMEOUT")),
        };
        let mut agent = ureq::builder().redirects(0).try_proxy_from_env(false);
        agent = agent
            .timeout_connect(limit)
            .timeout_read(limit)
            .timeout_write(limit);
        if let Some(proxy) = settings::proxy(url) {
            let unusable =
                |_| failed("the proxy that the environment names is not a usable address");
            agent = agent.proxy(ureq::Proxy::new(proxy).map_err(unusable)?);
        }
        let agent = agent
            .user_agent(concat!("sconce/", env!("CARGO_PKG_VERSION")))
            .build();
        let mut request = agent
            .request_url(method, url)
            .set("Accept-Encoding", "identity");
        if let Some(token) = token {
            // The HTTP client's own error would print the token.
            if !token.bytes().all(|byte| byte.is_ascii_graphic()) {
                return Err(
                    failed("the token has a space or another character that none has").into(),
                );
            }
            request = request.set("Authorization", &format!("Bearer {token}"));
        }
        if let Some(from @ 1..) = self.from {
            request = request.set("Range", &format!("bytes={from}-"));
        }
        match request.call() {
            Ok(response) | Err(ureq::Error::Status(_, response)) => Ok(response),
            // The whole address may hold a password or a signature, so only its host is named.
            Err(ureq::Error::Transport(error)) => {
                use ureq::ErrorKind::*;
                let cause = (error.source().map(ToString::to_string))
                    .or(error.message().map(str::to_owned));
                let host = url.host_str().unwrap_or_default();
                let why = format!("{host}: {}: {}", error.kind(), cause.unwrap_or_default());
                Err(match error.kind() {
                    Dns | ConnectionFailed | Io | BadStatus | ProxyConnect => Failure::passing(why),
                    _ => failed(why).into(),
                })
            }
        }
    }
}

fn check(response: &ureq::Response) -> Result<(), Failure> {
    match response.status() {
        200..=399 | 404 | 416 => Ok(()),
        status @ (401 | 403) => {
            let why = "it does not exist, or needs a token with access to it, as in HF_TOKEN";
            Err(failed(format!("status {status}: {why}")).into())
        }
        status @ (408 | 429 | 500 | 502..=504) => {
            // The hub says when its count starts anew as `RateLimit: "resolvers";r=0;t=55`.
            let limit = || {
                response
                    .header("ratelimit")?
                    .rsplit_once("t=")
                    .map(|(_, time)| time)
            };
            let asked = response
                .header("retry-after")
                .or(limit().filter(|_| status == 429));
            let seconds = asked.and_then(|text| text.trim().parse().ok());
            Err(Failure {
                retry_after: Some(Duration::from_secs(seconds.unwrap_or(0))),
                ..failed(format!("status {status}")).into()
            })
        }
        status => Err(failed(format!("status {status}")).into()),
    }
}
