//! The dimensions that the user has declared dynamic, and the sizes at which they are tried.

use std::ops::{Bound, RangeBounds};

use sconce_core::{Error, ErrorKind, Layout, Result, Tensor};

use crate::memory::in_order;

/// The options of [`Program::trace_with`](crate::export::Program::trace_with).
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct TraceOptions {
    /// An input, one of its dimensions, and the name of its size if it has one.
    dims: Vec<(usize, i64, Option<String>)>,
    ranges: Vec<(String, i64, Option<i64>)>,
    steps: Vec<(String, i64)>,
}

impl TraceOptions {
    /// Lets one dimension of one input vary. You state that the closure calls the same operators at every size.
    pub fn dynamic(mut self, input: usize, dim: i64) -> Self {
        self.dims.push((input, dim, None));
        self
    }

    /// [`dynamic`](Self::dynamic), with a name for the size. The dimensions of one name are equal in every call.
    pub fn named(mut self, input: usize, dim: i64, name: impl Into<String>) -> Self {
        self.dims.push((input, dim, Some(name.into())));
        self
    }

    /// Bounds a named size. The trace tries no other, and the program refuses any other.
    pub fn range(mut self, name: impl Into<String>, range: impl RangeBounds<i64>) -> Self {
        let end = |bound: Bound<&i64>, step| match bound {
            Bound::Included(&end) => Some(end),
            Bound::Excluded(end) => Some(end.saturating_add(step)),
            Bound::Unbounded => None,
        };
        (self.ranges).push((
            name.into(),
            end(range.start_bound(), 1).unwrap_or(1),
            end(range.end_bound(), -1),
        ));
        self
    }

    /// Lets a named size be only a multiple of `step`, as the sides of a U-Net's pictures are.
    pub fn multiple_of(mut self, name: impl Into<String>, step: i64) -> Self {
        self.steps.push((name.into(), step));
        self
    }
}

/// A number of the program's. The dimensions that it stands for are `step` times as large.
pub struct Symbol {
    name: Option<String>,
    /// Inputs, each with one of its dimensions.
    pub dims: Vec<(usize, usize)>,
    pub step: i64,
    pub min: i64,
    pub max: Option<i64>,
    /// One for each trial.
    pub values: Vec<i64>,
}

/// The runs of the closure.
pub struct Trials {
    pub symbols: Vec<Symbol>,
    /// The one with the examples' sizes.
    pub example: usize,
}

fn invalid<T>(message: String) -> Result<T> {
    Err(Error::new(ErrorKind::Value, message))
}

impl Trials {
    pub fn new(options: &TraceOptions, examples: &[Tensor]) -> Result<Self> {
        if let Some(input) = examples
            .iter()
            .position(|it| it.layout() != Layout::Strided || it.is_nested())
        {
            return invalid(format!(
                "the example of input {input} must be a dense tensor"
            ));
        }
        let mut symbols = Vec::<Symbol>::new();
        for &(input, dim, ref name) in &options.dims {
            let Some(shape) = examples.get(input).map(Tensor::shape) else {
                return invalid(format!(
                    "input {input} is declared dynamic, but there are {} inputs",
                    examples.len()
                ));
            };
            let rank = shape.len() as i64;
            if !(-rank..rank).contains(&dim) {
                return invalid(format!(
                    "input {input} has the shape {shape}, so it has no dimension {dim}"
                ));
            }
            let place = (input, dim.rem_euclid(rank) as usize);
            if symbols.iter().any(|it| it.dims.contains(&place)) {
                return invalid(format!(
                    "dimension {dim} of input {input} is declared dynamic twice"
                ));
            }
            let size = shape[place.1];
            match symbols
                .iter_mut()
                .find(|it| name.is_some() && it.name == *name)
            {
                Some(symbol) if symbol.values != [size] => {
                    return invalid(format!(
                        "{symbol} is {} in one example, and {size} in input {input}",
                        symbol.values[0]
                    ));
                }
                Some(symbol) => symbol.dims.push(place),
                None => symbols.push(Symbol {
                    name: name.clone(),
                    dims: vec![place],
                    step: 1,
                    min: 1,
                    max: None,
                    values: vec![size],
                }),
            }
        }
        let mut names =
            (options.ranges.iter().map(|it| &it.0)).chain(options.steps.iter().map(|it| &it.0));
        if let Some(name) =
            names.find(|&name| symbols.iter().all(|it| it.name.as_ref() != Some(name)))
        {
            return invalid(format!("no dimension is named `{name}`"));
        }
        for (number, symbol) in symbols.iter_mut().enumerate() {
            symbol.bound(options)?;
            symbol.choose_values(number as i64);
        }
        // The file has the first trial's sizes, and PyTorch takes a size of 1 for a fixed one.
        let example = usize::from(symbols.iter().any(|it| it.values[0] == 1));
        symbols.iter_mut().for_each(|it| it.values.swap(0, example));
        Ok(Self { symbols, example })
    }

