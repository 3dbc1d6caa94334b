//! Where the ranks meet.

use std::fs::OpenOptions;
use std::net::{IpAddr, Ipv4Addr, TcpListener, TcpStream, ToSocketAddrs};
use std::str::FromStr;
use std::time::{Duration, Instant};
use std::{env, fmt, io, thread};

use sconce_core::{Error, ErrorKind, Result};

pub fn variable<T: FromStr<Err: fmt::Display>>(name: &str) -> Result<T> {
    let text = env::var(name).unwrap_or_default();
    ensure!(
        !text.is_empty(),
        Value,
        "{name} is not set\nhelp: start the program with `torchrun --no-python`, or give \
         `init_process_group_with` the settings"
    );
    (text.parse()).map_err(|why| {
        Error::new(
            ErrorKind::Value,
            format!("{name} cannot be `{text}`: {why}"),
        )
    })
}

/// A host and its port, or a file and 0.
pub fn locate(url: &str) -> Result<(String, u16)> {
    if let Some(path) = url.strip_prefix("file://") {
        // libtorch would wait minutes for a missing folder to appear.
        (OpenOptions::new().append(true).create(true).open(path)).map_err(|why| {
            let message = format!("cannot open the group's file `{path}`: {why}");
            Error::new(ErrorKind::Io, message)
        })?;
        return Ok((path.into(), 0));
    }
    let (host, port): (String, u16) = if url == "env://" {
        (variable("MASTER_ADDR")?, variable("MASTER_PORT")?)
    } else {
        let parse = || {
            let (host, port) = url.strip_prefix("tcp://")?.rsplit_once(':')?;
            let host = host.trim_matches(['[', ']']);
            Some((host.to_owned(), port.parse().ok()?)).filter(|_| !host.is_empty())
        };
        parse().ok_or_else(|| {
            let forms = "`env://`, `tcp://HOST:PORT` or `file://PATH`";
            let message = format!("`init_method` must be {forms}, but is `{url}`");
            Error::new(ErrorKind::Value, message)
        })?
    };
    ensure!(port != 0, Value, "the ranks cannot meet at port 0");
    Ok((host, port))
}

pub fn torchrun_serves(host: &str, port: u16) -> bool {
    let is = |name, value: &str| env::var_os(name).is_some_and(|found| found == value);
    is("TORCHELASTIC_USE_AGENT_STORE", "True")
        && is("MASTER_ADDR", host)
        && is("MASTER_PORT", &port.to_string())
}

/// libtorch's own client would try for twice the timeout, with pauses that grow to minutes.
pub fn await_store(host: &str, port: u16, timeout: Duration) -> io::Result<()> {
    let deadline = Instant::now() + timeout;
    let knock = || {
        let mut answer = Err(io::ErrorKind::NotFound.into());
        for address in (host, port).to_socket_addrs()? {
            let left = deadline.saturating_duration_since(Instant::now());
            let patience = left.clamp(Duration::from_millis(10), Duration::from_secs(5));
            answer = answer.or_else(|_| TcpStream::connect_timeout(&address, patience).map(drop));
        }
        answer
    };
    let mut pause = Duration::from_millis(5);
    loop {
        let answer = knock();
        let left = deadline.saturating_duration_since(Instant::now());
        if answer.is_ok() || left.is_zero() {
            return answer;
        }
        thread::sleep(pause.min(left));
        pause = (2 * pause).min(Duration::from_secs(1));
    }
}

/// libtorch's store listens on every interface, which a group on one machine has no use for.
///
/// If the port is taken, libtorch reports that, or finds that its own store has it.
pub fn listen_on_loopback(host: &str, port: u16) -> Option<TcpListener> {
    let address = match host {
        "localhost" => Ipv4Addr::LOCALHOST.into(),
        _ => host.parse().ok().filter(IpAddr::is_loopback)?,
    };
    TcpListener::bind((address, port)).ok()
}
