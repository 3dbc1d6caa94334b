"""Damages the saved programs. `bad.json` lists each file with words that its error must have."""

import json
import zipfile

from saving import FOLDER

MODEL, WEIGHTS = "model.json", "weights_config.json"
GUARD = '"guards_code": ['
# The program, its member, the text to replace, its replacement, and the words.
EDITS = [
    ("mlp", MODEL, '"major": 8', '"major": 9', "version 9."),
    ("mlp", MODEL, '"minor": ', '"minor": 1', "update sconce"),
    ("mlp", MODEL, "aten.relu.default", "aten.relux.default", "`aten::relux`, which this release"),
    ("mlp", MODEL, "torch.ops.aten.relu.default", "os.system", "node `os.system`"),
    ("mlp", MODEL, '"name": "self"', '"name": "other"', "lacks the argument `self`"),
    (
        "mlp",
        MODEL,
        '"arg": {"as_tensor": {"name": "linear"',
        '"arg": {"as_tensor": {"name": "relu"',
        "uses `relu` before",
    ),
    ("mlp", MODEL, '"as_tensor"', '"as_future"', "as_future"),
    ("mlp", MODEL, '"dtype": 7', '"dtype": 99', "unknown dtype 99"),
    ("mlp", MODEL, '"graph_module"', '"graph_module": 1, "rest"', "cannot be read"),
    ("mlp", MODEL, GUARD, GUARD + "\"__import__('os').system('true')\"", "cannot be checked"),
    ("mlp", MODEL, GUARD, GUARD + "\"L['nobody'].size()[0] == 1\"", "reads what is no input"),
    ("mlp", MODEL, GUARD, GUARD + '"' + "(" * 10**6 + '"', "nested more than 100"),
    (
        "mlp",
        MODEL,
        '"outputs": [',
        '"outputs": [' + '{"as_sym_ints": [' * 10**4 + "]}" * 10**4 + ",",
        "nested more than 128",
    ),
    ("mlp", MODEL, "Symbol(", "eval(", "a size of the input `input`"),
    ("control", MODEL, "higher_order.scan", "higher_order.spiral", "node `higher_order.spiral`"),
    ("mlp", WEIGHTS, '"as_int": 256', '"as_int": 1099511627776', "not what the graph says"),
    (
        "mlp",
        WEIGHTS,
        '"storage_offset": {"as_int": 0',
        '"storage_offset": {"as_int": 9',
        "too small",
    ),
    ("mlp", WEIGHTS, '"strides": [{"as_int": 64', '"strides": [{"as_int": -64', "no tensor has"),
    ("mlp", WEIGHTS, '"use_pickle": false', '"use_pickle": true', "only Python can make"),
    ("mlp", WEIGHTS, '"weight_0"', '"../../weight_0"', "is missing"),
    ("mlp", WEIGHTS, '"0.bias"', '"0.other"', "`0.bias`: the graph needs it"),
]


def damage():
    listed = {"absent.pt2": "call `load_library` first", "mlp.pt": "`sconce::load`"}
    for number, (program, member, old, new, words) in enumerate(EDITS):
        listed[f"bad-{number}.pt2"] = words
        with (
            zipfile.ZipFile(FOLDER / f"{program}.pt2") as good,
            zipfile.ZipFile(FOLDER / f"bad-{number}.pt2", "w") as bad,
        ):
            for name in good.namelist():
                content = good.read(name)
                if name.endswith(member):
                    assert old.encode() in content, old
                    content = content.replace(old.encode(), new.encode(), 1)
                bad.writestr(name, content)
    whole = (FOLDER / "mlp.pt2").read_bytes()
    (FOLDER / "cut.pt2").write_bytes(whole[: len(whole) // 2])
    with zipfile.ZipFile(FOLDER / "compiled.pt2", "w") as compiled:
        compiled.writestr("compiled/archive_format", "pt2")
        compiled.writestr("compiled/data/aotinductor/model/model.so", "")
    listed |= {"cut.pt2": "truncated", "compiled.pt2": "`aoti::Model::load`"}
    (FOLDER / "bad.json").write_text(json.dumps(listed))
