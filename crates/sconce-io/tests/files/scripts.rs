//! TorchScript, and operators called by name.

use std::{fs, thread};

use sconce_core::{DType, Device, ErrorKind, Result, Tensor};
use sconce_io::jit::Module;
use sconce_io::{StateDict, Value};

use crate::describe::{assert_same, loosely, refused};
use crate::oracle::{ask, path};

fn module() -> Module {
    Module::load(path("script.pt"), Device::Cpu).unwrap()
}

fn in_python(call: &str) -> String {
    ask("evaluate", &format!("jit_load('script.pt'){call}"))
}

fn ones() -> Value {
    Tensor::must_ones([2]).into()
}

fn images() -> Value {
    Tensor::must_arange(18.).must_reshape([2, 1, 3, 3]).into()
}

const IMAGES: &str = "torch.arange(18.).reshape(2, 1, 3, 3)";

#[test]
fn arguments_take_their_types_from_the_schema() {
    let (module, named) = (module(), || Value::dict([("x", ones())]));
    let result = module
        .forward(&[vec![1, 2].into(), named(), ones()])
        .unwrap();
    assert_eq!(
        loosely(result),
        in_python("([1, 2], {'x': torch.ones(2)}, torch.ones(2))")
    );
    let result = module
        .forward(&[Value::List(vec![]), named(), Value::None])
        .unwrap();
    assert_eq!(
        loosely(result),
        in_python("([], {'x': torch.ones(2)}, None)")
    );
    let keywords = [("bias", 3.into()), ("named", named())];
    let result = module
        .call_with("forward", &[vec![4].into()], &keywords)
        .unwrap();
    assert_eq!(
        loosely(result),
        in_python("([4], bias=3, named={'x': torch.ones(2)})")
    );

    let rest = Value::list([Value::List(vec![]), vec!["a", ""].into()]);
    let arguments = [
        Value::tuple([ones(), 1.into()]),
        2.into(),
        7.into(),
        Device::Cpu.into(),
        rest,
    ];
    let pythons = in_python(
        ".kinds(models.Pair(torch.ones(2), 1), models.Side.RIGHT, 7, 'cpu', [[], ['a', '']])",
    );
    assert_eq!(loosely(module.call("kinds", &arguments).unwrap()), pythons);
}

#[test]
fn errors_name_the_argument_or_carry_the_trace() {
    let module = module();
    let wrong = module.forward(&[vec![1.5].into()]);
    assert_eq!(
        refused(
            wrong,
            &["`dims`: expected int, but found float", "forward("]
        ),
        ErrorKind::Type
    );
    refused(module.forward(&[vec![1].into()]), &["`named` is missing"]);
    refused(module.call("fail", &[ones(), ones()]), &["too many"]);
    refused(
        module.call_with("fail", &[ones()], &[("x", ones())]),
        &["`x` is given twice"],
    );
    refused(
        module.call_with("fail", &[], &[("y", ones())]),
        &["no argument `y`"],
    );
    refused(
        module.call("froward", &[]),
        &["no method `froward`", "forward"],
    );
    refused(module.call("head.forward", &[]), &["no submodule `head`"]);
    refused(
        module.call("fail", &[ones()]),
        &["Traceback", "x.view(5, 5)", "invalid for input"],
    );

    refused(
        Module::load(path("state.pt"), Device::Cpu),
        &["state.pt", "sconce::load"],
    );
    refused(
        Module::load(path("all.safetensors"), Device::Cpu),
        &["no model"],
    );
    refused(Module::from_bytes(b"<html>", Device::Cpu), &["HTML"]);
    refused(
        Module::from_bytes(&fs::read(path("script.pt")).unwrap()[..999], Device::Cpu),
        &["truncated"],
    );
}

