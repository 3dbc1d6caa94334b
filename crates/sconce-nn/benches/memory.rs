//! Measures the resident memory of jobs that should need little, on Linux. It fails if one is over
//! its limit.

use std::path::Path;
use std::process::{self, Command, ExitCode};
use std::time::Duration;
use std::{env, fs, thread};

use sconce_core::autograd::checkpoint_scope;
use sconce_core::{Result, Tensor};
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
    Tensor::ones([8, 8])?.linear(&Tensor::ones([8, 8])?, None)?;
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

fn build() -> Result<Vec<nn::Linear>> {
    (0..16).map(|_| nn::Linear::new(2048, 2048)).collect()
}

/// The peak of building a model, loading it and running it once, over the size of its weights.
fn skip_and_load(file: &Path) -> Result<f64> {
    let before = start()?;
    let mut model = nn::utils::skip_init(build)?;
    let state = StateDict::try_from(sconce_io::load(file)?)?;
    model.load_state_dict(&state)?;
    let y = (model.iter()).try_fold(Tensor::ones([2048])?, |x, layer| layer.forward(&x))?;
    assert!(y.any()?.item::<bool>()?);
    Ok((status("VmHWM:")? - before) / (4. * model.num_parameters() as f64))
}

/// The peak of a training step through 64 layers, in blocks of 8 that are checkpointed or not.
fn deep_step(checkpoints: bool) -> Result<f64> {
    let block = || {
        (0..8).try_fold(nn::Sequential::new(), |it, _| {
            Result::Ok(
                it.append(nn::Linear::new(128, 128)?)
                    .append(nn::GELU::new()?),
            )
        })
    };
    let blocks = (0..8).map(|_| block()).collect::<Result<Vec<_>>>()?;
    let before = start()?;
    checkpoint_scope(|scope| {
        let y = blocks
            .iter()
            .try_fold(Tensor::ones([8192, 128])?, |x, block| match checkpoints {
                true => scope.checkpoint([&x], block.parameters(), |x| block.forward(&x[0])),
                false => block.forward(&x),
            });
        y?.sum()?.backward()
    })?;
    Ok(status("VmHWM:")? - before)
}

/// What is measured, how from a folder with the saved model, and its limit.
type Job = (&'static str, fn(&Path) -> Result<f64>, f64);

const JOBS: [Job; 6] = [
    (
        "peak of a step with checkpoints, over one without",
        |_| Ok(deep_step(true)? / deep_step(false)?),
        0.35,
    ),
    (
        "MB gained by 200,000 hooks that are removed",
        |_| hooks(),
        1.,
    ),
    (
        "peak of skip_init and a load of .pt, over 269 MB",
        |at| skip_and_load(&at.join("m.pt")),
        1.1,
    ),
    (
        "the same for .safetensors",
        |at| skip_and_load(&at.join("m.safetensors")),
        1.1,
    ),
    (
        "MB left 15 s after dropping 500 MB in 10 tensors",
        |_| idle(10),
        25.,
    ),
    ("the same in 10,000 tensors", |_| idle(10_000), 25.),
];

/// Each job has a process of its own, which is given the job's name and the folder.
fn main() -> Result<ExitCode> {
    let words: Vec<String> = env::args().collect();
    if let [_, name, folder] = &words[..]
        && let Some((_, job, most)) = JOBS.iter().find(|job| job.0 == name)
    {
        let found = job(folder.as_ref())?;
        println!("{name:52} {found:6.2}, where {most} is the limit");
        return Ok(u8::from(found > *most).into());
    }
    let folder = env::temp_dir().join(format!("sconce-bench-{}", process::id()));
    fs::create_dir(&folder)?;
    for name in ["m.pt", "m.safetensors"] {
        sconce_io::save(build()?.state_dict(), folder.join(name))?;
    }
    let mut passed = true;
    for (name, ..) in JOBS {
        passed &= Command::new(env::current_exe()?)
            .arg(name)
            .arg(&folder)
            .status()?
            .success();
    }
    fs::remove_dir_all(folder)?;
    Ok(u8::from(!passed).into())
}
