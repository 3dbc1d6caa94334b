//! The geometry of a convolution, and the shapes that a layer takes and gives.

/// How a convolution steps over its input.
#[derive(Clone, Copy, Eq, Hash, PartialEq)]
pub struct Geometry {
    pub stride: [i64; 2],
    pub padding: [i64; 2],
    pub dilation: [i64; 2],
    pub groups: i64,
}

/// The result's shape, if a layer with this weight is valid and takes an input of these sizes. A linear
/// layer has no geometry.
pub fn result_shape(geometry: Option<Geometry>, weight: &[i64], sizes: &[i64]) -> Option<Vec<i64>> {
    let Some(geometry) = geometry else {
        let (&features, rows) = sizes.split_last()?;
        return (features == weight[1]).then(|| [rows, &weight[..1]].concat());
    };
    let side = |dim: usize| {
        let [stride, padding, dilation] =
            [geometry.stride, geometry.padding, geometry.dilation].map(|it| i128::from(it[dim]));
        let spare = i128::from(sizes[dim + 2]) + 2 * padding
            - dilation * i128::from(weight[dim + 2] - 1)
            - 1;
        (stride > 0 && dilation > 0 && padding >= 0 && spare >= 0)
            .then(|| (spare / stride + 1).try_into().ok())?
    };
    let fits = sizes.len() == 4
        && weight[0].checked_rem(geometry.groups) == Some(0)
        && weight[1].checked_mul(geometry.groups) == Some(sizes[1]);
    fits.then(|| Some(vec![sizes[0], weight[0], side(0)?, side(1)?]))?
}

/// How many rows a linear layer multiplies for an input of these sizes.
pub fn rows(sizes: &[i64]) -> i64 {
    sizes
        .iter()
        .rev()
        .skip(1)
        .fold(1, |rows, &size| rows.saturating_mul(size))
}
