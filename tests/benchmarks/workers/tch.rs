//! The benchmarks' work, done with `tch`. `python.py` says what each is.

mod protocol;

use std::hint::black_box;

use protocol::{Work, flag};
use tch::nn::{self, Module, ModuleT, OptimizerConfig};
use tch::{Device, Kind, Tensor};

const LARGE: i64 = 1 << 24;
const PROMPT: i64 = 16;
const TOKENS: i64 = 16;
const WIDTH: i64 = 768;
const HEADS: i64 = 12;
const LAYERS: i64 = 12;
const FLOATS: (Kind, Device) = (Kind::Float, Device::Cpu);
const INTS: (Kind, Device) = (Kind::Int64, Device::Cpu);

fn random(shape: &[i64]) -> Tensor {
    Tensor::randn(shape, FLOATS)
}

fn total(tensor: &Tensor) -> f64 {
    tensor.detach().abs().mean(Kind::Float).double_value(&[])
}

fn seed(store: &nn::VarStore) {
    tch::manual_seed(0);
    let mut parameters = Vec::from_iter(store.variables());
    parameters.retain(|(_, variable)| variable.requires_grad());
    parameters.sort_by(|a, b| a.0.cmp(&b.0));
    for (name, mut parameter) in parameters {
        let data = match parameter.dim() {
            1 => parameter
                .detach()
                .fill_(i64::from(name.ends_with("weight"))),
            _ => parameter.detach().normal_(0., 0.02),
        };
        if data.dim() == 4 && flag("channels-last") {
            parameter.set_data(
                &data
                    .permute([0, 2, 3, 1])
                    .contiguous()
                    .permute([0, 3, 1, 2]),
            );
        }
    }
}

fn training(model: impl ModuleT + 'static, mut optimizer: nn::Optimizer, input: Tensor) -> Work {
    let labels = Tensor::arange(input.size()[0], INTS).remainder(10);
    let step = move || {
        let loss = model
            .forward_t(&input, true)
            .cross_entropy_for_logits(&labels);
        optimizer.backward_step(&loss);
        loss
    };
    Work::checked(step, total)
}

fn dense(path: nn::Path, inputs: i64, outputs: i64) -> impl Fn(&Tensor) -> Tensor + use<> {
    let (weight, bias) = (
        path.zeros("weight", &[inputs, outputs]),
        path.zeros("bias", &[outputs]),
    );
    move |x| bias.addmm(x, &weight)
}

fn norm(path: nn::Path) -> nn::LayerNorm {
    nn::layer_norm(path, vec![WIDTH], Default::default())
}

fn block(path: nn::Path) -> impl Fn(Tensor, &Tensor, &Tensor) -> Tensor + use<> {
    let (ln_1, ln_2) = (norm(&path / "ln_1"), norm(&path / "ln_2"));
    let split = dense(&path / "attn" / "c_attn", WIDTH, 3 * WIDTH);
    let join = dense(&path / "attn" / "c_proj", WIDTH, WIDTH);
    let widen = dense(&path / "mlp" / "c_fc", WIDTH, 4 * WIDTH);
    let shrink = dense(&path / "mlp" / "c_proj", 4 * WIDTH, WIDTH);
    move |x, memory, mask| {
        let new = x.size()[0];
        let parts = split(&ln_1.forward(&x))
            .reshape([new, 3, HEADS, -1])
            .permute([1, 2, 0, 3]);
        memory.narrow(2, -new, new).copy_(&parts.narrow(0, 1, 2));
        let (query, keys, values) = (
            parts.narrow(0, 0, 1),
            memory.narrow(0, 0, 1),
            memory.narrow(0, 1, 1),
        );
        let mixed = Tensor::scaled_dot_product_attention(
            &query,
            &keys,
            &values,
            Some(mask),
            0.,
            false,
            None,
            false,
        );
        let x = x + join(&mixed.transpose(1, 2).reshape([new, WIDTH]));
        &x + shrink(&widen(&ln_2.forward(&x)).gelu("tanh"))
    }
}

