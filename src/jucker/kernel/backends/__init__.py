"""Back ends, which turn the kernel's one Python source into machine code.

The rest of the kernel imports only two modules from here: `portable`, which needs no compiler,
and `active`, which selects the back end and says what one must provide.
"""
