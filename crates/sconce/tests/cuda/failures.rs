//! What goes wrong on a GPU is an error.

use sconce::prelude::*;
use sconce::{ErrorKind, cuda, nn};

use crate::{GPU, alone, counting, fails, randn};

fn still_works() -> Result<()> {
    assert_eq!(counting([4]).sum()?.item::<i64>()?, 6);
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn running_out_of_memory_is_survived() {
    alone(|| {
        let too_many = 2 * cuda::memory_stats(GPU)?.total_bytes as i64;
        let huge = Tensor::empty_with([too_many], |o| o.device(GPU));
        fails(huge, ErrorKind::OutOfMemory, &["CUDA out of memory"]);
        let mut x = randn([4]);
        fails(x.resize_([too_many]), ErrorKind::OutOfMemory, &[]);
        assert_eq!(x.to_vec::<f32>()?.len() as i64, x.numel());

        let mut layer = nn::Linear::new(2, 2)?;
        let vast = Tensor::zeros([1])?.expand([too_many])?;
        layer.bias = Some(nn::Parameter::new(vast)?);
        fails(layer.to(GPU), ErrorKind::OutOfMemory, &[]);
        assert_eq!(layer.weight.device(), Device::Cpu);
        still_works()?;
        Ok(())
    });
}

#[test]
#[ignore = "needs a GPU"]
fn a_failed_kernel_is_an_error_from_then_on() {
    alone(|| {
        let (table, generator) = (randn([3, 2]), sconce::Generator::seeded_on(GPU, 1)?);
        let rows = table.embedding(&Tensor::new([7i64])?.to(GPU)?);
        let read = rows.and_then(|rows| rows.to_vec::<f32>());
        fails(read, ErrorKind::Accelerator, &["device-side assert"]);
        fails(cuda::synchronize(GPU), ErrorKind::Accelerator, &[]);
        fails(table.exp(), ErrorKind::Accelerator, &[]);
        assert!(table.to_string().contains("device-side assert"));
        drop((table, generator));
        assert_eq!(Tensor::arange(4)?.sum()?.item::<i64>()?, 6);
        Ok(())
    });
}

#[test]
#[ignore = "needs a GPU"]
fn mistakes_are_named() {
    alone(|| {
        let x = randn([2, 2]);
        fails(
            x.add(&Tensor::ones([2, 2])?),
            ErrorKind::Runtime,
            &["on cuda:0", "on cpu"],
        );
        fails(
            x.zeros_like()?.linalg_inv(),
            ErrorKind::LinAlg,
            &["singular"],
        );
        fails(x.i(5), ErrorKind::Index, &["5"]);
        fails(x.to_vec::<i64>(), ErrorKind::Type, &["float32"]);
        fails(
            counting([2, 2]).matmul(&counting([2, 2])),
            ErrorKind::NotImplemented,
            &["Long"],
        );
        assert!(nn::Linear::new(2, 2)?.forward(&x).is_err());
        still_works()?;
        Ok(())
    });
}

#[test]
#[ignore = "needs a GPU"]
fn arguments_are_checked() {
    alone(|| {
        let (state, weights) = (randn([1, 2, 4]), [randn([16, 3]), randn([16, 5])]);
        let lstm = randn([5, 2, 3]).lstm(
            [&state, &state],
            &weights,
            false,
            1,
            0.,
            false,
            false,
            false,
        );
        fails(lstm, ErrorKind::Value, &["params[1]"]);
        let (mut mean, mut var) = (randn([4]), randn([4]));
        let norm =
            randn([2, 300]).native_batch_norm(None, None, &mut mean, &mut var, true, 0.1, 1e-5);
        fails(norm, ErrorKind::Value, &["300"]);
        let bags = randn([4, 2])
            .with_grad()?
            .embedding_bag(&counting([2, 2]), &counting([1]));
        fails(bags, ErrorKind::Value, &["1 dimension"]);
        let x = randn([4]);
        assert!(x.add_out(&x, &mut randn([1]).expand([4])?).is_err());
        // A GPU does not trap on it, so the check has nothing to read.
        let least = Tensor::new([i64::MIN])?.to(GPU)?;
        least
            .div_scalar_with(-1, |o| o.rounding_mode(sconce::RoundingMode::Trunc))?
            .item::<i64>()?;
        still_works()?;
        Ok(())
    });
}

#[test]
#[ignore = "needs a GPU"]
fn sparse_indices_are_checked() {
    alone(|| {
        let on_gpu = |indices: &[i64]| Tensor::must_from_slice(indices).must_to(GPU);
        let coo = |index| {
            on_gpu(&[index])
                .unsqueeze(0)?
                .sparse_coo_tensor_with(&randn([1]), [2], |o| o.device(GPU))
        };
        assert_eq!(coo(1)?.to_dense()?.shape(), [2]);
        fails(coo(100_000_000), ErrorKind::Runtime, &["100000000"]);
        let csr = |rows: &[i64], column| {
            on_gpu(rows)
                .sparse_csr_tensor_with(&on_gpu(&[column]), &randn([1]), [2, 2], |o| o.device(GPU))
        };
        assert_eq!(csr(&[0, 1, 1], 1)?.to_dense()?.shape(), [2, 2]);
        still_works()?;
        // libtorch checks compressed indices in a kernel.
        let read = csr(&[0, 1, 1], 2).and_then(|_| cuda::synchronize(GPU));
        fails(read, ErrorKind::Accelerator, &["device-side assert"]);
        Ok(())
    });
}
