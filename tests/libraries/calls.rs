//! Calls the modules that `check` has generated. Each module here runs in a process of its own.

use sconce::prelude::*;
use sconce::{ErrorKind, Generator, MemoryFormat};

fn load(variable: &str) {
    // SAFETY: these are the tests' own libraries, and torchvision's for this libtorch.
    unsafe { sconce::load_library(std::env::var_os(variable).unwrap()) }.unwrap();
}

fn floats(tensor: &Tensor) -> Vec<f32> {
    tensor.must_to_vec()
}

#[track_caller]
fn refused<T: std::fmt::Debug>(result: Result<T>, kind: ErrorKind, words: &[&str]) {
    let error = result.unwrap_err();
    assert_eq!(error.kind(), kind, "{error}");
    assert!(
        words.iter().all(|it| error.to_string().contains(it)),
        "{error}"
    );
}

mod first {
    use super::*;
    use crate::{history, my};

    #[test]
    fn a_checkpoint_repeats_what_a_kernel_draws_by_itself() -> Result<()> {
        load("FIRST");
        let x = Tensor::ones([1])?.with_grad()?;
        let noise = || my::noise(&x.detach()?);
        sconce::manual_seed(0)?;
        let wanted = [noise()?, noise()?, noise()?];
        sconce::manual_seed(0)?;
        sconce::autograd::checkpoint_scope(|scope| {
            let y = scope.checkpoint([&x], Vec::<Tensor>::new(), |x| x[0].mul(&noise()?))?;
            assert!(y.equal(&wanted[0])? && noise()?.equal(&wanted[1])?);
            y.backward()
        })?;
        assert!(x.grad().unwrap().equal(&wanted[0])? && noise()?.equal(&wanted[2])?);
        Ok(())
    }

    #[test]
    fn each_type_of_argument_arrives() -> Result<()> {
        load("FIRST");
        assert_eq!(
            my::numbers(true, -1, 2, 0.5, 3, 2.5, None)?,
            "True -1 2 0.5 3 2.5 None"
        );
        assert_eq!(
            my::numbers(false, 0, i64::MIN, 0., -3, None, 4)?,
            "False 0 -9223372036854775808 0. -3 None 4"
        );
        assert_eq!(my::halve(3.)?, 1.5);
        let some = [None, Some(Scalar::Float(0.5))];
        assert_eq!(
            my::lists(
                [1, 2],
                3,
                &[0.5],
                &[true, false],
                &["a", "é"],
                [4, 5],
                &some,
                &[&[6], &[]]
            )?,
            "[1,2] [3,3] [0.5] [True,False] [a,é] [4,5] [None,0.5] [[6],[]]"
        );
        assert_eq!(
            my::lists([], [1, 2], &[], &[], &[], [0; 0], &[], &[])?,
            "[] [1,2] [] [] [] [] [] []"
        );
        let (a, b) = (Tensor::ones([1])?, Tensor::ones([2])?);
        assert_eq!(
            my::tensors(
                [&a, &b],
                [None, Some(&b)],
                Some(&[&a]),
                &[vec![&a], vec![&b, &a]]
            )?,
            "[T1,T2] [None,T2] [T1] [[T1],[T2,T1]]"
        );
        assert_eq!(
            my::tensors(vec![a.clone()], [&a], None, &[[a.clone()]])?,
            "[T1] [T1] None [[T1]]"
        );
        let (mut one, mut many, mut maybe) = (a.clone(), [b.clone()], b);
        assert_eq!(
            my::writes(&mut one, &mut many, &mut maybe)?,
            "T1 [T2] T2 [1,1]"
        );
        assert_eq!(my::writes(&mut one, &mut [], None)?, "T1 [] None [1,1]");
        Ok(())
    }

