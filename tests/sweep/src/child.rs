//! Runs work in a forked child under limits, and tells how it ended.

use std::ffi::{CStr, c_int, c_void};
use std::fmt::{Display, Write};
use std::ptr::null_mut;
use std::sync::LazyLock;
use std::sync::atomic::AtomicU64;
use std::time::Duration;

/// What a child may map beyond what it starts with.
const ADDRESS_SPACE: u64 = 512 << 20;

/// Text that outlives the child that writes it.
pub struct Note<const N: usize> {
    length: usize,
    bytes: [u8; N],
}

/// What a child leaves for its parent. All zeros is a valid value.
struct Board {
    stage: Note<64>,
    cause: Note<512>,
    current: Note<{ 1 << 16 }>,
    kept: Note<{ 1 << 20 }>,
}

/// Counted by the children.
pub struct Counts {
    /// The position of the child in its work.
    pub step: AtomicU64,
    pub calls: AtomicU64,
    pub successes: AtomicU64,
}

pub enum End {
    Finished,
    OutOfTime,
    Died(String),
}

impl<const N: usize> Write for Note<N> {
    fn write_str(&mut self, text: &str) -> std::fmt::Result {
        let room = self.bytes.get_mut(self.length..self.length + text.len());
        room.ok_or(std::fmt::Error)?
            .copy_from_slice(text.as_bytes());
        self.length += text.len();
        Ok(())
    }
}

impl<const N: usize> Note<N> {
    fn take(&mut self) -> String {
        String::from_utf8_lossy(&self.bytes[..std::mem::take(&mut self.length)]).into_owned()
    }
}

fn shared<T>() -> usize {
    let (access, flags) = (
        libc::PROT_READ | libc::PROT_WRITE,
        libc::MAP_SHARED | libc::MAP_ANONYMOUS,
    );
    // SAFETY: it maps new memory.
    let address = unsafe { libc::mmap(null_mut(), size_of::<T>(), access, flags, -1, 0) };
    assert_ne!(address, libc::MAP_FAILED);
    address as usize
}

fn board<T>(work: impl FnOnce(&mut Board) -> T) -> T {
    static ADDRESS: LazyLock<usize> = LazyLock::new(shared::<Board>);
    // SAFETY: the parent waits while a child runs, and no `work` comes back here.
    work(unsafe { &mut *(*ADDRESS as *mut Board) })
}

pub fn counts() -> &'static Counts {
    static ADDRESS: LazyLock<usize> = LazyLock::new(shared::<Counts>);
    // SAFETY: the memory is never unmapped, and zeros are valid counts.
    unsafe { &*(*ADDRESS as *const Counts) }
}

/// Notes what the child is about to do, and gives it `limit` of processor time, which does not
/// depend on how busy the machine is.
pub fn begin(what: &impl Display, limit: Duration) {
    board(|board| {
        (board.current.length, board.stage.length) = (0, 0);
        write!(board.current, "{what}").expect("room for one call");
    });
    let it_value = libc::timeval {
        tv_sec: limit.as_secs() as _,
        tv_usec: limit.subsec_micros().into(),
    };
    let timer = libc::itimerval {
        it_value,
        it_interval: libc::timeval {
            tv_sec: 0,
            tv_usec: 0,
        },
    };
    // SAFETY: the timer is a valid value.
    unsafe {
        libc::syscall(
            libc::SYS_setitimer,
            libc::ITIMER_PROF,
            &raw const timer,
            0usize,
        )
    };
}

/// Ends a child that is blocked, and so uses no processor time, unless this is called again in time.
pub fn limit_on_the_clock(seconds: u32) {
    // SAFETY: it has no preconditions.
    unsafe { libc::alarm(seconds) };
}

/// Notes how far the child has come with that.
pub fn reach(stage: &str) {
    board(|board| {
        board.stage.length = 0;
        board.stage.write_str(stage).expect("room for a stage");
    });
}

/// What the last child was doing when it ended.
pub fn take_current() -> String {
    board(|board| board.current.take())
}

/// Leaves a line for the parent.
pub fn keep(line: &impl Display) {
    board(|board| writeln!(board.kept, "{line}").expect("room for what is kept"));
}

pub fn take_kept() -> String {
    board(|board| board.kept.take())
}

