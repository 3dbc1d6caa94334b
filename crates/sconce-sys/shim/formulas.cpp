// Formulas are run here, and not in Rust, because `torch.compile` runs them on tensors whose sizes are symbols.
#include "formulas.h"

#include <torch/csrc/autograd/VariableTypeUtils.h>

#include "registry.h"

namespace sconce::boxed {

void add_places(Places& places, const c10::IValue& value) {
  if (value.isNone()) places.push_back(nullptr);
  if (value.isTensor()) places.push_back(value.toTensor().defined() ? &value.toTensor() : nullptr);
  if (!value.isList()) return;
  for (const c10::IValue& item : value.toListRef()) add_places(places, item);
}

c10::IValue mapped(c10::IValue value, c10::function_ref<at::Tensor(at::Tensor)> replace) {
  if (value.isTensor()) return replace(std::move(value).toTensor());
  if (!value.isList()) return value;
  c10::impl::GenericList list = std::move(value).toList();
  if (list.use_count() > 1) list = list.copy();
  for (size_t i = 0; i < list.size(); ++i) list.set(i, mapped(list.extract(i), replace));
  return list;
}

size_t returned_argument(const c10::FunctionSchema& schema, size_t result) {
  const auto is_returned = [&](const c10::Argument& it) {
    return it.alias_info() && it.alias_info()->beforeSets() == schema.returns()[result].alias_info()->beforeSets();
  };
  return std::ranges::find_if(schema.arguments(), is_returned) - schema.arguments().begin();
}

namespace {

namespace autograd = torch::autograd;

struct Term {
  enum class Kind { Constant, Default, Argument, Result, Gradient, Shape, Size, List, Call };

  explicit Term(const RawValue& raw) : kind(static_cast<Kind>(raw.children()[0].integer)) {
    const RawValue& payload = raw.children()[1];
    if (kind == Kind::Constant) constant = convert(payload, c10::AnyType::get());
    if (kind == Kind::Call) schema = payload.text();
    position = payload.integer;
    for (const RawValue& part : raw.children().slice(2)) parts.emplace_back(part);
  }

  void each(c10::function_ref<void(const Term&)> visit) const {
    visit(*this);
    for (const Term& part : parts) part.each(visit);
  }

  Kind kind;
  c10::IValue constant;
  size_t position;
  std::string schema;
  mutable Found* callee = nullptr;
  std::vector<Term> parts;
};

// Its term has a value for each of those arguments.
struct Formula {
  std::vector<size_t> arguments;
  Term term;
};

// What the terms of one backward step stand for.
struct Bindings {
  std::vector<c10::IValue> arguments, results, gradients;
  std::vector<std::vector<c10::SymInt>> shapes;

  // Appends the values of `term`, of which only a call may have several.
  void evaluate(const Term& term, std::vector<c10::IValue>& stack) const {
    switch (term.kind) {
      case Term::Kind::Constant:
      case Term::Kind::Default:
        return stack.push_back(term.constant);
      case Term::Kind::Argument:
        return stack.push_back(arguments.at(term.position));
      case Term::Kind::Result:
        return stack.push_back(results.at(term.position));
      case Term::Kind::Gradient:
        return stack.push_back(gradients.at(term.position));
      case Term::Kind::Shape:
        return stack.push_back(c10::SymIntArrayRef(shapes.at(term.position)));
      case Term::Kind::Size: {
        const std::vector<c10::SymInt>& shape = shapes.at(term.position);
        return stack.push_back(shape.at(c10::maybe_wrap_dim(term.parts.at(0).constant.toInt(), std::ssize(shape), false)));
      }
      case Term::Kind::List: {
        std::vector<c10::IValue> items;
        for (const Term& part : term.parts) evaluate(part, items);
        std::vector<c10::SymInt> sizes;
        for (const c10::IValue& item : items) sizes.push_back(item.toSymInt());
        return stack.push_back(c10::SymIntArrayRef(sizes));
      }
      case Term::Kind::Call:
        return call(term, stack);
    }
  }

  void call(const Term& term, std::vector<c10::IValue>& stack) const {
    const std::optional<CheckedOp>& op = find_operator({{term.schema.data(), term.schema.size()}}, &term.callee).op;
    if (!op) refuse_unregistered(term.schema);
    std::vector<c10::IValue> own;
    for (const Term& part : term.parts) {
      const c10::Argument& argument = op->handle.schema().arguments().at(own.size());
      part.kind == Term::Kind::Default ? own.push_back(argument.default_value().value_or(c10::IValue())) : evaluate(part, own);
    }
    op->call(own);
    stack.insert(stack.end(), own.begin(), own.end());
  }
};

// The node of one call.
class Step final : public autograd::Node {
 public:
  Step(const c10::FunctionSchema& schema, const std::vector<Formula>& formulas, c10::ArrayRef<c10::IValue> arguments)
      : name_(schema.name()), formulas_(formulas) {
    Places places;
    for (size_t i = 0; i < arguments.size(); ++i) {
      add_places(places, arguments[i]);
      inputs_.push_back({schema.arguments()[i].name(), i == 0 ? 0 : inputs_.back().end, places.size()});
    }
    for (const at::Tensor* tensor : places) add_next_edge(tensor ? autograd::impl::gradient_edge(*tensor) : autograd::Edge());
    kept_.shapes.resize(arguments.size());
    each_term([&](const Term& term) {
      if (term.kind != Term::Kind::Shape && term.kind != Term::Kind::Size) return;
      kept_.shapes.at(term.position) = arguments.at(term.position).toTensor().sym_sizes().vec();
    });
    for (size_t i = 0; i < arguments.size(); ++i) {
      const auto before_write = [](at::Tensor tensor) { return tensor.clone(); };
      if (!uses(Term::Kind::Argument, i)) {
        kept_.arguments.emplace_back();
      } else {
        kept_.arguments.push_back(save(is_written(schema.arguments()[i]) ? mapped(arguments[i], before_write) : arguments[i], true, false));
      }
    }
  }

