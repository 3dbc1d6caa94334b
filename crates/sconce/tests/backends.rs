//! The switches that choose among kernels, and the modes and streams of devices that need no GPU.

use sconce::data::Pipe;
use sconce::prelude::*;
use sconce::{AttentionKernel, ErrorKind, QuantizedEngine, Stream, autograd, func, nn};

/// Runs a test's body in a process of its own, since switches belong to the process.
fn alone(body: impl FnOnce() -> Result<()>) {
    if std::env::var_os("SCONCE_TEST_ALONE").is_some() {
        return body().unwrap();
    }
    let mut test = sconce_test::this_test();
    let output = test.env("SCONCE_TEST_ALONE", "1").output().unwrap();
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert!(
        output.status.success() && text.contains(" 1 passed"),
        "{text}"
    );
}

fn pytorch(expression: &str) -> Result<Tensor> {
    let folder = tempfile::tempdir()?;
    let script = format!(
        "import torch\nfrom torch import nn, func\ntorch.manual_seed(0)\n\
         torch.backends.mkldnn.enabled = False\n\
         x = torch.arange(24.).cos().view(2, 3, 4)\n\
         with nn.attention.sdpa_kernel(nn.attention.SDPBackend.MATH): torch.save({expression}, 'y.pt')"
    );
    let mut python = sconce_test::python();
    assert!(
        python
            .args(["-c", &script])
            .current_dir(&folder)
            .status()?
            .success()
    );
    Ok(sconce::load(folder.path().join("y.pt"))?
        .as_tensor()
        .unwrap()
        .shallow_clone())
}

fn input() -> Result<Tensor> {
    Tensor::arange(24.)?.cos()?.view([2, 3, 4])
}

fn attention(x: &Tensor) -> Result<Tensor> {
    let x = x.unsqueeze(0)?;
    x.scaled_dot_product_attention(&x, &x)?.sin()?.sum()
}

#[test]
fn transforms_choose_kernels_that_have_their_derivatives() {
    alone(|| {
        sconce::manual_seed(0)?;
        let cell = nn::GRUCell::new(4, 5)?;
        let one_step = |x: &Tensor| cell.forward(&x.flatten(0, 1)?)?.sin()?.sum();
        sconce::manual_seed(0)?;
        let lstm = nn::LSTM::new_with(4, 5, |o| {
            o.num_layers(2).bidirectional(true).batch_first(true)
        })?;
        let recurrent = |x: &Tensor| lstm.forward(x)?.0.sin()?.sum();
        type Block<'a> = &'a dyn Fn(&Tensor) -> Result<Tensor>;
        let cases: [(&str, Block); 3] = [
            (
                "lambda x: nn.functional.scaled_dot_product_attention(*[x[None]] * 3).sin().sum()",
                &attention,
            ),
            (
                "(lambda m: lambda x: m(x)[0].sin().sum())(nn.LSTM(4, 5, 2, True, True, 0, True))",
                &recurrent,
            ),
            (
                "(lambda m: lambda x: m(x.flatten(0, 1)).sin().sum())(nn.GRUCell(4, 5))",
                &one_step,
            ),
        ];
        let x = input()?;
        for (python, f) in cases {
            let expected = pytorch(&format!("torch.autograd.functional.hessian({python}, x)"))?;
            let is_close = |a: Tensor, b: &Tensor| a.must_allclose_with(b, |o| o.atol(1e-5));
            assert!(is_close(func::hessian(&x, f)?, &expected), "{python}");
            let twice = func::grad(&x, |x| func::grad(x, f)?.sum())?;
            assert!(is_close(twice, &expected.sum_dim([0, 1, 2])?), "{python}");
            let (_, tangents) = func::jvp([&x], [&x], |x| Ok(vec![f(&x[0])?]))?;
            assert!(
                is_close(func::grad(&x, f)?.mul(&x)?.sum()?, &tangents[0]),
                "{python}"
            );
        }
        Ok(())
    });
}

#[test]
fn a_gradient_penalty_through_attention_names_its_switch() {
    alone(|| {
        let x = input()?.with_grad()?;
        let penalty = || {
            let first = autograd::grad_with([attention(&x)?], [&x], |o| o.create_graph(true))?;
            autograd::grad([first[0].square()?.sum()?], [&x])
        };
        let error = penalty().unwrap_err().to_string();
        assert!(
            error.contains("set_attention_kernels(&[AttentionKernel::Math])"),
            "{error}"
        );
        assert_eq!(sconce::attention_kernels()?.len(), 4);
        assert!(sconce::set_attention_kernels(&[]).is_err());
        sconce::set_attention_kernels(&[AttentionKernel::Math])?;
        assert_eq!(sconce::attention_kernels()?, [AttentionKernel::Math]);
        penalty().map(drop)
    });
}

