//! Lays a dense tensor's elements out in nested brackets.

use super::PrintOptions;
use super::numbers::Cells;
use crate::{Result, Tensor};

/// What is shown of one dimension.
#[derive(Clone, Copy)]
struct Axis {
    shown: usize,
    /// Whether entries are left out in the middle.
    has_gap: bool,
}

/// The brackets and elements of `tensor`, for a first bracket at column `indent`.
pub(super) fn render(tensor: &Tensor, indent: usize, options: &PrintOptions) -> Result<String> {
    if tensor.numel() == 0 {
        return Ok("[]".into());
    }
    let (summarise, edge) = (
        tensor.numel() as usize > options.threshold,
        options.edgeitems,
    );
    if summarise && edge == 0 && tensor.dim() > 0 {
        return Ok("[...]".into());
    }
    let (mut shown, mut axes) = (tensor.detach()?, Vec::new());
    for (dim, &size) in tensor.shape().iter().enumerate().rev() {
        let has_gap = summarise && size as usize > edge.saturating_mul(2);
        if has_gap {
            // Two windows, one at each end. It is a view, so only what is shown gets copied.
            let (dim, edge) = (dim as i64, edge as i64);
            shown = shown.unfold(dim, edge, size - edge)?.movedim(-1, dim + 1)?;
        }
        let shown = if has_gap { 2 * edge } else { size as usize };
        axes.insert(0, Axis { shown, has_gap });
    }
    let cells = Cells::of(&shown, options)?;
    let per_line = |indent| (options.linewidth.saturating_sub(indent) / (cells.width + 2)).max(1);
    let per_line = per_line(indent + axes.len().saturating_sub(1));
    Ok(block(&cells.texts, &axes, indent, per_line))
}

/// From the innermost dimension outwards, so that no number of dimensions can overflow the stack.
fn block(cells: &[String], axes: &[Axis], indent: usize, per_line: usize) -> String {
    let mut blocks = cells.to_vec();
    for (depth, axis) in axes.iter().enumerate().rev() {
        let inner = axes.len() - depth - 1;
        let bracket = |entries: &[String]| {
            let mut entries = entries.to_vec();
            if axis.has_gap {
                entries.insert(
                    axis.shown / 2,
                    if inner == 0 { " ..." } else { "..." }.into(),
                );
            }
            if inner == 0 {
                entries = entries
                    .chunks(per_line)
                    .map(|line| line.join(", "))
                    .collect();
            }
            let (breaks, margin) = ("\n".repeat(inner.max(1)), " ".repeat(indent + depth + 1));
            format!("[{}]", entries.join(&format!(",{breaks}{margin}")))
        };
        blocks = blocks.chunks(axis.shown).map(bracket).collect();
    }
    blocks.concat()
}
