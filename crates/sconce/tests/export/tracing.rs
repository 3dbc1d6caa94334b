//! Models in Rust as programs, and programs as files.

#[path = "../../../../examples/src/bin/cnn/model.rs"]
mod cnn;
#[allow(dead_code, reason = "the example uses the rest")]
#[path = "../../../../examples/src/bin/gpt2/model.rs"]
mod gpt2;
#[path = "../../../../examples/src/bin/resnet/model.rs"]
mod resnet;

use sconce::export::TraceOptions;
use sconce::{Generator, nn};

use super::*;

type Options = fn(TraceOptions) -> TraceOptions;
const BATCH: Options = |o| o.dynamic(0, 0);

fn trace(
    example: &Tensor,
    options: Options,
    forward: impl Fn(&Tensor) -> Result<Tensor>,
) -> Result<Program> {
    Program::trace_with(
        &nn::Sequential::new(),
        [example],
        |x| Ok(vec![forward(&x[0])?]),
        options,
    )
}

fn empty_folder(name: &str) -> PathBuf {
    let folder = sconce_test::scratch("traced").join(name);
    let _ = std::fs::remove_dir_all(&folder);
    std::fs::create_dir_all(&folder).unwrap();
    folder
}

/// It equals `forward` on an input that it was not traced with, also optimized. It is saved for `assert_python_agrees`.
fn assert_equals(
    program: &Program,
    x: &Tensor,
    forward: impl Fn(&Tensor) -> Result<Tensor>,
    file: &Path,
) -> Result<()> {
    let wanted = Value::list([forward(x)?.detach()?]);
    program.save(file.with_extension("pt2"))?;
    for program in [&program.optimize()?, program] {
        assert_close(
            &program.run([x])?.into(),
            &wanted,
            1e-4,
            &program.to_string(),
        );
    }
    sconce::save(
        Value::list([Value::list([x]), wanted]),
        file.with_extension("pt"),
    )
}

fn assert_python_agrees(folder: &Path, words: &[&str]) {
    assert_succeeds(
        sconce_test::script("tests/support/run_saved.py")
            .arg(folder)
            .args(words),
    );
}

#[test]
fn the_tour() -> Result<()> {
    let net = nn::Sequential::new()
        .append(nn::Linear::new(4, 8)?)
        .append(nn::GELU::new()?)
        .append(nn::Linear::new(8, 2)?);
    let forward = |x: &[Tensor]| Ok(vec![net.forward(&x[0])?]);
    let (example, other) = (Tensor::randn([3, 4])?, Tensor::randn([5, 4])?);
    assert!(
        Program::trace(&net, [&example], forward)?
            .run([&other])
            .is_err()
    );

    let (program, folder) = (
        Program::trace_with(&net, [&example], forward, BATCH)?,
        empty_folder("tour"),
    );
    assert!(program.state_dict().keys().eq(net.state_dict().keys()));
    assert_equals(&program, &other, |x| net.forward(x), &folder.join("net"))?;
    assert_python_agrees(&folder, &[]);
    let error = program
        .optimize()?
        .save(folder.join("fast.pt2"))
        .unwrap_err();
    assert!(error.to_string().contains("save the plain one") && !folder.join("fast.pt2").exists());
    Ok(())
}

