//! Runs a function of one sample on a whole batch.

use sconce_core::args::{IntList, IntoTensorList};
use sconce_core::draws::Draws;
use sconce_core::{Result, Shape, Tensor, collect_tensors};

use crate::ffi::Kind;
use crate::layer::Layer;
use crate::refuse;

/// What a random operator does under [`vmap`].
#[derive(Clone, Copy, Debug, Default, Eq, PartialEq)]
#[non_exhaustive]
pub enum Randomness {
    /// It fails.
    #[default]
    Error,
    /// It gives every sample the same numbers.
    Same,
    /// It gives each sample numbers of its own.
    Different,
}

/// The options of [`vmap_with`].
#[derive(Clone, Debug)]
#[must_use]
pub struct VmapOptions {
    in_dims: Shape,
    out_dims: Shape,
    randomness: Randomness,
    chunk_size: Option<i64>,
}

impl Default for VmapOptions {
    fn default() -> Self {
        Self {
            in_dims: [0].into(),
            out_dims: [0].into(),
            randomness: Randomness::Error,
            chunk_size: None,
        }
    }
}

impl VmapOptions {
    /// The dimension of the batch: one for all the inputs, or one for each. The default is 0.
    pub fn in_dims(mut self, dims: impl IntList<1>) -> Self {
        self.in_dims = dims.ints().as_ref().into();
        self
    }

    /// The same for the outputs.
    pub fn out_dims(mut self, dims: impl IntList<1>) -> Self {
        self.out_dims = dims.ints().as_ref().into();
        self
    }

    /// The default is [`Randomness::Error`].
    pub fn randomness(mut self, randomness: Randomness) -> Self {
        self.randomness = randomness;
        self
    }

    /// Takes at most this many samples at a time, which needs less memory. By default it takes all.
    pub fn chunk_size(mut self, size: i64) -> Self {
        self.chunk_size = Some(size);
        self
    }
}

/// Applies `function` to each sample of `inputs`, and stacks the results. It runs once, on the whole batch.
///
/// The samples lie along the first dimension. A tensor that is the same for all is no input: use it in the closure.
pub fn vmap(
    inputs: impl IntoTensorList,
    function: impl FnMut(&[Tensor]) -> Result<Vec<Tensor>>,
) -> Result<Vec<Tensor>> {
    vmap_with(inputs, function, |o| o)
}

/// [`vmap`] with options.
pub fn vmap_with(
    inputs: impl IntoTensorList,
    mut function: impl FnMut(&[Tensor]) -> Result<Vec<Tensor>>,
    options: impl FnOnce(VmapOptions) -> VmapOptions,
) -> Result<Vec<Tensor>> {
    map(
        &collect_tensors(inputs)?,
        &mut function,
        &options(VmapOptions::default()),
    )
}

type Function<'a> = &'a mut dyn FnMut(&[Tensor]) -> Result<Vec<Tensor>>;

fn map(inputs: &[Tensor], function: Function<'_>, options: &VmapOptions) -> Result<Vec<Tensor>> {
    let in_dims = dims(&options.in_dims, inputs, "input")?;
    let sizes = inputs.iter().zip(&in_dims).map(|(it, &dim)| it.size(dim));
    let sizes = sizes.collect::<Result<Vec<_>>>()?;
    let Some(&size) = sizes.first() else {
        return refuse("`vmap` needs at least one input");
    };
    if sizes.iter().any(|&it| it != size) {
        return refuse(format!(
            "the inputs of `vmap` must have one batch size, but have {sizes:?}"
        ));
    }
    let kind = match options.randomness {
        Randomness::Error => Kind::VmapWithoutRandomness,
        Randomness::Same => Kind::VmapSame,
        Randomness::Different => Kind::VmapDifferent,
    };
    let mut run = |start: i64, length: i64| {
        let part = |(input, &dim): (&Tensor, _)| match length == size {
            true => Ok(input.shallow_clone()),
            false => input.narrow(dim, start, length),
        };
        let parts = inputs
            .iter()
            .zip(&in_dims)
            .map(part)
            .collect::<Result<Vec<_>>>()?;
        Layer::around(kind, length, |layer| {
            let samples = parts
                .iter()
                .zip(&in_dims)
                .map(|(it, &dim)| layer.batch(it, dim));
            let outputs = function(&samples.collect::<Result<Vec<_>>>()?)?;
            outputs
                .iter()
                .map(|it| layer.unbatch(it))
                .collect::<Result<Vec<_>>>()
        })
    };

    let outputs = match options.chunk_size {
        Some(chunk @ ..1) => {
            return refuse(format!("`chunk_size` must be at least 1, but is {chunk}"));
        }
        Some(chunk) if chunk < size => {
            let rest = (chunk..size).step_by(chunk as usize);
            let (first, draws) = match options.randomness {
                Randomness::Same => Draws::record(|| run(0, chunk)).map(|it| (it.0, Some(it.1)))?,
                _ => (run(0, chunk)?, None),
            };
            let mut chunks = vec![first];
            for start in rest {
                let mut next = || run(start, chunk.min(size - start));
                chunks.push(match &draws {
                    Some(draws) => draws.replay(next)?,
                    None => next()?,
                });
            }
            join(&chunks)?
        }
        _ => run(0, size)?,
    };
    let out_dims = dims(&options.out_dims, &outputs, "output")?;
    let moved = |(output, dim): (Tensor, i64)| {
        if dim == 0 {
            Ok(output)
        } else {
            output.movedim(0, dim)
        }
    };
    outputs.into_iter().zip(out_dims).map(moved).collect()
}

/// The dimension of each tensor, counted from its first.
fn dims(given: &[i64], tensors: &[Tensor], what: &str) -> Result<Vec<i64>> {
    if given.len() != 1 && given.len() != tensors.len() {
        return refuse(format!(
            "`vmap` has {} {what}s, but {} dimensions for them",
            tensors.len(),
            given.len()
        ));
    }
    let one = |(position, (tensor, &dim)): (usize, (&Tensor, &i64))| {
        // Read once, since another thread may reshape the tensor.
        let shape = tensor.shape();
        let rank = shape.len() as i64;
        match (-rank..rank).contains(&dim) {
            true => Ok(dim.rem_euclid(rank)),
            false => refuse(format!(
                "{what} {position} of `vmap` has the shape {shape}, so it has no dimension {dim}"
            )),
        }
    };
    tensors
        .iter()
        .zip(given.iter().cycle())
        .enumerate()
        .map(one)
        .collect()
}

fn join(chunks: &[Vec<Tensor>]) -> Result<Vec<Tensor>> {
    if chunks.iter().any(|it| it.len() != chunks[0].len()) {
        return refuse("the function of `vmap` must return as many tensors for each chunk");
    }
    (0..chunks[0].len())
        .map(|n| Tensor::cat(Vec::from_iter(chunks.iter().map(|it| &it[n])), 0))
        .collect()
}
