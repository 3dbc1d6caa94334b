//! The allocator of CPU tensors. Each test runs in a process of its own, once with each allocator.
#![cfg(all(target_os = "linux", feature = "mimalloc"))]

use std::ffi::{CString, c_void};
use std::process::{Command, Output};
use std::{env, fs, thread};

use sconce::prelude::*;
use sconce::{ErrorKind, memory};

const VARIABLE: &str = "SCONCE_ALLOCATOR";
const CHILD: &str = "SCONCE_TEST_CHILD";
const MB: usize = 1 << 20;

/// Runs the calling test again, in a new process.
fn again(allocator: &str) -> Output {
    sconce_test::this_test()
        .envs([(CHILD, "1"), (VARIABLE, allocator)])
        .output()
        .unwrap()
}

fn with_each(allocators: &[&str], test: impl FnOnce(&str)) {
    if env::var_os(CHILD).is_some() {
        return test(&env::var(VARIABLE).unwrap());
    }
    for allocator in allocators {
        let output = again(allocator);
        let said = String::from_utf8_lossy(&output.stdout);
        assert!(said.contains("ok. 1 passed"), "{allocator}: {said}");
    }
}

fn bytes_in(file: &str, field: &str) -> usize {
    let text = fs::read_to_string(file).unwrap();
    let (_, rest) = text.split_once(field).unwrap();
    1024 * rest
        .split_whitespace()
        .next()
        .unwrap()
        .parse::<usize>()
        .unwrap()
}

fn resident() -> usize {
    bytes_in("/proc/self/status", "VmRSS:")
}

fn filled(bytes: usize) -> Tensor {
    Tensor::must_ones([bytes as i64 / 4])
}

#[test]
fn only_mimalloc_keeps_a_freed_block_and_it_gives_it_back_when_asked() {
    with_each(&["", "mimalloc", "system"], |allocator| {
        drop(filled(MB));
        let before = resident();
        drop(filled(200 * MB));
        assert_eq!(resident() > before + 100 * MB, allocator != "system");
        memory::empty_cache();
        assert!(resident() < before + 20 * MB);
    });
}

#[test]
fn blocks_that_other_threads_free_are_used_again() {
    with_each(&["mimalloc", "system"], |_| {
        drop(filled(MB));
        let before = resident();
        for bytes in [64, 1 << 10, 64 << 10, 4 * MB, 40 * MB].repeat(20) {
            let ours = filled(bytes);
            // This one outlives the thread that made it.
            let theirs = thread::spawn(move || ours.must_neg()).join().unwrap();
            assert_eq!(theirs.must_item_at::<f32>([-1]), -1.);
        }
        assert_eq!(memory::stats().unwrap().live_bytes, 0);
        // 1,760 MB were written.
        assert!(resident() < before + 300 * MB);
    });
}

#[test]
fn more_than_the_machine_has_is_refused_as_the_system_would() {
    with_each(&["mimalloc", "system"], |_| {
        let machine = |field| bytes_in("/proc/meminfo", field);
        let bytes = 2 * (machine("MemTotal:") + machine("SwapTotal:"));
        let mut probe = Vec::<u8>::new();
        let granted = std::hint::black_box(&mut probe)
            .try_reserve_exact(bytes)
            .is_ok();
        let kind = |bytes: usize| {
            Tensor::empty([bytes as i64 / 4])
                .err()
                .map(|error| error.kind())
        };
        assert_eq!(kind(bytes), (!granted).then_some(ErrorKind::OutOfMemory));
        assert_eq!(kind(1 << 60), Some(ErrorKind::OutOfMemory));
    });
}

#[test]
fn a_limit_on_the_address_space_is_an_error() {
    with_each(&["mimalloc", "system"], |_| {
        drop(filled(MB));
        let most = (bytes_in("/proc/self/status", "VmSize:") + 100 * MB) as u64;
        let limit = libc::rlimit {
            rlim_cur: most,
            rlim_max: most,
        };
        // SAFETY: `limit` outlives the call.
        assert_eq!(unsafe { libc::setrlimit(libc::RLIMIT_AS, &limit) }, 0);
        let all: Result<Vec<_>> = (0..100).map(|_| Tensor::empty([100 << 20])).collect();
        assert_eq!(all.unwrap_err().kind(), ErrorKind::OutOfMemory);
        assert_eq!(filled(400).must_sum().must_item::<f32>(), 100.);
    });
}

#[test]
fn an_unknown_allocator_is_an_error() {
    with_each(&["jemalloc"], |_| {
        let message = Tensor::ones([1]).unwrap_err().to_string();
        let expected = "SCONCE_ALLOCATOR is `jemalloc`, but it must be `mimalloc` or `system`";
        assert!(message.contains(expected), "{message}");
    });
}

#[test]
fn the_profiler_hears_of_each_block() {
    extern "C" fn work() {
        drop(Tensor::empty([1000]));
        drop(Tensor::empty([1 << 58]));
    }

    with_each(&["mimalloc"], |_| {
        let lib = &sconce_sys::library().unwrap().lib_dir;
        let library = format!("{}/profiler.so", env!("CARGO_TARGET_TMPDIR"));
        let built = Command::new("c++")
            .args(["-std=c++20", "-shared", "-fPIC", "-o", &library, "-isystem"])
            .arg(lib.with_file_name("include"))
            .arg(concat!(
                env!("CARGO_MANIFEST_DIR"),
                "/tests/allocator/profiler.cpp"
            ))
            .arg(lib.join("libc10.so"))
            .status();
        assert!(built.unwrap().success());
        let (library, mut sizes) = (CString::new(library).unwrap(), [0i64; 8]);
        // SAFETY: this is the signature in `profiler.cpp`, and `sizes` has room for three reports.
        unsafe {
            let library = libc::dlopen(library.as_ptr(), libc::RTLD_NOW);
            assert!(!library.is_null());
            type ListenTo = unsafe extern "C" fn(extern "C" fn(), *mut i64);
            let listen_to = libc::dlsym(library, c"listen_to".as_ptr());
            std::mem::transmute::<*mut c_void, ListenTo>(listen_to)(work, sizes.as_mut_ptr());
        }
        assert_eq!(sizes[..4], [4000, -4000, 1 << 60, 0]);
    });
}
