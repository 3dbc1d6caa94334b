//! The namespace `quantized_decomposed`, in which a real number is `(integer - zero point) * scale`.
//!
//! The order of the steps and their dtypes decide how a value near a tie rounds, so they are PyTorch's.

use sconce_core::{DType, Result, Tensor, Value};
use sconce_io::error::bad;

use super::{Arguments, Builtin};

macro_rules! builtins {
    ($($name:ident($($parameter:ident),+) = $formula:expr;)+) => {
        pub static ALL: &[Builtin] = &[$(Builtin {
            name: concat!("quantized_decomposed::", stringify!($name)),
            parameters: &[$(stringify!($parameter)),+],
            formula: $formula,
        }),+];
    };
}

builtins! {
    quantize_per_tensor(input, scale, zero_point, quant_min, quant_max, dtype) = |it| {
        let steps = widened(it)?.mul_scalar(it.number("scale")?.recip())?.round()?;
        narrowed(it, &steps.add_scalar(it.number("zero_point")?)?)
    };
    dequantize_per_tensor(input, scale, zero_point, quant_min, quant_max, dtype, out_dtype) = |it| {
        let steps = it.tensor("input")?.to(it.dtype("out_dtype")?)?.sub_scalar(it.number("zero_point")?)?;
        Ok(steps.mul_scalar(it.number("scale")?)?.into())
    };
    quantize_per_channel(input, scales, zero_points, axis, quant_min, quant_max, dtype) = |it| {
        let grid = Grid::along_axis(it)?;
        narrowed(it, &grid.shifted(grid.scaled(&widened(it)?)?.round()?)?)
    };
    dequantize_per_channel(input, scales, zero_points, axis, quant_min, quant_max, dtype, out_dtype) = |it| {
        Ok(Grid::along_axis(it)?.real(it.tensor("input")?)?.to(it.dtype("out_dtype")?)?.into())
    };
    fake_quant_per_channel(input, scales, zero_points, axis, quant_min, quant_max) = |it| {
        let (scales, zero_points) = (it.tensor("scales")?.to(DType::F32)?, it.tensor("zero_points")?.to(DType::I32)?);
        let (axis, min, max) = (it.int("axis")?, it.int("quant_min")?, it.int("quant_max")?);
        Ok(it.tensor("input")?.fake_quantize_per_channel_affine(&scales, &zero_points, axis, min, max)?.into())
    };
    quantize_per_token(input, scales, zero_points, quant_min, quant_max, dtype) = |it| {
        let grid = Grid::new(it, |part| Ok(part.shallow_clone()))?;
        narrowed(it, &grid.shifted(grid.scaled(it.tensor("input")?)?)?.round()?)
    };
    dequantize_per_token(input, scales, zero_points, quant_min, quant_max, dtype, output_dtype) = |it| {
        let grid = Grid::new(it, |part| Ok(part.shallow_clone()))?;
        Ok(grid.real(it.tensor("input")?)?.to(it.dtype("output_dtype")?)?.into())
    };
    quantize_per_channel_group(input, scales, zero_points, quant_min, quant_max, dtype, group_size) = |it| {
        let (grid, groups) = Grid::in_groups(it)?;
        narrowed(it, &grid.shifted(grid.scaled(&groups)?)?.round()?.reshape_as(it.tensor("input")?)?)
    };
    dequantize_per_channel_group(input, scales, zero_points, quant_min, quant_max, dtype, group_size, output_dtype) = |it| {
        let (grid, groups) = Grid::in_groups(it)?;
        Ok(grid.real(&groups)?.reshape_as(it.tensor("input")?)?.to(it.dtype("output_dtype")?)?.into())
    };
    choose_qparams(input, quant_min, quant_max, eps, dtype) = |it| {
        let ([low, high], min, max) = (range(&it.tensor("input")?.reshape([-1])?)?, it.int("quant_min")?, it.int("quant_max")?);
        let scale = high.sub(&low)?.div_scalar(max as f64 - min as f64)?.clamp_min(it.number("eps")?)?;
        let zero_point = low.div(&scale)?.round()?.to(DType::I64)?.rsub_scalar(min)?.clamp(min, max)?;
        chosen(&scale, &zero_point)
    };
    choose_qparams_symmetric(input, quant_min, quant_max, eps, dtype) = |it| {
        let ([low, high], min, max) = (range(&it.tensor("input")?.reshape([-1])?)?, it.number("quant_min")?, it.number("quant_max")?);
        let scale = high.maximum(&low.neg()?)?.div_scalar((max - min) / 2.)?.clamp_min(it.number("eps")?)?;
        chosen(&scale, &scale.full_like(if it.dtype("dtype")? == DType::U8 { 128 } else { 0 })?)
    };
    choose_qparams_per_token(input, dtype) = |it| {
        let largest = it.tensor("input")?.abs()?.amax_with(-1, |o| o.keepdim(true))?;
        let largest = if largest.dtype() == DType::F16 { largest.to(DType::F32)? } else { largest };
        let scales = largest.clamp_min(1e-5)?.div_scalar(127)?;
        Ok(Value::tuple([&scales, &scales.zeros_like()?]))
    };
    choose_qparams_per_token_asymmetric(input, dtype) = asymmetric_per_token;
    _choose_qparams_per_token_asymmetric_impl(input, dtype) = asymmetric_per_token;
    convert_element_type(input, dtype) = |it| Ok(it.tensor("input")?.to_with(it.dtype("dtype")?, |o| o.copy(true))?.into());
}

