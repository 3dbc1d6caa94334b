//! Streams, events, and the loader's copies. A missing wait gives a wrong value here, as long as the GPU is busy.

use std::sync::Mutex;

use sconce::data::{DataLoader, Pipe, TensorDataset};
use sconce::prelude::*;
use sconce::{DlPackAbi, ErrorKind, Stream, nn};

use crate::{GPU, alone, close, counting, fails, is_simulated};

/// 64 times `value`, at the end of much work on the current stream.
pub fn late(value: f64) -> Result<Tensor> {
    let size = if is_simulated() { 8 } else { 4096 };
    let mut x = Tensor::zeros_with([size, size], |o| o.device(GPU))?;
    for _ in 0..20 {
        x = x.matmul(&x)?;
    }
    x.flatten(0, -1)?.i(..64)?.add_scalar(value)
}

#[track_caller]
fn assert_all(x: &Tensor, value: f32) {
    assert_eq!(x.to_vec::<f32>().unwrap(), [value; 64]);
}

#[test]
#[ignore = "needs a GPU"]
fn work_starts_after_the_current_stream_which_waits_when_it_joins() {
    alone(|| {
        let (main, side) = (Stream::current(GPU)?, Stream::new(GPU)?);
        assert_eq!((Device::best(), side.device()), (GPU, GPU));
        let x = late(1.)?;
        let pending = side.run(|| {
            assert_eq!(Stream::current(GPU)?, side);
            x.add(&late(2.)?)
        })?;
        assert_eq!(Stream::current(GPU)?, main);
        assert_ne!(main, side);
        assert_all(&pending.join()?.mul_scalar(2)?, 6.);

        let mut y = late(0.)?;
        drop(side.run(|| y.add_(&late(5.)?).map(drop))?);
        assert_all(&y.mul_scalar(2)?, 10.);

        let inner = Stream::new(GPU)?;
        let nested = side.run(|| inner.run(|| late(1.))?.join()?.add(&late(3.)?))?;
        assert_all(&nested.join()?.neg()?, -4.);
        Ok(())
    });
}

#[test]
#[ignore = "needs a GPU"]
fn an_error_or_a_panic_still_joins() {
    alone(|| {
        let (main, side, mut x) = (Stream::current(GPU)?, Stream::new(GPU)?, late(0.)?);
        let failed = side.run(|| x.add_(&late(1.)?)?.i(99));
        fails(failed, ErrorKind::Index, &["99"]);
        assert_all(&x.neg()?, -1.);
        let work = || {
            side.run::<()>(|| panic!("{:?}", x.add_(&late(1.)?).is_ok()))
                .map(drop)
        };
        assert!(std::panic::catch_unwind(std::panic::AssertUnwindSafe(work)).is_err());
        assert_eq!(Stream::current(GPU)?, main);
        assert_all(&x.neg()?, -2.);
        Ok(())
    });
}

#[test]
#[ignore = "needs a GPU"]
fn no_memory_is_freed_early() {
    alone(|| {
        let (main, side) = (Stream::current(GPU)?, Stream::new(GPU)?);
        let reuse = || {
            let fill = |_| Tensor::full_with([64], 9., |o| o.device(GPU));
            Result::<Vec<_>>::from_iter((0..8).map(fill)).and_then(|_| main.synchronize())
        };
        let moved = late(1.)?;
        let pending = side.run(move || late(1.)?.add(&moved))?;
        reuse()?;
        assert_all(&pending.join()?, 2.);

        let borrowed = late(2.)?;
        let mut alias = borrowed.shallow_clone();
        let pending = side.run(|| late(1.)?.add(&borrowed))?;
        alias.resize_([1 << 20])?;
        reuse()?;
        assert_all(&pending.join()?, 3.);

        let exported = late(3.)?;
        drop(exported.to_dlpack(DlPackAbi::Versioned)?);
        let pending = side.run(move || late(1.)?.add(&exported))?;
        reuse()?;
        assert_all(&pending.join()?, 4.);

        // The other way round: the side stream has allocated what the current one still reads.
        let result = side.run(|| late(4.))?.join()?;
        let sum = late(1.)?.add(&result)?;
        drop(result);
        side.synchronize()?;
        assert_all(&sum, 5.);
        Ok(())
    });
}

