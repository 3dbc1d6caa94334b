//! Each operation's results, and what it refuses.

use sconce::distributed::{ProcessGroup, ReduceOp};
use sconce::prelude::*;
use sconce::{Complex, ErrorKind};

use crate::ranks::{fails, floats, threads};

/// Every operation, blocking and not, on a group of any size.
pub fn exercise(group: &ProcessGroup, device: Device) -> Result<()> {
    let (rank, size) = (group.rank(), group.world_size());
    let of = |rank: usize| [rank as f32 + 1., 10. * rank as f32];
    let new = |values: [f32; 2]| Tensor::new(values)?.to(device);
    let own = new(of(rank))?;
    let sum = [0, 1].map(|i| (0..size).map(|rank| of(rank)[i]).sum::<f32>());

    let mut tensor = own.clone();
    group.all_reduce(&mut tensor)?;
    assert_eq!(floats(&tensor), sum);
    assert_eq!(floats(&group.all_reduce_async(&own)?.wait()?), sum);
    let mean = group.all_reduce_async_with(&own, |o| o.op(ReduceOp::Avg))?;
    assert_eq!(floats(&mean.wait()?), sum.map(|sum| sum / size as f32));

    let (mut tensor, last) = (own.clone(), size - 1);
    group.broadcast(&mut tensor, last)?;
    assert_eq!(floats(&tensor), of(last));
    assert_eq!(floats(&group.broadcast_async(&own, 0)?.wait()?), of(0));

    for all in [
        group.all_gather(&own)?,
        group.all_gather_async(&own)?.wait()?,
    ] {
        assert!(all.iter().map(floats).eq((0..size).map(of)));
        assert!(all.iter().all(|tensor| tensor.device() == device));
    }

    let parts: Vec<_> = (0..size).map(|to| &own * (to as f64 + 1.)).collect();
    let part = sum.map(|sum| sum * (rank as f32 + 1.));
    assert_eq!(floats(&group.reduce_scatter(&parts)?), part);
    assert_eq!(floats(&group.reduce_scatter_async(&parts)?.wait()?), part);
    let most = group.reduce_scatter_with(vec![&own; size], |o| o.op(ReduceOp::Max))?;
    assert_eq!(floats(&most), of(last));

    if size > 1 && rank == 0 {
        group.send(&own, last)?;
        let answer = group.recv_async(&own, last)?.wait()?;
        assert_eq!(
            (floats(&answer), answer.device()),
            (of(last).into(), device)
        );
    } else if size > 1 && rank == last {
        let mut tensor = new([0., 0.])?;
        group.recv(&mut tensor, 0)?;
        assert_eq!(floats(&tensor), of(0));
        group.send_async(&own, 0)?.wait()?;
    }

    assert_eq!(floats(&own), of(rank));
    group.barrier_async()?.wait()?;
    group.barrier()
}

#[test]
fn every_operation_on_one_two_and_four_ranks() {
    for size in [1, 2, 4] {
        threads(size, |group| exercise(group, Device::Cpu));
    }
}

#[test]
fn operations_work_in_inference_mode() {
    threads(2, |group| {
        sconce::inference_mode(|| exercise(group, Device::Cpu))
    });
}

#[test]
fn each_reduction_on_each_dtype() {
    use DType::{BF16, F16, F32, F64, I8, I32, I64, U8};
    use ReduceOp::{Avg, BAnd, BOr, BXor, Max, Min, Product, Sum};

    threads(2, |group| {
        let reduce =
            |tensor: &Tensor, op| group.all_reduce_async_with(tensor, |o| o.op(op))?.wait();
        let own = Tensor::new([[6, 3], [5, 4]][group.rank()])?;
        for dtype in [U8, I8, I32, I64, F16, BF16, F32, F64] {
            let (own, is_float) = (own.to(dtype)?, dtype.is_floating_point());
            for (op, expected, is_allowed) in [
                (Sum, [11., 7.], true),
                (Product, [30., 12.], true),
                (Min, [5., 3.], true),
                (Max, [6., 4.], true),
                (Avg, [5.5, 3.5], is_float),
                (BAnd, [4., 0.], !is_float),
                (BOr, [7., 7.], !is_float),
                (BXor, [3., 7.], !is_float),
            ] {
                if is_allowed {
                    assert_eq!(floats(&reduce(&own, op)?), expected, "{op:?} {dtype}");
                } else {
                    fails(reduce(&own, op), ErrorKind::Type, &[&dtype.to_string()]);
                }
            }
        }

        let flags = Tensor::new([true, group.rank() == 0, false])?;
        let bytes = |op| reduce(&flags, op)?.view_dtype(U8)?.to_vec::<u8>();
        assert_eq!([bytes(Sum)?, bytes(Product)?], [[1, 1, 0], [1, 0, 0]]);

        let complex = Tensor::new([Complex::new(1f32, group.rank() as f32 + 1.)])?;
        let mean = reduce(&complex.conj()?, Avg)?;
        assert_eq!(mean.item::<Complex<f32>>()?, Complex::new(1., -1.5));
        fails(reduce(&complex, Max), ErrorKind::Type, &["complex64"]);

        // What cannot be reduced can still be moved.
        let short = own.to(DType::I16)?;
        fails(reduce(&short, Sum), ErrorKind::Type, &["int16"]);
        assert_eq!(floats(&group.all_gather(&short)?[1]), [5., 4.]);
        Ok(())
    });
}

