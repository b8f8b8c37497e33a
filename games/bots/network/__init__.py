"""The self-taught network behind Hard and the judge, and the arrays on which it plays many rounds at once."""
