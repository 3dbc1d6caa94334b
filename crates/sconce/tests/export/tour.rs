//! Serving, from the file to a profile, and conversations. Each runs in a process of its own.

use sconce::prelude::*;
use sconce::{MatmulBackend, export, nn, profiler};

#[derive(Clone, Module)]
struct Net {
    #[module(rename = "0")]
    hidden: nn::Linear,
    #[module(rename = "2")]
    head: nn::Linear,
}

impl Net {
    fn new() -> Result<Self> {
        Ok(Self {
            hidden: nn::Linear::new(64, 256)?,
            head: nn::Linear::new(256, 4)?,
        })
    }
}

impl Forward for Net {
    fn forward(&self, x: &Tensor) -> Result<Tensor> {
        self.head.forward(&self.hidden.forward(x)?.relu()?)
    }
}

fn close(a: &Tensor, b: &Tensor, tolerance: f64) -> bool {
    a.must_allclose_with(b, |o| o.atol(tolerance))
}

/// `mlp.pt2` is `torch.export.save` of Linear(64, 256), ReLU and Linear(256, 4), with a dynamic batch.
fn serving() -> Result<()> {
    let program = export::Program::load("mlp.pt2", Device::Cpu)?;
    let (mut net, x) = (Net::new()?, Tensor::randn([32, 64])?);
    net.load_state_dict(&program.state_dict())?;
    let expected = net.forward(&x)?;
    assert!(program.run([&x])?[0].equal(&expected)?);
    assert!(program.run([&x.t()?]).is_err());

    assert!(close(&program.optimize()?.run([&x])?[0], &expected, 1e-4));
    let small = program.optimize_with(|o| o.precision(export::Precision::Int8))?;
    assert!(close(&small.run([&x])?[0], &expected, 0.05));

    sconce::set_matmul_backend(MatmulBackend::Fastest)?;
    let (y, profile) = profiler::profile(|| net.forward(&x))?;
    assert!(close(&y, &expected, 1e-4));
    assert!(profile.to_string().contains("aten::linear"));
    profile.save_chrome_trace("trace.json")
}

/// `counter.pt2` adds its input to a buffer that is not persistent, and returns the total.
fn conversations() -> Result<()> {
    let bytes = std::fs::read("counter.pt2").map_err(sconce::Error::other)?;
    let program = export::Program::from_bytes(&bytes, Device::Cpu)?.optimize()?;
    let (first, second) = (program.fork()?, program.fork()?);
    first.run([Tensor::new([100f32])?])?;
    assert_eq!(second.run([Tensor::new([1f32])?])?[0].item::<f32>()?, 1.);
    assert_eq!(first.run([Tensor::new([1f32])?])?[0].item::<f32>()?, 101.);
    Ok(())
}

#[test]
fn a_program_is_served_and_profiled() {
    super::alone(super::small, &[], |folder| {
        serving()?;
        assert!(folder.join("trace.json").is_file());
        Ok(())
    });
}

#[test]
fn each_conversation_has_a_fork() {
    super::alone(super::served, &[], |_| conversations());
}
