//! Convolution, pooling, padding, resampling and normalisation.

use sconce_core::PadMode;
use sconce_nn::nn::functional::{InterpolateMode as Mode, interpolate};
use sconce_nn::nn::*;

use crate::harness::Cases;

pub fn add(cases: &mut Cases) {
    cases! { cases;
        "Conv1d(2, 3, 3)", "r(2, 2, 7)", Conv1d::new(2, 3, 3);
        "Conv1d(2, 3, 4, padding='same', dilation=3)", "r(2, 11)", Conv1d::new_with(2, 3, 4, |o| o.padding_same(true).dilation(3));
        "Conv1d(2, 3, 3, padding=2, padding_mode='circular')", "r(2, 2, 7)", Conv1d::new_with(2, 3, 3, |o| o.padding(2).padding_mode(PadMode::Circular));
        "Conv2d(1, 1, 2)", "r(2, 1, 4, 4)", Conv2d::new(1, 1, 2);
        "Conv2d(4, 6, (3, 2), (2, 1), (1, 0), (1, 2), 2, False)", "r(2, 4, 6, 7)",
            Conv2d::new_with(4, 6, [3, 2], |o| o.stride([2, 1]).padding([1, 0]).dilation([1, 2]).groups(2).bias(false));
        "Conv2d(2, 3, (2, 4), padding='same', padding_mode='reflect')", "r(2, 2, 5, 6)", Conv2d::new_with(2, 3, [2, 4], |o| o.padding_same(true).padding_mode(PadMode::Reflect));
        "Conv2d(2, 3, 3, 2, (1, 2), padding_mode='replicate')", "r(2, 5, 6)", Conv2d::new_with(2, 3, 3, |o| o.stride(2).padding([1, 2]).padding_mode(PadMode::Replicate));
        "Conv3d(2, 3, 2)", "r(2, 2, 3, 4, 3)", Conv3d::new(2, 3, 2);
        "Conv3d(2, 2, 2, padding=(0, 1, 2), padding_mode='reflect')", "r(1, 2, 3, 4, 3)", Conv3d::new_with(2, 2, 2, |o| o.padding([0, 1, 2]).padding_mode(PadMode::Reflect));
        "ConvTranspose1d(2, 3, 3)", "r(2, 2, 5)", ConvTranspose1d::new(2, 3, 3);
        "ConvTranspose1d(2, 3, 3, 2, bias=False)", "r(2, 5)", ConvTranspose1d::new_with(2, 3, 3, |o| o.stride(2).bias(false));
        "ConvTranspose2d(2, 3, 3)", "r(2, 2, 3, 4)", ConvTranspose2d::new(2, 3, 3);
        "ConvTranspose2d(4, 6, (3, 2), (2, 3), (1, 0), (1, 2), 2, dilation=(2, 1))", "r(2, 4, 3, 4)",
            ConvTranspose2d::new_with(4, 6, [3, 2], |o| o.stride([2, 3]).padding([1, 0]).output_padding([1, 2]).groups(2).dilation([2, 1]));
        "ConvTranspose1d(2, 3, 3, 3, output_padding=2)", "r(2, 2, 5)", ConvTranspose1d::new_with(2, 3, 3, |o| o.stride(3).output_padding(2)),
            "m(x[0], [16])", |m, x| m.forward_sized(&x[0], 16);
        "ConvTranspose2d(2, 3, (3, 2), (2, 3), (1, 0), dilation=(2, 1))", "r(2, 3, 4)",
            ConvTranspose2d::new_with(2, 3, [3, 2], |o| o.stride([2, 3]).padding([1, 0]).dilation([2, 1])),
            "m(x[0], [3, 7, 13])", |m, x| m.forward_sized(&x[0], [3, 7, 13]);
        "ConvTranspose3d(2, 3, 2)", "r(1, 2, 2, 3, 2)", ConvTranspose3d::new(2, 3, 2);
        "ConvTranspose3d(2, 3, 2, 2, 1)", "r(1, 2, 2, 3, 2)", ConvTranspose3d::new_with(2, 3, 2, |o| o.stride(2).padding(1));
        "Unfold(2)", "r(2, 3, 4, 5)", Unfold::new(2);
        "Unfold((2, 3), (2, 1), (1, 0), (1, 2))", "r(3, 4, 5)", Unfold::new_with([2, 3], |o| o.dilation([2, 1]).padding([1, 0]).stride([1, 2]));
        "Fold((4, 5), 2)", "r(2, 12, 12)", Fold::new([4, 5], 2);
        "Fold((4, 5), (2, 3), (2, 1), (1, 0), (1, 2))", "r(12, 8)", Fold::new_with([4, 5], [2, 3], |o| o.dilation([2, 1]).padding([1, 0]).stride([1, 2]));

        "MaxPool1d(2)", "r(2, 3, 7)", MaxPool1d::new(2);
        "MaxPool1d(3, 2, 1, 2, ceil_mode=True)", "r(3, 8)", MaxPool1d::new_with(3, |o| o.stride(2).padding(1).dilation(2).ceil_mode(true));
        "MaxPool2d(2)", "r(2, 3, 5, 4)", MaxPool2d::new(2);
        "MaxPool2d((3, 2), (2, 1), (1, 0), (1, 2), True, True)", "r(2, 3, 6, 5)",
            MaxPool2d::new_with([3, 2], |o| o.stride([2, 1]).padding([1, 0]).dilation([1, 2]).ceil_mode(true)), "m(x[0])", |m, x| m.forward_with_indices(&x[0]);
        "MaxPool3d(2)", "r(1, 2, 4, 5, 4)", MaxPool3d::new(2);
        "MaxPool3d(2, 1, 1)", "r(2, 3, 3, 3)", MaxPool3d::new_with(2, |o| o.stride(1).padding(1));
        "AvgPool1d(2)", "r(2, 3, 7)", AvgPool1d::new(2);
        "AvgPool1d(3, 2, 1, True, False)", "r(2, 3, 8)", AvgPool1d::new_with(3, |o| o.stride(2).padding(1).ceil_mode(true).count_include_pad(false));
        "AvgPool2d(2)", "r(2, 3, 5, 4)", AvgPool2d::new(2);
        "AvgPool2d((3, 2), 1, 1, divisor_override=5)", "r(2, 3, 5, 4)", AvgPool2d::new_with([3, 2], |o| o.stride(1).padding(1).divisor_override(5));
        "AvgPool3d(2)", "r(1, 2, 4, 5, 4)", AvgPool3d::new(2);
        "AvgPool3d(2, padding=1, divisor_override=3)", "r(1, 2, 4, 5, 4)", AvgPool3d::new_with(2, |o| o.padding(1).divisor_override(3));
        "LPPool1d(2, 3)", "r(2, 3, 7)", LPPool1d::new(2., 3);
        "LPPool1d(1.5, 3, 2, True)", "probs(2, 3, 8)", LPPool1d::new_with(1.5, 3, |o| o.stride(2).ceil_mode(true));
        "LPPool2d(2, 2)", "leaf(randn(2, 3, 6, 6).relu())", LPPool2d::new(2., 2);
        "LPPool2d(4, (3, 2), (2, 1))", "r(2, 3, 5, 4)", LPPool2d::new_with(4., [3, 2], |o| o.stride([2, 1]));
        "LPPool3d(2, 2)", "r(1, 2, 4, 4, 4)", LPPool3d::new(2., 2);
        "AdaptiveMaxPool1d(3)", "r(2, 3, 7)", AdaptiveMaxPool1d::new(3);
        "AdaptiveMaxPool2d((None, 2), True)", "r(2, 3, 5, 4)", AdaptiveMaxPool2d::new([-1, 2]), "m(x[0])", |m, x| m.forward_with_indices(&x[0]);
        "AdaptiveMaxPool3d(2)", "r(2, 3, 5, 4)", AdaptiveMaxPool3d::new(2);
        "AdaptiveAvgPool1d(3)", "r(2, 3, 7)", AdaptiveAvgPool1d::new(3);
        "AdaptiveAvgPool2d(1)", "r(2, 3, 5, 4)", AdaptiveAvgPool2d::new(1);
        "AdaptiveAvgPool3d((2, None, 3))", "r(1, 2, 3, 5, 4)", AdaptiveAvgPool3d::new([2, -1, 3]);
        "MaxUnpool1d(2)", "r(1, 1, 3), tensor([[[1, 2, 5]]])", MaxUnpool1d::new(2), "m(*x)", |m, x| m.forward(&x[0], &x[1]);
        "MaxUnpool1d(2)", "r(1, 3), tensor([[1, 2, 5]])", MaxUnpool1d::new(2), "m(*x, [7])", |m, x| m.forward_sized(&x[0], &x[1], 7);
        "MaxUnpool2d(3, 2, 1)", "r(1, 1, 2, 2), tensor([[[[0, 2], [6, 8]]]])", MaxUnpool2d::new_with(3, |o| o.stride(2).padding(1)), "m(*x)", |m, x| m.forward(&x[0], &x[1]);
        "MaxUnpool2d(2)", "r(1, 1, 1, 2), tensor([[[[0, 7]]]])", MaxUnpool2d::new(2), "m(*x, (1, 1, 3, 5))", |m, x| m.forward_sized(&x[0], &x[1], [1, 1, 3, 5]);
        "MaxUnpool3d(2)", "r(1, 1, 1, 1, 2), tensor([[[[[0, 15]]]]])", MaxUnpool3d::new(2), "m(*x)", |m, x| m.forward(&x[0], &x[1]);

        "ReflectionPad1d(2)", "r(2, 3, 4)", ReflectionPad1d::new(2);
        "ReflectionPad2d((1, 2, 0, 1))", "r(2, 3, 4, 4)", ReflectionPad2d::new([1, 2, 0, 1]);
        "ReflectionPad3d(1)", "r(1, 2, 3, 3, 3)", ReflectionPad3d::new(1);
        "ReplicationPad1d((3, 1))", "r(2, 3, 4)", ReplicationPad1d::new([3, 1]);
        "ReplicationPad2d(2)", "r(3, 4, 4)", ReplicationPad2d::new(2);
        "ReplicationPad3d((1, 0, 2, 0, 0, 1))", "r(1, 2, 3, 3, 3)", ReplicationPad3d::new([1, 0, 2, 0, 0, 1]);
        "ConstantPad1d((1, -1), 2.5)", "r(2, 4)", ConstantPad1d::new([1, -1], 2.5);
        "ConstantPad2d(1, -1.0)", "r(2, 3, 4)", ConstantPad2d::new(1, -1.);
        "ConstantPad3d(1, 3.0)", "r(2, 2, 2)", ConstantPad3d::new(1, 3.);
        "ZeroPad1d(1)", "r(2, 4)", ZeroPad1d::new(1);
        "ZeroPad2d((1, 2, 0, 1))", "r(2, 3, 4)", ZeroPad2d::new([1, 2, 0, 1]);
        "ZeroPad3d(1)", "r(2, 2, 2)", ZeroPad3d::new(1);

        "Upsample(scale_factor=2)", "r(2, 3, 4, 3)", Upsample::new(2.);
        "Upsample(scale_factor=1.7)", "r(2, 3, 5)", Upsample::new(1.7);
        "Upsample(3)", "r(1, 2, 2, 4, 5)", Upsample::new_with(|o| o.size(3));
        "Upsample(7, mode='linear', align_corners=True)", "r(2, 3, 4)", Upsample::new_with(|o| o.size(7).mode(Mode::Linear).align_corners(true));
        "Upsample(scale_factor=(1.3, 2.2), mode='bilinear')", "r(1, 2, 5, 4)", Upsample::new_with(|o| o.scale_factors([1.3, 2.2]).mode(Mode::Bilinear));
        "Upsample(scale_factor=1.3, mode='bicubic', recompute_scale_factor=True)", "r(1, 2, 5, 4)", Upsample::new_with(|o| o.scale_factor(1.3).mode(Mode::Bicubic).recompute_scale_factor(true));
        "Upsample((3, 4, 5), mode='trilinear')", "r(1, 2, 2, 3, 2)", Upsample::new_with(|o| o.size([3, 4, 5]).mode(Mode::Trilinear));
        "Upsample(5, mode='nearest-exact')", "r(1, 2, 7)", Upsample::new_with(|o| o.size(5).mode(Mode::NearestExact));
        "Upsample(5, mode='nearest-exact')", "r(1, 2, 7, 3)", Upsample::new_with(|o| o.size(5).mode(Mode::NearestExact));
        "Upsample(2, mode='nearest-exact')", "r(1, 2, 7, 3, 3)", Upsample::new_with(|o| o.size(2).mode(Mode::NearestExact));
        "Upsample(scale_factor=0.6, mode='area')", "r(1, 2, 7)", Upsample::new_with(|o| o.scale_factor(0.6).mode(Mode::Area));
        "Upsample(2, mode='area')", "r(1, 2, 7, 5)", Upsample::new_with(|o| o.size(2).mode(Mode::Area));
        "Upsample(2, mode='area')", "r(1, 2, 3, 5, 3)", Upsample::new_with(|o| o.size(2).mode(Mode::Area));
        "Identity()", "r(1, 2, 9, 8)", Identity::new(), "F.interpolate(x[0], 3, mode='bilinear', antialias=True)", |_, x| interpolate(&x[0], |o| o.size(3).mode(Mode::Bilinear).antialias(true));
        "Identity()", "r(1, 2, 9, 8)", Identity::new(), "F.interpolate(x[0], 3, mode='bicubic', antialias=True)", |_, x| interpolate(&x[0], |o| o.size(3).mode(Mode::Bicubic).antialias(true));

        "BatchNorm1d(3)", "r(5, 3)", BatchNorm1d::new(3);
        "BatchNorm1d(3, 0.1, None, False)", "r(4, 3, 2)", BatchNorm1d::new_with(3, |o| o.eps(0.1).momentum(None).affine(false)), "m(x[0]) + m(x[0] * 3)", |m, x| m.forward(&x[0])?.add(&m.forward(&x[0].mul_scalar(3)?)?);
        "BatchNorm2d(3)", "r(2, 3, 4, 2)", BatchNorm2d::new(3);
        "BatchNorm2d(3, track_running_stats=False, bias=False)", "r(2, 3, 4, 2)", BatchNorm2d::new_with(3, |o| o.track_running_stats(false).bias(false));
        "BatchNorm3d(2)", "r(2, 2, 3, 2, 2)", BatchNorm3d::new(2);
        "BatchNorm3d(2, momentum=0.5)", "r(2, 2, 3, 2, 2)", BatchNorm3d::new_with(2, |o| o.momentum(0.5));
        "InstanceNorm1d(3)", "r(2, 3, 5)", InstanceNorm1d::new(3);
        "InstanceNorm1d(3, 0.1, None, track_running_stats=True)", "r(3, 5)", InstanceNorm1d::new_with(3, |o| o.eps(0.1).momentum(None).track_running_stats(true));
        "InstanceNorm2d(3)", "r(2, 3, 4, 2)", InstanceNorm2d::new(3);
        "InstanceNorm2d(3, momentum=0.3, affine=True, track_running_stats=True)", "r(2, 3, 4, 2)", InstanceNorm2d::new_with(3, |o| o.momentum(0.3).affine(true).track_running_stats(true));
        "InstanceNorm3d(2)", "r(2, 2, 3, 2, 2)", InstanceNorm3d::new(2);
        "InstanceNorm3d(2, affine=True)", "r(2, 3, 2, 2)", InstanceNorm3d::new_with(2, |o| o.affine(true));
        "GroupNorm(2, 6)", "r(2, 6, 3)", GroupNorm::new(2, 6);
        "GroupNorm(3, 6, 0.1, False)", "r(2, 6, 3, 2)", GroupNorm::new_with(3, 6, |o| o.eps(0.1).affine(false));
        "LayerNorm(4)", "r(2, 3, 4)", LayerNorm::new(4);
        "LayerNorm((3, 4), 0.1, bias=False)", "r(2, 3, 4)", LayerNorm::new_with([3, 4], |o| o.eps(0.1).bias(false));
        "LayerNorm(4, elementwise_affine=False)", "r(2, 4)", LayerNorm::new_with(4, |o| o.elementwise_affine(false));
        "RMSNorm(4)", "r(2, 3, 4)", RMSNorm::new(4);
        "RMSNorm((3, 4), 0.1, False)", "r(2, 3, 4)", RMSNorm::new_with([3, 4], |o| o.eps(0.1).elementwise_affine(false));
        "LocalResponseNorm(3)", "leaf(randn(2, 5, 3) * 30)", LocalResponseNorm::new(3);
        "LocalResponseNorm(2, 0.5, 0.6, 2.0)", "r(2, 5, 3, 2, 2)", LocalResponseNorm::new_with(2, |o| o.alpha(0.5).beta(0.6).k(2.));

        "Unflatten(1, (2, -1))", "r(2, 6, 2)", Unflatten::new(1, [2, -1]);
        "PixelShuffle(2)", "r(2, 8, 2, 3)", PixelShuffle::new(2);
        "PixelUnshuffle(2)", "r(2, 2, 4, 6)", PixelUnshuffle::new(2);
        "ChannelShuffle(2)", "r(2, 6, 2, 3)", ChannelShuffle::new(2);
        "CircularPad1d(2)", "r(2, 3, 4)", CircularPad1d::new(2);
        "CircularPad2d((1, 2, 0, 3))", "r(2, 3, 4)", CircularPad2d::new([1, 2, 0, 3]);
        "CircularPad3d(1)", "r(1, 2, 2, 3, 4)", CircularPad3d::new(1);
        "FractionalMaxPool2d(2, (4, 3))", "r(2, 3, 9, 8)", FractionalMaxPool2d::new(2, [4, 3]);
        "FractionalMaxPool2d((3, 2), output_ratio=(0.5, 0.7), return_indices=True)", "r(3, 9, 8)", FractionalMaxPool2d::with_ratio([3, 2], [0.5, 0.7]), "m(x[0])", |m, x| m.forward_with_indices(&x[0]);
        "FractionalMaxPool3d(2, 3)", "r(2, 2, 7, 6, 8)", FractionalMaxPool3d::new(2, 3);
    }
}
