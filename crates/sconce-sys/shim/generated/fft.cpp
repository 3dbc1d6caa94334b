// Generated from ops.yaml by `cargo gen generate`. Do not edit.
#include "../ops.h"

namespace sconce {

// _fft_c2c(Tensor self, SymInt[] dim, int normalization, bool forward) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__fft_c2c(
    TensorRef input, Ints dim, int64_t normalization, bool forward,
    Results<at::Tensor>* results) try {
  check::fft_dims(input.get(), symbolic(dim));
  put(results, at::_ops::_fft_c2c::call(input.get(), symbolic(dim), normalization, forward));
  return ok;
}
SCONCE_CATCH(input)

// _fft_c2c.out(Tensor self, SymInt[] dim, int normalization, bool forward, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__fft_c2c_out(
    TensorRef input, Ints dim, int64_t normalization, bool forward, TensorMut out, Results<>*) try {
  check::fft_dims(input.get(), symbolic(dim));
  at::_ops::_fft_c2c_out::call(input.get(), symbolic(dim), normalization, forward, out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// _fft_c2r(Tensor self, int[] dim, int normalization, SymInt last_dim_size) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__fft_c2r(
    TensorRef input, Ints dim, int64_t normalization, int64_t last_dim_size,
    Results<at::Tensor>* results) try {
  check::fft_half(input.get(), dim.get(), last_dim_size);
  put(results, at::_ops::_fft_c2r::call(input.get(), dim.get(), normalization, last_dim_size));
  return ok;
}
SCONCE_CATCH(input)

// _fft_c2r.out(Tensor self, int[] dim, int normalization, SymInt last_dim_size, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__fft_c2r_out(
    TensorRef input, Ints dim, int64_t normalization, int64_t last_dim_size, TensorMut out,
    Results<>*) try {
  check::fft_half(input.get(), dim.get(), last_dim_size);
  at::_ops::_fft_c2r_out::call(input.get(), dim.get(), normalization, last_dim_size, out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// fft_fft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor
SCONCE_EXPORT Status sconce_op_fft_fft(
    TensorRef self, Maybe<int64_t> n, int64_t dim, Maybe<Str> norm,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::fft_fft::call(self.get(), n.get(), dim, norm.get()));
  return ok;
}
SCONCE_CATCH(self)

// fft_fft.out(Tensor self, SymInt? n=None, int dim=-1, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_fft_fft_out(
    TensorRef self, Maybe<int64_t> n, int64_t dim, Maybe<Str> norm, TensorMut out, Results<>*) try {
  Written written_out{"fft_fft.out", out};
  Outputs outputs{"fft_fft.out", {&out}, {self}};
  at::_ops::fft_fft_out::call(self.get(), n.get(), dim, norm.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// fft_fft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor
SCONCE_EXPORT Status sconce_op_fft_fft2(
    TensorRef self, Maybe<Ints> s, Ints dim, Maybe<Str> norm, Results<at::Tensor>* results) try {
  put(results, at::_ops::fft_fft2::call(self.get(), symbolic(s), dim.get(), norm.get()));
  return ok;
}
SCONCE_CATCH(self)

// fft_fft2.out(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_fft_fft2_out(
    TensorRef self, Maybe<Ints> s, Ints dim, Maybe<Str> norm, TensorMut out, Results<>*) try {
  Written written_out{"fft_fft2.out", out};
  Outputs outputs{"fft_fft2.out", {&out}, {self}};
  at::_ops::fft_fft2_out::call(self.get(), symbolic(s), dim.get(), norm.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// fft_fftfreq(int n, float d=1.0, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_fft_fftfreq(
    int64_t n, double d, Maybe<DType> dtype, Maybe<Layout> layout, Maybe<Device> device,
    Maybe<bool> pin_memory, Results<at::Tensor>* results) try {
  put(results, at::_ops::fft_fftfreq::call(
      n, d, dtype.get(), layout.get(), device.get(), pin_memory.get()));
  return ok;
}
SCONCE_CATCH()

// fft_fftfreq.out(int n, float d=1.0, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_fft_fftfreq_out(
    int64_t n, double d, TensorMut out, Results<>*) try {
  Written written_out{"fft_fftfreq.out", out};
  Outputs outputs{"fft_fftfreq.out", {&out}, {}};
  at::_ops::fft_fftfreq_out::call(n, d, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(out)

// fft_fftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor
SCONCE_EXPORT Status sconce_op_fft_fftn(
    TensorRef self, Maybe<Ints> s, Maybe<Ints> dim, Maybe<Str> norm,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::fft_fftn::call(self.get(), symbolic(s), dim.get(), norm.get()));
  return ok;
}
SCONCE_CATCH(self)

// fft_fftn.out(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_fft_fftn_out(
    TensorRef self, Maybe<Ints> s, Maybe<Ints> dim, Maybe<Str> norm, TensorMut out,
    Results<>*) try {
  Written written_out{"fft_fftn.out", out};
  Outputs outputs{"fft_fftn.out", {&out}, {self}};
  at::_ops::fft_fftn_out::call(self.get(), symbolic(s), dim.get(), norm.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// fft_fftshift(Tensor self, int[1]? dim=None) -> Tensor
SCONCE_EXPORT Status sconce_op_fft_fftshift(
    TensorRef self, Maybe<Ints> dim, Results<at::Tensor>* results) try {
  put(results, at::_ops::fft_fftshift::call(self.get(), dim.get()));
  return ok;
}
SCONCE_CATCH(self)

// fft_hfft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor
SCONCE_EXPORT Status sconce_op_fft_hfft(
    TensorRef self, Maybe<int64_t> n, int64_t dim, Maybe<Str> norm,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::fft_hfft::call(self.get(), n.get(), dim, norm.get()));
  return ok;
}
SCONCE_CATCH(self)

// fft_hfft.out(Tensor self, SymInt? n=None, int dim=-1, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_fft_hfft_out(
    TensorRef self, Maybe<int64_t> n, int64_t dim, Maybe<Str> norm, TensorMut out, Results<>*) try {
  Written written_out{"fft_hfft.out", out};
  Outputs outputs{"fft_hfft.out", {&out}, {self}};
  at::_ops::fft_hfft_out::call(self.get(), n.get(), dim, norm.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// fft_hfft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor
SCONCE_EXPORT Status sconce_op_fft_hfft2(
    TensorRef self, Maybe<Ints> s, Ints dim, Maybe<Str> norm, Results<at::Tensor>* results) try {
  put(results, at::_ops::fft_hfft2::call(self.get(), symbolic(s), dim.get(), norm.get()));
  return ok;
}
SCONCE_CATCH(self)

// fft_hfft2.out(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_fft_hfft2_out(
    TensorRef self, Maybe<Ints> s, Ints dim, Maybe<Str> norm, TensorMut out, Results<>*) try {
  Written written_out{"fft_hfft2.out", out};
  Outputs outputs{"fft_hfft2.out", {&out}, {self}};
  at::_ops::fft_hfft2_out::call(self.get(), symbolic(s), dim.get(), norm.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// fft_hfftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor
SCONCE_EXPORT Status sconce_op_fft_hfftn(
    TensorRef self, Maybe<Ints> s, Maybe<Ints> dim, Maybe<Str> norm,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::fft_hfftn::call(self.get(), symbolic(s), dim.get(), norm.get()));
  return ok;
}
SCONCE_CATCH(self)

// fft_hfftn.out(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_fft_hfftn_out(
    TensorRef self, Maybe<Ints> s, Maybe<Ints> dim, Maybe<Str> norm, TensorMut out,
    Results<>*) try {
  Written written_out{"fft_hfftn.out", out};
  Outputs outputs{"fft_hfftn.out", {&out}, {self}};
  at::_ops::fft_hfftn_out::call(self.get(), symbolic(s), dim.get(), norm.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// fft_ifft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor
SCONCE_EXPORT Status sconce_op_fft_ifft(
    TensorRef self, Maybe<int64_t> n, int64_t dim, Maybe<Str> norm,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::fft_ifft::call(self.get(), n.get(), dim, norm.get()));
  return ok;
}
SCONCE_CATCH(self)

// fft_ifft.out(Tensor self, SymInt? n=None, int dim=-1, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_fft_ifft_out(
    TensorRef self, Maybe<int64_t> n, int64_t dim, Maybe<Str> norm, TensorMut out, Results<>*) try {
  Written written_out{"fft_ifft.out", out};
  Outputs outputs{"fft_ifft.out", {&out}, {self}};
  at::_ops::fft_ifft_out::call(self.get(), n.get(), dim, norm.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// fft_ifft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor
SCONCE_EXPORT Status sconce_op_fft_ifft2(
    TensorRef self, Maybe<Ints> s, Ints dim, Maybe<Str> norm, Results<at::Tensor>* results) try {
  put(results, at::_ops::fft_ifft2::call(self.get(), symbolic(s), dim.get(), norm.get()));
  return ok;
}
SCONCE_CATCH(self)

// fft_ifft2.out(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_fft_ifft2_out(
    TensorRef self, Maybe<Ints> s, Ints dim, Maybe<Str> norm, TensorMut out, Results<>*) try {
  Written written_out{"fft_ifft2.out", out};
  Outputs outputs{"fft_ifft2.out", {&out}, {self}};
  at::_ops::fft_ifft2_out::call(self.get(), symbolic(s), dim.get(), norm.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// fft_ifftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor
SCONCE_EXPORT Status sconce_op_fft_ifftn(
    TensorRef self, Maybe<Ints> s, Maybe<Ints> dim, Maybe<Str> norm,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::fft_ifftn::call(self.get(), symbolic(s), dim.get(), norm.get()));
  return ok;
}
SCONCE_CATCH(self)

// fft_ifftn.out(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_fft_ifftn_out(
    TensorRef self, Maybe<Ints> s, Maybe<Ints> dim, Maybe<Str> norm, TensorMut out,
    Results<>*) try {
  Written written_out{"fft_ifftn.out", out};
  Outputs outputs{"fft_ifftn.out", {&out}, {self}};
  at::_ops::fft_ifftn_out::call(self.get(), symbolic(s), dim.get(), norm.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// fft_ifftshift(Tensor self, int[1]? dim=None) -> Tensor
SCONCE_EXPORT Status sconce_op_fft_ifftshift(
    TensorRef self, Maybe<Ints> dim, Results<at::Tensor>* results) try {
  put(results, at::_ops::fft_ifftshift::call(self.get(), dim.get()));
  return ok;
}
SCONCE_CATCH(self)

// fft_ihfft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor
SCONCE_EXPORT Status sconce_op_fft_ihfft(
    TensorRef self, Maybe<int64_t> n, int64_t dim, Maybe<Str> norm,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::fft_ihfft::call(self.get(), n.get(), dim, norm.get()));
  return ok;
}
SCONCE_CATCH(self)

// fft_ihfft.out(Tensor self, SymInt? n=None, int dim=-1, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_fft_ihfft_out(
    TensorRef self, Maybe<int64_t> n, int64_t dim, Maybe<Str> norm, TensorMut out, Results<>*) try {
  Written written_out{"fft_ihfft.out", out};
  Outputs outputs{"fft_ihfft.out", {&out}, {self}};
  at::_ops::fft_ihfft_out::call(self.get(), n.get(), dim, norm.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// fft_ihfft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor
SCONCE_EXPORT Status sconce_op_fft_ihfft2(
    TensorRef self, Maybe<Ints> s, Ints dim, Maybe<Str> norm, Results<at::Tensor>* results) try {
  put(results, at::_ops::fft_ihfft2::call(self.get(), symbolic(s), dim.get(), norm.get()));
  return ok;
}
SCONCE_CATCH(self)

// fft_ihfft2.out(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_fft_ihfft2_out(
    TensorRef self, Maybe<Ints> s, Ints dim, Maybe<Str> norm, TensorMut out, Results<>*) try {
  Written written_out{"fft_ihfft2.out", out};
  Outputs outputs{"fft_ihfft2.out", {&out}, {self}};
  at::_ops::fft_ihfft2_out::call(self.get(), symbolic(s), dim.get(), norm.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// fft_ihfftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor
SCONCE_EXPORT Status sconce_op_fft_ihfftn(
    TensorRef self, Maybe<Ints> s, Maybe<Ints> dim, Maybe<Str> norm,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::fft_ihfftn::call(self.get(), symbolic(s), dim.get(), norm.get()));
  return ok;
}
SCONCE_CATCH(self)

// fft_ihfftn.out(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_fft_ihfftn_out(
    TensorRef self, Maybe<Ints> s, Maybe<Ints> dim, Maybe<Str> norm, TensorMut out,
    Results<>*) try {
  Written written_out{"fft_ihfftn.out", out};
  Outputs outputs{"fft_ihfftn.out", {&out}, {self}};
  at::_ops::fft_ihfftn_out::call(self.get(), symbolic(s), dim.get(), norm.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// fft_irfft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor
SCONCE_EXPORT Status sconce_op_fft_irfft(
    TensorRef self, Maybe<int64_t> n, int64_t dim, Maybe<Str> norm,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::fft_irfft::call(self.get(), n.get(), dim, norm.get()));
  return ok;
}
SCONCE_CATCH(self)

// fft_irfft.out(Tensor self, SymInt? n=None, int dim=-1, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_fft_irfft_out(
    TensorRef self, Maybe<int64_t> n, int64_t dim, Maybe<Str> norm, TensorMut out, Results<>*) try {
  Written written_out{"fft_irfft.out", out};
  Outputs outputs{"fft_irfft.out", {&out}, {self}};
  at::_ops::fft_irfft_out::call(self.get(), n.get(), dim, norm.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// fft_irfft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor
SCONCE_EXPORT Status sconce_op_fft_irfft2(
    TensorRef self, Maybe<Ints> s, Ints dim, Maybe<Str> norm, Results<at::Tensor>* results) try {
  put(results, at::_ops::fft_irfft2::call(self.get(), symbolic(s), dim.get(), norm.get()));
  return ok;
}
SCONCE_CATCH(self)

// fft_irfft2.out(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_fft_irfft2_out(
    TensorRef self, Maybe<Ints> s, Ints dim, Maybe<Str> norm, TensorMut out, Results<>*) try {
  Written written_out{"fft_irfft2.out", out};
  Outputs outputs{"fft_irfft2.out", {&out}, {self}};
  at::_ops::fft_irfft2_out::call(self.get(), symbolic(s), dim.get(), norm.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// fft_irfftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor
SCONCE_EXPORT Status sconce_op_fft_irfftn(
    TensorRef self, Maybe<Ints> s, Maybe<Ints> dim, Maybe<Str> norm,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::fft_irfftn::call(self.get(), symbolic(s), dim.get(), norm.get()));
  return ok;
}
SCONCE_CATCH(self)

// fft_irfftn.out(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_fft_irfftn_out(
    TensorRef self, Maybe<Ints> s, Maybe<Ints> dim, Maybe<Str> norm, TensorMut out,
    Results<>*) try {
  Written written_out{"fft_irfftn.out", out};
  Outputs outputs{"fft_irfftn.out", {&out}, {self}};
  at::_ops::fft_irfftn_out::call(self.get(), symbolic(s), dim.get(), norm.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// _fft_r2c(Tensor self, int[] dim, int normalization, bool onesided) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__fft_r2c(
    TensorRef input, Ints dim, int64_t normalization, bool onesided,
    Results<at::Tensor>* results) try {
  check::fft_dims(input.get(), dim.get());
  put(results, at::_ops::_fft_r2c::call(input.get(), dim.get(), normalization, onesided));
  return ok;
}
SCONCE_CATCH(input)

// _fft_r2c.out(Tensor self, int[] dim, int normalization, bool onesided, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op__fft_r2c_out(
    TensorRef input, Ints dim, int64_t normalization, bool onesided, TensorMut out,
    Results<>*) try {
  check::fft_dims(input.get(), dim.get());
  at::_ops::_fft_r2c_out::call(input.get(), dim.get(), normalization, onesided, out.get());
  return ok;
}
SCONCE_CATCH(input, out)

// fft_rfft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor
SCONCE_EXPORT Status sconce_op_fft_rfft(
    TensorRef self, Maybe<int64_t> n, int64_t dim, Maybe<Str> norm,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::fft_rfft::call(self.get(), n.get(), dim, norm.get()));
  return ok;
}
SCONCE_CATCH(self)

// fft_rfft.out(Tensor self, SymInt? n=None, int dim=-1, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_fft_rfft_out(
    TensorRef self, Maybe<int64_t> n, int64_t dim, Maybe<Str> norm, TensorMut out, Results<>*) try {
  Written written_out{"fft_rfft.out", out};
  Outputs outputs{"fft_rfft.out", {&out}, {self}};
  at::_ops::fft_rfft_out::call(self.get(), n.get(), dim, norm.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// fft_rfft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor
SCONCE_EXPORT Status sconce_op_fft_rfft2(
    TensorRef self, Maybe<Ints> s, Ints dim, Maybe<Str> norm, Results<at::Tensor>* results) try {
  put(results, at::_ops::fft_rfft2::call(self.get(), symbolic(s), dim.get(), norm.get()));
  return ok;
}
SCONCE_CATCH(self)

// fft_rfft2.out(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_fft_rfft2_out(
    TensorRef self, Maybe<Ints> s, Ints dim, Maybe<Str> norm, TensorMut out, Results<>*) try {
  Written written_out{"fft_rfft2.out", out};
  Outputs outputs{"fft_rfft2.out", {&out}, {self}};
  at::_ops::fft_rfft2_out::call(self.get(), symbolic(s), dim.get(), norm.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

// fft_rfftfreq(int n, float d=1.0, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_fft_rfftfreq(
    int64_t n, double d, Maybe<DType> dtype, Maybe<Layout> layout, Maybe<Device> device,
    Maybe<bool> pin_memory, Results<at::Tensor>* results) try {
  put(results, at::_ops::fft_rfftfreq::call(
      n, d, dtype.get(), layout.get(), device.get(), pin_memory.get()));
  return ok;
}
SCONCE_CATCH()

// fft_rfftfreq.out(int n, float d=1.0, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_fft_rfftfreq_out(
    int64_t n, double d, TensorMut out, Results<>*) try {
  Written written_out{"fft_rfftfreq.out", out};
  Outputs outputs{"fft_rfftfreq.out", {&out}, {}};
  at::_ops::fft_rfftfreq_out::call(n, d, out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(out)

// fft_rfftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor
SCONCE_EXPORT Status sconce_op_fft_rfftn(
    TensorRef self, Maybe<Ints> s, Maybe<Ints> dim, Maybe<Str> norm,
    Results<at::Tensor>* results) try {
  put(results, at::_ops::fft_rfftn::call(self.get(), symbolic(s), dim.get(), norm.get()));
  return ok;
}
SCONCE_CATCH(self)

// fft_rfftn.out(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)
SCONCE_EXPORT_UNOPTIMIZED Status sconce_op_fft_rfftn_out(
    TensorRef self, Maybe<Ints> s, Maybe<Ints> dim, Maybe<Str> norm, TensorMut out,
    Results<>*) try {
  Written written_out{"fft_rfftn.out", out};
  Outputs outputs{"fft_rfftn.out", {&out}, {self}};
  at::_ops::fft_rfftn_out::call(self.get(), symbolic(s), dim.get(), norm.get(), out.get());
  outputs.finish();
  written_out.finish();
  return ok;
}
SCONCE_CATCH(self, out)

}  // namespace sconce