    #[test]
    fn defaults_are_the_librarys_and_can_be_set() -> Result<()> {
        load("FIRST");
        assert_eq!(
            my::defaults()?,
            "[3,3] [0.5,1.] [True] 4 2 0 None None None None"
        );
        let (generator, x) = (Generator::seeded(5)?, Tensor::ones([3])?);
        let shown = my::defaults_with(|o| {
            let o = o.kernel([1]).mix(&[]).mask(&[false]).dtype(DType::F64);
            let o = o.format(MemoryFormat::Contiguous).device(Device::Cuda(1));
            o.generator(&generator)
                .extra(Some(&[&x]))
                .words(Some(&["w"]))
        })?;
        assert_eq!(shown, "[1] [] [False] 7 0 0 cuda:1 G5 [T3] [w]");
        assert_eq!(my::quote()?, "é \"*/ ```\n# Safety [x] <b>");
        assert_eq!(
            my::pick_with(2, my::Mode::Far, |o| o.other(my::Mode::Near))?,
            "2 far near"
        );
        refused(
            my::defaults_with(|o| o.dtype(DType::Unknown)),
            ErrorKind::Unsupported,
            &["dtype"],
        );
        refused(
            my::defaults_with(|o| o.device(Device::Cuda(256))),
            ErrorKind::Value,
            &["256"],
        );
        Ok(())
    }

    #[test]
    fn each_type_of_result_returns() -> Result<()> {
        load("FIRST");
        let x = Tensor::new([[1f32], [2.]])?;
        let (sizes, plus_one, rows, half, flag, text, scalar, dtype, device, list) =
            my::results(&x, true)?;
        assert_eq!(
            (sizes, half, flag, &*text, list),
            (vec![2, 1], 0.5, true, "é", vec![1.5])
        );
        assert_eq!(
            (scalar, dtype, device),
            (Scalar::Int(7), DType::F32, Device::Cpu)
        );
        assert_eq!(floats(&plus_one.unwrap()), [2., 3.]);
        assert_eq!(Vec::from_iter(rows.iter().map(floats)), [[1.], [2.]]);
        assert!(my::results(&x, false)?.1.is_none());
        Ok(())
    }

    #[test]
    fn hard_names_get_others() -> Result<()> {
        load("FIRST");
        assert_eq!(my::type_op(1, 2, 3, 4, 5)?, "1 2 3 4 5");
        assert_eq!(my::namesakes(1, 2)?, "1 2");
        assert_eq!(my::must_must_op(1), "1");
        assert_eq!(my::identity(2)?, "2 1");
        assert_eq!(my::must_scale_op2()? + &my::blend_op2()?, "");
        assert_eq!(my::inferred(5, 3)?, 2);
        Ok(())
    }

    #[test]
    fn forms_write_to_their_arguments() -> Result<()> {
        load("FIRST");
        let (mut x, mut out) = (Tensor::new([1f32, 2.])?, Tensor::empty([0])?);
        my::scale_(&mut x)?;
        my::must_scale_with_(&mut x, |o| o.scale(10.));
        my::scale_out_with(&x, &mut out, |o| o.scale(0.5))?;
        assert_eq!((floats(&x), floats(&out)), (vec![20., 40.], vec![10., 20.]));
        Ok(())
    }

    #[test]
    fn gradients_flow_where_the_library_has_them() -> Result<()> {
        load("FIRST");
        let a = Tensor::new([1f32, 2.])?.with_grad()?;
        let b = my::scale_with(&a, |o| o.scale(4.))?;
        assert_eq!(floats(&my::blend(&a, None)?), [0.5, 1.]);
        let y = my::blend_with(&a, &b, |o| o.weight(0.25))?;
        y.sum()?.backward()?;
        assert_eq!(
            (floats(&y), floats(&a.grad().unwrap())),
            (vec![1.75, 3.5], vec![1.75, 1.75])
        );
        Ok(())
    }