#[test]
#[ignore = "needs a GPU"]
fn a_read_on_the_host_waits_for_every_stream() {
    alone(|| {
        let reads: [fn(&Tensor) -> Result<f32>; 6] = [
            |x| Ok(x.to_vec()?[0]),
            |x| x.i(0)?.item(),
            |x| {
                x.i(0)?
                    .item_scalar()?
                    .to_string()
                    .parse()
                    .map_err(sconce::Error::other)
            },
            |x| x.to(Device::Cpu)?.i(0)?.item(),
            |x| Tensor::zeros([64])?.copy_(x)?.i(0)?.item(),
            |x| x.type_as(&Tensor::zeros([1])?)?.i(0)?.item(),
        ];
        let side = Stream::new(GPU)?;
        for (value, read) in (1..).zip(reads) {
            let escaped = Mutex::new(None);
            let _pending = side.run(|| Ok(escaped.lock().unwrap().replace(late(value.into())?)))?;
            assert_eq!(
                read(escaped.lock().unwrap().as_ref().unwrap())?,
                value as f32
            );
        }
        Ok(())
    });
}

#[test]
#[ignore = "needs a GPU"]
fn streams_wait_for_what_they_share_unseen() {
    alone(|| {
        let (first, second) = (Stream::new(GPU)?, Stream::new(GPU)?);
        let through_a_thread = first.run(|| {
            let x = late(1.)?;
            let sum = || x.add(&late(2.)?);
            std::thread::scope(|scope| scope.spawn(sum).join().unwrap())?.neg()
        })?;
        assert_all(&through_a_thread.join()?, -3.);

        let x = late(1.)?;
        let mut alias = x.shallow_clone();
        let read = first.run(|| late(1.)?.add(&x))?;
        alias.add_scalar_(5)?;
        Stream::current(GPU)?.synchronize()?;
        assert_all(&read.join()?, 2.);

        let w = late(1.)?.with_grad()?;
        let mut sgd = sconce::optim::SGD::new_with([&w], |o| o.lr(1.))?;
        let pass = || w.mul(&late(2.)?)?.sum()?.backward();
        let passes = (first.run(pass)?, second.run(pass)?);
        sgd.step()?;
        let stepped = w.neg()?;
        Stream::current(GPU)?.synchronize()?;
        drop(passes);
        assert_all(&stepped, 3.);

        let mut escaped = None;
        std::mem::forget(first.run(|| Ok(escaped.replace(late(4.)?)))?);
        assert_all(&escaped.unwrap().neg()?, -4.);
        Ok(())
    });
}

#[test]
#[ignore = "needs a GPU"]
fn streams_that_only_read_a_tensor_do_not_wait() {
    alone(|| {
        let (main, side, x) = (Stream::current(GPU)?, Stream::new(GPU)?, late(1.)?);
        main.synchronize()?;
        let pending = side.run(|| late(1.)?.add(&x.view([64])?))?;
        let end = side.record_event()?;
        x.neg()?;
        main.synchronize()?;
        assert!(!end.query()?);
        pending.join().map(drop)
    });
}

#[test]
#[ignore = "needs a GPU"]
fn workers_keep_in_step_with_the_stream_of_their_loop() {
    alone(|| {
        let side = Stream::new(GPU)?;
        let epoch = side.run(|| {
            let rows = TensorDataset::new([late(3.)?])?;
            let loader = DataLoader::new_with(rows, |o| o.batch_size(32).num_workers(2))?;
            let batches = loader.iter().map(|batch| batch?[0].neg());
            Tensor::cat(Result::<Vec<_>>::from_iter(batches)?, 0)
        })?;
        assert_all(&epoch.join()?, -3.);

        let mut items = (0..2).map(|_| late(7.)).prefetched(1)?;
        for _ in 0..2 {
            assert_all(&side.run(|| items.next().unwrap()?.neg())?.join()?, -7.);
        }
        Ok(())
    });
}

