//! Calls every safe overload with careless arguments, in child processes, and reports what dies.
//!
//! `docs/safety.md` describes the method. It needs Linux with glibc.
//!
//! A call counts as hanging if it runs for 5 s on ordinary numbers, or is blocked for a minute. One with extreme
//! numbers is stopped after 30 ms, and allocations over 4 MB fail.
//!
//! Besides chains, the threads of a run train, read gradients, load, convert, save, print, iterate a loader with
//! workers, run hooks and checkpoints that reshape tensors or wait for another thread, call as graphs and scripts do,
//! and train as the two ranks of a group. A tensor's freed memory is protected meanwhile.
//!
//! A replay leaves out the calls that its route cannot make. As methods, those are the ones that need `unsafe`. On the
//! other routes, they are the ones that take a storage, and in a script also `view.dtype`, which it cannot name.

#![cfg_attr(not(all(target_os = "linux", target_env = "gnu")), no_main)]
#![cfg(all(target_os = "linux", target_env = "gnu"))]

mod attempt;
mod call;
mod chain;
mod child;
mod facts;
mod guard;
mod invent;
mod make;
mod mutate;
mod parse;
mod route;
mod search;
mod under;

use std::collections::BTreeMap;
use std::process::ExitCode;
use std::sync::atomic::Ordering::Relaxed;
use std::{env, fs};

use sconce_core::Tensor;
use sconce_dispatch::{Overload, Safety};

use attempt::Outcome;
use call::{Arg, Call};
use route::{ROUTE, Route};
use search::{Findings, family};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const USAGE: &str = "usage: sweep replay FILE [--made N]
       sweep search MODELS [--seed N] [--rounds N] [--calls N] [--deaths N] [--focus LIST]
                           [--writers] [--internal] [--facts] [OP...] [-OP...]
       sweep replay-chains FILE
       sweep chains MODELS [--seed N] [--rounds N] [--chains N]
       sweep threads MODELS [--seed N] [--rounds N] [--chains N]
       sweep common-ops
       sweep safe-ops

replay    makes each call in FILE, and expects an error, unless a guard makes it work
search    spoils the calls in MODELS, and others that it finds, for all ops or those named
chains    runs sequences of calls on tensors that alias each other; `replay-chains` those in FILE
threads   runs such chains on two or three threads at once; `common-ops` lists the ops that they draw most
--chains  how many of them a round has
--rounds  how many seeds to use, from --seed on
--calls   attempts for each overload in a round
--deaths  how often an overload may die before a round leaves it alone
--focus   puts one of these into each call: `alias`, forms and dtypes, as in `alias,csr,quint8`;
          `csr+hybrid` puts in both
--under   makes the calls of `replay` or `search` inside `vmap`, `grad` or `jvp`
--through makes them as a `graph` does, by `name`, or by the methods of the script in this file
--made    how many of the calls the route must be able to make
--writers spends the round on the in-place and `out` forms
--internal spends it on the overloads that MODELS names, which need not be safe; needs --through
--facts   compares each working call with what the table of ops says; needs --through";

struct Options {
    seed: u64,
    rounds: u64,
    calls: u64,
    chains: u64,
    deaths: usize,
    focus: Vec<String>,
    only_writers: bool,
    is_internal: bool,
    made: usize,
    ops: Vec<String>,
}

fn main() -> Result<ExitCode> {
    let mut words: Vec<String> = env::args().skip(1).collect();
    if let Some(place) = words.iter().position(|word| word == "--under") {
        let name = words
            .get(place + 1)
            .filter(|it| under::NAMES.contains(&it.as_str()));
        under::TRANSFORM.set(name.ok_or("--under needs vmap, grad or jvp")?.clone())?;
        words.drain(place..place + 2);
    }
    let mut through = None;
    if let Some(place) = words.iter().position(|word| word == "--through") {
        through = Some(
            words
                .get(place + 1)
                .ok_or("--through needs a route")?
                .clone(),
        );
        words.drain(place..place + 2);
    }
    if words == ["common-ops"] {
        chain::common_ops().for_each(|name| println!("{name}"));
        return Ok(ExitCode::SUCCESS);
    }
    if words == ["safe-ops"] {
        let safe = sconce_dispatch::overloads().filter(|it| it.safety == Safety::Safe);
        safe.for_each(|overload| println!("{}", overload.name));
        return Ok(ExitCode::SUCCESS);
    }
    let [command, file, rest @ ..] = &words[..] else {
        eprintln!("{USAGE}");
        return Ok(ExitCode::from(2));
    };
    let text = fs::read_to_string(file)?;
    let calls = parse::calls(&text)?;
    prepare(through.as_deref())?;
    let passed = match &**command {
        "replay" => {
            let (_, mended) = text.split_once("# The rest must work.").unwrap_or_default();
            let first_mended = calls.len() - parse::calls(mended)?.len();
            replay(&calls, first_mended, &options(rest)?)?
        }
        "search" => search(&calls, &options(rest)?)?,
        "replay-chains" => chain::replay(&parse::chains(&text)?),
        "chains" => chain::search(&calls, &options(rest)?, false)?,
        "threads" => chain::search(&calls, &options(rest)?, true)?,
        _ => return Err(format!("there is no command `{command}`").into()),
    };
    Ok(ExitCode::from(u8::from(!passed)))
}