/// Scales and zero points that broadcast to the input.
struct Grid {
    scales: Tensor,
    zero_points: Option<Tensor>,
}

impl Grid {
    fn new(arguments: &Arguments, shaped: impl Fn(&Tensor) -> Result<Tensor>) -> Result<Self> {
        Ok(Self {
            scales: shaped(arguments.tensor("scales")?)?,
            zero_points: arguments
                .get("zero_points")
                .as_tensor()
                .map(shaped)
                .transpose()?,
        })
    }

    fn along_axis(arguments: &Arguments) -> Result<Self> {
        let (rank, axis) = (arguments.tensor("input")?.dim(), arguments.int("axis")?);
        let shape = Vec::from_iter((0..rank).map(|dim| {
            if [dim, dim - rank].contains(&axis) {
                -1
            } else {
                1
            }
        }));
        Self::new(arguments, |part| part.reshape(&shape[..]))
    }

    /// With the input as one row for each group.
    fn in_groups(arguments: &Arguments) -> Result<(Self, Tensor)> {
        let input = arguments.tensor("input")?;
        let width = *input
            .shape()
            .last()
            .ok_or_else(|| bad("the graph groups a single number"))?;
        let groups = input.reshape([-1, arguments.int("group_size")?.min(width)])?;
        Ok((Self::new(arguments, |part| part.reshape([-1, 1]))?, groups))
    }

    fn scaled(&self, real: &Tensor) -> Result<Tensor> {
        real.mul(&self.scales.reciprocal()?)
    }

    fn shifted(&self, steps: Tensor) -> Result<Tensor> {
        self.zero_points
            .iter()
            .try_fold(steps, |steps, zero| steps.add(zero))
    }

    fn real(&self, integers: &Tensor) -> Result<Tensor> {
        let steps = self
            .zero_points
            .iter()
            .try_fold(integers.shallow_clone(), |steps, zero| steps.sub(zero))?;
        steps.mul(&self.scales)
    }
}

fn widened(arguments: &Arguments) -> Result<Tensor> {
    let input = arguments.tensor("input")?;
    input.to(Tensor::promote_types(input.dtype(), DType::F32)?)
}

fn narrowed(arguments: &Arguments, steps: &Tensor) -> Result<Value> {
    let clamped = steps.clamp(
        arguments.number("quant_min")?,
        arguments.number("quant_max")?,
    )?;
    Ok(clamped.to(arguments.dtype("dtype")?)?.into())
}

/// The ends of the least range that holds zero and each row.
fn range(rows: &Tensor) -> Result<[Tensor; 2]> {
    let low = rows.amin_with(-1, |o| o.keepdim(true))?.clamp_max(0)?;
    Ok([low, rows.amax_with(-1, |o| o.keepdim(true))?.clamp_min(0)?])
}

fn chosen(scale: &Tensor, zero_point: &Tensor) -> Result<Value> {
    Ok(Value::tuple([
        scale.to(DType::F64)?,
        zero_point.to(DType::I64)?,
    ]))
}

/// Each row's range is spread over a signed byte, and one of its ends lands exactly on the byte's.
fn asymmetric_per_token(arguments: &Arguments) -> Result<Value> {
    let [low, high] = range(arguments.tensor("input")?)?;
    let scale = high.sub(&low)?.div_scalar(255.)?.clamp_min(f32::EPSILON)?;
    let (low, high) = (low.div(&scale)?, high.div(&scale)?);
    let is_from_low = low
        .add_scalar(-128)?
        .add(&high.add_scalar(127)?)?
        .gt_scalar(0)?;
    let zero_point = is_from_low.where_cond(&low.rsub_scalar(-128)?, &high.rsub_scalar(127)?)?;
    chosen(&scale, &zero_point.clamp(-128, 127)?.round()?)
}