    #[test]
    fn a_gradient_is_never_silently_wrong() -> Result<()> {
        load("FIRST");
        let a = Tensor::new([1f32, 2.])?.with_grad()?;
        let y = my::opaque(&a)?;
        assert_eq!(floats(&y), [3., 6.]);
        refused(
            (y + &a).sum()?.backward(),
            ErrorKind::NotImplemented,
            &["no gradient"],
        );
        // SAFETY: it is the same operator.
        let y = unsafe { sconce::call("my::opaque", &[(&a).into()]) }?;
        refused(
            y.as_tensor().unwrap().sum()?.backward(),
            ErrorKind::NotImplemented,
            &["no gradient"],
        );

        let mut doubled = &a * 2;
        refused(
            my::scale_(&mut doubled),
            ErrorKind::Runtime,
            &["no gradient", "no_grad"],
        );
        refused(
            my::scale_out(&a, &mut Tensor::empty([2])?),
            ErrorKind::Runtime,
            &["no gradient"],
        );
        assert_eq!(floats(&doubled), [2., 4.]);

        let mut factor = Tensor::ones([2])?;
        let product = a.mul(&factor)?;
        my::scale_(&mut factor)?;
        refused(
            product.sum()?.backward(),
            ErrorKind::Runtime,
            &["modified by an inplace"],
        );
        Ok(())
    }

    #[test]
    fn errors_keep_their_kinds_and_show_the_tensors() -> Result<()> {
        load("FIRST");
        let (x, y) = (Tensor::ones([2, 3])?, Tensor::new([1i64])?);
        let fail = |kind| my::fail(&x, [&y], None, kind);
        let error = fail("index").unwrap_err();
        assert_eq!(
            (error.kind(), error.op()),
            (ErrorKind::Index, Some("my::fail"))
        );
        let tensors = "\n  x: float32 [2, 3] on cpu\n  others: [int64 [1] on cpu]\n  more: None";
        assert_eq!(
            error.to_string(),
            format!("my::fail: no such place{tensors}")
        );
        refused(fail("value"), ErrorKind::Value, &["no such value"]);
        refused(fail("std"), ErrorKind::Runtime, &["no such luck"]);
        refused(fail("int"), ErrorKind::Runtime, &["unknown type"]);
        refused(fail("undefined"), ErrorKind::Runtime, &["`optional`"]);
        refused(
            my::opaque(&x.to(Device::Meta)?),
            ErrorKind::NotImplemented,
            &["my::opaque"],
        );
        let panic =
            std::panic::catch_unwind(|| my::must_fail(&x, [&y], None, "value")).unwrap_err();
        assert!(
            panic
                .downcast_ref::<String>()
                .unwrap()
                .starts_with("my::fail: no such value")
        );
        Ok(())
    }

    #[test]
    fn an_earlier_schema_is_called_where_it_is_the_registered_one() -> Result<()> {
        load("FIRST");
        assert_eq!(history::grow(2, 1.5)?, "2");
        refused(
            history::grow(2, 3.),
            ErrorKind::Unsupported,
            &["`rate` were 1.5"],
        );
        refused(
            history::grow_with(2, 1.5, |o| o.axes([1])),
            ErrorKind::Unsupported,
            &["lacks", "`axes`"],
        );
        assert_eq!(
            history::results(&Tensor::ones([4])?, false)?,
            (true, vec![4])
        );
        assert_eq!(history::shift_with(3, |o| o.wrap(false))?, "3 0 False");
        refused(history::shift([3, 4]), ErrorKind::Type, &["`by`"]);
        Ok(())
    }
}

mod next {
    use super::*;
    use crate::{later, my};

