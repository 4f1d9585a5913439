"""WELL512a, by Panneton, L'Ecuyer and Matsumoto, and GameMaker's uses of it."""

from ..notation import MASK32
from .linear import Linear


class Well512a(Linear):
    word_count = 16
    polynomial = int(
        "10000000003C417E724AA25C94DD96181ACA072F14E30252104A72CDAF7AB5F06"
        "A1381BCB38E3C2D213A524CBF3D462377D6B79A9CB30E185E0F4F3E2A7600001",
        16,
    )
    sign_in_step = 0
    """What `v9 >> 11` gains if v9 has its top bit set."""

    def next(self) -> int:
        v = self.state
        e = (v[0] ^ v[0] << 16 ^ v[13] ^ v[13] << 15) & MASK32
        f = v[9] ^ v[9] >> 11 ^ (v[9] >> 31) * self.sign_in_step
        g = e ^ f
        o = (v[15] ^ v[15] << 2 ^ e ^ e << 18 ^ f << 28 ^ g ^ g << 5 & 0xDA442D24) & MASK32
        self.state = [o, g, *v[1:15]]
        return o


class GameMaker(Well512a):
    sign_in_seed = 0

    def seed(self, s: int) -> None:
        x = s & MASK32
        self.state = []
        for _ in range(16):
            t = (214013 * x + 2531011) & MASK32
            x = (t >> 16) + (t >> 31) * self.sign_in_seed
            self.state.append(x)


class GameMakerHtml5(GameMaker):
    polynomial = int(
        "100A06647230D4E01A15213C4DE39333FD01E5C0FCE3D3F62A07879261E5A4B56"
        "30854E2FF0BE60A0188BA156684A76CA622274082F6D89DAFD2D4C780FF03601",
        16,
    )
    sign_in_step = 0xFFE00000
    sign_in_seed = 0x7FFF0000
