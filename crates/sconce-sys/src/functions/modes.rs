//! The modes that change how operators run.

use std::ffi::c_void;
use std::ptr::NonNull;

use crate::abi::{Code, Device, Maybe, Status};

/// A mode that was entered, with the state from before it.
pub type EnteredMode = NonNull<c_void>;

functions! {
    /// Turns the recording of gradients on or off.
    fn mode_grad(enabled: bool) -> EnteredMode;
    /// Turns inference mode on or off.
    fn mode_inference(enabled: bool) -> EnteredMode;
    /// Turns anomaly detection on, for the whole process.
    fn mode_anomaly(check_nan: bool) -> EnteredMode;
    /// Has attention keep to the kernel that has forward-mode and second derivatives, or not.
    fn mode_higher_order(enabled: bool) -> EnteredMode;
    /// Whether it does.
    fn mode_is_higher_order() -> bool;
    /// Turns autocast on for a type of device, or off if there is no dtype.
    fn mode_autocast(device: Device, dtype: Maybe<Code>, mode: *mut EnteredMode) -> Status;
    /// Gives the calling thread generators of its own, which start from `seed`.
    fn mode_own_generators(seed: u64, mode: *mut EnteredMode) -> Status;
    /// Has autocast on the calling thread keep casts of weights apart from those that it has.
    fn mode_own_casts(mode: *mut EnteredMode) -> Status;
    /// Restores the earlier state on the calling thread, and frees `mode`.
    fn mode_leave(mode: EnteredMode);
    /// Whether gradients are recorded.
    fn mode_is_grad() -> bool;
    /// Whether inference mode is on.
    fn mode_is_inference() -> bool;
    /// Whether anomaly detection is on.
    fn mode_is_anomaly() -> bool;
    /// The dtype that autocast casts to, or -1 if it is off.
    fn mode_autocast_dtype(device: Device) -> Code;
}
