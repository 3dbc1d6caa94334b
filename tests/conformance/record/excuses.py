"""Why no call is written for some overloads that seem to have a CPU kernel."""

import re

EXCUSES = {
    "hands over to a GPU's kernel": (
        r"_?(use_cudnn|cudnn|cufft|miopen|triton|thnn_fused)_.*|.*mps.*|conv_depthwise3d|_?pin_memory"
        r"|batch_norm_(stats|gather_stats.*|backward_(reduce|elemt))|max_pool2d_backward"
        r"|_fused_dropout|_masked_scale|_scaled_(addmm_?|grouped_mm_v2)"
    ),
    "a hook for backends outside libtorch": (
        r".*_overrideable.*|_propagate_xla_data|_copy_from.*|_resize_output"
    ),
    "needs state that only Python sets up": (
        r"_make_dual.*|_(add|remove)_batch_dim|_nested_(view_from_jagged|get_values)_copy"
    ),
    "takes an object that a library keeps inside a tensor": (
        r"mkldnn_max_pool.d_backward|_wrapped_.*_prepack.*"
    ),
    "only prints": "_print",
    "depends on the processor's model": "_nnpack_spatial_convolution",
}


def excuse(overload):
    found = (why for why, ops in EXCUSES.items() if re.fullmatch(ops, overload.base))
    return next(found, None)
