//! The kernels of `ops.yaml`.

pub mod probe;
#[cfg(feature = "python")]
mod python;

use std::time::Duration;

use probe::{Fault, Level};
use sconce::library::{Outline, Size};
use sconce::prelude::*;
use sconce::{Error, ErrorKind, Generator, Layout, MemoryFormat};

/// The kernels.
pub struct Probe;

fn with_shape(x: &Outline, shape: impl Into<Vec<Size>>) -> Outline {
    let (shape, dtype) = (shape.into(), x.dtype);
    Outline { shape, dtype }
}

impl probe::Kernels for Probe {
    fn scale(x: &Tensor, by: f64) -> Result<Tensor> {
        x.mul_scalar(by)
    }

    fn scale_(x: &mut Tensor, by: f64) -> Result<()> {
        x.mul_scalar_(by).map(drop)
    }

    fn scale_out(x: &Tensor, by: f64, out: &mut Tensor) -> Result<()> {
        out.resize_(x.shape())?.copy_(&x.mul_scalar(by)?).map(drop)
    }

    fn product(x: &Tensor, y: &Tensor) -> Result<Tensor> {
        x.mul(y)
    }

    fn product_(x: &mut Tensor, y: &Tensor) -> Result<()> {
        x.mul_(y).map(drop)
    }

    fn grow(x: &Tensor) -> Result<Tensor> {
        x.exp()
    }

    fn grow_(x: &mut Tensor) -> Result<()> {
        x.exp_().map(drop)
    }

    fn shift(x: &Tensor, by: Option<&Tensor>, _: Option<&Tensor>) -> Result<Tensor> {
        by.map_or_else(|| Ok(x.shallow_clone()), |by| x.add(by))
    }

    fn accumulate(total: &mut Tensor, others: &mut [Tensor], x: &Tensor) -> Result<()> {
        (others.iter_mut().chain([total])).try_for_each(|it| it.add_(x).map(drop))
    }

    fn row_sums(x: &Tensor) -> Result<Tensor> {
        x.sum_dim(1)
    }

    fn row_sums_like(x: &Outline) -> Result<Outline> {
        Ok(Outline {
            shape: x.shape[..1].to_vec(),
            dtype: x.dtype,
        })
    }

    fn spread(sums: &Tensor, repeats: &[i64]) -> Result<Tensor> {
        sums.unsqueeze(1)?.repeat(repeats)
    }

    fn spread_like(sums: &Outline, repeats: &[Size]) -> Result<Outline> {
        let shape = [&sums.shape[0] * &repeats[0], repeats[1].clone()];
        Ok(with_shape(sums, shape))
    }

    fn halves(x: &Tensor) -> Result<(Tensor, Tensor)> {
        let middle = x.size(0)? / 2;
        Ok((x.i(..middle)?, x.i(middle..)?))
    }

    fn halves_like(x: &Outline) -> Result<(Outline, Outline)> {
        let low = &x.shape[0] / 2;
        Ok((
            with_shape(x, [low.clone()]),
            with_shape(x, [&x.shape[0] - low]),
        ))
    }

    fn joined(low: &Tensor, high: &Tensor) -> Result<Tensor> {
        Tensor::cat([low, high], 0)
    }

    fn joined_like(low: &Outline, high: &Outline) -> Result<Outline> {
        Ok(with_shape(low, [&low.shape[0] + &high.shape[0]]))
    }

    fn swap(x: &Tensor, y: &Tensor) -> Result<(Tensor, Tensor)> {
        Ok((y.shallow_clone(), x.shallow_clone()))
    }

    fn doubled(all: &[Tensor]) -> Result<Vec<Tensor>> {
        all.iter().map(|x| x.mul_scalar(2)).collect()
    }

    fn describe(
        tensors: &[Option<Tensor>],
        nested: &[Vec<Tensor>],
        size: &[i64],
        weights: Option<&[f64]>,
        flags: &[bool],
        words: &[String],
        note: Option<&str>,
        number: Scalar,
        dtype: DType,
        device: Device,
        layout: Layout,
        format: Option<MemoryFormat>,
        level: Option<Level>,
        count: i64,
    ) -> Result<String> {
        let tensors = Vec::from_iter(tensors.iter().map(Option::is_some));
        let nested = Vec::from_iter(nested.iter().map(Vec::len));
        Ok(format!(
            "{tensors:?} {nested:?} {size:?} {weights:?} {flags:?} {words:?} {note:?} {number} {dtype} {device} \
             {layout:?} {format:?} {level:?} {count}"
        ))
    }

    fn measure(
        x: &Tensor,
    ) -> Result<(
        Vec<i64>,
        f64,
        bool,
        Scalar,
        Option<Tensor>,
        Device,
        Vec<String>,
    )> {
        let (sum, names) = (x.sum()?.item()?, vec![x.dtype().to_string()]);
        let (shape, is_recording) = (x.shape().to_vec(), sconce::is_grad_enabled());
        Ok((shape, sum, is_recording, 3.into(), None, x.device(), names))
    }

    fn noise(count: i64, generator: Option<&Generator>) -> Result<Tensor> {
        Tensor::rand_with([count], |o| o.generator(generator))
    }

    fn jitter(x: &Tensor) -> Result<Tensor> {
        x.rand_like()
    }

    fn expect_positive(x: &Tensor) -> Result<()> {
        let is_positive = x.min()?.item::<f32>()? > 0.;
        (is_positive.then_some(())).ok_or_else(|| Error::new(ErrorKind::Value, "not positive"))
    }

    fn flatten(x: &mut Tensor) -> Result<()> {
        x.resize_([x.numel()]).map(drop)
    }

    fn misbehave(x: &Tensor, fault: Fault) -> Result<Tensor> {
        match fault {
            Fault::Shape => x.sum(),
            Fault::Dtype => x.to(DType::I8),
            Fault::Write => x.shallow_clone().zero_()?.neg(),
            Fault::Panic => panic!("out of luck"),
            Fault::Value => Err(Error::new(ErrorKind::Value, "not today")),
            Fault::Index => x.select(0, 99),
            Fault::Nothing => x.neg(),
        }
    }

    fn replace(x: &mut Tensor) -> Result<()> {
        *x = x.neg()?;
        Ok(())
    }

    fn wait(flag: &mut Tensor) -> Result<bool> {
        flag.fill_(1)?;
        for _ in 0..20_000 {
            if flag.item::<i64>()? == 2 {
                return Ok(true);
            }
            std::thread::sleep(Duration::from_millis(1));
        }
        Ok(false)
    }

    fn leaky(x: &Tensor, slope: f64) -> Result<Tensor> {
        const CHUNK: usize = 1 << 15;
        let (values, slope) = (x.elements::<f32>()?, slope as f32);
        let mut results = vec![0f32; values.len()];
        sconce::parallel_chunks(&mut results, CHUNK, |index, chunk| {
            for (result, &value) in chunk.iter_mut().zip(&values[index * CHUNK..]) {
                *result = value * if value > 0. { 1. } else { slope };
            }
        })?;
        Tensor::from_vec(results, x.shape())
    }
}
