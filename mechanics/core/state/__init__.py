"""What a campaign is made of, and the working copy that an action changes."""
