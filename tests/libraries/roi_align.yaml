    gradient: {input: "_roi_align_backward(grad, rois, spatial_scale, pooled_height, pooled_width, input.size(0), input.size(1), input.size(2), input.size(3), sampling_ratio, aligned)"}
