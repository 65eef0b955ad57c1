"""Wayland's messages, as a compositor reads and writes them on its client's socket."""

import os
import socket
import struct
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass

WORD = 4


@dataclass(frozen=True)
class Request:
    target: int
    opcode: int
    words: tuple[int, ...]


def pack(argument: int | str | bytes) -> bytes:
    """Bytes stand for an array."""
    if isinstance(argument, int):
        return struct.pack("I", argument & 0xFFFFFFFF)
    data = argument.encode() + b"\0" if isinstance(argument, str) else argument
    return pack(len(data)) + data + bytes(-len(data) % WORD)


def fixed(number: int) -> int:
    return number << 8


class Wire:
    def __init__(self, connection: socket.socket) -> None:
        self.connection = connection
        self._unread = b""
        self._received_files: list[int] = []
        self._waiting_files: deque[int] = deque()

    def close(self) -> None:
        self.connection.close()
        for file in self._received_files:
            os.close(file)

    def send(self, target: int, opcode: int, *arguments: int | str | bytes) -> None:
        body = b"".join(map(pack, arguments))
        self.connection.sendall(pack(target) + pack((2 * WORD + len(body)) << 16 | opcode) + body)

    def receive(self) -> Iterator[Request]:
        """Waits for data. Raises ConnectionError once the client has gone."""
        data, files, _, _ = socket.recv_fds(self.connection, 1 << 16, 28)
        if not data:
            raise ConnectionResetError
        self._received_files += files
        self._waiting_files += files
        self._unread += data
        while len(self._unread) >= 2 * WORD:
            target, header = struct.unpack_from("II", self._unread)
            size = header >> 16
            if len(self._unread) < size:
                return
            body, self._unread = self._unread[2 * WORD:size], self._unread[size:]
            yield Request(target, header & 0xFFFF, tuple(memoryview(body).cast("I")))

    def take_file(self) -> int:
        """Files travel beside the messages, in the same order."""
        return self._waiting_files.popleft()
