"""The `gpu` fixture: a real GPU, or else a stand-in for the driver that hands launches to the emulator.

Either way the runtime's own GPU path runs. The stand-in has two devices, and is as strict as the driver
about the current context. The primary context of device n is n + 1, with GREEN or FOREIGN added for others.
"""

import ctypes
import functools
import itertools
import math
import os
import struct
import threading
import time

import numpy as np
import pytest

# Otherwise JAX takes three quarters of the card in each process that tests it, and the others get none.
os.environ.setdefault("XLA_PYTHON_CLIENT_PREALLOCATE", "false")

OK, INVALID_VALUE, INVALID_CONTEXT, INVALID_PTX, INVALID_HANDLE = 0, 1, 201, 218, 400
COOPERATIVE_TOO_LARGE, CAPTURE_UNSUPPORTED, INVALID_CLUSTER_SIZE = 720, 900, 912
COOPERATIVE, CLUSTER, EARLY_START = 2, 4, 6  # launch attributes
RELAXED = 2  # a mode of capture
MAP_MARK = b"tile map"
NOT_INITIALIZED, NOT_READY = 3, 600
GREEN, FOREIGN = 16, 32
ATTRIBUTES = {
    "MAX_SHARED_MEMORY_PER_BLOCK_OPTIN": 232_448,
    "MULTIPROCESSOR_COUNT": 4,
    "COMPUTE_CAPABILITY_MAJOR": 9,
    "COMPUTE_CAPABILITY_MINOR": 0,
}


class Thread(threading.local):
    context = 0
    capture_mode = 0


