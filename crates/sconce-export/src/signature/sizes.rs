//! The rules for the sizes of inputs: fixed ones, ranges, and those that depend on each other.

use std::collections::HashMap;
use std::fmt;

use sconce_core::Result;
use sconce_io::error::bad;

use super::refusal;
use crate::file::schema::Range;
use crate::formula::{Formula, Number, Variable};
use crate::graph::Dim;

const MAX_FORMULA: usize = 4096;

/// What a dimension of an [`Input`](super::Input) or an [`Output`](super::Output) may be.
#[derive(Clone, Debug, Eq, PartialEq)]
pub enum Size {
    /// Only this.
    Fixed(i64),
    /// It may differ from call to call.
    Dynamic {
        /// A symbol such as `s0`, or a formula such as `2*s0 + 1`. A symbol has one value in a call.
        formula: String,
        /// The least that it may be.
        min: i64,
        /// The most, if there is a limit.
        max: Option<i64>,
    },
}

impl Size {
    /// Nothing checks an output's size, so a formula that cannot be read is given as the file has it.
    pub(super) fn of_output(size: &Dim, ranges: &HashMap<String, Range>) -> Self {
        match (Rule::new(size, ranges, "", Some(0)), size) {
            (_, Dim::Fixed(size)) => Self::Fixed(*size),
            // Another formula need not grow with its symbols, so their ranges say nothing of its own.
            (Ok(rule), _) if ranges.contains_key(&rule.size.to_string()) => rule.size,
            (rule, Dim::Dynamic { formula, .. }) => Self::Dynamic {
                formula: rule.map_or_else(|_| formula.clone(), |rule| rule.size.to_string()),
                min: 0,
                max: None,
            },
        }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Fixed(size) => write!(f, "{size}"),
            Self::Dynamic { formula, .. } => f.write_str(formula),
        }
    }
}

/// What one size of a tensor, or one integer, must be.
pub struct Rule {
    pub size: Size,
    formula: Formula,
    /// Where the number is, for messages: its input, and its dimension if it has one.
    input: String,
    dim: Option<usize>,
}

impl Rule {
    pub fn new(
        size: &Dim,
        ranges: &HashMap<String, Range>,
        input: &str,
        dim: Option<usize>,
    ) -> Result<Self> {
        let (size, formula) = match size {
            Dim::Fixed(size) => (Size::Fixed(*size), Formula::default()),
            Dim::Dynamic {
                formula: expr_str, ..
            } => {
                let parsed = match expr_str.len() {
                    ..=MAX_FORMULA => Formula::parse(expr_str),
                    _ => Err(format!("it is longer than {MAX_FORMULA} bytes")),
                };
                let formula = parsed.map_err(|why| {
                    bad(format!(
                        "a size of the input `{input}` cannot be read: {why}"
                    ))
                })?;
                let text = formula.text();
                let at = |bound: fn(&Range) -> Option<i64>| {
                    let symbol = |position| match &formula.variables[position] {
                        Variable::Symbol(name) => {
                            Some(Number::Int(bound(ranges.get(name)?)?.into()))
                        }
                        Variable::Input(..) => None,
                    };
                    // A formula that the file gives no range is a growing one of a symbol that has one.
                    let derived = || {
                        formula
                            .value(symbol)
                            .filter(|_| formula.variables.len() == 1)?
                            .int()?
                            .try_into()
                            .ok()
                    };
                    ranges.get(&text).map_or_else(derived, bound)
                };
                // The export reasons only about sizes from 2 on, but PyTorch runs it on smaller ones.
                let min = at(|range| range.min_val.map(|min| if min == 2 { 0 } else { min }));
                let min = min.unwrap_or(if dim.is_some() { 0 } else { i64::MIN });
                (
                    Size::Dynamic {
                        min,
                        max: at(|range| range.max_val),
                        formula: text,
                    },
                    formula,
                )
            }
        };
        Ok(Self {
            size,
            formula,
            input: input.into(),
            dim,
        })
    }

    fn broken(&self, found: i64, wanted: impl fmt::Display) -> Result<()> {
        Err(refusal(
            &self.input,
            match self.dim {
                Some(dim) => {
                    format!("has the size {found} in dimension {dim}, which must be {wanted}")
                }
                None => format!("is {found}, but must be {wanted}"),
            },
        ))
    }

    /// Its value where the symbols that are not known yet are `unknown`.
    fn value(&self, known: &Symbols, unknown: Option<i128>) -> Option<i128> {
        let symbol = |position: usize| match &self.formula.variables[position] {
            Variable::Symbol(name) => known
                .get(name.as_str())
                .map(|it| it.0)
                .or(unknown)
                .map(Number::Int),
            Variable::Input(..) => None,
        };
        self.formula.value(symbol)?.int()
    }
}

/// The value of each symbol, and the rule that gave it.
type Symbols<'a> = HashMap<&'a str, (i128, &'a Rule)>;

/// Checks the numbers of one call, each against its rule.
pub fn check(found: &[(&Rule, i64)]) -> Result<()> {
    let mut known = Symbols::new();
    for &(rule, found) in found {
        match &rule.size {
            Size::Fixed(size) if found != *size => return rule.broken(found, size),
            Size::Dynamic { min, .. } if found < *min => {
                return rule.broken(found, format!("at least {min}"));
            }
            Size::Dynamic { max: Some(max), .. } if found > *max => {
                return rule.broken(found, format!("at most {max}"));
            }
            Size::Dynamic { formula, .. } if rule.formula.symbols().eq([formula]) => {
                known.entry(formula).or_insert((found.into(), rule));
            }
            _ => {}
        }
    }
    for &(rule, found) in found {
        let Size::Dynamic { formula, .. } = &rule.size else {
            continue;
        };
        if let [symbol] =
            Vec::from_iter(rule.formula.symbols().filter(|it| !known.contains_key(it)))[..]
        {
            // A derived size is linear in its symbol.
            let [Some(start), Some(next)] = [0, 1].map(|it| rule.value(&known, Some(it))) else {
                continue;
            };
            let steps = || {
                i128::from(found)
                    .checked_sub(start)?
                    .checked_div(next.checked_sub(start)?)
            };
            let Some(solution) = steps() else { continue };
            if rule.value(&known, Some(solution)) != Some(found.into()) {
                return rule.broken(found, format!("of the form {formula}"));
            }
            known.insert(symbol, (solution, rule));
        } else if let Some(wanted) = rule
            .value(&known, None)
            .filter(|&wanted| wanted != i128::from(found))
        {
            let source = rule
                .formula
                .symbols()
                .next()
                .map(|symbol| (symbol, known.get(symbol)));
            let Some((symbol, Some((value, Rule { input, dim, .. })))) = source else {
                return rule.broken(found, wanted);
            };
            let place = dim.map_or(String::new(), |dim| format!("dimension {dim} of "));
            return rule.broken(
                found,
                format!("{formula} = {wanted}, since {place}`{input}` gives {symbol} = {value}"),
            );
        }
    }
    Ok(())
}
