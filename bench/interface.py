"""How the two front ends keep up with a running world."""

import fcntl
import os
import pty
import select
import struct
import subprocess
import termios
import time
from pathlib import Path

from workloads import PATTERNS, SOUP, Bench

END_OF_FRAME = b"\033[?2026l"
# Presses of "faster", from the starting speed to steps of 2^4.
NOTCHES = 7


def read_for(terminal: int, seconds: float, until: bytes | None = None) -> bytes:
    output = b""
    end = time.perf_counter() + seconds
    while (left := end - time.perf_counter()) > 0 and not (until and until in output):
        if select.select([terminal], [], [], left)[0]:
            output += os.read(terminal, 1 << 16)
    return output


def in_terminal(bench: Bench, file: Path, faster: int) -> tuple[float, float]:
    ours, theirs = pty.openpty()
    fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("4H", 50, 200, 0, 0))
    with subprocess.Popen(
        [bench.program, "life", "play", file], stdin=theirs, stdout=theirs,
        env=os.environ | {"TERM": "xterm-256color", "LC_ALL": "C.UTF-8"},
    ) as game:
        read_for(ours, 60, END_OF_FRAME)
        os.write(ours, b"]" * faster + b" ")
        read_for(ours, 0.2)
        # With no input, a frame is drawn only for a new generation.
        frames = read_for(ours, 4).count(END_OF_FRAME) / 4
        slowest = 0.0
        for _ in range(20):
            for keys, answer in [(b"g", b"generation:"), (b"\r", b"help")]:
                read_for(ours, 0.053)
                start = time.perf_counter()
                os.write(ours, keys)
                read_for(ours, 5, answer)
                slowest = max(slowest, time.perf_counter() - start)
        game.kill()
    os.close(ours)
    os.close(theirs)
    return frames, slowest


def in_window(bench: Bench, file: Path, faster: int) -> tuple[float, float]:
    frames, slowest = subprocess.run(
        [bench.program.with_name("window_frames"), file, str(faster)],
        env=os.environ | {"QT_QPA_PLATFORM": "offscreen", "XDG_CONFIG_HOME": str(bench.folder)},
        check=True, capture_output=True, text=True,
    ).stdout.split()
    return float(frames), float(slowest)


def responsiveness(bench: Bench) -> None:
    soup = bench.folder / "soup.rle"
    bench.damier(*SOUP, "--gens", 0, "-o", soup)()
    metapixels = next(PATTERNS.glob("HashLife/metapixel-p216-gun.mc*"))
    report = bench.report
    report.targets("Front ends: the whole pattern in view, asked for 60 steps of 16 a second")
    for front_end, measure in [("Terminal", in_terminal), ("Window", in_window)]:
        for name, file in [("4096x4096 soup", soup), ("metapixels", metapixels)]:
            frames, slowest = measure(bench, file, NOTCHES)
            what = f"{front_end}, {name}"
            report.at_least(f"{what}: frames a second", "over 4 s", frames, 30)
            report.at_most(f"{what}: ms to answer a key", "the slowest of 40", 1000 * slowest, 50)
