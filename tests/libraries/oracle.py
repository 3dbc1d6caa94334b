"""Saves the inputs, results and gradients of torchvision's operators, as Python has them."""

import sys

import torch
import torchvision.ops as vision

torch.manual_seed(0)
corners = torch.rand(200, 2) * 12
boxes = torch.cat([corners, corners + 1 + torch.rand(200, 2) * 4], 1)
saved = {
    "boxes": boxes,
    "scores": torch.rand(200),
    "rois": torch.cat([torch.randint(2, (8, 1)), boxes[:8]], 1),
    "image": torch.randn(2, 4, 16, 16, requires_grad=True),
    "weight": torch.randn(6, 4, 3, 3, requires_grad=True),
    "offset": torch.randn(2, 18, 16, 16, requires_grad=True),
    "mask": torch.rand(2, 9, 16, 16, requires_grad=True),
    "bias": torch.randn(6, requires_grad=True),
}
saved["nms"] = vision.nms(boxes, saved["scores"], 0.3)

leaves = ["image", "offset", "weight", "bias", "mask"]
image, offset, weight, bias, mask = (saved[name] for name in leaves)
for op, result, names in [
    ("roi_align", vision.roi_align(image, saved["rois"], (3, 5), 0.9, 2, True), leaves[:1]),
    (
        "deform_conv2d",
        vision.deform_conv2d(image, offset, weight, bias, padding=1, mask=mask),
        leaves,
    ),
]:
    saved[op] = result
    grads = torch.autograd.grad(result.square().sum(), [saved[name] for name in names])
    saved |= {f"{op} by {name}": grad for name, grad in zip(names, grads, strict=True)}

torch.save({name: tensor.detach() for name, tensor in saved.items()}, sys.argv[1])
