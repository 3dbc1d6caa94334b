//! Holds several conversations at once with a model that `export.py` saved. They share its weights,
//! and each has a cache of its own.

use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, ensure};
use clap::Parser;
use sconce::export::{Program, Size};
use sconce::hub;
use sconce::prelude::*;
use tokenizers::Tokenizer;

const MODEL: &str = "HuggingFaceTB/SmolLM2-135M-Instruct";
const SYSTEM: &str = "You answer in one short sentence.";
/// The tokens that start and end a message.
const START: u32 = 1;
const END: u32 = 2;

/// Answers each line of each file. Every file is one conversation, on a thread of its own.
#[derive(Parser)]
struct Args {
    /// What `export.py` saved.
    program: PathBuf,
    /// Files with one of the user's messages on each line.
    #[arg(required = true)]
    conversations: Vec<PathBuf>,
    /// The most tokens of one answer.
    #[arg(long, default_value_t = 60)]
    tokens: usize,
    /// Saves the tokens of each conversation, as a list of lists.
    #[arg(long)]
    save: Option<PathBuf>,
}

struct Conversation<'a> {
    program: Program,
    tokenizer: &'a Tokenizer,
    tokens: Vec<u32>,
    /// How many of them the program's cache has.
    cached: usize,
}

impl Conversation<'_> {
    fn write(&mut self, text: &str) -> anyhow::Result<()> {
        let encoded = self
            .tokenizer
            .encode(text, false)
            .map_err(|error| anyhow!(error))?;
        self.tokens.extend(encoded.get_ids());
        Ok(())
    }

    fn start_message(&mut self, role: &str, text: &str) -> anyhow::Result<()> {
        self.tokens.push(START);
        self.write(&format!("{role}\n{text}"))
    }

    fn end_message(&mut self) -> anyhow::Result<()> {
        self.tokens.push(END);
        self.write("\n")
    }

    /// The likeliest next token.
    fn predict(&mut self) -> anyhow::Result<u32> {
        if let Size::Dynamic { max: Some(max), .. } = self.program.inputs()[1].sizes()[0] {
            ensure!(
                self.tokens.len() as i64 <= max,
                "the conversation is longer than the cache's {max} tokens"
            );
        }
        let ids = Vec::from_iter(self.tokens[self.cached..].iter().map(|&it| i64::from(it)));
        let positions = Vec::from_iter(self.cached as i64..self.tokens.len() as i64);
        let logits = self.program.run([
            Tensor::new(&ids[..])?.unsqueeze(0)?,
            Tensor::new(&positions[..])?,
        ])?;
        self.cached = self.tokens.len();
        Ok(logits[0].i((0, -1))?.argmax(None)?.item::<i64>()? as u32)
    }

    fn answer(&mut self, message: &str, most: usize) -> anyhow::Result<String> {
        self.start_message("user", message)?;
        self.end_message()?;
        self.start_message("assistant", "")?;
        let start = self.tokens.len();
        for _ in 0..most {
            match self.predict()? {
                END => break,
                token => self.tokens.push(token),
            }
        }
        let answer = self
            .tokenizer
            .decode(&self.tokens[start..], true)
            .map_err(|error| anyhow!(error))?;
        self.end_message()?;
        Ok(answer)
    }
}

/// Returns all its tokens.
fn converse(
    program: &Program,
    tokenizer: &Tokenizer,
    file: &Path,
    most: usize,
) -> anyhow::Result<Vec<u32>> {
    let name = file.display();
    let messages = std::fs::read_to_string(file).with_context(|| format!("cannot read {name}"))?;
    let mut conversation = Conversation {
        program: program.fork()?,
        tokenizer,
        tokens: Vec::new(),
        cached: 0,
    };
    conversation.start_message("system", SYSTEM)?;
    conversation.end_message()?;
    for message in messages.trim_start_matches('\u{feff}').lines() {
        let answer = conversation.answer(message, most)?;
        println!("{name}> {message}\n{name}< {answer}");
    }
    Ok(conversation.tokens)
}

fn main() -> anyhow::Result<()> {
    let args = Args::parse();
    let program = Program::load(&args.program, Device::Cpu)?.into_optimized()?;
    let mut tokenizer = Tokenizer::from_file(hub::file(MODEL, "tokenizer.json")?)
        .map_err(|error| anyhow!(error))?;
    // A user who types the name of a special token means the text.
    tokenizer.set_encode_special_tokens(true);

    let tokens = std::thread::scope(|scope| {
        let files = args.conversations.iter();
        let threads = Vec::from_iter(
            files.map(|file| scope.spawn(|| converse(&program, &tokenizer, file, args.tokens))),
        );
        let results = threads
            .into_iter()
            .map(|it| it.join().expect("a conversation has panicked"));
        results.collect::<anyhow::Result<Vec<_>>>()
    })?;
    if let Some(file) = args.save {
        sconce::save(tokens, file)?;
    }
    Ok(())
}
