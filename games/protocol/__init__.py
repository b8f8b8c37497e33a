"""What a table's socket says and hears, as types. docs/interface.md explains the fields that programs may rely on."""
