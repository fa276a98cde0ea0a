# RUN: rm -rf %t && env WHITTLE_CACHE=%t %python %s
"""`whittle.compile` on PyTorch modules, and the back end of `torch.compile`."""

import copy
import warnings

import numpy as np
import torch
from torch import nn
from torch.export import Dim

import whittle
from support import assert_close, raises, relative_error, tiny
from whittle.backend import backend

torch.manual_seed(0)


class Lambda(nn.Module):
    def __init__(self, function):
        super().__init__()
        self.function = function

    def forward(self, x):
        return self.function(x)


def network():
    return tiny.shaken(nn.Sequential(nn.Linear(32, 64), nn.LayerNorm(64), nn.Linear(64, 8)))


def rounded_to_q8(model, layers=(0, 2)):
    model = copy.deepcopy(model)
    for layer in layers:
        groups = model[layer].weight.view(-1, 32)
        scales = (groups.abs().amax(1, keepdim=True) / 127).half().float()
        groups.copy_((groups / scales).round() * scales)
    return model


model, x = network(), torch.randn(3, 5, 32)
compiled = whittle.compile(model, (x,), ({0: Dim("batch"), 1: Dim("length", max=50)},))
assert len(compiled.source.text) < 4 * 32 * 64 * 2, "the weights are in the text"
for shape in ((3, 5), (1, 1), (2, 17), (7, 1), (0, 4), (4, 0)):
    y = torch.randn(*shape, 32)
    assert_close(compiled(y), model(y), 1e-5, str(shape))
assert isinstance(compiled(x), torch.Tensor) and isinstance(compiled(x.numpy()), np.ndarray)
for wrong, message in (((2, 51, 32), "outside the range"), ((2, 5, 31), "31 where 32")):
    with raises(whittle.Error, message):
        compiled(torch.zeros(wrong))

# The same graph with other weights must not be found in the cache.
for each in (model, network()):
    expected = rounded_to_q8(each)(x)
    assert relative_error(each(x), expected) > 1e-3
    assert_close(whittle.compile(each, (x,), quantize="q8")(x), expected, 1e-5)

for dtype in (torch.bfloat16, torch.float16):
    narrow = copy.deepcopy(model).to(dtype)
    result = whittle.compile(narrow, (x.to(dtype),))(x.to(dtype))
    assert result.dtype == dtype
    assert_close(result.float(), narrow(x.to(dtype)).float(), 2e-2, str(dtype))

# A call that is like an earlier one takes a shortcut, which must notice every difference.
mixed = Lambda(lambda x: (x.sum(0), x > 0))
repeated = whittle.compile(mixed, (torch.ones(3, 4),), dynamic_shapes=[{0: Dim.DYNAMIC}])
whole = torch.arange(-20.0, 20.0)
unaligned = torch.frombuffer(bytearray(b"." + whole.numpy().tobytes()), dtype=whole.dtype, offset=1)
for y in 2 * [
    whole[:12].view(3, 4),
    whole[15:27].view(3, 4),
    whole[15:27].view(4, 3).T,
    whole[15:27].view(3, 4).double(),
    whole[15:27].view(3, 4)._neg_view(),
    unaligned[15:27].view(3, 4),
    whole[:0].view(0, 4),
    whole.view(10, 4),
]:
    for ours, theirs in zip(repeated(y), mixed(y.float()), strict=True):
        assert ours.dtype == theirs.dtype and torch.equal(ours, theirs), y
with raises(whittle.Error, "keywords"):
    repeated(whole.view(10, 4), other=1)

# torch-mlir reads other strides through tensors of indices, which it makes itself.
for shape, strides in ((3, 2), (1, 5)), ((7, 10), (2, 3)):
    strided = Lambda(lambda x, view=(shape, strides): (x * 2).as_strided(*view) + 1)
    assert torch.equal(whittle.compile(strided, (x,))(x), strided(x))

two_faced = Lambda(lambda x: x + torch.compiler.is_exporting())
for module, message in (
    (two_faced, "differs from the model's own"),
    (Lambda(lambda x: x + torch.rand_like(x)), "random numbers"),
    (Lambda(lambda x: x.sort().values), "tm_tensor.sort"),
    (Lambda(lambda x: x.histc(4, 0, 1)), "cannot convert the model.*aten.histc"),
):
    with raises(whittle.Error, message):
        whittle.compile(module, (x,))

# The wheel registers the back end under its name.
with warnings.catch_warnings():
    warnings.filterwarnings("error", "whittle")
    frozen = torch.compile(model, backend=backend, dynamic=True, options={"quantize": "q8"})
    for y in (x, torch.randn(4, 9, 32)):
        assert_close(frozen(y), rounded_to_q8(model)(y), 1e-5)


def falling_back(function, *inputs):
    with warnings.catch_warnings(record=True) as seen:
        warnings.simplefilter("always")
        result = function(*inputs)
    return result, " ".join(str(warning.message) for warning in seen)


model[0].weight += 1
result, said = falling_back(frozen, x)
assert "weights have changed" in said and result.equal(model(x))
result, said = falling_back(torch.compile(lambda x: x.sort().values, backend=backend), x)
assert "leaves a graph to PyTorch" in said and result.equal(x.sort().values)

y = x.clone().requires_grad_()
torch.compile(lambda x: x * x, backend=backend)(y).sum().backward()
assert_close(y.grad, 2 * x)

# Tied weights answer to either name.
tied = nn.Sequential(nn.Embedding(64, 32), nn.Linear(32, 64), nn.Linear(64, 64))
tied[1].weight = tied[0].weight
tied, tokens = tiny.shaken(tied), torch.tensor([5, 9])
compiled = whittle.compile(tied, (tokens,), quantize=["1=q8"], check=False)
assert_close(compiled(tokens), rounded_to_q8(tied, [0])(tokens), 1e-5)
