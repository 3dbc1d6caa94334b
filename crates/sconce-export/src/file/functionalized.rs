//! `run_decompositions` wraps a library's operator that writes, so that it writes to copies.

use sconce_core::Result;
use sconce_io::error::bad;

use super::lower::Lowering;
use super::schema::{Argument, NamedArgument};
use crate::graph::{Arg, Callee, Node};

impl Lowering<'_> {
    /// The node gives the operator's results, or else one `None`, and then the copies.
    pub fn functionalized(&mut self, inputs: &[NamedArgument], outputs: &[Argument]) -> Result<()> {
        let malformed =
            || bad("its `auto_functionalized_v2` has arguments of a form that is not known");
        let Some((Argument::Operator(name), inputs)) =
            inputs.split_first().map(|it| (&it.0.arg, it.1))
        else {
            return Err(malformed());
        };
        let operator = self.operator(name)?;
        let mut given = self.named(inputs, std::iter::empty())?;
        let bases = given
            .remove("_all_bases")
            .ok_or_else(malformed)?
            .into_items();
        let mut results = self.results(outputs)?;
        let copies = results.split_off(
            results
                .len()
                .checked_sub(bases.len())
                .ok_or_else(malformed)?,
        );

        let mut ids = Vec::new();
        for (base, copy) in bases.into_iter().zip(copies) {
            let id = base.id().ok_or_else(malformed)?;
            let copy = Arg::Value(copy.id().unwrap_or_else(|| self.graph.add_like(id)));
            self.graph
                .nodes
                .push(Node::call("aten::clone", vec![base], copy.clone())?);
            ids.push((copy, id));
        }

        for parameter in operator
            .parameters
            .iter()
            .filter(|parameter| parameter.is_written)
        {
            let prefix = format!("_{}", parameter.name);
            let length = given.remove(&*format!("{prefix}_length"));
            let mut view = |prefix: &str| {
                let mut field = |name: &str| given.remove(&*format!("{prefix}_{name}"));
                let Some(index) = field("base_index").ok_or_else(malformed)?.int() else {
                    return Ok(Arg::NONE);
                };
                let (copy, like) = ids.get(index as usize).ok_or_else(malformed)?.clone();
                field("alias");
                let (name, fields) = match ["size", "stride", "storage_offset"].map(&mut field) {
                    [None, ..] => (
                        "aten::slice.Tensor",
                        ["slice_dim", "slice_start", "slice_end"].map(field),
                    ),
                    strided => ("aten::as_strided", strided),
                };
                match fields {
                    [Some(a), Some(b), Some(c)] => {
                        self.graph.append(name, vec![copy, a, b, c], like)
                    }
                    _ => Ok(copy),
                }
            };
            let written = match length.map(|length| length.int()) {
                None => view(&prefix)?,
                Some(None) => Arg::NONE,
                Some(Some(length)) => Arg::List(
                    (0..length)
                        .map(|n| view(&format!("{prefix}_{n}")))
                        .collect::<Result<_>>()?,
                ),
            };
            given.insert(&parameter.name, written);
        }
        self.graph.nodes.push(Node::new(
            Callee::Operator(operator),
            operator.bind(given)?,
            results,
        ));
        Ok(())
    }
}
