// Converts arguments by the types of a schema, and results by their own.
#include "boxed.h"

#include <ATen/core/class_type.h>
#include <ATen/core/enum_type.h>
#include <ATen/core/jit_type.h>

namespace sconce::boxed {

namespace {

using Tag = RawValue::Tag;
using Kind = c10::TypeKind;

constexpr int max_depth = 100;

const char* name_of(Tag tag) {
  constexpr const char* names[] = {"None",   "bool",    "int",  "int",    "dtype",
                                   "float",  "complex", "str",  "device", "Generator",
                                   "Tensor", "list",    "tuple", "dict"};
  return names[static_cast<size_t>(tag)];
}

// The type of a value for which the schema says `Any`.
c10::TypePtr own_type(const RawValue& raw) {
  switch (raw.tag) {
    case Tag::None:
      return c10::NoneType::get();
    case Tag::Str:
      return c10::StringType::get();
    case Tag::Device:
      return c10::DeviceObjType::get();
    case Tag::Tensor:
      return c10::TensorType::get();
    case Tag::List:
    case Tag::Tuple:
    case Tag::Dict:
      break;
    default:
      return c10::NumberType::get();
  }
  if (raw.tag == Tag::Tuple) {
    return c10::TupleType::create(std::vector<c10::TypePtr>(raw.integer, c10::AnyType::get()));
  }
  const auto common = [&](size_t first, size_t step) -> c10::TypePtr {
    c10::TypePtr found;
    for (size_t i = first; i < raw.children().size(); i += step) {
      const c10::IValue item = convert(raw.children()[i], c10::AnyType::get());
      const c10::TypePtr type = c10::unshapedType(item.type());
      if (found && *found != *type) return c10::AnyType::get();
      found = type;
    }
    return found ? found : c10::AnyType::get();
  };
  if (raw.tag == Tag::List) return c10::ListType::create(common(0, 1));
  return c10::DictType::create(common(0, 2), common(1, 2));
}

c10::IValue list_of(c10::ArrayRef<RawValue> items, const c10::TypePtr& element) {
  c10::impl::GenericList list(element);
  list.reserve(items.size());
  for (const RawValue& item : items) list.push_back(convert(item, element));
  return list;
}

c10::IValue tuple_of(c10::ArrayRef<RawValue> items, const c10::TupleTypePtr& type) {
  if (items.size() != type->elements().size()) {
    throw Mismatch{"expected " + type->repr_str() + ", but found " + std::to_string(items.size()) +
                   " items"};
  }
  std::vector<c10::IValue> values;
  for (const RawValue& item : items) values.push_back(convert(item, type->elements()[values.size()]));
  if (type->name()) return c10::ivalue::Tuple::createNamed(std::move(values), type);
  return c10::ivalue::Tuple::create(std::move(values));
}

c10::IValue dict_of(c10::ArrayRef<RawValue> items, const c10::DictType& type) {
  c10::impl::GenericDict dict(type.getKeyType(), type.getValueType());
  for (size_t i = 0; i < items.size(); i += 2) {
    dict.insert_or_assign(convert(items[i], type.getKeyType()),
                          convert(items[i + 1], type.getValueType()));
  }
  return dict;
}

// An instance of a script class, from the dict that `Sink::value` makes of one.
c10::IValue object_of(c10::ArrayRef<RawValue> items, const c10::ClassTypePtr& type) {
  const size_t count = type->numAttributes();
  auto object = c10::ivalue::Object::create(c10::StrongTypePtr(type->compilation_unit(), type), count);
  std::vector<bool> is_set(count);
  for (size_t i = 0; i < items.size(); i += 2) {
    const std::string name = convert(items[i], c10::StringType::get()).toStringRef();
    const std::optional<size_t> slot = type->findAttributeSlot(name);
    if (!slot) throw Mismatch{type->repr_str() + " has no attribute `" + name + "`"};
    object->setSlot(*slot, convert(items[i + 1], type->getAttribute(*slot)));
    is_set[*slot] = true;
  }
  for (size_t slot = 0; slot < count; ++slot) {
    if (is_set[slot]) continue;
    throw Mismatch{type->repr_str() + " needs its attribute `" + type->getAttributeName(slot) + "`"};
  }
  return object;
}

}  // namespace

c10::IValue argument_of(const RawValue& raw, const c10::Argument& argument) try {
  // One number stands for all of an `int[N]`.
  if (argument.N() && (raw.tag == Tag::Int || raw.tag == Tag::Float)) {
    const std::vector<RawValue> repeated(*argument.N(), raw);
    return convert({Tag::List, *argument.N(), 0, 0, repeated.data()}, argument.type());
  }
  return convert(raw, argument.type());
} catch (const Mismatch& mismatch) {
  throw Mismatch{"`" + argument.name() + "`: " + mismatch.why};
}

c10::IValue convert(const RawValue& raw, const c10::TypePtr& type) {
  const Tag tag = raw.tag;
  // libtorch boxes a dtype as its number.
  if (tag == Tag::DType) return convert({Tag::Int, static_cast<int64_t>(DType{raw.integer}.get())}, type);
  const bool is_sequence = tag == Tag::List || tag == Tag::Tuple;
  switch (type->kind()) {
    case Kind::AnyType:
      return convert(raw, own_type(raw));
    case Kind::NoneType:
      if (tag == Tag::None) return {};
      break;
    case Kind::OptionalType:
      if (tag == Tag::None) return {};
      return convert(raw, type->expectRef<c10::OptionalType>().getElementType());
    case Kind::UnionType:
      // An int would also fit a float that comes first.
      if (tag == Tag::Int && c10::IntType::get()->isSubtypeOf(*type)) return raw.integer;
      for (const c10::TypePtr& choice : type->containedTypes()) {
        try {
          return convert(raw, choice);
        } catch (const Mismatch&) {
          // Another may fit.
        }
      }
      break;
    case Kind::NumberType:
      if (tag == Tag::Bool) return raw.integer != 0;
      if (tag == Tag::Int) return raw.integer;
      if (tag == Tag::UInt) return at::Scalar(static_cast<uint64_t>(raw.integer));
      if (tag == Tag::Float) return raw.real;
      [[fallthrough]];
    case Kind::ComplexType:
      if (tag == Tag::Complex) return c10::complex<double>(raw.real, raw.imaginary);
      break;
    case Kind::BoolType:
    case Kind::SymBoolType:
      if (tag == Tag::Bool) return raw.integer != 0;
      break;
    case Kind::IntType:
    case Kind::SymIntType:
      if (tag == Tag::Int) return raw.integer;
      break;
    case Kind::FloatType:
    case Kind::SymFloatType:
      if (tag == Tag::Float) return raw.real;
      if (tag == Tag::Int) return static_cast<double>(raw.integer);
      break;
    case Kind::StringType:
      if (tag == Tag::Str) return raw.text();
      break;
    case Kind::DeviceObjType:
      if (tag == Tag::Device) return Device{static_cast<int64_t>(raw.real), {raw.integer}}.get();
      if (tag == Tag::Str) return c10::Device(raw.text());
      break;
    case Kind::GeneratorType:
      if (tag != Tag::Generator) break;
      return Generator{static_cast<c10::GeneratorImpl*>(const_cast<void*>(raw.data))}.get();
    case Kind::TensorType:
      if (tag == Tag::Tensor) return raw.tensor();
      break;
    case Kind::ListType:
      if (is_sequence) return list_of(raw.children(), type->containedType(0));
      break;
    case Kind::TupleType:
      if (is_sequence) return tuple_of(raw.children(), type->expect<c10::TupleType>());
      break;
    case Kind::DictType:
      if (tag == Tag::Dict) return dict_of(raw.children(), type->expectRef<c10::DictType>());
      break;
    case Kind::ClassType:
      if (tag == Tag::Dict) return object_of(raw.children(), type->expect<c10::ClassType>());
      break;
    case Kind::EnumType: {
      const auto enumeration = type->expect<c10::EnumType>();
      const c10::IValue wanted = convert(raw, enumeration->getValueType());
      for (const auto& [name, value] : enumeration->enumNamesValues()) {
        if (value == wanted) {
          return c10::IValue(
              c10::make_intrusive<c10::ivalue::EnumHolder>(enumeration, name, value));
        }
      }
      throw Mismatch{"no member of " + type->repr_str() + " has this value"};
    }
    default:
      break;
  }
  throw Mismatch{"expected " + type->repr_str() + ", but found " + name_of(tag)};
}

void bind_arguments(std::vector<c10::IValue>& stack, const c10::FunctionSchema& schema,
                    const RawValue& positional, const RawValue& named) {
  const std::vector<c10::Argument>& arguments = schema.arguments();
  for (const RawValue& raw : positional.children()) {
    if (stack.size() == arguments.size() || arguments[stack.size()].kwarg_only()) {
      throw Mismatch{"too many positional arguments"};
    }
    stack.push_back(argument_of(raw, arguments[stack.size()]));
  }
  std::vector<const RawValue*> given(arguments.size());
  for (size_t i = 0; i < named.children().size(); i += 2) {
    const std::string name = named.children()[i].text();
    const std::optional<int> index = schema.argumentIndexWithName(name);
    if (!index) throw Mismatch{"there is no argument `" + name + "`"};
    if (static_cast<size_t>(*index) < stack.size() || given[*index]) {
      throw Mismatch{"`" + name + "` is given twice"};
    }
    given[*index] = &named.children()[i + 1];
  }
  while (stack.size() < arguments.size()) {
    const c10::Argument& argument = arguments[stack.size()];
    if (const RawValue* raw = given[stack.size()]) {
      stack.push_back(argument_of(*raw, argument));
    } else if (argument.default_value()) {
      stack.push_back(*argument.default_value());
    } else {
      throw Mismatch{"`" + argument.name() + "` is missing"};
    }
  }
}

void Sink::text(std::string_view text) const {
  push(stack, {Tag::Str, static_cast<int64_t>(text.size()), 0, 0, text.data()});
}

void Sink::container(Tag tag, size_t children) const {
  push(stack, {tag, static_cast<int64_t>(children)});
}

void Sink::value(const c10::IValue& found, int depth) const {
  TORCH_CHECK_VALUE(depth <= max_depth, "the result is nested more than 100 levels deep");
  if (found.isNone() || (found.isTensor() && !found.toTensor().defined())) {
    push(stack, {Tag::None});
  } else if (found.isTensor()) {
    seal(found.toTensor());
    push(stack, {Tag::Tensor, 0, 0, 0, &found.toTensor()});
  } else if (found.isBool()) {
    push(stack, {Tag::Bool, found.toBool()});
  } else if (found.isInt()) {
    push(stack, {Tag::Int, found.toInt()});
  } else if (found.isDouble()) {
    push(stack, {Tag::Float, 0, found.toDouble()});
  } else if (found.isComplexDouble()) {
    push(stack, {Tag::Complex, 0, found.toComplexDouble().real(), found.toComplexDouble().imag()});
  } else if (found.isString()) {
    text(found.toStringRef());
  } else if (found.isDevice()) {
    push(stack, {Tag::Device, found.toDevice().index(), static_cast<double>(found.toDevice().type())});
  } else if (found.isEnum()) {
    value(found.toEnumHolder()->value(), depth + 1);
  } else if (found.isList() || found.isTuple()) {
    const c10::ArrayRef<c10::IValue> items =
        found.isList() ? found.toListRef() : found.toTupleRef().elements().asArrayRef();
    for (const c10::IValue& item : items) value(item, depth + 1);
    container(found.isList() ? Tag::List : Tag::Tuple, items.size());
  } else if (found.isGenericDict()) {
    const c10::impl::GenericDict dict = found.toGenericDict();
    for (const auto& entry : dict) {
      value(entry.key(), depth + 1);
      value(entry.value(), depth + 1);
    }
    container(Tag::Dict, 2 * dict.size());
  } else if (found.isObject()) {
    const c10::ivalue::Object& object = found.toObjectRef();
    for (size_t i = 0; i < object.slots().size(); ++i) {
      text(object.type()->getAttributeName(i));
      value(object.slots()[i], depth + 1);
    }
    container(Tag::Dict, 2 * object.slots().size());
  } else {
    throw Unsupported("a `Value` cannot hold a " + found.tagKind());
  }
}

}  // namespace sconce::boxed
