"""A process that plays one fight over and over: `python -m bot.fight_worker SEED SECONDS`.

It reads a scene from its input, and writes a line for each batch of fights.
"""

import gc
import os
import sys
import time
import traceback

BATCH_SECONDS = 0.1


def main(seed: int, seconds: float) -> None:
    if hasattr(os, "nice"):  # every table's commands come first
        os.nice(19)
    gc.disable()  # it would only walk the modules, again and again as they load
    from bot.sampling import SeededDice
    from mechanics.odds.fight.bout import Bout
    from mechanics.odds.fight.scene import Scene
    from mechanics.odds.fight.tally import Tally

    scene, dice = Scene.model_validate_json(sys.stdin.buffer.read()), SeededDice(seed)
    ends = time.monotonic() + seconds  # in case the bot has died
    gc.freeze()
    while (now := time.monotonic()) < ends:
        tally = Tally()
        while time.monotonic() < now + BATCH_SECONDS:
            tally += Bout(scene.begin(dice)).play()
        print(tally.model_dump_json(), flush=True)
        gc.collect()


if __name__ == "__main__":
    # The message could quote a secret, so the log gets only where it happened.
    sys.excepthook = lambda kind, _, frames: sys.stderr.write(
        "".join([*traceback.format_tb(frames), kind.__name__])
    )
    main(int(sys.argv[1]), float(sys.argv[2]))