#[test]
#[ignore = "needs a GPU"]
fn fetching_ahead_changes_and_loses_no_batch() {
    alone(|| {
        let buffer = Tensor::zeros([1])?.pin_memory()?;
        let reusing = move |rows: Vec<[Tensor; 1]>| {
            assert_ne!(rows[0][0].item::<i64>()?, 4, "planted");
            buffer.shallow_clone().copy_(&rows[0][0])?;
            Ok(buffer.shallow_clone())
        };
        let rows = TensorDataset::new([Tensor::arange(5)?])?;
        let loader = DataLoader::with_collate(rows, reusing, |o| o.device(GPU))?;
        let (loader, mut seen) = (loader.with_tensors(|batch| vec![batch]), Vec::new());
        late(0.)?;
        let epoch = || loader.iter().for_each(|batch| seen.push(batch.unwrap()));
        assert!(std::panic::catch_unwind(std::panic::AssertUnwindSafe(epoch)).is_err());
        assert_eq!(Tensor::cat(seen, 0)?.to_vec::<f32>()?, [0., 1., 2., 3.]);
        Ok(())
    });
}

#[test]
#[ignore = "needs a GPU"]
fn a_stream_makes_its_gpu_the_best_device() {
    alone(|| {
        let last = Device::Cuda(sconce::cuda::device_count() - 1);
        assert_eq!(Stream::new(last)?.run(|| Ok(Device::best()))?.join()?, last);
        assert_eq!(Device::best(), GPU);

        let generator = sconce::Generator::global(GPU)?;
        generator.set_state(&generator.state()?.to(GPU)?)
    });
}

#[test]
#[ignore = "needs a GPU"]
fn a_copy_to_the_host_is_written_before_it_is_read() {
    alone(|| {
        let copy = late(1.)?.to_with(Device::Cpu, |o| o.non_blocking(true))?;
        assert_all(&copy.neg()?, -1.);
        let mut pinned = Tensor::zeros([64])?.pin_memory()?;
        pinned.copy_with_(&late(2.)?, |o| o.non_blocking(true))?;
        assert_all(&pinned, 2.);
        let copy = late(3.)?.to_other_with(&pinned, |o| o.non_blocking(true))?;
        assert_all(&copy, 3.);
        Ok(())
    });
}

#[test]
#[ignore = "needs a GPU"]
fn gradients_and_casts_cross_streams() {
    alone(|| {
        let w = late(2.)?.view([8, 8])?.with_grad()?;
        let side = Stream::new(GPU)?;
        let (first, second) = sconce::autocast(GPU, DType::BF16, || {
            let first = side.run(|| late(0.).and_then(|_| w.matmul(&w)))?;
            let second = w.matmul(&w)?.to(DType::F32)?.flatten(0, -1)?;
            Stream::current(GPU)?.synchronize()?;
            Ok((first.join()?, second))
        })?;
        assert_all(&second, 32.);
        first.sum()?.backward()?;
        assert_all(&w.grad().unwrap().flatten(0, -1)?, 32.);
        Ok(())
    });
}

