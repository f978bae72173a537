# Lets a program recurse as deep as its memory allows.
import os
import sys

LIMIT = 10**9
# The judge sets a low limit to see whether a program that ran out of memory recurses without end.
sys.setrecursionlimit(int(os.environ.get("BOXJUDGE_RECURSION_LIMIT", LIMIT)))
if "BOXJUDGE_RECURSION_LIMIT" in os.environ:
    sys.setrecursionlimit = lambda limit: None

# A program may print the traceback of an error that it has handled, so the judge asks for a mark on one that it has not.
if "BOXJUDGE_MARK_UNCAUGHT" in os.environ:
    sys.excepthook = lambda *error: (os.write(2, b"\nUncaught:\n"), sys.__excepthook__(*error))


def lift_limit_on_calls_through_c():
    """Python 3.12 and 3.13 count calls through C, as by lru_cache or min(), against a limit that nothing can set.

    What remains of it is the int after py_recursion_limit in the state of each thread (cpython/pystate.h).
    """
    import _thread
    import _ctypes as c

    class Int(c._SimpleCData):
        _type_ = "i"

    class Address(c._SimpleCData):
        _type_ = "L"

    class Function(c.CFuncPtr):
        _flags_, _restype_ = c.FUNCFLAG_CDECL | c.FUNCFLAG_PYTHONAPI, Address

    thread_state = Function(c.dlsym(c.dlopen(None), "PyThreadState_Get"))

    def lift():
        fields = (Int * 16).from_address(thread_state())
        fields[list(fields).index(sys.getrecursionlimit()) + 1] = LIMIT

    def lifting(start):
        def start_thread(function, *arguments, **options):
            def run(*a, **o):
                lift()
                return function(*a, **o)
            return start(run, *arguments, **options)
        return start_thread

    lift()
    for name in "start_new_thread", "start_joinable_thread":
        if hasattr(_thread, name):
            setattr(_thread, name, lifting(getattr(_thread, name)))


if sys.implementation.name == "cpython" and sys.version_info[:2] in ((3, 12), (3, 13)) and sys.platform != "win32":
    try:
        lift_limit_on_calls_through_c()
    except ImportError:  # Python was built without ctypes
        pass