class StandIn:
    def __init__(self):
        self.thread, self.process = Thread(), os.getpid()
        self.handles = itertools.count(0x1000)
        self.objects = {}
        self.memory = {}  # address -> (context, bytes)
        self.launches = []  # (grid, stream)
        self.attributes = []  # of the last launch
        self.waits = []  # streams
        self.uploads, self.downloads = [], []  # the sizes of copies on a stream
        self.launch_contexts, self.context_waits = [], []
        self.retained = set()  # the devices that have a primary context
        self.captures = {}  # by stream, the destructors of the objects that its graph holds
        self.busy = False  # whether events have yet to happen
        self.capturing = False  # whether some thread is capturing a graph, on a stream of its own
        self.large_clusters = set()  # the functions that may have them
        self.fault = None
        self.one_launch = threading.Lock()
        pointer = ctypes.c_void_p
        number, wide, narrow = ctypes.c_int, ctypes.POINTER(ctypes.c_uint64), ctypes.POINTER(ctypes.c_uint32)
        encoder = ctypes.CFUNCTYPE(
            number, pointer, number, number, pointer, wide, wide, narrow, narrow, *[number] * 4
        )
        self.functions = {
            b"cuLaunchKernelEx": ctypes.CFUNCTYPE(number, *[pointer] * 4)(self.launch),
            b"cuOccupancyMaxActiveClusters": ctypes.CFUNCTYPE(number, narrow, pointer, pointer)(
                self.count_clusters
            ),
            b"cuTensorMapEncodeTiled": encoder(self.encode_map),
            b"cuEventElapsedTime": ctypes.CFUNCTYPE(number, ctypes.POINTER(ctypes.c_float), pointer, pointer)(
                self.elapsed
            ),
            b"cuStreamGetCaptureInfo": ctypes.CFUNCTYPE(
                number, pointer, pointer, wide, wide, pointer, pointer
            )(self.capture_info),
            b"cuUserObjectCreate": ctypes.CFUNCTYPE(number, wide, pointer, pointer, number, number)(
                self.create_object
            ),
            b"cuGraphRetainUserObject": ctypes.CFUNCTYPE(number, pointer, pointer, number, number)(
                self.retain_object
            ),
        }
        self.maps = []

    def keep(self, value):
        handle = next(self.handles)
        self.objects[handle] = value
        return handle

    def status(self):
        """Also for the calls that wait, which report a kernel's fault."""
        fault, self.fault = self.fault, None
        return INVALID_CONTEXT if not self.thread.context else 700 if fault else OK

    def spoils_a_capture(self):
        return self.capturing and self.thread.capture_mode != RELAXED

    def cuInit(self, flags):
        return (OK,)

    def cuDriverGetVersion(self):
        return OK, 13000

    def cuGetErrorString(self, code):
        return OK, b"as the stand-in tells it"

    def cuGetProcAddress(self, name, version, flags):
        return OK, ctypes.cast(self.functions[name], ctypes.c_void_p).value, 0

    def cuDeviceGet(self, ordinal):
        return (OK, ordinal) if ordinal in (0, 1) else (101, None)

    def cuDeviceGetName(self, length, device):
        return OK, b"Stand-in\0   "

    def cuDeviceGetAttribute(self, code, device):
        return OK, ATTRIBUTES.get(code.name.removeprefix("CU_DEVICE_ATTRIBUTE_"), 32)

    def cuDevicePrimaryCtxRetain(self, device):
        self.retained.add(device)
        return OK, device + 1

    def cuCtxGetCurrent(self):
        return OK, self.thread.context

    def cuCtxSetCurrent(self, context):
        self.thread.context = context
        return (OK,)

    def cuCtxGetDevice(self):
        return OK, self.thread.context % GREEN - 1

    def cuStreamGetGreenCtx(self, stream):
        return OK, self.thread.context & GREEN

    def cuCtxSynchronize(self):
        self.context_waits.append(self.thread.context)
        return (self.status(),)

    def cuStreamSynchronize(self, stream):
        self.waits.append(stream)
        return (CAPTURE_UNSUPPORTED if self.spoils_a_capture() else self.status(),)

    def cuStreamIsCapturing(self, stream):
        return OK, stream in self.captures

    def begin_capture(self, stream):
        self.captures[stream] = self.keep([])

    def end_capture(self, stream):
        """Gives a function that destroys the graph."""
        destructors = self.objects[self.captures.pop(stream)]
        return lambda: [self.objects[each]() for each in destructors]

    def capture_info(self, stream, state, capture, graph, *rest):
        capture[0] = graph[0] = self.captures[stream]
        return OK

    def create_object(self, handle, argument, destructor, count, flags):
        handle[0] = self.keep(lambda: ctypes.CFUNCTYPE(None, ctypes.c_void_p)(destructor)(argument))
        return OK

    def retain_object(self, graph, handle, count, flags):
        self.objects[graph].append(handle)
        return OK

    def cuThreadExchangeStreamCaptureMode(self, mode):
        before, self.thread.capture_mode = self.thread.capture_mode, mode
        return OK, before

    def cuMemAlloc(self, size):
        if self.spoils_a_capture():
            return CAPTURE_UNSUPPORTED, None
        block = np.empty(size + 256, np.uint8)
        aligned = block[-block.ctypes.data % 256 :][:size]
        self.memory[aligned.ctypes.data] = self.thread.context & ~GREEN, aligned
        return self.status(), aligned.ctypes.data

    def cuMemFree(self, address):
        if self.spoils_a_capture():
            return (CAPTURE_UNSUPPORTED,)
        return (OK if self.memory.pop(address, None) else INVALID_VALUE,)

    def cuMemPoolCreate(self, properties):
        return OK, properties.location.id + 1

    def cuMemPoolSetAttribute(self, pool, attribute, value):
        return (OK,)

    def cuMemAllocFromPoolAsync(self, size, pool, stream):
        return self.cuMemAlloc(size) if pool == self.thread.context & ~GREEN else (INVALID_VALUE, None)

    def cuMemFreeAsync(self, address, stream):
        return self.cuMemFree(address)

    def pin(self, array):
        """Lets kernels on device 0 reach a host array."""
        self.memory[array.ctypes.data] = 1, array.reshape(-1).view(np.uint8)
        return array

    def cuMemHostGetDevicePointer(self, address, flags):
        return (OK, address) if self.holds(address, 1) else (INVALID_VALUE, None)

    def cuPointerGetAttribute(self, attribute, address):
        for start, (context, block) in list(self.memory.items()):
            if start <= address < start + block.size:
                facts = {"RANGE_START_ADDR": start, "RANGE_SIZE": block.size, "DEVICE_ORDINAL": context - 1}
                return OK, facts[attribute.name.removeprefix("CU_POINTER_ATTRIBUTE_")]
        return INVALID_VALUE, None

    def cuMemcpyHtoD(self, destination, source, size, stream=None):
        if isinstance(destination, tuple):  # a module's variable
            destination[0].write(destination[1], source)
        else:
            ctypes.memmove(
                destination, source[0].read(source[1]) if isinstance(source, tuple) else source, size
            )
        return (self.status(),)

    cuMemcpyDtoH = cuMemcpyDtoDAsync = cuMemcpyHtoD

    def cuMemcpyHtoDAsync(self, destination, source, size, stream):
        self.uploads.append(size)
        return (
            self.cuMemcpyHtoD(destination, source, size)
            if self.holds(destination, size)
            else (INVALID_VALUE,)
        )

    def cuMemcpyDtoHAsync(self, destination, source, size, stream):
        self.downloads.append(size)
        return self.cuMemcpyHtoD(destination, source, size) if self.holds(source, size) else (INVALID_VALUE,)

    def holds(self, address, size):
        blocks = list(self.memory.items())
        return any(start <= address and address + size <= start + block.size for start, (_, block) in blocks)

    def cuMemHostAlloc(self, size, flags):
        return OK, self.objects[self.keep(np.empty(size, np.uint8))].ctypes.data

    def cuMemFreeHost(self, address):
        return (OK,)

    def cuMemsetD8Async(self, address, value, count, stream):
        ctypes.memset(address, value, count)
        return (self.status(),)

    def cuMemsetD32Async(self, address, value, count, stream):
        return (self.status(),)  # only ever empties the L2 cache

    def cuEventCreate(self, flags):
        return OK, self.keep(None)

    def cuEventRecord(self, event, stream):
        self.objects[event] = time.perf_counter()
        return (OK,)

    def cuEventQuery(self, event):
        return (NOT_READY if self.busy else OK,)

    def cuEventElapsedTime(self, start, end):
        return OK, 1e3 * (self.objects[end] - self.objects[start])

    def elapsed(self, result, start, end):
        result[0] = 1e3 * (self.objects[end] - self.objects[start])
        return OK

    def cuEventDestroy(self, event):
        return (OK,)

    cuLinkDestroy = cuEventDestroy

    def cuLinkCreate(self, count, names, values):
        return OK, {"log": values[0]}

    def cuLinkAddData(self, linker, kind, source, *rest):
        import ptxedsl

        try:
            ptxedsl.parse(source[:-1].decode())
        except ptxedsl.PtxError as error:
            said = f"ptxas application ptx input, line {error.line}; error   : {error.message}".encode()
            linker["log"][: len(said)] = said
            return (INVALID_PTX,)
        linker["code"] = ctypes.create_string_buffer(source)
        return (OK,)

    def cuLinkComplete(self, linker):
        return OK, ctypes.addressof(linker["code"]), len(linker["code"])

    def cuModuleLoadData(self, code):
        import ptxedsl
        from ptxedsl import emulator

        module = ptxedsl.parse(code.rstrip(b"\0").decode())
        return self.status(), (self.thread.context, module, emulator.Program(module))

    def cuLibraryLoadData(self, source, names, values, *rest):
        (status,) = self.cuLinkAddData({"log": values[0]}, None, source)
        return (status, None) if status else self.cuModuleLoadData(source)

    def cuModuleGetFunction(self, loaded, name):
        context, module, program = loaded
        return OK, self.keep((context, module[name.decode()], program))

    cuLibraryGetKernel = cuModuleGetFunction

    def cuLibraryGetGlobal(self, loaded, name):
        _, module, program = loaded
        variable = module.variables[name.decode()]
        return OK, (program, variable), variable.size

    def cuKernelGetFunction(self, kernel):
        return OK, kernel

    def cuFuncGetAttribute(self, code, function):
        return OK, 1024 if code.name.endswith("MAX_THREADS_PER_BLOCK") else 0

    def cuFuncSetAttribute(self, function, code, value):
        if code.name.endswith("NON_PORTABLE_CLUSTER_SIZE_ALLOWED"):
            self.large_clusters.add(function)
        return (OK,)

    def cuOccupancyMaxActiveBlocksPerMultiprocessor(self, function, threads, shared):
        return OK, 1

    def count_clusters(self, count, function, config):
        count[0] = 2
        return OK

    def encode_map(self, out, type, rank, address, extents, strides, box, steps, interleave, swizzle, *rest):
        """The driver's maps are opaque, so ours only names one of the emulator's."""
        from ptxedsl import emulator, types

        names = ("u8", "u16", "u32", "s32", "u64", "s64", "f16", "f32", "f64", "bf16", "f32", "tf32")
        element, swizzle = types.TYPES[names[type]], (0, 32, 64, 128)[swizzle]
        shape = extents[:rank], strides[: rank - 1], box[:rank]
        try:
            self.maps.append(emulator.encode_tensor_map(address or 0, element, *shape, swizzle))
        except ValueError:
            return INVALID_VALUE
        ctypes.memmove(out, MAP_MARK + struct.pack("Q", len(self.maps) - 1).rjust(120, b"\0"), 128)
        return OK

    def launch(self, config, handle, pointers, extra):
        from ptxedsl import KernelFault, emulator

        *extents, shared, stream, table, count = struct.unpack("7IPPI", ctypes.string_at(config, 52))
        attributes = [ctypes.c_int.from_address(table + 72 * at).value for at in range(count)]
        self.attributes = attributes
        grid, block = tuple(extents[:3]), tuple(extents[3:])
        context, function, program = self.objects[handle]
        if os.getpid() != self.process:
            return NOT_INITIALIZED
        if context != self.thread.context & ~GREEN:
            return INVALID_HANDLE if self.thread.context else INVALID_CONTEXT
        if not all(grid) or max(grid[1:]) > 65_535:
            return INVALID_VALUE
        if COOPERATIVE in attributes and math.prod(grid) > ATTRIBUTES["MULTIPROCESSOR_COUNT"]:
            return COOPERATIVE_TOO_LARGE
        given = [table + 72 * at + 8 for at, code in enumerate(attributes) if code == CLUSTER]
        cluster = struct.unpack("3I", ctypes.string_at(given[0], 12)) if given else None
        if math.prod(cluster or function.directives.get("reqnctapercluster", ())) > (
            16 if handle in self.large_clusters else 8
        ):
            return INVALID_CLUSTER_SIZE
        parameters = b""
        for at, parameter in enumerate(function.parameters):
            address = ctypes.c_void_p.from_address(pointers + 8 * at).value
            value = ctypes.string_at(address, parameter.size)
            if value.startswith(MAP_MARK):
                value = self.maps[struct.unpack("Q", value[-8:])[0]]
            parameters += bytes(-len(parameters) % parameter.alignment) + value
        with self.one_launch:
            self.launches.append((grid, stream))
            self.launch_contexts.append(self.thread.context)
            held = [block for owner, block in list(self.memory.values()) if owner == context]
            try:
                program.launch(
                    function.name,
                    grid,
                    block,
                    parameters,
                    [emulator.Array.of("memory", each) for each in held],
                    shared,
                    cluster=cluster,
                )
            except KernelFault as fault:
                self.fault = fault
        return OK


