"""The editor's page: a timeline that edits a subtitle file."""
