//! Makes one call, and then uses what it leaves behind.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use sconce_core::{DType, Device, Error, Layout, Tensor};
use sconce_dispatch::{Failure, Overload, Safety, Value};

use crate::call::{Arg, Call};
use crate::child::{self, End};
use crate::route::ROUTE;
use crate::{facts, guard, make, under};

/// A call with modest arguments that takes this long is taken to hang.
pub const PATIENCE: Duration = Duration::from_secs(5);
/// One with an extreme argument is stopped after this long, and is only counted as slow.
const SHORT_PATIENCE: Duration = Duration::from_millis(30);
const MOST_USED: usize = 8;
const UNWRITTEN: &str = "it left memory that nobody wrote";

/// Whether every call has the longer time, as known ones do, which must end on any machine.
pub static IS_PATIENT: AtomicBool = AtomicBool::new(false);
/// Whether an error through another route must be that of the typed method.
pub static COMPARES_ERRORS: AtomicBool = AtomicBool::new(false);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    /// The arguments cannot be made, or the Rust signature cannot take them.
    NotCalled,
    Refused,
    /// It succeeded, but reading its result is an error.
    Unreadable,
    Succeeded,
}

/// Only a child may do this. The outputs in `call` take the shapes that the op gave them.
pub fn attempt(overload: &Overload, call: &mut Call) -> Outcome {
    assert!(overload.safety == Safety::Safe || ROUTE.get().is_some());
    child::begin(
        call,
        if call.is_modest() || IS_PATIENT.load(Relaxed) {
            PATIENCE
        } else {
            SHORT_PATIENCE
        },
    );
    child::reach("making the arguments: ");
    let Ok(mut arguments) = guard::tightly(|| make::arguments(overload, call)) else {
        return Outcome::NotCalled;
    };
    child::reach("");
    // SAFETY: the overload is a safe function, or this is a child that may die.
    let result = unsafe {
        match (ROUTE.get(), under::TRANSFORM.get()) {
            (Some(route), _) => route.call(overload, &arguments),
            (None, None) => overload.call(&mut arguments),
            (None, Some(name)) => {
                let seed = call
                    .to_string()
                    .bytes()
                    .fold(0u64, |seed, byte| seed.wrapping_mul(31) ^ u64::from(byte));
                under::call(name, overload, &mut arguments, seed)
            }
        }
    };
    let outcome = match result {
        Err(Failure::Misfit(_)) => return Outcome::NotCalled,
        Err(Failure::Error(error)) => {
            child::reach("after its error: ");
            if COMPARES_ERRORS.load(Relaxed) && overload.safety == Safety::Safe {
                compare_with_method(overload, call, &error);
            }
            Outcome::Refused
        }
        Ok(result) => {
            child::reach("after it returned: ");
            let is_readable = use_value(&result);
            child::counts().successes.fetch_add(1, Relaxed);
            if is_readable {
                Outcome::Succeeded
            } else {
                Outcome::Unreadable
            }
        }
    };
    // Also after an error, which may have come half-way through a resize.
    let written = overload
        .params
        .iter()
        .zip(&arguments)
        .filter(|(param, _)| param.is_written);
    for (param, value) in written {
        use_value(value);
        let arg = call.args.iter_mut().find(|(name, _)| name == param.name);
        if let (Some((_, Arg::Tensor(spec))), Value::Tensor(tensor)) = (arg, value) {
            spec.shape = tensor.shape().to_vec();
        }
    }
    child::reach("reading a gradient: ");
    arguments.iter().for_each(read_gradients);
    if outcome == Outcome::Succeeded && facts::ARE_CHECKED.load(Relaxed) {
        child::reach("");
        facts::check(overload, call);
    }
    child::counts().calls.fetch_add(1, Relaxed);
    outcome
}

/// The child dies unless the typed method gives this error too.
fn compare_with_method(overload: &Overload, call: &Call, error: &Error) {
    let Ok(mut arguments) = make::arguments(overload, call) else {
        return;
    };
    // SAFETY: the overload is a safe function.
    match unsafe { overload.call(&mut arguments) } {
        Err(Failure::Error(own))
            if own.kind() == error.kind() && error.message().contains(own.message()) => {}
        own => {
            let last_line = error.message().lines().last().unwrap_or_default();
            let own = own.err().map(|it| format!("{it:?}").replace('\n', " "));
            let kind = error.kind();
            let cause = format!(
                "[{kind:?}] {last_line:.150}, but the method gives {:.150}",
                own.unwrap_or("no error".into())
            );
            child::die(&cause);
        }
    }
}

/// Why the call that a child ended in counts as a crash, if it does.
pub fn cause_of_death(end: End, call: &Call) -> Option<String> {
    match end {
        End::Died(cause) => Some(cause),
        End::OutOfTime if call.is_modest() => Some("it hangs".to_owned()),
        End::OutOfTime | End::Finished => None,
    }
}

