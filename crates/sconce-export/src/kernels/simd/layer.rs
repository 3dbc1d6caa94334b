//! Packs and runs a layer.

use sconce_core::simd::machine;
use sconce_core::{DType, Device, Error, Result, Tensor};
use sconce_simd::{
    Ending, Format, Machine, Output, Packing, Unary, View, Weights, Window, convolve,
};
use sconce_sys::platform::Vectors;

use super::views::{CHANNELS_LAST, ROW_MAJOR, Reading, padded, written};
use crate::kernels::{Activation, Geometry, Kernel, Layer, geometry};

/// Whether libtorch multiplies many rows with wider instructions, or with a unit for matrices.
pub fn is_outrun(machine: &Machine, format: Format) -> bool {
    let Vectors { widest, tiles, .. } = Vectors::detect();
    (widest && machine.lanes() < 16)
        || (tiles && format == Format::BF16)
        || cfg!(target_os = "macos")
}

/// What the words of a packed weight are.
#[derive(PartialEq)]
pub struct Packed {
    pub format: Format,
    /// One after another. A transposed convolution has one for each of its phases.
    parts: Vec<Packing>,
}

/// A transposed convolution is an ordinary one for each remainder of the output's position by the stride. That takes
/// the taps of the flipped window from these on, at the stride's distance. Any other layer has one phase.
fn phases(geometry: Option<Geometry>) -> impl Iterator<Item = ([usize; 2], [usize; 2])> {
    let steps = (geometry.filter(|it| it.is_transposed))
        .map_or([1; 2], |it| it.stride.map(|it| it as usize));
    (0..steps[0] * steps[1]).map(move |phase| ([phase / steps[1], phase % steps[1]], steps))
}

impl Packed {
    /// With its words. The layer must [have a kernel](Layer::has_simd_kernel), and its weight be finite.
    pub fn new(
        machine: &Machine,
        format: Format,
        geometry: Option<Geometry>,
        weight: &Tensor,
    ) -> Result<(Tensor, Self)> {
        let weight = match geometry {
            None => weight.unsqueeze(2)?.unsqueeze(3)?,
            Some(it) if it.is_transposed => weight.flip([2, 3])?,
            Some(_) => weight.shallow_clone(),
        };
        let weight = [Some(&weight.to(DType::F32)?)];
        let reading = Reading::new(&weight);
        let whole = reading
            .floats(0)
            .ok_or_else(|| Error::other("a weight is not dense"))?
            .permute(CHANNELS_LAST);
        let [_, height, width, _] = whole.sizes();
        let views = Vec::from_iter(phases(geometry).map(|([y, x], steps)| {
            whole
                .slice(1, y..height, steps[0])
                .slice(2, x..width, steps[1])
        }));
        let parts = Vec::from_iter(views.iter().map(|it| Packing {
            format,
            sizes: it.sizes(),
        }));
        let len: usize = parts.iter().map(|it| it.words(machine)).sum();
        // As integers, since the words of another format may look like NaN, and would not equal themselves.
        let tensor = Tensor::zeros_with([len as i64], |o| o.dtype(DType::I32).device(Device::Cpu))?;
        // SAFETY: the tensor is new, and has so many words.
        let mut words = unsafe { std::slice::from_raw_parts_mut(tensor.data_ptr()?.cast(), len) };
        for (part, view) in parts.iter().zip(views) {
            let own;
            (own, words) = words.split_at_mut(part.words(machine));
            part.pack(machine, view, own);
        }
        Ok((tensor, Self { format, parts }))
    }
}

impl Layer {
    pub fn is_depthwise(&self) -> bool {
        (self.geometry).is_some_and(|it| it.groups > 1 && self.weight.shape[..2] == [it.groups, 1])
    }

    /// Whether its outputs would leave most of a vector empty. libtorch then works along the inputs.
    pub fn is_narrow(&self) -> bool {
        self.weight.shape[0] < 8
            && !self.is_recurrent
            && self.geometry.is_none_or(|it| it.is_transposed)
    }

    pub fn has_simd_kernel(&self) -> bool {
        self.geometry.is_none_or(|it| match it.is_transposed {
            false => it.groups == 1 || self.is_depthwise(),
            true => {
                it.dilation == [1; 2]
                    && (0..2).all(|dim| it.stride[dim] <= self.weight.shape[dim + 2])
            }
        })
    }

