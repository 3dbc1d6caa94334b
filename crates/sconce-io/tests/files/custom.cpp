// A library of custom operators. Two of them write and read archives with libtorch's own C++.
#include <torch/library.h>
#include <torch/serialize/input-archive.h>
#include <torch/serialize/output-archive.h>
#include <torch/serialize/tensor.h>

TORCH_LIBRARY(own, library) {
  library.def("scale(Tensor x, float by=2.0) -> Tensor",
              [](const at::Tensor& x, double by) { return x.mul(by); });

  // With a kernel for the CPU alone, these have no gradient.
  library.def("opaque(Tensor x) -> Tensor");
  library.impl("opaque", c10::kCPU, [](const at::Tensor& x) { return x.detach().mul(2); });
  library.def("opaque_(Tensor(a!) x) -> ()");
  library.impl("opaque_", c10::kCPU, [](const at::Tensor& x) { x.detach().mul_(2); });

  library.def("write(str path, Tensor x, bool named) -> ()",
              [](std::string path, const at::Tensor& x, bool named) {
                auto unit = std::make_shared<torch::jit::CompilationUnit>();
                torch::serialize::OutputArchive archive(unit);
                if (named) {
                  torch::serialize::OutputArchive child(unit);
                  child.write("weight", x);
                  archive.write("head|bias", x.neg(), true);
                  archive.write("body", child);
                } else {
                  torch::operator<<(archive, x);
                }
                archive.save_to(path);
              });

  library.def("read(str path, str key) -> Tensor", [](std::string path, std::string key) {
    torch::serialize::InputArchive archive;
    archive.load_from(path);
    at::Tensor x;
    archive.read(key, x);
    return x;
  });
}
