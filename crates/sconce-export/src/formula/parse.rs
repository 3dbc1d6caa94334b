//! Reads the small part of Python's syntax that formulas are written in.

use super::{Formula, Function, Key, Number, Property, Step, Variable};

const MAX_DEPTH: usize = 100;
const NOT: u8 = 3;
const COMPARISON: u8 = 4;
const SIGN: u8 = 11;

/// Each operator with its function and its precedence. `**` comes before `*`, and so on, so that the longest matches.
const INFIX: [(&str, &str, u8); 20] = [
    ("or ", "or", 1),
    ("and ", "and", 2),
    ("<<", "lshift", 8),
    (">>", "rshift", 8),
    ("==", "eq", COMPARISON),
    ("!=", "ne", COMPARISON),
    ("<=", "le", COMPARISON),
    (">=", "ge", COMPARISON),
    ("<", "lt", COMPARISON),
    (">", "gt", COMPARISON),
    ("|", "or_", 5),
    ("^", "xor", 6),
    ("&", "and_", 7),
    ("+", "add", 9),
    ("-", "sub", 9),
    ("**", "pow", 12),
    ("*", "mul", 10),
    ("//", "floordiv", 10),
    ("/", "truediv", 10),
    ("%", "mod", 10),
];

type Result<T> = std::result::Result<T, String>;

impl Formula {
    pub fn parse(text: &str) -> Result<Self> {
        let mut parser = Parser {
            rest: text,
            formula: Self::default(),
            depth: 0,
        };
        parser.conditional()?;
        match parser.rest.trim().is_empty() {
            true => Ok(parser.formula),
            false => Err(parser.expected("the end")),
        }
    }
}

struct Parser<'a> {
    rest: &'a str,
    formula: Formula,
    depth: usize,
}

impl<'a> Parser<'a> {
    fn expected(&self, what: &str) -> String {
        format!("expected {what} at `{:.30}`", self.rest.trim_start())
    }

    fn eat(&mut self, token: &str) -> bool {
        let rest = self.rest.trim_start().strip_prefix(token);
        rest.map(|rest| self.rest = rest).is_some()
    }

    fn expect(&mut self, token: &str) -> Result<()> {
        (self.eat(token).then_some(())).ok_or_else(|| self.expected(&format!("`{token}`")))
    }

