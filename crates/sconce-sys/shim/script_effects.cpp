// Follows what a method takes from `self` through its graph, to see whether any of that is written.
#include "script_effects.h"

#include <torch/csrc/jit/api/function_impl.h>
#include <torch/csrc/jit/ir/constants.h>
#include <torch/csrc/jit/ir/ir.h>
#include <torch/csrc/jit/passes/constant_propagation.h>
#include <torch/csrc/jit/passes/inliner.h>

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "script_checks.h"
#include "table.h"

namespace sconce::boxed {

namespace {

namespace jit = torch::jit;

class Tracer {
 public:
  Effect trace(jit::Graph& graph) {
    relations_[graph.inputs().at(0)] = Relation::Part;
    // A loop, or a list that is filled later, can bring more of them to an earlier node.
    while (std::exchange(has_changed_, false)) visit(graph.block());
    return effect_;
  }

 private:
  // How a value may relate to the module, in rising order: not at all, as a new container that holds
  // something of it, or as a part of it.
  enum class Relation { None, Holder, Part };

  Relation relation(const jit::Value* value) const {
    const auto found = relations_.find(value);
    return found == relations_.end() ? Relation::None : found->second;
  }

  static bool is_tensor(const jit::Value* value) {
    return value->type()->isSubtypeOf(*c10::TensorType::get());
  }

  // Numbers and strings cannot be written, so they lead nowhere.
  void relate(jit::Value* value, Relation at_least) {
    const c10::Type& type = *value->type();
    const bool is_plain = type.isSubtypeOf(*c10::NumberType::get()) ||
                          type.kind() == c10::TypeKind::BoolType ||
                          type.kind() == c10::TypeKind::StringType;
    if (is_plain || relation(value) >= at_least) return;
    relations_[value] = at_least;
    has_changed_ = true;
  }

  // Pairs up the ends of the lists, as a loop's and its body's are.
  void pass(at::ArrayRef<jit::Value*> from, at::ArrayRef<jit::Value*> to) {
    for (size_t back = 1; back <= std::min(from.size(), to.size()); ++back) {
      relate(to[to.size() - back], relation(from[from.size() - back]));
    }
  }

  void note(Effect effect) { effect_ = std::max(effect_, effect); }

  void visit(jit::Block* block) {
    for (jit::Node* node : block->nodes()) {
      for (jit::Block* inner : node->blocks()) {
        visit(inner);
        pass(inner->outputs(), node->outputs());
        if (node->kind() != c10::prim::Loop) continue;
        pass(node->inputs(), inner->inputs());
        pass(node->inputs(), node->outputs());
        pass(inner->outputs(), inner->inputs());
      }
      const auto is_related = [&](const jit::Value* input) { return relation(input) != Relation::None; };
      if (!node->blocks().empty() || std::ranges::none_of(node->inputs(), is_related)) continue;
      const c10::FunctionSchema* schema = original_schema(*node);
      schema && !schema->is_vararg() ? visit_operator(*node, *schema) : visit_primitive(*node);
    }
  }

  // For a value that is written by a node with an input from the module.
  void write(jit::Value* target) {
    if (relation(target) == Relation::Part) note(Effect::Writes);
    if (!is_tensor(target)) relate(target, Relation::Holder);
  }

  void visit_primitive(jit::Node& node) {
    namespace prim = c10::prim;
    const c10::Symbol kind = node.kind();
    if (kind == prim::SetAttr) write(node.input(0));
    // What could not be inlined: an interface, a custom class, a task.
    if (kind == prim::CallMethod || kind == prim::CallFunction ||
        node.hasAttribute(c10::attr::Subgraph)) {
      note(Effect::Writes);
    }
    const bool builds = kind == prim::ListConstruct || kind == prim::DictConstruct;
    for (jit::Value* output : node.outputs()) relate(output, builds ? Relation::Holder : Relation::Part);
  }

  void visit_operator(jit::Node& node, const c10::FunctionSchema& schema) {
    // A result is related if it may alias a related argument, or come out of a related container.
    Relation result = Relation::None;
    const table::Row* const row = table::find(schema.operator_name());
    for (size_t i = 0; i < std::min(node.inputs().size(), schema.arguments().size()); ++i) {
      jit::Value* input = node.input(i);
      const c10::Argument& argument = schema.arguments()[i];
      const c10::AliasInfo* alias = argument.alias_info();
      if (alias && alias->isWrite()) write(input);
      if (relation(input) == Relation::None) continue;
      if (alias || argument.type()->hasFreeVariables()) result = Relation::Part;
      if (row && row->is_mutated(i)) note(effect_of_mutation(node, *row));
    }
    for (jit::Value* output : node.outputs()) relate(output, result);
  }

  // For an op that writes without saying so. `effect_of` finds out whether a flag that is not a
  // constant follows the mode.
  static Effect effect_of_mutation(jit::Node& node, const table::Row& row) {
    if (row.active_if < 0) return Effect::Writes;
    const std::optional<bool> fixed = jit::constant_as<bool>(node.input(row.active_if));
    return !fixed ? Effect::WritesInTraining : *fixed ? Effect::Writes : Effect::Reads;
  }

  std::unordered_map<const jit::Value*, Relation> relations_;
  bool has_changed_ = true;
  Effect effect_ = Effect::Reads;
};

// Makes every module's `training` the constant `False`.
void assume_evaluation(jit::Block& block) {
  for (jit::Node* node : block.nodes()) {
    for (jit::Block* inner : node->blocks()) assume_evaluation(*inner);
    if (node->kind() != c10::prim::GetAttr || node->s(c10::attr::name) != "training" ||
        !node->input()->type()->is_module() || node->output()->type()->kind() != c10::TypeKind::BoolType) {
      continue;
    }
    const jit::WithInsertPoint before(node);
    node->output()->replaceAllUsesWith(block.owningGraph()->insertConstant(false));
  }
}

}  // namespace

Effect effect_of(jit::Function& function) {
  if (!function.isGraphFunction()) return Effect::Writes;
  std::shared_ptr<jit::Graph> graph = jit::toGraphFunction(function).graph()->copy();
  jit::Inline(*graph);
  const Effect effect = Tracer().trace(*graph);
  if (effect != Effect::WritesInTraining) return effect;
  assume_evaluation(*graph->block());
  jit::ConstantPropagationImmutableTypes(graph);
  return Tracer().trace(*graph) == Effect::Reads ? effect : Effect::Writes;
}

}  // namespace sconce::boxed
