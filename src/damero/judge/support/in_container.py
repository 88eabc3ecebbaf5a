"""Run a command line in a Windows AppContainer, with this process's streams, and end as it does.

The arguments are the container's security identifier and the command line.
"""

import ctypes
import sys
from ctypes import byref, c_size_t, sizeof
from ctypes.wintypes import DWORD, HANDLE, LPVOID, LPWSTR, WORD

assert sys.platform == "win32"

_STANDARD_HANDLES = (-10, -11, -12)
_USE_STANDARD_HANDLES = 0x0000_0100
_EXTENDED_STARTUP_INFO = 0x0008_0000
_SECURITY_CAPABILITIES = 0x0002_0009
_FOREVER = DWORD(0xFFFF_FFFF)
_kernel = ctypes.WinDLL("kernel32", use_last_error=True)
_kernel.GetStdHandle.restype = HANDLE


class _Capabilities(ctypes.Structure):
    """Windows' SECURITY_CAPABILITIES."""

    _fields_ = (("sid", LPVOID), ("granted", LPVOID), ("count", DWORD), ("reserved", DWORD))


class _Startup(ctypes.Structure):
    """Windows' STARTUPINFOEXW."""

    _fields_ = (
        ("size", DWORD),
        ("names", LPWSTR * 3),
        ("window", DWORD * 7),
        ("flags", DWORD),
        ("unused", WORD * 2),
        ("reserved", LPVOID),
        ("streams", HANDLE * 3),
        ("attributes", LPVOID),
    )


class _Started(ctypes.Structure):
    """Windows' PROCESS_INFORMATION."""

    _fields_ = (("process", HANDLE), ("thread", HANDLE), ("numbers", DWORD * 2))


def _require(has_succeeded: int) -> None:
    if not has_succeeded:
        raise ctypes.WinError(ctypes.get_last_error())


def main(identifier: str, line: str) -> None:
    sid, size = LPVOID(), c_size_t()
    _require(ctypes.WinDLL("advapi32").ConvertStringSidToSidW(identifier, byref(sid)))
    capabilities = _Capabilities(sid)
    _kernel.InitializeProcThreadAttributeList(None, 1, 0, byref(size))
    attributes = ctypes.create_string_buffer(size.value)
    _require(_kernel.InitializeProcThreadAttributeList(attributes, 1, 0, byref(size)))
    value = c_size_t(_SECURITY_CAPABILITIES), byref(capabilities), c_size_t(sizeof(capabilities))
    _require(_kernel.UpdateProcThreadAttribute(attributes, 0, *value, None, None))

    startup = _Startup(sizeof(_Startup), flags=_USE_STANDARD_HANDLES)
    startup.streams[:] = [_kernel.GetStdHandle(number) for number in _STANDARD_HANDLES]
    startup.attributes = ctypes.addressof(attributes)
    started, code = _Started(), DWORD()
    how = None, None, True, _EXTENDED_STARTUP_INFO, None, None
    command = ctypes.create_unicode_buffer(line)
    _require(_kernel.CreateProcessW(None, command, *how, byref(startup), byref(started)))
    _kernel.WaitForSingleObject(HANDLE(started.process), _FOREVER)
    _kernel.GetExitCodeProcess(HANDLE(started.process), byref(code))
    _kernel.ExitProcess(code)


if __name__ == "__main__":
    main(*sys.argv[1:])