#[test]
fn views_scalars_and_empty_tensors() {
    threads(2, |group| {
        let grid = Tensor::arange(6.)?.reshape([2, 3])?;
        group.all_reduce(&mut grid.select(1, 1)?)?;
        assert_eq!(floats(&grid), [0., 2., 2., 3., 8., 5.]);
        let gathered = group.all_gather(&grid.t()?)?;
        assert_eq!(floats(&gathered[0]), [0., 3., 2., 8., 2., 5.]);

        let mut conjugate = Tensor::new([Complex::new(0f32, 1.)])?;
        if group.rank() == 0 {
            conjugate = conjugate.conj()?;
        }
        group.broadcast(&mut conjugate, 0)?;
        assert_eq!(conjugate.item::<Complex<f32>>()?.im, -1.);

        for (shape, expected) in [(vec![], vec![2.]), (vec![0, 3], vec![])] {
            let mut tensor = Tensor::ones(&shape)?;
            group.all_reduce(&mut tensor)?;
            group.broadcast(&mut tensor, 0)?;
            match group.rank() {
                0 => group.send(&tensor, 1)?,
                _ => group.recv(&mut tensor, 0)?,
            }
            assert_eq!(floats(&group.all_gather(&tensor)?[1]), expected);
            assert_eq!(group.reduce_scatter([&tensor; 2])?.shape()[..], shape);
        }
        Ok(())
    });
}

#[test]
fn autograd_notices_a_write() {
    threads(2, |group| {
        let mut saved = Tensor::ones([2])?;
        let loss = Tensor::ones([2])?.with_grad()?.mul(&saved)?.sum()?;
        group.all_reduce(&mut saved)?;
        fails(loss.backward(), ErrorKind::Runtime, &["inplace"]);
        Ok(())
    });
}

#[test]
fn work_keeps_its_order_and_needs_nothing_of_the_caller() {
    threads(2, |group| {
        let peer = 1 - group.rank();
        let mut tensor = Tensor::zeros([1 << 14])?;
        let (mut sums, mut letters, mut sends) = (Vec::new(), Vec::new(), Vec::new());
        for step in 0..8 {
            tensor.fill_(step)?;
            letters.push(group.recv_async(&tensor, peer)?);
            sums.push(group.all_reduce_async(&tensor)?);
            sends.push(group.send_async(&tensor, peer)?);
            std::mem::forget(group.all_gather_async(&tensor)?);
            // This frees the memory that the operations were given.
            tensor.resize_([(1 << 14) + 1 + step])?;
        }
        drop((tensor, sends));
        for (step, (sum, letter)) in sums.into_iter().zip(letters).enumerate().rev() {
            let size = (1 << 14) + step;
            assert_eq!(floats(&sum.wait()?), vec![2. * step as f32; size]);
            assert_eq!(floats(&letter.wait()?), vec![step as f32; size]);
        }
        group.barrier()
    });
}

#[test]
fn work_is_completed_once_the_others_take_part() {
    threads(2, |group| {
        let mut signal = Tensor::zeros([1])?;
        if group.rank() == 1 {
            group.recv(&mut signal, 0)?;
            return group.barrier();
        }
        let work = group.barrier_async()?;
        assert!(!work.is_completed());
        group.send(&signal, 1)?;
        while !work.is_completed() {
            std::thread::yield_now();
        }
        work.wait()
    });
}

#[test]
fn bad_arguments_are_refused_and_the_group_goes_on() {
    threads(2, |group| {
        let (mut one, value) = (Tensor::ones([2])?, ErrorKind::Value);
        fails(group.broadcast(&mut one, 2), value, &["no rank 2"]);
        fails(group.recv(&mut one, usize::MAX), value, &["no rank"]);
        fails(group.send(&one, group.rank()), value, &["itself"]);
        fails(group.reduce_scatter([&one]), value, &["2 ranks", "given 1"]);
        let longer = Tensor::ones([3])?;
        fails(
            group.reduce_scatter([&one, &longer]),
            value,
            &["[2]", "[3]"],
        );
        fails(group.all_gather(&one.to(Device::Meta)?), value, &["meta"]);
        let mut sparse = one.to_sparse()?;
        fails(group.all_reduce(&mut sparse), ErrorKind::Type, &["sparse"]);
        exercise(group, Device::Cpu)
    });
}

#[test]
fn calls_that_differ_fail_on_every_rank_and_the_group_goes_on() {
    threads(3, |group| {
        let (rank, value) = (group.rank(), ErrorKind::Value);
        let mut uneven = Tensor::ones([if rank == 2 { 900 } else { 3 }])?;
        let both = [
            "rank 0: all_reduce (Sum) of float32 [3]",
            "rank 2:",
            "[900]",
        ];
        fails(group.all_reduce(&mut uneven), value, &both);
        fails(group.all_gather_async(&uneven)?.wait(), value, &["[900]"]);
        fails(group.broadcast(&mut uneven, 2), value, &["[900]"]);
        assert!(floats(&uneven).iter().all(|&element| element == 1.));

        let mut one = Tensor::ones([1])?;
        fails(group.broadcast(&mut one, rank), value, &["from rank 1"]);
        let mixed = match rank {
            0 => group.barrier(),
            _ => group.all_reduce(&mut one),
        };
        fails(mixed, value, &["barrier", "all_reduce"]);

        // These differ only past the part of a description that is sent.
        let mut shape = vec![1; 60];
        shape[59] += rank as i64;
        fails(group.all_reduce(&mut Tensor::ones(shape)?), value, &["..."]);

        if rank == 2 {
            fails(group.send(&uneven, 0), value, &["sends float32 [900]"]);
        } else if rank == 0 {
            fails(group.recv(&mut uneven, 2), value, &["expects float32 [3]"]);
        }
        exercise(group, Device::Cpu)
    });
}
