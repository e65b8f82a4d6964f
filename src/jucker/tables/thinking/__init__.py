"""The processes and queues in which bots and the coach think."""
