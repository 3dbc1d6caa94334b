//! What holds for a whole process: memory figures, the tracker, global settings, and ending.
//!
//! The tests run one at a time, since each would see the others' tensors.

use std::sync::{Barrier, Mutex, MutexGuard, PoisonError};
use std::{env, thread};

use sconce::autograd::{detect_anomaly, is_anomaly_enabled};
use sconce::memory::{self, Tracker};
use sconce::prelude::*;
use sconce::{Error, ErrorKind, PrintOptions};

fn serial() -> MutexGuard<'static, ()> {
    static SERIAL: Mutex<()> = Mutex::new(());
    SERIAL.lock().unwrap_or_else(PoisonError::into_inner)
}

fn live() -> usize {
    memory::stats().unwrap().live_bytes
}

#[test]
fn bytes_are_counted_until_the_last_user_is_dropped() -> Result<()> {
    let _serial = serial();
    let before = live();
    memory::reset_peak()?;
    let x = Tensor::zeros([1000])?;
    assert_eq!(x.data_ptr()?.addr() % 64, 0);
    let owned = Tensor::from_vec(vec![0u8; 500], [500])?;
    let view = x.i(..1)?;
    drop(x);
    assert_eq!(live(), before + 4500);
    drop((view, owned));
    assert_eq!(
        Tensor::empty([1 << 46]).unwrap_err().kind(),
        ErrorKind::OutOfMemory
    );
    assert_eq!(
        (live(), memory::stats()?.peak_bytes),
        (before, before + 4500)
    );
    memory::reset_peak()?;
    assert_eq!(memory::stats()?.peak_bytes, before);

    // oneDNN allocates by another door.
    let blocked = Tensor::ones([100, 10])?.to_mkldnn()?;
    assert!(live() >= before + 4000);
    drop(blocked);
    assert_eq!(live(), before);
    Ok(())
}

#[test]
fn the_tracker_reports_the_survivors() -> Result<()> {
    let _serial = serial();
    let earlier = Tensor::ones([9])?;
    memory::name(&earlier, "unseen");
    let tracker = Tracker::start();
    let weights = Tensor::ones([10, 10])?;
    memory::name(&weights, "weights");
    let (row, _same) = (weights.select(0, 0)?, weights.contiguous()?);
    let small = thread::spawn(|| Tensor::arange(2)).join().unwrap()?;
    for _ in 0..1000 {
        earlier.exp()?;
    }
    assert_eq!(tracker.live_count(), 3);
    let expected = "live tensors: 3, holding 416 bytes
  weights: float32 [10, 10] on cpu, 400 bytes
  #2: float32 [10] on cpu, 400 bytes
  #3: int64 [2] on cpu, 16 bytes";
    assert_eq!(tracker.report().to_string(), expected);

    let before = live();
    drop((weights, row, _same, small));
    assert_eq!((tracker.live_count(), live()), (0, before - 416));
    Ok(())
}

#[test]
fn the_tracker_finds_what_only_a_graph_holds() -> Result<()> {
    let _serial = serial();
    let w = Tensor::ones([4])?.with_grad()?;
    let (outer, inner) = (Tracker::start(), Tracker::start());
    let batch = Tensor::ones([4])?;
    memory::name(&batch, "batch");
    drop(outer);
    let loss = (&w * batch).sum()?;
    assert_eq!(inner.report().survivors[0].name.as_deref(), Some("batch"));
    drop(loss);
    assert_eq!(inner.report().total_bytes, 0);
    Ok(())
}

/// The bytes that `malloc` has handed out, to Rust and to C++ alike.
#[cfg(target_env = "gnu")]
fn heap() -> usize {
    // SAFETY: it only reads the allocator's counters.
    let info = unsafe { libc::mallinfo2() };
    info.uordblks + info.hblkhd
}

#[cfg(not(target_env = "gnu"))]
fn heap() -> usize {
    live()
}

/// A hundred calls, of which some fail.
fn hundred_ops() -> Result<()> {
    let x = Tensor::from_vec(vec![1f32; 4], [2, 2])?;
    for _ in 0..10 {
        let y = x.add(&x)?.t()?;
        let rows = y.unbind(0)?;
        Tensor::cat(&rows, 0)?.max_dim(0)?.0.item::<f32>()?;
        sconce::no_grad(|| y.i((0, ..)))?.to_vec::<f32>()?;
    }
    x.select(0, 9).unwrap_err();
    Tensor::cat([&x, &Tensor::new([1, 2, 3])?], 0).unwrap_err();
    Tensor::from_vec(vec![0u8; 3], [2]).unwrap_err();
    x.to_vec::<i64>().unwrap_err();
    x.i((0, 0, 0)).unwrap_err();

    let mut w = x.with_grad()?;
    w.exp()?.sum()?.backward()?;
    w.register_hook(|_| Err(Error::new(ErrorKind::Value, "refused")))?;
    w.exp()?.sum()?.backward().unwrap_err();
    w.zero_grad()?;
    w.detach()?.to(DType::F64)?.sqrt()?.to_bytes().map(drop)
}

