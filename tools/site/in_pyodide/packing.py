"""Compresses /work/plain with Zstandard, which the page's Python has and the build's may not."""

from pathlib import Path

WORK = Path("/work")
LEVEL = 19


def main() -> int:
    compress = __import__("compression.zstd").zstd.compress
    (WORK / "result").write_bytes(compress((WORK / "plain").read_bytes(), LEVEL))
    return 0
