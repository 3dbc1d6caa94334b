//! Random number generators.

use crate::abi::{Generator, Status};

functions! {
    /// Makes a CPU generator.
    fn generator_seeded(seed: u64, generator: *mut Generator) -> Status;
    /// Adds an owner to the generator.
    fn generator_retain(generator: Generator);
    /// Gives up an owning handle.
    fn generator_release(generator: Generator);
}
