//! Finds or opens a group's store, and chooses the address that this rank listens on.

use std::env;
use std::net::{IpAddr, Ipv4Addr, TcpListener};
use std::time::Duration;

use sconce_core::{Error, ErrorKind, Result};

use crate::address::{
    LISTEN_HELP, await_store, listen, locate, may_be_restart, resolve, spans_machines,
    torchrun_serves, variable,
};

/// How one rank reaches its group.
pub struct Route {
    /// The store's address, or the path of its file if `port` is 0.
    pub place: String,
    pub port: u16,
    pub serves: bool,
    pub listener: Option<TcpListener>,
    /// Where Gloo listens. By default that is the address of the machine's name.
    pub own: Option<IpAddr>,
    /// Whether the store may hold what an earlier attempt has left.
    pub is_reused: bool,
}

pub struct Rank {
    pub rank: usize,
    pub size: usize,
    /// The address that the user has chosen to listen on.
    pub chosen: Option<IpAddr>,
    pub uses_gloo: bool,
    pub timeout: Duration,
}

fn unreachable(why: String) -> Error {
    Error::new(ErrorKind::Distributed, why)
}

impl Rank {
    pub fn route(&self, url: &str) -> Result<Route> {
        let (host, port) = locate(url)?;
        let specific = self.chosen.filter(|address| !address.is_unspecified());
        let mut route = Route {
            serves: self.rank == 0 && port != 0 && !torchrun_serves(&host, port),
            is_reused: torchrun_serves(&host, port) && may_be_restart(self.size),
            place: host.clone(),
            port,
            listener: None,
            own: specific,
        };
        if port == 0 {
            let is_local = self.size == 1
                || variable("LOCAL_WORLD_SIZE").is_ok_and(|here: usize| here == self.size);
            route.own = specific.or(is_local.then_some(Ipv4Addr::LOCALHOST.into()));
            return Ok(route);
        }
        let [store, near] = match route.serves {
            true => [self.serve(&host, &mut route)?; 2],
            false => await_store(&host, port, specific, self.timeout).map_err(|why| {
                unreachable(format!(
                    "no store answered at {host}:{port} within {:?}: {why}",
                    self.timeout
                ))
            })?,
        };
        if !store.is_unspecified() {
            route.place = store.to_string();
        }
        // The way to the store is the way to the other ranks.
        let near = if store.is_loopback() { store } else { near };
        route.own = specific.or(Some(near).filter(|near| !near.is_unspecified()));
        if self.uses_gloo && env::var_os("GLOO_SOCKET_IFNAME").is_none() {
            self.expect_reachable(&host, near)?;
        }
        Ok(route)
    }

    /// Gives the address that the store listens on.
    fn serve(&self, host: &str, route: &mut Route) -> Result<IpAddr> {
        let cannot = |why| {
            let place = self
                .chosen
                .map_or(host.to_owned(), |chosen| chosen.to_string());
            unreachable(format!(
                "cannot listen on {place}:{}: {why}\n{LISTEN_HELP}",
                route.port
            ))
        };
        let addresses = self
            .chosen
            .map_or_else(|| resolve(host), |chosen| Ok(vec![chosen]));
        let (address, listener) =
            listen(&addresses.map_err(cannot)?, route.port).map_err(cannot)?;
        self.expect_reachable(host, address)?;
        route.listener = listener;
        Ok(address)
    }

    /// Debian gives a machine's own name a loopback address, where no other machine could reach it.
    fn expect_reachable(&self, host: &str, address: IpAddr) -> Result<()> {
        ensure!(
            self.chosen.is_some() || !address.is_loopback() || !spans_machines(self.size),
            Value,
            "`{host}` is {address} here, so it would listen on loopback, but LOCAL_WORLD_SIZE says \
             that some ranks are on other machines\n{LISTEN_HELP}"
        );
        Ok(())
    }
}
