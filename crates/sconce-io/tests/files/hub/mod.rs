//! Downloads, from servers of the tests' own.

mod faults;
mod mock;
mod revisions;
mod settings;

use std::fs;
use std::sync::LazyLock;

use sconce_core::Result;
use sconce_io::hub::{self, Options};

use mock::Hub;

const MODEL: &str = "own/model";

static LARGE: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let mut rng = fastrand::Rng::with_seed(4);
    (0..102_400).map(|_| rng.u8(..)).collect()
});

fn small_and_large() -> Hub {
    Hub::new(&[("small", b"first"), ("large", &LARGE), ("a b/c", b"nested")])
}

impl Hub {
    fn read(&self, name: &str) -> Result<Vec<u8>> {
        self.read_with(name, |o| o)
    }

    fn read_with(&self, name: &str, more: impl FnOnce(Options) -> Options) -> Result<Vec<u8>> {
        Ok(fs::read(hub::file_with(MODEL, name, |o| {
            more(self.options(o))
        })?)?)
    }
}
