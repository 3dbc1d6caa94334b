//! `sconce::cuda`, transfers, host data, subscripts, printing, seeds and threads.

use std::thread;

use sconce::index::{Ellipsis, Step};
use sconce::prelude::*;
use sconce::{DlPackAbi, ErrorKind, Generator, MemoryFormat, cuda};

use crate::{GPU, alone, close, counting, fails, pytorch, randn, tensor};

#[test]
#[ignore = "needs a GPU"]
fn the_gpus_are_those_of_pytorch() {
    alone(|| {
        let count = cuda::device_count();
        let theirs = pytorch("torch.cuda.device_count(), torch.cuda.mem_get_info()[1]");
        assert_eq!(theirs[0].as_int(), Some(count as i64));
        assert_eq!(
            theirs[1].as_int(),
            Some(cuda::memory_stats(GPU)?.total_bytes as i64)
        );
        assert_eq!(
            (cuda::is_available(), Device::cuda_if_available()),
            (true, GPU)
        );
        assert_eq!(cuda::current_device()?, 0);
        cuda::set_device(count - 1)?;
        let x = Tensor::ones([1])?.to(Device::CurrentCuda)?;
        assert_eq!(x.device(), Device::Cuda(count - 1));
        cuda::synchronize(Device::CurrentCuda)?;
        let draw = |_| Tensor::rand_with([4], |o| o.device(Device::CurrentCuda));
        let from_worker = || -> Result<Tensor> {
            sconce::manual_seed(0)?;
            sconce::data::Pipe::prefetched((0..1).map(draw), 1)?
                .next()
                .unwrap()
        };
        assert_eq!(from_worker()?.device(), Device::Cuda(count - 1));
        assert!(from_worker()?.equal(&from_worker()?)?);
        println!("{}", sconce::build_info()?);
        Ok(())
    });
}

#[test]
#[ignore = "needs a GPU"]
fn a_gpu_that_is_not_there_is_an_error() {
    alone(|| {
        let count = cuda::device_count();
        let absent = Device::Cuda(count);
        for attempt in [
            cuda::set_device(count),
            cuda::synchronize(absent),
            cuda::memory_stats(absent).map(drop),
            Generator::global(absent).map(drop),
            Generator::seeded_on(absent, 1).map(drop),
            Tensor::ones([1])?.to(absent).map(drop),
            Tensor::zeros_with([1], |o| o.device(absent)).map(drop),
        ] {
            fails(
                attempt,
                ErrorKind::Value,
                &[&format!("there is no {absent}")],
            );
        }
        assert_eq!(counting([3]).sum()?.item::<i64>()?, 3);
        Ok(())
    });
}

#[test]
#[ignore = "needs a GPU"]
fn memory_is_counted_and_returned() {
    alone(|| {
        const SIZE: usize = 64 << 20;
        cuda::empty_cache()?;
        cuda::reset_peak_memory_stats(GPU)?;
        let figures = || {
            let it = cuda::memory_stats(GPU).unwrap();
            assert!(0 < it.free_bytes && it.free_bytes < it.total_bytes);
            [
                it.allocated_bytes,
                it.peak_allocated_bytes,
                it.reserved_bytes,
                it.peak_reserved_bytes,
            ]
        };
        let x = Tensor::empty_with([SIZE as i64], |o| o.dtype(DType::U8).device(GPU))?;
        assert_eq!(figures(), [SIZE; 4]);
        drop(x);
        assert_eq!(figures(), [0, SIZE, SIZE, SIZE]);
        cuda::empty_cache()?;
        assert_eq!(figures(), [0, SIZE, 0, SIZE]);
        cuda::reset_peak_memory_stats(GPU)?;
        assert_eq!(figures(), [0; 4]);
        Ok(())
    });
}

