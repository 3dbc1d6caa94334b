//! What the public types promise beyond their methods. A private field could take it away unseen.

use std::fmt::Debug;

use sconce::prelude::*;
use sconce::{aoti, autograd, data, index, jit, memory, nn, optim};

/// Compiles only if each type has the bounds.
macro_rules! all_are {
    ([$($bounds:tt)+]: $($type:ty),+ $(,)?) => {
        const _: () = {
            const fn has<T: $($bounds)+>() {}
            $(has::<$type>();)+
        };
    };
}

all_are!([Debug + Send + Sync]:
    sconce::DlPack, sconce::Error, sconce::Generator, sconce::Storage, index::Index,
    aoti::Model, jit::Module, autograd::HookHandle, memory::Tracker, data::DataLoader<Tensor>,
    data::TensorDataset<2>, optim::AdamW, optim::ParamGroup, optim::SGD,
);

all_are!([Clone + Debug + Send + Sync]:
    Tensor, Shape, sconce::BuildInfo, sconce::LoadOptions, sconce::StateDict, sconce::Value,
    nn::BatchNorm2d, nn::Buffer, nn::Embedding, nn::LSTM, nn::Parameter, nn::ReLU, nn::Sequential,
    nn::Transformer, optim::GradScaler, optim::lr_scheduler::LambdaLR,
);

all_are!([Debug + Send]: data::Batches<Tensor>);

all_are!([?Sized]: dyn Forward, dyn Module, dyn Optimizer, dyn optim::lr_scheduler::LRScheduler);

#[test]
fn a_shape_gives_up_its_sizes() {
    for sizes in [vec![], vec![2, 3], (1..10).collect()] {
        let shape = Shape::from(&sizes[..]);
        assert_eq!(Vec::from(shape.clone()), sizes);
        assert!(shape.into_iter().eq(sizes));
    }
}
