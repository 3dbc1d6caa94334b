//! The values of defaults.

/// The default of an argument.
#[derive(Clone, Debug, PartialEq)]
pub enum Literal {
    /// `None`
    None,
    /// `True` or `False`.
    Bool(bool),
    /// An integer.
    Int(i64),
    /// A finite number with a point or an exponent.
    Float(f64),
    /// A list of integers.
    Ints(Vec<i64>),
    /// A string, with its escapes resolved.
    Str(String),
    /// A constant, such as `Mean`, or anything else.
    Name(String),
}

impl Literal {
    /// Reads a default as a schema writes it.
    pub fn parse(text: &str) -> Self {
        match text {
            "None" => Self::None,
            "True" => Self::Bool(true),
            "False" => Self::Bool(false),
            _ => (text.parse().ok().map(Self::Int))
                .or_else(|| {
                    text.parse()
                        .ok()
                        .filter(|x: &f64| x.is_finite())
                        .map(Self::Float)
                })
                .or_else(|| ints(text).map(Self::Ints))
                .or_else(|| string(text).map(Self::Str))
                .unwrap_or_else(|| Self::Name(text.to_owned())),
        }
    }

    /// Whether the two differ at most in spelling, as `1` and `1.0` do.
    pub fn means(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Int(int), Self::Float(float)) | (Self::Float(float), Self::Int(int)) => {
                *int as f64 == *float
            }
            _ => self == other,
        }
    }
}

fn ints(text: &str) -> Option<Vec<i64>> {
    let inner = text.strip_prefix('[')?.strip_suffix(']')?.trim();
    inner
        .split_terminator(',')
        .map(|int| int.trim().parse().ok())
        .collect()
}

fn string(text: &str) -> Option<String> {
    let quote = text.chars().next().filter(|c| matches!(c, '"' | '\''))?;
    let mut chars = text[1..].strip_suffix(quote)?.chars();
    let mut string = String::new();
    while let Some(c) = chars.next() {
        string.push(match c {
            '\\' => match chars.next()? {
                'n' => '\n',
                't' => '\t',
                'r' => '\r',
                // libtorch writes any other control character so.
                first @ '0'..='3' => {
                    let digits = String::from_iter([first, chars.next()?, chars.next()?]);
                    char::from(u8::from_str_radix(&digits, 8).ok().filter(u8::is_ascii)?)
                }
                'a' => '\x07',
                'b' => '\x08',
                'v' => '\x0b',
                'f' => '\x0c',
                escaped => escaped,
            },
            c => c,
        });
    }
    Some(string)
}
