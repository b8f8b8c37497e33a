"""What staff can see and do."""