fn options(words: &[String]) -> Result<Options> {
    let mut options = Options {
        seed: 0,
        rounds: 1,
        calls: 100,
        chains: 10_000,
        deaths: 3,
        focus: Vec::new(),
        only_writers: false,
        is_internal: false,
        made: 0,
        ops: Vec::new(),
    };
    let mut words = words.iter();
    while let Some(word) = words.next() {
        let mut number = || {
            let number = words.next().and_then(|text| text.parse::<u64>().ok());
            number.ok_or(format!("{word} needs a number"))
        };
        match &**word {
            "--seed" => options.seed = number()?,
            "--rounds" => options.rounds = number()?,
            "--calls" => options.calls = number()?,
            "--chains" => options.chains = number()?,
            "--deaths" => options.deaths = number()? as usize,
            "--writers" => options.only_writers = true,
            "--internal" => options.is_internal = true,
            "--facts" => facts::ARE_CHECKED.store(true, Relaxed),
            "--made" => options.made = number()? as usize,
            "--focus" => options.focus.extend(
                words
                    .next()
                    .ok_or("--focus needs a list")?
                    .split(',')
                    .map(str::to_owned),
            ),
            _ => options.ops.push(word.clone()),
        }
    }
    Ok(options)
}

/// Loads libtorch and starts its libraries once, for all the children.
fn prepare(through: Option<&str>) -> Result<()> {
    for (name, value) in [
        ("OMP_NUM_THREADS", "1"),
        ("MKL_NUM_THREADS", "1"),
        ("CUDA_VISIBLE_DEVICES", ""),
        ("RUST_LIB_BACKTRACE", "0"),
        // The guard pages come from `posix_memalign`.
        ("SCONCE_ALLOCATOR", "system"),
    ] {
        // SAFETY: there is no other thread.
        unsafe { env::set_var(name, value) };
    }
    let matrix = Tensor::eye(32)?;
    matrix.matmul(&matrix)?.linalg_inv()?.exp()?.fft_fft()?;
    assert!(
        matrix.select(5, 0).is_err() && sconce_dispatch::find("abs").is_some(),
        "build this with tests/dispatch/build"
    );
    if under::TRANSFORM.get().is_some() {
        sconce_core::set_warning_handler(|_| {});
        sconce_func::hessian(&Tensor::ones([1])?, Tensor::exp)?;
    }
    if let Some(word) = through {
        let route = Route::parse(word)?;
        ROUTE.get_or_init(|| route);
    }
    if fs::read_dir("/proc/self/task")?.count() != 1 {
        return Err("libtorch has started a thread, so it is not safe to fork".into());
    }
    guard::install();
    let past_the_end = child::run(|| {
        let tensor = guard::tightly(|| Tensor::must_ones([3]));
        // SAFETY: it is not safe. The child is meant to die of it.
        unsafe { sconce_core::internal::_reshape_alias(&tensor, [4], [1]) }
            .and_then(|view| view.sum())
            .ok();
    });
    match past_the_end {
        child::End::Died(_) => Ok(()),
        _ => Err("a read past the end of a tensor went unnoticed: the guard is not in use".into()),
    }
}