  // They must have this node as their `grad_fn` by now.
  void keep_results(c10::ArrayRef<c10::IValue> results) {
    for (size_t i = 0; i < results.size(); ++i) kept_.results.push_back(save(results[i], uses(Term::Kind::Result, i), true));
  }

  std::string name() const override { return name_ + " backward"; }

  void release_variables() override {
    const std::scoped_lock lock(mutex_);
    for (autograd::SavedVariable& saved : saved_) saved.reset_data();
  }

 private:
  // An argument, and its edges.
  struct Input {
    std::string name;
    size_t begin, end;
  };

  autograd::variable_list apply(autograd::variable_list&& given) override {
    autograd::variable_list gradients(num_outputs());
    if (std::ranges::none_of(given, &at::Tensor::defined)) return gradients;
    const auto is_needed = [&](size_t argument) {
      return task_should_compute_output({{inputs_[argument].begin, inputs_[argument].end}});
    };
    for (size_t i = 0; i < inputs_.size(); ++i) {
      const auto covers = [&](const Formula& it) { return std::ranges::count(it.arguments, i) > 0; };
      TORCH_CHECK_NOT_IMPLEMENTED(!is_needed(i) || std::ranges::any_of(formulas_, covers), "`", name_, "` has no gradient for `",
                                  inputs_[i].name, "`; detach that, or give it a `gradient` in the ops file");
    }
    const Bindings bindings = restore(given);
    for (const Formula& formula : formulas_) {
      if (std::ranges::none_of(formula.arguments, is_needed)) continue;
      std::vector<c10::IValue> values;
      bindings.evaluate(formula.term, values);
      for (size_t i = 0; i < formula.arguments.size(); ++i) {
        const c10::IValue& value = values.at(std::min(i, values.size() - 1));
        if (!value.isNone()) place(inputs_[formula.arguments[i]], value, gradients);
      }
    }
    return gradients;
  }

  void place(const Input& input, const c10::IValue& value, autograd::variable_list& gradients) const {
    Places places;
    add_places(places, value);
    TORCH_CHECK(places.size() == input.end - input.begin, "`", input.name, "` of `", name_, "` has ", input.end - input.begin,
                " tensors, but its `gradient` gave ", places.size());
    for (size_t i = 0; i < places.size(); ++i) {
      if (places[i]) gradients[input.begin + i] = *places[i];
    }
  }

  // Visits the terms that a backward pass may need.
  void each_term(c10::function_ref<void(const Term&)> visit) const {
    const auto has_edge = [&](size_t it) { return should_compute_output({{inputs_.at(it).begin, inputs_.at(it).end}}); };
    for (const Formula& formula : formulas_) {
      if (std::ranges::any_of(formula.arguments, has_edge)) formula.term.each(visit);
    }
  }

  bool uses(Term::Kind kind, size_t position) const {
    bool is_used = false;
    each_term([&](const Term& term) { is_used |= term.kind == kind && term.position == position; });
    return is_used;
  }

  // Gives what is left of `value` once autograd keeps its tensors.
  c10::IValue save(c10::IValue value, bool is_used, bool is_result) {
    return mapped(std::move(value), [&](const at::Tensor& tensor) {
      const bool is_output = is_result && tensor.defined() && tensor.grad_fn();
      saved_.emplace_back(is_used ? tensor : at::Tensor(), is_output, is_output && tensor.is_view());
      return at::Tensor();
    });
  }

  Bindings restore(const autograd::variable_list& given) {
    const std::scoped_lock lock(mutex_);
    Bindings bindings = kept_;
    size_t next_saved = 0, next_given = 0;
    const auto unpack = [&](const at::Tensor&) { return saved_.at(next_saved++).unpack(getptr()); };
    const auto gradient = [&](const at::Tensor&) {
      const autograd::InputMetadata& result = input_metadata(next_given);
      const at::Tensor& it = given.at(next_given++);
      return it.defined() || result.was_default_constructed() ? it : result.zeros_like();
    };
    for (c10::IValue& argument : bindings.arguments) argument = mapped(argument, unpack);
    for (c10::IValue& result : bindings.results) {
      bindings.gradients.push_back(mapped(result, gradient));
      result = mapped(result, unpack);
    }
    return bindings;
  }

