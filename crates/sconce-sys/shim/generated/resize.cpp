// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// resize(Tensor self, SymInt[] size, *, MemoryFormat? memory_format=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_resize(
    TensorRef input, Ints size, Maybe<MemoryFormat> memory_format,
    Results<at::Tensor>* results) try {
  guard::cleared guard_0{};
  put(results, at::_ops::resize::call(input.get(), symbolic(size), memory_format.get()));
  guard_0.finish();
  return ok;
}
SCONCE_CATCH(input)

// resize_(Tensor(a!) self, SymInt[] size, *, MemoryFormat? memory_format=None) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_resize_(
    TensorMut self, Ints size, Maybe<MemoryFormat> memory_format, Results<>*) try {
  check::restride(self.get(), symbolic(size), memory_format.get());
  check::sparse_resize(self.get(), symbolic(size));
  Written written_self{"resize_", self};
  guard::extended guard_0{self};
  at::_ops::resize_::call(self.get(), symbolic(size), memory_format.get());
  guard_0.finish();
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// resize.out(Tensor self, SymInt[] size, *, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_resize_out(
    TensorRef input, Ints size, Maybe<MemoryFormat> memory_format, TensorMut out, Results<>*) try {
  guard::cleared guard_0{};
  at::_ops::resize_out::call(input.get(), symbolic(size), memory_format.get(), out.get());
  guard_0.finish();
  return ok;
}
SCONCE_CATCH(input, out)

// resize_as(Tensor self, Tensor the_template, *, MemoryFormat? memory_format=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_resize_as(
    TensorRef input, TensorRef the_template, Maybe<MemoryFormat> memory_format,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::resize_as::call(input.get(), the_template.get(), memory_format.get()));
  return ok;
}
SCONCE_CATCH(input, the_template)

// resize_as_(Tensor(a!) self, Tensor the_template, *, MemoryFormat? memory_format=None) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_resize_as_(
    TensorMut self, TensorRef the_template, Maybe<MemoryFormat> memory_format, Results<>*) try {
  check::restride(self.get(), the_template.get(), memory_format.get());
  check::sparse_resize(self.get(), the_template.get());
  Written written_self{"resize_as_", self};
  guard::extended guard_0{self};
  at::_ops::resize_as_::call(self.get(), the_template.get(), memory_format.get());
  guard_0.finish();
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, the_template)

// resize_as.out(Tensor self, Tensor the_template, *, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_resize_as_out(
    TensorRef input, TensorRef the_template, Maybe<MemoryFormat> memory_format, TensorMut out,
    Results<>*) try {
  at::_ops::resize_as_out::call(input.get(), the_template.get(), memory_format.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, the_template, out)

// resize_as_sparse(Tensor self, Tensor the_template) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_resize_as_sparse(
    TensorRef input, TensorRef the_template, Results<at::Tensor>* results) try {
  put(results, at::_ops::resize_as_sparse::call(input.get(), the_template.get()));
  return ok;
}
SCONCE_CATCH(input, the_template)

// resize_as_sparse_(Tensor(a!) self, Tensor the_template) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_resize_as_sparse_(
    TensorMut self, TensorRef the_template, Results<>*) try {
  check::sparse_count(self.get(), the_template.get());
  Written written_self{"resize_as_sparse_", self};
  at::_ops::resize_as_sparse_::call(self.get(), the_template.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, the_template)

// resize_as_sparse.out(Tensor self, Tensor the_template, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_resize_as_sparse_out(
    TensorRef input, TensorRef the_template, TensorMut out, Results<>*) try {
  at::_ops::resize_as_sparse_out::call(input.get(), the_template.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, the_template, out)

// _resize_output(Tensor self, SymInt[] size, Device device) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__resize_output(
    TensorRef input, Ints size, Device device, Results<at::Tensor>* results) try {
  put(results, at::_ops::_resize_output::call(input.get(), symbolic(size), device.get()));
  return ok;
}
SCONCE_CATCH(input)

// _resize_output_(Tensor(a!) self, SymInt[] size, Device device) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__resize_output_(
    TensorMut input, Ints size, Device device, Results<>*) try {
  at::_ops::_resize_output_::call(input.get(), symbolic(size), device.get());
  return ok;
}
SCONCE_CATCH(input)

// _resize_output.out(Tensor self, SymInt[] size, Device device, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__resize_output_out(
    TensorRef input, Ints size, Device device, TensorMut out, Results<>*) try {
  at::_ops::_resize_output_out::call(input.get(), symbolic(size), device.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

}  // namespace sconce
