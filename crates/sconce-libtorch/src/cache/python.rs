//! Finds a Python with pip, and has it hash and unpack wheels.
//!
//! Cargo does not optimise a build script's dependencies, and unoptimised Rust takes many times
//! longer over a wheel than the C behind `hashlib` and `zipfile`.

use std::ffi::OsStr;
use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use crate::error::{InCache, SET_LIBTORCH};
use crate::{Error, Result, Wheel, layout};

/// A Python interpreter that has pip.
pub(crate) struct Python(&'static str);

impl Python {
    pub fn find() -> Result<Self> {
        let mut cause = "a download needs pip, and there is no `python3` on PATH".to_owned();
        // The last is for a virtualenv without pip, which hides the system's Python.
        let hidden = std::env::var_os("VIRTUAL_ENV").map(|_| "/usr/bin/python3");
        for program in ["python3", "python"].into_iter().chain(hidden) {
            match Self(program).command().args(["-c", "import pip"]).output() {
                Ok(output) if output.status.success() => return Ok(Self(program)),
                Ok(_) => cause = format!("a download needs pip, which `{program}` does not have"),
                Err(_) => {}
            }
        }
        let remedy = format!("install Python 3 with pip (Debian: python3-pip), or {SET_LIBTORCH}");
        Err(Error::new(cause, remedy))
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(self.0);
        command.stdin(Stdio::null());
        command
    }

    pub fn sha256(&self, wheel: &Path) -> Result<String> {
        Ok(self.tool("sha256", wheel, &[])?.trim().to_owned())
    }

    /// The wheels in the report of a `pip install`.
    pub fn pins(&self, report: &Path) -> Result<Vec<Wheel>> {
        let pin = |(sha256, file): (&str, &str)| Wheel {
            file: file.into(),
            sha256: sha256.into(),
        };
        let lines = self.tool("pins", report, &[])?;
        Ok(Vec::from_iter(
            lines.lines().filter_map(|it| it.split_once(' ').map(pin)),
        ))
    }

    /// The wheel's `METADATA` file.
    pub fn metadata(&self, wheel: &Path) -> Result<String> {
        let members = self.tool("members", wheel, &[])?;
        let is_metadata = |member: &&str| {
            member
                .strip_suffix(".dist-info/METADATA")
                .is_some_and(|name| !name.contains('/'))
        };
        let member = members.lines().find(is_metadata).unwrap_or("METADATA");
        self.tool("read", wheel, &[member.as_ref()])
    }

    /// Unpacks what the CPU needs of `wheel`, or `cuda` too, into `folder`. The list of it is left beside `wheel`.
    pub fn extract(&self, wheel: &Path, folder: &Path, cuda: bool) -> Result<()> {
        let plan: String = (self.tool("members", wheel, &[])?.lines())
            .filter_map(|member| {
                Some(format!(
                    "{member}\t{}\n",
                    layout::destination(member, cuda)?
                ))
            })
            .collect();
        let plan_file = wheel.with_extension("plan");
        fs::write(&plan_file, plan).or_cannot("write", &plan_file)?;
        self.tool("extract", wheel, &[plan_file.as_ref(), folder.as_ref()])
            .map(drop)
    }

    fn tool(&self, command: &str, wheel: &Path, arguments: &[&OsStr]) -> Result<String> {
        let failed = |why: &str| {
            let name = wheel.file_name().unwrap_or_default().display();
            Error::new(
                format!("cannot unpack {name}: {}", why.trim()),
                format!(
                    "check that the cache has 2 GB free, or 9 GB for CUDA, and try again, or {SET_LIBTORCH}"
                ),
            )
        };
        let output = (self.command())
            .args(["-I", "-c", include_str!("wheel_tool.py"), command])
            .arg(wheel)
            .args(arguments)
            .output()
            .map_err(|error| failed(&error.to_string()))?;
        if !output.status.success() {
            return Err(failed(&String::from_utf8_lossy(&output.stderr)));
        }
        Ok(String::from_utf8_lossy(&output.stdout).into_owned())
    }
}
