//! What a compiled package assumes of its inputs' shapes, read from the C++ source inside it.
//!
//! The code checks each size and stride that is fixed. Only that of newer releases checks the number
//! of dimensions and the dynamic sizes, and only of the inputs that it uses.

use std::collections::HashSet;

use sconce_core::{Error, ErrorKind, Result, Tensor};

pub struct Inputs(Vec<Input>);

struct Input {
    dims: Vec<Dim>,
    /// Whether the code compares all its sizes and strides with their formulas.
    is_asserted: bool,
}

struct Dim {
    size: Size,
    /// Whether the code checks or reads the stride. If not, it assumes that elements leave no gaps.
    has_stride: bool,
}

/// The least and the greatest value of a dynamic size.
type Bounds = [Option<i64>; 2];

#[derive(PartialEq)]
enum Size {
    Fixed,
    /// The code reads it.
    Free(Bounds),
    /// The code computes this size from free sizes. If it equals one of them, it has the same bounds.
    Tied(Bounds),
}

impl Inputs {
    pub fn parse(source: &str) -> Self {
        let (start, run) = source.split_once("::run_impl(").unwrap_or_default();
        let reads = run.lines().filter_map(|line| {
            let (_, read) = line.trim().strip_prefix("int64_t ")?.split_once(" = ")?;
            read.strip_suffix(';')
        });
        let asserted = run.split("assert_size_stride(").skip(1);
        let asserted = HashSet::<_>::from_iter(asserted.filter_map(|it| it.split(',').next()));
        let reads = HashSet::<_>::from_iter(reads);
        let inputs = start.split("void check_input_").skip(1).map_while(|rest| {
            let checks = rest.split("\n}").next()?;
            let name = checks.split_once("ConstantHandle ")?.1.split(' ').next()?;
            Some(Input::parse(name, checks, &reads, asserted.contains(name)))
        });
        Self(inputs.collect())
    }

    pub fn check(&self, given: &[Tensor]) -> Result<()> {
        let refuse = |index: usize, why: String| {
            let shape = given[index].shape();
            let message = format!("the input {index} has the shape {shape:?}, but {why}");
            Err(Error::new(ErrorKind::Value, message))
        };
        let pairs = || self.0.iter().zip(given);
        for (index, (input, tensor)) in pairs().enumerate() {
            if tensor.shape().len() != input.dims.len() {
                let count = input.dims.len();
                return refuse(
                    index,
                    format!("the model was compiled for {count} dimensions"),
                );
            }
        }
        for (index, (input, tensor)) in pairs().enumerate().filter(|it| !it.1.0.is_asserted) {
            let (sizes, strides) = (tensor.shape(), tensor.strides()?);
            for (at, dim) in input.dims.iter().enumerate() {
                if let Size::Tied(bounds) = dim.size {
                    let free = self.free_sizes(given, bounds);
                    if !free.is_empty() && !free.contains(&sizes[at]) {
                        let free = Vec::from_iter(free.iter().map(i64::to_string)).join(" or ");
                        return refuse(
                            index,
                            format!("the export ties its dimension {at} to a size that is {free}"),
                        );
                    }
                }
                let follows = |inner: usize| {
                    inner != at && sizes[inner].saturating_mul(strides[inner]) == strides[at]
                };
                if !dim.has_stride
                    && sizes[at] > 1
                    && tensor.numel() > 0
                    && !(0..sizes.len()).any(|it| strides[at] > 0 && follows(it))
                {
                    return refuse(
                        index,
                        format!("the strides {strides:?}; call `contiguous` first"),
                    );
                }
            }
        }
        Ok(())
    }

    /// The values that `given` has for the free sizes with these bounds.
    fn free_sizes(&self, given: &[Tensor], bounds: Bounds) -> Vec<i64> {
        let mut found = Vec::new();
        for (input, tensor) in self.0.iter().zip(given) {
            for (dim, size) in input.dims.iter().zip(&tensor.shape()) {
                if dim.size == Size::Free(bounds) && !found.contains(size) {
                    found.push(*size);
                }
            }
        }
        found
    }
}

impl Input {
    /// `checks` is the function that checks it, and `reads` the sizes and strides that the model reads.
    fn parse(name: &str, checks: &str, reads: &HashSet<&str>, is_asserted: bool) -> Self {
        let [size, stride] =
            ["size", "stride"].map(|list| move |at: usize| format!("{name}_{list}[{at}]"));
        let is_read = |item: String| reads.contains(&*item);
        let bound = |at: usize, sign: char| {
            let (_, rest) = checks.split_once(&format!("if ({} {sign} ", size(at)))?;
            rest.split(')').next()?.parse().ok()
        };
        let has_stride = |at: usize| checks.contains(&stride(at)) || is_read(stride(at));
        let is_mentioned =
            |at: &usize| checks.contains(&size(*at)) || is_read(size(*at)) || has_stride(*at);
        // libtorch's kernels take no more dimensions.
        let count = (0..64).rfind(is_mentioned).map_or(0, |last| last + 1);
        let dims = (0..count).map(|at| {
            let bounds = [bound(at, '<'), bound(at, '>')];
            Dim {
                size: match () {
                    () if checks.contains(&format!("!= {})", size(at))) => Size::Fixed,
                    () if is_read(size(at)) => Size::Free(bounds),
                    () => Size::Tied(bounds),
                },
                has_stride: has_stride(at),
            }
        });
        Self {
            dims: dims.collect(),
            is_asserted,
        }
    }
}
