//! Pinned wheels, and what their file names say.

use crate::{Error, Result};

/// One pinned download.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Wheel {
    /// The wheel's file name, which gives its package, version, Python and platform.
    pub file: String,
    /// The file's SHA-256 sum, as 64 lower-case hexadecimal digits.
    pub sha256: String,
}

impl Wheel {
    /// The parts of the file name, once both fields are known to be fit for a command line.
    pub(crate) fn name(&self) -> Result<WheelName<'_>> {
        let name = WheelName::parse(&self.file)?;
        let is_digit = |byte: u8| matches!(byte, b'0'..=b'9' | b'a'..=b'f');
        if self.sha256.len() != 64 || !self.sha256.bytes().all(is_digit) {
            return Err(Error::new(
                format!(
                    "{:?}, pinned for {}, is not a SHA-256 sum",
                    self.sha256, self.file
                ),
                "write 64 lower-case hexadecimal digits, as `sha256sum` prints them",
            ));
        }
        Ok(name)
    }
}

/// `package-version[-build]-python-abi-platform.whl`.
pub(crate) struct WheelName<'a> {
    pub package: &'a str,
    pub version: &'a str,
    python: &'a str,
    platform: &'a str,
}

impl<'a> WheelName<'a> {
    pub fn parse(file: &'a str) -> Result<Self> {
        let is_plain = |part: &&str| {
            part.starts_with(|c: char| c.is_ascii_alphanumeric())
                && part
                    .chars()
                    .all(|c| c.is_ascii_alphanumeric() || "._+".contains(c))
        };
        let parts: Vec<_> = file.strip_suffix(".whl").unwrap_or("").split('-').collect();
        match parts[..] {
            [package, version, python, _, platform]
            | [package, version, _, python, _, platform]
                if parts.iter().all(is_plain) =>
            {
                Ok(Self {
                    package,
                    version,
                    python,
                    platform,
                })
            }
            _ => Err(Error::new(
                format!("{file:?} is not the file name of a wheel"),
                "write a name such as torch-2.16.0-cp312-cp312-manylinux_2_28_x86_64.whl",
            )),
        }
    }

    /// The Python version that the wheel is tied to, if any, in pip's short form: `312`.
    pub fn python_version(&self) -> Option<&'a str> {
        self.python
            .split('.')
            .find_map(|tag| tag.strip_prefix("cp"))
    }

    pub fn platforms(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.platform.split('.')
    }
}
