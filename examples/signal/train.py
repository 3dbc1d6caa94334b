"""Trains a denoiser through the Rust operator, and exports it for src/serve.rs."""

import fast_signal  # noqa: F401
import torch
from torch import nn


class Denoiser(nn.Module):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.spread = nn.Conv1d(1, 8, 5, padding=2)
        self.join = nn.Conv1d(8, 1, 5, padding=2)

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        return self.join(torch.ops.signal.smooth(self.spread(x), decay=0.7))


torch.manual_seed(0)
model = Denoiser()
adam = torch.optim.Adam(model.parameters(), lr=0.01)
for _ in range(200):
    clean = (torch.rand(32, 1, 1) * 6 + torch.arange(64) / 8).sin()
    loss = nn.functional.mse_loss(model(clean + torch.randn_like(clean) / 2), clean)
    adam.zero_grad()
    loss.backward()
    adam.step()
print(f"loss {loss.item():.2f}")

sizes = [{0: torch.export.Dim.DYNAMIC}]
torch.export.save(torch.export.export(model, (clean,), dynamic_shapes=sizes), "denoiser.pt2")
