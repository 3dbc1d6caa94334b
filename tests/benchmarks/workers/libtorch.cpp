// The benchmarks' work, done with libtorch's C++ API. python.py says what each is.
#include <dlfcn.h>
#include <torch/torch.h>

#include <chrono>
#include <iostream>
#include <map>
#include <numeric>
#include <set>
#include <thread>

namespace nn = torch::nn;
using torch::Tensor;

struct Work {
  double check;
  std::function<void(int64_t)> repeat;
};

// Its name tells callgrind what to count.
extern "C" [[gnu::noinline]] void timed_loop(Work& work, int64_t count) {
  work.repeat(count);
  asm volatile("" ::: "memory");
}

namespace {

constexpr int64_t large = 1 << 24, prompt = 16, tokens = 16, width = 768, heads = 12, layers = 12;

std::set<std::string> flags;
torch::Device device = torch::kCPU;

Tensor random(at::IntArrayRef shape) { return torch::randn(shape).to(device); }

double total(const Tensor& tensor) { return tensor.detach().abs().mean().item<float>(); }

Work unchecked(double check, auto step) {
  return {check, [step](int64_t count) mutable {
            for (int64_t i = 0; i < count; ++i) {
              const auto result = step();
              asm volatile("" : : "r"(&result) : "memory");
            }
          }};
}

Work checked(auto step, auto check) {
  step();
  const double value = check(step());
  return unchecked(value, step);
}

Work checked(auto step) { return checked(step, total); }

template <class Model>
std::shared_ptr<Model> seeded(std::shared_ptr<Model> model) {
  torch::manual_seed(0);
  const auto named = model->named_parameters().pairs();
  for (const auto& [name, parameter] : std::map(named.begin(), named.end())) {
    const Tensor data = parameter.detach();
    data.dim() == 1 ? data.fill_(name.ends_with("weight")) : data.normal_(0, 0.02);
    if (data.dim() == 4 && flags.contains("channels-last")) {
      parameter.set_data(data.to(data.options().memory_format(at::MemoryFormat::ChannelsLast)));
    }
  }
  model->to(device);
  return model;
}

nn::Conv2d conv(int64_t inputs, int64_t outputs, int64_t size, int64_t stride) {
  return nn::Conv2d(
      nn::Conv2dOptions(inputs, outputs, size).stride(stride).padding(size / 2).bias(false));
}

struct Residual : nn::Module {
  nn::Conv2d conv1, conv2;
  nn::BatchNorm2d bn1, bn2;
  nn::Sequential downsample = nullptr;

  Residual(int64_t inputs, int64_t outputs)
      : conv1(register_module("conv1", conv(inputs, outputs, 3, outputs / inputs))),
        conv2(register_module("conv2", conv(outputs, outputs, 3, 1))),
        bn1(register_module("bn1", nn::BatchNorm2d(outputs))),
        bn2(register_module("bn2", nn::BatchNorm2d(outputs))) {
    if (inputs == outputs) return;
    downsample = register_module(
        "downsample", nn::Sequential(conv(inputs, outputs, 1, 2), nn::BatchNorm2d(outputs)));
  }

  Tensor forward(const Tensor& x) {
    Tensor y = bn1(conv1(x)).relu();
    y = bn2(conv2(y));
    return (y + (downsample ? downsample->forward(x) : x)).relu();
  }
};

struct ResNet18 : nn::Module {
  nn::Conv2d conv1 = register_module("conv1", conv(3, 64, 7, 2));
  nn::BatchNorm2d bn1 = register_module("bn1", nn::BatchNorm2d(64));
  nn::Linear fc = register_module("fc", nn::Linear(512, 1000));
  nn::Sequential blocks = register_module("layers", nn::Sequential());

  ResNet18() {
    for (int64_t channels : {64, 128, 256, 512}) {
      blocks->push_back(std::make_shared<Residual>(std::max<int64_t>(channels / 2, 64), channels));
      blocks->push_back(std::make_shared<Residual>(channels, channels));
    }
  }

  Tensor forward(const Tensor& images) {
    Tensor x = bn1(conv1(images));
    x = x.relu();
    x = torch::max_pool2d(x, 3, 2, 1);
    return fc(blocks->forward(x).mean({2, 3}));
  }
};

struct Dense {
  Tensor weight, bias;

  Dense(nn::Module& owner, const std::string& name, int64_t inputs, int64_t outputs)
      : weight(owner.register_parameter(name + "_weight", torch::empty({inputs, outputs}))),
        bias(owner.register_parameter(name + "_bias", torch::empty(outputs))) {}

