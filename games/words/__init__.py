"""Turns codes into whole sentences. It needs no Django, so `sevens verify` and the judge can use it too."""
