"""Each folder is a Django app, which one line of `FEATURES` in the settings installs."""
