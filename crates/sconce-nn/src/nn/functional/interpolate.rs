//! Resampling.

use sconce_core::args::IntList;
use sconce_core::{Result, Shape, Tensor, internal};

use crate::nn::declare::to_shape;

/// How [`interpolate`] computes a value between its input's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum InterpolateMode {
    /// The element at or before the position, as OpenCV's nearest does.
    Nearest,
    /// The nearest element, as Pillow's does.
    NearestExact,
    /// Linear, over one spatial dimension.
    Linear,
    /// Linear, over two.
    Bilinear,
    /// Cubic, over two.
    Bicubic,
    /// Linear, over three.
    Trilinear,
    /// The mean of the elements that the output covers.
    Area,
}

options! {
    /// The options of [`interpolate`]. Set either a size or a scale.
    pub struct InterpolateOptions {
        /// The output's spatial size: one number, or one for each spatial dimension.
        size: Option<Shape> = None => |size: impl IntList<1>| Some(to_shape(size)),
        /// What each spatial dimension is multiplied by.
        scale_factors: Vec<f64> = Vec::new()
            => |factors: impl AsRef<[f64]>| factors.as_ref().to_vec(),
        /// The default is `Nearest`.
        mode: InterpolateMode = InterpolateMode::Nearest,
        /// Whether the corner elements, and not the outer edges, of input and output line up. Off
        /// by default, and only for the linear and cubic modes.
        align_corners: bool = false,
        /// Whether a scale gives only the size, from which the exact scale then follows. Off by
        /// default.
        recompute_scale_factor: bool = false,
        /// Whether to filter when shrinking. Off by default, and only for `Bilinear` and `Bicubic`.
        antialias: bool = false,
    }
}

impl InterpolateOptions {
    /// What all spatial dimensions are multiplied by.
    #[inline]
    pub fn scale_factor(self, factor: f64) -> Self {
        self.scale_factors([factor])
    }

    pub(in crate::nn) fn check(&self) -> Result<()> {
        use InterpolateMode::{Area, Bicubic, Bilinear, Nearest, NearestExact};
        let (mode, scales) = (self.mode, &self.scale_factors);
        ensure!(
            self.size.is_some() == scales.is_empty(),
            "set either `size` or `scale_factor`"
        );
        ensure!(
            scales.iter().all(|scale| *scale > 0. && scale.is_finite()),
            "a scale must be positive, but they are {scales:?}"
        );
        ensure!(
            self.size.iter().flatten().all(|size| *size > 0),
            "each `size` must be positive"
        );
        ensure!(
            !self.recompute_scale_factor || self.size.is_none(),
            "`recompute_scale_factor` needs a scale"
        );
        ensure!(
            !self.align_corners || !matches!(mode, Nearest | NearestExact | Area),
            "{mode:?} has no `align_corners`"
        );
        ensure!(
            !self.antialias || matches!(mode, Bilinear | Bicubic),
            "{mode:?} has no `antialias`"
        );
        Ok(())
    }
}

/// Resizes the 1, 2 or 3 spatial dimensions of `[batch, channels, ..]`.
///
/// ```
/// # use sconce_core::Tensor;
/// # use sconce_nn::nn::functional::{InterpolateMode, interpolate};
/// let image = Tensor::rand([1, 3, 30, 40])?;
/// let small = interpolate(&image, |o| o.size([15, 10]).mode(InterpolateMode::Bilinear))?;
/// assert_eq!(small.shape(), [1, 3, 15, 10]);
/// # Ok::<(), sconce_core::Error>(())
/// ```
pub fn interpolate(
    x: &Tensor,
    options: impl FnOnce(InterpolateOptions) -> InterpolateOptions,
) -> Result<Tensor> {
    use InterpolateMode::{Area, Bicubic, Bilinear, Linear, Nearest, NearestExact, Trilinear};
    let (o, shape) = (options(InterpolateOptions::default()), x.shape());
    o.check()?;
    ensure!(
        (3..=5).contains(&shape.len()),
        "`interpolate` needs 3 to 5 dimensions, but the shape is {shape}"
    );
    let rank = shape.len() - 2;
    let (size, scales) = match &o.size {
        Some(size) => (Some(for_each_dimension(size, rank)?), None),
        None => {
            let scales = for_each_dimension(&o.scale_factors, rank)?;
            let size = shape[2..]
                .iter()
                .zip(&scales)
                .map(|(&size, scale)| (size as f64 * scale) as i64);
            if o.recompute_scale_factor || o.mode == Area {
                (Some(size.collect()), None)
            } else {
                (None, Some(scales))
            }
        }
    };
    let (size, scales, corners) = (size.as_deref(), scales.as_deref(), o.align_corners);
    match (o.mode, rank) {
        (Nearest, 1) => x.upsample_nearest1d_vec(size, scales),
        (Nearest, 2) => x.upsample_nearest2d_vec(size, scales),
        (Nearest, _) => x.upsample_nearest3d_vec(size, scales),
        // SAFETY: these check their arguments as the public ones do, since PyTorch's `interpolate`
        // passes its caller's straight to them.
        (NearestExact, _) => unsafe {
            match rank {
                1 => internal::_upsample_nearest_exact1d_vec(x, size, scales),
                2 => internal::_upsample_nearest_exact2d_vec(x, size, scales),
                _ => internal::_upsample_nearest_exact3d_vec(x, size, scales),
            }
        },
        // SAFETY: as above.
        (Bilinear, 2) if o.antialias => unsafe {
            internal::_upsample_bilinear2d_aa_vec(x, size, corners, scales)
        },
        // SAFETY: as above.
        (Bicubic, 2) if o.antialias => unsafe {
            internal::_upsample_bicubic2d_aa_vec(x, size, corners, scales)
        },
        (Linear, 1) => x.upsample_linear1d_vec(size, corners, scales),
        (Bilinear, 2) => x.upsample_bilinear2d_vec(size, corners, scales),
        (Bicubic, 2) => x.upsample_bicubic2d_vec(size, corners, scales),
        (Trilinear, 3) => x.upsample_trilinear3d_vec(size, corners, scales),
        (Area, 1) => x.adaptive_avg_pool1d(size.unwrap_or_default()),
        (Area, 2) => x.adaptive_avg_pool2d(size.unwrap_or_default()),
        (Area, _) => x.adaptive_avg_pool3d(size.unwrap_or_default()),
        (mode, _) => {
            let message = format!("{mode:?} does not fit the {rank} spatial dimensions of {shape}");
            Err(sconce_core::Error::new(
                sconce_core::ErrorKind::Value,
                message,
            ))
        }
    }
}

fn for_each_dimension<T: Copy + std::fmt::Debug>(values: &[T], rank: usize) -> Result<Vec<T>> {
    ensure!(
        [1, rank].contains(&values.len()),
        "the input has {rank} spatial dimensions, which {values:?} does not fit"
    );
    Ok(values.iter().copied().cycle().take(rank).collect())
}
