//! Tells which argument of the signature each argument of a release's schema is.

use crate::ops_file::Fields;
use crate::plan::{Base, Count, Kind};
use crate::schema::{Argument, Literal, Schema};

#[derive(Clone, Copy)]
pub(super) struct Pair {
    /// In the signature.
    pub index: usize,
    pub is_negated: bool,
}

/// By name, or else by the field `is`, or else by place if nothing but the name has changed.
pub(super) fn pairs(signature: &Schema, schema: &Schema, fields: &Fields) -> Vec<Option<Pair>> {
    let plain = |index| Pair {
        index,
        is_negated: false,
    };
    // A library may give two arguments one name, which then stands for the first.
    let by_name = |(position, it): (usize, &Argument)| {
        signature
            .position(&it.name)
            .filter(|_| schema.position(&it.name) == Some(position))
            .map(plain)
    };
    let mut pairs = Vec::from_iter(schema.arguments.iter().enumerate().map(by_name));
    let mut offer = |position: usize, pair: Pair| {
        if pairs
            .iter()
            .flatten()
            .all(|taken| taken.index != pair.index)
        {
            pairs[position].get_or_insert(pair);
        }
    };
    for (name, is) in fields
        .args
        .iter()
        .filter_map(|(name, fields)| Some((name, fields.is.as_ref()?)))
    {
        for (own, other) in [(name, &is.name), (&is.name, name)] {
            if let Some((position, index)) = schema.position(own).zip(signature.position(other)) {
                offer(
                    position,
                    Pair {
                        index,
                        is_negated: is.is_negated,
                    },
                );
            }
        }
    }
    for (index, (own, other)) in schema
        .arguments
        .iter()
        .zip(&signature.arguments)
        .enumerate()
    {
        if may_be_one(own, other, fields) && is_only_renamed(own, other) {
            offer(index, plain(index));
        }
    }
    pairs
}

/// Whether two arguments have one type, and no field says that a schema may lack either.
pub(super) fn may_be_one(a: &Argument, b: &Argument, fields: &Fields) -> bool {
    let may_lack = |argument: &Argument| {
        fields
            .args
            .get(&argument.name)
            .is_some_and(|it| it.absent.is_some())
    };
    a.ty.is_like(&b.ty) && !may_lack(a) && !may_lack(b)
}

/// A flag that is turned round gets the opposite default. Without defaults nothing would show it.
fn is_only_renamed(a: &Argument, b: &Argument) -> bool {
    match (a.implied(), b.implied()) {
        (Some(a), Some(b)) => Literal::parse(a).means(&Literal::parse(b)),
        _ => Kind::of(&a.ty)
            .is_none_or(|kind| (kind.concrete().base, kind.count) != (Base::Bool, Count::One)),
    }
}
