"""The policy network: its input encoding, and its forward pass in NumPy and in compiled code."""