  const std::string name_;
  const std::vector<Formula>& formulas_;
  std::vector<Input> inputs_;
  Bindings kept_;
  std::vector<autograd::SavedVariable> saved_;
};

// Releases hold nodes by different pointers.
template <class Node, class... Arguments>
auto make_node(const Arguments&... arguments) {
  if constexpr (std::is_base_of_v<c10::intrusive_ptr_target, Node>) {
    return c10::make_intrusive<Node>(arguments...);
  } else {
    return std::shared_ptr<Node>(new Node(arguments...), [](Node* node) { deleteNode(node); });
  }
}

struct Recorder final : c10::OperatorKernel {
  // Never destroyed, since graphs point to them.
  std::vector<Formula>& formulas = *new std::vector<Formula>;

  void operator()(const c10::OperatorHandle& op, c10::DispatchKeySet keys, c10::Stack* stack) const {
    const c10::FunctionSchema& schema = op.schema();
    const c10::ArrayRef<c10::IValue> arguments = torch::jit::last(*stack, schema.arguments().size());
    Places places;
    c10::SmallVector<at::Tensor, 2> written;
    bool is_recorded = false;
    for (size_t i = 0; i < arguments.size(); ++i, places.clear()) {
      add_places(places, arguments[i]);
      for (const at::Tensor* tensor : places) {
        if (!tensor) continue;
        TORCH_CHECK_NOT_IMPLEMENTED(!autograd::isFwGradDefined(*tensor), "`", schema.name(), "` has no forward-mode derivative");
        is_recorded |= tensor->requires_grad();
        if (is_written(schema.arguments()[i])) written.push_back(*tensor);
      }
    }
    const auto run = [&] {
      const at::AutoDispatchBelowAutograd unrecorded;
      // A function transform hands back other wrappers of the written tensors, which lack their history.
      c10::SmallVector<c10::IValue, 1> returned;
      for (size_t i = 0; i < schema.returns().size() && is_written(schema.returns()[i]); ++i) {
        returned.push_back(arguments.at(returned_argument(schema, i)));
      }
      op.redispatchBoxed(keys & c10::after_autograd_keyset, stack);
      std::ranges::move(returned, stack->end() - schema.returns().size());
      for (const at::Tensor& tensor : written) autograd::impl::bump_version(tensor);
    };
    if (!is_recorded && written.empty()) return op.redispatchBoxed(keys & c10::after_autograd_keyset, stack);
    if (!is_recorded || !c10::GradMode::is_enabled()) return run();

    TORCH_CHECK(written.empty() || !formulas.empty(), "`", schema.name(),
                "` writes to an argument and has no gradient, but a tensor requires one; call it under `no_grad`, or detach them");
    for (const at::Tensor& tensor : written) autograd::check_inplace(tensor, true);
    const auto step = make_node<Step>(schema, formulas, arguments);
    run();
    // Only an op in place has both a gradient and a written tensor, which is its result.
    const std::vector<c10::IValue> results =
        written.empty() ? torch::jit::last(*stack, schema.returns().size()).vec() : std::vector<c10::IValue>{written[0]};
    for (const c10::IValue& result : results) {
      mapped(result, [&](at::Tensor tensor) {
        if (!tensor.defined() || !autograd::isDifferentiableType(tensor.scalar_type())) {
          step->add_input_metadata(autograd::Node::undefined_input());
        } else if (written.empty()) {
          // A library's kernel may have returned an argument, which must keep its own history.
          TORCH_CHECK(!tensor.requires_grad(), "`", schema.name(), "` returned a tensor that is not new");
          autograd::set_history(tensor, step);
        } else {
          autograd::rebase_history(tensor, step);
        }
        return tensor;
      });
    }
    step->keep_results(results);
  }
};

}  // namespace

c10::RegistrationHandleRAII register_gradient(const c10::OperatorName& op, const RawValue& formulas) {
  auto recorder = std::make_unique<Recorder>();
  for (const RawValue& formula : formulas.children()) {
    Formula& added = recorder->formulas.emplace_back(Formula{{}, Term(formula.children()[1])});
    for (const RawValue& position : formula.children()[0].children()) added.arguments.push_back(position.integer);
  }
  return c10::Dispatcher::singleton().registerImpl(op, c10::DispatchKey::Autograd, c10::KernelFunction::makeFromBoxedFunctor(std::move(recorder)),
                                                   std::nullopt, nullptr, "sconce");
}

SCONCE_EXPORT Status sconce_formulas_register(Str schema, Found** cache, RawValue formulas, Results<>*) try {
  static std::mutex mutex;
  const std::scoped_lock lock(mutex);
  const std::optional<CheckedOp>& op = find_operator(schema, cache).op;
  if (!op) refuse_unregistered(schema.get());
  // Never destroyed, since threads may call the operator until the process ends.
  static auto& registrations = *new std::vector<c10::RegistrationHandleRAII>;
  if (!op->has_autograd_kernel()) registrations.push_back(register_gradient(op->handle.operator_name(), formulas));
  return ok;
}
SCONCE_CATCH()

}  // namespace sconce::boxed
