use sconce::optim::lr_scheduler::{CosineAnnealingLR, LRScheduler};
use sconce::{StateDict, Value, nn, optim};
let (device, inputs, labels): (Device, Tensor, Tensor) = crate::given();
let (mut model, mut adam): (nn::Linear, optim::AdamW) = crate::given();
let (mut cosine, mut scaler): (CosineAnnealingLR, optim::GradScaler) = crate::given();
