//! An optimizer's state in the layout of PyTorch's `state_dict()`.

use std::collections::HashMap;

use sconce_core::lineage;
use sconce_core::modes::outside_inference_mode;
use sconce_core::{Device, Result, Tensor};
use sconce_io::Value;

use super::engine::{Engine, State, copy_like};
use super::names::positions;
use super::rate::NOTES;
use super::rule::Rule;
use super::settings::{self, entry, number, unfit};
use crate::nn::narrowing::change;

const NAMES: &str = "param_names";

/// What a group of a saved state holds.
struct Loaded<R> {
    options: R,
    states: Vec<State>,
    extras: Vec<(Value, Value)>,
}

/// A parameter's id is a number, or in a distributed checkpoint its name.
type Id<'a> = (Option<i64>, Option<&'a str>);

fn id(value: &Value) -> Id<'_> {
    (value.as_int(), value.as_str())
}

impl<R: Rule> Engine<R> {
    pub fn state_dict(&self) -> Result<Value> {
        self.check_groups()?;
        // PyTorch wants names for all parameters or for none.
        let is_named = self.has_distinct_keys();
        let (mut states, mut groups, mut next) = (Vec::new(), Vec::new(), 0);
        for (index, details) in self.details.iter().enumerate() {
            let mut options = self.options(index);
            let ids = next..next + details.states.len();
            next = ids.end;
            for (id, state) in ids.clone().zip(&details.states) {
                let mut entries = Vec::new();
                for ((name, _), &value) in options.counters().into_iter().zip(&state.counters) {
                    entries.push((
                        name,
                        if R::ONLY_SPARSE {
                            (value as i64).into()
                        } else {
                            Tensor::new(value as f32)?.into()
                        },
                    ));
                }
                for (name, buffer) in &state.buffers {
                    let saved = match state.sparse_dim.filter(|_| R::SAVES_SPARSE) {
                        Some(dims) => buffer.to_sparse_dim(dims)?,
                        None => lineage::entry(buffer),
                    };
                    entries.push((name, saved.into()));
                }
                if !entries.is_empty() {
                    states.push((id, Value::dict(entries)));
                }
            }
            let mut group = settings::save(options.settings());
            group.extend(R::UNUSED.iter().map(|&key| (key.into(), false.into())));
            group.extend(self.groups[index].rate.save());
            group.extend(details.extras.iter().cloned());
            let has_names = (details.extras.iter()).any(|(key, _)| key.as_str() == Some(NAMES));
            if let Some(keys) = details.keys.as_ref().filter(|_| is_named && !has_names) {
                group.push((NAMES.into(), Value::list(keys.iter().map(|key| &**key))));
            }
            group.push(("params".into(), Value::list(ids)));
            groups.push(Value::Dict(group));
        }
        Ok(Value::dict([
            ("state", Value::dict(states)),
            ("param_groups", groups.into()),
        ]))
    }

    pub fn load_state_dict(&mut self, saved: &Value) -> Result<()> {
        self.check_groups()?;
        let groups = list(saved, "param_groups", self.name)?;
        let states = entry(saved, "state", self.name)?;
        let Some(states) = states.as_dict() else {
            return Err(unfit(
                self.name,
                format!("`state` has the type {}", states.type_name()),
            ));
        };
        let states: HashMap<_, _> = states.iter().map(|(key, state)| (id(key), state)).collect();
        if groups.len() != self.groups.len() {
            let why = format!(
                "it has {} parameter groups, not {}",
                groups.len(),
                self.groups.len()
            );
            return Err(unfit(self.name, why));
        }
        let load = |(index, group)| self.load_group(index, group, &states);
        let all: Vec<_> =
            outside_inference_mode(|| groups.iter().enumerate().map(load).collect::<Result<_>>())?;
        for (index, (mut loaded, saved)) in all.into_iter().zip(groups).enumerate() {
            let rate = &self.groups[index].rate;
            rate.load(*loaded.options.lr_mut(), saved);
            rate.lock().take_momentum(loaded.options.momentum_mut());
            let details = &mut self.details[index];
            (details.options, details.states) = (loaded.options, loaded.states);
            details.extras = loaded.extras;
        }
        self.failure = None;
        Ok(())
    }

