"""The three networks, and how each is trained."""

from collections.abc import Callable
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import onnx
import torch
from torch import Tensor, nn
from torch.nn import functional

from bogglekit.vision import inputs
from bogglekit.vision.inputs import Array

Rng = np.random.Generator

_WEIGHT_NORM = 2  # of each filter, about as training afresh leaves it
_AFRESH_STEPS = 3  # times those of a recipe


class Recipe(NamedTuple):
    make: Callable[[], Any]
    prepare: Callable[[Array, Array, Rng], tuple[Array, Array]]  # varies a batch, and evens it
    loss: Callable[[Tensor, Tensor], Tensor]
    batch: int
    steps: int


def _convolutions(
    widths: list[int], strides: list[int], dilations: list[int] | None = None
) -> list[Any]:
    layers = []
    for (before, after), stride, dilation in zip(
        pairwise([3, *widths]), strides, dilations or [1] * len(widths), strict=True
    ):
        convolution = nn.Conv2d(before, after, 3, stride, dilation, dilation, bias=False)
        layers += [convolution, nn.BatchNorm2d(after), nn.ReLU(inplace=True)]
    return layers


def _finder() -> Any:
    layers = _convolutions([16, 32, 32, 32, 32, 32], [2, 2, 1, 1, 1, 1], [1, 1, 1, 2, 4, 1])
    last = nn.Conv2d(32, 1, 1)
    nn.init.constant_(last.bias, -3)
    return nn.Sequential(*layers, last)


def _classifier(convolutions: list[Any], features: int, hidden: int, outputs: int) -> Any:
    middle = nn.Linear(features, hidden, bias=False), nn.BatchNorm1d(hidden), nn.ReLU()
    return nn.Sequential(*convolutions, nn.Flatten(), *middle, nn.Linear(hidden, outputs))


def _tile_reader() -> Any:
    layers = _convolutions([16, 32, 48, 80, 80, 96, 96], [1, 2, 1, 2, 1, 2, 2])
    return _classifier(layers, 96 * 3 * 3, 224, sum(inputs.TILE_OUTPUTS))


def _bonus_reader() -> Any:
    layers = _convolutions([16, 32, 32, 48, 48], [1, 2, 1, 2, 2])
    return _classifier(layers, 48 * 4 * 4, 48, len(inputs.BONUSES))


