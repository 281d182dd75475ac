"""Loading the workers' code and the bots' kernel once, for all the forks to share."""

import ctypes
import mmap
import os
import sys
from importlib import import_module

import psutil

from doublesix_service.cli.forks import python_module
from doublesix_service.cli.processes import Child, Supervisor


def preload_workers(supervisor: Supervisor, *meanwhile: Child) -> None:
    """Other children start `meanwhile`, unless the bots must first be compiled: a web process
    would let clocks run for all that time, with nothing to call the push bots.
    """
    for child in meanwhile:
        supervisor.start(child)
    # numpy would start a thread for each core, and a process that forks must have none.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    from doublesix_service.bots.kernel import jit

    import_module("doublesix_service.worker.sweeper")
    preload = import_module("doublesix_service.worker.tasks").preload
    if not jit.runs_without_compiling(preload):
        print("Compiling the bots. It is done once, and takes under a minute.", file=sys.stderr)
        for child in meanwhile:
            supervisor.end(child.name)
        # In a process of its own, which takes the compiler's memory with it when it ends.
        compiler = python_module("doublesix_service.bots.all_levels")
        supervisor.run_to_end(Child("the bots' compiler", compiler))
        for child in meanwhile:
            supervisor.start(child)
        preload()
    _unmap_libraries()


def _unmap_libraries() -> None:
    """Let go of their unchanged pages. LLVM alone has 65 MiB, which only loading the kernel uses.

    They stay in the system's file cache while there is room, and are read again if they are used.
    """
    if sys.platform != "linux":
        return
    for each in psutil.Process().memory_maps(grouped=False):
        if ".so" in each.path and not ("w" in each.perms or each.anonymous or each.swap):
            start = ctypes.c_void_p(int(each.addr.partition("-")[0], 16))
            ctypes.CDLL(None).madvise(start, ctypes.c_size_t(each.size), mmap.MADV_DONTNEED)
