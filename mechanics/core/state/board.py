from mechanics.core.state.entities import Entity


class Board(Entity, kind="board"):
    """Stands for the message that keeps the party's state in view. It holds nothing of its own."""
