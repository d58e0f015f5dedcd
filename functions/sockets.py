"""Opening and closing sockets, and answering their heartbeats."""

from dicehall.backends.aws.socket_handler import socket_handler

handler = socket_handler()
