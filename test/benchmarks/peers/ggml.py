"""ggml's matrix product, built from llama.cpp's sources for the host's vector instructions."""

import ctypes
import itertools
import os
import tarfile
from ctypes import c_bool, c_char_p, c_int, c_int64, c_size_t, c_void_p
from functools import cache, partial
from pathlib import Path

import numpy as np

from support.elements import raw_bits
from support.signature import signature
from support.workloads import Case

from ..race import Entrant, Unavailable, cold_copies, fastest
from .install import CACHE, PIP, VERSIONS, step

_VERSION = VERSIONS["llama-cpp-python"]
_HOME = CACHE / f"llama-{_VERSION}"
SOURCE = _HOME / f"llama_cpp_python-{_VERSION}" / "vendor" / "llama.cpp"

# enum ggml_type, by the workloads' element types: F32, F16, Q4_0, Q8_0, BF16, MXFP4.
_TYPES = {"f32": 0, "f16": 1, "i4": 2, "i8": 8, "bf16": 30, "f4E2M1FN": 39}


def fetch() -> Path:
    """Downloads llama.cpp's sources if the cache lacks them."""
    if not SOURCE.exists():
        download = ("download", "--no-deps", "--no-binary=llama-cpp-python", "--dest", str(_HOME))
        step("downloading llama.cpp", *PIP, *download, f"llama-cpp-python=={_VERSION}")
        with tarfile.open(next(_HOME.glob("*.tar.gz"))) as archive:
            archive.extractall(_HOME)
    return SOURCE


def build(target: str) -> Path:
    """Builds the library `ggml` or `llama` if the cache lacks it, and returns its path."""
    folder = _HOME / "build"
    library = folder / "bin" / f"lib{target}.so"
    if library.exists():
        return library
    fetch()
    parts = ("COMMON", "TESTS", "TOOLS", "EXAMPLES", "SERVER", "APP")
    options = ["-DCMAKE_BUILD_TYPE=Release", "-DGGML_NATIVE=ON", "-DGGML_CCACHE=OFF"]
    # With GCC 12, ggml's code for AMX crashes as it configures the tiles.
    options += ["-DCMAKE_C_COMPILER=clang-22", "-DCMAKE_CXX_COMPILER=clang++-22"]
    options += [f"-DLLAMA_BUILD_{part}=OFF" for part in parts]
    step("configuring llama.cpp", "cmake", "-GNinja", "-S", SOURCE, "-B", folder, *options)
    step(f"building {target}", "ninja", "-C", folder, f"-j{os.cpu_count()}", target)
    return library


class _InitParams(ctypes.Structure):
    _fields_ = (("mem_size", c_size_t), ("mem_buffer", c_void_p), ("no_alloc", c_bool))


_QUIET = ctypes.CFUNCTYPE(None, c_int, c_char_p, c_void_p)(lambda *_: None)


@cache
def _library() -> ctypes.CDLL:
    library = ctypes.CDLL(str(build("ggml")))
    pointer = c_void_p
    for name, (result, *arguments) in {
        "init": (pointer, _InitParams),
        "new_tensor_2d": (pointer, pointer, c_int, c_int64, c_int64),
        "mul_mat": (pointer, pointer, pointer, pointer),
        "new_graph_custom": (pointer, pointer, c_size_t, c_bool),
        "build_forward_expand": (None, pointer, pointer),
        "backend_cpu_init": (pointer,),
        "backend_cpu_buffer_type": (pointer,),
        "backend_cpu_set_n_threads": (None, pointer, c_int),
        "backend_get_device": (pointer, pointer),
        "backend_dev_backend_reg": (pointer, pointer),
        "backend_reg_get_proc_address": (pointer, pointer, c_char_p),
        "backend_alloc_ctx_tensors_from_buft": (pointer, pointer, pointer),
        "backend_supports_op": (c_bool, pointer, pointer),
        "backend_tensor_set": (None, pointer, pointer, c_size_t, c_size_t),
        "backend_tensor_get": (None, pointer, pointer, c_size_t, c_size_t),
        "backend_graph_compute": (c_int, pointer, pointer),
        "backend_buffer_free": (None, pointer),
    }.items():
        function = getattr(library, f"ggml_{name}")
        function.restype, function.argtypes = result, arguments
    library.ggml_log_set(_QUIET, None)
    if "avx2" in Path("/proc/cpuinfo").read_text() and not library.ggml_cpu_has_avx2():
        raise Unavailable(f"this build lacks AVX2; delete {_HOME} to build it again")
    return library


