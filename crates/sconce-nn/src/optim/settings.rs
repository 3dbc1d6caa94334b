//! Moves named settings to and from the dicts that PyTorch saves.

use std::collections::BTreeMap;

use sconce_core::{DType, Error, ErrorKind, Result};
use sconce_io::Value;

/// A type that has one form in a saved dict.
pub(super) trait Setting {
    fn save(&self) -> Value;

    /// `None` if the value has another form.
    fn load(&mut self, value: &Value) -> Option<()>;

    /// Switches were added to PyTorch over time, so older files lack some.
    fn may_be_absent(&self) -> bool {
        false
    }
}

/// Fields under their keys.
pub(super) type Settings<'a> = Vec<(&'static str, &'a mut dyn Setting)>;

pub(super) fn save(settings: Settings<'_>) -> Vec<(Value, Value)> {
    settings
        .into_iter()
        .map(|(key, setting)| (key.into(), setting.save()))
        .collect()
}

/// `owner` says in errors whose dict it should be.
pub(super) fn load(settings: Settings<'_>, dict: &Value, owner: &str) -> Result<()> {
    for (key, setting) in settings {
        if dict.get(key).is_none() && setting.may_be_absent() {
            continue;
        }
        let value = entry(dict, key, owner)?;
        let wrong = || unfit(owner, format!("`{key}` cannot be {value:?}"));
        setting.load(value).ok_or_else(wrong)?;
    }
    Ok(())
}

/// Keys that tell kinds of schedulers or of optimizers apart, with the kind that has each, and whether
/// every state of that kind has it.
pub(super) type Marks = [(&'static str, &'static str, bool)];

pub(super) const SCHEDULERS: &Marks = &[
    ("_milestones", "SequentialLR", true),
    ("_schedulers", "SequentialLR or ChainedScheduler", true),
    ("step_size", "StepLR", true),
    ("milestones", "MultiStepLR", true),
    ("total_size", "CyclicLR", true),
    ("lr_lambdas", "LambdaLR or MultiplicativeLR", true),
    ("T_max", "CosineAnnealingLR", true),
    ("T_0", "CosineAnnealingWarmRestarts", true),
    ("start_factor", "LinearLR", true),
    ("power", "PolynomialLR", true),
    ("factor", "ConstantLR or ReduceLROnPlateau", true),
    ("anneal_epochs", "SWALR", true),
    ("total_steps", "OneCycleLR", true),
];

/// Only an optimizer that has all the settings of another needs a mark.
pub(super) const OPTIMIZERS: &Marks = &[
    ("momentum_decay", "NAdam", true),
    ("amsgrad", "Adam or AdamW", true),
    (
        "decoupled_weight_decay",
        "Adam, AdamW, NAdam or RAdam",
        false,
    ),
];

/// Fails if `saved` was saved by another kind of scheduler or optimizer than `own` was.
pub(super) fn check_kind(marks: &Marks, own: &Value, saved: &Value, owner: &str) -> Result<()> {
    for &(key, kind, is_always) in marks {
        let why = match (own.get(key), saved.get(key)) {
            (None, Some(_)) => format!("it has `{key}`, so it is the state of {kind}"),
            (Some(_), None) if is_always => {
                format!("it lacks `{key}`, so it is not the state of {kind}")
            }
            _ => continue,
        };
        return Err(unfit(owner, why));
    }
    Ok(())
}

pub(super) fn entry<'a>(dict: &'a Value, key: &str, owner: &str) -> Result<&'a Value> {
    dict.get(key).ok_or_else(|| match dict.as_dict() {
        Some(entries) => {
            let keys: Vec<_> = entries
                .iter()
                .filter_map(|(key, _)| key.as_str())
                .take(16)
                .collect();
            unfit(owner, format!("`{key}` is not among {keys:?}"))
        }
        None => unfit(
            owner,
            format!("expected a dict with `{key}`, found {}", dict.type_name()),
        ),
    })
}

pub(super) fn unfit(owner: &str, why: String) -> Error {
    Error::new(
        ErrorKind::Value,
        format!("the saved state does not fit {owner}: {why}"),
    )
}

/// PyTorch lets a tensor of one element stand for a number.
pub(super) fn number(value: &Value) -> Option<f64> {
    match value {
        Value::Tensor(tensor) => tensor
            .to(sconce_core::Device::Cpu)
            .ok()?
            .to(DType::F64)
            .ok()?
            .item()
            .ok(),
        plain => plain.as_float(),
    }
}

fn optional(value: &Value) -> Option<Option<f64>> {
    if value.is_none() {
        Some(None)
    } else {
        number(value).map(Some)
    }
}

fn numbers(value: &Value) -> Option<Vec<f64>> {
    value.as_slice()?.iter().map(number).collect()
}

fn count(value: &Value) -> Option<usize> {
    // Python programs often compute a number of steps as a float.
    let number = number(value).filter(|n| n.fract() == 0. && (0. ..1e18).contains(n))?;
    Some(number as usize)
}

#[inline]
fn counter(value: &Value) -> Option<BTreeMap<usize, usize>> {
    value
        .as_dict()?
        .iter()
        .map(|(key, times)| Some((count(key)?, count(times)?)))
        .collect()
}

macro_rules! settings {
    ($($type:ty, absent: $absent:literal, |$this:ident| $save:expr, |$value:ident| $load:expr;)+) => {$(
        impl Setting for $type {
            fn save(&self) -> Value {
                let $this = self;
                $save
            }

            fn load(&mut self, $value: &Value) -> Option<()> {
                *self = $load?;
                Some(())
            }

            fn may_be_absent(&self) -> bool {
                $absent
            }
        }
    )+};
}

settings! {
    f64, absent: false, |this| (*this).into(), |value| number(value);
    usize, absent: false, |this| (*this).into(), |value| count(value);
    Vec<f64>, absent: false, |this| this.clone().into(), |value| numbers(value);
    (f64, f64), absent: false, |this| Value::tuple([this.0, this.1]),
        |value| <[f64; 2]>::try_from(numbers(value)?).ok().map(Into::into);
    (f64, f64, f64), absent: false, |this| Value::tuple([this.0, this.1, this.2]),
        |value| <[f64; 3]>::try_from(numbers(value)?).ok().map(Into::into);
    Option<f64>, absent: false, |this| (*this).into(), |value| optional(value);
    (Option<f64>, f64), absent: false, |this| Value::tuple([this.0, Some(this.1)]),
        |value| value.as_slice().filter(|it| it.len() == 2).and_then(|it| optional(&it[0]).zip(number(&it[1])));
    BTreeMap<usize, usize>, absent: false,
        |this| Value::dict(this.iter().map(|(&key, &times)| (key, times.into()))),
        |value| counter(value);
    bool, absent: true, |this| (*this).into(), |value| value.as_bool();
    Option<bool>, absent: true, |this| (*this).into(),
        |value| if value.is_none() { Some(None) } else { value.as_bool().map(Some) };
}