/// Ends the child as if it had crashed.
pub fn die(cause: &str) -> ! {
    board(|board| board.cause.write_str(cause).ok());
    // SAFETY: it has no preconditions.
    unsafe { libc::_exit(1) }
}

/// Names the innermost of libtorch's exported functions, as a hint of where to look.
extern "C" fn on_signal(signal: c_int) {
    let mut frames = [null_mut::<c_void>(); 40];
    // SAFETY: the buffers have the sizes given, and the names are C strings. The process is lost
    // already, so a call that is not meant for a signal handler can only cost the hint.
    unsafe {
        let name = CStr::from_ptr(libc::strsignal(signal)).to_string_lossy();
        board(|board| board.cause.write_str(&name).ok());
        let count = libc::backtrace(frames.as_mut_ptr(), frames.len() as c_int);
        for &frame in &frames[..count as usize] {
            let mut info = std::mem::zeroed();
            if libc::dladdr(frame, &mut info) != 0
                && !info.dli_sname.is_null()
                && let Ok(symbol) = CStr::from_ptr(info.dli_sname).to_str()
                && symbol.starts_with("_ZN2at")
            {
                board(|board| write!(board.cause, " in {symbol}").ok());
                break;
            }
        }
    }
    die("");
}

fn confine() {
    let statm = std::fs::read_to_string("/proc/self/statm").expect("/proc");
    let pages: u64 = statm
        .split(' ')
        .next()
        .and_then(|size| size.parse().ok())
        .expect("a size");
    // SAFETY: these calls take plain values, and C strings that end.
    unsafe {
        let mapped = pages * libc::sysconf(libc::_SC_PAGESIZE) as u64;
        for (resource, most) in [
            (libc::RLIMIT_AS, mapped + ADDRESS_SPACE),
            (libc::RLIMIT_CORE, 0),
        ] {
            libc::setrlimit(
                resource,
                &libc::rlimit {
                    rlim_cur: most,
                    rlim_max: most,
                },
            );
        }
        for signal in [
            libc::SIGSEGV,
            libc::SIGBUS,
            libc::SIGFPE,
            libc::SIGILL,
            libc::SIGABRT,
        ] {
            let mut action: libc::sigaction = std::mem::zeroed();
            action.sa_sigaction = on_signal as *const () as usize;
            action.sa_flags = libc::SA_ONSTACK | libc::SA_RESETHAND;
            libc::sigaction(signal, &action, null_mut());
        }
        // libtorch warns, and MKL complains, about much of what the child does.
        let null = libc::open(c"/dev/null".as_ptr(), libc::O_WRONLY);
        libc::dup2(null, 1);
        libc::dup2(null, 2);
        // Each thread's own arena would take much of the address space.
        libc::mallopt(libc::M_ARENA_MAX, 1);
    }
    limit_on_the_clock(1200);
}

pub fn run(work: impl FnOnce()) -> End {
    // Both must be mapped before the fork, to be shared.
    counts();
    board(|board| board.cause.length = 0);
    // SAFETY: the parent has one thread.
    let child = unsafe { libc::fork() };
    assert!(child >= 0, "cannot fork");
    if child == 0 {
        confine();
        std::panic::set_hook(Box::new(|panic| die(&panic.to_string().replace('\n', " "))));
        work();
        // SAFETY: it has no preconditions.
        unsafe { libc::_exit(FINISHED) }
    }
    let mut status = 0;
    // SAFETY: `status` is a place for the result.
    assert_eq!(unsafe { libc::waitpid(child, &mut status, 0) }, child);
    match board(|board| board.cause.take()) {
        cause if !cause.is_empty() => End::Died(board(|board| board.stage.take()) + &cause),
        _ if libc::WIFEXITED(status) && libc::WEXITSTATUS(status) == FINISHED => End::Finished,
        _ if libc::WIFSIGNALED(status) && libc::WTERMSIG(status) == libc::SIGPROF => End::OutOfTime,
        _ if libc::WIFSIGNALED(status) && libc::WTERMSIG(status) == libc::SIGALRM => {
            End::Died("it is blocked, so it hangs".to_owned())
        }
        _ => End::Died(format!("wait status {status:#x}")),
    }
}

/// Not zero, with which a library might exit of its own accord.
const FINISHED: c_int = 77;
