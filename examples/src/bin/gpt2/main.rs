//! Continues a text with a pretrained GPT-2, one token at a time.

mod model;

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Error, ensure};
use clap::Parser;
use sconce::prelude::*;
use sconce::{StateDict, hub};
use tokenizers::Tokenizer;

use model::{CONTEXT, Cache, Gpt2};

const MODEL: &str = "openai-community/gpt2";
const END_OF_TEXT: i64 = 50256;

/// Continues a text with GPT-2.
#[derive(Parser)]
struct Args {
    /// The text to continue.
    #[arg(default_value = "The lamp on the wall")]
    prompt: String,
    /// The most tokens to add.
    #[arg(long, default_value_t = 40)]
    tokens: usize,
    /// How freely to choose. At 0 it always takes the likeliest token.
    #[arg(long, default_value_t = 0.)]
    temperature: f64,
    /// Seeds the choices.
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Saves the tokens, the prompt's included, to this file.
    #[arg(long)]
    save: Option<PathBuf>,
}

fn choose(logits: &Tensor, temperature: f64) -> Result<i64> {
    if temperature == 0. {
        return logits.argmax(0)?.item();
    }
    logits
        .div_scalar(temperature)?
        .softmax(0)?
        .multinomial(1)?
        .item()
}

fn main() -> anyhow::Result<()> {
    let args = Args::parse();
    ensure!(
        args.temperature >= 0.,
        "the temperature must not be negative"
    );
    sconce::manual_seed(args.seed)?;

    let tokenizer =
        Tokenizer::from_file(hub::file(MODEL, "tokenizer.json")?).map_err(Error::msg)?;
    let encoded = tokenizer.encode(args.prompt, false).map_err(Error::msg)?;
    let mut tokens: Vec<i64> = encoded.get_ids().iter().map(|&id| id.into()).collect();
    if tokens.is_empty() {
        tokens.push(END_OF_TEXT);
    }
    let limit = tokens.len().saturating_add(args.tokens);
    ensure!(
        limit <= CONTEXT,
        "that makes {limit} tokens, but GPT-2 holds only {CONTEXT}"
    );

    let model = Gpt2::load(StateDict::load(hub::weights(MODEL)?)?)?;
    let _guard = sconce::inference_mode_guard();
    let mut cache = Cache::new(limit, Device::Cpu)?;
    let (mut read, mut shown, mut out) = (0, 0, std::io::stdout());
    while tokens.len() < limit {
        let next = choose(
            &model.forward(&tokens[read..], &mut cache)?,
            args.temperature,
        )?;
        read = tokens.len();
        tokens.push(next);

        let ids: Vec<u32> = tokens.iter().map(|&id| id as u32).collect();
        let text = tokenizer.decode(&ids, true).map_err(Error::msg)?;
        // A character may span tokens, so hold back one that is not complete yet.
        let whole = text.trim_end_matches(char::REPLACEMENT_CHARACTER);
        write!(out, "{}", whole.get(shown..).unwrap_or_default())?;
        out.flush()?;
        shown = whole.len();
        if next == END_OF_TEXT {
            break;
        }
    }
    writeln!(out)?;
    if let Some(path) = args.save {
        sconce::save(tokens, path)?;
    }
    Ok(())
}
