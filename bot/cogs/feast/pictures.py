"""A bar for each Meal Rating."""

from bot.ui.canvas import FAINT, INK, Canvas

_WIDTH, _HEIGHT, _LEFT, _TOP, _BOTTOM = 780, 320, 86, 48, 268
_BAR = "#c8662b"


def draw_chart(chances: list[float], mean: float) -> bytes:
    canvas, peak = Canvas(_WIDTH, _HEIGHT), max(chances)
    visible = [rating for rating, chance in enumerate(chances) if chance >= peak / 200]
    first, last = visible[0], visible[-1]
    step = (_WIDTH - _LEFT - 24) / (last - first + 1)

    def across(rating: float) -> float:
        return _LEFT + step * (rating - first + 0.5)

    for share in (0.5, 1):
        y = _BOTTOM - share * (_BOTTOM - _TOP)
        canvas.line([(_LEFT, y), (_WIDTH - 24, y)], FAINT, 1, dash=4)
        canvas.text((_LEFT - 8, y), f"{peak * share:.{0 if peak > 0.1 else 1}%}", 24, anchor="rm")
    every = next(n for n in (1, 2, 5, 10, 20, 50) if n * step >= 48)
    for rating in range(first, last + 1):
        x, top = across(rating), _BOTTOM - chances[rating] / peak * (_BOTTOM - _TOP)
        canvas.polygon(
            [(x + side * step * 0.42, y) for side, y in ((-1, _BOTTOM), (-1, top), (1, top), (1, _BOTTOM))],
            _BAR,
        )
        if rating % every == 0:
            canvas.text((x, _BOTTOM + 24), str(rating), 24)
    canvas.line([(_LEFT, _BOTTOM), (_WIDTH - 24, _BOTTOM)])
    canvas.line([(across(mean), _TOP - 12), (across(mean), _BOTTOM)], INK, 3, dash=6)
    canvas.text((min(max(across(mean), 130), _WIDTH - 100), _TOP - 28), f"average {mean:.1f}", 24, bold=True)
    return canvas.png()
