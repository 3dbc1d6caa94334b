//! Devices, conversions, and what CUDA's functions do without a GPU.

use sconce::prelude::*;
use sconce::{ErrorKind, Generator, MemoryFormat, cuda};

use crate::{counting, fails, pytorch};

#[test]
fn device_strings_are_those_of_pytorch() {
    let texts = [
        "cpu", "cuda", "cuda:0", "cuda:12", "mps", "meta", "xpu", "xpu:1", "", "CUDA", "gpu",
        "cuda:", "cuda:-1", "cuda:+1", "cuda:01", "cuda:1:2", "cuda: 1", " cpu", "cuda:x", ":0",
    ];
    let answers = pytorch(texts.map(|text| format!("torch.device({text:?})")));
    for (text, answer) in texts.into_iter().zip(answers) {
        let ours = text
            .parse::<Device>()
            .map_or("RuntimeError".into(), |device| device.to_string());
        assert_eq!(ours, answer, "{text:?}");
    }
    assert_eq!("cuda:1".parse::<Device>().unwrap(), Device::Cuda(1));
    assert_eq!("cpu:0".parse::<Device>().unwrap(), Device::Cpu);
    fails(
        "cuda:256".parse::<Device>(),
        ErrorKind::Value,
        &["cuda:256", "127"],
    );
}

#[test]
fn to_converts_and_copies_only_when_it_must() -> Result<()> {
    let x = counting([1, 2, 2, 2]);
    let both = x.to((Device::Meta, DType::F16))?;
    assert_eq!((both.device(), both.dtype()), (Device::Meta, DType::F16));
    assert_eq!(x.to(DType::U8)?.to_vec::<u8>()?, [0, 1, 2, 3, 4, 5, 6, 7]);
    assert_eq!(x.to(MemoryFormat::ChannelsLast)?.strides()?, [8, 1, 4, 2]);
    assert_eq!(x.to((DType::I64, Device::Cpu))?.storage()?, x.storage()?);
    assert_ne!(
        x.to_with(Device::Cpu, |o| o.copy(true))?.storage()?,
        x.storage()?
    );
    Ok(())
}

#[test]
fn cuda_agrees_with_itself_and_says_why_it_is_missing() -> Result<()> {
    cuda::empty_cache()?;
    cuda::manual_seed(1)?;
    cuda::manual_seed_all(1)?;
    fails(
        cuda::synchronize(Device::Cpu),
        ErrorKind::Value,
        &["cpu is not a CUDA device"],
    );

    let gpu = Device::Cuda(0);
    let attempts = [
        cuda::current_device().map(drop),
        cuda::set_device(0),
        cuda::synchronize(Device::CurrentCuda),
        cuda::memory_stats(gpu).map(drop),
        cuda::reset_peak_memory_stats(gpu),
        Generator::global(gpu).map(drop),
        Generator::seeded_on(gpu, 1).map(drop),
        counting([2]).to(gpu).map(drop),
        counting([2]).to_device_dtype(gpu, DType::F32).map(drop),
        Tensor::zeros_with([2], |o| o.device(gpu)).map(drop),
        Tensor::randn_with([2], |o| o.device(Device::CurrentCuda)).map(drop),
    ];
    match sconce::build_info()?.cuda {
        Ok(count) => {
            assert_eq!(
                (cuda::device_count(), Device::cuda_if_available()),
                (count, gpu)
            );
            attempts.into_iter().collect()
        }
        Err(reason) => {
            assert!(reason.starts_with("CUDA is not available: "), "{reason}");
            assert_eq!((cuda::is_available(), cuda::device_count()), (false, 0));
            assert_eq!(Device::cuda_if_available(), Device::Cpu);
            for attempt in attempts {
                fails(attempt, ErrorKind::Unsupported, &[&reason]);
            }
            Ok(())
        }
    }
}

#[test]
fn build_info_names_the_library_in_use() -> Result<()> {
    let info = sconce::build_info()?;
    let (major, minor, _) = info.version;
    assert_eq!((major, minor), sconce_sys::RELEASE);
    assert!(
        info.lib_dir
            .join(format!("libtorch_cpu{}", std::env::consts::DLL_SUFFIX))
            .is_file()
    );
    let text = info.to_string();
    for part in [
        &format!("libtorch {major}.{minor}."),
        "CPU kernels: ",
        "PyTorch built with",
    ] {
        assert!(text.contains(part), "{text}");
    }
    Ok(())
}

#[test]
fn the_switches_start_as_in_pytorch_and_are_separate() -> Result<()> {
    let all = || {
        [
            cuda::matmul_allow_tf32(),
            cuda::cudnn_allow_tf32(),
            cuda::cudnn_benchmark(),
            cuda::cudnn_deterministic(),
            sconce::are_deterministic_algorithms_enabled(),
        ]
        .map(Result::unwrap)
    };
    let answers = pytorch([
        "torch.backends.cuda.matmul.allow_tf32",
        "torch.backends.cudnn.allow_tf32",
        "torch.backends.cudnn.benchmark",
        "torch.backends.cudnn.deterministic",
        "torch.are_deterministic_algorithms_enabled()",
    ]);
    let mut expected: Vec<_> = answers.iter().map(|answer| answer == "True").collect();
    assert_eq!(all()[..], expected);
    // The last one would change what the other tests compute.
    let setters = [
        cuda::set_matmul_allow_tf32,
        cuda::set_cudnn_allow_tf32,
        cuda::set_cudnn_benchmark,
        cuda::set_cudnn_deterministic,
    ];
    for (index, set) in setters.into_iter().enumerate() {
        expected[index] ^= true;
        set(expected[index])?;
        assert_eq!(all()[..], expected);
    }
    Ok(())
}