fn replay(calls: &[Call], first_mended: usize, options: &Options) -> Result<bool> {
    let (mut failures, mut unmade, mut working) = (0, 0, 0);
    let is_routed = ROUTE.get().is_some();
    attempt::IS_PATIENT.store(true, Relaxed);
    attempt::COMPARES_ERRORS.store(is_routed, Relaxed);
    // A transform may take another kernel, or have no sample to call it with.
    let is_transformed = under::TRANSFORM.get().is_some();
    for (index, call) in calls.iter().enumerate() {
        let must_work = index >= first_mended && !is_transformed;
        let overload = sconce_dispatch::find(&call.name)
            .ok_or(format!("there is no overload {}", call.name))?;
        if overload.safety != Safety::Safe && !is_routed {
            unmade += 1;
            continue;
        }
        let problem = match attempt::alone(overload, call) {
            Ok(Some(Outcome::Refused | Outcome::Unreadable)) if !must_work => continue,
            Ok(Some(Outcome::NotCalled)) if is_routed => {
                unmade += 1;
                continue;
            }
            Ok(Some(Outcome::Succeeded))
                if must_work || is_transformed || may_be_guarded(overload, call) =>
            {
                working += 1;
                continue;
            }
            Ok(Some(outcome)) => format!("{outcome:?}"),
            Ok(None) => "it is slow".to_owned(),
            Err(cause) => cause,
        };
        println!("# {problem}\n{call}");
        failures += 1;
    }
    let refused = calls.len() - failures - unmade - working;
    let why = if is_routed {
        "cannot be expressed"
    } else {
        "need `unsafe`"
    };
    println!(
        "sweep: of {} calls that kill libtorch, {refused} are errors, {working} work, {unmade} {why}, {failures} fail",
        calls.len()
    );
    let made = calls.len() - unmade;
    if made < options.made {
        println!("sweep: only {made} calls were made, not {}", options.made);
    }
    Ok(failures == 0 && made >= options.made)
}

/// Whether it is an `out` form with an alias, or with an output that is expanded or has an offset;
/// or whether it has a hybrid tensor, whose strides are fixed; or whether it is
/// an `internal` op with any guard.
fn may_be_guarded(overload: &Overload, call: &Call) -> bool {
    let has_alias = (call.clone().leaves()).any(|arg| matches!(arg, Arg::Alias { .. }));
    let is_odd = |name| match call.get(name) {
        Some(Arg::Tensor(spec)) => spec.form == "expanded" || spec.form == "offset",
        _ => false,
    };
    let mut outs = overload
        .params
        .iter()
        .skip(1)
        .filter(|param| param.is_written);
    outs.any(|out| has_alias || is_odd(out.name))
        || call.clone().tensors().any(|it| it.form == "hybrid")
        || overload.safety == Safety::Internal && overload.is_guarded
}

fn search(models: &[Call], options: &Options) -> Result<bool> {
    let mut families: BTreeMap<&str, Vec<&'static Overload>> = BTreeMap::new();
    let is_swept = |overload: &&Overload| match options.is_internal {
        true => models.iter().any(|model| model.name == overload.name),
        false => overload.safety == Safety::Safe,
    };
    if (options.is_internal || facts::ARE_CHECKED.load(Relaxed)) && ROUTE.get().is_none() {
        return Err("--internal and --facts need --through".into());
    }
    for overload in sconce_dispatch::overloads().filter(is_swept) {
        let name = family(overload.name);
        let is_wanted = options.ops.iter().all(|op| op.starts_with('-'))
            || options.ops.iter().any(|op| op == name);
        if is_wanted && !options.ops.contains(&format!("-{name}")) {
            families.entry(name).or_default().push(overload);
        }
    }
    // An `out` form goes last, to start from what its functional form has found.
    for overloads in families.values_mut() {
        overloads.sort_by_key(|overload| {
            overload
                .params
                .iter()
                .filter(|param| param.is_written)
                .count()
        });
    }
    let total: usize = families.values().map(Vec::len).sum();
    let mut passed = total > 0;
    for seed in options.seed..options.seed + options.rounds {
        let mut findings = Findings::default();
        for (name, overloads) in &families {
            let is_for_it =
                |model: &&Call| model.name.split('|').any(|known| family(known) == *name);
            let unnamed = |model: &Call| Call {
                name: String::new(),
                args: model.args.clone(),
            };
            let reported = findings.deaths.len();
            search::sweep(
                overloads,
                models.iter().filter(is_for_it).map(unnamed).collect(),
                seed,
                options,
                &mut findings,
            )?;
            for (call, cause) in &findings.deaths[reported..] {
                println!("# {cause}\n{call}");
            }
        }
        let Findings {
            deaths,
            slow,
            never_worked,
        } = findings;
        let [calls, successes] = [&child::counts().calls, &child::counts().successes]
            .map(|count| count.swap(0, Relaxed));
        println!("# only errors from: {}", never_worked.join(" "));
        println!(
            "# sweep: seed {seed}, {calls} calls of {total} overloads, {successes} succeeded (in {} overloads), {slow} slow, {} died",
            total - never_worked.len(),
            deaths.len(),
        );
        passed &= deaths.is_empty();
    }
    Ok(passed)
}
