//! The overloads that `ops.yaml` marks `manual`.

use sconce_core::{Result, Tensor};

use crate::results::results;
use crate::{Kind, Overload, Param, Safety, Value};

const fn param(name: &'static str, schema_type: &'static str, kind: Kind) -> Param {
    Param {
        name,
        schema_type,
        kind,
        is_nullable: false,
        is_option: false,
        is_written: false,
    }
}

const SELF: Param = param("self", "Tensor", Kind::Tensor);
const MEMORY_FORMAT: Param = param("memory_format", "MemoryFormat", Kind::MemoryFormat);

const fn overload(
    name: &'static str,
    rust: &'static str,
    params: &'static [Param],
    call: fn(&mut [Value], bool) -> Result<Value>,
) -> Overload {
    Overload {
        name,
        rust,
        safety: Safety::Safe,
        is_checked: false,
        is_guarded: false,
        params,
        adapter: None,
        call,
    }
}

fn receiver(arguments: &[Value]) -> &Tensor {
    arguments[0].tensor()
}

pub(crate) static OVERLOADS: &[Overload] = &[
    overload("dim", "dim", &[SELF], |a, _| {
        Ok(Value::Int(receiver(a).dim()))
    }),
    overload("is_contiguous", "is_contiguous", &[SELF], |a, _| {
        Ok(Value::Bool(receiver(a).is_contiguous()))
    }),
    overload(
        "is_contiguous.memory_format",
        "is_contiguous_in",
        &[SELF, MEMORY_FORMAT],
        |a, _| {
            Ok(Value::Bool(
                receiver(a).is_contiguous_in(a[1].memory_format()),
            ))
        },
    ),
    overload("numel", "numel", &[SELF], |a, _| {
        Ok(Value::Int(receiver(a).numel()))
    }),
    overload("storage_offset", "storage_offset", &[SELF], |a, _| {
        results(receiver(a).storage_offset())
    }),
];