fn gpt2(store: &nn::VarStore) -> Work {
    let root = store.root();
    let words = (&root / "wte").zeros("weight", &[50257, WIDTH]);
    let places = (&root / "wpe").zeros("weight", &[1024, WIDTH]);
    let blocks: Vec<_> = (0..LAYERS)
        .map(|layer| block(&root / "h" / layer))
        .collect();
    let ln_f = norm(&root / "ln_f");
    seed(store);
    let forward = move |tokens: &[i64], cache: &Tensor, end: i64| {
        let positions = Tensor::arange_start(end - tokens.len() as i64, end, INTS);
        let mask = Tensor::arange(end, INTS).le_tensor(&positions.unsqueeze(1));
        let embed = |table, indices| Tensor::embedding(table, indices, -1, false, false);
        let tokens = Tensor::from_slice(tokens);
        let mut x = embed(&words, &tokens) + embed(&places, &positions);
        for (block, memory) in blocks.iter().zip(cache.narrow(3, 0, end).unbind(0)) {
            x = block(x, &memory, &mask);
        }
        words.mv(&ln_f.forward(&x.select(0, -1)))
    };
    let step = move || {
        let _guard = tch::no_grad_guard();
        let cache = Tensor::empty([LAYERS, 2, HEADS, PROMPT + TOKENS, WIDTH / HEADS], FLOATS);
        let mut logits = forward(&Vec::from_iter(0..PROMPT), &cache, PROMPT);
        for end in PROMPT + 1..PROMPT + TOKENS {
            logits = forward(&[logits.argmax(0, false).int64_value(&[])], &cache, end);
        }
        logits
    };
    Work::checked(step, total)
}

fn model_work(name: &str) -> Work {
    let store = nn::VarStore::new(Device::Cpu);
    let root = store.root();
    match name {
        "resnet_inference" => {
            let model = tch::vision::resnet::resnet18(&root, 1000);
            seed(&store);
            let images = random(&[16, 3, 224, 224]);
            Work::checked(
                move || tch::no_grad(|| model.forward_t(&images, false)),
                total,
            )
        }
        "resnet_training" => {
            let model = tch::vision::resnet::resnet18(&root, 1000);
            seed(&store);
            let sgd = nn::sgd(0.9, 0., 0., false).build(&store, 0.001).unwrap();
            training(model, sgd, random(&[16, 3, 224, 224]))
        }
        "mlp_training" => {
            let linear = |at: u8, inputs, outputs| {
                nn::linear(&root / at, inputs, outputs, Default::default())
            };
            let model = nn::seq()
                .add(linear(0, 64, 128))
                .add_fn(Tensor::relu)
                .add(linear(2, 128, 128))
                .add_fn(Tensor::relu)
                .add(linear(4, 128, 10));
            seed(&store);
            let adamw = nn::AdamW::default().build(&store, 0.001).unwrap();
            training(model, adamw, random(&[32, 64]))
        }
        "gpt2_decoding" => gpt2(&store),
        _ => panic!("there is no work `{name}`"),
    }
}

fn prepare(name: &str) -> Work {
    tch::manual_seed(0);
    let (mut a, b) = (random(&[4, 4]), random(&[4, 4]));
    match name {
        "start" => Work::new(total(&a), || ()),
        "add" => Work::checked(move || &a + &b, total),
        "mul_scalar" => Work::checked(move || &a * 2., total),
        "add_" => Work::new(total(&a.g_add_(&b)), move || a += &b),
        "view" => Work::checked(move || a.view([16]), total),
        "matmul" => Work::checked(move || a.matmul(&b), total),
        "cat" => {
            let parts: Vec<_> = (0..16).map(|_| a.copy()).collect();
            Work::checked(move || Tensor::cat(&parts, 0), total)
        }
        "unbind" => Work::checked(move || a.unbind(0), |rows| total(&rows[3])),
        "shape" => Work::checked(move || black_box(&a).size(), |shape| shape[1] as f64),
        "numel" => Work::checked(move || black_box(&a).numel(), |&count| count as f64),
        "dtype" => Work::checked(
            move || black_box(&a).kind(),
            |&kind| f64::from(kind == Kind::Float),
        ),
        "failure" => {
            let misfit = random(&[3, 3]);
            Work::checked(move || a.f_add(&misfit), |sum| f64::from(sum.is_err()))
        }
        "from_slice" => {
            let values = Vec::<f32>::try_from(random(&[LARGE])).unwrap();
            Work::checked(move || Tensor::from_slice(&values), total)
        }
        "to_vec" => {
            let x = random(&[LARGE]);
            Work::checked(
                move || Vec::<f32>::try_from(&x).unwrap(),
                |values| values[9].into(),
            )
        }
        "chain" => {
            let (x, y) = (random(&[LARGE]), random(&[LARGE]));
            Work::checked(move || (&x * &y + &x).relu() * 0.5 - &y, total)
        }
        _ => model_work(name),
    }
}

fn main() {
    protocol::serve(prepare, || ());
}
