//! Searches texts by meaning, with a model that `export.py` saved. There is no model code here.

use std::path::PathBuf;

use anyhow::{Context, anyhow};
use clap::Parser;
use sconce::export::{Precision, Program};
use sconce::hub;
use sconce::prelude::*;
use tokenizers::{Encoding, PaddingParams, Tokenizer};

const MODEL: &str = "sentence-transformers/all-MiniLM-L6-v2";

/// Answers each line of standard input with the closest line of a file, and their cosine.
#[derive(Parser)]
struct Args {
    /// What `export.py` saved.
    program: PathBuf,
    /// The texts to search, one on each line.
    texts: PathBuf,
    /// Computes in 8-bit integers, which is faster and a little less exact.
    #[arg(long)]
    int8: bool,
}

fn embed(program: &Program, tokenizer: &Tokenizer, texts: &[&str]) -> anyhow::Result<Tensor> {
    let rows = tokenizer
        .encode_batch(texts.to_vec(), true)
        .map_err(|error| anyhow!(error))?;
    let matrix = |part: fn(&Encoding) -> &[u32]| {
        let numbers = rows.iter().flat_map(part).map(|&it| i64::from(it));
        Tensor::from_vec(numbers.collect(), [rows.len() as i64, rows[0].len() as i64])
    };
    let inputs = [
        matrix(Encoding::get_ids)?,
        matrix(Encoding::get_attention_mask)?,
    ];
    Ok(program.run(inputs)?.remove(0))
}

fn main() -> anyhow::Result<()> {
    let args = Args::parse();
    let precision = if args.int8 {
        Precision::Int8
    } else {
        Precision::F32
    };
    let program =
        Program::load(args.program, Device::Cpu)?.optimize_with(|o| o.precision(precision))?;
    let mut tokenizer = Tokenizer::from_file(hub::file(MODEL, "tokenizer.json")?)
        .map_err(|error| anyhow!(error))?;
    tokenizer.with_padding(Some(PaddingParams::default()));

    let file = std::fs::read_to_string(&args.texts)
        .with_context(|| format!("cannot read {}", args.texts.display()))?;
    let texts = Vec::from_iter(file.lines());
    anyhow::ensure!(!texts.is_empty(), "{} is empty", args.texts.display());
    let batches = texts
        .chunks(32)
        .map(|batch| embed(&program, &tokenizer, batch));
    let vectors = Tensor::cat(batches.collect::<anyhow::Result<Vec<_>>>()?, 0)?;

    for query in std::io::stdin().lines() {
        let cosines = vectors.mv(&embed(&program, &tokenizer, &[&query?])?.select(0, 0)?)?;
        let (cosine, best) = cosines.max_dim(0)?;
        println!(
            "{:.4}  {}",
            cosine.item::<f32>()?,
            texts[best.item::<i64>()? as usize]
        );
    }
    Ok(())
}