    pub fn len(&self) -> usize {
        self.symbols.first().map_or(1, |it| it.values.len())
    }

    /// Copies of the examples, cut short or repeated to the sizes of a trial, so that their values stay valid.
    pub fn inputs(&self, examples: &[Tensor], trial: usize) -> Result<Vec<Tensor>> {
        let copies = examples
            .iter()
            .map(|it| it.detach()?.resolve_conj()?.resolve_neg()?.try_clone());
        let mut inputs = copies.collect::<Result<Vec<_>>>()?;
        for symbol in &self.symbols {
            for &(input, dim) in &symbol.dims {
                let (old, size) = (&inputs[input], symbol.values[trial] * symbol.step);
                let strides = old.strides()?;
                let mut order = Vec::from_iter(0..old.dim());
                if !old.is_contiguous() {
                    order.sort_by_key(|&dim| -strides[dim as usize]);
                }
                let positions = Tensor::arange_with(size, |o| o.device(old.device()))?
                    .remainder_scalar(old.shape()[dim])?;
                inputs[input] = in_order(&old.index_select(dim as i64, &positions)?, &order)?;
            }
        }
        Ok(inputs)
    }

    /// As in "`batch` = 3".
    pub fn sizes(&self, trial: usize) -> String {
        Vec::from_iter(
            self.symbols
                .iter()
                .map(|it| format!("{it} = {}", it.values[trial] * it.step)),
        )
        .join(", ")
    }

    /// Says at which sizes the closure has failed, unless they are the example's.
    pub fn explain(&self, error: Error, trial: usize) -> Error {
        let help =
            "tie equal dimensions with `named`, and limit them with `range` or `multiple_of`";
        match trial == self.example {
            true => error,
            false => Error::new(
                error.kind(),
                format!("with {}: {error}\n  help: {help}", self.sizes(trial)),
            ),
        }
    }
}

impl Symbol {
    fn bound(&mut self, options: &TraceOptions) -> Result<()> {
        let (name, size) = (self.name.as_ref(), self.values[0]);
        let step = options
            .steps
            .iter()
            .rfind(|it| Some(&it.0) == name)
            .map_or(1, |it| it.1);
        let (min, max) = options
            .ranges
            .iter()
            .rfind(|it| Some(&it.0) == name)
            .map_or((1, None), |it| (it.1, it.2));
        if step < 1 || size < min.max(1) || max.is_some_and(|it| size > it) || size % step != 0 {
            return invalid(format!(
                "{self} is {size} in the example, which must be at least 1, in its range and a multiple of {step}"
            ));
        }
        (self.step, self.min, self.max, self.values[0]) = (
            step,
            (min.max(0) + step - 1) / step,
            max.map(|it| it / step),
            size / step,
        );
        Ok(())
    }

    /// Near and far ones, odd and even, in another order for each symbol, so that no two formulas agree by chance.
    fn choose_values(&mut self, number: i64) {
        let (example, least) = (self.values[0], self.min.max(2).min(self.values[0]));
        let far = example + (67 + 4 * number) / self.step.min(8);
        let far = (self.max.filter(|max| (far..=2 * far).contains(max))).unwrap_or(far);
        let mut others = [
            example + 1 + number,
            2 * example + 3 + number,
            example + 6 + 3 * number,
            example * 2 / 3 + 1,
            example + 11 + number,
            far,
        ];
        for index in 0..others.len() {
            while others[index] == example || others[..index].contains(&others[index]) {
                others[index] += 1;
            }
        }
        others.rotate_left(number as usize % 5);
        let within = |value: i64| match self.max.filter(|&max| value > max) {
            Some(max) if value == far => max,
            // The closure may fail at sizes far below the example's, so those above the range are mirrored.
            Some(max) => max - (value - max) % (max - least + 1),
            None => value.max(self.min),
        };
        let others = others.map(within);
        self.values.extend(others);
    }
}

impl std::fmt::Display for Symbol {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match (&self.name, self.dims[0]) {
            (Some(name), _) => write!(f, "`{name}`"),
            (None, (input, dim)) => write!(f, "dimension {dim} of input {input}"),
        }
    }
}