    #[test]
    fn an_op_works_only_while_it_is_registered_as_declared() -> Result<()> {
        let (x, declared) = (
            Tensor::ones([1])?,
            "declared:   my::blend(Tensor a, Tensor? b, *, float weight=0.5) ->",
        );
        refused(
            my::blend(&x, None),
            ErrorKind::Unsupported,
            &["`load_library`", declared, "registered: nothing"],
        );
        refused(my::scale(&x), ErrorKind::Unsupported, &["`load_library`"]);

        load("LATER");
        let registered =
            "registered: my::blend(Tensor a, Tensor? b, *, float weight=0.5, bool negate=False) ->";
        refused(
            my::blend(&x, None),
            ErrorKind::Unsupported,
            &["has changed", declared, registered],
        );
        assert_eq!(floats(&my::scale(&x)?), [2.]);

        // After the second import, calls mean what they did.
        assert_eq!(
            floats(&later::blend_with(&x, None, |o| o.negate(true))?),
            [-0.5]
        );
        assert_eq!(
            (later::shift(3)?, later::grow(2)?, later::fresh()?),
            ("[3] 0".into(), "2 0.25".into(), "".into())
        );
        refused(
            later::shift_with(3, |o| o.wrap(false)),
            ErrorKind::Unsupported,
            &["`wrap`"],
        );
        assert_eq!(later::pick(0, later::Mode::Near)?, "0 near None");
        Ok(())
    }
}

mod libtorchs {
    use super::*;

    #[test]
    fn a_quantized_kernel_needs_no_library() -> Result<()> {
        let x = Tensor::new([-1f32, 0.5, 2.])?.quantize_per_tensor(0.5, 10, DType::QU8)?;
        // SAFETY: both are quantized alike, and have one shape.
        let y = unsafe { crate::quantized::add_relu(&x, &x, 0.5, 0) }?;
        assert_eq!(floats(&y.dequantize()?), [0., 1., 4.]);
        Ok(())
    }
}

mod vision {
    use sconce::autograd::{BackwardContext, ForwardContext, Function};

    use super::*;
    use crate::torchvision as tv;

    /// Its entry has no `gradient`, and only torchvision's Python tells autograd of the kernel.
    struct DeformConv2d;

    impl Function for DeformConv2d {
        fn forward(&mut self, context: &mut ForwardContext, x: &[Tensor]) -> Result<Vec<Tensor>> {
            context.save_for_backward(x);
            Ok(vec![tv::deform_conv2d(
                &x[0], &x[1], &x[2], &x[3], &x[4], 1, 1, 1, 1, 1, 1, 1, 1, true,
            )?])
        }

        fn backward(
            &self,
            context: &BackwardContext,
            grad: &[Tensor],
        ) -> Result<Vec<Option<Tensor>>> {
            let x = context.saved_tensors();
            let grads = tv::_deform_conv2d_backward(
                &grad[0], &x[0], &x[1], &x[2], &x[3], &x[4], 1, 1, 1, 1, 1, 1, 1, 1, true,
            )?;
            Ok(<[Tensor; 5]>::from(grads).map(Some).into())
        }
    }

    #[test]
    fn results_and_gradients_equal_pythons() -> Result<()> {
        load("VISION");
        let saved = sconce::StateDict::load(std::env::var_os("ORACLE").unwrap())?;
        let kept = tv::nms(&saved["boxes"], &saved["scores"], 0.3)?;
        assert!(kept.numel() > 1 && kept.equal(&saved["nms"])?);

        let names = ["image", "weight", "offset", "mask", "bias"];
        let leaves = || names.map(|name| saved[name].clone().with_grad().unwrap());
        let compare = |op: &str, result: &Tensor, leaves: &[Tensor]| -> Result<()> {
            assert!(result.equal(&saved[op])?, "{op}");
            result.square()?.sum()?.backward()?;
            for (name, leaf) in names.iter().zip(leaves) {
                let key = format!("{op} by {name}");
                assert!(leaf.grad().unwrap().equal(&saved[&*key])?, "{key}");
            }
            Ok(())
        };
        let [image, ..] = leaves();
        let bare = tv::roi_pool(&image, &saved["rois"], 0.9, 3, 5)?.0;
        refused(
            bare.sum()?.backward(),
            ErrorKind::NotImplemented,
            &["no gradient"],
        );
        let aligned = tv::roi_align(&image, &saved["rois"], 0.9, 3, 5, 2, true)?;
        compare("roi_align", &aligned, &[image])?;
        tv::register_gradients()?;
        let all = leaves();
        compare("deform_conv2d", &DeformConv2d.apply(&all)?[0], &all)
    }
}