    /// Its weight, which `reading` has at `position`, for one phase.
    pub(super) fn simd_weights<'a>(
        &self,
        machine: &Machine,
        reading: &'a Reading,
        position: usize,
        phase: usize,
    ) -> Option<Weights<'a>> {
        let Kernel::Simd(Packed { parts, .. }) = &self.weight.kernel else {
            return reading.floats(position).map(Weights::Plain);
        };
        let before: usize = parts[..phase].iter().map(|it| it.words(machine)).sum();
        let words = &reading.view(position, DType::I32)?.as_slice()?[before..]
            [..parts[phase].words(machine)];
        Some(match self.is_depthwise() {
            true => Weights::Depthwise(parts[phase], words),
            false => Weights::Packed(parts[phase], words),
        })
    }

    /// The result in float32, as its arguments must be, unless another kernel is to compute it.
    pub fn run_simd(&self, x: &Tensor, addend: Option<&Tensor>) -> Result<Option<Tensor>> {
        let Some(machine) = machine() else {
            return Ok(None);
        };
        match self.weight.kernel {
            Kernel::Simd(_) => {}
            // On few numbers, libtorch's call alone takes longer.
            Kernel::Plain
                if self.geometry.is_none()
                    && (x.numel() <= 1024
                        || !self.is_narrow() && !is_outrun(machine, Format::F32)) =>
            {
                return self.convolved(machine, x, addend, self.activation);
            }
            _ => return Ok(None),
        }
        if let Some(y) = self.convolved(machine, x, addend, self.activation)? {
            return Ok(Some(y));
        }
        // No other kernel reads this weight, so the product gets an input that it can take, and libtorch does the rest.
        let shape = self.result_shape(x)?;
        let mut y = x.new_zeros(&shape[..])?;
        if y.numel() > 0 {
            let mut copy = Tensor::zeros(x.shape())?;
            copy.copy_(x)?;
            if self.geometry.is_none() {
                copy = copy.view([-1, self.weight.shape[1]])?;
            }
            let product = self.convolved(machine, &copy, None, None)?;
            y = product
                .ok_or_else(|| self.refusal(x))?
                .reshape(&shape[..])?;
        }
        self.finish(y, addend).map(Some)
    }

    /// Nothing if a tensor is empty or unusual, or if PyTorch may give another result.
    fn convolved(
        &self,
        machine: &Machine,
        x: &Tensor,
        addend: Option<&Tensor>,
        activation: Option<Activation>,
    ) -> Result<Option<Tensor>> {
        let tensors = [
            Some(x),
            addend,
            Some(&self.weight.tensor),
            self.bias.as_deref(),
        ];
        let reading = Reading::new(&tensors);
        let shape = geometry::result_shape(self.geometry, &self.weight.shape, &x.shape());
        let shape = shape.filter(|shape| addend.is_none_or(|it| it.shape()[..] == shape[..]));
        let (Some(shape), Some(input), Some(bias)) = (shape, reading.floats(0), reading.row(3))
        else {
            return Ok(None);
        };
        // To pictures, height, width and channels.
        let (name, dims, order) = match self.geometry {
            None => ("sconce::linear", ROW_MAJOR, ROW_MAJOR),
            Some(it) if it.is_line => ("sconce::convolution", [1, 0, 3, 2], [0, 1, 3, 2]),
            Some(_) => ("sconce::convolution", CHANNELS_LAST, CHANNELS_LAST),
        };
        let added = reading
            .floats(1)
            .map(|it| it.permute(dims))
            .filter(View::has_rows);
        let Some(sizes) = padded(&shape, 1).filter(|_| added.is_some() == addend.is_some()) else {
            return Ok(None);
        };
        let activation = activation.map_or(Unary::Identity, Activation::unary);
        let ending = Ending {
            scales: None,
            bias,
            addend: added,
            activation,
        };
        written(name, sizes, shape.len(), order, |output| {
            phases(self.geometry).enumerate().all(|(phase, (taps, _))| {
                let Some(weights) = self.simd_weights(machine, &reading, 2, phase) else {
                    return false;
                };
                self.phase(taps, ending, output.permute(dims)).is_none_or(
                    |(window, ending, output)| {
                        convolve(
                            machine,
                            input.permute(dims),
                            window,
                            weights,
                            ending,
                            output,
                        )
                    },
                )
            })
        })
    }

    /// The window of the phase that starts at these taps, and its pixels of the addend and the output, if it has any.
    fn phase<'a>(
        &self,
        taps: [usize; 2],
        mut ending: Ending<'a>,
        mut output: Output<'a>,
    ) -> Option<(Window, Ending<'a>, Output<'a>)> {
        let Some(geometry) = self.geometry else {
            return Some((Window::PIXEL, ending, output));
        };
        let mut window = geometry.window([self.weight.shape[2], self.weight.shape[3]]);
        for dim in (0..2).filter(|_| geometry.is_transposed) {
            let stride = std::mem::replace(&mut window.stride[dim], 1);
            // From the first tap of the first output's window to the picture, if that had zeros between its pixels.
            let gap = (window.size[dim] - 1 - taps[dim]) as isize - window.padding[dim];
            let pixels = gap.rem_euclid(stride as isize) as usize..output.sizes()[dim + 1];
            if pixels.is_empty() {
                return None;
            }
            window.size[dim] = (window.size[dim] - taps[dim]).div_ceil(stride);
            window.padding[dim] = gap.div_euclid(stride as isize);
            ending.addend = ending
                .addend
                .map(|it| it.slice(dim + 1, pixels.clone(), stride));
            output = output.slice(dim + 1, pixels, stride);
        }
        Some((window, ending, output))
    }
}
