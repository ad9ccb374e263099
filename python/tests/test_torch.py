"""CPU tensors. These tests run where torch is installed."""

import pytest
import triton
import triton.language as tl
from kernels import add_rows, double_tile, scale
from triton.tools.tensor_descriptor import TensorDescriptor

import wavesmith

torch = pytest.importorskip("torch")


@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16])
def test_overlapping_columns(dtype):
    matrix = torch.arange(60, device=triton.runtime.driver.active.get_active_torch_device()).reshape(20, 3).to(dtype)
    expected = torch.stack([2 * matrix[:, 2], matrix[:, 1], matrix[:, 2]], 1)
    compiled = scale[(1,)](matrix[:, 2], matrix[:, 0], 20, 3, 3, 2.0)
    assert torch.equal(matrix, expected)
    assert "buffer_load" in compiled.asm["amdgcn"]


def test_a_reinterpreted_tensor():
    values, result = torch.arange(64.0), torch.zeros(64)
    scale[(1,)](triton.reinterpret(values.view(torch.int32), tl.float32), result, 64, 1, 1, 2.0)
    assert torch.equal(result, 2 * values)


def test_a_table_of_pointers():
    rows, total = [torch.arange(32.0)[16:], torch.ones(16, requires_grad=True)], torch.zeros(16)
    wavesmith.register(*rows)
    add_rows[(1,)](torch.tensor([row.data_ptr() for row in rows]), total, 2)
    assert torch.equal(total, rows[0] + 1)


def test_host_descriptors():
    source, destination = torch.randn(20, 32), torch.zeros(20, 32)
    double_tile[(2,)](*(TensorDescriptor.from_tensor(tensor, [16, 32]) for tensor in (source, destination)), ROWS=16)
    assert torch.equal(destination, 2 * source)


def test_a_tensor_on_another_device_is_refused():
    with pytest.raises(wavesmith.InputError, match="`source` is on the device meta"):
        scale[(1,)](torch.zeros(64, device="meta"), torch.zeros(64), 64, 1, 1, 2.0)
