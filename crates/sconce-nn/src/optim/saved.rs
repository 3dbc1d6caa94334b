//! An optimizer's state in the layout of PyTorch's `state_dict()`.

use sconce_core::{Result, Tensor};
use sconce_io::Value;

use super::engine::{Details, Engine, State, copy_like};
use super::rule::Rule;
use super::settings::{self, entry, number, unfit};

impl<R: Rule> Engine<R> {
    pub fn state_dict(&self) -> Result<Value> {
        let (mut states, mut groups, mut next) = (Vec::new(), Vec::new(), 0);
        for (index, details) in self.details.iter().enumerate() {
            let mut options = self.options(index);
            let ids = next..next + details.states.len();
            next = ids.end;
            for (id, state) in ids.clone().zip(&details.states) {
                let mut entries = Vec::new();
                for ((name, _), &value) in options.counters().into_iter().zip(&state.counters) {
                    entries.push((name, Tensor::new(value as f32)?.into()));
                }
                for (name, buffer) in &state.buffers {
                    let saved = match state.sparse_dim.filter(|_| R::SAVES_SPARSE) {
                        Some(dims) => buffer.to_sparse_dim(dims)?,
                        None => buffer.shallow_clone(),
                    };
                    entries.push((name, saved.into()));
                }
                if !entries.is_empty() {
                    states.push((id, Value::dict(entries)));
                }
            }
            let mut group = settings::save(options.settings());
            group.extend(R::UNUSED.iter().map(|&key| (key.into(), false.into())));
            group.extend(
                self.groups[index]
                    .initial_lr
                    .map(|lr| ("initial_lr".into(), lr.into())),
            );
            group.extend(details.extras.iter().cloned());
            group.push(("params".into(), Value::list(ids)));
            groups.push(Value::Dict(group));
        }
        Ok(Value::dict([
            ("state", Value::dict(states)),
            ("param_groups", groups.into()),
        ]))
    }

    pub fn load_state_dict(&mut self, saved: &Value) -> Result<()> {
        let _guard = sconce_core::no_grad_guard();
        let groups = list(saved, "param_groups", self.name)?;
        let states = entry(saved, "state", self.name)?;
        if states.as_dict().is_none() {
            return Err(unfit(
                self.name,
                format!("`state` has the type {}", states.type_name()),
            ));
        }
        if groups.len() != self.groups.len() {
            let why = format!(
                "it has {} parameter groups, not {}",
                groups.len(),
                self.groups.len()
            );
            return Err(unfit(self.name, why));
        }
        let load = |(index, group)| self.load_group(index, group, states);
        self.details = groups.iter().enumerate().map(load).collect::<Result<_>>()?;
        for ((group, details), saved) in self.groups.iter_mut().zip(&mut self.details).zip(groups) {
            group.lr = *details.options.lr_mut();
            group.initial_lr = saved.get("initial_lr").and_then(number);
        }
        Ok(())
    }

    fn load_group(&self, index: usize, saved: &Value, states: &Value) -> Result<Details<R>> {
        let owner = format!("group {index} of {}", self.name);
        let mut options = self.options(index);
        settings::load(options.settings(), saved, &owner)?;
        options.keep(&self.defaults);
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
        let load = |(position, (param, id)): (usize, (&Tensor, &Value))| match states.get(id) {
            Some(state) => load_state(
                &options,
                param,
                state,
                &format!("parameter {position} in {owner}"),
            ),
            None => Ok(State::default()),
        };
        let states = params
            .iter()
            .zip(ids)
            .enumerate()
            .map(load)
            .collect::<Result<_>>()?;

        let mut known: Vec<_> = options.settings().into_iter().map(|(key, _)| key).collect();
        known.extend(R::UNUSED.iter().chain(&["params", "initial_lr"]));
        let is_extra =
            |(key, _): &&(Value, Value)| key.as_str().is_none_or(|key| !known.contains(&key));
        let extras = saved
            .as_dict()
            .unwrap_or_default()
            .iter()
            .filter(is_extra)
            .cloned()
            .collect();
        Ok(Details {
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

fn load_state<R: Rule>(rule: &R, param: &Tensor, saved: &Value, owner: &str) -> Result<State> {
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
        let value = entry(saved, name, owner)?;
        let wrong = || {
            unfit(
                owner,
                format!("`{name}` has the type {}", value.type_name()),
            )
        };
        let buffer = value.as_tensor().ok_or_else(wrong)?;
        if buffer.shape() != param.shape() {
            let why = format!(
                "`{name}` has the shape {}, not {}",
                buffer.shape(),
                param.shape()
            );
            return Err(unfit(owner, why));
        }
        state.sparse_dim = buffer
            .is_sparse()
            .then(|| buffer.sparse_dim())
            .transpose()?;
        state.buffers.push((name, copy_like(param, buffer)?));
    }
    Ok(state)
}
