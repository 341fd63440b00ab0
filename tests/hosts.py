"""Two hosts in network namespaces of their own, joined by a wire that loses packets. Nothing else can reach them."""

import contextlib
import fcntl
import os
import random
import select
import shutil
import struct
import subprocess
import threading
import uuid

_TUNSETIFF, _TAP_WITHOUT_HEADER = 0x400454CA, 0x1002
POSSIBLE = os.geteuid() == 0 and shutil.which("ip") and os.path.exists("/dev/net/tun")


def _ip(*words):
    subprocess.run(["ip", *words], check=True)


class Wire:
    def __init__(self, loss):
        self.loss, self.carried, self.lost, self.open = loss, 0, 0, True
        self.hosts = [f"periscope{uuid.uuid4().hex[:6]}" for _ in range(2)]

    def on(self, host, *command):
        return ["ip", "netns", "exec", self.hosts[host], *map(str, command)]

    def carry(self, ends):
        chance = random.Random(0)
        while self.open:
            for end in select.select(ends, [], [], 0.1)[0]:
                packet = os.read(end, 65_536)
                if chance.random() < self.loss:
                    self.lost += 1
                else:
                    self.carried += os.write(ends[ends[0] == end], packet)


@contextlib.contextmanager
def two_hosts(loss):
    wire, ends = Wire(loss), []
    with contextlib.ExitStack() as stack:
        for number, name in enumerate(wire.hosts, 1):
            _ip("netns", "add", name)
            stack.callback(_ip, "netns", "delete", name)
            ends.append(os.open("/dev/net/tun", os.O_RDWR))
            stack.callback(os.close, ends[-1])
            fcntl.ioctl(ends[-1], _TUNSETIFF, struct.pack("16sH", name.encode(), _TAP_WITHOUT_HEADER))
            _ip("link", "set", name, "netns", name)
            _ip("-n", name, "address", "add", f"192.0.2.{number}/24", "dev", name)
            _ip("-n", name, "link", "set", name, "txqueuelen", "10000", "up")
            _ip("-n", name, "link", "set", "lo", "up")
        (carrier := threading.Thread(target=wire.carry, args=(ends,))).start()
        stack.callback(carrier.join)
        stack.callback(setattr, wire, "open", False)
        yield wire
