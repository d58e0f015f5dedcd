"""Opening and closing sockets, and answering their heartbeats."""

from dicehall.aws.socket_handler import socket_handler

__all__ = ["handler"]

handler = socket_handler()
