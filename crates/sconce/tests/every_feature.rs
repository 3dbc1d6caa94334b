//! A short program for each feature that has C++ or private kernels of its own. `cargo gen upgrade` runs them.

use sconce::distributed::{DistributedDataParallel, init_process_group_with};
use sconce::export::{Precision, Program};
use sconce::prelude::*;
use sconce::{func, nn, profiler};

#[test]
fn func() -> Result<()> {
    let x = Tensor::new([[1f32, 2.], [3., 4.]])?;
    let each = func::vmap([&x], |x| {
        Ok(vec![func::grad(&x[0], |x| x.square()?.sum())?])
    })?;
    assert_eq!(each[0].to_vec::<f32>()?, [2., 4., 6., 8.]);
    Ok(())
}

#[test]
fn profiler() -> Result<()> {
    let x = Tensor::ones([8, 8])?;
    let (_, profile) = profiler::profile(|| x.matmul(&x))?;
    assert!(profile.to_string().contains("aten::mm"), "{profile}");
    Ok(())
}

#[test]
fn distributed() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let url = format!("file://{}/store", folder.path().display());
    let gradient = |rank: usize| {
        let group = init_process_group_with(|o| {
            let o = o.init_method(&url).rank(rank).world_size(2);
            o.listen_address(std::net::Ipv4Addr::LOCALHOST)
        })?;
        let model = DistributedDataParallel::new(nn::Linear::new(1, 1)?, &group)?;
        let x = Tensor::new([1. + 2. * rank as f32])?;
        model.forward(&x)?.sum()?.backward()?;
        model.parameters()[0].grad().unwrap().item::<f32>()
    };
    std::thread::scope(|scope| {
        let other = scope.spawn(|| gradient(1));
        assert_eq!([gradient(0)?, other.join().unwrap()?], [2., 2.]);
        Ok(())
    })
}

#[test]
fn export() -> Result<()> {
    const SAVE: &str = "
import torch
from torch import nn
torch.manual_seed(0)
model = nn.Sequential(nn.Conv2d(8, 16, 3), nn.ReLU(), nn.Flatten(), nn.Linear(3136, 256)).eval()
x = torch.randn(8, 8, 16, 16)
torch.export.save(torch.export.export(model, (x,)), 'model.pt2')
torch.save([x, model(x).detach()], 'call.pt')
";
    let folder = tempfile::tempdir()?;
    let mut python = sconce_test::python();
    assert!(
        python
            .args(["-c", SAVE])
            .current_dir(&folder)
            .status()?
            .success()
    );
    let call = sconce::load(folder.path().join("call.pt"))?;
    let [x, y] = [0, 1].map(|index| call[index].as_tensor().unwrap());
    let plain = Program::load(folder.path().join("model.pt2"), Device::Cpu)?;
    let (optimized, small) = (
        plain.optimize()?,
        plain.optimize_with(|o| o.precision(Precision::Int8))?,
    );
    for (program, tolerance) in [(plain, 1e-5), (optimized, 1e-4), (small, 0.05)] {
        assert!(program.run([x])?[0].allclose_with(y, |o| o.atol(tolerance))?);
    }
    Ok(())
}
