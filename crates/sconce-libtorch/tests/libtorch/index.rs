//! A package index on the loopback interface, which can be made to fail.

use std::io::{self, BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread;

use crate::fixtures::FakeWheel;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Health {
    #[default]
    Good,
    /// It drops every connection.
    Down,
    /// It drops the connection in the middle of a wheel.
    Cutting,
}

#[derive(Default)]
pub struct State {
    pub wheels: Vec<FakeWheel>,
    pub health: Health,
    /// How many wheels it has begun to send.
    pub downloads: usize,
}

pub struct Index {
    pub url: String,
    state: Arc<Mutex<State>>,
}

impl Index {
    pub fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}/simple", listener.local_addr().unwrap());
        let state = Arc::<Mutex<State>>::default();
        let shared = state.clone();
        thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let _ = answer(stream, &mut shared.lock().unwrap());
            }
        });
        Self { url, state }
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap()
    }
}

fn answer(mut stream: TcpStream, state: &mut State) -> io::Result<()> {
    let lines = BufReader::new(&stream).lines().map_while(Result::ok);
    let request: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
    let Some(path) = request.first().and_then(|line| line.split(' ').nth(1)) else {
        return Ok(());
    };
    if state.health == Health::Down {
        return Ok(());
    }
    let link = |wheel: &FakeWheel| format!("<a href=\"/{0}\">{0}</a>\n", wheel.file);
    let page: String = state.wheels.iter().map(link).collect();
    let wheel = state.wheels.iter().find(|wheel| wheel.file == path[1..]);
    let (kind, body) = match wheel {
        Some(wheel) => ("application/octet-stream", &wheel.bytes[..]),
        None => ("text/html", page.as_bytes()),
    };
    state.downloads += usize::from(wheel.is_some());
    let size = body.len();
    write!(
        stream,
        "HTTP/1.0 200 OK\r\nContent-Type: {kind}\r\nContent-Length: {size}\r\n\r\n"
    )?;
    let is_cut = wheel.is_some() && state.health == Health::Cutting;
    stream.write_all(&body[..if is_cut { size / 2 } else { size }])
}
