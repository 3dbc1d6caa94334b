//! Where the ranks meet, and where each listens.

use std::fs::OpenOptions;
use std::net::{IpAddr, TcpListener, TcpStream, ToSocketAddrs};
use std::str::FromStr;
use std::time::{Duration, Instant};
use std::{env, fmt, io, thread};

use sconce_core::{Error, ErrorKind, Result};

/// How to choose the address that a rank listens on.
pub const LISTEN_VARIABLE: &str = "SCONCE_LISTEN_ADDR";
pub const LISTEN_HELP: &str = "help: give this machine's address as SCONCE_LISTEN_ADDR, or as the \
                               option `listen_address`";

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

/// Whether `torchrun` says that some ranks are on other machines.
pub fn spans_machines(size: usize) -> bool {
    variable("LOCAL_WORLD_SIZE").is_ok_and(|here: usize| here < size)
}

/// Whether `torchrun`'s store may hold the addresses of an earlier attempt, by what all ranks know.
/// The count of restarts is each machine's own.
pub fn may_be_restart(size: usize) -> bool {
    let name = match spans_machines(size) {
        true => "TORCHELASTIC_MAX_RESTARTS",
        false => "TORCHELASTIC_RESTART_COUNT",
    };
    variable(name).is_ok_and(|count: u64| count > 0)
}

/// A host's addresses, those of IPv4 first.
pub fn resolve(host: &str) -> io::Result<Vec<IpAddr>> {
    let mut addresses: Vec<_> = (host, 0)
        .to_socket_addrs()?
        .map(|found| found.ip())
        .collect();
    addresses.sort_by_key(IpAddr::is_ipv6);
    Ok(addresses)
}

/// Waits until a store answers at one of the host's addresses, and gives that and this end's.
///
/// If those are loopback ones, it may be listening at `own`, this machine's other address. libtorch's
/// own client would try for twice the timeout, with pauses that grow to minutes.
pub fn await_store(
    host: &str,
    port: u16,
    own: Option<IpAddr>,
    timeout: Duration,
) -> io::Result<[IpAddr; 2]> {
    let deadline = Instant::now() + timeout;
    let knock = || {
        let mut addresses = resolve(host)?;
        addresses.extend(own.filter(|_| addresses.iter().all(IpAddr::is_loopback)));
        let mut answer = Err(io::ErrorKind::NotFound.into());
        for address in addresses {
            let left = deadline.saturating_duration_since(Instant::now());
            let patience = left.clamp(Duration::from_millis(10), Duration::from_secs(5));
            answer = answer.or_else(|_| {
                let stream = TcpStream::connect_timeout(&(address, port).into(), patience)?;
                Ok([address, stream.local_addr()?.ip()])
            });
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

/// Listens at the first of the addresses that is this machine's. libtorch's store would listen on
/// every interface.
///
/// There is no listener if the port is taken, as it may be by a store of this process.
pub fn listen(addresses: &[IpAddr], port: u16) -> io::Result<(IpAddr, Option<TcpListener>)> {
    let mut failure = io::ErrorKind::NotFound.into();
    for &address in addresses {
        match TcpListener::bind((address, port)) {
            Ok(listener) => return Ok((address, Some(listener))),
            Err(error) if error.kind() == io::ErrorKind::AddrInUse => return Ok((address, None)),
            Err(error) => failure = error,
        }
    }
    Err(failure)
}
