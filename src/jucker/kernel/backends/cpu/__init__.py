"""The back end for the host's own processor, which compiles the kernel with Numba."""