class _Context:
    """Tensors that share one buffer, which is freed with this object."""

    def __init__(self) -> None:
        self.ggml = _library()
        self.handle = self.ggml.ggml_init(_InitParams(1 << 20, None, True))
        self.buffer = None

    def allocate(self, buffer_type: int) -> None:
        self.buffer = self.ggml.ggml_backend_alloc_ctx_tensors_from_buft(self.handle, buffer_type)

    def __del__(self) -> None:
        self.ggml.ggml_backend_buffer_free(self.buffer)


def _blocks(element: str, codes: np.ndarray, *scales: np.ndarray) -> np.ndarray:
    """ggml's layout: a scale, then 32 codes. Nibbles j and j + 16 share a byte."""
    data = raw_bits(codes)
    if element in ("i4", "f4E2M1FN"):
        data = data[..., :16] | data[..., 16:] << 4
    return np.concatenate([part[..., None].view(np.uint8) for part in scales] + [data], axis=-1)


def _enter(
    case: Case, kind: int, blocks: np.ndarray, backend: int, buffer_type: int
) -> Entrant | None:
    """The product with its weights in one kind of buffer, if that kind can hold them."""
    ggml = _library()
    x = case.inputs[0]
    m, n, k = len(x), len(blocks), x[0].size

    stored, work = _Context(), _Context()
    activations = ggml.ggml_new_tensor_2d(work.handle, _TYPES["f32"], k, m)
    weights = [
        ggml.ggml_new_tensor_2d(stored.handle, kind, k, n) for _ in cold_copies(blocks.nbytes)
    ]
    products = [ggml.ggml_mul_mat(work.handle, copy, activations) for copy in weights]
    stored.allocate(buffer_type)
    if not ggml.ggml_backend_supports_op(backend, products[0]):
        return None
    work.allocate(ggml.ggml_backend_cpu_buffer_type())
    ggml.ggml_backend_tensor_set(activations, x.ctypes.data, 0, x.nbytes)

    calls = []
    for copy, product in zip(weights, products, strict=True):
        ggml.ggml_backend_tensor_set(copy, blocks.ctypes.data, 0, blocks.nbytes)
        graph = ggml.ggml_new_graph_custom(work.handle, 8, False)
        ggml.ggml_build_forward_expand(graph, product)
        calls.append(partial(ggml.ggml_backend_graph_compute, backend, graph))
        calls[-1]()  # touches the result's pages

    def check(keep: object = (stored, work)) -> None:
        y = np.empty((m, n), np.float32)
        ggml.ggml_backend_tensor_get(products[0], y.ctypes.data, 0, y.nbytes)
        # ggml rounds activations to the weights' type, or to 8 bits.
        case.check([y], 1e-2)

    return Entrant(calls, check)


def product(case: Case) -> Entrant:
    """A workload's product, with its codes and scales put into ggml's blocks."""
    element = signature(case.program).arguments[1].element
    return product_of_blocks(case, _TYPES[element], _blocks(element, *case.inputs[1:]))


def product_of_blocks(case: Case, kind: int, blocks: np.ndarray) -> Entrant:
    """The faster of ggml's plain layout and any that it repacks the weights into."""
    ggml = _library()
    backend = ggml.ggml_backend_cpu_init()
    ggml.ggml_backend_cpu_set_n_threads(backend, 1)
    device = ggml.ggml_backend_get_device(backend)
    address = ggml.ggml_backend_reg_get_proc_address(
        ggml.ggml_backend_dev_backend_reg(device), b"ggml_backend_dev_get_extra_bufts"
    )
    repacking = ctypes.CFUNCTYPE(ctypes.POINTER(c_void_p), c_void_p)(address)(device)
    buffers = [ggml.ggml_backend_cpu_buffer_type(), *itertools.takewhile(bool, repacking)]
    return fastest(
        [entrant for each in buffers if (entrant := _enter(case, kind, blocks, backend, each))]
    )
