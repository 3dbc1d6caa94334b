//! Explains a number that differs between the trials by the sizes of earlier tensors.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

/// A number in each trial.
pub type Values = Vec<i64>;

/// So many of the latest sizes are tried as a formula's terms.
const MOST_TERMS: usize = 12;

/// A size of a tensor.
#[derive(Debug)]
pub struct Size {
    /// The tensor's name in the graph, and the dimension.
    pub place: (String, usize),
    /// In the symbols, as SymPy writes it.
    pub formula: String,
    pub values: Values,
}

#[derive(Clone, Debug)]
pub enum Term {
    Int(i64),
    Size(Rc<Size>),
    /// With its name in Python's module `operator`.
    Apply(&'static str, Box<[Term; 2]>),
}

impl Term {
    fn apply(self, name: &'static str, other: Self) -> Self {
        match (name, &other) {
            ("add", Self::Int(0)) | ("mul" | "floordiv", Self::Int(1)) => self,
            _ => Self::Apply(name, Box::new([self, other])),
        }
    }

    pub fn value(&self, trial: usize) -> i64 {
        match self {
            Self::Int(value) => *value,
            Self::Size(size) => size.values[trial],
            Self::Apply(name, terms) => match (*name, terms[0].value(trial), terms[1].value(trial))
            {
                ("add", a, b) => a.wrapping_add(b),
                ("mul", a, b) => a.wrapping_mul(b),
                (_, a, b) => a.div_euclid(b),
            },
        }
    }

    pub fn formula(&self) -> String {
        match self {
            Self::Int(value) => format!("Integer({value})"),
            Self::Size(size) => size.formula.clone(),
            Self::Apply(name, terms) => {
                let function = [("add", "Add"), ("mul", "Mul")]
                    .into_iter()
                    .find(|it| it.0 == *name);
                format!(
                    "{}({}, {})",
                    function.map_or("FloorDiv", |it| it.1),
                    terms[0].formula(),
                    terms[1].formula()
                )
            }
        }
    }
}

/// The dynamic sizes so far, each with other values.
#[derive(Default)]
pub struct Sizes {
    /// The inputs' come first.
    all: Vec<Rc<Size>>,
    inputs: usize,
    by_values: HashMap<Values, usize>,
    /// What has been explained, for the next number with the same values.
    explained: HashMap<Values, Term>,
}

impl Sizes {
    pub fn add_input(&mut self, size: Size) {
        self.add(size);
        self.inputs = self.all.len();
    }

    /// A later tensor stands for the size from then on, since the closure has more likely asked that one. An input stays.
    pub fn add(&mut self, size: Size) {
        match *self
            .by_values
            .entry(size.values.clone())
            .or_insert(self.all.len())
        {
            position if position == self.all.len() => self.all.push(Rc::new(size)),
            position if position >= self.inputs => self.all[position] = Rc::new(size),
            _ => {}
        }
    }

    /// A term with these values. With `is_exact`, only one that no other of its kind could be mistaken for.
    pub fn explain(&mut self, values: &[i64], is_exact: bool) -> Option<Term> {
        if values.iter().all(|&it| it == values[0]) {
            return Some(Term::Int(values[0]));
        }
        if let Some(&position) = self.by_values.get(values) {
            return Some(Term::Size(self.all[position].clone()));
        }
        if let Some(term) = self.explained.get(values) {
            return Some(term.clone());
        }
        let (inputs, later) = self.all.split_at(self.inputs);
        let sizes = Vec::from_iter(
            inputs
                .iter()
                .chain(later.iter().rev().take(MOST_TERMS))
                .cloned()
                .map(Term::Size),
        );
        let with_each = |terms: &[Term], name| {
            Vec::from_iter(
                terms
                    .iter()
                    .flat_map(|a| sizes.iter().map(move |b| a.clone().apply(name, b.clone()))),
            )
        };
        let (products, negated) = (
            with_each(&sizes, "mul"),
            Vec::from_iter(
                sizes
                    .iter()
                    .map(|it| it.clone().apply("mul", Term::Int(-1))),
            ),
        );
        let larger = std::iter::once_with(|| {
            [
                with_each(&sizes, "add"),
                with_each(&negated, "add"),
                with_each(&products, "mul"),
            ]
            .concat()
        });
        let simple = || sizes.iter().chain(&products).cloned();
        let exact = (simple()
            .chain(larger.flatten())
            .find_map(|it| linear(it, values)))
        .or_else(|| simple().find_map(|it| share(it, values)));
        if let Some(term) = &exact {
            self.explained.insert(values.to_vec(), term.clone());
        }
        exact.or_else(|| {
            simple()
                .filter(|_| !is_exact)
                .find_map(|it| rounded(it, values))
        })
    }
}

fn fits(term: Term, values: &[i64]) -> Option<Term> {
    (0..values.len())
        .all(|trial| term.value(trial) == values[trial])
        .then_some(term)
}

/// How much the values grow, and `base` with them, between the trials that are farthest apart.
fn growth(base: &Term, values: &[i64]) -> Option<(i64, i64)> {
    let trials = 0..values.len();
    let (low, high) = (
        trials.clone().min_by_key(|&it| base.value(it))?,
        trials.max_by_key(|&it| base.value(it))?,
    );
    Some((
        values[high].checked_sub(values[low])?,
        base.value(high)
            .checked_sub(base.value(low))
            .filter(|&it| it > 0)?,
    ))
}

/// `base * factor + rest`.
fn linear(base: Term, values: &[i64]) -> Option<Term> {
    let (rise, run) = growth(&base, values)?;
    let scaled = base.apply("mul", Term::Int(rise / run));
    let rest = values[0].checked_sub(scaled.value(0))?;
    fits(scaled.apply("add", Term::Int(rest)), values)
}

/// `base / divisor`, rounded down or up, if only one divisor gives the values. Where that has many, it may be scaled too.
fn share(base: Term, values: &[i64]) -> Option<Term> {
    let quotient = |divisor, rest| {
        base.clone()
            .apply("add", Term::Int(rest))
            .apply("floordiv", Term::Int(divisor))
    };
    let terms = (2..=64).flat_map(|divisor| [0, divisor - 1].map(|rest| quotient(divisor, rest)));
    let has_many = HashSet::<&i64>::from_iter(values).len() >= 4;
    let fit = |it| {
        if has_many {
            linear(it, values)
        } else {
            fits(it, values)
        }
    };
    // Of a multiple, all the quotients that fit are equal.
    let divides = |divisor: &i64| (0..values.len()).all(|it| base.value(it) % divisor == 0);
    let whole = (2..=64).filter(divides).find_map(|it| fit(quotient(it, 0)));
    let mut found = terms.filter_map(fit);
    whole.or_else(|| found.next().filter(|_| found.next().is_none()))
}

/// `(base * factor + rest) / divisor`, as the sizes after a convolution or a resampling are.
fn rounded(base: Term, values: &[i64]) -> Option<Term> {
    let (rise, run) = growth(&base, values)?;
    (2..=1024).find_map(|divisor: i64| {
        let factor = (rise as f64 * divisor as f64 / run as f64).round() as i64;
        let least = |trial: usize| {
            values[trial]
                .wrapping_mul(divisor)
                .wrapping_sub(base.value(trial).wrapping_mul(factor))
        };
        let rest = Term::Int((0..values.len()).map(least).max()?);
        fits(
            base.clone()
                .apply("mul", Term::Int(factor))
                .apply("add", rest)
                .apply("floordiv", Term::Int(divisor)),
            values,
        )
    })
}
