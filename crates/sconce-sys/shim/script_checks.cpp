// Points the nodes of a script at operators that run the table's checks and guards.
#include "script_checks.h"

#include <torch/csrc/jit/api/compilation_unit.h>
#include <torch/csrc/jit/passes/autocast.h>
#include <torch/csrc/jit/passes/dead_code_elimination.h>
#include <torch/csrc/jit/passes/inliner.h>

#include <mutex>

#include "script_operator.h"

namespace sconce::boxed {

namespace {

namespace jit = torch::jit;

// Those of inner blocks too, and of the graphs that `fork` and the like run.
void each_node(jit::Block& block, c10::function_ref<void(jit::Node&)> visit) {
  for (auto next = block.nodes().begin(); next != block.nodes().end();) {
    jit::Node& node = **next++;
    for (jit::Block* inner : node.blocks()) each_node(*inner, visit);
    if (node.hasAttribute(c10::attr::Subgraph)) each_node(*node.g(c10::attr::Subgraph)->block(), visit);
    visit(node);
  }
}

// The operators that stand in for others, by their names. libtorch keeps them for ever, and so does this.
struct StandIns {
  std::mutex mutex;
  std::unordered_map<c10::Symbol, c10::FunctionSchema> originals;
};

StandIns& stand_ins() {
  static StandIns* const all = new StandIns;
  return *all;
}

// The interpreter has a `hacked_twin` overload of each indexing op, which takes a list without `None`s.
std::optional<c10::OperatorHandle> dispatched(const jit::Operator& op) {
  c10::OperatorName name = op.schema().operator_name();
  if (!op.isC10Op()) {
    const size_t twin = name.overload_name.rfind("hacked_twin");
    if (twin == std::string::npos) return std::nullopt;
    name.overload_name.erase(twin == 0 ? 0 : twin - 1);
  }
  return c10::Dispatcher::singleton().findSchema(name);
}

// The passes must not merge, drop or fold the calls of such an op. They know libtorch's by name.
bool has_hidden_effects(const jit::Node& node, const c10::OperatorHandle& op) {
  const table::Row* const row = table::find(op.operator_name());
  return node.hasSideEffects() || op.hasTag(at::Tag::nondeterministic_seeded) || (row && row->mutates) ||
         node.getOperator().aliasAnalysisKind() != c10::AliasAnalysisKind::FROM_SCHEMA;
}

std::vector<c10::Argument> without_aliases(const std::vector<c10::Argument>& arguments) {
  std::vector<c10::Argument> plain;
  for (const c10::Argument& argument : arguments) plain.emplace_back(argument.name(), argument.type());
  return plain;
}

// The name of the operator that stands in for the node's, if that needs one.
std::optional<c10::Symbol> stand_in(const jit::Node& node) {
  const jit::Operator* const op = node.maybeOperator();
  if (!op || op->schema().is_vararg() || op->schema().is_varret()) return std::nullopt;
  const std::optional<c10::OperatorHandle> handle = dispatched(*op);
  if (!handle && UnlistedChecks(op->schema()).empty()) return std::nullopt;

  // Each schema has a name of its own, so that libtorch cannot choose another overload.
  const c10::FunctionSchema& schema = op->schema();
  const std::string name =
      c10::str("sconce::", node.kind().toUnqualString(), '_', std::hash<std::string>()(c10::str(schema)));
  const c10::Symbol symbol = c10::Symbol::fromQualString(name);
  const std::scoped_lock lock(stand_ins().mutex);
  if (stand_ins().originals.contains(symbol)) return symbol;
  const jit::Operation run = handle ? checked_operation(*handle, schema) : checked_builtin(op->getOperation(&node), schema);
  jit::registerOperator(handle && has_hidden_effects(node, *handle)
                            ? jit::Operator(name, "", without_aliases(schema.arguments()),
                                            without_aliases(schema.returns()), run,
                                            c10::AliasAnalysisKind::CONSERVATIVE)
                            : jit::Operator(name, "", schema.arguments(), schema.returns(), run,
                                            c10::AliasAnalysisKind::FROM_SCHEMA));
  stand_ins().originals.emplace(symbol, schema);
  return symbol;
}

bool enters_autocast(jit::Graph& graph) {
  bool is_found = false;
  each_node(*graph.block(), [&](jit::Node& node) {
    is_found |= node.kind() == c10::prim::Enter && node.input()->type()->str().ends_with(".autocast");
  });
  return is_found;
}

// What `stand_in` has answered for each operator.
using Names = std::unordered_map<const jit::Operator*, std::optional<c10::Symbol>>;

std::shared_ptr<jit::Graph> checked_copy(jit::Graph& original, Names& names) {
  const std::shared_ptr<jit::Graph> graph = original.copy();
  // Two passes that change what a script does need libtorch's names, so they run first.
  if (enters_autocast(*graph)) {
    jit::Inline(*graph);
    jit::Autocast(graph);
  }
  jit::EliminateDeadCode(graph);
  each_node(*graph->block(), [&](jit::Node& node) {
    const auto [known, is_new] = names.try_emplace(node.maybeOperator());
    if (is_new) known->second = stand_in(node);
    const std::optional<c10::Symbol> name = known->second;
    if (!name) return;
    node.replaceWithNewSymbol(*name);
    node.destroy();
  });
  return graph;
}

// Nodes point at the function, and it has no way to drop what it has compiled from its old graph.
void replace_graph(jit::GraphFunction& function, const std::shared_ptr<jit::Graph>& graph) {
  c10::QualifiedName name = function.qualname();
  c10::FunctionSchema schema = function.getSchema();
  std::destroy_at(&function);
  std::construct_at(&function, std::move(name), graph, nullptr);
  function.setSchema(std::move(schema));
}

}  // namespace

CheckedFunctions::CheckedFunctions(const jit::CompilationUnit& unit) {
  Names names;
  for (jit::Function* function : unit.get_functions()) {
    jit::GraphFunction* const graphed = jit::tryToGraphFunction(*function);
    if (graphed) all_.push_back({graphed, graphed->graph(), checked_copy(*graphed->graph(), names)});
  }
  for (const Graphs& each : all_) replace_graph(*each.function, each.checked);
}

void CheckedFunctions::with_originals(c10::function_ref<void()> work) const {
  const auto use = [&](std::shared_ptr<jit::Graph> Graphs::* graph) {
    for (const Graphs& each : all_) replace_graph(*each.function, each.*graph);
  };
  try {
    use(&Graphs::original);
    work();
  } catch (...) {
    use(&Graphs::checked);
    throw;
  }
  use(&Graphs::checked);
}

const c10::FunctionSchema* original_schema(const jit::Node& node) {
  const std::scoped_lock lock(stand_ins().mutex);
  const auto found = stand_ins().originals.find(node.kind());
  return found != stand_ins().originals.end() ? &found->second : node.maybeSchema();
}

}  // namespace sconce::boxed
