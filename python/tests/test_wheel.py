import re
import zipfile
from importlib.metadata import files
from pathlib import Path

import damier

ROOT = Path(__file__).parents[2]


def test_the_wheel_is_small():
    (wheel,) = (ROOT / "build-python/dist").glob("*.whl")
    assert wheel.stat().st_size < 15_000_000
    weights = [name for name in zipfile.ZipFile(wheel).namelist() if name.endswith(".weights")]
    assert len(weights) == 3


def test_every_library_in_it_has_its_licence():
    installed = files("damier")
    licences = {file.stem for file in installed if "licenses" in file.parts}
    bundled = [file.name for file in installed if "damier.libs" in file.parts]
    libraries = {re.match("[a-z]+", name)[0] for name in bundled}
    # Each of these is under a permissive licence, except GMP, which is under the LGPL.
    assert libraries == {"libfmt", "libgif", "libgmp", "libmd", "libminizip", "libpng", "libstb"}
    assert libraries | {"LICENSE", "libhwy", "libxbyak", "nanobind", "robin-map"} <= licences
    assert "libcadical" in licences


def test_a_tiff_opens_through_the_systems_library():
    images = ROOT / "tests/fixtures/images"
    assert damier.load_pattern(images / "fax.tif") == damier.load_pattern(images / "one-bit.png")