    fn take_while(&mut self, mut belongs: impl FnMut(char) -> bool) -> &'a str {
        let rest = self.rest.trim_start();
        let taken;
        (taken, self.rest) = rest.split_at(rest.find(|it| !belongs(it)).unwrap_or(rest.len()));
        taken
    }

    fn word(&mut self) -> &'a str {
        self.take_while(|it| it.is_alphanumeric() || it == '_')
    }

    fn string(&mut self) -> Option<&'a str> {
        let quote = ["'", "\""].into_iter().find(|quote| self.eat(quote))?;
        let text;
        (text, self.rest) = self.rest.split_once(quote)?;
        Some(text)
    }

    fn apply(&mut self, name: &str, operands: usize) -> Result<()> {
        let function = Function::named(name).filter(|function| function.takes(operands));
        let function =
            function.ok_or_else(|| format!("there is no `{name:.60}` of {operands} operands"))?;
        self.formula
            .steps
            .push(Step::Apply(function, name.into(), operands));
        Ok(())
    }

    fn nested(&mut self, parse: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        self.depth += 1;
        if self.depth > MAX_DEPTH {
            return Err(format!("it is nested more than {MAX_DEPTH} levels deep"));
        }
        parse(self)?;
        self.depth -= 1;
        Ok(())
    }

    fn conditional(&mut self) -> Result<()> {
        let start = self.formula.steps.len();
        self.operation(0)?;
        if !self.eat("if ") {
            return Ok(());
        }
        let yes = self.formula.steps.split_off(start);
        self.operation(0)?;
        self.formula.steps.extend(yes);
        self.expect("else")?;
        self.nested(Self::conditional)?;
        self.apply("ite", 3)
    }

    /// An operand, with the operators after it whose precedence is above `floor`.
    fn operation(&mut self, floor: u8) -> Result<()> {
        self.nested(Self::operand)?;
        let mut has_compared = false;
        loop {
            let next = INFIX
                .iter()
                .find(|(token, ..)| self.rest.trim_start().starts_with(token));
            let Some(&(token, name, precedence)) = next.filter(|next| next.2 > floor) else {
                return Ok(());
            };
            if precedence == COMPARISON && std::mem::replace(&mut has_compared, true) {
                return Err(self.expected("no chain of comparisons"));
            }
            self.eat(token);
            // Only `**` groups from the right.
            self.nested(|parser| parser.operation(precedence.min(SIGN)))?;
            self.apply(name, 2)?;
        }
    }

    fn operand(&mut self) -> Result<()> {
        for (token, name, precedence) in
            [("not ", "not", NOT), ("-", "neg", SIGN), ("+", "pos", SIGN)]
        {
            if self.eat(token) {
                self.operation(precedence)?;
                return self.apply(name, 1);
            }
        }
        if self.eat("(") {
            self.conditional()?;
            return self.expect(")");
        }
        let mut last = ' ';
        let is_number = self
            .rest
            .trim_start()
            .starts_with(|it: char| it.is_ascii_digit());
        let name = self.take_while(|it| {
            let is_exponent =
                std::mem::replace(&mut last, it) == 'e' && is_number && "+-".contains(it);
            it.is_alphanumeric() || "._".contains(it) || is_exponent
        });
        let number = match name {
            "" => return Err(self.expected("an operand")),
            "L" => return self.input(),
            "True" | "False" => Number::Bool(name == "True"),
            "inf" | "math.inf" => Number::Float(f64::INFINITY),
            "math.nan" => Number::Float(f64::NAN),
            _ if is_number => number(name)?,
            _ => return self.call(name),
        };
        self.formula.steps.push(Step::Number(number));
        Ok(())
    }

    fn call(&mut self, name: &str) -> Result<()> {
        self.expect("(")?;
        if let "Symbol" | "Float" = name {
            let text = self.string().ok_or_else(|| self.expected("a string"))?;
            // The rest are SymPy's assumptions.
            self.take_while(|it| it != ')');
            match name {
                "Symbol" => self.variable(Variable::Symbol(text.into())),
                _ => self.formula.steps.push(Step::Number(number(text)?)),
            }
            return self.expect(")");
        }
        let mut operands = 0;
        while operands == 0 || self.eat(",") {
            self.conditional()?;
            operands += 1;
        }
        self.expect(")")?;
        self.apply(name, operands)
    }

    fn variable(&mut self, variable: Variable) {
        self.formula
            .steps
            .push(Step::Variable(self.formula.variables.len()));
        self.formula.variables.push(variable);
    }

    /// What follows a `[`.
    fn index<T: std::str::FromStr>(&mut self) -> Result<T> {
        let index = self
            .take_while(|it| it == '-' || it.is_ascii_digit())
            .parse();
        self.expect("]")?;
        index.map_err(|_| self.expected("an index"))
    }

    /// As in `L['past'][0].keys.size()[2]`, after the `L`.
    fn input(&mut self) -> Result<()> {
        let mut path = Vec::new();
        let property = loop {
            if self.eat(".size()[") {
                break Property::Size(self.index()?);
            } else if self.eat(".stride()[") {
                break Property::Stride(self.index()?);
            } else if self.eat(".storage_offset()") {
                break Property::Offset;
            } else if self.eat(".item()") {
                break Property::Value;
            } else if self.eat(".") {
                path.push(Key::Name(self.word().into()));
            } else if !self.eat("[") {
                break Property::Value;
            } else if let Some(name) = self.string() {
                path.push(Key::Name(name.into()));
                self.expect("]")?;
            } else {
                path.push(Key::Index(self.index()?));
            }
        };
        self.variable(Variable::Input(path, property));
        Ok(())
    }
}

fn number(text: &str) -> Result<Number> {
    (text.parse().map(Number::Int))
        .or_else(|_| text.parse().map(Number::Float))
        .map_err(|_| format!("`{text:.30}` is no number"))
}
