"""Caps the memory of the solver process, by whatever means the system has."""

import sys
from collections.abc import Callable

CAP_BYTES = 300 * 10**6
# The limits below count private memory. Shared libraries come on top.
_PRIVATE_BYTES = CAP_BYTES - 30 * 10**6

if sys.platform == "win32":
    import ctypes

    _EXTENDED_LIMIT_INFORMATION = 9
    _LIMIT_PROCESS_MEMORY = 0x100

    class _JobLimits(ctypes.Structure):
        """JOBOBJECT_EXTENDED_LIMIT_INFORMATION, naming only the fields that are set."""

        _fields_ = (
            ("times", ctypes.c_int64 * 2),
            ("flags", ctypes.c_uint32),
            ("working_set", ctypes.c_size_t * 2),
            ("processes", ctypes.c_uint32),
            ("affinity", ctypes.c_size_t),
            ("classes", ctypes.c_uint32 * 2),
            ("io_counters", ctypes.c_uint64 * 6),
            ("process_memory", ctypes.c_size_t),
            ("other_memory", ctypes.c_size_t * 3),
        )

    def cap_memory() -> Callable[[], bool]:
        """Returns a test of whether the cap is reached, for where it cannot be enforced."""
        kernel = ctypes.WinDLL("kernel32")
        kernel.CreateJobObjectW.restype = ctypes.c_void_p
        job = ctypes.c_void_p(kernel.CreateJobObjectW(None, None))
        limits = _JobLimits(flags=_LIMIT_PROCESS_MEMORY, process_memory=_PRIVATE_BYTES)
        kernel.SetInformationJobObject(
            job, _EXTENDED_LIMIT_INFORMATION, ctypes.byref(limits), ctypes.sizeof(limits)
        )
        kernel.AssignProcessToJobObject(job, ctypes.c_void_p(-1))  # -1 is this process.
        return lambda: False

else:
    import resource

    def cap_memory() -> Callable[[], bool]:
        """Returns a test of whether the cap is reached, for where it cannot be enforced."""
        if sys.platform == "darwin":  # It ignores the limit, but reports the peak in bytes.
            return lambda: resource.getrusage(resource.RUSAGE_SELF).ru_maxrss > _PRIVATE_BYTES
        hard = resource.getrlimit(resource.RLIMIT_DATA)[1]
        if hard == resource.RLIM_INFINITY or hard > _PRIVATE_BYTES:
            resource.setrlimit(resource.RLIMIT_DATA, (_PRIVATE_BYTES, hard))
        return lambda: False
