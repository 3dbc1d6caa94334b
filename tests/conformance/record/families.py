"""Makes the cases of a family of overloads, from the calls that any of them has."""

import hashlib

import encode
import msgpack
import oracle
import siblings
import variations
from schemas import OVERLOADS
from values import Dense

ENOUGH = 8
DERIVED_FAILURES = 2
ATTEMPTS = 40
BASES = 3
# On the CPU these seldom matter, so a search of every case would be in vain.
INERT = {"layout", "device", "pin_memory", "non_blocking"}


class Record:
    """The cases of one overload."""

    def __init__(self, overload):
        self.overload = overload
        self.cases = {}
        self.trouble = None
        # Whether each option has changed an outcome.
        self.mattered = {}

    @property
    def successes(self):
        return [case for case in self.cases.values() if case.succeeded]

    def run(self, call):
        """The case for `call`, if it has one, and the key to keep it under."""
        key = hashlib.sha1(msgpack.packb(encode.call(call))).digest()
        try:
            return self.cases.get(key) or oracle.run(call), key
        except oracle.Unusable as error:
            self.trouble = str(error)
            return None, key

    def add(self, call, failures=True):
        case, key = self.run(call)
        if case and (case.succeeded or failures):
            self.cases[key] = case
        return case


def richness(case):
    """Calls on several elements in several dimensions tell the most."""
    first = next(iter(case.call.args.values()), None)
    first = first[0] if isinstance(first, list) and first else first
    if not isinstance(first, Dense):
        return 9
    if 0 in first.shape:
        return -1
    varies = len(set(first.memory.data)) > 2
    return min(len({size for size in first.shape if size > 1}), 2) + 3 * varies


def offers(record, donors):
    """Working calls of the donors, likest donor first, then a few failing ones."""
    ranked = sorted(donors, key=lambda d: siblings.likeness(record.overload, d.overload))
    for donor in ranked:
        failures = [case for case in donor.cases.values() if not case.succeeded]
        cases = sorted(donor.successes, key=richness, reverse=True)
        yield from (case.call for case in cases[:4] + failures[:1] + cases[4:])


def derive(record, donors, relatives):
    attempts = failures = 0
    for donated in offers(record, donors):
        if len(record.successes) >= ENOUGH or attempts >= ATTEMPTS:
            return
        try:
            call = siblings.transplant(donated, record.overload)
            if record.overload.outs:
                call = siblings.with_outs(call, relatives, sized=attempts % 2 == 0)
        except siblings.Unfit:
            continue
        attempts += 1
        case = record.add(call, failures < DERIVED_FAILURES)
        failures += bool(case and not case.succeeded)


def vary_one(record, bases, param):
    """Adds variations until `param` has mattered, and tells whether it has.

    An option has mattered once leaving it out has made a difference. Where nothing
    does, the first variation that works and the first that fails are kept.
    """
    fallbacks, mattered = {}, False
    for base in bases:
        reference = base
        for call in variations.varied(base.call, param):
            case, key = record.run(call)
            if not case:
                continue
            if not case.succeeded or effect(case, param) == effect(base, param):
                fallbacks.setdefault(case.succeeded, (key, case))
                if case.succeeded and param.name not in call.args:
                    reference = case
                continue
            record.cases[key] = case
            record.add(reference.call)
            omitted = any(param.name not in c.args for c in (call, reference.call))
            mattered |= omitted or not param.omissible
            # Each mask of outputs may leave other results undefined.
            if mattered and param.kind != "bool[]":
                return True
    if not mattered:
        record.cases.update(fallbacks.values())
    return mattered or False in fallbacks


def effect(case, param):
    arguments = case.outcome["arguments"]
    seen = [case.outcome["results"], [arguments[name] for name in case.written]]
    # One tensor more or less among the arguments renumbers the storages.
    renumbers = param.kind in ("Tensor", "Generator")
    return oracle.without_aliasing(seen) if renumbers else seen


def vary(record):
    params = record.overload.params
    ranked = sorted(record.successes, key=richness, reverse=True)
    for base in ranked[:BASES]:
        record.add(variations.without_options(base.call, params))
    singles = (variations.with_single_integers(base.call, params) for base in ranked)
    if single := next(filter(None, singles), None):
        record.add(single)
    for param in record.overload.inputs:
        count = BASES if param.name in INERT or param.kind == "bool[]" else None
        mattered = vary_one(record, ranked[:count], param)
        if param.omissible and param.name not in INERT:
            record.mattered[param.name] = mattered


def record_family(names, calls):
    """The encoded records of the overloads `names`, given calls by overload."""
    relatives = [OVERLOADS[name] for name in names]
    records = [Record(overload) for overload in relatives]
    for record in records:
        for call in calls.get(record.overload.name, []):
            record.add(call)
    # An `out` form goes last, to take what its functional form has gained. The second
    # round serves an overload whose only fit donor had no calls in the first.
    records.sort(key=lambda record: bool(record.overload.outs))
    for needy in (records, None):
        for record in needy or [record for record in records if not record.successes]:
            derive(record, [r for r in records if r is not record], relatives)
    for record in records:
        vary(record)
    return [encode.record(record) for record in records]
