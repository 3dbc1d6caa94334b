//! The geometry of a convolution, and the shapes that a layer takes and gives.

use sconce_core::Shape;
use sconce_simd::Window;

/// How a convolution or a pool steps over its input.
#[derive(Clone, Copy, Eq, Hash, PartialEq)]
pub struct Geometry {
    pub stride: [i64; 2],
    pub padding: [i64; 2],
    /// More padding at the end, as `padding="same"` gives an even window. If it is transposed, `output_padding`.
    pub extra: [i64; 2],
    pub dilation: [i64; 2],
    pub groups: i64,
    /// Then it has one group, and its weight has the outputs first, like any other.
    pub is_transposed: bool,
    /// Whether its input and result lack a height. Its weight has one of 1.
    pub is_line: bool,
}

impl Geometry {
    pub const PIXEL: Self = Self {
        stride: [1; 2],
        padding: [0; 2],
        extra: [0; 2],
        dilation: [1; 2],
        groups: 1,
        is_transposed: false,
        is_line: false,
    };

    /// The result's height and width, if a window of this size fits a picture with these.
    pub fn sides(&self, window: [i64; 2], picture: [i64; 2]) -> Option<[i64; 2]> {
        let side = |dim: usize| {
            let [stride, padding, extra, dilation, window, size] = [
                self.stride,
                self.padding,
                self.extra,
                self.dilation,
                window,
                picture,
            ]
            .map(|it| i128::from(it[dim]));
            let span = dilation * (window - 1) + 1;
            let side = match self.is_transposed {
                true => (size - 1) * stride - 2 * padding + extra + span,
                false => (size + 2 * padding + extra - span).div_euclid(stride) + 1,
            };
            // PyTorch lets a transposed convolution crop all of a side.
            side.try_into()
                .ok()
                .filter(|&it| it >= i64::from(!self.is_transposed))
        };
        Some([side(0)?, side(1)?])
    }

    /// Whether the kernels of oneDNN that are bound can compute it.
    pub fn suits_onednn(&self) -> bool {
        !self.is_transposed && self.extra == [0; 2]
    }

    pub fn window(&self, size: [i64; 2]) -> Window {
        let [size, stride, dilation] =
            [size, self.stride, self.dilation].map(|it| it.map(|it| it as usize));
        let padding = self.padding.map(|it| it as isize);
        Window {
            size,
            stride,
            dilation,
            padding,
        }
    }
}

/// The result's shape, if a layer with this weight is valid and takes an input of these sizes. A linear
/// layer has no geometry.
pub fn result_shape(geometry: Option<Geometry>, weight: &[i64], sizes: &[i64]) -> Option<Shape> {
    let Some(geometry) = geometry else {
        let (&features, rows) = sizes.split_last()?;
        return (features == weight[1]).then(|| rows.iter().chain(&weight[..1]).copied().collect());
    };
    let (batch, channels, picture) = match (sizes, geometry.is_line) {
        (&[batch, channels, width], true) => (batch, channels, [1, width]),
        (&[batch, channels, height, width], false) => (batch, channels, [height, width]),
        _ => return None,
    };
    let [height, width] = geometry.sides([weight[2], weight[3]], picture)?;
    let fits = weight[0] % geometry.groups == 0
        && weight[1].checked_mul(geometry.groups) == Some(channels);
    fits.then(|| match geometry.is_line {
        true => [batch, weight[0], width].into(),
        false => [batch, weight[0], height, width].into(),
    })
}

/// How many rows a linear layer multiplies for an input of these sizes.
pub fn rows(sizes: &[i64]) -> i64 {
    sizes
        .iter()
        .rev()
        .skip(1)
        .fold(1, |rows, &size| rows.saturating_mul(size))
}