#[test]
fn switches_keep_what_they_are_given() {
    alone(|| {
        assert!(sconce::onednn_enabled()? && sconce::cuda::cudnn_enabled()?);
        sconce::cuda::set_cudnn_enabled(false)?;
        assert!(sconce::onednn_enabled()? && !sconce::cuda::cudnn_enabled()?);
        sconce::set_quantized_engine(QuantizedEngine::Qnnpack)?;
        assert_eq!(sconce::quantized_engine()?, Some(QuantizedEngine::Qnnpack));
        Ok(())
    });
}

#[test]
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
fn a_convolution_without_executable_memory_names_its_switch() {
    /// Fails `mprotect` with `PROT_EXEC`, as systemd's `MemoryDenyWriteExecute` does.
    fn deny_executable_memory() {
        use libc::{BPF_ABS, BPF_JEQ, BPF_JMP, BPF_JSET, BPF_LD, BPF_RET};
        let step = |code: u32, k, jf| libc::sock_filter {
            code: code as u16,
            jt: 0,
            jf,
            k,
        };
        let mut steps = [
            step(BPF_LD | BPF_ABS, 0, 0),
            step(BPF_JMP | BPF_JEQ, libc::SYS_mprotect as u32, 3),
            step(BPF_LD | BPF_ABS, 32, 0),
            step(BPF_JMP | BPF_JSET, libc::PROT_EXEC as u32, 1),
            step(BPF_RET, libc::SECCOMP_RET_ERRNO | libc::EPERM as u32, 0),
            step(BPF_RET, libc::SECCOMP_RET_ALLOW, 0),
        ];
        let program = libc::sock_fprog {
            len: 6,
            filter: steps.as_mut_ptr(),
        };
        // SAFETY: the program outlives the call, which copies it.
        unsafe {
            assert_eq!(libc::prctl(libc::PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), 0);
            assert_eq!(
                libc::prctl(
                    libc::PR_SET_SECCOMP,
                    libc::SECCOMP_MODE_FILTER,
                    &raw const program
                ),
                0
            );
        }
    }
    alone(|| {
        deny_executable_memory();
        let convolve = || Tensor::ones([4, 8, 32, 32])?.conv2d(&Tensor::ones([8, 8, 3, 3])?, None);
        let error = convolve().unwrap_err().to_string();
        assert!(error.contains("set_onednn_enabled(false)"), "{error}");
        sconce::set_onednn_enabled(false)?;
        assert_eq!(convolve()?.min()?.item::<f32>()?, 72.);
        Ok(())
    });
}

#[test]
fn the_default_threads_are_no_more_than_the_process_may_use() {
    alone(|| {
        assert!(sconce::num_threads()? <= std::thread::available_parallelism()?.get());
        Ok(())
    });
}

#[test]
fn workers_and_checkpoints_have_the_autocast_of_any_device() -> Result<()> {
    let dtype = || sconce::autocast_dtype(Device::Mps);
    let block = move |x: &[Tensor]| {
        assert_eq!(dtype(), Some(DType::F16));
        x[0].exp()
    };
    let x = Tensor::zeros([1])?.with_grad()?;
    autograd::checkpoint_scope(|scope| {
        let y = sconce::autocast(Device::Mps, DType::F16, || {
            let mut from_worker = Pipe::prefetched((0..1).map(move |_| Ok(dtype())), 1)?;
            assert_eq!(from_worker.next().unwrap()?, Some(DType::F16));
            scope.checkpoint([&x], Vec::<Tensor>::new(), block)
        })?;
        y.sum()?.backward()
    })?;
    assert_eq!((x.grad().unwrap().item::<f32>()?, dtype()), (1., None));
    Ok(())
}

#[test]
fn events_time_the_cpu_and_a_missing_device_has_no_stream() -> Result<()> {
    let stream = Stream::new(Device::Cpu)?;
    let start = stream.record_event()?;
    stream.run(|| input()?.exp())?.join()?;
    let end = stream.record_event()?;
    assert!(!start.elapsed_time(&end)?.is_zero());
    assert_eq!(
        end.elapsed_time(&start).unwrap_err().kind(),
        ErrorKind::Value
    );
    let missing = Stream::new(Device::Cuda(99)).unwrap_err();
    assert!(matches!(
        missing.kind(),
        ErrorKind::Unsupported | ErrorKind::Value
    ));
    if !sconce::mps::is_available() {
        let attempts = [
            Stream::new(Device::Mps).err(),
            input()?.to(Device::Mps).err(),
        ];
        for error in attempts.map(Option::unwrap) {
            assert_eq!(error.kind(), ErrorKind::Unsupported, "{error}");
            assert!(error.to_string().contains("Apple's GPU is not available"));
        }
    }
    Ok(())
}
