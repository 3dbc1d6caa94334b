//! Measures the resident memory of jobs that should need little, on Linux. It fails if one is over
//! its limit.

use std::process::ExitCode;
use std::time::Duration;
use std::{env, fs, thread};

use sconce_core::{Result, Tensor, memory};
use sconce_io::StateDict;
use sconce_nn::nn::{self, Forward, Module};

const MB: f64 = 1e6;

fn status(field: &str) -> Result<f64> {
    let text = fs::read_to_string("/proc/self/status")?;
    let value = text
        .split_once(field)
        .and_then(|(_, rest)| rest.split_whitespace().next());
    Ok(1024.
        * value
            .and_then(|it| it.parse::<f64>().ok())
            .expect("a size in kB"))
}

/// The bytes that are resident, which are the peak from here on.
fn start() -> Result<f64> {
    memory::empty_cache();
    fs::write("/proc/self/clear_refs", "5")?;
    status("VmRSS:")
}

fn hooks() -> Result<f64> {
    let mut x = Tensor::ones([1])?.with_grad()?;
    x.register_hook(|_| Ok(None))?.remove();
    let before = start()?;
    for _ in 0..200_000 {
        x.register_hook(|_| Ok(None))?.remove();
    }
    Ok((status("VmRSS:")? - before) / MB)
}

fn idle(count: usize) -> Result<f64> {
    let before = start()?;
    let make = |_| Tensor::ones([125_000_000 / count as i64]);
    drop((0..count).map(make).collect::<Result<Vec<_>>>()?);
    thread::sleep(Duration::from_secs(15));
    Ok((status("VmRSS:")? - before) / MB)
}

/// The peak of building a model, loading it and running it once, over the size of its weights.
fn skip_and_load(extension: &str) -> Result<f64> {
    let build = || {
        (0..16)
            .map(|_| nn::Linear::new(2048, 2048))
            .collect::<Result<Vec<_>>>()
    };
    let run = |model: &[nn::Linear]| {
        (model.iter()).try_fold(Tensor::ones([2048])?, |x, layer| layer.forward(&x))
    };
    let file = env::temp_dir().join(format!("sconce-bench-{}.{extension}", std::process::id()));
    let saved = build()?;
    let (bytes, expected) = (4. * saved.num_parameters() as f64, run(&saved)?.detach()?);
    sconce_io::save(saved.state_dict(), &file)?;
    drop(saved);

    let before = start()?;
    let mut model = nn::utils::skip_init(build)?;
    let state = StateDict::try_from(sconce_io::load(&file)?)?;
    model.load_state_dict(&state)?;
    assert!(run(&model)?.equal(&expected)?);
    let peak = status("VmHWM:")?;
    fs::remove_file(file)?;
    Ok((peak - before) / bytes)
}

fn main() -> Result<ExitCode> {
    let rows = [
        ("MB gained by 200,000 hooks that are removed", hooks()?, 1.),
        (
            "peak of skip_init and a load of .pt, over 269 MB",
            skip_and_load("pt")?,
            1.1,
        ),
        (
            "the same for .safetensors",
            skip_and_load("safetensors")?,
            1.1,
        ),
        (
            "MB left 15 s after dropping 500 MB in 10 tensors",
            idle(10)?,
            25.,
        ),
        ("the same in 10,000 tensors", idle(10_000)?, 25.),
    ];
    for (name, found, most) in rows {
        println!("{name:52} {found:6.2}, where {most} is the limit");
    }
    Ok(u8::from(rows.iter().any(|(_, found, most)| found > most)).into())
}
