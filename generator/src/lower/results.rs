//! Lowers an op's results, and finds them among those of each release.

use super::{Context, Mismatch};
use crate::plan::{Base, Count, Kind};
use crate::problem::suggest;
use crate::schema::{Return, Schema};

impl Context<'_> {
    pub(super) fn outputs(&mut self) -> Option<Vec<Kind>> {
        let returns = &self.entry.signature().returns;
        let positions: Vec<String> = (0..returns.len()).map(|index| index.to_string()).collect();
        let labels = |index: usize| returns[index].name.iter().chain([&positions[index]]);
        let known = || (0..returns.len()).flat_map(labels).map(String::as_str);
        let optional = self.fields.optional.clone();
        for label in optional
            .iter()
            .filter(|label| !known().any(|known| known == *label))
        {
            let message = format!("`optional` names `{label}`, which is not a result");
            self.report("optional", message, suggest(label, known()));
        }
        if returns.iter().all(|result| result.ty.is_written()) {
            return Some(Vec::new());
        }
        let outputs = returns
            .iter()
            .enumerate()
            .map(|(index, Return { ty, .. })| {
                let Some(kind) = Kind::of(ty).filter(|kind| self.emitter.returns(kind)) else {
                    self.report(
                        self.signature_key(),
                        format!("unknown result type `{ty}`"),
                        self.emitter.new_type_fix(),
                    );
                    return None;
                };
                Some(match (&kind.base, kind.count) {
                    _ if !labels(index).any(|label| optional.contains(label)) => kind,
                    (Base::Tensor, Count::One) => Kind {
                        is_optional: true,
                        ..kind
                    },
                    (Base::Tensor, _) => Kind {
                        base: Base::OptionalTensor,
                        ..kind
                    },
                    _ => {
                        let message = format!("a result of type `{ty}` is never undefined");
                        self.report("optional", message, "remove it from `optional`");
                        return None;
                    }
                })
            });
        outputs.collect::<Vec<_>>().into_iter().collect()
    }

    /// The position of each of `count` outputs among the results of `schema`: by name, where an unnamed one is
    /// `result0` or the like; or else by place, if there are as many.
    pub(super) fn find_results(
        &self,
        signature: &Schema,
        count: usize,
        schema: &Schema,
    ) -> Result<Vec<usize>, Mismatch> {
        let is_new = |result: &Return| !result.ty.is_written();
        let labels = Vec::from_iter((0..schema.returns.len()).map(|it| schema.result_label(it)));
        let by_name = |result: &Return| {
            labels
                .iter()
                .position(|label| Some(label) == result.name.as_ref())
        };
        let named: Vec<_> = signature.returns[..count].iter().map(by_name).collect();
        let by_place =
            |index| Some(index).filter(|_| labels.len() == count && !named.contains(&Some(index)));
        let kind = |result: &Return| Kind::of(&result.ty).as_ref().map(Kind::concrete);
        let positions = (0..count).map(|index| {
            let position = named[index].or_else(|| by_place(index))?;
            (kind(&schema.returns[position]) == kind(&signature.returns[index])).then_some(position)
        });
        let positions: Option<Vec<usize>> = positions.collect();
        positions
            .filter(|_| count > 0 || !schema.returns.iter().any(is_new))
            .ok_or_else(|| {
                let results: Vec<String> = schema.returns.iter().map(Return::to_string).collect();
                Mismatch {
                    why: format!("it returns `({})`", results.join(", ")),
                    fix: format!(
                        "name each result in `signature` as one of `{}`; or {}",
                        labels.join("`, `"),
                        self.give_up()
                    ),
                }
            })
    }
}
