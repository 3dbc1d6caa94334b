//! Runs the ranks of a test.

use std::net::TcpListener;
use std::path::PathBuf;
use std::process::{self, Child, Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;
use std::{env, fs, thread};

use sconce::distributed::{Backend, ProcessGroup, init_process_group_with};
use sconce::{Error, ErrorKind, Result, Tensor};

/// Longer than any healthy wait, on a busy machine too.
pub const PATIENCE: Duration = Duration::from_secs(120);

/// A new folder, which is removed with this.
pub struct Scratch(pub PathBuf);

impl Scratch {
    pub fn new() -> Self {
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        let count = COUNT.fetch_add(1, Ordering::Relaxed);
        let folder = env::temp_dir().join(format!("sconce-ranks-{}-{count}", process::id()));
        fs::create_dir(&folder).unwrap();
        Self(folder)
    }

    pub fn url(&self) -> String {
        format!("file://{}/store", self.0.display())
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}

pub fn free_port() -> u16 {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    listener.local_addr().unwrap().port()
}

pub fn join(url: &str, rank: usize, size: usize, timeout: Duration) -> Result<ProcessGroup> {
    // The tests cannot set it themselves, since other threads read the environment.
    assert!(
        env::var_os("GLOO_SOCKET_IFNAME").is_some(),
        "set GLOO_SOCKET_IFNAME to the loopback interface, as the suite `distributed` does"
    );
    init_process_group_with(|o| {
        let o = o.init_method(url).timeout(timeout);
        o.rank(rank).world_size(size)
    })
}

/// Runs `work` for each rank at once, and gives the results in order.
pub fn each<T: Send>(size: usize, work: impl Fn(usize) -> Result<T> + Sync) -> Vec<T> {
    thread::scope(|scope| {
        let work = &work;
        let spawn = |rank| scope.spawn(move || work(rank).unwrap());
        let ranks: Vec<_> = (0..size).map(spawn).collect();
        ranks.into_iter().map(|rank| rank.join().unwrap()).collect()
    })
}

/// Runs `work` on a thread for each rank of a new Gloo group.
pub fn threads<T: Send>(size: usize, work: impl Fn(&ProcessGroup) -> Result<T> + Sync) -> Vec<T> {
    let scratch = Scratch::new();
    each(size, |rank| {
        work(&join(&scratch.url(), rank, size, PATIENCE)?)
    })
}

/// Gives `command` the variables that `torchrun` would.
pub fn as_rank(command: &mut Command, rank: usize, size: usize, port: u16) -> Child {
    command
        .env("RANK", rank.to_string())
        .env("WORLD_SIZE", size.to_string())
        .env("MASTER_ADDR", "127.0.0.1")
        .env("MASTER_PORT", port.to_string())
        // NCCL refuses two ranks on one GPU of one host.
        .env("NCCL_HOSTID", format!("rank-{rank}"))
        .env("NCCL_SOCKET_IFNAME", "lo")
        .env("NCCL_IB_DISABLE", "1")
        .spawn()
        .unwrap()
}

/// Runs the calling test again in a process for each of `ranks`, where it calls `work`. Those in
/// `killed` must end by [`die`], and the others well.
pub fn processes(size: usize, ranks: &[usize], killed: &[usize], work: impl Fn() -> Result<()>) {
    if env::var_os("SCONCE_TEST_IS_RANK").is_some() {
        return work().unwrap();
    }
    let port = free_port();
    let start = |&rank: &usize| {
        let mut command = sconce_test::this_test();
        command.env("SCONCE_TEST_IS_RANK", "1");
        (
            rank,
            as_rank(command.stdout(Stdio::piped()), rank, size, port),
        )
    };
    let children: Vec<_> = ranks.iter().map(start).collect();
    let ends: Vec<_> = (children.into_iter())
        .map(|(rank, child)| (rank, child.wait_with_output().unwrap()))
        .collect();
    for (rank, end) in &ends {
        use std::os::unix::process::ExitStatusExt;

        let said = String::from_utf8_lossy(&end.stdout);
        let is_right = match killed.contains(rank) {
            true => end.status.signal() == Some(libc::SIGKILL),
            false => end.status.success() && said.contains("1 passed"),
        };
        assert!(is_right, "rank {rank} ended with {}: {said}", end.status);
    }
}

pub fn from_env(backend: Backend, timeout: Duration) -> Result<ProcessGroup> {
    init_process_group_with(|o| o.backend(backend).timeout(timeout))
}

pub fn die() -> ! {
    // SAFETY: it takes no pointers.
    unsafe { libc::raise(libc::SIGKILL) };
    unreachable!("the process has been killed")
}

#[track_caller]
pub fn fails<T>(result: Result<T>, kind: ErrorKind, words: &[&str]) -> Error {
    let Err(error) = result else {
        panic!("it did not fail with {words:?}")
    };
    assert_eq!(error.kind(), kind, "{error}");
    for word in words {
        assert!(error.to_string().contains(word), "no `{word}` in: {error}");
    }
    error
}

pub fn floats(tensor: &Tensor) -> Vec<f32> {
    tensor.must_to(sconce::DType::F32).must_to_vec()
}
