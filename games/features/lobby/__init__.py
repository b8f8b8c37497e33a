"""The page of open tables, and the form that finds one by its code."""
