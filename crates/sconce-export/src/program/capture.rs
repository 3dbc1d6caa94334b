//! Makes a program of code in Rust, and saves any program.

use std::io::{BufWriter, Write};
use std::path::Path;

use sconce_core::args::IntoTensorList;
use sconce_core::modes::outside_inference_mode;
use sconce_core::{Error, ErrorKind, Result, Tensor, collect_tensors};
use sconce_io::error::{cannot, within};
use sconce_io::files::atomic;
use sconce_nn::Slot;
use sconce_nn::nn::Module;

use super::Program;
use crate::file::write;
use crate::trace::{self, Owned, TraceOptions};

impl Program {
    /// Records the operators that `forward` calls on copies of `examples`, as a program that takes tensors of
    /// exactly their shapes.
    ///
    /// The program has copies of the module's tensors under their keys, and of any other that `forward` uses. Dropout
    /// and batch norms act as they do now, so call `eval` first for inference. The module and the random generators stay
    /// as they were.
    ///
    /// ```no_run
    /// # use sconce_core::Tensor;
    /// # use sconce_export::export::Program;
    /// # use sconce_nn::nn::{self, Forward};
    /// let net = nn::Linear::new(4, 2)?;
    /// let program = Program::trace(&net, [Tensor::randn([3, 4])?], |x| Ok(vec![net.forward(&x[0])?]))?;
    /// program.save("net.pt2")?;
    /// # Ok::<(), sconce_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If `forward` does what a program could not repeat: it reads a value that depends on an input, makes a tensor
    /// whose size depends on values, or uses one on another thread. The error names the line.
    #[doc(alias("torch.export.export", "torch.jit.trace"))]
    pub fn trace(
        module: &(impl Module + ?Sized),
        examples: impl IntoTensorList,
        forward: impl FnMut(&[Tensor]) -> Result<Vec<Tensor>>,
    ) -> Result<Self> {
        Self::trace_with(module, examples, forward, |options| options)
    }

    /// [`trace`](Self::trace) with dimensions that may vary, as in `|o| o.dynamic(0, 0)`.
    ///
    /// It then runs `forward` at seven sizes. Each must call the same operators, and each integer that differs must
    /// follow from the sizes of tensors.
    pub fn trace_with(
        module: &(impl Module + ?Sized),
        examples: impl IntoTensorList,
        mut forward: impl FnMut(&[Tensor]) -> Result<Vec<Tensor>>,
        options: impl FnOnce(TraceOptions) -> TraceOptions,
    ) -> Result<Self> {
        let state = || with_other_buffers(sconce_nn::state(module), module.named_buffers());
        Self::traced(
            &state,
            &collect_tensors(examples)?,
            &mut forward,
            &options(TraceOptions::default()),
        )
    }

    fn traced(
        state: &dyn Fn() -> Vec<Owned>,
        examples: &[Tensor],
        forward: trace::Forward,
        options: &TraceOptions,
    ) -> Result<Self> {
        // Only the closure's own `no_grad` is a part of the program.
        let mut forward = |inputs: &[Tensor]| sconce_core::enable_grad(|| forward(inputs));
        let file = sconce_core::trace::refuse_in_trace("another trace").and_then(|()| {
            outside_inference_mode(|| trace::trace(state, examples, &mut forward, options))
        });
        let (file, device) = file.map_err(within("cannot trace".into()))?;
        Self::from_bytes(&file, device)
    }

    /// Writes a `.pt2` file with the weights and buffers as they are now, which [`load`](Self::load) and
    /// `torch.export.load` open. It replaces the file whole or not at all.
    ///
    /// # Errors
    /// If this program is optimized. Save the plain one, and optimize it after loading.
    #[doc(alias = "torch.export.save")]
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        self.save_at(path.as_ref())
            .map_err(cannot("save", path.as_ref()))
    }

    fn save_at(&self, path: &Path) -> Result<()> {
        let Some(members) = &self.code.members else {
            let message = "an optimized program has weights that are packed for this processor; save the plain one, and optimize it after loading";
            return Err(Error::new(ErrorKind::Value, message));
        };
        let (_lock, held) = (self.call_lock.take()?, self.held());
        let storages = members
            .storages
            .iter()
            .filter_map(|(name, id)| Some((&**name, held.tensor(*id)?)));
        atomic::replace(path, |file, _| {
            let mut output = BufWriter::new(file);
            write::archive(&mut output, &members.others, storages)?;
            Ok(output.flush()?)
        })
    }
}

/// A module's state, and then its buffers that are not persistent.
fn with_other_buffers(state: Vec<Slot>, mut buffers: Vec<(String, Tensor)>) -> Vec<Owned> {
    let keys = std::collections::HashSet::<&str>::from_iter(state.iter().map(|it| &*it.key));
    buffers.retain(|it| !keys.contains(&*it.0));
    let others = buffers.into_iter().map(|(key, tensor)| Slot {
        key,
        tensor,
        is_buffer: true,
        is_required: false,
    });
    let owned = |is_in_state_dict| {
        move |slot| Owned {
            slot,
            is_in_state_dict,
        }
    };
    state
        .into_iter()
        .map(owned(true))
        .chain(others.map(owned(false)))
        .collect()
}