#[test]
#[ignore = "needs a GPU"]
fn events_order_and_time_work() {
    alone(|| {
        let (main, side) = (Stream::current(GPU)?, Stream::new(GPU)?);
        let start = main.record_event()?;
        late(0.)?;
        let end = main.record_event()?;
        assert!(!end.query()?);
        side.wait_event(&end)?;
        side.synchronize()?;
        assert!(end.query()? && !start.elapsed_time(&end)?.is_zero());
        fails(end.elapsed_time(&start), ErrorKind::Value, &["before"]);
        let host = Stream::current(Device::Cpu)?.record_event()?;
        fails(
            start.elapsed_time(&host),
            ErrorKind::Value,
            &["cuda:0", "cpu"],
        );

        let pending = side.run(|| late(0.))?;
        let end = side.record_event()?;
        GPU.synchronize()?;
        assert!(end.query()? && !side.native_handle()?.is_null());
        fails(
            Stream::new(Device::Cuda(99)),
            ErrorKind::Value,
            &["cuda:99"],
        );
        pending.join().map(drop)
    });
}

#[test]
#[ignore = "needs a GPU"]
fn dlpack_passes_only_finished_work() {
    alone(|| {
        let x = late(1.)?;
        let written = Stream::current(GPU)?.record_event()?;
        let _exported = x.to_dlpack(DlPackAbi::Versioned)?;
        assert!(written.query()?);

        // SAFETY: this is the layout of `x`, which the new tensor owns.
        let lent = unsafe { Tensor::from_blob(x.data_ptr()?, [64], [1], DType::F32, GPU, x) }?;
        late(1.)?.add(&lent)?;
        let read = Stream::current(GPU)?.record_event()?;
        drop(lent);
        assert!(read.query()?);
        Ok(())
    });
}

#[test]
#[ignore = "needs a GPU"]
fn a_loader_brings_its_batches_to_the_device() {
    alone(|| {
        let rows = || TensorDataset::new([Tensor::arange(100)?, Tensor::arange(100)?.neg()?]);
        for workers in [0, 3] {
            let loader = DataLoader::new_with(rows()?, |o| {
                o.batch_size(8).num_workers(workers).device(GPU)
            })?;
            let mut seen = Vec::new();
            for batch in &loader {
                let [x, y] = batch?;
                late(0.)?;
                seen.push(x.mul_scalar(2)?.add(&y)?);
            }
            close("the epoch", &Tensor::cat(seen, 0)?, &counting([100]), 0.);
        }

        let join = |rows: Vec<[Tensor; 2]>| Ok((rows.len(), Tensor::stack(&rows[0], 0)?));
        let own = DataLoader::with_collate(rows()?, join, |o| o.device(Device::CurrentCuda))?;
        fails(
            own.iter().next().unwrap(),
            ErrorKind::Value,
            &["with_tensors"],
        );
        let (_, x) = own.with_tensors(|(_, x)| vec![x]).iter().nth(2).unwrap()?;
        close("its own", &x, &Tensor::new([2i64, -2])?, 0.);

        let lost = DataLoader::new_with(rows()?, |o| o.device(Device::Cuda(99)))?;
        fails(lost.iter().next().unwrap(), ErrorKind::Value, &["cuda:99"]);
        Ok(())
    });
}

#[test]
#[ignore = "needs a GPU"]
fn a_checkpointed_block_has_its_dropout_and_autocast_again() {
    alone(|| {
        sconce::manual_seed(0)?;
        let mut block = nn::Sequential::new()
            .append(nn::Linear::new(8, 8)?)
            .append(nn::Dropout::new()?);
        block.to(GPU)?;
        let x = counting([4, 8]).to(DType::F32)?.with_grad()?;
        let gradient = |is_checkpointed: bool| {
            sconce::manual_seed(1)?;
            sconce::autograd::checkpoint_scope(|scope| {
                let y = sconce::autocast(GPU, DType::BF16, || match is_checkpointed {
                    true => scope.checkpoint([&x], block.parameters(), |x| block.forward(&x[0])),
                    false => block.forward(&x),
                })?;
                Result::<_>::Ok(sconce::autograd::grad([y.square()?.sum()?], [&x])?.remove(0))
            })
        };
        close("the gradient", &gradient(true)?, &gradient(false)?, 0.);
        Ok(())
    });
}
