"""For whoever runs the site: its status, a notice for every page, and the page that says what is stored."""
