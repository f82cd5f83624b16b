"""What each partition holds, worked out from its attempts."""