#[test]
fn a_million_ops_leave_memory_flat() -> Result<()> {
    let _serial = serial();
    (0..100).try_for_each(|_| hundred_ops())?;
    let (tensors, all) = (live(), heap());
    (0..10_000).try_for_each(|_| hundred_ops())?;
    assert_eq!(live(), tensors);
    // The smallest leak in any one call would add 320,000 bytes.
    let growth = heap().saturating_sub(all);
    assert!(growth < 100_000, "the heap grew by {growth} bytes");
    Ok(())
}

#[test]
fn anomaly_mode_names_the_node_that_made_a_nan() -> Result<()> {
    let _serial = serial();
    let w = Tensor::new(-1f32)?.with_grad()?;
    let error = detect_anomaly(|| {
        assert!(is_anomaly_enabled());
        w.sqrt()?.backward()
    });
    let message = error.unwrap_err().to_string();
    assert!(
        message.contains("SqrtBackward0") && message.contains("nan"),
        "{message}"
    );
    assert!(!is_anomaly_enabled());
    w.sqrt()?.backward()?;
    assert!(w.grad().unwrap().item::<f32>()?.is_nan());
    Ok(())
}

#[test]
fn print_options_hold_for_all_threads() {
    let _serial = serial();
    let print = || {
        thread::spawn(|| Tensor::must_new([0.5f32]).to_string())
            .join()
            .unwrap()
    };
    sconce::set_print_options(|o| o.precision(1));
    assert_eq!(print(), "tensor([0.5])");
    sconce::set_print_options(|_| PrintOptions::default());
    assert_eq!(print(), "tensor([0.5000])");
}

#[test]
fn thread_counts_reach_new_threads() -> Result<()> {
    let _serial = serial();
    for count in [2, 1] {
        sconce::set_num_threads(count)?;
        assert_eq!(sconce::num_threads()?, count);
        assert_eq!(thread::spawn(sconce::num_threads).join().unwrap()?, count);
    }
    for count in [0, usize::MAX] {
        assert_eq!(
            sconce::set_num_threads(count).unwrap_err().kind(),
            ErrorKind::Value
        );
    }
    sconce::set_num_interop_threads(3)?;
    assert_eq!(sconce::num_interop_threads()?, 3);
    assert_eq!(
        sconce::set_num_interop_threads(2).unwrap_err().kind(),
        ErrorKind::Runtime
    );
    Ok(())
}

const CHILD: &str = "SCONCE_TEST_EXIT";

#[test]
fn exit_is_clean_while_threads_run_operators() {
    if env::var_os(CHILD).is_some() {
        exit_among_busy_threads();
    }
    let _serial = serial();
    for _ in 0..5 {
        let output = sconce_test::this_test().env(CHILD, "1").output().unwrap();
        assert_eq!(output.status.code(), Some(7), "{output:?}");
        assert!(output.stdout.ends_with(b"no line break"), "{output:?}");
        assert!(output.stderr.is_empty(), "{output:?}");
    }
}

fn exit_among_busy_threads() -> ! {
    static STARTED: Barrier = Barrier::new(3);
    for _ in 0..2 {
        thread::spawn(|| {
            hundred_ops().unwrap();
            STARTED.wait();
            loop {
                hundred_ops().unwrap();
            }
        });
    }
    STARTED.wait();
    print!("no line break");
    sconce::exit(7)
}

#[test]
fn the_default_dtype_reaches_tensors_layers_and_printing() -> Result<()> {
    let _serial = serial();
    assert!(sconce::set_default_dtype(DType::I64).is_err());
    sconce::set_default_dtype(DType::F64)?;
    let made = [
        Tensor::zeros([1]),
        Tensor::arange(2).map(|it| it / 2),
        sconce::nn::Linear::new(1, 1).map(|it| it.weight.clone().shallow_clone()),
    ];
    let printed = [Tensor::new(1f64), Tensor::new(1f32)].map(|it| it.unwrap().to_string());
    sconce::set_default_dtype(DType::F32)?;
    assert_eq!(made.map(|it| it.unwrap().dtype()), [DType::F64; 3]);
    assert_eq!(printed, ["tensor(1.)", "tensor(1., dtype=torch.float32)"]);
    Ok(())
}
