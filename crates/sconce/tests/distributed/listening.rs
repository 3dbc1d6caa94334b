//! A group listens only on the address that it was given. Linux has all of 127.0.0.0/8 on loopback.

use std::collections::BTreeSet;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};
use std::sync::LazyLock;
use std::{env, fs};

use sconce::distributed::{ProcessGroup, init_process_group, init_process_group_with};
use sconce::{ErrorKind, Result};

use crate::ranks::{PATIENCE, each, fails, free_port};

/// Runs the calling test again in a process for each set of variables, where it calls `work`.
fn alone(cases: &[&[(&str, &str)]], work: impl Fn()) {
    if env::var_os("SCONCE_TEST_IS_RANK").is_some() {
        LazyLock::force(&INHERITED);
        return work();
    }
    for variables in cases {
        let mut command = sconce_test::this_test();
        command.env("SCONCE_TEST_IS_RANK", "1");
        command
            .env_remove("GLOO_SOCKET_IFNAME")
            .env("MASTER_PORT", free_port().to_string());
        let end = command.envs(variables.iter().copied()).output().unwrap();
        let said = String::from_utf8_lossy(&end.stdout);
        assert!(said.contains("1 passed"), "with {variables:?}: {said}");
    }
}

/// Gloo's sockets in other tests stay open in a new process.
static INHERITED: LazyLock<BTreeSet<String>> = LazyLock::new(open_files);

fn open_files() -> BTreeSet<String> {
    let links = fs::read_dir("/proc/self/fd")
        .unwrap()
        .flatten()
        .flat_map(|it| it.path().read_link());
    links.map(|link| link.display().to_string()).collect()
}

/// The addresses on which this process listens.
fn listening() -> BTreeSet<IpAddr> {
    let own = &open_files() - &INHERITED;
    let tables = ["tcp", "tcp6"]
        .map(|name| fs::read_to_string(format!("/proc/self/net/{name}")).unwrap_or_default());
    let address = |line: &str| {
        let fields: Vec<_> = line.split_whitespace().collect();
        if fields[3] != "0A" || !own.contains(&format!("socket:[{}]", fields[9])) {
            return None;
        }
        let (digits, _port) = fields[1].split_once(':')?;
        let word = |at| {
            u32::from_str_radix(&digits[at..at + 8], 16)
                .unwrap()
                .to_ne_bytes()
        };
        let bytes: Vec<_> = (0..digits.len()).step_by(8).flat_map(word).collect();
        let long =
            <[u8; 16]>::try_from(&bytes[..]).map(|bytes| Ipv6Addr::from(bytes).to_canonical());
        Some(long.unwrap_or_else(|_| word(0).into()))
    };
    tables
        .iter()
        .flat_map(|table| table.lines().skip(1))
        .filter_map(address)
        .collect()
}

fn join(rank: usize) -> Result<ProcessGroup> {
    init_process_group_with(|o| o.rank(rank).world_size(2).timeout(PATIENCE))
}

#[test]
fn the_store_and_gloo_listen_on_one_address() {
    let cases: [&[_]; 4] = [
        &[("MASTER_ADDR", "127.0.0.1"), ("EXPECTED", "127.0.0.1")],
        &[("MASTER_ADDR", "localhost"), ("EXPECTED", "127.0.0.1")],
        &[("MASTER_ADDR", "127.0.1.1"), ("EXPECTED", "127.0.1.1")],
        &[
            ("MASTER_ADDR", "localhost"),
            ("SCONCE_LISTEN_ADDR", "127.0.0.5"),
            ("LOCAL_WORLD_SIZE", "1"),
            ("EXPECTED", "127.0.0.5"),
        ],
    ];
    alone(&cases, || {
        let groups = each(2, |rank| {
            join(rank).inspect(|group| group.barrier().unwrap())
        });
        assert_eq!(
            listening(),
            [env::var("EXPECTED").unwrap().parse().unwrap()].into()
        );
        drop(groups);
    });
}

#[test]
fn loopback_in_a_run_across_machines_is_an_error_at_once() {
    let variables = [
        ("MASTER_ADDR", "localhost"),
        ("RANK", "0"),
        ("WORLD_SIZE", "2"),
        ("LOCAL_WORLD_SIZE", "1"),
    ];
    alone(&[&variables], || {
        fails(
            init_process_group(),
            ErrorKind::Value,
            &[
                "`localhost`",
                "loopback",
                "SCONCE_LISTEN_ADDR",
                "listen_address",
            ],
        );
        assert_eq!(listening(), [].into());
    });
}

#[test]
fn an_address_that_is_not_this_machines_is_an_error() {
    alone(
        &[&[
            ("MASTER_ADDR", "localhost"),
            ("RANK", "0"),
            ("WORLD_SIZE", "1"),
        ]],
        || {
            // It is reserved for documentation, and a failed bind sends nothing.
            let foreign =
                init_process_group_with(|o| o.listen_address(Ipv4Addr::new(203, 0, 113, 1)));
            fails(
                foreign,
                ErrorKind::Distributed,
                &["cannot listen on 203.0.113.1", "SCONCE_LISTEN_ADDR"],
            );
            assert_eq!(listening(), [].into());
        },
    );
}
