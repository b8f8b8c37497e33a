"""The page of open tables, and the forms that open one or find one by its code."""