/// Makes the call in a child of its own, and gives its outcome or the cause of its death.
pub fn alone(overload: &Overload, call: &Call) -> Result<Option<Outcome>, String> {
    let step = &child::counts().step;
    step.store(u64::MAX, Relaxed);
    let end = child::run(|| step.store(attempt(overload, &mut call.clone()) as u64, Relaxed));
    let outcomes = [
        Outcome::NotCalled,
        Outcome::Refused,
        Outcome::Unreadable,
        Outcome::Succeeded,
    ];
    cause_of_death(end, call).map_or(Ok(outcomes.get(step.load(Relaxed) as usize).copied()), Err)
}

/// Reads each tensor and differentiates it, and tells whether they could be read.
fn use_value(value: &Value) -> bool {
    match value {
        Value::Tensor(tensor) => use_tensor(tensor),
        Value::Tensors(tensors) => tensors.iter().take(MOST_USED).all(use_tensor),
        Value::Tuple(values) => values.iter().all(use_value),
        _ => true,
    }
}

fn use_tensor(tensor: &Tensor) -> bool {
    let Ok(copy) = read(tensor) else { return false };
    if copy.requires_grad() {
        child::reach("in backward: ");
        // Many ops have no derivative, which is an error like any other.
        copy.real().and_then(|real| real.sum()?.backward()).ok();
    }
    true
}

fn read_gradients(argument: &Value) {
    let tensors = match argument {
        Value::Tensor(tensor) => std::slice::from_ref(tensor),
        Value::Tensors(tensors) => tensors,
        _ => return,
    };
    for grad in tensors.iter().filter_map(Tensor::grad) {
        read(&grad).ok();
    }
}

/// A dense copy. The child dies if the tensor is unsound.
pub fn read(tensor: &Tensor) -> sconce_core::Result<Tensor> {
    if tensor.layout() != Layout::Strided {
        return tensor
            .to_dense()
            .and_then(|dense| check_written(&dense).map(|()| dense));
    }
    check_written(tensor)?;
    if tensor.dtype().is_quantized() {
        return tensor.dequantize();
    }
    // A copy of a huge tensor would fail before it read anything.
    let shape = tensor.shape();
    if tensor.device() == Device::Cpu && !shape.contains(&0) {
        let spans = shape
            .iter()
            .zip(tensor.strides()?.iter())
            .map(|(&size, &stride)| (i128::from(size) - 1) * i128::from(stride))
            .collect::<Vec<_>>();
        let last = spans
            .iter()
            .fold(i128::from(tensor.storage_offset()?), |last, &span| {
                last.saturating_add(span)
            });
        let held = tensor.storage()?.nbytes() / tensor.dtype().itemsize();
        if last >= held as i128
            || shape.iter().any(|&size| size < 0)
            || spans.iter().any(|&span| span < 0)
        {
            child::die("it left a tensor that reaches outside its storage");
        }
    }
    tensor.try_clone()
}

/// Any part of a storage can be read through some view, so all of it must have been written.
fn check_written(tensor: &Tensor) -> sconce_core::Result<()> {
    if holds_the_mark(tensor)? {
        child::die(UNWRITTEN);
    }
    Ok(())
}

fn holds_the_mark(tensor: &Tensor) -> sconce_core::Result<bool> {
    let storage = tensor.storage()?;
    if tensor.device() != Device::Cpu || storage.nbytes() > guard::ROOM {
        return Ok(false);
    }
    let mut bytes = Tensor::zeros_with([0], |o| o.dtype(DType::U8))?;
    let bytes = bytes.set_storage_(&storage)?.to_vec::<u8>()?;
    // Half of a float64 may be the mark by chance: 6/17 is.
    let mut words = bytes.chunks_exact(tensor.dtype().itemsize().clamp(4, 8));
    Ok(words.any(|word| word.iter().all(|byte| *byte == guard::MARK)))
}

/// Whether a call died only because it computes the mark, which is 90 as a `uint8` and 20 as a
/// `float8`. Then it also gives the mark where new memory has none.
pub fn is_false_alarm(overload: &Overload, call: &Call, cause: &str) -> bool {
    let unmarked = || {
        // Once all guarded blocks are taken, memory comes from the system.
        // SAFETY: it is only read as bytes, in a child.
        let block = || unsafe { Tensor::uninit([4], DType::F32, Device::Cpu) }.expect("a block");
        let _taken: Vec<_> = std::iter::repeat_with(block)
            .take_while(|block| holds_the_mark(block).expect("its bytes"))
            .collect();
        attempt(overload, &mut call.clone());
    };
    cause.ends_with(UNWRITTEN) && matches!(child::run(unmarked), End::Died(again) if again == cause)
}
