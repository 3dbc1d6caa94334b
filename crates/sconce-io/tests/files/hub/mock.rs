//! Servers on loopback that answer as Hugging Face and its storage do, or misbehave.

use std::collections::HashMap;
use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use sconce_io::hub::Options;
use sha2::{Digest, Sha256};
use tempfile::TempDir;

#[derive(Clone, Debug)]
pub struct Request {
    pub is_for_storage: bool,
    pub is_get: bool,
    pub path: String,
    /// By their names in lower case.
    pub headers: HashMap<String, String>,
}

#[derive(Default)]
pub struct Reply {
    pub status: u16,
    pub headers: HashMap<&'static str, String>,
    /// It may be shorter or longer than the headers say.
    pub body: Vec<u8>,
    /// How long it waits halfway through.
    pub pause: Duration,
}

impl Reply {
    pub fn of(status: u16, body: &[u8]) -> Self {
        let headers = HashMap::from([("Content-Length", body.len().to_string())]);
        Self {
            status,
            headers,
            body: body.into(),
            ..Self::default()
        }
    }

    pub fn with(mut self, name: &'static str, value: impl ToString) -> Self {
        self.headers.insert(name, value.to_string());
        self
    }
}

type Fault = Box<dyn FnMut(&Request, Reply) -> Reply + Send>;

#[derive(Default)]
struct State {
    /// The files of each commit of `own/model`. The last is `main`.
    commits: Vec<HashMap<String, Vec<u8>>>,
    storage: String,
    requests: Vec<Request>,
    fault: Option<Fault>,
}

pub fn sha256(bytes: &[u8]) -> String {
    format!("{:x}", Sha256::digest(bytes))
}

pub fn commit(number: usize) -> String {
    format!("{number:040x}")
}

impl State {
    fn answer(&mut self, request: Request) -> Reply {
        let reply = self.proper(&request).unwrap_or_else(|| Reply::of(404, b""));
        self.requests.push(request.clone());
        match &mut self.fault {
            Some(fault) => fault(&request, reply),
            None => reply,
        }
    }

    fn proper(&self, request: &Request) -> Option<Reply> {
        let content = |bytes: &[u8]| {
            let range = request
                .headers
                .get("range")
                .and_then(|it| it.strip_prefix("bytes=")?.strip_suffix('-'));
            let Some(from) = range.and_then(|from| from.parse::<usize>().ok()) else {
                return Reply::of(200, bytes);
            };
            let range = format!("bytes {from}-{}/{}", bytes.len() - 1, bytes.len());
            Reply::of(206, &bytes[from..]).with("Content-Range", range)
        };
        if request.is_for_storage {
            let mut files = self.commits.iter().flat_map(HashMap::values);
            return files
                .find(|bytes| request.path.ends_with(&sha256(bytes)))
                .map(|bytes| content(bytes));
        }
        if let Some(rest) = request.path.strip_prefix("/own/renamed/") {
            return Some(Reply::of(307, b"").with("Location", format!("/own/model/{rest}")));
        }
        let (revision, name) = request
            .path
            .split_once("/own/model/resolve/")?
            .1
            .split_once('/')?;
        let number = match revision {
            "main" => self.commits.len() - 1,
            hash => usize::from_str_radix(hash, 16).ok()?,
        };
        let reply = match self.commits.get(number)?.get(&name.replace("%20", " ")) {
            None => Reply::of(404, b"").with("X-Error-Code", "EntryNotFound"),
            Some(bytes) if bytes.len() < 1000 => {
                content(bytes).with("ETag", format!("\"{}\"", &sha256(bytes)[..40]))
            }
            Some(bytes) => Reply::of(302, b"")
                .with("Location", format!("{}/{}", self.storage, sha256(bytes)))
                .with("X-Linked-Etag", format!("\"{}\"", sha256(bytes)))
                .with("X-Linked-Size", bytes.len()),
        };
        Some(reply.with("X-Repo-Commit", commit(number)))
    }
}

/// A hub with one model, whose large files are on another host, and an empty cache.
pub struct Hub {
    pub address: String,
    pub cache: TempDir,
    state: Arc<Mutex<State>>,
}

impl Hub {
    pub fn new(files: &[(&str, &[u8])]) -> Self {
        let state = Arc::<Mutex<State>>::default();
        let [address, storage] = [false, true].map(|is_storage| serve(state.clone(), is_storage));
        state.lock().unwrap().storage = storage;
        let hub = Self {
            address,
            cache: tempfile::tempdir().unwrap(),
            state,
        };
        hub.push(files);
        hub
    }

    /// Moves `main` to a commit that has these files alone.
    pub fn push(&self, files: &[(&str, &[u8])]) {
        let files = files
            .iter()
            .map(|&(name, bytes)| (name.into(), bytes.into()));
        self.state.lock().unwrap().commits.push(files.collect());
    }

    /// From now on each proper reply passes through `fault`.
    pub fn misbehave(&self, fault: impl FnMut(&Request, Reply) -> Reply + Send + 'static) {
        self.state.lock().unwrap().fault = Some(Box::new(fault));
    }

    /// Those since the last call.
    pub fn requests(&self) -> Vec<Request> {
        std::mem::take(&mut self.state.lock().unwrap().requests)
    }

    pub fn options(&self, options: Options) -> Options {
        options
            .endpoint(&self.address)
            .cache(self.cache.path())
            .offline(false)
            .token("secret")
    }
}

fn serve(state: Arc<Mutex<State>>, is_for_storage: bool) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("http://{}", listener.local_addr().unwrap());
    let answer = move |mut stream: std::net::TcpStream| {
        let mut lines = BufReader::new(&stream)
            .lines()
            .map_while(Result::ok)
            .take_while(|line| !line.is_empty());
        let first = lines.next()?;
        let header = |line: String| {
            line.split_once(": ")
                .map(|(name, value)| (name.to_lowercase(), value.into()))
        };
        let (is_get, path) = (first.starts_with("GET"), first.split(' ').nth(1)?.into());
        let request = Request {
            is_for_storage,
            is_get,
            path,
            headers: lines.filter_map(header).collect(),
        };
        let reply = state.lock().unwrap().answer(request);
        let mut bytes =
            format!("HTTP/1.1 {} Status\r\nConnection: close\r\n", reply.status).into_bytes();
        reply
            .headers
            .iter()
            .try_for_each(|(name, value)| write!(bytes, "{name}: {value}\r\n"))
            .ok()?;
        bytes.extend(
            b"\r\n"
                .iter()
                .chain(if is_get { &reply.body[..] } else { &[] }),
        );
        let (early, late) = bytes.split_at(bytes.len() / 2);
        stream.write_all(early).ok()?;
        thread::sleep(reply.pause);
        stream.write_all(late).ok()
    };
    thread::spawn(move || {
        for stream in listener.incoming().flatten() {
            let answer = answer.clone();
            thread::spawn(move || answer(stream));
        }
    });
    address
}