#[test]
fn sizes_follow_the_inputs() -> Result<()> {
    let folder = empty_folder("sizes");
    let cases: [fn(&Tensor) -> Result<Tensor>; 14] = [
        |x| x.slice(1, 1, -1),
        |x| Tensor::arange(300)?.i(..x.shape()[1])?.mul(&x.sum()?),
        |x| x.empty_like()?.add(x),
        |x| x.reshape([x.numel()]),
        |x| x.reshape([x.size(0)? * x.size(1)?, 4]),
        |x| x.narrow(1, 1, x.shape()[1] - 2),
        |x| x.narrow(1, -(x.shape()[1] / 2), x.shape()[1] / 2),
        |x| x.narrow(1, 0, (x.shape()[1] + 2) / 3),
        |x| x.sum_dim(1)?.div_scalar(x.shape()[1]),
        |x| Tensor::arange(x.shape()[0] + x.shape()[1])?.mul(&x.sum()?),
        |x| Tensor::ones([x.shape()[1]; 2])?.tril(0)?.matmul(x),
        |x| {
            x.add(
                &Tensor::new([1f32, 2., 3., 4.])?
                    .mul_(&x.mean()?)?
                    .shallow_clone(),
            )
        },
        |x| {
            x.masked_fill(&x.gt_scalar(0)?, f64::NEG_INFINITY)?
                .exp()?
                .to(DType::F64)
        },
        |x| {
            let pooled = x
                .transpose(1, 2)?
                .max_pool1d_with(3, |o| o.stride(2).padding(1))?;
            pooled.reshape([x.shape()[0], 4 * pooled.shape()[2]])
        },
    ];
    for (number, forward) in cases.into_iter().enumerate() {
        let program = trace(
            &Tensor::randn([2, 6, 4])?,
            |o| o.dynamic(0, 0).dynamic(0, 1),
            forward,
        )?;
        for shape in [[1, 3, 4], [130, 200, 4], [5, 33, 4]] {
            assert_equals(
                &program,
                &Tensor::randn(shape)?,
                forward,
                &folder.join(number.to_string()),
            )?;
        }
    }
    let halves = |x: &Tensor| x.view([-1, 8])?.sum_dim(0);
    let program = trace(
        &Tensor::randn([16])?,
        |o| {
            o.named(0, 0, "len")
                .multiple_of("len", 8)
                .range("len", 8..=64)
        },
        halves,
    )?;
    assert_equals(
        &program,
        &Tensor::randn([40])?,
        halves,
        &folder.join("multiple"),
    )?;
    for (len, words) in [(12, "of the form"), (72, "at most 64")] {
        assert!(
            program
                .run([Tensor::randn([len])?])
                .unwrap_err()
                .to_string()
                .contains(words)
        );
    }
    let quarter = |x: &Tensor| x.view([x.shape()[0] / 4, 4]);
    let multiple: Options = |o| o.named(0, 0, "len").multiple_of("len", 16);
    let program = trace(&Tensor::randn([16])?, multiple, quarter)?;
    assert_equals(
        &program,
        &Tensor::randn([480])?,
        quarter,
        &folder.join("quarter"),
    )?;

    // No trial reaches the slice's end.
    let head = |x: &Tensor| x.i(..100)?.sum_dim(0);
    let program = trace(&Tensor::randn([1, 4])?, BATCH, head)?;
    assert_equals(
        &program,
        &Tensor::randn([100, 4])?,
        head,
        &folder.join("head"),
    )?;
    for program in [program.optimize()?, program] {
        let error = program.run([Tensor::randn([101, 4])?]).unwrap_err();
        assert!(error.to_string().contains("a slice meets"), "{error}");
    }
    assert_python_agrees(&folder, &[]);
    Ok(())
}

#[test]
fn a_state_that_a_program_would_lose_is_an_error() -> Result<()> {
    let (x, count) = (Tensor::randn([3, 4])?, Tensor::zeros([2])?);
    let last = std::cell::RefCell::new(Tensor::zeros([3, 4])?);
    let step = || count.shallow_clone().add_scalar_(1).map(drop);
    let keeps = |x: &Tensor| x.add(&last.replace(x.sin()?));
    let reads_first = |x: &Tensor| {
        let total = count.sum()?.item::<f32>()?;
        step().map(|()| x * total)
    };
    let reads_last = |x: &Tensor| {
        let total = count.sum()?;
        step()?;
        Ok(x * total.item::<f32>()?)
    };
    for (outcome, words) in [
        (trace(&x, |o| o, keeps), "keeps a tensor"),
        (trace(&x, |o| o, reads_first), "whose value it has read"),
        (trace(&x, |o| o, reads_last), "reads a value"),
        (
            trace(&x, BATCH, |x| Ok(x.must_view([3, 4]))),
            "= 4: the closure panicked",
        ),
    ] {
        let error = outcome.unwrap_err().to_string();
        assert!(error.contains(words), "{words}: {error}");
    }
    Ok(())
}

