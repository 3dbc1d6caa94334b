// Preconditions of the operators that have no entry in ops.yaml.
#include "../unlisted.h"

#include "common.h"

namespace sconce::boxed {

struct UnlistedChecks::Arguments {
  const c10::FunctionSchema& schema;
  c10::IValue* first;

  bool has(const char* name) const { return schema.argumentIndexWithName(name).has_value(); }
  c10::IValue& operator[](const char* name) const { return first[schema.argumentIndexWithName(name).value()]; }
};

namespace unlisted {

using Arguments = UnlistedChecks::Arguments;

// The processor traps on a division by zero, and on one that overflows.
void quotient(const Arguments& arguments) {
  const c10::IValue &dividend = arguments.first[0], &divisor = arguments.first[1];
  if (!dividend.isInt() || !divisor.isInt()) return;
  TORCH_CHECK(divisor.toInt() != 0, "ZeroDivisionError: an integer is divided by zero");
  TORCH_CHECK(divisor.toInt() != -1 || dividend.toInt() != INT64_MIN, "the quotient does not fit 64 bits");
}

void common_divisor(const Arguments& arguments) {
  TORCH_CHECK(arguments["a"].toInt() != INT64_MIN && arguments["b"].toInt() != INT64_MIN,
              "the magnitude of an argument does not fit 64 bits");
}

// The interpreter would find an empty substring for ever.
void sought_text(const Arguments& arguments) {
  const c10::IValue& sought = arguments.first[1];
  TORCH_CHECK_VALUE(!sought.isString() || !sought.toStringRef().empty(), "the text to look for must not be empty");
}

// Python takes a negative width for zero, and the interpreter for a huge one.
void text_width(const Arguments& arguments) { arguments["width"] = std::max<int64_t>(arguments["width"].toInt(), 0); }

void quantized_bags(const Arguments& arguments) {
  const at::Tensor& indices = arguments["indices"].toTensor();
  const check::MaybeTensor weights = arguments["per_sample_weights"].toOptional<at::Tensor>();
  TORCH_CHECK_VALUE(!weights || (weights->sizes() == indices.sizes() && weights->is_contiguous()),
                    "`per_sample_weights` must be contiguous, and have the shape of `indices`, ", indices.sizes());
  const check::MaybeTensor offsets = arguments["offsets"].toOptional<at::Tensor>();
  if (offsets) check::bags(indices, indices, *offsets, 0, {}, arguments["include_last_offset"].toBool());
}

// The sizes of the features are compared by the packed weights' own kernels.
void quantized_states(const Arguments& arguments) {
  const bool is_packed = arguments.has("batch_sizes"), is_cell = !arguments.has("num_layers");
  const at::Tensor& input = arguments.first[0].toTensor();
  check::rank(input, is_packed || is_cell ? 2 : 3);
  std::vector<int64_t> leading{input.size(is_packed || is_cell || arguments["batch_first"].toBool() ? 0 : 1)};
  if (is_packed) {
    check::packed_batches(input, arguments["batch_sizes"].toTensor());
    leading = {(*check::Integers(arguments["batch_sizes"].toTensor())).front()};
  }
  if (!is_cell) {
    leading.insert(leading.begin(), arguments["num_layers"].toInt() * (1 + arguments["bidirectional"].toBool()));
  }
  const c10::IValue& hx = arguments["hx"];
  TORCH_CHECK_VALUE(hx.isTensor() || hx.toListRef().size() == 2, "`hx` must hold the hidden and the cell state");
  for (const at::Tensor& state : hx.isTensor() ? std::vector{hx.toTensor()} : hx.toTensorVector()) {
    TORCH_CHECK_VALUE(state.dim() == std::ssize(leading) + 1 && state.sizes().slice(0, leading.size()).equals(leading),
                      "a state must have the sizes ", at::IntArrayRef(leading), " before its features, but has shape ",
                      state.sizes());
  }
}

using Check = void (*)(const Arguments&);

Check find(const c10::FunctionSchema& schema) {
  const std::string& name = schema.name();
  const auto is_one_of = [&](std::initializer_list<std::string_view> names) { return std::ranges::count(names, name) > 0; };
  const auto takes = [&](size_t position, const c10::Type& type) {
    return position < schema.arguments().size() && type.isSubtypeOf(*schema.arguments()[position].type());
  };
  const auto has = [&](const char* argument) { return schema.argumentIndexWithName(argument).has_value(); };
  if (takes(0, *c10::IntType::get()) && takes(1, *c10::IntType::get())) {
    if (is_one_of({"aten::remainder", "aten::floordiv", "aten::divmod", "aten::__round_to_zero_floordiv"})) return quotient;
    if (name == "aten::gcd") return common_divisor;
  }
  if (takes(0, *c10::StringType::get())) {
    if (is_one_of({"aten::count", "aten::replace", "aten::rsplit"})) return sought_text;
    if (is_one_of({"aten::center", "aten::ljust", "aten::rjust", "aten::zfill"})) return text_width;
  }
  if (name.starts_with("quantized::") && has("per_sample_weights")) return quantized_bags;
  const bool is_recurrent = is_one_of({"aten::quantized_lstm", "aten::quantized_gru"}) || name.starts_with("quantized::");
  return is_recurrent && has("hx") ? quantized_states : nullptr;
}

}  // namespace unlisted

UnlistedChecks::UnlistedChecks(const c10::FunctionSchema& schema) : check_(unlisted::find(schema)) {
  for (size_t position = 0; position < schema.arguments().size(); ++position) {
    const c10::Argument& argument = schema.arguments()[position];
    const c10::Type* type = argument.real_type().get();
    if (type->kind() == c10::TypeKind::OptionalType) type = type->containedTypes()[0].get();
    const bool is_own_number = schema.name().starts_with("aten::") && argument.name() == "dtype";
    if (type->kind() == c10::TypeKind::ScalarTypeType || is_own_number) dtypes_.push_back(position);
  }
}

void UnlistedChecks::run_check(const c10::FunctionSchema& schema, c10::IValue* first) const { check_({schema, first}); }

}  // namespace sconce::boxed
