"""What every system's cards and pictures are made from. None of it knows Discord's types."""