@functools.cache
def installed_stand_in():
    """It stays for the whole run, because arrays are freed whenever they are collected."""
    bindings = pytest.importorskip("cuda.bindings.driver")
    stand_in = StandIn()
    for name in dir(stand_in):
        if name.startswith("cu"):
            setattr(bindings, name, getattr(stand_in, name))
    return stand_in


def has_real_gpu():
    from ptxedsl.runtime import devices

    return devices.driver_is_installed.__wrapped__()


@pytest.fixture
def gpu(request, monkeypatch):
    from ptxedsl import runtime

    if not has_real_gpu():
        return request.getfixturevalue("stand_in") and runtime.device(0)
    if os.environ.get("PTXEDSL_DEVICE") == "emulator":
        pytest.skip("the emulator was asked for")
    return runtime.device(0)


@pytest.fixture
def stand_in(monkeypatch):
    from ptxedsl.runtime import devices

    if has_real_gpu():
        pytest.skip("this needs the stand-in for the driver")
    pretend = functools.wraps(devices.driver_is_installed.__wrapped__)(lambda: True)
    monkeypatch.setattr(devices, "driver_is_installed", pretend)
    monkeypatch.setenv("PTXEDSL_DEVICE", "cuda")
    driver = installed_stand_in()
    driver.thread.context, driver.launches, driver.waits = 0, [], []
    driver.uploads, driver.downloads, driver.launch_contexts, driver.context_waits = [], [], [], []
    driver.captures, driver.busy = {}, False
    return driver


@pytest.fixture
def real_gpu():
    if not has_real_gpu() or os.environ.get("PTXEDSL_DEVICE") == "emulator":
        pytest.skip("this needs a GPU")


@pytest.fixture(params=["emulator", "gpu"])
def either_device(request, monkeypatch):
    from ptxedsl import runtime

    if request.param == "gpu":
        return request.getfixturevalue("gpu")
    monkeypatch.setenv("PTXEDSL_DEVICE", "emulator")
    return runtime.device()
