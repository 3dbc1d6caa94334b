//! A view of one of a module's children.

use super::{Fields, Module};

/// What [`Module::named_children`] lists: a borrowed child, whatever its type.
///
/// It is a [`Module`] whose tensors and training flags are the child's own, so `freeze`, `eval` and a load
/// change the child. To run a child, use its field.
#[derive(Debug)]
pub struct Child<'a>(Fields<'a>);

impl<'a> Child<'a> {
    #[inline]
    pub(super) fn all(parent: Fields<'a>) -> Vec<(String, Self)> {
        let view = |(name, mut child): (String, Fields<'a>)| {
            child.is_shared |= parent.is_shared;
            (name, Self(child))
        };
        parent.children.into_iter().map(view).collect()
    }
}

impl Module for Child<'_> {
    #[inline]
    fn fields<'a>(&'a self, fields: &mut Fields<'a>) {
        append(fields, &self.0);
    }

    #[inline]
    fn type_name(&self) -> Option<&'static str> {
        self.0.type_name
    }
}

#[inline]
fn append<'a>(fields: &mut Fields<'a>, other: &Fields<'a>) {
    let Fields {
        type_name: _,
        parameters,
        buffers,
        modes,
        stacks,
        parametrized,
        output_dim,
        is_shared,
        children,
    } = other;
    fields.parameters.extend_from_slice(parameters);
    fields.buffers.extend_from_slice(buffers);
    fields.modes.extend_from_slice(modes);
    fields.stacks.extend_from_slice(stacks);
    fields.parametrized.extend_from_slice(parametrized);
    fields.output_dim = *output_dim;
    fields.is_shared |= is_shared;
    for (name, child) in children {
        let mut copy = Fields {
            type_name: child.type_name,
            ..Fields::default()
        };
        append(&mut copy, child);
        fields.children.push((name.clone(), copy));
    }
}
