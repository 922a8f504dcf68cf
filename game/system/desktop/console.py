"""The Windows executable has no console of its own, but prints to the one that it was started from."""

import os
import sys

if sys.platform == "win32":

    def borrow_console() -> None:
        if None in (sys.stdout, sys.stderr):
            console = open("CONOUT$" if _attach() else os.devnull, "w", encoding="utf-8")  # noqa: SIM115 (kept open)
            sys.stdout = sys.stdout or console
            sys.stderr = sys.stderr or console

    def _attach() -> bool:
        """Attaches to the parent's console. A one-file bundle's parent is its unpacker, so it goes up one more."""
        import ctypes
        from ctypes import wintypes

        kernel = ctypes.windll.kernel32
        if kernel.AttachConsole(-1):
            return True
        query_limited_information = 0x1000
        parent_field = 5
        kernel.OpenProcess.restype = wintypes.HANDLE
        unpacker = wintypes.HANDLE(kernel.OpenProcess(query_limited_information, False, os.getppid()))
        facts = (ctypes.c_size_t * 6)()  # a PROCESS_BASIC_INFORMATION
        failed = ctypes.windll.ntdll.NtQueryInformationProcess(unpacker, 0, facts, ctypes.sizeof(facts), None)
        kernel.CloseHandle(unpacker)
        return not failed and bool(kernel.AttachConsole(wintypes.DWORD(facts[parent_field])))

else:

    def borrow_console() -> None:
        """Elsewhere a program keeps the console that it was started from."""
