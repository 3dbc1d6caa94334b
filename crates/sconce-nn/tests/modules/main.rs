//! What every module can do, and the settings that layers refuse.

extern crate sconce_nn as sconce;

mod captured;
mod containers;
mod converting;
mod copies;
mod loading;
mod naming;
mod parametrized;
mod replacing;
mod settings;
mod skipping;
mod tree;
mod updating;

use sconce::nn::{self, Forward, Module};
use sconce::optim::{Optimizer, SGD};
use sconce_core::{Result, Tensor};

/// A language model in miniature, whose head is tied to its embedding.
#[derive(Clone, Module)]
struct Tied {
    embedding: nn::Embedding,
    norm: nn::BatchNorm1d,
    head: nn::Linear,
}

impl Tied {
    fn new() -> Result<Self> {
        let (embedding, mut head) = (nn::Embedding::new(5, 3)?, nn::Linear::new(3, 5)?);
        head.weight = embedding.weight.tied();
        Ok(Self {
            embedding,
            norm: nn::BatchNorm1d::new(3)?,
            head,
        })
    }
}

impl Forward for Tied {
    fn forward(&self, x: &Tensor) -> Result<Tensor> {
        self.head
            .forward(&self.norm.forward(&self.embedding.forward(x)?)?)
    }
}

fn same_memory(a: &Tensor, b: &Tensor) -> bool {
    a.must_storage() == b.must_storage()
}

#[track_caller]
fn assert_refused<T>(result: Result<T>, words: &[&str]) {
    let Err(error) = result else {
        panic!("no error about {words:?}")
    };
    assert_eq!(error.kind(), sconce_core::ErrorKind::Value, "{error}");
    for word in words {
        assert!(error.message().contains(word), "no {word:?} in: {error}");
    }
}

fn floats(tensor: &Tensor) -> Vec<f32> {
    tensor.must_detach().must_to_vec()
}

/// One step on the sum of the outputs for two ones.
fn step(model: &impl Forward, optimizer: &mut impl Optimizer) -> Result<()> {
    optimizer.zero_grad()?;
    model.forward(&Tensor::ones([2])?)?.sum()?.backward()?;
    optimizer.step()
}

fn sgd(parameters: Vec<Tensor>) -> Result<SGD> {
    SGD::new_with(parameters, |o| o.lr(1.))
}

fn train(model: &(impl Module + Forward)) -> Result<()> {
    step(model, &mut sgd(model.parameters())?)
}