#[test]
fn state_and_modes_match_and_survive_a_save() {
    let mut module =
        Module::from_bytes(&fs::read(path("script.pt")).unwrap(), Device::Cpu).unwrap();
    assert_same(
        &loosely(module.state_dict().unwrap()),
        &in_python(".state_dict()"),
        "state",
    );
    for (ours, name) in [
        (module.named_parameters(), "parameters"),
        (module.named_buffers(), "buffers"),
    ] {
        let pythons = ask(
            "evaluate",
            &format!("dict(jit_load('script.pt').named_{name}())"),
        );
        assert_same(&loosely(ours.unwrap()), &pythons, name);
    }
    let as_data = StateDict::load(path("script.pt")).unwrap();
    assert_same(&loosely(as_data), &in_python(".state_dict()"), "as data");

    assert!(module.is_training());
    module.eval().unwrap();
    let output = module.call("body.forward", &[images()]).unwrap();
    assert_eq!(
        loosely(&output),
        in_python(&format!(".eval().body({IMAGES})"))
    );
    output.as_tensor().unwrap().must_sum().backward().unwrap();
    let bias = module.named_parameters().unwrap()["body.3.bias"]
        .grad()
        .unwrap();
    assert_eq!(bias.must_to_vec::<f32>(), [2.; 3]);
    module.train().unwrap();
    let output = module.call("body.forward", &[images()]).unwrap();
    assert_eq!(loosely(output), in_python(&format!(".body({IMAGES})")));

    assert_eq!(module.attribute("scale").unwrap().as_float(), Some(2.));
    module.set_attribute("sizes", Value::List(vec![])).unwrap();
    refused(module.set_attribute("scale", "big"), &["expected float"]);
    refused(module.attribute("body.size"), &["no attribute `body.size`"]);
    module.save(path("resaved.pt")).unwrap();
    let pythons = ask(
        "evaluate",
        "(m := jit_load('resaved.pt')).state_dict(), m.sizes",
    );
    let ours = Value::tuple([module.state_dict().unwrap().into(), Value::List(vec![])]);
    assert_same(&loosely(ours), &pythons, "saved");
}

#[test]
fn threads_share_a_frozen_trace() {
    let mut module = Module::load(path("frozen.pt"), Device::Cpu).unwrap();
    module.eval().unwrap();
    refused(module.train(), &["frozen"]);
    let pythons = ask("evaluate", &format!("jit_load('frozen.pt')({IMAGES})"));
    let serve =
        || (0..20).for_each(|_| assert_eq!(loosely(module.forward(&[images()]).unwrap()), pythons));
    thread::scope(|scope| (0..4).for_each(|_| drop(scope.spawn(serve))));
}

#[test]
fn hooks_run_as_in_python() {
    let x = [Value::from(Tensor::must_new([1f32, 2., 3.]))];
    let floats = |output: Result<Value>| output.unwrap().as_tensor().unwrap().must_to_vec::<f32>();
    let module = Module::load(path("hooked.pt"), Device::Cpu).unwrap();
    assert_eq!(floats(module.forward(&x)), [-22., -24., -26.]);
    let by_name = module.call_with("forward", &[], &[("x", x[0].clone())]);
    assert_eq!(floats(by_name), [-22., -24., -26.]);
    let outer = Module::load(path("hooked-inside.pt"), Device::Cpu).unwrap();
    assert_eq!(floats(outer.forward(&x)), [-22., -24., -26.]);
    assert_eq!(floats(outer.call("0.forward", &x)), [-22., -24., -26.]);
}

fn stream() -> Module {
    Module::load(path("stream.pt"), Device::Cpu).unwrap()
}

#[test]
fn an_instance_of_a_script_class_can_be_passed_back() {
    let module = stream();
    let memory = module.call("start", &[]).unwrap();
    let pythons = ask(
        "evaluate",
        "(m := jit_load('stream.pt'))(m.start(), torch.ones(2))",
    );
    assert_eq!(loosely(module.forward(&[memory, ones()]).unwrap()), pythons);
    let partial = Value::dict([("total", ones())]);
    refused(module.forward(&[partial, ones()]), &["Memory", "`steps`"]);
}

