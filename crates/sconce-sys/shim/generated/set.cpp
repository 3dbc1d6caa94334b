// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// set(Tensor self) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_set(TensorRef input, Results<at::Tensor>* results) try {
  put(results, at::_ops::set::call(input.get()));
  return ok;
}
SCONCE_CATCH(input)

// set.source_Storage(Tensor self, Storage source) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_set_source_Storage(
    TensorRef input, Storage source, Results<at::Tensor>* results) try {
  put(results, at::_ops::set_source_Storage::call(input.get(), source.get()));
  return ok;
}
SCONCE_CATCH(input)

// set.source_Storage_storage_offset(Tensor self, Storage source, SymInt storage_offset, SymInt[] size, SymInt[] stride=[]) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_set_source_Storage_storage_offset(
    TensorRef input, Storage source, int64_t storage_offset, Ints size, Ints stride,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::set_source_Storage_storage_offset::call(
      input.get(), source.get(), storage_offset, symbolic(size), symbolic(stride)));
  return ok;
}
SCONCE_CATCH(input)

// set.source_Tensor(Tensor self, Tensor source) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_set_source_Tensor(
    TensorRef input, TensorRef source, Results<at::Tensor>* results) try {
  put(results, at::_ops::set_source_Tensor::call(input.get(), source.get()));
  return ok;
}
SCONCE_CATCH(input, source)

// set_(Tensor(a!) self) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_set_(TensorMut self, Results<>*) try {
  Written written_self{"set_", self};
  at::_ops::set_::call(self.get());
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// set_.source_Storage(Tensor(a!) self, Storage source) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_set__source_Storage(
    TensorMut self, Storage source, Results<>*) try {
  check::new_storage(self.get(), source.get());
  Written written_self{"set_.source_Storage", self};
  guard::versioned guard_0{self, source};
  at::_ops::set__source_Storage::call(self.get(), source.get());
  guard_0.finish();
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// set_.source_Storage_storage_offset(Tensor(a!) self, Storage source, SymInt storage_offset, SymInt[] size, SymInt[] stride=[]) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_set__source_Storage_storage_offset(
    TensorMut self, Storage source, int64_t storage_offset, Ints size, Ints stride,
    Results<>*) try {
  check::new_storage(self.get(), source.get(), storage_offset, symbolic(size), symbolic(stride));
  Written written_self{"set_.source_Storage_storage_offset", self};
  guard::extended guard_0{source};
  guard::versioned guard_1{self, source};
  at::_ops::set__source_Storage_storage_offset::call(
      self.get(), source.get(), storage_offset, symbolic(size), symbolic(stride));
  guard_1.finish();
  guard_0.finish();
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self)

// set_.source_Tensor(Tensor(a!) self, Tensor source) -> Tensor(a!)
SCONCE_EXPORT Status sconce_op_set__source_Tensor(
    TensorMut self, TensorRef source, Results<>*) try {
  Written written_self{"set_.source_Tensor", self};
  guard::extended guard_0{source};
  guard::versioned guard_1{self, source};
  at::_ops::set__source_Tensor::call(self.get(), source.get());
  guard_1.finish();
  guard_0.finish();
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, source)

// set_.source_Tensor_storage_offset(Tensor(a!) self, Tensor source, SymInt storage_offset, SymInt[] size, SymInt[] stride=[]) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_set__source_Tensor_storage_offset(
    TensorMut self, TensorRef source, int64_t storage_offset, Ints size, Ints stride,
    Results<>*) try {
  check::new_storage(self.get(), source.get(), storage_offset, symbolic(size), symbolic(stride));
  Written written_self{"set_.source_Tensor_storage_offset", self};
  guard::extended guard_0{source};
  guard::versioned guard_1{self, source};
  at::_ops::set__source_Tensor_storage_offset::call(
      self.get(), source.get(), storage_offset, symbolic(size), symbolic(stride));
  guard_1.finish();
  guard_0.finish();
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, source)

// set.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_set_out(
    TensorRef input, TensorMut out, Results<>*) try {
  at::_ops::set_out::call(input.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// set.source_Storage_out(Tensor self, Storage source, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_set_source_Storage_out(
    TensorRef input, Storage source, TensorMut out, Results<>*) try {
  at::_ops::set_source_Storage_out::call(input.get(), source.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// set.source_Storage_storage_offset_out(Tensor self, Storage source, SymInt storage_offset, SymInt[] size, SymInt[] stride=[], *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_set_source_Storage_storage_offset_out(
    TensorRef input, Storage source, int64_t storage_offset, Ints size, Ints stride, TensorMut out,
    Results<>*) try {
  at::_ops::set_source_Storage_storage_offset_out::call(
      input.get(), source.get(), storage_offset, symbolic(size), symbolic(stride), out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// set.source_Tensor_out(Tensor self, Tensor source, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_set_source_Tensor_out(
    TensorRef input, TensorRef source, TensorMut out, Results<>*) try {
  at::_ops::set_source_Tensor_out::call(input.get(), source.get(), out.get());
  return ok;
}
SCONCE_CATCH(input, source, out)

// set_data(Tensor(a!) self, Tensor new_data) -> ()
SCONCE_EXPORT Status sconce_op_set_data(TensorMut self, TensorRef new_data, Results<>*) try {
  check::not_nested(self.get());
  check::not_nested(new_data.get());
  Written written_self{"set_data", self};
  guard::retyped guard_0{self, new_data};
  guard::versioned guard_1{self, new_data};
  guard::replaced guard_2{self, new_data};
  at::_ops::set_data::call(self.get(), new_data.get());
  guard_2.finish();
  guard_1.finish();
  guard_0.finish();
  written_self.finish();
  return ok;
}
SCONCE_CATCH(self, new_data)

}  // namespace sconce
