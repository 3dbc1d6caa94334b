//! Random number generators.

use crate::abi::{Device, Generator, OptionalHandle, Status, TensorRef};

functions! {
    /// Seeds the global generator of every device.
    fn manual_seed(seed: u64, results: *mut ()) -> Status;
    /// Makes a generator.
    fn generator_seeded(device: Device, seed: u64, generator: *mut Generator) -> Status;
    /// Makes an owning handle to a device's global generator.
    fn generator_global(device: Device, generator: *mut Generator) -> Status;
    /// Restarts the generator from a seed.
    fn generator_set_seed(generator: Generator, seed: u64, results: *mut ()) -> Status;
    /// The seed that it last started from.
    fn generator_seed(generator: Generator, seed: *mut u64) -> Status;
    /// Copies its state into a tensor of bytes.
    fn generator_state(generator: Generator, state: *mut OptionalHandle) -> Status;
    /// Restores such a state.
    fn generator_set_state(generator: Generator, state: TensorRef, results: *mut ()) -> Status;
    /// The device that it draws for.
    fn generator_device(generator: Generator) -> Device;
    /// Adds an owner to the generator.
    fn generator_retain(generator: Generator);
    /// Gives up an owning handle.
    fn generator_release(generator: Generator);
}
