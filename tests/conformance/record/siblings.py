"""Adapts a call to a related overload: an alias, or an in-place, `out` or scalar form."""

import contextlib
import re

import torch
import workers
from schemas import OVERLOADS
from values import Call, Dense, Unportable, freeze, thaw

# Each line names ops that take one another's arguments.
RELATED = """
abs absolute
acos arccos
acosh arccosh
asin arcsin
asinh arcsinh
atan arctan
atan2 arctan2
atanh arctanh
bitwise_and and iand
bitwise_left_shift lshift ilshift
bitwise_or or ior
bitwise_right_shift rshift irshift
bitwise_xor xor ixor
cat concat concatenate
clamp clip
det logdet slogdet
digamma psi
div divide true_divide
dropout alpha_dropout feature_dropout feature_alpha_dropout
ge greater_equal
gt greater
householder_product orgqr
igamma gammainc
igammac gammaincc
inv inverse
le less_equal
lgamma gammaln
lt less
movedim moveaxis
mul multiply
multi_dot chain_matmul
mvlgamma multigammaln
ne not_equal
neg negative
outer ger
pinv pinverse
sigmoid expit
sub subtract
transpose swapaxes swapdims
trapezoid trapz
trunc fix
vstack row_stack
"""
FAMILY = {n: line.split()[0] for line in RELATED.splitlines() for n in line.split()}
AFFIXES = re.compile(r"^(foreach_|special_|linalg_|unsafe_|sym_)+|(_copy|_functional)$")
TENSOR_OPTIONS = {"dtype", "layout", "device", "pin_memory"}
# For a required argument that the donor lacks.
FILLERS = {"bool": True, "int": 1, "float": 0.75, "ScalarType": torch.float32}


class Unfit(Exception):
    """The donor has nothing that could serve."""


def family(overload):
    stem = AFFIXES.sub("", overload.base.strip("_")).strip("_")
    return FAMILY.get(stem, stem)


def signature(overload):
    return [
        (param.name, param.kind)
        for param in overload.inputs
        if not (param.keyword and param.name in TENSOR_OPTIONS)
    ]


def likeness(target, donor):
    """Sorts the overloads whose calls suit `target` best to the front."""
    ours, theirs = signature(target), signature(donor)
    kinds_differ = [kind for _, kind in ours] != [kind for _, kind in theirs]
    base_differs = target.base != donor.base
    return kinds_differ, len(set(ours) ^ set(theirs)), base_differs, donor.name


def first_element(value):
    if not isinstance(value, Dense) or 0 in value.shape:
        raise Unfit
    return thaw(value).flatten()[0].item()


def convert(value, source, target):
    """`value`, of kind `source`, as a value of kind `target`."""
    numbers = ("Scalar", "int", "float")
    if source == target:
        return value
    if target == f"{source}[]":
        return [value]
    if source == f"{target}[]" and isinstance(value, list) and value:
        return value[0]
    if source == "Tensor" and target in numbers:
        return convert(first_element(value), "Scalar", target)
    if source in numbers and target == "Tensor":
        return freeze(torch.tensor(value))
    if source in numbers and target == "Scalar":
        return value
    if source in numbers and target == "float" and not isinstance(value, complex):
        return float(value)
    raise Unfit


def transplant(call, target):
    """The inputs of `target`, taken from `call` by name or else by position."""
    donors = OVERLOADS[call.name].inputs
    by_name = {param.name: param for param in donors}
    names = {param.name for param in target.inputs}
    args = {}
    for position, param in enumerate(target.inputs):
        source = by_name.get(param.name)
        if not source and position < len(donors) and donors[position].name not in names:
            source = donors[position]
        if source and source.name not in call.args and param.omissible:
            continue
        value = call.args.get(source.name, source.default) if source else None
        try:
            if value is None:
                raise Unfit
            args[param.name] = convert(value, source.kind, param.kind)
        except Unfit:
            if param.omissible:
                continue
            if not param.nullable and param.kind not in FILLERS:
                raise
            args[param.name] = None if param.nullable else FILLERS[param.kind]
    return Call(target.name, args)


def blank(result, sized):
    """A tensor to receive `result`: of its size and full of ones, or to be resized."""
    if isinstance(result, (list, tuple)):
        return [blank(element, sized) for element in result]
    if not isinstance(result, torch.Tensor):
        return freeze(torch.empty(0))
    if result.is_mkldnn:
        return freeze(torch.ones(result.shape, dtype=result.dtype).to_mkldnn())
    if result.is_quantized:
        return freeze(torch.empty_like(result))
    if result.is_nested or result.layout != torch.strided:
        return freeze(result * 2)
    return freeze(torch.ones(result.shape if sized else 0, dtype=result.dtype))


def with_outs(call, relatives, sized):
    """Adds `out` arguments like the results of the functional form."""
    target = OVERLOADS[call.name]
    stem = target.base.strip("_")
    functionals = [o for o in relatives if o.base.strip("_") == stem and not o.outs]
    results = None
    for functional in sorted(functionals, key=lambda functional: likeness(target, functional))[:1]:
        if not workers.attempt(functional.name):
            raise Unfit
        # If the functional form fails, the case shows that the `out` form does too.
        with contextlib.suppress(Exception):
            results = thaw(transplant(call, functional))
    if not isinstance(results, tuple):
        results = () if results is None else (results,)
    outs = {}
    for position, param in enumerate(target.outs):
        if position < len(results):
            like = results[position]
        elif param.kind == "Tensor[]":
            like = thaw(next(iter(call.args.values())))
        else:
            like = None
        try:
            outs[param.name] = blank(like, sized)
        except (Unportable, RuntimeError) as error:
            raise Unfit from error
    return call.replace(**outs)