    fn load_group(
        &self,
        index: usize,
        saved: &Value,
        states: &HashMap<Id, &Value>,
    ) -> Result<Loaded<R>> {
        let owner = format!("group {index} of {}", self.name);
        let mut options = self.options(index);
        settings::load(options.settings(), saved, &owner)?;
        (options.adopt(&self.options(index), &self.defaults, saved))
            .map_err(|why| unfit(&owner, why.to_owned()))?;
        options
            .check()
            .map_err(|error| unfit(&owner, error.to_string()))?;

        let (params, ids) = (&self.groups[index].params, list(saved, "params", &owner)?);
        if ids.len() != params.len() {
            return Err(unfit(
                &owner,
                format!("it has {} parameters, not {}", ids.len(), params.len()),
            ));
        }
        let names = saved.get(NAMES).and_then(Value::as_slice);
        let names = names.filter(|names| names.len() == ids.len());
        let texts: Option<Vec<_>> = names.unwrap_or(ids).iter().map(Value::as_str).collect();
        let order = match (&self.details[index].keys, texts) {
            (Some(keys), Some(texts)) => {
                let keys: Vec<_> = keys.iter().map(|key| &**key).collect();
                positions(&keys, &texts).map_err(|why| unfit(&owner, why))?
            }
            _ => (0..ids.len()).collect(),
        };
        let load = |(position, &place): (usize, &usize)| {
            let (param, own) = (&params[position], &self.details[index].states[position]);
            let load = |saved| {
                load_state(
                    &options,
                    param,
                    own,
                    saved,
                    &format!("parameter {position} in {owner}"),
                )
            };
            states
                .get(&id(&ids[place]))
                .copied()
                .map_or_else(|| Ok(State::default()), load)
        };
        let states = order.iter().enumerate().map(load).collect::<Result<_>>()?;

        settings::check_kind(
            settings::OPTIMIZERS,
            &Value::Dict(settings::save(options.settings())),
            saved,
            &owner,
        )?;
        let mut known: Vec<_> = options.settings().into_iter().map(|(key, _)| key).collect();
        known.extend(
            R::UNUSED
                .iter()
                .chain(&["params", "initial_lr", NAMES])
                .chain(&NOTES),
        );
        let is_extra =
            |(key, _): &&(Value, Value)| key.as_str().is_none_or(|key| !known.contains(&key));
        let mut extras: Vec<_> = saved
            .as_dict()
            .unwrap_or_default()
            .iter()
            .filter(is_extra)
            .cloned()
            .collect();
        let in_order =
            |names: &[Value]| Value::list(order.iter().map(|&place| names[place].clone()));
        extras.extend(names.map(|names| (NAMES.into(), in_order(names))));
        Ok(Loaded {
            options,
            states,
            extras,
        })
    }
}

fn list<'a>(dict: &'a Value, key: &str, owner: &str) -> Result<&'a [Value]> {
    let value = entry(dict, key, owner)?;
    let wrong = || unfit(owner, format!("`{key}` has the type {}", value.type_name()));
    value.as_slice().ok_or_else(wrong)
}

fn load_state<R: Rule>(
    rule: &R,
    param: &Tensor,
    own: &State,
    saved: &Value,
    owner: &str,
) -> Result<State> {
    let mut state = State::default();
    // PyTorch leaves `{}`, or SGD's `{"momentum_buffer": None}`, for a parameter without state.
    if saved
        .as_dict()
        .is_some_and(|entries| entries.iter().all(|(_, value)| value.is_none()))
    {
        return Ok(state);
    }
    for (name, _) in rule.counters() {
        let value = number(entry(saved, name, owner)?).filter(|value| *value >= 0.);
        let wrong = || unfit(owner, format!("`{name}` is not a number of zero or more"));
        state.counters.push(value.ok_or_else(wrong)?);
    }
    for (name, _) in rule.buffers() {
        let Some(shape) = R::buffer_shape(name, param.shape()) else {
            continue;
        };
        let value = entry(saved, name, owner)?;
        let wrong = || {
            unfit(
                owner,
                format!("`{name}` has the type {}", value.type_name()),
            )
        };
        let buffer = value.as_tensor().ok_or_else(wrong)?;
        let why = if buffer.shape() != shape {
            Some(format!("has the shape {}, not {shape}", buffer.shape()))
        } else if own
            .buffer(name)
            .is_some_and(|own| lineage::was_updated_with(buffer, own))
        {
            let why = "shares the optimizer's data, and has changed with it since; for a snapshot, \
                       `clone` the state dict when you take it";
            Some(why.to_owned())
        } else if buffer.device() == Device::Meta && param.device() != Device::Meta {
            Some("is on the device `meta`, and has no values".to_owned())
        } else if buffer.dtype().is_complex() && !param.dtype().is_complex() {
            Some(format!(
                "is {}, which does not convert to {}",
                buffer.dtype(),
                param.dtype()
            ))
        } else {
            change(buffer, param.dtype())?
        };
        if let Some(why) = why {
            return Err(unfit(owner, format!("`{name}` {why}")));
        }
        state.sparse_dim = buffer
            .is_sparse()
            .then(|| buffer.sparse_dim())
            .transpose()?;
        state.buffers.push((name, copy_like(param, buffer)?));
    }
    Ok(state)
}