#[test]
#[ignore = "needs a GPU"]
fn host_data_goes_there_and_back() {
    alone(|| {
        use DType::*;
        let host = Tensor::arange(600_000)?
            .remainder_scalar(100)?
            .reshape([2, 3, 100, 1000])?;
        for dtype in [Bool, U8, I16, U32, I64, F16, BF16, F32, F64, ComplexF32] {
            let (here, there) = (host.to(dtype)?, host.to((GPU, dtype))?);
            assert_eq!(
                (there.device(), there.dtype(), there.is_cuda()),
                (GPU, dtype, true)
            );
            assert!(there.to_bytes()? == here.to_bytes()?, "{dtype}");
            let part = |x: &Tensor| x.must_i((Ellipsis, Step(1.., 7))).must_mt().must_conj();
            assert!(
                part(&there).to_bytes()? == part(&here).to_bytes()?,
                "{dtype}"
            );
        }
        // Lazy flags, on tensors with gaps.
        let complex = Tensor::arange(12.)?.view([6, 2])?.view_as_complex()?;
        let lazy = |x: &Tensor| x.must_i(Step(.., 2)).must_conj();
        for part in [lazy, |x: &Tensor| x.must_conj().must_imag()] {
            let (here, there) = (part(&complex), part(&complex.to(GPU)?));
            let expected = here.to_bytes()?;
            let mut copied = here.zeros_like()?;
            copied.copy_(&there)?;
            for found in [here.to(GPU)?, there.to(Device::Cpu)?, there, copied] {
                assert_eq!(found.to_bytes()?, expected);
            }
        }
        let last = host.to((GPU, MemoryFormat::ChannelsLast))?;
        assert!(last.is_contiguous_in(MemoryFormat::ChannelsLast));
        assert_eq!(last.to(GPU)?.storage()?, last.storage()?);

        let x = counting([2, 3]);
        assert_eq!(x.t()?.to_list::<Vec<Vec<i64>>>()?, [[0, 3], [1, 4], [2, 5]]);
        assert_eq!(
            (x.item_at::<i64>([1, -1])?, x.sum()?.item::<i64>()?),
            (5, 15)
        );
        let mut room = [9i64; 6];
        x.i(0)?.expand([2, 3])?.copy_to_slice(&mut room)?;
        assert_eq!(room, [0, 1, 2, 0, 1, 2]);
        assert!(x.i(..0)?.to_vec::<i64>()?.is_empty());
        #[cfg(feature = "ndarray")]
        {
            let copy = sconce::ExclusiveTensor::<i64, sconce::ndarray::Ix2>::try_copy_from(&x)?;
            assert_eq!(copy.as_slice(), [0, 1, 2, 3, 4, 5]);
            assert_eq!(
                x.to_array::<i64, sconce::ndarray::Ix2>()?,
                copy.array_view()
            );
        }
        Ok(())
    });
}

#[test]
#[ignore = "needs a GPU"]
fn pinned_memory_can_come_first() {
    alone(|| {
        let pinned = Tensor::arange(1000)?.pin_memory()?;
        assert!(pinned.is_pinned()? && !Tensor::arange(1000)?.is_pinned()?);
        assert!(Tensor::zeros_with([2], |o| o.pin_memory(true))?.is_pinned()?);
        let there = pinned.to_with(GPU, |o| o.non_blocking(true))?;
        let back = there.to_with(Device::Cpu, |o| o.non_blocking(true))?;
        cuda::synchronize(GPU)?;
        assert!(back.equal(&pinned)?);
        Ok(())
    });
}

#[test]
#[ignore = "needs a GPU"]
fn subscripts_act_as_on_the_cpu() {
    alone(|| {
        let results = |device| {
            let mut x = counting([3, 4]).to((device, DType::F32))?;
            let (rows, mask) = (Tensor::new([2i64, 0])?, x.gt_scalar(6)?);
            let mut all = vec![x.i(&mask)?, x.i(&rows)?, x.i((.., &rows.to(device)?))?];
            all.extend([x.i([true, false, true])?, x.i((true, [0, 2]))?]);
            all.push(x.i(&Tensor::new(1i64)?.to(device)?)?.clone());
            x.set((0, 0), 20)?;
            x.set((.., 1), 21.5)?;
            x.set(&mask, -1)?;
            x.set(([0, 1], [2, 3]), 23)?;
            x.set((1, ..2), Tensor::new([24f32, 25.])?)?;
            x.set(([2], 0), Tensor::new([26f32])?.to(device)?)?;
            all.push(2. / &x + Tensor::new(3f32)?);
            Result::<_>::Ok(all)
        };
        for (index, (found, expected)) in
            results(GPU)?.iter().zip(results(Device::Cpu)?).enumerate()
        {
            close(&index.to_string(), found, &expected, 1e-6);
        }
        Ok(())
    });
}