  Tensor operator()(const Tensor& x) const { return bias.addmm(x, weight); }
};

nn::LayerNorm norm() { return nn::LayerNorm(nn::LayerNormOptions({width})); }

struct Block : nn::Module {
  nn::LayerNorm ln_1 = register_module("ln_1", norm()), ln_2 = register_module("ln_2", norm());
  Dense attn_in{*this, "attn_in", width, 3 * width}, attn_out{*this, "attn_out", width, width};
  Dense mlp_in{*this, "mlp_in", width, 4 * width}, mlp_out{*this, "mlp_out", 4 * width, width};

  Tensor forward(Tensor x, const Tensor& memory, const Tensor& mask) {
    const int64_t fresh = x.size(0);
    const Tensor parts = attn_in(ln_1(x)).reshape({fresh, 3, heads, -1}).permute({1, 2, 0, 3});
    memory.narrow(2, -fresh, fresh).copy_(parts.narrow(0, 1, 2));
    const Tensor mixed = torch::scaled_dot_product_attention(
        parts.narrow(0, 0, 1), memory.narrow(0, 0, 1), memory.narrow(0, 1, 1), mask);
    x = x + attn_out(mixed.transpose(1, 2).reshape({fresh, width}));
    return x + mlp_out(torch::gelu(mlp_in(ln_2(x)), "tanh"));
  }
};

struct Gpt2 : nn::Module {
  nn::Embedding wte = register_module("wte", nn::Embedding(50257, width));
  nn::Embedding wpe = register_module("wpe", nn::Embedding(1024, width));
  nn::LayerNorm ln_f = register_module("ln_f", norm());
  std::vector<std::shared_ptr<Block>> blocks;

  Gpt2() {
    const auto list = register_module("h", nn::ModuleList());
    while (blocks.size() < layers) list->push_back(blocks.emplace_back(std::make_shared<Block>()));
  }

  Tensor forward(const std::vector<int64_t>& text, const Tensor& cache, int64_t end) {
    const Tensor positions = torch::arange(end - std::ssize(text), end, device);
    const Tensor mask = torch::arange(end, device) <= positions.unsqueeze(1);
    Tensor x = wte(torch::tensor(text).to(device)) + wpe(positions);
    const auto memories = cache.narrow(3, 0, end).unbind(0);
    for (int64_t i = 0; i < layers; ++i) x = blocks[i]->forward(x, memories[i], mask);
    return wte->weight.mv(ln_f(x.select(0, -1)));
  }

