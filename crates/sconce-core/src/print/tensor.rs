//! The text of a whole tensor: its content, then notes such as `dtype=torch.int32`.

use super::numbers::python_float;
use super::{PrintOptions, grid};
use crate::{DType, Device, Layout, QScheme, Result, Tensor, internal};

pub(super) fn render(tensor: &Tensor, options: &PrintOptions) -> Result<String> {
    let opening = if tensor.is_nested() {
        "nested_tensor("
    } else {
        "tensor("
    };
    let indent = opening.len();
    let mut text = opening.to_owned() + &content(&tensor.detach()?, indent, options)?;

    // PyTorch counts the line that the content ends on as two wider than it is.
    let mut column = text.lines().last().map_or(0, str::len) + 2;
    for (position, note) in notes(tensor, options)?.iter().enumerate() {
        column += note.len() + 2;
        if column > options.linewidth || (position == 0 && tensor.is_sparse()) {
            text += &format!(",\n{:indent$}{note}", "");
            column = indent + note.len();
        } else {
            text += &format!(", {note}");
        }
    }
    Ok(text + ")")
}

fn content(tensor: &Tensor, indent: usize, options: &PrintOptions) -> Result<String> {
    if tensor.is_nested() {
        let member = |member| {
            Ok(format!(
                "  {}",
                render(member, options)?.replace('\n', "\n  ")
            ))
        };
        let members: Result<Vec<_>> = tensor.unbind(0)?.iter().map(member).collect();
        Ok(format!("[\n{}\n]", members?.join(",\n")))
    } else if tensor.layout().is_sparse() {
        sparse_content(tensor, indent, options)
    } else if tensor.device() == Device::Meta {
        Ok("...".into())
    } else if tensor.is_quantized() {
        grid::render(&tensor.dequantize()?, indent, options)
    } else {
        grid::render(&tensor.to_dense()?, indent, options)
    }
}

fn sparse_content(tensor: &Tensor, indent: usize, options: &PrintOptions) -> Result<String> {
    let parts = match tensor.layout() {
        // SAFETY: both only alias a part of a COO tensor. The public ones refuse duplicate entries.
        Layout::SparseCoo => unsafe {
            vec![
                ("indices", internal::_indices(tensor)?),
                ("values", internal::_values(tensor)?),
            ]
        },
        Layout::SparseCsr | Layout::SparseBsr => vec![
            ("crow_indices", tensor.crow_indices()?),
            ("col_indices", tensor.col_indices()?),
            ("values", tensor.values()?),
        ],
        _ => vec![
            ("ccol_indices", tensor.ccol_indices()?),
            ("row_indices", tensor.row_indices()?),
            ("values", tensor.values()?),
        ],
    };
    let mut lines = Vec::new();
    for (name, part) in parts {
        let mut line = format!("{name}=tensor(");
        line += &content(&part, indent + line.len(), options)?;
        if part.numel() == 0 || part.device() == Device::Meta {
            line += &format!(", {}", size_note(&part));
        }
        lines.push(line + ")");
    }
    Ok(lines.join(&format!(",\n{:indent$}", "")))
}

/// What the content does not show.
fn notes(tensor: &Tensor, options: &PrintOptions) -> Result<Vec<String>> {
    let (dtype, device, layout) = (tensor.dtype(), tensor.device(), tensor.layout());
    let is_meta = device == Device::Meta;
    let is_special = layout.is_sparse() || dtype.is_quantized();
    let is_blank = !is_special && (is_meta || tensor.numel() == 0);
    let size_is_clear = if is_blank {
        !is_meta && tensor.dim() == 1
    } else {
        !is_special && options.edgeitems > 0
    };
    let dtype_is_clear = match dtype {
        DType::I64 | DType::Bool => !is_blank,
        DType::ComplexF32 | DType::ComplexF64 => {
            !is_blank && (dtype == DType::ComplexF64) == (crate::default_dtype() == DType::F64)
        }
        _ => dtype == crate::default_dtype(),
    };

    let mut notes = Vec::new();
    if device != Device::Cpu {
        notes.push(format!("device='{device}'"));
    }
    if !size_is_clear && !tensor.is_nested() {
        notes.push(size_note(tensor));
    }
    if layout.is_sparse() && !is_meta {
        notes.push(format!("nnz={}", tensor.nnz()?));
    }
    if !dtype_is_clear && !tensor.is_nested() {
        notes.push(format!("dtype=torch.{dtype}"));
    }
    if dtype.is_quantized() {
        notes.extend(quantization_notes(tensor, options)?);
    }
    if layout != Layout::Strided {
        notes.push(format!("layout=torch.{layout}"));
    }
    // A view that was made under `no_grad` has no valid node once autograd has recorded a write to its base.
    match (tensor.grad_fn_name()).unwrap_or_else(|_| Some("Invalid".into())) {
        Some(name) => {
            let name = name.rsplit("::").next().unwrap_or_default();
            notes.push(format!("grad_fn=<{}>", name.trim_end_matches('>')));
        }
        None if tensor.requires_grad() => notes.push("requires_grad=True".into()),
        None => {}
    }
    Ok(notes)
}

fn quantization_notes(tensor: &Tensor, options: &PrintOptions) -> Result<Vec<String>> {
    let scheme = tensor.qscheme()?;
    let mut notes = vec![format!("quantization_scheme=torch.{scheme}")];
    if let QScheme::PerTensorAffine | QScheme::PerTensorSymmetric = scheme {
        notes.push(format!("scale={}", python_float(tensor.q_scale()?)));
        notes.push(format!("zero_point={}", tensor.q_zero_point()?));
    } else {
        let scales = render(&tensor.q_per_channel_scales()?, options)?;
        let zero_points = render(&tensor.q_per_channel_zero_points()?, options)?;
        notes.push(format!("scale={scales}"));
        notes.push(format!("zero_point={zero_points}"));
        notes.push(format!("axis={}", tensor.q_per_channel_axis()?));
    }
    Ok(notes)
}

fn size_note(tensor: &Tensor) -> String {
    let sizes: Vec<_> = tensor.shape().iter().map(i64::to_string).collect();
    let comma = if sizes.len() == 1 { "," } else { "" };
    format!("size=({}{comma})", sizes.join(", "))
}