#[test]
fn methods_that_write_to_their_module_run_one_at_a_time() {
    let module = stream();
    let work = || {
        for method in ["assign", "append", "write"].repeat(200) {
            module.call(method, &[]).unwrap();
            module.attribute("total").unwrap();
        }
    };
    thread::scope(|scope| (0..4).for_each(|_| drop(scope.spawn(work))));
    let first = |name| {
        module
            .attribute(name)
            .unwrap()
            .as_tensor()
            .unwrap()
            .must_to_vec::<f32>()[0]
    };
    assert_eq!([first("total"), first("calls")], [800.; 2]);
    assert_eq!(
        module.attribute("seen").unwrap().as_slice().unwrap().len(),
        800
    );
}

#[test]
fn methods_that_only_read_run_side_by_side() {
    let (module, flags) = (stream(), Tensor::must_zeros([2]));
    let meet = |own: i64| {
        module
            .call("meet", &[(&flags).into(), own.into()])
            .unwrap()
            .as_bool()
    };
    let met = thread::scope(|scope| {
        [0, 1]
            .map(|own| scope.spawn(move || meet(own)))
            .map(|it| it.join().unwrap())
    });
    assert_eq!(met, [Some(true); 2]);
}

#[test]
fn extra_files_and_ties_survive_a_save() {
    let mut module = stream();
    assert_eq!(module.extra_files()["labels.txt"], b"cat\ndog");
    module
        .extra_files_mut()
        .insert("note".into(), "größe".into());
    module.save(path("stream-again.pt")).unwrap();
    let files = "(jit_load('stream-again.pt', _extra_files=(files := {'labels.txt': '', 'a/b': '', 'note': ''})), files)[1]";
    let expected = "{'labels.txt': b'cat\\ndog', 'a/b': b'\\xff', 'note': 'größe'.encode()}";
    assert_eq!(ask("evaluate", files), ask("evaluate", expected));

    let pythons = ask(
        "evaluate",
        "dict(jit_load('stream-again.pt').named_parameters())",
    );
    assert_same(
        &loosely(module.named_parameters().unwrap()),
        &pythons,
        "parameters",
    );
    let pythons = ask("evaluate", "jit_load('stream.pt').state_dict()");
    assert_same(&loosely(module.state_dict().unwrap()), &pythons, "state");
}

fn call(name: &str, arguments: &[Value], keywords: &[(&str, Value)]) -> Result<Value> {
    // SAFETY: the tests call public operators, which check their arguments.
    unsafe { sconce_core::call_with(name, arguments, keywords) }
}

#[test]
fn operators_are_called_by_name() {
    let cases: [(_, &[Value], &[(_, Value)], _); 6] = [
        (
            "add",
            &[ones(), ones()],
            &[("alpha", 3.into())],
            "torch.ones(2), torch.ones(2), alpha=3",
        ),
        (
            "add.Scalar",
            &[ones(), 0.5.into()],
            &[],
            "torch.ones(2), 0.5",
        ),
        ("max", &[images(), 2.into()], &[], &*format!("{IMAGES}, 2")),
        (
            "max_pool2d",
            &[images(), 2.into()],
            &[],
            &format!("{IMAGES}, 2"),
        ),
        (
            "cat.default",
            &[Value::list([ones(), ones()])],
            &[],
            "[torch.ones(2)] * 2",
        ),
        (
            "ones",
            &[vec![2].into()],
            &[("dtype", DType::I8.into())],
            "[2], dtype=torch.int8",
        ),
    ];
    for (name, arguments, keywords, pythons) in cases {
        let ours = call(&format!("aten::{name}"), arguments, keywords).unwrap();
        assert_eq!(
            loosely(ours),
            ask("evaluate", &format!("torch.ops.aten.{name}({pythons})"))
        );
    }
    refused(
        call("mine::absent", &[], &[]),
        &["no operator `mine::absent`", "load_library"],
    );
    refused(call("add", &[], &[]), &["namespace::op"]);
    refused(
        call("aten::relu", &[1.into()], &[]),
        &["aten::relu(Tensor self)", "found int"],
    );
    // SAFETY: neither is a library, so nothing runs.
    unsafe {
        refused(sconce_core::load_library(path("absent.so")), &["absent.so"]);
        refused(
            sconce_core::load_library(path("state.pt")),
            &["state.pt", "ELF"],
        );
    }
}
