"""The back end for the browser: the kernel compiled ahead of time to WebAssembly, for Pyodide.

    build.py        compiles the module, on a computer that has Numba and a linker
    runtime.py      calls it under Pyodide, where there is neither
    interface.py    what the two agree on

The module is a shared library, so it works on NumPy's arrays in place.
"""
