//! One rank's copy of a model, as libtorch's reducer sees it.

use std::sync::Arc;

use sconce_core::raw::Raw;
use sconce_core::weak::TensorMap;
use sconce_core::{DType, Device, Error, ErrorKind, Result, Tensor};

use crate::ProcessGroup;
use crate::ffi::{self, Bucketing, Owned};
use crate::link::{Link, digest};
use crate::tensors::describe;

/// A rank that is out of step may give any number for the length of its description.
const MAX_TEXT_BYTES: i64 = 1 << 26;

pub type Named = Vec<(String, Tensor)>;

pub struct Replica {
    replica: Owned,
    link: Arc<Link>,
    device: Device,
    /// The parameters whose gradients are averaged, with the dtype and device that they had.
    learned: TensorMap<(DType, Device)>,
}

impl Replica {
    /// Compares the model and `settings` with the other ranks', and takes rank 0's values.
    pub fn new(
        group: &ProcessGroup,
        parameters: Named,
        buffers: Named,
        settings: String,
        bucketing: Bucketing,
    ) -> Result<Self> {
        if group.0.only_sconce {
            let mut lines = vec![settings];
            lines.extend(parameters.iter().map(|named| line("parameter", named)));
            lines.extend(buffers.iter().map(|named| line("buffer", named)));
            compare(group, &lines.join("\n"))?;
        }
        let learned: Vec<_> = (parameters.iter())
            .filter(|(_, tensor)| tensor.requires_grad())
            .map(|(_, tensor)| tensor.shallow_clone())
            .collect();
        ensure!(
            !learned.is_empty(),
            Value,
            "the module has no parameter that requires a gradient, so there is nothing to average"
        );
        let device = learned[0].device();
        let mut state = Vec::new();
        let count = parameters.len();
        for (name, tensor) in parameters.into_iter().chain(buffers) {
            check(&group.0, device, &name, &tensor)?;
            ensure!(
                state.len() >= count || tensor.is_leaf()?,
                Value,
                "the parameter `{name}` is the result of an operation, and not a leaf"
            );
            state.push(tensor);
        }

        // The buckets go without labels, so they must never meet another operation.
        let link = match group.0.is_checked() {
            true => Arc::new(group.0.duplicate()?),
            false => Arc::clone(&group.0),
        };
        let mut known = TensorMap::new();
        for tensor in &learned {
            known.insert(tensor, (tensor.dtype(), tensor.device()));
        }
        let (learned, state) = (learned.raw(), state.raw());
        // SAFETY: the group and the tensors outlive the call, and the tensors have been checked.
        let replica = unsafe {
            let arguments = (link.group.get(), learned, state, bucketing);
            let replica = ffi::call(&ffi::replica_new, arguments)?;
            Owned::new(replica, ffi::replica_release.loaded())
        };
        Ok(Self {
            replica,
            link,
            device,
            learned: known,
        })
    }

    /// Fails if a parameter would get a gradient that is not averaged.
    pub fn check_learned(&self, parameters: &Named) -> Result<()> {
        for (name, tensor) in parameters.iter().filter(|(_, it)| it.requires_grad()) {
            ensure!(
                self.learned.get(tensor) == Some(&(tensor.dtype(), tensor.device())),
                Runtime,
                "the parameter `{name}` was unfrozen, added or converted after the module was \
                 wrapped, so the ranks would drift apart; wrap `into_module()` again"
            );
        }
        Ok(())
    }

    /// Readies the buckets if a graph is recorded, and gives `buffers` the values of rank 0.
    pub fn before_forward(&mut self, records: bool, averages: bool, buffers: Named) -> Result<()> {
        let replica = self.replica.get();
        // SAFETY: the replica is alive.
        let rebuilds = records && unsafe { ffi::call(&ffi::replica_will_rebuild, (replica,)) }?;
        for (name, tensor) in &buffers {
            check(&self.link, self.device, name, tensor)?;
        }
        let buffers: Vec<_> = buffers.into_iter().map(|(_, tensor)| tensor).collect();
        if self.link.is_checked() && (rebuilds || !buffers.is_empty()) {
            let kind = |buffer: &Tensor| digest((buffer.dtype(), &buffer.shape()[..]));
            self.link.agree(&format!(
                "a forward pass that sends {}{} buffers (#{:016x})",
                if rebuilds { "new buckets and " } else { "" },
                buffers.len(),
                digest(buffers.iter().map(kind).collect::<Vec<_>>())
            ))?;
        }
        let arguments = (replica, averages, rebuilds, buffers.raw());
        // SAFETY: the buffers outlive the call, and have been checked.
        unsafe { ffi::call(&ffi::replica_before_forward, arguments) }
    }

    /// Has the next backward pass average its gradients.
    pub fn before_backward(&mut self, outputs: &[Tensor]) -> Result<()> {
        let arguments = (self.replica.get(), outputs.raw());
        // SAFETY: the replica and the tensors outlive the call.
        unsafe { ffi::call(&ffi::replica_before_backward, arguments) }
    }
}

fn check(link: &Link, device: Device, name: &str, tensor: &Tensor) -> Result<()> {
    (link.check(tensor)).map_err(|error| Error::new(error.kind(), format!("`{name}`: {error}")))?;
    ensure!(
        tensor.device() == device,
        Value,
        "the module must be on one device, but `{name}` is on {} and not on {device}",
        tensor.device()
    );
    Ok(())
}

fn line(role: &str, (name, tensor): &(String, Tensor)) -> String {
    let mut line = format!("{role} `{name}`, {}", describe(tensor));
    // Buckets are laid out like the parameters.
    if let (false, Ok(strides)) = (tensor.is_contiguous(), tensor.strides()) {
        line += &format!(" with strides {:?}", &strides[..]);
    }
    if role == "parameter" && !tensor.requires_grad() {
        line += ", frozen";
    }
    line
}

/// Fails on every rank, with the first line that differs, unless all give the same text.
fn compare(group: &ProcessGroup, text: &str) -> Result<()> {
    let summary = Tensor::from_slice(&[text.len() as i64, digest(text) as i64])?;
    let summaries = (group.all_gather(&summary.to(group.0.device)?)?.iter())
        .map(Tensor::to_vec::<i64>)
        .collect::<Result<Vec<_>>>()?;
    let Some(odd) = summaries.iter().position(|other| *other != summaries[0]) else {
        return Ok(());
    };
    let text_of = |rank: usize| -> Result<String> {
        let mut bytes = text.as_bytes().to_vec();
        bytes.resize(summaries[rank][0].clamp(0, MAX_TEXT_BYTES) as usize, 0);
        let mut bytes = Tensor::from_slice(&bytes)?.to(group.0.device)?;
        group.broadcast(&mut bytes, rank)?;
        Ok(String::from_utf8_lossy(&bytes.to_vec()?).into_owned())
    };
    let (first, other) = (text_of(0)?, text_of(odd)?);
    let same = (first.lines().zip(other.lines()))
        .take_while(|(first, other)| first == other)
        .count();
    let [first, other] = [&first, &other].map(|text| text.lines().nth(same).unwrap_or("no more"));
    let message = format!("the ranks' models differ\n  rank 0: {first}\n  rank {odd}: {other}");
    Err(Error::new(ErrorKind::Value, message))
}
