//! The formulas of an exported program: sizes as SymPy prints them, and guards as Python text.
//!
//! They are parsed and computed here, and never run as code. This module needs no libtorch.

mod number;
mod parse;

pub use number::{Function, Number};

/// A step from a container to one of its items.
#[derive(Clone, Debug, Eq, Hash, PartialEq)]
pub enum Key {
    Name(String),
    Index(i64),
}

/// What a guard reads of an input.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Property {
    Value,
    Size(usize),
    Stride(usize),
    Offset,
}

/// Something whose value a formula is given.
#[derive(Clone, Debug, PartialEq)]
pub enum Variable {
    Symbol(String),
    Input(Vec<Key>, Property),
}

#[derive(Clone, Debug)]
enum Step {
    Number(Number),
    Variable(usize),
    /// With its name, and the number of its operands.
    Apply(Function, String, usize),
}

#[derive(Clone, Debug, Default)]
pub struct Formula {
    /// In postfix order.
    steps: Vec<Step>,
    /// One for each mention.
    pub variables: Vec<Variable>,
}

impl Formula {
    /// The symbols that it mentions.
    pub fn symbols(&self) -> impl Iterator<Item = &str> {
        self.variables.iter().filter_map(|variable| match variable {
            Variable::Symbol(name) => Some(name.as_str()),
            Variable::Input(..) => None,
        })
    }

    /// `variable` is given a position in `variables`. `None` stands for a value that is undefined.
    pub fn value(&self, variable: impl Fn(usize) -> Option<Number>) -> Option<Number> {
        let mut stack = Vec::new();
        for step in &self.steps {
            let value = match *step {
                Step::Number(number) => Some(number),
                Step::Variable(position) => variable(position),
                Step::Apply(function, _, count) => {
                    let start = stack.len() - count;
                    let value = function.apply(&stack[start..]);
                    stack.truncate(start);
                    value
                }
            };
            stack.push(value);
        }
        stack.pop()?
    }

    /// A size as people write it, such as `2*s0 + 1`.
    pub fn text(&self) -> String {
        let mut stack = Vec::<String>::new();
        for step in &self.steps {
            let text = match step {
                Step::Number(number) => number.to_string(),
                Step::Variable(position) => match &self.variables[*position] {
                    Variable::Symbol(name) => name.clone(),
                    Variable::Input(..) => "?".into(),
                },
                Step::Apply(_, name, count) => {
                    let operands = stack.split_off(stack.len() - count);
                    let factor = |it: &String| {
                        if it.contains(' ') {
                            format!("({it})")
                        } else {
                            it.clone()
                        }
                    };
                    match name.as_str() {
                        "Add" | "Integer" => operands.join(" + ").replace("+ -", "- "),
                        "Mul" => Vec::from_iter(operands.iter().map(factor)).join("*"),
                        "neg" => format!("-{}", factor(&operands[0])),
                        _ => format!("{name}({})", operands.join(", ")),
                    }
                }
            };
            stack.push(text);
        }
        stack.pop().unwrap_or_default()
    }
}
