"""What happens at a table without anyone asking: the bots' turns and the clocks."""