#[test]
#[ignore = "needs a GPU"]
fn tensors_print_as_in_pytorch() {
    alone(|| {
        let x = counting([2, 3]).to(DType::F32)?;
        let cases = [
            ("counting(2, 3)", counting([2, 3])),
            ("counting(50, 50) / 7", counting([50, 50]) / 7),
            ("counting(0, 3)", counting([0, 3])),
            ("counting(2, 3).half().sum()", x.to(DType::F16)?.sum()?),
            ("counting(2, 3).cfloat()", x.to(DType::ComplexF32)?),
            (
                "counting(2, 3).float().requires_grad_().exp()",
                x.clone().with_grad()?.exp()?,
            ),
            ("counting(2, 3).to_sparse()", counting([2, 3]).to_sparse()?),
            ("counting(2, 3).float().to_sparse_csr()", x.to_sparse_csr()?),
        ];
        let calls: Vec<_> = cases
            .iter()
            .map(|(python, _)| format!("str({python})"))
            .collect();
        let texts = pytorch(&calls.join(", "));
        for (index, (_, ours)) in cases.iter().enumerate() {
            assert_eq!(ours.to_string(), texts[index].as_str().unwrap());
        }
        assert!(format!("{x:?}").contains("cuda:0"), "{x:?}");
        Ok(())
    });
}

#[test]
#[ignore = "needs a GPU"]
fn seeds_give_the_numbers_of_pytorch() {
    alone(|| {
        let own = Generator::seeded_on(Device::CurrentCuda, 9)?;
        sconce::manual_seed(5)?;
        let ours = [
            randn([1000]),
            Tensor::randperm_with(50, |o| o.device(GPU))?,
            Tensor::ones([99])?.to(GPU)?.dropout(0.5, true)?,
            Tensor::rand_with([7], |o| o.device(GPU).generator(&own))?,
        ];
        let theirs = pytorch("draws()");
        for (index, found) in ours.iter().enumerate() {
            close(&index.to_string(), found, tensor(&theirs[0][index]), 0.);
        }
        let global = Generator::global(GPU)?;
        assert_eq!((global.device(), global.initial_seed()?), (GPU, 5));
        assert!(global.state()?.equal(tensor(&theirs[1]))?);
        for seed in [cuda::manual_seed, cuda::manual_seed_all] {
            seed(5)?;
            close("again", &randn([1000]), &ours[0], 0.);
        }
        global.set_state(tensor(&theirs[1]))?;
        close("resumed", &randn([3]), tensor(&theirs[2]), 0.);
        fails(
            Tensor::rand_with([1], |o| o.generator(&own)),
            ErrorKind::Runtime,
            &["cuda"],
        );
        Ok(())
    });
}

#[test]
#[ignore = "needs a GPU"]
fn dlpack_and_pointers_share_the_memory() {
    alone(|| {
        let x = counting([3, 4]).i((1.., Step(.., 2)))?;
        for abi in [DlPackAbi::Versioned, DlPackAbi::Unversioned] {
            let back = Tensor::from_dlpack(x.to_dlpack(abi)?)?;
            assert_eq!(back.data_ptr()?, x.data_ptr()?);
            close("imported", &back, &x, 0.);
            let empty = Tensor::from_dlpack(counting([0, 2]).to_dlpack(abi)?)?;
            close("empty", &empty, &counting([0, 2]), 0.);
        }
        for device in [GPU, Device::CurrentCuda] {
            let (data, owner) = (x.data_ptr()?, x.shallow_clone());
            // SAFETY: this is the layout of `x`, whose handle keeps the memory alive.
            let lent =
                unsafe { Tensor::from_blob(data, [2, 2], [4, 2], DType::I64, device, owner) }?;
            close("lent", &lent, &x, 0.);
        }
        drop(x);
        assert_eq!(cuda::memory_stats(GPU)?.allocated_bytes, 0);
        Ok(())
    });
}

#[test]
#[ignore = "needs a GPU"]
fn threads_can_start_cuda_together() {
    alone(|| {
        let x = Tensor::randn([64, 64])?;
        let work = || {
            let w = x.to(GPU)?.with_grad()?;
            for _ in 0..20 {
                w.matmul(&w)?.sum()?.backward()?;
            }
            Result::<_>::Ok(w.grad().unwrap())
        };
        let grads: Vec<_> = thread::scope(|scope| {
            let threads: Vec<_> = (0..8).map(|_| scope.spawn(work)).collect();
            threads.into_iter().map(|it| it.join().unwrap()).collect()
        });
        let expected = work()?;
        for grad in grads {
            close("a thread's gradient", &grad?, &expected, 0.);
        }
        Ok(())
    });
}

#[test]
#[ignore = "needs a GPU"]
fn the_process_ends_cleanly_with_work_under_way() {
    alone(|| {
        let size = if crate::is_simulated() { 64 } else { 4096 };
        let w = randn([size, size]).with_grad()?;
        (0..20).try_for_each(|_| w.matmul(&w)?.sum()?.backward())?;
        std::mem::forget((
            w,
            Generator::seeded_on(GPU, 1)?,
            Tensor::ones([9])?.pin_memory()?,
        ));
        Ok(())
    });
}
