"""Opening and closing sockets, and answering their heartbeats."""

from dicehall.backends.aws.socket_handler import socket_handler
from functions import started

handler = started(socket_handler())