def _recoloured(pictures: Array, rng: Rng) -> Array:
    pictures = np.take(pictures, rng.permutation(3), axis=3) if rng.random() < 0.5 else pictures
    pictures[: len(pictures) // 8] ^= 255
    return pictures


def _prepare_finder(pictures: Array, peaks: Array, rng: Rng) -> tuple[Array, Array]:
    evened = np.stack([inputs.evened_picture(each) for each in _recoloured(pictures, rng)])
    if rng.random() < 0.3:  # a picture on its side; a flip would move the outputs off their pixels
        evened, peaks = evened.swapaxes(2, 3), peaks.swapaxes(1, 2)
    return evened, peaks[:, None] / np.float32(255)


def _prepare_tiles(squares: Array, outputs: Array, rng: Rng) -> tuple[Array, Array]:
    """Turn the dice, and some other tiles, but none with small letters or with two upright ones."""
    outputs, turns = outputs.astype(np.int64), int(rng.integers(inputs.TURNS))
    first = outputs[:, 0]
    is_capital = first < inputs.SMALL
    is_turned = is_capital & (first >= len(inputs.CAPITALS))
    is_no_letter = (first >= inputs.BLOCK) & (first != inputs.OTHER)  # a turned Ш is an E
    may_turn = (is_capital & (outputs[:, 1] == 0)) | is_no_letter
    chosen = is_turned | (may_turn & (rng.random(len(first)) < 0.6))
    squares[chosen] = np.rot90(squares[chosen], turns, axes=(1, 2))
    moved = chosen & is_capital
    first[moved] = (first[moved] + turns * len(inputs.CAPITALS)) % inputs.SMALL
    return inputs.evened_squares(_recoloured(squares, rng)), outputs


def _prepare_bonuses(squares: Array, outputs: Array, rng: Rng) -> tuple[Array, Array]:
    return inputs.evened_squares(_recoloured(squares, rng)), outputs[:, 0].astype(np.int64)


def _finder_loss(found: Tensor, peaks: Tensor) -> Tensor:
    return functional.binary_cross_entropy_with_logits(found, peaks)


def _tile_loss(found: Tensor, outputs: Tensor) -> Tensor:
    parts = found.split(inputs.TILE_OUTPUTS, dim=1)
    return sum(functional.cross_entropy(part, outputs[:, n]) for n, part in enumerate(parts))


RECIPES = {
    "tiles": Recipe(_tile_reader, _prepare_tiles, _tile_loss, 128, 7_000),
    "finder": Recipe(_finder, _prepare_finder, _finder_loss, 16, 4_000),
    "bonuses": Recipe(_bonus_reader, _prepare_bonuses, functional.cross_entropy, 128, 2_000),
}


def train(
    name: str, pictures: Array, outputs: Array, seed: int, target: Path, *, is_afresh: bool
) -> None:
    """Train a network on one thread, from its saved weights or afresh, and save it as ONNX."""
    recipe, rng = RECIPES[name], np.random.default_rng(seed)
    torch.set_num_threads(1)
    torch.manual_seed(seed)

    def next_batch(size: int) -> tuple[Tensor, Tensor]:
        chosen = rng.integers(len(pictures), size=size)
        batch, wanted = recipe.prepare(pictures[chosen], outputs[chosen], rng)
        return torch.from_numpy(batch), torch.from_numpy(wanted)

    network = recipe.make()
    if not is_afresh:
        _restore(network, target, next_batch(8 * recipe.batch)[0])
    network = network.to(memory_format=torch.channels_last)
    steps, rate = (_AFRESH_STEPS * recipe.steps, 4e-3) if is_afresh else (recipe.steps, 1.5e-3)
    optimizer = torch.optim.AdamW(network.parameters(), weight_decay=0.03, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, rate, steps, pct_start=0.1)
    losses = []
    for step in range(1, steps + 1):
        batch, wanted = next_batch(recipe.batch)
        loss = recipe.loss(network(batch.contiguous(memory_format=torch.channels_last)), wanted)
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        schedule.step()
        losses.append(loss.item())
        if step % 500 == 0 or step == steps:
            print(f"{name}: step {step:,}, loss {np.mean(losses[-500:]):.4f}", flush=True)
            _save(network, batch[:1], target)


def _restore(network: Any, source: Path, batch: Tensor) -> None:
    """Give a network the weights that were saved of it.

    Saving has folded each batch norm into its convolution. It is set up anew from a batch, so as
    to change nothing, and the convolution is scaled to suit the rate of learning.
    """
    graph = onnx.load(source).graph
    saved = {
        each.name: torch.tensor(onnx.numpy_helper.to_array(each)) for each in graph.initializer
    }
    nodes = [each for each in graph.node if any(name in saved for name in each.input)]
    weights = ([saved[name] for name in each.input if name in saved] for each in nodes)
    with torch.no_grad():
        for layer in network.eval():
            if isinstance(layer, nn.Conv2d | nn.Linear):
                weight, *bias = next(weights)
                weight = weight if weight.shape == layer.weight.shape else weight.T
                scale = torch.ones(len(weight))
                if layer.bias is None and bias:
                    scale = weight.flatten(1).norm(dim=1) / _WEIGHT_NORM + 1e-9
                elif bias:
                    layer.bias.copy_(bias[0])
                layer.weight.copy_((weight.transpose(0, -1) / scale).transpose(0, -1))
            elif isinstance(layer, nn.BatchNorm2d):
                mean, variance = batch.mean((0, 2, 3)), batch.var((0, 2, 3))
                gain, shift = scale * (variance + layer.eps).sqrt(), scale * mean + bias[0]
                _set_norm(layer, gain, shift, mean, variance)
            elif isinstance(layer, nn.BatchNorm1d):
                _set_norm(layer, *next(weights))
            batch = layer(batch)
    network.train()


def _set_norm(layer: Any, *values: Tensor) -> None:
    parts = layer.weight, layer.bias, layer.running_mean, layer.running_var
    for part, value in zip(parts, values, strict=True):
        part.copy_(value)


def _save(network: Any, example: Tensor, target: Path) -> None:
    free = {0: "count", 2: "rows", 3: "columns"} if target.stem == "finder" else {0: "count"}
    torch.onnx.export(
        network.eval(),
        (example.contiguous(),),
        target,
        input_names=["pictures"],
        dynamic_axes={"pictures": free},
        opset_version=13,
        dynamo=False,
    )
    network.train()