#[test]
fn one_row_cannot_spoil_a_programs_running_variance() -> Result<()> {
    let norm = nn::BatchNorm1d::new(4)?;
    let forward = |x: &[Tensor]| Ok(vec![norm.forward(&x[0])?]);
    let program = Program::trace_with(&norm, [Tensor::randn([6, 4])?], forward, BATCH)?;
    let (mut mean, mut variance) = (Tensor::zeros([4])?, Tensor::ones([4])?);
    let pixels = Tensor::ones([3, 4, 1])?;
    for error in [
        program.run([Tensor::ones([1, 4])?]).unwrap_err(),
        (pixels.instance_norm(None, None, &mut mean, &mut variance, true, 0.1, 1e-5, false))
            .unwrap_err(),
    ] {
        assert!(error.to_string().contains("over one value"), "{error}");
    }
    assert_eq!(variance.to_vec::<f32>()?, [1.; 4]);
    program.run([Tensor::ones([2, 4])?]).map(drop)
}

#[test]
fn what_a_program_could_not_repeat_is_an_error_with_its_line() -> Result<()> {
    type Case = (fn(&Tensor) -> Result<Tensor>, &'static str);
    let cases: [Case; 18] = [
        (|x| x.mul_scalar(x.sum()?.item_scalar()?), "reads a value"),
        (|x| x.i((.., &x.i(0)?.argmax(None)?)), "reads a value"),
        (|x| x.i(..5), "a slice passes"),
        (|x| x.mul_scalar(x.sum()?.item::<f32>()?), "reads a value"),
        (
            |x| Ok(x * x.to_vec::<f32>().map_or(1., |it| it[0])),
            "reads a value",
        ),
        (|x| Ok(x * x.to_string().len() as i64), "reads a value"),
        (
            |x| Ok(x * i64::from(x.must_equal(&x.neg()?))),
            "reads a value",
        ),
        (
            |x| Ok(x * i64::from(x.sum()?.is_nonzero()?)),
            "reads a value",
        ),
        (
            |x| Ok(x * Tensor::rand([])?.item::<f32>()?),
            "reads a value",
        ),
        (|x| x.masked_select(&x.gt_scalar(0)?), "depends on values"),
        (|x| x.i(&x.gt_scalar(0)?), "depends on values"),
        (
            |x| x.add(&Tensor::from_slice(&vec![1f32; x.shape()[0] as usize])?.unsqueeze(1)?),
            "host data whose size",
        ),
        (
            |x| x.add(&Tensor::new(x.shape()[0] as f32)?),
            "host data whose values",
        ),
        (|x| x.narrow(0, 0, x.shape()[0].min(7)), "does not follow"),
        (
            |x| x.mul_scalar(1. / x.shape()[0] as f64),
            "only an integer",
        ),
        (
            |x| {
                if x.shape()[0] % 2 == 0 {
                    x.sin()
                } else {
                    x.cos()
                }
            },
            "path depends",
        ),
        (
            |x| std::thread::scope(|scope| scope.spawn(|| x.sin()).join().unwrap()),
            "another thread",
        ),
        (
            |x| {
                x.add(&Tensor::randn_with([4], |o| {
                    o.generator(&Generator::seeded(1).unwrap())
                })?)
            },
            "generator",
        ),
    ];
    let x = Tensor::randn([3, 4])?;
    for (forward, words) in cases {
        let error = trace(&x, BATCH, forward).unwrap_err().to_string();
        assert!(
            error.contains(words) && error.contains("tests/export/tracing.rs:"),
            "{words}: {error}"
        );
    }
    let error = trace(&x, BATCH, |x| x.view([3, 4]))
        .unwrap_err()
        .to_string();
    assert!(error.contains("with dimension 0 of input 0 = 4"), "{error}");
    let inner = trace(&x, BATCH, Tensor::sin)?;
    assert!(trace(&x, BATCH, |x| Ok(inner.run([x])?.remove(0))).is_err());

    // The thread is as it was, also after a panic.
    let panics = || trace(&x, BATCH, |_| panic!("on purpose"));
    assert!(std::panic::catch_unwind(std::panic::AssertUnwindSafe(panics)).is_err());
    assert!(x.clone().with_grad()?.sin()?.requires_grad() && x.sum()?.item::<f32>().is_ok());
    assert!(inner.run([&x])?[0].equal(&x.sin()?)?);
    Ok(())
}

#[test]
fn writes_and_random_numbers_happen_in_each_call_and_not_in_the_trace() {
    alone(
        || ".".as_ref(),
        &[],
        |_| {
            let (norm, seen) = (nn::BatchNorm1d::new(4)?, Tensor::zeros([])?);
            let forward = |x: &[Tensor]| {
                seen.shallow_clone().add_scalar_(1)?;
                x[0].shallow_clone().mul_scalar_(2)?;
                Ok(vec![norm.forward(&x[0])?.dropout(0.5, true)?.add(&seen)?])
            };
            let (x, state) = (Tensor::randn([3, 4])?, norm.state_dict().clone());
            let (example, generator) = (x.clone(), Generator::global(Device::Cpu)?.state()?);
            let program = Program::trace_with(&norm, [&example], forward, BATCH)?;
            assert!(
                Generator::global(Device::Cpu)?.state()?.equal(&generator)? && example.equal(&x)?
            );
            assert_close(&norm.state_dict().into(), &state.into(), 0., "the module");
            for seed in 0..2 {
                let [own, given] = [x.clone(), x.clone()];
                let wanted = sconce::manual_seed(seed).and_then(|()| forward(&[own]))?;
                let found = sconce::manual_seed(seed).and_then(|()| program.run([&given]))?;
                assert!(found[0].equal(&wanted[0])? && given.equal(&(&x * 2))?);
            }
            assert_close(
                &program.state_dict().into(),
                &norm.state_dict().into(),
                0.,
                "the program",
            );

            let counting =
                |x: &Tensor| Ok(x * seen.item::<f32>()? + &*seen.shallow_clone().add_scalar_(1)?);
            assert!(
                trace(&x, |o| o, counting)
                    .unwrap_err()
                    .to_string()
                    .contains("whose value it has read")
            );
            assert_eq!(seen.item::<f32>()?, 2.);
            Ok(())
        },
    );
}

#[test]
fn ties_gradients_and_autocast_are_kept() -> Result<()> {
    let (table, mut head) = (nn::Embedding::new(9, 4)?, nn::Linear::new(4, 9)?);
    head.weight = table.weight.tied();
    let (net, folder) = (
        (table, head, nn::LSTMCell::new(4, 4)?),
        empty_folder("modes"),
    );
    let forward = |tokens: &Tensor| {
        let x = net.0.forward(tokens)?;
        let frozen = sconce::no_grad(|| x.sin())?;
        let hidden = sconce::autocast(Device::Cpu, DType::BF16, || {
            net.1.forward(&net.2.forward(&(x * frozen))?.0)
        })?;
        hidden.to(DType::F32)
    };
    let program = Program::trace_with(
        &net,
        [Tensor::arange(3)?],
        |x| Ok(vec![forward(&x[0])?]),
        BATCH,
    )?;
    let tokens = Tensor::new([8i64, 1, 1, 4, 0])?;
    assert_equals(&program, &tokens, forward, &folder.join("tied"))?;
    assert_python_agrees(&folder, &[]);
    let (own, theirs) = (program.parameters()?, net.parameters());
    program.run([&tokens])?[0].square()?.sum()?.backward()?;
    forward(&tokens)?.square()?.sum()?.backward()?;
    let gradients = |all: &[Tensor]| Value::list(all.iter().map(|it| it.grad().unwrap()));
    assert_close(&gradients(&own), &gradients(&theirs), 1e-6, "the gradients");
    Ok(())
}

#[test]
fn a_loaded_program_is_saved_with_its_present_state() -> Result<()> {
    let folder = empty_folder("loaded");
    for name in [
        "mlp",
        "control",
        "tied",
        "writes-decomposed",
        "convolutions",
    ] {
        let (program, record) = (load(small(), name), recorded(small(), name));
        program.save(folder.join(format!("{name}.pt2")))?;
        assert_runs(&load(&folder, name), &record, 1e-5, name);
        let call = &record["calls"][0];
        sconce::save(
            Value::list([&call["inputs"], &call["outputs"]]),
            folder.join(format!("{name}.pt")),
        )?;
    }
    let chosen = Program::load_with(served().join("both.pt2"), Device::Cpu, |o| {
        o.model("decode")
    })?;
    let token = Tensor::new([7i64])?;
    chosen.run([&token])?;
    chosen.save(folder.join("decode.pt2"))?;
    let second = chosen.run([&token])?;
    assert!(load(&folder, "decode").run([&token])?[0].equal(&second[0])?);
    sconce::save(Value::list([vec![token], second]), folder.join("decode.pt"))?;
    assert_python_agrees(&folder, &[]);
    Ok(())
}

#[test]
#[ignore = "needs the packages of the suite `models`"]
fn the_examples_models_go_to_python_and_onnx() -> Result<()> {
    let folder = empty_folder("examples");
    let pictures: Options = |o| {
        o.dynamic(0, 0)
            .named(0, 2, "side")
            .named(0, 3, "side")
            .range("side", 33..)
    };
    let mut small = cnn::Net::new()?;
    small.eval();
    let program = Program::trace_with(
        &small,
        [Tensor::randn([2, 1, 40, 40])?],
        |x| Ok(vec![small.forward(&x[0])?]),
        pictures,
    )?;
    assert_equals(
        &program,
        &Tensor::randn([5, 1, 57, 57])?,
        |x| small.forward(x),
        &folder.join("cnn"),
    )?;
    let mut large = resnet::ResNet18::new(10)?;
    large.eval();
    let program = Program::trace_with(
        &large,
        [Tensor::randn([2, 3, 40, 40])?],
        |x| Ok(vec![large.forward(&x[0])?]),
        pictures,
    )?;
    assert_equals(
        &program,
        &Tensor::randn([3, 3, 224, 224])?,
        |x| large.forward(x),
        &folder.join("resnet"),
    )?;

    let model = gpt2::Gpt2::unloaded()?;
    sconce::no_grad(|| {
        model
            .parameters()
            .iter_mut()
            .try_for_each(|it| it.uniform_(-0.1, 0.1).map(drop))
    })?;
    let forward = |tokens: &Tensor| {
        model.read(
            tokens,
            &mut gpt2::Cache::new(tokens.numel() as usize, Device::Cpu)?,
        )
    };
    let lengths: Options = |o| {
        o.named(0, 0, "tokens")
            .range("tokens", ..=gpt2::CONTEXT as i64)
    };
    let program = Program::trace_with(
        &model,
        [Tensor::arange(4)?],
        |x| Ok(vec![forward(&x[0])?]),
        lengths,
    )?;
    // PyTorch's way to ONNX fixes the sizes of a cache that is written through views, so that gets the example's.
    for (len, words) in [(29, &[][..]), (4, &["onnx"])] {
        let (tokens, file) = (Tensor::arange(len)? * 97, folder.join("gpt2"));
        assert_equals(&program, &tokens, |x| sconce::no_grad(|| forward(x)), &file)?;
        assert_python_agrees(&folder, words);
    }
    Ok(std::fs::remove_dir_all(folder)?)
}