  Tensor decode() {
    const c10::InferenceMode inference;
    const Tensor cache = torch::empty({layers, 2, heads, prompt + tokens, width / heads}, device);
    std::vector<int64_t> text(prompt);
    std::iota(text.begin(), text.end(), 0);
    Tensor logits = forward(text, cache, prompt);
    for (int64_t end = prompt + 1; end < prompt + tokens; ++end) {
      logits = forward({logits.argmax(0).item<int64_t>()}, cache, end);
    }
    return logits;
  }
};

Work training(auto model, std::shared_ptr<torch::optim::Optimizer> optimizer, Tensor batch) {
  const Tensor labels = (torch::arange(batch.size(0)) % 10).to(device);
  return checked([=] {
    optimizer->zero_grad();
    Tensor loss = torch::cross_entropy_loss(model->forward(batch), labels);
    loss.backward();
    optimizer->step();
    return loss;
  });
}

auto mlp() {
  return seeded(nn::Sequential(nn::Linear(64, 128), nn::ReLU(), nn::Linear(128, 128), nn::ReLU(),
                               nn::Linear(128, 10))
                    .ptr());
}

Work readers() {
  const auto model = mlp();
  return checked([model, x = random({1, 64})] {
    Tensor answers[4];
    std::vector<std::jthread> threads;
    for (Tensor& answer : answers) {
      threads.emplace_back([&] {
        const c10::InferenceMode inference;
        for (int i = 0; i < 250; ++i) answer = model->forward(x);
      });
    }
    threads.clear();
    return answers[0];
  });
}

Work beside(Work work, auto other) {
  return {work.check, [=](int64_t count) {
            const std::jthread thread([&](const std::stop_token& token) {
              while (!token.stop_requested()) other();
            });
            work.repeat(count);
          }};
}

Work model_work(const std::string& name) {
  if (name == "resnet_inference") {
    const auto model = seeded(std::make_shared<ResNet18>());
    model->eval();
    return checked([model, images = random({16, 3, 224, 224})] {
      const c10::InferenceMode inference;
      return model->forward(images);
    });
  }
  if (name == "resnet_training") {
    const auto model = seeded(std::make_shared<ResNet18>());
    const auto options = torch::optim::SGDOptions(0.001).momentum(0.9);
    return training(model, std::make_shared<torch::optim::SGD>(model->parameters(), options),
                    random({16, 3, 224, 224}));
  }
  if (name == "mlp_training") {
    const auto model = mlp();
    return training(model, std::make_shared<torch::optim::AdamW>(model->parameters()),
                    random({32, 64}));
  }
  TORCH_CHECK(name == "gpt2_decoding", "there is no work `", name, "`");
  return checked([model = seeded(std::make_shared<Gpt2>())] { return model->decode(); });
}

// The message is read as sconce reads it, without the backtrace.
std::string failure_of_add(const Tensor& a, const Tensor& b) try {
  a.add(b);
  return {};
} catch (const c10::Error& error) {
  return error.what_without_backtrace();
}

Work prepare(const std::string& name) {
  torch::manual_seed(0);
  const Tensor a = random({4, 4}), b = random({4, 4});
  const auto number = [](auto value) { return static_cast<double>(value); };
  if (name == "start") return unchecked(total(a), [] { return 0; });
  if (name == "add") return checked([=] { return a + b; });
  if (name == "mul_scalar") return checked([=] { return a * 2.0; });
  if (name == "add_") return unchecked(total(a.add_(b)), [=] { return &a.add_(b); });
  if (name == "add_to_view") return unchecked(total(a), [a, row = a[0], other = b[0]] { return row.add_(other).dim(); });
  if (name == "readers") return readers();
  if (name.starts_with("busy_")) {
    return beside(prepare(name.substr(5)), [=] { a.select(0, 0).copy_(b.sum(0)).neg(); });
  }
  if (name == "view") return checked([=] { return a.view(16); });
  if (name == "matmul") return checked([=] { return a.matmul(b); });
  if (name == "cat") {
    std::vector<Tensor> parts;
    while (parts.size() < 16) parts.push_back(a.clone());
    return checked([=] { return torch::cat(parts, 0); });
  }
  if (name == "unbind") {
    return checked([=] { return a.unbind(0); }, [](const auto& rows) { return total(rows[3]); });
  }
  if (name == "shape") return checked([=] { return a.sizes(); }, [](auto all) { return all[1]; });
  if (name == "numel") return checked([=] { return a.numel(); }, number);
  if (name == "dtype") return checked([=] { return a.scalar_type() == at::kFloat; }, number);
  if (name == "failure") {
    return checked([a, misfit = random({3, 3})] { return failure_of_add(a, misfit); },
                   [](const std::string& message) { return !message.empty(); });
  }
  if (name == "from_slice") {
    const Tensor source = torch::randn(large);
    std::vector<float> values(source.data_ptr<float>(), source.data_ptr<float>() + large);
    return checked([values = std::move(values)]() mutable {
      return torch::from_blob(values.data(), large).to(device, at::kFloat, false, true);
    });
  }
  if (name == "to_vec") {
    const auto copy = [x = random({large})] {
      const Tensor host = x.cpu();
      return std::vector<float>(host.data_ptr<float>(), host.data_ptr<float>() + large);
    };
    return checked(copy, [](const auto& values) { return values[9]; });
  }
  if (name == "chain") {
    const Tensor x = random({large}), y = random({large});
    return checked([=] { return (x * y + x).relu() * 0.5 - y; });
  }
  return model_work(name);
}

void synchronize() {
  if (device.is_cuda()) torch::cuda::synchronize();
}

}  // namespace

int main(int count, char** words) {
  flags.insert(words + 1, words + count);
  if (flags.contains("cuda")) {
    TORCH_CHECK(dlopen("libtorch_cuda.so", RTLD_LAZY), dlerror());
    device = torch::Device(torch::kCUDA, 0);
  }
  std::map<std::string, Work> works;
  std::string name;
  std::cout.precision(12);
  for (int64_t repeats; std::cin >> name >> repeats;) {
    if (!works.contains(name)) works.emplace(name, prepare(name));
    Work& work = works.at(name);
    synchronize();
    const auto start = std::chrono::steady_clock::now();
    timed_loop(work, repeats);
    synchronize();
    const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
    std::cout << elapsed.count() << ' ' << work.check << std::endl;
  }
}
